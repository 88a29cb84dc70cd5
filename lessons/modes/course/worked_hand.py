"""The hand that the betting lesson plays through. The learner sits third, and is dealt a flush."""

from random import Random

from msgspec import structs

from engine.cards.card import Cards
from engine.cards.names import a_hand, sentence_case
from engine.cards.ranking import Category, arranged
from engine.cards.rules import STANDARD
from engine.odds.goals import TableGoal
from engine.table.betting import Action, Verb
from lessons.coach.options import bet_option
from lessons.grading.dilemmas import MADE, dilemma_of
from lessons.questions.hands import all_different, hand_of, until
from lessons.questions.keeps import set_keep_question
from lessons.questions.rankings import wins_question, without_split
from lessons.stored.questions import BetQuestion, Question
from lessons.stored.values import CardCodes, RulesCode


def worked_question(moment: str, rng: Random) -> Question:
    own, owls = until(
        lambda: (hand_of(Category.FLUSH, rng), hand_of(Category.STRAIGHT, rng)),
        lambda hands: all_different(hands) and dilemma_of(hands[0]) == MADE,
    )
    own = arranged(own)
    match moment:
        case "first-round":
            return _raising("facing-open", own, 10, 20, "Bear folds, and Fox and Owl both call.")
        case "draw":
            return set_keep_question(own, STANDARD, TableGoal(2))
        case "second-round":
            return _raising("facing-bet", own, 20, 40, "Fox folds, and Owl pays 20 more to call.")
        case _:
            question = wins_question("flush-beats-straight", [own, owls], STANDARD, easy=True)
            prompt = "You show the first hand, and Owl the second. Which takes the pot?"
            return structs.replace(without_split(question), prompt=prompt)


def _raising(spot: str, own: Cards, bet: int, raised: int, what_follows: str) -> BetQuestion:
    actions = Action(Verb.FOLD), Action(Verb.CALL, bet), Action(Verb.RAISE, raised)
    return BetQuestion(
        pattern=spot,
        rules=RulesCode.of(STANDARD),
        prompt="Your move",
        options=tuple(map(bet_option, actions)),
        answer=(len(actions) - 1,),
        reason=f"{sentence_case(a_hand(own))} is very likely the best hand, so raise. {what_follows}",
        cards=CardCodes.of(own),
    )
