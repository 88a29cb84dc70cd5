"""A learner's tries at a challenge, and the first tries of everyone who has finished it."""

from collections import defaultdict
from typing import NamedTuple

import sqlalchemy as sa

from data.store.record import Record
from data.store.schema import IS_READABLE, decisions, games, learners
from lessons.modes.challenges import challenge_from, challenge_key, try_at
from lessons.progress.standings import Entry, Keep, ScoreCard
from lessons.stored.challenges import Challenge

_KEEP_COLUMNS = decisions.c[Keep._fields]


class PlayedChallenge(NamedTuple):
    game_id: int
    is_over: bool
    card: ScoreCard
    is_complete: bool
    """Whether every hand has been answered."""

    @property
    def is_first(self) -> bool:
        return not any(keep.retry for keep in self.card.keeps)


def _is_try_at(challenge: Challenge) -> sa.ColumnElement[bool]:
    return (games.c.challenge == challenge_key(challenge)) & (games.c.mode == challenge.mode) & IS_READABLE


def tries_at(record: Record, challenge: Challenge) -> list[PlayedChallenge]:
    """Lists the learner's tries at a challenge, the oldest first."""
    query = (
        sa.select(games.c.id, games.c.result.is_not(None), *_KEEP_COLUMNS)
        .select_from(games.outerjoin(decisions))
        .where(games.c.learner_id == record.id, _is_try_at(challenge))
        .order_by(games.c.id, decisions.c.turn)
    )
    by_game: dict[tuple[int, bool], list[Keep]] = {}
    for game_id, is_over, *values in record.rows(query):
        keeps = by_game.setdefault((game_id, bool(is_over)), [])
        if values[0] is not None:
            keeps.append(Keep._make(values))
    return [
        PlayedChallenge(*game, ScoreCard(keeps), len(keeps) == challenge.length)
        for game, keeps in by_game.items()
    ]


def begin_try(record: Record, challenge: Challenge, follows: str) -> None:
    """Goes back to an unfinished try, or else starts one. `follows` is the uid of the game on screen."""
    tries = tries_at(record, challenge)
    if unfinished := next((each for each in tries if not each.is_over), None):
        record.bring_forward(challenge.mode, unfinished.game_id)
    else:
        record.start(challenge.mode, try_at(challenge, is_first=not tries), follows)


def count_as_try(record: Record, challenge: Challenge, game_id: int) -> None:
    """Marks a game as the learner's try at a challenge made from its cards, if they have no try yet."""
    if not challenge.hands or tries_at(record, challenge):
        return
    found = record.game(game_id)
    made = challenge_from(found.game) if found else None
    if made and challenge_key(made) == challenge_key(challenge):
        with record.writing() as connection:
            connection.execute(sa.update(games).filter_by(id=game_id).values(challenge=challenge_key(made)))


def entries_for(record: Record, challenge: Challenge) -> list[Entry]:
    """Lists everyone's completed first tries, or nothing until this learner completes the challenge."""
    if not any(each.is_complete for each in tries_at(record, challenge)):
        return []
    named = sa.select(learners.c.id, learners.c.name).select_from(learners.join(games).join(decisions))
    with record.reading() as connection:
        found = first_tries(connection, named, challenge)
    return [entry._replace(is_own=learner_id == record.id) for learner_id, entry in found.items()]


def first_tries(
    connection: sa.Connection, named: sa.Select[int, str], challenge: Challenge
) -> dict[int, Entry]:
    """Returns each player's completed first try at a challenge, by their id. Imported tries don't count.

    `named` selects a player's id and name, from tables that are joined to the decisions.
    """
    query = (
        named.add_columns(*_KEEP_COLUMNS)
        .where(_is_try_at(challenge), ~decisions.c.retry, ~decisions.c.imported)
        .order_by(games.c.id, decisions.c.turn)
    )
    by_player = defaultdict(list)
    for player, name, *values in connection.execute(query):
        by_player[player, name].append(Keep._make(values))
    return {
        player: Entry(name, ScoreCard(keeps))
        for (player, name), keeps in by_player.items()
        if len(keeps) == challenge.length
    }


def recent_challenges(record: Record, most: int) -> list[Challenge]:
    """Lists the challenges that the learner has tried, the latest first."""
    query = (
        sa.select(sa.func.min(games.c.id))
        .where(games.c.learner_id == record.id, games.c.challenge.is_not(None), IS_READABLE)
        .group_by(games.c.challenge)
        .order_by(sa.func.max(games.c.id).desc())
        .limit(most)
    )
    ids = [game_id for (game_id,) in record.rows(query)]
    played = (found.game for found in map(record.game, ids) if found)
    return [made for game in played if (made := challenge_from(game))]
