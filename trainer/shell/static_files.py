"""Serves scripts and styles as files. If they were inline, they would be sent with every answer."""

import hashlib
import mimetypes
from pathlib import Path

# Some Windows machines register .js as plain text, which browsers refuse as a module.
mimetypes.add_type("text/javascript", ".js")

PERSIST = """
const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [250, 4000];
async function persist(load) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await load(attempt);
    } catch (error) {
      if (error instanceof SyntaxError) throw error;
      console.warn(error);
      const wait = Math.min(FIRST_WAIT_MS * 2 ** attempt, LONGEST_WAIT_MS);
      await new Promise((resume) => setTimeout(resume, wait));
    }
  }
}
"""
"""JavaScript that tries a download until it works. It is inline, since a file of its own could fail too."""


class StaticFolder:
    def __init__(self, name: str, path: Path) -> None:
        digest = hashlib.sha256(b"".join(file.read_bytes() for file in sorted(path.iterdir()))).hexdigest()
        self.path = path
        self.route = f"{name}/{digest[:10]}"
        """The folder's URL path. It changes with the files, so no browser runs an outdated script."""

    def import_of(self, script: str) -> str:
        """Returns JavaScript that imports one of the folder's modules, retrying by `PERSIST`.

        A browser never retries an address whose import failed, so each attempt adds a slash to the path. With
        a query instead, the modules that this one imports would keep their old addresses.
        """
        address = f'new URL("{self.route}/" + "/".repeat(attempt) + "{script}", location.href)'
        return f"persist((attempt) => import({address}))"


SHELL_FILES = StaticFolder("shell", Path(__file__).parent / "static")
# A phone remembers where an app's manifest and icons are, so their address never changes.
HOME_SCREEN_ROUTE, HOME_SCREEN_FILES = "/home-screen", Path(__file__).parent / "home_screen"
