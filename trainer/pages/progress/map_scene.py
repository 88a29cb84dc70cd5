from lessons.progress.mastery import Mastery, SkillLevel
from lessons.progress.strength import SOLID, State
from lessons.questions.skills import Area
from trainer.felt.inputs import link
from trainer.felt.nodes import Child, Node, Scene, el, note, when
from trainer.parts.mastery import mastered_note, mastery_bar


def mastery_map(mastery: Mastery) -> Scene:
    """Draws every skill and how well it is known, in folding sections. The first not yet mastered is open."""
    in_hand = next((area for area in mastery.areas if not mastery.is_solid(area)), None)
    return Scene(
        el(
            ".felt",
            el("h2", "Your map"),
            mastery_bar(mastery),
            note("Tap a skill to drill it. Four right answers, over two days, make it solid."),
            mastered_note(mastery),
            el(".areas", (_area(mastery, area, is_open=area is in_hand) for area in mastery.areas)),
        )
    )


def _area(mastery: Mastery, area: Area, *, is_open: bool) -> Node:
    standings = mastery.of(area)
    solid = sum(each.state == State.SOLID for each in standings)
    heading = el("summary", el("b", area.title), el("span.note", f"{solid} of {len(standings)} solid"))
    skills = el(".skills" + when(area.card, "of-a-card"), map(_skill, standings))
    return el("details.panel", heading, skills, open=is_open or None)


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
    style = f".skill.{standing.state}" + when(not strength.steps, "bare")
    return link(label, skill.drill.page, style, start=skill.drill.start)
