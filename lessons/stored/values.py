"""What stored types are made of, and the way from plain data to them and back."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Annotated, Any, Self, TypeVar, dataclass_transform

import msgspec
from msgspec import Meta

from engine.cards.card import Card, Cards, from_codes, to_codes
from engine.cards.rules import Rules
from engine.errors import Illegal, Unreadable
from engine.odds.opponents import MAX_OPPONENTS

T = TypeVar("T")

MAX_NAME = 40
SEED_BITS = 48
_LONGEST_COMPLAINT = 200

# JSON can hold half of a character, which no page or file can. PostgreSQL's text can't hold a zero byte.
_WHOLE = r"\A[^\ud800-\udfff]*\Z"
_PRINTABLE = r"\A[^\x00-\x1f\x7f\ud800-\udfff]*\Z"
_PATTERNS_IN_WORDS = {_WHOLE: "of whole characters", _PRINTABLE: "of whole, printable characters"}


def text(least: int, most: int, *, controls_allowed: bool = False) -> Meta:
    return Meta(min_length=least, max_length=most, pattern=_WHOLE if controls_allowed else _PRINTABLE)


def between(least: float, most: float) -> Meta:
    return Meta(ge=least, le=most)


def how_many(least: int, most: int) -> Meta:
    return Meta(min_length=least, max_length=most)


Key = Annotated[str, text(1, 60)]
"""The name of something that a higher layer lists, such as a mode or a slip, and looks up on reading."""
Words = Annotated[str, text(0, 2000)]
Name = Annotated[str, text(1, MAX_NAME)]
Time = Annotated[float, Meta(gt=0, lt=4e9)]
"""Unix time, up to the year 2096."""
Seed = Annotated[int, between(0, 2**SEED_BITS)]
Count = Annotated[int, between(0, 10**9)]
RowId = Annotated[int, between(1, 2**31 - 1)]
Opponents = Annotated[int, between(1, MAX_OPPONENTS)]


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Stored(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The base of stored types. Reading checks ranges, and `__post_init__` checks that the fields agree."""


class RulesCode(str):
    """A set of rules, stored as a string such as `kickers-then-suit/five/none`. `value` reads it."""

    @classmethod
    def of(cls, rules: Rules) -> Self:
        return cls(rules.code)

    @property
    def value(self) -> Rules:
        return _rules(self)


class CardCodes(str):
    """A list of cards with no repeats, stored one space apart as in `As Td Jk`. `value` reads them."""

    @classmethod
    def of(cls, cards: Iterable[Card]) -> Self:
        return cls(to_codes(cards))

    @property
    def value(self) -> Cards:
        return _cards(self)


NO_CARDS = CardCodes("")


@lru_cache(maxsize=64)
def _rules(code: str) -> Rules:
    try:
        return Rules.from_code(code)
    except ValueError:
        raise Unreadable(f"{code[:60]!r} is not a set of rules") from None


@lru_cache(maxsize=256)
def _cards(codes: str) -> Cards:
    try:
        cards = from_codes(codes)
    except KeyError:
        raise Unreadable(f"{codes[:60]!r} is not a list of cards") from None
    if to_codes(cards) != codes or len(set(cards)) != len(cards):
        raise Unreadable(f"{codes[:60]!r} is not a list of different cards, one space apart")
    return cards


def require(holds: object, complaint: str) -> None:
    """Raises `Unreadable` unless `holds` is true. The complaint should begin with the field's name."""
    if not holds:
        raise Unreadable(complaint)


def cards_in(field: str, codes: str) -> Cards:
    """Parses the cards in a field that is declared as plain text, and names the field in any error."""
    try:
        return _cards(codes)
    except Unreadable as error:
        raise Unreadable(f"{field}: {error}") from None


def require_hand(field: str, cards: Cards, rules: Rules) -> None:
    try:
        rules.check_hand(cards)
    except Illegal:
        raise Unreadable(f"{field} is not a hand from this game's deck") from None


def require_keep(field: str, keep: Cards, deal: Cards, rules: Rules) -> None:
    try:
        rules.check_keep(deal, keep)
    except Illegal:
        raise Unreadable(f"{field} is not a keep that this deal allows") from None


def require_shuffle(field: str, order: Sequence[int], deck: Sequence[int]) -> None:
    require(sorted(order) == list(deck), f"{field} does not hold each card of the deck once")


def from_data(data: object, kind: type[T], *, from_form: bool = False) -> T:
    """Reads plain data as `kind`, or raises `Unreadable`, naming the field. A form sends numbers as text."""
    try:
        return msgspec.convert(data, kind, strict=not from_form, str_keys=from_form, dec_hook=_read_code)
    except msgspec.ValidationError as error:
        raise Unreadable(_field_first(error)) from None
    except UnicodeEncodeError as error:  # The library gives no field for this one.
        field = quotable(_field_holding(error.object, data))
        raise Unreadable(f"{field}: Expected whole characters") from None


def to_data(value: object) -> Any:
    """Turns a stored value into plain data, ready for JSON."""
    return msgspec.to_builtins(value, enc_hook=str)


def checked_data(value: Stored) -> Any:
    """Turns a stored value into plain data, or raises `Unreadable` if that could not be read back.

    Making a value checks no field's range, so one that is out of range is only found here.
    """
    data = to_data(value)
    from_data(data, type(value))
    return data


def _read_code(kind: type[RulesCode | CardCodes], data: object) -> RulesCode | CardCodes:
    if not isinstance(data, str):
        raise TypeError("Expected `str`")
    code = kind(data)
    _ = code.value  # Reading it is the check.
    return code


def _field_first(error: msgspec.ValidationError) -> str:
    """Rewords an error to begin with its field. The library says: Expected `int` - at `$.setup.level`."""
    cause, at, path = str(error).rpartition(" - at `$")
    if not at:
        cause, path = path, ""
    for pattern, words in _PATTERNS_IN_WORDS.items():
        cause = cause.replace(f"matching regex {pattern!r}", words)
    cause = quotable(cause.replace("`", ""))
    field = path.strip(".`")
    return f"{field}: {cause}" if field else cause


def _field_holding(wanted: str, data: object) -> str:
    """Returns the path of the field whose value, or one of whose keys, is the string `wanted`."""
    waiting = [("", data)]
    for path, value in waiting:
        if value == wanted or (isinstance(value, dict) and wanted in value):
            return path.lstrip(".")
        if isinstance(value, dict):
            waiting += [(f"{path}.{key}", inner) for key, inner in value.items()]
        elif isinstance(value, list):
            waiting += [(f"{path}[{place}]", inner) for place, inner in enumerate(value)]
    return ""


def quotable(words: str) -> str:
    """Shortens words from a file, and replaces what can't be printed, so that a message can quote them."""
    return "".join(char if char.isprintable() else "?" for char in words[:_LONGEST_COMPLAINT])
