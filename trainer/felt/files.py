"""The card table's scripts and styles, and the few lines that load them."""

from pathlib import Path

from trainer.shell.static_files import PERSIST, SHELL_FILES, StaticFolder

FELT_FILES = StaticFolder("felt", Path(__file__).parent / "static")

# The style sheets are served as one, which saves a request for each.
STYLES_ROUTE = f"{FELT_FILES.route}/all.css"
STYLES = b"".join(file.read_bytes() for file in sorted(FELT_FILES.path.glob("*.css")))
# No top-level await: every table imports this at once, and WebKit then fails all but the first (bug 242740).
LOADER = f"""{PERSIST}
const loading = Promise.all([
  {FELT_FILES.import_of("felt.js")},
  {SHELL_FILES.import_of("host.js")},
]).then(([felt, host]) => persist(() => felt.renderer("{STYLES_ROUTE}", host)));
export default async (mounting) => (await loading)(mounting);
"""
