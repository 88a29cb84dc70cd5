from collections.abc import Mapping

import pandas as pd

from lessons.modes.match_setup import lineup_name
from lessons.progress.matches import LevelRecord
from lessons.progress.scores import Fairness
from lessons.stored.match import Lineup
from lessons.stored.practice import RunResult
from lessons.wording.numbers import one_in, signed
from trainer.felt.nodes import Child, Scene, meter, note, panel, table

_MIX_UPS_SHOWN = 8


def bests(results: list[RunResult]) -> Scene:
    rows = (
        [
            f"{each.length} hands",
            f"{each.rules.value.label}; {each.scoring}",
            f"{each.par:,.1f}",
            f"{each.total:,} (hints)" if each.hinted else f"{each.total:,}",
        ]
        for each in results
    )
    headings = ("Run", "Game", "Perfect play averages", "Your best")
    return Scene(panel("Personal bests", table(headings, rows, ".words")))


def matches(records: Mapping[Lineup, LevelRecord]) -> Scene:
    """Shows a table of the learner's match results against each level of computer player."""
    rows = (
        [
            lineup_name(level),
            f"{each.won} of {each.matches}",
            one_in(each.even_share / each.matches),
            "–" if each.points_a_hand is None else signed(each.points_a_hand, 1),
        ]
        for level, each in records.items()
    )
    headings = ("Level", "You won", "Luck alone would win", "Points a hand, at fixed bets")
    return Scene(panel("Matches at the table", table(headings, rows)))


def shuffle(fairness: Fairness) -> Scene:
    """Compares how often each final hand was made with how often a fair shuffle would make it."""
    counts = fairness.counts
    most = counts[["made", "expected"]].to_numpy().max()
    rows = (
        [hand, [f"{made:,.0f}", meter(made / most)], [f"{expected:,.1f}", meter(expected / most, ".other")]]
        for hand, made, expected in zip(counts["hand"], counts["made"], counts["expected"], strict=True)
    )
    bars = table(("Final hand", "You made", "Expected"), rows, ".even")
    return Scene(panel("Is the shuffle fair? The bars should nearly match", note(fairness.sentence), bars))


def drill_table(figures: pd.DataFrame) -> Scene:
    def row(hand: str, asked: int, right: float, seconds: float) -> list[Child]:
        share = [f"{round(asked * right / 100):,} of {asked:,}", meter(right / 100)]
        return [hand, share, "–" if pd.isna(seconds) else f"{seconds:.1f} s"]

    rows = (row(*each) for each in figures.itertuples(name=None))
    headings = ("The answer", "You got it right", "You usually take")
    return Scene(panel("Ranking drills: short bars need work", table(headings, rows, ".even")))


def mix_up_list(found: pd.DataFrame) -> Scene:
    rows = (
        [
            row["answer"],
            "another of the same kind" if row["choice"] == row["answer"] else row["choice"],
            f"{row['times']:,}",
        ]
        for row in found.head(_MIX_UPS_SHOWN).to_dict("records")
    )
    headings = ("The answer was", "You picked", "Times")
    return Scene(panel("What you mistake for what", table(headings, rows, ".words")))
