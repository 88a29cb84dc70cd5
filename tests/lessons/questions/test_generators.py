"""A thousand seeded questions of each kind under each rule set, checked against the engine."""

from collections import Counter
from random import Random

import pytest

from data.shipped.solution import shipped_solution
from engine.cards.card import from_codes, rank_of
from engine.cards.ranking import Category, made, strength
from engine.cards.rules import RULE_SETS, STANDARD, Rules, Wild
from engine.odds.goals import POINTS, TABLE, WinGoal
from engine.odds.keep_odds import odds
from lessons.grading.dilemmas import DILEMMAS, dilemma_of
from lessons.grading.grades import Grade, scale
from lessons.grading.keep_kinds import keep_kind
from lessons.grading.verdicts import is_taught
from lessons.questions import keeps
from lessons.questions.betting import move_question
from lessons.questions.catalogue import CATALOGUE, Asking
from lessons.questions.counting import outs_question
from lessons.questions.keeps import CLEAR_LEAD, dilemmas_for, keep_question
from lessons.questions.marking import mark
from lessons.questions.rankings import DRILLS, drill_question
from lessons.questions.reading import reading_question
from lessons.questions.topics import LEVELS
from lessons.stored.questions import Question
from lessons.stored.values import from_data
from tests.engine import oracle
from tests.support import EVERY_GAME, through_json

each_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


def thousand(kind, rules):
    rng = Random(f"{kind}{rules}")
    return [drill_question(kind, 1 + number % 4, rules, rng) for number in range(1000)]


def strengths(question):
    hands = [from_codes(option.cards) for option in question.options if option.cards]
    assert len({card for hand in hands for card in hand}) == 5 * len(hands)
    return [strength(hand, Rules.from_code(question.rules)) for hand in hands]


def share(flags):
    flags = list(flags)
    return sum(flags) / len(flags)


@each_rule_set
def test_name_this_hand(rules):
    questions = thousand("name", rules)
    for question in questions:
        category = oracle.value(from_codes(question.cards), Rules.from_code(question.rules).wild)[0]
        assert question.options[question.answer[0]].label == Category(category).label
    plain = Counter(question.answer[0] for number, question in enumerate(questions) if number % 4 < 2)
    assert len(plain) == 10
    assert max(plain.values()) < 2.2 * min(plain.values())


@each_rule_set
def test_which_hand_wins(rules):
    questions = thousand("wins", rules)
    for question in questions:
        first, second = strengths(question)
        assert list(question.answer) == [2 if first == second else int(second > first)]
    decided = [question for question in questions if question.answer[0] < 2]
    assert share(question.answer[0] for question in decided) == pytest.approx(0.5, abs=0.05)
    assert len(decided) < len(questions)
    tops = [[max(from_codes(option.cards)) for option in question.options[:2]] for question in decided]
    by_top_card = (
        top.index(max(top)) == question.answer[0] for top, question in zip(tops, decided, strict=True)
    )
    assert share(by_top_card) < 0.68


@each_rule_set
def test_put_in_order(rules):
    questions = thousand("order", rules)
    for question in questions:
        found = strengths(question)
        assert [found[place] for place in question.answer] == sorted(set(found), reverse=True)
    orders = Counter(tuple(question.answer) for question in questions if len(question.answer) == 4)
    assert len(orders) == 24
    assert max(orders.values()) < 55


@each_rule_set
def test_which_card_completes_it(rules):
    questions, by_rank = thousand("complete", rules), Counter()
    for question in questions:
        wild, four = Rules.from_code(question.rules).wild, from_codes(question.cards)
        cards = [from_codes(option.cards)[0] for option in question.options]
        results = [oracle.value((*four, card), wild)[0] for card in cards]
        assert len({*four, *cards}) == 8
        assert [place for place, each in enumerate(results) if each == max(results)] == list(question.answer)
        assert Category(max(results)).label.lower().removeprefix("one ") in question.prompt
        by_rank[sorted(map(rank_of, cards)).index(rank_of(cards[question.answer[0]]))] += 1
    assert max(Counter(question.answer[0] for question in questions).values()) < 300
    assert max(by_rank.values()) < 340


