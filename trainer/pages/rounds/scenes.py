"""The start and end screens that the keep quiz, the ranking drills and betting practice share."""

from typing import NamedTuple

from engine.cards.card import from_codes
from lessons.grading.rating import Rating
from lessons.modes.rounds import AnyRound
from lessons.stored.events import Start
from lessons.wording.numbers import signed
from trainer.felt.cards import hand
from trainer.felt.inputs import link, primary
from trainer.felt.nodes import Child, Node, Scene, actions, details, el, note
from trainer.parts.round_end import round_end


class Offer(NamedTuple):
    """What one kind of round puts on its first and last screens."""

    title: str
    about: str
    example: str
    """The codes of a hand that shows what the round is like."""
    choices: Child
    """The fields that the next round is made from. They stay closed until they are asked for."""
    chosen: str
    """A few words for what those fields are set to."""
    other_start: Node | None = None
    """The button that starts another kind of round, such as a sprint."""
    standing: Child = None
    """The learner's rating or best score."""
    below: Child = None


def starting(offer: Offer) -> Scene:
    example = from_codes(offer.example)
    felt = el(
        ".felt",
        el("h1", offer.title),
        hand(example, ".big.still", fresh=example),
        el("p", offer.about),
        actions(primary("Start a round", Start()), offer.other_start),
        _choices(offer),
        offer.standing,
    )
    return Scene(el(".stack", felt, offer.below), "invitation")


def ended(
    round_: AnyRound, offer: Offer, news: Child, more: Child = None, *, takes_enter: bool = True
) -> Scene:
    """Returns a round's end screen. `news` goes under the number right, and `more` under the buttons."""
    if focus := round_.setup.focus:
        news = [el("p", f"You drilled “{focus.title}”. ", link("See your progress", "progress")), news]
    again = primary("Another round", Start(), takes_enter=takes_enter)
    return round_end(round_, news, [again, offer.other_start], [_choices(offer), more])


def _choices(offer: Offer) -> Node:
    return details(f"Change: {offer.chosen}", el(".stack", offer.choices))


def rating_words(rating: Rating) -> Child:
    return ["Rating ", el("b.rating", f"{rating.value:.0f}")]


def rating_line(rating: Rating, before: Rating | None = None) -> Node:
    """Draws a rating, with its change since `before` if that is given."""
    change = f" ({signed(rating.value - before.value, 0)} this round)" if before else ""
    new = " It is new, so it still moves a lot." if rating.is_provisional else ""
    return note(rating_words(rating), f"{change}.{new}")
