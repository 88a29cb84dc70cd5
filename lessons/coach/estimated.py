"""Advice where there is no solution. It judges only what is clear beyond its own error."""

from collections.abc import Sequence

from engine.names import listed, sentence_case
from engine.players.reading import Level, rivals, win_chance
from engine.players.worth import Prospects
from engine.table.betting import Verb
from engine.table.hand import View
from lessons.coach.advice import Advice, as_question, pot_offers
from lessons.grading.grades import Grade, grade_loss
from lessons.stored.questions import Option
from lessons.wording.numbers import about, plural
from lessons.wording.table_talk import deed, offered

ESTIMATED = "pot-estimate"
# How far the chance must be from the pot odds, and a bet's gain from zero (as a share of its size).
_CLEAR_EDGE = 0.05
_CLEAR_GAIN = 0.25
_FAVOURITE = 0.55


def estimated_advice(
    view: View, names: Sequence[str], levels: Sequence[Level], *, odds_told: bool = False
) -> Advice:
    options, pot = view.options(), view.play.pot
    cost, chance, against = options.to_call, win_chance(view, levels), rivals(view)
    who = (
        listed([names[place] for place in against]) if len(against) < 3 else plural(len(against), "opponent")
    )
    sentences = [
        f"Estimate: from the draws and bets so far, you would win a showdown against {who} {about(chance)} "
        "of the time."
    ]
    edge = chance - cost / (pot + cost)
    staying = edge * (pot + cost) if cost and abs(edge) >= _CLEAR_EDGE else 0.0
    if cost:
        sentences += [pot_offers(view)] * (not odds_told)
        sentences.append(
            f"Calling is {'not ' * (staying < 0)}worth it."
            if staying
            else "Call or fold is too close to say."
        )
    betting = _gain_from_betting(view, levels, chance, staying)
    if betting > 0:
        sentences.append("Raising is better still." if cost else "That is enough to bet.")
        sentences.append(
            f"Worse hands may pay and better ones may fold, which gains about {betting:.1f} points."
        )
    elif not cost:
        sentences.append(
            options.why_no_bet
            or ("A bet would lose points, so check." if betting else "Check or bet is a close call.")
        )
    if cost and (behind := len(view.opponents) - len(against)):
        sentences.append(f"{plural(behind, 'more player')} may still come in.")

    actions = offered(options)
    passive = {Verb.FOLD: 0.0, Verb.CHECK: 0.0, Verb.CALL: staying}
    values = [passive.get(action.verb, max(staying, 0) + betting) for action in actions]
    best = values.index(max(values))
    clear = [
        bool(betting if action.verb not in passive else staying or betting > 0 or (betting and not cost))
        for action in actions
    ]
    choices = []
    for action, value in zip(actions, values, strict=True):
        label, loss = deed(action, third_person=False), max(values) - value
        # What a bet would have gained rests on a guess at the replies, so missing it is no blunder.
        missed_bet = betting > 0 and action.verb != Verb.FOLD
        grade = grade_loss(loss, pot)
        choices.append(
            Option(
                sentence_case(label),
                label,
                "",
                f"loses about {loss:.1f}" * bool(loss),
                None,
                loss,
                Grade.MISTAKE if missed_bet and grade == Grade.BLUNDER else grade,
            )
        )
    question = as_question(view, names, choices, best, " ".join(sentences), ESTIMATED)
    return Advice(actions, question, frozenset(place for place, sure in enumerate(clear) if not sure))


def _gain_from_betting(view: View, levels: Sequence[Level], chance: float, staying: float) -> float:
    """Over the better of the other moves; 0 if unclear. A bluff is never demanded."""
    options = view.options()
    if options.why_no_bet:
        return 0.0
    prospects = Prospects(view, [{level: 1.0} for level in levels])
    gain = prospects.after(options.bet)[0] - max(prospects.after(options.stay)[0], 0)
    clear = abs(gain) > _CLEAR_GAIN * (options.least - view.play.betting.high)
    return gain if clear and (gain < 0 or (chance >= _FAVOURITE and staying >= 0)) else 0.0
