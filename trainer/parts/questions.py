"""A round's question, before and after it is answered."""

from typing import NamedTuple

from engine.cards import HAND_SIZE, Cards, card_name
from engine.names import short_name
from engine.rules import TIE_TEXTS, WILD_TEXTS, Rules
from lessons.grading.explanations.feedback import rule_line, verdict_in_words
from lessons.modes.judged import Judged, JudgedChoice, JudgedKeep
from lessons.modes.rounds import AnyRound
from lessons.questions import hints
from lessons.questions.catalogue import SLIPS
from lessons.questions.counting import outs_of
from lessons.questions.misses import slip_made
from lessons.questions.picks import explained
from lessons.questions.topics import HOUSE_TIES, TIES
from lessons.questions.twins import cards_changed
from lessons.stored.decisions import Decision
from lessons.stored.events import Hint, Next
from lessons.stored.questions import ChoiceQuestion, KeepQuestion, OutsQuestion
from lessons.stored.rounds import Pick
from lessons.wording.numbers import ordinal
from lessons.wording.other_rules import other_rules
from trainer.felt.nodes import (
    Child,
    Node,
    Scene,
    button,
    by_marks,
    el,
    hand,
    markable,
    meter,
    primary,
    prose,
    sort_button,
    when,
)
from trainer.parts.controls import footer, grade_badge, status, swap_button
from trainer.parts.odds_tables import contenders_table
from trainer.parts.outs import lit_deck
from trainer.parts.verdicts import goal_line, graded_keep, question_link, why_panel

_OPTION_KEYS = "1234567890W"


class Framing(NamedTuple):
    """What a mode puts round a question, where the usual won't do."""

    top: Node | None = None
    lead: Child = None
    onward: str = ""
    """The label of the button after the answer."""
    leave: str = "End this round"


def question_scene(
    round_: AnyRound, own: Rules, corner: Child = None, framing: Framing | None = None
) -> Scene:
    """`own` are the learner's rules. `corner` is the top right of the felt."""
    top, lead, onward, leave = framing or Framing()
    question, number = round_.question, len(round_.questions)
    answer = round_.answers[-1] if round_.answered else None
    below: Child = None
    if answer:
        if isinstance(answer, JudgedKeep):
            body, below, said = (
                graded_keep(answer),
                why_panel(answer.verdict),
                verdict_in_words(answer.verdict),
            )
        else:
            body = choice_parts(answer.question, answer)
            said = f"{_grade_word(answer.decision)}. {answer_words(answer)}"
        onward = onward or ("Next" if round_.may_ask else "See the result")
        body.append(el(".actions.onward", primary(onward, Next())))
    elif isinstance(question, ChoiceQuestion):
        body, said = choice_parts(question, None), question.prompt
    else:
        step = round_.hints if round_.hint_shown else 0
        body, below = _keep_asked(round_, question, step), _hint_panel(question, step)
        said = hints.hint_words(question, step) if step else ", ".join(map(card_name, question.deal.value))
    if top is None:
        answers = [each.decision.right for each in round_.answers]
        top = status(f"{number} of {round_.length}", answers, round_.length, corner, asking=not answer)
    if focus := round_.setup.focus:
        idea = el("p.note.lead", prose(focus.idea)) if focus.idea and (number == 1 or round_.missed) else None
        lead = [lead_line(f"Drilling “{focus.title}”"), None if answer else idea]
    felt = el(".felt", top, lead, rules_warning(question, own), body)
    tree = el(".stack", felt, below, footer(rules_note(question), leave))
    return Scene(tree, f"{number}:{bool(answer)}", said)


def lead_line(words: str) -> Node | None:
    """Why this is asked."""
    return el("p.note.lead", words) if words else None


def rules_warning(question: KeepQuestion | ChoiceQuestion, own: Rules) -> Node | None:
    is_keep = isinstance(question, KeepQuestion)
    compares = isinstance(question, ChoiceQuestion) and question.compares_hands
    words = other_rules(question.rules.value, own, is_keep=is_keep, compares_hands=compares)
    return el("p.other-rules", words) if words else None


def rules_note(question: KeepQuestion | ChoiceQuestion) -> str:
    rules = question.rules.value
    if isinstance(question, ChoiceQuestion) and rules.wild.cards:
        return f"{rules.label}. {WILD_TEXTS[rules.wild]}."
    if isinstance(question, ChoiceQuestion) and question.compares_hands:
        return f"{rules.label}. Equal hands: {TIE_TEXTS[rules.ties].lower()}."
    return rules.label


def answer_words(answer: Judged) -> str:
    if isinstance(answer, JudgedKeep):
        return rule_line(answer.verdict)
    return explained(answer.question, answer.picks)


def _grade_word(decision: Decision) -> str:
    if decision.unit:
        return decision.grade.label
    return "Right" if decision.right else "Not quite"


