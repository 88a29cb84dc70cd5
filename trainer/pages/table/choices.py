"""Draws the choices that start a match: the game, the opponents and the stakes."""

from engine.table.match import HANDS_A_LEVEL, MAX_SEATS
from lessons.modes.match import TableGame
from lessons.modes.match_setup import GAMES, LINEUPS
from lessons.stored.match import MATCH_LENGTHS, STACKS, Forced, Lineup, MatchKind, MatchSetup, StartMatch
from trainer.felt.inputs import chips
from trainer.felt.nodes import Child, Node, el

_FORCED = {
    Forced.BLINDS: "Blinds",
    Forced.RISING: f"Blinds that double every {HANDS_A_LEVEL} hands",
    Forced.ANTE: "An ante of 1",
}


def game_choice(chosen: MatchKind) -> Node:
    return el(
        ".games",
        chips("kind", "Game", {kind: game.name for kind, game in GAMES.items()}, chosen),
        (el("p.note", game.about, data_game=kind) for kind, game in GAMES.items()),
    )


def lineup_choice(legend: str, chosen: Lineup) -> Node:
    about = el("p.note", "Each has a habit to find.", data_game=Lineup.KITCHEN)
    return el(".games", chips("level", legend, LINEUPS, chosen), about)


def stakes_choices(length: int, stack: int, forced: Forced) -> list[Child]:
    return [
        chips("length", "Hands", {count: str(count) for count in MATCH_LENGTHS}, length),
        chips("stack", "Stacks", {each: str(each) for each in STACKS}, stack),
        chips("forced", "Limit, pot-limit and no-limit begin with", _FORCED, forced),
    ]


def _chosen(last: TableGame | None) -> MatchSetup | StartMatch:
    return last.setup if last and not last.setup.rung else StartMatch()


def main_choices(last: TableGame | None) -> list[Child]:
    chosen = _chosen(last)
    return [game_choice(chosen.kind), lineup_choice("Opponents", chosen.level)]


def more_choices(last: TableGame | None) -> list[Child]:
    chosen, counts = _chosen(last), range(1, MAX_SEATS)
    return [
        chips("opponents", "Computer players", {count: str(count) for count in counts}, chosen.opponents),
        stakes_choices(chosen.length, chosen.stack, chosen.forced),
    ]
