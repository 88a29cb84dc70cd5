import re
from copy import copy
from random import Random

import sqlalchemy as sa
from playwright.sync_api import expect

from data.store.schema import decisions, games
from lessons.modes.practice import Run
from lessons.stored.settings import Settings
from tests.support import add_games, column
from tests.support.browser_steps import finish_lesson
from tests.support.learners import practice_log, sloppy


def test_a_whole_run_by_keyboard(desktop):
    desktop.open("").start_a_run("Deal me in")
    for number in range(1, 6):
        desktop.sees(f"Hand {number} of 5")
        dealt = desktop.cards()
        if number == 2:
            desktop.page.reload()
            assert desktop.cards() == dealt
            desktop.press("t")
            desktop.sees("The likeliest keeps")
        desktop.press("1", "3", "5", "Enter")
        if number == 3:
            desktop.page.wait_for_timeout(150)
            desktop.page.keyboard.press("Enter")
        final = desktop.cards()
        expect(desktop.page.locator(".verdict")).to_be_visible()
        assert [old == new for old, new in zip(dealt, final, strict=True)] == [
            False,
            True,
            False,
            True,
            False,
        ]
        desktop.press("Enter")
    desktop.sees("Start today's five minutes")
    desktop.sees("Hint used.")
    scores = column(desktop.record, "score")
    assert len(scores) == 5
    expect(desktop.page.locator(".total")).to_contain_text(" of 5")
    expect(desktop.page.locator(".felt h2 + p b")).to_have_text(f"{sum(scores):.0f}")


def test_a_whole_run_by_taps_on_a_phone(phone):
    phone.open("practice").start_a_run()
    for number in range(1, 6):
        phone.sees(f"Hand {number} of 5")
        card = phone.page.get_by_role("button", name=phone.cards()[1])
        card.tap()
        expect(card).to_have_attribute("aria-pressed", "true")
        expect(phone.page.locator(".ladder [aria-current]")).to_be_in_viewport()
        assert phone.fits_the_screen()
        phone.button("Swap 1 card").tap()
        if number == 2:
            phone.page.keyboard.press("Enter")
            final = phone.cards()
            phone.page.reload()
            assert phone.cards() == final
        phone.ready()
        phone.button("^Next hand|See the result").tap()
    phone.sees("Hand by hand")
    assert len(phone.record.finished(Run)) == 1


def test_on_a_small_phone_the_cards_the_verdict_and_the_next_button_are_in_view_together(phone):
    phone.page.set_viewport_size({"width": 390, "height": 664})
    phone.open("practice?challenge=small&hands=KsKd9c5h3d-Ac8h6d7d9d-KhKc7s7h4d").ready()
    for keys, is_right in ((("3", "4", "5"), True), (("2",), False), (("1", "3"), False)):
        phone.press(*keys, "Enter")
        phone.sees("Why?")
        for part in (".hand.big", ".feedback", ".action.primary"):
            expect(phone.page.locator(f".felt {part}")).to_be_in_viewport(ratio=0.99)
        feedback = phone.page.locator(".felt .feedback")
        assert (feedback.bounding_box()["height"] < 35) == is_right
        phone.press("Enter")
        phone.sees(re.compile("Tap the cards|Pass it on"))


def test_a_second_tab_cannot_score_the_hand_again(desktop, visit, server):
    desktop.open("practice").start_a_run()
    desktop.sees("Hand 1 of 5")
    second = visit(server).open("practice")
    assert second.cards() == desktop.cards()
    desktop.press("1", "Enter")
    desktop.ready()
    second.press("2", "Enter")
    assert second.cards() == desktop.cards()
    assert len(desktop.record.decision_rows("cards")) == 1


def test_an_open_page_continues_its_hand_after_the_server_is_killed(visit, killable):
    player = visit(killable).open("practice")
    player.start_a_run()
    player.sees("Hand 1 of 5")
    # Streamlit has other words for a server that is lost at localhost.
    (by_name := copy(killable)).url = f"http://localhost:{killable.port}"
    dealt, idle = player.cards(), visit(by_name).open("settings")
    idle.ready()
    killable.kill()
    player.press("1", "Enter")
    player.sees("can't be reached")
    for tab, theirs in ((player, "connected to the internet"), (idle, "streamlit run")):
        tab.sees("The trainer has stopped")
        expect(tab.page.get_by_text(theirs)).to_be_attached()
        expect(tab.page.get_by_text(theirs)).to_be_hidden()
    with idle.page.expect_event("load", timeout=90_000):
        killable.start()
    idle.settled()
    assert idle.download("Download a backup").stat().st_size
    assert player.cards() == dealt
    player.press("Enter")
    player.sees("Next hand")


def test_a_link_asks_before_it_replaces_a_run(desktop):
    desktop.open("practice").start_a_run()
    desktop.sees("Hand 1 of 5")
    for _ in range(2):
        desktop.press("Enter")
    desktop.sees("Hand 2 of 5")
    desktop.open("course?lesson=a-hand").click("Start the lesson")
    finish_lesson(desktop)
    desktop.click("Play a practice run")
    desktop.sees("You were in the middle of this game")
    desktop.press("Enter")
    expect(desktop.button("End it and start the new one")).to_be_hidden()
    desktop.page.go_back()
    desktop.click("Play a practice run")
    desktop.sees("Hand 2 of 5")
    desktop.click("End it and start the new one")
    desktop.sees("Hand 1 of 5")


def test_a_fault_of_our_own_shows_an_apology_and_no_traceback(desktop, newcomer):
    add_games(newcomer, [practice_log(sloppy(0.5), Random(1), 1e9, 5)])
    with newcomer.database.writing() as connection:  # Behind the store's back, so nothing has set it aside.
        own = sa.select(games.c.id).where(games.c.learner_id == newcomer.id)
        connection.execute(
            sa.update(decisions).where(decisions.c.game_id.in_(own)).values(rules="none at all")
        )
    desktop.open("progress").sees("Something went wrong in the trainer")
    expect(desktop.page.get_by_test_id("stException")).to_have_count(0)
    desktop.open("quiz").ready()


def test_an_unreadable_game_is_explained_and_a_new_one_can_be_played(phone, newcomer):
    with newcomer.writing() as connection:
        broken = {"learner_id": newcomer.id, "uid": "a", "mode": Run.mode, "started_at": 1, "setup": {}}
        connection.execute(games.insert(), broken)
    phone.open("practice").sees("Your last game here can't be read")
    assert phone.fits_the_screen()
    phone.start_a_run()
    phone.sees("Hand 1 of 5")
    expect(phone.page.get_by_text("can't be read")).to_have_count(0)
    phone.go("settings").sees("1 stored game can't be read")
    phone.page.get_by_text("What is wrong").click()
    phone.sees("Hand practice: setup: Object missing required field rules")


def test_video_poker_is_two_taps_from_home_and_leaves_hand_practice_as_it_was(phone):
    phone.open("").click("Video poker")
    phone.click("^Deal")
    phone.sees("Tap the cards to hold")
    dealt = phone.cards()
    phone.page.locator(".hand.big .card").first.tap()
    phone.click("^Draw")
    phone.sees(re.compile(r"Your holds return [\d.]+% of a possible 99\.54%"))
    assert [card for card in phone.cards() if card in dealt] == dealt[:1]
    for part in (".pays", ".hand.big", ".primary"):
        expect(phone.page.locator(part)).to_be_in_viewport(ratio=1)
    phone.page.get_by_role("link", name="Hands").tap()
    phone.sees("Play 5 hands")
    assert phone.record.settings == Settings()
