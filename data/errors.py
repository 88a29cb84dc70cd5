"""What can go wrong with files and the store. Each message is written for the user."""

from engine.errors import PokerError


class BadFile(PokerError):
    """A file that the user brought can't be used."""


class CannotOpen(BadFile):
    """A file can't be opened. The message already names it."""


class StoreError(PokerError):
    """The database can't be read or written."""


class NotYours(PokerError):
    """The record that a page shows has been deleted, or this browser or phone may no longer use it."""


class NotYourClass(PokerError):
    """The learner does not teach this class. The message is the same whether or not the class exists."""


class CutOff(PokerError):
    """A background job, such as an import, was told to stop because the trainer is shutting down."""
