import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE
from tests.support.tour import TOUR, YOUR_RECORD, follow, give_a_history, serious_faults

# Checked as well as the first two stops, to take in every form. Those of Settings stay open once opened.
LATER_STOPS = {
    "decades": ["Pass the device"],
    "calculator": ["Green frames"],
    "settings": ["not a Poker trainer backup", "It can't be undone"],
}


@pytest.mark.parametrize(
    ("device", "paths"),
    [(DESKTOP, list(TOUR)[::2]), (PHONE | {"color_scheme": "dark"}, list(TOUR)[1::2])],
    ids=["desktop", "phone"],
)
def test_axe_finds_nothing_serious_on_a_tour_by_keyboard(visit, server, newcomer, device, paths):
    """The start of each page's tour. The benchmarks hold all of it, in both sizes and themes."""
    give_a_history(newcomer)
    player = visit(server, device).open("")
    for path in paths:
        unchecked = {words for words, *_ in TOUR[path][:2]} | set(LATER_STOPS.get(path, []))
        tour = follow(player.go(path), TOUR[path])
        while unchecked:
            words = next(tour)
            if words in unchecked:
                assert (serious_faults(player), player.fits_the_screen()) == ([], True), words
                unchecked.remove(words)


def test_axe_finds_nothing_serious_in_a_shared_sites_forms(visit, shared):
    player = visit(shared, PHONE).open("settings")
    for words in follow(player, YOUR_RECORD):
        assert (serious_faults(player), player.fits_the_screen()) == ([], True), words


def test_faults_outside_the_card_table_are_reported_even_out_of_sight(desktop):
    desktop.open("quiz").ready()
    unlabelled, faint = "<input>", '<p style="margin-top: 2000px; color: #ccc">Faint</p>'
    plant = "(main, html) => main.insertAdjacentHTML('beforeend', html)"
    desktop.page.get_by_test_id("stMain").evaluate(plant, unlabelled + faint)
    found = {rule: element for rule, element, _ in serious_faults(desktop)}
    assert found == {"label": unlabelled, "color-contrast": faint}


def test_the_menu_by_keyboard(phone):
    phone.open("quiz").ready()
    phone.page.get_by_role("link", name="Home").focus()
    phone.press("Tab")
    expect(phone.page.get_by_role("link", name="Learn")).to_be_focused()
    phone.press("Enter")
    phone.sees("short lessons done")
    expect(phone.page.locator("nav [aria-current]")).to_have_text(["Learn", "Course"])


def test_results_are_announced_and_reduced_motion_is_respected(visit, server, newcomer):
    for motion, animation in (("no-preference", "arrive"), ("reduce", "none")):
        player = visit(server, DESKTOP | {"reduced_motion": motion}).open("practice")
        expect(player.page.locator(".card.fresh").first).to_have_css("animation-name", animation)
    player.press("Enter")
    expect(player.page.locator(".root > [aria-live]")).to_contain_text("Two of one rank")
    player.click("skip the guide")
    expect(player.page.locator(".root > [aria-live]")).to_contain_text("Hand 1:")
    player.press("Enter")
    expect(player.page.locator(".root > [aria-live]")).to_contain_text(
        re.compile("(Keep|Swap) .+ points?\\.")
    )
