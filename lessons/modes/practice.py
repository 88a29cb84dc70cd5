"""Hand practice: a scored run of hands, one swap each."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random

from engine.cards import HAND_SIZE, Cards, after_draw, from_codes, shuffled, to_codes
from engine.goals import PointsGoal, par
from engine.rules import Rules
from lessons.grading.verdicts import Verdict, grade_keep
from lessons.modes.game import Game, Json, SolutionSource, Step, no_solution, one_of, seconds_taken, unmarked
from lessons.stored.decisions import keep_decision
from lessons.stored.scorings import scoring_from_data, scoring_to_data
from lessons.stored.settings import Settings

LENGTHS = (5, 10, 20)


@dataclass(frozen=True)
class PlayedHand:
    verdict: Verdict
    final: Cards
    score: int
    hinted: bool


@dataclass(frozen=True)
class Split:
    """score = par + luck of the deal - loss + luck of the draw."""

    par: float
    deal_luck: float
    loss: float
    draw_luck: float

    def rounded(self, score: int) -> "Split":
        """To hundredths that still add up to the score."""
        par, deal_luck, loss = (round(part, 2) for part in (self.par, self.deal_luck, self.loss))
        return Split(par, deal_luck, loss, round(score - par - deal_luck + loss, 2))


def new_run(event: Json, settings: Settings, rng: Random) -> Json:
    deck = settings.rules.wild.deck
    return {
        "rules": settings.rules.code,
        "scoring": scoring_to_data(settings.scoring),
        "hands": [
            to_codes(shuffled(deck, rng)[: 2 * HAND_SIZE]) for _ in range(one_of(event, "length", LENGTHS))
        ],
    }


class Run(Game):
    mode = "practice"

    def __init__(self, setup: Json, solution: SolutionSource = no_solution) -> None:
        super().__init__(setup, solution)
        self.rules = Rules.from_code(setup["rules"])
        self.goal = PointsGoal(scoring_from_data(setup["scoring"]))
        self._cards = [from_codes(hand) for hand in setup["hands"]]
        for cards in self._cards:
            self.rules.check_hand(cards[:HAND_SIZE])
            self.rules.check_hand(cards[HAND_SIZE:])
        self.length = len(self._cards)
        self.number = 0
        """The hand on the table, from 0."""
        self.played: list[PlayedHand] = []
        self.hint_shown = False
        self._hinted = False

    @property
    def deal(self) -> Cards:
        return self._cards[self.number][:HAND_SIZE]

    @property
    def swapped(self) -> bool:
        return len(self.played) > self.number

    @property
    def finished(self) -> bool:
        return self.number == self.length

    @property
    def total(self) -> int:
        return sum(hand.score for hand in self.played)

    @property
    def split(self) -> Split:
        level = par(self.rules, self.goal)
        return Split(
            level * len(self.played),
            sum(hand.verdict.best.value - level for hand in self.played),
            sum(hand.verdict.loss for hand in self.played),
            sum(hand.score - hand.verdict.chosen.value for hand in self.played),
        )

    def summary(self) -> Json:
        return {
            "length": self.length,
            "total": self.total,
            "hinted": any(hand.hinted for hand in self.played),
            "par": self.split.par,
            "loss": self.split.loss,
            "rules": self.rules.code,
            "scoring": self.goal.scoring.name,
            "points": _fingerprint(self.setup["scoring"]),
        }

    def respond(self, event: Json) -> Iterator[Step]:
        match event.get("do"), self.swapped:
            case ("hint", False) | ("next", True):
                yield Step({"do": event["do"]})
            case "swap", False:
                keep = unmarked(self.deal, event)
                hand = self._play(keep)
                decision = keep_decision(
                    hand.verdict,
                    hints=int(hand.hinted),
                    seconds=seconds_taken(event),
                    final=hand.final,
                    score=hand.score,
                )
                yield Step({"do": "swap", "keep": to_codes(keep)}, decision)

    def apply(self, move: Json) -> None:
        if move["do"] == "hint":
            self.hint_shown, self._hinted = not self.hint_shown, True
        elif move["do"] == "swap":
            self.played.append(self._play(from_codes(move["keep"])))
        else:
            self.number += 1
            self.hint_shown = self._hinted = False

    def _play(self, keep: Cards) -> PlayedHand:
        verdict = grade_keep(self.deal, keep, self.rules, self.goal)
        final = after_draw(self.deal, keep, self._cards[self.number][HAND_SIZE:])
        return PlayedHand(verdict, final, self.goal.scoring.points(final, self.rules.wild), self._hinted)


def best_run(results: Iterable[Json], like: Json) -> Json | None:
    """The best of the runs with the same length, rules and points. Unhinted wins a tie."""
    alike = (each for each in results if all(each[key] == like[key] for key in ("length", "rules", "points")))
    return max(alike, key=lambda each: (each["total"], not each["hinted"]), default=None)


def _fingerprint(scoring: Json) -> str:
    """The same for scorings that pay alike, whatever their names."""
    rows = sorted(json.dumps(row, sort_keys=True) for row in scoring["score"])
    return hashlib.sha256("".join(rows).encode()).hexdigest()[:12]
