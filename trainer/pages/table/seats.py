"""The table as it stands at one moment: seats, pot and the learner's cards."""

from functools import lru_cache

from engine.cards.card import HAND_SIZE, Cards, without
from engine.cards.names import short_name
from engine.cards.rules import WILD_TEXTS
from engine.table.betting import Verb
from engine.table.hand import Hand
from engine.table.match import Match
from engine.table.play import Phase
from lessons.modes.match import LEARNER, NAMES
from lessons.wording.numbers import plural
from lessons.wording.table_talk import deed, drew
from trainer.felt.nodes import BLANK_LINE, Child, Node, card_back, el, hand, minis, portrait, when
from trainer.parts.controls import dealer_mark


def _hand(match: Match) -> Hand:
    assert match.hand
    return match.hand


def _score(match: Match, seat: int) -> str:
    if not match.has_betting:
        return f"{match.scores[seat]} won"
    return f"{_hand(match).stacks[match.seats.index(seat)] if seat in match.seats else 0} pts"


def name_plate(match: Match, seat: int) -> Node:
    return _plate(NAMES[seat], _score(match, seat), deals=seat == match.dealer)


@lru_cache(maxsize=64)  # Each frame of a scene shows every seat again.
def _plate(name: str, score: str, *, deals: bool) -> Node:
    mark = dealer_mark() if deals else None
    return el("p.plate", portrait(name), el("b", name), mark, el("span.points", score))


def _doings(match: Match, place: int) -> str:
    """What a player last did in this round, and how many they drew."""
    play = _hand(match).play
    turns = [turn for turn in play.turns if turn.position == place]
    words = [drew(count)] if (count := play.drawn[place]) is not None else []
    if place not in play.live:
        words.append("folded")
    elif (
        turns
        and turns[-1].action.verb != Verb.DRAW
        and (turns[-1].before.phase == play.phase or turns[-1] is play.last)
    ):
        action, own = turns[-1].action, match.seats[place] == LEARNER
        words.append(f"you {deed(action, third_person=False)}" if own else deed(action))
    return ", ".join(words)


def seat_panel(match: Match, seat: int, *, face_up: bool) -> Node:
    if seat not in match.seats:
        return el(".seat.folded", name_plate(match, seat), el("p.note", "out"))
    held, place = _hand(match), match.seats.index(seat)
    cards, live, words = held.cards[place], place in held.play.live, _doings(match, place)
    shown: Child = el(".hand.backs", [card_back()] * HAND_SIZE) if live else el(".hand.backs")
    if face_up or place in held.shown:
        shown = minis(tuple(sorted(cards, reverse=True)))
        words = " · ".join(filter(None, [short_name(cards, held.rules), words]))
    elif live and held.play.phase == Phase.SHOWDOWN:
        words += " · not shown"
    style = (
        when(match.actor == seat, "acting") + when(not live, "folded") + when(place in held.winners, "winner")
    )
    return el(f".seat{style}", name_plate(match, seat), shown, el("p.note", words or BLANK_LINE))


def table_top(match: Match, *, face_up: bool = False) -> list[Child]:
    play = _hand(match).play
    is_counted = match.actor is None and play.phase != Phase.DEAD
    number = match.played if is_counted else match.played + 1
    # The learner's own cards are drawn large, unless all are face up.
    seats = [seat for seat in range(len(match.scores)) if face_up or seat != LEARNER]
    pot = (
        el("span.pot", "Pot ", el("b", str(play.pot)))
        if match.has_betting
        else el("span", plural(len(match.seats), "player"))
    )
    return [
        el(
            ".status",
            el("span", f"Hand {number} of {match.length}"),
            pot,
            el("span", play.phase.capitalize()),
        ),
        el("p.note", f"{WILD_TEXTS[wild]}.") if (wild := match.rules.wild).cards else None,
        el(
            ".seats",
            (seat_panel(match, seat, face_up=face_up) for seat in seats),
        ),
    ]


def own_cards(match: Match, *, markable: bool = False, framed: Cards = (), fresh: bool = False) -> Node:
    held, place = _hand(match), match.seats.index(LEARNER)
    cards = held.cards[place]
    new = without(cards, held.dealt[place]) or cards
    style = when(match.actor == LEARNER, "acting") + when(place in held.winners, "winner")
    about = " · ".join(filter(None, [short_name(cards, held.rules), _doings(match, place)]))
    return el(
        f".seat.own{style}",
        el(".row.apart", name_plate(match, LEARNER), el("h2", about)),
        hand(
            cards,
            ".big" + when(not markable, "still"),
            wild=held.rules.wild,
            framed=framed,
            markable=markable,
            fresh=new if fresh else (),
            dimmed=() if place in held.play.live else cards,
        ),
    )
