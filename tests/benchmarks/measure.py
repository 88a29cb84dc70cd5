import os
import statistics
import subprocess
import sys
import time

import pytest

from tests.support.command import PROGRAM

TINY = bool(os.environ.get("BENCH_TINY"))
"""Each benchmark runs once, on very little, and is held to no target. That shows only that it still runs."""

# A fresh parent, so that the peak is the command's own and not the test run's.
_PEAK = """
import resource, subprocess, sys, time
start = time.perf_counter()
done = subprocess.run(sys.argv[2:], stdout=subprocess.DEVNULL)
assert done.returncode == int(sys.argv[1])
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def sized(full, tiny):
    return tiny if TINY else full


def each_of(cases):
    return list(cases)[: sized(None, 1)]


def sizes(*, bench, soak, tiny):
    """The values of a parameter that is smaller in `make bench` than in `make soak`."""
    return sized([bench, pytest.param(soak, marks=pytest.mark.soak)], [tiny])


def split(cases, *, bench):
    """The cases of a test with several parameters. Those that are not in `bench` run in `make soak`."""
    cases = list(cases)
    assert set(bench) <= set(cases)
    return each_of(pytest.param(*case, marks=() if case in bench else pytest.mark.soak) for case in cases)


def on_target(met):
    """For a time, a size or a statistic, which mean nothing at the tiny size."""
    assert met or TINY


def median_seconds(work, rounds=5):
    times = []
    for _ in range(sized(rounds, 1)):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def pace():
    """How slow the machine is just now: the nanoseconds that it takes to add one square to a sum."""
    steps, start = 10_000, time.thread_time_ns()
    sum(number * number for number in range(steps))
    return (time.thread_time_ns() - start) / steps


def whole_process(*command, status=0):
    """Seconds and peak megabytes."""
    said = subprocess.check_output([sys.executable, "-c", _PEAK, *map(str, (status, *command))])
    return tuple(map(float, said.split()))


def whole_command(*words, status=0):
    return whole_process(PROGRAM, *words, status=status)


def report(name, figure):
    print(f"\n{name}: {figure}")
