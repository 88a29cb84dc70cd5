"""One learner's games and decisions. Nothing here can reach another learner's."""

import time
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from data.store.database import Database
from data.store.schema import decisions, games, learners, moves
from lessons.modes.game import Json, Step
from lessons.stored.settings import Settings, clean_name

# What every action runs is built once: building a statement takes longer than running it.
_NEWEST_FIRST = games.c.started_at.desc(), games.c.id.desc()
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
_MOVES_OF = (
    sa.select(moves.c.move, moves.c.at).where(moves.c.game_id == sa.bindparam("game")).order_by(moves.c.turn)
)
_ADD_MOVES, _ADD_DECISIONS = sa.insert(moves), sa.insert(decisions)


class GameHead(NamedTuple):
    """Which game, and how far it has got."""

    id: int
    uid: str
    turns: int


@dataclass(frozen=True)
class SavedGame:
    head: GameHead
    mode: str
    setup: Json
    moves: list[Json]
    last_played: float


@dataclass(frozen=True)
class Finished:
    id: int
    started_at: float
    result: Json


@dataclass(frozen=True)
class Record:
    database: Database
    id: int
    name: str
    settings: Settings

    def save_settings(self, settings: Settings) -> None:
        with self.database.writing() as connection:
            connection.execute(
                sa.update(learners).where(learners.c.id == self.id).values(settings=settings.to_data())
            )

    def rename(self, name: str) -> None:
        with self.database.writing() as connection:
            connection.execute(
                sa.update(learners).where(learners.c.id == self.id).values(name=clean_name(name))
            )

    def delete(self) -> None:
        """The learner goes, and with them every game and decision."""
        with self.database.writing() as connection:
            connection.execute(sa.delete(learners).where(learners.c.id == self.id))
        self.database.scrub()

    def latest(self, mode: str) -> SavedGame | None:
        """The game that the mode's page shows."""
        return self._game(games.c.mode == mode)

    def latest_head(self, mode: str) -> GameHead | None:
        with self.database.reading() as connection:
            row = connection.execute(_LATEST_HEAD, {"learner": self.id, "mode": mode}).first()
        return row and GameHead._make(row)

    def game(self, game_id: int) -> SavedGame | None:
        return self._game(games.c.id == game_id)

    def _game(self, condition: sa.ColumnElement[bool]) -> SavedGame | None:
        columns = games.c.id, games.c.uid, games.c.mode, games.c.setup, games.c.started_at
        with self.database.reading() as connection:
            if (row := connection.execute(self._newest_first(condition, *columns).limit(1)).first()) is None:
                return None
            played = connection.execute(_MOVES_OF, {"game": row.id}).all()
        head, last_played = (
            GameHead(row.id, row.uid, len(played)),
            played[-1].at if played else row.started_at,
        )
        return SavedGame(head, row.mode, row.setup, [each.move for each in played], last_played)

    def _newest_first(
        self, condition: sa.ColumnElement[bool], *columns: sa.ColumnElement[Any]
    ) -> sa.Select[Any]:
        return sa.select(*columns).where(games.c.learner_id == self.id, condition).order_by(*_NEWEST_FIRST)

    def start(self, mode: str, setup: Json, follows: str) -> bool:
        """False if a game already follows the one with that uid: another tab or click was first."""
        newest = sa.select(sa.func.max(games.c.started_at)).where(
            games.c.learner_id == self.id, games.c.mode == mode
        )
        try:
            with self.database.writing() as connection:
                # The new game must come last even if the clock was once wrong.
                started_at = max(time.time(), connection.scalar(newest) or 0)
                row = {"uid": uuid.uuid4().hex, "mode": mode, "setup": setup, "started_at": started_at}
                connection.execute(sa.insert(games), row | {"learner_id": self.id, "follows": follows})
        except IntegrityError:
            return False
        return True

    def append(self, game: GameHead, steps: Sequence[Step], result: Json | None) -> bool:
        """False, with nothing written, if the game has moved on since it was read."""
        if not steps:
            return True
        try:
            with self.database.writing() as connection:
                write_steps(connection, game.id, game.turns, steps, [time.time()] * len(steps), result)
        except IntegrityError:
            return False
        return True

    def finished(self, mode: str) -> list[Finished]:
        """The games that were played to the end, oldest first."""
        ended = (games.c.mode == mode) & games.c.result.is_not(None)
        with self.database.reading() as connection:
            rows = connection.execute(
                self._newest_first(ended, games.c.id, games.c.started_at, games.c.result)
            ).all()
        return [Finished(*row) for row in reversed(rows) if not row.result.get("left")]

    def unfinished(self) -> dict[str, Json]:
        """By mode, the latest first: the setup of each game that its page would continue."""
        found = {}
        with self.database.reading() as connection:
            for mode in connection.scalars(
                sa.select(games.c.mode).where(games.c.learner_id == self.id).distinct()
            ).all():
                columns = games.c.started_at, games.c.setup, games.c.result
                found[mode] = connection.execute(
                    self._newest_first(games.c.mode == mode, *columns).limit(1)
                ).one()
        latest = sorted(found, key=lambda mode: -found[mode].started_at)
        return {mode: found[mode].setup for mode in latest if found[mode].result is None}

    def decision_rows(
        self, *columns: str, where: sa.ColumnElement[bool] | None = None, last: int | None = None
    ) -> Sequence[sa.Row[*tuple[Any, ...]]]:
        """The named columns of the decisions, oldest first. `mode` may be one of them."""
        query = self._decisions(columns).where(sa.true() if where is None else where).limit(last)
        with self.database.reading() as connection:
            return connection.execute(query).all()[::-1]

    def decision_tuples(self, *columns: str) -> list[Any]:
        """All decisions as the driver gives them, which is much quicker for a long history."""
        with self.database.reading() as connection, connection.execute(self._decisions(columns)) as result:
            return list(result.cursor.fetchall())[::-1]

    def _decisions(self, columns: Sequence[str]) -> sa.Select[Any]:
        chosen = [games.c.mode if name == "mode" else decisions.c[name] for name in columns]
        query = sa.select(*chosen).select_from(decisions.join(games)).where(games.c.learner_id == self.id)
        return query.order_by(decisions.c.at.desc(), decisions.c.game_id.desc(), decisions.c.turn.desc())


def write_steps(
    connection: sa.Connection,
    game_id: int,
    first_turn: int,
    steps: Sequence[Step],
    times: Sequence[float],
    result: Json | None,
) -> None:
    timed = enumerate(zip(times, steps, strict=True), first_turn)
    insert_steps(connection, [(game_id, turn, at, step) for turn, (at, step) in timed])
    if result is not None:
        connection.execute(sa.update(games).where(games.c.id == game_id).values(result=result))


def insert_steps(connection: sa.Connection, placed: Sequence[tuple[int, int, float, Step]]) -> None:
    """Each step comes after its game's id, its turn and its time."""
    keyed = [({"game_id": game_id, "turn": turn, "at": at}, step) for game_id, turn, at, step in placed]
    if keyed:
        connection.execute(_ADD_MOVES, [key | {"move": step.move} for key, step in keyed])
    if graded := [key | vars(step.decision) for key, step in keyed if step.decision]:
        connection.execute(_ADD_DECISIONS, graded)
