"""Questions of arithmetic at the table: outs and pot odds."""

from random import Random

from engine.cards.card import HAND_SIZE, JOKER, PLAIN_DECK, RANKS, Cards, without
from engine.cards.names import a_category
from engine.cards.ranking import STRAIGHTS, Category, made
from engine.cards.rules import STANDARD
from lessons.grading.keep_kinds import KeepKind, keep_kind
from lessons.questions.hands import until, with_ranks
from lessons.stored.questions import IdeaQuestion, Option, OutsQuestion, PotOddsQuestion
from lessons.stored.values import CardCodes, RulesCode
from lessons.wording.numbers import percent

OUTS, POT_ODDS = "outs", "pot-odds"

_DRAWS = {
    KeepKind.FLUSH_DRAW: (Category.FLUSH, "A suit has 13 cards, and you hold four of them"),
    KeepKind.OPEN_STRAIGHT: (Category.STRAIGHT, "Either of two ranks will do, and each has four cards"),
    KeepKind.GUTSHOT: (Category.STRAIGHT, "Only one rank will do, and it has four cards"),
    KeepKind.TWO_PAIR: (Category.FULL_HOUSE, "Two more cards are left of each of your pairs"),
}
_COUNTS = (2, 4, 8, 9, 13)
UNSEEN = 47


def outs_of(keep: Cards) -> Cards:
    """Returns the cards that complete four to a flush, straight or full house; none for any other keep."""
    # An imported question can show any cards.
    if len(keep) != HAND_SIZE - 1 or JOKER in keep or keep_kind(keep) not in _DRAWS:
        return ()
    aim, _ = _DRAWS[keep_kind(keep)]
    return tuple(card for card in without(PLAIN_DECK, keep) if made((*keep, card)).category == aim)


def outs_question(rng: Random, kind: KeepKind | None = None) -> OutsQuestion:
    kind = kind or rng.choice(list(_DRAWS))
    aim, why = _DRAWS[kind]

    def four_cards() -> tuple[int, ...]:
        ranks = rng.choice(
            [rng.sample(RANKS, 2) * 2, rng.sample(rng.choice(STRAIGHTS), 4), rng.sample(RANKS, 4)]
        )
        return with_ranks(ranks, rng, suited=kind == KeepKind.FLUSH_DRAW and len(set(ranks)) == 4)

    keep = until(four_cards, lambda cards: keep_kind(cards) == kind)
    count = len(outs_of(keep))
    return OutsQuestion(
        pattern=OUTS,
        rules=RulesCode.of(STANDARD),
        prompt=f"You keep these four and draw one. How many cards would give you {a_category(aim)}?",
        options=tuple(Option(f"{each} cards", str(each)) for each in _COUNTS),
        answer=(_COUNTS.index(count),),
        reason=f"{why}: {count} outs among the {UNSEEN} cards that you haven't seen. "
        f"You hit about 1 time in {round(UNSEEN / count)}.",
        cards=CardCodes.of(sorted(keep)),
    )


def outs_chance_question(rng: Random) -> IdeaQuestion:
    counts = (4, 8, 9, 15)
    count, times = rng.choice(counts), [round(UNSEEN / each) for each in counts]
    return IdeaQuestion(
        pattern=OUTS,
        rules=RulesCode.of(STANDARD),
        prompt=f"You have {count} outs and draw one card. About how often do you hit?",
        options=tuple(Option(f"1 time in {each}", str(each)) for each in times),
        answer=(counts.index(count),),
        reason=f"{count} of the {UNSEEN} unseen cards help, which is about 1 in {round(UNSEEN / count)}.",
    )


def pot_odds_question(rng: Random) -> PotOddsQuestion:
    shares = (2, 3, 4, 5, 6)
    bet, times = rng.choice([10, 20]), rng.choice(shares[1:])
    pot = bet * (times - 1)
    return PotOddsQuestion(
        pattern=POT_ODDS,
        rules=RulesCode.of(STANDARD),
        prompt="How often must you win for a call to break even?",
        options=tuple(Option(f"1 time in {each}", str(each)) for each in shares),
        answer=(shares.index(times),),
        reason=f"You pay {bet} for a pot that will then hold {pot + bet}. {bet} out of {pot + bet} is "
        f"1 in {times}, so call if you win more than {percent(1 / times, 0)} of the time.",
        story=(f"The pot holds {pot}, counting the bet just made.", f"It costs you {bet} to call."),
    )
