import time
from datetime import UTC, datetime

import pytest

from data.store.merging import merge_games
from tests.benchmarks.measure import on_target, report, sized
from tests.support.browser import Server
from tests.support.learners import long_record

TABS = {
    "Scores": "Is the shuffle fair",
    "Quiz and drills": "What you mistake",
    "Log": "Blunder",
    "Skill": "Streak",
}


@pytest.mark.parametrize(("decisions", "limit"), sized([(10_000, 1), (100_000, 3)], [(150, 1)]))
def test_the_progress_page(visit, tmp_path, decisions, limit):
    logs = list(long_record(decisions, datetime.now(UTC), first_day=sized(0, 76)))
    server = Server(tmp_path / "trainer.db").start()
    try:
        merge_games(server.learners().current(), logs)
        player, seconds = visit(server), {}

        def timed(name, control, words):
            start = time.perf_counter()
            control.click()
            player.page.wait_for_function(SHOWN, arg=words)
            seconds[name] = round(time.perf_counter() - start, 2)

        for label in ("first visit", "from home"):
            player.open("") if label == "first visit" else player.page.get_by_role(
                "link", name="Home"
            ).click()
            player.sees("See your progress")
            player.ready()
            timed(label, player.button("See your progress"), "Streak")
        for name, words in TABS.items():
            timed(name, player.page.get_by_role("tab", name=name), words)
    finally:
        server.kill()
    report(f"progress, {len(logs):,} games", seconds)
    on_target(max(seconds.values()) < limit)


SHOWN = """(words) => {
  const main = document.querySelector('[data-testid="stMain"]');
  const texts = [main, ...[...main.querySelectorAll("div")].map((each) => each.shadowRoot)];
  const charts = [...main.querySelectorAll('[data-testid="stPlotlyChart"]')];
  const drawn = charts.every((each) => each.querySelector(".main-svg"));
  return drawn && texts.some((each) => each?.textContent.includes(words));
}"""
