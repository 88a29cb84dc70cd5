"""Draws the classes that a learner teaches, and the work that is set in those they have joined."""

from collections.abc import Sequence
from functools import partial

from data.store.classes import Membership, TaskState, Taught
from lessons.progress.homework import Status
from lessons.stored.drills import StartDrill
from lessons.stored.events import Start
from lessons.stored.quiz import StartQuiz
from lessons.stored.tasks import ChallengeTask, DrillTask, LessonTask, QuizTask, Task
from trainer.felt.inputs import link
from trainer.felt.nodes import Child, Node, details, el, panel
from trainer.parts.challenge_address import challenge_query
from trainer.parts.controls import lesson_link

CLASS = "id"
"""The key for a class's id in the address of its teacher's page."""
_DONE_IN_VIEW = 3
_ONWARD = {TaskState.FRESH: "Start ›", TaskState.UNDER_WAY: "Go on ›", TaskState.SPENT: "Again ›"}
_SPENT = "You gave it up, or played it before you joined. Your teacher will see this try."


def _task_link(label: Child, task: Task, style: str, standing: TaskState | None, key: str) -> Node:
    to = partial(link, label, style=style, key=key)

    def starting(start: Start) -> Start | None:
        return None if standing == TaskState.UNDER_WAY else start

    match task:
        case LessonTask(lesson):
            return lesson_link(label, lesson, style, key)
        case DrillTask(drill, level):
            return to("drills", start=starting(StartDrill(drill, level)))
        case QuizTask(theme):
            return to("quiz", start=starting(StartQuiz(theme)))
        case ChallengeTask(challenge):
            again = Start() if standing == TaskState.SPENT else None
            return to(challenge.mode, query=challenge_query(challenge), start=again)


def _row(joined: Membership, status: Status, key: str = "") -> Node:
    title, standing = el("b", status.assignment.title), joined.standing.get(status.assignment.id)
    label: list[Child] = [title, el("span.note", status.as_done)]
    if standing:
        why = el("span.note", _SPENT) if standing == TaskState.SPENT else None
        label = [el(".stack", title, why), el("span.go", _ONWARD[standing])]
    return _task_link(label, status.assignment.task, ".task" if standing else ".task.done", standing, key)


def live_door() -> Node:
    return link(
        [el("b", "Your class has a live round on"), el("span.go", "Join in ›")], "live", ".panel.daily"
    )


def classes_taught(taught: Sequence[Taught]) -> Node | None:
    def door(each: Taught) -> Node:
        label = el("b", el("bdi.name", each.name)), el("span.go", "Open ›")
        return link(label, "class", ".task", query={CLASS: str(each.id)})

    return panel("You teach", map(door, taught)) if taught else None


def homework(joined: Membership, *more: Child, key: str = "") -> Node:
    """Lists a class's set work, with what is still to do first. Pressing `key` starts the oldest of that."""
    to_do, done = joined.to_do, [each for each in joined.work if each.done]
    words = f"{len(to_do)} to do" if to_do else "All done" if done else "Nothing is set yet"
    earlier, row = done[_DONE_IN_VIEW:], partial(_row, joined)
    return el(
        ".panel.homework",
        el(".row.apart", el("h3", el("bdi.name", joined.name)), el("span.note", words)),
        row(to_do[0], key) if to_do else None,
        map(row, [*to_do[1:], *done[:_DONE_IN_VIEW]]),
        details(f"{len(earlier)} more done", el(".stack", map(row, earlier))) if earlier else None,
        more,
    )
