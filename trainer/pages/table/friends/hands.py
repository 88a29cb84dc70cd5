"""The scenes of a hand with friends. All cards in them come from the player's own `MatchView`."""

from math import ceil
from typing import NamedTuple

from engine.cards.names import listed
from engine.table.hand import View
from engine.table.match_view import NOT_DEALT_IN, MatchView
from engine.table.play import Phase
from lessons.modes.friends import seating
from lessons.modes.friends.record import decided_in
from lessons.modes.friends.running import PAUSE_SECONDS, due_at, is_held_up
from lessons.stored.events import Next
from lessons.stored.friends import ComeBack, PlayOn, read_step
from lessons.wording.table_talk import does, outcome, short_stack
from trainer.felt.inputs import button, primary, timer
from trainer.felt.nodes import Child, Node, Scene, actions, el, note, when
from trainer.pages.table.felt import (
    hand_so_far,
    just_now,
    rankings,
    replay_button,
    result_of,
    turn_controls,
    what_is_asked,
)
from trainer.pages.table.friends.company import Seated, company, table_footer
from trainer.pages.table.hand_review import coach_notes, worst_miss
from trainer.pages.table.hints import TableHint, table_hint
from trainer.parts.controls import hint_button
from trainer.parts.moments import ABOUT_PEOPLE
from trainer.parts.replay import replay
from trainer.parts.seats import own_cards, table_top

_AGAINST_THE_ABSENT = (
    "This move is not graded, as someone in the hand has left or been away. "
    "While they are gone they fold to any bet, so if nobody else is in, bet."
)


def _remarks(me: Seated, seen: MatchView) -> dict[int, str]:
    """Maps each seat that should be drawn to its note: "left", "away", "in next hand" or ""."""

    def remark(seat: int) -> str:
        player = me.table.players[seat]
        if not player.is_here:
            return "left" if player.has_left else "away"
        return "" if seat in seen.seats else "in next hand"

    return {seat: remark(seat) for seat in {*seen.seats, *seating.seated(me.table.state)}}


def _countdown(me: Seated) -> Child:
    due = due_at(me.table)
    is_worth_showing = due is not None and due - me.table.state.since > 2 * PAUSE_SECONDS
    return [" ", timer(max(0, ceil(due - me.now)))] if due and is_worth_showing else None


def _top(me: Seated, seen: MatchView) -> list[Child]:
    if me.table.state.is_last_hand:
        seen = seen._replace(length=seen.hand_number)
    return table_top(seen, me.table.names_for(me.seat), remarks=_remarks(me, seen))


def _back_again(me: Seated) -> Node | None:
    if not me.player.timed_out:
        return None
    words = el("p", "The table went on without you, so you sit out until you are back.")
    return el(".panel", el(".row.apart", words, button("I'm back", ComeBack(), style=".primary")))


def _note_on_the_hand(me: Seated, seen: MatchView, names: list[str]) -> Node | None:
    deal, by_seat, stack = me.table.state.deal, me.table.names_for(me.seat), me.table.state.terms.stack
    said = [short_stack(seen.hand.play, names, seen.hand.position)]
    if deal and seen.hand.play.phase == Phase.BEFORE:
        said += (
            f"{does(by_seat[seat], 'take', is_you=seat == me.seat)} a fresh {stack}."
            for seat in deal.topped_up
        )
    if seen.hand.position == NOT_DEALT_IN and not me.player.timed_out:
        said.append("You will be dealt in next hand.")
    return note(" ".join(said)) if any(said) else None


def _assumed(me: Seated) -> Node | None:
    has_figures_on_people = me.table.match.has_betting and me.table.has_other_people(me.seat)
    return note(ABOUT_PEOPLE) if has_figures_on_people else None


def _hint(me: Seated, view: View) -> TableHint:
    if not me.table.coach_can_help:
        return TableHint(el(".feedback.hint", el("p.rule", _AGAINST_THE_ABSENT)))
    return table_hint(view, me.table.advice, _assumed(me))


def _last_miss(me: Seated) -> Node | None:
    """Draws the player's worst mistake of the previous hand, if any, in case they had no time to read it."""
    if (step := me.player.last_miss) is None:
        return None
    miss = worst_miss([decided_in(read_step(step), me.table.rules)])
    return el(".panel.coach", note("Your last hand"), miss)


