"""The one catalogue of everything that can be learned. Each decision is filed under one of its keys."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import starmap
from random import Random
from typing import NamedTuple

from engine.cards.names import uncapitalised
from engine.cards.rules import Rules
from engine.odds.goals import Goal
from engine.solver.solution import Solution
from lessons.coach.betting_spots import BETTING_SPOTS, BettingSpot
from lessons.grading.dilemmas import DILEMMAS, Dilemma
from lessons.grading.slips.bets import BET_SLIPS
from lessons.grading.slips.keeps import KEEP_SLIPS
from lessons.grading.slips.rankings import RANKING_SLIPS
from lessons.questions.betting import YOUR_MOVE, move_question
from lessons.questions.big_bets import BIG_BET_TOPICS, BigBetTopic
from lessons.questions.counting import OUTS, POT_ODDS, outs_question, pot_odds_question
from lessons.questions.facts import OUTS_SLIPS, WORD_SLIPS
from lessons.questions.keeps import clear_keep_question, rules_posing
from lessons.questions.rankings import topic_question
from lessons.questions.reading import reading_question
from lessons.questions.rules_of_thumb import READ_THE_DRAW, draw_tell_question, rules_for_spot
from lessons.questions.table_rules import (
    RANK_ORDER,
    RULES_OF_THE_TABLE,
    TABLE_RULES,
    WORDS,
    highest_card_question,
    word_question,
)
from lessons.questions.topics import TOPICS, Topic
from lessons.stored.betting import StartBetting
from lessons.stored.drills import StartDrill
from lessons.stored.events import Start
from lessons.stored.questions import Question
from lessons.stored.quiz import StartQuiz
from lessons.stored.values import require

_FAVOURITE_DRILL = "wins"

SolutionSource = Callable[[], Solution]
"""A function that returns the solved strategy, which lives in a file that the lessons can't read."""


def no_solution() -> Solution:
    raise RuntimeError("This game was given no solution. Replaying needs none; playing on may.")


class Asking(NamedTuple):
    """What a question's maker is given: the rules, goal and difficulty to ask for, and the means to do it.

    If no keep is far enough ahead under those terms, a keep question falls back on standard rules and points.
    """

    rules: Rules
    goal: Goal
    rng: Random
    solution: SolutionSource = no_solution
    difficulty: float | None = None


class Exercise(NamedTuple):
    """Where a pattern is drilled: a page, and the game to begin there."""

    page: str
    start: Start | None = None


@dataclass(frozen=True)
class Pattern:
    key: str
    """The identifier that is stored with each decision, so it never changes."""
    title: str
    ask: Callable[[Asking], Question]
    drill: Exercise
    by_rule: Callable[[Random], Question] | None = None
    """If `ask` goes by the coach, this asks a question that the lessons' rule of thumb answers instead."""

    @property
    def is_quiz_theme(self) -> bool:
        return isinstance(self.drill.start, StartQuiz) and self.drill.start.theme == self.key


def _betting_practice(theme: str) -> Exercise:
    return Exercise("betting", StartBetting(theme))


def _keeping(dilemma: Dilemma) -> Pattern:
    def ask(asking: Asking) -> Question:
        rules = rules_posing(dilemma, asking.rules)
        return clear_keep_question([dilemma], rules, asking.goal, asking.rng, asking.difficulty)

    return Pattern(dilemma.key, dilemma.title, ask, Exercise("quiz", StartQuiz(dilemma.key)))


def _ranking(topic: Topic) -> Pattern:
    def ask(asking: Asking) -> Question:
        return topic_question(topic, asking.rng.choice(topic.drills), asking.rules, asking.rng)

    drill = _FAVOURITE_DRILL if _FAVOURITE_DRILL in topic.drills else topic.drills[0]
    start = StartDrill(drill, min(topic.levels))
    return Pattern(topic.key, topic.title, ask, Exercise("drills", start))


