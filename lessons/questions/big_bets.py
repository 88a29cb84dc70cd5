"""Questions on blinds, on bets of any size, and on what carries over to Hold'em."""

from collections.abc import Callable
from fractions import Fraction
from itertools import combinations
from random import Random
from typing import NamedTuple

from engine.cards.card import HAND_SIZE, symbols, without
from engine.cards.names import a_hand, listed
from engine.cards.ranking import Category, arranged, made, strength
from engine.cards.rules import CLASSIC
from engine.table.stakes import blind_positions
from lessons.questions.hands import hand_of
from lessons.questions.rules_of_thumb import BLINDS, RULES_OF_THUMB, SEATS
from lessons.questions.table_rules import idea_question
from lessons.stored.questions import BetQuestion, ChoiceQuestion, IdeaQuestion, TableQuestion
from lessons.stored.values import CardCodes
from lessons.wording.numbers import plural
from lessons.wording.table_talk import COMPUTER_NAMES

BigBetQuestion = IdeaQuestion | TableQuestion
CALL_PRICE, BET_SIZE, HOLDEM = "call-price", "bet-size", "holdem"
_SIZES = {
    Fraction(1, 4): "a quarter of the pot",
    Fraction(1, 2): "half the pot",
    Fraction(1): "the pot",
    Fraction(2): "twice the pot",
}
_FLUSH_DRAW = Fraction(9, 47)
_HOLE_CARDS = 2
_TRIES_AT_THE_SAME = 60
_OF_SEVEN = list(Category)[Category.ONE_PAIR : Category.FOUR_OF_A_KIND]
_THE_SAME = ("The order of the hands", "The price of a call", "The worth of acting last")
_NOT_THE_SAME = ("Swapping cards", "Two rounds of betting", "Five cards that only you can see")


def _how_often(share: Fraction) -> str:
    return f"{plural(share.numerator, 'time')} in {share.denominator}"


def _some_pot(rng: Random) -> int:
    return 4 * rng.randint(3, 12)  # A quarter of it is a whole number.


def _who_question(rng: Random) -> IdeaQuestion:
    names, dealer = rng.sample(COMPUTER_NAMES[:SEATS], SEATS), rng.randrange(SEATS)
    small, big = (names[(dealer + 1 + place) % SEATS] for place in blind_positions(SEATS))
    first = names[(names.index(big) + 1) % SEATS]
    prompt, right = rng.choice(
        [
            ("Who posts the big blind?", big),
            ("Who is first to bet before the draw?", first),
            ("Nobody folds. Who is first to bet after the draw?", small),
        ]
    )
    reason = (
        f"{small} posts the small blind and {big} the big. {first} starts before the draw, {small} after."
    )
    seating = f"Going left round the table sit {listed(names)}.", f"{names[dealer]} deals."
    return idea_question(prompt, names, right, reason, *seating, pattern=BLINDS)


def _price(size: Fraction) -> Fraction:
    return size / (1 + 2 * size)


def _price_question(rng: Random) -> IdeaQuestion:
    pot, size = _some_pot(rng), rng.choice(list(_SIZES))
    bet, needed = int(pot * size), _how_often(_price(size))
    return idea_question(
        "How often must a call win?",
        [_how_often(_price(each)) for each in _SIZES],
        needed,
        f"That is {_SIZES[size]}. You pay {bet} for a pot that will hold {pot + 2 * bet}: {needed}.",
        f"The pot holds {pot}. Then Fox bets {bet}.",
        pattern=CALL_PRICE,
    )


def _draw_price_question(rng: Random) -> IdeaQuestion:
    pot, size = _some_pot(rng), rng.choice([*list(_SIZES)[:3], min(_SIZES)])
    move = "Call" if _price(size) <= _FLUSH_DRAW else "Fold"
    return idea_question(
        "You have four to a flush, and only a flush will win. What now?",
        ("Call", "Fold"),
        move,
        f"{move}: {_SIZES[size]} must win {_how_often(_price(size))}, and you hit about 1 time in 5.",
        f"The pot holds {pot}. Then Fox goes all in for {int(pot * size)}.",
        pattern=CALL_PRICE,
    )


