"""Real servers on loopback."""

import multiprocessing
import os
import socket
import subprocess
import time
import urllib.request

from propcache import cached_property

from data.store.database import Database
from data.store.learners import Learners
from tests.support import PATIENCE_SECONDS
from tests.support.command import PROGRAM

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.support.warm_app"])


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """The app, started by its command."""

    def __init__(self, location, *options):
        self.location, self.port = str(location), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.words = ["--no-browser", "--port", str(self.port), "--database", self.location, *options]

    def start(self, **how):
        self._launch(**how)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.is_running and time.monotonic() < deadline:
            try:
                direct.open(f"{self.url}/_stcore/health", timeout=1).close()
                return self
            except OSError:
                time.sleep(0.03)
        self.kill()
        raise RuntimeError("The server did not start.")

    def _launch(self, stdout=subprocess.DEVNULL):
        self.process = subprocess.Popen([PROGRAM, *self.words], stdout=stdout)

    @property
    def is_running(self):
        return self.process.poll() is None

    def _wait(self):
        self.process.wait(PATIENCE_SECONDS)

    def stop(self, signal):
        os.kill(self.process.pid, signal)
        self._wait()

    def kill(self):
        self.process.kill()
        self._wait()

    @cached_property
    def database(self):
        return Database(self.location)

    def learners(self):
        return Learners(self.database)


class WarmServer(Server):
    """The app, forked from a process that has its imports and odds tables ready. That saves seconds."""

    def _launch(self):
        self.process = _FORKS.Process(target=_serve, args=(self.prepare, self.words), daemon=True)
        self.process.start()

    @staticmethod
    def prepare():
        """Runs in the server's process, before it starts."""

    @property
    def is_running(self):
        return self.process.is_alive()

    def _wait(self):
        self.process.join(PATIENCE_SECONDS)
        assert not self.is_running


def _serve(prepare, words):
    from tests.support.warm_app import serve  # The tests' own process has no use for its tables.

    prepare()
    serve(words)
