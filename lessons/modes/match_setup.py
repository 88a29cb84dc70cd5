"""The named games of the table, who sits there, and how a match begins."""

from random import Random
from typing import NamedTuple

from engine.cards.card import shuffled
from engine.cards.ranking import Category, made
from engine.cards.rules import Rules
from engine.players.level import Level
from engine.table.match import Match
from engine.table.match_view import MatchView
from engine.table.stakes import NO_BETTING, POINT_ROUNDS, USUAL_BLINDS, BetLimit, Stakes
from lessons.modes.ladder import MOST_LADDER_HANDS, RUNGS
from lessons.stored.games import new_seed
from lessons.stored.match import DEEPEST_STACK, Dealt, Forced, Lineup, MatchKind, MatchSetup, StartMatch
from lessons.stored.settings import Settings
from lessons.stored.values import CardCodes
from lessons.wording.table_talk import COMPUTER_NAMES, YOU

_SMALL_ANTE = 1
_AFTER_THE_BLINDS = 2


class NamedGame(NamedTuple):
    name: str
    about: str
    stakes: Stakes


def _with_blinds(limit: BetLimit) -> Stakes:
    return Stakes.of(limit, blinds=USUAL_BLINDS)


GAMES = {
    MatchKind.POINTS: NamedGame(
        "Fixed bets", "Start here. All ante 5, and bets are 10 before the draw and 20 after.", POINT_ROUNDS
    ),
    MatchKind.JACKS: NamedGame(
        "Jacks or better",
        "Fixed bets, and it takes a pair of jacks to open.",
        POINT_ROUNDS._replace(openers=True),
    ),
    MatchKind.LIMIT: NamedGame(
        "Limit", "Blinds of 1 and 2. Bets are 2 before the draw and 4 after.", _with_blinds(BetLimit.FIXED)
    ),
    MatchKind.POT_LIMIT: NamedGame(
        "Pot-limit", "Blinds of 1 and 2. Bet anything up to the size of the pot.", _with_blinds(BetLimit.POT)
    ),
    MatchKind.NO_LIMIT: NamedGame(
        "No-limit", "Blinds of 1 and 2. Bet anything up to all that you have.", _with_blinds(BetLimit.NONE)
    ),
    MatchKind.SIMPLE: NamedGame(
        "No betting", "Draw and show. The most hands won takes the match.", NO_BETTING
    ),
}
LINEUPS = {
    Lineup.EASY: "Easy",
    Lineup.NORMAL: "Normal",
    Lineup.HARD: "Hard",
    Lineup.KITCHEN: "Kitchen table",
}
# Each animal has the habit here that it has on the ladder.
_AT_THE_KITCHEN_TABLE = {rung.name: rung.level for rung in RUNGS}


def shuffle(match: Match, favoured: int | None, rng: Random) -> Dealt:
    """Shuffles for the next hand. A `favoured` seat gets a pair or better, so that it has more to decide.

    Only that seat's own cards are looked at, so the coach's reading of the others stays true.
    """
    rules = match.rules
    while True:
        deck, spare = shuffled(rules.wild.deck, rng), shuffled(rules.wild.deck, rng)
        if favoured is None:
            break
        own = MatchView.of(match.deal(deck, spare), favoured).dealt
        if made(own, rules.wild).category > Category.HIGH_CARD:
            break
    return Dealt(CardCodes.of(deck), CardCodes.of(spare))


def new_match(start: StartMatch, settings: Settings, rng: Random) -> MatchSetup:
    if start.rung:  # The stacks are so deep that no run of luck can end the match.
        level = Lineup(RUNGS[start.rung - 1].level)
        start = StartMatch(MatchKind.POINTS, level, 1, MOST_LADDER_HANDS, DEEPEST_STACK, rung=start.rung)
    seed, match = new_seed(rng), match_of(start, settings.rules.value)
    # The learner sits where the first hand begins, so that a new match waits for them.
    seat = min(_AFTER_THE_BLINDS, start.opponents) if match.stakes.blinds else 0
    first = shuffle(match, seat if start.rung else None, rng)
    table = start.kind, start.level, start.opponents, start.length
    return MatchSetup(settings.rules, *table, seed, first, seat, start.stack, start.forced, start.rung)


def stakes_of(kind: MatchKind, forced: Forced) -> Stakes:
    stakes = GAMES[kind].stakes
    return Stakes.of(stakes.limit, _SMALL_ANTE) if stakes.blinds and forced == Forced.ANTE else stakes


def match_of(chosen: MatchSetup | StartMatch, rules: Rules) -> Match:
    stakes, rising = stakes_of(chosen.kind, chosen.forced), chosen.forced == Forced.RISING
    return Match.start(rules, stakes, chosen.opponents + 1, chosen.length, chosen.stack, blinds_rise=rising)


def seated_for(setup: MatchSetup) -> tuple[list[str], list[Level]]:
    """Returns the players' names and their levels, each as a list by seat.

    The learner's seat gets the opponents' level, or Normal at the kitchen table, where their levels vary.
    """
    names = [RUNGS[setup.rung - 1].name] if setup.rung else list(COMPUTER_NAMES[: setup.opponents])
    names.insert(setup.seat, YOU)
    return names, [level_of(name, setup.level) for name in names]


def level_of(name: str, lineup: Lineup) -> Level:
    """Returns a computer player's level: the lineup's own, or at the kitchen table that of its animal."""
    return _AT_THE_KITCHEN_TABLE.get(name, Level.NORMAL) if lineup == Lineup.KITCHEN else Level(lineup)


def lineup_name(lineup: Lineup) -> str:
    """Returns a lineup's label, such as "Easy". One with a habit gets its animal's name, to hide it."""
    return LINEUPS.get(lineup) or next(rung.name for rung in RUNGS if rung.level == Level(lineup))
