"""Numbers as they are written for a learner."""

from datetime import datetime


def percent(chance: float, places: int = 1) -> str:
    """Never rounds a possibility to 0% or a risk to 100%."""
    step = 10.0**-places
    if chance in (0, 1):
        return f"{chance:.0%}"
    if chance * 100 < step / 2:
        return f"<{step:.{places}f}%"
    if chance * 100 >= 100 - step / 2:
        return f">{100 - step:.{places}f}%"
    return f"{chance:.{places}%}"


def about(chance: float, places: int = 0) -> str:
    """For an estimate, which is never certain."""
    text = percent(min(max(chance, 1e-9), 1 - 1e-9), places)
    return {"<": f"under {text[1:]}", ">": f"over {text[1:]}"}.get(text[0], f"about {text}")


def one_in(chance: float) -> str:
    times = 1 / chance
    return f"1 in {times:,.0f}" if times >= 20 else f"1 in {times:.1f}".removesuffix(".0")


def signed(value: float, places: int = 2) -> str:
    rounded = round(value, places)
    return f"{rounded:+,.{places}f}".replace("-", "−") if rounded else f"{0:.{places}f}"


def plural(count: int, noun: str, many: str = "") -> str:
    return f"{count:,} {noun if count == 1 else many or noun + 's'}"


def ordinal(place: int) -> str:
    """For places up to 20th."""
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def days_ago(then: datetime, now: datetime) -> str:
    days = (now.date() - then.date()).days
    if days < 0:
        return "tomorrow" if days == -1 else f"in {-days} days"
    return ("today", "yesterday")[days] if days < 2 else f"{days} days ago"
