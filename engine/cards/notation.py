"""Parses cards as people type them. Unclear text is never guessed at: the error quotes it."""

import re
import unicodedata

from engine.cards.card import (
    ACE,
    HAND_SIZE,
    JACK,
    JOKER,
    KING,
    QUEEN,
    RANK_LETTERS,
    RANK_NAMES,
    RANKS,
    SUIT_LETTERS,
    SUIT_NAMES,
    SUIT_SYMBOLS,
    TEN,
    Card,
    Cards,
    card_name,
    code,
    make_card,
)
from engine.cards.rules import STANDARD, Rules
from engine.errors import Illegal, Unreadable

MAX_LINE = 2000

_RANK_SIGNS = dict(zip(RANK_LETTERS.lower(), RANKS, strict=True)) | {"10": TEN}
_RANK_WORDS = dict(zip(RANK_NAMES, RANKS, strict=True)) | {"deuce": 2, "trey": 3}
_RANKS = _RANK_SIGNS | _RANK_WORDS
_SUITS = {
    spelling: suit
    for spellings in (SUIT_LETTERS, SUIT_SYMBOLS, "♧♢♡♤", SUIT_NAMES, [name[:-1] for name in SUIT_NAMES])
    for suit, spelling in enumerate(spellings)
} | {"❤": SUIT_LETTERS.index("h")}
_FILLERS = {"of", "and", "the"}
_COUNT_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_LONGEST_QUOTE = 24

_RANK = "|".join(sorted(_RANKS, key=len, reverse=True))
_SUIT = "|".join(sorted(_SUITS, key=len, reverse=True))
# "Kings" is a plural, not the king of spades, so a rank in words takes no suit letter.
_NOT_PLURAL = f"(?!(?:{'|'.join(_RANK_WORDS)})(?!{'|'.join(name[:-1] for name in SUIT_NAMES)})[cdhs])"
_ORDERS = (
    re.compile(f"joker|jk|{_NOT_PLURAL}(?P<rank>{_RANK})(?:of)?(?P<suit>{_SUIT})"),
    re.compile(f"joker|jk|(?P<suit>{_SUIT})(?P<rank>{_RANK})"),
)
# Unicode's playing cards: a row of 16 for each suit. In a row the ace is 1, and a knight follows the jack.
_PICTURE_BLOCK = range(0x1F0A0, 0x1F0E0)
_PICTURE_ROW = 16
_PICTURE_SUITS = "shdc"
_PICTURE_RANKS = {1: ACE} | {rank: rank for rank in range(2, JACK + 1)} | {13: QUEEN, 14: KING}
_PICTURE_JOKERS = "🂿🃏🃟"
_KNIGHT = 12


def parse_hand(text: str, rules: Rules = STANDARD) -> Cards:
    """Parses five different cards of this game's deck, and returns them in the order typed.

    >>> [code(card) for card in parse_hand("A♠, 10h kd queen of clubs s2")]
    ['As', 'Th', 'Kd', 'Qc', '2s']
    """
    cards = parse_cards(text)
    if repeated := [card for card in cards if cards.count(card) > 1]:
        raise Illegal(f"{code(repeated[0])} (the {card_name(repeated[0])}) is there more than once.")
    if JOKER in cards and JOKER not in rules.wild.cards:
        raise Illegal(
            "This game has no joker. Choose a wild card to add one: in Settings, or for a command, "
            "--wild joker."
        )
    if len(cards) != HAND_SIZE:
        count = _COUNT_WORDS[len(cards)] if len(cards) < len(_COUNT_WORDS) else len(cards)
        found = "is one card" if len(cards) == 1 else f"are {count} cards"
        raise Illegal(f"There {found} here, and a hand has five, such as: As Kd 10h 5c 3d.")
    return cards


def parse_hands(text: str, rules: Rules = STANDARD) -> list[Cards]:
    """Parses several hands, separated by `|`, `vs` or a line break."""
    _check_length(text)
    parts = re.split(r"[|｜\n]|\bvs\b|\bversus\b", text, flags=re.IGNORECASE)
    hands = []
    for number, part in enumerate(filter(str.strip, parts), 1):
        try:
            hands.append(parse_hand(part, rules))
        except (Illegal, Unreadable) as error:
            raise type(error)(f"Hand {number}: {error}") from None
    return hands


