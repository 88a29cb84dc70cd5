from datetime import UTC, datetime
from random import Random

from playwright.sync_api import expect

from data.store.merging import merge_games
from tests.support.learners import practice_log, sloppy, three_months


def tab(player, name):
    player.page.get_by_role("tab", name=name).click()


def test_no_history_and_one_run_draw_no_empty_charts(phone, newcomer):
    phone.open("progress").sees("Nothing to show yet")
    merge_games(newcomer, [practice_log(sloppy(0.5), Random(1), datetime.now(UTC).timestamp(), 5)])
    phone.open("progress").sees("Too few hands to tell")
    for name, words in (
        ("Scores", "Personal bests"),
        ("Quiz and drills", "Try a ranking drill"),
        ("Skill", "Streak"),
    ):
        tab(phone, name)
        phone.sees(words)
        expect(phone.page.locator(".js-plotly-plot")).to_have_count(0)


def test_three_months_of_progress(phone, newcomer):
    merge_games(newcomer, three_months(Random(1), datetime.now(UTC)))
    phone.open("progress").sees("You are getting better")
    expect(phone.page.locator(".js-plotly-plot")).to_have_count(4)
    for name, words in (
        ("Scores", "within what chance allows"),
        ("Quiz and drills", "What you mistake for what"),
        ("Log", "Blunder"),
    ):
        tab(phone, name)
        phone.sees(words)
        assert phone.fits_the_screen()
    row, entries = phone.button("Blunder"), phone.page.evaluate("history.length")
    row.focus()
    phone.press("Enter")
    expect(phone.page.get_by_role("dialog").locator(".explanation")).to_be_visible()
    phone.press("Escape")
    expect(row).to_be_focused()
    phone.press("Enter")
    phone.page.get_by_text("All the numbers").click()
    phone.click("Open in the calculator")
    phone.sees("Side by side")
    assert phone.page.evaluate("history.length") == entries + 1
    phone.page.go_back()
    phone.sees("Costliest")
    phone.open("progress").click("Drill it")
    phone.sees("Goal: score the most points")
    phone.open("").sees("Continue: Keep quiz")
