"""One learner's games and decisions. Nothing here can reach another learner's."""

import time
import uuid
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from math import inf, nextafter
from typing import Any, Generic, NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from data.errors import StoreError
from data.store.logs import append_steps, plain_logs, readable_endings
from data.store.profile import Profile
from data.store.schema import decisions, games, moves
from engine.errors import Unreadable
from lessons.modes.game import Game
from lessons.modes.registry import MODES, ReadGame, read_game
from lessons.questions.catalogue import SolutionSource, no_solution
from lessons.stored.games import (
    AnyLog,
    LeftEarly,
    Move,
    PlainLog,
    R,
    Result,
    S,
    Setup,
    Step,
    TimedStep,
    uid_root,
)
from lessons.stored.values import checked_data, from_data, to_data

# How many games are in memory at a time, when all are read.
_BATCH = 200
_NEWEST_FIRST = games.c.started_at.desc(), games.c.id.desc()
_READABLE = games.c.problem.is_(None)
# What every action runs is built once: building a statement takes longer than running it.
_LATEST = (
    sa.select(games.c.id)
    .where(games.c.learner_id == sa.bindparam("learner"), games.c.mode == sa.bindparam("mode"))
    .order_by(*_NEWEST_FIRST)
    .limit(1)
)
_LATEST_HEAD = _LATEST.add_columns(
    games.c.uid, sa.select(sa.func.count()).where(moves.c.game_id == games.c.id).scalar_subquery()
)
_FOLLOWER = games.alias()
_HIDDEN = _LATEST.where(
    games.c.result.is_(None),
    _READABLE,
    games.c.id != _LATEST.correlate(None).scalar_subquery(),
    sa.exists().where(moves.c.game_id == games.c.id),
    ~sa.exists().where(
        _FOLLOWER.c.learner_id == games.c.learner_id,
        _FOLLOWER.c.mode == games.c.mode,
        _FOLLOWER.c.follows == games.c.uid,
    ),
)
_OWN_GAME = sa.select(games.c.id).where(
    games.c.learner_id == sa.bindparam("learner"), games.c.id == sa.bindparam("game")
)


