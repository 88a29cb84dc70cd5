"""Questions on the words and the rules of a table, which no card decides."""

from collections.abc import Callable, Sequence
from random import Random

from engine.cards import ACE, JACK, rank_of
from engine.names import a_hand, listed
from engine.ranking import Category
from engine.rules import CLASSIC, STANDARD, Rules
from engine.table.hand import can_open
from lessons.questions.hands import hand_of, until
from lessons.questions.rules_of_thumb import SEATS, Held
from lessons.stored.questions import IdeaQuestion, Option
from lessons.stored.values import NO_CARDS, CardCodes, RulesCode
from lessons.wording.glossary import GLOSSARY
from lessons.wording.table_talk import COMPUTER_NAMES

WORDS, TABLE_RULES = "poker-words", "table-rules"
_MEANINGS = {term.word: term.meaning for term in GLOSSARY}
_WORDS_OFFERED = 5
_CHIP = 5


def _question(
    prompt: str,
    choices: Sequence[object],
    right: object,
    reason: str,
    *story: str,
    pattern: str = TABLE_RULES,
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


def word_question(rng: Random, among: Sequence[str] = ()) -> IdeaQuestion:
    words = among or rng.sample(list(_MEANINGS), _WORDS_OFFERED)
    word = rng.choice(words)
    meaning = f"“{_MEANINGS[word]}.”"
    return _question("Which word means this?", words, word, f"{word}: {meaning}", meaning, pattern=WORDS)


def turn_question(rng: Random) -> IdeaQuestion:
    names, dealer = rng.sample(COMPUTER_NAMES[:SEATS], SEATS), rng.randrange(SEATS)
    first, asks_first = names[(dealer + 1) % SEATS], rng.random() < 0.5
    return _question(
        f"Who acts {'first' if asks_first else 'last'}?",
        names,
        first if asks_first else names[dealer],
        f"{first} comes next after the dealer, and so acts first. {names[dealer]} deals, and acts last.",
        f"Going left round the table sit {listed(names)}.",
        f"{names[dealer]} deals.",
    )


def openers_question(rng: Random) -> IdeaQuestion:
    pair = Held(Category.ONE_PAIR)
    kinds = pair._replace(highest=JACK - 1), pair._replace(lowest=JACK), Held(Category.TWO_PAIR, highest=9)
    hand = rng.choice([*kinds, Held(Category.HIGH_CARD, lowest=ACE)]).deal(rng)
    may = can_open(hand, STANDARD)
    reason = f"You hold {a_hand(hand)}, which is {'at least' if may else 'less than'} a pair of jacks."
    prompt = "The game is jacks or better. May you open?"
    return _question(prompt, ("Yes", "No"), "Yes" if may else "No", reason, cards=CardCodes.of(hand))


def draw_limit_question(rng: Random) -> IdeaQuestion:
    has_ace = rng.random() < 0.5
    hand = until(
        lambda: hand_of(Category.HIGH_CARD, rng), lambda hand: (ACE in map(rank_of, hand)) == has_ace
    )
    reason = (
        "Keep the ace, and you may swap the other four." if has_ace else "With no ace, three is the most."
    )
    prompt = "Under Classic rules, how many of these may you swap at most?"
    return _question(prompt, (3, 4, 5), 4 if has_ace else 3, reason, cards=CardCodes.of(hand), rules=CLASSIC)


def least_raise_question(rng: Random) -> IdeaQuestion:
    bet = _CHIP * rng.randint(2, 4)
    step = bet + _CHIP * rng.randint(1, 4)
    high = bet + step
    return _question(
        "What is the least that you may raise to?",
        sorted({high + _CHIP, high + bet, high + step, 2 * high}),
        high + step,
        f"Owl raised by {step}, so yours must add at least {step} to {high}.",
        f"Fox opens for {bet}. Owl raises to {high}.",
    )


def all_in_question(rng: Random) -> IdeaQuestion:
    short = _CHIP * rng.randint(2, 8)
    full = short + _CHIP * rng.randint(2, 6)
    return _question(
        "You have the best hand. How much of that do you take?",
        sorted({short, 2 * short, 3 * short, short + 2 * full}),
        3 * short,
        f"Your own {short} and {short} from each of them. The other {2 * (full - short)} is a side pot, "
        "for the better of Fox and Owl.",
        f"You are all-in for {short}. Fox and Owl put in {full} each.",
    )


def uncalled_question(rng: Random) -> IdeaQuestion:
    called = _CHIP * rng.randint(1, 5)
    bet = 2 * called + _CHIP * rng.randint(1, 4)
    return _question(
        "How much of your bet comes back to you?",
        sorted({0, called, bet - called, bet}),
        bet - called,
        f"Only {called} of your {bet} was called, so {bet - called} goes back before the showdown.",
        f"You bet {bet}. Fox calls all-in for {called}, and the others fold.",
    )


TABLE_RULE_MAKERS: dict[str, Callable[[Random], IdeaQuestion]] = {
    "turn": turn_question,
    "openers": openers_question,
    "draw-limit": draw_limit_question,
    "least-raise": least_raise_question,
    "all-in": all_in_question,
    "uncalled": uncalled_question,
}
