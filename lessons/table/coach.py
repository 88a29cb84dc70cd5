"""The coach: exact against the solution heads-up, and a labelled estimate elsewhere.

The hint and the grade both come from one `Advice`, so they can't disagree.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.cards import HAND_SIZE, symbols, to_codes
from engine.keeps import KEEPS_DRAWING, keep_cards, keep_number
from engine.names import listed, sentence_case
from engine.players.reading import Level, rivals, win_chance
from engine.ranking import Category
from engine.solver.solution import Solution
from engine.solver.spots import Spot, find_spot
from engine.table.betting import Action, Verb
from engine.table.hand import View, draw
from engine.table.play import Phase
from lessons.dilemmas import dilemma_of
from lessons.figures import percent, plural
from lessons.grading import BETTING_SCALE, Grade, grade_loss
from lessons.questions.kinds import ChoiceQuestion, Option
from lessons.table.words import deed, offered, story

SOLVED, ESTIMATED = "pot", "pot-estimate"
BETTING_TITLES = {
    "opening": "Open or check?",
    "facing-open": "Facing a bet before the draw",
    "betting-after": "Bet or check after the draw?",
    "facing-bet": "Facing a bet after the draw",
}
HOLDINGS = ("no pair", "one pair", "two pair", "three of a kind", "a straight or better")
REALLY_MIXED = 0.05
TOO_CLOSE = 0.05
"""The estimate's own error: closer calls than this are not graded."""


@dataclass(frozen=True)
class Advice:
    actions: list[Action]
    question: ChoiceQuestion
    """Its options are the actions. With no `goal`, it is only a comment."""

    @property
    def best(self) -> Action:
        return self.actions[self.question.answer[0]]

    def place_of(self, action: Action) -> int:
        return [(each.verb, set(each.keep)) for each in self.actions].index((action.verb, set(action.keep)))


def betting_pattern(view: View) -> str:
    return list(BETTING_TITLES)[2 * (view.play.phase == Phase.AFTER) + bool(view.options().to_call)]


def holding_shares(spot: Spot) -> list[float]:
    shares = spot.their_categories()
    return [*shares[: Category.STRAIGHT].tolist(), float(shares[Category.STRAIGHT :].sum())]


def advise(
    view: View, names: Sequence[str], levels: Sequence[Level], solution: Solution, taken: Action | None = None
) -> Advice | None:
    """`names` and `levels` are by position. None for an unsolved draw, which the keep grader takes."""
    spot = find_spot(view, solution)
    if view.play.phase == Phase.DRAW:
        return spot and _solved_draw(view, spot, names, taken)
    if spot is None:
        return _estimated(view, names, levels)
    advice = solved_bet(view, spot, names)
    if levels[1 - view.position] == Level.HARD:
        return advice
    return _allowing_for(advice, _estimated(view, names, levels, odds_told=True), names[1 - view.position])


def _question(
    view: View, names: Sequence[str], options: list[Option], best: int, reason: str, goal: str
) -> ChoiceQuestion:
    drawing = view.play.phase == Phase.DRAW
    seat = (
        "You deal, so you act last."
        if view.position == len(names) - 1
        else "You act first." * (view.position == 0)
    )
    return ChoiceQuestion(
        "draw" if drawing else "bet",
        dilemma_of(view.cards).key if drawing else betting_pattern(view),
        view.rules.code,
        "Your draw" if drawing else "Your move",
        options,
        [best],
        reason,
        cards=to_codes(view.cards),
        story=[*filter(None, [seat]), *story(view.play, names), f"The pot holds {view.play.pot}."],
        goal=goal,
    )


def _graded(labels: list[str], values: list[float], mix: list[float]) -> tuple[list[Option], int]:
    options = []
    for label, value, share in zip(labels, values, mix, strict=True):
        loss = 0.0 if share >= REALLY_MIXED else max(values) - value
        note = f"played {percent(share, 0)}" + f", loses {loss:.2f}" * (loss >= 0.005)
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


def _pot_offers(view: View) -> str:
    cost, pot = view.options().to_call, view.play.pot
    return f"A call pays {cost} to win {pot}, so it must win {percent(cost / (pot + cost), 0)} of the time."


