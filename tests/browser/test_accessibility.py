from datetime import UTC, datetime
from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from data.backups import merge_games
from tests.browser.app import DESKTOP, PHONE
from tests.learners import practice_log, sloppy

# Each page, and the keys that lead from one of its scenes to the next.
TOUR = {
    "": [],
    "practice": ["Enter", "1 t", "Enter"],
    "quiz": ["Enter", "t", "Enter"],
    "drills": ["Enter", "1"],
    "table": ["Enter", "t"],
    "decades": ["Enter", "1 t"],
    "course?lesson=ties": ["Enter"],
    "calculator?hand=5h 6h 7h 8h Kd": [],
    "ledger": [],
    "review": [],
    "progress": [],
}


def serious_faults(player):
    """Ours only: the components live in shadow roots, so their targets have two parts."""
    found = Axe().run(player.page, options={"resultTypes": ["violations"]}).response["violations"]
    return [
        (fault["id"], node["html"][:120], node["failureSummary"][-200:])
        for fault in found
        for node in fault["nodes"]
        if fault["impact"] in ("serious", "critical") and isinstance(node["target"][0], list)
    ]


@pytest.mark.parametrize("device", [DESKTOP, PHONE | {"color_scheme": "dark"}], ids=["desktop", "dark phone"])
def test_axe_finds_nothing_serious_on_a_tour_by_keyboard(visit, server, newcomer, device):
    merge_games(newcomer, [practice_log(sloppy(0.9), Random(1), datetime.now(UTC).timestamp() - 99, 5)])
    player, faults = visit(server, device | {"reduced_motion": "reduce"}), []
    for path, steps in TOUR.items():
        player.open(path)
        for keys in ["", *steps]:
            player.press(*keys.split())
            player.ready()
            faults += serious_faults(player)
            assert player.fits_the_screen(), path
    assert faults == []


def test_results_are_announced_and_reduced_motion_is_respected(visit, server, newcomer):
    for motion, animation in (("no-preference", "arrive"), ("reduce", "none")):
        player = visit(server, DESKTOP | {"reduced_motion": motion}).open("practice")
        expect(player.page.locator(".card.fresh").first).to_have_css("animation-name", animation)
    player.press("Enter")
    expect(player.page.locator(".root > [aria-live]")).to_contain_text("Hand 1:")
    player.press("Enter")
    expect(player.page.locator(".root > [aria-live]")).to_contain_text("for points")
