"""Draws who is at a table for friends, the link that brings more, and what the host can do."""

from typing import NamedTuple

from engine.table.match import MAX_SEATS
from lessons.modes.friends import seating
from lessons.modes.friends.table import FriendsTable
from lessons.stored.events import Next
from lessons.stored.friends import AddComputer, EndMatch, Player, RemovePlayer
from lessons.wording.names import isolated
from trainer.felt.cards import portrait
from trainer.felt.inputs import button, primary, sound_button
from trainer.felt.nodes import Child, Node, Scene, actions, details, el
from trainer.pages.table.friends.doors import terms_in_words
from trainer.parts.controls import confirming, leave_button
from trainer.parts.inviting import invitation_to
from trainer.shell.pairing import IF_OUT_OF_REACH


class Seated(NamedTuple):
    """One person at a table, at the moment when their scene is drawn."""

    table: FriendsTable
    seat: int
    link: str
    """The link by which others can join."""
    now: float

    @property
    def player(self) -> Player:
        return self.table.players[self.seat]

    @property
    def is_host(self) -> bool:
        return seating.host_of(self.table.state) == self.seat

    @property
    def host_name(self) -> str:
        return isolated(self.table.players[seating.host_of(self.table.state) or 0].name)


def _players(me: Seated) -> Node:
    host = seating.host_of(me.table.state)

    def row(seat: int) -> Node:
        player = me.table.players[seat]
        facts = {
            "you": seat == me.seat,
            "host": seat == host,
            "computer": not player.is_person,
            "away": player.is_away,
        }
        name, removal = isolated(player.name), None
        if me.is_host and seat != me.seat:
            removal = button("Remove", RemovePlayer(seat), style=".quiet")
            if player.is_person:
                label: Child = ["Remove", el("span.unseen", f" {name}")]
                warning = "The link changes, so that they can't come back by it."
                removal = confirming(label, warning, f"Yes, remove {name}", RemovePlayer(seat))
        said = el("span.note", ", ".join(fact for fact, holds in facts.items() if holds))
        plate = el("span.plate", portrait(player.name), el("b", name), said)
        return el("li", el(".row.apart", plate, removal))

    return el("ol.lines.players", map(row, seating.seated(me.table.state)), aria_label="Who is at the table")


def _add_computer(me: Seated) -> Node | None:
    has_room = len(seating.seated(me.table.state)) < MAX_SEATS
    return button("Add a computer player", AddComputer()) if me.is_host and has_room else None


def _invitation(me: Seated) -> list[Node | None]:
    return invitation_to("table", me.link, el("p", "Friends scan the code, or open this link."))


def lobby(me: Seated, below: Child) -> Scene:
    """Returns the waiting room before the first deal, with who is seated and the link to join."""
    start: Child = el("p", el("b", f"Waiting for {me.host_name} to deal."))
    if me.is_host:
        start = actions(primary("Deal", Next()) if me.table.can_deal else None, _add_computer(me))
    steps = el("ol", (el("li", step) for step in IF_OUT_OF_REACH))
    inviting = [_invitation(me), details("A phone can't open it?", el(".panel", steps))]
    felt = el(
        ".felt.lobby",
        el("h1", "Your table" if me.is_host else "You are in"),
        el(".panel.form", _players(me)),
        start,
        inviting if me.is_host else details("Invite someone else", el(".stack", inviting)),
    )
    count = len(seating.seated(me.table.state))
    return Scene(el(".stack", felt, below, table_footer(me)), "lobby", f"{count} at the table.")


def company(me: Seated) -> Node:
    """Draws a closed panel that opens to show the players, the link to join and the host's controls."""
    state, ending = me.table.state, None
    if me.is_host and not (state.is_over or state.is_last_hand):
        when = "now" if me.table.actor is None else "after this hand"
        ending = details("End the match early", button(f"Yes, end it {when}", EndMatch()))
    inside = el(".stack", _players(me), actions(_add_computer(me)), _invitation(me), ending)
    return el(".panel", details("Players, and the link to join", inside))


def table_footer(me: Seated) -> Node:
    warning = "Your points stay in the standings. To come back, use the table's link."
    leaving = leave_button("Leave the table", warning if me.table.state.deal else "", "Yes, leave")
    return el(".row.apart", el("span.note", terms_in_words(me.table.state.terms)), sound_button(), leaving)
