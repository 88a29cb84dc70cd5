"""Puts the lines of a strategy card into words that a beginner knows."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations

from engine.cards.card import ACE, HAND_SIZE, JACK, KING, PLAIN_DECK, RANKS, TEN, rank_label, suit_of
from engine.cards.names import (
    a_category,
    a_rank,
    category_noun,
    listed,
    rank_plural,
    rank_word,
    sentence_case,
)
from engine.cards.ranking import Category, Ranks, categories
from engine.cards.rules import Wild
from engine.strategy.card import StrategyCard
from engine.strategy.holdings import IN_A_STRAIGHT, NO_STRAIGHT, Holding, gaps_allowed, holding, wild_cards
from engine.strategy.lines import (
    ANY_LEVEL,
    FourAndKicker,
    Hands,
    Line,
    Loose,
    Measure,
    PairAndAce,
    middle_band,
)

COUNTS = ("no", "one", "two", "three", "four", "five")
_CHOICES = {
    Measure.TOP_CARD: "the highest",
    Measure.LOWEST_CARD: "those whose lowest card is highest",
    Measure.MIDDLE: "those nearest the middle",
    Measure.CLOSENESS: "those with the fewest gaps, and then those nearest the middle",
    Measure.HIGH_CARDS: "the most high cards",
    Measure.NONE: "the lowest",
}
_DRAWS_TO: dict[Category | None, str] = {
    Category.ONE_PAIR: "draw three",
    Category.TWO_PAIR: "draw one",
    Category.THREE_OF_A_KIND: "draw two",
}
HOW_TO_READ = "Take the first line that fits your hand. Keep those cards, and swap the rest."
_MOST_SPELLED_OUT = {2: 4, 3: 2, 4: 2}  # By the cards in a line: how many sets of ranks it names one by one.
_DRAW_SIZES = (3, 4)
# Definitions, by a pattern for their term. Each is shown only if a line uses that term.
_WORDS = {
    "(high card|them high|all high|both high)": "High cards are jacks, queens, kings and aces.",
    "middle": "The middle is 7 and 8.",
    "gap": "A gap is a missing rank: 6 and 9 have two.",
    "open": "An open straight is four in a row that a card at either end completes.",
    "fit": "Cards fit in a straight if five ranks in a row can hold them all.",
    "gutshot": "A gutshot needs one rank: 5-6-8-9 needs a 7.",
}


def wild_noun(wild: Wild, held: int) -> str:
    if wild == Wild.DEUCES:
        return "deuce" if held == 1 else "deuces"
    return "bug" if wild == Wild.BUG else "joker"


def group_heading(held: int, wild: Wild) -> str:
    """Returns the heading over the lines for `held` wild cards, such as "With the joker".

    It is "" in a game whose strategy card treats no card as wild.
    """
    if len(wild_cards(wild)) > 1:
        return f"With {COUNTS[held]} {wild_noun(wild, held)}"
    return f"{'With' if held else 'Without'} the {wild_noun(wild, held)}" if wild_cards(wild) else ""


def line_name(card: StrategyCard, place: int) -> str:
    """Words the card's line at index `place` as what to look for and keep, such as "Four to a flush"."""
    line = card.lines[place]
    family, wilds = line.family, f"the {wild_noun(card.wild, line.held)}"
    if isinstance(family, Hands):
        return sentence_case(_hands(card, place))
    if isinstance(family, PairAndAce):
        return "A pair with an ace kicker"
    if isinstance(family, FourAndKicker):
        return _four_and_kicker(family.ranks_within(line.level))
    is_only_line = sum(each.held == line.held for each in card.lines) == 1
    keep = "Always keep" if is_only_line else "Otherwise, keep"
    if family.count == 0:
        return f"{keep} only {wilds}" if line.held else f"{keep} nothing"
    with_wilds = f"{wilds} and " if line.held else ""
    if line.closes:
        return f"{keep} {with_wilds}{_closing(family)}"
    return sentence_case(with_wilds + _loose(line, family, card.wild))


def line_draw(card: StrategyCard, place: int) -> str:
    """Returns what to do once a line fits, in words such as `draw three`."""
    line, wild = card.lines[place], card.wild
    family = line.family
    if family == Hands() and line.held:
        return f"keep the best that you can make with the {wild_noun(wild, line.held)}"
    if isinstance(family, Hands):
        return _DRAWS_TO.get(_only_category(card, place), "keep the cards that make it")
    if isinstance(family, PairAndAce):
        return "draw two"
    if isinstance(family, FourAndKicker):
        return "keep all five"
    return f"draw {COUNTS[HAND_SIZE - family.count - line.held]}"


