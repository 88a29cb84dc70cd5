"""A learner's whole record, out to a file and back in."""

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from data.errors import BadFile
from data.formats.backups import Backup, begins_like_a_backup, write_backup
from data.formats.files import replacing
from data.store.merging import Merged, merge_plain_games
from data.store.record import Record
from lessons.stored.settings import Settings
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
            sentences.append("Your own aim, rules, scoring and colours stay as they are.")
        if self.scorings_added:
            sentences.append(f"Added {plural(self.scorings_added, 'scoring')} to your own.")
        if self.deck_added:
            sentences.append("Its deck for Decades is now in use.")
        return " ".join(sentences)


def export_backup(record: Record) -> bytes:
    file = BytesIO()
    _write(record, file)
    return file.getvalue()


def save_backup(record: Record, path: Path) -> None:
    """Replaces only an earlier backup, and only once the new one is whole."""
    try:
        if path.is_file() and path.stat().st_size:
            with path.open("rb") as old:
                if not begins_like_a_backup(old):
                    raise BadFile(f"{path} exists and is not a backup, so it was left alone.")
        with replacing(path) as file:
            _write(record, file)
    except OSError as error:
        raise BadFile(f"Can't write {path}: {error.strerror}.") from None


def _write(record: Record, file: BinaryIO) -> None:
    """A game that can't be read is left out, or the backup could not be imported."""
    now = record.as_stored_now()
    write_backup(file, now.name, now.settings, record.readable_logs())


def import_backup(record: Record, backup: Backup) -> Imported:
    """Only a learner who has neither played nor chosen anything takes the backup's settings.

    Others keep theirs, and gain its scorings. If it is interrupted, doing it again adds the rest.
    """
    before, has_played = record.as_stored_now().settings, record.has_played()

    def adopted(own: Settings) -> Settings:
        return (
            backup.settings
            if own == Settings() and not has_played
            else own.with_belongings_of(backup.settings)
        )

    after = record.change_settings(adopted)
    merged = merge_plain_games(record, backup.games)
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
