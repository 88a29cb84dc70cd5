import pytest
from hypothesis import settings

from data.database import Database
from data.learners import Learners

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def database(tmp_path):
    opened = Database(tmp_path / "trainer.db")
    yield opened
    opened.close()


@pytest.fixture
def record(database):
    return Learners(database).current()
