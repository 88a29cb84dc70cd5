"""The forms on Settings. They are scenes, so that a refused form keeps its text, even over a reload."""

import msgspec

from data.store.visitors import Person
from engine.odds.scoring import Scoring
from lessons.stored.events import Event
from lessons.stored.scorings import EDITED_NAME, MAX_SCORING_NAME
from lessons.stored.values import MAX_NAME
from trainer.felt.inputs import button, copyable, entry
from trainer.felt.nodes import Child, Node, Scene, el, note
from trainer.parts.sign_in_scenes import code_box, signed_in

_LONGEST_NUMBER = 15


class Rename(Event, tag="rename"):
    name: str = ""


class AddLearner(Event, tag="add-learner"):
    new_name: str = ""


class MakeRecoveryCode(Event, tag="make-recovery-code"):
    pass


class SavePoints(Event, tag="save-points"):
    points: dict[int, str] = msgspec.field(default_factory=dict)
    """The text typed for each row of the scoring, by the row's index."""
    name: str = ""


def _renaming(name: str) -> Node:
    return el(".fields", entry("name", "Your name", name, maxlength=MAX_NAME), button("Rename", Rename()))


def own_learners(name: str) -> Scene:
    """Returns the forms that rename this learner and add another."""
    new_name = entry("new_name", "Someone else", placeholder="A new name", maxlength=MAX_NAME)
    adding = el(".fields", new_name, button("Add a learner", AddLearner()))
    return Scene(el(".halves", _renaming(name), adding), name)


def own_record(here: Person, new_code: str) -> Scene:
    """Returns the forms for a record's name and codes on a shared site. `new_code` is a new recovery code."""
    if new_code:
        words = "Write it down: it is shown only now. Whoever has it can take your record."
        recovery: Child = [copyable(new_code, "Copy the recovery code"), el("p.note", words, role="status")]
    else:
        words = "Your record is tied to this browser. A recovery code opens it on any other."
        if here.has_recovery_code:
            words = "You have a recovery code. If you make a new one, the old one stops working."
        recovery = [note(words), el(".row", button("Make a recovery code", MakeRecoveryCode()))]
    parts = el(
        ".halves",
        el(".stack", _renaming(here.name), code_box("Have a code? Bring that record here")),
        el(".panel", recovery),
    )
    return Scene(el(".stack", signed_in(here), parts), f"{here.id}:{here.name}")


def points_form(scoring: Scoring) -> Scene:
    rows = (
        entry(f"points.{place}", row.label, row.points, inputmode="numeric", maxlength=_LONGEST_NUMBER)
        for place, row in enumerate(scoring.rows)
    )
    name = entry("name", "Save as", EDITED_NAME, maxlength=MAX_SCORING_NAME)
    form = el(
        ".stack",
        el(".numbers", rows),
        note("This saves a new scoring, and leaves your others alone."),
        el(".fields", name, button("Save the points", SavePoints())),
    )
    return Scene(form, str([(row.label, row.points) for row in scoring.rows]))
