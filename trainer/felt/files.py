"""The card table's scripts and styles, and the few lines that load them."""

from pathlib import Path

from trainer.shell.static_files import SHELL_FILES, StaticFolder

FELT_FILES = StaticFolder("felt", Path(__file__).parent / "static")

_SHEETS = [file.name for file in sorted(FELT_FILES.path.glob("*.css"))]
LOADER = f"""
const [felt, host] = await Promise.all([
  {FELT_FILES.import_of("felt.js")},
  {SHELL_FILES.import_of("host.js")},
]);
export default await felt.renderer({_SHEETS}, host);
"""
