import pytest
from playwright.sync_api import expect

from lessons.modes.match import TableGame


def sit_down(player, kind, opponents, level):
    player.open("table").ready()
    for legend, label in (("Game", kind), ("Computer players", opponents), ("Level", level), ("Hands", "5")):
        player.page.get_by_role("group", name=legend).get_by_label(label, exact=True).check()
    player.click("Sit down")
    player.sees("Hand 1 of 5")


def skip(player):
    player.page.locator('.root[data-playing="true"], .root[data-ready="true"]').wait_for()
    if player.page.locator('.root[data-playing="true"]').count():
        player.page.keyboard.press("s")
    player.ready()


def play_a_hand(player):
    while not player.page.locator(".outcome").count():
        player.press(*(["1", "Enter"] if player.page.locator("button.card").count() else ["c"]))
        skip(player)


@pytest.mark.parametrize(
    ("kind", "opponents", "level"),
    [("Simple match", "7", "Easy"), ("Point rounds", "3", "Normal"), ("Jacks or better", "7", "Easy")],
)
def test_a_match_of_each_kind_on_a_phone(phone, kind, opponents, level):
    sit_down(phone, kind, opponents, level)
    dealt = phone.cards()
    phone.page.reload()
    assert phone.cards() == dealt
    phone.press("t")
    phone.sees("best keeps for winning against")
    for _ in range(5 if kind == "Simple match" else 1):
        play_a_hand(phone)
        assert phone.fits_the_screen()
        phone.press("Enter")
        skip(phone)
    phone.sees("Play again" if kind == "Simple match" else "Leave the match")
    assert len(phone.record.finished(TableGame)) == (kind == "Simple match")


def test_playing_hard_and_reading_the_coach(desktop):
    sit_down(desktop, "Point rounds", "1", "Hard")
    desktop.press("t")
    desktop.sees("The solution")
    desktop.press("b")
    skip(desktop)
    play_a_hand(desktop)
    desktop.sees("Before the draw: you open for 10")
    desktop.page.get_by_text("Why?").first.click()
    desktop.sees("You are ahead")
    desktop.press("r")
    desktop.sees("The cards are dealt")
    desktop.press("n", "n")
    desktop.sees("here, the solution")
    expect(desktop.page.locator(".stepper .mini:visible")).to_have_count(10)
    desktop.open("progress").page.get_by_role("tab", name="Log").click()
    desktop.click("Open or check?")
    expect(desktop.page.get_by_role("dialog")).to_contain_text("The pot holds 10")


def test_the_betting_themes_of_the_quiz(desktop):
    for theme, bars in (("Read the draw", 5), ("Your move", 2)):
        desktop.open("quiz").ready()
        desktop.pick(theme)
        desktop.click("Start a round")
        desktop.sees("Heads-up point rounds")
        desktop.press("1")
        expect(desktop.page.locator(".option .meter").nth(bars - 1)).to_be_visible()
        desktop.page.get_by_text("End this round").click()
        desktop.click("Yes, end it")
        desktop.sees("Start a round")
