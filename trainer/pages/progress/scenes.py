"""The parts of the progress page that show cards."""

from collections.abc import Mapping
from datetime import date

import pandas as pd

from engine.cards import from_codes
from engine.players.reading import Level
from engine.rules import Rules
from lessons.grading.grades import Grade
from lessons.modes.game import Json
from lessons.modes.names import MODE_NAMES
from lessons.progress.habit import calendar, streaks
from lessons.progress.matches import LevelRecord
from lessons.progress.next_step import drill_for
from lessons.progress.skills import leaks
from lessons.progress.trend import Trend
from lessons.questions.catalogue import TITLES
from lessons.wording.numbers import plural, signed
from lessons.wording.units import UNITS
from trainer.felt.nodes import Child, Node, Scene, button, el, link, minis, table
from trainer.parts.controls import grade_badge, suggestion_link

LEAKS_SHOWN = 3
_SHADES = (1, 10, 25, 50)


def empty() -> Scene:
    actions = [
        link("Play five hands", "practice", ".action.primary", start={}, key="Enter"),
        link("Take a quiz", "quiz", ".action"),
    ]
    words = (
        "Play a few hands, and this page will show whether your decisions are getting better and "
        "what to work on."
    )
    return Scene(el(".felt", el("h2", "Nothing to show yet"), el("p", words), el(".actions", actions)))


def headline(trend: Trend) -> Scene:
    verdict, figures = trend.sentence.split(": ", 1)
    return Scene(el(".felt.slim", el("p.trend", el("b", f"{verdict}: "), figures)))


def leak_list(decisions: pd.DataFrame) -> Scene:
    panels = []
    for goal, unit in UNITS.items():
        found = leaks(decisions, goal).head(LEAKS_SHOWN).reset_index().to_dict("records")
        tiles = [_leak(leak, decisions.loc[[leak["example"]]].to_dict("records")[0], goal) for leak in found]  # type: ignore[arg-type]
        if tiles:
            panels += [el("p", el("b", unit.title)), el(".tiles", tiles)]
    return Scene(el(".stack", panels or el("p", "No leaks: nothing here has cost you anything.")))


def _leak(leak: Json, example: Json, goal: str) -> Node:
    if example["kind"] == "keep":
        choices: Child = [
            "You kept ",
            minis(from_codes(example["choice"])),
            "; best was ",
            minis(from_codes(example["answer"])),
        ]
    else:
        choices = f"You chose to {example['choice']}; best was to {example['answer']}."
    unit, misses = UNITS[goal], leak["misses"]
    cost = unit.text(leak["loss"] / misses)
    if misses > 1:
        cost += f" a miss, and {unit.total(leak['loss'])} in all"
    return el(
        ".panel.leak",
        el("h3", leak["title"]),
        el("p.note", f"Missed {misses:,} of {leak['faced']:,}, losing {cost}."),
        el("p.note", "For example ", minis(from_codes(example["cards"]))),
        el("p.note", choices),
        el(
            ".row",
            suggestion_link(drill_for(leak["pattern"], goal), "Drill it", ".action"),
            _open_button(example, "Why?"),
        ),
    )


def _open_button(row: Json, label: Child, style: str = ".quiet") -> Node:
    return button(label, {"do": "open", "game": row["game_id"], "turn": row["turn"]}, style=style)


def log(rows: pd.DataFrame) -> Scene:
    def line(row: Json) -> Node:
        unit = UNITS.get(row["goal"])
        about = f"{row['when']:%d %b %Y, %H:%M} · {MODE_NAMES[row['mode']]}" + " · hinted" * bool(
            row["hints"]
        )
        cards = minis(from_codes(row["cards"].split("|")[0])) if row["cards"] else None
        label = [
            el("span.row", cards, el("b", TITLES[row["pattern"]])),
            el(
                "span.row.note",
                grade_badge(Grade(row["grade"])),
                f"lost {unit.text(row['loss'])}" if unit and row["loss"] else None,
                el("span", about),
            ),
        ]
        return el("li", _open_button(row, label, ".entry-row"))

    return Scene(el(".panel", el("ol.lines.log", map(line, rows.to_dict("records")))))  # type: ignore[arg-type]


def bests(results: list[Json]) -> Scene:
    rows = (
        [
            f"{each['length']} hands",
            f"{Rules.from_code(each['rules']).label}; {each['scoring']}",
            f"{each['par']:,.1f}",
            f"{each['total']:,}" + " (hints)" * each["hinted"],
        ]
        for each in results
    )
    return Scene(
        el(".panel", el("h3", "Personal bests"), table(("Run", "Game", "Par", "Best"), rows, ".words"))
    )


def matches(records: Mapping[Level, LevelRecord]) -> Scene:
    rows = (
        [
            level.capitalize(),
            f"{each.won} of {each.matches}",
            f"{each.even_share:.1f}",
            "–" if each.points_a_hand is None else signed(each.points_a_hand, 1),
        ]
        for level, each in records.items()
    )
    headings = ("Level", "Matches won", "An even share", "Points a hand")
    return Scene(el(".panel", el("h3", "Matches at the table"), table(headings, rows)))


def mix_up_list(found: pd.DataFrame) -> Scene:
    rows = (
        [
            row["answer"],
            "another of the same kind" if row["choice"] == row["answer"] else row["choice"],
            f"{row['times']:,}",
        ]
        for row in found.head(8).to_dict("records")
    )
    return Scene(
        el(
            ".panel",
            el("h3", "What you mistake for what"),
            table(("The answer was", "You picked", "Times"), rows, ".words"),
        )
    )


def habit(days: Mapping[date, int], all_days: dict[date, int], today: date) -> Scene:
    def square(day: date) -> Node:
        count = days.get(day, 0)
        return el(
            f"span.shade-{sum(count >= shade for shade in _SHADES)}",
            title=f"{day:%a %d %b}: {plural(count, 'decision')}",
        )

    current, longest = streaks(all_days, today)
    weeks = calendar(today)
    columns = (
        el("", el("small", f"{week[0]:%b}" if week[0].day <= 7 else ""), map(square, week)) for week in weeks
    )
    names = el("", el("small"), (el("small", name) for name in ("Mon", "", "Wed", "", "Fri", "", "Sun")))
    played = sum(day in days for week in weeks for day in week)
    about = (
        f"You practised on {plural(played, 'day')} in the last {len(weeks)} weeks. A stronger green means "
        "more decisions."
    )
    title = f"Streak: {plural(current, 'day')} (longest {longest})"
    return Scene(
        el(
            ".panel",
            el("h3", title),
            el(".calendar", names, columns, aria_hidden="true"),
            el("p.note", about),
        )
    )
