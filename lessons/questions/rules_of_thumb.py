"""Rules of thumb for betting at a table of four, and questions that they answer.

Each rule is asked only of hands on which the coach agrees with it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from engine.cards import ACE, HAND_SIZE, JACK, QUEEN, RANKS, TEN, Cards, shuffled, without
from engine.names import a_hand, sentence_case
from engine.ranking import Category, arranged, made
from engine.rules import STANDARD
from engine.table.betting import Verb
from engine.table.hand import Hand, View, draw
from engine.table.match import STARTING_POINTS
from engine.table.play import POINT_ROUNDS
from lessons.coach.advice import as_question
from lessons.grading.dilemmas import KICKER, NOTHING, dilemma_of
from lessons.questions.hands import hand_of, until
from lessons.stored.questions import Option, ReadQuestion, TableQuestion
from lessons.stored.values import RulesCode
from lessons.wording.table_talk import COMPUTER_NAMES, YOU, deed, drew, offered
from lessons.wording.units import Unit

READ_THE_DRAW = "read-the-draw"
SEATS = 4
_FIRST, _DEALER = 0, SEATS - 1
CHECK, OPEN, CALL, RAISE, FOLD = Verb.CHECK, Verb.OPEN, Verb.CALL, Verb.RAISE, Verb.FOLD


class Held(NamedTuple):
    """Hands of one category whose leading rank lies between two."""

    category: Category
    lowest: int = RANKS.start
    highest: int = ACE

    def deal(self, rng: Random) -> Cards:
        def fits(hand: Cards) -> bool:
            has_no_draw = self.category > Category.ONE_PAIR or dilemma_of(hand) in (NOTHING, KICKER)
            return has_no_draw and self.lowest <= made(hand).ranks[0] <= self.highest

        return until(lambda: hand_of(self.category, rng), fits)


@dataclass(frozen=True)
class RuleOfThumb:
    spot: str
    """The key of its betting spot."""
    words: str
    position: int
    so_far: tuple[Verb | int, ...]
    """Every turn before this one: a move, or a number of cards drawn."""
    moves: dict[Verb, Sequence[Held]]

    def view(self, cards: Cards, rng: Random) -> View:
        deck = shuffled(without(STANDARD.wild.deck, cards), rng)
        hand = Hand.deal(STANDARD, POINT_ROUNDS, (STARTING_POINTS,) * SEATS, deck, ())
        for turn in self.so_far:
            seen = hand.view(hand.play.actor or 0)
            if isinstance(turn, Verb):
                hand = hand.apply(next(each for each in offered(seen.options()) if each.verb == turn))
            else:
                hand = hand.apply(draw(arranged(seen.cards)[: HAND_SIZE - turn]))
        return hand.view(self.position)._replace(cards=cards)

    def ask(self, rng: Random) -> TableQuestion:
        """Each move is the answer equally often."""
        verb = rng.choice(list(self.moves))
        view = self.view(rng.choice(self.moves[verb]).deal(rng), rng)
        names = list(COMPUTER_NAMES[: SEATS - 1])
        names.insert(self.position, YOU)
        actions = offered(view.options())
        labels = [deed(action, third_person=False) for action in actions]
        options = [Option(sentence_case(label), label) for label in labels]
        reason = f"You hold {a_hand(view.cards)}, so {verb}. {self.words}"
        return as_question(view, names, options, view.options().verbs.index(verb), reason, Unit.NONE)


_NO_PAIR, _PAIR = Held(Category.HIGH_CARD), Held(Category.ONE_PAIR)
_TWO_PAIR, _TRIPS = Held(Category.TWO_PAIR), Held(Category.THREE_OF_A_KIND)

RULES_OF_THUMB = {
    "open-first": RuleOfThumb(
        "opening",
        "First to act, open with a pair of jacks or better, and check with less.",
        _FIRST,
        (),
        {OPEN: [_PAIR._replace(lowest=JACK), _TWO_PAIR], CHECK: [_NO_PAIR, _PAIR._replace(highest=TEN)]},
    ),
    "open-last": RuleOfThumb(
        "opening",
        "Last to act after everyone has checked, open with any pair or better, and check with less.",
        _DEALER,
        (CHECK, CHECK, CHECK),
        {OPEN: [_PAIR._replace(highest=TEN), _PAIR], CHECK: [_NO_PAIR]},
    ),
    "call-last": RuleOfThumb(
        "facing-open",
        "Last to act after an open and two calls, fold with no pair and no draw, call with one pair, and "
        "raise with two pair or better.",
        _DEALER,
        (OPEN, CALL, CALL),
        {FOLD: [_NO_PAIR], CALL: [_PAIR], RAISE: [_TWO_PAIR, _TRIPS]},
    ),
    "bet-after": RuleOfThumb(
        "betting-after",
        "First to act after you both drew three, open if you improved to two pair or better, and check "
        "if you did not.",
        _FIRST,
        (OPEN, CALL, FOLD, FOLD, 3, 3),
        {OPEN: [_TWO_PAIR._replace(lowest=JACK), _TRIPS], CHECK: [_PAIR._replace(lowest=JACK)]},
    ),
    "call-after": RuleOfThumb(
        "facing-bet",
        "When a player draws three and then bets, fold a pair of queens or less, call with two pair, and "
        "raise with three of a kind or better.",
        _DEALER,
        (OPEN, FOLD, FOLD, CALL, 3, 3, OPEN),
        {FOLD: [_PAIR._replace(highest=QUEEN)], CALL: [_TWO_PAIR._replace(highest=QUEEN)], RAISE: [_TRIPS]},
    ),
}

DRAWS_SUGGEST = {
    4: "one high card",
    3: "a pair",
    2: "three of a kind",
    1: "two pair, or a draw to a straight or flush",
    0: "a straight or better",
}


def rules_for_spot(spot: str) -> list[RuleOfThumb]:
    return [rule for rule in RULES_OF_THUMB.values() if rule.spot == spot]


def draw_tell_question(rng: Random, counts: Sequence[int] = tuple(DRAWS_SUGGEST)) -> ReadQuestion:
    name, count = rng.choice(COMPUTER_NAMES[: SEATS - 1]), rng.choice(counts)
    kept = f"keeps {HAND_SIZE - count} and swaps {count}" if count else "keeps all five"
    return ReadQuestion(
        pattern=READ_THE_DRAW,
        rules=RulesCode.of(STANDARD),
        prompt=f"{name} {drew(count)}. What does that suggest {name} was dealt?",
        options=tuple(Option(sentence_case(DRAWS_SUGGEST[each]), DRAWS_SUGGEST[each]) for each in counts),
        answer=(counts.index(count),),
        reason=f"A player with {DRAWS_SUGGEST[count]} {kept}. It is a clue, not a proof: anyone may bluff.",
    )
