"""The work that a teacher has set, as a pupil finds it."""

from data.store.classes import Joined
from lessons.progress.homework import Status
from lessons.stored.drills import StartDrill
from lessons.stored.quiz import StartQuiz
from lessons.stored.tasks import ChallengeTask, DrillTask, LessonTask, QuizTask, Task
from trainer.felt.nodes import Child, Node, details, el, link
from trainer.parts.challenge_address import challenge_link

_DONE_IN_VIEW = 3


def _task_link(label: Child, task: Task, style: str) -> Node:
    match task:
        case LessonTask(lesson):
            return link(label, "course", style, query={"lesson": lesson})
        case DrillTask(drill, level):
            return link(label, "drills", style, start=StartDrill(drill, level))
        case QuizTask(theme):
            return link(label, "quiz", style, start=StartQuiz(theme))
        case ChallengeTask(challenge):
            return challenge_link(label, challenge, style)


def _row(status: Status) -> Node:
    said = f"✓ {status}" if status.done else "Go on ›" if status.has_begun else "Start ›"
    label = [el("b", status.assignment.title), el("span.note" if status.done else "span.go", said)]
    return _task_link(label, status.assignment.task, ".task.done" if status.done else ".task")


def homework(joined: Joined, *more: Child) -> Node:
    """What is still to do comes first, the oldest on top."""
    to_do = [each for each in reversed(joined.work) if not each.done]
    done = [each for each in joined.work if each.done]
    words = f"{len(to_do)} to do" if to_do else "All done" if done else "Nothing is set yet"
    earlier = done[_DONE_IN_VIEW:]
    return el(
        ".panel.homework",
        el(".row.apart", el("h3", el("bdi.name", joined.name)), el("span.note", words)),
        map(_row, [*to_do, *done[:_DONE_IN_VIEW]]),
        details(f"{len(earlier)} more done", el(".stack", map(_row, earlier))) if earlier else None,
        more,
    )
