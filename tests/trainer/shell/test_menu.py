from importlib import import_module

from lessons.modes.registry import MODES
from trainer.shell.menu import PAGES, view_module


def test_every_mode_has_a_page_and_every_page_a_view():
    assert set(MODES) <= set(PAGES)
    assert all(callable(import_module(view_module(path)).show) for path in PAGES)


def test_the_released_routes_stay():
    released = (
        "home course drills quiz review practice table decades calculator hands ledger progress settings"
    )
    assert set(released.split()) <= set(PAGES)
