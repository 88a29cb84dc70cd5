"""Draws a link for others to follow, as a QR code and as text to copy."""

from urllib.parse import urlsplit

from trainer.felt.inputs import copyable
from trainer.felt.nodes import Child, Node, el, qr_code
from trainer.shell.tab import THIS_COMPUTER

_ONLY_HERE = "This link works only on this computer. For others, open the trainer by its network address."


def invitation_to(what: str, url: str, words: Child) -> list[Node | None]:
    beside = el(".stack", words, copyable(url, "Copy the link"))
    return [
        el(".invitation", qr_code(url, f"A QR code of the link to this {what}"), beside),
        el("p.other-rules", _ONLY_HERE) if urlsplit(url).hostname in THIS_COMPUTER else None,
    ]
