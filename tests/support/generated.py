"""Strategies for Hypothesis. Its import is slow, so they are kept from the processes that tests start."""

from hypothesis import strategies as st

from engine.cards.rules import DrawLimit, Rules, Ties, Wild

any_rules = st.builds(Rules, st.sampled_from(Ties), st.sampled_from(DrawLimit), st.sampled_from(Wild))


@st.composite
def dealt(draw, hands=1):
    """Rules, then so many hands from one deck."""
    rules = draw(any_rules)
    deck = draw(st.randoms(use_true_random=True)).sample(rules.wild.deck, 5 * hands)
    return rules, *(tuple(deck[start : start + 5]) for start in range(0, 5 * hands, 5))
