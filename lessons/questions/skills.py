"""Everything on the mastery map: the ranking ideas, the lines of the learner's card, and betting."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import starmap
from random import Random

from engine.cards.names import uncapitalised
from engine.cards.rules import STANDARD, Rules
from engine.odds.goals import TABLE, Goal, PointsGoal, opponents_in
from engine.strategy.card import StrategyCard
from engine.strategy.lines import FourAndKicker, Hands
from engine.strategy.words import group_heading, line_choice, line_draw, line_name, notes_on
from lessons.grading.books import BOOKS_CARD, BOOKS_RULES
from lessons.grading.card.shelf import ready_cards
from lessons.questions import ideas
from lessons.questions.card_lines import deals_by_line, line_question, often_has_a_choice
from lessons.questions.catalogue import CATALOGUE, Asking, Exercise, exercise_for
from lessons.questions.rankings import topic_question
from lessons.questions.rules_of_thumb import HABITS, Habit
from lessons.questions.topics import TOPICS_BY_KEY
from lessons.stored.betting import StartBetting
from lessons.stored.drills import StartDrill
from lessons.stored.questions import Question
from lessons.stored.quiz import CardLine, StartQuiz
from lessons.stored.scorings import StoredGoal
from lessons.stored.settings import Settings
from lessons.stored.values import RulesCode


@dataclass(frozen=True)
class Skill:
    key: str
    name: str
    tell: Callable[[], str]
    """Returns what a learner is told when the skill is new."""
    ask: Callable[[Random, bool], Question]
    """Makes a question. The flag says that the learner has just been told the skill."""
    drill: Exercise
    earlier: tuple[str, ...] = ()
    """For a line of a card, the lines that come before it."""
    share: float = 0.0
    """For a line of a card, the share of deals that take it. The commonest lines are taught first."""


@dataclass(frozen=True)
class Area:
    title: str
    skills: tuple[Skill, ...]
    goal: Goal | None = None
    card: StrategyCard | None = None
    """`goal` and `card` are set only if the skills are the lines of a card."""


def pattern_question(key: str, rng: Random, just_told: bool = False) -> Question:
    """Asks a question on the pattern `key` that its idea on the mastery map is enough to answer.

    The learner's own rules are not used. If the idea was `just_told`, a ranking question is an easy one.
    """
    if topic := TOPICS_BY_KEY.get(key):
        drill = rng.choice(topic.drills)
        if just_told:  # Naming the hand would then be no question at all.
            drill = next((each for each in ("wins", "complete") if each in topic.drills), drill)
        return topic_question(topic, drill, STANDARD, rng, easy=just_told)
    pattern = CATALOGUE[key]
    return pattern.by_rule(rng) if pattern.by_rule else pattern.ask(Asking(STANDARD, TABLE, rng))


def _area(title: str, taught: Sequence[ideas.Idea]) -> Area:
    def skill(key: str, name: str, words: str) -> Skill:
        drill = Exercise("quiz", StartQuiz(pattern=key))
        if key in TOPICS_BY_KEY:
            drill = Exercise("drills", StartDrill(pattern=key))
        elif CATALOGUE[key].by_rule:
            drill = Exercise("betting", StartBetting(pattern=key))
        return Skill(key, name, lambda: words, partial(pattern_question, key), drill)

    return Area(title, tuple(skill(*idea) for idea in taught))


HANDS = _area("The hands", ideas.HANDS)
SHOWDOWNS = _area("Who wins", ideas.SHOWDOWNS)
HOUSE_RULES = _area("House rules", ideas.HOUSE_RULES)
BETTING = _area("Betting", ideas.BETTING)
BIG_BETS = _area("Blinds and bigger bets", ideas.BIG_BETS)


def _habit(key: str, habit: Habit) -> Skill:
    words = f"{habit.words} {ideas.FOR_FOUR} {habit.rule.words}"
    drill = exercise_for(key)
    return Skill(key, habit.name, lambda: words, lambda rng, _: habit.rule.ask(rng, habit.verb), drill)


BETTING_HABITS = Area("Betting habits", tuple(starmap(_habit, HABITS.items())))
"""Each of these skills is the opposite of a slip, and has that slip's key."""


def areas(settings: Settings) -> list[Area]:
    """Returns the mastery map's areas in order. "What to keep" is left out until its card is ready."""
    rules = settings.rules.value
    cards = ready_cards(rules, settings.goal)
    keeps = [_card_area(cards.short, rules, settings.goal)] if cards else []
    return [HANDS, *keeps, SHOWDOWNS, BETTING, BETTING_HABITS, HOUSE_RULES, BIG_BETS]


def line_key(goal: Goal, place: int) -> str:
    return f"line-{goal.name}-{opponents_in(goal)}-{place}"


@lru_cache(maxsize=128)
def _card_area(card: StrategyCard, rules: Rules, goal: Goal) -> Area:
    def name(place: int) -> str:
        heading = group_heading(card.lines[place].held, card.wild)
        return f"{heading}: {line_name(card, place)}" if heading else line_name(card, place)

    def skill(place: int) -> Skill:
        line = card.lines[place]
        earlier = [name(each) for each in range(place) if card.lines[each].held == line.held]
        start = StartQuiz(line=CardLine(RulesCode.of(rules), StoredGoal.of(goal), False, place))
        return Skill(
            line_key(goal, place),
            name(place),
            partial(_as_a_rule, card, place),
            lambda rng, _: line_question(card, place, rules, goal, rng),
            Exercise("quiz", start),
            () if card == BOOKS_CARD else tuple(earlier),  # The books' rules each name what comes first.
            deals_by_line(card)[place].share,
        )

    title = "What to keep for points" if isinstance(goal, PointsGoal) else "What to keep"
    return Area(title, tuple(map(skill, deals_by_line(card))), goal, card)


def _as_a_rule(card: StrategyCard, place: int) -> str:
    """Returns the card's line at `place` in whole sentences, for a learner who has not seen the card."""
    line = card.lines[place]
    if card == BOOKS_CARD:
        return BOOKS_RULES[line]
    name, draw = uncapitalised(line_name(card, place)), line_draw(card, place)
    if isinstance(line.family, Hands | FourAndKicker):
        return f"With {name}, {draw}."
    said = f"Keep {name}, and {draw}."
    if line.closes:
        said = f"{line_name(card, place).replace('Otherwise', 'With nothing better')}, and {draw}."
    elif often_has_a_choice(card, place):
        said += f" {line_choice(line)}"
    return " ".join([said, *notes_on(said)])
