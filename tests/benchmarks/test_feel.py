import statistics
import time

import pytest

from tests.benchmarks.measure import on_target, report, sized
from tests.support.browser import DESKTOP
from tests.support.servers import Server

# From a key to the first frame that shows its result, by the page's own clock.
_TIMED = """(root, [key, wanted]) => new Promise((done) => {
  const start = performance.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const look = () =>
    (root.querySelector(wanted) ? done(performance.now() - start) : requestAnimationFrame(look));
  requestAnimationFrame(look);
})"""


@pytest.mark.timed
def test_launching_marking_and_swapping(visit, tmp_path):
    launches, marks, swaps = [], [], []
    for attempt in range(sized(6, 2)):
        server = Server(tmp_path / f"{attempt}.db")
        if attempt:  # Only the very first launch has to make the database.
            server.learners()
        player = visit(server, DESKTOP | {"reduced_motion": "no-preference"})
        time.sleep(sized(1.5, 0))  # The browser's own start is no part of the launch.
        start = time.perf_counter()
        server.start()
        try:
            player.open("").ready()
            player.page.keyboard.press("Enter")
            player.page.locator(".card.framed").first.wait_for()
            launches.append(time.perf_counter() - start)
            player.click("skip the guide")
            player.sees("Tap the cards to swap")
            for _ in range(sized(5, 1)):
                player.ready()
                root = player.page.locator(".root")
                marks.append(root.evaluate(_TIMED, ["2", '[aria-pressed="true"]']))
                swaps.append(root.evaluate(_TIMED, ["Enter", ".verdict"]))
                player.press("Enter")
        finally:
            server.kill()
            player.page.goto("about:blank")  # Or it would keep trying to reconnect.
    launch, mark, swap = map(statistics.median, (launches[1:], marks, swaps))
    report("first launch", f"{launches[0]:.2f} s")
    report(
        "feel",
        f"launch to playable cards {launch:.2f} s, marking {mark:.0f} ms, swap to feedback {swap:.0f} ms",
    )
    on_target(launch < 3 and mark < 20 and swap < 100)
