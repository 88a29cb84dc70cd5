"""Simulated learners, who play through the same code as real ones."""

import uuid
from datetime import UTC, datetime
from itertools import combinations

from data.formats.backups import GameLog
from engine.ranking import Category, made
from lessons.grading.keep_kinds import KeepKind, keep_kind
from lessons.grading.rating import Rating
from lessons.grading.verdicts import ranked_keeps
from lessons.modes.drills import Drill, new_drill
from lessons.modes.practice import Run, new_run
from lessons.modes.quiz import Quiz, new_quiz
from lessons.progress.decision_log import COLUMNS, decision_table
from lessons.stored.settings import Settings
from tests.support import marks_for

NOW = datetime(2026, 6, 30, 18, tzinfo=UTC)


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


def _log(game, answer, at):
    steps = []
    while not game.over:
        steps += game.play(answer()) + game.play({"do": "next"})
    times = [at + turn for turn in range(len(steps))]
    return GameLog(uuid.uuid4().hex, game.mode, at, game.setup, steps, times, game.result)


def _swap(deal, rules, goal, choose, rng):
    return {
        "do": "swap",
        "marks": marks_for(deal, choose(deal, ranked_keeps(deal, rules, goal), rng)),
        "seconds": 4,
    }


def practice_log(choose, rng, at, length=20):
    run = Run(new_run({"length": length}, Settings(), rng))
    return _log(run, lambda: _swap(run.deal, run.rules, run.goal, choose, rng), at)


def quiz_log(choose, rng, at):
    quiz = Quiz(new_quiz({}, Settings(), Rating(), rng))
    return _log(quiz, lambda: _swap(quiz.question.deal, quiz.question.rules, quiz.goal, choose, rng), at)


def drill_log(slips, rng, at):
    drill = Drill(new_drill({"level": rng.randint(1, 3)}, Settings(), rng))

    def answer():
        option = abs(drill.question.answer[0] - (rng.random() < slips))
        return {"do": "answer", "option": option, "seconds": rng.uniform(1.5, 3 + option / 2)}

    return _log(drill, answer, at)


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


def table_of(logs, now=NOW):
    rows = [
        vars(step.decision)
        | {
            "game_id": number,
            "turn": turn,
            "at": log.times[turn],
            "mode": log.mode,
            "grade": str(step.decision.grade),
        }
        for number, log in enumerate(logs)
        for turn, step in enumerate(log.steps)
        if step.decision
    ]
    return decision_table([[row[name] for name in COLUMNS] for row in rows], now)
