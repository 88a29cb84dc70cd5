"""Plays any mode by pressing whatever its scene offers."""

import contextlib
import json
from importlib import import_module

from data.store.sittings import Sitting
from engine.errors import Illegal
from lessons.modes.course.lesson_round import LessonRound
from lessons.modes.course.reading import course
from lessons.modes.registry import MODES
from lessons.modes.video_poker import VideoPoker
from trainer.pages.practice import machine
from trainer.shell.menu import PAGES, view_module

_TYPED = {"names.0": "Ann", "names.1": "=Ben", "name": "Cy", "amount": "20"} | {
    f"more.{seat}": "9" for seat in range(8)
}


def nodes(node):
    yield node
    for child in node["children"]:
        if isinstance(child, dict):
            yield from nodes(child)


def words(scene):
    json.dumps(vars(scene), allow_nan=False)
    return [child for node in nodes(scene.tree) for child in node["children"] if isinstance(child, str)]


def text_in(node):
    """In reading order."""
    return "".join(child if isinstance(child, str) else text_in(child) for child in node["children"])


def game_pages(lesson):
    """By mode. A game that is played elsewhere, or with others, has no such page."""
    alone = (mode for mode, kind in MODES.items() if kind.is_played_alone)
    views = {mode: import_module(view_module(mode)) for mode in alone if mode in PAGES}
    views[VideoPoker.mode] = machine
    return {
        mode: view.page_of(lesson) if mode == LessonRound.mode else view.PAGE for mode, view in views.items()
    }


def press_something(scene, rng):
    everything = list(nodes(scene.tree))
    inputs = [
        node["attributes"] for node in everything if node["tag"] == "input" and "name" in node["attributes"]
    ]
    fields = {each["name"]: each["value"] for each in rng.sample(inputs, len(inputs))}
    marks = [node["mark"] for node in everything if "mark" in node]
    events = [
        node["event"] for node in everything if node.get("event", {}).get("do") not in (None, "go", "leave")
    ]
    return events and fields | _TYPED | rng.choice(events) | {
        "marks": rng.sample(marks, rng.randint(0, len(marks)))
    }


def play_page(page, record, rng, presses):
    """Gives every scene that was shown."""
    sitting = None
    for _ in range(presses):
        sitting = Sitting.load(record, page.kind, sitting)
        assert not sitting.problem
        yield (scene := page.scene(sitting))
        spent, sitting = sitting, None
        with contextlib.suppress(Illegal):
            sitting = page.act(spent, press_something(scene, rng) or {}, rng)


def play_everything(record, rng, presses):
    for page in game_pages(rng.choice(list(course().values()))).values():
        yield from play_page(page, record, rng, presses)
