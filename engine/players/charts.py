"""The betting chart: an estimate of the weakest hand that opens, calls or raises in the commonest spots."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from engine.cards.card import ACE, JACK, RANKS, Cards
from engine.cards.ranking import Category, made
from engine.cards.rules import Rules, Wild
from engine.odds.shapes import Floats, Ints, shapes
from engine.players.judging import winning_keep
from engine.players.level import Level
from engine.players.lookahead import Future, futures
from engine.players.outlook import beaten, endings_of, outlook
from engine.table.betting import Action, Verb
from engine.table.lines import played
from engine.table.play import Play
from engine.table.sizes import THE_POT, bet_of
from engine.table.stakes import POINT_ROUNDS, USUAL_BLINDS, BetLimit, Stakes

OWN_DRAW = 3
"""The player's own draw that the chart assumes after the draw: three cards, to a pair."""
THEIR_DRAWS = (3, 2, 1, 0)
LEAST_CALLERS = 2
"""The number of callers that the chart's line for the dealer assumes."""
NEARLY_SURE = 0.9
"""The chance to win from which a hand is always bet, even where a check might trap."""
CLEAR_VALUE = 0.6
"""The chance to win against those who would stay in, from which a hand is always bet."""
_CALLERS_DRAWS = (3, 1)  # A hand that draws two or stands pat would have raised, not called.
_BETS_AT_RISK = 2  # A hand that opens must be able to stand a raise.
_AVERAGE = 0.5
_NO_SUCH_HAND = 1e-12  # With wild cards some rungs are empty.
_EXAMPLES = 8  # Deals taken from each rung, to average its chances after the draw.


class Rung(NamedTuple):
    """A step on the chart's ladder of hands: a category, from a leading rank up."""

    category: Category
    lead: int = RANKS.start


_PAIRS = tuple(Rung(Category.ONE_PAIR, rank) for rank in RANKS)
LADDER = (
    Rung(Category.HIGH_CARD),
    *_PAIRS,
    *(Rung(Category.TWO_PAIR, rank) for rank in (RANKS.start, JACK, ACE)),
    *(Rung(Category.THREE_OF_A_KIND, rank) for rank in (RANKS.start, JACK)),
    *(Rung(category) for category in Category if Category.STRAIGHT <= category <= Category.STRAIGHT_FLUSH),
)


class Replies(NamedTuple):
    """The weakest hands that call a bet and that raise it. Anything below `call` folds."""

    call: Rung
    raise_: Rung


class AfterLine(NamedTuple):
    bet: Rung
    replies: Replies


def reaches(cards: Cards, wild: Wild, rung: Rung) -> bool:
    """Says whether the hand is at least as good as the category and leading rank that `rung` names."""
    category, ranks = made(cards, wild)
    return (category, ranks[0]) >= rung


@cache
def _rungs(wild: Wild) -> Ints:
    table = shapes(wild)
    places = len(RANKS) + RANKS.start
    bounds = [rung.category * places + rung.lead for rung in LADDER]
    return np.searchsorted(bounds, table.categories * places + table.leading_ranks, side="right") - 1


@cache
def _dealt(wild: Wild) -> Floats:
    """Returns the chance of being dealt each five-card shape."""
    table = shapes(wild)
    from_no_cards = np.bincount([0], minlength=table.count).astype(float)
    counts = table.spread(from_no_cards)
    return np.asarray(counts / counts.sum())


@cache
def opening_bar(wild: Wild, seats: int, position: int) -> Rung:
    """Returns the weakest hand that opens from this position before the draw.

    It must be above average, and beat all those still to act often enough for the antes to pay for the bets
    at risk.

    >>> opening_bar(Wild.NONE, 4, 0)
    Rung(category=<Category.ONE_PAIR: 1>, lead=11)
    """
    at_risk = _BETS_AT_RISK * POINT_ROUNDS.small_bet
    return _least_to_risk(wild, at_risk, seats * POINT_ROUNDS.ante, behind=seats - 1 - position)


@cache
def raising_bar(wild: Wild, behind: int) -> Rung:
    """Returns the weakest hand that raises the blinds when nobody has come in and `behind` are still to act.

    It must be above average, and beat them all often enough for the blinds to pay for the chips at risk.

    >>> raising_bar(Wild.NONE, 5)
    Rung(category=<Category.ONE_PAIR: 1>, lead=14)
    """
    small, big = USUAL_BLINDS
    posted = small if behind == 1 else 0
    return _least_to_risk(wild, _BETS_AT_RISK * big - posted, small + big, behind)


def _least_to_risk(wild: Wild, at_risk: int, pot: int, behind: int) -> Rung:
    ahead = beaten(np.bincount(_rungs(wild), _dealt(wild)).astype(float))
    enough = (ahead**behind >= at_risk / (at_risk + pot)) & (ahead >= _AVERAGE)
    return LADDER[int(enough.argmax())]


@cache
def _final_groups(rules: Rules) -> Floats:
    """Returns the chance that a hand on each step of `LADDER` (rows) is in each strength group (columns)."""
    groups = outlook(rules).groups
    weights = np.zeros((len(LADDER), groups.max() + 1))
    np.add.at(weights, (_rungs(rules.wild), groups), _dealt(rules.wild))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True).clip(min=_NO_SUCH_HAND))


