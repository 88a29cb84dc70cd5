"""The start of a match: the game, the opponents, and the choices that most people leave alone."""

from engine.table.match import HANDS_A_LEVEL, MAX_SEATS
from lessons.modes.match import TableGame
from lessons.modes.match_setup import GAMES, LINEUPS
from lessons.stored.match import MATCH_LENGTHS, STACKS, Forced, Lineup, MatchSetup, StartMatch
from trainer.felt.nodes import Child, chips, el

_FORCED = {
    Forced.BLINDS: "Blinds",
    Forced.RISING: f"Blinds that double every {HANDS_A_LEVEL} hands",
    Forced.ANTE: "An ante of 1",
}


def _chosen(last: TableGame | None) -> MatchSetup | StartMatch:
    return last.setup if last and not last.setup.rung else StartMatch()


def main_choices(last: TableGame | None) -> list[Child]:
    chosen = _chosen(last)
    return [
        el(
            ".games",
            chips("kind", "Game", {kind: game.name for kind, game in GAMES.items()}, chosen.kind),
            (el("p.note", game.about, data_game=kind) for kind, game in GAMES.items()),
        ),
        el(
            ".games",
            chips("level", "Opponents", LINEUPS, chosen.level),
            el("p.note", "Each has a habit to find.", data_game=Lineup.KITCHEN),
        ),
    ]


def more_choices(last: TableGame | None) -> list[Child]:
    chosen, counts = _chosen(last), range(1, MAX_SEATS)
    return [
        chips("opponents", "Computer players", {count: str(count) for count in counts}, chosen.opponents),
        chips("length", "Hands", {count: str(count) for count in MATCH_LENGTHS}, chosen.length),
        chips("stack", "Stacks", {stack: str(stack) for stack in STACKS}, chosen.stack),
        chips("forced", "Limit, pot-limit and no-limit begin with", _FORCED, chosen.forced),
    ]
