import pytest

from data.errors import BadFile
from data.formats.scorings import parse_scoring
from data.shipped.scorings import find_scoring
from engine.cards.card import from_codes
from engine.cards.rules import STANDARD, Wild
from engine.odds.goals import PointsGoal, par

CLEAN = (
    'name = "Café"\nscore = [\n  { hand = "full_house", points = 9 },\n  { hand = "one_pair", ranks = '
    '"TJ", points = 1 },\n]\n'
)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("full_house", "Full House").replace("TJ", "10 j").encode(),
        CLEAN.replace(" = ", "\u00a0=\u00a0").encode(),
        f"```toml\n{CLEAN}```\n".encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(content):
    assert parse_scoring(content) == parse_scoring(CLEAN.encode())


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("one_pair", "one_pear", "Row 2: 'one_pear' is not a hand"),
        ("9", "-9", "Row 1: points is -9"),
        ("9", "nan", "Row 1: points is nan"),
        ("9", "true", "Row 1: points is True"),
        (", points = 1", "", "Row 2: points is missing"),
        ("ranks", "rank", "Row 2: 'rank' is not a key"),
        ('"TJ"', '"TX"', "Row 2: ranks is 'TX'"),
        ('ranks = "TJ"', 'kicker = "1"', "Row 2: kicker is '1'"),
        ("points = 9", 'kicker = "A", points = 9', "Row 1: kicker does not go with full_house"),
        ("9 }", "9", "line 3"),
        ('"TJ"', "“TJ”", "in place of the left double quotation mark. That line is: { hand"),
        ('"TJ"', '"A-K"', 'Row 2: "A-K" could run up or down'),
        ('"TJ"', '"J-"', "Row 2: ranks is 'J-'"),
        ('ranks = "TJ"', "wilds = 4", "Row 2: no hand can match it on hand and wilds at once"),
        ('hand = "full_house"', "wilds = 4", 'Row 1: no hand can match it with no wild.*wild = "deuces" at'),
        ("full_house", "five_of_a_kind", 'Row 1: no hand can match it.*wild = "joker" or "deuces"'),
        ('"one_pair", ranks = "TJ"', '"royal_flush", ranks = "K"', "Row 2: no hand can match it on hand and"),
        ("name", 'wild = "treys"\nname', "wild is 'treys'"),
        pytest.param("name", "#" * 1_000_000 + "\nname", "up to 1 MB", id="too large"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_file_is_refused_with_its_row_and_the_cause(old, new, words):
    with pytest.raises(BadFile, match=words):
        parse_scoring(CLEAN.replace(old, new).encode())


@pytest.mark.parametrize(
    ("hand", "points"),
    [("As Ks Qs Js Ts", 800), ("As Ks Qs Js 2d", 25), ("2s 2h 2d 2c 5d", 200), ("Ks Kd 9c 5h 3d", 0)],
)
def test_a_hand_scores_the_most_that_any_row_gives(hand, points):
    assert find_scoring("Deuces Wild").points(from_codes(hand), Wild.DEUCES) == points


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("9s 9d Kc 4h 2d", 7),
        ("9s 9d Ac Kh 2d", 0),
        ("As Ad Kc Kh Qd", 0),
        ("As Ad 4c 4h Kd", 7),
        ("9s 9d 9c Kh Qd", 7),
        ("9s 9d 9c 9h Kd", 7),
        ("9s 9d 9c Kh Kd", 0),
        ("As Kd 9c 4h 2d", 0),
    ],
)
def test_the_kicker_is_the_highest_card_outside_the_pairs_or_set(hand, points):
    assert parse_scoring(b'score = [{ kicker = "k", points = 7 }]').points(from_codes(hand)) == points


@pytest.mark.parametrize(
    ("typed", "letters"),
    [
        ("2-4", "234"),
        ("5 – K", "56789TJQK"),
        ("10 to a", "TJQKA"),
        ("A-4", "234A"),
        ("K..J", "JQK"),
        ("2-3, J-A", "23JQKA"),
        ("A-K-Q-J", "JQKA"),
    ],
)
def test_ranks_may_be_ranges(typed, letters):
    assert parse_scoring(CLEAN.replace("TJ", typed).encode()).rows[1].rank_letters == letters


def test_a_row_for_wild_cards_is_read_where_they_are_in_play():
    content = b"score = [{ wilds = 4, points = 200 }]"
    assert parse_scoring(content, Wild.DEUCES).points(from_codes("2s 2h 2d 2c 5d"), Wild.DEUCES) == 200
    with pytest.raises(BadFile, match="Row 1: no hand can match it"):
        parse_scoring(content, Wild.JOKER)


BONUS_DEUCES = """wild = "deuces"
score = [
  { hand = "royal flush", wilds = 0, points = 800 }, { wilds = 4, kicker = "A", points = 400 },
  { wilds = 4, points = 200 }, { hand = "5 of a kind", ranks = "A", points = 80 },
  { hand = "5 of a kind", ranks = "3-5", points = 40 }, { hand = "royal flush", points = 25 },
  { hand = "5 of a kind", ranks = "6-K", points = 20 }, { hand = "straight flush", points = 9 },
  { hand = "4 of a kind", points = 4 }, { hand = "full house", points = 4 }, { hand = "flush", points = 3 },
  { hand = "straight", points = 1 }, { hand = "3 of a kind", points = 1 },
]"""


def test_a_pay_table_typed_as_published_gives_the_published_return():
    goal = PointsGoal(parse_scoring(BONUS_DEUCES.encode()))
    assert par(STANDARD.with_wild(Wild.DEUCES), goal) == pytest.approx(0.99450154, abs=1e-8)
