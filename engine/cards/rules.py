"""Rule sets are data: how equal hands are settled, how many cards may be swapped, what is wild."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from engine.cards.card import ACE, HAND_SIZE, JOKER, PLAIN_DECK, Card, Cards, rank_of, symbols
from engine.errors import Illegal


class Ties(StrEnum):
    KICKERS_THEN_SUIT = "kickers-then-suit"
    SUIT = "suit"
    KICKERS_THEN_SPLIT = "kickers-then-split"


class DrawLimit(StrEnum):
    FIVE = "five"
    THREE_OR_ACE = "three-or-ace"
    THREE = "three"


class Wild(StrEnum):
    NONE = "none"
    JOKER = "joker"
    BUG = "bug"
    ACE_JOKER = "ace-joker"
    DEUCES = "deuces"

    @property
    def cards(self) -> Cards:
        return _WILD_CARDS[self]

    @property
    def deck(self) -> Cards:
        return _DECKS[self]

    @property
    def label(self) -> str:
        return _WILD_LABELS[self]


_WILD_CARDS: dict[Wild, Cards] = {
    Wild.NONE: (),
    Wild.JOKER: (JOKER,),
    Wild.BUG: (JOKER,),
    Wild.ACE_JOKER: (JOKER,),
    Wild.DEUCES: tuple(card for card in PLAIN_DECK if rank_of(card) == 2),
}
_DECKS = {wild: (*PLAIN_DECK, JOKER) if JOKER in cards else PLAIN_DECK for wild, cards in _WILD_CARDS.items()}
_WILD_LABELS = {
    Wild.NONE: "no wild cards",
    Wild.JOKER: "joker wild",
    Wild.BUG: "with the bug",
    Wild.ACE_JOKER: "joker as an ace",
    Wild.DEUCES: "deuces wild",
}
TIE_TEXTS = {
    Ties.KICKERS_THEN_SUIT: "Kickers, then suit",
    Ties.SUIT: "No kickers: the pair or set, then suit",
    Ties.KICKERS_THEN_SPLIT: "Kickers, then the pot is split",
}
DRAW_LIMIT_TEXTS = {
    DrawLimit.FIVE: "Swap up to five cards",
    DrawLimit.THREE_OR_ACE: "Swap up to three cards, or four if you keep an ace",
    DrawLimit.THREE: "Swap up to three cards",
}
WILD_TEXTS = {
    Wild.NONE: "No card is wild",
    Wild.JOKER: "One joker, which is any card",
    Wild.BUG: "One joker, which is an ace or completes a straight or flush",
    Wild.ACE_JOKER: "One joker, which is only ever an ace",
    Wild.DEUCES: "Each 2 stands for any card",
}


@dataclass(frozen=True)
class Rules:
    ties: Ties = Ties.KICKERS_THEN_SUIT
    draw_limit: DrawLimit = DrawLimit.FIVE
    wild: Wild = Wild.NONE

    @property
    def kickers_count(self) -> bool:
        return self.ties != Ties.SUIT

    @property
    def suits_break_ties(self) -> bool:
        return self.ties != Ties.KICKERS_THEN_SPLIT and self.wild == Wild.NONE

    @property
    def limits_draw(self) -> bool:
        return self.draw_limit != DrawLimit.FIVE

    @property
    def name(self) -> str:
        plain = self.with_wild(Wild.NONE)
        return next((name for name, rules in RULE_SETS.items() if rules == plain), "custom")

    @property
    def label(self) -> str:
        name = f"{self.name.capitalize()} rules"
        return name if self.wild == Wild.NONE else f"{name}, {self.wild.label}"

    @property
    def code(self) -> str:
        return f"{self.ties}/{self.draw_limit}/{self.wild}"

    @classmethod
    def from_code(cls, text: str) -> Self:
        ties, draw_limit, wild = text.split("/")
        return cls(Ties(ties), DrawLimit(draw_limit), Wild(wild))

    @property
    def for_shared_tables(self) -> Self:
        """These rules, except that a tie which would split the pot is broken by suit.

        The odds tables ignore ties by suit, so this lets both kinds of rules use the same cached tables.
        """
        return replace(self, ties=Ties.KICKERS_THEN_SUIT) if self.ties == Ties.KICKERS_THEN_SPLIT else self

    def with_wild(self, wild: Wild) -> Self:
        return replace(self, wild=wild)

    def may_keep_alone(self, card: Card) -> bool:
        if self.draw_limit == DrawLimit.THREE_OR_ACE:
            return rank_of(card) == ACE or card in self.wild.cards
        return not self.limits_draw

    def allows(self, keep: Cards) -> bool:
        """Says whether the limit on the draw lets a player keep just these cards."""
        if len(keep) == 1:
            return self.may_keep_alone(keep[0])
        return bool(keep) or not self.limits_draw

    def check_hand(self, hand: Cards) -> None:
        if len(hand) != HAND_SIZE or len(set(hand)) != HAND_SIZE:
            raise Illegal("A hand is five different cards.")
        if min(hand) < 0 or max(hand) >= len(self.wild.deck):
            raise Illegal("That hand holds a card that is not in this game's deck.")

    def check_keep(self, deal: Cards, keep: Cards) -> None:
        if strangers := [card for card in keep if card not in deal]:
            raise Illegal(f"{symbols(strangers)} is not in the hand.")
        if len(set(keep)) != len(keep):
            raise Illegal("A card can be kept only once.")
        if not self.allows(keep):
            raise Illegal(f"{DRAW_LIMIT_TEXTS[self.draw_limit]}.")


STANDARD = Rules()
JAPANESE = Rules(ties=Ties.SUIT)
CLASSIC = Rules(Ties.KICKERS_THEN_SPLIT, DrawLimit.THREE_OR_ACE)
RULE_SETS = {"standard": STANDARD, "japanese": JAPANESE, "classic": CLASSIC}
