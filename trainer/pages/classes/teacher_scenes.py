from collections.abc import Mapping, Sequence
from dataclasses import replace
from urllib.parse import urlsplit

from data.store.enrolment import NamedCode
from data.store.teaching import Register
from lessons.modes.course.reading import course
from lessons.modes.quiz import THEMES
from lessons.progress.class_figures import Pupil
from lessons.progress.homework import Assignment, Status
from lessons.questions.rankings import DRILLS
from lessons.questions.topics import CLEAR_CASES, LEVELS
from lessons.stored.events import Event
from lessons.stored.settings import Settings
from lessons.stored.tasks import ChallengeTask
from lessons.stored.values import RowId
from lessons.wording.numbers import plural
from trainer.felt.inputs import button, current, dropdown, entry, lines_entry, link, print_button
from trainer.felt.nodes import Child, Node, Scene, details, el, note, panel, scrolling, table
from trainer.pages.classes.address import CODE, PAGE, ClassTab, class_link
from trainer.parts.challenge_form import challenge_form
from trainer.parts.controls import confirming
from trainer.parts.inviting import invitation_to

_TABS = {
    ClassTab.PUPILS: "Pupils",
    ClassTab.WORK: "Set work",
    ClassTab.LIVE: "Live",
    ClassTab.SKILLS: "Skills",
    ClassTab.MISSES: "Misses",
    ClassTab.INVITE: "Invite",
}
_CHANGING_THE_CODE = "The old code, link and QR code stop working. Pupils who have joined stay."
_CLOSING = (
    "You will no longer see any of its work, so download the CSV first. Pupils keep their own records. "
    "It can't be undone."
)


class SetLesson(Event, tag="set-lesson"):
    lesson: str = ""


class SetDrill(Event, tag="set-drill"):
    drill: str = ""
    level: int = 0


class SetQuiz(Event, tag="set-quiz"):
    theme: str = ""


class SetPasted(Event, tag="set-pasted"):
    pasted: str = ""


class Withdraw(Event, tag="withdraw"):
    assignment: RowId


class RenewClassCode(Event, tag="renew-class-code"):
    pass


class Enrol(Event, tag="enrol"):
    names: str = ""


class CloseClass(Event, tag="close-class"):
    pass


def framed(register: Register, tab: ClassTab, *body: Child, key: str = "") -> Scene:
    """Returns a scene with the class's name and tabs above `body`."""
    tabs = (
        current(class_link(label, register.id, ".action", show=each), each == tab)
        for each, label in _TABS.items()
    )
    about = el("span", f"{plural(len(register.pupils), 'pupil')} · code ", el("b", register.code))
    head = el(
        ".felt.class-head",
        el(".row.apart", el("h1", el("bdi.name", register.name)), about),
        el("nav.class-tabs", tabs, aria_label="This class"),
    )
    return Scene(el(".stack", head, body), f"{register.id}:{tab}:{key}")


def nobody_yet(register: Register) -> Node:
    inviting = class_link("Show them the code", register.id, show=ClassTab.INVITE)
    return el(".panel", el("p", "Nobody has joined yet. ", inviting))


def invite(register: Register, site: str, unused: Sequence[NamedCode]) -> Scene:
    """Returns the Invite tab: the class's code, link and QR code, who has joined, and codes to print."""
    address, absent = f"{urlsplit(site).netloc}/{PAGE}", {each.name for each in unused}
    names = [el("li", el("bdi.name", pupil.name)) for pupil in register.pupils if pupil.name not in absent]
    words = el("p", "Scan this, or go to ", el("b", address), " and type"), el("p.code.large", register.code)
    felt = el(
        ".felt",
        invitation_to("class", f"{site}/{PAGE}?{CODE}={register.code}", words),
        el("ul.arrivals", names, aria_label="Who has joined")
        if names
        else note("Names appear here as pupils join."),
    )
    keeping = el(
        ".panel",
        note(
            "Only this browser can open your class. In case you lose it, make a recovery code in ",
            link("Settings", "settings"),
            ".",
        ),
        confirming("Change the code", _CHANGING_THE_CODE, "Yes, change it", RenewClassCode()),
        confirming("Close the class", _CLOSING, "Yes, close it", CloseClass()),
    )
    key = f"{register.code}:{len(unused)}"
    scene = framed(register, ClassTab.INVITE, felt, _by_name(unused), keeping, key=key)
    how = note(f"Go to {address} and type your code.")
    slips = (el("li", el("b", el("bdi.name", name)), el("p.code", code), how) for name, code in unused)
    sheet = el(".sheet", el("h1", el("bdi.name", register.name)), el("ul.slips", slips))
    return replace(scene, tree=el("", el(".stack.on-screen", scene.tree), sheet)) if unused else scene


