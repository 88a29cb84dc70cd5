"""Advice on bets: by the solution heads-up, and by a labelled estimate elsewhere."""
