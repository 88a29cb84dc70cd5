"""The one list of patterns: each has a title, and a new question can be made for it."""

from random import Random

from engine.goals import Goal
from engine.rules import Rules
from lessons.coach.advice import BETTING_TITLES
from lessons.grading.dilemmas import DILEMMAS
from lessons.modes.game import SolutionSource
from lessons.questions import counting
from lessons.questions.betting import READ_THE_DRAW, THEME_TITLES, move_question, reading_question
from lessons.questions.keeps import NoClearQuestion, keep_question, rules_posing, usual_keep_question
from lessons.questions.rankings import topic_question
from lessons.questions.topics import TOPICS
from lessons.stored.questions import Question

TITLES = (
    {key: dilemma.title for key, dilemma in DILEMMAS.items()}
    | {key: topic.title for key, topic in TOPICS.items()}
    | counting.TITLES
    | BETTING_TITLES
    | THEME_TITLES
)


def question_on(pattern: str, rules: Rules, goal: Goal, rng: Random, solution: SolutionSource) -> Question:
    """Under these rules and this goal where the pattern has a clear answer there, else the usual ones."""
    if pattern in TOPICS:
        return topic_question(TOPICS[pattern], rng.choice(TOPICS[pattern].kinds), rules, rng)
    if pattern in counting.TITLES:
        return counting.outs_question(rng) if pattern == counting.OUTS else counting.pot_odds_question(rng)
    if pattern == READ_THE_DRAW:
        return reading_question(solution(), rng)
    if pattern not in DILEMMAS:
        return move_question(solution(), rng, pattern if pattern in BETTING_TITLES else None)
    dilemma = DILEMMAS[pattern]
    try:
        return keep_question([dilemma], rules_posing(dilemma, rules), goal, rng)
    except NoClearQuestion:
        return usual_keep_question(dilemma, rng)
