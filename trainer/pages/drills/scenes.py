"""The ranking drills."""

from collections.abc import Mapping

from engine.rules import Rules
from lessons.modes.drills import LENGTH, SPRINT_SECONDS, Drill
from lessons.questions.rankings import DRILLS
from lessons.questions.topics import LEVELS
from lessons.stored.drills import StartDrill, TimeUp
from lessons.stored.events import Start
from lessons.stored.questions import ChoiceQuestion
from trainer.felt.nodes import Child, Node, Scene, button, chips, details, el, primary, table, timer
from trainer.parts.controls import footer
from trainer.parts.hands import ranking_list
from trainer.parts.questions import choice_parts, question_scene, rules_warning
from trainer.parts.round_end import answer_row, round_end

Bests = Mapping[tuple[str, int], int]


def _choices(last: Drill | None) -> list[Child]:
    chosen = last.setup if last else StartDrill()
    return [
        chips("drill", "Drill", {key: drill.title for key, drill in DRILLS.items()}, chosen.drill),
        chips("level", "Level", LEVELS, chosen.level),
    ]


def _starts() -> list[Node]:
    return [
        primary(f"Start {LENGTH} questions", Start()),
        button(f"{SPRINT_SECONDS}-second sprint", StartDrill(sprint=True), "S"),
    ]


def invitation(last: Drill | None, bests: Bests) -> Scene:
    felt = el(
        ".felt",
        el("h1", "Ranking drills"),
        el("p", "Learn what beats what by doing it. Rare hands come up as often as common ones."),
        _choices(last),
        el(".actions", _starts()),
    )
    rows = [[DRILLS[kind].title, LEVELS[level], str(score)] for (kind, level), score in sorted(bests.items())]
    records = el(".panel", el("h3", "Your best sprints"), table(("Drill", "Level", "Score"), rows, ".words"))
    ranking = el(".panel", details("The hands, from best to worst", ranking_list()))
    return Scene(el(".stack", felt, records if rows else None, ranking), "invitation")


def asking(drill: Drill, own: Rules, now: float) -> Scene:
    question = drill.question
    if drill.ends_at is None or not isinstance(question, ChoiceQuestion):
        return question_scene(drill, own, None if drill.setup.focus else LEVELS[drill.level])
    clock = timer(max(0, drill.ends_at - now), TimeUp())
    felt = el(
        ".felt",
        el(".status", clock, el("span", "Score ", el("b", str(drill.score)))),
        rules_warning(question, own),
        choice_parts(question, None),
    )
    last = el(".panel", el("ol.lines", answer_row(drill.answers[-1]))) if drill.answers else None
    rule = footer("One point for a right answer, one off for a miss.", "End this sprint")
    said = question.prompt
    if drill.answers:
        said = f"{'Right' if drill.answers[-1].decision.right else 'Missed'}. {said}"
    return Scene(el(".stack", felt, last, rule), str(len(drill.questions)), said)


def ended(drill: Drill, earlier: Bests) -> Scene:
    words = f"{DRILLS[drill.setup.drill].title} · {LEVELS[drill.level]}"
    if drill.setup.focus:
        words = f"You drilled “{drill.setup.focus.title}”."
    if drill.ends_at is not None:
        best = earlier.get((drill.setup.drill, drill.level))
        record = "a new personal best!" if drill.score > (best or 0) else f"your best is {best or 0}."
        words = f"Sprint score {drill.score}: {record}"
    return round_end(drill, el("p", words), _starts(), _choices(drill))
