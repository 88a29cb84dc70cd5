"""Every page, and a hand, in the engines of Safari and Firefox."""

from datetime import UTC, datetime
from random import Random
from typing import NamedTuple

import pytest

from lessons.modes.course.reading import course
from tests.support import add_games, column
from tests.support.browser import moving_to
from tests.support.learners import three_months
from tests.support.other_browsers import ENTER, firefox, wait_for, webkit
from tests.support.tour import TOUR
from trainer.shell.menu import PAGES

_LOOK = """(() => {
  const roots = [...document.querySelectorAll("div")].map((each) => each.shadowRoot).filter(Boolean);
  const tables = roots.map((root) => root.querySelector('.root[data-ready="true"]'));
  const running = !document.querySelector('[data-test-script-state="notRunning"]');
  const loading = document.querySelector('[data-testid="stSkeleton"]') !== null;
  const errors = [...document.querySelectorAll('[data-testid="stAlertContainer"], .message[role="alert"]')];
  return {
    text: [document.body, ...tables].map((each) => each?.innerText).join(" "),
    tables: tables.length,
    busy: running || loading || tables.includes(null),
    errors: errors.map((each) => each.textContent),
  };
})()"""


class Visit(NamedTuple):
    path: str
    words: str
    least_tables: int


# At a load, all of a page's tables ask for their script at once.
RELOADED = [
    Visit("progress", "Streak", 3),
    Visit(f"course?lesson={next(iter(course()))}", "Start the lesson", 1),
    Visit("calculator?hand=5h+6h+7h+8h+Kd", "27 outs", 1),
]


def sees(tab, words, least_tables=0):
    def shown():
        page = tab.evaluate(_LOOK)
        assert page["errors"] == [], words
        return words in page["text"] and page["tables"] >= least_tables and not page["busy"]

    wait_for(shown, repr(words))


@pytest.mark.parametrize("launch", [webkit, firefox], ids=lambda launch: launch.__name__)
def test_every_page_opens_and_a_hand_is_played(launch, server, newcomer, tmp_path):
    add_games(newcomer, three_months(Random(1), datetime.now(UTC), first_day=83))
    with launch(tmp_path) as tab:
        tab.open(f"{server.url}/{RELOADED[0].path}")
        for visit in RELOADED:
            if visit != RELOADED[0]:
                tab.evaluate(moving_to(visit.path))
            sees(tab, visit.words, visit.least_tables)
            tab.reload()
            sees(tab, visit.words, visit.least_tables)
        assert "rules=" in tab.evaluate("location.search")

        for page in [*sorted(PAGES.keys() - {"progress", "practice"}), "practice"]:
            path = "" if page == "home" else page
            tab.evaluate(moving_to(path))
            first_words, *_ = TOUR[path][0]
            sees(tab, first_words)

        graded = len(column(newcomer, "score"))
        for key, words in [
            (ENTER, "Hand 1 of 5"),
            ("1", "Swap 1 card"),
            ("3", "Swap 2 cards"),
            (ENTER, "Next hand"),
        ]:
            tab.press(key)
            sees(tab, words)
        assert len(column(newcomer, "score")) == graded + 1
