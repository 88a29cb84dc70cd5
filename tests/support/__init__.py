"""Helpers that tests of several packages share."""

import json
from pathlib import Path
from typing import NamedTuple

from data.formats.backups import PlainGame, read_backup
from data.formats.files import as_file
from data.store.merging import merge_games
from engine.cards.rules import RULE_SETS, Wild
from lessons.modes.registry import read_game
from lessons.stored.events import Swap
from lessons.stored.games import AnyLog, Result
from lessons.stored.questions import KeepQuestion
from lessons.stored.rounds import Pick
from lessons.stored.values import to_data

# Long enough for a slow machine running several browsers. Speed is for the benchmarks to judge.
PATIENCE_SECONDS = 60
CASES = Path(__file__).parents[1] / "cases"
FIXTURES = Path(__file__).parents[1] / "fixtures"
EVERY_GAME = [rules.with_wild(wild) for rules in RULE_SETS.values() for wild in Wild]


def cases(name):
    return json.loads((CASES / f"{name}.json").read_text(encoding="utf-8"))


def marks_for(deal, keep):
    return tuple(place for place, card in enumerate(deal) if card not in keep)


def answering(question, response):
    """The event that gives this answer: the cards kept, or the places picked."""
    if isinstance(question, KeepQuestion):
        return Swap(marks=marks_for(question.deal.value, response))
    return Pick(response[0], marks=response)


def right_answer(question):
    return question.keeps[0].keep if isinstance(question, KeepQuestion) else question.answer


def a_guess(question, rng):
    if isinstance(question, KeepQuestion):
        return rng.choice(question.keeps).keep
    places = rng.sample(range(len(question.options)), len(question.options))
    return tuple(places if question.ordered else places[:1])


def wrong_answer(question):
    if isinstance(question, KeepQuestion):
        return question.keeps[-1].keep
    return question.answer[::-1] if question.ordered else ((question.answer[0] + 1) % len(question.options),)


def through_json(value):
    """As the store would give it back."""
    return json.loads(json.dumps(to_data(value)))


def replayed(game, steps):
    """The game as it is read from the store, after these steps."""
    moves = [through_json(step) | {"at": 1} for step in steps]
    log = {"uid": "a", "mode": game.mode, "started_at": 1, "setup": through_json(game.setup), "moves": moves}
    return read_game(log).game


def column(record, name):
    return [value for (value,) in record.decision_rows(name)]


def backup_from(content):
    return read_backup(as_file(content))


class CheckedGame(NamedTuple):
    log: AnyLog
    result: Result | None


def add_games(record, checked_games):
    return merge_games(record, [PlainGame.of(*game) for game in checked_games])
