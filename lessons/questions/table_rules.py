"""Questions on the words and the rules of a table, which no card decides."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from engine.cards.card import ACE, JACK, RANKS, rank_of, symbols
from engine.cards.names import a_hand, listed, rank_word
from engine.cards.ranking import Category
from engine.cards.rules import CLASSIC, STANDARD, Rules
from engine.table.hand import can_open
from lessons.questions.hands import hand_of, until, with_ranks
from lessons.questions.rules_of_thumb import SEATS, Held
from lessons.stored.questions import IdeaQuestion, Option
from lessons.stored.values import NO_CARDS, CardCodes, RulesCode
from lessons.wording.glossary import GLOSSARY
from lessons.wording.table_talk import COMPUTER_NAMES

WORDS, TABLE_RULES, RANK_ORDER = "poker-words", "table-rules", "rank-order"
_MEANINGS = {term.word: term.meaning for term in GLOSSARY}
_WORDS_OFFERED, _CARDS_OFFERED = 5, 4
# The words of a group are easy to confuse, so they are offered together only where a lesson sets them apart.
_NEAR_WORDS = (
    {"Ante", "Blind", "Bet", "Open", "Call", "Raise", "Bluff"},
    {"Draw", "Flush draw", "Straight draw", "Open straight draw", "Straight flush draw", "Gutshot"},
    {"Joker", "Bug", "Wild card", "Deuce"},
    {"Slip", "Leak", "Blunder", "Inaccuracy"},
    {"Made hand", "Straight", "Flush", "Straight flush", "Royal flush", "Wheel"},
    {"One pair", "Two pair", "Three of a kind", "Full house", "Four of a kind", "Five of a kind"},
    {"Keep", "Stand pat", "Disguise"},
    {"Pot", "Side pot", "Stack", "Pot odds", "Pot-limit", "No-limit", "All-in"},
    {"Dealer", "Position"},
    {"Out", "Gap"},
)
_CHIP = 5


def idea_question(
    prompt: str,
    choices: Sequence[object],
    right: object,
    reason: str,
    *story: str,
    pattern: str,
    cards: CardCodes = NO_CARDS,
    rules: Rules = STANDARD,
) -> IdeaQuestion:
    return IdeaQuestion(
        pattern=pattern,
        rules=RulesCode.of(rules),
        prompt=prompt,
        options=tuple(Option(str(each), str(each)) for each in choices),
        answer=(choices.index(right),),
        reason=reason,
        story=story,
        cards=cards,
    )


def word_question(rng: Random, among: Sequence[str] = (), word: str = "") -> IdeaQuestion:
    """Shows a meaning from the glossary, and asks which word it belongs to.

    The answer is `word`, or else one of `among`, or else any word. If given, `among` is also the options.
    """
    word = word or rng.choice(among or list(_MEANINGS))
    near = {word}.union(*(group for group in _NEAR_WORDS if word in group))
    others = rng.sample([each for each in _MEANINGS if each not in near], _WORDS_OFFERED - 1)
    words = among or rng.sample([word, *others], _WORDS_OFFERED)
    meaning = f"“{_MEANINGS[word]}.”"
    return idea_question("Which word means this?", words, word, f"{word}: {meaning}", meaning, pattern=WORDS)


def highest_card_question(rng: Random) -> IdeaQuestion:
    """Asks which of four cards is highest. All are 8 or above, since the pictures' order is what is new."""
    cards = with_ranks(rng.sample(RANKS[-7:], _CARDS_OFFERED), rng)
    return IdeaQuestion(
        pattern=RANK_ORDER,
        rules=RulesCode.of(STANDARD),
        prompt="Which card is the highest?",
        options=tuple(
            Option(symbols([card]), rank_word(rank_of(card)), CardCodes.of([card])) for card in cards
        ),
        answer=(cards.index(max(cards, key=rank_of)),),
        reason=f"From low to high, these go {symbols(sorted(cards))}.",
    )


