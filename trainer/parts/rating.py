"""A rating, as the quiz and betting practice show it."""

from lessons.grading.rating import Rating
from lessons.wording.numbers import signed
from trainer.felt.nodes import Child, Node, el

_ABOUT = "Ratings start at 1200. Only first tries without a hint count."


def rating_words(rating: Rating, name: str = "Rating") -> Child:
    return [f"{name} ", el("b.rating", f"{rating.value:.0f}")]


def rating_told(rating: Rating, before: Rating | None = None, name: str = "Rating") -> Node:
    """With `before`, at the end of a round."""
    change = f" ({signed(rating.value - before.value, 0)} this round)" if before else None
    guess = " Yours is new, so it still moves a lot." if rating.is_provisional else ""
    return el("", el("p", rating_words(rating, name), change), el("p.note", _ABOUT, guess))
