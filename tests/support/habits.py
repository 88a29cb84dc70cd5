"""Simulated learners with one bad habit each. A habit is told by what it does, not by the slips' code."""

from collections import Counter
from collections.abc import Callable
from itertools import combinations
from random import Random
from typing import NamedTuple

from data.store.history import review_items, slip_drill
from engine.cards.card import ACE, JACK, rank_of, suit_of
from engine.cards.ranking import Category, made
from lessons.grading.rating import Rating
from lessons.modes.drills import Drill, new_drill
from lessons.modes.practice import Run, new_run
from lessons.modes.quiz import Quiz, new_quiz
from lessons.progress.skills import leaks
from lessons.questions.keeps import set_keep_question
from lessons.questions.marking import mark
from lessons.questions.topics import CLOSE_CALLS, TRAPS
from lessons.stored.drills import StartDrill
from lessons.stored.events import Swap
from lessons.stored.practice import StartRun
from lessons.stored.questions import KeepQuestion, NameQuestion
from lessons.stored.quiz import MIXED, StartQuiz
from lessons.stored.rounds import Pick
from lessons.stored.settings import Settings
from lessons.wording.units import Unit
from tests.support import add_games, marks_for
from tests.support.learners import FOR_SCORES, NOW, played_through, table_of

DECISIONS = 50
_STRAY_ANSWERS = 0.05
_RUNS = [set(range(low, low + 5)) for low in range(2, 11)] + [{ACE, 2, 3, 4, 5}]


def _ranks(cards):
    return sorted(map(rank_of, cards), reverse=True)


def _grouped(deal):
    counts = Counter(map(rank_of, deal))
    return tuple(card for card in sorted(deal, reverse=True) if counts[rank_of(card)] > 1)


def _is(deal, *categories):
    return made(deal).category in categories


def _fours(deal, fits):
    return [four for four in combinations(deal, 4) if len(set(_ranks(four))) == 4 and fits(four)]


def _straights_from(four):
    return sum(set(_ranks(four)) <= run for run in _RUNS)


def _one_suit(cards):
    return len(set(map(suit_of, cards))) == 1


def _keeps_a_kicker(deal):
    group = _grouped(deal)
    return _is(deal, Category.ONE_PAIR, Category.THREE_OF_A_KIND) and (*group, max(set(deal) - set(group)))


def _chases_gutshots(deal):
    draws = _fours(deal, lambda four: _straights_from(four) == 1 and not _one_suit(four))
    return _is(deal, Category.HIGH_CARD, Category.ONE_PAIR) and draws and draws[0]


def _chases_flushes(deal):
    draws = _fours(deal, _one_suit)
    return _is(deal, Category.HIGH_CARD, Category.ONE_PAIR) and draws and draws[0]


def _throws_low_pairs(deal):
    pair = _grouped(deal)
    return _is(deal, Category.ONE_PAIR) and rank_of(pair[0]) < JACK and (max(set(deal) - set(pair)),)


def _breaks_two_pair(deal):
    return _is(deal, Category.TWO_PAIR) and _grouped(deal)[:2]


def _never_draws_to_a_flush(deal):
    draws = _fours(deal, lambda four: _one_suit(four) and not _straights_from(four))
    return _is(deal, Category.HIGH_CARD) and draws and (max(deal),)


def _never_breaks_a_pair(deal):
    return _is(deal, Category.ONE_PAIR) and _grouped(deal)


def _stands_on_two_pair_and_trips(deal):
    return _is(deal, Category.TWO_PAIR, Category.THREE_OF_A_KIND) and deal


def _swapping(first, second):
    def read(hand, wild):
        category, ranks = made(hand, wild)
        return {first: second, second: first}.get(category, category), ranks

    return read


def _wraps(hand, wild):
    category, ranks = made(hand, wild)
    round_the_corner = {13, ACE, 2} <= set(ranks) and any(
        {(low + step - 2) % 13 + 2 for step in range(5)} == set(ranks) for low in ranks
    )
    if not round_the_corner:
        return category, ranks
    return Category.STRAIGHT_FLUSH if _one_suit(hand) else Category.STRAIGHT, ranks


def _knows_no_wheel(hand, wild):
    if set(_ranks(hand)) != _RUNS[-1]:
        return made(hand, wild)
    return Category.FLUSH if _one_suit(hand) else Category.HIGH_CARD, tuple(_ranks(hand))


def _looks_at_the_top_only(hand, wild):
    category, ranks = made(hand, wild)
    return category, ranks[:1]


def _practice(settings):
    return lambda rng: Run(new_run(StartRun(10), settings, rng))


def _quiz(goal, theme=MIXED):
    return lambda rng: Quiz(new_quiz(StartQuiz(theme, goal, opponents=1), Settings(), Rating(), rng))


