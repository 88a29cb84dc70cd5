"""The solved game as a learner walks it: at each spot, what every kind of hand does."""

from typing import NamedTuple

import numpy as np

from engine.cards.card import ACE, JACK, KING, QUEEN, RANKS, TEN
from engine.cards.ranking import Category
from engine.odds.shapes import Flags
from engine.players.outlook import beaten
from engine.solver.solution import Solution
from engine.solver.spots import Spot, spot_at
from engine.solver.survey import groups_at, values_by_group
from engine.table.play import Phase, Play

_GOOD_DRAW_OUTS = 8
LEAST_SHOWN = 0.001
"""The least share of a range that gets a row. Rarer kinds come only from the solver's deliberate errors."""
_SELDOM_REACHED = 1e-4


class Kind(NamedTuple):
    name: str
    members: Flags
    """A flag for each of the solver's groups of similar hands: whether it is of this kind."""


def kinds_at(spot: Spot) -> list[Kind]:
    """Lists the kinds of hand at a spot, such as "Pair of 7s to 10s", the strongest first."""
    category, lead, outs, _ = groups_at(spot)

    def of(wanted: Category, lowest: int = RANKS.start, highest: int = ACE) -> Flags:
        return np.asarray((category == wanted) & (lead >= lowest) & (lead <= highest))

    no_draw = outs < _GOOD_DRAW_OUTS
    kinds = {
        "No pair, up to queen high": of(Category.HIGH_CARD, highest=QUEEN) & no_draw,
        "King or ace high": of(Category.HIGH_CARD, KING) & no_draw,
        "A straight or flush draw": of(Category.HIGH_CARD) & ~no_draw,
        "Pair of 2s to 6s": of(Category.ONE_PAIR, highest=6),
        "Pair of 7s to 10s": of(Category.ONE_PAIR, 7, TEN),
        "Pair of jacks or queens": of(Category.ONE_PAIR, JACK, QUEEN),
        "Pair of kings or aces": of(Category.ONE_PAIR, KING),
        "Two pair, up to 10s": of(Category.TWO_PAIR, highest=TEN),
        "Two pair, jacks or higher": of(Category.TWO_PAIR, JACK),
        "Three of a kind": of(Category.THREE_OF_A_KIND),
    }
    if spot.phase == Phase.AFTER:
        kinds |= {"Straight": of(Category.STRAIGHT), "Flush": of(Category.FLUSH)}
    else:
        kinds["Straight or flush"] = of(Category.STRAIGHT) | of(Category.FLUSH)
    kinds["Full house or better"] = category >= Category.FULL_HOUSE
    return [Kind(name, members) for name, members in reversed(kinds.items()) if members.any()]


class Row(NamedTuple):
    """The solution's play of one kind of hand at a spot. The lists have an item for each move."""

    kind: Kind
    share: float
    """This kind's share of the hands with which the player gets here."""
    mix: list[float]
    """How often the solution makes each move with this kind of hand."""
    worths: list[float]
    """Each move's worth in points from now on, so that a fold is worth nothing."""


class Survey(NamedTuple):
    spot: Spot
    rows: list[Row]
    """A row for each kind of hand, the strongest first."""
    mix: list[float]
    """The solution's rate of each move, over all hands."""


def spot_of(play: Play, seat: int, solution: Solution) -> Spot:
    """Returns a seat's spot with no cards, for questions about its whole range."""
    return spot_at(play, seat, (), solution)


def put_in(play: Play, seat: int) -> int:
    """Returns all the points that a seat has put into this hand so far."""
    return play.paid[seat] + play.betting.bets[seat]


def survey(play: Play, solution: Solution) -> Survey:
    """Returns what the solution does with each kind of hand that the player to act may hold."""
    spot = spot_of(play, play.actor or 0, solution)
    weights = spot.own_range()
    mixes, worths = spot.mixes(), values_by_group(spot) + put_in(play, spot.seat)
    rows = []
    for kind in kinds_at(spot):
        within = weights * kind.members
        if (share := float(within.sum())) >= LEAST_SHOWN:
            mix, worth = mixes @ within / share, worths @ within / share
            rows.append(Row(kind, share, mix.tolist(), worth.tolist()))
    return Survey(spot, rows, (mixes @ weights).tolist())


def range_of(play: Play, seat: int, solution: Solution) -> dict[str, float]:
    """Returns the share of each kind of hand in a seat's range by now, the strongest first."""
    spot = spot_of(play, seat, solution)
    weights = spot.own_range()
    return {kind.name: float(weights @ kind.members) for kind in kinds_at(spot)}


def first_players_wins(play: Play, solution: Solution) -> float:
    """Returns how often the first player wins this showdown, when both have played the solution."""
    spot = spot_of(play, 0, solution)
    own, theirs = spot.own_weights(), spot.their_weights()
    return float(own @ beaten(theirs) / own.sum() / theirs.sum())


def is_seldom_reached(play: Play, solution: Solution) -> bool:
    """Says whether the solution, playing against itself, almost never gets to this point."""
    spot = spot_of(play, 0, solution)
    return bool(spot.own_weights().sum() * spot.their_weights().sum() < _SELDOM_REACHED)
