"""People's names: a learner's, and those round a ledger or a game of Decades."""

import unicodedata

from engine.errors import Illegal
from lessons.stored.values import MAX_NAME


def clean_name(text: str) -> str:
    """A person's name with tidy spaces, or the reason why it won't do."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name:
        raise Illegal("A name can't be empty.")
    if len(name) > MAX_NAME:
        raise Illegal(f"That name is too long: the limit is {MAX_NAME} characters.")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise Illegal("A name can't hold control characters.")
    return name
