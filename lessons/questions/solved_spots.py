"""Questions on one spot of the solved game, with hands that the solution really holds there."""

from collections import defaultdict
from collections.abc import Hashable
from itertools import zip_longest
from random import Random

from engine.cards.card import shuffled
from engine.cards.rules import STANDARD
from engine.errors import Illegal
from engine.solver.solution import Solution
from engine.solver.survey import groups_at
from engine.table.hand import View
from engine.table.lines import played
from lessons.coach.advising import advise
from lessons.coach.solved_game import LEAST_SHOWN, kinds_at, spot_of
from lessons.questions.lookalikes import resuited
from lessons.questions.moments import HEADS_UP, usual_company
from lessons.stored.questions import TableQuestion

_HANDS_OF_A_KIND = 2
_ANY_HAND = 1e-9  # A kind of hand that never gets here may still be asked, where it has an answer of its own.


def _share_of_misses(question: TableQuestion) -> float:
    return sum(not option.grade.right for option in question.options) / len(question.options)


def spot_questions(line: str, count: int, solution: Solution, rng: Random) -> list[TableQuestion]:
    """Returns `count` questions on one moment of the solved two-player game, with a spread of right answers.

    `line` is the moves up to it, in the letters that `played` reads. Raises `Illegal` if they end the hand.
    """
    play = played(HEADS_UP, line)
    if play.actor is None:
        raise Illegal("That hand is over, so there is no move to drill.")
    spot = spot_of(play, play.actor, solution)
    examples, weights = groups_at(spot).examples.tolist(), spot.own_range()
    by_answer: dict[Hashable, list[tuple[bool, TableQuestion]]] = defaultdict(list)
    for kind in kinds_at(spot) * _HANDS_OF_A_KIND:
        [example] = rng.choices(examples, ((weights + _ANY_HAND) * kind.members).tolist())
        view = View(STANDARD, play, spot.seat, shuffled(resuited((tuple(example),), rng)[0], rng))
        if advice := advise(view, usual_company(view), solution):
            gets_here = bool(weights @ kind.members >= LEAST_SHOWN)
            by_answer[advice.best.verb, advice.best.amount].append((gets_here, advice.question))

    def likeliest_first(found: list[tuple[bool, TableQuestion]]) -> list[TableQuestion]:
        """Puts first the hands that the solution really holds here, and of those the hardest to guess."""
        mixed = rng.sample(found, len(found))
        return [each for _, each in sorted(mixed, key=lambda two: (-two[0], -_share_of_misses(two[1])))]

    answers = sorted(map(likeliest_first, by_answer.values()), key=lambda each: -_share_of_misses(each[0]))
    by_turns = [each for one_of_each in zip_longest(*answers) for each in one_of_each if each]
    return rng.sample(by_turns[:count], count)
