from itertools import islice

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE
from tests.support.tour import TOUR, serious_faults, stops

DEVICES = [DESKTOP, PHONE | {"color_scheme": "dark"}]


@pytest.mark.parametrize("path", TOUR, ids=lambda path: path or "home")
def test_axe_finds_nothing_serious_on_a_tour_by_keyboard(visit, server, newcomer, path):
    """The start of each page's tour. The benchmarks hold all of it, in both sizes and themes."""
    player = visit(server, DEVICES[list(TOUR).index(path) % 2])
    for words in islice(stops(player, path), 2):
        assert (serious_faults(player), player.fits_the_screen()) == ([], True), words


def test_the_phone_menu_by_keyboard(phone):
    phone.open("quiz").ready()
    for _ in range(2):  # Past "Skip to main content", and not into the closed menu.
        phone.page.keyboard.press("Tab")
    phone.page.keyboard.press("Enter")
    expect(phone.page.get_by_role("link", name="Home")).to_be_focused()
    phone.press("Tab", "Enter")
    phone.sees("short lessons done")
    expect(phone.page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")


def test_results_are_announced_and_reduced_motion_is_respected(visit, server, newcomer):
    for motion, animation in (("no-preference", "arrive"), ("reduce", "none")):
        player = visit(server, DESKTOP | {"reduced_motion": motion}).open("practice")
        expect(player.page.locator(".card.fresh").first).to_have_css("animation-name", animation)
    player.press("Enter")
    expect(player.page.locator(".root > [aria-live]")).to_contain_text("Hand 1:")
    player.press("Enter")
    expect(player.page.locator(".root > [aria-live]")).to_contain_text("for points")
