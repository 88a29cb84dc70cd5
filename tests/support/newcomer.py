"""Learners with every setting at its default, who each go by one source of advice and nothing else."""

import re
from datetime import timedelta
from random import Random
from unittest.mock import patch

from data.shipped.solution import shipped_solution
from data.store.history import today_items
from data.store.sittings import Sitting
from engine.cards.card import rank_of
from engine.cards.rules import STANDARD
from lessons.grading.rating import Rating
from lessons.modes.practice import Run, new_run
from lessons.modes.quiz import Quiz, new_quiz
from lessons.modes.today import Today, new_today
from lessons.stored.events import Next, Start, Swap
from lessons.stored.practice import StartRun
from lessons.stored.quiz import StartQuiz
from lessons.stored.settings import Settings
from tests.support import answering, marks_for
from tests.support.learners import NOW
from tests.support.pupil import (
    FLUSH,
    FOUR,
    FULL,
    HIGH,
    JACK,
    KING,
    PAIR,
    STRAIGHT,
    TRIPS,
    TWO_PAIR,
    NotTaught,
    Pupil,
    matching,
    of_one_suit,
    open_run,
)  # fmt: skip
from tests.support.random_play import nodes, words
from trainer.felt.nodes import Scene
from trainer.pages.practice import scenes as practice_scenes
from trainer.pages.practice.guide import guided
from trainer.pages.today import scenes as today_scenes
from trainer.parts.sheet import sheet
from trainer.parts.strategy_address import read_choice


class _KnowsTheHands(Pupil):
    def needs(self, words):
        pass


def by_the_books(deal, rng):
    """The usual advice, written out afresh. Where it leaves a choice, any will do."""
    name, high = _KnowsTheHands().category(deal), sorted(deal, key=rank_of, reverse=True)
    if name != HIGH:
        return matching(deal) if name in (PAIR, TWO_PAIR, TRIPS, FOUR) else deal
    if draws := list(filter(None, (of_one_suit(deal, 4), open_run(deal)))):
        return rng.choice(draws)
    aces_and_kings = [card for card in high if rank_of(card) >= KING]
    if aces_and_kings:
        return rng.choice([aces_and_kings, [rng.choice(aces_and_kings)]])
    return rng.choice([high[:1], []])


