from importlib import import_module

from playwright.sync_api import expect

from lessons.modes.real_hands import RealBets
from lessons.modes.registry import MODES
from lessons.modes.video_poker import VideoPoker
from trainer.shell.menu import ENTRIES, PAGES, view_module


def test_every_mode_has_a_page_and_every_page_a_view():
    # One is a way to play hand practice, and the other comes in with real hands.
    assert set(MODES) - set(PAGES) == {VideoPoker.mode, RealBets.mode}
    assert all(callable(import_module(view_module(path)).show) for path in PAGES)


def test_the_released_routes_stay():
    released = (
        "home today course strategy drills quiz betting review practice challenges table calculator solution "
        "hands ledger decades progress class settings"
    )
    assert set(released.split()) <= set(PAGES)


def test_the_menu_is_short_and_every_page_is_under_it():
    assert len(ENTRIES) <= 8
    assert {page.entry for page in PAGES.values()} == set(ENTRIES)


def test_on_a_phone_the_menu_is_at_the_foot_and_what_matters_is_one_tap_from_home(phone):
    page, screen = phone.open("").page, phone.page.viewport_size
    phone.ready()
    page.evaluate("window.neverReloaded = true")
    for entry in page.locator(".menu a").all():
        box = entry.bounding_box()
        assert box["y"] + box["height"] == screen["height"] and min(box["width"], box["height"]) >= 48
    for door, words in (
        ("Hand practice", "Play 5 hands"),
        ("Keep quiz", "Start a round"),
        ("Ranking drills", "Start a round"),
        ("Progress", "Am I getting better?"),
        ("Odds calculator", "Pick five cards"),
    ):
        expect(phone.button(door)).to_be_in_viewport()
        phone.click(door)
        phone.sees(words)
        page.get_by_role("link", name="Home").tap()
        phone.sees("Learn five card draw")
    expect(page).to_have_url(f"{phone.server.url}/")
    assert page.evaluate("window.neverReloaded")