def _betting(spot: BettingSpot) -> Pattern:
    return Pattern(
        spot.key,
        spot.title,
        lambda asking: move_question(asking.solution(), asking.rng, spot),
        _betting_practice(spot.key),
        lambda rng: rng.choice(rules_for_spot(spot.key)).ask(rng),
    )


def _big_bets(key: str, topic: BigBetTopic) -> Pattern:
    drill = Exercise("betting", StartBetting(pattern=key))
    return Pattern(key, topic.title, lambda asking: topic.ask(asking.rng), drill, topic.ask)


def _any_table_rule(rng: Random) -> Question:
    return rng.choice(list(RULES_OF_THE_TABLE.values())).ask(rng)


def _in_a_round_of_its_own(key: str, title: str, ask: Callable[[Random], Question]) -> Pattern:
    return Pattern(key, title, lambda asking: ask(asking.rng), Exercise("quiz", StartQuiz(pattern=key)))


_PATTERNS = (
    *map(_keeping, DILEMMAS),
    *map(_ranking, TOPICS),
    _in_a_round_of_its_own(OUTS, "Counting outs", outs_question),
    _in_a_round_of_its_own(POT_ODDS, "Pot odds", pot_odds_question),
    _in_a_round_of_its_own(WORDS, "Poker words", word_question),
    _in_a_round_of_its_own(TABLE_RULES, "Rules of the table", _any_table_rule),
    *(_in_a_round_of_its_own(key, rule.title, rule.ask) for key, rule in RULES_OF_THE_TABLE.items()),
    _in_a_round_of_its_own(RANK_ORDER, "The order of the ranks", highest_card_question),
    *map(_betting, BETTING_SPOTS),
    Pattern(
        READ_THE_DRAW,
        "Read the draw",
        lambda asking: reading_question(asking.solution(), asking.rng),
        _betting_practice(READ_THE_DRAW),
        draw_tell_question,
    ),
    *starmap(_big_bets, BIG_BET_TOPICS.items()),
    Pattern(
        YOUR_MOVE,
        "Your move",
        lambda asking: move_question(asking.solution(), asking.rng),
        _betting_practice(YOUR_MOVE),
    ),
)
CATALOGUE = {pattern.key: pattern for pattern in _PATTERNS}


_FACTS = (*WORD_SLIPS.values(), *OUTS_SLIPS.values())
# A slip has no question of its own: each is made from the miss.
SLIPS = {slip.key: slip for slip in (*KEEP_SLIPS, *RANKING_SLIPS, *BET_SLIPS, *_FACTS)}


def title_of(key: str) -> str:
    """Returns the title of the pattern or slip with this key."""
    return (CATALOGUE.get(key) or SLIPS[key]).title


def topic_of(key: str) -> str:
    """Returns the heading for a right answer that is filed under this pattern or slip.

    A bad habit's title gets "Habit avoided:" in front, or it would read as a miss.
    """
    is_a_habit = key in SLIPS and SLIPS[key] not in _FACTS
    return f"Habit avoided: {uncapitalised(title_of(key))}" if is_a_habit else title_of(key)


def exercise_for(key: str) -> Exercise:
    if key in CATALOGUE:
        return CATALOGUE[key].drill
    if SLIPS[key] in _FACTS:
        return CATALOGUE[OUTS if SLIPS[key] in OUTS_SLIPS.values() else WORDS].drill
    if SLIPS[key] in KEEP_SLIPS:
        return Exercise("quiz", StartQuiz(slip=key))
    if SLIPS[key] in BET_SLIPS:
        return Exercise("betting", StartBetting(slip=key))
    return Exercise("drills", StartDrill(slip=key))


def require_pattern(field: str, key: str, *, or_slip: bool = False) -> None:
    known = key in CATALOGUE or (or_slip and key in SLIPS)
    require(known, f"{field} is {key!r}, which is nothing that the trainer teaches")