def misses_by_the_books(hands, rng):
    missed = []
    for _ in range(hands // 20):
        run = Run(new_run(StartRun(20), Settings(), rng))
        while not run.over:
            run.play(Swap(marks=marks_for(run.deal, by_the_books(run.deal, rng))))
            run.play(Next())
        missed += [each.decision for each in run.played if not each.decision.right]
    return missed


def printed_lines():
    """The names of the lines on the sheet that prints from the card's page as it opens."""
    choice = read_choice({}, Settings())
    printed = nodes(sheet(choice))
    return [
        each["children"][0]["children"][0] for each in printed if each["attributes"].get("class") == "says"
    ]


def by_the_printed_card(lines, deal):
    name, top = _KnowsTheHands().category(deal), max(deal, key=rank_of)
    is_made = name not in (HIGH, PAIR, TWO_PAIR, TRIPS)
    keeps = {
        "A straight or better": is_made and (matching(deal) if name == FOUR else deal),
        "Three of a kind": name == TRIPS and matching(deal),
        "Two pair": name == TWO_PAIR and matching(deal),
        "A pair": name == PAIR and matching(deal),
        "Four to a flush": of_one_suit(deal, 4),
        "Four to an open straight": open_run(deal),
        "A jack or higher": rank_of(top) >= JACK and (top,),
        "Otherwise, keep nothing": (),
    }
    return next(keeps[line] for line in lines if keeps[line] or line.startswith("Otherwise"))


def misses_by_the_printed_card(questions, rng):
    """The rating is carried on, so the questions get as hard as they will."""
    missed, rating, lines = [], Rating(), printed_lines()
    for _ in range(questions // 10):
        quiz = Quiz(new_quiz(StartQuiz(), Settings(), rating, rng))
        while not quiz.over:
            quiz.play(answering(quiz.question, by_the_printed_card(lines, quiz.question.deal.value)))
            quiz.play(Next())
        missed, rating = missed + quiz.missed, quiz.rating
    return missed


_MEANINGS = {
    HIGH: ("A hand that makes nothing else is called high card",),
    PAIR: ("Two of one rank, like these",),
    TWO_PAIR: ("Two pair is two cards of one rank and two of another",),
    TRIPS: ("Three of a kind is three cards of one rank",),
    STRAIGHT: ("A straight is five ranks in a row",),
    FLUSH: ("A flush is five cards of one suit",),
    FULL: ("A full house is three of one rank and two of another",),
    FOUR: ("Four of a kind is four cards of one rank",),
}


class Newcomer(Pupil):
    """Knows only what has stood on the felt, with nothing unfolded and no hint asked for."""

    def see(self, scene):
        felt = next(
            each for each in nodes(scene.tree) if "felt" in each["attributes"].get("class", "").split()
        )
        self.heard += " " + " ".join(" ".join(words(Scene(felt))).split())

    def needs(self, words):
        """The course's own words are not needed: each answer below names what it rests on."""

    def has_heard(self, *said):
        if not any(map(self.knows, said)):
            raise NotTaught(said)

    def _name(self, question):
        for option in question.options:
            self.has_heard(*_MEANINGS[option.label])
        return self.category(question.cards.value)

    def _complete(self, question):
        wanted = next(
            name
            for name in _MEANINGS
            if re.search(rf" this (a )?{name.removeprefix('One ')}\?", question.prompt, re.I)
        )
        self.has_heard(*_MEANINGS[wanted])
        made = [self.category((*question.cards.value, *option.cards.value)) for option in question.options]
        return (made.index(wanted),)

    def _idea(self, question):
        self.has_heard("then jack (J), queen (Q), king (K) and ace (A)")
        return super()._idea(question)

    def _keep(self, deal, goal):
        name, top = self.category(deal), max(deal, key=rank_of)
        if name != HIGH:
            rules = {
                PAIR: "With a pair, keep it",
                TWO_PAIR: "With two pair, keep both",
                TRIPS: "With three of a kind, keep",
            }
            self.has_heard(rules.get(name, "With a straight or better, keep"))
            return matching(deal) if name in (*rules, FOUR) else deal
        if flush_draw := of_one_suit(deal, 4):
            self.has_heard("With no pair, keep four of one suit")
            return flush_draw
        if run := open_run(deal):
            self.has_heard("With no pair, keep four ranks in a row")
            return run
        if rank_of(top) < JACK:
            self.has_heard("nothing above a 10, swap all five")
            return ()
        self.has_heard("your highest card, if it is above a 10. From low to high, those are J, Q, K and A")
        return (top,)


def a_newcomers_misses(record, seed, days=3):
    """Through the first run, and then a Today on each of so many days."""
    newcomer, rng = Newcomer(), Random(seed)
    with patch("time.time", NOW.timestamp):
        sitting = Sitting.load(record, Run).act(
            Start(), lambda _: new_run(StartRun(), Settings(), rng, guided=True)
        )
        newcomer.see(guided(sitting.game))
        sitting = sitting.act(Next(), None)
        while not (run := sitting.game).over:
            newcomer.see(guided(run) if run.guide else practice_scenes.choosing(run))
            sitting = sitting.act(Swap(marks=marks_for(run.deal, newcomer._keep(run.deal, run.goal))), None)
            sitting = sitting.act(Next(), None)
    missed = [each.decision for each in run.played if not each.decision.right]
    for day in range(days):
        now = NOW + timedelta(days=day)
        with patch("time.time", now.timestamp):
            setup = new_today(today_items(record, now, rng, shipped_solution), rng)
            sitting = Sitting.load(record, Today).act(Start(), lambda _, setup=setup: setup)
            while not (today := sitting.game).over:
                newcomer.see(today_scenes.asking(today, STANDARD))
                sitting = sitting.act(answering(today.question, newcomer.answer(today.question)), None)
                sitting = sitting.act(Next(), None)
        missed += [each.decision for each in today.missed]
    return missed
