"""A press is done, or the page says that it wasn't and keeps what was typed."""

import signal
from random import Random

from playwright.sync_api import expect

from data.store.sittings import Sitting
from lessons.modes.course.lesson_round import LessonRound
from lessons.modes.ledger import LedgerGame
from tests.support import right_answer
from tests.support.histories import random_history
from tests.trainer.pages.test_settings import load_scoring


def between_hands(player):
    page = player.open("ledger").page
    for seat, name in enumerate(["Ann", "Ben"], 1):
        page.get_by_label(f"Player {seat}").fill(name)
    player.click("Start the ledger")
    page.get_by_text("Top up, sit out or leave").click()
    return page


def ledger_of(player):
    return Sitting.load(player.record, LedgerGame).game.ledger


def test_the_ledger_loses_no_press_to_a_stale_tab_a_double_tap_or_enter(desktop):
    page = between_hands(desktop)
    stale = desktop.another_tab().open("ledger")
    stale.page.get_by_text("Top up, sit out or leave").click()

    page.get_by_label("Chips for Ann").fill("50")
    desktop.click("^Top up")
    desktop.sees("Chips for Ann (has 150)")
    desktop.click("^Top up")  # The second half of a slow double tap.
    page.get_by_text("New stakes").click()
    desktop.ready()
    expect(page.locator(".notice")).to_be_empty()
    page.get_by_label("Ante", exact=True).fill("7")
    desktop.press("Enter")
    desktop.sees("The stakes: an ante of 7")
    assert ledger_of(desktop).play is None

    box = stale.page.get_by_label("Chips for Ben")
    box.fill("30")
    stale.press("Enter")
    stale.sees("That was not done")
    stale.sees("The stakes: an ante of 7")
    expect(box).to_have_value("30")
    box.focus()
    stale.press("Enter")
    stale.sees("Chips for Ben (has 130)")
    assert [seat.stack for seat in ledger_of(desktop).seats] == [150, 130]


def test_a_press_while_the_server_is_down_is_owned_up_to_and_what_was_typed_stays(visit, killable):
    player = visit(killable)
    box = between_hands(player).get_by_label("Chips for Ann")
    box.fill("50")
    player.ready()
    killable.kill()
    box.press("Enter")
    player.sees("not done yet")
    killable.start()
    player.sees("your last press was not done")
    expect(box).to_have_value("50")
    player.click("^Top up")
    player.sees("Chips for Ann (has 150)")


def test_a_stale_tab_saves_the_points_that_it_showed_and_tells_the_truth_about_a_removal(desktop):
    desktop.open("settings").page.get_by_text("Edit the points").click()
    other = desktop.another_tab().open("settings")
    other.page.get_by_text("Load a scoring file").click()
    load_scoring(other, "Flush hunt", 12)
    desktop.page.get_by_label("Flush", exact=True).fill("66")
    desktop.click("Save the points")
    desktop.sees("Saved as My points, and in use")
    assert [row.points for row in desktop.record.settings.scoring.score][5] == 66

    other.click("^Remove")
    other.click("Yes, remove it")
    other.sees("My points, Standard rules")
    expect(other.page.get_by_test_id("stToast")).to_have_text("Removed.")
    assert [each.name for each in desktop.record.settings.own_scorings] == ["My points"]


def test_several_lessons_can_be_half_done(desktop):
    for lesson, steps in (("rankings", 2), ("ties", 1)):
        desktop.open(f"course?lesson={lesson}").click("Start the lesson")
        for step in range(1, steps + 1):
            desktop.sees(f"Step {step} of")
            desktop.answer(LessonRound, right_answer)
            desktop.press("Enter")
        desktop.sees(f"Step {steps + 1} of")
    desktop.go("course")
    expect(desktop.page.locator(".begun")).to_contain_text(["Go on from step 3", "Go on from step 2"])
    desktop.click("Go on from step 3")
    desktop.sees("Step 3 of")
    desktop.answer(LessonRound, right_answer)
    desktop.open("course?lesson=ties").sees("Step 2 of")


def upload_hands(player, count):
    rng = Random(1)
    hands = "".join(random_history(number, rng) for number in range(count))
    content = hands.replace("posts small blind", "sits out").encode()  # So that no bets need grading.
    player.open("hands").page.locator("input[type=file]").set_input_files(
        {"name": "many.txt", "mimeType": "text/plain", "buffer": content}
    )
    player.sees(f"{count:,} graded")


def test_adding_hands_goes_on_after_a_click_away_and_says_so_if_it_is_cut_off(visit, killable):
    player = visit(killable)
    upload_hands(player, 4000)
    player.click("Add them to my record")
    player.sees("Adding your real hands…")
    killable.stop(signal.SIGTERM)
    assert 0 < player.record.count_games() < 4000
    killable.start()
    player.sees("Adding your real hands did not finish")

    upload_hands(player, 4000)
    player.click("Add them to my record")
    player.sees("Adding your real hands…")
    player.page.get_by_role("link", name="Home").click()
    player.sees("The rest were there already")
    assert (player.record.count_games(), player.record.unfinished_work) == (4000, None)
