"""The steps of the betting charts, in words."""

from engine.cards.card import RANKS
from engine.cards.names import a_category, rank_plural
from engine.cards.ranking import Category
from engine.players.charts import Rung


def rung_name(rung: Rung) -> str:
    """Names the weakest hand on a step of the betting chart.

    >>> rung_name(Rung(Category.ONE_PAIR, 11)), rung_name(Rung(Category.TWO_PAIR, 14))
    ('a pair of jacks', 'two pair led by aces')
    """
    category, lead = rung
    if lead == RANKS.start:
        return "any pair" if category == Category.ONE_PAIR else a_category(category)
    if category == Category.THREE_OF_A_KIND:
        return f"three {rank_plural(lead)}"
    return f"{a_category(category)} {'of' if category == Category.ONE_PAIR else 'led by'} {rank_plural(lead)}"


def or_better(rung: Rung) -> str:
    return rung_name(rung) if rung == Rung(Category.ONE_PAIR) else f"{rung_name(rung)} or better"
