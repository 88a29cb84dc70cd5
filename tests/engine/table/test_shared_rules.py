"""Rules that one part of the engine plays by and another counts on."""

from random import Random

import numpy as np
import pytest

from engine.cards.card import shuffled
from engine.cards.notation import parse_hand
from engine.cards.ranking import made
from engine.cards.rules import CLASSIC, STANDARD, Wild
from engine.errors import Illegal
from engine.odds.goals import WinGoal
from engine.odds.keep_odds import keep_means, keep_values
from engine.odds.keeps import DRAWS, keep_cards, legal_in_bulk
from engine.odds.percentiles import made_hand_totals
from engine.players import drawing
from engine.players.judging import one_card_chances, one_card_draw, winning_keep, winning_keeps
from engine.table.betting import Action, Verb
from engine.table.hand import Hand, View, draw
from engine.table.play import Phase, Play
from engine.table.stakes import NO_BETTING, OPENERS_RULE, POINT_ROUNDS, Stakes
from tests.engine.table.referee import follow, referee

JACKS_OR_BETTER = POINT_ROUNDS._replace(openers=True)


def random_deals(rules, count):
    rng = Random(1)
    return [shuffled(rules.wild.deck, rng)[:5] for _ in range(count)]


def test_openers_are_needed_only_until_someone_opens_before_the_draw():
    start = Play.start((100, 100), JACKS_OR_BETTER)
    opened = start.apply(Action(Verb.OPEN, 10))
    drawn = opened.apply(Action(Verb.CALL)).apply(Action(Verb.DRAW)).apply(Action(Verb.DRAW))
    assert drawn.phase == Phase.AFTER
    assert start.needs_openers
    assert start.apply(Action(Verb.CHECK)).needs_openers
    assert not opened.needs_openers
    assert not drawn.needs_openers
    assert not Play.start((100, 100), POINT_ROUNDS).needs_openers


def test_a_pair_of_tens_is_told_the_openers_rule():
    view = View(STANDARD, Play.start((100, 100), JACKS_OR_BETTER), 0, parse_hand("Ts Th 7c 4d 2s"))
    with pytest.raises(Illegal, match=OPENERS_RULE):
        view.options().check(Action(Verb.OPEN, 10))


@pytest.mark.parametrize("rules", [STANDARD, CLASSIC.with_wild(Wild.DEUCES)])
def test_judging_many_deals_agrees_with_judging_each(rules):
    deals = random_deals(rules, 500)
    hits = np.column_stack([keep_means(deal, rules.wild, made_hand_totals(rules.wild)) for deal in deals])
    assert one_card_chances(hits).tolist() == [one_card_draw(deal, rules.wild).chance for deal in deals]

    wins = np.column_stack([keep_values(deal, rules, WinGoal(2)) for deal in deals])
    numbers = winning_keeps(np.where(legal_in_bulk(np.array(deals), rules), wins, -1.0))
    assert list(map(keep_cards, deals, numbers)) == [winning_keep(deal, rules, 2) for deal in deals]


def test_easy_draws_as_often_as_its_readers_expect():
    deals, rng, play = random_deals(STANDARD, 6000), Random(2), Play.start((0, 0), NO_BETTING)
    drawn = [
        drawing.draw_as(drawing.Manner.BEGINNER, View(STANDARD, play, 0, deal), rng).action.amount
        for deal in deals
    ]
    categories = np.array([made(deal).category for deal in deals])
    chances = np.array([one_card_draw(deal, Wild.NONE).chance for deal in deals])
    expected = drawing.beginners_counts(categories, drawing.chases(categories, chances)).mean(axis=1)
    assert np.bincount(drawn, minlength=len(DRAWS)) / len(deals) == pytest.approx(expected, abs=0.05)


@pytest.mark.parametrize("stakes", [Stakes(ante=2), Stakes(blinds=(1, 2))], ids=["antes", "blinds"])
def test_a_dealt_hand_plays_the_ledgers_bets_and_side_pots_as_pokerkit_does(stakes):
    rng, with_side_pots = Random(1), 0
    for _ in range(150):
        stacks = tuple(rng.choices((8, 20, 50, 120), k=rng.randint(3, 4)))
        hand = Hand.deal(CLASSIC, stakes, stacks, shuffled(range(52), rng), ())
        state = referee(hand, stacks)
        while (place := hand.play.actor) is not None:
            before, hand = hand, hand.apply(action := _stay_or_shove(hand.view(place), rng))
            follow(state, before, action, hand)
        if all(len(winners) == 1 for winners in hand.pot_winners):  # It gives all odd chips to one winner.
            assert tuple(state.stacks) == hand.stacks
            with_side_pots += len(hand.pot_winners) > 1
        assert {place for winners in hand.pot_winners for place in winners} <= set(hand.shown)
    assert with_side_pots > 50


def _stay_or_shove(view, rng):
    if view.play.phase == Phase.DRAW:
        return draw(view.cards[:3])
    options = view.options()
    return rng.choice([options.stay, options.bet._replace(amount=options.most)])
