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
from tests.lessons.modes.test_match import follow_the_hint, sit
from tests.support import add_games
from tests.support.browser_steps import finish
from tests.support.learners import played_through


def sit_down(player, kind, opponents, level):
    player.open("table").ready()
    player.page.get_by_text("Players, hands, stacks").click()
    for legend, label in (
        ("Game", kind),
        ("Computer players", opponents),
        ("Opponents", level),
        ("Hands", "5"),
    ):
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
    [("No betting", "7", "Easy"), ("Fixed bets", "3", "Normal"), ("Jacks or better", "7", "Easy")],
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
    sit_down(desktop, "Fixed bets", "1", "Hard")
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
    expect(phone.page.locator(".costliest")).to_be_in_viewport()

    phone.click("Try it again")
    phone.sees("This is from your match")
    finish(phone, Review)
    phone.sees("1 of 1 right")
    phone.sees("Due for review")
    phone.click("Back to your match")
    phone.page.get_by_text("See it again").first.click()
    phone.click("See this spot in the solved game")
    phone.sees("Another hand")
    line = line_of(costliest(game.decided)[0].view.play)
    assert parse_qs(urlsplit(phone.page.url).query).get("line", [""]) == [line]
    assert phone.fits_the_screen()

    phone.click("Drill this spot")
    phone.sees("Drilling “A spot of the solved game”")
    assert Sitting.load(phone.record, BettingPractice).game.question.moment.line == line
    finish(phone, BettingPractice)
    phone.sees("6 of 6")
    phone.click("Back to this spot")
    phone.sees("What each hand does")

    phone.go("solution").page.get_by_label("Follow a hand").fill("js jd 6c 3h")
    phone.click("Follow it")
    expect(phone.page.locator(".notice")).to_contain_text("four cards")
    phone.page.get_by_label("Follow a hand").fill("js jd 6c 3h 2d")
    phone.click("Follow it")
    phone.sees("First player: a pair of jacks")
    for move in ("^Open for 10", "^Call 10"):
        phone.click(move)
    phone.sees("Keep the pair and draw three")


def test_a_no_limit_hand_with_a_side_pot_on_a_phone(phone):
    """The two others call everything. Once one has won the other's blind, all three stacks differ."""
    phone.record.start(TableGame.mode, sit(kind="no-limit", level="station", opponents=2).setup, "")
    page = phone.open("table").page
    phone.click("^Half pot")
    expect(phone.button("^Raise to")).to_contain_text("Raise to 5")
    page.get_by_label("Amount, on a slider").fill("40")
    expect(phone.button("^Raise to")).to_contain_text("Raise to 40")
    page.get_by_label("Amount", exact=True).fill("3")
    phone.click("^Raise to")
    phone.sees("The bet must be from 4 to 100.")
    phone.click("^Fold")
    skip(phone)
    phone.click("Next hand")
    skip(phone)

    phone.click("^All in")
    for control in (phone.button("^Check"), phone.button("^Raise to"), page.locator(".seat.own")):
        expect(control).to_be_in_viewport(ratio=1)
    phone.click("^Raise to 100")
    skip(phone)
    phone.sees(re.compile(r"^Side pot \d+: "))
    assert phone.fits_the_screen()
    phone.click("Keep all five")
    skip(phone)
    phone.sees("The coach")
    phone.sees("an estimate")
    assert sum(int(each.split()[0]) for each in page.locator(".plate .points").all_inner_texts()) == 300


def test_a_rung_of_the_ladder_ends_on_its_habit_and_leads_to_the_next(phone):
    game = sit(rung=1)
    add_games(phone.record, [played_through(game, lambda: follow_the_hint(game), time.time() - 600)])
    phone.open("table").sees("You climb past Bear!")
    phone.sees("Bear calls everything.")
    phone.sees("folded to none")
    phone.click("Next: Owl")
    phone.sees("Hand 1 of 20")
    phone.sees("Rung 2 of 6")
    expect(phone.page.get_by_text("bets only the goods")).to_have_count(0)


def test_a_match_that_ended_long_ago_was_not_left(phone):
    add_games(phone.record, [a_match_of_calling(opponents=1, length=5, at=time.time() - 7200)[1]])
    phone.open("table").sees(re.compile("Your last match. You (win|finish|share)"))
    phone.sees("Sit down")
