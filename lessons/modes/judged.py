"""A decision beside what it answered: all that is needed to show it again.

What was stored is shown, and nothing here grades.
"""

from dataclasses import dataclass

from propcache import cached_property

from engine.cards.card import Cards, from_codes, to_codes
from engine.cards.rules import Rules
from engine.errors import Unreadable
from engine.odds.goals import AgainstOpponents, Goal, TableGoal, WinGoal, opponents_in
from engine.players.judging import goal_at_the_draw
from lessons.grading.verdicts import Verdict, odds_of, ranked_keeps
from lessons.questions.misses import Miss, drawn_in
from lessons.stored.decisions import KEEP, Decision, keep_key
from lessons.stored.questions import ChoiceQuestion, Response, SeatedQuestion
from lessons.stored.values import NO_CARDS, cards_in, require, require_keep
from lessons.wording.units import Unit


@dataclass(frozen=True)
class JudgedKeep:
    decision: Decision
    goal: Goal

    @cached_property
    def verdict(self) -> Verdict:
        decision, rules, deal = self.decision, self.decision.rules.value, from_codes(self.decision.cards)
        chosen = odds_of(from_codes(decision.choice), deal, rules, self.goal)
        best = odds_of(from_codes(decision.answer), deal, rules, self.goal)
        return Verdict(
            deal, rules, self.goal, chosen, best, decision.grade, decision.loss, decision.worth or 0
        )


@dataclass(frozen=True)
class JudgedChoice:
    decision: Decision
    question: ChoiceQuestion
    picks: Response

    @cached_property
    def verdict(self) -> Verdict | None:
        """The odds of the chosen and the best keep, if this was a draw picked from the coach's options.

        It is None for any other question, and where the cards' own odds disagree with the stored grade.
        """
        decision, question = self.decision, self.question
        moment = question.moment if isinstance(question, SeatedQuestion) else None
        goal = goal_at_the_draw(moment.play) if moment else WinGoal()
        rules, drawn = decision.rules.value, drawn_in(Miss.of(decision))
        if drawn is None or not (rules.allows(drawn.keep) and rules.allows(drawn.best)):
            return None
        chosen, best = (odds_of(keep, drawn.deal, rules, goal) for keep in (drawn.keep, drawn.best))
        if not decision.loss:
            best = chosen
        agrees = best.value == ranked_keeps(drawn.deal, rules, goal)[0].value
        if not agrees or (decision.loss and best.value == chosen.value):
            return None
        return Verdict(
            drawn.deal, rules, goal, chosen, best, decision.grade, best.value - chosen.value, chosen.value
        )

    @property
    def missed_keep(self) -> Verdict | None:
        """The verdict, if this was a miss at the draw that the cards' own odds explain."""
        return None if self.decision.right else self.verdict


Judged = JudgedKeep | JudgedChoice


def goal_against(decision: Decision | None, opponents: int) -> AgainstOpponents:
    """Returns the goal that a stored draw against other players was graded for."""
    return WinGoal(opponents) if decision and decision.unit == Unit.WIN else TableGoal(opponents)


def judged_keep(
    decision: Decision | None,
    deal: Cards,
    keep: Cards,
    rules: Rules,
    goal: Goal,
    final: Cards = (),
    score: int | None = None,
) -> JudgedKeep:
    """Pairs a stored decision with its goal. Raises `Unreadable` unless it is about this very keep."""
    if decision is None:
        raise Unreadable("decision is missing")
    _require_same(
        kind=(decision.kind, KEEP),
        rules=(decision.rules.value, rules),
        cards=(decision.cards, to_codes(deal)),
        choice=(decision.choice, keep_key(deal, keep)),
        goal=(decision.unit, goal.name),
        opponents=(decision.opponents, opponents_in(goal)),
        final=(decision.final.value, final),
        score=(decision.score, score),
    )
    require_keep("decision.answer", cards_in("decision.answer", decision.answer), deal, rules)
    require(decision.worth is not None, "decision.worth is missing")
    require(decision.par is not None, "decision.par is missing")
    return JudgedKeep(decision, goal)


def judged_choice(decision: Decision | None, question: ChoiceQuestion, picks: Response) -> JudgedChoice:
    """Pairs a stored decision with its question. Raises `Unreadable` unless it is about these very picks."""
    if decision is None:
        raise Unreadable("decision is missing")
    _require_same(
        kind=(decision.kind, question.kind),
        rules=(decision.rules, question.rules),
        cards=(decision.cards, question.cards_shown),
        goal=(decision.unit, question.unit),
        final=(decision.final, NO_CARDS),
        score=(decision.score, None),
    )
    for field, stored, places in (
        ("choice", decision.choice, picks),
        ("answer", decision.answer, question.answer),
    ):
        possible = [question.options[place].stands_for for place in places]
        require(stored in possible, f"decision.{field} does not match what was played")
    return JudgedChoice(decision, question, picks)


def _require_same(**stored_and_played: tuple[object, object]) -> None:
    for field, (stored, played) in stored_and_played.items():
        if stored != played:
            raise Unreadable(f"decision.{field} does not match what was played")
