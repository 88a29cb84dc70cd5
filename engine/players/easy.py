"""Easy makes beginners' errors: it misjudges hands, keeps a kicker, and chases."""

from random import Random

from engine.cards import suit_of
from engine.names import a_hand
from engine.players.choice import Choice
from engine.players.judging import one_card_draw, promise, standing
from engine.ranking import Category, arranged, made
from engine.table.hand import View, draw
from engine.table.play import Phase

KICKER_RATE = 0.6
MISJUDGES_BY = 0.1
# The same bars from every seat, whatever the pot offers: to call, to open, to raise.
CALLS, OPENS, RAISES = 0.38, 0.68, 0.92


def easy(view: View, rng: Random) -> Choice:
    if view.play.phase == Phase.DRAW:
        return _draw(view, rng)
    options, held = view.options(), a_hand(view.cards, view.rules)
    before = view.play.phase == Phase.BEFORE
    worth = promise(view.cards, view.rules)[0] if before else standing(view.cards, view.rules)
    felt = worth + rng.gauss(0, MISJUDGES_BY)
    if felt >= (RAISES if options.to_call else OPENS) and not options.why_no_bet:
        return Choice(options.bet, f"I have {held}. That must be the best hand!")
    if not options.to_call:
        return Choice(options.stay, f"I have {held}. Let's see what happens.")
    if felt >= CALLS:
        return Choice(
            options.stay,
            f"I have {held}, and " + ("I might get lucky." if before else "I want to see your cards."),
        )
    return Choice(options.give_up, f"I don't like the look of {held}.")


def _draw(view: View, rng: Random) -> Choice:
    wild = view.rules.wild
    cards, value = arranged(view.cards, wild), made(view.cards, wild)
    four, chance = one_card_draw(cards, wild)
    if value.category == Category.HIGH_CARD:
        if chance:
            return Choice(draw(four), "Just one card from a big hand. It could come!")
        for suit in range(4):
            if len(suited := tuple(card for card in cards if suit_of(card) == suit)) == 3:
                return Choice(draw(suited), "Three of a suit: that's nearly a flush.")
        return Choice(draw(cards[:2]), "I'll hold my two highest cards.")
    if value.category in (Category.ONE_PAIR, Category.THREE_OF_A_KIND) and rng.random() < KICKER_RATE:
        return Choice(
            draw(cards[: value.core_size + 1]), "I'll keep my best spare card too. It might pair up."
        )
    return Choice(draw(cards[: value.core_size]), f"I'm keeping {a_hand(cards, view.rules)}.")
