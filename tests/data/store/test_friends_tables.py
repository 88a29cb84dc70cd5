import re
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC
from random import Random

import pytest
import sqlalchemy as sa

from data.store import friends_tables
from data.store.backups import export_backup, import_backup
from data.store.codes import MOST_FROM_A_BROWSER, TABLE_CODE, CodeKind
from data.store.database import Database
from data.store.friends_tables import KEPT_SECONDS, end_idle_tables
from data.store.history import match_again, past_decision
from data.store.learners import Learners
from data.store.schema import friends_tables as tables
from data.store.sheets import decisions_csv
from engine.cards.card import PLAIN_DECK, code, from_codes, symbols, without
from engine.errors import Illegal
from engine.table.betting import Verb
from engine.table.play import Phase
from lessons.coach.weighing import planned_keep
from lessons.modes.friends import running, seating
from lessons.modes.friends import table as table_module
from lessons.modes.friends.standings import best_deciders, by_points
from lessons.modes.match_review import costliest
from lessons.modes.review import Review
from lessons.stored.events import Hint, Leave, Next, Swap
from lessons.stored.friends import AddComputer, ComeBack, EndMatch, PlayAgain, Player, PlayOn, RemovePlayer
from lessons.stored.match import Bet, Dealt, LookBack, MatchKind
from lessons.stored.review import StartReview
from lessons.stored.values import CardCodes
from tests.support import backup_from, marks_for
from tests.support.at_the_table import betting
from tests.support.classroom import Visitor, joins, new_class
from tests.support.friends import Clock, Friend, table_of, unaccounted_for
from trainer.pages.table.friends.doors import JoinTable
from trainer.parts.looking_back import looking_back
from trainer.parts.moments import ABOUT_PEOPLE

_CARDS_IN_A_FIELD = re.compile(r'"((?:[2-9TJQKA][cdhs] ?)+)"')


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr(time, "time", now := Clock(1_800_000_000.0))
    monkeypatch.setattr(friends_tables, "_STARTED_AT", 0)
    monkeypatch.setattr(friends_tables, "_RNG", Random(1))
    return now


@pytest.fixture
def sqlite(tmp_path):
    return Database(tmp_path / "trainer.db")


def whoever_is_up(people):
    return next((each for each in people if each.is_up), None)


def stays_in(friend):
    view = friend.stored.table.seen_from(friend.seat).hand
    friend.does(Swap() if view.play.phase == Phase.DRAW else betting(view.options().stay))


def play_out(people, move=stays_in):
    while friend := whoever_is_up(people):
        move(friend)


