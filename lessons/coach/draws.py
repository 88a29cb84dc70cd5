"""Advice on a draw with betting to come. The hint names the textbook keep, which is never a miss."""

from msgspec import structs

from engine.cards.card import HAND_SIZE, Cards
from engine.cards.names import sentence_case, uncapitalised
from engine.cards.rules import Wild
from engine.odds.goals import TableGoal, WinGoal
from engine.odds.keeps import DRAWS, KEEPS_DRAWING, keep_cards, keep_number
from engine.players.judging import goal_at_the_draw, one_card_draw
from engine.players.lookahead import pot_worth
from engine.players.outlook import endings_of
from engine.players.reading import final_range
from engine.solver.spots import Spot
from engine.table.betting import Action, Verb
from engine.table.hand import View, draw
from engine.table.play import Phase
from lessons.coach.advice import Advice, Company, Said, as_question, estimate_unit, option_note
from lessons.coach.options import keep_option
from lessons.coach.weighing import REALLY_MIXED, SOLUTION_ERROR, planned_keep
from lessons.grading.disguises import can_mislead, is_disguise, table_verdict
from lessons.grading.explanations.advice import instruction, rule
from lessons.grading.grades import USUAL_POT, Grade, grade_loss
from lessons.grading.verdicts import grade_keep, plain_best_keep
from lessons.stored.questions import Option
from lessons.wording.numbers import percent
from lessons.wording.table_talk import drawing
from lessons.wording.units import Unit

_RUNNERS_UP = 3
_WORTH_A_NOTE = 0.25  # A keep other than the hint's gets a note only if the solution makes it this often.
_ALWAYS = 0.99


def plan_for_the_draw(view: View, move: Verb) -> str:
    """Returns the sentence that a hint before the draw adds on what to keep; empty for a fold, or later.

    For a check when it takes jacks to open, it warns instead that there may be no draw.
    """
    if view.play.phase != Phase.BEFORE or move == Verb.FOLD:
        return ""
    if view.play.needs_openers and move == Verb.CHECK:
        return "If nobody opens, there is no draw: the pot stays for the next deal."
    told = uncapitalised(instruction(view.cards, planned_keep(view), view.rules.wild))
    return f"At the draw, {told}"


def _is_excused(view: View, keep: Cards) -> bool:
    """Says whether an earlier hint could have named this keep, or it suits a pot that nobody has bet in.

    In such a pot it is enough that the keep is right for winning the showdown.
    """
    own_turns = (turn for turn in view.play.turns if turn.position == view.position)
    tables = {len(turn.before.live) - 1 for turn in own_turns}
    if any(set(keep) == set(plain_best_keep(view.cards, view.rules, TableGoal(each))) for each in tables):
        return True
    unbet = WinGoal(len(view.opponents))
    return not view.play.contested and grade_keep(view.cards, keep, view.rules, unbet).grade.right


def _is_textbook(view: View, keep: Cards) -> bool:
    return table_verdict(view.cards, keep, view.rules, goal_at_the_draw(view.play), betting=False).grade.right


def draw_advice(view: View, company: Company, spot: Spot | None, chosen: Action | None) -> Advice | None:
    """Returns the hint's keep, its reason and grades for other keeps; None if the cards alone should decide.

    There is advice in the solved game. Elsewhere there is only if `chosen` would be a miss by its cards, but
    an earlier hint could have named it, or it is right for a pot that nobody has bet in.
    """
    deal, hinted = view.cards, planned_keep(view)
    needs_excusing = chosen and _is_excused(view, chosen.keep) and not _is_textbook(view, chosen.keep)
    if not (spot or needs_excusing):
        return None
    shares = _shares(spot) if spot else {}
    listed = [hinted, *(keep for keep, share in shares.items() if share >= REALLY_MIXED)]
    listed += _runners_up(spot) if spot else []
    listed += [keep_cards(deal, keep_number(deal, chosen.keep))] if chosen else []
    keeps = sorted(set(listed), key=lambda keep: (len(keep), keep))
    worths = _worths(view, company, spot, keeps)
    options = [
        _option(view, keep, worths[hinted] - worths[keep], shares.get(keep, 0.0) if spot else None)
        for keep in keeps
    ]
    reason = rule(deal, hinted, view.rules.wild, goal_at_the_draw(view.play))
    said = Said(reason, advanced=_trick(view, hinted, shares, worths, company))
    unit = Unit.POT if spot else estimate_unit(view.play.stakes)[0]
    question = as_question(view, company, options, keeps.index(hinted), said, unit)
    return Advice([draw(keep) for keep in keeps], question)


