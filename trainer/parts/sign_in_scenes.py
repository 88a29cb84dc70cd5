"""Draws who is signed in on a shared site, and the one box that takes any code."""

from collections.abc import Sequence
from datetime import datetime, tzinfo

from data.store.visitors import Person
from lessons.stored.events import Event
from lessons.stored.values import RowId
from lessons.wording.names import isolated
from trainer.felt.inputs import button, entry, link, primary
from trainer.felt.nodes import Node, Scene, actions, el, note, panel, when

CLASS_PAGE = "class"
CLASS_CODE_KEY = "code"
"""The key for a class's code in that page's address."""
_LONGEST_CODE = 100


class EnterCode(Event, tag="enter-code"):
    code: str = ""
    then_join: str = ""
    """The code of the class whose link they came by."""


class SignIn(Event, tag="sign-in"):
    """Confirms a change of learner. It carries the code, so that the server keeps none for a stranger."""

    own_code: str
    then_join: str = ""


class SignOut(Event, tag="sign-out"):
    then_join: str = ""


class TakeUp(Event, tag="take-up"):
    learner: RowId


SignInEvent = EnterCode | SignIn | SignOut | TakeUp


def called(person: Person) -> str:
    """Returns what to call someone in the middle of a sentence."""
    if person.name:
        return isolated(person.name)
    return f"the teacher of {isolated(person.teaches)}" if person.teaches else "a guest"


def way_back(person: Person) -> str:
    """Says how someone who is signed out gets their record again."""
    if not person.has_a_code:
        return "Anyone on this browser can still open that record, under Class."
    return f"Their {'pupil' if person.has_pupil_code else 'recovery'} code brings that record back."


def signed_in(person: Person, label: str = "Not me? Sign out", then_join: str = "") -> Node | None:
    """Draws the line that says whose record this is, with a button to sign out."""
    if person.is_nobody:
        return None
    words = el("p", "Signed in: ", el("b.name", called(person)))
    return el(".signed-in", words, button(label, SignOut(then_join)))


def code_box(label: str, example: str = "", then_join: str = "", *, is_main: bool = False) -> Node:
    box = entry(
        "code",
        label,
        maxlength=_LONGEST_CODE,
        placeholder=example,
        autocapitalize="characters",
        spellcheck="false",
    )
    return el(".fields", box, button("Go", EnterCode(then_join=then_join), style=when(is_main, "primary")))


def waiting_here(people: Sequence[Person], zone: tzinfo | None) -> Node | None:
    def row(person: Person) -> Node:
        day = datetime.fromtimestamp(person.last_played, zone) if person.last_played else None
        last = el("span.note", f"last played {day.day} {day:%B}, {day:%H:%M}") if day else None
        words = called(person)
        title = el("b.name", words if person.name else words[0].upper() + words[1:])
        return el("li", el(".row.apart", el(".row", title, last), button("That is me", TakeUp(person.id))))

    return panel("Also on this browser", el("ol.lines", map(row, people))) if people else None


def who_is_it(here: Person, owner: Person, typed: EnterCode) -> Scene:
    """Returns the scene that asks before a code signs out whoever is signed in."""
    words = f"If you go on as {called(owner)}, {called(here)} is signed out. {way_back(here)}"
    locking = note("To lock it, first make a recovery code in ", link("Settings", "settings"), ".")
    felt = el(
        ".felt",
        el("h1", "Who is playing?"),
        el("p", "Signed in: ", el("b.name", called(here))),
        el("p", words),
        actions(
            primary(f"Not me: I am {called(owner)}", SignIn(typed.code, typed.then_join)),
            link(f"Stay as {called(here)}", "home", ".action"),
        ),
        locking if here.teaches and not here.has_a_code else None,
    )
    return Scene(felt, "who is it", words)