class GameHead(NamedTuple):
    """Which game, and how far it has got."""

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
        """The game that the mode's page shows."""
        with self.reading() as connection:
            row = connection.execute(_LATEST_HEAD, {"learner": self.id, "mode": mode}).first()
        return GameHead._make(row) if row else None

    def game(self, game_id: int, solution: SolutionSource = no_solution) -> ReadGame | None:
        """None if the learner has no such game. One that is `Unreadable` is set aside."""
        with self.reading() as connection:
            own = connection.scalars(_OWN_GAME, {"learner": self.id, "game": game_id}).all()
            logs = plain_logs(connection, own)
        try:
            return read_game(logs[game_id], self._other_endings, solution) if logs else None
        except Unreadable as error:
            self._set_problem(game_id, str(error))
            raise

    def readable_logs(self) -> Iterator[PlainLog]:
        """Reads every game afresh, and sets aside those that can't be read.

        The oldest comes first, but a game's endings stay together, in the order in which they were stored.
        """
        with self.reading() as connection:
            rows = connection.execute(self._games(games.c.id, games.c.uid, games.c.problem)).all()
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
        try:
            game = read_game(log, self._other_endings).game
        except Unreadable as error:
            self._set_problem(game_id, str(error))
            return False
        if was_set_aside:  # Perhaps only for its result, which the replay gives again.
            restored = sa.update(games).values(problem=None, result=to_data(game.result))
            with suppress(StoreError), self.writing() as connection:
                connection.execute(restored.where(games.c.id == game_id))
                self.void_tallies(connection)
        return True

    def _other_endings(self, log: AnyLog) -> list[AnyLog]:
        with self.reading() as connection:
            return list(readable_endings(connection, self.id, log).values())

    def unreadable(self) -> list[UnreadableGame]:
        """Those that have been set aside, the latest first."""
        query = self._games(games.c.mode, games.c.problem).where(~_READABLE)
        with self.reading() as connection:
            return list(map(UnreadableGame._make, connection.execute(query)))

    def _set_problem(self, game_id: int, problem: str) -> None:
        changed = sa.update(games).where(games.c.id == game_id, games.c.problem.is_distinct_from(problem))
        # A read-only database can still be exported, and the game is refused again whenever it is read.
        with suppress(StoreError), self.writing() as connection:
            if connection.execute(changed.values(problem=problem)).rowcount:
                self.void_tallies(connection)

    def _games(self, *columns: sa.ColumnElement[Any]) -> sa.Select[*tuple[Any, ...]]:
        return sa.select(*columns).where(games.c.learner_id == self.id).order_by(*_NEWEST_FIRST)

    def start(self, mode: str, setup: Setup, follows: str) -> bool:
        """False if a game already follows the one with that uid: another tab or click was first."""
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
        newest = self._games(games.c.started_at).where(games.c.mode == mode).limit(1)
        try:
            with self.writing() as connection:
                # The new game must come last even if the clock was once wrong.
                started_at = max(time.time(), connection.scalar(newest) or 0)
                connection.execute(sa.insert(games), row | {"started_at": started_at})
        except IntegrityError:
            return False
        return True

    def has_played(self) -> bool:
        with self.reading() as connection:
            return connection.execute(self._games(games.c.id).order_by(None).limit(1)).first() is not None

    def count_games(self) -> int:
        with self.reading() as connection:
            return int(connection.scalars(self._games(sa.func.count()).order_by(None)).one())

    def hidden_game(self, mode: str) -> int | None:
        """The id of the latest half-played game that an import has left behind the one on its page."""
        with self.reading() as connection:
            game_id: int | None = connection.scalar(_HIDDEN, {"learner": self.id, "mode": mode})
        return game_id

    def bring_forward(self, mode: str, game_id: int) -> None:
        """Makes it the game that its page shows, unless it is over."""
        newest = self._games(games.c.id, games.c.started_at).where(games.c.mode == mode).limit(1)
        with self.writing() as connection:
            shown = connection.execute(newest).one()
            if shown.id != game_id:
                chosen = sa.update(games).where(
                    games.c.id == game_id, games.c.learner_id == self.id, games.c.result.is_(None)
                )
                connection.execute(chosen.values(started_at=nextafter(shown.started_at, inf)))
                # Only one game can follow another, and the next to be begun must be free to.
                uid = self._games(games.c.uid).where(games.c.id == game_id).correlate(None).scalar_subquery()
                follower = sa.update(games).where(games.c.learner_id == self.id, games.c.follows == uid)
                connection.execute(follower.values(follows=None))
                self.void_tallies(connection)

    def append(self, game: GameHead, steps: Sequence[Step[Move]], result: Result | None) -> bool:
        """False, with nothing written, if the game has moved on since it was read."""
        if not steps:
            return True
        now = time.time()
        ahead = datetime.fromtimestamp(now, self.zone).utcoffset() if self.zone else None
        minutes = None if ahead is None else ahead // timedelta(minutes=1)
        timed = [TimedStep(step.move, step.decision, at=now, utc_offset=minutes) for step in steps]
        try:
            with self.writing() as connection:
                append_steps(connection, game.id, game.turns, timed, result)
        except IntegrityError:
            return False
        return True

    def finished(self, kind: type[Game[S, R]]) -> dict[int, R]:
        """The results of the games that were played to the end, by id, oldest first."""
        ended = self._games(games.c.id, games.c.result).where(
            games.c.mode == kind.mode, games.c.result.is_not(None), _READABLE
        )
        with self.reading() as connection:
            rows = connection.execute(ended).all()
        found = {}
        for game_id, data in reversed(rows):
            try:
                if (result := kind.format.read_result(data)) is not None:
                    found[game_id] = result
            except Unreadable as error:
                self._set_problem(game_id, f"result: {error}")
        return found

    def started(self, mode: str, latest: int) -> dict[int, float]:
        """When each of the latest few games began, by id, the latest first."""
        query = (
            self._games(games.c.id, games.c.started_at).where(games.c.mode == mode, _READABLE).limit(latest)
        )
        with self.reading() as connection:
            return {row.id: row.started_at for row in connection.execute(query)}

    def finish_times(self, mode: str, latest: int) -> list[tuple[float, int | None]]:
        """Returns the time and UTC offset of the last move in each of the latest few finished games."""
        later = moves.alias()
        last_turn = (
            sa.select(sa.func.max(later.c.turn)).where(later.c.game_id == games.c.id).scalar_subquery()
        )
        ended = (
            self._games(games.c.result, moves.c.at, moves.c.utc_offset)
            .join_from(games, moves, (moves.c.game_id == games.c.id) & (moves.c.turn == last_turn))
            .where(games.c.mode == mode, _READABLE)
            .limit(latest)
        )
        with self.reading() as connection:
            rows = connection.execute(ended).all()
        return [(at, offset) for result, at, offset in rows if result not in (None, to_data(LeftEarly()))]

    def setups(self, kind: type[Game[S, R]]) -> list[StoredSetup[S]]:
        """Lists the setup of each of a mode's games that can be read, the latest first."""
        query = self._games(games.c.id, games.c.setup, games.c.result.is_(None))
        with self.reading() as connection:
            rows = connection.execute(query.where(games.c.mode == kind.mode, _READABLE)).all()
        found = []
        for game_id, setup, is_open in rows:
            with suppress(Unreadable):  # It is set aside when it is read for its own sake.
                found.append(StoredSetup(game_id, from_data(setup, kind.format.setup), bool(is_open)))
        return found

    def unfinished(self) -> dict[str, Setup]:
        """By mode, the latest first: the setup of each game that its page would continue."""
        latest = self._games(
            games.c.id, games.c.mode, games.c.started_at, games.c.setup, games.c.result, games.c.problem
        ).limit(1)
        with self.reading() as connection:
            rows = [row for mode in MODES for row in connection.execute(latest.where(games.c.mode == mode))]
        found = {}
        for row in sorted(rows, key=lambda row: -row.started_at):
            try:
                if row.result is None and row.problem is None:
                    found[row.mode] = from_data(row.setup, MODES[row.mode].format.setup)
            except Unreadable as error:
                self._set_problem(row.id, f"setup: {error}")
        return found

    def decision_rows(
        self, *columns: str, where: sa.ColumnElement[bool] | None = None, last: int | None = None
    ) -> list[tuple[Any, ...]]:
        """The named columns of the decisions, oldest first. `mode` may be one of them.

        They come as the driver gives them, which is much quicker for a long history. A flag may be 0 or 1.
        """
        query = (
            sa.select(*(games.c.mode if name == "mode" else decisions.c[name] for name in columns))
            .select_from(decisions.join(games))
            .where(games.c.learner_id == self.id, _READABLE, sa.true() if where is None else where)
            .order_by(decisions.c.at.desc(), decisions.c.game_id.desc(), decisions.c.turn.desc())
            .limit(last)
        )
        with self.reading() as connection, connection.execute(query) as result:
            return list(reversed(result.cursor.fetchall()))
