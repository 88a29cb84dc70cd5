from random import Random

from tests.benchmarks.measure import report, whole_command
from tests.histories import random_history


def test_grading_many_hands(tmp_path):
    rng, figures = Random(1), []
    for count in (10_000, 100_000):
        path = tmp_path / f"{count}.txt"
        path.write_text("".join(random_history(number, rng) for number in range(count)), "cp1252")
        figures.append(whole_command("grade", path, "--json"))
        report(
            f"{count:,} hands, {path.stat().st_size / 1e6:.0f} MB", "{:.1f} s, {:.0f} MB".format(*figures[-1])
        )
    (seconds, megabytes), (more_seconds, more_megabytes) = figures
    assert seconds < 10
    assert more_seconds < 12 * seconds
    assert more_megabytes < 1.3 * megabytes
