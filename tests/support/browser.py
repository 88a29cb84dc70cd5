"""A real browser, and the steps by which a test plays in it."""

import json
import re
import shutil

from playwright.sync_api import expect

from data.store.sittings import Sitting
from lessons.stored.questions import KeepQuestion
from tests.support import PATIENCE_SECONDS, marks_for
from trainer.shell.menu import PAGES

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 860}}
QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-sync",
    "--no-first-run",
]
# A test's page lives for seconds, so optimising its scripts or collecting their garbage does not pay.
SHORT_LIVED_FLAGS = [
    "--js-flags=--max-optimized-bytecode-size=0 --no-maglev "
    "--min-semi-space-size=64 --max-semi-space-size=64 --initial-old-space-size=384 "
    "--no-flush-bytecode --no-memory-reducer --single-threaded-gc",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-software-rasterizer",
]

_ALL_READY = """() => {
  const parts = [...document.querySelectorAll('[data-testid="stMain"] div')];
  const hosts = parts.filter((each) => each.shadowRoot);
  return hosts.length && hosts.every((host) => host.shadowRoot.querySelector('.root[data-ready="true"]'));
}"""

_AT_REST = """() => {
  const roots = [...document.querySelectorAll("div")].map((each) => each.shadowRoot?.querySelector(".root"));
  const busy = roots.some((root) => root === null || (root && root.dataset.ready !== "true"));
  const loading = document.querySelector('[data-testid="stSkeleton"]');
  return !busy && !loading && document.querySelector('[data-test-script-state="notRunning"]');
}"""

_POLL_MS = 30  # By default it looks at every frame, and so keeps the browser drawing.

SCROLL_IS_OVER = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


def find_browser():
    """The headless shell first: it opens a page in half the time."""
    names = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, names)), None)


def moving_to(path):
    """A script. Streamlit takes a change of history for a move to that page."""
    return f"[history.pushState(null, '', {json.dumps(f'/{path}')}), dispatchEvent(new Event('popstate'))]"


class Player:
    """One browser tab. Every action waits until the table can take it."""

    def __init__(self, page, server):
        self.page, self.server = page, server
        self.faults = []
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.on("pageerror", self._note_error)
        page.on("request", self._note_outside_request)

    def stop_watching(self):
        self.page.remove_listener("pageerror", self._note_error)
        self.page.remove_listener("request", self._note_outside_request)

    def _note_error(self, error):
        self.faults.append(str(error))

    def _note_outside_request(self, request):
        if not request.url.startswith((self.server.url, "blob:", "data:")):
            self.faults.append(f"asked for {request.url}")

    @property
    def record(self):
        return self.server.learners().current()

    def open(self, path):
        self.page.goto(f"{self.server.url}/{path}")
        return self

    def go(self, page):
        """As the menu does, which is much quicker than loading the app again."""
        self.settled()
        title = f"{PAGES[page.partition('?')[0] or 'home'].title} · "
        if self.page.title().startswith(title):
            # Only a new title shows that a move is over. A slow browser never draws a short run as running.
            self.go("challenges" if title.startswith("Home") else "home")
        self.page.evaluate(moving_to(page))
        expect(self.page).to_have_title(re.compile(f"^{re.escape(title)}"))
        self.settled()
        return self

    def another_tab(self):
        """In the same browser. Its faults count as this one's."""
        tab = Player(self.page.context.new_page(), self.server)
        tab.faults = self.faults
        return tab

    def ready(self):
        self.page.wait_for_function(_ALL_READY, polling=_POLL_MS)

    def settled(self):
        """For any page, with or without a table. Computer players' turns are waited for."""
        self.page.wait_for_function(_AT_REST, polling=_POLL_MS)

    def press(self, *keys):
        self.ready()
        for key in keys:
            self.page.keyboard.press(key)

    def button(self, name):
        pattern = re.compile(name) if name.startswith("^") else name
        return (
            self.page.get_by_role("button", name=pattern)
            .or_(self.page.get_by_role("link", name=pattern))
            .first
        )

    def click(self, name):
        self.button(name).wait_for()
        if self.page.locator(".root").count():
            self.ready()
        self.button(name).click()

    def download(self, name):
        """Returns the file's path."""
        with self.page.expect_download() as download:
            self.button(name).press("Enter")
        return download.value.path()

    def start_a_run(self, label="Play 5 hands"):
        """Past the guide, which a newcomer's first hand has."""
        self.click(label)
        self.sees("Hand 1 of 5")
        if self.page.locator(".guide").count():
            self.click("skip the guide")
            self.sees("Tap the cards to swap")
        return self

    def answer(self, kind, respond):
        """By keys, in a round of this kind. `respond` is given the question as it is stored."""
        self.ready()
        question = Sitting.load(self.record, kind).game.question
        response = respond(question)
        if isinstance(question, KeepQuestion):
            self.press(*(str(place + 1) for place in marks_for(question.deal.value, response)), "Enter")
        else:
            self.press(*("1234567890W"[place] for place in response), *["Enter"] * question.ordered)
        self.page.locator(".felt .verdict").wait_for()

    def open_list(self, name):
        """Opens a drop-down once it has been scrolled to, since a late scroll event would close it."""
        box = self.page.get_by_role("combobox", name=name)
        self.settled()
        box.scroll_into_view_if_needed()
        self.page.evaluate(SCROLL_IS_OVER)
        box.click()

    def pick(self, label):
        self.page.locator(".chips").get_by_label(label, exact=True).first.check()

    def sees(self, text):
        # `expect` would describe the whole page each time that it looked in vain.
        self.page.get_by_text(text).locator("visible=true").first.wait_for()

    def cards(self):
        self.ready()
        return [card.get_attribute("aria-label") for card in self.page.locator(".hand.big .card").all()]

    def fits_the_screen(self):
        script = "e => e.scrollWidth <= e.clientWidth"
        return self.page.locator('[data-testid="stMain"]').evaluate(script)
