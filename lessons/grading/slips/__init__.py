"""A slip is what the learner did wrong, whatever the deal offered. It follows from what a decision stores."""

from typing import NamedTuple


class Slip(NamedTuple):
    key: str
    """The identifier that is stored with the answers that review this slip, so it never changes."""
    title: str
