"""What moves and sounds on the table, and a phone that has slept."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE

_WATCH = """
window.played = 0;
window.flown = [];
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (...when) { played++; return start.apply(this, when); };
const { animate } = Element.prototype;
Element.prototype.animate = function (...how) {
  flown.push(this.className);
  return animate.apply(this, how);
};
"""


def after_a_swap(player):
    """Returns whether a tone was played, and what flew."""
    player.ready()
    player.page.evaluate("[played, flown] = [0, []]")
    player.press("1", "2", "Enter")
    player.sees("Why?")
    return player.page.evaluate("[played > 0, flown.filter((each) => each === 'flying').length]")


@pytest.mark.fresh_window
def test_a_swap_moves_and_sounds_unless_it_is_stilled_or_muted(visit, server, newcomer):
    player = visit(server, PHONE | {"reduced_motion": "no-preference"})
    page = player.page
    page.add_init_script(_WATCH)
    player.open("practice").start_a_run()
    assert after_a_swap(player) == [True, 2]
    expect(page.locator(".flying")).to_have_count(0)

    player.click("Mute")
    page.emulate_media(reduced_motion="reduce")
    page.reload()
    player.sees("Unmute")
    player.press("Enter")
    player.sees("Hand 2 of 5")
    assert after_a_swap(player) == [False, 0]

    page.emulate_media(reduced_motion="no-preference")
    player.go("table").click("Sit down")
    while not page.locator(".outcome").count():
        player.press("Enter" if page.locator(".action.swap").count() else "c")
        player.ready()
    assert "flying chip" in page.evaluate("flown")


@pytest.mark.fresh_window
def test_a_phone_that_has_slept_picks_up_where_it_was(phone):
    phone.page.clock.install()
    phone.open("practice").start_a_run()
    dealt = phone.cards()
    phone.press("2", "4")
    with phone.page.expect_event("load"):
        phone.page.clock.fast_forward("08:00:00")
    assert phone.cards() == dealt
    expect(phone.page.locator(".notice")).to_be_empty()
    phone.click("Swap 2 cards")
    phone.sees("Why?")
