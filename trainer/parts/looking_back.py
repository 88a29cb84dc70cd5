"""One past decision, with its explanation."""

from lessons.grading.verdicts import Verdict
from lessons.modes.game import Game
from lessons.modes.match import TableGame
from lessons.modes.practice import Run
from lessons.modes.real_hands import RealHand
from lessons.modes.rounds import Answer, Round
from lessons.stored.questions import KeepQuestion
from trainer.felt.nodes import Node, Scene, el
from trainer.parts.questions import choice_parts
from trainer.parts.verdicts import graded_keep, why_panel


def last_decision(game: Game) -> Scene:
    if isinstance(game, Run):
        return Scene(judged(game.played[-1].verdict))
    if isinstance(game, RealHand):
        return Scene(judged(game.verdict))
    if isinstance(game, TableGame) and (decision := game.judgement(len(game.moves) - 1)):
        return Scene(judged(decision))
    assert isinstance(game, Round)
    return Scene(judged(game.answers[-1]))


def judged(decision: Verdict | Answer) -> Node:
    if isinstance(decision, Verdict):
        return el(".stack", el(".felt", graded_keep(decision)), why_panel(decision))
    if isinstance(decision.question, KeepQuestion):
        return judged(decision.question.verdict(decision.response))
    return el(".felt", choice_parts(decision.question, decision))
