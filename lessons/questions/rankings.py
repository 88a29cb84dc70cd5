"""The four ranking drills: name it, which wins, put in order, which card completes it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from msgspec import structs

from engine.cards.card import (
    ACE,
    JACK,
    JOKER,
    KING,
    QUEEN,
    RANKS,
    TEN,
    Card,
    Cards,
    make_card,
    rank_of,
    shuffled,
    suit_of,
    symbols,
)
from engine.cards.names import a_category, a_hand, a_rank, listed, sentence_case, showdown_call
from engine.cards.ranking import Category, arranged, categories, core, made, strength
from engine.cards.rules import Rules, Wild
from engine.cards.showdown import showdown
from lessons.grading.slips.rankings import wraps
from lessons.questions.hands import all_different, hand_of, until
from lessons.questions.topics import CLEAR_CASES, TOPICS, WRAP, Topic
from lessons.stored.questions import (
    CompleteQuestion,
    DrillQuestion,
    NameQuestion,
    Option,
    OrderQuestion,
    WinsQuestion,
)
from lessons.stored.values import CardCodes, RulesCode
from lessons.wording.hands import MEANINGS

SPLIT = "split"
"""This key is stored for the answer that the hands split the pot."""
_HANDS_TO_ORDER, _HANDS_TO_ORDER_IF_EASY = 4, 3
_WRONG_CARDS = 3
# Wrong cards lie within this many ranks of one in the hand, unless the question is easy.
_NEAR = 2


class DrillKind(NamedTuple):
    title: str
    ask: Callable[[Topic, Rules, Random, bool], DrillQuestion]
    """Makes a question on a topic. The last argument asks for an easy one."""


def drill_question(drill: str, level: int, rules: Rules, rng: Random) -> DrillQuestion:
    topics = [
        topic
        for topic in TOPICS
        if level in topic.levels
        and drill in topic.drills
        and (rules.wild.cards or not topic.needs_wild_cards)
    ]
    return topic_question(rng.choice(topics), drill, rules, rng, easy=level == CLEAR_CASES)


def topic_question(
    topic: Topic, drill: str, rules: Rules, rng: Random, *, easy: bool = False
) -> DrillQuestion:
    return DRILLS[drill].ask(topic, topic.rules_for(rules, rng), rng, easy)


def _category(hand: Cards, rules: Rules) -> Category:
    return made(hand, rules.wild).category


def _shown(hand: Cards, rules: Rules, easy: bool) -> CardCodes:
    return CardCodes.of(arranged(hand, rules.wild) if easy else hand)


def _what_it_is(hand: Cards, rules: Rules) -> list[str]:
    category, ranks = made(hand, rules.wild)
    sentences = [f"{sentence_case(a_hand(hand, rules))}: {MEANINGS[category]}."]
    if wraps(hand, rules.wild):
        sentences.append("Straights don't wrap round from the king through the ace to the 2.")
    if ranks == (5, 4, 3, 2, ACE):
        sentences.append("The ace plays low in A-2-3-4-5, the wheel.")
    return [*sentences, *_wild_notes([hand], rules)]


def _wild_notes(hands: Sequence[Cards], rules: Rules) -> Iterator[str]:
    for hand in hands:
        places = zip(arranged(hand, rules.wild), made(hand, rules.wild).ranks, strict=True)
        notes = [
            f"{symbols([card])} plays as {a_rank(rank)}" for card, rank in places if card in rules.wild.cards
        ]
        if notes:
            yield f"{listed(notes)}."
        if notes and rules.wild == Wild.BUG:
            yield "The bug is an ace unless it completes a straight or flush."


def _name(topic: Topic, rules: Rules, rng: Random, easy: bool) -> NameQuestion:
    return name_question(topic.key, topic.make(rng, rules.wild)[0], rules, easy=easy)


def name_question(pattern: str, hand: Cards, rules: Rules, *, easy: bool = False) -> NameQuestion:
    names = categories(rules.wild)
    return NameQuestion(
        pattern=pattern,
        rules=RulesCode.of(rules),
        prompt="What is the best name for this hand?",
        options=tuple(Option(category.label, category.key) for category in names),
        answer=(names.index(_category(hand, rules)),),
        reason=" ".join(_what_it_is(hand, rules)),
        cards=_shown(hand, rules, easy),
        deciding=CardCodes.of(core(hand, rules.wild)),
    )


def _hand_options(hands: Sequence[Cards], rules: Rules, easy: bool) -> tuple[Option, ...]:
    return tuple(
        Option(
            f"Hand {number}",
            _category(hand, rules).key,
            _shown(hand, rules, easy),
            showdown_call(hand, rules),
        )
        for number, hand in enumerate(hands, 1)
    )


def _wins(topic: Topic, rules: Rules, rng: Random, easy: bool) -> WinsQuestion:
    hands = rng.sample(until(lambda: topic.make(rng, rules.wild), all_different), 2)
    return wins_question(topic.key, hands, rules, easy=easy)


def wins_question(pattern: str, hands: Sequence[Cards], rules: Rules, *, easy: bool = False) -> WinsQuestion:
    result = showdown(hands, rules)
    options = (*_hand_options(hands, rules, easy), Option("They split the pot", SPLIT))
    sentences = [result.reason]
    if any(wraps(hand, rules.wild) for hand in hands):
        sentences.append("Straights don't wrap round through the ace.")
    return WinsQuestion(
        pattern=pattern,
        rules=RulesCode.of(rules),
        prompt="Which hand wins?",
        options=options,
        answer=result.winners if len(result.winners) == 1 else (len(options) - 1,),
        reason=" ".join([*sentences, *_wild_notes(hands, rules)]),
        deciding=CardCodes.of(result.deciding),
    )


def without_split(question: WinsQuestion) -> WinsQuestion:
    """Takes the option of a split pot away, for learners who have not met one."""
    return structs.replace(question, options=question.options[:-1])


def _order(topic: Topic, rules: Rules, rng: Random, easy: bool) -> OrderQuestion:
    if topic.ties_without_kickers and not (rules.kickers_count or rules.suits_break_ties):
        # Such hands would split the pot, and so have no order. Without wild cards, the suit decides.
        rules = rules.with_wild(Wild.NONE)

    def no_ties(hands: Sequence[Cards]) -> bool:
        return all_different(hands) and len({strength(hand, rules) for hand in hands}) == len(hands)

    def fits_in(new: Cards) -> bool:
        if easy and _category(new, rules) in (_category(hand, rules) for hand in hands):
            return False
        return no_ties([*hands, new])

    hands = list(until(lambda: topic.make(rng, rules.wild), no_ties))
    while len(hands) < (_HANDS_TO_ORDER_IF_EASY if easy else _HANDS_TO_ORDER):
        hands.append(until(lambda: hand_of(rng.choice(categories(Wild.NONE)), rng), fits_in))
    rng.shuffle(hands)
    return order_question(topic.key, hands, rules, easy=easy)


def order_question(
    pattern: str, hands: Sequence[Cards], rules: Rules, *, easy: bool = False
) -> OrderQuestion:
    order = sorted(range(len(hands)), key=lambda place: -strength(hands[place], rules))
    steps = [showdown([hands[high], hands[low]], rules) for high, low in pairwise(order)]
    return OrderQuestion(
        pattern=pattern,
        rules=RulesCode.of(rules),
        prompt="Pick the hands from best to worst",
        options=_hand_options(hands, rules, easy),
        answer=tuple(order),
        reason=" ".join([*(step.reason for step in steps), *_wild_notes(hands, rules)]),
        deciding=CardCodes.of({card for step in steps for card in step.deciding}),
    )


class Gap(NamedTuple):
    """Four cards, the one that completes them, and others to offer beside it."""

    four: Cards
    last: Card
    wrong: list[Card]

    def has_one_answer(self, rules: Rules) -> bool:
        options = (self.last, *self.wrong)
        ranks_differ = len(set(map(rank_of, options))) == len(options)
        if self.last == JOKER or not ranks_differ or not all_different([self.four, options]):
            return False
        aim = _category((*self.four, self.last), rules)
        return all(_category((*self.four, card), rules) < aim for card in self.wrong)


def _complete(topic: Topic, rules: Rules, rng: Random, easy: bool) -> CompleteQuestion:
    def attempt() -> Gap:
        return _end_of_the_line(rng) if topic is WRAP else _gap_in(topic.make(rng, rules.wild)[0], rng, easy)

    gap = until(attempt, lambda gap: gap.has_one_answer(rules))
    return complete_question(topic.key, gap, rules, rng, easy=easy)


def complete_question(
    pattern: str, gap: Gap, rules: Rules, rng: Random, *, easy: bool = False
) -> CompleteQuestion:
    four, last, wrong = gap
    cards, hand = shuffled((last, *wrong), rng), (*four, last)
    sentences = [f"{symbols([last])} does it.", *_what_it_is(hand, rules)]
    if pattern == WRAP.key:
        sentences.append("An ace can only be at one end of a straight, never inside it.")

    def option(card: Card) -> Option:
        category = _category((*four, card), rules)
        return Option(symbols([card]), category.key, CardCodes.of([card]), category.label)

    return CompleteQuestion(
        pattern=pattern,
        rules=RulesCode.of(rules),
        prompt=f"Which card makes this {a_category(_category(hand, rules))}?",
        options=tuple(map(option, cards)),
        answer=(cards.index(last),),
        reason=" ".join(sentences),
        cards=CardCodes.of(sorted(four) if easy else four),
        deciding=CardCodes.of(core(hand, rules.wild)),
    )


def _gap_in(hand: Cards, rng: Random, easy: bool) -> Gap:
    """Takes the last card out of a hand, and picks three other cards to offer beside it.

    There is one of each suit, so the options alone give nothing away. Unless `easy`, the three are close in
    rank to the cards left.
    """
    *four, last = hand
    near = [rank for rank in RANKS if easy or any(abs(rank - rank_of(card)) <= _NEAR for card in four)]
    others = [rank for rank in near if rank != rank_of(last)]
    ranks = rng.sample(others * 2, _WRONG_CARDS)  # Twice over, or there might be too few to draw from.
    wrong = [make_card(rank, (suit_of(last) + step) % 4) for step, rank in enumerate(ranks, 1)]
    return Gap(tuple(four), last, wrong)


def _end_of_the_line(rng: Random) -> Gap:
    """Returns A-2-3-4 or J-Q-K-A to complete. One wrong option is the card that would wrap round the ace."""
    ranks, needed, tempting = rng.choice([((ACE, 2, 3, 4), 5, KING), ((ACE, KING, QUEEN, JACK), TEN, 2)])
    four = shuffled((make_card(rank, rng.randrange(4)) for rank in ranks), rng)
    offered = (needed, tempting, *rng.sample(RANKS, 2))
    last, *wrong = (
        make_card(rank, suit) for rank, suit in zip(offered, rng.sample(range(4), 4), strict=True)
    )
    return Gap(four, last, wrong)


# Each key is the kind of question that the drill asks, and is stored.
DRILLS = {
    "name": DrillKind("Name this hand", _name),
    "wins": DrillKind("Which hand wins?", _wins),
    "order": DrillKind("Put them in order", _order),
    "complete": DrillKind("Which card completes it?", _complete),
}
