"""Draws a real hand again, with the coach's word on each of the learner's moves."""

from engine.cards.names import listed
from engine.table.betting import Verb
from engine.table.match_view import MatchView
from engine.table.play import Play
from lessons.coach.real_bets import USUAL_OPPONENT, RealPlay, graded_bets
from lessons.grading.real_draws import RealDraw
from lessons.modes.judged import Judged
from lessons.modes.real_hands import judged_bet, judged_draw
from lessons.wording.table_talk import stakes_in_words
from trainer.felt.nodes import Node, Scene, el, note
from trainer.parts.replay import in_brief, move_title, replay


def _seen(hand: RealPlay, play: Play) -> MatchView:
    view, is_over = hand.view_at(play), play.actor is None
    return MatchView(
        seat=hand.position,
        hand=view,
        dealt=hand.dealt,
        seats=tuple(range(len(hand.stacks))),
        scores=play.betting.stacks,
        has_betting=True,
        hand_number=0,
        length=0,
        turned_over=(hand.shown if is_over else {}) | {hand.position: view.cards},
        pot_winners=[hand.winners] if is_over else [],
    )


def real_hand(hand: RealPlay, draw: RealDraw | None) -> Scene:
    """Returns the replay of a hand, and below it each of the learner's moves with its verdict."""
    turns = hand.play.turns
    judged: dict[int, Judged] = {bet.turn: judged_bet(bet) for bet in graded_bets(hand)}
    for number, (_, position, action) in enumerate(turns):
        if draw and position == hand.position and action.verb == Verb.DRAW:
            judged[number] = judged_draw(draw)
    plays = [*(turn.before for turn in turns), hand.play]
    steps = [
        (_seen(hand, play), in_brief(judged[number]) if number in judged else None)
        for number, play in enumerate(plays, -1)
    ]
    ending = f"Won by {listed([hand.names[place] for place in hand.winners])}" if hand.winners else "The end"

    def line(number: int) -> Node:
        before, _, action = turns[number]
        return el("li", el("p", move_title(before, action), in_brief(judged[number])))

    about = f"{stakes_in_words(hand.stakes)}, in chips or cents. The others go by animals' names. "
    coach = el(".panel.coach", el("ol.lines", map(line, sorted(judged))), note(about, USUAL_OPPONENT))
    return Scene(el(".stack", el(".felt.table", replay(steps, hand.names, ending)), coach), hand.id)
