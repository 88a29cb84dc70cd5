from datetime import UTC, datetime
from io import BufferedReader, BytesIO
from random import Random

import pytest

from data.errors import BadFile
from data.formats.pokerstars import read_history
from data.store.backups import export_backup, import_backup
from data.store.history import review_plan
from data.store.merging import Merged
from data.store.real_hands import add_real_hands
from engine.cards.card import from_codes
from lessons.coach.real_bets import RealPlay
from lessons.grading.grades import Grade
from lessons.grading.real_draws import HistoryCounts, RealDraw, Skipped, SkippedAlike
from tests.support import backup_from
from tests.support.histories import CASH, history

AT = datetime(2021, 3, 6, 20, 15, 4, tzinfo=UTC).timestamp()
DEALT = bytes(from_codes("Ks 9c Kd 5h 3d"))
KINGS = RealDraw("1", AT, DEALT, bytes(from_codes("Ks Kd")), 2)
STAMP = " - 2021/03/06 15:15:04 ET"


def read(content):
    return [hand.draw for hand in read_hands(content)]


def read_hands(content):
    return list(
        read_history(BufferedReader(BytesIO(content if isinstance(content, bytes) else content.encode())))
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("end", ["\n", " \r\n", "\r"])
def test_encodings_and_line_ends(encoding, end):
    assert read((history() + history(2)).replace("\n", end).encode(encoding)) == [
        KINGS,
        KINGS._replace(id="2"),
    ]


@pytest.mark.parametrize(
    "header",
    [
        "PokerStars Game #1:  5 Card Draw Pot Limit (100/200)",
        "PokerStars Zoom Hand #1:  5 Card Draw No Limit ($1/$2 USD)",
        "PokerStars Hand #1: Tournament #77, $1.00+$0.10 USD 5 Card Draw Limit - Level II (20/40)",
        "PokerStars Home Game Hand #1: {{Friday}}  5 Card Draw Limit (10/20)",
        "POKERSTARS GAME #1:  5 CARD DRAW LIMIT ($0.10/$0.20 USD)",
    ],
)
def test_every_kind_of_header(header):
    assert read(history(header=header + STAMP)) == [KINGS]


@pytest.mark.parametrize(
    ("me", "rival"),
    [
        ("a b", "a"),
        ("x: folds", "x"),
        ("x", "x: stands pat"),
        ("[As] (1)", "Dealt to"),
        ("x", "x [Ks Kd]"),
        ("folds", "Seat 1: z"),
    ],
)
def test_awkward_screen_names(me, rival):
    assert read(history(me=me, rival=rival)) == [KINGS]


@pytest.mark.parametrize(
    "name", ["Al: folds [2]", "otter: folds [2]", "Al: stands pat", "Al: discards 1 card"]
)
def test_a_name_that_ends_like_a_deed_may_end_a_line(name):
    assert read(history().replace("marmot77", name)) == [KINGS]


def test_a_header_in_capitals_is_found_after_a_cut_off_hand():
    second = history(2, CASH.upper().replace("{ID}", "{id}"))
    assert read(history()[:700] + second)[1:] == [KINGS._replace(id="2")]


def test_a_hand_counts_once_whatever_became_of_its_copies():
    folded, tally = history(7, draw="{me}: folds"), HistoryCounts()
    for hand in read(folded + folded + history(8)[:700] + history(8) + history(8)[:700]):
        tally.add(hand)
    assert list(tally.graded) == ["8"]
    assert [(each.reason[:16], len(each.ids), each.numbers) for each in tally.skipped] == [
        ("It is a repeat o", 3, "#7 and #8"),
        ("You made no draw", 1, "#7"),
    ]


def test_many_skipped_hands_show_their_first_numbers():
    assert SkippedAlike("", [None, *map(str, range(1, 26))]).numbers.endswith("#19, #20 and 5 more")


@pytest.mark.parametrize(
    ("draw", "kept", "grade"),
    [
        ("{me}: stands pat", "Ks 9c Kd 5h 3d", Grade.DISGUISE),
        ("{me}: stands pat on [Ks 9c Kd 5h 3d]", "Ks 9c Kd 5h 3d", Grade.DISGUISE),
        ("{me}: discards 2 cards\nDealt to {me} [Ks 9c Kd] [2c 7d]", "Ks 9c Kd", Grade.DISGUISE),
        ("{me}: discards 5 cards [Ks 9c Kd 5h 3d]\nDealt to {me} [2c 7d Jh Ah Ad]", "", Grade.BLUNDER),
        ("{me}: discards 5 cards [Ks 9c Kd 5h 3d]\nDealt to {me} [] [2c 7d Jh Ah Ad]", "", Grade.BLUNDER),
    ],
)
def test_every_kind_of_draw(draw, kept, grade):
    [hand] = read(history(draw=draw))
    assert (hand.kept, hand.verdict().grade) == (bytes(from_codes(kept)), grade)


@pytest.mark.parametrize(
    ("spoilt", "words"),
    [
        (history(9, CASH.replace("5 Card Draw", "Single Draw 2-7 Lowball")), "another game"),
        (history(9, CASH.replace("5 Card Draw", "{{5 Card Draw Limit}} 5 Card Omaha")), "another game"),
        (history(9, draw="{me}: folds"), "no draw"),
        (history(9, draw="Hand cancelled"), "cancelled"),
        (history(9)[:700], "cut off"),
        (history(9)[:35], "cut off"),
        (history(9).replace("[Ks Kd] [", "[Ks 9c] ["), "don't add up"),
        (history(9).replace("3 cards", "2 cards"), "don't add up"),
        (history(9).replace("otter: discards", "oter: discards"), "don't add up"),
        (history(9).replace("PokerStars Hand #9", "Poker"), "first line"),
    ],
    ids=lambda text: text[:12],
)
def test_a_hand_is_skipped_with_the_reason_and_the_rest_is_read(spoilt, words):
    first, skipped, last = read(history() + spoilt + history(2))
    assert (first, last.id, words in skipped.reason) == (KINGS, "2", True)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("Full Tilt Poker Game #5: Table Oak\nSeat 1: a (5)", "another site"),
        ('<HISTORY ID="1" TABLE="Oak" GAME="GAME_FCD">', "another site"),
        ('<description type="5-Draw"/>\n<game id="1-1">', "another site"),
        ("***** History for hand R5-1-1 *****", "another site"),
        ("Poker Hand #RC123: Hold'em No Limit", "another site"),
        ("PokerStars Tournament #77, Limit 5 Card Draw\nYou finished (at hand #9).", "tournament summary"),
        ("PokerStars-Hand Nr. 123456789: 5 Card Draw Limit", "another language"),
        ("Mano n.º 123456789 de PokerStars: 5 Card Draw Limit", "another language"),
        ("dear diary", "no PokerStars"),
        (b"", "no PokerStars"),
        (bytes(range(256)), "no PokerStars"),
    ],
)
def test_a_file_that_is_no_history_says_so(content, words):
    with pytest.raises(BadFile, match=words):
        read(content)


