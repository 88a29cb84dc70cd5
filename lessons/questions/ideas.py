"""The ideas on the mastery map, other than what to keep. Each is explained in a sentence or two."""

from typing import NamedTuple

from engine.cards.card import symbols
from engine.cards.names import a_category, listed, sentence_case
from engine.cards.ranking import Category, categories
from engine.cards.rules import Wild
from lessons.coach.betting_spots import BETTING_SPOTS
from lessons.questions.big_bets import BIG_BET_TOPICS
from lessons.questions.counting import OUTS, POT_ODDS
from lessons.questions.rules_of_thumb import DRAWS_SUGGEST, READ_THE_DRAW, rules_for_spot
from lessons.questions.table_rules import RANK_ORDER
from lessons.wording.hands import MEANINGS, example_of
from lessons.wording.table_talk import drew


class Idea(NamedTuple):
    key: str
    """The key of the pattern that asks about this idea."""
    name: str
    """A name that is short enough for the mastery map."""
    words: str


def _spotting(category: Category) -> Idea:
    example = symbols(example_of(category, Wild.JOKER))
    words = f"{sentence_case(a_category(category))} is {MEANINGS[category]}: {example}."
    if category == Category.HIGH_CARD:
        words = f"A hand that makes nothing else is called high card: {example}. It is the lowest."
    else:
        words += f" It beats {a_category(Category(category - 1))}."
    return Idea(f"spot-{category.key}", category.label, words)


_ORDER = f"From worst to best: {listed([each.label.lower() for each in categories(Wild.NONE)])}."
_SUITS = "spades, then hearts, diamonds and clubs"
_COMPARING = (
    "Between hands of one kind, first compare the cards that make it: the higher pair, the three of a full "
    "house, the top of a straight. Then compare the rest, from the highest down. If all is level, the "
    f"suit decides: {_SUITS}."
)

HANDS = (
    Idea(
        RANK_ORDER,
        "The ranks",
        "From low to high, the ranks go 2 to 10, then jack (J), queen (Q), king (K) and ace (A).",
    ),
    *map(_spotting, (Category.ONE_PAIR, Category.HIGH_CARD, *categories(Wild.NONE)[2:])),
    Idea("ranking-order", "The order", f"The harder a hand is to get, the more it beats. {_ORDER}"),
)
SHOWDOWNS = (
    Idea("neighbours", "Close calls", f"Hands next to each other are the easiest to mix up. {_ORDER}"),
    Idea(
        "flush-beats-straight",
        "Flush or straight",
        "Any flush beats any straight, since a flush is rarer: 9♥ 7♥ 5♥ 4♥ 2♥ beats A♠ K♦ Q♣ J♦ 10♠.",
    ),
    Idea("same-category", "Same kind", _COMPARING),
    Idea(
        "lower-pair",
        "The lower pair",
        "With two pair each, the higher pair decides, then the lower pair, and only then the fifth card.",
    ),
    Idea(
        "last-kicker",
        "The last kicker",
        "When the rest is level, compare the other cards from the highest down, to the very last one.",
    ),
    Idea(
        "wheel",
        "The wheel",
        "An ace can also start a straight: A♣ 2♦ 3♠ 4♣ 5♥ is the wheel. It is the lowest straight, 5 high, "
        "and like any straight it beats three of a kind.",
    ),
    Idea("wrap", "No K-A-2 straights", "A straight can't turn the corner: K♣ A♦ 2♠ 3♥ 4♦ is only ace high."),
    Idea(
        "ties",
        "Equal hands",
        f"If all five ranks match, the suit decides: {_SUITS}. Look at the pair, or else at the top card.",
    ),
)
HOUSE_RULES = (
    Idea(
        "house-ties",
        "Ties by rule set",
        "Standard rules go by kickers and then by suit. Classic rules go by kickers and then split the pot. "
        f"Japanese rules skip the kickers: the pairs or the top card, and then the suit ({_SUITS}).",
    ),
    _spotting(Category.FIVE_OF_A_KIND),
    Idea(
        "five-of-a-kind",
        "The joker",
        "A joker is whichever card makes your hand best. Five of a kind beats even a royal flush.",
    ),
    Idea(
        "bug", "The bug", "The bug is a joker that counts as an ace, unless it completes a straight or flush."
    ),
)
FOR_FOUR = "Here is a rule of thumb for a table of four."
_SPOT_NAMES = {
    "opening": "Opening",
    "facing-open": "Facing an open",
    "betting-after": "Betting after the draw",
    "facing-bet": "Facing a bet after the draw",
}
BETTING = (
    Idea(
        OUTS,
        "Outs",
        "Outs are the unseen cards that would make your hand. A rank has four cards, and a suit 13.",
    ),
    Idea(
        POT_ODDS,
        "Pot odds",
        "Add your call to the pot, and divide by the call. If that gives 4, you must win 1 time in 4.",
    ),
    *(
        Idea(
            spot.key,
            _SPOT_NAMES[spot.key],
            " ".join([FOR_FOUR, *(rule.words for rule in rules_for_spot(spot.key))]),
        )
        for spot in BETTING_SPOTS
    ),
    Idea(
        READ_THE_DRAW,
        "Reading the draw",
        "How many cards a player takes is a clue. "
        + " ".join(f"{drew(count).capitalize()}: {held}." for count, held in DRAWS_SUGGEST.items()),
    ),
)
BIG_BETS = tuple(Idea(key, topic.name, topic.words) for key, topic in BIG_BET_TOPICS.items())
