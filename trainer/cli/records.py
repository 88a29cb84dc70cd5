"""The commands that move a learner's record: export and import."""

import gc
import os
import signal
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from data.formats.files import opened
from engine.errors import Illegal
from lessons.wording.unreadable import kept_aside, usual_settings_used
from trainer.cli.options import AsJson, DatabaseOption
from trainer.cli.output import INTERRUPTED, complain, emit, printable, progress_bar

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_NO_OWN_LEARNER = "This computer has no learner of its own yet. For a visitor's record, give --learner NAME."

File = Annotated[Path, typer.Argument(metavar="FILE", help="The backup, a JSON file.")]
Learner = Annotated[
    str | None, typer.Option(help="The learner's name. Default: the one chosen last in the app.")
]


def _prepare_for_long_work() -> None:
    # A long record makes millions of objects and no cycles. Searching them takes a fifth of the time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # SIGTERM then does what Ctrl-C does, so that the database is closed and no half-written file is left.
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def export(
    context: typer.Context,
    file: File,
    learner: Learner = None,
    database: DatabaseOption = None,
    as_json: AsJson = False,
) -> None:
    """Save a learner's whole record to a backup file.

    Example: poker-trainer export mine.json
    """
    from data.store.backups import save_backup
    from data.store.database import opened_to_read
    from data.store.learners import Learners

    _prepare_for_long_work()
    with opened_to_read(database or context.obj) as store:
        learners = Learners(store)
        if learner:
            record = learners.named(learner) or learners.visitor_named(learner)
        else:
            record = next(iter(learners.everyone()), None)
        if record is None:
            raise Illegal(f"There is no learner called {learner!r}." if learner else _NO_OWN_LEARNER)
        left_out = save_backup(record, file)
    if left_out > 0:
        print(kept_aside(left_out), file=sys.stderr)
    if record.settings_problem:
        print(printable(usual_settings_used(record.settings_problem)), file=sys.stderr)
    if _is_standard_output(file):
        return  # Anything more there would spoil the backup.
    if as_json:
        emit({"learner": record.name, "file": str(file)})
    else:
        print(printable(f"Saved the record of {record.name} to {file}."))


def _is_standard_output(file: Path) -> bool:
    try:
        return os.path.samestat(file.stat(), os.fstat(sys.stdout.fileno()))
    except (OSError, ValueError):
        return False


def import_(
    context: typer.Context,
    file: File,
    learner: Learner = None,
    database: DatabaseOption = None,
    as_json: AsJson = False,
) -> None:
    """Merge a backup into a learner's record. A new name makes a new learner.

    Example: poker-trainer import mine.json
    """
    from data.formats.backups import read_backup
    from data.store.backups import import_backup
    from data.store.database import Database
    from data.store.learners import Learners
    from data.store.long_work import LongWork, noted

    _prepare_for_long_work()
    if_stopped = "The import was stopped before anything was added."
    try:
        with opened(file) as stream:
            backup = read_backup(stream)
        with closing(Database(database or context.obj)) as store:
            learners = Learners(store)
            if learner is None:
                record = learners.current() if learners.everyone() else learners.add(backup.name)
            else:
                record = learners.named(learner) or learners.add(learner)
            if_stopped = "The import was stopped partway, with only the oldest games added. Run it again."
            with noted(record, LongWork.IMPORT), progress_bar("Importing", len(backup.games)) as show:
                imported = import_backup(record, backup, lambda done, total: show(done))
    except KeyboardInterrupt:
        complain(if_stopped, as_json)
        raise typer.Exit(INTERRUPTED) from None
    if as_json:
        added = {"games": imported.merged.games, "decisions": imported.merged.decisions}
        emit({"learner": record.name, **added, "settings": imported.settings_taken})
    else:
        print(printable(f"{record.name}: {imported}"))
