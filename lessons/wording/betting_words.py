"""The words of a betting round, as the glossary has them."""

BETTING_WORDS = {
    "Ante": "What everyone puts in before the deal",
    "Check": "Pass without betting",
    "Open": "Make the first bet of a round",
    "Call": "Match the bet",
    "Raise": "Match the bet and add more",
    "Fold": "Give up the hand",
    "Stand pat": "Swap no cards",
    "Showdown": "Turning the cards over to see who wins",
}
