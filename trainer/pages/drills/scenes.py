from collections.abc import Mapping

from engine.cards.rules import Rules
from lessons.modes.drills import LENGTH, SPRINT_SECONDS, Drill
from lessons.questions.rankings import DRILLS
from lessons.questions.topics import LEVELS
from lessons.stored.drills import StartDrill, TimeUp
from lessons.stored.events import Start
from lessons.stored.questions import ChoiceQuestion
from trainer.felt.nodes import Child, Node, Scene, button, chips, details, el, link, primary, table, timer
from trainer.parts.choices import choice_parts, rules_warning
from trainer.parts.controls import footer
from trainer.parts.hands import ranking_list
from trainer.parts.questions import question_scene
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
    """Returns the start screen, with the choice of drill and the learner's best sprints."""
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
    """Returns the scene for the current question, with a clock in a sprint. `own` is the learner's rules."""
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
    """Returns the scene for the end of a drill. A sprint is compared with the `earlier` best scores."""
    if drill.setup.focus:
        words = el("p", f"You drilled “{drill.setup.focus.title}”. ", link("See your map", "progress"))
        return round_end(drill, words, _starts(), _choices(drill))
    if drill.ends_at is None:
        words = el("p", f"{DRILLS[drill.setup.drill].title} · {LEVELS[drill.level]}")
        return round_end(drill, words, _starts(), _choices(drill))
    best = earlier.get((drill.setup.drill, drill.level), 0)
    record = "a new personal best!" if drill.score > best else f"your best is {best}."
    # Nothing here takes Enter: one that was meant for the last answer may still be on its way.
    starts = [
        button("Sprint again", StartDrill(sprint=True), "S", ".primary"),
        button(f"Start {LENGTH} questions", Start()),
    ]
    return round_end(drill, el("p", f"Sprint score {drill.score}: {record}"), starts, _choices(drill))
