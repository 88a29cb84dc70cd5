"""The solved strategy as a file: NumPy arrays in a zip."""

import zipfile
import zlib
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from data.errors import BadFile
from engine.solver.solution import Solution

_TABLE = "table "


def write_solution(solution: Solution, file: BinaryIO) -> None:
    arrays: dict[str, Any] = {_TABLE + key: table.astype(np.uint8) for key, table in solution.counts.items()}
    arrays |= {f"range {seat}": weights.astype(np.float32) for seat, weights in enumerate(solution.ranges)}
    np.savez_compressed(file, keys=solution.keys, prior=solution.prior, aims=solution.aims, **arrays)


def read_solution(path: Path) -> Solution:
    try:
        with np.load(path) as arrays:
            counts = {key.removeprefix(_TABLE): arrays[key] for key in arrays if key.startswith(_TABLE)}
            ranges = arrays["range 0"].astype(float), arrays["range 1"].astype(float)
            return Solution(counts, arrays["keys"], arrays["prior"], arrays["aims"], ranges)
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error):
        raise BadFile(
            f"The solved strategy in {path.name} can't be read. Install Poker trainer again."
        ) from None
