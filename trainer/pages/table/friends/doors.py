"""The scenes before a seat is taken: opening a table, joining one, and letting friends reach the trainer."""

from engine.cards.names import listed
from engine.table.match import STARTING_POINTS
from lessons.modes.friends import seating
from lessons.modes.match_setup import GAMES
from lessons.stored.events import Event
from lessons.stored.friends import CLOCKS, LONGEST_TABLE_NAME, Clock, TableState, Terms
from lessons.stored.match import Forced, Lineup, MatchKind, MatchLength, Stack
from lessons.stored.values import RulesCode
from lessons.wording.names import isolated
from lessons.wording.numbers import plural
from trainer.felt.inputs import chips, copyable, entry, link, primary
from trainer.felt.nodes import Child, Node, Scene, actions, details, el, note
from trainer.pages.table.choices import game_choice, lineup_choice, stakes_choices

_TITLE = "A table for friends"
_ABOUT = "Everyone plays on their own phone, with a coach of their own. Points only: nothing is at stake."


class OpenTable(Event, tag="open-table"):
    name: str = ""
    kind: MatchKind = MatchKind.POINTS
    level: Lineup = Lineup.NORMAL
    length: MatchLength = 10
    stack: Stack = STARTING_POINTS
    forced: Forced = Forced.BLINDS
    hints: bool = True
    clock: Clock = 0

    def terms(self, rules: RulesCode) -> Terms:
        return Terms(
            rules, self.kind, self.level, self.length, self.stack, self.forced, self.hints, self.clock
        )


class JoinTable(Event, tag="join-table"):
    name: str = ""


def terms_in_words(terms: Terms) -> str:
    hints = "Hints are allowed" if terms.hints else "No hints"
    clock = f" {terms.clock} seconds a turn." if terms.clock else ""
    game = f"{GAMES[terms.kind].name}, {plural(terms.length, 'hand')}"
    return f"{game}. {hints}.{clock} {terms.rules.value.label}."


def _name_box(name: str) -> Node:
    return el(".stack.form", entry("name", "Your name", name, maxlength=LONGEST_TABLE_NAME))


def out_of_reach(command: str, below: Child) -> Scene:
    """Returns the scene that tells the owner to restart with `command`, so that friends can connect."""
    felt = el(
        ".felt",
        el("h1", _TITLE),
        el("p", _ABOUT),
        el("p", el("b", "To let friends on your Wi-Fi in, stop the trainer and start it like this:")),
        el(".panel.form", copyable(command, "Copy the command")),
        note("Your record stays yours, and each friend gets their own. To join a table, use its link."),
    )
    return Scene(el(".stack", felt, below), "out of reach")


def hosting(name: str, rules: RulesCode, below: Child) -> Scene:
    usual = OpenTable()
    clocks = {each: f"{each} s" if each else "None" for each in CLOCKS}
    more = [
        chips("clock", "A clock for each turn", clocks, 0),
        stakes_choices(usual.length, usual.stack, usual.forced),
        lineup_choice("Any computer players are", usual.level),
    ]
    felt = el(
        ".felt",
        el("h1", _TITLE),
        el("p", _ABOUT),
        _name_box(name),
        game_choice(usual.kind),
        chips("hints", "Hints", {"true": "Allowed", "false": "Not allowed"}, "true"),
        actions(primary("Open a table", usual)),
        details("Clock, hands, stacks and blinds", el(".stack", more)),
        note(f"{rules.value.label}. ", link("Change", "settings")),
    )
    return Scene(el(".stack", felt, below), "hosting")


def invited(state: TableState, name: str, *, sits_elsewhere: bool) -> Scene:
    names = [isolated(state.players[seat].name) for seat in seating.seated(state)]
    felt = el(
        ".felt",
        el("h1", "Take a seat"),
        el("p", f"Five card draw with {listed(names)}."),
        _name_box(name),
        actions(primary("Sit down", JoinTable())),
        note("You will leave your other table. ", link("Back to it", "friends")) if sits_elsewhere else None,
        note(terms_in_words(state.terms), " Points only: nothing is at stake."),
    )
    return Scene(felt, "invited")
