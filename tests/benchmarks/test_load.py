import asyncio
import gc
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from random import Random

import numpy as np
import pytest
from websockets.exceptions import ConnectionClosed

from data.store.database import Database
from data.store.visitors import Visitors
from engine.cards.rules import DrawLimit, Rules, Ties, Wild
from engine.odds.scoring import DEFAULT_SCORING
from lessons.modes.challenges import challenge_task, new_challenge
from lessons.stored.scorings import StoredScoring, with_points
from lessons.stored.settings import Settings
from lessons.stored.tasks import DrillTask, QuizTask
from lessons.stored.values import RulesCode
from tests.benchmarks.client import Client
from tests.benchmarks.measure import on_target, pace, report, sized, sizes
from tests.data.store.test_faults import assert_whole
from tests.support.classroom import joins, new_class, visitor
from tests.support.servers import Server
from trainer.pages.classes.teacher_view import REFRESH_SECONDS

LEARNERS, PAUSE = sized((100, 2), (3, 0.1))
PUPILS = 40
SOAK_SECONDS = 3600
"""Bounded caches take about half an hour to fill, and only after that does growth mean a leak."""
_SAMPLE_SECONDS = sized(1.3, 0.1)
"""Memory falls every 5 s, when the server gives some back. Samples in step with that would show one phase."""
PAGES = ["practice"] * 6 + ["quiz", "drills", "table"] * 3 + ["today", "strategy", "home"] * 2
_PAGES_OF_LINKS = ("strategy", "home")
"""There is no game on them. A learner follows a link: to another card, a line's drill, or a game."""


def run_apart(coroutine):
    """In its own thread, since Playwright may have an event loop running in this one."""
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, coroutine).result()


def megabytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def megabytes_of_searches(pid):
    """Cards are searched for in child processes, which come and go."""
    total = 0
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            # Until a child has begun its own program, it shows the server's memory as its own.
            is_searching = b"find_cards" in status.with_name("cmdline").read_bytes()
            if is_searching and f"\nPPid:\t{pid}\n" in status.read_text():
                total += megabytes(status.parent.name)
    return total


def any_settings(rng):
    rules = Rules(*(rng.choice(list(each)) for each in (Ties, DrawLimit, Wild)))
    points = [row.points + rng.randint(0, 3) for row in DEFAULT_SCORING.rows]
    return Settings(RulesCode.of(rules), StoredScoring.of(with_points(DEFAULT_SCORING, points)))


async def learn(client, visitors, rng, timed, seconds):
    """Acts every two seconds. About once a minute it changes game, and often rules and points."""
    await asyncio.sleep(rng.uniform(0, 5 * PAUSE))
    await client.open(rng.choice(PAGES))
    end = time.monotonic() + seconds
    due = time.monotonic() + rng.uniform(0, PAUSE)
    while due < end:
        # On a fixed timetable: waiting from each answer would slowly bunch all the learners together.
        await asyncio.sleep(max(0, due - time.monotonic()))
        start, due = time.monotonic(), due + PAUSE
        if rng.random() < 1 / 30:
            if rng.random() < 0.5:
                record, chosen = visitors.known_by(client.token), any_settings(rng)
                await asyncio.to_thread(record.change_settings, lambda own, chosen=chosen: chosen)
            await client.open(rng.choice(PAGES))
            kind = f"opening {client.page}"
        elif client.page in _PAGES_OF_LINKS:
            kind = f"a link on {client.page}"
            await client.follow(rng.choice(client.links_to(PAGES)))
        else:
            kind = client.page
            await client.act(client.next_event(rng))
        timed.append((kind, time.monotonic() - start))
    await client.close()


def set_up_a_class(database, teacher, pupils):
    teaching = new_class(visitor(database, teacher.token))
    for number, pupil in enumerate(pupils):
        joins(teaching, f"Pupil {number}", visitor(database, pupil.token))
    for task in (DrillTask("wins", 2), QuizTask("kicker"), challenge_task(new_challenge("load", "quiz"))):
        teaching.assign(task)
    return teaching.class_id


