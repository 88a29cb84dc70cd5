"""The page of a table for friends: the learner's own table, an invitation to one, or the form to open one."""

import time
from collections.abc import Mapping
from dataclasses import dataclass

from data.store.changes import Counted, Topic
from data.store.codes import TABLE_CODE, Guesser
from data.store.friends_tables import FriendsTables, StoredTable, table_with_code
from data.store.record import Record
from engine.errors import Illegal
from engine.players.judging import goal_at_the_draw
from lessons.modes.friends import seating
from lessons.modes.friends.record import FriendsMatch
from lessons.modes.friends.running import TableEvent, due_at
from lessons.stored.events import Leave, read_event
from lessons.stored.friends import LONGEST_TABLE_NAME
from lessons.stored.match import LookBack
from trainer.felt.component import Showing, mount
from trainer.felt.lookout import LONGEST_WAIT_SECONDS, Watch
from trainer.felt.nodes import Node, Scene
from trainer.pages.table.friends import doors, hands
from trainer.pages.table.friends.company import Seated, lobby
from trainer.pages.table.friends.ending import standings
from trainer.pages.table.match_review import folded_review
from trainer.parts.controls import with_notice
from trainer.parts.watched import mount_watched
from trainer.shell.card_search import prepare_cards
from trainer.shell.pairing import TABLE_KEY
from trainer.shell.site import site, site_address
from trainer.shell.tab import this_tab
from trainer.shell.visitor import current_record, guesser

PAGE = FriendsMatch.mode


def show() -> None:
    record = current_record()
    if not site().has_visitors:
        command = "poker-trainer --phone --friends" if site().pairing else "poker-trainer --friends"
        mount(PAGE, doors.out_of_reach(command, _last_match(FriendsTables(record))))
        return
    visit = Visit(guesser(), site_address())
    visit.follow_link(FriendsTables(record), this_tab().query.get(TABLE_KEY))
    mount_watched(PAGE, record, visit.showing, visit.receive)


@dataclass
class Visit:
    """What one tab remembers between its moves."""

    guesser: Guesser
    site: str
    invited_to: StoredTable | None = None
    notice: str = ""
    was_seated: bool = False
    verdicts: hands.Verdicts | None = None
    replaying: str = ""
    """The token of the finished hand whose replay is open."""

    def follow_link(self, tables: FriendsTables, code: str | None) -> None:
        own = tables.look()
        if code is None or (own and code == TABLE_CODE.written(own.code)):
            return
        try:
            found = table_with_code(tables.record.database, code, self.guesser)
            self.invited_to = None if own and own.id == found.id else found
        except Illegal as error:
            self.notice = str(error)

    def receive(self, record: Record, fields: Mapping[str, object]) -> None:
        tables = FriendsTables(record)
        match read_event(fields, doors.OpenTable | doors.JoinTable | LookBack | TableEvent):
            case doors.OpenTable() as form:
                if tables.own_id() is None:
                    tables.open(form.terms(record.settings.rules), form.name)
            case doors.JoinTable(name):
                if self.invited_to:
                    tables.join(self.invited_to.code, name, self.guesser)
                self.invited_to = None
            case LookBack(token=token):
                self.replaying = "" if self.replaying == token else token or ""
            case event:
                self.was_seated &= not isinstance(event, Leave)
                tables.act(event)

    def showing(self, record: Record) -> Showing:
        tables, four_colours = FriendsTables(record), record.settings.four_colours
        name = record.given_name[:LONGEST_TABLE_NAME]
        if self.invited_to:
            elsewhere = tables.own_id(if_playing=True) is not None
            scene = doors.invited(self.invited_to.table.state, name, sits_elsewhere=elsewhere)
            return Showing(scene, "", four_colours)
        stored = tables.look()
        seat = seating.seat_of(stored.table.state, record.id) if stored else None
        if stored is None or seat is None:
            scene = doors.hosting(name, record.settings.rules, _last_match(tables))
            removed = "The host has removed you from the table, or it has closed."
            notice = removed if self.was_seated else self.notice
            return Showing(with_notice(scene, notice) if notice else scene, "", four_colours)
        self.was_seated, self.notice = True, ""
        link = f"{self.site}/{PAGE}?{TABLE_KEY}={TABLE_CODE.written(stored.code)}"
        me, due = Seated(stored.table, seat, link, time.time()), due_at(stored.table)
        wait = due - me.now if due else LONGEST_WAIT_SECONDS
        watch = Watch(Topic(Counted.TABLE, stored.id), stored.turn, wait)
        return Showing(self._scene(me, tables), stored.table.token, four_colours, watch)

    def _scene(self, me: Seated, tables: FriendsTables) -> Scene:
        state = me.table.state
        if state.is_over and (me.player.is_ready or not me.player.hands):
            return standings(me, tables.own_match(state.uid))
        if state.deal is None:
            return lobby(me, _last_match(tables))
        if me.table.actor is None:
            if self.verdicts is None or self.verdicts.token != me.table.token:
                self.verdicts = hands.verdicts(me)
            return hands.after_a_hand(me, self.verdicts, is_replaying=self.replaying == me.table.token)
        if me.table.actor == me.seat:
            prepare_cards(me.table.rules, goal_at_the_draw(me.table.seen_from(me.seat).hand.play))
        return hands.in_a_hand(me)


def _last_match(tables: FriendsTables) -> Node | None:
    found = tables.own_match()
    if found is None:
        return None
    match_id, match = found
    return folded_review("Your last match with friends", match.decided, match_id) if match.decided else None
