"""Scripts and styles, served as files. Inline, they would travel with every answer."""

import hashlib
import mimetypes
from pathlib import Path

# Some Windows machines register .js as plain text, which browsers refuse as a module.
mimetypes.add_type("text/javascript", ".js")


class StaticFolder:
    def __init__(self, name: str, path: Path) -> None:
        digest = hashlib.sha256(b"".join(file.read_bytes() for file in sorted(path.iterdir()))).hexdigest()
        self.path = path
        self.route = f"{name}/{digest[:10]}"
        """It changes with the files, so no browser runs an old script against a new server."""

    def import_of(self, script: str) -> str:
        """JavaScript that loads one of the folder's modules."""
        return f'import(new URL("{self.route}/{script}", location.href))'


SHELL_FILES = StaticFolder("shell", Path(__file__).parent / "static")
