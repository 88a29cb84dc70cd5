"""What every computer player is: a function from a view to an action and its reason."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from engine.table.betting import Action
from engine.table.hand import View


class Choice(NamedTuple):
    action: Action
    reason: str
    """The reason for the action, in the player's own voice."""


Player = Callable[[View, Random], Choice]
