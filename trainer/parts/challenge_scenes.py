"""The scenes before and after a challenge, and the line above its hands."""

from collections.abc import Sequence
from typing import NamedTuple

from data.store.challenges import PlayedChallenge
from engine.errors import PokerError
from lessons.modes.challenges import challenge_from, challenge_title
from lessons.modes.game import AnyGame
from lessons.modes.judged import JudgedKeep
from lessons.progress.standings import Entry, Placed
from lessons.stored.challenges import Challenge, ChallengeTry
from lessons.stored.events import Event, Start
from lessons.stored.values import MAX_NAME
from lessons.wording.goals import goal_text
from lessons.wording.numbers import ordinal, plural
from trainer.felt.cards import minis
from trainer.felt.inputs import button, copyable, entry, link
from trainer.felt.nodes import Child, Node, Scene, actions, details, el, note, panel
from trainer.parts.challenge_address import challenge_link, challenge_url
from trainer.parts.friends_result import NOT_FIRST, FriendsResult, beside_a_friend
from trainer.parts.standings import marks, named_ones, standings_table, who_kept_what
from trainer.parts.verdicts import calculator_link, keep_in_brief

GIVE_UP = "Give up this try"
GIVE_UP_WARNING = "Only a first try gets a place. To finish it later, just close the page."


class BeginTry(Event, tag="try"):
    pass


class GiveName(Event, tag="name"):
    name: str = ""


class LookAgain(Event, tag="look"):
    pass


class Outcome(NamedTuple):
    challenge: Challenge
    first: PlayedChallenge
    """The learner's first complete try."""
    counts: bool
    """Whether `first` was their very first try, and so has a place in the standings."""
    latest: PlayedChallenge
    judged: Sequence[JudgedKeep]
    """The hands of `latest`."""
    entries: Sequence[Entry] | None
    """Everyone's results, or None if the site is not shared."""
    site: str
    asks_name: bool
    friend: FriendsResult | None


def challenge_lead(mark: ChallengeTry | None, *, is_first_hand: bool) -> Node | None:
    if mark is None:
        return None
    words = f" · {mark.challenge.rules.value.label}"
    if not mark.is_first:
        words += ". Only your first try counts, so this one is for practice."
    elif is_first_hand:
        words += (
            ". Everyone gets these cards, and only your first try counts. On a shared site, others who "
            "finish see your name, keeps and hints."
        )
    return el("p.note.lead", el("b", challenge_title(mark.challenge)), words)


def invite_a_friend(game: AnyGame, game_id: int | None = None) -> Node | None:
    made = challenge_from(game)
    if made is None:
        return None
    return note(challenge_link("Challenge a friend with this game's cards", made, made_from=game_id))


def bad_link(error: PokerError) -> Scene:
    felt = el(
        ".felt",
        el("h2", "This challenge's link can't be read"),
        el("p", str(error), role="alert"),
        note("Links get cut short in messages. Ask for it again, or copy all of it."),
        actions(link("Make a challenge", "challenges", ".action"), link("Home", "home", ".action")),
    )
    return Scene(felt, "bad link")


def _titled(challenge: Challenge, *body: Child) -> Node:
    return el(".felt", el("h1", challenge_title(challenge)), body)


def in_the_way(challenge: Challenge, *, is_a_challenge: bool) -> Scene:
    if is_a_challenge:
        words = "You have another challenge under way. It can wait for you under Challenges."
        onward = "Start this one"
    else:
        words = "You have a game under way here, and the challenge would end it."
        onward = "End it and start the challenge"
    back = link("Go on with my game", challenge.mode, ".action")
    felt = _titled(challenge, el("p", words), actions(back, button(onward, BeginTry(), style=".primary")))
    return Scene(felt, "in the way", words)


def _ending_another(is_under_way: bool) -> str:
    return " It takes the place of the game that you have under way here." if is_under_way else ""


