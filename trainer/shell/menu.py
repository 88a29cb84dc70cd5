"""The menu's entries, the pages under each, and the event that goes to a page."""

from typing import Any, NamedTuple

from lessons.modes.registry import MODES
from lessons.stored.events import Event

ENTRIES = {
    "Home": "home",
    "Learn": "menu_book",
    "Practise": "playing_cards",
    "Play": "poker_chip",
    "Friends": "group",
    "Progress": "trending_up",
    "Settings": "settings",
}
"""The icon of each entry, as the name of a Material Symbol. Not every device has a font for emoji."""


class Listing(NamedTuple):
    entry: str
    title: str
    tab: str = ""
    """The page's label among its entry's tabs. A page without one is reached by links from the others."""
    view: str = ""
    """The module in `trainer.pages` that shows it, if that is not `<path>.view`."""


# The keys are URL paths. An entry of the menu opens the first of its pages.
PAGES = {
    "home": Listing("Home", "Home"),
    "today": Listing("Home", MODES["today"].title),
    "review": Listing("Home", MODES["review"].title, view="today.review"),
    "course": Listing("Learn", MODES["course"].title, "Course"),
    "strategy": Listing("Learn", "Strategy card", "Strategy card"),
    "calculator": Listing("Learn", "Odds calculator", "Odds"),
    "ready": Listing("Learn", MODES["ready"].title, "Test", "rounds.ready"),
    "solution": Listing("Learn", "The solved game"),
    "practice": Listing("Practise", MODES["practice"].title, "Hands"),
    "quiz": Listing("Practise", MODES["quiz"].title, "Keep quiz", "rounds.quiz"),
    "drills": Listing("Practise", MODES["drills"].title, "Rankings", "rounds.drills"),
    "betting": Listing("Practise", MODES["betting"].title, "Betting", "rounds.betting"),
    "table": Listing("Play", MODES["table"].title, "The table"),
    "decades": Listing("Play", MODES["decades"].title, "Decades"),
    "friends": Listing("Friends", MODES["friends"].title, "Table", "table.friends.view"),
    "challenges": Listing("Friends", "Challenges", "Challenges"),
    "class": Listing("Friends", "Class", "Class", "classes.view"),
    "live": Listing("Friends", MODES["live"].title, view="classes.live_pupil"),
    "ledger": Listing("Friends", MODES["ledger"].title, "Chip ledger"),
    "progress": Listing("Progress", "Progress"),
    "hands": Listing("Progress", "My real hands"),
    "settings": Listing("Settings", "Settings"),
}


def view_module(path: str) -> str:
    return f"trainer.pages.{PAGES[path].view or f'{path}.view'}"


class Go(Event, tag="go"):
    page: str
    query: dict[str, str]
    start: dict[str, Any] | None
    """The choices for a game to begin on that page, as its own form would send them."""
