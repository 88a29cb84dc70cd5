"""A round's question, before and after it is answered."""

from engine.cards import card_name, from_codes
from engine.names import short_name
from engine.rules import TIE_TEXTS, WILD_TEXTS, Rules
from lessons.grading.feedback import verdict_line
from lessons.modes.rounds import Answer, Round
from lessons.questions import hints
from lessons.stored.questions import ChoiceQuestion, KeepQuestion
from lessons.wording.numbers import ordinal
from trainer.felt.nodes import Child, Node, Scene, button, by_marks, el, hand, markable, meter, primary, when
from trainer.parts.controls import footer, grade_badge, status, swap_button
from trainer.parts.odds_tables import outcomes_table
from trainer.parts.verdicts import goal_line, graded_keep, question_link, why_panel

_OPTION_KEYS = "1234567890W"


def question_scene(round_: Round, corner: Child = None, lead: str = "") -> Scene:
    """`corner` is the top right of the felt; `lead` says why this is being asked."""
    question, number = round_.question, len(round_.questions)
    answer = round_.answers[-1] if round_.answered else None
    below: Child = None
    if isinstance(question, ChoiceQuestion):
        body, said = choice_parts(question, answer), question.prompt
    elif answer:
        body, said = graded_keep(question.verdict(answer.response)), ""
        below = why_panel(question.verdict(answer.response))
    else:
        step = round_.hints if round_.hint_shown else 0
        body, below = _keep_asked(question, step), _hint_panel(question, step)
        said = hints.hint_words(question, step) if step else ", ".join(map(card_name, question.deal))
    if answer:
        said = f"{_grade_word(answer)}. {answer_words(answer)}"
        body.append(
            el(".actions", primary("Next" if number < round_.length else "See the result", {"do": "next"}))
        )
    answers = [each.right for each in round_.answers]
    top = status(f"{number} of {round_.length}", answers, round_.length, corner, asking=not answer)
    felt = el(".felt", top, el("p.note.lead", lead) if lead else None, body)
    tree = el(".stack", felt, below, footer(rules_note(question), "End this round"))
    return Scene(tree, f"{number}:{bool(answer)}", said)


def rules_note(question: KeepQuestion | ChoiceQuestion) -> str:
    if isinstance(question, KeepQuestion):
        return question.rules.label
    rules = Rules.from_code(question.rules)
    if rules.wild.cards:
        return f"{rules.label}. {WILD_TEXTS[rules.wild]}."
    return (
        f"{rules.label}. Equal hands: {TIE_TEXTS[rules.ties].lower()}."
        if question.kind in ("wins", "order")
        else rules.label
    )


def answer_words(answer: Answer) -> str:
    question = answer.question
    return (
        question.reason
        if isinstance(question, ChoiceQuestion)
        else verdict_line(question.verdict(answer.response))
    )


def _grade_word(answer: Answer) -> str:
    if answer.decision.goal:
        return answer.decision.grade.label
    return "Right" if answer.right else "Not quite"


def answer_line(answer: Answer) -> Node:
    return el("p.verdict", grade_badge(answer.decision.grade, _grade_word(answer)), " ", answer_words(answer))


def _keep_asked(question: KeepQuestion, step: int) -> list[Child]:
    deal, rules = question.deal, question.rules
    framed = hints.best_keep(question).keep if step == hints.FRAMES else ()
    label = "Hide hints" if step == hints.FRAMES else "Next hint" if step else "Hint"
    return [
        goal_line(question.goal),
        el("h2", short_name(deal, rules) if step else "Which cards would you swap?"),
        hand(deal, ".big", wild=rules.wild, framed=framed, fresh=deal, markable=True),
        el(".talk", el("p", hints.hint_words(question, step) if step else "Pick them, or keep all five.")),
        el(".actions", swap_button(deal, rules), button(label, {"do": "hint"}, "T", soft=True)),
    ]


def _hint_panel(question: KeepQuestion, step: int) -> Node | None:
    if step <= hints.WHAT_TO_LOOK_FOR:
        return None
    earlier = (el("p", hints.hint_words(question, each)) for each in range(1, min(step, hints.CANDIDATES)))
    odds = outcomes_table(hints.candidates(question)) if step >= hints.CANDIDATES else None
    return el(".panel.hint", el("h3", "Hints so far"), earlier, odds)


def choice_parts(question: ChoiceQuestion, answer: Answer | None) -> list[Child]:
    rules, cards = Rules.from_code(question.rules), from_codes(question.cards)
    framed = from_codes(question.deciding) if answer else ()
    places = question.answer if answer and question.ordered else range(len(question.options))
    options = [_option(question, place, answer) for place in places]
    sizes = {len(from_codes(option.cards)) for option in question.options}
    layout = ".of-hands" if 5 in sizes else ".of-cards" if 1 in sizes else ""
    parts: list[Child] = [
        el("h2", question.prompt),
        el("p.note", rules_note(question)) if rules.wild.cards or question.pattern.endswith("ties") else None,
        el("ol.story", (el("li", line) for line in question.story)) if question.story else None,
        hand(cards, ".big.still", wild=rules.wild, framed=framed) if cards else None,
        el(f".options{layout}", options),
    ]
    if answer:
        parts.append(el(".talk", answer_line(answer), el("p.note", question_link(question))))
    elif question.ordered:
        masks = range(1 << len(options))
        labels = [
            "Check the order" if mask == masks[-1] else "Pick the next best" if mask else "Pick the best hand"
            for mask in masks
        ]
        parts.append(el(".actions", by_marks(primary("", {"do": "answer"}), labels, masks[-1:])))
    return parts


def _option(question: ChoiceQuestion, place: int, answer: Answer | None) -> Node:
    option, wild = question.options[place], Rules.from_code(question.rules).wild
    framed = from_codes(question.deciding) if answer else ()
    face: Child = hand(from_codes(option.cards), wild=wild, framed=framed) if option.cards else option.label
    key = _OPTION_KEYS[place]
    if answer is None:
        if question.ordered:
            return markable(el("button.action.option", face, el("kbd", key, aria_hidden="true")), place)
        return button(face, {"do": "answer", "option": place}, key, ".option")
    if question.ordered:
        given = list(answer.response).index(place)
        right, picked = question.answer[given] == place, True
        yours = "" if right else f" (you put it {ordinal(given + 1)})"
        note = f"{ordinal(list(question.answer).index(place) + 1)}: {option.note}{yours}"
    else:
        picked, note = place in answer.response, option.note
        right = place in question.answer or (picked and answer.right)
    sign = "✓ " if right else "✗ " if picked else ""
    return el(
        ".action.option" + when(right, "right") + when(picked and not right, "wrong"),
        el("span.label", face if option.cards else [sign, face]),
        el("span.note", sign * bool(option.cards), note) if note else None,
        meter(option.share) if option.share is not None else None,
    )
