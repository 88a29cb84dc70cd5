"""Replays the betting of one PokerStars hand at our own table, which checks every amount."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from engine.errors import Illegal
from engine.table.betting import Action, Verb
from engine.table.ledger import MAX_CHIPS
from engine.table.lines import line_of
from engine.table.match import MAX_SEATS
from engine.table.play import Play
from engine.table.stakes import BetLimit, Stakes, blind_positions
from lessons.stored.moments import LONGEST_LINE

_CENTS = 100
_MOST_DEEDS = 100
AMOUNT = r"(?:\\x[0-9a-f]{2}|[^\s\d\\]){0,3}([0-9][0-9,]{0,14}(?:\.[0-9]{1,2})?)"
"""A pattern for a sum of money with any currency sign, even one that was read as an escaped byte."""
# This matches all that follows a name and its colon. Chat ends with a quotation mark, and so can never match.
_DEED = re.compile(
    r"(?P<what>posts (?:the ante|small blind|big blind|small & big blinds)|calls|bets|raises \S{1,20} to)"
    rf" {AMOUNT}(?: and is all-in)?"
    r"|(?P<free>checks|folds|stands pat|discards (?P<count>\d) cards?)(?: (?:on )?\[[^][]*\])?"
)
_FREE_VERBS = {"checks": Verb.CHECK, "folds": Verb.FOLD, "stands": Verb.DRAW, "discards": Verb.DRAW}
_PAID_VERBS = {"calls": Verb.CALL, "bets": Verb.OPEN, "raises": Verb.RAISE}


class _Deed(NamedTuple):
    name: str
    what: str
    amount: str
    """The sum that is named, or the number of cards drawn."""


def replayed(
    lines: Sequence[str], stacks: Mapping[str, str], limit: BetLimit
) -> tuple[list[str], Stakes, tuple[int, ...], str]:
    """Replays a hand's lines, and returns its players by position, stakes, stacks and moves (such as `bc31`).

    `stacks` maps each name to its chips, in seat order. Amounts become cents if any has a decimal point. It
    raises `Illegal` if our table can't follow the hand.
    """
    deeds = list(_deeds(lines, stacks))
    posts = [deed for deed in deeds if deed.what.startswith("posts")]
    blinds = [deed for deed in posts if "blind" in deed.what]
    seated = [name for name in stacks if any(deed.name == name for deed in deeds)]
    is_usual = [deed.what for deed in blinds] == ["posts small blind", "posts big blind"]
    if not is_usual or not 2 <= len(seated) <= MAX_SEATS or len(deeds) > _MOST_DEEDS:
        raise Illegal("The blinds or the seats are not the usual ones.")
    scale = _CENTS if any("." in each for each in (*stacks.values(), *(deed.amount for deed in deeds))) else 1

    def chips(amount: str) -> int:
        return int(scale * Decimal(amount.replace(",", "")))

    small_at, big_at = blind_positions(len(seated))
    first = seated.index(blinds[1].name) - big_at
    names = [seated[(first + place) % len(seated)] for place in range(len(seated))]
    small, big = (chips(deed.amount) for deed in blinds)
    ante = max((chips(deed.amount) for deed in posts if deed not in blinds), default=0)
    held = tuple(chips(stacks[name]) for name in names)
    if (
        names[small_at] != blinds[0].name
        or not 0 < small <= big
        or min(held) < 1
        or max(ante, big, *held) > MAX_CHIPS
    ):
        raise Illegal("The blinds or the stacks make no sense.")

    play = Play.start(held, stakes := Stakes.of(limit, ante, (small, big)))
    for name, what, amount in (deed for deed in deeds if deed not in posts):
        word = what.split()[0]
        verb = _FREE_VERBS.get(word) or _PAID_VERBS[word]
        action = Action(verb, chips(amount) if word in _PAID_VERBS else int(amount))
        if play.actor != names.index(name):
            raise Illegal("Somebody acts out of turn.")
        play = play.apply(action)
        if play.last and play.last.action != action:
            raise Illegal("A call is not of the amount that was bet.")
    if play.actor is not None or len(line := line_of(play)) > LONGEST_LINE:
        raise Illegal("The hand is unfinished, or too long.")
    return names, stakes, held, line


def _deeds(lines: Sequence[str], names: Mapping[str, str]) -> Iterator[_Deed]:
    for line in lines:
        name, _, rest = line.rpartition(": ")
        if name in names and (found := _DEED.fullmatch(rest)):
            yield _Deed(name, found["what"] or found["free"], found[2] or found["count"] or "0")
