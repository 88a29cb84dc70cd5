import hashlib
from collections import Counter
from datetime import date
from random import Random

import pytest

from data.shipped.scorings import shipped_scorings
from engine.cards.card import PLAIN_DECK, from_codes, to_codes
from engine.cards.rules import CLASSIC, STANDARD, Wild
from engine.errors import Illegal
from lessons.grading.card.shelf import cards_for
from lessons.grading.dilemmas import dilemma_of
from lessons.grading.rating import Rating
from lessons.modes.challenges import (
    challenge_from,
    challenge_key,
    challenge_title,
    daily_deal,
    judged_keeps,
    new_challenge,
    try_at,
)
from lessons.modes.focus import pattern_focus
from lessons.modes.practice import Run, RunKind, best_run, new_run
from lessons.modes.quiz import Quiz, new_quiz
from lessons.modes.registry import MODES
from lessons.progress.standings import Entry, Keep, ScoreCard, standings
from lessons.questions.challenge_deals import challenge_hands, picked
from lessons.stored.challenges import ANY_DEAL, THEMES, TRICKY
from lessons.stored.events import Next, Swap
from lessons.stored.practice import StartRun
from lessons.stored.quiz import VARIED, StartQuiz
from lessons.stored.settings import Settings
from tests.support import answering, marks_for, replayed, right_answer


def dealt(challenge):
    return list(map(to_codes, challenge_hands(challenge)))


def played(game, event):
    steps = []
    while not game.over:
        steps += game.play(event(game)) + game.play(Next())
    return replayed(game, steps)


def game_of(challenge, is_first=True):
    return MODES[challenge.mode](try_at(challenge, is_first=is_first))


