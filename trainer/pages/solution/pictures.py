"""Draws the solved game as bars: one for each kind of hand, split by move."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lessons.coach.solved_game import Row
from lessons.wording.numbers import percent, signed
from trainer.felt.nodes import Child, Node, el, meter, note, panel, share_bar, table

_ALL_OF_THEM = "Each worth is for making that move with all of them."
_NEVER = 0.005
_ROOM_FOR_A_WORD = 0.27  # The least share of a bar that fits a label.


class MoveLabel(NamedTuple):
    letter: str
    label: str
    word: str
    """The label without its amount, for where there is little room."""

    @property
    def style(self) -> str:
        return f".by-{self.letter}"


def share_text(share: float) -> str:
    """Formats a share as a whole percentage, so that the solver's rare deliberate errors show as 0%."""
    return percent(round(share, 2), 0)


def swatch(move: MoveLabel) -> Node:
    return el(f"span.swatch{move.style}", aria_hidden="true")


def mix_bar(mix: Sequence[float], moves: Sequence[MoveLabel]) -> Node:
    made = [(move, share) for move, share in zip(moves, mix, strict=True) if share >= _NEVER]
    parts = (
        share_bar(share, move.style, move.word if share >= _ROOM_FOR_A_WORD else None) for move, share in made
    )
    said = ", ".join(f"{move.label} {share_text(share)}" for move, share in made)
    return el("span.mix", parts, role="img", aria_label=said)


def moves_table(mix: Sequence[float], worths: Sequence[float], moves: Sequence[MoveLabel]) -> Node:
    rows = (
        [[swatch(move), " ", move.label], share_text(share), signed(worth, 1)]
        for move, share, worth in zip(moves, mix, worths, strict=True)
    )
    return table(("Move", "How often", "Worth (estimate)"), rows)


def kinds_by_move(rows: Sequence[Row], moves: Sequence[MoveLabel]) -> Node:
    """Draws a bar for each kind of hand, split by how often it makes each move."""

    def kind(row: Row) -> Node:
        more: Child = [
            moves_table(row.mix, row.worths, moves),
            note(f"These are {percent(row.share, 0)} of the hands that get here. {_ALL_OF_THEM}"),
        ]
        return el("details.kind", el("summary", el("span", row.kind.name), mix_bar(row.mix, moves)), more)

    return panel("What each hand does", note("Tap one for what each move is worth."), el("", map(kind, rows)))


def range_chart(title: str, shares: Mapping[str, float]) -> Node:
    """Draws a bar chart of how likely a player is to hold each kind of hand."""
    largest = max(shares.values())
    rows = (
        el("li", el("span", name), meter(share / largest), el("span.note", share_text(share)))
        for name, share in shares.items()
        if share >= _NEVER
    )
    return panel(title, el("ol.holds", rows))
