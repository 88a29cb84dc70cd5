from collections.abc import Collection
from datetime import date

from engine.cards.rules import Rules
from lessons.modes.course.reading import Lesson
from lessons.modes.today import Today
from lessons.progress.daily import LENGTH
from lessons.progress.mastery import Mastery
from lessons.progress.strength import State
from lessons.stored.events import Start
from lessons.stored.today import Purpose, TodayItem
from trainer.felt.nodes import Child, Node, Scene, button, el, link, primary, prose
from trainer.parts.habit import week
from trainer.parts.mastery import mastered_note, mastery_bar
from trainer.parts.questions import Framing, lead_line, question_scene
from trainer.parts.round_end import missed_panel

_LINES_IN_VIEW = 3
_CORNERS = {
    Purpose.SLIP: "Review",
    Purpose.NEW: "New",
    Purpose.REMINDER: "Reminder",
    Purpose.PRACTICE: "Practice",
    Purpose.REFRESHER: "Refresher",
}


def invitation(days: Collection[date], today: date, *, is_done: bool) -> Scene:
    """Returns the start screen, with the days played this week."""
    words = f"{LENGTH} questions in about five minutes: something new, something shaky, and whatever is due."
    felt = el(
        ".felt",
        el("h1", "Done for today" if is_done else "Today"),
        week(days, today),
        el("p", "Come back tomorrow, and we will see what stuck." if is_done else words),
        el(".actions", _more() if is_done else primary("Start today's five minutes", Start())),
    )
    return Scene(felt, "invitation")


def _more() -> list[Node]:
    return [
        link("See your map", "progress", ".action.primary", key="Enter"),
        button("Five more minutes", Start()),
    ]


def asking(game: Today, own: Rules) -> Scene:
    """Returns the scene for the current question, with why it is asked. `own` is the learner's rules."""
    item = game.item
    lead = _lead(item) if item and not game.answered else None
    onward = "Finish" if game.answered and not game.may_ask else ""
    return question_scene(game, own, _CORNERS[item.purpose] if item else "Retry", Framing(None, lead, onward))


def _lead(item: TodayItem) -> Child:
    if item.purpose not in (Purpose.NEW, Purpose.REMINDER):
        return lead_line(item.words)
    heading = "A new idea" if item.purpose == Purpose.NEW else "A reminder"
    earlier = None
    if item.earlier:
        lines = el("ol", (el("li", line) for line in item.earlier))
        is_short = len(item.earlier) <= _LINES_IN_VIEW
        earlier = el(
            "details", el("summary", "These come first, if you hold one"), lines, open=is_short or None
        )
    return el(".paper.idea", el("h3", heading), el("p", prose(item.words)), earlier)


def ended(game: Today, mastery: Mastery, days: Collection[date], today: date, lesson: Lesson | None) -> Scene:
    """Returns the scene for the end of today's questions. `lesson` is the next that is not done, if any."""
    count = f"{len(game.answers) - len(game.missed)} of {len(game.answers)} right"
    felt = el(
        ".felt",
        el("h1", "Done for today"),
        week(days, today),
        el("p", el("b", f"{count}. "), _tomorrow(mastery)),
        mastery_bar(mastery),
        mastered_note(mastery),
        el(".actions", _more()),
        _in_a_hurry(lesson) if lesson else None,
    )
    return Scene(
        el(".stack", felt, _learned(game, mastery), missed_panel(game)), "end", f"Done for today: {count}."
    )


def _in_a_hurry(lesson: Lesson) -> Node:
    onward = link(lesson.title, "course", query={"lesson": lesson.slug})
    return el("p.note", "A game coming up? The course goes faster, betting and all. Next lesson: ", onward)


def _tomorrow(mastery: Mastery) -> str:
    if mastery.having(State.LEARNING):
        return "Come back tomorrow to make it stick."
    if mastery.having(State.NEW):
        return "Tomorrow brings something new."
    return "Your whole map is solid. From now on, Today keeps it fresh."


def _learned(game: Today, mastery: Mastery) -> Node | None:
    purposes = {item.about: item.purpose for item in reversed(game.setup.items)}
    standings = [each for each in mastery.path if each.skill.key in purposes]
    new = [
        el("li", el("p", prose(each.skill.tell())))
        for each in standings
        if purposes[each.skill.key] == Purpose.NEW
    ]
    solid = [
        el("li", f"✓ {each.skill.name}")
        for each in standings
        if each.state == State.SOLID and purposes[each.skill.key] != Purpose.REFRESHER
    ]
    lists = {"Now solid": solid, "New today": new}
    parts = [[el("h3", title), el("ol.lines", lines)] for title, lines in lists.items() if lines]
    return el(".panel", parts) if parts else None
