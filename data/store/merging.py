"""Adds games from elsewhere to a learner's record, each once."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import sqlalchemy as sa
from msgspec import structs

from data.errors import BadFile, StoreError
from data.formats.backups import CheckedGame
from data.store.logs import append_steps, insert_games, readable_endings
from data.store.profile import let_others_write
from data.store.record import Record
from data.store.schema import games
from lessons.stored.games import AnyLog, Move, TimedStep, ending_uids
from lessons.wording.numbers import plural

# So many moves go in one transaction, so that other learners' answers never wait long for the database.
_MOVES_AT_A_TIME = 1000


@dataclass(frozen=True)
class Merged:
    games: int = 0
    decisions: int = 0

    def and_game(self, added: Sequence[TimedStep[Move]]) -> "Merged":
        return Merged(self.games + 1, self.decisions + sum(step.decision is not None for step in added))

    def __str__(self) -> str:
        if not self.games:
            return "No new games: all of them were here already."
        return f"Added {plural(self.decisions, 'decision')} from {plural(self.games, 'game')}."


def merge_games(record: Record, incoming: Iterable[CheckedGame]) -> Merged:
    """A game that is here already gains only the moves that it lacks. One under way stays on its page."""
    heads = {mode: record.latest_head(mode) for mode in record.unfinished()}
    merged = Merged()
    try:
        for batch in _batches(incoming):
            with record.writing() as connection:
                merged = _merge_batch(connection, record.id, batch, merged)
            let_others_write()
    except StoreError as error:
        raise StoreError(
            f"{error} The import stopped partway: import the file again to add the rest."
        ) from error
    for mode, head in heads.items():
        if head and head.turns:
            record.bring_forward(mode, head.id)
    return merged


def _batches(incoming: Iterable[CheckedGame]) -> Iterator[list[CheckedGame]]:
    batch, size = [], 0
    for game in incoming:
        batch.append(game)
        size += 1 + len(game.log.moves)
        if size >= _MOVES_AT_A_TIME:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _merge_batch(
    connection: sa.Connection, learner_id: int, batch: list[CheckedGame], merged: Merged
) -> Merged:
    """New games, which most are, go in together. The others follow one by one."""
    roots = [game.log.root for game in batch]
    known = set(
        connection.scalars(
            sa.select(games.c.uid).where(games.c.learner_id == learner_id, games.c.uid.in_(roots))
        )
    )
    new, others = [], []
    for game in batch:
        if game.log.root in known:
            others.append(game)
        else:
            known.add(game.log.root)
            new.append(game._replace(log=structs.replace(game.log, uid=game.log.root)))
            merged = merged.and_game(game.log.moves)
    if new:
        insert_games(connection, learner_id, new)
    for game in others:
        if (added := _merge_known(connection, learner_id, game)) is not None:
            merged = merged.and_game(added)
    return merged


def _merge_known(
    connection: sa.Connection, learner_id: int, game: CheckedGame
) -> Sequence[TimedStep[Move]] | None:
    """The steps that were added, or None if nothing was.

    A game continued on two devices has two endings. Both are kept, and their common start counts once.
    """
    theirs, counted = game.log, 0
    for game_id, ours in readable_endings(connection, learner_id, theirs).items():
        shared = ours.moves_shared_with(theirs)
        if shared == len(theirs.moves):
            return None
        if shared == len(ours.moves):
            append_steps(connection, game_id, shared, theirs.moves[shared:], game.result)
            return theirs.moves[shared:]
        counted = max(counted, shared)
    common_start = (structs.replace(step, decision=None) for step in theirs.moves[:counted])
    ending = structs.replace(
        theirs, uid=_free_uid(connection, learner_id, theirs), moves=(*common_start, *theirs.moves[counted:])
    )
    insert_games(connection, learner_id, [game._replace(log=ending)])
    return ending.moves


def _free_uid(connection: sa.Connection, learner_id: int, log: AnyLog) -> str:
    uids = ending_uids(log.root)
    taken = set(
        connection.scalars(
            sa.select(games.c.uid).where(games.c.learner_id == learner_id, games.c.uid.in_(uids))
        )
    )
    if len(taken) == len(uids):
        raise BadFile(
            f"The import stopped at a game that has {len(uids)} endings here already, which is the limit."
        )
    return next(uid for uid in uids if uid not in taken)
