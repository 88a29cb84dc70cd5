"""Judging a keep: grades, verdicts, kinds of keep, and the explanations."""