def _by_name(unused: Sequence[NamedCode]) -> Node:
    form = [
        lines_entry("names", "Paste their names, one to a line, with no heading", "Ada L\nBen K"),
        el(".row", button("Add them", Enrol())),
    ]
    rows = ([el("bdi.name", name), el("b", code)] for name, code in unused)
    count = el("p", f"{plural(len(unused), 'code')} not yet used.")
    codes = [
        el(".row.apart", count, print_button("Print the codes")),
        details("Show them here (not on a projector)", table(("Pupil", "Code"), rows, ".words")),
    ]
    adding = details("Add pupils from a list", el(".stack.fields", form))
    return panel("Or give each pupil a code", adding, codes if unused else None)


def _title(register: Register, assignment: Assignment) -> Child:
    is_challenge = isinstance(assignment.task, ChallengeTask)
    return class_link(assignment.title, register.id, task=assignment.id) if is_challenge else assignment.title


def work_done(register: Register, work: Mapping[Pupil, Sequence[Status]]) -> Scene:
    """Returns the Pupils tab: a table of who has done which of the set work."""
    if not work:
        return framed(register, ClassTab.PUPILS, nobody_yet(register))

    def heading(statuses: Sequence[Status]) -> list[Child]:
        done = sum(each.done is not None for each in statuses)
        return [_title(register, statuses[0].assignment), el("span.note", f"{done} of {len(statuses)} done")]

    def cell(status: Status) -> Node:
        return el("span.is-done", status.as_done) if status.done else el("span.note", str(status))

    headings = ["Pupil", *map(heading, zip(*work.values(), strict=True))]
    rows = (
        [class_link(el("bdi.name", pupil.name), register.id, pupil=pupil.id), *map(cell, statuses)]
        for pupil, statuses in work.items()
    )
    nothing_set = el("p", "No work is set. ", class_link("Set some", register.id, show=ClassTab.WORK))
    body = panel(
        "Who has done what",
        None if register.work else nothing_set,
        scrolling("Who has done what", table(headings, rows, ".words.register")),
        note("Tap a pupil or a challenge to see more."),
    )
    return framed(register, ClassTab.PUPILS, body)


def setting_work(register: Register, settings: Settings) -> Scene:
    """Returns the Set work tab: the work that is set, and forms to set more."""
    lessons = {slug: f"{number}. {lesson.title}" for number, (slug, lesson) in enumerate(course().items(), 1)}
    drills = {key: drill.title for key, drill in DRILLS.items()}
    rounds = el(
        ".stack",
        panel(
            "A lesson",
            note("A few minutes of short steps."),
            el(".fields", dropdown("lesson", "Lesson", lessons), button("Set the lesson", SetLesson())),
        ),
        panel(
            "A ranking drill",
            note("Ten questions on what beats what."),
            el(
                ".fields.wrapping",
                dropdown("drill", "Drill", drills),
                dropdown("level", "Level", LEVELS, CLEAR_CASES),
                button("Set the drill", SetDrill()),
            ),
        ),
        panel(
            "A quiz",
            note("Ten keeps on one theme, at each pupil's own level."),
            el(".fields", dropdown("theme", "Theme", THEMES), button("Set the quiz", SetQuiz())),
        ),
    )
    challenge = panel(
        "A challenge",
        note("The same cards for everyone, so you can go through the hands together afterwards."),
        challenge_form(settings, "Set the challenge"),
        details(
            "Or set one that you have a link for",
            el(".fields", entry("pasted", "Its link"), button("Set it", SetPasted())),
        ),
    )

    def row(assignment: Assignment) -> Node:
        withdrawing = details("Take back", button("Yes, take it back", Withdraw(assignment.id)))
        return el("li", el(".row.apart", el("b", _title(register, assignment)), withdrawing))

    already = panel("Work you have set", el("ol.lines", map(row, register.work))) if register.work else None
    key = str([each.id for each in register.work])
    return framed(register, ClassTab.WORK, already, el(".halves", challenge, rounds), key=key)
