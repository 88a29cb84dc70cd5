"""Reads the numbers that people type into a form."""

import re
import unicodedata

from engine.errors import Illegal

_LONGEST = 50


def whole_number(text: str, what: str, unit: str, least: int, most: int) -> int:
    """Reads a typed whole number from `least` to `most`. Its digits may be grouped in threes.

    Anything else raises `Illegal`, with a message that calls the field `what` and counts it in `unit`.
    """
    typed = unicodedata.normalize("NFKC", text.strip()[:_LONGEST]).strip()
    if not typed:
        raise Illegal(f"{what} is missing.")
    if not re.fullmatch(r"[0-9]{1,12}|[1-9][0-9]{0,2}([, '][0-9]{3}){1,3}", typed):
        raise Illegal(f"{what} must be a whole number of {unit}, not “{typed[:20]}”.")
    number = int(re.sub(r"\D", "", typed))
    if not least <= number <= most:
        raise Illegal(f"{what} must be from {least} to {most:,}.")
    return number
