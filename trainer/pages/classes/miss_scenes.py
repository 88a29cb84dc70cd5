"""The teacher's views of mistakes: the whole class's, one pupil's, and those in one challenge."""

from collections.abc import Sequence

from data.store.teaching import MISSES_SEARCHED, Register
from engine.cards.card import HAND_SIZE, Cards
from lessons.progress.class_figures import CommonSlip, Pupil, PupilAnswer, commonest_slips
from lessons.progress.homework import Assignment, Status, task_title
from lessons.progress.standings import Entry, Keep, standings
from lessons.stored.decisions import hands_in
from lessons.stored.events import Event
from lessons.stored.tasks import DrillTask, QuizTask
from lessons.stored.values import MAX_NAME, RowId
from lessons.wording.numbers import plural
from trainer.felt.cards import minis
from trainer.felt.inputs import button, entry
from trainer.felt.nodes import Child, Node, Scene, details, el, meter, note, panel
from trainer.pages.classes.address import ClassTab, class_link
from trainer.pages.classes.teacher_scenes import SetDrill, SetQuiz, framed, nobody_yet
from trainer.parts.controls import confirming
from trainer.parts.standings import standings_table, who_kept_what

MOST_LISTED = 10
_MOST_NAMED = 6
_MISSES_OF_A_PUPIL = 30
_REMOVING = (
    "You will no longer see their work, and they keep their record. To keep them out, also change the "
    "class's code."
)


class RenewPupilCode(Event, tag="renew-pupil-code"):
    pupil: RowId


class LetBackIn(Event, tag="let-back-in"):
    pupil: RowId


class RenamePupil(Event, tag="rename-pupil"):
    pupil: RowId
    name: str = ""


class RemovePupil(Event, tag="remove-pupil"):
    pupil: RowId


def _open_large(
    register: Register, hand: PupilAnswer | Keep, label: str = "Open large", **here: object
) -> Node:
    """Draws a link that opens a hand on the projector. `here` is the query of the view to come back to."""
    return class_link(label, register.id, "", "", game=hand.game_id, turn=hand.turn, **here)


def _cards(answer: PupilAnswer) -> Node:
    return el("span.row", map(minis, hands_in(answer.cards)))


def _remedy(register: Register, slip: CommonSlip) -> Node | None:
    task = slip.remedy
    if not isinstance(task, DrillTask | QuizTask):
        return None
    if any(each.task == task for each in register.work):
        return el("span.note", f"“{task_title(task)}” is set already")
    event = SetQuiz(task.theme) if isinstance(task, QuizTask) else SetDrill(task.drill, task.level)
    return button(f"Set more such hands: “{task_title(task)}”", event, style=".quiet")


def misses(
    register: Register, missed: Sequence[PupilAnswer], hands: Sequence[Sequence[PupilAnswer]]
) -> Scene:
    """Returns the Misses tab. `hands` holds everyone's answers to each of the most missed hands."""
    if not missed:
        words = "Nobody has missed anything yet. Set a challenge of tricky hands, and look again."
        nothing = el(".panel", el("p", words))
        return framed(register, ClassTab.MISSES, nothing if register.pupils else nobody_yet(register))
    names = {pupil.id: pupil.name for pupil in register.pupils}

    def slip_row(common: CommonSlip) -> Node:
        who = [el("bdi.name", names.get(pupil, "")) for pupil in common.pupils[:_MOST_NAMED]]
        others = len(common.pupils) - len(who)
        count = f"{plural(len(common.pupils), 'pupil')}, {plural(common.times, 'time')}"
        named = ([", " if at else None, name] for at, name in enumerate(who))
        example = _open_large(register, common.example, "Show an example", show=ClassTab.MISSES)
        return el(
            "li",
            el(".row.apart", el("b", common.slip.title), el("span.note", count)),
            meter(len(common.pupils) / len(names), ".other"),
            note(named, f" and {others} more" if others else None),
            el(".row.note", example, _remedy(register, common)),
        )

    def hand_row(answers: Sequence[PupilAnswer]) -> Node:
        first, wrong = answers[0], sum(not each.right for each in answers)
        count = f"{wrong} of {len(answers)} missed it" if len(answers) > 1 else "Dealt to one pupil"
        large = _open_large(register, first, show=ClassTab.MISSES)
        return el("li", el(".row.apart", _cards(first), el("span.note", count), el("span.note", large)))

    slips = panel(
        "Commonest bad habits", el("ol.lines", map(slip_row, commonest_slips(missed)[:MOST_LISTED]))
    )
    most = panel(
        "Most missed hands",
        el("ol.lines", map(hand_row, hands)),
        note("Set a challenge to give everyone the same hands."),
    )
    cut = (
        note(f"From the class's last {MISSES_SEARCHED:,} misses.") if len(missed) == MISSES_SEARCHED else None
    )
    return framed(register, ClassTab.MISSES, el(".halves", slips, most), cut)