def _drill(drill, level):
    return lambda rng: Drill(new_drill(StartDrill(drill, level), Settings(), rng))


class Habit(NamedTuple):
    slip: str
    """The key that it should be named by."""
    new_game: Callable
    keep: Callable | None = None
    """Gives the keep for a deal, or something false where the habit has no say."""
    read: Callable | None = None
    """Gives the category and ranks that the learner sees in a hand."""


HABITS = [
    Habit("kept-kicker", _practice(FOR_SCORES), keep=_keeps_a_kicker),
    Habit("threw-pair", _practice(Settings()), keep=_throws_low_pairs),
    Habit("chased-gutshot", _quiz("win"), keep=_chases_gutshots),
    Habit("chased-flush", _quiz("win", "pair-or-flush"), keep=_chases_flushes),
    Habit("broke-two-pair", _quiz("win"), keep=_breaks_two_pair),
    Habit("passed-flush", _quiz("points"), keep=_never_draws_to_a_flush),
    Habit("passed-straight-flush", _quiz("points", "pair-or-flush"), keep=_never_breaks_a_pair),
    Habit("stood-pat", _quiz("points", "two-pair"), keep=_stands_on_two_pair_and_trips),
    Habit(
        "put-straight-above-flush", _drill("wins", TRAPS), read=_swapping(Category.STRAIGHT, Category.FLUSH)
    ),
    Habit(
        "put-full_house-above-four_of_a_kind",
        _drill("order", CLOSE_CALLS),
        read=_swapping(Category.FULL_HOUSE, Category.FOUR_OF_A_KIND),
    ),
    Habit(
        "put-two_pair-above-three_of_a_kind",
        _drill("order", CLOSE_CALLS),
        read=_swapping(Category.TWO_PAIR, Category.THREE_OF_A_KIND),
    ),
    Habit("wrapped", _drill("name", TRAPS), read=_wraps),
    Habit("missed-wheel", _drill("name", TRAPS), read=_knows_no_wheel),
    Habit("missed-tie-break", _drill("wins", TRAPS), read=_looks_at_the_top_only),
]


def _answer(habit, question):
    """The cards kept, or the options picked."""
    if isinstance(question, KeepQuestion):
        return habit.keep(question.deal.value) or question.keeps[0].keep
    wild = question.rules.value.wild
    if isinstance(question, NameQuestion):
        said = habit.read(question.cards.value, wild)[0].key
        return ([option.stands_for for option in question.options].index(said),)
    hands = [option.cards.value for option in question.options if option.cards]
    seen = [tuple(habit.read(hand, wild)) for hand in hands]
    truly = [tuple(made(hand, wild)) for hand in hands]
    if [a > b for a in seen for b in seen] == [a > b for a in truly for b in truly]:
        return question.answer  # Equal hands are settled by the rules.
    if question.ordered:
        return tuple(sorted(range(len(seen)), key=seen.__getitem__, reverse=True))
    return (len(seen) if seen[0] == seen[1] else seen.index(max(seen)),)


def _event(habit, game, rng):
    """Now and then the learner also makes a miss that has nothing to do with the habit."""
    strays = rng.random() < _STRAY_ANSWERS
    question = set_keep_question(game.deal, game.rules, game.goal) if isinstance(game, Run) else game.question
    answer = _answer(habit, question)
    if isinstance(question, KeepQuestion):
        return Swap(
            marks=marks_for(question.deal.value, rng.choice(question.keeps[:6]).keep if strays else answer)
        )
    if question.ordered:
        order, place = list(answer), rng.randrange(len(answer) - 1)
        if strays:
            order[place : place + 2] = order[place + 1], order[place]
        return Pick(marks=tuple(order))
    return Pick(rng.randrange(len(question.options)) if strays else answer[0])


class Trial(NamedTuple):
    is_named_first: bool
    asked: int
    """Questions made for the habit, in review and in its drill."""
    failed: int


def trial(habit, seed, record):
    rng, games = Random(seed), []
    for number in range(DECISIONS // 10):
        game = habit.new_game(rng)
        at = NOW.timestamp() - 3600 + 100 * number
        games.append(played_through(game, lambda game=game: _event(habit, game, rng), at))
    log = table_of(games)
    unit = log["unit"].mode().iloc[0]
    named = [leak.slip.key for leak in leaks(log, unit)]
    if habit.slip not in named:
        return Trial(False, 0, 0)
    add_games(record, games)
    [item] = [each for each in review_items(record, NOW, rng, None) if each.pattern == habit.slip]
    drill = slip_drill(record, habit.slip, rng, for_points=unit == Unit.POINTS)
    questions = [item.question, *drill.questions]
    failed = sum(not mark(question, _answer(habit, question)).right for question in questions)
    return Trial(named[0] == habit.slip, len(questions), failed)
