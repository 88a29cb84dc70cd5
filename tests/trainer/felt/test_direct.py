import pytest
from playwright.sync_api import expect

from tests.support import column

MOVES = "**/moves/*"


def at_the_first_hand(player):
    player.open("practice").start_a_run().ready()
    return player


@pytest.mark.fresh_window
def test_a_move_runs_no_page_and_outlasts_a_redraw(desktop):
    sent = []
    desktop.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    at_the_first_hand(desktop)
    before = len(sent)
    desktop.press("1", "Enter")
    final = desktop.cards()
    assert len(sent) == before > 0
    desktop.page.emulate_media(color_scheme="dark")
    desktop.page.set_viewport_size({"width": 600, "height": 800})
    desktop.settled()
    assert desktop.cards() == final
    desktop.click("Next hand")
    desktop.sees("Hand 2 of 5")


@pytest.mark.parametrize("arrives", [False, True])
def test_a_move_whose_answer_is_lost_is_made_once(desktop, arrives):
    def lose(route):
        if arrives:
            route.fetch()
        route.abort()

    at_the_first_hand(desktop).page.route(MOVES, lose)
    desktop.press("1", "Enter")
    expect(desktop.page.locator(".verdict")).to_be_visible()
    desktop.click("Next hand")
    desktop.sees("Tap the cards to swap")
    desktop.sees("Hand 2 of 5")
    assert len(column(desktop.record, "score")) == 1


def test_a_tables_address_serves_only_its_own_site_and_learner(desktop, server):
    at_the_first_hand(desktop)
    with desktop.page.expect_response(MOVES) as answered:
        desktop.press("1", "Enter")
    address, token = answered.value.url, answered.value.json()["token"]
    playing_on = {"do": "next", "token": token}

    def status(url=address, data=playing_on, **headers):
        return desktop.page.request.post(url, data=data, headers=headers).status

    assert [status(data="[1]"), status(data="{"), status(Origin="http://other.example")] == [400, 400, 403]
    assert status(url=f"{address}x") == 204
    owner = desktop.record
    turns = owner.latest_head("practice").turns
    other = server.learners().add(f"After {owner.id}")
    assert status() == 204
    assert (owner.latest_head("practice").turns, other.has_played()) == (turns, False)
    server.learners().choose(owner.id)
    assert (status(), owner.latest_head("practice").turns) == (200, turns + 1)


def test_on_a_shared_site_the_address_is_no_use_to_another_browser(visit, shared):
    owner, stranger = at_the_first_hand(visit(shared)), visit(shared)
    stranger.page.request.get(shared.url)  # It gets a cookie of its own.
    with owner.page.expect_response(MOVES) as answered:
        owner.press("1", "Enter")
    address, playing_on = answered.value.url, {"do": "next", "token": answered.value.json()["token"]}
    assert stranger.page.request.post(address, data=playing_on).status == 204
    assert owner.page.request.post(address, data=playing_on).json()["token"] != playing_on["token"]
