from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from data.store.classes import Membership, Taught
from data.store.visitors import Person
from lessons.modes.registry import MODES
from lessons.modes.review import Review
from lessons.modes.today import Today
from lessons.modes.video_poker import VideoPoker
from lessons.progress.daily import LENGTH
from lessons.progress.schedule import Plan
from lessons.stored.events import Start
from lessons.stored.games import Setup
from lessons.wording.names import isolated
from trainer.felt.nodes import Child, Node, Scene, el, hand, icon, link, without_primary
from trainer.parts.habit import GO_OVER, week
from trainer.parts.hands import ROYAL
from trainer.parts.homework import classes_taught, homework
from trainer.parts.sign_in_scenes import signed_in
from trainer.parts.video_poker_address import video_poker_link
from trainer.shell.menu import PAGES


class Day(NamedTuple):
    today: date
    days_played: Collection[date]
    is_done: bool
    review: Plan
    unfinished: Mapping[str, Setup]
    """The setup of each mode's game in progress, the latest first."""


class Together(NamedTuple):
    """The parts of Home that reach beyond this screen: the daily deal, classes, and the way to a phone."""

    daily: Node
    classes: Sequence[Membership]
    taught: Sequence[Taught]
    here: Person | None
    """The person who is signed in, or None if the site is not shared."""
    phone: Node | None
    going_on: Node | None
    """The way into a live round, while one is on."""


def _shortcuts() -> Node:
    def to(path: str, symbol: str) -> Node:
        return link([icon(symbol), PAGES[path].title], path, ".panel")

    return el(
        ".shortcuts",
        to("practice", "playing_cards"),
        to("quiz", "target"),
        to("drills", "military_tech"),
        video_poker_link([icon("casino"), VideoPoker.title], ".panel"),
        to("calculator", "calculate"),
        to("ready", "verified"),
    )


def _under_the_set_work(together: Together, felt: Node) -> list[Child]:
    """Puts the learner's classes and homework above `felt`. While any is left to do, Enter starts it."""
    busy = next((joined for joined in together.classes if joined.to_do), None)
    return [
        signed_in(together.here, "Not me? Sign out") if together.here and together.here.has_a_code else None,
        together.going_on,
        classes_taught(together.taught),
        (homework(each, key="Enter" if each is busy else "") for each in together.classes),
        without_primary(felt) if busy else felt,
    ]


def _way_into_a_class(together: Together) -> Node | None:
    if together.here is None or together.classes or together.taught:
        return None
    return el("p.note", link("In a class? Join it, or come back with your code", "class"))


def _page(felt: Node, together: Together) -> Scene:
    return Scene(
        el(".stack", _under_the_set_work(together, felt), together.phone, _shortcuts(), together.daily)
    )


def welcome(together: Together) -> Scene:
    """Returns Home for someone who has never played."""
    felt = el(
        ".felt",
        el("h1", "Learn five card draw"),
        hand(ROYAL, ".big.still", fresh=ROYAL),
        el("p", "Never played? Five hands show you how. Points only: nothing is at stake."),
        _the_button("Deal me in", "practice", Start()),
        _way_into_a_class(together),
    )
    return _page(felt, together)


def home(name: str, day: Day, together: Together) -> Scene:
    """Returns Home for a returning learner: their streak, the one thing to do next, and their last game."""
    others = (mode for mode in day.unfinished if mode not in (Today.mode, VideoPoker.mode))
    resume = None
    if mode := next(others, None):
        query = MODES[mode].page_query(day.unfinished[mode])
        resume = el("p.note", link(f"Continue: {PAGES[mode].title}", mode, query=query))
    felt = el(
        ".felt",
        el("h1", f"Welcome back, {isolated(name)}" if name else "Welcome back"),
        week(day.days_played, day.today),
        _next_thing(day),
        resume,
        _way_into_a_class(together),
    )
    return _page(felt, together)


def _the_button(label: str, page: str, start: Start | None = None) -> Node:
    return el(".actions", link(label, page, ".action.primary.large", start=start, key="Enter"))


def _next_thing(day: Day) -> list[Child]:
    if Today.mode in day.unfinished:
        return [_the_button("Continue today's five minutes", Today.mode)]
    if not day.is_done:
        start = _the_button("Start today's five minutes", Today.mode, Start())
        review = (
            el("p.note", link("Or just go over your mistakes", Review.mode)) if day.review.today else None
        )
        return [start, el("p", f"{LENGTH} questions, picked for you."), review]
    done = el("p", "✓ Done for today. See you tomorrow.")
    if day.review.today and Review.mode not in day.unfinished:
        return [_the_button(GO_OVER, Review.mode, Start()), done]
    return [_the_button("Play a few hands", "practice", Start()), done]
