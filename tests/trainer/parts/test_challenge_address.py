from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as st

from data.shipped.scorings import shipped_scorings
from engine.cards.rules import STANDARD, Wild
from engine.errors import PokerError
from engine.odds.scoring import DEFAULT_SCORING
from lessons.modes.challenges import new_challenge
from lessons.stored.challenges import THEMES
from lessons.stored.scorings import with_points
from lessons.stored.settings import Settings
from tests.support.generated import dealt
from trainer.parts.challenge_address import challenge_pasted, challenge_url, read_challenge
from trainer.parts.challenge_form import MakeChallenge

SCORINGS = [
    *shipped_scorings().values(),
    with_points(DEFAULT_SCORING, range(1, len(DEFAULT_SCORING.rows) + 1), "Ours & theirs?"),
]


@given(
    dealt(hands=4), st.sampled_from(SCORINGS), st.sampled_from(list(THEMES)), st.randoms(use_true_random=True)
)
def test_a_link_gives_back_its_challenge_from_any_site(deal, scoring, theme, rng):
    rules, *hands = deal
    mode = rng.choice(["practice", "quiz"])
    challenge = new_challenge(
        "Zoë-9",
        mode,
        length=2,
        theme=theme,
        opponents=rng.choice([[0], [1], [3], [0, 7]] if mode == "quiz" else [[0], [1]]),
        rules=rules,
        scoring=scoring,
        hands=rng.choice([[], hands[:2], [hands[0] + hands[1], hands[2] + hands[3]]]),
    )
    assert (
        challenge_pasted(f"4 of 5 right · {challenge_url(challenge, 'https://club.example')}.") == challenge
    )


def test_what_a_link_leaves_out():
    practice, quiz = (read_challenge(mode, {"challenge": "a"}) for mode in ("practice", "quiz"))
    assert (practice.opponents, practice.theme, quiz.opponents, quiz.theme) == (
        (1,) * 5,
        "any",
        (1,) * 10,
        "mixed",
    )
    assert (practice.rules.value, practice.scoring.value) == (STANDARD, DEFAULT_SCORING)
    assert challenge_url(quiz, "") == "/quiz?challenge=a"
    assert (
        read_challenge("practice", {"challenge": "a", "scoring": "deuces-wild"}).rules.value.wild
        == Wild.DEUCES
    )


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("length=0", "1 to 20 hands"),
        ("length=21", "1 to 20 hands"),
        ("length=ten", "length can't be 'ten'"),
        ("length=" + "9" * 5000, "whole number"),
        ("theme=aces", "no theme 'aces'"),
        ("goal=fun", "goal can't be"),
        ("opponents=8", "7 at most"),
        ("opponents=3", "The quiz can have more"),
        ("opponents=1-1", "one for each"),
        ("rules=texas", "standard, japanese, classic"),
        ("wild=threes", "wild can't be"),
        ("scoring=mine", "scoring can't be"),
        ("scoring=[1]", "scoring can't be"),
        ("hands=AsKsQsJsTs-AsKs", "Hand 2: It must be five"),
        ("hands=AsAsQsJsTs", "Hand 1: It must be five"),
        ("hands=JkKsQsJsTs", "not in this game's deck"),
        ("hands=AsKsQsJsT", "Hand 1: .* is not a card"),
    ],
)
def test_a_bad_link_names_its_fault(keys, words):
    with pytest.raises(PokerError, match=words):
        read_challenge("practice", dict(parse_qsl(f"challenge=a&{keys}")))


def test_hands_as_people_type_them():
    made = MakeChallenge(hands="K♠ kd 10h five of clubs 3d\r\n\r\n5h,6h,7h,8h,Kd\n").challenge(Settings())
    assert made.hands == ("Ks Kd Th 5c 3d", "5h 6h 7h 8h Kd")


def test_any_name_becomes_a_word():
    assert MakeChallenge(word="Sam's Big Game!").challenge(Settings()).word == "sams-big-game"
