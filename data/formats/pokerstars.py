"""Reads PokerStars hand histories, giving each hand's draw (or why it can't be graded) and its betting."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from io import BufferedReader
from itertools import chain, islice
from typing import NamedTuple
from zoneinfo import ZoneInfo

from data.errors import BadFile
from data.formats.files import MB
from data.formats.other_histories import TELLING_LINES, refusal_for
from data.formats.pokerstars_bets import AMOUNT, replayed
from data.formats.text import text_lines
from engine.cards.card import HAND_SIZE, JOKER, Cards, from_codes
from engine.errors import Illegal
from engine.odds.opponents import MAX_OPPONENTS
from engine.table.stakes import BetLimit
from lessons.coach.real_bets import RealPlay, Unfollowed
from lessons.grading.real_draws import RealDraw, Skipped

MAX_HISTORY_BYTES = 100 * MB
WHAT = "a hand history"
_LONGEST_LINE = 2000
_MOST_LINES = 5000
_MOST_SEATS = 10
_POSSIBLE_YEARS = range(1998, 2090)

# Some files have the header in capitals.
_ANY_CASE = re.IGNORECASE | re.ASCII
_HEADER = re.compile(
    r"PokerStars (?:[a-z]+ ){0,3}(?:Game|Hand) #(?P<id>[0-9]{1,20}):(?P<about>.*)", _ANY_CASE
)
_LAST_SITE_NAME = re.compile(r".*(?P<name>PokerStars )", _ANY_CASE)
_DRAW_GAME = re.compile(r"(?<![\w-])5 Card Draw (?P<limit>Pot |No )?Limit\b", _ANY_CASE)
_TIME = re.compile(r"(\d{4})/(\d\d?)/(\d\d?)(?: -)? (\d\d?):(\d\d)(?::(\d\d))? ?\(?([A-Z]*)")
_SEAT = re.compile(
    r"Seat \d+: (?P<name>.+) \((?=[^()]* in chips)(?P<stack>[^()]*)\)(?: is sitting out| out of hand.*)?"
)
_STACK = re.compile(rf"{AMOUNT} in chips")
_SHOWS = re.compile(r"shows \[(?P<cards>[^][]*)\](?: \([^()]*\))?")
_COLLECTED = re.compile(rf" collected {AMOUNT} from (?:main |side )?pot\S*")
_LIMITS = {"": BetLimit.FIXED, "pot ": BetLimit.POT, "no ": BetLimit.NONE}
# This matches all that follows a name and its colon. Chat ends with a quotation mark, and so can never match.
_DEED = re.compile(
    r"(?P<folds>folds)(?: \[[^][]*\])?"
    r"|stands pat(?: on \[(?P<pat>[^][]*)\])?"
    r"|discards (?P<count>\d) cards?(?: \[(?P<thrown>[^][]*)\])?"
)
_DEALT = re.compile(r" \[(?P<held>[^][]*)\](?: \[(?P<new>[^][]*)\])?")
_GARBLED = "Its cards or draws don't add up."


class _Skip(Exception):
    """A hand can't be graded, and the message says why."""


class _Whole(NamedTuple):
    """A complete hand of five card draw from a history, with its lines split into their parts."""

    id: str
    stamps: list[tuple[str, ...]]
    limit: BetLimit
    seats: dict[str, str]
    """This maps each name to the text of its stack, in the order of the seats."""
    posting: list[str]
    playing: list[str]
    owner: str
    deals: list[re.Match[str]]


class ReadHand(NamedTuple):
    draw: RealDraw | Skipped
    betting: RealPlay | Unfollowed | None = None


def read_history(file: BufferedReader, *, with_bets: bool = True) -> Iterator[ReadHand]:
    for header, lines in _hands(text_lines(file, _LONGEST_LINE)):
        betting = None
        try:
            hand = _whole(header, lines)
            betting = _betting(hand) if with_bets else None
            yield ReadHand(_draw(hand), betting)
        except _Skip as skip:
            yield ReadHand(Skipped(header["id"] if header else None, str(skip)), betting)


def _unjoined(lines: Iterable[str]) -> Iterator[str]:
    """Yields the lines that are not blank, splitting any where a cut-off hand runs into a new header."""
    for line in filter(None, map(str.strip, lines)):
        # Nearly every line lacks the sign of a hand's number, and needs no search.
        site = _LAST_SITE_NAME.match(line) if "#" in line else None
        start = site.start("name") if site else 0
        if start > 0 and not line.endswith('"') and _HEADER.match(line, start):
            yield from (line[:start], line[start:])
        else:
            yield line


