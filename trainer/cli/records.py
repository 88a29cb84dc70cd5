"""The commands that move a learner's record: export and import."""

import gc
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from data.formats.files import opened
from engine.errors import Illegal
from lessons.wording.unreadable import kept_aside, usual_settings_used
from trainer.cli.options import AsJson, DatabaseOption
from trainer.cli.output import emit, printable, refusing

if TYPE_CHECKING:
    from data.store.learners import Learners

_OBJECTS_BETWEEN_COLLECTIONS = 100_000

File = Annotated[Path, typer.Argument(metavar="FILE", help="The backup, a JSON file.")]
Learner = Annotated[
    str | None, typer.Option(help="The learner's name. Default: the one chosen last in the app.")
]


def _learners(context: typer.Context, database: str | None, *, create: bool = True) -> "Learners":
    from data.store.database import Database
    from data.store.learners import Learners

    return Learners(Database(database or context.obj, create=create))


def _collect_seldom() -> None:
    """A long record makes millions of objects and no cycles. Searching them takes a fifth of the time."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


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

    _collect_seldom()
    with refusing(as_json):
        learners = _learners(context, database, create=False)
        record = learners.named(learner) if learner else next(iter(learners.everyone()), None)
        if record is None:
            raise Illegal(f"There is no learner called {learner!r}." if learner else "Nobody has played yet.")
        save_backup(record, file)
        unreadable = record.unreadable()
    if unreadable:
        print(kept_aside(len(unreadable)), file=sys.stderr)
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

    _collect_seldom()
    with refusing(as_json):
        with opened(file) as stream:
            backup = read_backup(stream)
        learners = _learners(context, database)
        record = (
            learners.for_import(backup.name)
            if learner is None
            else learners.named(learner) or learners.add(learner)
        )
        imported = import_backup(record, backup)
    if as_json:
        added = {"games": imported.merged.games, "decisions": imported.merged.decisions}
        emit({"learner": record.name, **added, "settings": imported.settings_taken})
    else:
        print(printable(f"{record.name}: {imported}"))
