import pytest
from playwright.sync_api import expect

from engine.cards.rules import JAPANESE
from engine.odds.scoring import DEFAULT_SCORING
from lessons.stored.scorings import with_points
from lessons.stored.settings import Settings
from trainer.pages.calculator.scenes import picker_and_keeps
from trainer.parts.calculator_address import read_query

THUMB_PIXELS = 44
OWN_POINTS = with_points(DEFAULT_SCORING, range(10, 0, -1))
# Taps a card, and reads the table before the server can have answered.
TAP_AND_READ = """(tile) => {
  tile.click();
  const scene = tile.closest(".scene");
  return [scene.innerText, [...scene.querySelectorAll(".picker .card")].map((card) => card.ariaLabel)];
}"""


def test_picking_cards_on_a_phone(phone):
    phone.open("calculator")
    for name in ("5 hearts", "6 hearts", "7 hearts", "8 hearts", "king diamonds"):
        rank, suit = name.split()
        rank = {"5": "five", "6": "six", "7": "seven", "8": "eight"}.get(rank, rank)
        phone.page.locator(".deck").get_by_role("button", name=f"{rank} of {suit}").tap()
    phone.sees("27 outs")
    phone.sees("7/47")
    assert "hand=5h+6h+7h+8h+Kd" in phone.page.url
    assert phone.fits_the_screen()


def test_typing_sorting_and_comparing(desktop):
    desktop.open("calculator?opponents=99").sees("not 99. Your own settings are used instead.")
    box = desktop.open("calculator").page.get_by_label("Type five cards")
    box.fill("1s Kd 9s 5c 3d")
    box.press("Enter")
    desktop.sees("is that an ace or a ten?")
    box.fill("A♥ kd 9S, five of clubs 3d")
    box.press("Enter")
    desktop.sees("Best at a table (estimate): keeping")
    desktop.click("Sort by Points")
    desktop.sees("Where keeping 9♠ ends up")
    desktop.click("Sort by Wins")
    desktop.sees("Where keeping A♥ K♦ ends up")
    desktop.click("^vs keeping 9♠$")
    expect(desktop.page.locator(".versus")).to_contain_text("0.665")
    desktop.page.reload()
    desktop.sees("Where keeping A♥ K♦ ends up")

    desktop.page.get_by_role("tab", name="Which hand wins?").click()
    desktop.page.get_by_label("Two to eight hands").fill("As Ad 9c 5h 3d\nAh Ac 10d 7s 2c\nKs Qs Js 4h 4d")
    desktop.click("Show the winner")
    desktop.sees("Hand 2 wins")
    desktop.page.reload()
    desktop.sees("the kicker decides: a 10 beats a 9")


@pytest.mark.parametrize(
    ("cards", "sort", "is_said"),
    [
        ("2h 2d 7h 9h Kh", "table", True),
        ("2h 2d 7h 9h Kh", "points", False),
        ("Ah Ad 7c 9h 2s", "table", False),
    ],
)
def test_the_books_keep_is_called_fine_where_another_is_best_at_a_table(cards, sort, is_said):
    query = {"hand": cards, "sort": sort}
    asked = read_query(query, Settings())
    assert ("is fine too" in str(picker_and_keeps(asked.deal(query), asked).tree)) == is_said


def test_a_graded_decision_opens_here(desktop):
    desktop.open("practice").start_a_run()
    desktop.sees("Hand 1 of 5")
    dealt = desktop.cards()
    desktop.press("Enter")
    desktop.page.get_by_text("Why?").click()
    desktop.click("Open in the calculator")
    desktop.sees("Where standing pat ends up")
    assert [card.get_attribute("aria-label") for card in desktop.page.locator(".picker .card").all()] == dealt


def test_a_link_gives_another_learner_the_same_answer(desktop):
    page = desktop.page
    desktop.record.change_settings(lambda own: Settings().with_own_scoring(OWN_POINTS))
    desktop.open("calculator?hands=As+Ad+9c+5h+3d%0AAh+Ac+10d+7s+2c").sees("Hand 2 wins")
    desktop.sees("Using Standard rules, scored by “My points”.")
    page.wait_for_url("**/*scoring=*")
    link = page.url

    desktop.record.change_settings(lambda own: Settings().with_rules(JAPANESE))
    page.goto(link)
    desktop.sees("Hand 2 wins")
    page.get_by_role("tab", name="Which cards to keep?").click()
    desktop.click("Deal at random")
    desktop.sees("Standard rules; My points. Points and chances")
    page.get_by_role("tab", name="Which hand wins?").click()
    desktop.sees("This link uses Standard rules, scored by “My points”.")
    desktop.click("Use my settings")
    desktop.sees("Hand 1 wins")


def test_the_menu_opens_it_with_the_latest_settings_and_back_takes_one_press(desktop):
    page = desktop.page

    def choose(name):
        desktop.settled()
        page.locator("nav").get_by_role("link", name=name).click()

    desktop.open("quiz").ready()
    entries = page.evaluate("history.length")
    desktop.open("calculator").sees("Using Standard rules")
    page.wait_for_url("**/*rules=*")
    assert page.evaluate("history.length") == entries + 1
    desktop.click("Deal at random")
    desktop.sees("Side by side")
    choose("Settings")
    desktop.sees("Who is playing")
    desktop.record.change_settings(lambda own: Settings().with_rules(JAPANESE))
    choose("Learn")
    desktop.sees("short lessons done")
    choose("Odds")
    desktop.sees("Using Japanese rules")
    page.wait_for_url("**/*rules=suit*")
    page.go_back()
    desktop.sees("short lessons done")


def test_the_picker_suits_a_thumb_and_shows_nothing_of_an_old_hand(phone):
    page = phone.open("calculator?hand=5h+6h+7h+8h+9h&wild=joker").page
    phone.sees("Straight flush, 9 high")
    tiles = page.locator(".deck button")
    sizes = tiles.evaluate_all("all => all.flatMap((each) => [each.offsetWidth, each.offsetHeight])")
    assert (tiles.count(), phone.fits_the_screen()) == (53, True)
    assert min(sizes) >= THUMB_PIXELS

    text, cards = page.get_by_role("button", name="ace of spades", exact=True).evaluate(TAP_AND_READ)
    assert cards == ["ace of spades", None, None, None, None]
    assert "Pick five cards" in text
    assert not any(old in text for old in ("Straight flush", "keeps", "%"))
    expect(page.get_by_label("Type five cards")).to_have_value("")
    assert "hand=" not in page.url

    page.get_by_role("button", name="two of spades").focus()
    phone.press("Space", "ArrowDown", "Space", "ArrowDown", "Space", "ArrowRight", "Space")
    phone.sees("Pair of 2s")
    expect(page.get_by_label("Type five cards")).to_have_value("As 2s 9s 2h 3h")
    expect(page.locator(".deck").get_by_role("button", name="three of hearts")).to_be_focused()