def passes(clock, seconds, *awake):
    """In steps, since each device that is awake asks for news every ten seconds."""
    for step in [10] * int(seconds // 10) + [seconds % 10]:
        clock.now += step
        for friend in awake:
            friend.looks()


@pytest.mark.parametrize("kind", list(MatchKind))
def test_any_presses_keep_every_chip_and_leave_records_that_read(sqlite, clock, kind):
    rng = Random(kind)
    people = table_of(sqlite, "Ann", "Ben", "שרה", kind=kind, length=5, stack=50, clock=30, level="kitchen")
    host, link = people[0].does(AddComputer()), people[0].stored.code
    while not (table := friends_tables._load(sqlite, 1).table).state.is_over:
        assert unaccounted_for(table) == 0 or kind == MatchKind.SIMPLE
        clock.now += rng.choice([1, 1, 1, 1, 1, 1, 8, 40])
        friend = rng.choice(
            [
                *people,
                *(each for each in people if table.actor == seating.seat_of(table.state, each.record.id)),
            ]
        )
        if friend.stored is None:
            friend.follows(link).does(JoinTable(friend.name))
        elif friend is not host and rng.random() < 0.02:
            friend.does(Leave())
        else:
            friend.presses_something(rng, ("bet", "swap", "next", "hint", "review", "come-back"))
    assert table.match.played == 5
    assert sum(player.net for player in table.players) == 0 or kind == MatchKind.SIMPLE
    for friend in people:
        own = table.players[seating.seat_of(table.state, friend.record.id)]
        decisions = friend.record.decision_rows("game_id", "turn")
        assert len(decisions) == own.decisions
        assert all(looking_back(past_decision(friend.record, *each)) for each in decisions)
        assert not own.hands or friend.tables.own_match()[1].scores[-1] == own.net
        elsewhere = Learners(sqlite).add(friend.name)
        import_backup(elsewhere, backup_from(export_backup(friend.record)))
        assert len(elsewhere.decision_rows("turn")) == own.decisions
    assert "Ran best" in host.does(Next()).looks()


def _what_ann_gets(folder, monkeypatch, clock, bens, cys, stock):
    """Ann wins a showdown that Cy does not show at, after Ben has drawn and folded."""
    folder.mkdir()
    clock.now = 1_800_000_000.0
    monkeypatch.setattr(friends_tables, "_RNG", Random(1))
    monkeypatch.setattr(CodeKind, "new", lambda kind: "A" * kind.length)
    hands = [from_codes(each) for each in ("As Ad Ac 4h 2d", bens, cys)]
    top = (*(card for round_ in zip(*hands, strict=True) for card in round_), *from_codes(f"Kh 7c {stock}"))
    deck = CardCodes.of((*top, *without(PLAIN_DECK, top)))
    monkeypatch.setattr(table_module, "shuffle", lambda *_: Dealt(deck, deck))
    people = ann, ben, cy = table_of(Database(folder / "trainer.db"), "Ann", "Ben", "Cy", length=1)
    script = [
        (ann, Next()), (ann, Hint()), (ann, Bet(Verb.OPEN)), (ben, Bet(Verb.CALL)), (cy, Bet(Verb.CALL)),
        (ann, Swap(marks=(3,))), (ben, Hint()), (ben, Swap(marks=(0, 1))), (cy, Swap(marks=(4,))),
        (ann, Bet(Verb.OPEN)), (ben, Bet(Verb.FOLD)), (cy, Bet(Verb.CALL)), (ann, LookBack()),
    ]  # fmt: skip
    for friend, event in script:
        friend.does(event)
        ann.looks()
    assert "You win" in ann.looks() and ann.stored.table.match.hand.dealt == tuple(hands)
    sent = list(ann.sent)
    ann.does(Next()).looks()
    assert people[2].record.decision_rows("turn")
    return sent, export_backup(ann.record), decisions_csv(ann.record, UTC)


def test_what_a_player_gets_does_not_depend_on_cards_that_were_not_shown(tmp_path, monkeypatch, clock):
    one = _what_ann_gets(tmp_path / "1", monkeypatch, clock, "9s 8d 5c 3h 3d", "Qs Qd Jc 6h 5d", "2s 2h Ts")
    other = _what_ann_gets(tmp_path / "2", monkeypatch, clock, "Js Jd Jh 6c 6s", "Tc 9h 7d 4s 3c", "Qh 8s 5s")
    assert one == other
    assert (
        b'"face":"As"' in b"".join(one[0])
        and b"As Ad Ac" in one[1]
        and b"Ad" in one[2].replace("♦".encode(), b"d")
    )


def test_no_card_is_sent_or_kept_but_ones_own_and_those_shown(sqlite, clock):
    rng, people = Random(2), table_of(sqlite, "Ann", "Ben", "Cy", kind="no-limit", length=4, hints=False)
    people[0].does(AddComputer()).does(Next())
    ever, hidden_hands = [set() for _ in people], 0
    while not (table := people[0].stored.table).state.is_over:
        hand = table.match.hand
        hidden_hands += table.actor is None and len(hand.shown) < len(hand.cards)
        for place, friend in enumerate(people):
            position = table.match.seats.index(friend.seat)
            ever[place] |= {*hand.dealt[position], *hand.cards[position]}
            known = {*hand.dealt[position], *hand.cards[position]}
            known |= {card for each in hand.shown for card in hand.cards[each]}
            if miss := table.players[friend.seat].last_miss:
                known |= set(from_codes(miss["move"]["held"]))
            friend.looks()
            sent = friend.sent[-1].decode()
            for card in without(PLAIN_DECK, tuple(known)):
                assert f'"{code(card)}"' not in sent and symbols([card]) not in sent
        if friend := whoever_is_up(people):
            stays_in(friend) if rng.random() < 0.6 else friend.presses_something(rng, ("bet", "swap"))
        elif table.actor is None:
            for friend in people:
                friend.does(Next())
        clock.now += 0.95 * (table.actor == 3)
    assert hidden_hands
    for friend, own in zip(people, ever, strict=True):
        position = table.match.seats.index(friend.seat)
        own |= {*table.match.hand.dealt[position], *table.match.hand.cards[position]}
        kept = (export_backup(friend.record) + decisions_csv(friend.record, UTC)).decode()
        listed = " ".join(_CARDS_IN_A_FIELD.findall(kept)).split()
        assert listed and set(listed) <= set(map(code, own))
        assert not any(symbols([card]) in kept for card in without(PLAIN_DECK, tuple(own)))


def test_verdicts_wait_for_the_end_of_the_hand_and_say_what_they_assume(database):
    ann, ben = people = table_of(database, "Ann", "Ben")
    ann.does(Next())
    first = whoever_is_up(people)
    assert ABOUT_PEOPLE in first.does(Hint()).looks()
    stays_in(first)
    assert not first.record.decision_rows("turn") and "The coach" not in first.looks()
    play_out(people)
    for friend in people:
        assert "The coach" in friend.looks() and ABOUT_PEOPLE in friend.looks()
    assert first.record.decision_rows("hints") == [(1,), (1,), (0,)]
    assert (ben if first is ann else ann).record.decision_rows("hints") == [(0,)] * 3


def test_the_host_can_forbid_hints(sqlite):
    people = table_of(sqlite, "Ann", "Ben", hints=False)
    people[0].does(Next())
    assert "Hint" not in whoever_is_up(people).looks()
    with pytest.raises(Illegal, match="without hints"):
        whoever_is_up(people).does(Hint())


@pytest.mark.parametrize("kind", ["points", "no-limit", "simple"])
def test_whoever_obeys_the_hint_is_never_marked_wrong(sqlite, kind):
    def obey(friend):
        table = friend.stored.table
        view, advice = table.seen_from(friend.seat).hand, table.advice()
        if view.play.phase == Phase.DRAW:
            friend.does(Swap(marks=marks_for(view.cards, advice.best.keep if advice else planned_keep(view))))
        else:
            friend.does(betting(advice.best))

    people = table_of(sqlite, "Ann", "Ben", "Cy", kind=kind, length=5)
    while not people[0].stored.table.state.is_over:
        for friend in people if people[0].stored.table.state.deal else people[:1]:
            friend.does(Next())
        play_out(people, obey)
    assert all(each.right == each.decisions > 0 for each in people[0].stored.table.players)


def test_a_sleeping_phone_checks_or_folds_then_sits_out_and_comes_back_with_its_chips(database, clock):
    ann, ben, cy = people = table_of(database, "Ann", "Ben", "Cy")
    ann.does(Next()).does(Bet(Verb.OPEN))
    passes(clock, running.SILENT_SECONDS + running.GRACE_SECONDS, ann, cy)
    assert "away" in ann.looks() and ann.stored.table.actor == 1
    passes(clock, 10, ann, cy)
    assert cy.is_up
    play_out([ann, cy])
    ann.does(Next()), cy.does(Next())
    assert ann.stored.table.match.seats == (2, 0)
    assert "You will be dealt in next hand" in ben.looks() and "away" not in ann.looks()
    play_out(people)
    for friend in people:
        friend.does(Next())
    assert ben.stored.table.state.deal.scores[ben.stored.table.match.seats.index(1)] == 95


def test_the_clock_moves_for_whoever_does_not_until_they_are_back(sqlite, clock):
    ann, ben = people = table_of(sqlite, "Ann", "Ben", clock=30)
    ann.does(Next())
    passes(clock, 29, *people)
    assert ann.is_up
    passes(clock, 1, *people)
    assert ben.is_up and "went on without you" in ann.looks()
    ann.does(ComeBack())
    stays_in(ben)
    passes(clock, 29, *people)
    assert ann.is_up and "went on without you" not in ann.looks()


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_bet_against_someone_who_stood_pat_while_away_is_not_graded(sqlite, clock, comes_back):
    ann, ben = people = table_of(sqlite, "Ann", "Ben", clock=30)
    ann.does(Next()).does(Bet(Verb.OPEN))
    stays_in(ben)
    passes(clock, 30, *people)  # She stands pat.
    stays_in(ben)
    if comes_back:
        stays_in(ann.does(ComeBack()))
    passes(clock, 1, *people)
    assert "This move is not graded" in ben.does(Hint()).looks()
    ben.does(Bet(Verb.OPEN))
    passes(clock, 30, *people)
    assert [each.action.verb for each in ben.stored.table.decided_by(1)] == [Verb.CALL, Verb.DRAW]
    assert len(ben.record.decision_rows("turn")) == 2

    ann.does(ComeBack()).does(Next()), ben.does(Next())
    assert ben.is_up and ben.stored.table.advice()


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_hint_counts_only_if_it_had_advice_to_give(sqlite, clock, comes_back):
    ann, ben, cy = table_of(sqlite, "Ann", "Ben", "Cy")
    ann.does(Next())
    passes(clock, running.SILENT_SECONDS + running.GRACE_SECONDS, ann, ben)
    ann.does(Bet(Verb.OPEN))
    assert "This move is not graded" in ben.does(Hint()).looks()
    if comes_back:
        passes(clock, 1, ann, ben, cy)
        assert "This move is not graded" not in ben.looks()
    ben.does(Bet(Verb.CALL))
    assert ben.stored.table.players[ben.seat].hinted == comes_back


def test_with_no_clock_anyone_can_play_on_past_a_host_who_has_wandered_off(sqlite, clock):
    ann, ben = people = table_of(sqlite, "Ann", "Ben")
    ann.does(Next())
    passes(clock, running.PATIENCE_SECONDS - 1, *people)
    assert "Play on" not in ben.does(PlayOn()).looks() and ann.is_up
    passes(clock, 1, *people)
    assert "Play on without them" in ben.looks()
    assert ben.does(PlayOn()).is_up and "Add a computer player" in ben.looks()


def test_a_deleted_record_gives_up_its_seat(database):
    ann, ben = table_of(database, "Ann", "Ben")
    ann.does(Next()).record.delete()
    assert seating.seated(ben.stored.table.state) == [1]


def test_a_teacher_sees_nothing_of_a_pupils_hands_at_a_table(database):
    ann, ben = people = table_of(database, "Ann", "Ben")
    teaching = new_class(Visitor(ann.record, ann.browser))
    joins(teaching, "Ben", Visitor(ben.record, ben.browser))
    ann.does(Next())
    play_out(people)
    assert ben.record.decision_rows("turn") and not teaching.answers()
    assert not any(each.asked for rows in teaching.skills()[1].values() for [each] in rows.values())


def test_the_time_that_the_server_was_down_counts_against_nobody(sqlite, clock, monkeypatch):
    ann, ben = table_of(sqlite, "Ann", "Ben", clock=30)
    ann.does(Next())
    clock.now += 600
    monkeypatch.setattr(friends_tables, "_STARTED_AT", clock.now)
    passes(clock, 29, ben)
    assert ben.stored.table.actor == 0 and "away" not in ben.looks()


def test_the_next_hand_waits_a_little_for_whoever_is_still_reading(sqlite, clock):
    ann, ben = people = table_of(sqlite, "Ann", "Ben")
    ann.does(Next())
    play_out(people)
    Friend(sqlite, "Cy").joins(ann).does(Next()).does(Leave())
    passes(clock, 300, *people)
    assert "Waiting for Ben" in ann.does(Next()).looks()
    passes(clock, running.NEXT_HAND_SECONDS - 1, *people)
    assert ben.stored.table.state.deal.number == 1
    passes(clock, 1, *people)
    assert ben.stored.table.state.deal.number == 2


def test_people_come_and_go_and_the_table_outlasts_its_host(database, clock):
    ann, ben = table_of(database, "Ann", "Ben")
    ann.does(Next())
    cy = Friend(database, "Cy").joins(ann)
    assert "in next hand" in ben.looks()
    with pytest.raises(Illegal, match="Only the host"):
        ben.does(AddComputer())
    play_out([ann, ben])
    won = ann.stored.table.players[0].score
    assert "Open a table" in ann.does(Leave()).looks()
    ben.does(AddComputer()).does(Next()), cy.does(Next())
    assert sorted(ben.stored.table.match.seats) == [1, 2, 3]
    assert ann.joins(ben).stored.table.players[0].score == won != 100


def test_a_person_takes_a_computer_players_seat_and_a_ninth_is_refused(sqlite):
    host, *_ = table_of(sqlite, *"ABCDEFG")
    Friend(sqlite, "H").joins(host.does(AddComputer()))
    table = host.stored.table
    assert [table.players[seat].name for seat in seating.seated(table.state)] == list("ABCDEFGH")
    with pytest.raises(Illegal, match="The table is full"):
        Friend(sqlite, "I").joins(host)


def test_whoever_is_removed_folds_and_can_not_use_the_link_again(database, clock):
    ann, ben, cy = table_of(database, "Ann", "Ben", "Cy")
    link = ann.does(Next()).does(Bet(Verb.OPEN)).stored.code
    ben.looks()
    ann.does(RemovePlayer(1))
    passes(clock, 1, ann)
    assert cy.is_up and "The host has removed you" in ben.looks()
    assert ben.follows(link).visit.invited_to is None
    assert "Hand 1 of 10" in cy.follows(link).looks()


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" ", "can't be empty"), ("ann", "has that name"), ("YOU", "another name"), ("x" * 21, "limit is 20")],
)
def test_a_name_that_will_not_do_costs_no_seat_elsewhere(sqlite, name, cause):
    [ann], [ben] = table_of(sqlite, "Ann"), table_of(sqlite, "Ben")
    own = ben.stored.id
    with pytest.raises(Illegal, match=cause):
        ben.follows(ann.stored.code).does(JoinTable(name))
    assert ben.stored.id == own


