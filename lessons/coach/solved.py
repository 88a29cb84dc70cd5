"""Advice from the heads-up solution."""

from collections.abc import Sequence

import numpy as np

from engine.cards import HAND_SIZE, symbols
from engine.keeps import KEEPS_DRAWING, keep_cards, keep_number
from engine.names import listed, sentence_case
from engine.ranking import Category
from engine.solver.spots import Spot
from engine.table.betting import Action, Verb
from engine.table.hand import View, draw
from engine.table.play import Phase
from lessons.coach.advice import Advice, as_question, pot_offers
from lessons.grading.grades import BETTING_SCALE, grade_loss
from lessons.stored.questions import Option
from lessons.wording.numbers import percent
from lessons.wording.table_talk import deed, offered

SOLVED = "pot"
HOLDINGS = ("no pair", "one pair", "two pair", "three of a kind", "a straight or better")
REALLY_MIXED = 0.05


def holding_shares(spot: Spot) -> list[float]:
    shares = spot.their_categories()
    return [*shares[: Category.STRAIGHT].tolist(), float(shares[Category.STRAIGHT :].sum())]


def _graded(labels: list[str], values: list[float], mix: list[float]) -> tuple[list[Option], int]:
    options = []
    for label, value, share in zip(labels, values, mix, strict=True):
        loss = 0.0 if share >= REALLY_MIXED else max(values) - value
        note = (f"played {percent(share, 0)}" if share >= 0.005 else "not played") + f", loses {loss:.2f}" * (
            loss >= 0.005
        )
        options.append(
            Option(sentence_case(label), label, "", note, share, loss, grade_loss(loss, BETTING_SCALE))
        )
    return options, mix.index(max(mix))


def _what_they_show(spot: Spot, name: str) -> str:
    shares = holding_shares(spot)
    likely = sorted(
        (place for place, share in enumerate(shares) if share >= 0.1), key=lambda place: -shares[place]
    )
    held = listed([f"{HOLDINGS[place]} ({percent(shares[place], 0)})" for place in likely[:3]], "or")
    when = "now holds" if spot.phase == Phase.AFTER else "was dealt"
    acted = len(spot.before) > spot.seat or spot.seat
    opening = (
        f"Playing like this, a perfect player in {name}'s seat {when}"
        if acted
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
    return (
        "The solution mixes: "
        f"{listed([f'{option.stands_for} ({percent(option.share or 0, 0)})' for option in mixed], 'or')}."
    )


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
    return Advice(actions, as_question(view, names, options, best, " ".join(sentences), SOLVED))


def _why(verb: Verb, spot: Spot, view: View) -> str:
    """For the moves that the figures alone would leave puzzling."""
    ahead, cost, before = spot.ahead(), view.options().to_call, spot.phase == Phase.BEFORE
    price = cost / (view.play.pot + cost)
    if verb in (Verb.OPEN, Verb.RAISE) and ahead < 0.5:
        return "It can win by making a better hand fold" + (", or by improving." if before else ": a bluff.")
    if verb == Verb.CHECK and ahead > 0.9:
        return "Checking a strong hand invites a bet."
    if verb == Verb.CHECK and ahead > 0.5:
        return "A bet would mostly drive out the hands that you beat."
    if verb == Verb.CALL and ahead < price and before:
        return "The draw can still put you ahead."
    return "There is more betting to come, and this hand can't stand it." * (
        verb == Verb.FOLD and ahead > price and before
    )


def solved_draw(view: View, spot: Spot, names: Sequence[str], taken: Action | None) -> Advice:
    values, mix, deal = spot.values(), spot.mix(), view.cards
    shares = {
        keep_number(deal, spot.solution.keep(deal, count)): float(mix[count])
        for count in range(HAND_SIZE + 1)
    }
    runners_up = sorted(
        (int(numbers[values[numbers].argmax()]) for numbers in KEEPS_DRAWING),
        key=lambda number: -values[number],
    )
    numbers = {number for number, share in shares.items() if share >= REALLY_MIXED} | {*runners_up[:3]}
    ordered = sorted(
        numbers | {keep_number(deal, taken.keep)} if taken else numbers,
        key=lambda number: (-shares.get(number, 0), -values[number]),
    )
    keeps = [keep_cards(deal, number) for number in ordered]
    labels = [
        "stand pat" if keep == deal else f"keep {symbols(sorted(keep, reverse=True)) or 'nothing'}"
        for keep in keeps
    ]
    options, best = _graded(
        labels, np.take(values, ordered).tolist(), [shares.get(number, 0.0) for number in ordered]
    )
    reason = (
        f"{_what_they_show(spot, names[1 - view.position])} {_what_it_plays(options)} That counts the "
        "betting to come, and what your draw gives away."
    )
    return Advice([draw(keep) for keep in keeps], as_question(view, names, options, best, reason, SOLVED))
