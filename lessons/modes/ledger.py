"""The chip ledger, which keeps score for a game with real cards. Undo is a move too, so nothing is erased."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from engine.cards.names import listed
from engine.errors import Illegal, Unreadable
from engine.table.betting import Action, Verb
from engine.table.ledger import MAX_CHIPS, Ledger, Settled
from engine.table.stakes import Stakes
from lessons.modes.game import Game, OutOfTurn
from lessons.stored.decisions import Decision
from lessons.stored.events import GameEvent
from lessons.stored.games import Move, Result, Step
from lessons.stored.ledger import (
    LEDGER_FORMAT,
    Act,
    Award,
    Awarded,
    ChangeStakes,
    Deal,
    GoHome,
    HandBegun,
    Join,
    Joined,
    LedgerSetup,
    Sat,
    Sit,
    StakesChanged,
    StartLedger,
    ToppedUp,
    TopUp,
    TurnTaken,
    Undo,
    Undone,
    WentHome,
)
from lessons.stored.names import as_it_looks, clean_name, name_that_looks_like
from lessons.stored.typed import whole_number
from lessons.wording.ledger_log import Change, names_in_the_hand, pot_name, stakes_text
from lessons.wording.table_talk import does, told

FORCED_BETS = {"ante": "Antes", "blinds": "Blinds"}
OPENING = {"any": "Anything opens", "jacks": "Jacks or better"}


def whole_chips(text: str, what: str, least: int = 1) -> int:
    return whole_number(text, what, "chips", least, MAX_CHIPS)


def new_ledger(start: StartLedger) -> LedgerSetup:
    players = tuple(
        (clean_name(name), whole_chips(start.stacks.get(row, ""), f"The stack in row {row + 1}"))
        for row, name in sorted(start.names.items())
        if name.strip()
    )
    if len(players) < 2:
        raise Illegal("Name at least two players.")
    if len({as_it_looks(name) for name, _ in players}) < len(players):
        raise Illegal("Two players have the same name.")
    stakes = _typed_stakes(start)
    return LedgerSetup(players, stakes.ante, stakes.blinds, stakes.jacks)


def _typed_stakes(form: StartLedger | ChangeStakes) -> StakesChanged:
    jacks = form.opening == "jacks"
    if form.forced == "ante":
        return StakesChanged(whole_chips(form.ante, "The ante"), None, jacks)
    if jacks:
        raise Illegal("Jacks or better is played with antes: a blind has opened the betting already.")
    small = whole_chips(form.small, "The small blind")
    return StakesChanged(0, (small, whole_chips(form.big, "The big blind", least=small)), jacks)


def _stakes(stored: LedgerSetup | StakesChanged) -> Stakes:
    return Stakes(stored.ante, stored.blinds, openers=stored.jacks)


class _State(NamedTuple):
    """A point that an undo can go back to.

    It holds only the number of finished hands, since a copy of them in every state would fill memory.
    """

    ledger: Ledger
    """The ledger, without its finished hands."""
    hands: int
    move: Move | None = None
    """The move that led to this state."""


class LedgerGame(Game[LedgerSetup, Result]):
    mode = "ledger"
    title = "Chip ledger"
    format = LEDGER_FORMAT

    def set_up(self, setup: LedgerSetup) -> None:
        ledger = Ledger(_stakes(setup))
        for name, chips in setup.players:
            ledger = ledger.join(name, chips)
        self._states = [_State(ledger, 0)]
        self._hands: list[Settled] = []
        self.turns = 0
        self.undone = ""
        """The step that the latest move undid, in words; empty if it was no undo."""

    @property
    def ledger(self) -> Ledger:
        return self._states[-1].ledger._replace(hands=tuple(self._hands))

    @property
    def can_undo(self) -> bool:
        return len(self._states) > 1

    @property
    def last_step(self) -> str:
        """The step that an undo would take back, in words."""
        move = self._states[-1].move
        return _in_words(self._states[-2].ledger, move) if move else ""

    @property
    def changes(self) -> list[Change]:
        return [
            Change(state.hands, _in_words(before.ledger, state.move))
            for before, state in pairwise(self._states)
            if isinstance(state.move, Joined | ToppedUp | Sat | WentHome | StakesChanged)
        ]

    def respond(self, event: GameEvent) -> Iterator[Step[Move]]:
        match event:
            case Undo() if self.can_undo:
                yield Step(Undone())
            case Deal():
                self.ledger.check_can_deal()
                yield Step(HandBegun(self.ledger.next_dealer))
            case Act(verb=Verb.OPEN | Verb.RAISE, chips=None):
                yield Step(TurnTaken(event.verb, whole_chips(event.amount, "The amount")))
            case Act():
                yield Step(TurnTaken(event.verb, event.chips or 0))
            case Award():
                yield Step(Awarded(event.marks))
            case Join():
                name = clean_name(event.name)
                name = name_that_looks_like(name, (seat.name for seat in self.ledger.seats)) or name
                yield Step(Joined(name, whole_chips(event.buy, "The stack"), event.after))
            case TopUp():
                yield Step(ToppedUp(event.seat, whole_chips(event.more.get(event.seat, ""), "The top-up")))
            case Sit():
                yield Step(Sat(event.seat, event.out))
            case GoHome():
                yield Step(WentHome(event.seat))
            case ChangeStakes():
                changed = _typed_stakes(event)
                if _stakes(changed) == self.ledger.stakes:
                    raise Illegal("Those are the stakes already.")
                yield Step(changed)

    def apply(self, move: Move, decision: Decision | None) -> None:
        if isinstance(move, Undone) and self.can_undo:
            self.undone = self.last_step
            self._states.pop()
            del self._hands[self._states[-1].hands :]
        else:
            moved = _moved(self._states[-1].ledger, move)
            self._hands += moved.hands
            self._states.append(_State(moved._replace(hands=()), len(self._hands), move))
            self.undone = ""
        self.turns += 1


def _moved(ledger: Ledger, move: Move) -> Ledger:
    match move:
        case HandBegun():
            ledger.check_can_deal()
            return ledger.deal(ledger.left_of_the_dealer if move.dealer is None else move.dealer)
        case TurnTaken():
            return ledger.apply(Action(move.verb, move.amount))
        case Awarded():
            return ledger.award(move.winners)
        case Joined():
            return ledger.join(move.name, move.chips, move.after)
        case ToppedUp() | Sat() | WentHome() if move.seat >= len(ledger.seats):
            raise Unreadable("move.seat is an empty seat")
        case ToppedUp():
            return ledger.top_up(move.seat, move.chips)
        case Sat():
            return ledger.sit_out(move.seat, move.out)
        case WentHome():
            return ledger.leave(move.seat)
        case StakesChanged():
            return ledger.with_stakes(_stakes(move))
        case _:
            raise OutOfTurn


def _in_words(before: Ledger, move: Move) -> str:
    """Describes a move, which must be legal in the ledger `before`."""
    names = names_in_the_hand(before)
    match move:
        case TurnTaken() if before.play and (turn := before.play.apply(Action(move.verb, move.amount)).last):
            return told(turn, names)
        case Awarded() if before.play:
            pot = pot_name(len(before.winners), len(before.play.pots)).capitalize()
            return f"{pot} goes to {listed([names[place] for place in sorted(set(move.winners))])}"
        case Joined():
            return f"{does(move.name, 'join')} with {move.chips:,}"
        case ToppedUp():
            return f"{does(before.seats[move.seat].name, 'top')} up by {move.chips:,}"
        case Sat():
            return f"{does(before.seats[move.seat].name, 'sit')} {'out' if move.out else 'in'}"
        case WentHome():
            seat = before.seats[move.seat]
            return f"{does(seat.name, 'leave')} with {seat.stack:,}"
        case StakesChanged():
            return f"The stakes change to {stakes_text(_stakes(move))}"
        case _:
            return "The deal"
