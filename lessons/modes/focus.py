"""Rounds with one thing to learn: a slip that the learner made, an idea, or a line of a strategy card."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from engine.cards.card import shuffled
from engine.cards.ranking import CATEGORY_BY_KEY
from engine.errors import Illegal
from engine.odds.goals import Goal, PointsGoal, TableGoal
from engine.strategy.words import line_name
from lessons.grading.card.report import report
from lessons.grading.card.shelf import cards_for
from lessons.grading.explanations.citing import line_label
from lessons.grading.keep_kinds import keep_kind
from lessons.modes.judged import Judged, JudgedKeep
from lessons.questions.again import completing_again, keep_again, naming_again, showdown_again
from lessons.questions.betting import bet_again
from lessons.questions.big_bets import BET_SIZE, BIG_BET_TOPICS, value_size_question
from lessons.questions.catalogue import CATALOGUE, SLIPS, SolutionSource, no_solution
from lessons.questions.counting import outs_question
from lessons.questions.facts import WORD_SLIPS, outs_slip
from lessons.questions.ideas import BETTING, BIG_BETS, HANDS, HOUSE_RULES, SHOWDOWNS
from lessons.questions.keeps import set_keep_question
from lessons.questions.lookalikes import resuited
from lessons.questions.misses import Miss, confused_in, drawn_in, slip_in
from lessons.questions.rules_of_thumb import HABITS
from lessons.questions.skills import pattern_question
from lessons.questions.solved_spots import spot_questions
from lessons.questions.table_rules import RANK_ORDER, RULES_OF_THE_TABLE, word_question
from lessons.stored.decisions import verb_in
from lessons.stored.questions import (
    BetQuestion,
    ChoiceQuestion,
    CompleteQuestion,
    IdeaQuestion,
    NameQuestion,
    OutsQuestion,
    Question,
    ReadQuestion,
)
from lessons.stored.quiz import CardLine
from lessons.stored.rounds import Focus

LENGTH = 6
# In a line's drill, so many deals could make the line but must take an earlier one.
_OVERRULED = 2
# In the drill of one kind of hand, so many are of another, or every answer would be the same.
_DECOYS = 2
_IDEAS = {idea.key: idea.words for idea in (*HANDS, *SHOWDOWNS, *HOUSE_RULES, *BETTING, *BIG_BETS)}
_SPOTTING = [idea.key for idea in HANDS if idea.key.startswith("spot-")]


def goal_of(judged: Judged) -> Goal:
    """Returns the goal to practise a miss for: points if it was a keep for points, or else the table."""
    if isinstance(judged, JudgedKeep) and isinstance(judged.goal, PointsGoal):
        return judged.goal
    return TableGoal(judged.decision.opponents or 1)


def question_like(judged: Judged, rng: Random, solution: SolutionSource = no_solution) -> Question | None:
    """Makes a question that the habit behind this miss would get wrong again, or returns None."""
    miss = Miss.of(judged.decision)
    if drawn := drawn_in(miss):
        return keep_again(miss, drawn, goal_of(judged), rng)
    if isinstance(judged, JudgedKeep):
        return None
    question = judged.question
    if slip_in(miss).key == BET_SIZE and isinstance(question, BetQuestion):
        return value_size_question(rng)
    if question.pattern in BIG_BET_TOPICS:
        return BIG_BET_TOPICS[question.pattern].ask_like(question, rng)
    if isinstance(question, BetQuestion):
        return _bet_like(question, miss, solution, rng)
    if confused := confused_in(miss):
        return showdown_again(miss, confused, question.pattern, rng)
    if isinstance(question, NameQuestion) and miss.choice in CATEGORY_BY_KEY and (hands := miss.hands()):
        return naming_again(miss, hands[0], CATEGORY_BY_KEY[miss.choice], question.pattern, rng)
    if isinstance(question, CompleteQuestion):
        return completing_again(question, rng)
    return _fact_again(question, miss, rng)


def _fact_again(question: ChoiceQuestion, miss: Miss, rng: Random) -> Question | None:
    """Asks again about the word, count of outs or fact that was missed, perhaps with the very same question.

    Returns None for anything else, such as a table rule, where any question of its pattern will do.
    """
    if isinstance(question, OutsQuestion) and outs_slip(question.cards.value):
        return outs_question(rng, keep_kind(question.cards.value))
    if isinstance(question, IdeaQuestion) and miss.answer in WORD_SLIPS:
        return word_question(rng, word=miss.answer)
    if isinstance(question, IdeaQuestion) and question.pattern not in (*RULES_OF_THE_TABLE, RANK_ORDER):
        return question
    return question if isinstance(question, ReadQuestion) and not question.story else None


def _bet_like(question: BetQuestion, miss: Miss, solution: SolutionSource, rng: Random) -> Question | None:
    """Asks the same betting moment with other cards, or else a rule of thumb that corrects the slip.

    Returns None if neither can be had.
    """
    made, habit = verb_in(miss.choice), HABITS.get(slip_in(miss).key)
    again = bet_again(question, made, solution(), rng) if made and question.unit else None
    return again or (habit.rule.ask(rng, habit.verb) if habit else None)


def _habit_focus(key: str, misses: Sequence[Judged], rng: Random, solution: SolutionSource) -> Focus:
    """Makes a round on the good habit that corrects the betting slip `key`. `misses` may be empty.

    Most questions are like the misses, or come from the habit's rule of thumb. Two call for another move, so
    that the answer is not always the same.
    """
    habit = HABITS[key]
    own = (question_like(judged, rng, solution) for judged in islice(cycle(misses), LENGTH - _DECOYS))
    questions = [question for question in own if question]
    questions += [habit.rule.ask(rng, habit.verb) for _ in range(LENGTH - _DECOYS - len(questions))]
    others = [verb for verb in habit.rule.moves if verb != habit.verb]
    questions += [habit.rule.ask(rng, rng.choice(others)) for _ in range(_DECOYS)]
    idea = f"{habit.words} Not every hand here is one of those."
    return Focus(habit.name, tuple(rng.sample(questions, LENGTH)), key, idea)


def spot_focus(line: str, rng: Random, solution: SolutionSource) -> Focus:
    return Focus("A spot of the solved game", tuple(spot_questions(line, LENGTH, solution(), rng)))


def slip_focus(key: str, misses: Sequence[Judged], rng: Random, solution: SolutionSource) -> Focus:
    if key in HABITS:
        return _habit_focus(key, misses, rng, solution)
    made = (question_like(judged, rng) for judged in islice(cycle(misses), LENGTH))
    questions = [question for question in made if question]
    if key not in SLIPS or not questions:
        raise Illegal("There is nothing to drill here: those answers are fine today.")
    return Focus(SLIPS[key].title, tuple(rng.sample(questions, len(questions))), key)


def pattern_focus(key: str, rng: Random) -> Focus:
    if key not in CATALOGUE:
        raise Illegal("There is no such thing to drill.")
    decoys = rng.sample([each for each in _SPOTTING if each != key], _DECOYS) if key in _SPOTTING else []
    rest = [*decoys, *[key] * (LENGTH - 1 - len(decoys))]
    questions = [pattern_question(each, rng) for each in rng.sample(rest, len(rest))]
    first = pattern_question(key, rng, just_told=True)
    return Focus(CATALOGUE[key].title, (first, *questions), idea=_IDEAS.get(key, ""))


def line_focus(line: CardLine, rng: Random) -> Focus:
    rules, goal = line.rules.value, line.goal.value
    cards = cards_for(rules, goal)
    card = cards.full if line.full else cards.short
    lines = report(card, rules, goal).lines
    if line.place >= len(lines) or not lines[line.place].examples:
        raise Illegal("No deal takes that line of the card.")
    _, _, examples, overruled = lines[line.place]
    traps = [] if card.lines[line.place].closes else rng.sample(overruled, min(_OVERRULED, len(overruled)))
    plain = islice(cycle(rng.sample(examples, len(examples))), LENGTH - len(traps))
    first, *rest = [*(example.deal for example in plain), *traps]
    deals = [resuited((deal,), rng)[0] for deal in (first, *rng.sample(rest, len(rest)))]
    questions = tuple(set_keep_question(shuffled(deal, rng), rules, goal) for deal in deals)
    source = line_label(line.full, line.place)
    idea = "Some hands may take an earlier line." if traps else ""
    return Focus(f"{source}: {line_name(card, line.place)}", questions, idea=idea)
