"""A pupil's side of a live round. It shows no verdict until the teacher shows the answer."""

from collections.abc import Mapping

from data.store.changes import Counted, Topic
from data.store.classes import Classes
from data.store.live_rounds import LiveLearning, PupilsRound
from data.store.record import Record
from engine.cards.card import without
from lessons.modes.judged import JudgedKeep
from lessons.modes.live import judged_response
from lessons.stored.events import Swap, read_event
from lessons.stored.questions import KeepQuestion, Question, Response
from lessons.stored.rounds import Pick
from trainer.felt.cards import hand
from trainer.felt.component import Showing
from trainer.felt.inputs import link
from trainer.felt.lookout import Watch
from trainer.felt.nodes import Child, Scene, el, note
from trainer.pages.classes.address import PAGE
from trainer.pages.classes.boards import picks_in_words
from trainer.parts.choices import answer_words, choice_parts, rules_note, rules_warning
from trainer.parts.controls import grade_word
from trainer.parts.questions import keep_asked
from trainer.parts.round_end import missed_panel
from trainer.parts.verdicts import graded_keep, why_panel
from trainer.parts.watched import mount_watched
from trainer.shell.visitor import current_record


def show() -> None:
    mount_watched("live", current_record(), showing, _receive)


def _receive(record: Record, fields: Mapping[str, object]) -> None:
    LiveLearning(record).answer(read_event(fields, Swap | Pick))


def showing(record: Record) -> Showing:
    round_, four_colours = LiveLearning(record).latest(), record.settings.four_colours
    if round_ is None:
        joined = Classes(record).joined()
        watch = Watch(Topic(Counted.ROUND, joined[0].id), 0) if joined else None
        return Showing(_waiting(is_in_a_class=bool(joined)), "", four_colours, watch)
    scene = _over(round_) if round_.state.is_over else _question(round_, record)
    watch = Watch(Topic(Counted.ROUND, round_.class_id), round_.turn)
    return Showing(scene, round_.state.token, four_colours, watch)


def _waiting(*, is_in_a_class: bool) -> Scene:
    words: Child = "When your teacher starts one, its questions appear here."
    if not is_in_a_class:
        words = link("Join a class first.", PAGE)
    return Scene(el(".felt", el("h1", "No live round is on"), el("p", words)), "waiting")


def _question(round_: PupilsRound, record: Record) -> Scene:
    state = round_.state
    question, response = state.question, round_.responses.get(state.number)
    below: Child = None
    if state.is_shown and response is not None:
        judged = judged_response(question, response)
        said = f"{grade_word(judged.decision)}. {answer_words(judged)}"
        if isinstance(judged, JudgedKeep):
            body, below = graded_keep(judged, just_now=True), why_panel(judged.verdict)
        else:
            body = choice_parts(judged.question, judged)
    elif state.is_shown:
        said = "The answer is up on the screen. The next question will appear here."
        body = [el("h2", "No answer from you this time"), el("p", said)]
    elif response is not None:
        said = "Your answer is in. Wait for the class."
        body = [el("h2", "Your answer is in"), _given(question, response), el("p", "Wait for the class.")]
    else:
        said = "A new question."
        body = keep_asked(question) if isinstance(question, KeepQuestion) else choice_parts(question, None)
    top = el(".status", el("span", f"{state.number + 1} of {len(state.questions)}"), el("span", "Live round"))
    felt = el(".felt", top, rules_warning(question, record.settings.rules.value), body)
    return Scene(el(".stack", felt, below, note(rules_note(question))), f"{state.token}:{response}", said)


def _given(question: Question, response: Response) -> Child:
    if not isinstance(question, KeepQuestion):
        return el("p", "You said: ", picks_in_words(question, response))
    deal = question.deal.value
    return hand(deal, ".big.still", wild=question.rules.value.wild, dimmed=without(deal, response))


def _over(round_: PupilsRound) -> Scene:
    answers = [
        judged_response(round_.state.questions[number], each)
        for number, each in sorted(round_.responses.items())
    ]
    if not answers:
        return _waiting(is_in_a_class=True)
    missed = [each for each in answers if not each.decision.right]
    count = f"{len(answers) - len(missed)} of {len(answers)}"
    felt = el(
        ".felt",
        el("h1", "The round is over"),
        el("p", el("span.total", count), " right"),
        note("If your teacher starts another, it will appear here."),
    )
    return Scene(
        el(".stack", felt, missed_panel(missed)), round_.state.token, f"The round is over: {count} right."
    )
