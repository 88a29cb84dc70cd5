import statistics

import pytest

from data.store.database import Database
from tests.benchmarks.measure import on_target, report, sized
from tests.benchmarks.test_progress_speed import TIMED
from tests.support.classroom import fill, new_class, visitor
from tests.support.servers import Server
from trainer.shell.tab import COOKIE

TABS = {"Skills": "Pupils by skills", "Misses": "Most missed hands", "Pupils": "Who has done what"}
PRESS = """[...document.querySelectorAll("div")].map((each) => each.shadowRoot).filter(Boolean)
  .flatMap((root) => [...root.querySelectorAll(".class-tabs a")]).find((tab) => tab.text === NAME).click()"""


@pytest.mark.timed
def test_the_grid_of_a_large_class(visit, tmp_path):
    """Each time runs in the browser, from the tap on a tab until it is drawn."""
    teacher = visitor(Database(tmp_path / "trainer.db"))
    teaching = new_class(teacher)
    fill(teaching, *sized((40, 2000), (2, 40)))
    server, seconds = Server(tmp_path / "trainer.db", "--shared").start(), {name: [] for name in TABS}
    try:
        player = visit(server)
        player.page.context.add_cookies([{"name": COOKIE, "value": teacher.browser.token, "url": server.url}])
        player.open(f"class?id={teaching.class_id}").sees(TABS["Pupils"])
        player.page.wait_for_timeout(sized(8000, 0))  # For the server's own start.
        for _ in range(sized(5, 1)):
            for name, words in TABS.items():
                player.settled()
                timed = TIMED.replace("ACTION", PRESS.replace("NAME", repr(name)))
                seconds[name].append(player.page.evaluate(timed, words) / 1000)
    finally:
        server.kill()
    for name, times in seconds.items():
        report(
            f"{name}, {len(teaching.answers()):,} decisions",
            f"median {statistics.median(times):.2f} s, first {times[0]:.2f} s",
        )
    on_target(statistics.median(seconds["Skills"]) < 1)