def test_mangled_files_never_crash_or_misread():
    rng, clean, graded = Random(1), (history() + history(2) + history(3)).encode(), 0
    for _ in range(1500):
        content = bytearray(clean)
        for _ in range(rng.randint(1, 4)):
            start, other, size = (
                rng.randrange(len(content)),
                rng.randrange(len(clean)),
                rng.choice([1, 3, 40, 300]),
            )
            content[start : start + rng.choice([0, size])] = rng.choice(
                [b"", rng.randbytes(size), clean[other : other + size]]
            )
        try:
            hands = read_hands(bytes(content))
        except BadFile:
            continue
        for hand, betting in hands:
            if isinstance(betting, RealPlay):
                assert betting.play.actor is None
            if not isinstance(HistoryCounts().add(hand), Skipped):
                graded += 1
                assert (hand.dealt, hand.kept) == (KINGS.dealt, KINGS.kept)
    assert graded > 2000


def test_overlapping_files_count_each_hand_once_and_store_no_names(record):
    thrown = "{me}: discards 5 cards [Ks 9c Kd 5h 3d]"
    assert add_real_hands(record, read(history() + history(2, draw=thrown))) == 2
    assert add_real_hands(record, read(history(2, draw=thrown) + history(3) + history(3))) == 1
    assert [each.misses[0].mode for each in review_plan(record, datetime.now(UTC)).today] == ["hands"]
    backup = export_backup(record)
    assert not any(
        word in backup for word in (b"otter", b"marmot", b"Quince", b"said", b"L\\u00e9a", "Léa".encode())
    )
    assert import_backup(record, backup_from(backup)).merged == Merged(0, 0)