def given_up(challenge: Challenge, *, is_under_way: bool) -> Scene:
    words = (
        "You gave up your first try, so you have no place in the standings. Play it to the end to see "
        "every answer."
    )
    onward = actions(button("Play it again", BeginTry(), style=".primary"), link("Home", "home", ".action"))
    felt = _titled(challenge, el("p", words, _ending_another(is_under_way)), onward)
    return Scene(felt, "given up", words)


def _result_line(outcome: Outcome) -> str:
    card = outcome.first.card
    parts = (
        f"Five card draw · {challenge_title(outcome.challenge)}",
        card.signs,
        str(card) if outcome.counts else f"{card} {NOT_FIRST}",
        card.score_text,
        challenge_url(outcome.challenge, outcome.site),
    )
    return " · ".join(filter(None, parts))


def result(outcome: Outcome, *, is_under_way: bool) -> Scene:
    challenge, card = outcome.challenge, outcome.latest.card
    placed = named_ones(outcome.entries or [])
    hinted = f", plus {card.with_a_hint} with a hint" if card.with_a_hint else None
    felt = _titled(
        challenge,
        el("p", el("span.total", f"{card.unaided} of {challenge.length}"), " right", hinted),
        el("p", marks(card.marks), f" · {card.score_text}" if card.score_text else None),
        el("p", _standing(outcome, placed)),
        actions(
            link("Home", "home", ".action.primary", key="Enter"),
            link("Play other cards", challenge.mode, ".action", start=Start()),
        ),
    )
    again = details(
        "Play it again",
        note("The same cards, for practice: it changes no result.", _ending_another(is_under_way)),
        button("Yes, play it again", BeginTry()),
    )
    hands = el("ol.lines", (_hand(number, judged, placed) for number, judged in enumerate(outcome.judged)))
    friend = beside_a_friend(outcome.first.card.marks, outcome.friend) if outcome.friend else None
    others = el(".stack", friend, _standings(outcome, placed), _sharing(outcome))
    tree = el(".stack", felt, el(".halves", others, panel("Hand by hand", hands)), again)
    return Scene(tree, f"result:{outcome.latest.game_id}", f"Challenge over: {card}.")


def _standing(outcome: Outcome, placed: Sequence[Placed]) -> str:
    if outcome.latest != outcome.first and outcome.counts:
        return f"That was for practice. Your first try stands: {outcome.first.card}."
    if not outcome.counts:
        return "That was for practice: only a first try counts."
    own = next((each.place for each in placed if each.entry.is_own), None)
    if own is None or len(placed) == 1:
        return "Pass it on, and see who keeps better with the same cards."
    is_shared = sum(each.place == own for each in placed) > 1
    return f"You are {'joint ' if is_shared else ''}{ordinal(own)} of {len(outcome.entries or ()):,} so far."


def _standings(outcome: Outcome, placed: Sequence[Placed]) -> Node | None:
    if not outcome.entries:
        return None
    name = entry("name", "Your name, for the others to see", maxlength=MAX_NAME)
    title = el("h3", f"{plural(len(outcome.entries), 'player')} finished")
    return el(
        ".panel",
        el(".row.apart", title, button("Look again", LookAgain(), style=".quiet")),
        el(".fields", name, button("Save", GiveName())) if outcome.asks_name else None,
        standings_table(placed, len(outcome.entries)),
    )


def _sharing(outcome: Outcome) -> Node:
    return panel(
        "Pass it on",
        copyable(_result_line(outcome), "Copy my result"),
        note("Its link deals a friend the same cards, and gives no answers away."),
    )


def _hand(number: int, judged: JudgedKeep, placed: Sequence[Placed]) -> Node:
    verdict = judged.verdict
    goal = el("span.note", f"To {goal_text(verdict.goal)}")
    hinted = " Hint used. " if judged.decision.hints else " "
    has_others = any(not each.entry.is_own for each in placed)
    return el(
        "li",
        el(".row", el("b", f"Hand {number + 1}"), minis(verdict.deal), goal),
        note(keep_in_brief(verdict), hinted, calculator_link(verdict)),
        who_kept_what(placed, number) if has_others else None,
    )
