from collections.abc import Mapping
from datetime import date

import pandas as pd

from engine.cards.card import HAND_SIZE, from_codes
from engine.odds.goals import Goal
from lessons.coach.betting_spots import BETTING_SPOTS
from lessons.coach.options import choice_in_words
from lessons.grading.grades import Grade
from lessons.modes.registry import MODES
from lessons.progress.decision_log import LogEntry, entries
from lessons.progress.habit import calendar, streaks
from lessons.progress.skills import Leak, leaks
from lessons.progress.suggestions import drill_for
from lessons.questions.misses import confused_in
from lessons.questions.rankings import SPLIT
from lessons.stored.decisions import KEEP, hands_in
from lessons.wording.numbers import percent, plural
from lessons.wording.units import UNIT_WORDS, Unit
from trainer.felt.cards import minis, prose
from trainer.felt.inputs import button
from trainer.felt.nodes import Child, Node, Scene, el, note, panel
from trainer.parts.controls import grade_badge, suggestion_link
from trainer.parts.looking_back import OpenDecision

_LEAKS_SHOWN = 3
# The fewest decisions in a day for each shade of the calendar.
_SHADES = (1, 10, 25, 50)


def units_in_order(goal: Goal) -> list[Unit]:
    """Returns the units in which losses are measured, with that of the learner's goal first."""
    return sorted(UNIT_WORDS, key=lambda unit: unit != goal.name)


def leak_list(decisions: pd.DataFrame, goal: Goal) -> Scene:
    panels = []
    titles = {unit: UNIT_WORDS[unit].title for unit in units_in_order(goal)}
    for unit, title in (titles | {Unit.NONE: "Rankings, counting and rules of thumb"}).items():
        if found := leaks(decisions, unit)[:_LEAKS_SHOWN]:
            panels += [el("p", el("b", title)), el(".tiles", map(_leak, found))]
    return Scene(el(".stack", panels or el("p", "None so far.")))


def _leak(leak: Leak) -> Node:
    example = leak.worst
    often = how_often(leak)
    if words := UNIT_WORDS.get(example.unit):
        each = leak.loss / leak.misses
        cost = f"about {percent(each, 0)} of a pot" if example.unit == Unit.TABLE else words.text(each)
        often += f". Each time costs {cost}"
        often += " (in the usual points)" if example.cost != example.loss else ""
    drill = suggestion_link(drill_for(leak.slip, example.unit), "Drill it", ".action")
    buttons = el(".row", drill, open_button(example, "Why?"))
    return panel(leak.slip.title, note(f"{often}."), example_of_a_miss(example), buttons, style=".leak")


def how_often(leak: Leak) -> str:
    return {1: "Once", 2: "Twice"}.get(leak.misses, f"{leak.misses:,} times")


def example_of_a_miss(entry: LogEntry) -> Child:
    return [_cards_in(entry), note(choices) if (choices := _choices(entry)) else None]


def _cards_in(entry: LogEntry) -> Child:
    if entry.answer != SPLIT and (confused := confused_in(entry.miss)):
        return [
            el("p.note.row", "You put", minis(confused.picked)),
            el("p.note.row", "level with" if entry.choice == SPLIT else "above", minis(confused.other)),
        ]
    hands = [minis(cards) for cards in hands_in(entry.cards)]
    return el("p.note.row", "For example", hands) if hands else None


def _choices(entry: LogEntry) -> Child:
    if entry.kind == KEEP:
        return ["You kept ", _kept(entry.choice), "; best was ", _kept(entry.answer)]
    if not entry.unit:
        return None
    where = next((f"{spot.where}, you" for spot in BETTING_SPOTS if spot.key == entry.pattern), "You")
    chosen, best = (choice_in_words(entry.kind, entry.cards, key) for key in (entry.choice, entry.answer))
    return prose(f"{where} chose to {chosen}; best was to {best}.")


def _kept(codes: str) -> Child:
    keep = from_codes(codes)
    return "all five" if len(keep) == HAND_SIZE else minis(keep)


def open_button(entry: LogEntry, label: Child, style: str = ".quiet") -> Node:
    return button(label, OpenDecision(entry.game_id, entry.turn), style=style)


def log(rows: pd.DataFrame) -> Scene:
    """Lists decisions, each as a button that opens its explanation."""
    return Scene(el(".panel", el("ol.lines.log", map(_log_line, entries(rows)))))


def _log_line(entry: LogEntry) -> Node:
    words, first_hand = UNIT_WORDS.get(entry.unit), hands_in(entry.cards)[:1]
    about = f"{entry.when:%d %b %Y, %H:%M} · {MODES[entry.mode].title}"
    if entry.hints:
        about += " · hinted"
    label = [
        el("span.row", map(minis, first_hand), el("b", entry.title)),
        el(
            "span.row.note",
            grade_badge(Grade(entry.grade)),
            f"lost {words.text(entry.loss)}" if words and entry.loss else None,
            el("span", about),
        ),
    ]
    return el("li", open_button(entry, label, ".entry-row"))


def habit(days: Mapping[date, int], all_days: Mapping[date, int], today: date) -> Scene:
    """Shows the streak, counted from `all_days`, and a calendar shaded by the decisions in `days`."""

    def square(day: date) -> Node:
        count = days.get(day, 0)
        shade = sum(count >= least for least in _SHADES)
        return el(f"span.shade-{shade}", title=f"{day:%a %d %b}: {plural(count, 'decision')}")

    current, longest = streaks(all_days, today)
    weeks = calendar(today)
    columns = (
        el("", el("small", f"{week[0]:%b}" if week[0].day <= 7 else ""), map(square, week)) for week in weeks
    )
    names = el("", el("small"), (el("small", name) for name in ("Mon", "", "Wed", "", "Fri", "", "Sun")))
    played = sum(day in days for week in weeks for day in week)
    about = f"You practised on {plural(played, 'day')} in the last {len(weeks)} weeks. Greener is busier."
    title = f"Streak: {plural(current, 'day')} (longest {longest})"
    return Scene(panel(title, el(".calendar", names, columns, aria_hidden="true"), note(about)))
