from playwright.sync_api import expect

from engine.cards.card import card_name, from_codes
from lessons.modes.today import Today
from tests.support import column
from tests.support.browser_steps import finish

_IS_UNDERLINED = '() => [...CSS.highlights.get("term")].some((range) => range.toString() === "Kickers")'
# A scroll hides the meaning, and is reported only with the next frame.
_PLACE_OF_THE_WORD = """async () => {
  const range = [...CSS.highlights.get("term")].find((each) => each.toString() === "Kickers");
  range.startContainer.parentElement.scrollIntoView({ block: "center", behavior: "instant" });
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const { left, top, width, height } = range.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}"""


def test_from_the_first_visit_to_a_finished_today_on_a_phone(phone):
    phone.open("").click("Deal me in")
    phone.sees("These two match")
    phone.click("Keep them")
    phone.sees("Now tap the others")
    expect(phone.button("Tap 3 cards")).to_have_attribute("aria-disabled", "true")
    phone.ready()
    for card in phone.page.locator(".hand.big .card:not(.framed)").all():
        card.tap()
    phone.sees("With a pair, keep it")
    phone.click("Swap 3 cards")
    phone.sees("You made")
    for _ in range(4):
        phone.click("Next hand")
        phone.sees("Tap the cards to swap")
        expect(phone.button("Keep all five")).to_have_css("background-image", "none")  # It is not gold.
        phone.press("1", "Enter")
        phone.sees("Why?")
    phone.click("See the result")
    phone.click("Start today's five minutes")
    phone.sees("A new idea")
    finish(phone, Today)
    phone.sees("12 of 12 right")
    expect(phone.page.locator(".cheer")).to_have_text("Done for today")
    assert phone.fits_the_screen()

    phone.go("home").sees("Done for today")
    phone.sees("Streak: 1 day")
    expect(phone.page.locator(".primary")).to_have_count(1)

    phone.page.get_by_role("link", name="Progress").tap()
    expect(phone.page.locator(".skill.learning").first).to_contain_text("The ranks")
    phone.page.get_by_text("Who wins").tap()
    phone.click("The wheel")
    phone.sees("Drilling “The wheel")


def test_a_poker_word_can_be_tapped_on_the_felt_and_off_it(phone):
    meaning = phone.page.locator(".meaning")
    phone.open("drills").ready()
    phone.page.get_by_text("The hands, from best to worst").tap()
    for word in ("Straight flush", "Straight"):
        phone.page.locator(".term").get_by_text(word, exact=True).first.tap()
        expect(meaning).to_contain_text(f"{word}: Five ranks in a row")
    phone.page.keyboard.press("Escape")
    expect(meaning).to_be_hidden()
    phone.press("?")
    expect(meaning).to_contain_text("Full house: ")
    phone.page.keyboard.press("Escape")

    phone.go("settings")
    phone.sees("Your data")
    phone.page.wait_for_function(_IS_UNDERLINED)
    phone.page.touchscreen.tap(*phone.page.evaluate(_PLACE_OF_THE_WORD))
    expect(meaning).to_be_visible()
    expect(meaning).to_contain_text("Kicker: A card that")


def test_a_sorted_hand_swaps_the_cards_where_they_lie(desktop):
    desktop.open("practice").start_a_run()
    dealt = desktop.cards()
    desktop.press("s")
    by_rank = desktop.cards()
    desktop.press("s")
    by_suit = desktop.cards()
    suits = [name.split()[-1] for name in by_suit]
    assert sorted(by_rank) == sorted(by_suit) == sorted(dealt)
    assert suits == sorted(suits, key=["spades", "hearts", "clubs", "diamonds"].index)
    assert by_rank[0].split()[0] == by_rank[1].split()[0]  # The first hand has a high pair.
    desktop.page.reload()
    assert desktop.cards() == by_suit
    desktop.press("1", "2", "Enter")
    desktop.sees("Why?")
    [kept] = column(desktop.record, "choice")
    assert set(map(card_name, from_codes(kept))) == set(by_suit[2:])
