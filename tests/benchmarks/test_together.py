import asyncio
import gc
import time
from contextlib import suppress
from random import Random

import numpy as np
import orjson
import pytest
from websockets.asyncio.client import connect

from data.store.friends_tables import FriendsTables
from data.store.live_rounds import LiveTeaching
from lessons.stored.settings import Settings
from tests.benchmarks.client import Client
from tests.benchmarks.measure import on_target, pace, report, sized, sizes
from tests.benchmarks.test_load import report_times, run_apart
from tests.support import PATIENCE_SECONDS
from tests.support.classroom import joins, new_class, visitor
from tests.support.servers import Server
from trainer.pages.table.friends.doors import OpenTable
from trainer.shell.tab import COOKIE

TABLES, SEATS, SECONDS, THINKING = sized((10, 6, 45, (0.5, 2.5)), (1, 2, 2, (0, 0.1)))
PUPILS = sized(40, 2)


class Watching(Client):
    """It holds the websocket by which the page hears of others' moves."""

    async def watch(self):
        self.first_seen, self.news = {}, asyncio.Event()
        address = f"ws://127.0.0.1:{self.server.port}/{self.scene['direct']}"
        cookie = {"Cookie": f"{COOKIE}={self.token}"}
        async with connect(address, additional_headers=cookie, proxy=None) as socket:
            async for message in socket:
                await socket.send("")
                if (
                    message
                    and (update := orjson.loads(message))["watch"]["turn"] >= self.scene["watch"]["turn"]
                ):
                    self.scene = update
                    self.first_seen.setdefault(update["watch"]["turn"], time.monotonic())
                    self.news.set()

    def saw(self, turn):
        return min((at for seen, at in self.first_seen.items() if seen >= turn), default=None)

    def any_move(self, rng):
        """Mostly it stays in, so that hands are long and end in showdowns."""
        buttons = [each["event"] for each in self.buttons() if each["event"]["do"] in ("bet", "swap", "next")]
        weights = [{"call": 6, "check": 6}.get(each.get("verb"), 1) for each in buttons]
        return buttons and rng.choices(buttons, weights)[0] | {
            "marks": rng.sample(range(5), 2),
            "amount": "10",
        }


async def play(client, others, rng, moves):
    await client.open("friends")
    client.watching, end = asyncio.create_task(client.watch()), time.monotonic() + SECONDS
    while time.monotonic() < end or not moves:
        await asyncio.sleep(0)
        client.news.clear()
        if client.any_move(rng):
            await asyncio.sleep(rng.uniform(*THINKING))
            if move := client.any_move(rng):
                start = time.monotonic()
                assert await client._post(move)
                if not client.scene["notice"] and move["do"] != "next":
                    moves.append((start, client.scene["watch"]["turn"], others))
        else:
            with suppress(TimeoutError):
                await asyncio.wait_for(client.news.wait(), 1)


async def leave_once_all_is_seen(client, moves):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while any(client.saw(turn) is None for _, turn, others in moves if client in others):
            await asyncio.sleep(0.05)
    client.watching.cancel()
    await client.close()


@pytest.mark.timed
@pytest.mark.parametrize("location", sizes(bench="sqlite", soak="postgresql", tiny="sqlite"), indirect=True)
def test_ten_tables_of_six(location):
    server, moves = Server(location, "--shared").start(), []
    tables = [[Watching(server) for _ in range(SEATS)] for _ in range(TABLES)]
    for number, clients in enumerate(tables):
        host, *guests = (visitor(server.database, each.token) for each in clients)
        kind = ("no-limit", "points", "limit", "pot-limit")[number % 4]
        FriendsTables(host.record).open(OpenTable(kind=kind, length=50).terms(Settings().rules), "Host")
        for seat, guest in enumerate(guests):
            FriendsTables(guest.record).join(
                FriendsTables(host.record).look().code, f"Guest {seat}", guest.browser
            )

    async def everyone():
        await asyncio.gather(
            *(
                play(
                    client,
                    [each for each in clients if each is not client],
                    Random(f"{number} {seat}"),
                    moves,
                )
                for number, clients in enumerate(tables)
                for seat, client in enumerate(clients)
            )
        )
        await asyncio.gather(*(leave_once_all_is_seen(each, moves) for clients in tables for each in clients))

    time.sleep(sized(10, 0))  # The server builds its odds tables in its first seconds.
    gc.disable()  # A full collection here would be timed as the server's.
    try:
        run_apart(everyone())
    finally:
        gc.enable()
        server.kill()
    waits = [other.saw(turn) - start for start, turn, others in moves for other in others]
    report_times(f"{len(moves):,} moves on {server.database.engine.name}, as the others see them", waits)
    report("the machine's pace", round(np.mean([pace() for _ in range(20)])))
    on_target(np.percentile(waits, 95) < 0.3)


@pytest.mark.timed
def test_forty_pupils_answer_within_two_seconds(tmp_path):
    server, rng, waits = Server(tmp_path / "trainer.db", "--shared").start(), Random(1), []
    teacher, *pupils = (Watching(server) for _ in range(1 + PUPILS))
    teaching = new_class(visitor(server.database, teacher.token))
    for number, pupil in enumerate(pupils):
        joins(teaching, f"Pupil {number}", visitor(server.database, pupil.token))

    async def answer(pupil):
        while not any(event["do"] == "swap" for event in pupil.events()):
            await asyncio.sleep(0.05)
        await asyncio.sleep(rng.uniform(0, sized(2, 0)))
        start = time.monotonic()
        assert (
            await pupil._post({"do": "swap", "marks": rng.sample(range(5), 2)}) and not pupil.scene["notice"]
        )
        waits.append(time.monotonic() - start)

    async def lesson():
        await teacher.open("class", id=teaching.class_id, show="live")
        for pupil in pupils:
            await pupil.open("live")
        watching = [asyncio.create_task(each.watch()) for each in (teacher, *pupils)]
        for press in ("start-live", "next", "next"):
            await teacher.act({"do": press})
            await asyncio.gather(*map(answer, pupils))
            async with asyncio.timeout(PATIENCE_SECONDS):
                while teacher.scene["announce"] != f"{PUPILS} of {PUPILS} answered":
                    await asyncio.sleep(0.05)
            await teacher.act({"do": "show-answer"})
        for task in watching:
            task.cancel()

    try:
        run_apart(lesson())
    finally:
        server.kill()
    assert [each.total() for each in LiveTeaching(teaching).latest().responses.values()] == [PUPILS] * 3
    assert len(teaching.answers()) == 3 * PUPILS
    report_times("answers in a live round, none lost", waits)
