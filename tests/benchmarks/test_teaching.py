import statistics
import time
from random import Random

import pytest

from data.store.database import Database
from data.store.learners import Learners
from engine.odds.goals import par
from engine.strategy.search import find_cards
from lessons.grading.books import BOOKS_CARD
from lessons.grading.card.shelf import ready_cards, terms_key
from tests.benchmarks.measure import each_of, on_target, report, sized, sizes
from tests.support.habits import HABITS, trial
from tests.support.one_voice import check_one_voice, seeded_misses
from tests.support.printing import choices_by_layout, pages_printed
from tests.support.usual_cards import usual_games


@pytest.mark.parametrize("habit", each_of(HABITS), ids=lambda habit: habit.slip)
def test_a_planted_habit_is_named_and_caught_again(habit, tmp_path):
    learners = Learners(Database(tmp_path / "trainer.db"))
    trials = [trial(habit, seed, learners.add(f"Seed {seed}")) for seed in range(sized(30, 1))]
    named, asked, failed = map(sum, zip(*trials, strict=True))
    report(habit.slip, f"named first in {named} of {len(trials)}; failed {failed} of {asked} questions")
    on_target(named >= 0.9 * len(trials) and failed >= 0.95 * asked)


def test_many_misses_are_explained_in_one_voice():
    count = sized(5000, 5)
    for miss in seeded_misses(Random(2), count):
        check_one_voice(miss)
    report("misses", f"in all {count:,} the comparison favours the best keep, and hints and cards are right")


@pytest.mark.timed
@pytest.mark.parametrize("one_game_in", sizes(bench=9, soak=1, tiny=1))
def test_the_search_gives_the_shipped_cards_in_time(one_game_in):
    times = []
    for rules, goal in each_of(usual_games()[::one_game_in]):
        par(rules, goal)  # The odds tables are there before any card is asked for.
        start = time.perf_counter()
        found = find_cards(rules, goal)
        times.append(time.perf_counter() - start)
        shipped = ready_cards(rules, goal)
        assert found.full == shipped.full and shipped.short in (found.short, BOOKS_CARD), terms_key(
            rules, goal
        )
    report(
        f"a new card, {len(times)} games",
        f"median {statistics.median(times):.2f} s, worst {max(times):.2f} s",
    )
    on_target(max(times) < 3)


@pytest.mark.parametrize("of_each_layout", sizes(bench=6, soak=None, tiny=1))
def test_the_shipped_cards_print_on_one_page(desktop, of_each_layout):
    choices = each_of(choice for each in choices_by_layout() for choice in each[:of_each_layout])
    longer = [choice.query for choice in choices if pages_printed(desktop, choice) != [1, 1]]
    report("printing", f"{len(choices) - len(longer)} of {len(choices)} cards take one page")
    assert not longer
