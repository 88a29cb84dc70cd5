"""Two players of the quiz: one with a single plain rule, and one who knows the full card."""

from collections import Counter
from random import Random

from engine.cards.card import rank_of
from engine.cards.ranking import Category, made
from lessons.grading.card.shelf import cards_for
from lessons.grading.rating import Rating
from lessons.modes.quiz import Quiz, new_quiz
from lessons.stored.events import Next
from lessons.stored.quiz import StartQuiz
from lessons.stored.settings import Settings
from tests.support import answering


def pair_or_highest(question):
    """It even spots a made hand."""
    deal = question.deal.value
    if made(deal).category in (
        Category.STRAIGHT,
        Category.FLUSH,
        Category.STRAIGHT_FLUSH,
        Category.ROYAL_FLUSH,
    ):
        return deal
    counts = Counter(map(rank_of, deal))
    return tuple(card for card in deal if counts[rank_of(card)] > 1) or (max(deal),)


def full_card(question):
    return cards_for(question.rules.value, question.goal.value).full.read(question.deal.value).keeps[0]


def played_quiz(player, rng, start=None, rating=None, settings=None):
    quiz = Quiz(new_quiz(start or StartQuiz(), settings or Settings(), rating or Rating(), rng))
    while not quiz.over:
        quiz.play(answering(quiz.question, player(quiz.question)))
        quiz.play(Next())
    return quiz


def ratings_by_round(player, seed, rounds, start=None):
    rng, ratings = Random(seed), [Rating()]
    for _ in range(rounds):
        ratings.append(played_quiz(player, rng, start, ratings[-1]).rating)
    return [rating.value for rating in ratings[1:]]
