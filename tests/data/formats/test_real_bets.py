from datetime import UTC, datetime
from random import Random

import pytest

from data.shipped.solution import shipped_solution
from data.store.backups import export_backup, import_backup
from data.store.history import review_items
from data.store.merging import Merged
from data.store.real_hands import add_real_hands
from engine.cards.card import from_codes
from engine.table.stakes import BetLimit, Stakes
from lessons.coach.real_bets import BetCounts, Unfollowed, graded_bets
from lessons.grading.grades import Grade
from tests.data.formats.test_pokerstars import read_hands
from tests.support import backup_from
from tests.support.histories import history
from tests.support.random_play import words
from trainer.pages.hands.replay import real_hand

ALL_IN = """PokerStars Hand #7: Tournament #3, $1+$0.10 USD 5 Card Draw No Limit - Level V \
(100/200) - 2022/02/02 2:02:02 ET
Table '3 1' 6-max Seat #5 is the button
Seat 2: heron: bets 5 (2,400 in chips)
Seat 3: me (9000 in chips, $2 bounty)
Seat 5: stoat (700 in chips)
heron: bets 5: posts the ante 20
me: posts the ante 20
stoat: posts the ante 20
heron: bets 5: posts small blind 100
me: posts big blind 200
*** DEALING HANDS ***
Dealt to me [4s 4d Kc 9h 2d]
stoat: raises 480 to 680 and is all-in
heron: bets 5: raises 1,700 to 2,380 and is all-in
stoat said, "me: folds"
me: calls 2,180
heron: bets 5: stands pat
me: discards 3 cards [Kc 9h 2d]
Dealt to me [4s 4d] [Ah 7c 8c]
stoat: discards 1 card
*** SHOW DOWN ***
heron: bets 5: shows [5c 6c 7d 8d 9d] (a straight, Five to Nine)
me: mucks hand
heron: bets 5 collected 3400 from side pot
stoat: shows [2h 3h 6h Jh Qh] (a flush, Queen high)
stoat collected 2100 from main pot
*** SUMMARY ***
"""


def betting_in(text):
    [hand] = read_hands(text)
    return hand.betting


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("sign", "€£$")
def test_a_cash_hand_is_read_in_cents(encoding, sign):
    hand = betting_in(history().replace("€", sign).replace("\n", " \r\n").encode(encoding))
    assert (hand.stakes, hand.stacks) == (Stakes.of(BetLimit.FIXED, blinds=(10, 25)), (1240, 800, 500, 315))
    assert (hand.line, hand.position, hand.winners) == ("fcck320kkbff", 0, (3,))
    assert [bet.option.stands_for for bet in graded_bets(hand)] == ["call:15", "check", "fold"]


def test_a_tournament_hand_with_antes_and_a_side_pot_is_replayed_to_the_chip():
    hand = betting_in(ALL_IN)
    assert [pot.amount for pot in hand.play.pots] == [2100, 3400]
    assert (hand.final, hand.winners, list(hand.shown)) == (from_codes("4s 4d Ah 7c 8c"), (0, 2), [0, 2])
    [call] = graded_bets(hand)
    assert (call.option.grade, call.question.unit) == (Grade.BLUNDER, "blinds")
    said = " ".join(words(real_hand(hand, None)))
    assert "Side pot 3,400: Fox and You" in said and "Normal player" in said
    assert "heron" not in said and "stoat" not in said


def test_a_hand_with_no_draw_still_has_its_fold_graded():
    text = history().replace("Léa: calls €0.15\n", "Léa: folds\n").replace("Léa: checks\n", "")
    text = "".join(
        line for line in text.splitlines(True) if "[9c 5h 3d]" not in line and "[2c 7d Jh]" not in line
    )
    [(draw, betting)] = read_hands(text.replace("€0.50\nLéa: folds", "€0.50"))
    [fold] = graded_bets(betting)
    assert ("no draw" in draw.reason, fold.option.stands_for, fold.option.grade.right) == (
        True,
        "fold",
        False,
    )


def test_a_fold_when_a_check_was_free_is_a_miss():
    text = history().replace("Léa: checks\n", "Léa: folds\n").replace("€0.50\nLéa: folds", "€0.50")
    fold = graded_bets(betting_in(text))[-1]
    assert (fold.option.stands_for, fold.option.grade.right) == ("fold", False)


@pytest.mark.parametrize(
    ("was", "now"),
    [
        ("Léa: calls €0.15", "Léa: calls €0.20"),
        ("bets €0.50", "bets €0.75"),
        ("quitter: folds\nmarmot77: calls €0.25", "marmot77: calls €0.25\nquitter: folds"),
        ("*** DEALING", "quitter: posts big blind €0.25\n*** DEALING"),
        ("otter: folds\n", ""),
        ("(€8 in chips)", "(€0 in chips)"),
        ("(€8 in chips)", "(€999999999999 in chips)"),
    ],
)
def test_betting_that_does_not_add_up_is_counted_and_the_draw_is_still_graded(was, now):
    [(draw, betting)], tally = read_hands(history().replace(was, now)), BetCounts()
    assert (betting, tally.add(betting), draw.opponents) == (Unfollowed("1"), [], 2)
    assert str(tally).endswith("and is left out, in #1.")


def test_bets_are_added_once_even_after_the_draw_was_and_store_no_name(record):
    [(draw, betting)], tally = read_hands(ALL_IN), BetCounts()
    assert [len(tally.add(betting)) for _ in range(2)] == [1, 0]
    plays = [each.hand for each in tally.costliest_first()]
    assert [add_real_hands(record, [draw], each) for each in ([], plays, plays)] == [1, 1, 0]
    [item] = review_items(record, datetime.now(UTC), Random(1), shipped_solution)
    assert (item.pattern, item.question.moment.blinds) == ("loose-call", (100, 200))
    backup = export_backup(record)
    assert b"heron" not in backup and b"stoat" not in backup
    assert import_backup(record, backup_from(backup)).merged == Merged(0, 0)
