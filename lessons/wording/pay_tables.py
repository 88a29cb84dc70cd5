"""The rows of a pay table, as a video poker machine names them."""

from engine.cards.card import ACE
from engine.cards.names import rank_plural, sentence_case
from engine.cards.ranking import Category
from engine.cards.rules import Wild
from engine.odds.scoring import ScoreRow


def machine_name(row: ScoreRow, wild: Wild) -> str:
    """Names a row of a pay table in few words, such as "Jacks or better" or "Four aces + 2–4"."""
    if row.hand is None:  # The leading rank of four wild cards is that of the fifth card.
        return f"Four deuces + {_span(row.ranks, plural=False)}" if row.ranks else "Four deuces"
    name = row.hand.label
    if row.hand == Category.ROYAL_FLUSH and wild.cards:
        name = "Natural royal" if row.wilds == 0 else "Wild royal"
    elif row.hand == Category.ONE_PAIR and row.ranks:
        name = sentence_case(f"{rank_plural(min(row.ranks))} or better")
    elif row.ranks:
        name = f"{name.split()[0]} {_span(row.ranks, plural=True)}"
    return f"{name} + {_span(row.kicker, plural=False)}" if row.kicker else name


def _span(ranks: frozenset[int], *, plural: bool) -> str:
    if ranks == {ACE}:
        return "aces" if plural else "ace"
    low, high = "A" if ACE in ranks else min(ranks), max(ranks - {ACE})
    return f"{low}s–{high}s" if plural else f"{low}–{high}"
