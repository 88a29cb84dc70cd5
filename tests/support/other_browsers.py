"""Debian's WebKit and Firefox. Playwright drives only its own builds of them, which it would download."""

import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from contextlib import ExitStack, contextmanager, suppress

import pytest
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.webkitgtk.options import Options
from websockets.sync.client import connect

from tests.support import PATIENCE_SECONDS
from tests.support.servers import free_port

_POLL_SECONDS = 0.2
ENTER = Keys.ENTER

_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,  # No DNS over HTTPS.
    "toolkit.telemetry.enabled": False,
}
_LEAN_FIREFOX = {
    "javascript.options.ion": False,
    "ui.prefersReducedMotion": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}


class Tab(ABC):
    @abstractmethod
    def open(self, url): ...

    @abstractmethod
    def reload(self): ...

    @abstractmethod
    def press(self, key): ...

    @abstractmethod
    def evaluate(self, expression):
        """The value of a JavaScript expression, as JSON gives it."""


class _WebKitTab(Tab):
    def __init__(self, driver):
        self._driver = driver

    def open(self, url):
        self._driver.get(url)

    def reload(self):
        self._driver.refresh()

    def press(self, key):
        webdriver.ActionChains(self._driver).send_keys(key).perform()

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}")


class _FirefoxTab(Tab):
    """Speaks WebDriver BiDi to Firefox itself, since Debian has no geckodriver."""

    def __init__(self, connection):
        self._connection, self._ids = connection, itertools.count()
        self._ask("session.new", capabilities={})
        self._context = self._ask("browsingContext.getTree")["contexts"][0]["context"]

    def _ask(self, method, **params):
        self._connection.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._connection.recv(PATIENCE_SECONDS))
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def reload(self):
        self._ask("browsingContext.reload", context=self._context, wait="complete")

    def press(self, key):
        strokes = [{"type": stroke, "value": key} for stroke in ("keyDown", "keyUp")]
        keyboard = {"type": "key", "id": "keyboard", "actions": strokes}
        self._ask("input.performActions", context=self._context, actions=[keyboard])

    def evaluate(self, expression):
        script, target = f"JSON.stringify({expression})", {"context": self._context}
        outcome = self._ask("script.evaluate", expression=script, target=target, awaitPromise=False)
        assert outcome["type"] == "success", outcome
        return json.loads(outcome["result"]["value"])


def wait_for(find, what):
    """The first true value that `find` gives."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}."
        time.sleep(_POLL_SECONDS)
    return found


@contextmanager
def webkit(home):
    xvfb = _program("Xvfb", package="xvfb")
    program = _program("WebKitWebDriver", package="webkit2gtk-driver")
    with ExitStack() as stack:
        # Xvfb picks a free display, and prints its number.
        command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
        screen = stack.enter_context(_running(command, home, stdout=subprocess.PIPE))
        proxy = f"http://127.0.0.1:{stack.enter_context(_dead_end())}"
        variables = {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "http_proxy": proxy,
            "https_proxy": proxy,
            "no_proxy": "127.0.0.1",
            # With no graphics card, compositing would take most of the time.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            # Optimising scripts costs more than it saves in so short a visit.
            "JSC_useDFGJIT": "0",
        }
        port = free_port()
        stack.enter_context(_running([program, f"--port={port}"], home, variables))
        wait_for(lambda: _is_listening(port), "WebKit's driver")
        # A remote driver, so that Selenium never looks for one to download.
        address = f"http://127.0.0.1:{port}"
        direct = webdriver.Proxy({"proxyType": "direct"})
        config = ClientConfig(address, proxy=direct, timeout=PATIENCE_SECONDS)
        driver = webdriver.Remote(RemoteConnection(client_config=config), options=Options())
        stack.callback(driver.quit)
        yield _WebKitTab(driver)


@contextmanager
def firefox(home):
    program = _program("firefox-esr", "firefox", package="firefox-esr")
    with _dead_end() as proxy_port:
        preferences = _QUIET_FIREFOX | _LEAN_FIREFOX | _firefox_proxy(proxy_port)
        lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items())
        (home / "user.js").write_text("\n".join(lines), "utf-8")
        port = free_port()
        command = [program, "--headless", "--no-remote", "--profile", home, f"--remote-debugging-port={port}"]
        command.append("about:blank")
        with _running(command, home, {"MOZ_CRASHREPORTER_DISABLE": "1"}):
            wait_for(lambda: _is_listening(port), "Firefox")
            with connect(f"ws://127.0.0.1:{port}/session", proxy=None) as connection:
                yield _FirefoxTab(connection)


def _firefox_proxy(port):
    """Loopback alone goes round it."""
    return {
        "network.proxy.type": 1,  # Set by hand.
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": port,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": port,
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
    }


def _program(*names, package):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            f"These tests need {names[0]} on the PATH. Debian has it in {package}."
        )
    return found


@contextmanager
def _dead_end():
    """A port that refuses every connection. As a browser's proxy, it keeps the browser from other hosts."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def _running(command, home, variables=None, stdout=subprocess.DEVNULL):
    """In a process group of its own, so that its helpers end with it."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(home)} | (variables or {})
    with subprocess.Popen(
        command, env=environment, stdout=stdout, stderr=subprocess.DEVNULL, start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
