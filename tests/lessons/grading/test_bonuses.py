"""Double Double Bonus, where ranks and kickers change what four of a kind pays."""

import msgspec
import pytest

from data.shipped.scorings import shipped_scorings
from engine.cards.card import from_codes
from engine.cards.rules import STANDARD
from engine.odds.goals import PointsGoal
from engine.odds.scoring import DEFAULT_SCORING
from engine.strategy.words import line_name
from lessons.grading.card.shelf import ready_cards
from lessons.grading.explanations.feedback import rule_to_learn, verdict_in_words
from lessons.grading.verdicts import grade_keep, ranked_keeps
from lessons.stored.scorings import StoredRow, StoredScoring, with_points
from trainer.parts.terms_address import read_scoring, scoring_text

BONUS = PointsGoal(shipped_scorings()["double-double-bonus"])


def said(deal, keep, goal=BONUS):
    verdict = grade_keep(from_codes(deal), from_codes(keep), STANDARD, goal)
    return rule_to_learn(verdict) if verdict.grade.right else verdict_in_words(verdict)


@pytest.mark.parametrize(
    ("deal", "best", "line", "words"),
    [
        ("As Ah Ad Ac 9d", "As Ah Ad Ac", "Four of a kind or better", "some kickers pay extra"),
        ("As Ah Ad Ac 4d", "As Ah Ad Ac 4d", "all five are aces, 2s, 3s or 4s", "that kicker pays extra"),
        ("3s 3h 3d 3c Ad", "3s 3h 3d 3c Ad", "all five are aces, 2s, 3s or 4s", "beside four 3s"),
        ("3s 3h 3d 3c 5d", "3s 3h 3d 3c", "Four of a kind or better", "some kickers pay extra"),
        ("As Ah Ad 3c 9d", "As Ah Ad", "Three aces", "Two new cards"),
        ("As Ah Ad 2c 2d", "As Ah Ad", "Three aces", "worth more than a full house"),
        ("3s 3h 3d Ac Ad", "3s 3h 3d Ac Ad", "Three of a kind or better", "you usually end worse"),
        ("As Ah Kc Kd 4s", "As Ah", "A pair of aces", "worth more than two pair"),
    ],
)
def test_the_odds_the_card_and_the_reason_agree(deal, best, line, words):
    card = ready_cards(STANDARD, BONUS).full
    place, [keep] = card.read(from_codes(deal))
    assert set(keep) == set(ranked_keeps(from_codes(deal), STANDARD, BONUS)[0].keep) == set(from_codes(best))
    assert line in line_name(card, place)
    assert words in said(deal, best)


@pytest.mark.parametrize(
    ("deal", "keep", "words"),
    [
        ("As Ah Ad Ac 3d", "As Ah Ad Ac", "keeping too few cards. Keep the four of a kind: swap nothing"),
        ("As Ah Ad Ac 9d", "As Ah Ad", "draw one. Break it"),
        ("As Ah Ad 3c 9d", "As Ah Ad 3c", "A kicker pays only beside four aces"),
        ("9s 9h 9d 3c Ad", "9s 9h 9d 3c", "A kicker takes the place"),
        ("As Ah 9c 9d 4s", "As Ah 9c 9d", "four aces pay extra"),
        ("9s 9h 9d 9c Ad", "9s 9h 9d 9c", "The odd card adds nothing"),
    ],
)
def test_a_bonus_is_named_only_where_it_is_the_reason(deal, keep, words):
    assert words in said(deal, keep)


def test_edited_points_keep_their_kickers_in_the_store_and_in_links():
    edited = with_points(BONUS.scoring, [row.points + 1 for row in BONUS.scoring.rows])
    linked = read_scoring({"scoring": scoring_text(edited)}, BONUS.scoring)
    assert StoredScoring.of(edited).value == linked == edited
    assert [row.label for row in edited.rows[2:4]] == [
        "Four of a kind (A, kicker 2–4)",
        "Four of a kind (2–4, kicker A–4)",
    ]


def test_a_kicker_changes_a_fingerprint_and_scorings_without_one_keep_theirs():
    rows = (StoredRow(kicker=kicker, points=1) for kicker in (None, "2", "3"))
    assert len({StoredScoring(name="A", score=(row,)).fingerprint for row in rows}) == 3
    assert StoredScoring.of(DEFAULT_SCORING).fingerprint == "f0eaa36e295f"


@pytest.mark.parametrize("row", [{"kicker": "X"}, {"kicker": "A", "hand": "flush"}])
def test_a_stored_kicker_is_checked(row):
    with pytest.raises(msgspec.ValidationError, match="kicker"):
        msgspec.convert(row | {"points": 1}, StoredRow)
