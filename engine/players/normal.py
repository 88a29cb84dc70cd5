"""Normal plays the textbook: position, pot odds and sound draws."""

from random import Random

from engine.cards.names import a_hand
from engine.players.choice import Choice
from engine.players.judging import judged, one_card_draw, promise, winning_keep
from engine.players.textbook import bars
from engine.table.hand import View, draw
from engine.table.play import Phase

BLUFF_RATE = 0.25
"""The chance that Normal bets a one-card draw that missed, against one opponent."""
MISSED = 0.25
"""The percentile below which a hand wins only by a bluff."""


def sound_draw(view: View) -> Choice:
    """Chooses Normal's draw: to a good one-card draw after a bet, or else the keep that wins most often."""
    opponents, contested = len(view.opponents), view.play.contested
    if contested and promise(view.cards, view.rules).drawing:
        keep, chance = one_card_draw(view.cards, view.rules.wild)
        return Choice(
            draw(keep), f"After a bet I need a big hand, and this draw hits {chance:.0%} of the time."
        )
    # Players who paid to draw are stronger than average, which is like facing one more.
    keep = winning_keep(view.cards, view.rules, opponents + 1 if contested else opponents)
    if len(keep) == len(view.cards):
        return Choice(draw(keep), f"No draw would do better than {a_hand(view.cards, view.rules)}.")
    return Choice(draw(keep), "Of all the keeps in this hand, this one wins most often.")


def normal(view: View, rng: Random) -> Choice:
    play = view.play
    if play.phase == Phase.DRAW:
        return sound_draw(view)
    options, bar = view.options(), bars(play)
    worth, drawing = judged(view)
    held = "a good draw" if drawing else a_hand(view.cards, view.rules)
    where = "against those draws"
    if play.phase == Phase.BEFORE:
        where = f"with {bar.behind} still to act" if bar.behind else "when I am last to act"
    if worth >= bar.bet and not options.why_no_bet:
        return Choice(options.bet, f"I have {held}: enough to {options.bet.verb} {where}.")
    if options.to_call:
        odds = f"A call must win {bar.price:.0%} of the time"
        if worth >= bar.call:
            return Choice(options.stay, f"{odds}. With {held}, I should manage that.")
        return Choice(options.give_up, f"{odds}. After that bet, I can't count on it with {held}.")
    missed = play.drawn[view.position] == 1 and worth < MISSED
    if missed and len(view.opponents) == 1 and not options.why_no_bet and rng.random() < BLUFF_RATE:
        return Choice(options.bet, "A bluff: I drew one, so a bet says that I hit.")
    return Choice(options.stay, options.why_no_bet or f"I have {held}: too little to bet {where}.")
