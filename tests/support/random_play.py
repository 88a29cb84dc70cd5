"""Plays any mode by pressing whatever its scene offers."""

import contextlib
from datetime import UTC, datetime, timedelta

from data.shipped.deck import shipped_deck
from data.shipped.solution import shipped_solution
from data.store.history import review_plan
from data.store.sittings import Sitting
from engine.errors import Illegal
from lessons.grading.rating import Rating
from lessons.modes.course.checks import Check, new_check
from lessons.modes.course.reading import course
from lessons.modes.decades import DecadesGame, new_game
from lessons.modes.drills import Drill, new_drill
from lessons.modes.ledger import LedgerGame, new_ledger
from lessons.modes.match import TableGame, new_match
from lessons.modes.practice import Run, new_run
from lessons.modes.quiz import Quiz, new_quiz
from lessons.modes.review import Review, new_review
from trainer.pages.course.scenes import check
from trainer.pages.decades import view as decades
from trainer.pages.drills import view as drills
from trainer.pages.ledger import view as ledger
from trainer.pages.practice import view as practice
from trainer.pages.quiz import view as quiz
from trainer.pages.review import view as review
from trainer.pages.table import view as table

_TYPED = {"name0": "Ann", "name1": "=Ben", "name": "Cy", "amount": "20"} | {
    f"more{seat}": "9" for seat in range(8)
}


def nodes(node):
    yield node
    for child in node["children"]:
        if isinstance(child, dict):
            yield from nodes(child)


def modes(record, rng):
    """For each kind of game: how its page shows it, and how it begins."""
    settings, now, lesson = (
        record.settings,
        datetime.now(UTC) + timedelta(hours=1),
        rng.choice(list(course().values())),
    )
    return {
        Run: (practice._scene, lambda event: new_run(event, settings, rng)),
        Quiz: (quiz._scene, lambda event: new_quiz(event, settings, Rating(), rng, shipped_solution)),
        Drill: (drills._scene, lambda event: new_drill(event, settings, rng)),
        Check: (lambda game, _: check(lesson, game), lambda event: new_check(event, rng, shipped_solution)),
        TableGame: (table._scene, lambda event: new_match(event, settings, rng)),
        Review: (
            review._scene,
            lambda _: new_review(review_plan(record, now), settings, now, rng, shipped_solution),
        ),
        LedgerGame: (ledger._scene, new_ledger),
        DecadesGame: (decades._scene, lambda event: new_game(event, shipped_deck(), rng)),
    }


def press_something(scene, rng):
    everything = list(nodes(scene.tree))
    inputs = [node["attributes"] for node in everything if node["tag"] == "input"]
    fields = {each["name"]: each["value"] for each in rng.sample(inputs, len(inputs))}
    marks = [node["mark"] for node in everything if "mark" in node]
    events = [
        node["event"] for node in everything if node.get("event", {}).get("do") not in (None, "go", "leave")
    ]
    return events and fields | _TYPED | rng.choice(events) | {
        "marks": rng.sample(marks, rng.randint(0, len(marks)))
    }


def play_everything(record, rng, presses):
    """Gives every scene that was shown."""
    for kind, (scene_of, new_setup) in modes(record, rng).items():
        sitting = None
        for _ in range(presses):
            sitting = Sitting.load(record, kind, sitting)
            yield (scene := scene_of(sitting.game, record))
            spent, sitting = sitting, None
            with contextlib.suppress(Illegal):
                sitting = spent.act(press_something(scene, rng) or {}, new_setup)
