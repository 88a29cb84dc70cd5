"""Numbers as they are written for a learner."""

from datetime import date
from math import floor

Z_95 = 1.96
"""The number of standard errors on each side of a 95% interval."""


def percent(chance: float, places: int = 1) -> str:
    """Writes a chance as a percentage, but never rounds a possibility to 0% or a risk to 100%."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    return _hedged(chance, places, under="<", over=">", near="")


def about(chance: float) -> str:
    """Writes an estimated chance as "about 40%", and never as impossible or certain."""
    return _hedged(chance, 0, under="under ", over="over ", near="about ")


def _hedged(chance: float, places: int, *, under: str, over: str, near: str) -> str:
    step = 10.0**-places
    if chance * 100 < step / 2:
        return f"{under}{step:.{places}f}%"
    if chance * 100 >= 100 - step / 2:
        return f"{over}{100 - step:.{places}f}%"
    return f"{near}{chance:.{places}%}"


def one_in(chance: float) -> str:
    times = 1 / chance
    return f"1 in {times:,.0f}" if times >= 20 else f"1 in {times:.1f}".removesuffix(".0")


def signed(value: float, places: int = 2) -> str:
    rounded = round(value, places)
    return f"{rounded:+,.{places}f}".replace("-", "−") if rounded else f"{0:.{places}f}"


def plural(count: int, noun: str, many: str = "") -> str:
    return f"{count:,} {noun if count == 1 else many or noun + 's'}"


def ordinal(place: int) -> str:
    is_a_teen = place % 100 in range(11, 14)
    ending = "th" if is_a_teen else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def days_ago(then: date, today: date) -> str:
    days = (today - then).days
    if near := {-1: "tomorrow", 0: "today", 1: "yesterday"}.get(days):
        return near
    return f"{days} days ago" if days > 0 else f"in {-days} days"


def fraction(count: int, draws: int) -> str:
    """Writes `count` over `draws`, as in "9/47". It is not reduced, since that is how outs are counted."""
    return f"{count:,}/{draws:,}"


def deals_in(chance: float) -> str:
    """Says how often a kind of deal comes, or "never needed" if the chance is 0.

    >>> deals_in(0.422), deals_in(0.002)
    ('42% of deals', '1 deal in 500')
    """
    if chance == 0:
        return "never needed"
    return f"{percent(chance, 0)} of deals" if chance >= 0.05 else f"1 deal in {1 / chance:,.0f}"


def share_kept(share: float) -> str:
    """Writes a share as a percentage, rounded down so that it never claims too much."""
    return f"{floor(share * 10_000) / 100:.2f}%".replace(".00%", "%")
