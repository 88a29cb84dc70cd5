"""Draws a challenge's standings, and what everyone kept in one hand."""

from collections import defaultdict
from collections.abc import Sequence

from engine.cards.card import from_codes
from lessons.grading.grades import Grade
from lessons.progress.standings import Entry, Keep, Mark, Placed, standings
from lessons.wording.numbers import plural
from trainer.felt.cards import sorted_minis
from trainer.felt.nodes import Child, Node, el, note, table, when
from trainer.parts.controls import grade_badge

_MOST_NAMED = 50


def marks(made: Sequence[Mark]) -> Node:
    def drawn(mark: Mark) -> Node:
        style = (".right" if mark.right else ".wrong") + when(mark.hinted, "hinted")
        return el(f"span{style}", "✓" if mark.right else "✗")

    return el("span.marks", map(drawn, made), role="img", aria_label=" ".join(map(str, made)))


def named_ones(entries: Sequence[Entry]) -> list[Placed]:
    """Ranks a challenge's entries, and returns the top 50, plus the learner's own wherever it comes."""
    return [each for at, each in enumerate(standings(entries)) if at < _MOST_NAMED or each.entry.is_own]


def _name(entry: Entry) -> Node:
    return el("span", el("bdi.name", entry.name), " (you)" if entry.is_own else None)


def standings_table(placed: Sequence[Placed], everyone: int) -> Node:
    has_scores = any(entry.card.score is not None for _, entry in placed)

    def row(place: int, entry: Entry) -> list[Child]:
        card = entry.card
        right = [el("b", str(card.unaided)), f" +{card.with_a_hint}" if card.with_a_hint else None]
        points = [f"{card.score:,}"] if has_scores else []
        return [el("b", str(place)), el(".row.apart", _name(entry), marks(card.marks)), right, *points]

    rows = (row(*each) for each in placed)
    order = "Most right keeps wins. Smaller mistakes break a tie."
    hinted = any(keep.hints for _, entry in placed for keep in entry.card.keeps)
    return el(
        ".stack",
        table(["Place", "Player", "Right", *(["Points"] if has_scores else [])], rows, ".standings"),
        note(f"And {plural(everyone - len(placed), 'more player')}.") if everyone > len(placed) else None,
        note(
            order,
            " Points are partly luck, so they don't count." if has_scores else None,
            " A square is a keep made with a hint: right ones are counted after the +." if hinted else None,
        ),
    )


def who_kept_what(placed: Sequence[Placed], number: int) -> Node:
    """Lists the keeps that were made in hand `number`, best first, each with who made it."""

    def keep_of(entry: Entry) -> Keep:
        return entry.card.keeps[number]

    by_choice = defaultdict(list)
    for _, entry in placed:
        by_choice[keep_of(entry).choice].append(entry)

    def row(alike: Sequence[Entry]) -> Node:
        keep = keep_of(alike[0])
        names = (
            [", " if at else None, _name(each), " with a hint" if keep_of(each).hints else None]
            for at, each in enumerate(alike)
        )
        kept = el(".row", grade_badge(Grade(keep.grade)), sorted_minis(from_codes(keep.choice)))
        return el("li", kept, el("span.note", names))

    groups = sorted(
        by_choice.values(), key=lambda alike: (not keep_of(alike[0]).right, keep_of(alike[0]).loss)
    )
    return el("ul.keeps-made", map(row, groups))
