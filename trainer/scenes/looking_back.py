"""One past decision, with its explanation."""

from lessons.game import Game
from lessons.grading import Verdict
from lessons.practice import Run
from lessons.questions.kinds import KeepQuestion
from lessons.real_hands import RealHand
from lessons.rounds import Answer, Round
from lessons.table.game import TableGame
from trainer.felt.nodes import Node, Scene, el
from trainer.scenes.questions import choice_parts
from trainer.scenes.verdicts import graded_keep, why_panel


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
