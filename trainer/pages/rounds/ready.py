"""The test of whether the learner is ready for a game."""

from dataclasses import replace

from data.store.record import Record
from engine.cards.names import listed
from engine.cards.rules import STANDARD
from engine.odds.goals import TABLE
from lessons.modes.course.reading import course
from lessons.modes.ready import LENGTH, PASS_MARK, PartResult, ReadyTest, new_test
from lessons.modes.registry import MODES
from lessons.stored.events import Start
from trainer.felt.inputs import button, link, primary, print_button
from trainer.felt.nodes import Node, Scene, actions, cheer, el, meter, note
from trainer.parts.controls import lesson_link
from trainer.parts.playing import GamePage
from trainer.parts.questions import Framing, question_scene
from trainer.parts.round_end import round_end
from trainer.parts.sheet import sheet
from trainer.parts.strategy_address import choice_for

_PRINT = "Print the sheet to take along"


def _scene(test: ReadyTest | None, record: Record) -> Scene:
    if test is None or test.left:
        return _invitation(record)
    if test.finished:
        return _result(test)
    number = len(test.questions)
    count = el("span", f"{number} of {LENGTH}")
    top = el(".status", count, meter((number - 1) / LENGTH), el("span", test.part.title))
    return question_scene(test, record.settings.rules.value, framing=Framing(top, leave="End this test"))


def _invitation(record: Record) -> Scene:
    scores = [each.right for each in record.finished(ReadyTest).values()]
    about = f"{LENGTH} questions on rankings, keeps, words and simple bets. No hints, and answers come last."
    felt = el(
        ".felt",
        el("h1", ReadyTest.title),
        el("p", about),
        actions(primary("Start the test", Start())),
        note(f"You pass with {PASS_MARK} right, and more than half of each part."),
        el("p", print_button(_PRINT, ".quiet")),
        note(f"Last time you got {scores[-1]}.") if scores else None,
    )
    return Scene(_with_the_sheet(felt), "invitation")


def _result(test: ReadyTest) -> Scene:
    answer = "Yes, you are ready for a game" if test.is_passed else "Not ready yet"
    weakest = min(test.parts, key=lambda each: each.right / len(each.part.asks))
    weak = [each.part.title.lower() for each in test.parts if each.is_weak] or [weakest.part.title.lower()]
    if test.is_passed:
        words = "The sheet has the hands, the keeps and the betting words."
        buttons = [print_button(_PRINT, ".primary")]
    else:
        slug = next(each for each in test.parts if each.is_weak or each == weakest).lessons[0]
        words = f"Work on {listed(weak)}, and then try again."
        buttons = [_lesson(slug, ".action.primary"), print_button(_PRINT)]
    more = [
        el("ol.lines.parts", map(_part, test.parts)),
        el("p", button("Take the test again", Start(), style=".quiet")),
    ]
    top = cheer(answer) if test.is_passed else el("h1", answer)
    result = round_end(test, el("p", words), buttons, more, top=top, retries=False)
    return replace(result, tree=_with_the_sheet(result.tree), announce=f"{answer}. {result.announce}")


def _with_the_sheet(on_screen: Node) -> Node:
    return el("", el(".stack.on-screen", on_screen), sheet(choice_for(STANDARD, TABLE, full=False)))


def _lesson(slug: str, style: str = "") -> Node:
    return lesson_link(f"Lesson: {course()[slug].title}", slug, style)


def _part(result: PartResult) -> Node:
    """Draws how one part went and, after any miss, where to learn and practise it."""
    part, asked = result.part, len(result.part.asks)
    links = [_lesson(slug) for slug in result.lessons[:1]]
    if links and part.practice:
        links.append(link(MODES[part.practice].title, part.practice))
    score = el(
        ".score", el("b", part.title), meter(result.right / asked), el("span", f"{result.right} of {asked}")
    )
    return el("li", score, el("p.note.links", links) if links else None)


PAGE = GamePage(ReadyTest, _scene, lambda start, record, rng: new_test(rng))
show = PAGE.show
