"""What a computer player says of its own bets, when a hand is replayed."""

from typing import NamedTuple

from engine.cards.names import a_hand
from engine.cards.ranking import Category, made
from engine.players.judging import promise
from engine.players.level import Level
from engine.players.responses import price_of_calling
from engine.table.betting import BET_VERBS, Verb
from engine.table.hand import View
from engine.table.play import Phase


class _Voice(NamedTuple):
    bets: str
    bluffs: str
    checks: str
    calls: str
    folds: str


_TEXTBOOK = _Voice(
    "I have {held}: enough to bet {where}.",
    "A bluff: I drew one, so a bet says that I hit.",
    "I have {held}: too little to bet {where}.",
    "A call must win {price:.0%} of the time. With {held} I stay in, or anyone could bluff me.",
    "A call must win {price:.0%} of the time, and I can't count on that with {held}.",
)
_VOICES = {
    Level.EASY: _Voice(
        "I have {held}. That must be the best hand!",
        "I have {held}, and a good feeling.",
        "I have {held}. Let's see what happens.",
        "I have {held}, and I might get lucky.",
        "I don't like the look of {held}.",
    ),
    Level.NORMAL: _TEXTBOOK,
    Level.HARD: _Voice(
        "From their play so far, {held} should be ahead.",
        "A bluff: I bet some weak hands, so that the good ones get paid.",
        "With {held}, a bet would gain nothing.",
        "A call must win {price:.0%} of the time, and {held} is too good to give up.",
        "A call must win {price:.0%} of the time. Against that play, {held} won't.",
    ),
    Level.STATION: _Voice(
        "Even I will bet {held}.",
        "Even I will bet {held}.",
        "I have {held}. No need to scare anyone.",
        "I have {held}, and I came to play.",
        "I give up.",
    ),
    Level.ROCK: _Voice(
        "I have {held}. I only bet when I have it.",
        "I have {held}. I only bet when I have it.",
        "I have {held}. I'll wait for something better.",
        "I have {held}, which is just about worth a call.",
        "Why risk anything on {held}?",
    ),
    Level.BLUFFER: _Voice(
        "I have {held}, and I'd bet without it.",
        "A bluff. Who needs cards?",
        "I'll let this one go by, for once.",
        "I have {held}. You may be bluffing too.",
        "You called my bluff, or got in first.",
    ),
    Level.KICKER: _TEXTBOOK._replace(bluffs="A bluff: my draw looks strong."),
}
_BY_ROTE = _Voice(*["I always do that."] * len(_Voice._fields))


def said_of(verb: Verb, level: Level, view: View) -> str:
    """Returns what a computer player of this level says to explain its check, bet, call or fold."""
    voice, play = _VOICES.get(level, _BY_ROTE), view.play
    if verb == Verb.CHECK and (why := view.options().why_no_bet):
        return why
    has_nothing = made(view.cards, view.rules.wild).category == Category.HIGH_CARD
    held, where = a_hand(view.cards, view.rules), "against those draws"
    if play.phase == Phase.BEFORE:
        behind = len(play.betting.waiting) - 1
        where = f"with {behind} still to act" if behind else "when I am last to act"
        if has_nothing and promise(view.cards, view.rules).drawing:
            held, has_nothing = "a good draw", False
    words = {Verb.CHECK: voice.checks, Verb.CALL: voice.calls, Verb.FOLD: voice.folds}
    words |= dict.fromkeys(BET_VERBS, voice.bluffs if has_nothing else voice.bets)
    return words[verb].format(held=held, where=where, price=price_of_calling(play))
