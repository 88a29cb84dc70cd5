import statistics
from datetime import UTC, datetime

import pytest

from tests.benchmarks.measure import on_target, report, sized
from tests.support import add_games
from tests.support.browser import moving_to
from tests.support.learners import long_record
from tests.support.servers import Server

TABS = {
    "Scores": "Is the shuffle fair",
    "Quiz and drills": "What you mistake",
    "Log": "Order",
    "Skill": "Streak",
}
QUICK_PAGES = {"review": "something shaky", "home": "Welcome back", "today": "something shaky"}
QUICK = 0.2


@pytest.mark.timed
@pytest.mark.parametrize(("decisions", "limit"), sized([(10_000, 0.8), (100_000, 1.5)], [(150, 1)]))
def test_a_page_costs_the_same_however_long_the_record(visit, tmp_path, decisions, limit):
    """Each time runs in the browser, from the move to a page until its words and charts are drawn."""
    logs = list(long_record(decisions, datetime.now(UTC), first_day=sized(0, 76)))
    server = Server(tmp_path / "trainer.db").start()
    try:
        add_games(server.learners().current(), logs)
        player = visit(server).open("")
        player.sees("Welcome back")
        seconds = {name: [] for name in ("progress", *TABS, *QUICK_PAGES)}

        def timed(name, action, words):
            player.settled()
            seconds[name].append(player.page.evaluate(TIMED.replace("ACTION", action), words) / 1000)

        for _ in range(sized(5, 1)):
            timed("progress", moving_to("progress"), "What has cost you most")
            for name, words in TABS.items():
                timed(name, f"tab({name!r}).click()", words)
            for name, words in QUICK_PAGES.items():
                timed(name, moving_to(name), words)
        player.go("home")
        press = "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter', bubbles: true}))"
        beginning = player.page.evaluate(TIMED.replace("ACTION", press), "1 of 12") / 1000
    finally:
        server.kill()
    medians = {name: round(statistics.median(times), 2) for name, times in seconds.items()}
    firsts = {name: round(times[0], 2) for name, times in seconds.items()}
    report(f"{decisions:,} decisions", f"median {medians}; first {firsts}; beginning Today {beginning:.2f}")
    on_target(all(median < (QUICK if name in QUICK_PAGES else limit) for name, median in medians.items()))


TIMED = """async (words) => {
  const tabs = [...document.querySelectorAll("[role=tab]")];
  const tab = (name) => tabs.find((each) => each.textContent === name);
  function isShown() {
    const main = document.querySelector('[data-testid="stMain"]');
    const texts = [main, ...[...main.querySelectorAll("div")].map((each) => each.shadowRoot)];
    const charts = [...main.querySelectorAll('[data-testid="stPlotlyChart"]')];
    const drawn = charts.every((each) => each.querySelector(".main-svg"));
    return drawn && texts.some((each) => each?.textContent.includes(words));
  }
  const start = performance.now();
  ACTION;
  while (!isShown()) {
    if (performance.now() - start > 60_000) throw new Error(`The page never said: ${words}`);
    await new Promise((resume) => setTimeout(resume, 10));
  }
  return performance.now() - start;
}"""
