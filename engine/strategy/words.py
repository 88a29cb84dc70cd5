"""A line of the card, in words that a beginner knows."""

import re
from collections.abc import Iterable, Iterator

from engine.cards import ACE, HAND_SIZE, JACK, KING, QUEEN, RANKS, TEN
from engine.names import a_category, a_rank, category_noun, rank_plural, rank_word, sentence_case
from engine.ranking import Category, Ranks, categories
from engine.rules import Wild
from engine.strategy.card import StrategyCard
from engine.strategy.holdings import IN_A_STRAIGHT, NO_STRAIGHT, gaps_allowed, wild_cards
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
HOW_TO_READ = "Start at the top. Keep the cards of the first line that your hand can make, and swap the rest."
# Each is told only where a line uses the word.
_WORDS = {
    "high": "High cards are jacks, queens, kings and aces.",
    "middle": "The middle is 7 and 8.",
    "gap": "A gap is a missing rank: 6 and 9 have two.",
    "open": "Open at both ends: a card on either side makes a straight.",
    "fit": "Cards fit in a straight if five ranks in a row can hold them all.",
}


def wild_noun(wild: Wild, held: int) -> str:
    if wild == Wild.DEUCES:
        return "deuce" if held == 1 else "deuces"
    return "bug" if wild == Wild.BUG else "joker"


def group_heading(held: int, wild: Wild) -> str:
    """Empty if the card has only one group."""
    if len(wild_cards(wild)) > 1:
        return f"With {COUNTS[held]} {wild_noun(wild, held)}"
    return f"{'With' if held else 'Without'} the {wild_noun(wild, held)}" if wild_cards(wild) else ""


def line_name(card: StrategyCard, place: int) -> str:
    """What to look for in the deal, and so what to keep."""
    line = card.lines[place]
    family, wilds = line.family, f"the {wild_noun(card.wild, line.held)}"
    if isinstance(family, Hands):
        above = [
            each.level for each in card.lines[:place] if (each.family, each.held) == (Hands(), line.held)
        ]
        return sentence_case(_hands(family, line.level, min(above, default=None), card.wild))
    if isinstance(family, PairAndAce):
        return "A pair with an ace beside it"
    if isinstance(family, FourAndKicker):
        return _four_and_kicker(family.ranks_within(line.level))
    is_only_line = sum(each.held == line.held for each in card.lines) == 1
    keep = "Always keep" if is_only_line else "Otherwise, keep"
    if family.count == 0:
        return f"{keep} only {wilds}" if line.held else f"{keep} nothing"
    with_wilds = f"{wilds} and " if line.held else ""
    if line.closes:
        return f"{keep} {with_wilds}{_closing(family)}"
    return sentence_case(with_wilds + _loose(family, line.level, line.held))


def line_draw(line: Line, wild: Wild) -> str:
    family = line.family
    if family == Hands() and line.held:
        return f"keep the best that you can make with the {wild_noun(wild, line.held)}"
    if isinstance(family, Hands):
        return "keep the cards that make it"
    if isinstance(family, PairAndAce):
        return "draw two"
    if isinstance(family, FourAndKicker):
        return "keep all five"
    return f"draw {COUNTS[HAND_SIZE - family.count - line.held]}"


def line_choice(line: Line) -> str:
    """A sentence on which to take, if several keeps fit. Empty where the name says it."""
    family = line.family
    if line.closes or family == Hands():
        return ""
    measure = family.measure if isinstance(family, Loose) else Measure.TOP_CARD
    if (
        isinstance(family, Loose)
        and measure == Measure.LOWEST_CARD
        and not (family.suited or family.closeness)
    ):
        measure = Measure.TOP_CARD  # Where any cards will do, the two come to the same.
    if isinstance(family, Loose) and family.count == 1 and measure == Measure.MIDDLE:
        return "With a choice, take the one nearest the middle."
    return f"With a choice, take {_CHOICES[measure]}."


def _is_lowest(category: Category, lead: int, wild: Wild) -> bool:
    lowest_rank = RANKS.start + 1 if wild == Wild.DEUCES else RANKS.start
    return lead <= (lowest_rank + 1 if category == Category.TWO_PAIR else lowest_rank)


def _hands(family: Hands, level: int, above: int | None, wild: Wild) -> str:
    """`above` is the level from which earlier lines have taken every hand."""
    category, lead = Hands.least_hand(level)
    alone = family.only is not None or category == categories(wild)[-1]
    if above is not None:
        taken, taken_lead = Hands.least_hand(above)
        if taken == category and _is_lowest(category, lead, wild):
            return f"any lower {category_noun(category)}"
        alone |= taken == category or (taken == category + 1 and _is_lowest(taken, taken_lead, wild))
    if _is_lowest(category, lead, wild):
        return a_category(category) if alone else f"{a_category(category)} or better"
    group = {Category.ONE_PAIR: "a pair of", Category.TWO_PAIR: "two pair with"}.get(category, "three")
    name = f"{group} {rank_plural(lead)}"
    if alone:
        return name if lead == ACE else f"{name} or higher"
    return f"{name}, or any better hand"


