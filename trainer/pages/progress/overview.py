"""The first screen of Progress: one sentence, one chart, and the one habit to work on."""

import pandas as pd

from lessons.progress.mastery import Mastery
from lessons.progress.overview import Stretch, habit_to_work_on, stretches
from lessons.progress.strength import State
from lessons.progress.suggestions import drill_for
from lessons.progress.trend import trend
from lessons.stored.events import Start
from trainer.felt.inputs import link
from trainer.felt.nodes import Child, Node, Scene, actions, column, el, note, when
from trainer.pages.progress.scenes import example_of_a_miss, how_often, open_button
from trainer.parts.controls import suggestion_link

_QUESTION = "Am I getting better?"


def before_any_play() -> Scene:
    deal = link("Deal me in", "practice", ".action.primary", start=Start())
    words = "Play five hands, and this will show how you did and what to work on."
    return Scene(el(".felt", el("h1", _QUESTION), el("p", words), actions(deal)))


def overview(log: pd.DataFrame, mastery: Mastery) -> Scene:
    going = trend(log)
    sentence = el("p.trend", el("b", f"{going.direction}: "), going.figures)
    halves = el(".halves.overview", _chart(stretches(log)), _habit(log) or _next_skill(mastery))
    return Scene(el(".felt", el("h1", _QUESTION), sentence, halves))


def _chart(parts: list[Stretch]) -> Node | None:
    if not parts:
        return None
    one_by_one = parts[0].asked == 1

    def figure(part: Stretch) -> str:
        return ("✓" if part.right else "✗") if one_by_one else f"{part.right / part.asked:.0%}"

    def bar(place: int, part: Stretch) -> Node:
        is_repeated = place and parts[place - 1].label == part.label
        drawn = column(part.right / part.asked, when(not part.right, "none"), el("b", figure(part)))
        return el("", el(".room", drawn), el("small", "" if is_repeated else part.label))

    about = (
        "Your answers so far, unless a hint gave them away"
        if one_by_one
        else f"How often you are right, about {parts[0].asked:,} answers to a bar"
    )
    said = ", ".join(("right" if each.right else "missed") if one_by_one else figure(each) for each in parts)
    bars = el(".columns-chart", map(bar, range(len(parts)), parts), role="img", aria_label=f"{about}: {said}")
    return el(".stack", bars, el("p.note", about, aria_hidden="true"))


def _habit(log: pd.DataFrame) -> Node | None:
    leak = habit_to_work_on(log)
    if leak is None:
        return None
    drill = suggestion_link(drill_for(leak.slip, leak.worst.unit), "Drill it", ".action.primary")
    lead = "To work on" + (f" (seen {how_often(leak).lower()} lately)" if leak.misses > 1 else "")
    buttons = [drill, open_button(leak.worst, "Why?")]
    return _to_work_on(lead, leak.slip.title, example_of_a_miss(leak.worst), buttons)


def _next_skill(mastery: Mastery) -> Node | None:
    """Draws a panel that offers a drill of the first untried skill, or else the first not yet mastered."""
    to_learn = [*mastery.having(State.NEW), *mastery.having(State.LEARNING)]
    if not to_learn:
        return None
    skill = to_learn[0].skill
    drill = link("Drill it", skill.drill.page, ".action.primary", start=skill.drill.start)
    return _to_work_on("No misses lately. Next to learn", skill.name, None, drill)


def _to_work_on(lead: str, title: str, words: Child, buttons: Child) -> Node:
    return el(".panel.leak", note(lead), el("h2", title), words, el(".row", buttons))
