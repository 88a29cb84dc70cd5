"""The list of pages."""

from typing import NamedTuple


class Listing(NamedTuple):
    group: str
    title: str
    icon: str


# By URL path, which is also the name of the page's folder in `trainer.pages`.
PAGES = {
    "home": Listing("", "Home", "🏠"),
    "course": Listing("Learn", "Course", "📖"),
    "drills": Listing("Learn", "Ranking drills", "🏅"),
    "quiz": Listing("Learn", "Keep quiz", "🎯"),
    "review": Listing("Learn", "Review", "🔁"),
    "practice": Listing("Play", "Hand practice", "🃏"),
    "table": Listing("Play", "The table", "🦊"),
    "decades": Listing("Play", "Decades", "🏛️"),
    "calculator": Listing("Tools", "Odds calculator", "🧮"),
    "hands": Listing("Tools", "My real hands", "📂"),
    "ledger": Listing("Tools", "Chip ledger", "📒"),
    "progress": Listing("You", "Progress", "📈"),
    "settings": Listing("You", "Settings", "⚙️"),
}
