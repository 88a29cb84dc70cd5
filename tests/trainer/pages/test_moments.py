"""Good news gets its moment, and other news gets none."""

import time
from random import Random

import pytest
from msgspec import structs

from data.shipped.scorings import pay_tables
from data.store.database import Database
from data.store.learners import Learners
from data.store.sittings import Sitting
from lessons.modes.practice import Run, new_run
from lessons.modes.video_poker import VideoPoker, new_machine_run
from lessons.stored.drills import StartDrill
from lessons.stored.events import Next, Swap
from lessons.stored.practice import StartRun
from lessons.stored.values import CardCodes, to_data
from lessons.stored.video_poker import Draw
from tests.support import answering, right_answer
from tests.support.random_play import nodes, words
from trainer.felt.nodes import Scene
from trainer.pages.practice import machine
from trainer.pages.practice.view import PAGE as PRACTICE
from trainer.pages.rounds.drills import PAGE as DRILLS

FULL_HOUSE, JACKS = (CardCodes(f"{deal} 2c 3c 4c 5c 7d") for deal in ("Ks Kd Kh 9s 9d", "Js Jd Kh 9s 8d"))


@pytest.fixture
def record(tmp_path):
    return Learners(Database(tmp_path / "trainer.db")).current()


def text_of(scene, is_wanted):
    return ["".join(words(Scene(node))) for node in nodes(scene.tree) if is_wanted(node["attributes"])]


def cheers(scene):
    return text_of(scene, lambda attributes: "cheer" in attributes.get("class", ""))


def test_a_big_hand_and_a_new_best(record):
    def play(hand):
        setup = structs.replace(new_run(StartRun(), record.settings, Random(1)), hands=(hand,))
        sitting = Sitting.load(record, Run).act(StartRun(), lambda _: setup).act(Swap(), None)
        return cheers(PRACTICE.scene(sitting)) + cheers(PRACTICE.scene(sitting.act(Next(), None)))

    assert play(JACKS) == []
    made, best = play(FULL_HOUSE)
    assert made.startswith("Full house") and best.startswith("A new best")
    assert play(JACKS) == []


def test_a_skill_turns_solid_once(record, monkeypatch):
    def drill(hours_ago):
        monkeypatch.setattr(time, "time", lambda: now - 3600 * hours_ago)
        sitting = DRILLS.act(
            Sitting.load(record, DRILLS.kind), to_data(StartDrill(pattern="wheel")), Random(1)
        )
        while not sitting.game.over:
            question = sitting.game.question
            sitting = sitting.act(answering(question, right_answer(question)), None).act(Next(), None)
        return [each for each in cheers(DRILLS.scene(sitting)) if "wheel" in each]

    now = time.time()
    assert [len(drill(hours_ago)) for hours_ago in (48, 24, 0)] == [0, 1, 0]


def test_the_machine_lights_the_row_that_pays(record):
    setup = new_machine_run(pay_tables()["jacks-or-better"], None, Random(1))
    game = VideoPoker(structs.replace(setup, hands=(JACKS, JACKS)))

    def lit():
        return text_of(machine.PAGE.scene_of(game, record), lambda attributes: "aria-current" in attributes)

    assert lit() == ["Jacks or better1"]
    game.play(Draw(marks=(2,)))
    assert lit() == []
    game.play(Next())
    game.play(Draw(marks=(0, 1)))
    assert lit() == ["Jacks or better1"]
