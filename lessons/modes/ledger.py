"""A stored ledger. Undo is a move like any other, so nothing is ever erased."""

import re
import unicodedata
from collections.abc import Iterator

from engine.errors import Illegal
from engine.table.betting import Action, Verb
from engine.table.ledger import MAX_CHIPS, Ledger
from engine.table.match import MAX_SEATS
from engine.table.play import Stakes
from lessons.modes.game import Game, Json, SolutionSource, Step, no_solution, one_of
from lessons.stored.settings import clean_name

FORCED_BETS = {"ante": "Antes", "blinds": "Blinds"}
OPENING = {"any": "Anything opens", "jacks": "Jacks or better"}


def whole_chips(text: object, what: str, least: int = 1) -> int:
    """Digits, perhaps grouped in threes. Anything that could be read two ways is refused."""
    typed = unicodedata.normalize("NFKC", str(text)).strip()
    if not typed:
        raise Illegal(f"{what} is missing.")
    if not re.fullmatch(r"[0-9]{1,12}|[1-9][0-9]{0,2}([, '][0-9]{3}){1,3}", typed):
        raise Illegal(f"{what} must be a whole number of chips, not “{typed[:20]}”.")
    chips = int(re.sub(r"\D", "", typed))
    if not least <= chips <= MAX_CHIPS:
        raise Illegal(f"{what} must be from {least} to {MAX_CHIPS:,}.")
    return chips


def new_ledger(event: Json) -> Json:
    players = [
        [
            clean_name(event[f"name{seat}"]),
            whole_chips(event.get(f"stack{seat}", ""), f"The stack in row {seat + 1}"),
        ]
        for seat in range(MAX_SEATS)
        if str(event.get(f"name{seat}", "")).strip()
    ]
    if len(players) < 2:
        raise Illegal("Name at least two players.")
    setup: Json = {
        "players": players,
        "ante": 0,
        "blinds": None,
        "jacks": one_of(event, "opening", list(OPENING)) == "jacks",
    }
    if one_of(event, "forced", list(FORCED_BETS)) == "ante":
        setup["ante"] = whole_chips(event.get("ante", ""), "The ante")
    elif setup["jacks"]:
        raise Illegal("Jacks or better is played with antes: a blind has opened the betting already.")
    else:
        small = whole_chips(event.get("small", ""), "The small blind")
        setup["blinds"] = [small, whole_chips(event.get("big", ""), "The big blind", least=small)]
    LedgerGame(setup)
    return setup


class LedgerGame(Game):
    mode = "ledger"

    def __init__(self, setup: Json, solution: SolutionSource = no_solution) -> None:
        super().__init__(setup, solution)
        ledger = Ledger(
            Stakes(setup["ante"], setup["blinds"] and tuple(setup["blinds"]), None, setup["jacks"])
        )
        for name, chips in setup["players"]:
            ledger = ledger.join(clean_name(name), chips)
        self._states = [ledger]
        self.turns = 0

    @property
    def ledger(self) -> Ledger:
        return self._states[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._states) > 1

    @property
    def finished(self) -> bool:
        return False

    def summary(self) -> Json:
        return {}

    def respond(self, event: Json) -> Iterator[Step]:
        move: Json = {"do": event.get("do")}
        match move["do"]:
            case "undo" if self.can_undo:
                yield Step(move)
                return
            case "deal":
                pass
            case "act":
                typed = event["verb"] in (Verb.OPEN, Verb.RAISE) and "chips" not in event
                move |= {
                    "verb": event["verb"],
                    "amount": whole_chips(event.get("amount", ""), "The amount")
                    if typed
                    else event.get("chips", 0),
                }
            case "award":
                move["winners"] = event.get("marks", [])
            case "join":
                move |= {"name": clean_name(event["name"]), "chips": whole_chips(event["buy"], "The stack")}
            case "top-up":
                move |= {
                    "seat": event["seat"],
                    "chips": whole_chips(event[f"more{event['seat']}"], "The top-up"),
                }
            case "sit":
                move |= {"seat": event["seat"], "out": event["out"]}
            case _:
                return
        yield Step(move)

    def apply(self, move: Json) -> None:
        if move["do"] == "undo":
            self._states = self._states[:-1] or self._states
        else:
            self._states.append(_moved(self.ledger, move))
        self.turns += 1


def _moved(ledger: Ledger, move: Json) -> Ledger:
    match move["do"]:
        case "act":
            return ledger.apply(Action(Verb(move["verb"]), move["amount"]))
        case "award":
            return ledger.award(tuple(move["winners"]))
        case "join":
            return ledger.join(move["name"], move["chips"])
        case "top-up":
            return ledger.top_up(move["seat"], move["chips"])
        case "sit":
            return ledger.sit_out(move["seat"], move["out"])
    return ledger.deal()
