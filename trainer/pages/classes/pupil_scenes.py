"""The ways into a class, and what a pupil sees of it."""

from collections.abc import Sequence

from data.store.classes import Joined, Taught
from engine.errors import PokerError
from lessons.stored.events import Event
from lessons.stored.values import MAX_NAME, RowId
from trainer.felt.nodes import Child, Node, Scene, button, copyable, details, el, entry, link, primary
from trainer.pages.classes.address import PAGE, class_link
from trainer.parts.homework import homework

_LONGEST_CODE = 100
_SEEN = (
    "The teacher will see this name, and what you play on this site from now on: your answers, your hints "
    "and your misses. Nothing from before, and nothing that you import."
)
_RENEWING = "If you lose it, your teacher can give you a new one, and so could get into your record."


class FindClass(Event, tag="find"):
    class_code: str = ""


class Join(Event, tag="join"):
    code: str
    name: str = ""


class SignIn(Event, tag="sign-in"):
    pupil_code: str = ""


class SignOut(Event, tag="sign-out"):
    pass


class AllowCode(Event, tag="allow-code"):
    pass


class LeaveClass(Event, tag="leave-class"):
    class_id: RowId


class StartClass(Event, tag="start-class"):
    class_name: str = ""


def not_shared() -> Scene:
    felt = el(
        ".felt",
        el("h1", "Teach a class"),
        el(
            "p",
            "Set lessons and challenges, see what each pupil missed, and put any hand on the projector. "
            "Pupils join with a name and a short code.",
        ),
        el(
            "p",
            "A class needs one trainer that everyone can reach, and this one is for this computer alone. "
            "Stop it, and start it like this:",
        ),
        el(".panel.form", copyable("poker-trainer --host 0.0.0.0", "Copy the command")),
        el(
            "p.note",
            "Then open this page again. The manual's page on hosting has the rest. To join someone else's "
            "class, use the link that they gave you.",
        ),
        el(".actions", link("Challenges need no class", "challenges", ".action")),
    )
    return Scene(felt)


def _code_form(name: str, label: str, example: str, action: Node) -> Node:
    box = entry(
        name,
        label,
        maxlength=_LONGEST_CODE,
        placeholder=example,
        autocapitalize="characters",
        spellcheck="false",
    )
    return el(".fields", box, action)


def _ways_in() -> list[Node]:
    return [
        el(
            ".panel",
            el("h3", "Join a class"),
            _code_form(
                "class_code",
                "The class code, from your teacher",
                "ABC-123",
                button("Join", FindClass(), style=".primary"),
            ),
        ),
        el(
            ".panel",
            el("h3", "Been here before?"),
            _code_form("pupil_code", "Your own pupil code", "ABCD-1234", button("Come back", SignIn())),
        ),
    ]


def _starting() -> Node:
    return el(
        ".panel",
        el("h3", "Start a class"),
        el("p.note", "You get a code, a link and a QR code. Nobody needs an e-mail address or a password."),
        el(
            ".fields",
            entry("class_name", "The name of the class", maxlength=MAX_NAME),
            button("Start it", StartClass()),
        ),
    )


def overview(taught: Sequence[Taught], joined: Sequence[Joined], pupil_code: str | None) -> Scene:
    key = f"overview:{len(taught)}:{len(joined)}:{pupil_code}"
    if not (taught or joined or pupil_code):
        words = el("p", "Learn together: the teacher sets the work, and everyone plays the same cards.")
        return Scene(
            el(".stack", el(".felt", el("h1", "Class"), words, el(".halves", _ways_in())), _starting()), key
        )
    doors = (
        class_link([el("b", el("bdi.name", each.name)), el("span.go", "Open ›")], each.id, ".task")
        for each in taught
    )
    felt = el(
        ".felt",
        el("h1", "Your classes" if len(taught) + len(joined) > 1 else "Your class"),
        el(".panel", el("h3", "You teach"), doors) if taught else None,
        map(_membership, joined),
        None if taught else _signing_out(joined, pupil_code),
    )
    others = details("Join or start another class", el(".halves", _ways_in(), _starting()))
    return Scene(el(".stack", felt, others), key)


def _membership(joined: Joined) -> Node:
    leaving = details(
        "Leave this class",
        el(
            "p.note",
            "The teacher will no longer see any of your work. You keep all of it, and any pupil code is "
            "changed.",
        ),
        button("Yes, leave it", LeaveClass(joined.id)),
    )
    return homework(joined, el("p.note", "You are here as ", el("bdi.name", joined.own_name), "."), leaving)


def _signing_out(joined: Sequence[Joined], code: str | None) -> Node:
    parts: list[Child] = []
    if code:
        words = "Write down your pupil code. It brings your record to any computer, so keep it to yourself."
        renewing = f" {_RENEWING}" if any(each.code_renewable for each in joined) else None
        parts += [
            el("p.code", code),
            el("p.note", words, renewing),
            el(".row", button("Sign out", SignOut())),
        ]
    if not all(each.code_renewable for each in joined):
        words = (
            "You come back with a short pupil code. " if not code else "This code is from an earlier class. "
        )
        parts += [
            el("p.note", words, _RENEWING),
            el(".row", button("Let my teacher renew it" if code else "Get a pupil code", AllowCode())),
        ]
    return el(".panel", el("h3", "On a shared computer?"), parts)


def joining(found: Taught, code: str, name: str, *, is_blank: bool) -> Scene:
    """`name` is the learner's own, if they have one."""
    whose = el(
        "p.note", "This browser holds the record of ", el("bdi.name", name), ". ", link("Not you?", PAGE)
    )
    felt = el(
        ".felt",
        el("h1", "Join ", el("bdi.name", found.name)),
        el(".stack.form", entry("name", "Your name, as your teacher knows you", name, maxlength=MAX_NAME)),
        el("p", _SEEN),
        el(
            "p.note",
            "Other pupils see only your name and results in a challenge. You can leave at any time.",
            f" You get a pupil code to come back with. {_RENEWING}" if is_blank else None,
        ),
        el(".actions", primary("Join the class", Join(code))),
        whose if name else el("p.note", "Joined before? ", link("Come back with your pupil code", PAGE)),
    )
    return Scene(felt, "joining", f"Join {found.name}. {_SEEN}")


def refused(error: PokerError) -> Scene:
    return Scene(
        el(
            ".felt",
            el("h1", "Class"),
            el("p", str(error), role="alert"),
            el(".actions", link("Back", PAGE, ".action")),
        ),
        "refused",
    )
