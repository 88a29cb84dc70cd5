"""Every page, by keyboard alone."""

from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from random import Random
from typing import NamedTuple

from axe_playwright_python.sync_playwright import Axe

from tests.support import add_games
from tests.support.browser import SCROLL_IS_OVER
from tests.support.histories import history
from tests.support.learners import three_months

_MOST_TABS = 160
_FOCUSED = """() => {
  let at = document.activeElement;
  while (at.shadowRoot?.activeElement) at = at.shadowRoot.activeElement;
  if (at === document.body || at.matches(".scene, main, section, [role=tabpanel], [role=dialog]")) return "";
  const legend = at.closest("fieldset")?.querySelector("legend").textContent;
  return legend ?? at.ariaLabel ?? at.labels?.[0]?.textContent ?? at.textContent;
}"""
_VIOLATIONS = 'async () => (await axe.run({ resultTypes: ["violations"] })).violations'
_NOTHING_MOVES = '() => document.getAnimations().every((each) => each.playState !== "running")'


class To(NamedTuple):
    """Tab until the control with these words has the focus."""

    words: str


class Typed(NamedTuple):
    text: str


class Upload(NamedTuple):
    """Enter opens the file chooser."""

    name: str
    text: str


class Until(NamedTuple):
    """Press these keys in turn until the words show."""

    words: str
    keys: str


def go(words):
    return To(words), "Enter"


def end(label):
    return *go(label), *go("Yes, end it")


# For each page, its stops: words that must show there, and the way from the stop before.
TOUR = {
    "": [("Welcome back",)],
    "today": [
        ("something shaky",),
        ("A new idea", "Enter"),
        ("Done for today", Until("Done for today", "1 2 3 4 Enter")),
    ],
    "course": [
        ("short lessons done",),
        ("Start the lesson", *go("5. ")),
        ("Step 1 of", "Enter"),
        ("9 outs, lit", "4"),
    ],
    "strategy": [
        ("These lines are worth",),
        ("What to keep for", *go("Other cards"), *go("High scores")),
        ("Both are exact", *go("Full"), *go("How that is counted")),
        ("really disagree", *go("Where the two goals differ")),
    ],
    "drills": [
        ("Learn what beats what",),
        ("What is the best name", "Enter"),
        ("Open in the calculator", "1"),
        (
            "Pick the hands",
            *end("End this round"),
            *go("Change: "),
            To("Drill"),
            "ArrowRight ArrowRight",
            *go("Start a round"),
        ),
        ("Open in the calculator", "1 2 3 4 Enter"),
        ("One point for a right answer", *end("End this round"), "s"),
    ],
    "quiz": [
        ("Start a round",),
        ("Hints so far", "Enter", "t", "t", "t"),
        ("Why?", "1 Enter"),
        ("Another round", Until("Another round", "Enter")),
        ("Survival", "v"),
    ],
    "betting": [("Start a round",), ("Next hint", "Enter", "t"), ("estimate", "1")],
    "solution": [
        ("First player to act",),
        ("Dealer to act", *go("Open for 10")),
        ("Worth", *go("Three of a kind")),
    ],
    "review": [("Due for review",), ("You ", "Enter")],
    "practice": [
        ("Play 5 hands",),
        ("The likeliest keeps", "Enter", "1 t"),
        ("Ends as", "Enter", *go("Why?")),
        ("Hand by hand", *go("Next hand"), Until("Hand by hand", "Enter")),
    ],
    "practice?game=video-poker": [
        ("Perfect play returns",),
        ("Tap the cards to hold", "Enter", "1 t"),
        ("Why?", "Enter"),
        ("stands for any card", *go("Other games"), *go("Deuces Wild")),
    ],
    "ready": [
        ("Start the test",),
        ("1 of 20", "Enter"),
        ("Take the test again", Until("Take the test again", "1 Enter")),
    ],
    "friends": [("To let friends on your Wi-Fi in",)],
    "challenges": [
        ("Make one for your friends",),
        ("Send it to anyone", To("A name for it"), Typed("club"), "Enter"),
        ("Everyone gets these cards", *go("Play it now")),
        ("Pass it on", Until("Pass it on", "Enter")),
    ],
    "table": [
        ("Sit down",),
        ("Stacks", *go("Players, hands")),
        ("is an estimate", To("Hands"), "ArrowLeft", "Enter", "t"),
        ("Your draw", Until("Your draw", "c")),
        ("The coach", "1 Enter", Until("The coach", "c")),
        ("2 of", "r", "n"),
        ("Play again", Until("Play again", "c Enter")),
        ("Half pot", *go("Change the match"), To("Game"), "ArrowLeft ArrowLeft Enter"),
    ],
    "decades": [
        ("This deck has",),
        ("A CSV file with", *go("Use your own deck")),
        ("Pass the device", To("Person 2"), Typed("Ben"), "Enter"),
        ("The best keeps", "Enter", "1 t"),
        ("Hide my cards", "Enter"),
        ("wins the round", Until("wins the round", "1 Enter")),
    ],
    "calculator": [
        ("Pick five cards",),
        ("Straight flush, 6 high", To("two of spades"), "ArrowDown ArrowUp Space", *["ArrowRight Space"] * 4),
        ("27 outs", To("Type five cards"), "Control+a", Typed("5h 6h 7h 8h Kd"), "Enter"),
        ("Side by side", To("keeping 8♥ 7♥ 6♥ 5♥"), "ArrowDown Enter"),
        ("One a line", To("Which cards to keep?"), "ArrowRight Enter"),
        ("Green frames", *go("Deal three hands")),
    ],
    "hands": [
        ("Hand history files",),
        ("costliest first", To("Upload"), Upload("a.txt", history() + history(2, draw="{me}: stands pat"))),
        ("Added 2 hands", *go("Add them")),
        ("Why?", *go("against 2 opponents")),
    ],
    "ledger": [
        ("Start the ledger",),
        ("Ready for the first", To("Player 1"), Typed("Ann"), To("Player 2"), Typed("Ben"), "Enter"),
        ("Ben: 20 to call", "Enter", "b", Typed("20"), "Enter"),
        ("how many?", "b c"),
        ("Who wins", "3", "0", "c", "c"),
        ("Stacks, hand by hand", "1 Enter", *go("Top up, sit out")),
    ],
    "progress": [
        ("Streak",),
        ("Personal bests", To("Skill"), "ArrowRight Enter"),
        ("Quiz rating", To("Scores"), "ArrowRight Enter"),
        ("Costliest", To("Quiz and drills"), "ArrowRight Enter"),
        ("Your decision", *go("Blunder")),
        ("30 days", "Escape", To("Period"), "ArrowDown"),
    ],
    "class": [("For a class, stop the trainer",)],
    "live": [("No live round is on",)],
    "settings": [
        ("Who is playing",),
        ("Japanese rules: perfect play", To("Standard"), "ArrowDown"),
        ("Equal hands", "ArrowDown", "ArrowDown"),
        ("Save the points", *go("Edit the points")),
        ("A TOML file like this", *go("Load a scoring file")),
        ("Nothing is counted twice", *go("Import a backup")),
        ("not a Poker trainer backup", To("Upload"), Upload("a.json", "{}")),
        ("It can't be undone", *go("Delete this learner")),
    ],
}

