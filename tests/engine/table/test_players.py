from random import Random

import pytest

from data.shipped.solution import shipped_solution
from engine.cards.card import from_codes, shuffled
from engine.cards.rules import STANDARD, Wild
from engine.players.arena import play_many_hands, play_out
from engine.players.level import Level
from engine.players.outlook import outlook
from engine.players.reading import responses
from engine.players.roster import ComputerPlayer
from engine.table.betting import Verb
from engine.table.hand import Hand
from engine.table.play import Phase
from engine.table.stakes import NO_BETTING, POINT_ROUNDS
from lessons.coach.advice import Company
from lessons.coach.advising import advise, seated
from tests.engine.table.test_match import CHECK, JACKS, KINGS, LOW, MIDDLE, deal, played
from tests.support import EVERY_GAME
from tests.support.at_the_table import at
from tests.support.big_bets import BIG_BETS

PLAYERS = {level: ComputerPlayer(level, shipped_solution) for level in Level}
EASY, NORMAL, HARD = (PLAYERS[level] for level in ("easy", "normal", "hard"))


@pytest.mark.further_cases("joker", "bug")
@pytest.mark.parametrize("rules", EVERY_GAME[::3], ids=lambda rules: rules.label)
def test_every_player_always_has_a_legal_move(rules):
    rng, deck = Random(1), rules.wild.deck
    for _ in range(60):
        stacks = tuple(rng.choice([3, 12, 30, 44, 70, 100, 100]) for _ in range(rng.choice([2, 2, 3, 8])))
        stakes = rng.choice([POINT_ROUNDS, JACKS, NO_BETTING, *BIG_BETS.values()])
        hand = Hand.deal(rules, stakes, stacks, shuffled(deck, rng), shuffled(deck, rng))
        hand = play_out(hand, rng.choices([*PLAYERS.values(), NORMAL, HARD, HARD], k=8), rng)
        assert hand.winners or hand.play.phase == Phase.DEAD


@pytest.mark.parametrize("seats", [2, 4])
def test_hidden_cards_change_no_decision_and_no_hint(seats):
    rng, names = Random(1), ["You", "Fox", "Owl", "Bear"][:seats]
    for _ in range(15):
        hand = Hand.deal(STANDARD, POINT_ROUNDS, (100,) * seats, shuffled(range(52), rng), ())
        while (place := hand.play.actor) is not None:
            others = shuffled(set(range(52)) - set(hand.cards[place]), rng)
            swapped = tuple(
                hand.cards[each] if each == place else others[5 * each : 5 * each + 5]
                for each in range(seats)
            )
            views = (
                hand.view(place),
                hand._replace(cards=swapped, dealt=swapped, stock=others[20:], muck=()).view(place),
            )
            assert all(turn.action.keep == () for turn in hand.play.turns)
            for player in (EASY, NORMAL, HARD):
                assert player(views[0], Random(2)) == player(views[1], Random(2))
            first, second = (
                advise(view, Company.all_at(Level.NORMAL, names), shipped_solution()) for view in views
            )
            assert first == second
            hand = hand.apply(EASY(views[0], rng).action)


def test_normal_minds_its_position():
    fives = "5d 5h 2d 4h Qs"
    assert NORMAL(deal(fives, LOW, MIDDLE, KINGS).view(0), Random()).action.verb == Verb.CHECK
    assert (
        NORMAL(played(deal(LOW, MIDDLE, KINGS, fives), CHECK, CHECK, CHECK).view(3), Random()).action.verb
        == Verb.OPEN
    )


def test_easy_chases_a_gutshot_that_normal_throws():
    view = deal("5c 6d 8s 9h Kh", KINGS, stakes=NO_BETTING).view(0)
    assert set(EASY(view, Random()).action.keep) == set(from_codes("5c 6d 8s 9h"))
    assert NORMAL(view, Random()).action.keep == from_codes("Kh")


@pytest.mark.parametrize(("cards", "verb"), [("Qs Qd 9c 5h 3d", Verb.CALL), ("4s 4d 9c 5h 3d", Verb.FOLD)])
def test_normal_calls_with_the_best_of_the_hands_that_it_checks(cards, verb):
    assert NORMAL(at(2, "kk33", cards), Random(1)).action.verb == Verb.CHECK
    assert NORMAL(at(2, "kk33kb", cards), Random(1)).action.verb == verb


def test_hard_does_not_raise_a_raise_with_nothing():
    view, rng = at(7, "kkkkkkbbfbb", "Ks Qc Tc 6h 4h"), Random(1)
    assert Verb.RAISE not in {HARD(view, rng).action.verb for _ in range(20)}


@pytest.mark.parametrize("opponent", [NORMAL, HARD], ids=["normal", "hard"])
@pytest.mark.parametrize(("seats", "wild"), [(2, Wild.DEUCES), (4, Wild.NONE)])
def test_always_raising_loses_outside_the_solved_game_too(opponent, seats, wild):
    first = play_many_hands(
        [PLAYERS["raiser"], *[opponent] * (seats - 1)], 800 // seats, STANDARD.with_wild(wild), Random(1)
    )[0]
    assert first.mean < 0


@pytest.mark.parametrize("seats", [3, 4, 6])
def test_the_coach_knows_how_often_hard_opens(seats):
    rng, opens = Random(1), 0
    for _ in range(300):
        hand = Hand.deal(STANDARD, POINT_ROUNDS, (100,) * seats, shuffled(range(52), rng), ())
        opens += HARD(hand.view(0), rng).action.verb == Verb.OPEN
    stated = outlook(STANDARD).dealt @ responses(hand.play, STANDARD, Level.HARD).bet
    assert stated == pytest.approx(opens / 300, abs=0.06)


@pytest.mark.further_cases("normal caller", "raiser", "stealer", "normal normal", "easy easy", "hard normal")
@pytest.mark.parametrize(
    ("names", "hands", "game"),
    [
        ("normal easy", 1500, None),
        ("normal caller", 500, None),
        ("normal raiser", 1000, None),
        ("normal stealer", 600, None),
        ("hint normal", 600, None),
        ("hint normal normal normal", 1200, None),
        ("hint easy easy easy", 400, None),
        ("hard caller", 500, None),
        ("hard raiser", 1500, None),
        ("hint normal", 600, "no-limit"),
        ("normal shover", 500, "no-limit"),
        ("normal stealer", 2000, "pot-limit"),
        ("hard normal", 2000, "no-limit"),
    ],
)
def test_the_first_player_wins_beyond_the_95_percent_interval(names, hands, game):
    """Hard's leads over Normal and Easy in the solved game take the 20,000 hands of `make bench`."""
    players, stakes = seated(names.split(), shipped_solution), BIG_BETS.get(game, POINT_ROUNDS)
    results = play_many_hands(players, hands, STANDARD, Random(1), stakes=stakes)
    assert results[0].mean > results[0].ci95 > 0
    assert sum(result.mean for result in results) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_player_makes_the_same_moves_without_giving_reasons(level):
    results = [
        play_many_hands([player, NORMAL], 100, STANDARD, Random(1))
        for player in (PLAYERS[level], ComputerPlayer(Level(level), shipped_solution, gives_reasons=False))
    ]
    assert results[0] == results[1]
