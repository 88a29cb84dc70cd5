import os
from itertools import product
from pathlib import Path

import pytest

from tests.benchmarks.measure import each_of, split
from tests.support.browser import DESKTOP, PHONE
from tests.support.tour import TOUR, serious_faults, stops


@pytest.mark.parametrize("path", each_of(TOUR), ids=lambda path: path or "home")
@pytest.mark.parametrize(
    ("size", "theme"),
    split(product(["desktop", "phone"], ["light", "dark"]), bench=[("desktop", "light"), ("phone", "dark")]),
)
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
