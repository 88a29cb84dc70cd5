"""Exports a learner's whole record to a backup, and imports one."""

from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from data.errors import BadFile
from data.formats.backups import Backup, begins_like_a_backup, contents_of, write_backup
from data.formats.files import replacing
from data.store.learners import Learners
from data.store.long_work import Progress, unwatched
from data.store.merging import Merged, merge_games
from data.store.record import Record
from lessons.stored.games import PlainLog, uid_root
from lessons.stored.names import FIRST_NAME
from lessons.stored.settings import Settings
from lessons.wording.names import isolated
from lessons.wording.numbers import plural


@dataclass(frozen=True)
class Imported:
    merged: Merged
    settings_taken: bool
    scorings_added: int = 0
    deck_added: bool = False
    settings_differ: bool = False

    def __str__(self) -> str:
        sentences = [str(self.merged)]
        if self.settings_taken:
            sentences.append("The backup's rules, scoring and other settings are now in use.")
        elif self.settings_differ:
            sentences.append("Your own goal, rules, scoring and colours stay as they are.")
        if self.scorings_added:
            sentences.append(f"Added {plural(self.scorings_added, 'scoring')} to your own.")
        if self.deck_added:
            sentences.append("Its deck for Decades is now in use.")
        return " ".join(sentences)


def export_backup(record: Record) -> bytes:
    file = BytesIO()
    _write(record, file)
    return file.getvalue()


def save_backup(record: Record, path: Path) -> int:
    """Writes a backup, and returns how many games were left out because they can't be read.

    It replaces only a backup of the same record, and only once the new one is whole.
    """
    try:
        earlier = _earlier_backup(path)
        with replacing(path) as file:
            uids = _write(record, file)
            if earlier:
                _check_nothing_is_lost(path, *earlier, record, set(map(uid_root, uids)))
    except OSError as error:
        raise BadFile(f"Can't write {path}: {error.strerror}.") from None
    return record.count_games() - len(uids)


def _earlier_backup(path: Path) -> tuple[str, set[str]] | None:
    """Returns the name and game uids in the backup at `path`, if any. Any other file raises `BadFile`."""
    if not (path.is_file() and path.stat().st_size):
        return None
    with path.open("rb") as old:
        if not begins_like_a_backup(old):
            raise BadFile(f"{path} exists and is not a backup, so it was left alone.")
        old.seek(0)
        return contents_of(old)


def _check_nothing_is_lost(path: Path, old_name: str, old: set[str], record: Record, new: set[str]) -> None:
    """Refuses to replace a backup that has games this record lacks, or that is another learner's.

    Names can be changed or shared, so it is mostly the games that tell whose a backup is.
    """
    new_name, namesake = record.name, Learners(record.database).named(old_name)
    whose = f"{path} is a backup of {isolated(old_name)}"
    if lost := old - new:
        raise BadFile(
            f"{whose}, with {plural(len(lost), 'game')} that the record of {isolated(new_name)} here "
            "does not have, so it was left alone. Name another file; or, if it is yours, import it first."
        )
    is_anothers = old_name != new_name and namesake is not None and namesake.id != record.id
    if is_anothers or (not old and old_name not in (new_name, FIRST_NAME)):
        raise BadFile(f"{whose}, not of {isolated(new_name)}, so it was left alone. Name another file.")


def _write(record: Record, file: BinaryIO) -> list[str]:
    """Writes a backup, and returns the uids of the games in it. Games that can't be read are left out."""
    now, uids = record.as_stored_now(), []

    def logs() -> Iterator[PlainLog]:
        for log in record.readable_logs():
            uids.append(log["uid"])
            yield log

    write_backup(file, now.name, now.settings, logs())
    return uids


def import_backup(record: Record, backup: Backup, progress: Progress = unwatched) -> Imported:
    """Adds the games of a backup that the record lacks, and returns what changed. It is safe to repeat.

    A learner with no games and default settings takes the backup's settings too. Any other keeps their own,
    and gains its scorings and deck.
    """
    before, has_played = record.as_stored_now().settings, record.has_played()

    def adopted(own: Settings) -> Settings:
        is_new = own == Settings() and not has_played
        return backup.settings if is_new else own.with_belongings_of(backup.settings)

    after = record.change_settings(adopted)
    merged = merge_games(record, backup.games, progress)
    if after == backup.settings != before and not has_played:
        return Imported(merged, settings_taken=True)
    return Imported(
        merged,
        settings_taken=False,
        scorings_added=len(after.own_scorings) - len(before.own_scorings),
        deck_added=after.own_deck != before.own_deck,
        settings_differ=_choices(after) != _choices(backup.settings),
    )


def _choices(settings: Settings) -> tuple[object, ...]:
    return settings.rules, settings.scoring, settings.four_colours, settings.aim
