"""The errors that the engine raises. Every message is written to be shown to a person."""


class PokerError(ValueError):
    """Input that cannot be used; the message names the cause."""


class Unreadable(PokerError):
    """Text or a file that can't be parsed, or that lacks something it must hold."""


class Illegal(PokerError):
    """Input that can be parsed, but that the rules do not allow."""
