"""Questions on one spot of the solved game, with hands that the solution really gets there with."""

from random import Random

from engine.cards.card import Cards, shuffled
from engine.cards.rules import STANDARD
from engine.errors import Illegal
from engine.solver.solution import Solution
from engine.solver.survey import groups_at
from engine.table.hand import View
from engine.table.lines import played
from lessons.coach.advising import advise
from lessons.coach.solved_game import Row, survey
from lessons.questions.lookalikes import resuited
from lessons.questions.moments import HEADS_UP, usual_company
from lessons.stored.questions import TableQuestion

_HANDS_TRIED = 4
"""How many hands are tried for a question, to find the one that is hardest to get right by luck."""


def _share_of_misses(question: TableQuestion) -> float:
    return sum(not option.grade.right for option in question.options) / len(question.options)


def spot_questions(line: str, count: int, solution: Solution, rng: Random) -> list[TableQuestion]:
    """Returns `count` questions on the spot after `line`, spread over the kinds of hand so answers vary."""
    play = played(HEADS_UP, line)
    if play.actor is None:
        raise Illegal("That hand is over, so there is no move to drill.")
    seat, found = play.actor, survey(play, solution)
    examples, weights = groups_at(found.spot).examples, found.spot.own_weights()

    def dealt(row: Row) -> Cards:
        [example] = rng.choices(examples.tolist(), (weights * row.kind.members).tolist())
        return shuffled(resuited((tuple(example),), rng)[0], rng)

    def asked(row: Row) -> TableQuestion:
        views = (View(STANDARD, play, seat, dealt(row)) for _ in range(_HANDS_TRIED))
        advised = (advise(view, usual_company(view), solution) for view in views)
        questions = [advice.question for advice in advised if advice]
        return max(questions, key=_share_of_misses)

    offset = rng.random()
    rows = [found.rows[int((number + offset) / count * len(found.rows))] for number in range(count)]
    return [asked(row) for row in rng.sample(rows, count)]
