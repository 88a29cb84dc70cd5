from datetime import UTC, datetime
from random import Random

from playwright.sync_api import expect

from tests.support import add_games
from tests.support.learners import practice_log, sloppy, three_months


def tab(player, name):
    player.page.get_by_role("tab", name=name).click()


def test_no_history_and_one_run_draw_no_empty_charts(phone, newcomer):
    phone.open("progress").sees("0 solid · 0 learning · 49 new")
    add_games(newcomer, [practice_log(sloppy(0.5), Random(1), datetime.now(UTC).timestamp(), 5)])
    phone.open("progress").sees("Early days")
    expect(phone.page.locator(".column")).to_have_count(5)
    for first in (".trend", ".columns-chart", ".overview .primary"):
        expect(phone.page.locator(first)).to_be_in_viewport(ratio=1)
    for name, words in (
        ("Scores", "Personal bests"),
        ("Quiz and drills", "Try a ranking drill"),
        ("Skill", "Streak"),
    ):
        tab(phone, name)
        phone.sees(words)
        expect(phone.page.locator(".js-plotly-plot")).to_have_count(0)


def test_a_miss_by_standing_pat_does_not_show_its_cards_twice(desktop, newcomer):
    def stands_pat(deal, keeps, rng):
        return deal

    add_games(newcomer, [practice_log(stands_pat, Random(1), datetime.now(UTC).timestamp(), 5)])
    desktop.open("progress").sees("You kept all five; best was")


def test_three_months_of_progress(phone, newcomer):
    add_games(newcomer, three_months(Random(1), datetime.now(UTC)))
    phone.open("progress").sees("You are getting better")
    expect(phone.page.locator(".js-plotly-plot")).to_have_count(2)
    phone.page.get_by_role("radio", name="Keeps for points").click()
    phone.sees("Keeps for points: what your misses cost")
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
    phone.page.get_by_role("dialog").get_by_text("Why?").click()
    phone.click("Open in the calculator")
    phone.sees("Side by side")
    assert phone.page.evaluate("history.length") == entries + 1
    phone.page.go_back()
    phone.sees("Costliest")
    phone.open("progress").click("Drill it")
    phone.sees("Drilling “Keeping a kicker”")
    phone.go("home").sees("Continue: Keep quiz")


def test_filters_reach_the_bests_and_the_sheet_and_survive_a_reload(desktop, newcomer):
    rng, now = Random(1), datetime.now(UTC).timestamp()
    lengths_and_ages = [(20, 40 * 86_400), (5, 60), (5, 30)]
    add_games(
        newcomer, [practice_log(sloppy(0.5), rng, now - age, length) for length, age in lengths_and_ages]
    )
    desktop.open("progress?tab=Scores").sees("20 hands")
    desktop.open_list("Period")
    desktop.page.get_by_role("option", name="7 days").click()
    expect(desktop.page.get_by_text("20 hands")).to_have_count(0)
    desktop.page.reload()
    desktop.sees("5 hands")
    expect(desktop.page.get_by_text("20 hands")).to_have_count(0)
    expect(desktop.page.locator(".js-plotly-plot").first.locator(".xtick")).to_have_text(["1", "2"])
    tab(desktop, "Log")
    downloaded = desktop.download("Download these as CSV")
    assert len(downloaded.read_text("utf-8").splitlines()) == 1 + 10
