"""Moments to ask about: a hand played up to a bet, and cards that fit how it was played."""

from collections.abc import Iterator
from random import Random

from engine.cards.card import HAND_SIZE, Cards, shuffled, without
from engine.cards.ranking import Category
from engine.cards.rules import STANDARD, Rules
from engine.players.level import Level
from engine.players.roster import ComputerPlayer
from engine.solver.solution import Solution
from engine.table.betting import Verb
from engine.table.hand import Hand, View
from engine.table.lines import played
from engine.table.match import STARTING_POINTS
from engine.table.play import Phase
from engine.table.stakes import POINT_ROUNDS, Stakes
from lessons.coach.advice import Company
from lessons.questions.hands import all_different, hand_of, until
from lessons.wording.table_talk import names_seen_from

HEADS_UP = 2
_MOST_DEALS = 5000
_GOOD_DEALS = 2
"""This many seats are dealt better hands than chance gives, or most hands would be checked to the end."""
_WEIGHTS = {
    Category.HIGH_CARD: 3,
    Category.ONE_PAIR: 5,
    Category.TWO_PAIR: 2,
    Category.THREE_OF_A_KIND: 1.5,
    Category.STRAIGHT: 0.5,
    Category.FLUSH: 0.4,
    Category.FULL_HOUSE: 0.2,
}
_UP_TO_A_PAIR = (Category.HIGH_CARD, Category.ONE_PAIR)
_BIG = (Category.STRAIGHT, Category.FLUSH, Category.FULL_HOUSE)
# What a player might be holding, by their last move before the draw, and by the number of cards drawn.
_AFTER_MOVING = {
    Verb.CHECK: _UP_TO_A_PAIR,
    Verb.OPEN: (Category.ONE_PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND),
    Verb.CALL: (Category.ONE_PAIR, Category.TWO_PAIR),
    Verb.RAISE: (Category.TWO_PAIR, Category.THREE_OF_A_KIND, *_BIG),
}
_AFTER_DRAWING = (
    _BIG,
    (Category.HIGH_CARD, Category.TWO_PAIR, *_BIG),
    (Category.THREE_OF_A_KIND, Category.FULL_HOUSE),
    (Category.ONE_PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND),
    (*_UP_TO_A_PAIR, Category.TWO_PAIR),
    (*_UP_TO_A_PAIR, Category.TWO_PAIR),
)


def _usual_level(seats: int) -> Level:
    return Level.HARD if seats == HEADS_UP else Level.NORMAL


def usual_company(view: View) -> Company:
    """Returns the opponents that questions assume: Hard heads-up, and Normal at a larger table."""
    seats = len(view.play.paid)
    return Company.all_at(_usual_level(seats), names_seen_from(view.position, seats))


def _weighted(among: tuple[Category, ...], rng: Random) -> Category:
    return rng.choices(among, [_WEIGHTS[each] for each in among])[0]


def betting_turns(
    seats: int, solution: Solution, rng: Random, stakes: Stakes = POINT_ROUNDS
) -> Iterator[View]:
    """Has computer players play hand after hand, and yields what the player to act sees at each betting turn.

    The turns of each hand come in random order.
    """
    player = ComputerPlayer(_usual_level(seats), lambda: solution)
    for _ in range(_MOST_DEALS):
        hand, found = _deal(seats, stakes, rng), []
        while (place := hand.play.actor) is not None:
            view = hand.view(place)
            if view.play.phase != Phase.DRAW:
                found.append(view)
            hand = hand.apply(player(view, rng).action)
        yield from rng.sample(found, len(found))


def opening_turns(seats: int, rules: Rules, stakes: Stakes, rng: Random) -> Iterator[View]:
    """Yields turns before the draw at which nobody has bet yet, each from a random seat with random cards."""
    # The big blind never has such a turn: if all the others fold, the hand is over.
    passing, turns = ("f", seats - 1) if stakes.blinds else ("k", seats)
    for _ in range(_MOST_DEALS):
        play = played(seats, passing * rng.randrange(turns), stakes)
        view = View(rules, play, play.actor or 0, ())
        yield view._replace(cards=other_cards(view, rng))


def _deal(seats: int, stakes: Stakes, rng: Random) -> Hand:
    good = until(
        lambda: [hand_of(_weighted(tuple(_WEIGHTS), rng), rng) for _ in range(_GOOD_DEALS)], all_different
    )
    deck = STANDARD.wild.deck
    rest = shuffled(without(deck, sum(good, ())), rng)
    hands = [*good, *(rest[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in range(seats - _GOOD_DEALS))]
    dealt = tuple(card for turn in zip(*rng.sample(hands, seats), strict=True) for card in turn)
    stock = without(rest, dealt)
    return Hand.deal(STANDARD, stakes, (STARTING_POINTS,) * seats, dealt + stock, shuffled(deck, rng))


def other_cards(view: View, rng: Random) -> Cards:
    """Returns random cards that the player could hold, given how they have bet and drawn."""
    own = [turn.action.verb for turn in view.play.turns if turn.position == view.position]
    among = _AFTER_MOVING.get(own[-1], tuple(_WEIGHTS)) if own else tuple(_WEIGHTS)
    if (drawn := view.play.drawn[view.position]) is not None:
        among = _AFTER_DRAWING[drawn]
    return hand_of(_weighted(among, rng), rng, view.rules.wild)
