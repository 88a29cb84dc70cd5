from collections.abc import Sequence

from engine.cards.names import uncapitalised
from lessons.modes.match_review import Decided, costliest
from lessons.stored.review import StartReview
from lessons.wording.numbers import percent, plural
from lessons.wording.table_talk import did
from lessons.wording.units import UNIT_WORDS
from trainer.felt.cards import hand, sorted_minis
from trainer.felt.inputs import link
from trainer.felt.nodes import Node, details, el, note, panel
from trainer.pages.table.hand_review import coach_note
from trainer.pages.table.points_chart import points_chart
from trainer.parts.controls import grade_badge
from trainer.parts.moments import moment_table
from trainer.parts.verdicts import decision_title


def accuracy(decided: Sequence[Decided]) -> Node | None:
    """Draws the share of the match's decisions that were right, or returns None if there were none."""
    decisions = [each.judged.decision for each in decided]
    if not decisions:
        return None
    right, hinted = sum(each.right for each in decisions), sum(each.hints > 0 for each in decisions)
    count = f"{right} of your {plural(len(decisions), 'decision')} {'was' if right == 1 else 'were'} right"
    return el(
        "",
        el("p", el("span.total", percent(right / len(decisions), 0)), " accuracy"),
        note(count, f". You had a hint for {hinted}." if hinted else "."),
    )


def how_it_went(decided: Sequence[Decided], scores: Sequence[int], hands: int, *, has_betting: bool) -> Node:
    """Draws a chart of the learner's score after each deal, with their costliest decisions marked."""
    worst = costliest(decided)
    last = len(scores) - 1  # A match can be left in the middle of a deal.
    what = "points" if has_betting else "hands won"
    marked = " A numbered dot marks a costly decision." if worst else ""
    return panel(
        f"Your {what}, hand by hand",
        points_chart(scores, [min(each.deal, last) for each in worst], what),
        note(f"Over {plural(hands, 'hand')}, who wins is mostly luck.{marked}"),
    )


def costliest_line(decided: Sequence[Decided]) -> Node | None:
    """Draws one line that names the match's costliest mistake and its cards, or returns None if none."""
    misses = costliest(decided)
    if not misses:
        return None
    title = uncapitalised(decision_title(misses[0].judged.decision))
    return el("p.costliest", el("b", "Costliest: "), f"{title}, with ", sorted_minis(misses[0].view.cards))


def to_learn_from(decided: Sequence[Decided], match_id: int) -> Node | None:
    """Draws the match's costliest misses, each with its explanation and a link to try it again."""
    worst = costliest(decided)
    if not worst:
        return panel("No misses", el("p", "Whatever the cards did, you played them well."))
    rows = (_costly(each, place, match_id) for place, each in enumerate(worst))
    title = "Your costliest decisions" if len(worst) > 1 else "Your one miss"
    return panel(title, el("ol.lines.costly", rows))


def folded_review(title: str, decided: Sequence[Decided], match_id: int) -> Node:
    """Draws the review of an earlier match, which a tap on `title` opens."""
    review = el(".stack", accuracy(decided), to_learn_from(decided, match_id))
    return el(".panel", details(title, review))


def try_them_all(decided: Sequence[Decided], match_id: int) -> Node | None:
    """Draws a link that replays the match's misses in Review, or returns None if there are none."""
    worst = costliest(decided)
    label = "Try your misses again" if len(worst) > 1 else "Try your miss again"
    return link(label, "review", ".action", start=StartReview(match=match_id)) if worst else None


def _costly(decided: Decided, place: int, match_id: int) -> Node:
    view, decision = decided.view, decided.judged.decision
    cost, seats = UNIT_WORDS[decision.unit].text(decision.loss), None
    if moment := decided.moment:
        cost, seats = f"about {decided.cost:.1f} points", moment_table(moment)
    felt = el(".felt.slim", seats, hand(view.cards, wild=view.rules.wild))
    marker = el("span.marker", str(place + 1))
    return el(
        "li",
        el(".row", marker, grade_badge(decision.grade), el("b", decision_title(decision))),
        el(".row", sorted_minis(view.cards)),
        note(f"Hand {decided.hand_number}, {view.play.phase}: you {did(decided.action)}. It cost {cost}."),
        el(".row", link("Try it again", "review", ".action", start=StartReview(match=match_id, place=place))),
        details("See it again, with the answer", el(".stack", felt, coach_note(decided.judged))),
    )
