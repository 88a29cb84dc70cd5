"""The hands of a table for friends. It holds every card, so pages draw only what `seen_from` returns."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from msgspec import structs

from engine.errors import Illegal, Unreadable
from engine.players.level import Level
from engine.players.roster import ComputerPlayer
from engine.table.betting import Action
from engine.table.hand import Hand, View, draw
from engine.table.match import Match
from engine.table.match_view import MatchView
from engine.table.play import Phase
from engine.table.pots import Pot
from lessons.coach.advice import Advice, Company
from lessons.coach.advising import advise
from lessons.modes.friends.record import decided_in
from lessons.modes.match_review import Decided, costliest
from lessons.modes.match_setup import level_of, shuffle, stakes_of
from lessons.modes.own_moves import graded_move, hint_carries_on
from lessons.questions.catalogue import SolutionSource
from lessons.stored.friends import Deal, HandEnded, OwnMove, Player, TableState, read_step
from lessons.stored.games import Move, Step
from lessons.stored.match import Acted, Forced
from lessons.stored.moments import Moment
from lessons.stored.values import CardCodes, to_data
from lessons.wording.names import isolated
from lessons.wording.table_talk import YOU


class FriendsTable:
    """Plays the hands of a `TableState`, which it changes in place."""

    def __init__(self, state: TableState, solution: SolutionSource) -> None:
        self.state, self._solution = state, solution
        self.rules = state.terms.rules.value
        self.to_record: dict[int, Sequence[Step[Move]]] = {}
        """The steps of a hand that has just ended, by the id of the learner whose record they go into."""
        self._replayed: tuple[object, list[Match]] = (None, [])

    @property
    def players(self) -> list[Player]:
        return self.state.players

    @property
    def match(self) -> Match:
        return self._steps_of_the_hand()[-1]

    def _steps_of_the_hand(self) -> list[Match]:
        moment = self.token, len(self.players)
        if self._replayed[0] != moment:
            self._replayed = moment, self._replay()
        return self._replayed[1]

    def _replay(self) -> list[Match]:
        """Replays the latest hand, and returns the match at each step. Before the first there is one step."""
        terms, deal = self.state.terms, self.state.deal
        scores = [player.score for player in self.players]
        stakes, rising = stakes_of(terms.kind, terms.forced), terms.forced == Forced.RISING
        match = Match(
            self.rules, stakes, terms.length, tuple(scores), dealer=len(scores) - 2, blinds_rise=rising
        )
        if deal is None:
            return [match]
        for seat, score in zip(deal.seats, deal.scores, strict=True):
            scores[seat] = score
        match = match._replace(
            scores=tuple(scores), dealer=deal.seats[-1], played=deal.played, seats=deal.seats
        )
        stacks = deal.scores if match.has_betting else (0,) * len(deal.seats)
        deck, spare = deal.shuffle.deck.value, deal.shuffle.spare.value
        hand = Hand.deal(self.rules, match.next_stakes, stacks, deck, spare, deal.carried)
        steps = [match._replace(hand=hand)]
        for move in deal.moves:
            steps.append(steps[-1].apply(move.action))
        return steps

    @property
    def actor(self) -> int | None:
        return None if self.state.is_over else self.match.actor

    @property
    def token(self) -> str:
        """A string that changes with every deal and move, so that an event from a stale page can be spotted.

        It does not change when someone only comes or goes.
        """
        deal = self.state.deal
        return f"{self.state.uid}:{deal.number}:{len(deal.moves)}" if deal else self.state.uid

    def seen_from(self, seat: int) -> MatchView:
        return MatchView.of(self.match, seat)

    def steps_seen_from(self, seat: int) -> list[MatchView]:
        """Returns what a seat may know at each step of the latest hand."""
        return [MatchView.of(match, seat) for match in self._steps_of_the_hand()]

    def names_for(self, seat: int) -> list[str]:
        """Lists the players' names by seat, with “You” for the player in `seat`."""
        return [YOU if each == seat else isolated(player.name) for each, player in enumerate(self.players)]

    def decided_by(self, seat: int) -> list[Decided]:
        """Lists a player's graded decisions in the latest hand. It is empty until that hand has ended."""
        steps = self.players[seat].steps if self.actor is None else []
        return [decided_in(read_step(step), self.rules) for step in steps]

    @property
    def _view(self) -> View:
        """Returns what the player to act knows."""
        hand = self.match.hand
        assert hand and hand.play.actor is not None
        return hand.view(hand.play.actor)

    def has_other_people(self, seat: int) -> bool:
        return any(self.players[each].is_person for each in self.match.seats if each != seat)

    def _company_of(self, seat: int) -> Company:
        seats, names, has_people = self.match.seats, self.names_for(seat), self.has_other_people(seat)
        return Company([names[each] for each in seats], [self._level_of(each) for each in seats], has_people)

    def _level_of(self, seat: int) -> Level:
        player = self.players[seat]
        return Level.NORMAL if player.is_person else level_of(player.name, self.state.terms.level)

    @property
    def _faces_an_absent_player(self) -> bool:
        """Says whether an opponent of the player to act is away, or has been in this hand.

        The coach can't read such a player, who stands pat with any cards and folds to any bet.
        """
        opponents = (self.players[self.match.seats[position]] for position in self._view.opponents)
        return any(each.missed_a_turn or not each.is_here for each in opponents)

    @property
    def coach_can_help(self) -> bool:
        """Says whether the coach can help the player to act. A keep needs no reading of the opponents."""
        return self._view.play.phase == Phase.DRAW or not self._faces_an_absent_player

    def advice(self, chosen: Action | None = None) -> Advice | None:
        """Returns the coach's advice to the player to act, or None where the cards alone decide.

        It is also None if it is nobody's turn, or against an absent player. `chosen` is the move being
        graded, if one has been made.
        """
        match = self.match
        if not match.has_betting or match.actor is None or self._faces_an_absent_player:
            return None
        return advise(self._view, self._company_of(match.actor), self._solution(), chosen)

    @property
    def can_deal(self) -> bool:
        """Says whether at least two players are here, and at least one of them is a person."""
        here = [player for player in self.players if player.is_here]
        return len(here) > 1 and any(player.is_person for player in here)

    def deal(self, rng: Random) -> None:
        """Deals the next hand to all who are here, or raises `Illegal` if they are too few.

        First, whoever has run out gets a fresh stack, and each player's costliest miss of the last hand is
        saved.
        """
        if not self.can_deal:
            raise Illegal("It takes two to play. Wait for a friend, or add a computer player.")
        before, last = self.match, self.state.deal
        absent = frozenset(seat for seat, player in enumerate(self.players) if not player.is_here)
        topped_up = []
        for seat, player in enumerate(self.players):
            if before.has_betting and seat not in absent and not player.score:
                player.score, player.given = self.state.terms.stack, player.given + self.state.terms.stack
                topped_up.append(seat)
            decided = self.decided_by(seat)
            misses = costliest(decided)
            player.last_miss = player.steps[decided.index(misses[0])] if misses else None
            player.steps = []
            player.is_ready = player.hinted = player.hint_shown = player.missed_a_turn = False
        before = before._replace(scores=tuple(player.score for player in self.players), sitting_out=absent)
        dealt = shuffle(before, None, rng)
        seats = before.deal(dealt.deck.value, dealt.spare.value).seats
        scores = tuple(before.scores[seat] for seat in seats)
        number = last.number + 1 if last else 1
        self.state.deal = Deal(number, before.played, before.carried, seats, scores, dealt, tuple(topped_up))

    def play_own(self, action: Action, seconds: float | None) -> None:
        """Makes and grades the move of the person whose turn it is."""
        match, view = self.match, self._view
        assert match.hand and match.actor is not None
        final = match.hand.apply(action).cards[view.position]  # It also refuses what the rules don't allow.
        player, company = self.players[match.actor], self._company_of(match.actor)
        # A hint that had nothing to say when it was opened fills in if the absent player comes back.
        player.hinted |= player.hint_shown and self.coach_can_help
        graded = graded_move(view, action, final, self.advice(action), hinted=player.hinted, seconds=seconds)
        needs_a_moment = match.has_betting and graded.move.coach is None
        move = OwnMove(
            **structs.asdict(graded.move),
            hand_number=match.played + 1,
            held=CardCodes.of(view.cards),
            final=CardCodes.of(final),
            players=len(match.seats),
            moment=Moment.of(view.play, *company) if needs_a_moment else None,
        )
        if graded.decision:
            step = to_data(Step(move, graded.decision))
            with suppress(Unreadable):  # A hand with dozens of raises is too long to store, so goes ungraded.
                read_step(step)
                player.steps.append(step)
        player.hinted = player.hinted and hint_carries_on(view)
        player.hint_shown = False
        self._apply(action)

    def play_unattended(self, rng: Random) -> None:
        """Makes a computer player's move, or checks, folds or stands pat for a person who has not moved."""
        view, seat = self._view, self.match.actor
        assert seat is not None
        if self.players[seat].is_person:
            self.players[seat].missed_a_turn = True
            self._apply(draw(view.cards) if view.play.phase == Phase.DRAW else view.options().give_up)
        else:
            self._apply(ComputerPlayer(self._level_of(seat), self._solution)(view, rng).action)

    def _apply(self, action: Action) -> None:
        assert self.state.deal
        self.state.deal.moves.append(Acted.of(action))
        match = self.match
        if match.actor is None:
            for seat in match.seats:
                self.players[seat].score = match.scores[seat]
            self.state.is_over = self.state.is_last_hand or match.played == match.length
            if self.state.is_over:
                self._share_out(match.carried)
            self._record_the_hand()

    def _share_out(self, dead_pot: int) -> None:
        seats = self.match.seats
        for seat, share in Pot(dead_pot, seats).shares(seats).items():
            self.players[seat].score += share

    def _record_the_hand(self) -> None:
        for player in (self.players[seat] for seat in self.match.seats):
            steps = list(map(read_step, player.steps))
            decisions = [step.decision for step in steps if step.decision]
            player.hands += 1
            player.decisions += len(decisions)
            player.right += sum(each.right and not each.hints for each in decisions)
            if player.learner is not None:
                self.to_record[player.learner] = [*steps, Step(HandEnded(player.net))]

    def end(self) -> None:
        """Ends the match now. Bets in a hand under way go back, and any carried-over pot is shared out."""
        match, deal = self.match, self.state.deal
        if deal:
            self._share_out(match.carried if match.actor is None else deal.carried)
            if match.actor is not None:
                self._record_the_hand()
        for player in self.players:
            player.is_ready = True
        self.state.is_over = True
