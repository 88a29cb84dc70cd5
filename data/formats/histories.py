"""Grades the draws and bets in hand history files, for both the page and the `grade` command."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from io import BufferedReader
from typing import NamedTuple

from data.errors import BadFile, CannotOpen
from data.formats.files import check_size
from data.formats.pokerstars import MAX_HISTORY_BYTES, WHAT, read_history
from lessons.coach.real_bets import BetCounts, GradedBet
from lessons.grading.real_draws import HistoryCounts, Skipped
from lessons.grading.verdicts import Verdict


class HistoryFile(NamedTuple):
    name: str
    size: int
    open: Callable[[], AbstractContextManager[BufferedReader]]


class Graded(NamedTuple):
    id: str | None
    draw: Verdict | Skipped
    bets: list[GradedBet]


class Refused(NamedTuple):
    """A file that can't be read, with the message that says why. The other files are still graded."""

    file: HistoryFile
    message: str


def grade_files(
    files: Iterable[HistoryFile],
    draws: HistoryCounts,
    bets: BetCounts | None,
    progress: Callable[[int], object],
) -> Iterator[Graded | Refused]:
    """Yields a `Graded` for each hand in the files, and a `Refused` for each file that can't be read.

    Each hand is also added to `draws`, and to `bets` unless that is None, which skips grading the bets.
    `progress` is told how many bytes have been read.
    """
    done = 0
    for file in files:
        try:
            check_size(file.size, MAX_HISTORY_BYTES, WHAT)
            with file.open() as stream:
                for draw, betting in read_history(stream, with_bets=bets is not None):
                    yield Graded(draw.id, draws.add(draw), bets.add(betting) if bets and betting else [])
                    # A pipe has no size, and can't tell its place.
                    progress(done + stream.tell() if file.size else done)
        except CannotOpen as error:
            yield Refused(file, str(error))
        except BadFile as error:
            yield Refused(file, f"{file.name}: {error}")
        done += file.size
