"""Stores a smooth table without loss, as the errors of a prediction from its neighbours.

The errors are few and small, so they compress to half of what the values do. The predictions run
outwards from the present, so that an app decodes only the years that it asks about.
"""

import zlib
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

ORDER = 60
LEAST_BYTES = 4096
WEIGHT_BITS = 8
NO_ERROR = ord("m")  # the middle of the small letters
LEAST_SAVING = 0.3
PRESENT_SHARE = 0.565  # of a table from 1800 to 2200


class Prediction(NamedTuple):
    """Each value is `mean`, plus the rounded sum of `weights` times how far its neighbours are
    from that, plus its error. The nearest has the first weight.

    From `start` on, the neighbours are the values before it, back to `start`. Before `start` they
    are the values after it.
    """

    mean: int
    weights: list[int]
    start: int
    errors: bytes


def prediction_of(table: bytes) -> Prediction | None:
    """None for a table that is not smooth enough to gain."""
    if len(table) < LEAST_BYTES:
        return None
    mean, start = round(sum(table) / len(table)), round(PRESENT_SHARE * len(table))
    values = np.array(list(table)) - mean
    neighbours = np.vstack((_before(values[::-1])[::-1][:start], _before(values[start:])))
    fitted = np.linalg.lstsq(neighbours, values, rcond=None)[0]
    weights = np.round(fitted * 2**WEIGHT_BITS).astype(int)
    errors = values - ((neighbours @ weights + 2 ** (WEIGHT_BITS - 1)) >> WEIGHT_BITS) + NO_ERROR
    if not 0 <= errors.min() <= errors.max() <= 255:
        return None
    found = Prediction(mean, weights.tolist(), start, bytes(errors.tolist()))
    gains = len(zlib.compress(found.errors)) < (1 - LEAST_SAVING) * len(zlib.compress(table))
    return found if gains else None


def _before(values: NDArray[np.int_]) -> NDArray[np.int_]:
    """For each value, the ORDER that come before it, the nearest first."""
    return sliding_window_view(np.concatenate((np.zeros(ORDER, int), values)), ORDER)[:-1, ::-1]
