"""The learners of a shared site, each known only by a secret. Secrets are stored as hashes."""

import hashlib
import re
import secrets

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from data.store.database import Database
from data.store.learners import FIRST_NAME, as_record, insert_learner
from data.store.record import Record
from data.store.schema import games, learners
from engine.errors import Illegal

# No I, L, O or U, so that a code survives being written down.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_CODE_LENGTH = 20
_BY_BROWSER = sa.select(learners).where(learners.c.browser_hash == sa.bindparam("hash"))


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: object) -> bool:
    return isinstance(text, str) and bool(re.fullmatch(r"[A-Za-z0-9_-]{43}", text))


def _hashed(secret: str) -> str:
    """Secrets are random and long (256 and 100 bits), so a plain hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


class Visitors:
    def __init__(self, database: Database) -> None:
        self._database = database

    def known_by(self, token: str) -> Record:
        """A browser's first visit makes its learner."""
        with self._database.reading() as connection:
            row = connection.execute(_BY_BROWSER, {"hash": _hashed(token)}).first()
        if row is None:
            try:
                with self._database.writing() as connection:
                    row = insert_learner(connection, FIRST_NAME, _hashed(token))
            except IntegrityError:  # Another tab was first.
                return self.known_by(token)
        return as_record(self._database, row, row.browser_hash)

    def new_recovery_code(self, record: Record) -> str:
        """Any earlier code stops working."""
        code = "".join(secrets.choice(_ALPHABET) for _ in range(_CODE_LENGTH))
        with record.writing() as connection:
            connection.execute(
                sa.update(learners).where(learners.c.id == record.id).values(recovery_hash=_hashed(code))
            )
        return "-".join(re.findall(".{4}", code))

    def recover(self, code: str, token: str) -> None:
        """Moves a record to this browser, and away from the one that had it."""
        tidy = re.sub(r"[^0-9A-Z]", "", code.upper()).translate(_LOOKALIKES)
        if len(tidy) != _CODE_LENGTH:
            raise Illegal(f"A recovery code has {_CODE_LENGTH} letters and digits, and this has {len(tidy)}.")
        here = learners.c.browser_hash == _hashed(token)
        with self._database.writing() as connection:
            wanted = connection.scalar(
                sa.select(learners.c.id).where(learners.c.recovery_hash == _hashed(tidy))
            )
            if wanted is None:
                raise Illegal("No record has that recovery code. Check it for slips.")
            present = connection.execute(sa.select(learners).where(here, learners.c.id != wanted)).first()
            if present and present.recovery_hash is None:
                if connection.scalar(sa.select(sa.exists().where(games.c.learner_id == present.id))):
                    raise Illegal(
                        "This browser has a record of its own, which would be lost. Make its recovery "
                        "code first, or delete that record under Your data."
                    )
                connection.execute(sa.delete(learners).where(here))
            connection.execute(sa.update(learners).where(here).values(browser_hash=None))
            connection.execute(
                sa.update(learners).where(learners.c.id == wanted).values(browser_hash=_hashed(token))
            )
