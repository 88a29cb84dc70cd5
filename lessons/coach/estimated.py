"""Advice where there is no solution. It judges only what is clear beyond its own error."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from engine.names import listed, sentence_case
from engine.players.reading import Level, rivals, win_chance
from engine.players.worth import Prospects
from engine.table.betting import Action, Verb
from engine.table.hand import View
from lessons.coach.advice import Advice, as_question, pot_offers, price_of_calling
from lessons.grading.grades import Grade, grade_loss
from lessons.stored.questions import Option
from lessons.wording.numbers import about, plural
from lessons.wording.table_talk import deed, offered
from lessons.wording.units import Unit

# How far the chance must be from the pot odds, and a bet's gain from zero (as a share of its size).
_CLEAR_EDGE = 0.05
_CLEAR_GAIN = 0.25
# Below this chance to win, a bet would be partly a bluff.
_FAVOURITE = 0.55
_MOST_NAMED = 2


class Lean(Enum):
    FOR = auto()
    AGAINST = auto()
    UNCLEAR = auto()
    """Too close to say, or not a move that is open."""


class Finding(NamedTuple):
    """What the estimate makes of calling, or of betting."""

    lean: Lean
    gain: float
    """In points: a call's over folding, a bet's over the better of the other moves."""

    @classmethod
    def clear(cls, gain: float) -> "Finding":
        return cls(Lean.FOR if gain > 0 else Lean.AGAINST, gain)


_UNCLEAR = Finding(Lean.UNCLEAR, 0.0)


class _Estimate(NamedTuple):
    chance: float
    facing_a_bet: bool
    call: Finding
    bet: Finding

    def worth(self, verb: Verb) -> float:
        """In points, against folding or checking."""
        if verb in (Verb.OPEN, Verb.RAISE):
            return max(self.call.gain, 0) + self.bet.gain
        return self.call.gain if verb == Verb.CALL else 0.0

    def can_grade(self, verb: Verb) -> bool:
        if verb in (Verb.OPEN, Verb.RAISE) or not self.facing_a_bet:
            return self.bet.lean != Lean.UNCLEAR
        return self.call.lean != Lean.UNCLEAR or self.bet.lean == Lean.FOR


def estimated_advice(
    view: View, names: Sequence[str], levels: Sequence[Level], *, odds_told: bool = False
) -> Advice:
    chance = win_chance(view, levels)
    call = _weigh_call(view, chance)
    estimate = _Estimate(chance, view.options().to_call > 0, call, _weigh_bet(view, levels, chance, call))
    actions = offered(view.options())
    worths = [estimate.worth(action.verb) for action in actions]
    options = [
        _option(action, max(worths) - worth, estimate, view.play.pot)
        for action, worth in zip(actions, worths, strict=True)
    ]
    reason = " ".join(_reasons(view, names, estimate, odds_told))
    question = as_question(view, names, options, worths.index(max(worths)), reason, Unit.POT_ESTIMATE)
    unsure = (place for place, action in enumerate(actions) if not estimate.can_grade(action.verb))
    return Advice(actions, question, frozenset(unsure))


def _weigh_call(view: View, chance: float) -> Finding:
    cost, edge = view.options().to_call, chance - price_of_calling(view)
    if not cost or abs(edge) < _CLEAR_EDGE:
        return _UNCLEAR
    return Finding.clear(edge * (view.play.pot + cost))


def _weigh_bet(view: View, levels: Sequence[Level], chance: float, call: Finding) -> Finding:
    options = view.options()
    if options.why_no_bet:
        return _UNCLEAR
    prospects = Prospects(view, [{level: 1.0} for level in levels])
    betting, _ = prospects.after(options.bet)
    staying, _ = prospects.after(options.stay)
    gain, size = betting - max(staying, 0), options.least - view.play.betting.high
    # A bluff is never demanded.
    bluff = gain > 0 and (chance < _FAVOURITE or call.lean == Lean.AGAINST)
    return _UNCLEAR if bluff or abs(gain) <= _CLEAR_GAIN * size else Finding.clear(gain)


def _option(action: Action, loss: float, estimate: _Estimate, pot: int) -> Option:
    grade = grade_loss(loss, pot)
    # What a bet would have gained rests on a guess at the replies, so missing it is no blunder.
    if grade == Grade.BLUNDER and estimate.bet.lean == Lean.FOR and action.verb != Verb.FOLD:
        grade = Grade.MISTAKE
    label, note = deed(action, third_person=False), f"loses about {loss:.1f}" if loss else ""
    return Option(sentence_case(label), label, note=note, loss=loss, grade=grade)


_ON_CALLING = {
    Lean.FOR: "Calling is worth it.",
    Lean.AGAINST: "Calling is not worth it.",
    Lean.UNCLEAR: "Call or fold is too close to say.",
}
_ON_CHECKING = {
    Lean.AGAINST: "A bet would lose points, so check.",
    Lean.UNCLEAR: "Check or bet is a close call.",
}


def _reasons(view: View, names: Sequence[str], estimate: _Estimate, odds_told: bool) -> Iterator[str]:
    against = [names[place] for place in rivals(view)]
    who = listed(against) if len(against) <= _MOST_NAMED else plural(len(against), "opponent")
    yield (
        f"Estimate: from the draws and bets so far, you would win a showdown against {who} "
        f"{about(estimate.chance)} of the time."
    )
    if estimate.facing_a_bet:
        if not odds_told:
            yield pot_offers(view)
        yield _ON_CALLING[estimate.call.lean]
    if estimate.bet.lean == Lean.FOR:
        yield "Raising is better still." if estimate.facing_a_bet else "That is enough to bet."
        gain = estimate.bet.gain
        yield f"Worse hands may pay and better ones may fold, which gains about {gain:.1f} points."
    elif not estimate.facing_a_bet:
        yield view.options().why_no_bet or _ON_CHECKING[estimate.bet.lean]
    if estimate.facing_a_bet and (behind := len(view.opponents) - len(against)):
        yield f"{plural(behind, 'more player')} may still come in."
