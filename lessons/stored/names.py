"""People's names: a learner's, and those round a ledger or a game of Decades."""

import unicodedata

from engine.errors import Illegal
from lessons.stored.values import MAX_NAME

_MOST_PARTS = 10
"""More than any one character can be composed of."""


def clean_name(text: str) -> str:
    """A person's name with tidy spaces, or the reason why it won't do."""
    # Cut first: normalising a long run of accents takes the square of its length.
    name = unicodedata.normalize("NFC", " ".join(text.split())[: _MOST_PARTS * MAX_NAME])
    if not name:
        raise Illegal("A name can't be empty.")
    if len(name) > MAX_NAME:
        raise Illegal(f"That name is too long: the limit is {MAX_NAME} characters.")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise Illegal("A name can't hold control characters.")
    return name
