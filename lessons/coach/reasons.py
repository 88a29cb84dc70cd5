"""Why a move is right, in a player's words. Each sentence is chosen by the fact that it states."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.cards.names import a_hand, listed, sentence_case, uncapitalised
from engine.cards.ranking import Category, made
from engine.players.charts import NEARLY_SURE
from engine.players.judging import GOOD_DRAW, one_card_draw
from engine.players.responses import pot_to_win, price_of_calling
from engine.strategy.words import COUNTS
from engine.table.betting import BET_VERBS, Action, Verb
from engine.table.hand import View
from engine.table.play import Phase
from engine.table.sizes import HALF_THE_POT, THE_POT, bet_of, is_all_in, most_at_stake, sensible_bet
from lessons.coach.book import ChartLine, opening_line
from lessons.coach.choosing import Counsel, is_bluff
from lessons.coach.weighing import FAVOURITE, Weighing, sizes_to_weigh
from lessons.grading.keep_kinds import keep_kind
from lessons.wording.numbers import about, percent, plural
from lessons.wording.table_talk import deed, drawing

_PROBABLY = 0.6
_OFTEN = 0.25
_SELDOM = 0.1
_AS_GOOD_AS_EQUAL = 0.03  # A chance to win this near to the pot odds counts as equal to them.
_NEAR_ENOUGH = 0.05  # A call that loses no more than this share of the pot is not marked a miss.
_MOST_NAMED = 2
_HOW_MANY = (*COUNTS, "six", "seven")
_GERUNDS = {
    Verb.CHECK: "checking",
    Verb.OPEN: "opening",
    Verb.CALL: "calling",
    Verb.RAISE: "raising",
    Verb.FOLD: "folding",
}


class Reason(NamedTuple):
    words: str
    figure: str


@dataclass(frozen=True)
class _Seat:
    view: View

    @property
    def is_before(self) -> bool:
        return self.view.play.phase == Phase.BEFORE

    @property
    def category(self) -> Category:
        return made(self.view.cards, self.view.rules.wild).category

    @property
    def is_drawing(self) -> bool:
        """Says whether the player is yet to draw, and has no pair but eight outs or more."""
        chance = one_card_draw(self.view.cards, self.view.rules.wild).chance
        return self.is_before and self.category == Category.HIGH_CARD and chance >= GOOD_DRAW

    @property
    def held(self) -> str:
        cards, rules = self.view.cards, self.view.rules
        if self.is_drawing:
            return keep_kind(one_card_draw(cards, rules.wild).keep, rules.wild)
        if self.is_before and self.category == Category.ONE_PAIR and set(cards) & set(rules.wild.cards):
            return f"a wild card (so far {a_hand(cards, rules)})"  # It is worth far more than its pair.
        return a_hand(cards, rules)

    @property
    def behind(self) -> tuple[int, ...]:
        return self.view.play.betting.waiting[1:]

    @property
    def still_to_act(self) -> str:
        count = len(self.behind)
        return "one player" if count == 1 else f"{_HOW_MANY[count]} players"


@dataclass(frozen=True)
class _Situation(_Seat):
    facts: Weighing
    names: Sequence[str]

    def named(self, places: Sequence[int], otherwise: str) -> str:
        return listed([self.names[place] for place in places]) if len(places) <= _MOST_NAMED else otherwise

    @property
    def their_bet(self) -> str:
        """A clause on who made the round's last bet and who called it, such as "Fox raised"."""
        play = self.view.play
        if not (bets := play.bets_this_round):
            return "nobody has raised"
        then, place, bet = bets[-1]
        did = "raised" if bet.verb == Verb.RAISE else "opened"
        if is_all_in(then, bet) and not play.stakes.fixed:
            did = "went all in"
        after = "" if self.is_before else f" after {drawing(play.drawn[place] or 0)}"
        said = f"{self.names[place]} {did}{after}"
        matched = [each for each in self.view.opponents if play.betting.bets[each] == play.betting.high]
        callers = [each for each in matched if each != place]
        return f"{said}, {self.named(callers, 'several others')} called" if callers else said

    @property
    def standing(self) -> str:
        """A clause on how likely the hand is to win, for one that wins at least its even share."""
        if self.facts.chance >= NEARLY_SURE:
            return f"you will nearly always win with {self.held}"
        if self.facts.chance >= _PROBABLY:
            return f"you will probably win with {self.held}"
        if self.facts.chance >= FAVOURITE:
            return f"you are a slight favourite with {self.held}"
        return f"with {self.held} you win more than your share against so many"

    @property
    def meets_the_price(self) -> bool:
        """Says whether the chance to win meets the pot odds, in whole percent as the learner sees them."""
        return round(100 * self.facts.chance) >= round(100 * price_of_calling(self.view.play))

    @property
    def chance_figure(self) -> str:
        return f"You win a showdown {about(self.facts.chance)} of the time."

    @property
    def called_figure(self) -> str:
        bet = self.view.options().bet.verb
        return f"If you {bet} and they stay in, you win {about(self.facts.when_called)} of the time."

    @property
    def call_gains(self) -> float:
        return self.facts.plain[Verb.CALL] - self.facts.plain[Verb.FOLD]

    @property
    def gain_figure(self) -> str:
        """A sentence on what a call gains or loses, for when the pot odds alone would mislead."""
        gain = self.call_gains
        does = f"{'gains' if gain > 0 else 'loses'} about {abs(gain):.1f} points"
        return f"With the betting still to come, a call {does if round(gain, 1) else 'about breaks even'}."

    @property
    def folds_figure(self) -> str:
        return f"A bet takes the pot at once {about(self.facts.unopposed)} of the time."

    @property
    def price_figure(self) -> str:
        """Words on the pot odds and the chance to win.

        If those make a call look bad when it really loses little, the words say what it loses instead.
        """
        cost, pot = self.view.options().to_call, pot_to_win(self.view.play)
        by_the_odds = self.facts.chance * (pot + cost) - cost
        if by_the_odds < -_NEAR_ENOUGH * (pot + cost) < self.call_gains < 0:
            return self.gain_figure
        needed = percent(price_of_calling(self.view.play), 0)
        return (
            f"A call pays {cost:,} to win {pot:,}, so it must win {needed} of the time. "
            f"You win {about(self.facts.chance)}."
        )


