from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from data.store.classes import Membership, Taught
from data.store.visitors import Person
from lessons.modes.registry import MODES
from lessons.modes.review import Review
from lessons.modes.today import Today
from lessons.modes.video_poker import VideoPoker
from lessons.progress.daily import LENGTH
from lessons.stored.events import Start
from lessons.stored.games import Setup
from lessons.wording.names import isolated
from trainer.felt.cards import hand
from trainer.felt.inputs import link, without_primary
from trainer.felt.nodes import Child, Node, Scene, actions, details, el, icon, note, panel, qr_code
from trainer.parts.habit import GO_OVER, Day, week
from trainer.parts.hands import ROYAL
from trainer.parts.homework import classes_taught, homework
from trainer.parts.sign_in_scenes import signed_in
from trainer.parts.video_poker_address import video_poker_link
from trainer.shell.menu import PAGES
from trainer.shell.pairing import IF_OUT_OF_REACH


class Together(NamedTuple):
    """The parts of Home that involve other people or devices: the daily deal, classes and phone pairing."""

    daily: Node
    classes: Sequence[Membership]
    taught: Sequence[Taught]
    here: Person | None
    """The person who is signed in, or None if the site is not shared."""
    phone: Node | None
    live_round: Node | None
    """The link to a live round, while one is on."""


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


def _page(felt: Node, together: Together) -> Scene:
    """Puts who is signed in, any live round, classes and homework above the main panel, `felt`.

    While any homework is left to do, Enter starts that in place of the panel's main button.
    """
    busy = next((joined for joined in together.classes if joined.to_do), None)
    tree = el(
        ".stack",
        signed_in(together.here) if together.here and together.here.has_a_code else None,
        together.live_round,
        classes_taught(together.taught),
        (homework(each, key="Enter" if each is busy else "") for each in together.classes),
        without_primary(felt) if busy else felt,
        together.phone,
        _shortcuts(),
        together.daily,
    )
    return Scene(tree)


def _way_into_a_class(together: Together) -> Node | None:
    if together.here is None or together.classes or together.taught:
        return None
    return note(link("In a class? Join it, or come back with your code", "class"))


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


def home(name: str, day: Day, unfinished: Mapping[str, Setup], together: Together) -> Scene:
    """Returns Home for a returning learner. `unfinished` has each mode's open game, the latest first."""
    others = (mode for mode in unfinished if mode not in (Today.mode, VideoPoker.mode))
    resume = None
    if mode := next(others, None):
        query = MODES[mode].page_query(unfinished[mode])
        resume = note(link(f"Continue: {PAGES[mode].title}", mode, query=query))
    felt = el(
        ".felt",
        el("h1", f"Welcome back, {isolated(name)}" if name else "Welcome back"),
        week(day.days_played, day.today),
        _next_thing(day, unfinished),
        resume,
        _way_into_a_class(together),
    )
    return _page(felt, together)


def _the_button(label: str, page: str, start: Start | None = None) -> Node:
    return actions(link(label, page, ".action.primary.large", start=start, key="Enter"))


def _next_thing(day: Day, unfinished: Collection[str]) -> list[Child]:
    if Today.mode in unfinished:
        return [_the_button("Continue today's five minutes", Today.mode)]
    if not day.is_done:
        start = _the_button("Start today's five minutes", Today.mode, Start())
        review = note(link("Or just go over your mistakes", Review.mode)) if day.review.today else None
        return [start, el("p", f"{LENGTH} questions, picked for you."), review]
    done = el("p", "✓ Done for today. See you tomorrow.")
    if day.review.today and Review.mode not in unfinished:
        return [_the_button(GO_OVER, Review.mode, Start()), done]
    return [_the_button("Play a few hands", "practice", Start()), done]


def pairing_panel(url: str, *, is_open: bool) -> Node:
    """Draws the QR code that pairs a phone. Unless `is_open`, the code waits behind a tap."""
    words = el(
        ".stack",
        el("p", "Point your phone's camera at this code. The phone then plays as you, on this same record."),
        note("Then choose Add to Home Screen in its browser's menu, to have it one tap away."),
        details("The phone can't open it?", el("ol", (el("li", step) for step in IF_OUT_OF_REACH))),
    )
    both = el(".pairing", qr_code(url, "The code to scan with your phone"), words)
    if is_open:
        return panel("Play on your phone", both)
    return el(".panel", details("Pair a phone of your own", both))