# Settings on a server started with --shared.
YOUR_RECORD = [
    ("tied to this browser",),
    ("shown only now", *go("Make a recovery code")),
    ("it has 3", To("Have a code?"), Typed("ABC"), "Enter"),
]


@cache
def _a_fortnight():
    return three_months(Random(1), datetime.now(UTC), first_day=76)


def give_a_history(record):
    record.rename("Ada")
    add_games(record, _a_fortnight())


def stops(player, path):
    """Opens a page as a learner with a history, and yields at each of its stops."""
    give_a_history(player.record)
    return follow(player.open(path), TOUR[path])


def follow(player, route):
    """Yields at each stop of a route, on the page that is open."""
    for words, *moves in route:
        for move in moves:
            _make(player, move)
        player.sees(words)
        _come_to_rest(player)
        yield words


def _come_to_rest(player):
    """axe passes over whatever an opening panel still hides."""
    player.settled()
    player.page.wait_for_function(_NOTHING_MOVES)


def _make(player, move):
    page = player.page
    player.settled()
    match move:
        case To(words):
            for _ in range(_MOST_TABS):
                if words in page.evaluate(_FOCUSED):
                    page.evaluate(SCROLL_IS_OVER)  # A late scroll event would close a list just opened.
                    return
                page.keyboard.press("Tab")
            raise AssertionError(f"Tab never reaches {words!r}")
        case Typed(text):
            page.keyboard.type(text)
        case Upload(name, text):
            with page.expect_file_chooser() as chooser:
                player.settled()  # Until the browser has been told to hand over the chooser.
                page.keyboard.press("Enter")
            chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
        case Until(words, keys):
            for key in keys.split() * 100:
                if page.get_by_text(words).count():
                    return
                _make(player, key)
                player.settled()
        case keys:
            for key in keys.split():
                page.keyboard.press(key)


@contextmanager
def _whole_page_in_view(page):
    """axe doesn't judge the contrast of text that is scrolled out of sight."""
    main, size = page.get_by_test_id("stMain"), page.viewport_size
    height, scrolled = main.evaluate("e => [e.scrollHeight + innerHeight - e.clientHeight, e.scrollTop]")
    page.set_viewport_size(size | {"height": height})
    yield
    page.set_viewport_size(size)
    main.evaluate("(main, top) => main.scrollTo(0, top)", scrolled)


def serious_faults(player):
    """What axe finds anywhere on the page, in Streamlit's markup as in ours."""
    _come_to_rest(player)
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(Axe().axe_script)
    with _whole_page_in_view(player.page):
        found = player.page.evaluate(_VIOLATIONS)
    return [
        (fault["id"], node["html"][:120], node["failureSummary"][-200:])
        for fault in found
        for node in fault["nodes"]
        if fault["impact"] in ("serious", "critical")
    ]


def looks_right(player):
    return (serious_faults(player), player.fits_the_screen()) == ([], True)
