"""The ways into a class, and what a pupil sees of it."""

from collections.abc import Sequence

from data.store.classes import Joined, Taught
from engine.errors import PokerError
from lessons.stored.events import Event
from lessons.stored.values import MAX_NAME, RowId
from trainer.felt.nodes import Child, Node, Scene, button, copyable, details, el, entry, link, primary
from trainer.pages.classes.address import PAGE
from trainer.parts.homework import classes_taught, homework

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
    discarding: bool = False


class SignOut(Event, tag="sign-out"):
    then_join: str = ""
    """A class's code, for the next pupil."""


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


def _starting(*, has_pupil_code: bool = False) -> Node:
    return el(
        ".panel",
        el("h3", "Start a class"),
        el(
            "p.note",
            "You get a code, a link and a QR code. Nobody needs an e-mail address or a password.",
            " A teacher has no pupil code, so yours would stop working." if has_pupil_code else None,
        ),
        el(
            ".fields",
            entry("class_name", "The name of the class", maxlength=MAX_NAME),
            button("Start it", StartClass()),
        ),
    )


def overview(
    taught: Sequence[Taught], joined: Sequence[Joined], pupil_code: str | None, *, just_joined: bool
) -> Scene:
    key = f"overview:{len(taught)}:{len(joined)}:{pupil_code}"
    if not (taught or joined):
        words = "Learn together: the teacher sets the work, and everyone plays the same cards."
        if pupil_code:
            words = "You are no longer in a class. All that you played is still in your record."
        signing_out = _signing_out(joined, pupil_code, is_open=False) if pupil_code else None
        felt = el(".felt", el("h1", "Class"), el("p", words), el(".halves", _ways_in()), signing_out)
        return Scene(el(".stack", felt, _starting(has_pupil_code=bool(pupil_code))), key)
    felt = el(
        ".felt",
        el("h1", "Your classes" if len(taught) + len(joined) > 1 else "Your class"),
        classes_taught(taught),
        map(_membership, joined),
        None if taught else _signing_out(joined, pupil_code, is_open=just_joined),
        el(".actions", link("Start learning", "home", ".action.primary")) if just_joined else None,
    )
    others = el(".halves", _ways_in(), _starting(has_pupil_code=bool(pupil_code)))
    return Scene(
        el(".stack", felt, details("Come back as someone else, or join or start another class", others)), key
    )


def _membership(joined: Joined) -> Node:
    warning = (
        "The teacher will no longer see any of your work, even if you join again. You keep your record, and "
        "any pupil code is changed."
    )
    leaving = details(
        "Leave this class", el("p.note", warning), button("Yes, leave it", LeaveClass(joined.id))
    )
    name = el(
        "p.note",
        "You are here as ",
        el("bdi.name", joined.own_name),
        ". ",
        link("Change the name", "settings"),
    )
    return homework(joined, name, leaving)


def _signing_out(joined: Sequence[Joined], code: str | None, *, is_open: bool) -> Node:
    """The code is folded away from whoever is looking over a shoulder."""
    parts: list[Child] = []
    if code:
        words = "Write down your pupil code. It brings your record to any computer, so keep it to yourself."
        renewing = f" {_RENEWING}" if any(each.code_renewable for each in joined) else None
        shown = el(
            ".stack",
            el("p.code", code),
            el("p.note", words, renewing),
            el(".row", button("I have my code: sign out", SignOut())),
        )
        parts.append(
            el("details", el("summary", "Sign out, or see my pupil code"), shown, open=is_open or None)
        )
    if not all(each.code_renewable for each in joined):
        words = "This code is from an earlier class. " if code else "To sign out you need a pupil code. "
        parts += [
            el("p.note", words, _RENEWING),
            el(".row", button("Let my teacher renew it" if code else "Get a pupil code", AllowCode())),
        ]
    return el(".panel.homework", el("h3", "On a shared computer?"), parts)


def already_in(joined: Joined, code: str, *, can_sign_out: bool) -> Scene:
    """The class's link, on a computer where a pupil may have forgotten to sign out."""
    name = el("bdi.name", joined.own_name)
    someone_else = button(["Not me: sign ", name, " out"], SignOut(code)) if can_sign_out else None
    felt = el(
        ".felt",
        el("h1", el("bdi.name", joined.name)),
        el("p", "This browser is in the class already, as ", name, "."),
        el(".actions", link("That is me", "home", ".action.primary", key="Enter"), someone_else),
    )
    return Scene(felt, "already in")


def games_in_the_way(pupil_code: str) -> Scene:
    words = (
        "Someone has played on this computer without joining a class. To bring your record here, their "
        "games must be deleted."
    )
    actions = (
        button("Delete them, and bring mine", SignIn(pupil_code, discarding=True)),
        link("Not now", PAGE, ".action"),
    )
    saving = el(
        "p.note", "To keep them, first make their recovery code in ", link("Settings", "settings"), "."
    )
    return Scene(
        el(".felt", el("h1", "Your code is right"), el("p", words), el(".actions", actions), saving),
        "in the way",
        words,
    )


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
