"""A stored match: the learner in seat 0, and computer players who act until it is the learner's turn."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from engine.cards import Cards, from_codes, shuffled, to_codes
from engine.errors import Illegal
from engine.goals import WinGoal
from engine.players.reading import Level
from engine.players.roster import player_named
from engine.rules import Rules
from engine.table.betting import Action, Verb
from engine.table.hand import Hand, View, draw
from engine.table.match import MAX_SEATS, Match
from engine.table.play import NO_BETTING, POINT_ROUNDS, Phase
from lessons.coach.advice import Advice
from lessons.coach.advising import advise
from lessons.grading.disguises import is_disguise, table_verdict
from lessons.grading.verdicts import Verdict
from lessons.modes.game import Game, Json, SolutionSource, Step, no_solution, one_of, seconds_taken, unmarked
from lessons.modes.rounds import Answer
from lessons.stored.decisions import Decision, keep_decision
from lessons.stored.questions import question_from_data
from lessons.stored.settings import Settings
from lessons.wording.table_talk import COMPUTER_NAMES, YOU, offered

LEARNER = 0
NAMES = (YOU, *COMPUTER_NAMES)
KINDS = {"points": "Point rounds", "jacks": "Jacks or better", "simple": "Simple match"}
LENGTHS = (10, 5, 20, 50)
USUAL_OPPONENTS = 3
_STAKES = {"points": POINT_ROUNDS, "jacks": POINT_ROUNDS._replace(openers=True), "simple": NO_BETTING}


def _shuffle(rules: Rules, rng: Random) -> Json:
    return {
        "do": "deal",
        "deck": to_codes(shuffled(rules.wild.deck, rng)),
        "spare": to_codes(shuffled(rules.wild.deck, rng)),
    }


def new_match(event: Json, settings: Settings, rng: Random) -> Json:
    return {
        "rules": settings.rules.code,
        "kind": one_of(event, "kind", list(KINDS)),
        "level": one_of(event, "level", [Level.NORMAL, *Level]),
        "opponents": one_of(event, "opponents", [USUAL_OPPONENTS, *range(1, MAX_SEATS)]),
        "length": one_of(event, "length", LENGTHS),
        "seed": rng.getrandbits(48),
        "first": _shuffle(settings.rules, rng),
    }


class TableGame(Game):
    mode = "table"

    def __init__(self, setup: Json, solution: SolutionSource = no_solution) -> None:
        super().__init__(setup, solution)
        self.level = Level(setup["level"])
        rules, seats = Rules.from_code(setup["rules"]), setup["opponents"] + 1
        self.match = Match.start(rules, _STAKES[setup["kind"]], seats, setup["length"])
        self.deals = 0
        self.states: list[Match] = []
        """This hand, from the deal on."""
        self.moves: list[Json] = []
        """The action that followed each state."""
        self.seen = 0
        """How many of the states the learner had seen at their last action."""
        self.hint_shown = self.hinted = self.reviewing = self._ended = False
        self.apply(setup["first"])

    @property
    def hand(self) -> Hand:
        assert self.match.hand
        return self.match.hand

    @property
    def names(self) -> list[str]:
        """By position."""
        return [NAMES[seat] for seat in self.match.seats]

    @property
    def view(self) -> View:
        return self.hand.view(self.match.seats.index(LEARNER))

    @property
    def last_hand(self) -> bool:
        return self.match.over or LEARNER not in self.match.playing

    @property
    def finished(self) -> bool:
        return self._ended

    def summary(self) -> Json:
        scores = self.match.scores
        about = {key: self.setup[key] for key in ("kind", "level", "opponents", "rules")}
        place = 1 + sum(score > scores[LEARNER] for score in scores)
        return about | {"hands": self.match.played, "score": scores[LEARNER], "place": place}

    def advice(self, taken: Action | None = None) -> Advice | None:
        if not self.match.has_betting:
            return None
        return advise(self.view, self.names, [self.level] * len(self.names), self.solution(), taken)

    def judgement(self, step: int) -> Verdict | Answer | None:
        """What the coach made of one of this hand's actions, if it was the learner's."""
        move, state = self.moves[step], self.states[step]
        if "coach" in move:
            return Answer(question_from_data(move["coach"]), [move["option"]], 0, False)
        if state.actor != LEARNER or state.hand is None:
            return None
        return _keep_verdict(state.hand.view(state.seats.index(LEARNER)), from_codes(move["keep"]))

    def respond(self, event: Json) -> Iterator[Step]:
        wish, my_turn = event.get("do"), self.match.actor == LEARNER
        rng = Random(f"{self.setup['seed']}:{self.deals}:{len(self.moves)}")
        if wish == ("hint" if my_turn else "review"):
            yield Step({"do": wish})
        elif my_turn and wish in ("swap", *Verb):
            yield self._own_step(event)
        elif not my_turn and wish == "next":
            yield Step({"do": "end"} if self.last_hand else _shuffle(self.match.rules, rng))
        while (seat := self.match.actor) not in (None, LEARNER):
            player = player_named(self.level, self.solution)
            action, reason = player(self.hand.view(self.match.seats.index(seat)), rng)
            yield Step(_as_move(action) | {"reason": reason})

    def _own_step(self, event: Json) -> Step:
        view = self.view
        drawing = view.play.phase == Phase.DRAW
        if drawing != (event["do"] == "swap"):
            raise Illegal("It is time to draw." if drawing else "It is time to bet, not to draw.")
        if drawing:
            action = draw(unmarked(view.cards, event))
        else:
            action = next(
                (each for each in offered(view.options()) if each.verb == event["do"]),
                Action(Verb(event["do"])),
            )
        after = self.hand.apply(action)
        move, decision = _as_move(action), None
        if advice := self.advice(action):
            place = advice.place_of(action)
            question = advice.question
            if action.verb == Verb.DRAW and is_disguise(view.cards, action.keep, view.rules.wild):
                question = question.excusing(place)
            if place in advice.unsure:
                question = replace(question, goal="")
            move |= {"coach": question.to_data(), "option": place}
            decision = (
                replace(question.judge([place]), opponents=len(view.opponents)) if question.goal else None
            )
        else:
            decision = keep_decision(_keep_verdict(view, action.keep), final=after.cards[view.position])
        return Step(move, _timed(decision, event, self.hinted))

    def apply(self, move: Json) -> None:
        match move["do"]:
            case "deal":
                self.match = self.match.deal(from_codes(move["deck"]), from_codes(move["spare"]))
                self.deals, self.states, self.moves, self.seen, self.reviewing = (
                    self.deals + 1,
                    [self.match],
                    [],
                    0,
                    False,
                )
                self.hinted = False
            case "act":
                if self.match.actor == LEARNER:
                    self.seen, self.hint_shown = len(self.states), False
                    # A hint before the draw lists the keeps too, so it counts until the draw is made.
                    self.hinted = self.hinted and self.hand.play.phase == Phase.BEFORE
                self.match = self.match.apply(
                    Action(Verb(move["verb"]), move["amount"], from_codes(move["keep"]))
                )
                self.states.append(self.match)
                self.moves.append(move)
            case "hint":
                self.hint_shown, self.hinted, self.seen = not self.hint_shown, True, len(self.states)
            case "review":
                self.reviewing, self.seen = not self.reviewing, len(self.states)
            case _:
                self._ended = True


def _as_move(action: Action) -> Json:
    return {"do": "act", "verb": action.verb, "amount": action.amount, "keep": to_codes(action.keep)}


def _timed(decision: Decision | None, event: Json, hinted: bool) -> Decision | None:
    return decision and replace(decision, hints=int(hinted), seconds=seconds_taken(event))


def win_goal(view: View) -> WinGoal:
    return WinGoal(len(view.opponents))


def _keep_verdict(view: View, keep: Cards) -> Verdict:
    return table_verdict(view.cards, keep, view.rules, len(view.opponents), betting=bool(view.play.pot))
