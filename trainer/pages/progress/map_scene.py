from lessons.progress.mastery import Mastery, SkillLevel
from lessons.progress.strength import SOLID, State
from lessons.questions.skills import Area
from lessons.stored.events import Start
from trainer.felt.nodes import Child, Node, Scene, details, el, link, when
from trainer.parts.mastery import mastered_note, mastery_bar

# This many areas are open from the start. Each of the others opens once one of its skills has been met.
_OPEN_AT_FIRST = 4


def mastery_map(mastery: Mastery) -> Scene:
    has_begun = len(mastery.having(State.NEW)) < len(mastery.path)
    words = "Tap a skill to drill it. Four right answers, over two days, make it solid."
    start = link("Start today's five minutes", "today", ".action.primary", start=Start())
    areas = (_area(mastery, area, is_open=place < _OPEN_AT_FIRST) for place, area in enumerate(mastery.areas))
    return Scene(
        el(
            ".felt",
            el("h2", "Your map"),
            mastery_bar(mastery),
            el("p.note", words),
            mastered_note(mastery) if has_begun else el(".actions", start),
            el(".areas", areas),
        )
    )


def _area(mastery: Mastery, area: Area, *, is_open: bool) -> Node:
    standings = mastery.of(area)
    solid = sum(each.state == State.SOLID for each in standings)
    heading = el(".row.apart", el("h3", area.title), el("span.note", f"{solid} of {len(standings)} solid"))
    skills = el(".skills" + when(area.card, "of-a-card"), map(_skill, standings))
    if is_open or any(each.state != State.NEW for each in standings):
        return el(".panel", heading, skills)
    return el(".panel", heading, details("For later: show them", skills))


def _skill(standing: SkillLevel) -> Node:
    skill, strength = standing
    sign: Child = None
    if standing.state == State.SOLID:
        sign = el("span", "★", aria_hidden="true")
    elif standing.state == State.LEARNING:
        pips = (el("span" + when(step < strength.steps, "on")) for step in range(SOLID))
        sign = el("span.pips", pips, aria_hidden="true")
    said = f": {standing.state}" + (f", {strength.right} of {strength.asked} right" if strength.asked else "")
    label = [el("span", skill.name, el("span.unseen", said)), sign]
    return link(
        label,
        skill.drill.page,
        f".skill.{standing.state}" + when(not strength.steps, "bare"),
        start=skill.drill.start,
    )
