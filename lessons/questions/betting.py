"""Questions from the solution: what does their play show, and what is your move?"""

from collections.abc import Iterator
from random import Random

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
from lessons.coach.advice import BETTING_TITLES, betting_pattern
from lessons.coach.solved import HOLDINGS, holding_shares, solved_bet
from lessons.questions.hands import all_different, hand_of, until
from lessons.stored.questions import ChoiceQuestion, Option
from lessons.wording.numbers import percent
from lessons.wording.table_talk import COMPUTER_NAMES, YOU, drew, story

READ_THE_DRAW, YOUR_MOVE = "read-the-draw", "your-move"
THEME_TITLES = {READ_THE_DRAW: "Read the draw", YOUR_MOVE: "Your move"}
_OPPONENT = COMPUTER_NAMES[0]
_CLEAR_SHARE = 0.15
_CLEAR_LOSS = 0.3
# After so many deals, any clear answer will do instead of the one aimed for.
_PATIENCE = 45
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


def _moments(solution: Solution, rng: Random) -> Iterator[tuple[View, Spot, bool]]:
    """Betting turns from the solution's play against itself, with strong deals more common than by chance."""
    player = Hard(solution)
    for tried in range(100 * _PATIENCE):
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
                found.append((view, spot, tried >= _PATIENCE))
            hand = hand.apply(player(view, rng).action)
        yield from rng.sample(found, len(found))


def _names(view: View) -> list[str]:
    return [YOU if place == view.position else _OPPONENT for place in (0, 1)]


def move_question(solution: Solution, rng: Random, pattern: str | None = None) -> ChoiceQuestion:
    pattern = pattern or rng.choice(list(BETTING_TITLES))
    wanted = rng.choice(
        [Verb.FOLD, Verb.CALL, Verb.RAISE] if pattern.startswith("facing") else [Verb.CHECK, Verb.OPEN]
    )
    fallback = None
    for view, spot, any_answer in _moments(solution, rng):
        if any_answer and fallback:
            return fallback
        if betting_pattern(view) != pattern or (mix := spot.mix()).max() < 0.95:
            continue
        aimed_for = view.options().verbs[mix.argmax()] == wanted
        if aimed_for or not fallback:
            question = solved_bet(view, spot, _names(view)).question
            if sorted(option.loss for option in question.options)[1] >= _CLEAR_LOSS:
                if aimed_for:
                    return question
                fallback = question
    raise RuntimeError("The solution has no clear move.")


def reading_question(solution: Solution, rng: Random) -> ChoiceQuestion:
    wanted = rng.randrange(len(HOLDINGS))
    for view, spot, any_answer in _moments(solution, rng):
        if spot.phase != Phase.AFTER or not spot.after:
            continue
        shares = holding_shares(spot)
        second, first = sorted(range(len(shares)), key=shares.__getitem__)[-2:]
        if shares[first] - shares[second] >= _CLEAR_SHARE and (first == wanted or any_answer):
            return _reading(view, shares, first, second)
    raise RuntimeError("The solution has no clear range.")


def _reading(view: View, shares: list[float], first: int, second: int) -> ChoiceQuestion:
    count = view.play.drawn[1 - view.position] or 0
    options = [
        Option(sentence_case(name), name, "", percent(share, 0), share)
        for name, share in zip(HOLDINGS, shares, strict=True)
    ]
    last = view.play.turns[-1].action.verb
    if first in _AS_CLAIMED[count]:
        turn = ", and the betting fits that."
    elif first > max(_AS_CLAIMED[count]):
        turn = f", but the {'raise' if last == Verb.RAISE else 'betting'} says that it improved."
    else:
        turn = ", but a good player makes that draw with weaker hands too, and this betting fits those."
    return ChoiceQuestion(
        "read",
        READ_THE_DRAW,
        STANDARD.code,
        f"{_OPPONENT} {drew(count)}. What is the likeliest hand now?",
        options,
        [first],
        f"{_DRAW_CLAIMS[count]}{turn} Playing like this, the solution holds {HOLDINGS[first]} "
        f"{percent(shares[first], 0)} of the time, and {HOLDINGS[second]} {percent(shares[second], 0)}.",
        story=story(view.play, _names(view)),
    )