@pytest.mark.further_cases("japanese", "classic")
@each_rule_set
def test_keep_questions(rules, monkeypatch):
    monkeypatch.setattr(keeps, "_CANDIDATES", 6)
    rng, posed, kept_places, sizes = Random(1), Counter(), Counter(), Counter()
    for number in range(1000):
        goal = (TABLE, POINTS)[number % 2]
        question = keep_question(dilemmas_for(rules), rules, goal, rng)
        best, *others = odds(question.deal.value, rules, goal)
        rival = next(each for each in others if keep_kind(each.keep) != keep_kind(best.keep))
        assert best.value - rival.value >= CLEAR_LEAD * scale(rules, goal) - 1e-9
        assert mark(question, best.keep).grade.right
        rivals_grade = mark(question, rival.keep).grade
        is_excused = is_taught(question.deal.value, rival.keep, rules, goal)
        assert rivals_grade == Grade.CARD if is_excused else not rivals_grade.right
        posed[dilemma_of(question.deal.value).key] += 1
        kept_places.update(map(question.deal.value.index, best.keep))
        sizes[len(best.keep)] += 1
    assert len(posed) == 12
    assert posed["break-made"] > 30  # A shuffle brings it less than once in a thousand deals.
    assert max(kept_places.values()) < 1.15 * min(kept_places.values())
    assert max(sizes.values()) < 450


@pytest.mark.further_cases("bug", "as an ace", "Standard rules, deuces")
@pytest.mark.parametrize("rules", EVERY_GAME[::2], ids=lambda rules: rules.label)
def test_every_pattern_and_level_can_be_asked_and_stored(rules):
    rng = Random(1)
    asked = {key: each.ask(Asking(rules, TABLE, rng, shipped_solution)) for key, each in CATALOGUE.items()}
    drilled = [drill_question(kind, level, rules, rng) for kind in DRILLS for level in [*LEVELS] * 10]
    for question in (*asked.values(), *drilled):
        assert from_data(through_json(question), Question) == question
    for dilemma in DILEMMAS:
        question = asked.pop(dilemma.key)
        assert dilemma_of(question.deal.value, question.rules.value.wild) is dilemma
    assert [key for key, question in asked.items() if question.pattern != key] == ["table-rules", "your-move"]
    assert {question.kind for question in drilled} == set(DRILLS)


def test_harder_questions_come_when_asked_for():
    rng = Random(1)
    easy, hard = (
        sum(
            keep_question(dilemmas_for(STANDARD), STANDARD, WinGoal(), rng, level).difficulty
            for _ in range(40)
        )
        / 40
        for level in (900, 1900)
    )
    assert hard - easy > 300


def test_outs_are_counted_right():
    rng = Random(1)
    for question in (outs_question(rng) for _ in range(100)):
        four = from_codes(question.cards)
        big = sum(
            made((*four, card)).category >= Category.STRAIGHT for card in Wild.NONE.deck if card not in four
        )
        assert question.options[question.answer[0]].label == f"{big} cards"


def test_betting_questions_have_clear_and_varied_answers():
    rng = Random(1)
    moves = [move_question(shipped_solution(), rng) for _ in range(60)]
    reads = [reading_question(shipped_solution(), rng) for _ in range(60)]
    for question in (*moves, *reads):
        shares = [option.share for option in question.options]
        assert (sum(shares), shares.index(max(shares))) == (pytest.approx(1), question.answer[0])
        assert sum(mark(question, [place]).grade.right for place in range(len(shares))) == 1
    for questions, kinds in ((moves, 5), (reads, 4)):
        answers = Counter(question.options[question.answer[0]].label.split()[0] for question in questions)
        assert len(answers) >= kinds
        assert max(answers.values()) < 30
