"""The names of ranks, categories and hands, and helpers for putting them in sentences."""

from engine.cards.card import RANK_NAMES, TEN, Cards, rank_label
from engine.cards.ranking import Category, made
from engine.cards.rules import STANDARD, Rules

# The categories that take "a" in a sentence.
_COUNTED = {
    Category.ONE_PAIR,
    Category.STRAIGHT,
    Category.FLUSH,
    Category.FULL_HOUSE,
    Category.STRAIGHT_FLUSH,
    Category.ROYAL_FLUSH,
}
_SET_SIZES = {
    Category.THREE_OF_A_KIND: "Three",
    Category.FOUR_OF_A_KIND: "Four",
    Category.FIVE_OF_A_KIND: "Five",
}


def rank_word(rank: int) -> str:
    return str(rank) if rank <= TEN else RANK_NAMES[rank - 2]


def rank_plural(rank: int) -> str:
    return f"{rank_word(rank)}s"


def a_rank(rank: int) -> str:
    word = rank_word(rank)
    return f"an {word}" if word in ("8", "ace") else f"a {word}"


def category_noun(category: Category) -> str:
    return "pair" if category == Category.ONE_PAIR else category.label.lower()


def a_category(category: Category) -> str:
    """Names a category for use in a sentence: `a flush`, `two pair`."""
    noun = category_noun(category)
    return f"a {noun}" if category in _COUNTED else noun


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapitalised(text: str) -> str:
    return text[:1].lower() + text[1:]


def listed(words: list[str], joiner: str = "and") -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def short_name(hand: Cards, rules: Rules = STANDARD) -> str:
    category, ranks = made(hand, rules.wild)
    lead = rank_plural(ranks[0])
    match category:
        case Category.HIGH_CARD:
            return f"High card ({rank_label(ranks[0])})"
        case Category.ONE_PAIR:
            return f"Pair of {lead}"
        case Category.TWO_PAIR:
            return f"Two pair, {lead} over {rank_plural(ranks[2])}"
        case Category.THREE_OF_A_KIND | Category.FOUR_OF_A_KIND | Category.FIVE_OF_A_KIND:
            return f"{_SET_SIZES[category]} {lead}"
        case Category.FULL_HOUSE:
            return f"Full house, {lead} over {rank_plural(ranks[3])}"
        case Category.ROYAL_FLUSH:
            return category.label
        case _:
            return f"{category.label}, {rank_word(ranks[0])} high"


def showdown_call(hand: Cards, rules: Rules = STANDARD) -> str:
    """Returns what a player says when showing the hand: `Pair of kings, 9 kicker`."""
    category, ranks = made(hand, rules.wild)
    if category == Category.HIGH_CARD:
        return sentence_case(f"{rank_word(ranks[0])} high")
    name = short_name(hand, rules)
    if category == Category.ONE_PAIR and rules.kickers_count:
        pair, kicker = ranks[0], ranks[2]
        return f"{name}, {rank_word(kicker)} {'high' if kicker > pair else 'kicker'}"
    return name


def a_hand(hand: Cards, rules: Rules = STANDARD) -> str:
    """Names a hand for use in a sentence: `a pair of kings`, `ace high`, `a 9-high flush`."""
    category, ranks = made(hand, rules.wild)
    match category:
        case Category.HIGH_CARD:
            return f"{rank_word(ranks[0])} high"
        case Category.STRAIGHT | Category.FLUSH | Category.STRAIGHT_FLUSH:
            return f"{a_rank(ranks[0])}-high {category.label.lower()}"
        case Category.TWO_PAIR:
            return f"two pair ({rank_plural(ranks[0])} and {rank_plural(ranks[2])})"
        case Category.FULL_HOUSE:
            return f"a full house of {rank_plural(ranks[0])} over {rank_plural(ranks[3])}"
        case _:
            name = short_name(hand, rules).lower()
            return f"a {name}" if category in _COUNTED else name
