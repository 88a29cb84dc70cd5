"""Draws the rating of the quiz or of betting practice."""

from lessons.grading.rating import Rating
from lessons.wording.numbers import signed
from trainer.felt.nodes import Child, Node, el

_ABOUT = "Ratings start at 1200. Only first tries without a hint count."


def rating_words(rating: Rating, name: str = "Rating") -> Child:
    return [f"{name} ", el("b.rating", f"{rating.value:.0f}")]


def rating_told(rating: Rating, before: Rating | None = None, name: str = "Rating") -> Node:
    """Draws a rating with a note on how it works, and with its change since `before` if that is given."""
    change = f" ({signed(rating.value - before.value, 0)} this round)" if before else None
    guess = " Yours is new, so it still moves a lot." if rating.is_provisional else ""
    return el("", el("p", rating_words(rating, name), change), el("p.note", _ABOUT, guess))