def turn_question(rng: Random) -> IdeaQuestion:
    names, dealer = rng.sample(COMPUTER_NAMES[:SEATS], SEATS), rng.randrange(SEATS)
    first, asks_first = names[(dealer + 1) % SEATS], rng.random() < 0.5
    return idea_question(
        f"Who acts {'first' if asks_first else 'last'}?",
        names,
        first if asks_first else names[dealer],
        f"{first} comes next after the dealer, and so acts first. {names[dealer]} deals, and acts last.",
        f"Going left round the table sit {listed(names)}.",
        f"{names[dealer]} deals.",
        pattern="turn",
    )


def openers_question(rng: Random) -> IdeaQuestion:
    pairs = Held(Category.ONE_PAIR, highest=JACK - 1), Held(Category.ONE_PAIR, lowest=JACK)
    others = Held(Category.TWO_PAIR, highest=9), Held(Category.HIGH_CARD, lowest=ACE)
    hand = rng.choice(pairs + others).deal(rng)
    may = can_open(hand, STANDARD)
    reason = f"You hold {a_hand(hand)}, which is {'at least' if may else 'less than'} a pair of jacks."
    prompt = "The game is jacks or better. May you open?"
    return idea_question(
        prompt, ("Yes", "No"), "Yes" if may else "No", reason, pattern="openers", cards=CardCodes.of(hand)
    )


def draw_limit_question(rng: Random) -> IdeaQuestion:
    has_ace = rng.random() < 0.5
    hand = until(
        lambda: hand_of(Category.HIGH_CARD, rng), lambda hand: (ACE in map(rank_of, hand)) == has_ace
    )
    reason = (
        "Keep the ace, and you may swap the other four." if has_ace else "With no ace, three is the most."
    )
    prompt = "Under Classic rules, how many of these may you swap at most?"
    return idea_question(
        prompt,
        (3, 4, 5),
        4 if has_ace else 3,
        reason,
        pattern="draw-limit",
        cards=CardCodes.of(hand),
        rules=CLASSIC,
    )


def least_raise_question(rng: Random) -> IdeaQuestion:
    bet = _CHIP * rng.randint(2, 4)
    step = bet + _CHIP * rng.randint(1, 4)
    high = bet + step
    return idea_question(
        "What is the least that you may raise to?",
        sorted({high + _CHIP, high + bet, high + step, 2 * high}),
        high + step,
        f"Owl raised by {step}, so you must too: {high} + {step} = {high + step}.",
        f"Fox opens for {bet}. Owl raises to {high}.",
        pattern="least-raise",
    )


def all_in_question(rng: Random) -> IdeaQuestion:
    short = _CHIP * rng.randint(2, 8)
    full = short + _CHIP * rng.randint(2, 6)
    return idea_question(
        "You have the best hand. How much of that do you take?",
        sorted({short, 2 * short, 3 * short, short + 2 * full}),
        3 * short,
        f"Your own {short} and {short} from each of them. The other {2 * (full - short)} is a side pot, "
        "for the better of Fox and Owl.",
        f"You are all-in for {short}. Fox and Owl put in {full} each.",
        pattern="all-in",
    )


def uncalled_question(rng: Random) -> IdeaQuestion:
    called = _CHIP * rng.randint(1, 5)
    bet = 2 * called + _CHIP * rng.randint(1, 4)
    return idea_question(
        "How much of your bet comes back to you?",
        sorted({0, called, bet - called, bet}),
        bet - called,
        f"Only {called} of your {bet} was called, so {bet - called} goes back before the showdown.",
        f"You bet {bet}. Fox calls all-in for {called}, and the others fold.",
        pattern="uncalled",
    )


class TableRule(NamedTuple):
    title: str
    ask: Callable[[Random], IdeaQuestion]


RULES_OF_THE_TABLE = {
    "turn": TableRule("Who acts first", turn_question),
    "openers": TableRule("Jacks or better to open", openers_question),
    "draw-limit": TableRule("How many cards you may swap", draw_limit_question),
    "least-raise": TableRule("The least raise", least_raise_question),
    "all-in": TableRule("What an all-in can win", all_in_question),
    "uncalled": TableRule("A bet that nobody calls", uncalled_question),
}
"""Each rule, by the key of the pattern that its questions are stored with."""
