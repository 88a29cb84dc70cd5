"""The betting chart: the weakest hand to open, call or raise with, by seat and stage of the hand."""

from engine.cards.card import RANKS, rank_label
from engine.cards.names import sentence_case
from engine.cards.ranking import Category
from engine.cards.rules import Rules
from engine.players.charts import (
    LEAST_CALLERS,
    THEIR_DRAWS,
    Rung,
    after_line,
    big_blinds_replies,
    dealers_replies,
    opening_bar,
    raising_bar,
    replies_to_an_open,
)
from engine.strategy.words import COUNTS
from lessons.coach.betting_spots import OPENING
from lessons.coach.book import FEWEST_SEATS
from lessons.stored.betting import StartBetting
from lessons.wording.numbers import ordinal
from lessons.wording.rungs import rung_name
from lessons.wording.table_talk import drew
from trainer.felt.inputs import current, link, print_button
from trainer.felt.nodes import Child, Node, Scene, actions, details, el, note, table
from trainer.pages.strategy.scenes import sides, switch
from trainer.parts.solution_address import SpotChoice
from trainer.parts.strategy_address import TABLE_SIZES, chart_query

_SOLVED_SPOTS = {
    "b": "Facing an open",
    "kb": "Facing one after a check",
    "bc33": "After you both draw three",
}
_WHICH_GAME = "For bets of 10 and 20. At jacks or better, no seat opens with less than jacks."
_BLINDS_GAME = "For limit, pot-limit and no-limit, with stacks of about 50 big blinds."
_HOW = (
    "A hand opens if it beats everyone still to act often enough for the pot to pay for two bets. "
    "The later lines are where a move starts to gain against Normal players, who seldom bluff. Against "
    "someone who bluffs a lot, call with less."
)


def betting_chart(rules: Rules, seats: int, *, blinds: bool) -> Scene:
    def to(label: str, count: int, with_blinds: bool) -> Node:
        query = chart_query(count, blinds=with_blinds)
        return current(link(label, "strategy", query=query), (count, with_blinds) == (seats, blinds))

    paper = el(
        ".paper.chart",
        el("h2", f"Betting with {seats} players{' and blinds' if blinds else ''}"),
        note("For each move, you need that hand or better. All are estimates."),
        _with_blinds(rules, seats) if blinds else _with_antes(rules, seats),
    )
    start = StartBetting(OPENING.key, seats, blinds=blinds)
    drill = link("Practise opening", "betting", ".action.primary", start=start)
    felt = el(
        ".felt",
        el("h1", "Strategy card"),
        sides(on_betting=True),
        el(
            ".switches",
            switch("The pot starts with", [to("Antes", seats, False), to("Blinds", seats, True)]),
            switch("Players at the table", (to(str(each), each, blinds) for each in TABLE_SIZES)),
        ),
        paper,
        el(
            ".talk",
            note("Follow it, and you are never marked wrong."),
            details("How it is worked out", note(_HOW), note(link("The solved game", "solution"))),
        ),
        actions(drill, print_button("Print it")),
        note(f"{_BLINDS_GAME if blinds else _WHICH_GAME} {rules.label}. ", link("Change", "settings")),
    )
    every_size = None if blinds else _every_table(rules)
    screen = el(".stack.on-screen", felt, el(".panel", every_size) if every_size else None)
    return Scene(el("", screen, el(".sheet.of-bets", paper, every_size)), announce="Betting chart")


def _with_antes(rules: Rules, seats: int) -> list[Child]:
    if seats < FEWEST_SEATS:
        return [_opening(rules, seats), _solved()]
    return [_opening(rules, seats), _facing_an_open(rules, seats), _after_the_draw(rules, seats)]


