import os
import uuid
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import DESKTOP, PHONE, QUIET_FLAGS, SHORT_LIVED_FLAGS, Player, find_browser
from tests.support.servers import WarmServer
from tests.support.windows import Windows


@pytest.fixture(scope="session")
def browser_flags():
    return QUIET_FLAGS + SHORT_LIVED_FLAGS


@pytest.fixture(scope="session")
def browser(browser_flags):
    if not find_browser():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "Browser tests need Chromium or Chrome on the PATH."
        )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_browser(), args=browser_flags)


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    running = WarmServer(tmp_path_factory.mktemp("app") / "trainer.db").start()
    yield running
    running.kill()


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    running = WarmServer(
        tmp_path_factory.mktemp("club") / "trainer.db", "--allow-host", "club.example"
    ).start()
    yield running
    running.kill()


@pytest.fixture(scope="session")
def _spare_server(tmp_path_factory):
    running = WarmServer(tmp_path_factory.mktemp("spare") / "trainer.db").start()
    yield running
    running.kill()


@pytest.fixture
def killable(_spare_server):
    """A server with a new learner. A test may kill it, since no other test is using it."""
    if not _spare_server.is_running:
        _spare_server.start()
    _spare_server.learners().add(uuid.uuid4().hex)
    return _spare_server


@pytest.fixture(scope="session")
def windows(browser):
    return Windows(browser)


@pytest.fixture
def visit(windows, request):
    """Opens a window with no cookies or history on a server. Afterwards no page may have shown a fault."""
    needs_fresh = any(map(request.node.get_closest_marker, ("fresh_window", "timed")))
    lend, players = windows.fresh if needs_fresh else windows.reused, []

    with ExitStack() as stack:

        def new_player(server, device=DESKTOP):
            players.append(player := Player(stack.enter_context(lend(device)), server))
            stack.callback(player.stop_watching)
            return player

        yield new_player
        for player in players:
            crashes = player.page.get_by_text("Something went wrong").count()
            assert (player.faults, crashes) == ([], 0)


@pytest.fixture
def newcomer(server):
    return server.learners().add(uuid.uuid4().hex)


@pytest.fixture
def desktop(visit, server, newcomer):
    return visit(server)


@pytest.fixture
def phone(visit, server, newcomer):
    return visit(server, PHONE)
