"""Simulated learners, who play through the same code as real ones."""

import uuid
from datetime import UTC, datetime
from itertools import combinations, cycle
from random import Random

from msgspec import structs

from engine.cards.ranking import Category, made
from engine.cards.rules import STANDARD
from engine.odds.goals import POINTS, TABLE
from lessons.grading.card.shelf import cards_for
from lessons.grading.grades import Grade
from lessons.grading.keep_kinds import KeepKind, keep_kind
from lessons.grading.rating import Rating
from lessons.grading.verdicts import ranked_keeps
from lessons.modes.drills import Drill, new_drill
from lessons.modes.practice import Run, new_run
from lessons.modes.quiz import Quiz, new_quiz
from lessons.progress.decision_log import as_columns, dated
from lessons.progress.schedule import Attempt
from lessons.stored.drills import StartDrill
from lessons.stored.events import Next, Swap
from lessons.stored.games import GameLog, TimedStep
from lessons.stored.practice import StartRun
from lessons.stored.quiz import StartQuiz
from lessons.stored.rounds import Pick
from lessons.stored.settings import Aim, Settings
from lessons.stored.values import to_data
from tests.support import CheckedGame, marks_for

NOW = datetime(2026, 6, 30, 18, tzinfo=UTC)
FOR_SCORES = Settings(chosen_aim=Aim.SCORES)


def sloppy(slips):
    def choose(deal, keeps, rng):
        return rng.choice(keeps[:6]).keep if rng.random() < slips else keeps[0].keep

    return choose


def keeps_a_kicker(deal, keeps, rng):
    keep = sloppy(0.05)(deal, keeps, rng)
    return (*keep, max(set(deal) - set(keep))) if keep_kind(keep) == KeepKind.PAIR else keep


def chases_gutshots(deal, keeps, rng):
    draws = [keep for keep in combinations(deal, 4) if keep_kind(keep) == KeepKind.GUTSHOT]
    return draws[0] if draws and made(deal).category <= Category.ONE_PAIR else sloppy(0.05)(deal, keeps, rng)


def played_through(game, answer, at):
    steps = []
    while not game.over:
        steps += game.play(answer()) + game.play(Next())
    moves = tuple(TimedStep(step.move, step.decision, at=at + turn) for turn, step in enumerate(steps))
    return CheckedGame(GameLog(uuid.uuid4().hex, game.mode, at, game.setup, moves), game.result)


def _swap(keeps, deal, choose, rng):
    return Swap(marks=marks_for(deal, choose(deal, keeps, rng)), seconds=4.0)


def practice_log(choose, rng, at, length=20, settings=FOR_SCORES):
    run = Run(new_run(StartRun(length), settings, rng))
    return played_through(
        run, lambda: _swap(ranked_keeps(run.deal, run.rules, run.goal), run.deal, choose, rng), at
    )


def quiz_log(choose, rng, at):
    quiz = Quiz(new_quiz(StartQuiz(), Settings(), Rating(), rng))
    return played_through(quiz, lambda: _swap(quiz.question.keeps, quiz.question.deal.value, choose, rng), at)


def drill_log(slips, rng, at):
    drill = Drill(new_drill(StartDrill(level=rng.randint(1, 3)), Settings(), rng))

    def answer():
        option = abs(drill.question.answer[0] - (rng.random() < slips))
        return Pick(option, seconds=rng.uniform(1.5, 3 + option / 2))

    return played_through(drill, answer, at)


def three_months(rng, now=NOW, first_day=0):
    """A learner who plays most days and slowly improves."""
    logs = []
    for day in range(first_day, 90):
        at, slips = now.timestamp() - (89 - day) * 86_400 - 3600, 0.7 - day / 160
        if day > 85 or rng.random() < 0.7:
            logs.append(practice_log(sloppy(slips), rng, at, rng.choice([5, 10, 20])))
            logs.append(
                drill_log(slips / 2, rng, at + 600) if day % 2 else quiz_log(sloppy(slips), rng, at + 600)
            )
    return logs


def table_of(games, now=NOW):
    rows = [
        (number, turn, step.at, step.utc_offset, log.mode, *to_data(step.decision).values())
        for number, (log, _) in enumerate(games)
        for turn, step in enumerate(log.moves)
        if step.decision
    ]
    return dated(as_columns(rows), now.tzinfo)


def long_record(decisions, now=NOW, first_day=0):
    """The same months over and over, each game under a uid of its own."""
    source = cycle(three_months(Random(1), now, first_day))
    while decisions > 0:
        log, result = next(source)
        yield CheckedGame(structs.replace(log, uid=uuid.uuid4().hex), result)
        decisions -= sum(step.decision is not None for step in log.moves)


def attempt(when, mode, grade, pattern="gutshot", hints=0):
    """On a pair with a gutshot. A miss chases it."""
    keep = "5h 5d" if Grade(grade).right else "5h 6c 7h 9s"
    facts = "points", "keep", pattern, STANDARD.code, "5h 5d 6c 7h 9s", keep, "5h 5d"
    return Attempt(1, 0, when.timestamp(), mode, grade, hints, *facts)


def misses_in_practice(rules, rng, runs):
    """Of a learner who plays people, and on each deal obeys one of the sources of advice."""
    goals = [TABLE, POINTS]

    def choose(deal, keeps, rng):
        best = [ranked_keeps(deal, rules, goal)[0].keep for goal in goals]
        cards = cards_for(rules, rng.choice(goals))
        return rng.choice([*best, rng.choice(cards).read(deal).keeps[0]])

    logs = [
        practice_log(choose, rng, NOW.timestamp(), settings=Settings().with_rules(rules)) for _ in range(runs)
    ]
    return int((~table_of(logs)["right"]).sum())
