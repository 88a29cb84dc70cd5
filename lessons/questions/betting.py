"""Questions that ask for a betting move. The answer is the table's hint, and every other move is a miss."""

from collections.abc import Iterator
from random import Random

from msgspec import structs

from engine.cards.card import JACK
from engine.cards.ranking import Category, made
from engine.cards.rules import STANDARD, Rules
from engine.players.charts import Rung, reaches
from engine.solver.solution import Solution
from engine.solver.spots import find_spot
from engine.table.betting import Verb
from engine.table.hand import View
from engine.table.stakes import POINT_ROUNDS, Stakes
from lessons.coach.advice import Company, estimate_unit
from lessons.coach.bets import bet_advice
from lessons.coach.betting_spots import BETTING_SPOTS, OPENING, BettingSpot, betting_spot
from lessons.questions.hands import hand_of
from lessons.questions.moments import HEADS_UP, betting_turns, opening_turns, other_cards, usual_company
from lessons.stored.decisions import verb_in
from lessons.stored.questions import BetQuestion, Option, TableQuestion
from lessons.wording.units import Unit

YOUR_MOVE = "your-move"
_HANDS_TRIED = 10
"""How many other hands are tried at each moment. That is cheap, as the coach's look ahead serves them all."""
_MOMENTS_TRIED = 2
"""After this many moments, a question with any answer will do instead of the one aimed for."""
_TRIES_AT_A_SLIP = 30
_CLEAR_LOSS = {Unit.BLINDS: 0.15}  # In any other unit, a clear miss loses a whole point.

# A beginner bets or calls with this hand, and checks or folds with less. Any other answer is harder.
_BEGINNERS_BAR = Rung(Category.ONE_PAIR, JACK)
_AS_A_BEGINNER_WOULD, _OTHERWISE = 900, 1400
# Up to `_CLOSE_CALL` is added as the best move's lead falls from `_WIDE_LEAD` of the pot to nothing.
_CLOSE_CALL, _WIDE_LEAD = 500, 0.3


def _others(question: TableQuestion) -> list[Option]:
    return [option for place, option in enumerate(question.options) if place not in question.answer]


def _is_clear(question: TableQuestion) -> bool:
    """Says whether there are other moves than the answer, and each is a miss that costs enough to matter."""
    others, least = _others(question), _CLEAR_LOSS.get(question.unit, 1.0)
    return bool(others) and all(not option.grade.right and option.loss >= least for option in others)


def _answer_of(question: TableQuestion) -> Verb | None:
    return verb_in(question.options[question.answer[0]].stands_for)


def _asked(view: View, company: Company, solution: Solution) -> TableQuestion:
    return bet_advice(view, company, find_spot(view, solution)).question


def _difficulty(view: View, question: TableQuestion) -> float:
    options, has_enough = view.options(), reaches(view.cards, view.rules.wild, _BEGINNERS_BAR)
    beginners = (options.stay if options.to_call else options.bet) if has_enough else options.give_up
    _, chips = estimate_unit(view.play.stakes)
    lead = chips * min(option.loss for option in _others(question)) / view.play.pot
    base = _AS_A_BEGINNER_WOULD if beginners.verb == _answer_of(question) else _OTHERWISE
    return round(base + _CLOSE_CALL * max(0.0, 1 - lead / _WIDE_LEAD))


def _clear_questions(view: View, solution: Solution, rng: Random) -> Iterator[TableQuestion]:
    for cards in (view.cards, *(other_cards(view, rng) for _ in range(_HANDS_TRIED))):
        held = view._replace(cards=cards)
        if _is_clear(question := _asked(held, usual_company(view), solution)):
            yield structs.replace(question, difficulty=_difficulty(held, question))


def move_question(
    solution: Solution,
    rng: Random,
    wanted_spot: BettingSpot | None = None,
    seats: int = HEADS_UP,
    difficulty: float | None = None,
    stakes: Stakes = POINT_ROUNDS,
    rules: Rules = STANDARD,
) -> TableQuestion:
    """Asks for a betting move at which every other move is a costly miss, near `difficulty` if that is given.

    It aims for each answer equally often, or most would be checks and folds. Only a question on opening
    follows `rules`.
    """
    spot = wanted_spot or rng.choice(BETTING_SPOTS)
    answers = [Verb.FOLD, Verb.CALL, Verb.RAISE] if spot.facing_a_bet else [Verb.CHECK, Verb.OPEN]
    if spot == OPENING:
        moments = opening_turns(seats, rules, stakes, rng)
        answers = [Verb.FOLD, Verb.RAISE] if stakes.blinds else answers
    else:
        moments = (view for view in betting_turns(seats, solution, rng, stakes) if betting_spot(view) == spot)
    wanted = rng.choice(answers)
    found: list[TableQuestion] = []
    for tried, view in enumerate(moments, 1):
        for question in _clear_questions(view, solution, rng):
            if difficulty is None and _answer_of(question) == wanted:
                return question
            found.append(question)
        aimed_for = [question for question in found if _answer_of(question) == wanted]
        if candidates := aimed_for or (found if tried >= _MOMENTS_TRIED else []):
            if difficulty is None:
                return candidates[0]
            return min(candidates, key=lambda question: abs((question.difficulty or 0) - difficulty))
    raise RuntimeError("No moment has a clear move.")


def bet_again(question: BetQuestion, slipped: Verb, solution: Solution, rng: Random) -> TableQuestion | None:
    """Asks the same betting moment with other cards, where the answer holds and `slipped` is still a miss.

    Returns None if no such cards turn up.
    """
    if not question.moment or not question.cards:
        return None
    view = question.moment.view(question.cards.value, question.rules.value)
    company = Company(question.moment.names, question.moment.levels)
    verbs = [move.verb for move in view.options().offered]
    if slipped not in verbs:
        return None
    wild = view.rules.wild
    category = made(view.cards, wild).category
    for tried in range(_TRIES_AT_A_SLIP):
        # The learner may have come this far with a kind of hand that no sound player would.
        cards = hand_of(category, rng, wild) if tried % 2 else other_cards(view, rng)
        again = _asked(view._replace(cards=cards), company, solution)
        is_a_miss = not again.options[verbs.index(slipped)].grade.right
        if is_a_miss and _answer_of(again) == _answer_of(question):
            return again
    return None
