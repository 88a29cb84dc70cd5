"""Rules of thumb for betting, and questions that they answer.

Each is a line of the betting chart in words, and a test holds the two together.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from msgspec import structs

from engine.cards.card import ACE, HAND_SIZE, JACK, KING, RANKS, TEN, Cards
from engine.cards.names import a_hand, sentence_case
from engine.cards.ranking import Category, made
from engine.cards.rules import STANDARD
from engine.players.lookahead import usual_moves
from engine.table.betting import Verb
from engine.table.hand import View
from engine.table.lines import played
from engine.table.stakes import POINT_ROUNDS, USUAL_BLINDS, BetLimit, Stakes
from lessons.coach.advice import Said, as_question
from lessons.coach.options import bet_option
from lessons.grading.dilemmas import KICKER, NOTHING, dilemma_of
from lessons.grading.slips import bets as slips
from lessons.questions.hands import hand_of, until
from lessons.questions.moments import usual_company
from lessons.stored.questions import Option, ReadQuestion, TableQuestion
from lessons.stored.values import RulesCode
from lessons.wording.table_talk import COMPUTER_NAMES, drew
from lessons.wording.units import Unit

READ_THE_DRAW, BLINDS = "read-the-draw", "blinds"
SEATS = 4
NO_LIMIT = Stakes.of(BetLimit.NONE, blinds=USUAL_BLINDS)
_SIX_WITH_BLINDS = 6, NO_LIMIT
CHECK, OPEN, CALL, RAISE, FOLD = Verb.CHECK, Verb.OPEN, Verb.CALL, Verb.RAISE, Verb.FOLD


class Held(NamedTuple):
    """The hands of one category whose leading rank is from `lowest` to `highest`."""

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
    """The key of the pattern that its questions are filed under."""
    words: str
    line: str
    """The turns before this one, in the letters that `played` reads."""
    moves: dict[Verb, Sequence[Held]]
    table: tuple[int, Stakes] = SEATS, POINT_ROUNDS

    def view(self, cards: Cards) -> View:
        seats, stakes = self.table
        play = played(seats, self.line, stakes)
        return View(STANDARD, play, play.actor or 0, cards)

    def ask(self, rng: Random, verb: Verb | None = None) -> TableQuestion:
        """Asks a question whose answer is `verb`, or else any of the rule's moves, each equally often."""
        verb = verb or rng.choice(list(self.moves))
        view = self.view(rng.choice(self.moves[verb]).deal(rng))
        moves = usual_moves(view.play)
        said = Said(f"You hold {a_hand(view.cards)}, so {verb}. {self.words}")
        options, answer = list(map(bet_option, moves)), [move.verb for move in moves].index(verb)
        question = as_question(view, usual_company(view), options, answer, said, Unit.NONE)
        return structs.replace(question, pattern=self.spot)


_NO_PAIR, _PAIR = Held(Category.HIGH_CARD), Held(Category.ONE_PAIR)
_TWO_PAIR, _TRIPS = Held(Category.TWO_PAIR), Held(Category.THREE_OF_A_KIND)

RULES_OF_THUMB = {
    "open-first": RuleOfThumb(
        "opening",
        "First to act, open with a pair of jacks or better.",
        "",
        {OPEN: [_PAIR._replace(lowest=JACK), _TWO_PAIR], CHECK: [_NO_PAIR, _PAIR._replace(highest=TEN)]},
    ),
    "open-last": RuleOfThumb(
        "opening",
        "Last to act, and nobody has bet? Open with any pair or better.",
        "kkk",
        {OPEN: [_PAIR._replace(highest=TEN), _PAIR], CHECK: [_NO_PAIR]},
    ),
    "call-last": RuleOfThumb(
        "facing-open",
        "Last, after an open and two calls? It takes a pair of 6s to call, and jacks to raise.",
        "bcc",
        {
            FOLD: [_NO_PAIR, _PAIR._replace(highest=5)],
            CALL: [_PAIR._replace(lowest=6, highest=TEN)],
            RAISE: [_PAIR._replace(lowest=JACK), _TWO_PAIR, _TRIPS],
        },
    ),
    "bet-after": RuleOfThumb(
        "betting-after",
        "You both drew three, and you act first? Open with two pair or better.",
        "bcff33",
        {OPEN: [_TWO_PAIR._replace(lowest=JACK), _TRIPS], CHECK: [_PAIR._replace(lowest=JACK)]},
    ),
    "call-after": RuleOfThumb(
        "facing-bet",
        "You both drew three, and they open? It takes two pair to call, and three of a kind to raise.",
        "bffc33b",
        {
            FOLD: [_PAIR._replace(lowest=7)],
            CALL: [_TWO_PAIR._replace(lowest=7)],
            RAISE: [_TRIPS],
        },
    ),
    "raise-first": RuleOfThumb(
        BLINDS,
        "First to act of six, raise with a pair of aces or better, and fold the rest.",
        "",
        {RAISE: [_PAIR._replace(lowest=ACE), _TWO_PAIR], FOLD: [_NO_PAIR, _PAIR._replace(highest=KING)]},
        _SIX_WITH_BLINDS,
    ),
    "raise-as-dealer": RuleOfThumb(
        BLINDS,
        "You deal, and all have folded to you? Raise with a pair of 10s or better, and fold the rest.",
        "fff",
        {RAISE: [_PAIR._replace(lowest=TEN)], FOLD: [_NO_PAIR, _PAIR._replace(highest=9)]},
        _SIX_WITH_BLINDS,
    ),
}


class Habit(NamedTuple):
    """A good habit that corrects a betting slip, with a rule of thumb that shows it and the move to make."""

    name: str
    words: str
    rule: RuleOfThumb
    verb: Verb


HABITS = {
    slips.MISSED_BET.key: Habit(
        "Bet good hands",
        "A good hand wins more only if somebody pays, so bet it.",
        RULES_OF_THUMB["bet-after"],
        OPEN,
    ),
    slips.LOOSE_BET.key: Habit(
        "Check weak hands",
        "A weak hand that bets is mostly called by better ones, and a check costs nothing.",
        RULES_OF_THUMB["open-first"],
        CHECK,
    ),
    slips.LOOSE_CALL.key: Habit(
        "Fold when beaten",
        "What you have put in is gone. Pay more only if you win often enough for the price.",
        RULES_OF_THUMB["call-after"],
        FOLD,
    ),
    slips.TIMID_FOLD.key: Habit(
        "Stay in at a good price",
        "A fold gives up your share of the pot. If you win often enough for the price, stay in.",
        RULES_OF_THUMB["call-last"],
        CALL,
    ),
    slips.MISSED_RAISE.key: Habit(
        "Raise the best hands",
        "If you beat most of the hands that bet into you, make them pay twice.",
        RULES_OF_THUMB["call-after"],
        RAISE,
    ),
    slips.LOOSE_RAISE.key: Habit(
        "No weak raises",
        "Worse hands fold to a raise and better ones stay, so it takes a strong hand.",
        RULES_OF_THUMB["call-after"],
        CALL,
    ),
}
"""The good habit for each betting slip, by the slip's key."""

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
        reason=f"With {DRAWS_SUGGEST[count]}, a player {kept}. It is a clue, not a proof: anyone may bluff.",
    )
