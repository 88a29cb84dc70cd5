"""Writes and reads the solved strategy, as NumPy arrays in a zip file."""

import zipfile
import zlib
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from data.errors import BadFile
from engine.solver.fingerprint import fingerprint
from engine.solver.solution import Solution

_TABLE = "table "
_FINGERPRINT = "fingerprint"


def write_solution(solution: Solution, file: BinaryIO) -> None:
    arrays: dict[str, Any] = {_TABLE + key: table.astype(np.uint8) for key, table in solution.counts.items()}
    arrays |= {f"range {seat}": weights.astype(np.float32) for seat, weights in enumerate(solution.ranges)}
    arrays[_FINGERPRINT] = np.array(fingerprint().encode("ascii"))
    np.savez_compressed(file, keys=solution.keys, prior=solution.prior, aims=solution.aims, **arrays)


def read_solution(path: Path) -> Solution:
    try:
        with np.load(path) as arrays:
            counts = {key.removeprefix(_TABLE): arrays[key] for key in arrays if key.startswith(_TABLE)}
            ranges = arrays["range 0"].astype(float), arrays["range 1"].astype(float)
            solution = Solution(counts, arrays["keys"], arrays["prior"], arrays["aims"], ranges)
            made_for = arrays[_FINGERPRINT].tobytes() if _FINGERPRINT in arrays else None
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error):
        raise BadFile(
            f"The solved strategy in {path.name} can't be read. Install Poker trainer again."
        ) from None
    if made_for != fingerprint().encode("ascii"):
        raise BadFile(
            f"The solved strategy in {path.name} was not made for the way that this version groups hands and "
            "bets. Install Poker trainer again. If you changed the engine, solve again with "
            f"'poker-trainer solve --output new.npz' and put that file in place of {path.name}."
        )
    return solution
