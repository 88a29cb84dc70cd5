"""One learner's games and decisions. Nothing here can reach another learner's."""

import time
import uuid
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import inf, nextafter
from typing import Any, Generic, NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from data.errors import StoreError
from data.store.logs import append_steps, plain_logs, readable_endings, timed
from data.store.profile import Profile, void_tallies
from data.store.schema import IS_READABLE, NEWEST_FIRST, decisions, games, moves
from engine.errors import Unreadable
from lessons.modes.game import Game
from lessons.modes.registry import MODES, ReadGame, read_game
from lessons.questions.catalogue import SolutionSource, no_solution
from lessons.stored.games import LEFT_EARLY, AnyLog, Move, PlainLog, R, Result, S, Setup, Step, uid_root
from lessons.stored.values import checked_data, from_data, to_data

# How many games are in memory at a time, when all are read.
_BATCH = 200
_ALL = sa.true()
# These are built once, since every move runs them.
_TURNS = sa.select(sa.func.count()).where(moves.c.game_id == games.c.id).scalar_subquery()
_LATEST_HEAD = (
    sa.select(games.c.id, games.c.uid, _TURNS)
    .where(games.c.learner_id == sa.bindparam("learner"), games.c.mode == sa.bindparam("mode"))
    .order_by(*NEWEST_FIRST)
    .limit(1)
)


class GameHead(NamedTuple):
    id: int
    uid: str
    turns: int


class StoredSetup(NamedTuple, Generic[S]):
    game_id: int
    setup: S
    is_open: bool


class UnreadableGame(NamedTuple):
    mode: str
    problem: str


