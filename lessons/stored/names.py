"""People's names: a learner's, and those round a ledger or a game of Decades."""

import unicodedata
from collections.abc import Iterable

import regex

from engine.errors import Illegal
from lessons.stored.values import MAX_NAME
from lessons.wording.names import DIRECTION_MARKS

FIRST_NAME = "Player"
"""What a learner is called until they give a name."""
_MOST_PARTS = 10
"""A bound on the number of code points that compose into one character."""
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\N{BRAILLE PATTERN BLANK}]")
# Other invisible characters stay in a name: they join the letters of some scripts, and the parts of emoji.
_STRAY = regex.compile(r"[\N{ZERO WIDTH SPACE}\N{WORD JOINER}\N{ZERO WIDTH NO-BREAK SPACE}\N{SOFT HYPHEN}]")
# Cyrillic and Greek letters whose small or capital form looks like a Latin one; and quotes and dashes.
_AS_LATIN = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ’‘ʼ‐–", "abekmhopctyxijsabezhikmnoptyx'''--")


def clean_name(text: str) -> str:
    """Returns a name with tidy spaces and no stray invisible marks.

    Raises `Illegal` if it looks empty, is too long, or holds control characters.
    """
    # Cut first: normalising a long run of accents takes the square of its length.
    words = _STRAY.sub("", DIRECTION_MARKS.sub("", text)).split()
    name = unicodedata.normalize("NFC", " ".join(words)[: _MOST_PARTS * MAX_NAME])
    if not as_it_looks(name):
        raise Illegal("A name can't be empty.")
    if len(name) > MAX_NAME:
        raise Illegal(f"That name is too long: the limit is {MAX_NAME} characters.")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise Illegal("A name can't hold control characters.")
    return name


def as_it_looks(name: str) -> str:
    """Returns a key that is the same for names which a reader would take for one.

    >>> as_it_looks("Ｓａｍ") == as_it_looks("SAM" + chr(0x200B)) == as_it_looks("Sаm")
    True
    """
    visible = _INVISIBLE.sub("", unicodedata.normalize("NFKC", name))
    return " ".join(visible.casefold().translate(_AS_LATIN).split())


def name_that_looks_like(name: str, others: Iterable[str]) -> str | None:
    """Finds the name among `others` that looks like this one."""
    return next((other for other in others if as_it_looks(other) == as_it_looks(name)), None)
