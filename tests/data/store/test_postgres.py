"""PostgreSQL as other people have set it up."""

import uuid
from contextlib import closing

import pytest
import sqlalchemy as sa

from data.errors import StoreError
from data.store.database import LOCK_WAIT_SECONDS, Database
from data.store.learners import Learners
from tests.data.store.test_record import act
from tests.support.postgres import run_sql

TABLES = "SELECT schemaname FROM pg_tables WHERE tablename = 'learners'"


def in_encoding(postgres, encoding):
    return postgres.new_database(f"ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0")


def test_a_role_that_cannot_create_or_use_the_tables_is_told_so(postgres):
    url, role = postgres.new_database(), f"r{uuid.uuid4().hex}"
    run_sql(url, f"CREATE ROLE {role} LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    as_role = url.replace("trainer@", f"{role}@")
    with pytest.raises(StoreError, match="does not let this user create"):
        Database(as_role)
    Database(url).close()
    with pytest.raises(StoreError, match="or use the trainer's tables"):
        Database(as_role)


def test_the_urls_own_options_are_kept(postgres):
    url = postgres.new_database()
    run_sql(url, "CREATE SCHEMA club; CREATE TABLE public.recipes ()")
    options = "?options=-csearch_path%3Dclub%20-clock_timeout%3D7s&connect_timeout=9"
    with closing(Database(url + options)) as database, database.reading() as connection:
        assert connection.scalar(sa.text("SHOW lock_timeout")) == "7s"
        assert connection.connection.driver_connection.info.get_parameters()["connect_timeout"] == "9"
    assert run_sql(url, TABLES) == [("club",)]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("options=-csearch_path%3Dnowhere", "no schema"),
        ("options=-cdefault_transaction_read_only%3Don", "read-only for this user"),
        ("options=-cnonsense%3D1", "options in its URL"),
        ("nonsense=1", "options in its URL"),
        ("connect_timeout=soon", "options in its URL"),
    ],
)
def test_options_that_cannot_work_are_explained(postgres, query, words):
    with pytest.raises(StoreError, match=words):
        Database(f"{postgres.new_database()}?{query}")


def test_a_database_in_sql_ascii_holds_any_name(postgres):
    with closing(Database(in_encoding(postgres, "SQL_ASCII"))) as database:
        record = Learners(database).add("Zoë Ада ♠")
        assert all(act(record, wish) for wish in ("start", "swap"))
        assert Learners(database).current().name == "Zoë Ада ♠"


def test_a_database_in_latin1_is_refused_and_left_empty(postgres):
    url = in_encoding(postgres, "LATIN1")
    with pytest.raises(StoreError, match=r"encoding is LATIN1.*UTF-8"):
        Database(url)
    assert run_sql(url, TABLES) == []


def test_nothing_outlives_a_transaction_so_that_a_pooler_can_share_the_session(postgres):
    with closing(Database(postgres.new_database())) as database:
        for lend in [database.reading] + [database.writing] * 10:  # The driver prepares a fifth repeat.
            with lend() as connection:
                assert connection.scalar(sa.text("SHOW lock_timeout")) == f"{LOCK_WAIT_SECONDS}s"
        with closing(database.engine.raw_connection()) as pooled:
            session = pooled.driver_connection
            assert "options" not in session.info.get_parameters()
            assert session.execute("SHOW lock_timeout").fetchall() == [("0",)]
            assert session.execute("SELECT name FROM pg_prepared_statements").fetchall() == []
