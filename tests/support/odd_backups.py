"""Backups with one odd value, and all that must still work if one is accepted."""

import contextlib
import json
import math
from collections import defaultdict
from datetime import UTC, datetime
from random import Random

from streamlit.logger import set_log_level

from data.errors import BadFile
from data.store.backups import export_backup, import_backup
from data.store.history import mastery_of, past_decision
from data.store.learners import Learners
from data.store.sheets import decisions_csv
from data.store.sittings import Sitting
from data.store.whole_log import whole_log
from engine.errors import Unreadable
from lessons.modes.course.lesson_round import LessonRound
from lessons.modes.course.reading import course
from lessons.modes.registry import read_game
from lessons.modes.review import Review
from lessons.modes.today import Today
from tests.support import FIXTURES, backup_from
from tests.support.random_play import game_pages, play_page, words
from trainer.pages.home import view as home
from trainer.pages.progress.map_scene import mastery_map
from trainer.pages.progress.overview import overview
from trainer.pages.progress.tabs import History, drills_tab, log_tab, scores_tab, skill_tab
from trainer.pages.settings import view as settings
from trainer.parts.looking_back import looking_back
from trainer.shell.site import Site, open_site

MISSING = ...
ODD_VALUES = [
    MISSING, None, True, False, 0, 1, -1, 2, 9, 0.5, 3999, 200_000, 10**9, 10**30, 1e-320, 1e300, math.inf,
    math.nan, "", " ", "x", "\0", "\ud800", "<b>é</b>", "x" * 5000, "As", "Jk", "As As", "As Kd Qh Jc 9s", [],
    [0], [0, 0], ["x"], {}, {"do": "end"},
]  # fmt: skip


def released_backup():
    return json.loads((FIXTURES / "format-1" / "backup.json").read_bytes())


def places(value, path=()):
    """The path of every value within it."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, key), inner
            yield from places(inner, (*path, key))


def changed(backup, path, value):
    """A copy with one value changed. It shares all that is not on the path."""
    (key, *rest), backup = path, backup.copy()
    if rest:
        backup[key] = changed(backup[key], rest, value)
    elif value is MISSING:
        del backup[key]
    else:
        backup[key] = value
    return backup


def one_game_backups():
    """Each game of the released backup alone: whole, and as it stood after some of its turns."""
    backup = released_backup()
    yield backup | {"games": []}
    for game in backup["games"]:
        stops = {len(game["moves"]), len(game["moves"]) // 2, min(2, len(game["moves"]))}
        for stop in sorted(stops):
            with contextlib.suppress(Unreadable):
                read_game(earlier := game | {"moves": game["moves"][:stop]})
                yield backup | {"games": [earlier]}


def odd_backups(rng, each):
    """For every field of every kind of move and setup, so many backups with one of its values changed."""
    fields, seen = defaultdict(list), defaultdict(list)
    for backup in one_game_backups():
        for path, value in places(backup):
            seen[path[-1]].append(value)
            if not backup["games"] or path[0] == "games":
                fields[_field(backup, path)].append((backup, path, value))
    for found in fields.values():
        for backup, path, value in rng.choices(found, k=each):
            # Values from elsewhere in the backup, and near misses, get past the ranges.
            near = [value + 1, value - 1, value / 2] if type(value) in (int, float) else []
            new = rng.choice(rng.choice([ODD_VALUES, near + rng.choices(seen[path[-1]], k=3)]))
            yield f"{path} = {new!r:.60}", changed(backup, path, new)


def _field(backup, path):
    game = backup["games"][0] if backup["games"] else {"mode": "", "moves": []}
    move = game["moves"][path[3]]["move"]["do"] if path[2:3] == ("moves",) and len(path) > 3 else ""
    return game["mode"], move, *(key for key in path if isinstance(key, str))


def is_refused_or_works(backup, database, change):
    try:
        return _is_refused_or_works(backup, database, Random(change))
    except Exception as error:
        error.add_note(f"The change: {change}")
        raise


def _is_refused_or_works(backup, database, rng):
    """True if it is refused. Otherwise it is imported, shown on every page, played on, and sent round."""
    try:
        read = backup_from(json.dumps(backup).encode())
    except BadFile as error:
        str(error).encode()
        return True
    learners = Learners(database)
    import_backup(learners.add(read.name), read)
    record = learners.current()
    draw_every_page(record, {game.log["mode"] for game in read.games}, rng)
    again = backup_from(export_backup(record))
    assert (record.unreadable(), record.settings_problem) == ([], "")
    other = learners.add("Someone else")
    assert import_backup(other, again).merged.games == len(again.games) >= len(read.games)
    record.delete()
    other.delete()
    return False


def draw_every_page(record, modes, rng):
    """Streamlit's calls do nothing outside a server, but all that leads to them runs."""
    set_log_level("error")  # Or each of them would warn that there is no server.
    open_site(Site(record.database, shared=False))
    home.show()
    settings.show()
    now = datetime.now(UTC)
    words(mastery_map(mastery_of(record)))
    if len(log := whole_log(record, now)):
        words(overview(log, mastery_of(record)))
        for tab in (skill_tab, scores_tab, drills_tab, log_tab):
            tab(History(record, now, log, log))
    decisions_csv(record, UTC)
    for game_id, turn in record.decision_rows("game_id", "turn"):
        assert words(looking_back(past_decision(record, game_id, turn)))
    check = Sitting.load(record, LessonRound).game
    pages = game_pages(course()[check.lesson.slug if check else "a-hand"])
    for mode in sorted(pages.keys() & {*modes, Review.mode, Today.mode}):
        for scene in play_page(pages[mode], record, rng, presses=4):
            assert words(scene)
