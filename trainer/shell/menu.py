"""The list of pages, and the event that goes to one."""

from typing import Any, NamedTuple

from lessons.modes.registry import MODES
from lessons.stored.events import Event


class Listing(NamedTuple):
    group: str
    title: str
    icon: str


# By URL path, which is also the name of the page's folder in `trainer.pages`.
PAGES = {
    "home": Listing("", "Home", "🏠"),
    "course": Listing("Learn", MODES["course"].title, "📖"),
    "drills": Listing("Learn", MODES["drills"].title, "🏅"),
    "quiz": Listing("Learn", MODES["quiz"].title, "🎯"),
    "review": Listing("Learn", MODES["review"].title, "🔁"),
    "practice": Listing("Play", MODES["practice"].title, "🃏"),
    "table": Listing("Play", MODES["table"].title, "🦊"),
    "decades": Listing("Play", MODES["decades"].title, "🏛️"),
    "calculator": Listing("Tools", "Odds calculator", "🧮"),
    "hands": Listing("Tools", "My real hands", "📂"),
    "ledger": Listing("Tools", MODES["ledger"].title, "📒"),
    "progress": Listing("You", "Progress", "📈"),
    "settings": Listing("You", "Settings", "⚙️"),
}


class Go(Event, tag="go"):
    page: str
    query: dict[str, str]
    start: dict[str, Any] | None
    """The choices for a game to begin there, as that page's form would send them."""
