"""A hash of the hand groups and betting sequences that a solution's arrays are indexed by.

A solution holds no cards, only numbers. Looked up with any other groups or betting than it was solved with,
it would give wrong answers and no error.
"""

from hashlib import sha256

import numpy as np
from numpy.typing import ArrayLike

from engine.caching import built_once
from engine.solver.abstraction import TREE, every_deals_key, final_groups


@built_once
def fingerprint() -> str:
    """Returns a hash of how the solver groups deals and final hands, and of its betting rules.

    A stored solution is only valid with the fingerprint that it was solved under.
    """
    parts = [_integers(final_groups()), _integers(every_deals_key()), _integers([TREE.ante])]
    for tree in (TREE.before, TREE.after):
        # The histories are in the order of the moves and of the lines.
        parts += [_integers([tree.size]), " ".join(tree.histories).encode("ascii")]
    # Each part's length goes first, so that no two lists of parts give the same bytes.
    return sha256(b"".join(_integers([len(part)]) + part for part in parts)).hexdigest()


def _integers(values: ArrayLike) -> bytes:
    """Encodes integers as eight little-endian bytes each, so that every platform gives the same hash."""
    return np.asarray(values).astype("<i8", casting="safe").tobytes()
