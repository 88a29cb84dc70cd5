"""One person's record of a match with friends: their own decisions and their score, and no other cards."""

from engine.cards.rules import Rules
from engine.table.betting import Verb
from engine.table.hand import View
from engine.table.play import Play
from engine.table.stakes import NO_BETTING
from lessons.coach.advice import Company
from lessons.modes.game import RecordedGame
from lessons.modes.match_review import Decided
from lessons.modes.own_moves import judged_move
from lessons.stored.decisions import Decision
from lessons.stored.friends import FRIENDS_FORMAT, FriendsSetup, HandEnded, OwnMove
from lessons.stored.games import Move, Step
from lessons.stored.values import require, require_hand


def decided_in(step: Step[OwnMove], rules: Rules, deal: int = 0) -> Decided:
    """Rebuilds a player's decision, and what they could see, from its stored step; or raises `Unreadable`.

    `deal` is the number of the deal among those in the player's own record.
    """
    move, held = step.move, step.move.held.value
    require(step.decision, "decision is missing")
    require_hand("move.held", held, rules)
    require_hand("move.final", move.final.value, rules)
    if moment := (move.coach.moment if move.coach else move.moment):
        view, company = moment.view(held, rules), Company(moment.names, moment.levels, moment.has_people)
    else:
        require(move.verb == Verb.DRAW, "move.moment is missing")
        view, company = View(rules, Play.start((0,) * move.players, NO_BETTING), 0, held), Company((), ())
    judged = judged_move(move, step.decision, view, move.final.value)
    return Decided(deal, move.hand_number, view, company, move.action, judged)


class FriendsMatch(RecordedGame[FriendsSetup]):
    mode = "friends"
    title = "Table for friends"
    format = FRIENDS_FORMAT

    def set_up(self, setup: FriendsSetup) -> None:
        self.decided: list[Decided] = []
        self.scores = [0]
        """How far the learner was up at the start, and after each hand that they were dealt."""

    def apply(self, move: Move, decision: Decision | None) -> None:
        match move:
            case OwnMove():
                decided = decided_in(Step(move, decision), self.setup.rules.value, len(self.scores))
                self.decided.append(decided)
                self.answers.append(decided.judged)
            case HandEnded():
                self.scores.append(move.score)
