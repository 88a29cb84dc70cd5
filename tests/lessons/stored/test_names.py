from random import Random

import pytest

from engine.errors import Illegal
from lessons.modes.challenges import clean_word, word_from_name
from lessons.modes.decades import new_decades
from lessons.modes.ledger import LedgerGame, new_ledger
from lessons.stored.decades import StartDecades
from lessons.stored.ledger import Act, Deal, GoHome, Join, StartLedger
from lessons.stored.names import as_it_looks, clean_name
from lessons.wording.ledger_log import hand_log, settlement_lines, sheet_rows
from trainer.pages.ledger.books import nets

LIKE_SAM = ["Sam\u200b", "\u202eSam", "S\u00adam", "Ｓａｍ", "Sаm", " sAM ", "Sa\u200dm", "Sam\u3164"]
DAN, NUR = "דן", "نور"


def ledger_of(*names):
    rows = dict(enumerate(names))
    return LedgerGame(new_ledger(StartLedger(rows, dict.fromkeys(rows, "173"), ante="5")))


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800 \u200d", "\u202e"])
def test_a_name_that_shows_nothing_is_empty(name):
    with pytest.raises(Illegal, match="empty"):
        clean_name(name)


@pytest.mark.parametrize("name", ["علی\u200cرضا", "👩\u200d🚀", "Zoë", "प्रिया", "Саша"])
def test_a_name_stays_whole(name):
    assert clean_name(name) == name


def test_names_that_look_different_are():
    names = ["Zoe", "Zoë", "Sam", "Sam B", "Саша", "Маша", "प्रिया", "प्रिय"]
    assert len(set(map(as_it_looks, names))) == len(names)


@pytest.mark.parametrize("name", LIKE_SAM)
def test_no_game_seats_two_names_that_look_alike(name):
    with pytest.raises(Illegal, match="same name"):
        ledger_of("Sam", name)
    with pytest.raises(Illegal, match="same name"):
        new_decades(StartDecades({0: "Sam", 1: name}), [], Random(1))
    with pytest.raises(Illegal, match="already"):
        ledger_of("Sam", "Ann").play(Join(name, "50"))


def test_right_to_left_names_are_isolated_wherever_the_ledger_speaks():
    game = ledger_of(DAN, NUR)
    for event in (Deal(), Act("fold")):
        game.play(event)
    assert settlement_lines(game.ledger) == [f"\u2068{DAN}\u2069 gives \u2068{NUR}\u2069 5"]
    said = " ".join([*hand_log(game.ledger.hands[0]), game.last_step])
    assert [said.count(name) - said.count(f"\u2068{name}\u2069") for name in (DAN, NUR)] == [0, 0]


def test_who_leaves_and_rejoins_has_only_the_new_stack():
    game = ledger_of("Ann", "Ben")
    for event in (GoHome(0), Join("ann", "50")):
        game.play(event)
    head, body = nets(game.ledger, "")["children"][1]["children"]
    cells = (row["children"][0]["children"][1:] for row in (head, body))
    shown = {heading["children"][0]: cell["children"][0] for heading, cell in zip(*cells, strict=True)}
    assert shown == {"Bought": "223", "Left with": "173", "Stack": "50", "Net": "0"}
    row = next(sheet_rows(game.ledger))
    assert (row.player, row.bought, row.taken_away, row.stack, row.net) == ("Ann", 223, 173, 50, 0)


@pytest.mark.parametrize(
    ("name", "word"), [("पोकर रात", "पोकर-रात"), ("Mum’s night! ♠️", "mums-night"), ("Cafe\u0301", "café")]
)
def test_a_challenges_name_keeps_its_vowels(name, word):
    assert clean_word(word_from_name(name)) == word
