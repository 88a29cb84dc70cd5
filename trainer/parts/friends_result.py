"""Reads a friend's pasted result, and sets it beside the learner's own. It needs no shared server."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from lessons.progress.standings import Mark, counted, right_count
from trainer.felt.nodes import Node, el, note, panel
from trainer.parts.standings import marks

FRIEND = "friend"
"""The key for a friend's result in a challenge's address."""
NOT_FIRST = "(not a first try)"
_SIGN = re.compile(r"(\()?([✓✗])")


class FriendsResult(NamedTuple):
    marks: Sequence[Mark]
    is_first: bool

    def __str__(self) -> str:
        """Returns the shortest text from which `friends_result` reads this result again."""
        return " ".join(map(str, [*self.marks, *([] if self.is_first else [NOT_FIRST])]))


def friends_result(text: str, length: int) -> FriendsResult | None:
    """Reads the ticks and crosses in pasted text. Returns None unless there is one for each hand."""
    found = [Mark(sign == "✓", hinted=bool(bracket)) for bracket, sign in _SIGN.findall(text)]
    return FriendsResult(found, NOT_FIRST not in text) if len(found) == length else None


def beside_a_friend(own: Sequence[Mark], friend: FriendsResult) -> Node:
    yours, theirs = counted(own), counted(friend.marks)
    words = "You kept better." if yours > theirs else "Your friend kept better."
    if yours == theirs:
        words = "You are level."
    rows = (
        el("li", el(".row.apart", el("b", name), marks(made)), note(right_count(*counted(made), len(made))))
        for name, made in (("You", own), ("Your friend", friend.marks))
    )
    return panel(
        "Beside your friend",
        el("p", words, None if friend.is_first else " Theirs was not a first try."),
        el("ul.lines", rows),
    )
