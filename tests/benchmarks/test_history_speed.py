from random import Random

from tests.benchmarks.measure import on_target, report, sized, whole_command
from tests.support.histories import random_history


def test_grading_many_hands(tmp_path):
    rng, figures = Random(1), []
    for count in sized((10_000, 100_000), (2, 20)):
        folder = tmp_path / str(count)
        folder.mkdir()
        for start in range(0, count, 50_000):  # One file would pass the limit of 100 MB.
            hands = (random_history(number, rng) for number in range(start, min(count, start + 50_000)))
            (folder / f"{start}.txt").write_text("".join(hands), "cp1252")
        figures.append(whole_command("grade", folder, "--json"))
        report(f"{count:,} hands", "{:.1f} s, {:.0f} MB".format(*figures[-1]))
    in_words = whole_command("grade", tmp_path / str(sized(10_000, 2)))
    report("The fewer hands, in words", "{:.1f} s, {:.0f} MB".format(*in_words))
    on_target(in_words[0] < 10)
    (seconds, megabytes), (more_seconds, more_megabytes) = figures
    on_target(seconds < 10)
    on_target(more_seconds < 12 * seconds)
    on_target(more_megabytes < 1.3 * megabytes)