def _with_blinds(rules: Rules, seats: int) -> list[Child]:
    def seat(behind: int) -> str:
        return {1: "Small blind", 2: "Dealer"}.get(behind, f"{ordinal(seats - behind)} to act")

    behinds = range(seats - 1, 0, -1)
    raises = ([seat(each), _least(raising_bar(rules.wild, each))] for each in behinds)
    replies = ([seat(each), *map(_least, big_blinds_replies(rules, seats, each))] for each in behinds)
    return [
        el("h3", "Before the draw, if all have folded to you"),
        table(("Your seat", "Raise with"), raises, ".words.even"),
        note("With less, fold. Where you choose the size, raise the size of the pot."),
        el("h3", "In the big blind, against one raise of the pot"),
        table(("The raiser", "Call with", "Raise with"), replies, ".words.even"),
        note("With less, fold. A smaller raise gives a better price, so ask the hint."),
    ]


def _seat_name(position: int, seats: int) -> str:
    return "Dealer" if position == seats - 1 else f"{ordinal(position + 1)} to act"


def _least(rung: Rung) -> Node:
    return el("b", sentence_case(rung_name(rung)))


def _opening(rules: Rules, seats: int) -> list[Child]:
    rows = ([_seat_name(seat, seats), _least(opening_bar(rules.wild, seats, seat))] for seat in range(seats))
    return [
        el("h3", "Before the draw, if nobody has bet"),
        table(("Your seat", "Open with"), rows, ".words.even"),
        note("With less, check. That goes for a straight or flush draw too."),
    ]


def _solved() -> list[Child]:
    spots = (link(label, "solution", query=SpotChoice(line).query) for line, label in _SOLVED_SPOTS.items())
    return [
        el("h3", "The rest of the hand"),
        el("p", "With two players, the solved game shows what every hand does at every turn."),
        el("p.links", spots),
    ]


def _facing_an_open(rules: Rules, seats: int) -> list[Child]:
    def row(opener: int) -> list[Child]:
        return [_seat_name(opener, seats), *map(_least, replies_to_an_open(rules, seats, opener))]

    said: list[Child] = [
        el("h3", "If one player has opened, and nobody has called"),
        table(("The opener", "Call with", "Raise with"), map(row, range(seats)), ".words.even"),
        note(
            "With less, fold. A good straight or flush draw is a close call. More players mean a bigger "
            "pot, so you can call with less."
        ),
    ]
    if seats >= LEAST_CALLERS + 2:
        call, raise_ = (el("b", rung_name(rung)) for rung in dealers_replies(rules, seats))
        said += [
            el("h3", f"As dealer, after an open and {COUNTS[LEAST_CALLERS]} calls"),
            el("p", "Call with ", call, ", and raise with ", raise_, "."),
        ]
    return said


def _after_the_draw(rules: Rules, seats: int) -> list[Child]:
    def row(their_draw: int) -> Node:
        bet, (call, raise_) = after_line(rules, seats, their_draw)
        bars = {"Open with": bet, "Call with": call, "Raise with": raise_}
        cells = (el("", el("span.note", move), el("b", rung_name(rung))) for move, rung in bars.items())
        return el("li", el("p", f"They {drew(their_draw)}"), el(".bars", cells))

    return [
        el("h3", "After the draw, against one opponent"),
        el("p", "There was one open and a call, and you drew three. Open only if you act first."),
        el("ol.lines", map(row, THEIR_DRAWS)),
        note("With less, check or fold. Don't bet one pair into a one-card draw: a miss won't pay you."),
    ]


def _in_short(rung: Rung) -> Child:
    if rung.category == Category.ONE_PAIR:
        return "any" if rung.lead == RANKS.start else el("b", rank_label(rung.lead))
    return rung_name(rung)


def _every_table(rules: Rules) -> list[Child]:
    def row(position: int) -> list[Child]:
        bars = (
            _in_short(opening_bar(rules.wild, seats, position)) if position < seats else ""
            for seats in TABLE_SIZES
        )
        return [ordinal(position + 1), *bars]

    rows = map(row, range(max(TABLE_SIZES)))
    return [
        el("h2", "Opening, at every size of table"),
        note("The least hand that opens, by your turn. J is a pair of jacks, and “any” is any pair."),
        el(".scrolls", table(("Players", *map(str, TABLE_SIZES)), rows, ".seats-by-size"), tabindex=0),
    ]
