"""Real servers on loopback."""

import os
import socket
import subprocess
import sys
import time
import urllib.request

from propcache import cached_property

from data.store.database import Database
from data.store.learners import Learners
from tests.support import PATIENCE_SECONDS
from tests.support.command import PROGRAM
from tests.support.forks import forked
from trainer.cli import main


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
    """The app, forked from a process that has its imports and odds tables ready."""

    def _launch(self):
        self.process = forked(_serve, self.prepare, self.words, daemon=True)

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
    prepare()
    sys.argv[1:] = words
    main()
