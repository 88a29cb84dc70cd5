"""Codes that people write down and type, and the limit on guessing them."""

import hashlib
import re
import secrets
import time
import unicodedata
from collections.abc import Collection
from math import ceil
from typing import Any, NamedTuple

import sqlalchemy as sa

from data.store.database import Database, any_row
from data.store.schema import wrong_guesses
from engine.cards.names import listed
from engine.errors import Illegal
from lessons.wording.numbers import plural

# No I, L, O or U, so that a code survives being written down.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")

GUESS_SECONDS = 600
# These limit the wrong guesses in that time. A browser is easily changed, and a class may share one address.
MOST_FROM_A_BROWSER, MOST_FROM_AN_ADDRESS, MOST_IN_ALL = 10, 100, 1000


class CodeKind(NamedTuple):
    name: str
    length: int
    group: int

    def new(self) -> str:
        return "".join(secrets.choice(_ALPHABET) for _ in range(self.length))

    def unused(self, connection: sa.Connection, column: sa.Column[str]) -> str:
        while True:
            code = self.new()
            if not any_row(connection, column == code):
                return code

    def written(self, code: str) -> str:
        return "-".join(code[start : start + self.group] for start in range(0, self.length, self.group))

    def is_in(self, typed: str, known: Collection[str | None]) -> bool:
        """Says whether the text is one of the `known` codes, or has a code's length, dash and a digit."""
        code = _signs(typed)
        looks_like_one = typed.strip()[self.group : self.group + 1] == "-" and any(map(str.isdigit, typed))
        return code in known or (len(code) == self.length and looks_like_one)

    def read(self, typed: str) -> str:
        code = _signs(typed)
        if len(code) == self.length:
            return code
        other = next((f" Is it a {kind.name}?" for kind in _KINDS if kind.length == len(code)), "")
        raise Illegal(f"A {self.name} has {self.length} letters and digits, and this has {len(code)}.{other}")


CLASS_CODE = CodeKind("class code", 6, 3)
PUPIL_CODE = CodeKind("pupil code", 8, 4)
RECOVERY_CODE = CodeKind("recovery code", 20, 4)
TABLE_CODE = CodeKind("table code", 12, 4)
"""Nobody types a table's code, since it is part of a link."""
_KINDS = CLASS_CODE, PUPIL_CODE, RECOVERY_CODE


def _signs(typed: str) -> str:
    return re.sub(r"[^0-9A-Z]", "", unicodedata.normalize("NFKC", typed).upper()).translate(_LOOKALIKES)


def kind_of(typed: str) -> CodeKind:
    """Tells a class, pupil or recovery code by its length, or raises `Illegal` if it fits none of them."""
    length = len(_signs(typed))
    for kind in _KINDS:
        if kind.length == length:
            return kind
    if not length:
        raise Illegal("Type a code first.")
    lengths = listed([f"{kind.length} for a {kind.name}" for kind in _KINDS])
    raise Illegal(f"That is not a whole code: it has {length} letters and digits. It takes {lengths}.")


class Guesser(NamedTuple):
    token: str
    """The secret that the browser holds."""
    address: str = ""


def hashed(secret: str) -> str:
    """Returns a secret's SHA-256. That is enough for random tokens (256 bits) and recovery codes (100)."""
    return hashlib.sha256(secret.encode()).hexdigest()


def guess(database: Database, guesser: Guesser, code: str, look_up: sa.Executable) -> sa.Row[Any] | None:
    """Runs `look_up`, the query for a typed code, and returns its row. If there is none, it notes a miss.

    It raises `Illegal` after too many recent misses from this browser, this address or everyone. The same
    wrong code counts only once, since a whole room may reload an old link.
    """
    now, browser, address = time.time(), hashed(guesser.token), hashed(guesser.address)
    limits = (
        (wrong_guesses.c.browser_hash == browser, MOST_FROM_A_BROWSER),
        (wrong_guesses.c.address_hash == address, MOST_FROM_AN_ADDRESS),
        (sa.true(), MOST_IN_ALL),
    )
    with database.writing() as connection:
        is_recent = wrong_guesses.c.at.between(now - GUESS_SECONDS, now + GUESS_SECONDS)
        connection.execute(sa.delete(wrong_guesses).where(~is_recent))
        count_and_first = sa.select(sa.func.count(), sa.func.min(wrong_guesses.c.at))
        for whose, most in limits:
            made, first = connection.execute(count_and_first.where(whose)).one()
            if made >= most:
                wait = plural(ceil((first + GUESS_SECONDS - now) / 60), "minute")
                raise Illegal(f"Too many wrong codes have been tried. Wait {wait}, and try again.")
        found = connection.execute(look_up).first()
        if found is None and not any_row(connection, wrong_guesses.c.code_hash == hashed(code)):
            row = {"at": now, "browser_hash": browser, "address_hash": address, "code_hash": hashed(code)}
            connection.execute(sa.insert(wrong_guesses), row)
        return found
