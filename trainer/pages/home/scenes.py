"""Home: what was left, what is due, and one next step."""

from collections.abc import Mapping

from lessons.modes.registry import MODES
from lessons.progress.next_step import Suggestion
from lessons.stored.events import Start
from lessons.stored.games import Setup
from lessons.wording.numbers import plural
from trainer.felt.nodes import Node, Scene, el, hand, icon, link
from trainer.parts.controls import suggestion_link
from trainer.parts.hands import ROYAL
from trainer.shell.menu import PAGES

_DOORS = {
    "course": "Short lessons, from your first hand to reading the draw.",
    "strategy": "A few lines that say what to keep. Print it for a home game.",
    "drills": "Learn what beats what, against the clock if you like.",
    "quiz": "Tricky deals, hints in steps, and a rating.",
    "practice": "A scored run, with a verdict on every swap.",
    "table": "Matches against computer players, with a coach.",
}


def _doors() -> Node:
    def door(path: str) -> Node:
        name = el("b", icon(PAGES[path].icon), PAGES[path].title)
        return link([name, el("span.note", _DOORS[path])], path, ".panel")

    return el(".tiles.thirds", map(door, _DOORS))


def welcome(step: Suggestion) -> Scene:
    deal = link("Deal me in", "practice", ".action.primary", start=Start(), key="Enter")
    felt = el(
        ".felt",
        el("h1", "Learn five card draw"),
        hand(ROYAL, ".big.still", fresh=ROYAL),
        el(
            "p",
            "Five cards, one swap. You are graded on the decision, never the luck, and told why. Points "
            "only: nothing is at stake.",
        ),
        el(".actions", deal, suggestion_link(step, "New to poker? Start here", ".action")),
    )
    return Scene(el(".stack", felt, _doors()))


def home(name: str, unfinished: Mapping[str, Setup], due: int, step: Suggestion) -> Scene:
    """`unfinished` has the setup of each page's game in progress, the latest first."""
    resume = [
        link(
            f"Continue: {PAGES[path].title}",
            path,
            ".action" if place else ".action.primary",
            query=MODES[path].page_query(setup),
            key="" if place else "Enter",
        )
        for place, (path, setup) in enumerate(unfinished.items())
    ]
    suggested = suggestion_link(
        step, step.title, ".action" if resume else ".action.primary", "" if resume else "Enter"
    )
    review = link(f"Review {plural(due, 'slip')}", "review", ".action") if due else None
    felt = el(
        ".felt",
        el("h1", f"Welcome back, {name}" if name else "Welcome back"),
        hand(ROYAL, fresh=ROYAL),
        el(".actions", resume) if resume else None,
        el(
            ".tiles",
            el(".panel", el("h2", "Next step"), el("p", step.why), el(".row", suggested)),
            el(
                ".panel",
                el("h2", "Due for review"),
                el("p", "New hands like the ones you missed." if due else "Nothing is due."),
                el(".row", review, link("See your progress", "progress")),
            ),
        ),
    )
    return Scene(el(".stack", felt, _doors()))
