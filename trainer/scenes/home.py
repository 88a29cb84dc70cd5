"""Home: what was left, what is due, and one next step."""

from collections.abc import Mapping

from engine.cards import from_codes
from lessons.figures import plural
from lessons.next_step import Suggestion
from trainer.felt.nodes import Child, Node, Scene, el, hand, link

ROYAL = from_codes("Ts Js Qs Ks As")

_DOORS = {
    "course": ("📖 Course", "Short lessons, from your first hand to reading the draw."),
    "drills": ("🏅 Ranking drills", "Learn what beats what, against the clock if you like."),
    "quiz": ("🎯 Keep quiz", "Tricky deals, hints in steps, and a rating."),
    "practice": ("🃏 Hand practice", "A scored run, with a verdict on every swap."),
    "table": ("♠️ The table", "Matches against computer players, with a coach."),
    "calculator": ("🧮 Odds calculator", "Exact odds for any five cards."),
}


def suggestion_link(step: Suggestion, label: Child, style: str, key: str = "") -> Node:
    return link(label, step.page, style, query=step.query, start=step.start, key=key)


def _tile(title: str, words: str) -> list[Node]:
    return [el("b", title), el("span.note", words)]


def _doors() -> Node:
    return el(".tiles.thirds", (link(_tile(*words), page, ".panel") for page, words in _DOORS.items()))


def welcome(step: Suggestion) -> Scene:
    deal = link("Deal me in", "practice", ".action.primary", start={}, key="Enter")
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


def home(
    name: str, unfinished: Mapping[str, tuple[str, dict[str, str]]], due: int, step: Suggestion
) -> Scene:
    """`unfinished` has a title and a query for each page with a game in progress, the latest first."""
    resume = [
        link(
            f"Continue: {title}",
            page,
            ".action" if place else ".action.primary",
            query=query,
            key="" if place else "Enter",
        )
        for place, (page, (title, query)) in enumerate(unfinished.items())
    ]
    suggested = suggestion_link(
        step, step.title, ".action" if resume else ".action.primary", "" if resume else "Enter"
    )
    review = link(f"Review {plural(due, 'idea')}", "review", ".action") if due else None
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