def test_table_codes_can_not_be_guessed_in_bulk(database):
    [ann], stranger = table_of(database, "Ann"), Friend(database, "Eve")
    for _ in range(MOST_FROM_A_BROWSER):
        assert "That table has closed" in stranger.follows(TABLE_CODE.new()).looks()
    assert "Too many wrong codes" in stranger.follows(ann.stored.code).looks()


def test_an_idle_table_ends_with_the_bets_given_back_and_is_later_deleted(database, clock):
    ann, ben = table_of(database, "Ann", "Ben")
    ann.does(Next()).does(Bet(Verb.OPEN))
    clock.now += running.IDLE_SECONDS + 1
    end_idle_tables(database)
    assert len(ann.record.decision_rows("turn")) == 1
    assert "Ran best" in ben.looks() and [each.score for each in ben.stored.table.players] == [100, 100]
    clock.now += KEPT_SECONDS
    end_idle_tables(database)
    assert not database.rows(sa.select(tables)) and "Your last match with friends" in ann.looks()


def test_a_match_ended_on_a_dead_deal_shares_out_its_pot(sqlite):
    ann, _ = people = table_of(sqlite, "Ann", "Ben", kind="jacks")
    ann.does(Next()).does(EndMatch())
    play_out(people)
    table = ann.stored.table
    assert (
        table.match.carried == 10
        and table.state.is_over
        and [each.score for each in table.players] == [100, 100]
    )
    assert "Add a computer player" in ann.does(Next()).does(PlayAgain()).looks()


