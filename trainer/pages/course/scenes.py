from collections.abc import Mapping

from lessons.modes.course.lesson_round import LessonRound, next_lesson
from lessons.modes.course.reading import Lesson, course
from lessons.stored.course import StartLesson
from lessons.stored.settings import Aim, Settings
from lessons.wording.numbers import plural
from trainer.felt.cards import prose
from trainer.felt.inputs import button, link, primary
from trainer.felt.nodes import Node, Scene, actions, details, el, note, panel
from trainer.pages.course.chances import Tries
from trainer.pages.course.examples import passage
from trainer.parts.controls import lesson_link, status
from trainer.parts.questions import Framing, question_scene


def contents(done: set[str], half_done: Mapping[str, LessonRound]) -> Scene:
    """Returns the list of lessons, marking those that are done or begun."""

    def tile(number: int, lesson: Lesson) -> Node:
        title = el("b", f"{number}. {lesson.title}", " ✓ done" if lesson.slug in done else "")
        label = [title, el("span.note", lesson.about)]
        if game := half_done.get(lesson.slug):
            label.append(el("span.begun", f"Go on from step {game.place + 1} of {len(game.setup.steps)}"))
        return lesson_link(label, lesson.slug, ".panel")

    upcoming = next_lesson(done)
    onward = "Go on" if upcoming and upcoming.slug in half_done else "Next"
    count = f"{len(done & set(course()))} of {len(course())} short lessons done. "
    felt = el(
        ".felt",
        el("h1", "The course"),
        el("p", count, "They are best taken in order."),
        actions(_onward_link(onward, upcoming)) if upcoming else None,
    )
    tiles = (tile(number, lesson) for number, lesson in enumerate(course().values(), 1))
    return Scene(el(".stack", felt, el(".tiles", tiles)))


def invitation(lesson: Lesson, aim: Aim, *, is_done: bool) -> Scene:
    """Returns a lesson's start screen, where it can also be read without its questions."""
    steps = lesson.steps_for(aim)
    place = f"Lesson {_number(lesson)} of {len(course())}"
    felt = el(
        ".felt",
        note(place, " · ✓ done" if is_done else "", " · ", link("All lessons", "course")),
        el("h1", lesson.title),
        el("p", lesson.about, f" It has {plural(len(steps), 'step')}."),
        actions(
            primary("Do it again" if is_done else "Start the lesson", StartLesson(lesson.slug)),
            _drill_link(lesson) if is_done else None,
        ),
    )
    reading = el(".panel.reading", details("Just read it", el(".stack", map(passage, steps))))
    return Scene(
        el(".stack", felt, _rules(lesson, aim) if is_done else None, reading, _more(lesson)), "invitation"
    )


def step(game: LessonRound, settings: Settings) -> Scene:
    """Returns the scene for a lesson's current step: its text and its question."""
    place, steps = game.place, len(game.setup.steps)
    top = status(
        f"Step {place + 1} of {steps}",
        [True] * game.steps_done,
        steps,
        game.lesson.title,
        asking=not game.answered,
    )
    just_missed = bool(game.answers) and not game.answers[-1].decision.right
    tries = Tries(game.tries, f"{game.setup.seed}:{len(game.questions)}")
    lead = None if game.answered else el(".paper.idea", passage(game.step(place), tries))
    onward = "Try another" if just_missed and game.may_ask else "Next step" if game.may_ask else "Finish"
    return question_scene(game, settings.rules.value, framing=Framing(top, lead, onward, "Leave this lesson"))


def ended(game: LessonRound) -> Scene:
    """Returns the scene for a completed lesson, with a link to the next."""
    lesson = game.lesson
    later = list(course().values())[_number(lesson) :]
    onward = _onward_link("Next", later[0]) if later else None
    words = "Every step right the first time."
    if game.missed:
        words = (
            f"You put {plural(len(game.missed), 'miss', 'misses')} right on the way. That is how it sticks."
        )
    felt = el(
        ".felt",
        note(lesson.title, " · ", link("All lessons", "course")),
        el("h1", "Lesson complete"),
        el("p", words),
        actions(onward, _drill_link(lesson), button("Do it again", StartLesson(lesson.slug), style=".quiet")),
    )
    return Scene(el(".stack", felt, _rules(lesson, game.setup.aim), _more(lesson)), "end", "Lesson complete.")


def _number(lesson: Lesson) -> int:
    return list(course()).index(lesson.slug) + 1


def _onward_link(lead: str, lesson: Lesson) -> Node:
    return lesson_link(f"{lead}: {lesson.title}", lesson.slug, ".action.primary", "Enter")


def _rules(lesson: Lesson, aim: Aim) -> Node | None:
    rules = [el("li", el("p", prose(rule))) for each in lesson.steps_for(aim) for rule in each.rules_to_keep]
    return panel("To take to the table", el("ol.lines", rules)) if rules else None


def _more(lesson: Lesson) -> Node | None:
    if not lesson.more:
        return None
    reading = el(".stack", map(passage, lesson.more))
    return el(
        ".panel.reading", reading if lesson.is_reference else details("More, if you are curious", reading)
    )


def _drill_link(lesson: Lesson) -> Node:
    return link(lesson.onward.label, lesson.onward.page, ".action", start=lesson.onward.start)
