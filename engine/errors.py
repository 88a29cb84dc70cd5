"""What the engine refuses. Every message is written to be shown to a person."""


class PokerError(ValueError):
    """Input that cannot be used; the message names the cause."""


class Unreadable(PokerError):
    """Text or a file that does not say what it must."""


class Illegal(PokerError):
    """Something readable that the rules do not allow."""
