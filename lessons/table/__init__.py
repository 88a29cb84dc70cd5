"""Matches against computer players, with a hint and a coach."""
