"""One learner's games and decisions. Nothing here can reach another learner's."""

import time
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from data.store.database import Database
from data.store.logs import PlainLog, append_steps, plain_logs
from data.store.schema import decisions, games, learners, moves
from engine.errors import Unreadable
from lessons.modes.game import Game, no_solution
from lessons.modes.registry import MODES, ReadGame, read_game
from lessons.questions.catalogue import SolutionSource
from lessons.stored.games import Move, R, Result, S, Setup, Step, TimedStep
from lessons.stored.names import clean_name
from lessons.stored.settings import Settings
from lessons.stored.values import checked_data, from_data

# How many games are in memory at a time, when all are read.
_BATCH = 500
_NEWEST_FIRST = games.c.started_at.desc(), games.c.id.desc()
_READABLE = games.c.problem.is_(None)
# What every action runs is built once: building a statement takes longer than running it.
_LATEST_HEAD = (
    sa.select(
        games.c.id,
        games.c.uid,
        sa.select(sa.func.count()).where(moves.c.game_id == games.c.id).scalar_subquery(),
    )
    .where(games.c.learner_id == sa.bindparam("learner"), games.c.mode == sa.bindparam("mode"))
    .order_by(*_NEWEST_FIRST)
    .limit(1)
)


class GameHead(NamedTuple):
    """Which game, and how far it has got."""

    id: int
    uid: str
    turns: int


class UnreadableGame(NamedTuple):
    mode: str
    started_at: float
    problem: str


@dataclass(frozen=True)
class Record:
    database: Database
    id: int
    name: str
    settings: Settings
    settings_problem: str = ""
    """Why some of the stored settings can't be read, and the usual ones stand in."""

    def save_settings(self, settings: Settings) -> None:
        self._update(settings=checked_data(settings))

    def rename(self, name: str) -> None:
        self._update(name=clean_name(name))

    def _update(self, **values: object) -> None:
        with self.database.writing() as connection:
            connection.execute(sa.update(learners).where(learners.c.id == self.id).values(values))

    def delete(self) -> None:
        """The learner goes, and with them every game and decision."""
        with self.database.writing() as connection:
            connection.execute(sa.delete(learners).where(learners.c.id == self.id))
        self.database.scrub()

    def lock(self, connection: sa.Connection) -> None:
        """Until the transaction ends, no other can add games by the same way."""
        connection.execute(sa.select(learners.c.id).where(learners.c.id == self.id).with_for_update())

    def latest_head(self, mode: str) -> GameHead | None:
        """The game that the mode's page shows."""
        with self.database.reading() as connection:
            row = connection.execute(_LATEST_HEAD, {"learner": self.id, "mode": mode}).first()
        return GameHead._make(row) if row else None

    def game(self, game_id: int, solution: SolutionSource = no_solution) -> ReadGame | None:
        """None if the learner has no such game. One that is `Unreadable` is set aside."""
        with self.database.reading() as connection:
            own = connection.scalars(self._games(games.c.id).where(games.c.id == game_id)).all()
            logs = plain_logs(connection, own)
        try:
            return read_game(logs[game_id], solution) if logs else None
        except Unreadable as error:
            self._set_problem(game_id, str(error))
            raise

    def readable_logs(self) -> Iterator[PlainLog]:
        """Reads every game afresh, oldest first, and sets aside those that can't be read."""
        with self.database.reading() as connection:
            rows = connection.execute(self._games(games.c.id, games.c.problem)).all()
        known = {row.id: row.problem for row in reversed(rows)}
        ids = list(known)
        for start in range(0, len(ids), _BATCH):
            with self.database.reading() as connection:
                logs = plain_logs(connection, ids[start : start + _BATCH])
            for game_id, log in logs.items():
                problem = _problem_with(log)
                if problem != known[game_id]:
                    self._set_problem(game_id, problem)
                if problem is None:
                    yield log

    def unreadable(self) -> list[UnreadableGame]:
        """Those that have been set aside, the latest first."""
        query = self._games(games.c.mode, games.c.started_at, games.c.problem).where(~_READABLE)
        with self.database.reading() as connection:
            return list(map(UnreadableGame._make, connection.execute(query)))

    def _set_problem(self, game_id: int, problem: str | None) -> None:
        with self.database.writing() as connection:
            connection.execute(sa.update(games).where(games.c.id == game_id).values(problem=problem))

    def _games(self, *columns: sa.ColumnElement[Any]) -> sa.Select[*tuple[Any, ...]]:
        return sa.select(*columns).where(games.c.learner_id == self.id).order_by(*_NEWEST_FIRST)

    def start(self, mode: str, setup: Setup, follows: str) -> bool:
        """False if a game already follows the one with that uid: another tab or click was first."""
        row = {
            "learner_id": self.id,
            "uid": uuid.uuid4().hex,
            "mode": mode,
            "setup": checked_data(setup),
            "follows": follows,
        }
        newest = self._games(games.c.started_at).where(games.c.mode == mode).limit(1)
        try:
            with self.database.writing() as connection:
                # The new game must come last even if the clock was once wrong.
                started_at = max(time.time(), connection.scalar(newest) or 0)
                connection.execute(sa.insert(games), row | {"started_at": started_at})
        except IntegrityError:
            return False
        return True

    def append(self, game: GameHead, steps: Sequence[Step[Move]], result: Result | None) -> bool:
        """False, with nothing written, if the game has moved on since it was read."""
        if not steps:
            return True
        now = time.time()
        timed = [TimedStep(step.move, step.decision, at=now) for step in steps]
        try:
            with self.database.writing() as connection:
                append_steps(connection, game.id, game.turns, timed, result)
        except IntegrityError:
            return False
        return True

    def finished(self, kind: type[Game[S, R]]) -> dict[int, R]:
        """The results of the games that were played to the end, by id, oldest first."""
        ended = self._games(games.c.id, games.c.result).where(
            games.c.mode == kind.mode, games.c.result.is_not(None), _READABLE
        )
        with self.database.reading() as connection:
            rows = connection.execute(ended).all()
        found = {}
        for game_id, data in reversed(rows):
            try:
                if (result := kind.format.read_result(data)) is not None:
                    found[game_id] = result
            except Unreadable as error:
                self._set_problem(game_id, f"result: {error}")
        return found

    def unfinished(self) -> dict[str, Setup]:
        """By mode, the latest first: the setup of each game that its page would continue."""
        latest = self._games(
            games.c.id, games.c.mode, games.c.started_at, games.c.setup, games.c.result, games.c.problem
        ).limit(1)
        with self.database.reading() as connection:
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
        with self.database.reading() as connection, connection.execute(query) as result:
            return list(reversed(result.cursor.fetchall()))


def _problem_with(log: PlainLog) -> str | None:
    try:
        read_game(log)
    except Unreadable as error:
        return str(error)
    return None
