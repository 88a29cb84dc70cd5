from collections.abc import Collection, Sequence

from engine.cards.card import HAND_SIZE, Cards
from engine.cards.names import listed
from engine.cards.rules import DrawLimit
from engine.decades.odds import MOST_SWAPPED, KeepChances
from engine.decades.ranking import Combination
from engine.decades.round import MAX_DECADES_PLAYERS, ROUNDS_TO_WIN
from engine.odds.keeps import KEEPS
from lessons.modes.decades import DecadesGame, Exchange, hand_words
from lessons.stored.decades import Look
from lessons.stored.decks import EventCard, decade_name
from lessons.stored.events import Next, Start, Swap
from lessons.stored.values import MAX_NAME
from lessons.wording.numbers import percent
from trainer.felt.cards import card_back, markable
from trainer.felt.inputs import by_marks, chips, entry, primary
from trainer.felt.nodes import BLANK_LINE, Child, Node, Scene, actions, details, el, note, panel, table, when
from trainer.parts.controls import TOO_MANY, dealer_mark, footer, hint_button, swap_label

_HUES = 12
_MEANINGS = {
    Combination.FOUR_OF_A_KIND: "4 or 5 alike",
    Combination.FULL_HOUSE: "3 and 2",
    Combination.BIG_STRAIGHT: "5 in a row",
    Combination.SMALL_STRAIGHT: "4 in a row",
}


def invitation(last: DecadesGame | None, own_name: str, deck: Sequence[EventCard]) -> Scene:
    """Returns the start screen, with the form that asks who is playing."""
    people = last.setup.people if last else (own_name,)
    names = dict(enumerate(people))
    boxes = [
        entry(f"names.{seat}", f"Person {seat + 1}", names.get(seat, ""), maxlength=MAX_NAME)
        for seat in range(MAX_DECADES_PLAYERS)
    ]
    shown = max(2, len(people))
    counts = {count: str(count) for count in range(MAX_DECADES_PLAYERS)}
    form = el(
        ".stack.form",
        boxes[:shown],
        details("More people", el(".stack", boxes[shown:])) if boxes[shown:] else None,
        chips("computers", "Computer players", counts, len(last.setup.computers) if last else 2),
    )
    words = (
        "Five card draw with history: each card is an event, and its decade is its rank. Swap up to three "
        f"cards, then all show. First to {ROUNDS_TO_WIN} rounds is champion."
    )
    oldest, *_, newest = sorted(deck, key=lambda event: event.year)
    about = f"This deck has {len(deck):,} events, from {oldest.when} to {newest.when}."
    credit = note(f"{about} After the game by Q Cards.")
    felt = el(".felt", el("h1", "Decades"), el("p", words), form, actions(primary("Deal", Start())), credit)
    return Scene(felt, "invitation")


def _cards(
    game: DecadesGame, cards: Cards, *, choosing: bool = False, framed: Collection[int] = (), old: Cards = ()
) -> Node:
    def drawn(place: int, card: int) -> Node:
        event = game.deck[card]
        face = (
            el("b.decade", decade_name(event.decade)),
            el("span.event", event.text),
            el("span.year", str(event.when) if event.when == event.year else BLANK_LINE),
        )
        style = when(place in framed, "framed") + when(card not in old, "fresh")
        spec = f".card.history.hue-{event.decade % _HUES}{style}"
        return markable(el(f"button{spec}", face), place) if choosing else el(spec, face)

    return el(".hand.big.events" + when(old, "drawn"), (drawn(*each) for each in enumerate(cards)))


def _tags(game: DecadesGame, cards: Sequence[int]) -> Node:
    events = sorted((game.deck[card] for card in cards), key=lambda event: event.year)
    return el(
        "span.minis",
        (el(f"span.mini.history.hue-{event.decade % _HUES}", decade_name(event.decade)) for event in events),
    )


def _seats(game: DecadesGame, *, shown: bool) -> Node:
    def seat(place: int, number: int) -> Node:
        round_, wins = game.round, game.wins[number]
        if round_.winner == place and not shown:
            wins -= 1  # Or the new star would give the result away.
        stars = el(
            "span.points", "★" * wins + "☆" * (ROUNDS_TO_WIN - wins), role="img", aria_label=f"{wins} won"
        )
        dealer = dealer_mark() if place == len(game.seats) - 1 else None
        count = round_.swapped[place]
        body: Child = note(BLANK_LINE if count is None else f"swapped {count}")
        if shown:
            out = ", but out" if round_.face_offs and place not in round_.contenders else ""
            body = [_tags(game, round_.hands[place]), note(round_.value(place).combination.label, out)]
        style = when(round_.actor == place and not game.just_swapped, "acting")
        style += when(shown and round_.winner == place, "winner")
        return el(f".seat{style}", el("p.plate", el("b", game.names[number]), dealer, stars), body)

    return el(".seats" + when(shown, "wide"), (seat(*each) for each in enumerate(game.seats)))


def _ladder(held: Combination | None) -> Node:
    items = (
        el(
            "li",
            el("span", each.label),
            el("small", _MEANINGS.get(each, "")),
            aria_current="true" if each == held else None,
        )
        for each in reversed(Combination)
    )
    return panel("What beats what", el("ol.ladder", items), style=".side")