def _four_and_kicker(ranks: Ranks) -> str:
    if len(ranks) == len(RANKS):
        return "Four of a kind and its kicker"
    *others, last = map(rank_plural, ranks)
    return f"Four of a kind and its kicker, if all five are {', '.join(others)} or {last}"


def _closing(family: Loose) -> str:
    if family.measure == Measure.MIDDLE:
        return f"the {'card' if family.count == 1 else 'two cards'} nearest the middle"
    return "your highest card" if family.count == 1 else "your two highest cards"


def _at_least(rank: int) -> str:
    return {ACE: "an ace", KING: "a king or an ace"}.get(rank, f"{a_rank(rank)} or higher")


def _band(level: int) -> str:
    low, high = middle_band(level)
    return f"from {rank_word(low)} to {rank_word(high)}"


def _loose(family: Loose, level: int, held: int) -> str:
    count, measure, cut = family.count, family.measure, level != ANY_LEVEL
    if count == 1:
        return _at_least(level) if measure == Measure.TOP_CARD else f"a card {_band(level)}"
    lowest = level if cut and measure == Measure.LOWEST_CARD else family.lowest
    top = level if cut and measure == Measure.TOP_CARD else family.top
    closeness = level if cut and measure == Measure.CLOSENESS else family.closeness
    if lowest >= TEN and closeness == IN_A_STRAIGHT:
        closeness = NO_STRAIGHT  # Such cards always fit one.
    of_a_suit = " of one suit" if family.suited else ""
    if count == 2 and (top == ACE or lowest == KING):
        other = "another card" if lowest == RANKS.start else "a king" if lowest == KING else _at_least(lowest)
        if closeness == NO_STRAIGHT:
            return f"an ace with {other}{', in the same suit' if family.suited else ''}"
    if count == 2 and lowest == QUEEN and closeness == NO_STRAIGHT and top <= lowest:
        return f"any two of ace, king and queen{', in one suit' if family.suited else ''}"
    name = f"{COUNTS[count]} {'high ' if lowest == JACK else ''}cards{of_a_suit}"
    details = _ranks(family, level, lowest, top, bars_ace=closeness > IN_A_STRAIGHT)
    words = ", ".join([name + _closeness(closeness, count), *details])
    return words + _draw_name(family, closeness, lowest, held)


def _closeness(closeness: int, count: int) -> str:
    if closeness <= IN_A_STRAIGHT:
        return " that fit in a straight" if closeness else ""
    gaps = gaps_allowed(closeness, count)
    words = f" with at most {COUNTS[gaps]} gap{'s' if gaps > 1 else ''}" if gaps else " in a row"
    return f"{words}, open at both ends" if count == HAND_SIZE - 1 else words


def _ranks(family: Loose, level: int, lowest: int, top: int, *, bars_ace: bool) -> Iterator[str]:
    each = "both" if family.count == 2 else "all"
    if lowest not in (RANKS.start, JACK):
        yield f"{each} {rank_word(lowest)} or higher"
    if top > lowest:
        yield f"one of them {'a king' if bars_ace and top == KING else _at_least(top)}"
    if level != ANY_LEVEL and family.measure == Measure.HIGH_CARDS:
        yield f"{each} high" if level == family.count else f"at least {COUNTS[level]} of them high"
    if level != ANY_LEVEL and family.measure == Measure.MIDDLE:
        yield "but no ace" if middle_band(level)[1] == KING else f"{each} {_band(level)}"
    elif bars_ace and family.count < HAND_SIZE - 1:
        yield "but no ace"


def _draw_name(family: Loose, closeness: int, lowest: int, held: int) -> str:
    """What a player calls it."""
    if family.count + held < HAND_SIZE - 1:
        return ""
    if family.suited and lowest >= TEN:
        return " (a royal flush draw)"
    if family.suited and closeness:
        return " (a straight flush draw)"
    return " (a flush draw)" if family.suited and not held else ""


def notes_on(said: str) -> list[str]:
    """On the words in it that have a meaning of their own here."""
    return [note for word, note in _WORDS.items() if re.search(rf"\b{word}s?\b", said)]


def word_notes(card: StrategyCard, with_a_choice: Iterable[Line]) -> str:
    names = [line_name(card, place) for place in range(len(card.lines))]
    said = " ".join([*names, *map(line_choice, with_a_choice)])
    notes = notes_on(said)
    if card.wild == Wild.ACE_JOKER:
        notes.append("The joker counts as an ace of any suit.")
    return " ".join([*notes, "Still in doubt? Keep the higher cards."])
