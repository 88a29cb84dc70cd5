from collections.abc import Sequence

from data.store.classes import Invitation, Membership, Taught
from data.store.visitors import Person
from engine.errors import PokerError
from lessons.stored.events import Event
from lessons.stored.values import MAX_NAME, RowId
from trainer.felt.inputs import button, copyable, entry, link, primary
from trainer.felt.nodes import Child, Node, Scene, actions, details, el, note, panel
from trainer.pages.classes.address import OWN_CODE, PAGE, class_link
from trainer.parts.controls import confirming
from trainer.parts.homework import classes_taught, homework
from trainer.parts.sign_in_scenes import called, code_box, signed_in

_SEEN = (
    "The teacher will see your name, and your answers and hints from now on. "
    "Nothing from before, and nothing that you import."
)
_RENEWING = "If you lose it, your teacher can replace it. That also lets them open your record."


class JoinClass(Event, tag="join"):
    class_code: str
    name: str = ""


class AllowRenewing(Event, tag="allow-renewing"):
    pass


class LeaveClass(Event, tag="leave-class"):
    class_id: RowId


class StartClass(Event, tag="start-class"):
    class_name: str = ""


def not_shared() -> Scene:
    """Returns the scene that says how to share the trainer, which a class needs."""
    felt = el(
        ".felt",
        el("h1", "Teach a class"),
        el(
            "p",
            "Set lessons and challenges, see what each pupil missed, and put any hand on the projector. "
            "Pupils join with a name and a short code.",
        ),
        el("p", "For a class, stop the trainer and start it like this:"),
        el(".panel.form", copyable("poker-trainer --host 0.0.0.0", "Copy the command")),
        note("Then open this page again. To join someone else's class, use their link."),
        actions(link("Challenges need no class", "challenges", ".action")),
    )
    return Scene(felt)


def overview(
    here: Person, taught: Sequence[Taught], joined: Sequence[Membership], waiting: Child, problem: str
) -> Scene:
    """Lists the learner's classes, with forms to join or start one. `problem` is why a link's code failed."""
    is_in_any = bool(taught or joined)
    label = "Another class code, or your pupil code" if is_in_any else "Class code or pupil code"
    way_in = el(".stack.form", code_box(label, "ABC-123", is_main=not is_in_any))
    felt = el(
        ".felt",
        el("h1", "Your classes" if len(taught) + len(joined) > 1 else "Your class" if is_in_any else "Class"),
        signed_in(here),
        el("p.other-rules", problem, role="alert") if problem else None,
        None if is_in_any else el("p", "Join a class with its code, or come back with your pupil code."),
        classes_taught(taught),
        map(_membership, joined),
        way_in,
        note(link("See my pupil code", PAGE, query={OWN_CODE: "now"})) if here.has_pupil_code else None,
    )
    name = entry("class_name", "The name of the class", maxlength=MAX_NAME)
    starting = [
        note("You get a code, a link and a QR code. Nobody needs an e-mail address or a password."),
        el(".fields", name, button("Start it", StartClass())),
    ]
    teaching = panel("Start a class", starting)
    if is_in_any:
        teaching = el(".panel", details("Start a class", el(".stack", starting)))
    return Scene(el(".stack", felt, waiting, teaching), f"overview:{len(taught)}:{len(joined)}")


def _membership(joined: Membership) -> Node:
    warning = "The teacher will no longer see any of your work, even if you join again. You keep your record."
    return homework(joined, confirming("Leave this class", warning, "Yes, leave it", LeaveClass(joined.id)))


def own_code(here: Person, code: str, joined: Sequence[Membership]) -> Scene:
    """Returns the scene that shows the learner their pupil code."""
    words = "Write it down, and keep it to yourself. It brings your record to any computer."
    renewing: Child = note(_RENEWING) if any(each.code_renewable for each in joined) else None
    if not (here.teaches or all(each.code_renewable for each in joined)):
        renewing = [
            note("You played before you joined, so your teacher can't replace a code that you lose."),
            confirming("Let my teacher replace it", _RENEWING, "Yes, let them", AllowRenewing()),
        ]
    felt = el(
        ".felt",
        el("h1", "Your pupil code"),
        signed_in(here),
        el("p.code.own", code),
        el("p", words),
        actions(link("I have written it down", "home", ".action.primary", key="Enter")),
        renewing,
    )
    return Scene(felt, code, f"Your pupil code is {code}. {words}")


def invited(here: Person, found: Invitation, code: str, waiting: Child) -> Scene:
    """Returns the page for a class's link: the form to join, or a way in for its teacher or its pupils."""
    title = [None if found.is_own or found.is_joined else "Join ", el("bdi.name", found.name)]
    body: Child
    if found.is_own:
        body = actions(class_link("Open my class", found.id, ".action.primary"))
    elif found.is_joined:
        body = actions(link(f"Go on as {called(here)}", "home", ".action.primary"))
    else:
        body = _joining(here, found, code)
    felt = el(".felt", el("h1", title), signed_in(here, "Not me", then_join=code), body)
    coming_back = panel("Been here before?", code_box("Your pupil code", "ABCD-1234", code))
    return Scene(el(".stack", felt, coming_back, waiting), f"invited:{found.id}:{here.name}")


def _joining(here: Person, found: Invitation, code: str) -> list[Child]:
    if here.is_someone_unnamed:
        naming = link("give your name in Settings", "settings")
        return [el("p", "To join, tap “Not me” first. If this is you, ", naming, " and come back.")]
    form: Child
    if here.name and not found.name_is_taken:
        # The button has no shortcut, or Enter could enrol whoever used this browser last.
        form = actions(button(f"Join as {called(here)}", JoinClass(code, here.name), style=".primary"))
    else:
        label = "A classmate has your name, so add an initial" if here.name else "Your name, for the teacher"
        form = [
            el(".stack.form", entry("name", label, here.name, maxlength=MAX_NAME)),
            actions(primary("Join the class", JoinClass(code))),
        ]
    pupil_code = f" You get a pupil code to come back with. {_RENEWING}" if found.code_renewable else None
    others = note("Other pupils see only your name and results in a challenge.", pupil_code)
    return [form, el("p", _SEEN), others]


def refused(error: PokerError) -> Scene:
    """Returns the scene that says why a class, or a part of it, can't be opened."""
    back = actions(link("Back", PAGE, ".action"))
    return Scene(el(".felt", el("h1", "Class"), el("p", str(error), role="alert"), back), "refused")
