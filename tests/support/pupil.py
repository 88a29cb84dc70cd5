"""A pupil who knows nothing of poker but what the lessons so far have said.

A fact is known once its words have been read. Nothing here uses the engine's ranking, odds or cards.
"""

import re
from collections import Counter
from itertools import combinations, pairwise, product
from random import Random

from engine.cards.card import JOKER, make_card, rank_of, suit_of, symbols
from lessons.modes.course.lesson_round import LessonRound, new_lesson_round
from lessons.modes.course.reading import course
from lessons.stored.course import StartLesson
from lessons.stored.events import Next
from lessons.stored.questions import KeepQuestion
from tests.support import answering
from tests.support.random_play import words as words_in
from trainer.felt.nodes import Scene, el
from trainer.pages.course.examples import passage

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
HIGH, PAIR, TWO_PAIR, TRIPS = "High card", "One pair", "Two pair", "Three of a kind"
STRAIGHT, FLUSH, FULL, FOUR = "Straight", "Flush", "Full house", "Four of a kind"
STRAIGHT_FLUSH, ROYAL, FIVE = "Straight flush", "Royal flush", "Five of a kind"

DEFINITIONS = {
    HIGH: "A hand that makes nothing is called high card",
    PAIR: "Two of one rank are a pair",
    TRIPS: "Three are three of a kind",
    TWO_PAIR: "Two pair is two different pairs",
    FULL: "A full house is three of one rank and two of another",
    FOUR: "Four of a kind is all four of one rank",
    STRAIGHT: "A straight is five ranks in a row",
    FLUSH: "A flush is five cards of one suit",
    STRAIGHT_FLUSH: "both at once is a straight flush",
    ROYAL: "from the 10 to the ace, is a royal flush",
    FIVE: "a fifth card of a rank, and five of a kind",
}
# Each from the worst up.
LADDERS = {
    "Three of a kind beats a pair, and a pair beats high card": (HIGH, PAIR, TRIPS),
    "pair, two pair, three of a kind, full house, four of a kind": (PAIR, TWO_PAIR, TRIPS, FULL, FOUR),
    "A straight beats three of a kind, a flush beats a straight, and a full house beats them all": (
        TRIPS, STRAIGHT, FLUSH, FULL,
    ),
    "beats even four of a kind. The best of those": (FOUR, STRAIGHT_FLUSH, ROYAL),
    "five of a kind beats everything": (ROYAL, FIVE),
}  # fmt: skip
_BY_GROUPS = {
    (5,): FIVE,
    (4, 1): FOUR,
    (3, 2): FULL,
    (3, 1, 1): TRIPS,
    (2, 2, 1): TWO_PAIR,
    (2, 1, 1, 1): PAIR,
}
_WHEEL = [ACE, 5, 4, 3, 2]


class NotTaught(AssertionError):
    pass


def _ranks(cards):
    """The largest group first, and then from the highest down."""
    counts = Counter(map(rank_of, cards))
    return sorted(map(rank_of, cards), key=lambda rank: (counts[rank], rank), reverse=True)


def matching(cards):
    counts = Counter(map(rank_of, cards))
    return tuple(card for card in cards if counts[rank_of(card)] > 1)


def of_one_suit(cards, count):
    return next((each for each in combinations(cards, count) if len(set(map(suit_of, each))) == 1), None)


def open_run(cards):
    runs = (each for each in combinations(cards, 4) if len(set(_ranks(each))) == 4)
    return next((each for each in runs if _ranks(each)[0] == _ranks(each)[-1] + 3 < ACE), None)


def _numbers(lines):
    return [int(number) for number in re.findall(r"\d+", " ".join(lines))]


