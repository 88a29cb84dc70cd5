from collections.abc import Sequence

from engine.cards.card import without
from lessons.coach.real_bets import USUAL_OPPONENT, BetCounts, BetsOfAHand
from lessons.grading.real_draws import HistoryCounts, RealDraw
from lessons.stored.events import Event
from lessons.wording.numbers import plural
from lessons.wording.units import UNIT_WORDS, Unit
from trainer.felt.cards import minis
from trainer.felt.inputs import button
from trainer.felt.nodes import Child, Node, Scene, details, el, note, panel, table
from trainer.parts.verdicts import verdict_head


class OpenHand(Event, tag="open"):
    hand: str
    for_bets: bool = False


def totals(tally: HistoryCounts, bets: BetCounts, files: int) -> Scene:
    """Shows how many uploaded hands were graded, and why the others were skipped."""
    rows: list[list[Child]] = [
        [[each.reason, note(each.numbers) if each.numbers else None], f"{len(each.ids):,}"]
        for each in tally.skipped
    ]
    skipped = details("The skipped hands", table(("Why no draw was graded", "Hands"), rows)) if rows else None
    read = note(f"From {plural(files, 'file')}. {USUAL_OPPONENT}")
    return Scene(
        el(".felt.slim", el("h2", str(tally)), el("p", str(bets)), read, skipped), announce=str(tally)
    )


def draws(shown: Sequence[RealDraw]) -> Scene:
    """Lists graded draws with what each cost. A tap on one opens its explanation."""

    def line(draw: RealDraw) -> Node:
        verdict = draw.verdict()
        cost = f"lost {UNIT_WORDS[Unit(verdict.goal.name)].text(verdict.loss)}" if verdict.loss else None
        cards = minis(verdict.deal, faded=without(verdict.deal, verdict.chosen.keep))
        label = [
            el("span.row", cards, el("span.note", f"against {plural(draw.opponents, 'opponent')}")),
            el("span.row.note", verdict_head(verdict), cost, el("span", f"#{draw.id}")),
        ]
        return el("li", button(label, OpenHand(draw.id), style=".entry-row"))

    how = note("You threw the grey cards. Tap a hand to see why.")
    return Scene(panel("Your draws, costliest first", how, el("ol.lines.log", map(line, shown))))


def betting(shown: Sequence[BetsOfAHand]) -> Scene:
    """Lists hands by what their missed bets cost. A tap on one replays it."""

    def line(bets: BetsOfAHand) -> Node:
        hand, missed = bets.hand, bets.bets - bets.right
        said = f"✗ {missed} of {plural(bets.bets, 'move')} missed" if missed else "✓ Well bet"
        cost = f"lost {UNIT_WORDS[Unit.BLINDS].text(bets.loss)}" if missed else None
        badge = el("span.grade.mistake" if missed else "span.grade.good", said)
        label = [
            el("span.row", minis(hand.dealt)),
            el("span.row.note", badge, cost, el("span", f"#{hand.id}")),
        ]
        return el("li", button(label, OpenHand(hand.id, for_bets=True), style=".entry-row"))

    how = note("Tap a hand to replay it.")
    return Scene(panel("Your bets, costliest first", how, el("ol.lines.log", map(line, shown))))