def answer_line(answer: Judged) -> Node:
    badge = grade_badge(answer.decision.grade, _grade_word(answer.decision))
    return el("p.verdict", badge, " ", prose(answer_words(answer)))


def _keep_asked(round_: AnyRound, question: KeepQuestion, step: int) -> list[Child]:
    deal, rules = question.deal.value, question.rules.value
    framed = question.keeps[0].keep if step == hints.FRAMES else ()
    label = {0: "Hint", hints.FRAMES: "Hide hints"}.get(step, "Next hint")
    hint = button(label, Hint(), "T", soft=True) if round_.offers_hints else None
    changed = cards_changed(round_.questions)
    cards = hand(
        deal,
        ".big" + when(changed, "drawn"),
        wild=rules.wild,
        framed=framed,
        fresh=deal if changed is None else changed,
        markable=True,
    )
    return [
        goal_line(question.goal.value),
        el("h2", short_name(deal, rules) if step else "Which cards would you swap?"),
        cards,
        el(".talk", el("p", hints.hint_words(question, step) if step else "Tap the ones to throw away.")),
        el(".actions", swap_button(deal, rules), hint, sort_button()),
    ]


def _hint_panel(question: KeepQuestion, step: int) -> Node | None:
    if step <= hints.WHAT_TO_LOOK_FOR:
        return None
    earlier = (el("p", hints.hint_words(question, each)) for each in range(1, min(step, hints.FIGURES)))
    terms = question.deal.value, question.rules.value, question.goal.value
    figures = contenders_table(*terms) if step >= hints.FIGURES else None
    return el(".panel.hint", figures, el("h3", "Hints so far"), earlier)


def choice_parts(question: ChoiceQuestion, answer: JudgedChoice | None) -> list[Child]:
    wild, cards = question.rules.value.wild, question.cards.value
    framed = question.deciding.value if answer else ()
    places = question.answer if answer and question.ordered else range(len(question.options))
    options = [_marked_option(place, answer) if answer else _open_option(question, place) for place in places]
    sizes = {len(option.cards.value) for option in question.options}
    layout = ".of-hands" if HAND_SIZE in sizes else when(1 in sizes, "of-cards")
    rules_decide = wild.cards or question.pattern in (TIES.key, HOUSE_TIES.key)
    parts: list[Child] = [
        el("h2", question.prompt),
        el("p.note", rules_note(question)) if rules_decide else None,
        el("ol.story", (el("li", line) for line in question.story)) if question.story else None,
        hand(cards, ".big.still", wild=wild, framed=framed) if cards else None,
        lit_deck(cards, outs_of(cards)) if answer and isinstance(question, OutsQuestion) else None,
        el(f".options{layout}", options),
    ]
    if answer:
        slip = slip_made(answer.decision)
        named = el("p", el("b.slip", slip.title)) if slip and slip.key in SLIPS else None
        parts.append(el(".talk", named, answer_line(answer), el("p.note", question_link(question))))
    elif question.ordered:
        parts.append(el(".actions", _order_button(len(options))))
    return parts


def _order_button(hands: int) -> Node:
    all_marked = (1 << hands) - 1
    special = {0: "Pick the best hand", all_marked: "Check the order"}
    labels = [special.get(mask, "Pick the next best") for mask in range(all_marked + 1)]
    return by_marks(primary("", Pick()), labels, [all_marked])


def _face(question: ChoiceQuestion, place: int, framed: Cards = ()) -> Child:
    option = question.options[place]
    return (
        hand(option.cards.value, wild=question.rules.value.wild, framed=framed)
        if option.cards
        else prose(option.label)
    )


def _open_option(question: ChoiceQuestion, place: int) -> Node:
    face, key = _face(question, place), _OPTION_KEYS[place]
    if question.ordered:
        return markable(el("button.action.option", face, el("kbd", key, aria_hidden="true")), place)
    return button(face, Pick(place), key, ".option")


def _marked_option(place: int, answer: JudgedChoice) -> Node:
    question = answer.question
    option, face = question.options[place], _face(question, place, question.deciding.value)
    if question.ordered:
        given = answer.picks.index(place)
        right, picked = question.answer[given] == place, True
        yours = "" if right else f" (you put it {ordinal(given + 1)})"
        note = f"{ordinal(question.answer.index(place) + 1)}: {option.note}{yours}"
    else:
        picked, note = place in answer.picks, option.note
        right = place in question.answer or (picked and answer.decision.right)
    sign = "✓ " if right else "✗ " if picked else ""
    # Cards leave no room for the sign, so there it goes with the note.
    return el(
        ".action.option" + when(right, "right") + when(picked and not right, "wrong"),
        el("span.label", face if option.cards else [sign, face]),
        el("span.note", sign if option.cards else "", note) if note else None,
        meter(option.share) if option.share is not None else None,
    )
