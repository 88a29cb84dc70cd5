"""Questions from the solution: what does their play show, and what is your move?"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from engine.cards import shuffled, without
from engine.names import sentence_case
from engine.players.hard import Hard
from engine.ranking import Category
from engine.rules import STANDARD
from engine.solver.solution import Solution
from engine.solver.spots import Spot, find_spot
from engine.table.betting import Verb
from engine.table.hand import Hand, View
from engine.table.match import STARTING_POINTS
from engine.table.play import POINT_ROUNDS, Phase
from lessons.coach.solved import HOLDINGS, holding_shares, solved_bet
from lessons.coach.spots import BETTING_SPOTS, BettingSpot, betting_spot
from lessons.questions.hands import all_different, hand_of, until
from lessons.questions.rules_of_thumb import READ_THE_DRAW
from lessons.stored.questions import Option, ReadQuestion, TableQuestion
from lessons.stored.values import RulesCode
from lessons.wording.numbers import percent
from lessons.wording.table_talk import COMPUTER_NAMES, YOU, drew, story

YOUR_MOVE = "your-move"
_OPPONENT = COMPUTER_NAMES[0]
# An answer is clear if the likeliest holding leads by this share,
_CLEAR_SHARE = 0.15
# or if the solution makes the move this often, and the next best loses so many points.
_NEARLY_ALWAYS, _CLEAR_LOSS = 0.95, 0.3
# After so many deals, any clear answer will do instead of the one aimed for.
_PATIENCE = 45
_MOST_DEALS = 100 * _PATIENCE
# The weight of each category among the deals.
_DEALT = {
    Category.HIGH_CARD: 3,
    Category.ONE_PAIR: 5,
    Category.TWO_PAIR: 2,
    Category.THREE_OF_A_KIND: 1.5,
    Category.STRAIGHT: 0.5,
    Category.FLUSH: 0.4,
}
_DRAW_CLAIMS = (
    "Standing pat claims a straight or better",
    "Drawing one looks like two pair, or a draw to a straight or flush",
    "Drawing two looks like three of a kind",
    "Drawing three looks like a pair",
    "Drawing four looks like one high card",
    "Drawing five looks like nothing at all",
)
# What each draw looks like, as places in `HOLDINGS`.
_AS_CLAIMED = ({4}, {0, 2, 4}, {3}, {1}, {0, 1}, {0, 1})


class _Moment(NamedTuple):
    view: View
    spot: Spot
    any_answer_will_do: bool


def _moments(solution: Solution, rng: Random) -> Iterator[_Moment]:
    """Betting turns from the solution's play against itself, with strong deals more common than by chance."""
    player = Hard(solution)
    for tried in range(_MOST_DEALS):
        hands = until(
            lambda: [hand_of(each, rng) for each in rng.choices(list(_DEALT), list(_DEALT.values()), k=2)],
            all_different,
        )
        dealt = tuple(card for pair in zip(*hands, strict=True) for card in pair)
        deck = dealt + shuffled(without(STANDARD.wild.deck, dealt), rng)
        hand, found = Hand.deal(STANDARD, POINT_ROUNDS, (STARTING_POINTS,) * 2, deck, ()), []
        while (place := hand.play.actor) is not None:
            view = hand.view(place)
            if view.play.phase != Phase.DRAW and (spot := find_spot(view, solution)):
                found.append(_Moment(view, spot, tried >= _PATIENCE))
            hand = hand.apply(player(view, rng).action)
        yield from rng.sample(found, len(found))


def _names(view: View) -> list[str]:
    return [YOU if place == view.position else _OPPONENT for place in (0, 1)]


def move_question(solution: Solution, rng: Random, wanted_spot: BettingSpot | None = None) -> TableQuestion:
    """Aims for each answer equally often, since the solution mostly checks and folds."""
    wanted_spot = wanted_spot or rng.choice(BETTING_SPOTS)
    wanted = rng.choice(
        [Verb.FOLD, Verb.CALL, Verb.RAISE] if wanted_spot.facing_a_bet else [Verb.CHECK, Verb.OPEN]
    )
    fallback = None
    for view, spot, any_answer_will_do in _moments(solution, rng):
        if any_answer_will_do and fallback:
            return fallback
        if betting_spot(view) != wanted_spot or (mix := spot.mix()).max() < _NEARLY_ALWAYS:
            continue
        aimed_for = view.options().verbs[mix.argmax()] == wanted
        if fallback and not aimed_for:
            continue
        question = solved_bet(view, spot, _names(view)).question
        _, next_best, *_ = sorted(option.loss for option in question.options)
        if next_best >= _CLEAR_LOSS:
            if aimed_for:
                return question
            fallback = question
    raise RuntimeError("The solution has no clear move.")


def reading_question(solution: Solution, rng: Random) -> ReadQuestion:
    wanted = rng.randrange(len(HOLDINGS))
    for view, spot, any_answer_will_do in _moments(solution, rng):
        if spot.phase != Phase.AFTER or not spot.after:
            continue
        shares = holding_shares(spot)
        second, first = sorted(range(len(shares)), key=shares.__getitem__)[-2:]
        if shares[first] - shares[second] >= _CLEAR_SHARE and (first == wanted or any_answer_will_do):
            return _reading(view, shares, first, second)
    raise RuntimeError("The solution has no clear range.")


def _reading(view: View, shares: list[float], first: int, second: int) -> ReadQuestion:
    count = view.play.drawn[1 - view.position] or 0
    options = [
        Option(sentence_case(name), name, note=percent(share, 0), share=share)
        for name, share in zip(HOLDINGS, shares, strict=True)
    ]
    last = view.play.turns[-1].action.verb
    if first in _AS_CLAIMED[count]:
        turn = ", and the betting fits that."
    elif first > max(_AS_CLAIMED[count]):
        turn = f", but the {'raise' if last == Verb.RAISE else 'betting'} says that it improved."
    else:
        turn = ", but a good player makes that draw with weaker hands too, and this betting fits those."
    return ReadQuestion(
        pattern=READ_THE_DRAW,
        rules=RulesCode.of(STANDARD),
        prompt=f"{_OPPONENT} {drew(count)}. What is the likeliest hand now?",
        options=tuple(options),
        answer=(first,),
        reason=f"{_DRAW_CLAIMS[count]}{turn} Playing like this, the solution holds {HOLDINGS[first]} "
        f"{percent(shares[first], 0)} of the time, and {HOLDINGS[second]} {percent(shares[second], 0)}.",
        story=tuple(story(view.play, _names(view))),
    )
