"""Loads the solved strategy for two players, which the Hard computer player and the coach follow."""

from functools import cache
from pathlib import Path

from data.formats.solutions import read_solution
from engine.solver.solution import Solution

SHIPPED = Path(__file__).parent / "heads-up.npz"


@cache
def shipped_solution() -> Solution:
    return read_solution(SHIPPED)