def reason_for(view: View, facts: Weighing, advised: Counsel, names: Sequence[str]) -> Reason:
    """Explains the advised move, in words that begin with the move, and with a figure to back them."""
    now, move, chart = _Situation(view, facts, names), advised.move, advised.chart
    if len(view.options().verbs) == 1:
        return Reason(f"Check: {uncapitalised(view.options().why_no_bet)}", "")
    if opening := opening_line(view):
        return opening_reason(view, opening)
    named, size = _naming(view, move, facts.bet)
    if advised.as_good:
        why, figure = _toss_up(now, advised)
        other = uncapitalised(_naming(view, advised.as_good, facts.bet)[0])
        return Reason(f"{named}, or {other}: either is fine. {sentence_case(why)}.", figure)
    if chart and advised.is_the_charts_call:
        return Reason(f"{named}: {_on_the_charts_line(now, move)}.", chart.words)
    why, figure = _WHY[move](now)
    words = f"{named}: {why}.{size}"
    if chart and chart.fits and chart.verb != move:
        is_better = facts.plain[move] > facts.plain[chart.verb]
        but = f", but here {_GERUNDS[move]} does better" if is_better else ""
        words += f" The chart would {chart.verb}, which is fine{but}."
    return Reason(words, figure)


def opening_reason(view: View, line: ChartLine) -> Reason:
    named, size = _naming(view, line.verb, sizes_to_weigh(view)[0])
    return Reason(f"{named}: {_opening(_Seat(view), line.verb)}.{size}", line.words)


