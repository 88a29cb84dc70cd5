from collections.abc import Sequence

from data.store.challenges import PlayedChallenge
from lessons.modes.challenges import challenge_title
from lessons.modes.registry import MODES
from lessons.stored.challenges import Challenge
from lessons.stored.events import Event
from lessons.stored.settings import Settings
from lessons.wording.numbers import plural
from trainer.felt.inputs import button, copyable, entry, link
from trainer.felt.nodes import Node, Scene, actions, el, note, panel
from trainer.parts.challenge_address import challenge_link, challenge_url
from trainer.parts.challenge_form import challenge_form


class OpenPasted(Event, tag="paste"):
    pasted: str = ""


def overview(settings: Settings, daily: Node, played: Sequence[Node]) -> Scene:
    """Returns the main scene: the daily deal, forms to make or open a challenge, and those last played."""
    felt = el(
        ".felt",
        el("h1", "Challenges"),
        el("p", "Everyone gets the same cards. Who plays them best?"),
        panel("Make one for your friends", challenge_form(settings, "Make the link")),
        note("Or finish any run, and send its cards from the result."),
    )
    pasted = entry("pasted", "Paste its link, or a friend's result")
    opening = panel("Been sent one?", el(".fields", pasted, button("Open", OpenPasted())))
    yours = panel("Your latest", played) if played else None
    return Scene(el(".stack", daily, felt, el(".halves", opening, yours)), "overview")


def played_link(challenge: Challenge, tries: Sequence[PlayedChallenge]) -> Node:
    said = "Given up" if all(each.is_over for each in tries) else "Go on ›"
    if first := next((each for each in tries if each.is_complete), None):
        said = str(first.card)
    return challenge_link([el("b", challenge_title(challenge)), el("span.note", said)], challenge, ".task")


def made(challenge: Challenge, site: str) -> Scene:
    """Returns the scene that shows a new challenge's link."""
    terms = (
        f"{plural(challenge.length, 'hand')} · {MODES[challenge.mode].title} · {challenge.rules.value.label}"
    )
    felt = el(
        ".felt",
        el("h1", challenge_title(challenge)),
        el("p", terms),
        el(".panel.form", copyable(challenge_url(challenge, site), "Copy the link")),
        note("Send it to anyone. If they run their own trainer, they paste it under Challenges."),
        actions(
            challenge_link("Play it now", challenge, ".action.primary"),
            link("Make another", "challenges", ".action"),
        ),
    )
    return Scene(felt, "made", "The link is ready.")