def solved_bet(view: View, spot: Spot, names: Sequence[str]) -> Advice:
    actions = offered(view.options())
    options, best = _graded(
        [deed(each, third_person=False) for each in actions], spot.values().tolist(), spot.mix().tolist()
    )
    sentences = [_what_they_show(spot, names[1 - view.position])]
    if view.options().to_call:
        sentences.append(_pot_offers(view))
    sentences.append(_what_it_plays(options))
    if why := _why(actions[best].verb, spot, view):
        sentences.append(why)
    return Advice(actions, _question(view, names, options, best, " ".join(sentences), SOLVED))


def _why(verb: Verb, spot: Spot, view: View) -> str:
    """For the moves that the figures alone would leave puzzling."""
    ahead, cost, before = spot.ahead(), view.options().to_call, spot.phase == Phase.BEFORE
    price = cost / (view.play.pot + cost)
    if verb in (Verb.OPEN, Verb.RAISE) and ahead < 0.5:
        return "It can win by making a better hand fold" + (
            ", or by hitting the draw." if before else ": a bluff."
        )
    if verb == Verb.CHECK and ahead > 0.9:
        return "Checking a strong hand invites a bet."
    if verb == Verb.CHECK and ahead > 0.5:
        return "A bet would mostly drive out the hands that you beat."
    if verb == Verb.CALL and ahead < price and before:
        return "The draw can still put you ahead."
    return "There is more betting to come, and this hand can't stand it." * (
        verb == Verb.FOLD and ahead > price and before
    )


def _solved_draw(view: View, spot: Spot, names: Sequence[str], taken: Action | None) -> Advice:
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
    return Advice([draw(keep) for keep in keeps], _question(view, names, options, best, reason, SOLVED))


def _estimated(
    view: View, names: Sequence[str], levels: Sequence[Level], *, odds_told: bool = False
) -> Advice:
    actions, cost, pot = offered(view.options()), view.options().to_call, view.play.pot
    chance, against = win_chance(view, levels), rivals(view)
    who = (
        listed([names[place] for place in against]) if len(against) < 3 else plural(len(against), "opponent")
    )
    reason = (
        f"Estimate: from the draws and bets so far, you would win a showdown against {who} about "
        f"{percent(chance, 0)} of the time."
    )
    edge = chance - cost / (pot + cost)
    if cost:
        verdict = (
            "It is too close to say."
            if abs(edge) < TOO_CLOSE
            else f"Calling is {'' if edge > 0 else 'not '}worth it."
        )
        reason += f" {verdict}" if odds_told else f" {_pot_offers(view)} {verdict}"
        if behind := len(view.opponents) - len(against):
            reason += f" {plural(behind, 'more player')} may still come in."
    elif not odds_told:
        reason += " Checking costs nothing."
    gain = edge * (pot + cost) * bool(cost and abs(edge) >= TOO_CLOSE)
    losses = [
        max(gain, 0) if action.verb == Verb.FOLD else max(-gain, 0) * (action.verb == Verb.CALL)
        for action in actions
    ]
    labels = [deed(action, third_person=False) for action in actions]
    options = [
        Option(
            sentence_case(label),
            label,
            "",
            f"loses about {loss:.1f}" * bool(loss),
            None,
            loss,
            grade_loss(loss, BETTING_SCALE),
        )
        for label, loss in zip(labels, losses, strict=True)
    ]
    return Advice(
        actions,
        _question(view, names, options, int(bool(cost) and edge > 0), reason, ESTIMATED if gain else ""),
    )


def _allowing_for(solved: Advice, estimate: Advice, name: str) -> Advice:
    """An opponent who is far from perfect can make another move right, and the coach accepts that too."""
    question, place = solved.question, estimate.question.answer[0]
    options = list(question.options)
    reason = f"{question.reason} But {name} is no perfect player. {estimate.question.reason}"
    if estimate.question.goal and options[place].loss:
        options[place] = replace(options[place], loss=0.0, grade=Grade.GOOD, note=f"fine against {name}")
    return replace(solved, question=replace(question, options=options, reason=reason))
