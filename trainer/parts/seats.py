"""Draws the table as one seat sees it at one moment: the other seats, the pot and its own cards."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from engine.cards.card import HAND_SIZE, Cards, without
from engine.cards.names import listed, short_name
from engine.cards.rules import WILD_TEXTS
from engine.table.betting import Verb, clockwise_from
from engine.table.match_view import MatchView
from engine.table.play import Phase, Play
from engine.table.pots import Pot
from lessons.wording.numbers import plural
from lessons.wording.table_talk import YOU, blind_of, deed, drew
from trainer.felt.cards import card_back, hand, pile, portrait, sorted_minis
from trainer.felt.nodes import BLANK_LINE, Child, Node, el, note, when
from trainer.parts.controls import dealer_mark

_IN_A_ROW = 3  # On a phone.


def _name_plate(view: MatchView, seat: int, name: str) -> Node:
    score = f"{view.scores[seat]} {'pts' if view.has_betting else 'won'}"
    return _plate(name, score, deals=seat == view.seats[-1])


@lru_cache(maxsize=64)  # Each frame of a scene shows every seat again.
def _plate(name: str, score: str, *, deals: bool) -> Node:
    mark = dealer_mark() if deals else None
    return el("p.plate", portrait(name), el("b", name), mark, el("span.points", score))


def _doings(view: MatchView, place: int) -> str:
    """Returns a note on how many cards a player drew, and their latest move in this round of betting."""
    play = view.hand.play
    turns = [turn for turn in play.turns if turn.position == place]
    words = [drew(count)] if (count := play.drawn[place]) is not None else []
    if place not in play.live:
        words.append("folded")
    elif play.is_all_in(place):
        words.append("all in")
    elif (
        turns
        and turns[-1].action.verb != Verb.DRAW
        and (turns[-1].before.phase == play.phase or turns[-1] is play.last)
    ):
        action, is_own = turns[-1].action, place == view.hand.position
        words.append(f"you {deed(action, third_person=False)}" if is_own else deed(action))
    elif not turns and play.phase == Phase.BEFORE and (blind := blind_of(play, place)):
        words.append(blind)
    return ", ".join(words)


def _seat_panel(view: MatchView, seat: int, name: str, remark: str) -> Node:
    if seat not in view.seats:
        return el(".seat.folded", _name_plate(view, seat, name), note(remark or "out"))
    play, place = view.hand.play, view.seats.index(seat)
    live, words = place in play.live, _doings(view, place)
    stack = pile(view.scores[seat]) if view.has_betting else None
    shown: Child = el(".held", el(".hand.backs", [card_back()] * HAND_SIZE) if live else None, stack)
    if cards := view.turned_over.get(place):
        shown = sorted_minis(cards)
        words = " · ".join(filter(None, [short_name(cards, view.hand.rules), words]))
    elif live and play.phase == Phase.SHOWDOWN:
        words += " · not shown"
    words = " · ".join(filter(None, [words, remark]))
    style = (
        when(play.actor == place, "acting") + when(not live, "folded") + when(place in view.winners, "winner")
    )
    doing = el("p.note.doing", pile(play.betting.bets[place]), words or BLANK_LINE)
    return el(f".seat{style}", _name_plate(view, seat, name), shown, doing)


def _side_pots(view: MatchView, seat_names: Sequence[str]) -> Node | None:
    main, *sides = view.hand.play.pots
    if not sides or view.hand.play.phase == Phase.BEFORE:
        return None

    def side(pot: Pot) -> Node:
        who = listed([seat_names[view.seats[place]] for place in pot.players])
        return el("span", pile(pot.amount), f"Side pot {pot.amount:,}: {who}")

    return el(
        "p.note.side-pots", el("span", pile(main.amount), f"Main pot {main.amount:,}"), map(side, sides)
    )


def pot_of(play: Play) -> Node:
    return el("span.pot", pile(play.pot), "Pot ", el("b", str(play.pot)))


def table_top(
    view: MatchView,
    seat_names: Sequence[str],
    *,
    with_own_seat: bool = False,
    remarks: Mapping[int, str] | None = None,
) -> list[Child]:
    """Draws the pot and the seats. The viewer's own is usually left to `own_cards`, which draws it large.

    `remarks`, if given, holds the seats to draw, each with a word such as "away" or else an empty string.
    """
    play, wild = view.hand.play, view.hand.rules.wild
    remarks = remarks or dict.fromkeys(range(len(seat_names)), "")
    seats = [
        seat for seat in clockwise_from(view.seat + 1, sorted(remarks)) if with_own_seat or seat != view.seat
    ]
    pot = pot_of(play) if view.has_betting else el("span", plural(len(view.seats), "player"))
    number = el("span", f"Hand {view.hand_number} of {view.length}" if view.length else "")
    return [
        el(".status", number, pot, el("span", play.phase.capitalize())),
        _side_pots(view, seat_names),
        note(f"{WILD_TEXTS[wild]}.") if wild.cards else None,
        el(
            ".seats" + when(len(seats) > _IN_A_ROW, "many"),
            (_seat_panel(view, seat, seat_names[seat], remarks[seat]) for seat in seats),
        ),
    ]


def own_cards(view: MatchView, *, markable: bool = False, framed: Cards = (), fresh: bool = False) -> Node:
    rules, play, place, cards = view.hand
    new = without(cards, view.dealt) or cards
    style = when(play.actor == place, "acting") + when(place in view.winners, "winner")
    stack = pile(view.scores[view.seat]) if view.has_betting else None
    about = " · ".join(filter(None, [short_name(cards, rules), _doings(view, place)]))
    return el(
        f".seat.own{style}",
        el(
            ".row.apart",
            el(".held", _name_plate(view, view.seat, YOU), stack),
            el("h2.doing", pile(play.betting.bets[place]), about),
        ),
        hand(
            cards,
            ".big" + when(not markable, "still"),
            wild=rules.wild,
            framed=framed,
            markable=markable,
            fresh=new if fresh else (),
            dimmed=() if place in play.live else cards,
        ),
    )
