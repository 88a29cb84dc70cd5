import statistics
import subprocess
import sys
import time

from tests.support.command import PROGRAM

# A fresh parent, so that the peak is the command's own and not the test run's.
_PEAK = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def median_seconds(work, rounds=5):
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def whole_command(*words):
    """Seconds and peak megabytes."""
    said = subprocess.check_output([sys.executable, "-c", _PEAK, PROGRAM, *map(str, words)])
    return tuple(map(float, said.split()))


def report(name, figure):
    print(f"\n{name}: {figure}")
