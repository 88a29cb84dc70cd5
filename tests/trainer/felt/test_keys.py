"""Keys as other layouts and input methods report them."""

from playwright.sync_api import expect

# Gives whether the page took the key.
_PRESS = """(target, init) => {
  const press = new KeyboardEvent("keydown", { bubbles: true, composed: true, cancelable: true, ...init });
  return !target.dispatchEvent(press);
}"""
SAFARIS_CONFIRMING_ENTER = {"key": "Enter", "code": "Enter", "keyCode": 229, "isComposing": False}
IS_THE_HINT_KEY = [
    ("Russian", {"key": "е", "code": "KeyT"}, True),
    ("Hindi, a vowel sign", {"key": "ू", "code": "KeyT"}, True),
    ("another script's punctuation", {"key": "'", "code": "KeyT", "keyCode": ord("T")}, True),
    ("Dvorak's T", {"key": "t", "code": "KeyK", "keyCode": ord("T")}, True),
    ("Dvorak's Y, in the place of T", {"key": "y", "code": "KeyT", "keyCode": ord("Y")}, False),
    ("Bépo's È, in the place of T", {"key": "è", "code": "KeyT"}, False),
    ("a Latin layout's punctuation", {"key": ",", "code": "KeyT", "keyCode": 188}, False),
]


def test_a_letter_is_the_one_printed_or_on_other_scripts_the_one_in_its_place(desktop):
    desktop.open("practice").start_a_run()
    hint, shown = desktop.page.get_by_text("The likeliest keeps").locator("visible=true"), False
    for layout, key, is_hint in IS_THE_HINT_KEY:
        desktop.ready()
        assert desktop.page.locator("body").evaluate(_PRESS, key) == is_hint, layout
        shown ^= is_hint
        expect(hint.first).to_be_visible(visible=shown)


def test_the_enter_that_confirms_japanese_input_submits_no_form(desktop):
    page = desktop.open("ledger").page
    desktop.ready()
    page.get_by_label("Player 1").fill("さくら")
    assert not page.get_by_label("Player 1").evaluate(_PRESS, SAFARIS_CONFIRMING_ENTER)

    name = desktop.go("settings").page.get_by_label("Someone else")
    name.fill("さくら")
    desktop.settled()
    name.evaluate(_PRESS, SAFARIS_CONFIRMING_ENTER)
    desktop.settled()
    name.fill("さくらこ")
    name.press("Enter")
    expect(page.get_by_role("combobox", name="Learner")).to_have_value("さくらこ")
    assert "さくら" not in [each.name for each in desktop.server.learners().everyone()]
