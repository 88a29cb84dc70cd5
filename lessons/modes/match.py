"""A match at the table: the learner in one seat, and computer players who act until the learner's turn."""

from collections.abc import Iterator
from random import Random

from msgspec import structs

from engine.cards.rules import Rules
from engine.odds.goals import Goal
from engine.players.judging import goal_at_the_draw
from engine.players.roster import ComputerPlayer
from engine.table.betting import Action
from engine.table.hand import Hand, View
from engine.table.match_view import MatchView
from engine.table.play import Turn
from lessons.coach.advice import Advice, Company
from lessons.coach.advising import advise
from lessons.modes.game import Game, OutOfTurn
from lessons.modes.judged import Judged
from lessons.modes.ladder import LADDER_HANDS, Climb, has_been_tested
from lessons.modes.match_review import Decided
from lessons.modes.match_setup import match_of, seated_for, shuffle
from lessons.modes.own_moves import action_asked_for, graded_move, hint_carries_on, judged_move
from lessons.stored.decisions import Decision
from lessons.stored.events import GameEvent, Hint, Next, Swap
from lessons.stored.games import Ended, Hinted, Move, Step
from lessons.stored.match import (
    MATCH_FORMAT,
    Acted,
    Bet,
    Dealt,
    LookBack,
    LookedBack,
    MatchResult,
    MatchSetup,
)
from lessons.stored.values import require, require_shuffle