async def teach(client, class_id, timed, seconds):
    """The page of who has done what refreshes itself. Once a minute each, the grid and the misses."""
    end = time.monotonic() + seconds
    for tab in cycle(["skills", *["pupils"] * 5, "misses", *["pupils"] * 5]):
        start = time.monotonic()
        await client.open("class", id=class_id, show=tab)
        timed.append((f"the teacher's {tab}", time.monotonic() - start))
        if time.monotonic() > end:
            break
        await asyncio.sleep(sized(REFRESH_SECONDS, PAUSE))
    await client.close()


def report_times(name, times):
    median, p95, p99 = np.percentile(times, [50, 95, 99]) * 1000
    report(name, f"{len(times):,}, median {median:.0f} ms, p95 {p95:.0f} ms, p99 {p99:.0f} ms")


@pytest.mark.timed
@pytest.mark.parametrize("seconds", sizes(bench=150, soak=SOAK_SECONDS, tiny=3))
def test_a_hundred_learners(tmp_path, seconds):
    server = Server(tmp_path / "trainer.db", "--shared").start()
    timed, memory, in_all, paces = [], [], [], []
    visitors = Visitors(database := Database(server.location))
    teacher, *learners = (Client(server) for _ in range(1 + LEARNERS))
    class_id = set_up_a_class(database, teacher, learners[:PUPILS])

    async def watch():
        onlooker = Client(server)
        for _ in range(10):
            await onlooker.open("progress")  # So that pandas and Plotly count too.
            samples = []
            for _ in range(round(seconds / 10 / _SAMPLE_SECONDS)):
                await asyncio.sleep(_SAMPLE_SECONDS)
                samples.append(megabytes(server.process.pid))
                in_all.append(samples[-1] + megabytes_of_searches(server.process.pid))
                paces.append(pace())
            memory.append(samples)

    async def everyone():
        await asyncio.gather(
            watch(),
            teach(teacher, class_id, timed, seconds),
            *(learn(client, visitors, Random(seed), timed, seconds) for seed, client in enumerate(learners)),
        )

    # A full collection here stops all the learners for 0.3 s, which would be timed as the server's.
    gc.disable()
    try:
        run_apart(everyone())
    finally:
        gc.enable()
        server.kill()
    kinds, times = map(np.array, zip(*timed, strict=True))
    levels, peak = np.median(memory, axis=1), np.max(memory)
    for kind in np.unique(kinds):
        report_times(kind, times[kinds == kind])
    report_times("all actions", times)
    report("p95 by tenth", [round(1000 * np.percentile(part, 95)) for part in np.array_split(times, 10)])
    report("the machine's pace by tenth", [round(part.mean()) for part in np.array_split(paces, 10)])
    report("MB by tenth", f"{[round(level) for level in levels]}, at most {peak:.0f}")
    report("MB with the card search", f"at most {max(in_all):.0f}")
    on_target(1000 * np.percentile(times, 95) < 200)
    on_target(max(in_all) < 800)
    if seconds == SOAK_SECONDS:
        # In the first half the tables for all the rules are still being built.
        on_target(levels[-2:].mean() < 1.02 * levels[4:6].mean())


@pytest.mark.parametrize("kills", sizes(bench=15, soak=100, tiny=2))
def test_killing_the_server_while_it_writes(tmp_path, kills):
    server, rng, shown = Server(tmp_path / "trainer.db", "--shared"), Random(1), {}

    async def hammer(client, going):
        try:
            await client.open("practice")
            while True:
                event = client.next_event(rng)
                await client.act(event)
                going.set()
                shown[client.token] = shown.get(client.token, 0) + (event["do"] == "swap")
        except (ConnectionClosed, OSError, EOFError):
            client.hang_up()
            client.socket = None

    async def until_killed():
        going = asyncio.Event()
        tasks = asyncio.gather(*(hammer(client, going) for client in clients))
        await going.wait()
        await asyncio.sleep(rng.uniform(0.05, 0.3))
        server.kill()
        await tasks

    clients = [Client(server) for _ in range(4)]
    for _ in range(kills):
        server.start()
        run_apart(until_killed())
        visitors = Visitors(database := Database(server.location))
        for token, count in shown.items():
            stored = len(assert_whole(visitors.known_by(token)))
            assert stored in (count, count + 1)  # One more if it was saved but not yet shown.
            shown[token] = stored
        database.close()
    report(f"{kills} kills", f"{sum(shown.values()):,} answers, none lost or doubled")