def _naming(view: View, move: Verb, bet: Action) -> tuple[str, str]:
    """Returns the name of a move and, for a bet whose size is chosen, a sentence on why that size."""
    play = view.play
    if move not in BET_VERBS or play.stakes.fixed:
        return move.capitalize(), ""
    named = sentence_case(deed(bet, third_person=False))
    if bet.amount >= most_at_stake(play):
        who = "you have" if is_all_in(play, bet) else "they have"
        if bet == sensible_bet(play, THE_POT):
            return f"{named}, all that {who}", " So little is left that it may as well all go in."
        return f"{named}, all that {who}", " Your hand is big enough to play for it all."
    if play.phase == Phase.BEFORE:
        return f"{named}, the size of the pot", " Less would let weak hands in cheaply."
    if bet == bet_of(play, THE_POT) != bet_of(play, HALF_THE_POT):
        return f"{named}, the size of the pot", " A big bet gets called often enough here."
    if bet == bet_of(play, HALF_THE_POT) != bet_of(play, THE_POT):
        return f"{named}, half the pot", " A bigger bet would mostly drive out the hands that you beat."
    return named, ""


def _opening(now: _Seat, move: Verb) -> str:
    if move in BET_VERBS and now.behind:
        enough = "plenty" if now.category > Category.ONE_PAIR else "enough"
        return f"you hold {now.held}, which is {enough} with {now.still_to_act} to act after you"
    if move in BET_VERBS:
        return f"you hold {now.held}, and nobody before you has bet"
    if now.is_drawing:
        so = "don't pay to come in first with it" if move == Verb.FOLD else "draw to it as cheaply as you can"
        return f"{now.held} is no hand yet, so {so}"
    held = "no pair" if now.category == Category.HIGH_CARD else f"only {now.held}"
    if now.behind:
        return f"{held}, and {now.still_to_act} to act after you"
    return f"{held}, and you are last to act, so the draw is free"


def _on_the_charts_line(now: _Situation, move: Verb) -> str:
    """Returns the reason for a close move that the chart chose, though the figures favour another."""
    if move in BET_VERBS:
        return f"with {now.held} you have enough to {move}, though it is close"
    if move == Verb.CHECK:
        return f"with {now.held} you are a little short of a bet"
    if move == Verb.FOLD:
        return f"{now.their_bet}, and it takes a little more than {now.held} to stay in"
    if now.call_gains < 0:
        return f"{now.their_bet}, and with {now.held} you can stay in, though it is close"
    return f"with {now.held} you have enough to stay in, and are a little short of a raise"


def _toss_up(now: _Situation, advised: Counsel) -> Reason:
    if Verb.FOLD not in (advised.move, advised.as_good):
        return Reason(f"With {now.held}, betting more gains about as much as it risks", now.called_figure)
    if abs(now.facts.chance - price_of_calling(now.view.play)) <= _AS_GOOD_AS_EQUAL:
        figure = now.price_figure
    else:
        gap = plural(int(abs(now.call_gains)) + 1, "point")
        figure = f"With the betting still to come, calling and folding are less than {gap} apart."
    return Reason(f"{now.their_bet}, and with {now.held} staying in just about breaks even", figure)


def _betting(now: _Situation) -> Reason:
    if is_bluff(now.view, now.facts):
        hope = "or improve if you are called" if now.is_before else "since a better hand may fold"
        return Reason(f"a bluff. With {now.held} you can win the pot at once, {hope}", now.folds_figure)
    if now.facts.chance < 1 / len(now.view.play.live):
        return Reason(f"{now.held} does badly in a crowd, and a bet drives others out", now.called_figure)
    if now.facts.is_paid_by_worse:
        pay = "so make the others pay to draw" if now.is_before else "and a worse hand may pay to see it"
        return Reason(f"{now.standing}, {pay}", now.called_figure)
    if now.facts.unopposed >= _OFTEN:
        return Reason(f"{now.standing}, and a bet often takes the pot at once", now.folds_figure)
    return Reason(f"{now.standing}, so build the pot", now.chance_figure)


