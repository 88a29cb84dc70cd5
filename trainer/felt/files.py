"""The card table's scripts and styles. Served as files, or they would travel with every answer."""

import hashlib
import mimetypes
from pathlib import Path

STATIC = Path(__file__).parent / "static"
_DIGEST = hashlib.sha256(b"".join(file.read_bytes() for file in sorted(STATIC.iterdir()))).hexdigest()
# The address changes with the files, so no browser runs an old script against a new server.
ROUTE = f"felt/{_DIGEST[:10]}"

_SHEETS = [file.name for file in sorted(STATIC.glob("*.css"))]
LOADER = f"""
const felt = await import(new URL("{ROUTE}/felt.js", location.href));
export default await felt.renderer({_SHEETS});
"""

# Some Windows machines register .js as plain text, which browsers refuse as a module.
mimetypes.add_type("text/javascript", ".js")
