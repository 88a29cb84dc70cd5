import os

import pytest
from hypothesis import settings

from data.store.database import Database
from data.store.learners import Learners
from tests.support.postgres import Postgres, programs

pytest_plugins = ["tests.support.browser_fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def postgres():
    if not programs():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("These tests need PostgreSQL's initdb.")
    server = Postgres().start()
    yield server
    server.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "trainer.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(location):
    opened = Database(location)
    yield opened
    opened.close()


@pytest.fixture
def record(database):
    return Learners(database).current()