def _hands(lines: Iterable[str]) -> Iterator[tuple[re.Match[str] | None, list[str]]]:
    """Splits a history into hands, and yields each one's header (None if it is lost) and its other lines."""
    header: re.Match[str] | None = None
    body: list[str] = []
    any_header = has_table = False
    rest = _unjoined(lines)
    first_lines = list(islice(rest, TELLING_LINES))
    for line in chain(first_lines, rest):
        found = _HEADER.match(line)
        table = line.startswith("Table '") and line.endswith("is the button")
        if found or (table and has_table):
            if header or has_table:
                yield header, body
            header, body, has_table, any_header = found, [], False, any_header or bool(found)
        has_table = has_table or table
        if not found and len(body) <= _MOST_LINES:
            body.append(line)
    if not any_header:
        raise BadFile(refusal_for(first_lines))
    yield header, body


def _whole(header: re.Match[str] | None, lines: list[str]) -> _Whole:
    """Splits one hand's lines into their parts, or raises `_Skip` unless it is a complete five card draw."""
    if header is None:
        raise _Skip("Its first line is missing or damaged.")
    about = _without_club(header["about"])
    stamps, game = _TIME.findall(about), _DRAW_GAME.search(about)
    if stamps and not game:
        raise _Skip("It is another game, not five card draw.")
    if any(line.lower() in ("hand cancelled", "hand canceled") for line in lines):
        raise _Skip("It was cancelled.")
    if len(lines) > _MOST_LINES:
        raise _Skip(f"It is longer than {_MOST_LINES:,} lines.")
    if not (stamps and game) or "*** SUMMARY ***" not in lines or "*** DEALING HANDS ***" not in lines:
        raise _Skip("It is cut off before its end.")
    start, end = lines.index("*** DEALING HANDS ***"), lines.index("*** SUMMARY ***")
    seats = {seat["name"]: seat["stack"] for seat in map(_SEAT.fullmatch, lines[:start]) if seat}
    if len(seats) > _MOST_SEATS:
        raise _Skip(_GARBLED)
    limit, playing = _LIMITS[(game["limit"] or "").lower()], lines[start:end]
    return _Whole(header["id"], stamps, limit, seats, lines[:start], playing, *_deals(playing, set(seats)))


def _draw(hand: _Whole) -> RealDraw:
    names, owner, deals = set(hand.seats), hand.owner, hand.deals
    deeds = list(_deeds(hand.playing, names))
    own = [turn for turn, (name, deed) in enumerate(deeds) if name == owner and not deed["folds"]]
    if not own:
        raise _Skip(_GARBLED if len(deals) > 1 else "You made no draw in it.")
    dealt, own_turn = _cards(deals[0]["held"]), own[0]
    _, own_draw = deeds[own_turn]
    # Everyone still in draws, all-in or not; but one may time out and fold first.
    still_in = {name for turn, (name, deed) in enumerate(deeds) if not deed["folds"] or turn > own_turn}
    opponents = still_in - {owner}
    if (
        len(own) > 1
        or len(dealt) != HAND_SIZE
        or deals[0]["new"]
        or not opponents <= names
        or not 1 <= len(opponents) <= MAX_OPPONENTS
    ):
        raise _Skip(_GARBLED)
    kept = _kept(dealt, own_draw, deals[1:])
    return RealDraw(hand.id, _time(hand.stamps), bytes(dealt), bytes(kept), len(opponents))


def _betting(hand: _Whole) -> RealPlay | Unfollowed:
    stacks = {name: found[1] for name, said in hand.seats.items() if (found := _STACK.match(said))}
    try:
        names, stakes, chips, line = replayed([*hand.posting, *hand.playing], stacks, hand.limit)
        dealt, last = _cards(hand.deals[0]["held"]), hand.deals[-1]
        final = _cards(f"{last['held']} {last['new'] or ''}")
        shown = dict(_shown(hand.playing, names))
        if hand.owner not in names or {len(dealt), len(final)} != {HAND_SIZE}:
            return Unfollowed(hand.id)
        position, winners = names.index(hand.owner), _winners(hand.playing, names)
        real = RealPlay(
            hand.id, _time(hand.stamps), stakes, chips, line, position, dealt, final, shown, winners
        )
    except (Illegal, _Skip):
        return Unfollowed(hand.id)
    is_draw_told = (real.play.drawn[position] or 0) == len(set(final) - set(dealt))
    return real if is_draw_told else Unfollowed(hand.id)


