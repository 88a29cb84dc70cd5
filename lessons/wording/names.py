"""Puts people's names into sentences."""

import regex

DIRECTION_MARKS = regex.compile(r"\p{Bidi_Control}")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")


def isolated(name: str) -> str:
    """Returns a name that can't reorder the sentence round it.

    Its own direction marks are dropped, and a right-to-left name is wrapped in Unicode isolates.
    """
    name = DIRECTION_MARKS.sub("", name)
    return f"\u2068{name}\u2069" if _RIGHT_TO_LEFT.search(name) else name
