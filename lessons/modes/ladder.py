"""The ladder: six opponents to beat in turn, most by adjusting to a habit. Only decisions count."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from engine.players.level import Level
from engine.table.betting import BET_VERBS, Verb
from engine.table.play import Turn
from lessons.grading.grades import Grade
from lessons.modes.judged import JudgedChoice
from lessons.modes.match_review import Decided
from lessons.stored.decisions import BET, verb_in
from lessons.stored.match import MatchResult
from lessons.stored.questions import BetQuestion
from lessons.wording.numbers import plural

LADDER_HANDS = 20
MOST_LADDER_HANDS = 50
"""A match goes on past `LADDER_HANDS`, up to this many, until the opponent's habit has mattered twice.

Otherwise a learner with easy cards could climb without ever adjusting.
"""
_LEAST_CHANCES = 2
BEST_TO_CLIMB = 0.75
_ADJUSTED_TO_CLIMB = 0.5
_LOOKS_LIKE_THREE_OF_A_KIND = 2


def _calls(turns: Sequence[Turn]) -> str:
    facing = [turn for turn in turns if turn.action.verb != Verb.DRAW and turn.before.bets_this_round]
    folds = sum(turn.action.verb == Verb.FOLD for turn in facing)
    return f"faced {plural(len(facing), 'bet')} and folded to {folds or 'none'}"


def _bets(turns: Sequence[Turn]) -> str:
    could = [turn for turn in turns if turn.action.verb != Verb.DRAW and not turn.before.bets_this_round]
    bets = sum(turn.action.verb in BET_VERBS for turn in could)
    return f"had {plural(len(could), 'chance')} to open and took {bets or 'none'}"


def _draws_of_two(turns: Sequence[Turn]) -> str:
    draws = [turn.action.amount for turn in turns if turn.action.verb == Verb.DRAW]
    return f"drew two in {draws.count(_LOOKS_LIKE_THREE_OF_A_KIND)} of {plural(len(draws), 'draw')}"


class LadderRung(NamedTuple):
    level: Level
    name: str
    habit: str
    """What the player does, in words that follow the name."""
    adjustment: str
    tell: str
    """How to see the habit at a table."""
    evidence: Callable[[Sequence[Turn]], str]
    """Counts the habit in a match, in words that follow the name: "faced 9 bets and folded to none"."""
    adjusts_to: tuple[Verb, ...] = ()
    """The moves that the adjustment makes more often."""


RUNGS = (
    LadderRung(
        Level.STATION,
        "Bear",
        "calls everything",
        "Never bluff. Bet any hand that is better than average, since worse ones will pay.",
        "Count the folds. Most players give up about one time in three.",
        _calls,
        BET_VERBS,
    ),
    LadderRung(
        Level.ROCK,
        "Owl",
        "bets only the goods",
        "Believe every bet and every call. Once Owl is in, check or fold all but your best hands.",
        "Count the bets. One who hardly ever opens is waiting for a big hand.",
        _bets,
        (Verb.FOLD, Verb.CHECK),
    ),
    LadderRung(
        Level.KICKER,
        "Hare",
        "keeps a kicker with every pair",
        "Treat a draw of two as a pair. Bet and call as if it were a draw of three.",
        "Count the draws of two. Three of a kind is dealt only once in 47 hands.",
        _draws_of_two,
        (Verb.CALL, *BET_VERBS),
    ),
    LadderRung(
        Level.BLUFFER,
        "Fox",
        "bluffs",
        "Call with less than usual, and let the bluffs pay you.",
        "Count the bets. Nobody has a good hand most of the time.",
        _bets,
        (Verb.CALL, Verb.RAISE),
    ),
    LadderRung(
        Level.NORMAL,
        "Lynx",
        "plays by the book",
        "Bet your good hands, and believe a bet after the draw: it is seldom a bluff.",
        "Watch the showdowns. The hands that bet after the draw were nearly all good ones.",
        _bets,
    ),
    LadderRung(
        Level.HARD,
        "Crow",
        "has no habit",
        "Look for no pattern. Play your cards by the price, and give nothing away.",
        "Watch the showdowns. The same bet turns up with strong hands and with nothing.",
        _bets,
    ),
)


class Climb(NamedTuple):
    """The counts of the learner's decisions in a ladder match, which settle whether they go up a rung."""

    decisions: int
    best: int
    """The number of right draws and of best bets. A bet that is only fine would let any caller climb."""
    chances: int
    """The number of decisions at which the rung's adjustment was better than the usual move."""
    adjusted: int

    @classmethod
    def of(cls, rung: int, decided: Sequence[Decided]) -> "Climb":
        adjustments = [
            each.judged.decision.right and each.action.verb != usual
            for each in decided
            if (usual := _usual_move(each))
            and verb_in(each.judged.decision.answer) in RUNGS[rung - 1].adjusts_to
        ]
        decisions = [each.judged.decision for each in decided]
        best = sum(each.grade == Grade.BEST if each.kind == BET else each.right for each in decisions)
        return cls(len(decided), best, len(adjustments), sum(adjustments))

    @property
    def is_sound(self) -> bool:
        return self.best >= BEST_TO_CLIMB * self.decisions

    @property
    def has_adjusted(self) -> bool:
        return self.adjusted >= _ADJUSTED_TO_CLIMB * self.chances

    @property
    def is_enough(self) -> bool:
        return self.is_sound and self.has_adjusted


def has_been_tested(rung: int, climb: Climb) -> bool:
    return climb.chances >= _LEAST_CHANCES or not RUNGS[rung - 1].adjusts_to


def _usual_move(decided: Decided) -> Verb | None:
    judged = decided.judged
    if isinstance(judged, JudgedChoice) and isinstance(judged.question, BetQuestion):
        return judged.question.usual or None
    return None


def rungs_climbed(results: Iterable[MatchResult]) -> int:
    return max((result.climbed for result in results), default=0)