def one_pupil(
    register: Register,
    pupil: Pupil,
    work: Sequence[Status],
    missed: Sequence[PupilAnswer],
    new_code: str | None,
) -> Scene:
    """Returns the teacher's view of a pupil: their work, their misses and the forms that manage them."""

    def listed(title: str, rows: Sequence[Child], otherwise: str) -> list[Child]:
        lines = el("ol.lines", (el("li", el(".row.apart", row)) for row in rows))
        return [el("h3", title), lines if rows else note(otherwise)]

    tasks = [[el("span", each.assignment.title), el("span.note", str(each))] for each in work]
    slips = [
        [el("span", each.slip.title), el("span.note", plural(each.times, "time"))]
        for each in commonest_slips(missed)[:MOST_LISTED]
    ]
    latest = [
        [
            el(".stack", el("span.note", each.slip.title), _cards(each)),
            el("span.note", _open_large(register, each, pupil=pupil.id)),
        ]
        for each in missed[:_MISSES_OF_A_PUPIL]
    ]
    renewing: Child = [
        note(
            "They played before joining, so you can't replace their code. You can let them back in on "
            "the computer that they last used."
        ),
        button("Let them back in", LetBackIn(pupil.id)),
    ]
    if pupil.code_renewable:
        renewing = [
            note("Their old code stops working, and they are signed out everywhere."),
            button("Yes, make a new code", RenewPupilCode(pupil.id)),
        ]
    renewed = None
    if new_code:
        words = "This is their new pupil code. Give it to them now: it is not shown to you again."
        renewed = el(".felt", el("p.code", new_code), note(words), role="status")
    name = entry("name", "Their name", pupil.name, maxlength=MAX_NAME)
    own = el(
        ".panel",
        el("h2", el("bdi.name", pupil.name)),
        renewed,
        listed("Work", tasks, "None is set."),
        listed("Commonest bad habits", slips, "None so far."),
        details("Change their name", el(".fields", name, button("Rename", RenamePupil(pupil.id)))),
        details("They have lost their pupil code", renewing),
        confirming("Remove from the class", _REMOVING, "Yes, remove them", RemovePupil(pupil.id)),
    )
    both = el(".halves", own, el(".panel", listed("Latest misses", latest, "None so far.")))
    return framed(register, ClassTab.PUPILS, both, key=f"pupil {pupil.id}:{pupil.name}:{new_code}")


def one_challenge(
    register: Register, assignment: Assignment, deals: Sequence[Cards], entries: Sequence[Entry]
) -> Scene:
    """Returns the teacher's view of a challenge: its standings, and who kept what in each hand."""
    placed = standings(entries)
    finished = f"{len(entries)} of {plural(len(register.pupils), 'pupil')} finished a first try"
    heading = el("h2", assignment.title), note(f"{finished}, and only they count here.")

    def hand_row(number: int, deal: Cards) -> Node:
        keeps = [entry.card.keeps[number] for entry in entries]
        large = _open_large(register, keeps[0], task=assignment.id) if keeps else None
        count = f"{sum(keep.right for keep in keeps)} of {len(keeps)} right" if keeps else None
        who = details("Who kept what", who_kept_what(placed, number)) if keeps else None
        cards = el("span", el("b", f"{number + 1}. "), minis(deal[:HAND_SIZE]))
        return el("li", el(".row.apart", cards, el("span.note", count), el("span.note", large)), who)

    table = el(".panel", heading, standings_table(placed, len(placed)) if placed else None)
    hands = panel("Hand by hand", el("ol.lines", (hand_row(*each) for each in enumerate(deals))))
    return framed(register, ClassTab.PUPILS, el(".halves", table, hands), key=f"task {assignment.id}")
