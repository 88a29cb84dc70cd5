"""A stored grade is a fact: whatever changes in the grader, a past decision is shown as it was stored."""

import json
import shutil
from dataclasses import replace
from random import Random

import pytest
from msgspec import structs

from data.store.database import Database
from data.store.history import past_decision
from data.store.learners import Learners
from data.store.sittings import Sitting
from engine.cards.rules import STANDARD
from engine.errors import Unreadable
from engine.odds.keep_odds import odds
from lessons.grading import dilemmas, grades, verdicts
from lessons.grading.grades import Grade
from lessons.grading.verdicts import grade_keep
from lessons.modes.judged import JudgedKeep, judged_choice
from lessons.modes.practice import Run
from lessons.modes.registry import read_game
from lessons.questions.catalogue import CATALOGUE
from lessons.questions.marking import mark
from lessons.questions.rankings import drill_question
from tests.support import FIXTURES, CheckedGame, add_games, column
from tests.support.learners import practice_log, sloppy
from tests.support.random_play import nodes, words
from trainer.parts.looking_back import looking_back


@pytest.fixture(scope="module")
def upgraded_file(tmp_path_factory):
    path = shutil.copy(FIXTURES / "format-1" / "trainer.db", tmp_path_factory.mktemp("upgraded"))
    Database(path).close()
    return path


@pytest.fixture
def ada(upgraded_file, tmp_path):
    return Learners(Database(shutil.copy(upgraded_file, tmp_path))).named("Ada")


def other_limits(monkeypatch):
    monkeypatch.setattr(grades, "_LIMITS", ((0.3, Grade.GOOD), (0.6, Grade.INACCURACY), (0.9, Grade.MISTAKE)))


def other_odds(monkeypatch):
    """Every keep is worth something else, and the worst comes first."""

    def upside_down(deal, rules, goal):
        return tuple(replace(each, value=1 / (2 + each.value)) for each in reversed(odds(deal, rules, goal)))

    monkeypatch.setattr(verdicts, "ranked_keeps", upside_down)


def every_decision(record):
    return [past_decision(record, *key) for key in record.decision_rows("game_id", "turn")]


def verdicts_shown(judged):
    """For each decision, the badge and the sentence beside it."""
    scenes = map(looking_back, judged)
    return [
        [
            node["children"]
            for node in nodes(scene.tree)
            if node["tag"] == "h2" or node["attributes"].get("class") == "verdict"
        ]
        for scene in scenes
    ]


def graded_again(judged):
    verdict = judged.verdict
    return grade_keep(verdict.deal, verdict.chosen.keep, verdict.rules, verdict.goal).grade


@pytest.mark.parametrize("change", [other_limits, other_odds])
def test_the_log_and_its_dialog_agree_under_a_changed_grader(ada, change, monkeypatch):
    before = verdicts_shown(every_decision(ada))
    change(monkeypatch)
    judged = every_decision(ada)
    keeps = [each for each in judged if isinstance(each, JudgedKeep)]
    assert (len(keeps), sum(graded_again(each) != each.decision.grade for each in keeps) > 10) == (30, True)
    assert [each.decision.grade for each in judged] == column(ada, "grade")
    assert verdicts_shown(judged) == before


@pytest.mark.parametrize("change", [other_limits, other_odds])
def test_results_and_ratings_are_not_graded_again(ada, change, monkeypatch):
    def everything():
        games = [read_game(log).game for log in ada.readable_logs()]
        return [(game.result, getattr(game, "rating", None), getattr(game, "split", None)) for game in games]

    before = everything()
    change(monkeypatch)
    assert everything() == before
    assert sum(result is not None for result, _, _ in before) >= 5


def test_a_dialog_keeps_the_title_that_the_decision_was_filed_under(ada, monkeypatch):
    monkeypatch.setattr(dilemmas, "dilemma_of", lambda deal, wild: dilemmas.MADE)
    rows = ada.decision_rows("game_id", "turn", "kind", "pattern", "grade")
    for game_id, turn, kind, pattern, grade in rows:
        if kind == "keep" and Grade(grade).right:  # A miss goes by its slip.
            assert CATALOGUE[pattern].title in words(looking_back(past_decision(ada, game_id, turn)))


def test_an_order_may_have_been_marked_at_any_of_its_places():
    question = drill_question("order", 1, STANDARD, Random(1))
    picks = question.answer[::-1]
    last_wrong = structs.replace(
        mark(question, picks),
        choice=question.options[picks[-1]].stands_for,
        answer=question.options[question.answer[-1]].stands_for,
    )
    assert last_wrong != mark(question, picks)
    assert judged_choice(last_wrong, question, picks).decision == last_wrong


@pytest.mark.parametrize("change", [other_limits, other_odds])
def test_a_second_ending_shows_the_grades_that_its_first_stored(ada, change, monkeypatch):
    first, result = practice_log(sloppy(0.9), Random(1), 2e9, 5)
    *start, last = first.moves
    second = structs.replace(first, moves=(*start, structs.replace(last, at=last.at + 1)))
    add_games(ada, [CheckedGame(first, result), CheckedGame(second, result)])
    change(monkeypatch)
    sitting = Sitting.load(ada, Run)
    assert ada.latest_head(Run.mode).uid == f"{first.uid}+1"
    assert [each.decision for each in sitting.game.played] == [
        each.decision for each in first.moves if each.decision
    ]


def test_a_move_without_its_decision_is_not_graded_anew():
    for game in json.loads((FIXTURES / "format-1" / "backup.json").read_bytes())["games"]:
        bare = [{"at": step["at"], "move": step["move"]} for step in game["moves"]]
        if bare != game["moves"] and game["mode"] != "table":
            with pytest.raises(Unreadable, match="decision is missing"):
                read_game(game | {"moves": bare})
