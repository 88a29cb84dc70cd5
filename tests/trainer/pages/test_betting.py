import re

from playwright.sync_api import expect

from lessons.modes.betting import BettingPractice
from tests.support import right_answer, wrong_answer
from tests.support.printing import sheets


def test_from_the_chart_to_a_hinted_answer_and_a_rated_one(phone):
    phone.open("strategy").click("When to bet")
    expect(phone.page.get_by_role("row", name="1st to act").first).to_contain_text("A pair of jacks")
    phone.click("^6$")
    phone.sees("Betting with 6 players")
    assert phone.fits_the_screen()
    phone.click("Practise opening")
    expect(phone.page.locator(".order > li")).to_have_count(6)
    phone.press("t")
    phone.sees("Next hint")
    phone.answer(BettingPractice, right_answer)
    expect(phone.page.locator(".rating")).to_have_text("1200")
    phone.press("Enter")
    phone.sees("2 of 10")
    phone.answer(BettingPractice, wrong_answer)
    expect(phone.page.locator(".rating")).not_to_have_text("1200")
    expect(phone.page.locator(".slip")).to_be_visible()
    assert phone.fits_the_screen()


def test_the_solved_game_keeps_its_line_in_the_address_and_names_a_bad_one(desktop):
    desktop.open("solution?line=bx").sees("Step 2 of that line")
    desktop.click("^Open for 10")
    desktop.sees("Dealer to act")
    expect(desktop.page).to_have_url(re.compile(r"/solution\?line=b$"))
    desktop.click("^Call 10")
    desktop.sees("First player to draw")
    assert desktop.page.url.endswith("/solution?line=bc")
    desktop.page.go_back()
    desktop.sees("Dealer to act")


def test_the_longest_chart_prints_on_one_page(desktop):
    desktop.open("strategy?card=betting&seats=8").sees("Betting with 8 players")
    assert sheets(desktop) == [1, 1]