class Record(Profile):
    def latest_head(self, mode: str) -> GameHead | None:
        rows = self.rows(_LATEST_HEAD, learner=self.id, mode=mode)
        return GameHead._make(rows[0]) if rows else None

    def game(self, game_id: int, solution: SolutionSource = no_solution) -> ReadGame | None:
        """Loads and replays one of the learner's games, or returns None if they have none with this id.

        A damaged game is marked as unreadable in the database, and raises `Unreadable`.
        """
        with self.reading() as connection:
            own = connection.scalars(self._games(games.c.id).where(games.c.id == game_id)).all()
            logs = plain_logs(connection, own)
        try:
            return read_game(logs[game_id], self._other_endings, solution) if logs else None
        except Unreadable as error:
            self._set_problem(game_id, str(error))
            raise

    def readable_logs(self) -> Iterator[PlainLog]:
        """Yields each game that replays without error, as plain data, and marks the others as unreadable.

        The oldest comes first, but versions of one game that ended differently stay together.
        """
        rows = self.rows(self._games(games.c.id, games.c.uid, games.c.problem))
        known, endings = {row.id: row.problem for row in rows}, defaultdict(list)
        for row in reversed(rows):
            endings[uid_root(row.uid)].append(row.id)
        ids = [game_id for together in endings.values() for game_id in sorted(together)]
        for start in range(0, len(ids), _BATCH):
            with self.reading() as connection:
                logs = plain_logs(connection, ids[start : start + _BATCH])
            for game_id, log in logs.items():
                if self._reads(game_id, log, was_set_aside=known[game_id] is not None):
                    yield log

    def _reads(self, game_id: int, log: PlainLog, was_set_aside: bool) -> bool:
        """Says whether a game replays without error, and sets or clears its unreadable mark to match."""
        try:
            game = read_game(log, self._other_endings).game
        except Unreadable as error:
            self._set_problem(game_id, str(error))
            return False
        if was_set_aside:  # Perhaps only for its result, which the replay gives again.
            restored = sa.update(games).values(problem=None, result=to_data(game.result))
            with suppress(StoreError), self.writing() as connection:
                connection.execute(restored.where(games.c.id == game_id))
                void_tallies(connection, self.id)
        return True

    def _other_endings(self, log: AnyLog) -> list[AnyLog]:
        with self.reading() as connection:
            return list(readable_endings(connection, self.id, log).values())

    def unreadable(self) -> list[UnreadableGame]:
        """Lists the mode and the problem of each game that is marked as unreadable, the latest first."""
        query = self._games(games.c.mode, games.c.problem).where(~IS_READABLE)
        return list(map(UnreadableGame._make, self.rows(query)))

    def _set_problem(self, game_id: int, problem: str) -> None:
        changed = sa.update(games).where(games.c.id == game_id, games.c.problem.is_distinct_from(problem))
        # A read-only database can still be exported, and the game is refused again whenever it is read.
        with suppress(StoreError), self.writing() as connection:
            if connection.execute(changed.values(problem=problem)).rowcount:
                void_tallies(connection, self.id)

    def _games(self, *columns: sa.ColumnElement[Any]) -> sa.Select[*tuple[Any, ...]]:
        return sa.select(*columns).where(games.c.learner_id == self.id).order_by(*NEWEST_FIRST)

    def _latest(self, mode: str, *columns: sa.ColumnElement[Any]) -> sa.Select[*tuple[Any, ...]]:
        return self._games(*columns).where(games.c.mode == mode).limit(1)

    def start(self, mode: str, setup: Setup, follows: str) -> bool:
        """Stores a new game, or returns False if another tab or a double click has just started one.

        `follows` is the uid of the game that was on screen. Only one new game may follow it.
        """
        task, tried = MODES[mode].task_in(setup), MODES[mode].challenge_in(setup)
        row = {
            "learner_id": self.id,
            "uid": uuid.uuid4().hex,
            "mode": mode,
            "setup": checked_data(setup),
            "follows": follows,
            "task": task and task.key,
            "challenge": tried and tried.key,
        }
        try:
            with self.writing() as connection:
                # The new game must come last even if the clock was once wrong.
                started_at = max(time.time(), connection.scalar(self._latest(mode, games.c.started_at)) or 0)
                connection.execute(sa.insert(games), row | {"started_at": started_at})
        except IntegrityError:
            return False
        return True

    def has_played(self) -> bool:
        return bool(self.rows(self._games(games.c.id).order_by(None).limit(1)))

    def count_games(self) -> int:
        [(count,)] = self.rows(self._games(sa.func.count()).order_by(None))
        return int(count)

    def hidden_game(self, mode: str) -> int | None:
        """Returns the id of a mode's latest half-played game that a newer imported one hides, or None."""
        follower = games.alias()
        is_followed = sa.exists().where(
            follower.c.learner_id == self.id, follower.c.mode == mode, follower.c.follows == games.c.uid
        )
        has_moves = sa.exists().where(moves.c.game_id == games.c.id)
        latest = self._latest(mode, games.c.id)
        is_behind = games.c.id != latest.correlate(None).scalar_subquery()
        is_open = games.c.result.is_(None) & IS_READABLE
        rows = self.rows(latest.where(is_open, is_behind, has_moves, ~is_followed))
        return rows[0].id if rows else None

    def bring_forward(self, mode: str, game_id: int) -> None:
        """Dates an unfinished game as its mode's latest, so that the mode's page shows it."""
        with self.writing() as connection:
            shown = connection.execute(self._latest(mode, games.c.id, games.c.started_at)).one()
            if shown.id != game_id:
                chosen = sa.update(games).where(
                    games.c.id == game_id, games.c.learner_id == self.id, games.c.result.is_(None)
                )
                connection.execute(chosen.values(started_at=nextafter(shown.started_at, inf)))
                # Only one game can follow another, and the next to be begun must be free to.
                uid = self._games(games.c.uid).where(games.c.id == game_id).correlate(None).scalar_subquery()
                follower = sa.update(games).where(games.c.learner_id == self.id, games.c.follows == uid)
                connection.execute(follower.values(follows=None))
                void_tallies(connection, self.id)

    def append(self, game: GameHead, steps: Sequence[Step[Move]], result: Result | None) -> bool:
        """Saves new moves. Returns False, and writes nothing, if the game has moved on since it was read."""
        if not steps:
            return True
        try:
            with self.writing() as connection:
                stamped = timed(steps, time.time(), self.utc_offset)
                append_steps(connection, game.id, game.turns, stamped, result)
        except IntegrityError:
            return False
        return True

    def finished(self, kind: type[Game[S, R]]) -> dict[int, R]:
        """Returns the results of the games that were played to the end, by id, the oldest first."""
        ended = self._games(games.c.id, games.c.result).where(
            games.c.mode == kind.mode, games.c.result.is_not(None), IS_READABLE
        )
        found = {}
        for game_id, data in reversed(self.rows(ended)):
            try:
                if (result := kind.format.read_result(data)) is not None:
                    found[game_id] = result
            except Unreadable as error:
                self._set_problem(game_id, f"result: {error}")
        return found

    def started(self, mode: str, latest: int) -> dict[int, float]:
        """Returns the start time of each of a mode's last `latest` games, by id, the latest first."""
        query = self._games(games.c.id, games.c.started_at).where(games.c.mode == mode, IS_READABLE)
        return {row.id: row.started_at for row in self.rows(query.limit(latest))}

    def finish_times(self, mode: str, latest: int) -> list[tuple[float, int | None]]:
        """Returns the time and UTC offset at which each of a mode's last `latest` games was finished.

        Games that are still open, or were left early, are skipped.
        """
        later = moves.alias()
        last_turn = sa.select(sa.func.max(later.c.turn)).where(later.c.game_id == games.c.id)
        is_last = (moves.c.game_id == games.c.id) & (moves.c.turn == last_turn.scalar_subquery())
        ended = (
            self._games(games.c.result, moves.c.at, moves.c.utc_offset)
            .join_from(games, moves, is_last)
            .where(games.c.mode == mode, IS_READABLE)
            .limit(latest)
        )
        return [(at, offset) for result, at, offset in self.rows(ended) if result not in (None, LEFT_EARLY)]

    def setups(self, kind: type[Game[S, R]]) -> list[StoredSetup[S]]:
        """Lists the setup of each of a mode's games that can be read, the latest first."""
        query = self._games(games.c.id, games.c.setup, games.c.result.is_(None))
        found = []
        for game_id, setup, is_open in self.rows(query.where(games.c.mode == kind.mode, IS_READABLE)):
            with suppress(Unreadable):  # It is set aside when it is read for its own sake.
                found.append(StoredSetup(game_id, from_data(setup, kind.format.setup), bool(is_open)))
        return found

    def unfinished(self) -> dict[str, Setup]:
        """Returns the setup of each game that the learner can continue, by mode, the newest first.

        Only a mode's latest game counts, and games with other people are left out.
        """
        with self.reading() as connection:
            own_games = (mode for mode, kind in MODES.items() if kind.is_played_alone)
            rows = [row for mode in own_games for row in connection.execute(self._latest(mode, *games.c))]
        found = {}
        for row in sorted(rows, key=lambda row: -row.started_at):
            try:
                if row.result is None and row.problem is None:
                    found[row.mode] = from_data(row.setup, MODES[row.mode].format.setup)
            except Unreadable as error:
                self._set_problem(row.id, f"setup: {error}")
        return found

    def decision_rows(self, *columns: str, where: sa.ColumnElement[bool] = _ALL) -> list[tuple[Any, ...]]:
        """Returns a tuple of the named columns for each decision that `where` picks, oldest first.

        `mode` may be one of them. For speed the values come raw from the driver, so a flag may be 0 or 1.
        """
        query = (
            sa.select(*(games.c.mode if name == "mode" else decisions.c[name] for name in columns))
            .select_from(decisions.join(games))
            .where(games.c.learner_id == self.id, IS_READABLE, where)
            .order_by(decisions.c.at, decisions.c.game_id, decisions.c.turn)
        )
        with self.reading() as connection, connection.execute(query) as result:
            return list(result.cursor.fetchall())
