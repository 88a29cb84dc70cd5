from collections.abc import Sequence

from trainer.felt.nodes import Child, Node, el

_WIDTH, _HEIGHT = 340, 150
_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 32, 14, 22
_MARKER = 9  # Its radius.
_BASELINE = 4  # The distance from the middle of a text down to its baseline.


def points_chart(scores: Sequence[int], marked_deals: Sequence[int], what: str) -> Node:
    """Draws a match's scores as a line in SVG, so that it needs no charting library.

    `scores` begins with the score before the first deal. The marked deals are numbered in the order given.
    """
    low, high = min(scores), max(*scores, min(scores) + 1)

    def x(deal: int) -> float:
        return round(_LEFT + (_WIDTH - _LEFT - _RIGHT) * deal / max(1, len(scores) - 1), 1)

    def y(score: int) -> float:
        return round(_TOP + (_HEIGHT - _TOP - _BOTTOM - _MARKER) * (high - score) / (high - low), 1)

    def label(words: object, across: float, down: float, anchor: str = "middle") -> Node:
        return el("text", str(words), x=across, y=down + _BASELINE, text_anchor=anchor)

    def marker(place: int, deal: int) -> Child:
        # Several markers on one deal are stacked toward the middle of the chart.
        toward = 1 if y(scores[deal]) < _HEIGHT / 2 else -1
        down = y(scores[deal]) + toward * 2 * _MARKER * marked_deals[:place].count(deal)
        return el("g.marker", el("circle", cx=x(deal), cy=down, r=_MARKER), label(place + 1, x(deal), down))

    last, foot = len(scores) - 1, _HEIGHT - _BOTTOM / 2
    marks = f" Costliest decisions in deals {', '.join(map(str, marked_deals))}." if marked_deals else ""
    return el(
        "svg.points",
        el("line", x1=x(0), x2=x(last), y1=y(scores[0]), y2=y(scores[0])),
        el("polyline", points=" ".join(f"{x(deal)},{y(score)}" for deal, score in enumerate(scores))),
        label(scores[0], x(0) - _BASELINE, y(scores[0]), "end"),
        label(scores[last], x(last) + _MARKER + 2, y(scores[last]), "start"),
        label("Start", x(0), foot),
        label("End", x(last), foot),
        (marker(place, deal) for place, deal in enumerate(marked_deals)),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label=f"Your {what} after each deal: {', '.join(map(str, scores))}.{marks}",
    )