def _frame(
    game: DecadesGame,
    title: str,
    body: Child,
    *,
    shown: bool = False,
    held: Combination | None = None,
    below: Child = None,
) -> Scene:
    felt = el(".felt.decades", note(f"Round {game.rounds}"), _seats(game, shown=shown), el("h2", title), body)
    rule = footer("Equal hands: the later decade wins.", "End this game")
    return Scene(el(".beside", felt, _ladder(held), el(".stack", below, rule)), str(game.turns), title)


def scene(game: DecadesGame) -> Scene:
    round_ = game.round
    if game.just_swapped:
        seat, old = game.just_swapped
        place = game.seats.index(seat)
        held = round_.value(place).combination
        secret = game.hidden and game.actor is not None
        body = [
            _cards(game, round_.hands[place], old=old),
            actions(primary("Hide my cards" if secret else "Show the hands", Next())),
        ]
        return _frame(game, f"{game.names[seat]}: {held.in_a_sentence}", body, held=held)
    if round_.actor is None or game.actor is None:
        return _round_over(game)
    name = game.names[game.actor]
    if game.hidden:
        body = [el(".hand", [card_back()] * HAND_SIZE), actions(primary("Show my cards", Look()))]
        return _frame(game, f"Pass the device to {name}", body)
    return _choosing(game, round_.actor, name)


def _choosing(game: DecadesGame, place: int, name: str) -> Scene:
    round_ = game.round
    held, sizes = round_.value(place).combination, (1,) if round_.face_offs else range(MOST_SWAPPED + 1)
    allowed = [marks for marks in KEEPS if marks.bit_count() in sizes]
    refusal = "Pick one card" if round_.face_offs else TOO_MANY[DrawLimit.THREE]
    labels = [swap_label(marks) if marks in allowed else refusal for marks in KEEPS]
    swap = by_marks(primary("", Swap()), labels, allowed)
    framed = set(range(HAND_SIZE)) - set(game.best_swap()) if game.hint_shown else set()
    words: Child = el("p", "Keep the cards in green frames." if framed else "Pick up to three cards to swap.")
    title, hint = f"{name}: {held.in_a_sentence}", None
    if round_.face_offs:
        offered = game.deck[round_.offered]
        level = listed([game.names[game.seats[each]] for each in round_.contenders])
        title = f"Face-off {round_.face_offs}: {level} are {'still ' if round_.face_offs > 1 else ''}level"
        tag = _tags(game, [round_.offered])
        words = el("p", f"{name} must swap one card for this: ", tag, f" {offered.text} ({offered.when}).")
    elif game.hint_shown:
        hint = _hint(game, round_.hands[place], game.chances())
    body = [
        _exchanges(game, round_.face_offs - 1),
        _cards(game, round_.hands[place], choosing=True, framed=framed),
        words,
        actions(swap, hint_button(game.hint_shown)),
        _exchanges(game, round_.face_offs),
    ]
    return _frame(game, title, body, shown=bool(round_.face_offs), held=held, below=hint)


def _exchanges(game: DecadesGame, face_off: int) -> Node | None:
    """Lists each player's swap in one tie-break ("face-off"), if any, and the hand that it made."""
    round_ = game.round
    is_decided = face_off < round_.face_offs or round_.winner is not None
    went_on = {*round_.contenders, *(each.place for each in game.exchanges if each.face_off > face_off)}

    def line(each: Exchange) -> Node:
        is_out = is_decided and each.place not in went_on
        return el(
            "li",
            f"{game.names[game.seats[each.place]]} swapped ",
            _tags(game, [each.given]),
            " for ",
            _tags(game, [each.taken]),
            f": {hand_words(each.value)}{', and is out' if is_out else ''}.",
        )

    lines = [line(each) for each in game.exchanges if each.face_off == face_off]
    heading = f"In face-off {face_off}" if is_decided else "So far in this face-off"
    return el(".exchanges", note(heading), el("ul", lines)) if lines else None


def _hint(game: DecadesGame, cards: Cards, keeps: Sequence[KeepChances]) -> Node:
    def kept(each: KeepChances) -> Node:
        return _tags(game, [cards[place] for place in each.places])

    def line(each: KeepChances) -> Node:
        chances = [
            f"{combination.label.lower()} {percent(each.chance(combination))}"
            for combination in reversed(Combination)
            if each.counts[combination]
        ]
        return el("li", kept(each), note(", ".join(chances).capitalize()))

    top = keeps[:3]
    rows = (
        [
            combination.label,
            *(percent(each.chance(combination)) if each.counts[combination] else "–" for each in top),
        ]
        for combination in reversed(Combination)
        if any(each.counts[combination] for each in top)
    )
    return panel(
        "The best keeps",
        table(["Ends as", *map(kept, top)], rows),
        note("The chances are exact for this deck. The order of the keeps is an estimate."),
        details("Every other keep", el("ol.lines", map(line, keeps[3:]))),
        style=".hint",
    )


def _round_over(game: DecadesGame) -> Scene:
    place = game.round.contenders[0]
    name = game.names[game.seats[place]]
    title = f"{name} wins the round" if game.champion is None else f"{name} is the champion!"
    onward = primary("Next round" if game.champion is None else "New game", Next())
    by_year = tuple(sorted(game.round.hands[place], key=lambda card: game.deck[card].year))
    # Computer players may have gone on for long after a person was out.
    last_swaps = {each.place: each.face_off for each in game.exchanges}
    swaps = [_exchanges(game, face_off) for face_off in sorted(set(last_swaps.values()))]
    body = [_cards(game, by_year), el("p", game.reason()), actions(onward), swaps]
    return _frame(game, title, body, shown=True, held=game.round.value(place).combination)
