"""Draws a question with options to pick from, and the words that follow any answer."""

from engine.cards.card import HAND_SIZE, Cards
from engine.cards.names import a_hand
from engine.cards.rules import TIE_TEXTS, WILD_TEXTS, Rules
from lessons.grading.explanations.feedback import rule_line
from lessons.modes.judged import Judged, JudgedChoice, JudgedKeep
from lessons.questions.catalogue import SLIPS
from lessons.questions.counting import outs_of
from lessons.questions.misses import slip_made
from lessons.questions.picks import explained
from lessons.questions.topics import HOUSE_TIES, TIES
from lessons.stored.questions import BetQuestion, ChoiceQuestion, KeepQuestion, OutsQuestion, SeatedQuestion
from lessons.stored.rounds import Pick
from lessons.wording.numbers import ordinal
from lessons.wording.other_rules import other_rules
from trainer.felt.cards import hand, markable, prose
from trainer.felt.inputs import button, by_marks, primary
from trainer.felt.nodes import Child, Node, actions, el, meter, note, when
from trainer.parts.controls import grade_badge, grade_word
from trainer.parts.moments import coach_says, moment_table, where_from
from trainer.parts.odds_tables import lit_deck
from trainer.parts.verdicts import question_link

_OPTION_KEYS = "1234567890W"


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


def answer_line(answer: Judged) -> Node:
    badge = grade_badge(answer.decision.grade, grade_word(answer.decision))
    return el("p.verdict", badge, " ", prose(answer_words(answer)))


def choice_parts(
    question: ChoiceQuestion, answer: JudgedChoice | None, *, can_answer: bool = True
) -> list[Child]:
    wild, cards = question.rules.value.wild, question.cards.value
    framed = question.deciding.value if answer else ()
    places = question.answer if answer and question.ordered else range(len(question.options))
    if answer:
        options = [_marked_option(place, answer) for place in places]
    elif can_answer:
        options = [_open_option(question, place) for place in places]
    else:
        options = [el(".action.option", el("span.label", _face(question, place))) for place in places]
    sizes = {len(option.cards.value) for option in question.options}
    layout = ".of-hands" if HAND_SIZE in sizes else when(1 in sizes, "of-cards")
    layout += when(isinstance(question, BetQuestion), "of-moves")
    rules_decide = wild.cards or question.pattern in (TIES.key, HOUSE_TIES.key)
    moment = question.moment if isinstance(question, SeatedQuestion) else None
    story = el("ol.story", (el("li", prose(line)) for line in question.story)) if question.story else None
    parts: list[Child] = [
        moment_table(moment) if moment else None,
        el("h2", question.prompt, f": {a_hand(cards, question.rules.value)}" if moment and cards else None),
        note(rules_note(question)) if rules_decide else None,
        None if moment else story,
        hand(cards, ".big.still", wild=wild, framed=framed) if cards else None,
        lit_deck(cards, outs_of(cards)) if answer and isinstance(question, OutsQuestion) else None,
        el(f".options{layout}", options),
    ]
    if answer and isinstance(question, SeatedQuestion):
        parts.append(coach_says(question, answer, more=where_from(question)))
    elif answer:
        slip = slip_made(answer.decision)
        named = el("p", el("b.slip", slip.title)) if slip and slip.key in SLIPS else None
        parts.append(el(".talk", named, answer_line(answer), note(question_link(question))))
    elif question.ordered and can_answer:
        parts.append(actions(_order_button(len(options))))
    return parts


def _order_button(hands: int) -> Node:
    all_marked = (1 << hands) - 1
    special = {0: "Pick the best hand", all_marked: "Check the order"}
    labels = [special.get(mask, "Pick the next best") for mask in range(all_marked + 1)]
    return by_marks(primary("", Pick()), labels, [all_marked])


def _face(question: ChoiceQuestion, place: int, framed: Cards = ()) -> Child:
    option = question.options[place]
    if option.cards:
        return hand(option.cards.value, wild=question.rules.value.wild, framed=framed)
    return prose(option.label)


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
        remark = f"{ordinal(question.answer.index(place) + 1)}: {option.note}{yours}"
    else:
        picked, remark = place in answer.picks, option.note
        right = place in question.answer or (picked and answer.decision.right)
    sign = "✓ " if right else "✗ " if picked else ""
    # Cards leave no room for the sign, so there it goes with the remark.
    return el(
        ".action.option" + when(right, "right") + when(picked and not right, "wrong"),
        el("span.label", face if option.cards else [sign, face]),
        el("span.note", sign if option.cards else "", remark) if remark else None,
        meter(option.share) if option.share is not None else None,
    )
