import gc
import os
import shutil

import pytest
from hypothesis import settings

from data.store.database import Database
from data.store.learners import Learners
from tests.support.postgres import Postgres, emptied, programs

pytest_plugins = ["tests.support.browser_fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The first of these that a test uses, as a fixture or a folder, names its group. Each group runs in one
# worker, so what it needs is started or built once. Tests in no group fill the time that workers have left.
_GROUPS = {
    "phone": ["phone"],
    "desktop": ["server"],
    "other servers": ["shared", "visit"],
    "store": ["location", "postgres", "data"],
    "odds tables": ["engine", "lessons", "parts", "test_scenes.py", "test_card_search.py"],
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        used = {*item.fixturenames, *item.nodeid.partition("::")[0].split("/")}
        if group := next((name for name, signs in _GROUPS.items() if used.intersection(signs)), None):
            item.add_marker(pytest.mark.xdist_group(group))
        further = item.get_closest_marker("further_cases")
        if further and any(words in item.callspec.id for words in further.args):
            item.add_marker(pytest.mark.left_for_bench)


def pytest_collection_finish():
    gc.freeze()  # Or every full collection would walk all the modules and tests again.
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def postgres():
    if not programs():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("These tests need PostgreSQL's initdb.")
    server = Postgres().start()
    yield server
    server.remove()


@pytest.fixture(scope="session")
def _migrated_file(tmp_path_factory):
    Database(path := tmp_path_factory.mktemp("template") / "trainer.db").close()
    return path


@pytest.fixture(scope="session")
def _migrated_url(postgres):
    Database(url := postgres.new_database()).close()
    return url


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    """An empty place for a database. If the test takes `database` too, it has been migrated already."""
    fixture, is_migrated = request.getfixturevalue, "database" in request.fixturenames
    if request.param == "postgresql":
        return emptied(fixture("_migrated_url")) if is_migrated else fixture("postgres").new_database()
    if is_migrated:
        shutil.copy(fixture("_migrated_file"), tmp_path)
    return str(tmp_path / "trainer.db")


@pytest.fixture
def database(location):
    opened = Database(location)
    yield opened
    opened.close()


@pytest.fixture
def record(database):
    return Learners(database).current()
