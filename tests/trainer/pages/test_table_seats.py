"""The table is told from the learner's own seat, wherever that is."""

import re
from random import Random

import pytest
from msgspec import structs

from data.shipped.solution import shipped_solution
from engine.table.play import Phase
from lessons.modes.match import TableGame
from lessons.modes.match_setup import new_match
from lessons.stored.events import Hint, Swap
from lessons.stored.match import Forced, LookBack, MatchKind, StartMatch
from lessons.stored.settings import Settings
from tests.lessons.modes.test_match import follow_the_hint, sit
from tests.support import marks_for
from tests.support.at_the_table import betting, one_hand
from tests.support.big_bets import any_move
from tests.support.random_play import words
from trainer.felt.nodes import Scene, el
from trainer.pages.table import scenes
from trainer.parts.seats import table_top


def seated_at(seat):
    setup = new_match(StartMatch(length=5), Settings(), Random(seat))
    game = TableGame(structs.replace(setup, seat=seat), shipped_solution)
    game.play(Hint())  # Whoever is before the learner acts.
    return game


@pytest.mark.parametrize("seat", range(4))
def test_a_match_can_be_played_from_any_seat(seat):
    game, said = seated_at(seat), []
    while not game.finished:
        if game.match.actor is None:
            said += words(scenes.hand_over(game))
            game.play(LookBack())
            said += words(scenes.hand_over(game))
        else:
            assert game.match.actor == seat
            said += words(scenes.turn(game))
        game.play(follow_the_hint(game))
    text = " ".join(said + list(words(scenes.standings(game, 1, climbed=0))))
    assert game.seat_names.index("You") == seat
    assert game.summary().score == game.match.scores[seat]
    assert re.search(r"You (check|call|fold)\b", text) and re.search(r"Fox (checks|calls|folds)", text)
    for verb in ("deal", "check", "open", "call", "fold", "draw", "win"):
        assert f"You {verb}s" not in text and f"Fox {verb} " not in text


def test_a_seats_view_holds_no_card_that_it_may_not_know():
    game, showdowns = seated_at(2), 0
    while not game.finished:
        seen, hand = game.seen_at(), game.hand
        assert seen.hand.cards == hand.cards[game.match.seats.index(2)]
        assert set(seen.turned_over) == set(hand.shown)
        for place in set(range(4)) - {seen.hand.position, *hand.shown} if len(hand.cards) == 4 else ():
            assert str(hand.cards[place]) not in repr(seen)
        showdowns += bool(seen.turned_over)
        game.play(follow_the_hint(game))
    assert showdowns


@pytest.mark.parametrize("forced", Forced)
@pytest.mark.parametrize("kind", MatchKind)
def test_every_turn_of_every_game_can_be_drawn_with_its_hint(kind, forced):
    rng, phases = Random(1), set()
    for seats in (2, 3, 6) * 3:
        game = one_hand(seats, "kitchen", rng, kind=kind, forced=forced)
        while game.match.actor is not None:
            game.hint_shown, view = True, game.view
            assert "Hide hint" in words(scenes.turn(game))
            phases.add(view.play.phase)
            move = any_move(view, rng)
            game.play(Swap(marks=marks_for(view.cards, move.keep)) if move.keep else betting(move))
        game.reviewing = True
        assert "The cards are dealt." in words(scenes.hand_over(game))
    assert Phase.DRAW in phases


def test_the_others_sit_in_the_order_of_play_from_the_learners_left():
    game = sit(kind="no-limit", opponents=3)
    names = [
        each
        for each in words(Scene(el("", table_top(game.seen_at(), game.seat_names))))
        if each in game.names
    ]
    assert (game.names, names) == (["Fox", "Owl", "You", "Bear"], ["Bear", "Fox", "Owl"])
