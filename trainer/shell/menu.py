"""The list of pages, and the event that goes to one."""

from typing import Any, NamedTuple

from lessons.modes.registry import MODES
from lessons.stored.events import Event


class Listing(NamedTuple):
    group: str
    title: str
    icon: str
    """The name of a Material Symbol. Streamlit ships that font, and not every device has one for emoji."""
    folder: str = ""
    """The page's folder in `trainer.pages`, if it can't be named after the URL path."""


# The keys are URL paths.
PAGES = {
    "home": Listing("", "Home", "home"),
    "today": Listing("Learn", MODES["today"].title, "today"),
    "course": Listing("Learn", MODES["course"].title, "menu_book"),
    "strategy": Listing("Learn", "Strategy card", "checklist"),
    "drills": Listing("Learn", MODES["drills"].title, "military_tech"),
    "quiz": Listing("Learn", MODES["quiz"].title, "target"),
    "betting": Listing("Learn", MODES["betting"].title, "poker_chip"),
    "review": Listing("Learn", MODES["review"].title, "replay"),
    "practice": Listing("Play", MODES["practice"].title, "playing_cards"),
    "challenges": Listing("Play", "Challenges", "swords"),
    "table": Listing("Play", MODES["table"].title, "groups"),
    "calculator": Listing("Tools", "Odds calculator", "calculate"),
    "solution": Listing("Tools", "The solved game", "account_tree"),
    "hands": Listing("Tools", "My real hands", "folder_open"),
    "ledger": Listing("Tools", MODES["ledger"].title, "receipt_long"),
    "decades": Listing("Tools", MODES["decades"].title, "account_balance"),
    "progress": Listing("You", "Progress", "trending_up"),
    "class": Listing("You", "Class", "school", folder="classes"),
    "settings": Listing("You", "Settings", "settings"),
}


def view_module(path: str) -> str:
    return f"trainer.pages.{PAGES[path].folder or path}.view"


class Go(Event, tag="go"):
    page: str
    query: dict[str, str]
    start: dict[str, Any] | None
    """The choices for a game to begin on that page, as its own form would send them."""
