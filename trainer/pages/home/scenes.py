from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from data.store.classes import Membership, Taught
from data.store.visitors import Person
from lessons.modes.course.reading import course
from lessons.modes.registry import MODES
from lessons.modes.today import Today
from lessons.progress.daily import LENGTH
from lessons.stored.events import Event, Start
from lessons.stored.games import Setup
from lessons.stored.settings import Aim
from lessons.wording.names import isolated
from trainer.felt.nodes import Child, Node, Scene, button, el, hand, icon, link, without_primary
from trainer.parts.aims import AIM_MEANINGS, AIM_NAMES, AIM_QUESTION
from trainer.parts.habit import week
from trainer.parts.hands import ROYAL
from trainer.parts.homework import classes_taught, homework
from trainer.parts.sign_in_scenes import signed_in
from trainer.shell.menu import PAGES

_DOORS = {
    "course": "Short lessons, from your first hand to reading the draw.",
    "strategy": "What to keep and when to bet, ready to print.",
    "drills": "Learn what beats what, against the clock if you like.",
    "quiz": "Tricky hands. Which cards would you keep?",
    "betting": "Your turn. Check, bet or fold?",
    "practice": "Play hands for points, and hear how you drew.",
    "table": "Matches against computer players, with a coach.",
}


class ChooseAim(Event, tag="aim"):
    aim: Aim


class Day(NamedTuple):
    today: date
    days_played: Collection[date]
    is_done: bool
    unfinished: Mapping[str, Setup]
    """The setup of each page's game in progress, the latest first."""


class Together(NamedTuple):
    """The parts of Home that involve other people: the daily deal, classes and who is signed in."""

    daily: Node
    classes: Sequence[Membership]
    taught: Sequence[Taught]
    here: Person | None
    """The person who is signed in, or None if the site is not shared."""


def _doors() -> Node:
    def door(path: str) -> Node:
        name = el("b", icon(PAGES[path].icon), PAGES[path].title)
        return link([name, el("span.note", _DOORS[path])], path, ".panel")

    return el(".tiles.thirds", map(door, _DOORS))


def _under_the_set_work(together: Together, felt: Node) -> list[Child]:
    """Puts the learner's classes and homework above `felt`. While any is left to do, Enter starts it."""
    busy = next((joined for joined in together.classes if joined.to_do), None)
    return [
        signed_in(together.here, "Not me? Sign out") if together.here and together.here.has_a_code else None,
        classes_taught(together.taught),
        (homework(each, key="Enter" if each is busy else "") for each in together.classes),
        without_primary(felt) if busy else felt,
    ]


def _way_into_a_class(together: Together) -> Node | None:
    if together.here is None or together.classes or together.taught:
        return None
    return el("p.note", link("In a class? Join it, or come back with your code", "class"))


def welcome(together: Together) -> Scene:
    """Returns Home for someone who has never played."""
    deal = link("Deal me in", "practice", ".action.primary", start=Start(), key="Enter")
    lesson = link("Or begin with the first lesson", "course", query={"lesson": next(iter(course()))})
    felt = el(
        ".felt",
        el("h1", "Learn five card draw"),
        hand(ROYAL, ".big.still", fresh=ROYAL),
        el(
            "p",
            "Never played? Five hands show you how. Points only: nothing is at stake.",
        ),
        el(".actions", deal),
        el("p.note", lesson),
        _way_into_a_class(together),
    )
    return Scene(el(".stack", _under_the_set_work(together, felt), together.daily, _doors()))


def home(name: str, day: Day, together: Together, *, asks_aim: bool) -> Scene:
    """Returns Home for a returning learner: their streak, today's five minutes and any games to continue."""
    resume = [
        link(f"Continue: {PAGES[path].title}", path, query=MODES[path].page_query(setup))
        for path, setup in day.unfinished.items()
        if path != Today.mode
    ]
    felt = el(
        ".felt",
        el("h1", f"Welcome back, {isolated(name)}" if name else "Welcome back"),
        hand(ROYAL, fresh=ROYAL),
        week(day.days_played, day.today),
        _the_button(day),
        el("p.note.links", resume, link("See your progress", "progress")),
        _way_into_a_class(together),
    )
    aim = _aim_question() if asks_aim else None
    return Scene(el(".stack", _under_the_set_work(together, felt), aim, together.daily, _doors()))


def _the_button(day: Day) -> list[Child]:
    def the(label: str, page: str, start: Start | None = None) -> Node:
        return el(".actions", link(label, page, ".action.primary.large", start=start, key="Enter"))

    if Today.mode in day.unfinished:
        return [the("Continue today's five minutes", Today.mode), el("p", "You are part of the way there.")]
    if day.is_done:
        return [
            the("Play a few hands", "practice", Start()),
            el("p", "✓ Done for today. See you tomorrow."),
        ]
    return [
        the("Start today's five minutes", Today.mode, Start()),
        el("p", f"{LENGTH} questions, picked for you."),
    ]


def _aim_question() -> Node:
    choices = (
        button([el("b", name), el("span.note", AIM_MEANINGS[aim])], ChooseAim(aim), style=".choice")
        for aim, name in AIM_NAMES.items()
    )
    return el(
        ".panel",
        el("h3", AIM_QUESTION),
        el(".tiles", choices),
        el("p.note", "Not sure? You start with playing people."),
    )
