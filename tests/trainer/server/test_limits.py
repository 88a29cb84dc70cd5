"""Everything that comes in has a limit, and a stopped server leaves one whole file."""

import asyncio
import http.client
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from data.store.codes import hashed
from data.store.database import Database
from data.store.learners import Learners
from data.store.schema import wrong_guesses
from tests.benchmarks.client import Client
from tests.support import PATIENCE_SECONDS
from tests.support.classroom import new_class, visitor
from tests.support.servers import WarmServer, free_port
from trainer.server.limits import MAX_MESSAGE_BYTES

HOSTING = Path(__file__).parents[3] / "docs/hosting.md"


def status_of_post(server, path, length, body=None):
    """With no `body`, only the headers are sent: a server that began to read would never answer."""
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_SECONDS)) as http_:
        http_.request("POST", f"/{path}", body, {"Content-Length": str(length)} if length else {})
        return http_.getresponse().status


def test_a_large_body_is_refused_before_it_is_read_and_a_large_message_ends_its_socket(server, newcomer):
    async def attempts():
        await (client := Client(server)).open("practice")
        move = client.scene["direct"]
        statuses = [status_of_post(server, path, 60_000_000) for path in (move, "_stcore/health", "anything")]
        statuses.append(status_of_post(server, "_stcore/upload_file/a/b", 220_000_000))
        await client.socket.send(b" " * (MAX_MESSAGE_BYTES + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            while True:
                await client.socket.recv()
        return statuses

    with ThreadPoolExecutor() as thread:  # Playwright has this thread's event loop.
        assert thread.submit(asyncio.run, attempts()).result() == [413] * 4


def test_an_upload_is_dropped_from_memory_once_it_is_refused(desktop):
    desktop.open("settings").page.get_by_text("Import a backup").click()
    upload = {"name": "holiday.mov", "mimeType": "video/mp4", "buffer": b"x" * 3_000_000}
    desktop.page.locator("input[type=file]").last.set_input_files(upload)
    desktop.sees("not a Poker trainer backup")
    held = desktop.page.request.get(f"{desktop.server.url}/_stcore/metrics").text()
    assert "cache_memory_bytes" in held and "UploadedFileManager" not in held


def test_too_much_text_is_refused_and_kept(desktop):
    box = desktop.open("challenges").page.get_by_label("Paste its link")
    box.fill("x" * 20_000)
    box.press("Enter")
    desktop.sees("the limit is 10,000 characters")
    expect(box).to_have_value("x" * 20_000)


@contextmanager
def nginx_in_front_of(server, folder):
    """With the manual's own settings. It connects from another address, as one on another machine would."""
    port = free_port()
    location = re.search(r"```nginx\n(location.*?)```", HOSTING.read_text("utf-8"), re.DOTALL)[1]
    location = location.replace("8501", str(server.port))
    temporary = "".join(
        f"{each}_temp_path {folder};" for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ access_log off; {temporary} "
        f"server {{ listen 127.0.0.1:{port}; proxy_bind 127.0.0.2; {location} }} }}"
    )
    with subprocess.Popen(["nginx", "-e", "stderr", "-c", folder / "nginx.conf"]) as nginx:
        try:
            while nginx.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.02)
            yield SimpleNamespace(port=port)
        finally:
            nginx.terminate()


@pytest.mark.skipif(not (shutil.which("nginx") or os.environ.get("CI")), reason="It needs nginx.")
def test_behind_a_proxy_neither_an_old_link_nor_one_pupils_guesses_lock_out_the_room(shared, tmp_path):
    teaching = new_class(visitor(database := Database(shared.location)), "Proxied")
    old = teaching.register().code
    teaching.renew_class_code()

    async def shown(proxy, address, codes):
        client = Client(proxy, address)
        for code in codes:
            await client.open("class", code=code)
        await client.close()
        return str(client.scene)

    async def lesson(proxy):
        for pupil in range(30):
            assert "may have been changed" in await shown(proxy, f"127.0.1.{pupil + 1}", [old] * 4)
        for browser in range(10):
            await shown(proxy, "127.0.2.1", [f"ZZZZ{browser}{guess}" for guess in range(10)])
        return [await shown(proxy, each, [teaching.register().code]) for each in ("127.0.2.1", "127.0.1.1")]

    with nginx_in_front_of(shared, tmp_path) as proxy, ThreadPoolExecutor() as thread:
        guesser, classmate = thread.submit(asyncio.run, lesson(proxy)).result()
    assert ("Too many wrong codes" in guesser, "Proxied" in classmate) == (True, True)
    with database.writing() as connection:
        connection.execute(
            sa.delete(wrong_guesses).where(wrong_guesses.c.address_hash == hashed("127.0.2.1"))
        )


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_after_a_stop_the_one_file_holds_everything(visit, tmp_path, stop):
    server = WarmServer(tmp_path / "app/trainer.db").start()
    try:
        player = visit(server).open("practice").start_a_run()
        player.press("1", "Enter")
        player.sees("Next hand")
        server.stop(stop)
    finally:
        server.kill()
    assert [file.name for file in (tmp_path / "app").iterdir()] == ["trainer.db"]
    assert len(Learners(Database(shutil.copy(server.location, tmp_path))).current().decision_rows("at")) == 1
