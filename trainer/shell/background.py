"""Runs a learner's long work, such as an import, in a thread, so that it goes on if they leave the page."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import nullcontext
from dataclasses import dataclass, replace
from threading import Event, Lock

from data.errors import CutOff
from data.formats.files import MAX_UPLOAD_BYTES
from data.store.long_work import LongWork, noted
from data.store.record import Record
from engine.errors import Illegal, PokerError

_AT_A_TIME = 4
_MOST_BYTES_HELD = 2 * MAX_UPLOAD_BYTES
# Work that is done by then needs no progress bar.
_QUICK_SECONDS = 0.5

_threads = ThreadPoolExecutor(_AT_A_TIME, "long-work")
_stopping, _starting = Event(), Lock()


@dataclass
class Job:
    doing: str
    bytes_held: int
    share_done: float = 0
    outcome: str | None = None
    """The message for the learner once the work has ended, and None until then."""
    has_failed: bool = False

    def report(self, done: int, total: int) -> None:
        """Moves the progress bar, and stops the work if the trainer is stopping."""
        if _stopping.is_set():
            raise CutOff("The trainer is stopping.")
        self.share_done = min(1, done / max(1, total))


jobs: dict[int, Job] = {}
"""Each learner's job, by their id. It stays here until they dismiss its outcome."""


def is_running(record: Record) -> bool:
    return record.id in jobs and jobs[record.id].outcome is None


def start(
    record: Record,
    doing: str,
    work: Callable[[Record, Job], str],
    *,
    kind: LongWork | None = None,
    bytes_held: int = 0,
) -> None:
    """Runs `work` in a thread, and tells the learner its result. Give `kind` if it writes to the record.

    It raises `Illegal` if the learner has other work running, or the server holds too many uploads.
    """
    record.check_still_mine()
    with _starting:
        if is_running(record):
            raise Illegal(
                "Your last file is still being worked on, so this was not begun. Try again after it."
            )
        if bytes_held + sum(job.bytes_held for job in list(jobs.values())) > _MOST_BYTES_HELD:
            raise Illegal(
                "The trainer is busy with other large files, so this was not begun. Try again soon."
            )
        job = jobs[record.id] = Job(doing, bytes_held)
    # The work is the learner's, whoever signs in on their browser meanwhile.
    running = _threads.submit(_run, replace(record, browser_hash=None), job, work, kind)
    wait([running], _QUICK_SECONDS)


def _run(record: Record, job: Job, work: Callable[[Record, Job], str], kind: LongWork | None) -> None:
    try:
        with noted(record, kind) if kind else nullcontext():
            outcome = work(record, job)
    except PokerError as error:
        outcome, job.has_failed = str(error), True
    except Exception:
        logging.exception("Long work failed.")
        outcome, job.has_failed = "Something went wrong in the trainer, and that was not finished.", True
    job.outcome, job.bytes_held = outcome, 0


def put_away(record: Record, job: Job) -> None:
    """Forgets a finished job once its message is dismissed, unless a newer job has taken its place."""
    with _starting:
        if jobs.get(record.id) is job:
            del jobs[record.id]


def stop_all() -> None:
    """Tells every background job to stop when it next reports progress, and waits until all have."""
    _stopping.set()
    _threads.shutdown()
