"""Betting practice: pick a move, or guess an opponent's hand. A rating of its own sets the difficulty."""

from dataclasses import astuple
from random import Random

from engine.cards.rules import STANDARD, Rules
from engine.errors import Illegal
from engine.table.stakes import POINT_ROUNDS
from lessons.coach.betting_spots import BETTING_SPOTS, OPENING
from lessons.grading.rating import EASIER, Rating
from lessons.modes.rounds import RatedRound
from lessons.questions.betting import YOUR_MOVE, move_question
from lessons.questions.big_bets import BIG_BET_TOPICS
from lessons.questions.catalogue import CATALOGUE, SolutionSource
from lessons.questions.moments import HEADS_UP
from lessons.questions.reading import reading_question
from lessons.questions.rules_of_thumb import NO_LIMIT, READ_THE_DRAW
from lessons.stored.betting import BETTING_FORMAT, BettingSetup, StartBetting
from lessons.stored.games import new_seed
from lessons.stored.questions import Question
from lessons.stored.quiz import MIXED, VARIED
from lessons.stored.rounds import Focus, RoundResult
from lessons.stored.values import RulesCode, require

LENGTH = 10
_SPOTS = {spot.key: spot for spot in BETTING_SPOTS}
BIG_BETS = "big-bets"
THEMES = {MIXED: "Mixed", BIG_BETS: "Blinds and no-limit"} | {
    key: CATALOGUE[key].title for key in (YOUR_MOVE, READ_THE_DRAW, *_SPOTS)
}
_VARIED_SEATS = (2, 3, 4, 4, 6)
_RULE_EVERY = 3  # In a round on bigger bets, every third question is from their lessons.
_READ_EVERY = 4  # In a mixed round, every fourth question is on reading the draw.


class BettingPractice(RatedRound[BettingSetup, RoundResult]):
    mode = "betting"
    title = "Betting practice"
    format = BETTING_FORMAT
    rates_bets = True

    def set_up(self, setup: BettingSetup) -> None:
        super().set_up(setup)
        require(setup.theme in THEMES, f"theme is {setup.theme!r}, which is no theme of betting practice")

    def make_question(self, rng: Random) -> Question:
        theme, seats = self.setup.theme, self.setup.seats or rng.choice(_VARIED_SEATS)
        is_time_to_read = theme == MIXED and (len(self.questions) + 1) % _READ_EVERY == 0
        if theme == READ_THE_DRAW or is_time_to_read:
            return reading_question(self.solution(), rng, seats)
        if theme == BIG_BETS and (len(self.questions) + 1) % _RULE_EVERY == 0:
            return rng.choice(list(BIG_BET_TOPICS.values())).ask(rng)
        stakes = NO_LIMIT if theme == BIG_BETS or self.setup.blinds else POINT_ROUNDS
        rules = self.setup.rules.value if self.setup.rules else STANDARD
        difficulty = self.rating.value - EASIER
        return move_question(self.solution(), rng, _SPOTS.get(theme), seats, difficulty, stakes, rules)


def new_betting(
    start: StartBetting,
    rating: Rating,
    rng: Random,
    solution: SolutionSource,
    focus: Focus | None = None,
    rules: Rules = STANDARD,
) -> BettingSetup:
    if VARIED < start.seats < HEADS_UP:
        raise Illegal("A table has two seats at least.")
    setup = BettingSetup(
        length=len(focus.questions) if focus else LENGTH,
        seed=new_seed(rng),
        focus=focus,
        theme=start.theme,
        seats=start.seats,
        rating=astuple(rating),
        line=start.line,
        blinds=start.blinds,
        rules=RulesCode.of(rules) if start.theme == OPENING.key and rules != STANDARD else None,
    )
    return BettingPractice.begin(setup, solution)
