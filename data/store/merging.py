"""Adds games from elsewhere to a learner's record, each once."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa
from msgspec import structs

from data.errors import BadFile, StoreError
from data.formats.backups import CheckedGames, PlainGame
from data.store.logs import append_steps, insert_games, readable_endings, stored_uids
from data.store.long_work import Progress, unwatched
from data.store.profile import let_others_write, void_tallies
from data.store.record import Record
from lessons.modes.registry import read_log
from lessons.stored.games import AnyLog, Move, TimedStep, ending_uids, uid_root
from lessons.stored.values import to_data
from lessons.wording.numbers import plural

# So many moves go in one transaction, so that other learners' answers never wait long for the database.
_MOVES_AT_A_TIME = 1000


@dataclass(frozen=True)
class Merged:
    games: int = 0
    decisions: int = 0

    def __str__(self) -> str:
        if not self.games:
            return "No new games: all of them were here already."
        if not self.decisions:
            return f"Added {plural(self.games, 'game')}."
        return f"Added {plural(self.decisions, 'decision')} from {plural(self.games, 'game')}."


def merge_games(
    record: Record, incoming: Sequence[PlainGame] | CheckedGames, progress: Progress = unwatched
) -> Merged:
    """Adds the games that the record lacks, and any further moves of those it has. Returns the counts added.

    A game that the learner is in the middle of stays the one that its page shows.
    """
    heads = {mode: record.latest_head(mode) for mode in record.unfinished()}
    gains, done = list[int](), 0
    try:
        for batch in _batches(incoming):
            with record.writing() as connection:
                if gained := _merge_batch(connection, record.id, batch):
                    gains += gained
                    void_tallies(connection, record.id)
            done += len(batch)
            progress(done, len(incoming))
            let_others_write()
    except StoreError as error:
        raise StoreError(
            f"{error} The import stopped partway: import the file again to add the rest."
        ) from error
    finally:
        with suppress(StoreError):
            for mode, head in heads.items():
                if head and head.turns:
                    record.bring_forward(mode, head.id)
    return Merged(len(gains), sum(gains))


def _batches(incoming: Iterable[PlainGame]) -> Iterator[list[PlainGame]]:
    batch, size = [], 0
    for game in incoming:
        batch.append(game)
        size += 1 + len(game.log["moves"])
        if size >= _MOVES_AT_A_TIME:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _merge_batch(connection: sa.Connection, learner_id: int, batch: list[PlainGame]) -> list[int]:
    """Merges a batch of games, and returns the number of new decisions in each that was added or extended.

    New games, which most are, go in together. The others follow one by one.
    """
    roots = [uid_root(game.log["uid"]) for game in batch]
    known = stored_uids(connection, learner_id, roots)
    new, others, gains = [], [], []
    for root, game in zip(roots, batch, strict=True):
        if root in known:
            others.append(game)
        else:
            known.add(root)
            new.append(game._replace(log=game.log | {"uid": root}))
            gains.append(sum("decision" in step for step in game.log["moves"]))
    if new:
        insert_games(connection, learner_id, new)
    for game in others:
        if (added := _merge_known(connection, learner_id, game)) is not None:
            gains.append(sum(step.decision is not None for step in added))
    return gains


def _merge_known(
    connection: sa.Connection, learner_id: int, game: PlainGame
) -> Sequence[TimedStep[Move]] | None:
    """Merges a game whose uid is known. Returns the steps that were added, or None if nothing was.

    A game continued on two devices has two endings. Both are kept, and their common start counts once.
    """
    theirs, counted = read_log(game.log), 0
    for game_id, ours in readable_endings(connection, learner_id, theirs).items():
        shared = ours.moves_shared_with(theirs)
        if shared == len(theirs.moves):
            return None
        if shared == len(ours.moves):
            append_steps(connection, game_id, shared, theirs.moves[shared:], game.result, imported=True)
            return theirs.moves[shared:]
        counted = max(counted, shared)
    common_start = (structs.replace(step, decision=None) for step in theirs.moves[:counted])
    ending = structs.replace(
        theirs, uid=_free_uid(connection, learner_id, theirs), moves=(*common_start, *theirs.moves[counted:])
    )
    insert_games(connection, learner_id, [game._replace(log=to_data(ending))])
    return ending.moves


def _free_uid(connection: sa.Connection, learner_id: int, log: AnyLog) -> str:
    uids = ending_uids(log.root)
    taken = stored_uids(connection, learner_id, uids)
    if len(taken) == len(uids):
        raise BadFile(
            f"The import stopped at a game that has {len(uids)} endings here already, which is the limit."
        )
    return next(uid for uid in uids if uid not in taken)