class Pupil:
    def __init__(self):
        self.heard = ""

    def read(self, step):
        shown = words_in(Scene(el("", passage(step)[1:])))
        self.heard += f" {step.text.replace('**', '')} {' '.join(shown)}"

    def knows(self, words):
        return words in self.heard

    def needs(self, words):
        if not self.knows(words):
            raise NotTaught(words)

    def answer(self, question):
        """The cards kept, or the places picked."""
        if isinstance(question, KeepQuestion):
            return self._keep(question.deal.value, question.goal.value)
        labels = [option.label for option in question.options]
        if question.kind in ("wins", "order", "complete"):
            return getattr(self, f"_{question.kind}")(question)
        said = str(getattr(self, f"_{question.kind.replace('-', '_')}")(question))
        [place] = [
            place for place, label in enumerate(labels) if re.match(rf"{re.escape(said)}($| \w|,)", label)
        ][:1]
        return (labels.index(said) if said in labels else place,)

    def category(self, cards):
        ranks = _ranks(cards)
        name = _BY_GROUPS.get(tuple(sorted(Counter(ranks).values(), reverse=True)))
        if name is None:
            if ACE in ranks and 2 in ranks and set(ranks) <= {JACK, QUEEN, KING, ACE, 2, 3, 4, 5}:
                in_a_ring = any(
                    set(ranks) == {(low + step - 2) % 13 + 2 for step in range(5)} for low in range(11, 15)
                )
                if in_a_ring:
                    self.needs("An ace can be at either end of a straight, never inside it")
            in_a_row, suited = ranks[0] - ranks[-1] == 4 or ranks == _WHEEL, of_one_suit(cards, 5)
            name = STRAIGHT if in_a_row else FLUSH if suited else HIGH
            if in_a_row and suited:
                name = ROYAL if ranks[-1] == 10 else STRAIGHT_FLUSH
        self.needs(DEFINITIONS[name])
        return name

    def _below(self, name):
        steps = [two for words, ladder in LADDERS.items() if self.knows(words) for two in pairwise(ladder)]
        return {each for low, high in steps if high == name for each in {low, *self._below(low)}}

    def _compare(self, first, second, rules):
        """Above 0 if the first wins."""
        ours, theirs = self.category(first), self.category(second)
        if ours != theirs:
            if theirs not in self._below(ours) and ours not in self._below(theirs):
                raise NotTaught(f"{ours} against {theirs}")
            return 1 if theirs in self._below(ours) else -1
        self.needs("first compare the cards that make the hand")
        self.needs({TWO_PAIR: "and then the lower one", FULL: "the three count before the two"}.get(ours, ""))
        self.needs("A straight goes by its top card" if ours == STRAIGHT else "")
        ranks = [[5] if _ranks(hand) == _WHEEL else _ranks(hand) for hand in (first, second)]
        main = max(1, len(matching(first)))
        if ranks[0][:main] == ranks[1][:main]:
            if rules.name == "japanese":
                self.needs("Under Japanese rules kickers don't count")
                ranks = [each[:main] for each in ranks]
            else:
                self.needs("compare the kickers from the highest down")
        if ranks[0] != ranks[1]:
            return 1 if ranks[0] > ranks[1] else -1
        if rules.name == "classic":
            self.needs("Under Classic rules, hands with the same five ranks split the pot")
            return 0
        self.needs("The suits rank spades ♠, hearts ♥, diamonds ♦, clubs ♣")
        return max(map(suit_of, matching(first))) - max(map(suit_of, matching(second)))

    def _wins(self, question):
        first, second = (option.cards.value for option in question.options[:2])
        lead = self._compare(first, second, question.rules.value)
        return (0 if lead > 0 else 1 if lead else 2,)

    def _order(self, question):
        hands, rules = [option.cards.value for option in question.options], question.rules.value
        beaten = [
            sum(self._compare(hand, other, rules) > 0 for other in hands if other != hand) for hand in hands
        ]
        return tuple(sorted(range(len(hands)), key=lambda place: -beaten[place]))

    def _complete(self, question):
        def makes_it(card):
            ranks = _ranks(hand := (*question.cards.value, card))
            if "flush" in question.prompt:
                return of_one_suit(hand, 5)
            return len(set(ranks)) == 5 and ranks[0] - ranks[-1] == 4

        self.needs(DEFINITIONS[FLUSH if "flush" in question.prompt else STRAIGHT])
        return tuple(
            place for place, option in enumerate(question.options) if makes_it(option.cards.value[0])
        )

    def _name(self, question):
        cards = question.cards.value
        for option in question.options:
            self.needs(DEFINITIONS[option.label])
        if JOKER not in cards:
            return self.category(cards)
        self.needs("it becomes whatever makes your hand best")
        rest = [card for card in cards if card != JOKER]
        made = {
            card: self.category((*rest, card))
            for card in (make_card(*each) for each in product(range(2, 15), range(4)))
            if card not in rest or Counter(_ranks(rest))[rank_of(card)] == 4
        }
        if question.rules.value.wild == "bug":
            self.needs("The bug counts as an ace, unless it completes a straight or a flush")
            allowed = (STRAIGHT, FLUSH, STRAIGHT_FLUSH, ROYAL)
            made = {card: name for card, name in made.items() if rank_of(card) == ACE or name in allowed}
        return max(set(made.values()), key=lambda name: len(self._below(name)))

    def _keep(self, deal, goal):
        if JOKER in deal:
            self.needs("With a pair it makes three of a kind, so keep all three")
            return (JOKER, *matching([card for card in deal if card != JOKER]))
        name, flush_draw = self.category(deal), of_one_suit(deal, 4)
        if name in (STRAIGHT, FLUSH, FULL):
            self.needs("With a straight, a flush or a full house, keep all five")
            return deal
        if name != HIGH:
            self.needs("Keep the cards that match, and swap the others")
            self.needs("Don't break a pair for a plain" if flush_draw or open_run(deal) else "")
            return matching(deal)
        return self._for_points(deal) if goal.name == "points" else self._at_a_table(deal)

    def _at_a_table(self, deal):
        learned_for_points = self.knows("draw one to four cards of a suit, or else to four in a row")
        if flush_draw := of_one_suit(deal, 4):
            self.needs("" if learned_for_points else "With no pair, keep four to a flush")
            return flush_draw
        if run := open_run(deal):
            self.needs("" if learned_for_points else "With no pair, keep four to an open straight")
            return run
        self.needs("no draw, keep your highest card")
        return (max(deal, key=rank_of),)

    def _for_points(self, deal):
        if draw := of_one_suit(deal, 4) or open_run(deal):
            self.needs("draw one to four cards of a suit, or else to four in a row")
            return draw
        if suited := of_one_suit(deal, 3):
            self.needs("keep three of a suit" if not self.knows("keep three cards of one suit") else "")
            return suited
        self.needs("nearest 7 and 8")
        self.needs("Of two as near, keep the higher")
        return (min(deal, key=lambda card: (abs(rank_of(card) - 7.5), -rank_of(card))),)

    def _outs(self, question):
        four = question.cards.value
        self.needs("The unseen cards that would make your hand are your outs")
        if "flush" in question.prompt:
            self.needs("Each suit has 13 cards")
            return 13 - len(four)
        self.needs("Each rank has four cards")
        fifths = (
            make_card(rank, (suit_of(four[0]) + 1) % 4) for rank in range(2, 15) if rank not in _ranks(four)
        )
        return 4 * sum(self.category((*four, card)) == STRAIGHT for card in fifths)

    def _pot_odds(self, question):
        self.needs("Add your call to the pot and divide by the call")
        pot, call = _numbers(question.story)
        return f"1 time in {(pot + call) // call}"

    def _read(self, question):
        [count] = _numbers([question.prompt]) or [0]
        words, said = {
            4: ("Drawing four suggests one high card", "One high card"),
            3: ("three a pair", "A pair"),
            2: ("two three of a kind", "Three of a kind"),
            1: ("Drawing one suggests two pair, or a draw", "Two pair"),
            0: ("Standing pat suggests a straight or better", "A straight or better"),
        }[count]
        self.needs(words)
        return said

    def _bet(self, question):
        cards, story = question.cards.value, " ".join(question.story)
        name = self.category(cards)
        level, lead = len(self._below(name)), _ranks(cards)[0]
        two_pair = len(self._below(TWO_PAIR))
        if not story:
            self.needs("With a straight or better, raise when someone bets into you")
            return "Raise" if level >= len(self._below(STRAIGHT)) else None
        if question.pattern == "blinds":
            is_first = "folds" not in story
            self.needs(
                "raise with a pair of aces or better" if is_first else "Raise with a pair of 10s or better"
            )
            return (
                "Raise"
                if level >= two_pair or (name == PAIR and lead >= (ACE if is_first else 10))
                else "Fold"
            )
        is_facing, has_drawn = question.options[0].label != "Check", "draws 3" in story
        if has_drawn and is_facing:
            self.needs("It takes two pair to call, and three of a kind to raise")
            return "Raise" if level > two_pair else "Call" if name == TWO_PAIR else "Fold"
        if has_drawn:
            self.needs("You both drew three, and you act first? Open with two pair or better")
            return "Open" if level >= two_pair else "Check"
        if is_facing:
            self.needs("It takes a pair of 6s to call, and jacks to raise")
            if name == PAIR:
                return "Raise" if lead >= JACK else "Call" if lead >= 6 else "Fold"
            return "Raise" if level >= two_pair else "Fold"
        if "You act first" in story:
            self.needs("First to act, open with a pair of jacks or better")
            return "Open" if level >= two_pair or (name == PAIR and lead >= JACK) else "Check"
        self.needs("nobody has bet? Open with any pair or better")
        return "Check" if name == HIGH else "Open"

    def _idea(self, question):
        prompt, story, cards = question.prompt, question.story, question.cards.value
        if question.pattern in ("blinds", "call-price", "bet-size", "holdem"):
            return getattr(self, f"_{question.pattern.replace('-', '_')}")(question)
        if "highest" in prompt:
            self.needs("jack (J), queen (Q), king (K) and ace (A)")
            return max(question.options, key=lambda option: rank_of(option.cards.value[0])).label
        if "Which word" in prompt:
            return self._word(story[0].strip("“”."), [option.label for option in question.options])
        if "outs" in prompt:
            self.needs("Divide 47 by your outs")
            return f"1 time in {round(47 / _numbers([prompt])[0])}"
        if "Who acts" in prompt:
            self.needs("The player after the dealer acts first, knowing nothing. The dealer acts last")
            names, dealer = re.findall(r"[A-Z]\w+", story[0])[1:], story[1].split()[0]
            return dealer if "last" in prompt else names[(names.index(dealer) + 1) % len(names)]
        if "jacks or better" in prompt:
            self.needs("you may open only with a pair of jacks or any better hand")
            name = self.category(cards)
            return "No" if name == HIGH or (name == PAIR and _ranks(cards)[0] < JACK) else "Yes"
        if "Classic" in prompt:
            self.needs("you may swap three cards at most, or four if you keep an ace")
            return 4 if ACE in _ranks(cards) else 3
        first, second = _numbers(story)
        if "raise to" in prompt:
            self.needs("A raise must add at least as much as the last bet or raise added")
            return second + (second - first)
        if "best hand" in prompt:
            self.needs("you win your own chips back and as many again from each opponent")
            return 3 * first
        self.needs("Any part of a bet that nobody calls goes back")
        return first - second

    def _blinds(self, question):
        self.needs("The two players after the dealer post the small and the big blind. The next one starts")
        names, dealer = re.findall(r"[A-Z]\w+", question.story[0])[1:], question.story[1].split()[0]
        after = 2 if "big blind" in question.prompt else 3 if "before" in question.prompt else 1
        return names[(names.index(dealer) + after) % len(names)]

    def _call_price(self, question):
        pot, bet = _numbers(question.story)
        if "flush" in question.prompt:
            self.needs("four to a flush can call a quarter of the pot, but not half")
            return "Call" if 4 * bet <= pot else "Fold"
        self.needs("you must win 1 time in 6; half the pot, 1 in 4; the pot, 1 in 3; twice the pot, 2 in 5")
        return {0.25: "1 time in 6", 0.5: "1 time in 4", 1: "1 time in 3", 2: "2 times in 5"}[bet / pot]

    def _bet_size(self, question):
        pot, *bets = _numbers(question.story)
        if "raise" in question.prompt:
            self.needs("first call, and then add all that is in the pot")
            return bets[0] + pot + 2 * bets[0]
        if "bluff" in question.prompt:
            self.needs("half the pot must work 1 time in 3; of the pot, 1 in 2; of twice the pot, 2 in 3")
            return {0.5: "1 time in 3", 1: "1 time in 2", 2: "2 times in 3"}[bets[0] / pot]
        self.needs("from half the pot to the pot")
        [size] = [option.label for option in question.options if pot / 2 <= int(option.label) <= pot]
        return size

    def _holdem(self, question):
        if not question.story:
            self.needs("all stay the same")
            told = self.heard.lower().rpartition("sizes that you know.")[2]
            [same] = [option.label for option in question.options if option.label.lower() in told]
            return same
        self.needs("the best five out of your own two cards and the five shared ones")
        own = [card for card in range(52) if f" {symbols([card])}" in question.story[0]]
        names = map(self.category, combinations([*own, *question.cards.value], 5))
        return max(names, key=lambda name: len(self._below(name)))

    def _word(self, meaning, offered):
        """By the glossary as it was shown, or by the brackets after the word."""
        told = [meaning, f"({meaning.lower()})", f"({meaning.lower().replace('the bet', 'it', 1)})"]
        told.append(f"({meaning.lower().removesuffix(' of a round')})")
        found = [word for word in offered for each in told if f"{word} {each}".lower() in self.heard.lower()]
        return found[0] if found else self.needs(meaning)


def course_misses(aim, seed):
    """The steps that a pupil gets wrong, taking the lessons in order; and how many were asked."""
    pupil, rng, missed, asked = Pupil(), Random(seed), [], 0
    for lesson in course().values():
        check = LessonRound(new_lesson_round(StartLesson(lesson.slug), aim, rng))
        while not check.over:
            pupil.read(step := check.step(check.place))
            check.play(answering(check.question, pupil.answer(check.question)))
            asked += 1
            if not check.answers[-1].decision.right:
                missed.append((lesson.slug, step.key, check.answers[-1].decision))
            check.play(Next())
    return missed, asked
