"""The Live tab of a class: it starts a round, and is then the projector's screen, which the room sees."""

from collections import Counter
from collections.abc import Mapping
from random import Random, SystemRandom

from data.errors import NotYourClass
from data.shipped.solution import shipped_solution
from data.store.changes import Counted, Topic
from data.store.live_rounds import LiveTeaching, RoomsAnswers
from data.store.record import Record
from data.store.teaching import Register, Teaching
from engine.cards.card import HAND_SIZE
from lessons.grading.explanations.feedback import contrasted_keeps
from lessons.grading.verdicts import plain_best_keep
from lessons.modes.course.chances import TRIES
from lessons.modes.judged import Judged, JudgedChoice, JudgedKeep
from lessons.modes.live import TOPICS, TeacherEvent, judged_response, new_live_round
from lessons.stored.decisions import hands_in
from lessons.stored.events import Next, read_event
from lessons.stored.live import GoBack, LiveState, ShowAnswer, StartLive, TryTheDraw
from lessons.stored.questions import KeepQuestion, OutsQuestion, Question, Response
from lessons.stored.settings import Settings
from lessons.wording.goals import GOAL_NAMES
from lessons.wording.numbers import percent, plural
from trainer.felt.cards import minis, sorted_minis
from trainer.felt.component import Showing, mount
from trainer.felt.inputs import button, chips, dropdown, lines_entry, primary
from trainer.felt.lookout import Watch
from trainer.felt.nodes import Child, Node, Scene, actions, details, el, meter, note, panel, when
from trainer.pages.classes.address import ClassTab
from trainer.pages.classes.boards import choice_board, keep_board, picks_in_words, votes
from trainer.pages.classes.pupil_scenes import refused
from trainer.pages.classes.teacher_scenes import framed, nobody_yet
from trainer.pages.classes.trial import outs_trial, trial
from trainer.parts.controls import grade_badge, grade_word, leave_button
from trainer.parts.watched import mount_watched


def show(record: Record, class_id: int) -> None:
    def showing(teacher: Record) -> Showing:
        teaching, four_colours = Teaching(teacher, class_id), teacher.settings.four_colours
        room = LiveTeaching(teaching).latest()
        watch = Watch(Topic(Counted.ROUND_AND_ANSWERS, class_id), room.turn if room else 0)
        if room is None or room.state.is_over:
            return Showing(starting(teaching.register(), teacher.settings, room), "", four_colours, watch)
        return Showing(projected(room), room.state.token, four_colours, watch)

    def receive(teacher: Record, fields: Mapping[str, object]) -> None:
        live = LiveTeaching(Teaching(teacher, class_id))
        match read_event(fields, StartLive | TeacherEvent):
            case StartLive() as start:
                live.start(new_live_round(start, teacher.settings, SystemRandom(), shipped_solution))
            case event:
                live.act(event)

    try:
        mount_watched("class", record, showing, receive)
    except NotYourClass as error:
        mount("class", refused(error))


def starting(register: Register, settings: Settings, last: RoomsAnswers | None) -> Scene:
    """Returns the Live tab between rounds: how the last one went, and the form to start another."""
    own_hands = lines_entry(
        "hands", "One hand a line. They take the place of the theme.", "Ks Kd 9c 5h 3d\n5h 6h 7h 8h Kd"
    )
    form = panel(
        "A live round",
        note("Put this page on the projector. Pupils answer on their own devices, and no names are shown."),
        el(
            ".row",
            dropdown("topic", "Theme or drill", {key: topic.title for key, topic in TOPICS.items()}),
            chips("goal", "The goal of a keep", GOAL_NAMES, settings.goal.name),
        ),
        details("Type your own hands", own_hands),
        el(".row", primary("Start the round", StartLive())),
        style=".making",
    )
    below = None if register.pupils else nobody_yet(register)
    return framed(register, ClassTab.LIVE, _how_it_went(last) if last else None, form, below)


def _how_it_went(room: RoomsAnswers) -> Node | None:
    rows, right, asked = [], 0, 0
    for number, responses in sorted(room.responses.items()):
        question = room.state.questions[number]
        good = sum(
            count for each, count in responses.items() if judged_response(question, each).decision.right
        )
        right, asked = right + good, asked + responses.total()
        line = el(
            ".row.apart",
            el("span.row", el("b", f"{number + 1}."), _in_brief(question)),
            el("span.note", f"{good} of {responses.total()} right"),
        )
        rows.append(el("li", line, meter(good / responses.total())))
    if not rows:
        return None
    return el(
        ".felt",
        el("p", "The class got ", el("span.total", percent(right / asked, 0)), " right"),
        details("Question by question", el(".panel", el("ol.lines", rows))),
    )


