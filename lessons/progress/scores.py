"""Scores in hand practice, and how much of them was luck."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from msgspec import structs

from engine.cards.card import HAND_SIZE, from_codes
from engine.cards.ranking import Category
from engine.cards.rules import Rules
from engine.odds.keep_odds import expected_categories
from engine.odds.shapes import Ints, shapes
from lessons.modes.practice import RunKind, best_run
from lessons.stored.practice import RunResult
from lessons.wording.numbers import plural, signed

_LEAST_EXPECTED = 5
# Three standard deviations, since up to ten counts are looked at together.
_SURPRISE = 3


def under_latest_points(runs: pd.DataFrame) -> pd.DataFrame:
    """Returns the runs with the same scoring as the latest, since other scores would not fit on one scale."""
    alike: pd.DataFrame = runs[runs["points"] == runs["points"].iloc[-1]]
    return alike


def score_split(runs: pd.DataFrame) -> pd.DataFrame:
    """Returns a row for each run, with running totals of `score`, `par`, `loss`, `luck` and `number`.

    `number` counts the hands. In every row, score = par + luck - loss.
    """
    parts = runs[["total", "par", "loss", "length"]].rename(columns={"total": "score", "length": "number"})
    return parts.assign(luck=parts["score"] - parts["par"] + parts["loss"]).cumsum()


def split_sentence(split: pd.DataFrame) -> str:
    last = split.iloc[-1]
    return (
        f"You scored {last['score']:,.0f}. Perfect play averages {last['par']:,.2f}. The difference is "
        f"luck ({signed(last['luck'])}) and your keeps ({signed(-last['loss'])})."
    )


def run_scores(log: pd.DataFrame, results: Mapping[int, RunResult]) -> pd.DataFrame:
    """Returns a row for each finished run in the log: its result's fields, and `when` its last hand was.

    `results` is by game id.
    """
    ended = log[log["game_id"].isin(list(results))].groupby("game_id", sort=False)["when"].last()
    rows = [structs.asdict(results[game]) for game in ended.index.tolist()]
    return pd.DataFrame(rows).assign(when=ended.to_numpy())


def personal_bests(results: Sequence[RunResult]) -> list[RunResult]:
    """Lists the best run without hints, and the best with them if that is higher, for each kind of run.

    Runs are of one kind if they share a length, rules and scoring. Challenges are left out.
    """
    by_kind = defaultdict(list)
    for result in results:
        by_kind[RunKind.of(result)].append(result)
    bests: list[RunResult] = []
    for kind, alike in sorted(by_kind.items()):
        unhinted = best_run([each for each in alike if not each.hinted], kind)
        bests += filter(None, dict.fromkeys([unhinted, best_run(alike, kind)]))
    return bests


@dataclass(frozen=True)
class Fairness:
    counts: pd.DataFrame
    """A row for each category: its name (`hand`), and the times that it was `made` and `expected`.

    `margin` is how far apart chance may put those two. The rarest categories share the last row.
    """
    hands: int

    @property
    def surprises(self) -> list[str]:
        off_by = (self.counts["made"] - self.counts["expected"]).abs()
        return list(self.counts["hand"][off_by > self.counts["margin"]])

    @property
    def sentence(self) -> str:
        verdict = "Every count is within what chance allows."
        if self.surprises:
            hands = ", ".join(self.surprises).lower()
            verdict = f"Further off than chance usually gets: {hands}. Fair shuffles do that now and then."
        return f"{plural(self.hands, 'draw')}. {verdict}"


def made_against_expected(log: pd.DataFrame) -> Fairness:
    drawn = log[log["final"] != ""]
    made, expected = np.zeros(len(Category)), np.zeros(len(Category))
    for rules, rows in drawn.groupby("rules"):
        wild = Rules.from_code(str(rules)).wild
        deals, finals = _hands(rows["cards"]), _hands(rows["final"])
        # A drawn card takes its discard's place, so the places that match are the keep.
        keep_numbers = (deals == finals) @ (1 << np.arange(HAND_SIZE))
        expected += expected_categories(deals, keep_numbers, wild)
        made += np.bincount(shapes(wild).categories[shapes(wild).finals_of(finals)], minlength=len(Category))
    # The highest category that, pooled with all above it, is expected often enough to judge.
    top = max(
        (each for each in Category if expected[each:].sum() >= _LEAST_EXPECTED), default=Category.HIGH_CARD
    )
    labels = [*(Category(each).label for each in range(top)), f"{top.label} or better"]
    made, expected = (np.append(counts[:top], counts[top:].sum()) for counts in (made, expected))
    variance = (expected * (1 - expected / max(1, len(drawn)))).clip(min=0)
    margin = _SURPRISE * np.sqrt(variance) + 1  # One more, since counts are whole.
    counts = pd.DataFrame({"hand": labels, "made": made, "expected": expected, "margin": margin})
    return Fairness(counts, len(drawn))


def _hands(codes: "pd.Series[str]") -> Ints:
    return np.array(from_codes(" ".join(codes.tolist()))).reshape(-1, HAND_SIZE)
