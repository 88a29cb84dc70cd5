"""People at a table for friends, who act through the page's own handlers, at a time that the test sets."""

from contextlib import suppress

import orjson

from data.store import friends_tables
from data.store.friends_tables import FriendsTables
from engine.errors import Illegal
from lessons.modes.friends import running, seating
from lessons.stored.values import to_data
from tests.support.classroom import visitor
from tests.support.random_play import nodes, text_in
from tests.support.servers import WarmServer
from trainer.pages.table.friends.doors import JoinTable, OpenTable
from trainer.pages.table.friends.view import Visit


class HurriedServer(WarmServer):
    @staticmethod
    def prepare():
        """Nobody has to follow the computer players' moves, and this server counts as up since long ago."""
        running.PAUSE_SECONDS, running.GRACE_SECONDS, friends_tables._STARTED_AT = 0, 0.5, 0


class Friend:
    def __init__(self, database, name):
        self.name, (self.record, self.browser) = name, visitor(database)
        self.tables, self.visit, self.sent = (
            FriendsTables(self.record),
            Visit(self.browser, "http://home"),
            [],
        )

    def looks(self):
        """Draws the page, and keeps what would be sent."""
        self.showing = self.visit.showing(self.record)
        self.sent.append(orjson.dumps(vars(self.showing.scene), option=orjson.OPT_SERIALIZE_NUMPY))
        return text_in(self.showing.scene.tree)

    def does(self, event, **fields):
        self.looks()
        self.visit.receive(self.record, to_data(event) | {"token": self.showing.token} | fields)
        return self

    def opens(self, **terms):
        return self.does(OpenTable(self.name, **terms))

    def follows(self, code):
        self.visit.follow_link(self.tables, code)
        return self

    def joins(self, host):
        return self.follows(host.stored.code).does(JoinTable(self.name))

    @property
    def stored(self):
        return self.tables.look()

    @property
    def seat(self):
        return seating.seat_of(self.stored.table.state, self.record.id)

    @property
    def is_up(self):
        return self.stored.table.actor == self.seat

    def events(self):
        self.looks()
        found = (node.get("event") for node in nodes(self.showing.scene.tree))
        return [event for event in found if event and event["do"] != "go"]

    def presses_something(self, rng, among):
        if events := [event for event in self.events() if event["do"] in among]:
            fields = {
                "marks": rng.sample(range(5), rng.randint(0, 3)),
                "amount": str(rng.choice([4, 9, 30, 50])),
            }
            with suppress(Illegal):
                self.visit.receive(self.record, rng.choice(events) | fields | {"token": self.showing.token})


def table_of(database, *names, **terms):
    host, *guests = (Friend(database, name) for name in names)
    host.opens(**terms)
    return [host, *(guest.joins(host) for guest in guests)]


def unaccounted_for(table):
    """The chips that were given out, less those in front of the players and in the pot."""
    match, state = table.match, table.state
    given = sum(player.given for player in table.players)
    if state.is_over or not match.hand:
        return given - sum(player.score for player in table.players)
    waiting = sum(player.score for seat, player in enumerate(table.players) if seat not in match.seats)
    in_the_middle = match.carried if match.actor is None else match.hand.play.pot
    return given - waiting - sum(match.hand.stacks) - in_the_middle


class Clock:
    def __init__(self, now):
        self.now = now

    def __call__(self):
        return self.now
