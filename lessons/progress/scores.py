"""Scores, and how much of them was luck."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from engine.cards import HAND_SIZE, code
from engine.odds import expected_categories
from engine.ranking import Category
from engine.rules import Rules, Wild
from engine.shapes import Ints, shapes
from lessons.modes.game import Json
from lessons.modes.practice import best_run
from lessons.wording.numbers import plural, signed

_LEAST_EXPECTED = 5
# Three standard deviations, since up to ten counts are looked at together.
_SURPRISE = 3


def score_split(table: pd.DataFrame) -> pd.DataFrame:
    """Running totals over practice hands. In every row, score = par + luck - loss."""
    hands = table[table["score"].notna()]
    deal_luck = hands["worth"] + hands["loss"] - hands["par"]
    parts = hands[["score", "par", "loss"]].assign(luck=deal_luck + hands["score"] - hands["worth"])
    return parts.cumsum().assign(number=np.arange(len(hands)) + 1, when=hands["when"])


def split_sentence(split: pd.DataFrame) -> str:
    last = split.iloc[-1]
    return (
        f"You scored {last['score']:,.0f}: par {last['par']:,.2f}, luck {signed(last['luck'])}, "
        f"your keeps {signed(-last['loss'])}."
    )


def run_scores(table: pd.DataFrame, results: dict[int, Json]) -> pd.DataFrame:
    """The finished runs that have a hand in the table. `results` is by game id."""
    ended = table[table["game_id"].isin(list(results))].groupby("game_id", sort=False)["when"].last()
    return pd.DataFrame([results[game] for game in ended.index.tolist()]).assign(when=ended.to_numpy())


def personal_bests(results: Sequence[Json]) -> list[Json]:
    kinds = {(each["length"], each["rules"], each["points"]): each for each in results}
    return [best for kind in sorted(kinds) if (best := best_run(results, kinds[kind]))]


@dataclass(frozen=True)
class Fairness:
    counts: pd.DataFrame
    """`hand`, `made`, `expected` and `margin`. Hands too rare to judge are pooled."""
    hands: int

    @property
    def surprises(self) -> list[str]:
        return list(
            self.counts["hand"][(self.counts["made"] - self.counts["expected"]).abs() > self.counts["margin"]]
        )

    @property
    def sentence(self) -> str:
        verdict = "Every count is within what chance allows."
        if self.surprises:
            hands = ", ".join(self.surprises).lower()
            verdict = f"Further off than chance usually gets: {hands}. Fair shuffles do that now and then."
        return f"{plural(self.hands, 'draw')}. {verdict}"


def made_against_expected(table: pd.DataFrame) -> Fairness:
    drawn = table[table["final"] != ""]
    made, expected = np.zeros(len(Category)), np.zeros(len(Category))
    for rules, rows in drawn.groupby("rules"):
        wild = Rules.from_code(str(rules)).wild
        deals, finals = _hands(rows["cards"]), _hands(rows["final"])
        # A drawn card takes its discard's place, so the places that match are the keep.
        expected += expected_categories(deals, (deals == finals) @ (1 << np.arange(HAND_SIZE)), wild)
        made += np.bincount(shapes(wild).categories[shapes(wild).finals_of(finals)], minlength=len(Category))
    top = max(0, int((expected[::-1].cumsum() >= _LEAST_EXPECTED).sum()) - 1)
    labels = [*(Category(each).label for each in range(top)), f"{Category(top).label} or better"]
    made, expected = (np.append(counts[:top], counts[top:].sum()) for counts in (made, expected))
    margin = _SURPRISE * np.sqrt((expected * (1 - expected / max(1, len(drawn)))).clip(min=0)) + 1
    return Fairness(
        pd.DataFrame({"hand": labels, "made": made, "expected": expected, "margin": margin}), len(drawn)
    )


def _hands(codes: "pd.Series[str]") -> Ints:
    """`from_codes` for a whole column."""
    cards = np.zeros((128, 128), dtype=np.intp)
    for card in Wild.JOKER.deck:
        cards[tuple(code(card).encode())] = card
    letters = np.frombuffer((" ".join(codes.tolist()) + " ").encode(), dtype=np.uint8).reshape(
        -1, HAND_SIZE, 3
    )
    return cards[letters[..., 0], letters[..., 1]]