def test_a_double_press_moves_once_and_people_who_press_together_all_count(database):
    people = table_of(database, *"ABCDEF")
    people[0].does(Next()).looks()
    press = {"do": "bet", "verb": "check", "token": people[0].showing.token}
    with ThreadPoolExecutor(6) as pool:
        tries = [pool.submit(people[0].visit.receive, people[0].record, press) for _ in range(3)]
        assert sorted(each.exception() is None for each in tries) == [False, False, True]
        assert len(people[0].stored.table.state.deal.moves) == 1
        play_out(people)
        list(pool.map(lambda friend: friend.does(Next()), people))
    assert people[0].stored.table.state.deal.number == 2


def test_a_war_of_raises_too_long_to_store_is_played_and_spoils_no_record(sqlite):
    ann, _ = people = table_of(sqlite, "A" * 20, "B" * 20, kind="no-limit", stack=200)
    ann.does(Next())

    def raise_the_least(friend):
        view = friend.stored.table.seen_from(friend.seat).hand
        if view.play.phase == Phase.DRAW or view.options().why_no_bet:
            return stays_in(friend)
        return friend.does(betting(view.options().bet))

    play_out(people, raise_the_least)
    assert unaccounted_for(ann.stored.table) == 0
    [game] = backup_from(export_backup(ann.record)).games
    assert 10 < len(game.log["moves"]) < len(ann.stored.table.state.deal.moves) / 2 - 3


def test_the_misses_of_a_match_can_be_tried_again(sqlite):
    ann, _ = people = table_of(sqlite, "Ann", "Ben", length=5)
    ann.does(Next())
    for friend in people:
        stays_in(friend)
    ann.does(Swap(marks=(0, 1, 2, 3, 4)))
    play_out(people)
    match_id, match = ann.tables.own_match()
    review = Review(match_again(ann.record, StartReview(match=match_id), Random(1)))
    assert review.setup.with_friends and review.question == costliest(match.decided)[0].question


def test_the_titles_go_to_the_best_decider_and_the_biggest_winner():
    players = [
        Player("Lucky", 1, score=160, given=100, hands=10, decisions=20, right=9),
        Player("Sound", 2, score=140, given=200, hands=10, decisions=20, right=19),
        Player("Late", 3, score=100, given=100, hands=1, decisions=1, right=1),
        Player("Fox", None, score=100, given=100, hands=10),
        Player("Never dealt", 4, score=100, given=100),
    ]
    assert best_deciders(players) == [1]
    assert by_points(players) == [(1, 0), (2, 2), (2, 3), (4, 1)]