def test_the_shuffle_is_what_the_manual_says():
    """The number is from `printf friday:0:0 | sha256sum`."""
    number, deck = (
        0x2BD94B5335DC80F15D3C7D1E1763E475EE2D51BEF61F41D30DC395633352DBC5,
        [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"],
    )
    by_hand = []
    for left in range(52, 47, -1):
        by_hand.append(deck.pop(number % left))
        number //= left
    assert dealt(new_challenge("Friday", "practice"))[0].split()[:5] == by_hand


def test_links_deal_the_same_in_every_version():
    """People hold these links. If this fails, mend the code and not the test."""
    assert dealt(new_challenge("friday", "practice")) == [
        "Ad 7h Ac 2s 3s 4h 9d 6h Ks 7d",
        "Tc 4d Ts 8c Qc Jc Ac 3s Ad 2d",
        "Qh 7d 6s 7c 7s Ah 8c 8s 4c Th",
        "8d 3h Tc 4d Jh Jd 7s Qs 2h 8s",
        "3c 5d 7s 5h Kh As Qc Ts Kd 8c",
    ]
    assert dealt(new_challenge("friday", "quiz")) == [
        "Kh 8c 8h Kd 9c",
        "Tc 4d Ts 8c Qc",
        "Kd 9h Jc 8h Qh",
        "7d 6s 2d Qd 5d",
        "6d 3h Qd 8h 9c",
        "Ks 2s Kc Kh 5h",
        "2s 4h 4s 6s Js",
        "9c 4s 7c 3c 5c",
        "5d 6s 3d 4h 6d",
        "Jc Td Ac 8s 9s",
    ]
    assert dealt(daily_deal(date(2027, 1, 1)))[0] == "Ac 2c 4c Th Qc 7s 7d 5d 8c 4h"
    assert challenge_key(new_challenge("friday", "practice")) == "bf658cbdc15f23d68dfe4613"
    everything = [
        dealt(new_challenge("é-7", "practice", length=2, theme=theme, rules=STANDARD.with_wild(wild)))
        for theme in THEMES
        for wild in Wild
    ]
    assert hashlib.sha256(str(everything).encode()).hexdigest()[:16] == "a64206728ac911a7"


def test_the_shuffle_is_even():
    counts = Counter(
        (place, card) for label in range(5200) for place, card in enumerate(picked(PLAIN_DECK, 5, str(label)))
    )
    chi_square = sum((count - 100) ** 2 / 100 for count in counts.values())
    assert len(counts) == 5 * 52 and 190 < chi_square < 330  # 255 degrees of freedom: three deviations.


@pytest.mark.parametrize("theme", sorted(THEMES.keys() - {ANY_DEAL, TRICKY}))
def test_a_theme_deals_only_its_own_hands(theme):
    challenge = new_challenge("club", "quiz", length=3, theme=theme)
    assert {dilemma_of(hand, challenge.rules.value.wild).key for hand in challenge_hands(challenge)} == {
        theme
    }


def test_the_daily_deal_goes_by_the_day():
    today, tomorrow = daily_deal(date(2026, 12, 31)), daily_deal(date(2027, 1, 1))
    assert not set(dealt(today)) & set(dealt(tomorrow))
    assert challenge_title(today) == "Daily deal, 31 December 2026"
    assert challenge_title(new_challenge(today.word, "quiz")) == "Challenge “daily-2026-12-31”"


@pytest.mark.parametrize("mode", ["practice", "quiz"])
@pytest.mark.parametrize("opponents", [0, 1])
def test_whoever_follows_the_card_misses_nothing(mode, opponents):
    challenge = new_challenge("voice", mode, length=20, theme=TRICKY, opponents=[opponents], rules=CLASSIC)
    card = cards_for(CLASSIC, challenge.goals[0]).short

    def by_the_card(game):
        deal = game.deal if mode == "practice" else game.question.deal.value
        return Swap(marks=marks_for(deal, card.read(deal).keeps[0]))

    assert [each.decision.right for each in judged_keeps(played(game_of(challenge), by_the_card))] == [
        True
    ] * 20


def test_a_finished_run_gives_its_deals_draws_and_terms():
    settings = Settings().with_scoring(shipped_scorings()["deuces-wild"])
    run = Run(new_run(StartRun(), settings, Random(1)))
    assert challenge_from(run) is None
    run = played(run, lambda _: Swap(marks=(0, 1)))
    again = played(game_of(challenge_from(run)), lambda _: Swap(marks=(0, 1)))
    assert [each.decision for each in again.played] == [each.decision for each in run.played]


def test_a_finished_quiz_gives_each_hand_its_own_table():
    def finished(focus=None):
        quiz = Quiz(new_quiz(StartQuiz(opponents=VARIED), Settings(), Rating(), Random(2), focus=focus))
        return played(quiz, lambda game: answering(game.question, right_answer(game.question)))

    quiz = finished()
    asked = try_at(challenge_from(quiz), is_first=True).focus.questions
    assert [(each.deal, each.goal) for each in asked] == [(each.deal, each.goal) for each in quiz.questions]
    assert len({each.goal for each in asked}) > 1
    assert challenge_from(finished(pattern_focus("outs", Random(1)))) is None


def test_chosen_hands_set_no_best_and_a_second_try_counts_for_nothing():
    challenge = new_challenge("x", "practice", hands=[from_codes("As Ks Qs Js Ts")] * 5)
    first, second = (played(game_of(challenge, is_first), lambda _: Swap()) for is_first in (True, False))
    assert first.total == 400 and best_run([first.result], RunKind.of(first.result)) is None
    assert [run.played[0].decision.retry for run in (first, second)] == [False, True]


@pytest.mark.parametrize("word", ["", "two words", "a_b", "x" * 41, "<b>", "a\0"])
def test_a_bad_word_is_refused(word):
    with pytest.raises(Illegal, match="letters, digits and dashes"):
        new_challenge(word, "quiz")


def test_decisions_rank_and_the_score_does_not():
    def entry(name, score, *keeps):
        return Entry(
            name,
            ScoreCard(
                [Keep(1, 0, grade, hints, False, "", loss, 0.5, score) for grade, hints, loss in keeps]
            ),
        )

    best, by_card, hinted = ("best", 0, 0), ("card", 0, 0.02), ("best", 1, 0)
    entries = [
        entry("lucky blunder", 80, best, ("blunder", 0, 0.3)),
        entry("small miss", 0, best, ("inaccuracy", 0, 0.01)),
        entry("helped", 40, best, hinted),
        entry("perfect", 1, best, best),
        entry("card", 0, best, by_card),
    ]
    assert [(place, each.name) for place, each in standings(entries)] == [
        (1, "card"), (1, "perfect"), (3, "helped"), (4, "small miss"), (5, "lucky blunder"),
    ]  # fmt: skip
    assert (entries[2].card.signs, str(entries[2].card)) == ("✓ (✓)", "1 of 2 right, plus 1 with a hint")