def line_choice(line: Line) -> str:
    """Returns a sentence on which keep to take if several fit the line, or "" if none is needed."""
    family = line.family
    if line.closes or family == Hands():
        return ""
    if not isinstance(family, Loose):
        return "With a choice, take the highest."
    if family.measure == Measure.LOWEST_CARD and not (family.suited or family.closeness):
        return "With a choice, take the highest."  # Where any cards will do, the two come to the same.
    if family.measure == Measure.MIDDLE and family.count == 1:
        return "With a choice, take the one nearest the middle."
    return f"With a choice, take {_CHOICES[family.measure]}."


def _is_lowest(category: Category, lead: int, wild: Wild) -> bool:
    lowest_rank = RANKS.start + 1 if wild == Wild.DEUCES else RANKS.start
    return lead <= (lowest_rank + 1 if category == Category.TWO_PAIR else lowest_rank)


def _taken_above(card: StrategyCard, place: int) -> tuple[Category, int] | None:
    """Returns the weakest hand that an earlier "this hand or better" line takes, as a category and rank.

    It is None if no such line, for the same number of wild cards, comes before `place`.
    """
    held = card.lines[place].held
    levels = [each.level for each in card.lines[:place] if (each.family, each.held) == (Hands(), held)]
    return Hands.least_hand(min(levels)) if levels else None


def _only_category(card: StrategyCard, place: int) -> Category | None:
    """Returns the one category of made hand that the line at `place` is used for; None if several are."""
    line = card.lines[place]
    category, _ = Hands.least_hand(line.level)
    is_alone = line.family != Hands() or category == categories(card.wild)[-1]
    if above := _taken_above(card, place):
        is_alone |= above[0] == category or (above[0] == category + 1 and _is_lowest(*above, card.wild))
    return category if is_alone else None


def _hands(card: StrategyCard, place: int) -> str:
    category, lead = Hands.least_hand(card.lines[place].level)
    above, is_alone = _taken_above(card, place), _only_category(card, place) is not None
    if _is_lowest(category, lead, card.wild):
        if above and above[0] == category:
            return f"any lower {category_noun(category)}"
        return a_category(category) if is_alone else f"{a_category(category)} or better"
    group = {Category.ONE_PAIR: "a pair of", Category.TWO_PAIR: "two pair with"}.get(category, "three")
    name = f"{group} {rank_plural(lead)}"
    if is_alone:
        return name if lead == ACE else f"{name} or higher"
    return f"{name} or better"


def _four_and_kicker(ranks: Ranks) -> str:
    if len(ranks) == len(RANKS):
        return "Four of a kind and its kicker"
    return f"Four of a kind and its kicker, if all five are {listed(list(map(rank_plural, ranks)), 'or')}"


def _closing(family: Loose) -> str:
    if family.measure == Measure.MIDDLE:
        return f"the {'card' if family.count == 1 else 'two cards'} nearest the middle"
    return "your highest card" if family.count == 1 else "your two highest cards"


def _at_least(rank: int) -> str:
    return {ACE: "an ace", KING: "a king or an ace"}.get(rank, f"{a_rank(rank)} or higher")


def _band(level: int) -> str:
    low, high = middle_band(level)
    return f"from {rank_word(low)} to {rank_word(high)}"


