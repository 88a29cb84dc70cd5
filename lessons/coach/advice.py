"""What the coach thinks of a moment. The hint and the grade both come from it, so they can't disagree."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.players.level import Level
from engine.table.betting import BET_VERBS, Action, Verb
from engine.table.hand import View
from engine.table.play import Phase
from engine.table.stakes import POINT_ROUNDS, Stakes
from lessons.coach.betting_spots import betting_spot
from lessons.grading.dilemmas import dilemma_of
from lessons.grading.grades import USUAL_POT
from lessons.stored.moments import Moment
from lessons.stored.questions import BetQuestion, DrawQuestion, Option, TableQuestion
from lessons.stored.values import CardCodes, RulesCode
from lessons.wording.numbers import percent
from lessons.wording.table_talk import blind_of, story
from lessons.wording.units import Unit

_TOO_SMALL_TO_SHOW = 0.005
_LIMIT_POT, _BIG_BET_POT = 10, 15  # The size of a pot that is played to the end, in big blinds.


class Company(NamedTuple):
    """Who is at the table, and how the coach assumes that they play."""

    names: Sequence[str]
    """The players' names, by position."""
    levels: Sequence[Level]
    """How each of them plays, by position. The learner's own is not used."""
    has_people: bool = False
    """Whether some of the others are people, who are taken for Normal players."""

    @classmethod
    def all_at(cls, level: Level, names: Sequence[str]) -> "Company":
        return cls(names, (level,) * len(names))


class Said(NamedTuple):
    """The texts of a question's feedback: the reason, a figure to back it, and an advanced note."""

    reason: str
    figure: str = ""
    advanced: str = ""


@dataclass(frozen=True)
class Advice:
    actions: list[Action]
    question: TableQuestion
    """The moment as a graded question, with an option for each of `actions` in the same order."""

    @property
    def best(self) -> Action:
        return self.actions[self.question.answer[0]]

    def place_of(self, action: Action) -> int:
        """Returns the index of an action in `actions`, which is also that of its option in the question."""
        return list(map(_told_apart_by, self.actions)).index(_told_apart_by(action))


def _told_apart_by(action: Action) -> tuple[Verb, int, set[int]]:
    return action.verb, action.amount if action.verb in BET_VERBS else 0, set(action.keep)


def estimate_unit(stakes: Stakes) -> tuple[Unit, int]:
    """Returns the unit in which an estimated loss is stored, and how many chips make one of them."""
    if stakes._replace(openers=False) == POINT_ROUNDS:
        return Unit.POT_ESTIMATE, 1
    return Unit.BLINDS, stakes.small_bet


def usual_pot(stakes: Stakes) -> float:
    """Returns a typical pot for these stakes, in chips. A loss is graded as a share of it.

    The real pot is not used, so that in one game equal costs get equal grades.
    """
    if stakes.is_house_limit:
        return USUAL_POT * stakes.small_bet / POINT_ROUNDS.small_bet
    return stakes.small_bet * (_LIMIT_POT if stakes.fixed else _BIG_BET_POT)


def option_note(share: float | None, loss: float) -> str:
    """Writes how often the solution makes a move and what the move costs, leaving out what is nil."""
    notes = []
    if share and share >= _TOO_SMALL_TO_SHOW:
        notes.append(f"solution: {percent(round(share, 2), 0)}")
    if loss:
        notes.append(f"costs about {loss:.1f}")
    return ", ".join(notes)


def as_question(
    view: View, company: Company, options: Sequence[Option], best: int, said: Said, unit: Unit
) -> TableQuestion:
    """Builds the stored question for the player's bet or draw. `best` is the right option's index."""
    drawing, names = view.play.phase == Phase.DRAW, company.names
    return (DrawQuestion if drawing else BetQuestion)(
        pattern=dilemma_of(view.cards, view.rules.wild).key if drawing else betting_spot(view).key,
        rules=RulesCode.of(view.rules),
        prompt="Your draw" if drawing else "Your move",
        options=tuple(options),
        answer=(best,),
        reason=said.reason,
        cards=CardCodes.of(view.cards),
        story=(
            *_seat_in_words(view),
            *story(view.play, names, view.position),
            f"The pot holds {view.play.pot}.",
        ),
        unit=unit,
        moment=Moment.of(view.play, *company),
        figure=said.figure,
        advanced=said.advanced,
    )


def _seat_in_words(view: View) -> list[str]:
    if view.play.stakes.blinds:
        return [f"You are the {blind}."] if (blind := blind_of(view.play, view.position)) else []
    said = {0: ["You act first."], len(view.play.paid) - 1: ["You deal, so you act last."]}
    return said.get(view.position, [])
