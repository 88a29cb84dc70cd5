"""Three people and a computer player, each in a browser of their own."""

import re
import time
from contextlib import ExitStack, contextmanager
from io import BytesIO

import pytest
import sqlalchemy as sa
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from data.store import friends_tables
from data.store.schema import decisions, games, table_seats
from data.store.schema import friends_tables as tables
from engine.cards.card import code
from engine.table.play import Phase
from tests.support import PATIENCE_SECONDS
from tests.support.browser import PHONE
from tests.support.friends import HurriedServer, unaccounted_for
from tests.support.tour import looks_right

NAMES = "Ann", "<b>Ben</b>", "Cy"
_CARD_SENT = re.compile(r'"(?:face|mini)":"(\w\w)"')


@pytest.fixture
def servers(location):
    """One process on SQLite, and two on PostgreSQL."""
    with ExitStack() as stack:
        started = []
        for _ in range(2 if "://" in location else 1):
            started.append(HurriedServer(location, "--shared").start())
            stack.callback(started[-1].kill)
        yield started


class Evening:
    def __init__(self, people, database):
        self.people, self.database = people, database

    @property
    def table(self):
        table = friends_tables._load(self.database, 1).table
        assert unaccounted_for(table) == 0
        return table

    def until(self, holds):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds(table := self.table):
            assert time.monotonic() < deadline
            self.people[0].page.wait_for_timeout(50)
        return table

    def play_the_hand(self, how, absent=()):
        """`how` gives each person's keys for a turn to bet: the first that is on offer is pressed."""
        present = [seat for seat in range(len(self.people)) if seat not in absent]
        while (table := self.until(lambda table: table.actor in (None, *present))).actor is not None:
            player, moment = self.people[table.actor], table.token
            is_drawing = table.match.hand.play.phase == Phase.DRAW
            player.sees("Your draw" if is_drawing else "Your turn")
            player.ready()
            on_offer = (
                keys for keys in how[table.actor] if player.page.locator(f'[data-key="{keys[0]}"]').count()
            )
            player.press(*(["1", "Enter"] if is_drawing else next(on_offer)))
            self.until(lambda table, moment=moment: table.token != moment)
            player.ready()
        return table

    def go_on(self, label="Next hand", absent=()):
        number = self.table.state.deal.number
        for seat, player in enumerate(self.people):
            if seat not in absent:
                player.click(label)
        self.until(lambda table: table.state.is_over or table.state.deal.number > number)

    def a_minute_passes_for(self, seat):
        learner = self.table.players[seat].learner
        with self.database.writing() as connection:
            connection.execute(
                sa.update(table_seats).filter_by(learner_id=learner).values(heard_at=time.time() - 60)
            )
            connection.execute(sa.update(tables).values(turn=tables.c.turn + 1))


@contextmanager
def all_that_is_sent_to(page):
    """Every websocket message, Streamlit's too, and the answer to every move."""
    heard = []
    listeners = {
        "websocket": lambda socket: socket.on("framereceived", lambda frame: heard.append(frame)),
        "requestfinished": lambda sent: "/moves/" in sent.url and heard.append(sent.response().body()),
    }
    for event, listener in listeners.items():
        page.on(event, listener)
    yield heard
    for event, listener in listeners.items():
        page.remove_listener(event, listener)


CALLS, FOLDS, SHOVES = ["c"], ["f", "c"], ["ab", "c"]


@pytest.mark.further_cases("sqlite")
def test_a_no_limit_match_goes_through_a_reload_a_dropout_and_a_restart(visit, servers):
    ann, ben, cy = people = [visit(servers[0]), visit(servers[-1], PHONE), visit(servers[0], PHONE)]
    evening, listening = Evening(people, servers[0].database), ExitStack()
    heard = listening.enter_context(all_that_is_sent_to(ben.page))

    ann.open("friends").page.get_by_label("Your name").fill(NAMES[0])
    ann.pick("No-limit")
    ann.page.get_by_text("Clock, hands").click()
    ann.pick("5")
    ann.click("Open a table")
    (scanned,) = zxingcpp.read_barcodes(Image.open(BytesIO(ann.page.locator(".qr").screenshot())))
    for guest, name in zip((ben, cy), NAMES[1:], strict=True):
        guest.open(scanned.text.removeprefix(f"{ann.server.url}/")).page.get_by_label("Your name").fill(name)
        guest.click("Sit down")
        guest.sees("Waiting for Ann to deal")
    ann.click("Add a computer player")
    expect(ben.page.locator(".players b")).to_have_text([*NAMES, "Fox"])
    ann.click("^Deal")

    ben.sees("Hand 1 of 5")
    held = cy.cards()
    cy.page.reload()
    assert cy.cards() == held and looks_right(cy)
    hand = evening.play_the_hand([CALLS, CALLS, FOLDS]).match.hand
    ben.sees("The coach")
    listening.close()
    may_know = {*hand.dealt[1], *hand.cards[1], *(card for each in hand.shown for card in hand.cards[each])}
    sent = {each for frame in heard for each in _CARD_SENT.findall(frame.decode(errors="ignore"))}
    assert set(map(code, hand.dealt[1])) <= sent <= set(map(code, may_know))

    evening.go_on()
    cy.page.goto("about:blank")
    evening.a_minute_passes_for(2)
    ann.sees("away")
    chips = evening.play_the_hand([["b", "c"], FOLDS], absent=[2]).players[2].score
    evening.go_on(absent=[2])
    assert 2 not in evening.table.match.seats
    cy.open("").click("Back to the table")
    cy.sees("You will be dealt in next hand")
    assert evening.play_the_hand([FOLDS] * 3).players[2].score == chips

    evening.go_on()
    ben.sees("Hand 4 of 5")
    held, before = ben.cards(), evening.until(lambda table: table.actor != 3).token
    with ben.page.expect_event("load"):
        servers[-1].kill()
        servers[-1].start()
    assert ben.cards() == held and evening.table.token == before
    evening.play_the_hand([SHOVES, SHOVES, CALLS])

    evening.go_on()
    table = evening.play_the_hand([FOLDS] * 3)
    evening.go_on("See the standings")
    assert table.state.is_over and table.match.played == 5 and sum(each.net for each in table.players) == 0
    for player, own in zip(people, table.players, strict=False):
        player.sees("Your review")
        shown = player.page.locator(".felt table td:last-child").all_inner_texts()
        assert [int(each.replace("−", "-")) for each in shown] == sorted(
            (each.net for each in table.players), reverse=True
        )
        stored = sa.select(decisions.c.turn).join(games).filter_by(learner_id=own.learner)
        assert len(evening.database.rows(stored)) == own.decisions > 0
    assert looks_right(ben)