def value_size_question(rng: Random) -> IdeaQuestion:
    pot, size = _some_pot(rng), rng.choice([Fraction(1, 2), Fraction(1)])
    bet, hand = int(pot * size), hand_of(rng.choice([Category.THREE_OF_A_KIND, Category.STRAIGHT]), rng)
    return idea_question(
        "You like your hand, and want to be called. How much do you bet?",
        (pot // 10, bet, rng.randint(5, 8) * pot),
        bet,
        f"{bet} is {_SIZES[size]}. Much less wins little, and much more scares off what you beat.",
        f"After the draw, the pot holds {pot}.",
        pattern=BET_SIZE,
        cards=CardCodes.of(hand),
    )


def _pot_raise_question(rng: Random) -> IdeaQuestion:
    pot = _some_pot(rng)
    bet = pot // rng.choice([2, 4])
    after_calling = pot + 2 * bet
    return idea_question(
        "You raise the size of the pot. What do you raise to?",
        sorted({2 * bet, pot + bet, after_calling, bet + after_calling}),
        bet + after_calling,
        f"Call the {bet}, and the pot is {after_calling}. Add that to the {bet}: {bet + after_calling}.",
        f"The pot holds {pot}. Then Fox bets {bet}.",
        pattern=BET_SIZE,
    )


def _bluff_question(rng: Random) -> IdeaQuestion:
    pot, sizes = _some_pot(rng), list(_SIZES)[1:]
    size = rng.choice(sizes)
    bet, needed = int(pot * size), _how_often(size / (1 + size))
    return idea_question(
        "How often must they fold for the bluff to break even?",
        [_how_often(each / (1 + each)) for each in sizes],
        needed,
        f"You risk {bet} to win {pot}. {bet} out of {bet + pot} is {needed}.",
        f"The pot holds {pot}. You have nothing, and bet {bet}.",
        pattern=BET_SIZE,
    )


def _best_five_question(rng: Random) -> IdeaQuestion:
    while True:
        five = hand_of(rng.choice(_OF_SEVEN), rng)
        seven = (*five, *rng.sample(without(CLASSIC.wild.deck, five), _HOLE_CARDS))
        best = max(combinations(seven, HAND_SIZE), key=lambda each: strength(each, CLASSIC))
        if made(best).category in _OF_SEVEN:
            break
    own = rng.sample(seven, _HOLE_CARDS)
    return idea_question(
        "What is the best hand that you can make?",
        [category.label for category in _OF_SEVEN],
        made(best).category.label,
        f"Your best five are {symbols(arranged(best))}: {a_hand(best)}.",
        f"You hold {symbols(own)}. These five are shared.",
        pattern=HOLDEM,
        cards=CardCodes.of(rng.sample(without(seven, tuple(own)), HAND_SIZE)),
    )


def _carries_over_question(rng: Random) -> IdeaQuestion:
    right = rng.choice(_THE_SAME)
    return idea_question(
        "Which of these is the same in Hold'em?",
        rng.sample([right, *_NOT_THE_SAME], 1 + len(_NOT_THE_SAME)),
        right,
        "The order of the hands, the price of a call and the worth of acting last all carry over.",
        pattern=HOLDEM,
    )


class BigBetRule(NamedTuple):
    words: str
    ask: Callable[[Random], BigBetQuestion]


class BigBetTopic(NamedTuple):
    title: str
    name: str
    """A name that is short enough for the mastery map."""
    rules: dict[str, BigBetRule]
    """The topic's rules, by the names that the lessons' steps use."""

    @property
    def words(self) -> str:
        return " ".join(rule.words for rule in self.rules.values())

    def ask(self, rng: Random) -> BigBetQuestion:
        return rng.choice(list(self.rules.values())).ask(rng)

    def ask_like(self, missed: ChoiceQuestion, rng: Random) -> BigBetQuestion | None:
        """Asks the missed question with fresh numbers or cards, or returns None if none like it turns up."""
        tries = (self.ask(rng) for _ in range(_TRIES_AT_THE_SAME))
        return next((each for each in tries if _what_is_asked(each) == _what_is_asked(missed)), None)


def _what_is_asked(question: ChoiceQuestion) -> object:
    return question.moment if isinstance(question, BetQuestion) else question.prompt


def _by_the_chart(key: str) -> BigBetRule:
    return BigBetRule(RULES_OF_THUMB[key].words, RULES_OF_THUMB[key].ask)


BIG_BET_TOPICS = {
    BLINDS: BigBetTopic(
        "Blinds and position",
        "Blinds",
        {
            "who-posts": BigBetRule(
                "The two players after the dealer post the small and the big blind. The next one starts the "
                "betting, and after the draw the small blind does.",
                _who_question,
            ),
            "raise-first": _by_the_chart("raise-first"),
            "raise-as-dealer": _by_the_chart("raise-as-dealer"),
        },
    ),
    CALL_PRICE: BigBetTopic(
        "The price of a call",
        "The price",
        {
            "price": BigBetRule(
                "To call a quarter of the pot you must win 1 time in 6; half the pot, 1 in 4; "
                "the pot, 1 in 3; twice the pot, 2 in 5.",
                _price_question,
            ),
            "draw-price": BigBetRule(
                "If only a flush will win, four to a flush can call a quarter of the pot, but not half.",
                _draw_price_question,
            ),
        },
    ),
    BET_SIZE: BigBetTopic(
        "How much to bet",
        "Bet sizes",
        {
            "value-size": BigBetRule(
                "When you bet, make it from half the pot to the pot.", value_size_question
            ),
            "pot-raise": BigBetRule(
                "To raise the pot, first call, and then add all that is in the pot.",
                _pot_raise_question,
            ),
            "bluff-size": BigBetRule(
                "A bluff of half the pot must work 1 time in 3; of the pot, 1 in 2; "
                "of twice the pot, 2 in 3.",
                _bluff_question,
            ),
        },
    ),
    HOLDEM: BigBetTopic(
        "On to Hold'em",
        "Hold'em",
        {
            "best-five": BigBetRule(
                "In Hold'em, your hand is the best five out of your own two cards and the five shared ones.",
                _best_five_question,
            ),
            "carries-over": BigBetRule(
                "The order of the hands, the price of a call and the worth of acting last all stay the same.",
                _carries_over_question,
            ),
        },
    ),
}
"""Each topic, by the key of the pattern that its questions are stored with."""
BIG_BET_RULES = {name: rule for topic in BIG_BET_TOPICS.values() for name, rule in topic.rules.items()}