def _shares(spot: Spot) -> dict[Cards, float]:
    """Returns the solution's keep for each number of cards drawn, with how often it makes that draw."""
    return {spot.solution.keep(spot.cards, count): float(spot.mix()[count]) for count in DRAWS}


def _runners_up(spot: Spot) -> list[Cards]:
    """Takes the most valuable keep of each size, and returns the best three of those.

    Keeps that are made to mislead, such as a pair with a kicker, are left out, since they are never a miss.
    """
    values = spot.values()
    best = (int(numbers[values[numbers].argmax()]) for numbers in KEEPS_DRAWING)
    keeps = (keep_cards(spot.cards, each) for each in sorted(best, key=lambda each: -values[each]))
    return [keep for keep in keeps if not is_disguise(spot.cards, keep, Wild.NONE)][:_RUNNERS_UP]


def _worths(view: View, company: Company, spot: Spot | None, keeps: list[Cards]) -> dict[Cards, float]:
    if spot:
        values = spot.values()
        return {keep: float(values[keep_number(spot.cards, keep)]) for keep in keeps}
    finals = {each: final_range(view.play, each, view.rules, company.levels[each]) for each in view.opponents}
    points = pot_worth(view.play, view.rules, view.position, finals).points
    return {keep: float(endings_of(view.cards, keep, view.rules) @ points) for keep in keeps}


def _option(view: View, keep: Cards, behind: float, share: float | None) -> Option:
    """Grades a keep as an option of the question. `behind` is how much less it is worth than the hint's."""
    grade, excuse = Grade.GOOD, ""
    is_close = behind <= SOLUTION_ERROR * view.play.pot
    if (share or 0) >= REALLY_MIXED:
        excuse = "The solution makes that draw too."
    elif _is_textbook(view, keep) or _is_excused(view, keep):
        excuse = "Yours is a sound keep too."
    elif is_disguise(view.cards, keep, view.rules.wild) and can_mislead(view, keep):
        grade, excuse = Grade.DISGUISE, "Fine too: your draw misleads the table."
    elif is_close:
        excuse = "With the betting to come, your keep does about as well."
    else:
        grade = grade_loss(behind, USUAL_POT)
    loss = 0.0 if is_close or grade == Grade.GOOD else behind
    option, note = keep_option(view.cards, keep), option_note(share, loss)
    return structs.replace(option, note=note, share=share, loss=loss, grade=grade, excuse=excuse)


def _trick(
    view: View, hinted: Cards, shares: dict[Cards, float], worths: dict[Cards, float], company: Company
) -> str:
    """Explains a draw of another size that the solution often makes, or returns an empty string.

    It must be worth more than the hint's keep by over the margin of error, unless the hint stands pat.
    """
    is_pat = len(hinted) == HAND_SIZE
    others = {
        keep: share
        for keep, share in shares.items()
        if share >= _WORTH_A_NOTE
        and len(keep) != len(hinted)
        and (is_pat or worths[keep] - worths[hinted] > SOLUTION_ERROR * view.play.pot)
    }
    if not others:
        return ""
    keep, name = max(others, key=others.__getitem__), company.names[1 - view.position]
    that_draw = sentence_case(drawing(HAND_SIZE - len(keep)))
    if is_pat:
        why = (
            f"Standing pat tells {name} to stop paying. {that_draw} hides your strength, and wins more bets."
        )
    elif len(keep) < len(hinted):
        why = f"{that_draw} looks weaker, and gives more new cards."
    elif is_disguise(view.cards, keep, view.rules.wild):
        why = f"{that_draw} looks like another hand, so {name} misjudges the bets that follow."
    elif keep == one_card_draw(view.cards, view.rules.wild).keep:
        why = "A straight or a flush wins more bets than a pair, and a miss can still be bluffed."
    else:
        why = f"{that_draw} looks stronger, so a bet afterwards is believed more often."
    told = uncapitalised(instruction(view.cards, keep, view.rules.wild)).removesuffix(".")
    often = "Here the solution has a trick"
    if others[keep] < _ALWAYS:
        often += f", {percent(others[keep], 0)} of the time"
    return f"{often}: {told}. {why}"
