"""A backup: one learner's whole record."""

from typing import Annotated, Final, Literal

from msgspec import Meta

from lessons.stored.settings import Settings
from lessons.stored.values import Key, Name, Stored

FORMAT: Final = "poker-trainer-backup"
VERSION = 3


class BackupLabel(Stored, forbid_unknown_fields=False):
    """The keys that a backup of any version has, which say how to read the rest."""

    format: Literal["poker-trainer-backup"]
    version: Annotated[int, Meta(ge=1)]


class BackupHead(BackupLabel, forbid_unknown_fields=True):
    """All of a backup but `games`, a list of `GameLog`s, each to be read with the types of its own mode."""

    name: Name
    settings: Settings


class GameLabel(Stored, forbid_unknown_fields=False):
    """Just the `mode` of a stored game, which says what types to read the rest of it with."""

    mode: Key