def _in_brief(question: Question) -> Child:
    if isinstance(question, KeepQuestion):
        return minis(question.deal.value)
    return list(map(minis, hands_in(question.cards_shown))) or " ".join(question.story) or question.prompt


def projected(room: RoomsAnswers) -> Scene:
    """Returns the projector's scene for a live round's current question, with the teacher's controls.

    It shows only how many have answered until the teacher shows the answer, and then what the class chose.
    """
    state = room.state
    question, responses = state.question, room.responses.get(state.number, Counter())
    count = f"{responses.total()} of {room.pupils} answered"
    telling = _most_telling(question, responses) if state.is_shown else None
    beside = _split(question, responses) if state.is_shown else _count(responses.total(), room)
    tried = _tried(telling, Random(f"{state.token}:{state.trials}")) if telling and state.trials else None
    if isinstance(question, KeepQuestion):
        verdict = telling.verdict if isinstance(telling, JudgedKeep) else None
        *board, words = keep_board(
            question.deal.value, question.rules.value, question.goal.value, verdict, beside
        )
        board.append(tried or words)
    else:
        asked = choice_board(question, telling if isinstance(telling, JudgedChoice) else None)
        reason = asked.pop() if telling else None
        board = [el(".halves.asked", el(".stack", asked), el(".stack", reason, tried or beside))]
    # The controls are at the top, where a small projector never cuts them off.
    top = el(
        ".row.apart",
        el("span.note", f"{state.number + 1} of {len(state.questions)}"),
        actions(_controls(state)),
    )
    felt = el(".felt.projector" + when(tried, "tried"), top, board)
    return Scene(felt, state.token, count)


def _controls(state: LiveState) -> list[Child]:
    ending = leave_button("End the round")
    if not state.is_shown:
        back = button("Back", GoBack(), style=".quiet") if state.number else None
        return [ending, back, primary("Show the answer", ShowAnswer())]
    drawing = None
    if isinstance(state.question, KeepQuestion | OutsQuestion):
        drawing = button(
            f"Draw {TRIES:,} times" + (" again" if state.trials else ""), TryTheDraw(), "D", soft=True
        )
    is_last = state.number + 1 == len(state.questions)
    return [None if is_last else ending, drawing, primary("Finish" if is_last else "Next question", Next())]


def _count(answered: int, room: RoomsAnswers) -> Node:
    how = note("To answer, tap “Join in” on the trainer's Home page.") if answered < room.pupils else None
    counted = el("p", el("span.total", str(answered)), f" of {room.pupils} answered")
    return el(".panel.answered", counted, meter(answered / max(room.pupils, 1)), how)


def _most_telling(question: Question, responses: Counter[Response]) -> Judged:
    """Returns the class's commonest wrong answer, graded, or the right answer if nobody was wrong."""
    graded = (judged_response(question, each) for each, _ in responses.most_common())
    if miss := next((each for each in graded if not each.decision.right), None):
        return miss
    if isinstance(question, KeepQuestion):
        best = plain_best_keep(question.deal.value, question.rules.value, question.goal.value)
        return judged_response(question, best)
    return judged_response(question, question.answer)


def _split(question: Question, responses: Counter[Response]) -> Node:
    def label(response: Response) -> Child:
        decision = judged_response(question, response).decision
        said = (
            sorted_minis(response)
            if isinstance(question, KeepQuestion)
            else picks_in_words(question, response)
        )
        return [grade_badge(decision.grade, grade_word(decision)), said]

    if not responses:
        return el("p", "Nobody answered.")
    verb = "kept" if isinstance(question, KeepQuestion) else "said"
    return votes(f"What {plural(responses.total(), 'pupil')} {verb}", responses, label)


def _tried(telling: Judged, rng: Random) -> Node | None:
    if isinstance(telling, JudgedChoice):
        question = telling.question
        return outs_trial(question.cards.value, rng) if isinstance(question, OutsQuestion) else None
    verdict = telling.verdict
    keeps = contrasted_keeps(verdict)
    has_a_draw = any(len(each.keep) < HAND_SIZE for each in keeps)
    return trial(verdict.deal, keeps, verdict.rules.wild, verdict.goal, rng) if has_a_draw else None
