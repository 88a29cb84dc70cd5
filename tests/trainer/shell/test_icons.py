import re
from io import BytesIO
from pathlib import Path
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import expect
from streamlit.material_icon_names import ALL_MATERIAL_ICONS

import trainer
from lessons.wording.table_talk import COMPUTER_NAMES
from trainer.felt.files import FELT_FILES
from trainer.shell.menu import ENTRIES

# The pictographs, and the selector that asks for a symbol's emoji form.
EMOJI = re.compile("[\U0001f000-\U0001faff\ufe0f]")
MOST_RIVALS = 7


def test_nothing_needs_an_emoji_font():
    files = [
        file for file in Path(trainer.__file__).parent.rglob("*") if file.suffix in (".py", ".js", ".css")
    ]
    assert files
    assert [file.name for file in files if EMOJI.search(file.read_text("utf-8"))] == []


def test_every_entry_has_an_icon_and_every_rival_a_face():
    assert set(ENTRIES.values()) <= ALL_MATERIAL_ICONS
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
    font = page.locator("a.panel .icon").first.evaluate("icon => getComputedStyle(icon, '::before').font")
    assert page.evaluate("async (font) => (await document.fonts.load(font, 'home')).length", font)
    desktop.click("^Play$")
    desktop.click("Sit down")
    expect(page.locator(".own .portrait svg")).to_be_visible()
    favicons = page.evaluate("favicons")
    assert favicons[-1].startswith("data:image/svg+xml;base64,")
    assert all(each.startswith(("data:", "./", desktop.server.url)) for each in favicons)


def test_the_app_can_go_on_a_home_screen(desktop):
    page = desktop.open("quiz").page
    address = page.locator("link[rel=manifest]").evaluate("link => link.href")
    manifest = page.request.get(address).json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    icons = {urljoin(address, icon["src"]): icon["sizes"] for icon in manifest["icons"]}
    for source, sizes in icons.items():
        assert Image.open(BytesIO(page.request.get(source).body())).size == tuple(map(int, sizes.split("x")))
    assert set(icons.values()) == {"192x192", "512x512"}
    assert page.locator("link[rel=apple-touch-icon]").evaluate("link => link.href") in icons