def parse_cards(text: str) -> Cards:
    _check_length(text)
    tokens = [token for token in _tokens(text) if token.lower() not in _FILLERS]
    if len(tokens) > 1 and all(token.lower() in _RANKS for token in tokens):
        raise Unreadable("The suits are missing. Give each card a rank and a suit, such as 9h or 9♥.")
    cards: list[Card] = []
    while tokens:
        token = tokens.pop(0)
        first = token.lower()
        second = tokens[0].lower() if tokens else ""
        if first in _RANKS and second in _SUITS:
            cards.append(make_card(_RANKS[first], _SUITS[tokens.pop(0).lower()]))
        elif first in _SUITS and second in _RANKS:
            cards.append(make_card(_RANKS[tokens.pop(0).lower()], _SUITS[first]))
        else:
            cards += _read_token(token)
    return tuple(cards)


def _check_length(text: str) -> None:
    if len(text) > MAX_LINE:
        raise Unreadable(f"That line is too long: the limit is {MAX_LINE:,} characters.")


def _tokens(text: str) -> list[str]:
    spaced = []
    for char in unicodedata.normalize("NFKC", text):
        if ord(char) in _PICTURE_BLOCK:
            spaced.append(f" {code(_from_picture(char))} ")
        elif char not in "\ufe0e\ufe0f":  # They only ask for a suit's text or emoji form.
            spaced.append(" " if _separates(char) else char)
    return "".join(spaced).split()


def _separates(char: str) -> bool:
    if char in "?*#%@":  # These may stand for a card, so they are refused and not passed over.
        return False
    kind = unicodedata.category(char)
    punctuation_or_space, invisible = kind[0] in "PZ", kind == "Cf"
    return punctuation_or_space or invisible or char in "\t\r\n|+`<>−~"


def _from_picture(char: str) -> Card:
    if char in _PICTURE_JOKERS:
        return JOKER
    row, place = divmod(ord(char) - _PICTURE_BLOCK.start, _PICTURE_ROW)
    if place == _KNIGHT:
        raise Unreadable(f"'{char}' is a knight, which is no poker card.")
    if place not in _PICTURE_RANKS:
        raise Unreadable(f"'{char}' is not the face of a card.")
    return make_card(_PICTURE_RANKS[place], _SUITS[_PICTURE_SUITS[row]])


def _read_token(token: str) -> list[Card]:
    """Parses a word made wholly of cards, which must be all rank first (`AsKd`) or all suit first."""
    text = token.lower()
    for order in _ORDERS:
        found = list(order.finditer(text))
        if "".join(match[0] for match in found) == text:
            return [
                make_card(_RANKS[match["rank"]], _SUITS[match["suit"]]) if match["rank"] else JOKER
                for match in found
            ]
    shown = token if len(token) <= _LONGEST_QUOTE else f"{token[:_LONGEST_QUOTE]}…"
    raise Unreadable(f"{shown!r} {_fault(text)}")


def _fault(text: str) -> str:
    if text in _RANKS:
        return "has no suit. Add s, h, d or c."
    if text in _SUITS:
        return "has no rank. Add 2 to 10, J, Q, K or A."
    if re.search(r"(?<!\d)1(?!\d)", text):
        return "has a 1: is that an ace or a ten? Write A or 10."
    if match := re.fullmatch(f"(?:{'|'.join(_RANK_SIGNS)})(\\D)", text):
        return f"is not a card: {match[1]!r} is no suit. The suits are s, h, d and c."
    if match := re.fullmatch(f"(\\d+|\\w)(?:{_SUIT})", text):
        return f"is not a card: {match[1]!r} is no rank. The ranks are 2 to 10, J, Q, K and A."
    return "is not a card. A card is one rank and one suit, such as As, 10♦ or queen of clubs."
