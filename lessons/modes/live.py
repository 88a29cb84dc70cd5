"""A live round: the teacher puts up one question at a time, and the whole class answers it."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from msgspec import structs

from engine.cards.notation import parse_hands
from engine.errors import Illegal
from engine.odds.goals import TABLE, PointsGoal
from lessons.modes.challenges import MOST_HANDS
from lessons.modes.game import RecordedGame
from lessons.modes.judged import Judged
from lessons.modes.quiz import BETTING_THEMES, LENGTH, THEMES
from lessons.modes.rounds import judged_answer, require_known
from lessons.questions.catalogue import CATALOGUE, Asking, SolutionSource
from lessons.questions.counting import OUTS, POT_ODDS
from lessons.questions.keeps import clear_keep_question, dilemmas_for, set_keep_question
from lessons.questions.marking import mark
from lessons.questions.rankings import DRILLS, drill_question
from lessons.questions.table_rules import WORDS
from lessons.questions.topics import LEVELS
from lessons.stored.decisions import Decision
from lessons.stored.events import GameEvent, Leave, Next
from lessons.stored.games import Move
from lessons.stored.live import (
    LIVE_FORMAT,
    AnsweredLive,
    GoBack,
    LiveSetup,
    LiveState,
    ShowAnswer,
    StartLive,
    TryTheDraw,
)
from lessons.stored.questions import Question, Response
from lessons.stored.quiz import MIXED
from lessons.stored.settings import Settings

TeacherEvent = ShowAnswer | GoBack | TryTheDraw | Next | Leave


class LiveTopic(NamedTuple):
    title: str
    ask: Callable[[Asking], Question]


def _any_keep(asking: Asking) -> Question:
    return clear_keep_question(dilemmas_for(asking.rules), asking.rules, asking.goal, asking.rng)


def _of_a_drill(drill: str, level: int, asking: Asking) -> Question:
    return drill_question(drill, level, asking.rules, asking.rng)


TOPICS = {
    MIXED: LiveTopic("What to keep: a mix", _any_keep),
    **{
        key: LiveTopic(f"What to keep: {title}", CATALOGUE[key].ask)
        for key, title in THEMES.items()
        if key != MIXED
    },
    **{
        key: LiveTopic(CATALOGUE[key].title, CATALOGUE[key].ask)
        for key in (OUTS, POT_ODDS, WORDS, *BETTING_THEMES)
    },
    **{
        f"{key} {level}": LiveTopic(f"{drill.title} ({name.lower()})", partial(_of_a_drill, key, level))
        for key, drill in DRILLS.items()
        for level, name in LEVELS.items()
    },
}


def new_live_round(start: StartLive, settings: Settings, rng: Random, solution: SolutionSource) -> LiveState:
    """Starts a live round on the hands that the teacher typed, or else on the chosen topic.

    It uses the teacher's rules and scoring. Raises `Illegal` for too many hands or an unknown topic.
    """
    rules, uid = settings.rules.value, f"live-{rng.getrandbits(128):032x}"
    goal = PointsGoal(settings.scoring.value) if start.goal == PointsGoal.name else TABLE
    if hands := parse_hands(start.hands, rules):
        if len(hands) > MOST_HANDS:
            raise Illegal(f"A live round has up to {MOST_HANDS} hands, not {len(hands):,}.")
        return LiveState(uid, "Chosen hands", tuple(set_keep_question(each, rules, goal) for each in hands))
    if start.topic not in TOPICS:
        raise Illegal("The trainer has no such theme or drill.")
    topic, asking = TOPICS[start.topic], Asking(rules, goal, rng, solution)
    questions: list[Question] = []
    for _ in range(2 * LENGTH):
        if (question := topic.ask(asking)) not in questions:
            questions.append(question)
        if len(questions) == LENGTH:
            break
    return LiveState(uid, topic.title, tuple(questions))


def moved_on(state: LiveState, event: GameEvent) -> LiveState:
    """Returns the round's state after the teacher's event. Raises `Illegal` if their page was stale."""
    if event.token != state.token:
        raise Illegal("That was not done, because the round had moved on.")
    match event:
        case ShowAnswer():
            return structs.replace(state, shown=state.shown | {state.number})
        case TryTheDraw() if state.is_shown:
            return structs.replace(state, trials=state.trials + 1)
        case Next() if state.number + 1 < len(state.questions):
            return structs.replace(state, number=state.number + 1, trials=0)
        case GoBack() if state.number:
            return structs.replace(state, number=state.number - 1, trials=0)
        case Next() | Leave():
            return structs.replace(state, is_over=True)
    return state


def judged_response(question: Question, response: Response) -> Judged:
    """Grades a response, or raises the reason why it is no answer to the question."""
    return judged_answer(question, response, mark(question, response))


class LiveAnswers(RecordedGame[LiveSetup]):
    """One pupil's answers in a live round."""

    mode = "live"
    title = "Live round"
    format = LIVE_FORMAT

    def apply(self, move: Move, decision: Decision | None) -> None:
        assert isinstance(move, AnsweredLive)
        require_known("move.question", move.question)
        self.answers.append(judged_answer(move.question, move.response, decision))
