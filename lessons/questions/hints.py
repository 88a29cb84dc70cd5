"""The quiz's hints, each giving away a little more than the last."""

from engine.cards import HAND_SIZE
from engine.odds import KeepOdds
from lessons.grading.dilemmas import dilemma_of
from lessons.grading.keep_kinds import KeepKind, keep_kind
from lessons.stored.questions import KeepQuestion
from lessons.wording.numbers import plural

WHAT_TO_LOOK_FOR, HOW_MANY, CANDIDATES, FRAMES = range(1, 5)
_SHOWN = 3


def best_keep(question: KeepQuestion) -> KeepOdds:
    return question.keeps[0]


def hint_words(question: KeepQuestion, step: int) -> str:
    kept = len(best_keep(question).keep)
    if step == WHAT_TO_LOOK_FOR:
        return dilemma_of(question.deal.value, question.rules.value.wild).look_for
    if step == CANDIDATES:
        return "The best keep is one of those below. Weigh their odds."
    if kept in (0, HAND_SIZE):
        return "Keep all five." if kept else "Keep none of them."
    return f"Keep {plural(kept, 'card')}." if step == HOW_MANY else "Keep the cards in green frames."


def candidates(question: KeepQuestion) -> list[KeepOdds]:
    """The best keep of each leading kind, in an order that does not tell which is best."""
    wild = question.rules.value.wild
    leaders: dict[KeepKind, KeepOdds] = {}
    for each in question.keeps:
        leaders.setdefault(keep_kind(each.keep, wild), each)
    contenders = dilemma_of(question.deal.value, wild).contenders
    best, *others = leaders
    others.sort(key=lambda kind: kind not in contenders)
    return sorted((leaders[kind] for kind in (best, *others[: _SHOWN - 1])), key=lambda each: len(each.keep))
