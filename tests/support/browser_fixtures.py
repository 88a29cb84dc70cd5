import os
import uuid

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import DESKTOP, PHONE, QUIET_FLAGS, SHORT_LIVED_FLAGS, Player, Server, find_browser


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
    running = Server(tmp_path_factory.mktemp("app") / "trainer.db").start()
    yield running
    running.kill()


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("club") / "trainer.db", "--allow-host", "club.example").start()
    yield running
    running.kill()


@pytest.fixture
def visit(browser):
    """Opens a new browser on a server. Afterwards no page may have shown a fault."""
    players = []

    def new_player(server, device=DESKTOP):
        players.append(
            Player(browser.new_context(**{"reduced_motion": "reduce"} | device).new_page(), server)
        )
        return players[-1]

    yield new_player
    for player in players:
        crashes = player.page.get_by_text("Something went wrong").count()
        player.page.context.close()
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
