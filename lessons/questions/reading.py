"""Questions that ask what an opponent most likely holds, from how they drew and bet."""

from random import Random

import numpy as np

from engine.cards.names import sentence_case
from engine.cards.ranking import Category
from engine.cards.rules import STANDARD
from engine.odds.shapes import shapes
from engine.players.level import Level
from engine.players.outlook import outlook
from engine.players.reading import hand_range
from engine.solver.solution import Solution
from engine.solver.spots import Spot, find_spot
from engine.solver.survey import hand_groups
from engine.table.betting import BET_VERBS, Verb
from engine.table.hand import View
from engine.table.play import Phase, Turn
from lessons.questions.moments import HEADS_UP, betting_turns, usual_company
from lessons.questions.rules_of_thumb import DRAWS_SUGGEST, READ_THE_DRAW
from lessons.stored.moments import Moment
from lessons.stored.questions import Option, ReadQuestion
from lessons.stored.values import RulesCode
from lessons.wording.numbers import about, percent
from lessons.wording.table_talk import did, drawing, drew, story

_HOLDINGS = ("no pair", "one pair", "two pair", "three of a kind", "a straight or better")
_CLEAR_SHARE = 0.15
"""A question is asked only if the likeliest holding's chance is at least this far above the next one's."""
_PATIENCE = 12
"""After this many moments, one of the answers that came up is taken, a rare one as often as a common one."""
_SURPRISES = 0.35
"""This share of questions looks first for a moment where the bets and the draw suggest different hands."""
# For each number of cards drawn, the places in `_HOLDINGS` that such a draw suggests.
_AS_CLAIMED = ({4}, {0, 2, 4}, {3}, {1}, {0, 1}, {0, 1})
# A question is harder if the draw alone does not give the answer, and if the likeliest holding barely leads.
_BY_THE_DRAW, _BY_THE_BETS, _CLOSE_CALL = 900, 1350, 500


def reading_question(solution: Solution, rng: Random, seats: int = HEADS_UP) -> ReadQuestion:
    by_answer: dict[int, ReadQuestion] = {}
    wants_a_surprise, tried = rng.random() < _SURPRISES, 0
    for view in betting_turns(seats, solution, rng):
        turn = view.play.last
        if turn is None or turn.before.phase != Phase.AFTER or turn.action.verb == Verb.FOLD:
            continue
        level = usual_company(view).levels[turn.position]
        shares = _holding_shares(view, turn.position, level, find_spot(view, solution))
        second, first = sorted(range(len(shares)), key=shares.__getitem__)[-2:]
        tried += 1
        if shares[first] - shares[second] >= _CLEAR_SHARE:
            by_answer[first] = _reading(view, turn, shares, first, second)
            if wants_a_surprise and first not in _AS_CLAIMED[view.play.drawn[turn.position] or 0]:
                return by_answer[first]
        if by_answer and tried > _PATIENCE:
            return rng.choice(list(by_answer.values()))
    raise RuntimeError("No moment has a clear range.")


def _holding_shares(view: View, place: int, level: Level, spot: Spot | None) -> list[float]:
    """Returns the chance that the opponent in position `place` holds each of `_HOLDINGS`, after the draw."""
    if spot and level == Level.HARD:
        weights, categories = spot.their_weights(), hand_groups().category
    else:
        weights = hand_range(view.play, place, view.rules, level)
        categories = np.zeros(len(weights), dtype=np.intp)
        categories[outlook(view.rules).groups] = shapes(view.rules.wild).categories
    shares = np.bincount(categories.clip(max=Category.STRAIGHT), weights / weights.sum())
    return [float(share) for share in shares]


def _reading(view: View, turn: Turn, shares: list[float], first: int, second: int) -> ReadQuestion:
    company, count = usual_company(view), view.play.drawn[turn.position] or 0
    name, verb = company.names[turn.position], turn.action.verb
    options = [
        Option(sentence_case(held), held, note=percent(share, 0), share=share)
        for held, share in zip(_HOLDINGS, shares, strict=True)
    ]
    base = _BY_THE_DRAW if first in _AS_CLAIMED[count] else _BY_THE_BETS
    return ReadQuestion(
        pattern=READ_THE_DRAW,
        rules=RulesCode.of(STANDARD),
        prompt=f"{name} {drew(count)}, and has just {did(turn.action)}. What is {name}'s likeliest hand now?",
        options=tuple(options),
        answer=(first,),
        reason=f"{sentence_case(drawing(count))} suggests {DRAWS_SUGGEST.get(count, 'nothing at all')}"
        f"{_what_the_bets_add(count, verb, first)}",
        story=tuple(story(view.play, company.names, view.position)),
        moment=Moment.of(view.play, *company),
        figure=f"Playing like this, {name} holds {_HOLDINGS[first]} {about(shares[first])} of the time.",
        difficulty=round(base + _CLOSE_CALL * (1 - shares[first] + shares[second])),
    )


def _what_the_bets_add(count: int, verb: Verb, likeliest: int) -> str:
    claimed = _AS_CLAIMED[count]
    if likeliest > max(claimed):
        deed = verb if verb in (Verb.CALL, Verb.RAISE) else "betting"
        return f", but the {deed} says that the hand improved."
    if likeliest not in claimed:
        return ", but weaker hands make that draw too, and the betting fits those better."
    if count != 1:
        return ", and the betting fits that."
    if likeliest == max(claimed):
        return ". Most draws miss, but betting this strong says that this one hit."
    if likeliest:
        return ". The betting fits two pair best."
    if verb in BET_VERBS:
        return ". Most draws miss, and some are then bluffed."
    return ". Most draws miss, and it looks as if this one did."