@cache
def _loose(line: Line, family: Loose, wild: Wild) -> str:
    count, measure, level = family.count, family.measure, line.level
    if count == 1:
        return _at_least(level) if measure == Measure.TOP_CARD else f"a card {_band(level)}"
    is_cut = level != ANY_LEVEL
    lowest = level if is_cut and measure == Measure.LOWEST_CARD else family.lowest
    top = level if is_cut and measure == Measure.TOP_CARD else family.top
    closeness = level if is_cut and measure == Measure.CLOSENESS else family.closeness
    of_a_suit = " of one suit" if family.suited else ""
    fitting = [each.ranks for each in _suited_holdings(count, line.held, wild) if line.merit(each)]
    is_a_draw = count in _DRAW_SIZES and not line.held
    if is_a_draw and family.suited and set(fitting) == set(combinations(range(ACE, TEN - 1, -1), count)):
        return f"{COUNTS[count]} to a royal flush"
    if len(fitting) <= _MOST_SPELLED_OUT[count]:
        return listed(list(map(spelled, fitting)), "or") + of_a_suit
    is_in_a_row = closeness > IN_A_STRAIGHT and not gaps_allowed(closeness, count)
    has_an_ace = count == 2 and top == ACE and closeness == NO_STRAIGHT
    if has_an_ace or (is_in_a_row and count < HAND_SIZE - 1):
        name = "an ace and another" if has_an_ace else f"{COUNTS[count]} in a row"
        return f"{name}{of_a_suit}, from {spelled(fitting[0])} up to {spelled(fitting[-1])}"
    name = _draw_name(family, closeness) if is_a_draw else _cards_name(family, closeness, lowest)
    return ", ".join([name, *_ranks(family, level, lowest, top, is_a_draw=is_a_draw, closeness=closeness)])


@cache
def _suited_holdings(count: int, held: int, wild: Wild) -> list[Holding]:
    """Lists every keep of `held` wild cards and `count` others of one suit, the lowest ranks first."""
    clubs = [card for card in PLAIN_DECK if suit_of(card) == 0 and card not in wild.cards]
    return sorted(holding(keep + wild.cards[:held], wild) for keep in combinations(clubs, count))


def spelled(ranks: Ranks) -> str:
    return "-".join(map(rank_label, ranks))


def _draw_name(family: Loose, closeness: int) -> str:
    count, gaps = COUNTS[family.count], gaps_allowed(closeness, family.count)
    if not closeness:
        return f"{count} to a flush"
    straight = "straight flush" if family.suited else "straight"
    if family.count == HAND_SIZE - 1:
        with_a_gap = "four to a straight flush" if family.suited else "four to a straight, even a gutshot"
        return with_a_gap if gaps else f"four to an open {straight}"
    return f"{count} to a {straight}{_gaps(gaps) if closeness > IN_A_STRAIGHT else ''}"


def _cards_name(family: Loose, closeness: int, lowest: int) -> str:
    name = f"{COUNTS[family.count]} {'high ' if lowest == JACK else ''}cards"
    name += " of one suit" if family.suited else ""
    if closeness > IN_A_STRAIGHT:
        return name + _gaps(gaps_allowed(closeness, family.count))
    return f"{name} that fit in a straight" if closeness and lowest < TEN else name  # 10 to ace always fit.


def _gaps(gaps: int) -> str:
    return f" with {COUNTS[gaps]} gap{'s' if gaps > 1 else ''} at most"


def _ranks(
    family: Loose, level: int, lowest: int, top: int, *, is_a_draw: bool, closeness: int
) -> Iterator[str]:
    each, is_cut = "both" if family.count == 2 else "all", level != ANY_LEVEL
    bars_ace = closeness > IN_A_STRAIGHT and family.count < HAND_SIZE - 1
    if lowest != RANKS.start and (is_a_draw or lowest != JACK):
        yield f"{each} {rank_word(lowest)} or higher"
    if top > lowest:
        is_the_highest = top == ACE or (closeness > IN_A_STRAIGHT and top == KING)
        yield f"{rank_word(top)} high{'' if is_the_highest else ' or better'}"
        bars_ace &= not is_the_highest
    if is_cut and family.measure == Measure.HIGH_CARDS:
        yield f"{each} high" if level == family.count else f"at least {COUNTS[level]} of them high"
    if is_cut and family.measure == Measure.MIDDLE:
        yield "no ace" if middle_band(level)[1] == KING else f"{each} {_band(level)}"
    elif bars_ace:
        yield "no ace"


def notes_on(said: str) -> list[str]:
    """Returns a definition of each special term, such as "gutshot", that the text `said` uses."""
    return [note for word, note in _WORDS.items() if re.search(rf"\b{word}s?\b", said)]


def word_notes(card: StrategyCard, with_a_choice: Iterable[Line]) -> str:
    names = [line_name(card, place) for place in range(len(card.lines))]
    said = " ".join([*names, *map(line_choice, with_a_choice)])
    notes = notes_on(said)
    if card.wild == Wild.ACE_JOKER:
        notes.append("The joker counts as an ace of any suit.")
    return " ".join([*notes, "In doubt, keep the higher cards."])
