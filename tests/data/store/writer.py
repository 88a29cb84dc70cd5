"""Run as a program: processes that play one learner's runs, to be raced or killed. It reads a job a line."""

import gc
import json
import os
import signal
import sys
import time
from multiprocessing import get_context
from random import Random

import alembic.command  # noqa: F401 (slow to import, so it is done before the forks)

from data.store.database import Database
from data.store.learners import Learners
from data.store.sittings import Sitting
from lessons.modes.practice import Run, new_run
from lessons.stored.events import Next, Swap
from lessons.stored.practice import StartRun
from lessons.stored.settings import Settings

# Two moves nearly always take in a swap, so even a slow machine has something to lose.
MOVES_BEFORE_A_KILL = 2


def step(record):
    """Makes the next move, and prints it only once it is saved."""
    sitting = Sitting.load(record, Run)
    run = sitting.game
    wish = StartRun() if run is None or run.over else Next() if run.swapped else Swap()
    if sitting.act(wish, lambda event: new_run(event, record.settings, Random())) and wish == Swap():
        os.write(1, f"{sitting.head.id} {sitting.head.turns}\n".encode())


def play(location, steps, started=None):
    record = Learners(Database(location)).current()
    for made in range(1, steps + 1):
        step(record)
        if started and made == MOVES_BEFORE_A_KILL:
            os.write(started, b".")


def kill_players(location, times):
    Database(location).close()
    rng = Random(1)
    for _ in range(times):
        started, told = os.pipe()
        if not (child := os.fork()):
            play(location, 10**9, told)
        os.close(told)
        assert os.read(started, 1), "The database did not open."
        time.sleep(rng.uniform(0, 0.05))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        os.close(started)


def race_two_players(location, steps):
    racers = [get_context("fork").Process(target=play, args=(location, steps)) for _ in range(2)]
    for racer in racers:
        racer.start()
    for racer in racers:
        racer.join()
    assert [racer.exitcode for racer in racers] == [0, 0]


def build_tables():
    """Plays a run in memory, so that no forked player has to build the odds tables for itself."""
    run = Run(new_run(StartRun(), Settings(), Random(1)))
    while not run.over:
        run.play(Next() if run.swapped else Swap())
    return run.result


if __name__ == "__main__":
    build_tables()
    gc.freeze()  # Or each player's first collection would copy all of this process's memory.
    for job, where, count in map(json.loads, sys.stdin):
        {"race": race_two_players, "kill": kill_players}[job](where, count)
        print("done", flush=True)