class TableGame(Game[MatchSetup, MatchResult]):
    mode = "table"
    title = "The table"
    format = MATCH_FORMAT

    def set_up(self, setup: MatchSetup) -> None:
        self.seat, self.match = setup.seat, match_of(setup, setup.rules.value)
        self.seat_names, self._levels = seated_for(setup)
        self.their_turns: list[Turn] = []
        """The computer players' turns in the whole match."""
        self.deals = 0
        self.decided: list[Decided] = []
        self.scores = [self.match.scores[self.seat]]
        """The learner's score at the start, and after each deal."""
        self.hint_shown = False
        self._deal(setup.first, "first")

    def _deal(self, move: Dealt, field: str) -> None:
        deck = self.match.rules.wild.deck
        require_shuffle(f"{field}.deck", move.deck.value, deck)
        require_shuffle(f"{field}.spare", move.spare.value, deck)
        self.match = self.match.deal(move.deck.value, move.spare.value)
        self.deals += 1
        self.states = [self.match]
        """The match at each step of this hand, from the deal on."""
        self.moves: list[Acted] = []
        """The moves of this hand. `moves[i]` was made in `states[i]`."""
        self.judgements: list[Judged | None] = []
        """For each of `moves`, its grading if it was the learner's, and otherwise None."""
        self.seen = 0
        """How many of the states the learner had seen at their last action."""
        self.hinted = self.reviewing = False

    @property
    def hand(self) -> Hand:
        assert self.match.hand
        return self.match.hand

    @property
    def names(self) -> list[str]:
        """Lists the players' names by their position in this hand."""
        return [self.seat_names[seat] for seat in self.match.seats]

    @property
    def company(self) -> Company:
        return Company(self.names, [self._levels[seat] for seat in self.match.seats])

    @property
    def view(self) -> View:
        return self.hand.view(self.match.seats.index(self.seat))

    def seen_at(self, step: int = -1, *, all_face_up: bool = False) -> MatchView:
        """Returns what the learner may know at a step of this hand, the latest unless one is named."""
        seen = MatchView.of(self.states[step], self.seat, all_face_up=all_face_up)
        return seen._replace(length=max(LADDER_HANDS, seen.hand_number)) if self.setup.rung else seen

    @property
    def last_hand(self) -> bool:
        return self._must_end or (self._may_end and has_been_tested(self.setup.rung, self.climb))

    @property
    def _must_end(self) -> bool:
        return self.match.over or self.seat not in self.match.playing

    @property
    def _may_end(self) -> bool:
        return self._must_end or (self.setup.rung > 0 and self.match.played >= LADDER_HANDS)

    @property
    def at_rest(self) -> bool:
        return self.match.actor in (None, self.seat)

    @property
    def keep_terms(self) -> tuple[Rules, Goal] | None:
        return (self.match.rules, goal_at_the_draw(self.view.play)) if self.match.actor == self.seat else None

    @property
    def climb(self) -> Climb:
        return Climb.of(self.setup.rung, self.decided)

    def place_of(self, seat: int) -> int:
        """Returns a seat's place in the standings, counted from 1."""
        return 1 + sum(score > self.match.scores[seat] for score in self.match.scores)

    def summary(self) -> MatchResult:
        setup, score = self.setup, self.match.scores[self.seat]
        return MatchResult(
            setup.kind,
            setup.level,
            setup.opponents,
            setup.rules,
            self.match.played,
            score,
            self.place_of(self.seat),
            setup.stack,
            setup.rung if setup.rung and self.climb.is_enough else 0,
        )

    def advice(self, chosen: Action | None = None) -> Advice | None:
        if not self.match.has_betting:
            return None
        return advise(self.view, self.company, self.solution(), chosen)

    def respond(self, event: GameEvent) -> Iterator[Step[Move]]:
        my_turn = self.match.actor == self.seat
        rng = Random(f"{self.setup.seed}:{self.deals}:{len(self.moves)}")
        match event:
            case Hint() if my_turn:
                yield Step(Hinted())
            case Swap() | Bet() if my_turn:
                yield self._own_step(event)
            case LookBack() if not my_turn:
                yield Step(LookedBack())
            case Next() if not my_turn and self.last_hand:
                yield Step(Ended())
            case Next() if not my_turn:
                yield Step(shuffle(self.match, self.seat if self.setup.rung else None, rng))
        while (seat := self.match.actor) is not None and seat != self.seat:
            player = ComputerPlayer(self._levels[seat], self.solution)
            action, reason = player(self.hand.view(self.match.seats.index(seat)), rng)
            yield Step(structs.replace(Acted.of(action), reason=reason))

    def _own_step(self, event: Swap | Bet) -> Step[Move]:
        view = self.view
        action = action_asked_for(event, view)
        final = self.hand.apply(action).cards[view.position]  # It also refuses what the rules don't allow.
        return graded_move(
            view, action, final, self.advice(action), hinted=self.hinted, seconds=event.thinking_time
        )

    def apply(self, move: Move, decision: Decision | None) -> None:
        actor = self.match.actor
        match move:
            case Acted() if actor is not None:
                self._act(move, decision)
            case Hinted() if actor == self.seat:
                self.hint_shown, self.hinted, self.seen = not self.hint_shown, True, len(self.states)
            case LookedBack() if actor is None:
                self.reviewing, self.seen = not self.reviewing, len(self.states)
            case Dealt() if actor is None and not self._must_end:
                self._deal(move, "move")
            case Ended() if actor is None and self._may_end:
                self.finished = True
            case _:
                raise OutOfTurn

    def _act(self, move: Acted, decision: Decision | None) -> None:
        after, judged = self.match.apply(move.action), None
        assert after.hand and after.hand.play.last
        if self.match.actor == self.seat:
            judged = judged_move(move, decision, self.view, after.hand.cards[self.view.position])
            self.seen, self.hint_shown = len(self.states), False
            self.hinted = self.hinted and hint_carries_on(self.view)
        else:
            require(move.reason is not None, "move.reason is missing")
            require(decision is None, "decision is stored with a computer player's move")
            self.their_turns.append(after.hand.play.last)
        if judged and decision:
            number = self.match.played + 1
            self.decided.append(Decided(self.deals, number, self.view, self.company, move.action, judged))
            self.answers.append(judged)
        if after.actor is None:
            self.scores.append(after.scores[self.seat])
        self.match = after
        self.states.append(after)
        self.moves.append(move)
        self.judgements.append(judged)
