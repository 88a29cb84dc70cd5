"""The code that pairs a phone, as Home shows it on the computer."""

from trainer.felt.nodes import Node, details, el, qr_code
from trainer.shell.pairing import IF_OUT_OF_REACH


def pairing_panel(link: str, *, is_open: bool) -> Node:
    """Draws the QR code. Unless `is_open`, the code waits behind a tap."""
    words = el(
        ".stack",
        el("p", "Point your phone's camera at this code. The phone then plays as you, on this same record."),
        el("p.note", "Then choose Add to Home Screen in its browser's menu, to have it one tap away."),
        details("The phone can't open it?", el("ol", (el("li", step) for step in IF_OUT_OF_REACH))),
    )
    both = el(".pairing", qr_code(link, "The code to scan with your phone"), words)
    return el(
        ".panel",
        [el("h3", "Play on your phone"), both] if is_open else details("Pair a phone of your own", both),
    )
