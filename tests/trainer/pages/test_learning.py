import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from data.store.history import review_plan
from lessons.modes.course.lesson_round import LessonRound
from lessons.modes.drills import Drill
from lessons.modes.quiz import Quiz
from lessons.questions.marking import mark
from lessons.questions.rankings import DRILLS
from tests.support import column, right_answer, wrong_answer
from tests.support.browser_steps import finish, finish_lesson


def a_miss_by_standing_pat(question):
    """Now and then a twin is dealt a made hand, and must be missed in another way."""
    deal = question.deal.value
    return wrong_answer(question) if mark(question, deal).right else deal


def answer_anyhow(player):
    player.ready()
    page = player.page
    if page.locator(".option[data-mark]").count():
        player.press(*"1234"[: page.locator(".option").count()], "Enter")
    else:
        player.press("1" if page.locator("button.option").count() else "Enter")
    expect(page.locator(".felt .verdict")).to_be_visible()


def finish_round(player, questions):
    for _ in range(questions):
        answer_anyhow(player)
        player.press("Enter")
    expect(player.page.locator(".total")).to_be_visible()


def test_a_quiz_round_with_hints_then_a_retry_then_a_review(desktop):
    desktop.open("quiz").ready()
    desktop.page.get_by_text("Change: Mixed").click()
    desktop.pick("Pair or flush draw?")
    desktop.pick("1")
    desktop.click("Start a round")
    desktop.sees("Goal: win at a table")
    for words in (
        "You have a pair, and four to a flush",
        "Hints so far",
        "The longest bar is best",
        "green frames",
    ):
        desktop.press("t")
        desktop.sees(words)
    cards = desktop.page.locator(".hand.big .card").all()
    thrown = [
        str(place) for place, card in enumerate(cards, 1) if "framed" not in card.get_attribute("class")
    ]
    desktop.press(*thrown, "Enter")
    desktop.sees("✓ Best")
    desktop.page.reload()
    desktop.sees("✓ Best")
    expect(desktop.page.locator(".rating")).to_have_text("1200")
    desktop.press("Enter")
    finish(desktop, Quiz, a_miss_by_standing_pat)
    desktop.sees("plus 1 with a hint")
    desktop.click("Retry the ones I missed")
    desktop.sees("1 of 10")  # The first was given away by its hints.
    assert column(desktop.record, "hints") == [4] + [0] * 9

    desktop.go("review").click("Go over")
    desktop.sees(re.compile(r"You have missed this (twice|\d times)."))
    finish_round(desktop, len(review_plan(desktop.record, datetime.now(UTC)).today))
    desktop.sees("Coming back later")


def test_each_drill_on_a_phone(phone):
    phone.open("drills").ready()
    for drill in DRILLS.values():
        phone.page.get_by_text("Change: ").click()
        phone.pick(drill.title)
        phone.pick("Traps")
        phone.click("Start a round")
        phone.sees("1 of 10")
        answer_anyhow(phone)
        assert phone.fits_the_screen()
        phone.page.get_by_text("End this round").click()
        phone.click("Yes, end it")
        phone.sees("Learn what beats what")
    assert column(phone.record, "kind") == list(DRILLS)


@pytest.mark.fresh_window
def test_a_sprint_runs_out_by_itself(desktop):
    desktop.page.clock.install()
    desktop.open("drills").click("60-second sprint")
    expect(desktop.page.get_by_role("timer")).to_be_visible()
    desktop.press("1")
    expect(desktop.page.locator(".verdict")).to_be_visible()
    desktop.page.clock.fast_forward(61_000)
    desktop.sees("Sprint score")
    desktop.press("Enter")  # Meant for an answer, and late.
    desktop.settled()
    desktop.sees("Sprint score")
    assert len(desktop.record.finished(Drill)) == 1 and not desktop.record.unfinished()


def test_a_lesson_is_done_step_by_step_and_remembered(phone):
    phone.open("course").ready()
    phone.button("Ties and kickers").focus()  # As a screen reader does, with no Tab.
    phone.press("Enter")
    phone.sees("Lesson 3 of 16")
    phone.page.go_back()
    phone.click("Counting your chances")
    phone.click("Start the lesson")
    expect(phone.page.locator(".idea .out")).to_have_count(4)
    phone.answer(LessonRound, wrong_answer)
    expect(phone.page.locator(".out")).to_have_count(9)
    phone.click("Try another")
    for step in (1, 2, 3):
        phone.sees(f"Step {step} of 5")
        phone.answer(LessonRound, right_answer)
        phone.click("Next step")
    phone.page.get_by_text("How that is counted").tap()
    phone.sees("9 out of 47 is 19.1%")
    phone.click("Draw 1,000 times")
    phone.sees("of 1,000 draws hit")
    phone.sees(f"{phone.page.locator('.tally .hit').count()} of 1,000 draws hit")
    assert phone.fits_the_screen()
    finish_lesson(phone)
    phone.click("Next: Points against winning")
    expect(phone.page.get_by_role("heading", name="Points against winning")).to_be_in_viewport()
    phone.go("course").sees("1 of 16 short lessons done")
