"""How sure an average of samples is."""

import numpy as np
from numpy.typing import NDArray

_Z_95 = 1.96  # Standard errors on each side of a 95% interval.


def mean_and_margin(samples: NDArray[np.float64]) -> tuple[float, float]:
    """Returns the mean, and half the width of its 95% interval."""
    return float(samples.mean()), float(_Z_95 * samples.std(ddof=1) / np.sqrt(len(samples)))
