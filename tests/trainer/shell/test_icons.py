import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from streamlit.material_icon_names import ALL_MATERIAL_ICONS

import trainer
from lessons.wording.table_talk import COMPUTER_NAMES
from trainer.felt.files import FELT_FILES
from trainer.shell.menu import PAGES

# The pictographs, and the selector that asks for a symbol's emoji form.
EMOJI = re.compile("[\U0001f000-\U0001faff\ufe0f]")
MOST_RIVALS = 7


def test_nothing_needs_an_emoji_font():
    files = [
        file for file in Path(trainer.__file__).parent.rglob("*") if file.suffix in (".py", ".js", ".css")
    ]
    assert files
    assert [file.name for file in files if EMOJI.search(file.read_text("utf-8"))] == []


def test_every_page_has_an_icon_and_every_rival_a_face():
    assert {listing.icon for listing in PAGES.values()} <= ALL_MATERIAL_ICONS
    drawn = re.findall(r"^  (\w+): \[$", (FELT_FILES.path / "portraits.js").read_text("utf-8"), re.M)
    assert drawn == list(COMPUTER_NAMES[:MOST_RIVALS])


@pytest.mark.fresh_window
def test_icons_come_from_the_trainer_itself(desktop):
    page = desktop.page
    # Headless browsers fetch no favicon, so note each one that the page asks for.
    page.add_init_script("""
      window.favicons = [];
      new MutationObserver((changes) => {
        for (const { target, oldValue } of changes) {
          if (target.rel?.includes("icon")) favicons.push(oldValue, target.href);
        }
      }).observe(document, { subtree: true, attributeFilter: ["href"], attributeOldValue: true });
    """)
    desktop.open("").ready()
    font = page.get_by_test_id("stIconMaterial").first.evaluate("icon => getComputedStyle(icon).fontFamily")
    door = page.locator("a.panel .icon").first
    assert door.evaluate("icon => getComputedStyle(icon, '::before').fontFamily") == font
    desktop.click("^The table")
    desktop.click("Sit down")
    expect(page.locator(".own .portrait svg")).to_be_visible()
    favicons = page.evaluate("favicons")
    assert favicons[-1].startswith("data:image/svg+xml;base64,")
    assert all(each.startswith(("data:", "./", desktop.server.url)) for each in favicons)
