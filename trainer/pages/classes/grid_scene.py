from collections.abc import Mapping, Sequence

from data.store.teaching import Register
from lessons.progress.class_figures import Pupil, SkillGrid, is_shaky
from lessons.progress.strength import State, Strength
from lessons.wording.numbers import plural
from trainer.felt.nodes import Node, Scene, el, note, panel, scrolling
from trainer.pages.classes.address import ClassTab, class_link
from trainer.pages.classes.teacher_scenes import framed, nobody_yet

_SHAKY = "shaky"
_SIGNS_AND_MEANINGS = {
    State.SOLID.value: ("★", "solid"),
    State.LEARNING.value: ("●", "learning"),
    _SHAKY: ("✗", "learning, and missed half or more"),
    State.NEW.value: ("·", "not met"),
}


def skills(register: Register, pupils: Sequence[Pupil], grid: SkillGrid) -> Scene:
    """Returns the Skills tab: a grid of how well each pupil (a column) knows each skill (a row)."""
    if not pupils:
        return framed(register, ClassTab.SKILLS, nobody_yet(register))
    met_by_area = {
        area: {skill: row for skill, row in rows.items() if any(each and each.asked for each in row)}
        for area, rows in grid.items()
    }
    met = {area: rows for area, rows in met_by_area.items() if rows}
    signs = (
        el("span", el(f"span.cell.{look}", sign, aria_hidden="true"), f" {meaning}")
        for look, (sign, meaning) in _SIGNS_AND_MEANINGS.items()
    )
    names = (
        el("th", class_link(el("bdi.name", pupil.name), register.id, pupil=pupil.id), scope="col")
        for pupil in pupils
    )
    head = el("thead", el("tr", el("th", "Skill", scope="col"), el("th", "Right", scope="col"), names))
    table = el("table.skill-grid", head, (_area(area, rows, pupils) for area, rows in met.items()))
    untouched = sum(len(rows) - len(met_by_area[area]) for area, rows in grid.items())
    left_out = note(f"Left out: {plural(untouched, 'skill')} that nobody has met yet.")
    body = panel(
        "Pupils by skills",
        [el("p.row.note", signs), scrolling("Pupils by skills", table)]
        if met
        else el("p", "The grid fills in as pupils play."),
        note("Only first tries without a hint count. It takes two days to make a skill solid."),
        left_out if met and untouched else None,
    )
    return framed(register, ClassTab.SKILLS, body)


def _area(title: str, rows: Mapping[str, Sequence[Strength | None]], pupils: Sequence[Pupil]) -> Node:
    def row(skill: str, strengths: Sequence[Strength | None]) -> Node:
        right = sum(each.right for each in strengths if each)
        asked = sum(each.asked for each in strengths if each)
        share = el("td.share", f"{right / asked:.0%}")
        return el("tr", el("th", skill, scope="row"), share, map(_cell, pupils, strengths))

    heading = el("tr.area", el("th", el("span", title), colspan=len(pupils) + 2, scope="rowgroup"))
    return el("tbody", heading, (row(*each) for each in rows.items()))


def _cell(pupil: Pupil, strength: Strength | None) -> Node:
    if strength is None:
        return el("td")
    look = _SHAKY if is_shaky(strength) else strength.state.value
    sign, meaning = _SIGNS_AND_MEANINGS[look]
    said = f"{strength.state}, {strength.right} of {strength.asked} right" if strength.asked else meaning
    return el(f"td.cell.{look}", sign, title=f"{pupil.name}: {said}", aria_label=said)