@cache
def _drawn_groups(rules: Rules) -> Floats:
    """Returns the chance that a deal on each step of `LADDER` (rows) draws to each strength group (columns).

    It is averaged over a few deals from each step, each making the keep that wins most against one opponent.
    """
    examples, rungs, chances = shapes(rules.wild).examples[-1], _rungs(rules.wild), _dealt(rules.wild)
    rows = np.zeros_like(_final_groups(rules))
    for place in np.unique(rungs):
        so_far = (chances * (rungs == place)).cumsum()
        for shape in so_far.searchsorted((np.arange(_EXAMPLES) + 0.5) / _EXAMPLES * so_far[-1]):
            deal = tuple(examples[shape].tolist())
            rows[place] += endings_of(deal, winning_keep(deal, rules, 1), rules) / _EXAMPLES
    return rows


def _least(gains: Floats) -> Rung:
    """Returns the weakest hand on `LADDER` from which a move never loses, given its gain on each step.

    A gain further down would come from bluffing. The top step always counts, and high card never does.
    """
    losing = np.flatnonzero(gains[:-1] < 0)
    return LADDER[losing[-1] + 1 if len(losing) else 1]


def _futures(play: Play, rules: Rules) -> dict[Verb, Future]:
    return futures(play, rules, (Level.NORMAL,) * len(play.paid))


def _worths(plays: Sequence[Play], rules: Rules, endings: Floats) -> dict[Verb, Floats]:
    """Returns each move's expected points against Normal players, for the hand in each row of `endings`.

    A row is a hand's chance of ending at each strength. `plays` are ways to reach one spot, and are averaged.
    """
    ways = [_futures(play, rules) for play in plays]
    return {
        verb: np.mean([way[verb].worth(endings, may_raise=False) for way in ways], axis=0) for verb in ways[0]
    }


def _replies(plays: Sequence[Play], rules: Rules, endings: Floats) -> Replies:
    worths, raising = _worths(plays, rules, endings), _futures(plays[0], rules)[Verb.RAISE]
    when_called = (endings @ raising.wins - raising.unopposed) / (1 - raising.unopposed)
    callers = plays[0].betting.bets.count(plays[0].betting.high)
    is_bluff = when_called < 1 / (1 + callers)
    call = _least(worths[Verb.CALL] - worths[Verb.FOLD])
    gains = np.where(when_called >= CLEAR_VALUE, 0, worths[Verb.RAISE] - worths[Verb.CALL])
    return Replies(call, max(call, _least(np.where(is_bluff, -1, gains))))


@lru_cache(maxsize=256)
def replies_to_an_open(rules: Rules, seats: int, opener: int) -> Replies:
    """Returns the weakest hands that call and that raise an open before the draw, if nobody has called yet.

    It averages two cases: being next to act after position `opener`, and being last after all others fold.
    """
    opened = "k" * opener + "b"
    plays = [played(seats, opened + "f" * (seats - 2)), played(seats, opened)]
    return _replies(plays, rules, _drawn_groups(rules))


@lru_cache(maxsize=256)
def big_blinds_replies(rules: Rules, seats: int, behind: int) -> Replies:
    """Returns the weakest hands with which the big blind calls and re-raises a pot-sized raise.

    The raiser had `behind` players still to act, and everyone else has folded.
    """
    play = played(seats, "f" * (seats - 1 - behind), Stakes.of(BetLimit.NONE, blinds=USUAL_BLINDS))
    play = play.apply(bet_of(play, THE_POT))
    for _ in range(behind - 1):
        play = play.apply(Action(Verb.FOLD))
    return _replies([play], rules, _drawn_groups(rules))


@lru_cache(maxsize=64)
def dealers_replies(rules: Rules, seats: int) -> Replies:
    """Returns the weakest hands with which the dealer calls and raises a first-seat open that two called."""
    line = "b" + "f" * (seats - 2 - LEAST_CALLERS) + "c" * LEAST_CALLERS
    return _replies([played(seats, line)], rules, _drawn_groups(rules))


@lru_cache(maxsize=256)
def after_line(rules: Rules, seats: int, their_draw: int) -> AfterLine:
    """Returns the weakest hands that bet first, call a bet and raise one, after the draw.

    Two players are left after an open and a call. The player drew three cards, and the other `their_draw`.
    """
    folds, endings = "f" * (seats - 2), _final_groups(rules)
    acting_first = [f"kb{folds}c{OWN_DRAW}{their_draw}"]
    if their_draw in _CALLERS_DRAWS:
        acting_first.append(f"bc{folds}{OWN_DRAW}{their_draw}")
    bet_into = [f"b{folds}c{their_draw}{OWN_DRAW}b", *(f"{line}kb" for line in acting_first)]

    unopened = [played(seats, line) for line in acting_first]
    worths = _worths(unopened, rules, endings)
    is_sure = endings @ _futures(unopened[0], rules)[Verb.CHECK].wins >= NEARLY_SURE
    bet = _least(np.where(is_sure, 0, worths[Verb.OPEN] - worths[Verb.CHECK]))
    return AfterLine(bet, _replies([played(seats, line) for line in bet_into], rules, endings))
