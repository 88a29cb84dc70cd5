import os
from pathlib import Path

import pytest

from tests.benchmarks.measure import each_of
from tests.support.browser import DESKTOP, PHONE
from tests.support.tour import TOUR, serious_faults, stops


@pytest.mark.parametrize("path", each_of(TOUR), ids=lambda path: path or "home")
@pytest.mark.parametrize("theme", each_of(["light", "dark"]))
@pytest.mark.parametrize("size", each_of(["desktop", "phone"]))
def test_every_page_by_keyboard(visit, server, newcomer, size, theme, path):
    """With SCREENSHOTS naming a folder, it leaves a picture of every stop there."""
    device = {"desktop": DESKTOP, "phone": PHONE}[size] | {"color_scheme": theme}
    player, faults = visit(server, device), []
    for number, words in enumerate(stops(player, path), 1):
        if folder := os.environ.get("SCREENSHOTS"):
            player.page.screenshot(path=Path(folder) / f"{size}-{theme}-{path or 'home'}-{number}.png")
        faults += serious_faults(player)
        assert player.fits_the_screen(), words
    assert faults == []
