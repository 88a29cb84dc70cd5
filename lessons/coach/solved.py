"""Advice from the heads-up solution."""

from collections.abc import Sequence

import numpy as np

from engine.cards import HAND_SIZE
from engine.keeps import KEEPS_DRAWING, keep_cards, keep_number
from engine.names import listed, sentence_case
from engine.ranking import Category
from engine.solver.spots import Spot
from engine.table.betting import Action, Verb
from engine.table.hand import View, draw
from engine.table.play import Phase
from lessons.coach.advice import Advice, as_question, keep_label, pot_offers, price_of_calling
from lessons.grading.grades import BETTING_SCALE, grade_loss
from lessons.stored.questions import Option
from lessons.wording.numbers import percent
from lessons.wording.table_talk import deed, offered
from lessons.wording.units import Unit

HOLDINGS = ("no pair", "one pair", "two pair", "three of a kind", "a straight or better")
REALLY_MIXED = 0.05
"""A move that the solution makes this often is right, whatever its value."""
# Below this, a share or a loss would be shown as zero.
_TOO_SMALL_TO_SHOW = 0.005
_LIKELY = 0.1
_MOST_LISTED = 3
# Shares of the time ahead.
_FAVOURITE, _NEARLY_SURE = 0.5, 0.9


def holding_shares(spot: Spot) -> list[float]:
    shares = spot.their_categories()
    return [*shares[: Category.STRAIGHT].tolist(), float(shares[Category.STRAIGHT :].sum())]


def _graded(labels: list[str], values: list[float], mix: list[float]) -> tuple[list[Option], int]:
    """The options, and the place of the one that is played most."""
    options = []
    for label, value, share in zip(labels, values, mix, strict=True):
        loss = 0.0 if share >= REALLY_MIXED else max(values) - value
        note = f"played {percent(share, 0)}" if share >= _TOO_SMALL_TO_SHOW else "not played"
        if loss >= _TOO_SMALL_TO_SHOW:
            note += f", loses {loss:.2f}"
        grade = grade_loss(loss, BETTING_SCALE)
        options.append(Option(sentence_case(label), label, note=note, share=share, loss=loss, grade=grade))
    return options, mix.index(max(mix))


def _what_they_show(spot: Spot, name: str) -> str:
    shares = holding_shares(spot)
    likely = sorted(
        (place for place, share in enumerate(shares) if share >= _LIKELY), key=lambda place: -shares[place]
    )
    held = listed(
        [f"{HOLDINGS[place]} ({percent(shares[place], 0)})" for place in likely[:_MOST_LISTED]], "or"
    )
    when = "now holds" if spot.phase == Phase.AFTER else "was dealt"
    they_have_acted = spot.seat == 1 or spot.before != ""
    opening = (
        f"Playing like this, a perfect player in {name}'s seat {when}"
        if they_have_acted
        else f"{name} has not acted, and holds"
    )
    so_far = "" if spot.phase == Phase.AFTER else " before the draw"
    return f"{opening} {held}. You are ahead {percent(spot.ahead(), 0)} of the time{so_far}."


def _what_it_plays(options: list[Option]) -> str:
    mixed = sorted(
        (option for option in options if (option.share or 0) >= REALLY_MIXED),
        key=lambda option: -(option.share or 0),
    )
    if len(mixed) == 1:
        return f"The solution's choice: {mixed[0].stands_for}."
    shares = [f"{option.stands_for} ({percent(option.share or 0, 0)})" for option in mixed]
    return f"The solution mixes: {listed(shares, 'or')}."


def solved_bet(view: View, spot: Spot, names: Sequence[str]) -> Advice:
    actions = offered(view.options())
    options, best = _graded(
        [deed(each, third_person=False) for each in actions], spot.values().tolist(), spot.mix().tolist()
    )
    sentences = [_what_they_show(spot, names[1 - view.position])]
    if view.options().to_call:
        sentences.append(pot_offers(view))
    sentences.append(_what_it_plays(options))
    if why := _why(actions[best].verb, spot, view):
        sentences.append(why)
    return Advice(actions, as_question(view, names, options, best, " ".join(sentences), Unit.POT))


def _why(verb: Verb, spot: Spot, view: View) -> str:
    """For the moves that the figures alone would leave puzzling."""
    ahead, price, before = spot.ahead(), price_of_calling(view), spot.phase == Phase.BEFORE
    if verb in (Verb.OPEN, Verb.RAISE) and ahead < _FAVOURITE:
        return "It can win by making a better hand fold" + (", or by improving." if before else ": a bluff.")
    if verb == Verb.CHECK and ahead > _NEARLY_SURE:
        return "Checking a strong hand invites a bet."
    if verb == Verb.CHECK and ahead > _FAVOURITE:
        return "A bet would mostly drive out the hands that you beat."
    if verb == Verb.CALL and ahead < price and before:
        return "The draw can still put you ahead."
    if verb == Verb.FOLD and ahead > price and before:
        return "There is more betting to come, and this hand can't stand it."
    return ""


def solved_draw(view: View, spot: Spot, names: Sequence[str], taken: Action | None) -> Advice:
    """The options are the keeps that the solution plays, the best of a few sizes, and the one taken."""
    values, mix, deal = spot.values(), spot.mix(), view.cards
    shares = {
        keep_number(deal, spot.solution.keep(deal, count)): float(mix[count])
        for count in range(HAND_SIZE + 1)
    }
    runners_up = sorted(
        (int(numbers[values[numbers].argmax()]) for numbers in KEEPS_DRAWING),
        key=lambda number: -values[number],
    )
    numbers = {number for number, share in shares.items() if share >= REALLY_MIXED} | {
        *runners_up[:_MOST_LISTED]
    }
    if taken:
        numbers.add(keep_number(deal, taken.keep))
    ordered = sorted(numbers, key=lambda number: (-shares.get(number, 0), -values[number]))
    keeps = [keep_cards(deal, number) for number in ordered]
    labels = [keep_label(deal, keep) for keep in keeps]
    options, best = _graded(
        labels, np.take(values, ordered).tolist(), [shares.get(number, 0.0) for number in ordered]
    )
    reason = (
        f"{_what_they_show(spot, names[1 - view.position])} {_what_it_plays(options)} That counts the "
        "betting to come, and what your draw gives away."
    )
    return Advice([draw(keep) for keep in keeps], as_question(view, names, options, best, reason, Unit.POT))
