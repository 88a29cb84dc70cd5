"""Helpers that tests of several packages share."""

import json
from pathlib import Path

from hypothesis import strategies as st

from engine.rules import RULE_SETS, DrawLimit, Rules, Ties, Wild

CASES = Path(__file__).parents[1] / "cases"
EVERY_GAME = [rules.with_wild(wild) for rules in RULE_SETS.values() for wild in Wild]

any_rules = st.builds(Rules, st.sampled_from(Ties), st.sampled_from(DrawLimit), st.sampled_from(Wild))


def cases(name):
    return json.loads((CASES / f"{name}.json").read_text(encoding="utf-8"))


@st.composite
def dealt(draw, hands=1):
    """Rules, then so many hands from one deck."""
    rules = draw(any_rules)
    deck = draw(st.randoms(use_true_random=True)).sample(rules.wild.deck, 5 * hands)
    return rules, *(tuple(deck[start : start + 5]) for start in range(0, 5 * hands, 5))


def marks_for(deal, keep):
    return [place for place, card in enumerate(deal) if card not in keep]