def _page(me: Seated, seen: MatchView, main: Child, more: Child = None) -> Node:
    beside = rankings(seen.hand) if seen.hand.cards else None
    below = el(".stack", more, company(me), table_footer(me))
    return el(".beside", el(".stack", _back_again(me), main), beside, below)


def in_a_hand(me: Seated) -> Scene:
    """Returns the scene while a hand is played, on the player's own turn or another's."""
    table, seen = me.table, me.table.seen_from(me.seat)
    view, by_seat, is_my_turn = seen.hand, table.names_for(me.seat), table.actor == me.seat
    names, hint, controls = [by_seat[seat] for seat in seen.seats], TableHint(), None
    ask = f"Waiting for {by_seat[table.actor or 0]}."
    if is_my_turn:
        hint = _hint(me, view) if me.player.hint_shown else hint
        ask = what_is_asked(view, hint)
        hinting = hint_button(me.player.hint_shown) if table.state.terms.hints else None
        controls = turn_controls(view, hint, hinting)
    elif is_held_up(table, me.now):
        ask = f"Still waiting for {by_seat[table.actor or 0]}."
        controls = [actions(button("Play on without them", PlayOn()))]
    told, last = just_now(view, names), view.play.last
    is_fresh = last is None or (last.position == view.position and last.before.phase == Phase.DRAW)
    markable = is_my_turn and view.play.phase == Phase.DRAW
    felt = el(
        ".felt.table" + when(is_my_turn, "your-turn"),
        _top(me, seen),
        own_cards(seen, markable=markable, framed=hint.keep, fresh=is_fresh) if view.cards else None,
        el(".talk", el("p", told, " ", el("b", ask), _countdown(me)), _note_on_the_hand(me, seen, names)),
        controls,
    )
    tree = _page(me, seen, [felt, hint.numbers, _last_miss(me)], hand_so_far(view, names))
    waiting = f"{seen.hand_number}:{len(view.cards)}:{view.play.drawn[view.position]}"
    return Scene(tree, table.token if is_my_turn else waiting, f"{told} {ask}")


def _onward(me: Seated) -> Child:
    table = me.table
    if table.state.is_over:
        return primary("See the standings", Next())
    if not me.player.is_ready:
        return [primary("Next hand", Next()), _countdown(me)]
    if not table.can_deal:
        return el("p", "Waiting for someone to play with.")
    names = table.names_for(me.seat)
    slow = [
        names[seat]
        for seat, each in enumerate(table.players)
        if each.is_person and each.is_here and not each.is_ready
    ]
    return el("p", f"Waiting for {listed(slow)}." if slow else "Dealing.", _countdown(me))


class Verdicts(NamedTuple):
    """The coach's comments on a player's finished hand. They are slow to draw, so a tab keeps them."""

    token: str
    worst: Node | None
    notes: Child


def verdicts(me: Seated) -> Verdicts:
    decided = me.table.decided_by(me.seat)
    notes = coach_notes((each.view, each.action, each.judged) for each in decided)
    return Verdicts(me.table.token, worst_miss(decided), [notes, _assumed(me)] if notes else None)


def after_a_hand(me: Seated, own: Verdicts, *, is_replaying: bool) -> Scene:
    """Returns the scene for a finished hand: who won and why, and the player's own verdicts."""
    seen, by_seat = me.table.seen_from(me.seat), me.table.names_for(me.seat)
    names = [by_seat[seat] for seat in seen.seats]
    is_broke = seen.has_betting and not (me.player.score or me.table.state.is_over)
    fresh = (
        f"You have run out. You get a fresh {me.table.state.terms.stack}, which comes off your final score."
    )
    talk, said = result_of(seen, names, [note(fresh) if is_broke else None, own.worst])
    body: Child = [_top(me, seen), own_cards(seen) if seen.hand.cards else None, talk]
    if is_replaying:
        steps = [(_with_own_cards(each), None) for each in me.table.steps_seen_from(me.seat)]
        body = replay(steps, by_seat, outcome(seen, names)[0], _remarks(me, seen))
    felt = el(".felt.table", body, actions(_onward(me), replay_button(is_replaying=is_replaying)))
    return Scene(_page(me, seen, [felt, own.notes]), f"{me.table.token}:over", said)


def _with_own_cards(seen: MatchView) -> MatchView:
    own = {seen.hand.position: seen.hand.cards} if seen.hand.cards else {}
    return seen._replace(turned_over=seen.turned_over | own)
