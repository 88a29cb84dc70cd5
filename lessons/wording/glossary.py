"""Every poker word that the trainer uses, and what it means."""

from typing import NamedTuple

from engine.cards.names import sentence_case
from engine.cards.ranking import Category
from lessons.wording.hands import MEANINGS

BETTING_WORDS = {
    "Ante": "What everyone puts in before the deal",
    "Check": "Pass without betting",
    "Open": "Make the first bet of a round",
    "Call": "Match the bet",
    "Raise": "Match the bet and add more",
    "Fold": "Give up the hand",
    "Stand pat": "Swap no cards",
    "Showdown": "Turning the cards over to see who wins",
}


class Term(NamedTuple):
    word: str
    meaning: str
    pattern: str
    """A regular expression for its forms, with no group that captures. The browser uses it too."""


def _term(word: str, meaning: str, pattern: str = "") -> Term:
    return Term(word, meaning, pattern or f"{word.lower()}s?")


def _betting(word: str, pattern: str) -> Term:
    return Term(word, BETTING_WORDS[word], pattern)


def _hand(category: Category, pattern: str = "") -> Term:
    return _term(category.label, sentence_case(MEANINGS[category]), pattern)


_TERMS = (
    _hand(Category.HIGH_CARD, "(?<!one |a )high card"),
    _hand(Category.ONE_PAIR, "pairs?(?! of hands)"),
    _hand(Category.TWO_PAIR, "two pair"),
    _hand(Category.THREE_OF_A_KIND, "three of a kind|trips|(?<=pair or )sets?"),
    _hand(Category.STRAIGHT),
    _hand(Category.FLUSH, "flush(?:es)?"),
    _hand(Category.FULL_HOUSE),
    _hand(Category.FOUR_OF_A_KIND),
    _hand(Category.STRAIGHT_FLUSH),
    _hand(Category.ROYAL_FLUSH),
    _hand(Category.FIVE_OF_A_KIND),
    _betting("Ante", "antes?"),
    _betting("Check", "check(?:s|ed|ing)?"),
    _betting("Open", "open(?:s|ed|ing|ers?)?(?! at| in| th| it| a | your)"),
    _betting("Call", "(?<!close |close to |we )call(?:s|ing)?"),
    _betting("Raise", "rais(?:e|es|ed|ing)"),
    _betting("Fold", "fold(?:s|ed|ing)?"),
    _betting("Stand pat", "(?:stands?|standing|stood) pat"),
    _betting("Showdown", "showdowns?"),
    _term("All-in", "Having bet everything you have", "all[- ]in(?! the| one| a )"),
    _term("Bet", "Put points in the pot, which the others must match to stay in", "bet(?:s|ting)?"),
    _term("Blind", "A forced first bet, made only by the two players after the dealer"),
    _term("Bluff", "A bet with a weak hand, in the hope that the others fold", "bluff(?:s|ed|ing)?"),
    _term("Blunder", "A choice that gives up a lot"),
    _term("Bug", "A joker that is an ace, unless it completes a straight or a flush"),
    _term("Deal", "The five cards that you start with", "(?<=this |the |a |of |every |your )deals?"),
    _term("Dealer", "The player who deals, and who bets and draws last"),
    _term("Deuce", "A 2"),
    _term("Disguise", "A weaker keep that may mislead the others at a betting table"),
    _term(
        "Draw",
        "Swap cards for new ones. A hand that is one card short is called a draw too",
        "draws?|drew|drawing",
    ),
    _term("Flush draw", "Four cards of one suit, which any fifth of that suit makes a flush"),
    _term("Gap", "A missing rank between cards: 6 and 9 have two", "(?<=one |two |fewest )gaps?"),
    _term("The middle", "The ranks 7 and 8, which fit the most straights", "(?<=nearest )the middle"),
    _term("Gutshot", "Four cards that only one rank can make a straight, such as 5-6-8-9"),
    _term("Heads-up", "With only two players"),
    _term("Inaccuracy", "A choice that gives up a little"),
    _term("Joker", "A 53rd card, which is wild"),
    _term("Keep", "The cards that you don't swap", "(?<=your |best |a |that |the |good |right )keeps?"),
    _term("Kicker", "A card that is no part of your pair or three of a kind. It breaks ties"),
    _term("Leak", "A habit that keeps costing you"),
    _term("Made hand", "A straight or better, which needs no draw"),
    _term(
        "Open straight draw",
        "Four ranks in a row, which a card at either end makes a straight",
        "open straight(?: draws?)?|open at both ends",
    ),
    _term("No-limit", "A game in which you may bet anything up to all that you have"),
    _term("Out", "A card that would make your hand", r"outs|(?<=\ban |\bone )out(?! of)"),
    _term("Par", "What perfect play scores on average", "par"),
    _term("Position", "Where you sit. Acting later is better, since you have seen more", "position"),
    _term("Pot", "All that has been bet in a hand. The winner takes it"),
    _term("Pot-limit", "A game in which no bet may be larger than the pot"),
    _term("Pot odds", "What a call costs, set against the pot that it can win", "pot odds"),
    _term("Range", "All the hands that a player might hold, given how they have played"),
    _term("Rank", "A card's number or picture: from 2 up to 10, then jack, queen, king and ace"),
    _term("Side pot", "What is bet beyond a player's all-in, and which that player can't win"),
    _term("Slip", "A kind of miss, named for what you did, such as keeping a kicker"),
    _term("Stack", "The points or chips that a player has in front of them"),
    _term("Straight draw", "Four cards that one more can make a straight"),
    _term("Straight flush draw", "Four cards of one suit that one more can make a straight flush"),
    _term("Suit", "Spades, hearts, diamonds or clubs", "suits?(?! how)|suited"),
    _term("Wheel", "A-2-3-4-5, the lowest straight"),
    _term("Wild card", "A card that stands for whichever one makes your hand best", "wild cards?|wild"),
)

GLOSSARY = sorted(_TERMS)
LONGEST_FIRST = sorted(_TERMS, key=lambda term: -len(term.word))
"""The terms in the order for matching, so that a straight flush is not taken for a straight."""
