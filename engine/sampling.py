"""How sure an average of samples is."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_Z_95 = 1.96  # Standard errors on each side of a 95% interval.


class Estimate(NamedTuple):
    """A mean of samples, and half the width of its 95% interval."""

    mean: float
    ci95: float


def estimate(samples: NDArray[np.float64]) -> Estimate:
    return Estimate(float(samples.mean()), float(_Z_95 * samples.std(ddof=1) / np.sqrt(len(samples))))
