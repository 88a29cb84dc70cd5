"""The four ranking drills: name it, which wins, put in order, which card completes it."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from engine.cards import (
    ACE,
    JOKER,
    KING,
    RANKS,
    Card,
    Cards,
    code,
    make_card,
    rank_of,
    shuffled,
    symbols,
    to_codes,
)
from engine.names import a_category, a_hand, a_rank, listed, sentence_case, showdown_call
from engine.ranking import Category, arranged, categories, core, made, strength
from engine.rules import Rules, Wild
from engine.showdown import showdown
from lessons.questions import topics
from lessons.questions.hands import all_different, hand_of, until
from lessons.questions.topics import Topic
from lessons.stored.questions import ChoiceQuestion, Option
from lessons.wording.hands import MEANINGS

DRILLS = {
    "name": "Name this hand",
    "wins": "Which hand wins?",
    "order": "Put them in order",
    "complete": "Which card completes it?",
}
LEVELS = {1: "Clear cases", 2: "Close calls", 3: "Traps", 4: "House rules"}
_WRAPPED = [{(top - step - 2) % 13 + 2 for step in range(5)} for top in (2, 3, 4)]


def drill_question(kind: str, level: int, rules: Rules, rng: Random) -> ChoiceQuestion:
    spotting = [topics.SPOTTING[category] for category in categories(rules.wild)]
    pools: dict[int, Sequence[Topic]] = {
        1: [*spotting, topics.CLEAR],
        2: [*spotting, *topics.CLOSE],
        3: topics.TRAPS,
        4: topics.HOUSE,
    }
    topic = rng.choice([topic for topic in pools[level] if kind in topic.kinds])
    return topic_question(topic, kind, rules, rng, easy=level == 1)


def topic_question(
    topic: Topic, kind: str, rules: Rules, rng: Random, *, easy: bool = False
) -> ChoiceQuestion:
    ask = {"name": _name, "wins": _wins, "order": _order, "complete": _complete}[kind]
    return ask(topic, topic.rules_for(rules, rng), rng, easy)


def _category(hand: Cards, rules: Rules) -> Category:
    return made(hand, rules.wild).category


def _what_it_is(hand: Cards, rules: Rules) -> str:
    category, ranks = made(hand, rules.wild)
    words = f"{sentence_case(a_hand(hand, rules))}: {MEANINGS[category]}."
    if set(ranks) in _WRAPPED:
        words += " Straights don't wrap round from the king through the ace to the 2."
    if ranks == (5, 4, 3, 2, ACE):
        words += " The ace plays low in A-2-3-4-5, the wheel."
    return words + _wild_note(hand, rules)


def _wild_note(hand: Cards, rules: Rules) -> str:
    places = zip(arranged(hand, rules.wild), made(hand, rules.wild).ranks, strict=True)
    notes = [
        f"{symbols([card])} plays as {a_rank(rank)}" for card, rank in places if card in rules.wild.cards
    ]
    bug = " The bug is an ace unless it completes a straight or flush." * (rules.wild == Wild.BUG)
    return f" {listed(notes)}.{bug}" if notes else ""


def _name(topic: Topic, rules: Rules, rng: Random, easy: bool) -> ChoiceQuestion:
    hand = topic.make(rng, rules.wild)[0]
    names = categories(rules.wild)
    return ChoiceQuestion(
        "name",
        topic.key,
        rules.code,
        "What is the best name for this hand?",
        [Option(category.label, category.key) for category in names],
        [names.index(_category(hand, rules))],
        _what_it_is(hand, rules),
        cards=to_codes(arranged(hand, rules.wild) if easy else hand),
        deciding=to_codes(core(hand, rules.wild)),
    )


def _hand_options(hands: Sequence[Cards], rules: Rules, easy: bool) -> list[Option]:
    return [
        Option(
            f"Hand {number}",
            _category(hand, rules).key,
            to_codes(arranged(hand, rules.wild) if easy else hand),
            showdown_call(hand, rules),
        )
        for number, hand in enumerate(hands, 1)
    ]


def _wins(topic: Topic, rules: Rules, rng: Random, easy: bool) -> ChoiceQuestion:
    hands = rng.sample(until(lambda: topic.make(rng, rules.wild), all_different), 2)
    result = showdown(hands, rules)
    wrapped = any(set(made(hand, rules.wild).ranks) in _WRAPPED for hand in hands)
    return ChoiceQuestion(
        "wins",
        topic.key,
        rules.code,
        "Which hand wins?",
        [*_hand_options(hands, rules, easy), Option("They split the pot", "split")],
        result.winners if len(result.winners) == 1 else [2],
        result.reason
        + " Straights don't wrap round through the ace." * wrapped
        + "".join(_wild_note(hand, rules) for hand in hands),
        deciding=to_codes(result.deciding),
    )


def _order(topic: Topic, rules: Rules, rng: Random, easy: bool) -> ChoiceQuestion:
    def no_ties(hands: Sequence[Cards]) -> bool:
        tell = (lambda hand: _category(hand, rules)) if easy else (lambda hand: strength(hand, rules))
        return all_different(hands) and len(set(map(tell, hands))) == len(hands)

    hands = list(until(lambda: topic.make(rng, rules.wild), no_ties))
    while len(hands) < (3 if easy else 4):
        hands = until(lambda: [*hands, hand_of(rng.choice(list(Category)[:-1]), rng)], no_ties)  # noqa: B023
    rng.shuffle(hands)
    order = sorted(range(len(hands)), key=lambda place: -strength(hands[place], rules))
    steps = [showdown([hands[high], hands[low]], rules) for high, low in pairwise(order)]
    return ChoiceQuestion(
        "order",
        topic.key,
        rules.code,
        "Pick the hands from best to worst",
        _hand_options(hands, rules, easy),
        order,
        " ".join(step.reason for step in steps) + "".join(_wild_note(hand, rules) for hand in hands),
        deciding=to_codes({card for step in steps for card in step.deciding}),
    )


def _complete(topic: Topic, rules: Rules, rng: Random, easy: bool) -> ChoiceQuestion:
    def attempt() -> tuple[Cards, Card, list[Card]]:
        if topic.key == "wrap":
            return _end_of_the_line(rng)
        *four, last = topic.make(rng, rules.wild)[0]
        # One option of each suit, and all near the hand's ranks: the options alone give nothing away.
        near = sorted(
            {rank for card in four for rank in RANKS if abs(rank - rank_of(card)) <= (12 if easy else 2)}
        )
        ranks = rng.sample([rank for rank in near if rank != rank_of(last)] * 2, 3)
        return tuple(four), last, [make_card(rank, (last + step) % 4) for step, rank in enumerate(ranks, 1)]

    def one_answer(parts: tuple[Cards, Card, list[Card]]) -> bool:
        four, last, wrong = parts
        options = (last, *wrong)
        if last == JOKER or len(set(map(rank_of, options))) < 4 or not all_different([four, options]):
            return False
        return all(_category((*four, card), rules) < _category((*four, last), rules) for card in wrong)

    four, last, wrong = until(attempt, one_answer)
    options, hand = shuffled((last, *wrong), rng), (*four, last)
    return ChoiceQuestion(
        "complete",
        topic.key,
        rules.code,
        f"Which card makes this {a_category(_category(hand, rules))}?",
        [
            Option(
                symbols([card]),
                _category((*four, card), rules).key,
                code(card),
                _category((*four, card), rules).label,
            )
            for card in options
        ],
        [options.index(last)],
        f"{symbols([last])} does it. {_what_it_is(hand, rules)}"
        + " An ace can only be at one end of a straight, never inside it." * (topic.key == "wrap"),
        cards=to_codes(sorted(four) if easy else four),
        deciding=to_codes(core(hand, rules.wild)),
    )


def _end_of_the_line(rng: Random) -> tuple[Cards, Card, list[Card]]:
    """Four in a row that end at an ace, with the card that would wrap among the options."""
    ranks, needed, tempting = rng.choice([((ACE, 2, 3, 4), 5, KING), ((ACE, KING, 12, 11), 10, 2)])
    four = shuffled((make_card(rank, rng.randrange(4)) for rank in ranks), rng)
    offered = (needed, tempting, *rng.sample(RANKS, 2))
    last, *wrong = (
        make_card(rank, suit) for rank, suit in zip(offered, rng.sample(range(4), 4), strict=True)
    )
    return four, last, wrong
