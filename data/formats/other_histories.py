"""Explains why a file holds no English PokerStars hand."""

import re
from collections.abc import Iterable

_NO_HISTORY = "That is no PokerStars hand history: no hand was found in it."
_ONLY_OURS = "Only English PokerStars files can be read."

TELLING_LINES = 50
"""How many of a file's first lines are searched for a sign of what kind of file it is."""
_SUMMARY = r"^PokerStars Tournament #\d|Tournament Summary|^You finished in \d"
# Before a line's first colon, the site's name and a hand's number, in either order.
_OTHER_LANGUAGE = r"^(?=[^:]{0,60}PokerStars)(?=[^:]{0,60}\d{6})[^:]{0,80}:"
_OTHER_SITE = "|".join(
    (
        # By name,
        r"Full ?Tilt|partypoker|888poker|Winamax|Bovada|Bodog|Ignition|Betfair|Unibet|GGPoker|Everleaf",
        # by how a hand begins,
        r"History for (?:Game|hand)|(?:Game|Hand|Stage) ?#[a-z]{0,3}\d|^Game (?:started at|ID):",
        # and by the tags of those that write XML.
        r"<(?:session|history|handhistory|game|description type)\b",
    )
)
_KINDS = [
    (re.compile(pattern, re.IGNORECASE), words)
    for pattern, words in (
        (_SUMMARY, "That is a tournament summary, which holds no hands. Load the tournament's hand history."),
        (_OTHER_LANGUAGE, f"That looks like a PokerStars hand history in another language. {_ONLY_OURS}"),
        (_OTHER_SITE, f"That looks like a hand history from another site. {_ONLY_OURS}"),
    )
]


def refusal_for(first_lines: Iterable[str]) -> str:
    """Returns the message that refuses a file, naming its kind if these lines show it."""
    signs = (words for line in first_lines for pattern, words in _KINDS if pattern.search(line))
    return next(signs, _NO_HISTORY)
