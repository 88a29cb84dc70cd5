from random import Random

import pytest

from data.formats.pokerstars import read_history
from lessons.coach.real_bets import RealPlay
from tests.benchmarks.measure import on_target, report, sized, whole_command
from tests.support.histories import random_history

pytestmark = pytest.mark.timed

HANDS = sized(10_000, 2)


def graded(count, folder):
    """Fills the folder with so many hands. Returns the seconds and megabytes that grading them takes."""
    rng = Random(count)
    folder.mkdir()
    for start in range(0, count, 50_000):  # One file would pass the limit of 100 MB.
        hands = (random_history(number, rng) for number in range(start, min(count, start + 50_000)))
        (folder / f"{start}.txt").write_text("".join(hands), "cp1252")
    seconds, megabytes = whole_command("grade", folder, "--json", "--no-bets")
    report(f"{count:,} hands", f"{seconds:.1f} s, {megabytes:.0f} MB")
    return seconds, megabytes


def test_grading_many_hands(tmp_path):
    seconds, _ = graded(HANDS, tmp_path / "hands")
    in_words = whole_command("grade", tmp_path / "hands", "--no-bets")
    report("The same hands, in words", "{:.1f} s, {:.0f} MB".format(*in_words))
    on_target(in_words[0] < 10)
    on_target(seconds < 10)


@pytest.mark.soak
def test_ten_times_the_hands_take_ten_times_as_long_and_no_more_memory(tmp_path):
    seconds, megabytes = graded(HANDS, tmp_path / "fewer")
    more_seconds, more_megabytes = graded(10 * HANDS, tmp_path / "more")
    on_target(more_seconds < 12 * seconds)
    on_target(more_megabytes < 1.3 * megabytes)


def test_grading_the_bets_too(tmp_path):
    """Every hand has other stacks, so that no look ahead is found in the cache."""
    rng, count = Random(1), sized(1000, 2)
    hands = (random_history(number, rng).replace("€12.40", f"€{10 + number}") for number in range(count))
    (tmp_path / "hands.txt").write_text("".join(hands), "cp1252")
    seconds, megabytes = whole_command("grade", tmp_path / "hands.txt", "--json")
    report(f"{count:,} hands with three bets each", f"{seconds:.1f} s, {megabytes:.0f} MB")
    on_target(seconds < 40)
    with (tmp_path / "hands.txt").open("rb") as file:
        assert all(isinstance(hand.betting, RealPlay) for hand in read_history(file))
