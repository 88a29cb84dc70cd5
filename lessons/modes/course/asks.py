"""Makes the questions for the lessons' steps."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from msgspec import structs

from engine.cards.card import HAND_SIZE, JOKER, Cards, shuffled
from engine.cards.ranking import Category, core, made
from engine.cards.rules import RULE_SETS, STANDARD, Wild
from engine.odds.goals import POINTS, TABLE, Goal
from lessons.grading.card.shelf import cards_for
from lessons.grading.dilemmas import DILEMMAS, KICKER, draws_in
from lessons.grading.keep_kinds import KeepKind
from lessons.grading.slips.rankings import wraps
from lessons.grading.verdicts import grade_keep
from lessons.modes.course.worked_hand import worked_question
from lessons.questions.big_bets import BIG_BET_RULES
from lessons.questions.card_lines import line_question
from lessons.questions.counting import outs_chance_question, outs_question, pot_odds_question
from lessons.questions.dilemma_deals import deal_posing
from lessons.questions.hands import all_different, hand_of, until
from lessons.questions.keeps import set_keep_question
from lessons.questions.rankings import (
    name_question,
    order_question,
    topic_question,
    wins_question,
    without_split,
)
from lessons.questions.rules_of_thumb import RULES_OF_THUMB, draw_tell_question
from lessons.questions.table_rules import RULES_OF_THE_TABLE, highest_card_question, word_question
from lessons.questions.topics import HOUSE_TIES, TIES, TOPICS_BY_KEY, WRAP, twins
from lessons.stored.questions import NameQuestion, Option, Question, WinsQuestion

_DILEMMAS = {dilemma.key: dilemma for dilemma in DILEMMAS}
_GOALS: dict[str, Goal] = {"table": TABLE, "points": POINTS}
_HANDS_TO_ORDER = 3


class Context(NamedTuple):
    words: Sequence[str]
    """The maker's arguments: the words that follow its name in the step's `ask`."""
    rng: Random
    own_goal: Goal
    hand_rng: Random
    """A generator that is seeded alike at every step until a miss, so that steps can share a hand."""

    @property
    def categories(self) -> list[Category]:
        return [Category[word.upper()] for word in self.words if word.upper() in Category.__members__]

    @property
    def goal(self) -> Goal:
        return next((_GOALS[word] for word in self.words if word in _GOALS), self.own_goal)


def _named(pattern: str, hand: Cards, among: Sequence[Category]) -> NameQuestion:
    options = tuple(Option(category.label, category.key) for category in among)
    answer = (among.index(made(hand).category),)
    return structs.replace(name_question(pattern, hand, STANDARD), options=options, answer=answer)


def _name(context: Context) -> Question:
    category = context.rng.choice(context.categories)
    return _named(f"spot-{category.key}", _plain_hand(category, context.rng), context.categories)


def _plain_hand(category: Category, rng: Random) -> Cards:
    """Deals a hand of the category, but never one like K-A-2-3-4, which looks like a straight and is not."""
    return until(lambda: hand_of(category, rng), lambda hand: not wraps(hand))


def _ace_low(context: Context) -> Question:
    topic = context.rng.choice([TOPICS_BY_KEY["wheel"], WRAP])
    among = (Category.HIGH_CARD, Category.STRAIGHT)
    hand = until(lambda: topic.make(context.rng, Wild.NONE)[0], lambda hand: made(hand).category in among)
    return _named(topic.key, hand, among)


def _wild(context: Context) -> Question:
    """Asks the learner to name a hand in which a joker has replaced one card.

    The step's first word is the kind of joker, and the rest are the categories that the hand may start as.
    """
    rules, rng = STANDARD.with_wild(Wild(context.words[0])), context.rng
    natural = hand_of(rng.choice(context.categories), rng)
    spare = rng.choice([card for card in natural if card not in core(natural)] or natural)
    hand = tuple(JOKER if card == spare else card for card in natural)
    return name_question("bug" if rules.wild == Wild.BUG else "five-of-a-kind", hand, rules)


def _hands(categories: Sequence[Category], rng: Random) -> list[Cards]:
    return until(lambda: [_plain_hand(category, rng) for category in categories], all_different)


def _wins(context: Context) -> Question:
    hands = _hands(context.rng.sample(context.categories, 2), context.rng)
    return without_split(wins_question("ranking-order", hands, STANDARD, easy=True))


def _order(context: Context) -> Question:
    hands = _hands(context.rng.sample(context.categories, _HANDS_TO_ORDER), context.rng)
    return order_question("ranking-order", hands, STANDARD, easy=True)


def _same_kind(context: Context) -> Question:
    """Asks which of two hands wins, when they share a category but not their leading rank."""
    pair = [context.rng.choice(context.categories)] * 2
    hands = until(
        lambda: _hands(pair, context.rng), lambda two: len({made(hand).ranks[0] for hand in two}) == 2
    )
    return without_split(wins_question("same-category", hands, STANDARD, easy=True))


def _topic(context: Context) -> Question:
    topic, drill = context.words
    question = topic_question(TOPICS_BY_KEY[topic], drill, STANDARD, context.rng, easy=True)
    return without_split(question) if isinstance(question, WinsQuestion) else question


def _level_hands(context: Context) -> Question:
    """Asks which of two hands with the same pair wins.

    The step's first word is the rule set. Each later word is a choice for how many kickers differ.
    """
    rules, rng = RULE_SETS[context.words[0]], context.rng
    changed = int(rng.choice(context.words[1:]))
    hands = until(
        lambda: twins(rng, changed),
        lambda two: all_different(two) and made(two[0]).category == Category.ONE_PAIR,
    )
    pattern = TIES.key if rules == STANDARD else HOUSE_TIES.key
    return wins_question(pattern, rng.sample(hands, 2), rules, easy=True)


def _keep(context: Context) -> Question:
    """Asks what to keep from a deal that poses one of the dilemmas that the step names.

    The short strategy card gets the deal right. It holds no straight flush draw, which would need a rule of
    its own.
    """
    rng, goal = context.rng, context.goal
    dilemma = rng.choice([_DILEMMAS[word] for word in context.words if word in _DILEMMAS])
    card = cards_for(STANDARD, goal).short

    def has_a_plain_answer(deal: Cards) -> bool:
        is_right = not grade_keep(deal, card.read(deal).keeps[0], STANDARD, goal).loss
        return is_right and KeepKind.STRAIGHT_FLUSH_DRAW not in draws_in(deal)

    return set_keep_question(until(lambda: deal_posing(dilemma, rng), has_a_plain_answer), STANDARD, goal)


def _line(context: Context) -> Question:
    """Asks what to keep from a deal that falls under one line of the short strategy card.

    The step lists the numbers of the lines to pick from, counted from 1.
    """
    place = int(context.rng.choice([word for word in context.words if word.isdigit()])) - 1
    return line_question(cards_for(STANDARD, context.goal).short, place, STANDARD, context.goal, context.rng)


def _keep_wild(context: Context) -> Question:
    rng, rules = context.rng, STANDARD.with_wild(Wild.JOKER)
    natural = deal_posing(KICKER, rng)
    pair = core(natural)
    others = [card for card in natural if card not in pair][: HAND_SIZE - len(pair) - 1]
    return set_keep_question(shuffled((*pair, *others, JOKER), rng), rules, TABLE)


_MAKERS: dict[str, Callable[[Context], Question]] = {
    "highest": lambda context: highest_card_question(context.rng),
    "name": _name,
    "ace-low": _ace_low,
    "wild": _wild,
    "wins": _wins,
    "order": _order,
    "same-kind": _same_kind,
    "topic": _topic,
    "level-hands": _level_hands,
    "keep": _keep,
    "line": _line,
    "keep-wild": _keep_wild,
    "outs": lambda context: outs_question(context.rng, KeepKind[context.words[0].upper()]),
    "outs-chance": lambda context: outs_chance_question(context.rng),
    "pot-odds": lambda context: pot_odds_question(context.rng),
    "worked": lambda context: worked_question(context.words[0], context.hand_rng),
    "bet": lambda context: RULES_OF_THUMB[context.words[0]].ask(context.rng),
    "big-bet": lambda context: BIG_BET_RULES[context.words[0]].ask(context.rng),
    "draw-tell": lambda context: draw_tell_question(context.rng, list(map(int, context.words))),
    "word": lambda context: word_question(context.rng, [word.replace("_", " ") for word in context.words]),
    "table-rule": lambda context: RULES_OF_THE_TABLE[context.words[0]].ask(context.rng),
}


def question_for(ask: str, rng: Random, own_goal: Goal, hand_rng: Random) -> Question:
    """Makes the question for a step's `ask`, which is the name of a maker and then its arguments."""
    name, *words = ask.split()
    return _MAKERS[name](Context(words, rng, own_goal, hand_rng))