def _shown(lines: list[str], names: list[str]) -> Iterator[tuple[int, Cards]]:
    for line in lines:
        name, _, rest = line.rpartition(": ")
        found = _SHOWS.fullmatch(rest) if name in names else None
        if found and len(cards := _cards(found["cards"])) == HAND_SIZE:
            yield names.index(name), cards


def _winners(lines: list[str], names: list[str]) -> tuple[int, ...]:
    def collects(name: str, line: str) -> bool:
        return line.startswith(name) and bool(_COLLECTED.fullmatch(line, len(name)))

    return tuple(place for place, name in enumerate(names) if any(collects(name, line) for line in lines))


def _deeds(lines: list[str], names: set[str]) -> Iterator[tuple[str, re.Match[str]]]:
    """Yields each fold or draw with its player's name, even a name with no seat, so that damage is found.

    A line that only ends like one, as "Uncalled bet returned to Al: folds" does, is passed over.
    """
    with_a_colon = [name for name in names if ": " in name]
    for line in lines:
        name, _, rest = line.rpartition(": ")
        words = _DEED.fullmatch(rest)
        if name and words and (name in names or not any(each in line for each in with_a_colon)):
            yield name, words


def _without_club(about: str) -> str:
    """Removes a home game's club from a header. It stands in braces, and its name could mislead."""
    start, end = about.find("{"), about.rfind("}")
    return about[:start] + about[end + 1 :] if 0 <= start < end else about


def _deals(lines: list[str], names: set[str]) -> tuple[str, list[re.Match[str]]]:
    """Returns the name of the player whose history this is, and the cards of their "Dealt to" lines."""
    likeliest = sorted(names, key=len, reverse=True)
    found: list[tuple[str, re.Match[str]]] = []
    dealt_to = (line for line in lines if line.startswith("Dealt to ") and line.endswith("]"))
    for line in (each.removeprefix("Dealt to ") for each in dealt_to):
        matches = ((name, _DEALT.fullmatch(line[len(name) :])) for name in likeliest if line.startswith(name))
        found += islice(((name, cards) for name, cards in matches if cards), 1)
        if found:  # Once known, the owner is tried first.
            owner, _ = found[0]
            likeliest = [owner, *(name for name in likeliest if name != owner)]
    if not found:
        raise _Skip("You were dealt no cards in it.")
    if len({name for name, _ in found}) > 1:
        raise _Skip("It shows several players' cards, so yours can't be told.")
    return found[0][0], [cards for _, cards in found]


def _kept(dealt: Cards, deed: re.Match[str], redeals: list[re.Match[str]]) -> Cards:
    """Returns the cards that the player kept, going by their draw line and any later "Dealt to" lines.

    It raises `_Skip` if those lines don't show the cards, or disagree.
    """
    count = int(deed["count"] or 0)
    tellings = [set(dealt)] if not count else []
    if deed["pat"] and set(_cards(deed["pat"])) != set(dealt):
        raise _Skip(_GARBLED)
    if deed["thrown"]:
        tellings.append(set(dealt) ^ set(_cards(deed["thrown"])))
    for redeal in redeals:
        # It shows the keep and the new cards apart, or else the whole new hand.
        held = set(_cards(redeal["held"]))
        tellings.append(held if redeal["new"] else held & set(dealt))
    if not tellings or any(
        each != tellings[0] or len(each) != HAND_SIZE - count or not each <= set(dealt) for each in tellings
    ):
        raise _Skip(_GARBLED)
    return tuple(card for card in dealt if card in tellings[0])


def _cards(codes: str) -> Cards:
    try:
        cards = from_codes(codes)
    except KeyError:
        raise _Skip(_GARBLED) from None
    if JOKER in cards or len(set(cards)) != len(cards):
        raise _Skip(_GARBLED)
    return cards


def _time(stamps: list[tuple[str, ...]]) -> float:
    """Returns when a hand was played, as Unix time. It prefers the ET stamp, and takes any other as UTC."""
    *parts, zone = next((stamp for stamp in stamps if stamp[-1] == "ET"), stamps[0])
    year, month, day, hour, minute, second = (int(part or 0) for part in parts)
    clock = ZoneInfo("America/New_York") if zone == "ET" else UTC
    if year in _POSSIBLE_YEARS:
        with suppress(ValueError):
            return datetime(year, month, day, hour, minute, second, tzinfo=clock).timestamp()
    raise _Skip("Its date can't be read.")
