"""The secret links by which a phone comes to play as one of the computer's learners."""

import secrets
from collections.abc import Callable

PAIRING_PATH = "/pair/"
TABLE_KEY = "table"
"""The key for a table's code in its link, by which a friend's device is let in."""
IF_OUT_OF_REACH = (
    "Put the phone on the same Wi-Fi as this computer. A guest network won't do.",
    "If this computer's firewall asks, let Python accept connections on private networks.",
    "Turn off any VPN, on both. Or start again, adding --host and this computer's Wi-Fi address.",
)


class Pairing:
    """Holds each learner's code, which lasts until the trainer stops or one of their phones is dropped."""

    def __init__(self, address: Callable[[], str]) -> None:
        self._address = address
        self._codes: dict[int, str] = {}

    def link_for(self, learner_id: int) -> str:
        code = self._codes.setdefault(learner_id, secrets.token_urlsafe(16))
        return f"{self._address()}{PAIRING_PATH}{code}"

    def learner_with(self, code: str) -> int | None:
        codes = list(self._codes.items())
        return next(
            (learner for learner, own in codes if secrets.compare_digest(own.encode(), code.encode())), None
        )

    def withdraw(self, learner_id: int) -> None:
        """Ends a learner's code, so that a dropped phone can't come back by the link in its history."""
        self._codes.pop(learner_id, None)
