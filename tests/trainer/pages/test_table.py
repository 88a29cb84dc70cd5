import re
import time
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from data.store.sittings import Sitting
from engine.table.lines import line_of
from lessons.modes.betting import BettingPractice
from lessons.modes.match import TableGame
from lessons.modes.match_review import costliest
from lessons.modes.review import Review
from tests.lessons.modes.test_betting import a_match_of_calling
from tests.support import add_games
from tests.support.browser_steps import finish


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
    [("No betting", "7", "Easy"), ("With betting", "3", "Normal"), ("Jacks or better", "7", "Easy")],
)
def test_a_match_of_each_kind_on_a_phone(phone, kind, opponents, level):
    sit_down(phone, kind, opponents, level)
    dealt = phone.cards()
    phone.page.reload()
    assert phone.cards() == dealt
    for meaning in phone.page.locator(".meanings > span").all():
        box = meaning.bounding_box()
        assert 0 <= box["x"] <= phone.page.viewport_size["width"] - box["width"]
    phone.press("t")
    phone.sees("best keeps against" if kind == "No betting" else re.compile("^(Check|Open): "))
    phone.sees("What beats what")
    for _ in range(5 if kind == "No betting" else 1):
        play_a_hand(phone)
        assert phone.fits_the_screen()
        phone.press("Enter")
        skip(phone)
    phone.sees("Play again" if kind == "No betting" else re.compile("Leave the match|You ran out of points"))
    is_over = kind == "No betting" or phone.page.get_by_text("You ran out of points").count()
    assert len(phone.record.finished(TableGame)) == is_over


def test_playing_hard_and_reading_the_coach(desktop):
    sit_down(desktop, "With betting", "1", "Hard")
    desktop.sees("make the first bet of a round")
    desktop.press("t")
    desktop.sees("Here the chart opens with a pair of 7s or better")
    desktop.press("b")
    skip(desktop)
    play_a_hand(desktop)
    desktop.sees("Before the draw: you open for 10")
    desktop.page.get_by_text("Every move, and what it costs").first.click()
    desktop.sees("solution: ")
    desktop.press("r")
    desktop.sees("The cards are dealt")
    desktop.press("n", "n")
    desktop.sees("here, the solution")
    expect(desktop.page.locator(".stepper .seat .mini:visible")).to_have_count(10)
    desktop.go("progress").page.get_by_role("tab", name="Log").click()
    desktop.page.locator(".entry-row").last.click()
    expect(desktop.page.get_by_role("dialog")).to_contain_text("See this spot in the solved game")


def test_from_a_matchs_review_to_the_solution_and_into_a_drill(phone):
    game, log = a_match_of_calling(opponents=1, level="hard", length=5, at=time.time() - 100)
    add_games(phone.record, [log])
    right = sum(each.judged.decision.right for each in game.decided)
    phone.open("table").sees(f"{right} of your {len(game.decided)} decisions were right")
    expect(phone.page.locator("svg.points .marker")).to_have_count(3)

    phone.click("Try it again")
    phone.sees("This is from your match")
    finish(phone, Review)
    phone.sees("1 of 1 right")
    phone.sees("Due for review")
    phone.click("Back to your match")
    phone.page.get_by_text("See it again").first.click()
    phone.click("See this spot in the solved game")
    phone.sees("Your hand: ")
    line = line_of(costliest(game.decided)[0].before.hand.play)
    assert parse_qs(urlsplit(phone.page.url).query).get("line", [""]) == [line]
    assert phone.fits_the_screen()

    phone.click("Drill this spot")
    phone.sees("Drilling “A spot of the solved game”")
    assert Sitting.load(phone.record, BettingPractice).game.question.moment.line == line
    finish(phone, BettingPractice)
    phone.sees("6 of 6")
    phone.click("Back to this spot")
    phone.sees("What each hand does")