def _checking(now: _Situation) -> Reason:
    if now.facts.chance < FAVOURITE:
        return Reason(_too_weak(now), now.chance_figure)
    if not now.facts.is_paid_by_worse:
        return _called_by_better(now, "a bet")
    if now.facts.bet_into >= _SELDOM:
        who = now.named(now.behind, "the others")
        figure = f"After a check, someone bets {about(now.facts.bet_into)} of the time."
        if now.facts.may_have_to_fold:
            return Reason(f"{now.standing}, but a bet from {who} could change that, so wait and see", figure)
        return Reason(f"{now.standing}, but it pays more to let {who} do the betting", figure)
    return Reason(
        f"{now.standing}, but a bet wins little from worse hands, and may be raised", now.called_figure
    )


def _called_by_better(now: _Situation, a_bet: str) -> Reason:
    figure = (
        f"You win {about(now.facts.chance)} of the time, but {about(now.facts.when_called)} of the "
        f"times that you {now.view.options().bet.verb} and they stay in."
    )
    return Reason(f"{now.standing}, but {a_bet} would mostly be called by better hands", figure)


def _too_weak(now: _Situation) -> str:
    if now.is_before:
        return f"{now.held} is too little to raise with, and your blind has paid for the draw"
    drawn, opponents = now.view.play.drawn, now.view.opponents
    end = "so put in no more" if now.behind else "so take the free showdown"
    if drawn[now.view.position] == 1 and now.category == Category.HIGH_CARD:
        return f"you drew one and missed, {end}"
    strongest = min(opponents, key=lambda place: drawn[place] or 0)
    count = drawn[strongest] or 0
    against = f"one of the {_HOW_MANY[len(opponents)]} others"
    if len(opponents) == 1 or not count:
        against = f"{now.names[strongest]}, who " + (f"drew {COUNTS[count]}" if count else "stood pat")
    loses = "may well lose"
    if now.facts.chance < 1 - _PROBABLY:
        loses = "will almost surely lose" if now.facts.chance < _SELDOM else "will probably lose"
    return f"{now.held} {loses} to {against}, {end}"


def _calling(now: _Situation) -> Reason:
    if not now.meets_the_price:
        if now.is_before:
            more = "when you improve you win more bets after the draw"
        elif now.behind:
            more = "others may still add to the pot"
        else:
            return Reason(f"with {now.held} you are very near the price", now.price_figure)
        return Reason(f"with {now.held} the pot alone is too small, but {more}", now.gain_figure)
    if now.facts.chance < FAVOURITE:
        enough = f"with {now.held} you win often enough for the price"
        link = "but" if now.view.play.bets_this_round else "and"
        return Reason(f"{now.their_bet}, {link} {enough}", now.price_figure)
    if now.view.options().why_no_bet:
        return Reason(f"{now.standing}, and there is no more to raise", now.price_figure)
    if not now.facts.is_paid_by_worse:
        return _called_by_better(now, "a raise")
    return Reason(
        f"{now.standing}, but a raise would win little more from the hands you beat", now.price_figure
    )


def _folding(now: _Situation) -> Reason:
    if now.meets_the_price:
        if now.facts.bet_into >= _SELDOM or (now.behind and not now.is_before):
            danger = "someone after you may raise"
        elif now.is_before:
            danger = "unless you improve, you can't stand another bet after the draw"
        else:
            return Reason(f"with {now.held} a call gains next to nothing", now.price_figure)
        return Reason(f"{now.held} could pay this one bet, but {danger}", now.gain_figure)
    if now.is_drawing:
        return Reason(f"{now.held} hits too seldom for this price", now.price_figure)
    is_raised = bool(now.view.play.bets_this_round)
    if now.is_before and now.category == Category.HIGH_CARD:
        lead = f"{now.their_bet}, and " if is_raised else ""
        return Reason(f"{lead}you have no pair and no good draw", now.price_figure)
    if not is_raised:
        return Reason(f"with {now.held} you win too seldom to pay the blind", now.price_figure)
    seldom = "seldom beat that" if now.facts.chance < _SELDOM else "win too seldom for the price"
    return Reason(f"{now.their_bet}, and with {now.held} you {seldom}", now.price_figure)


_WHY = {Verb.CHECK: _checking, Verb.CALL: _calling, Verb.FOLD: _folding} | dict.fromkeys(BET_VERBS, _betting)
