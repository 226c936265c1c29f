"""Stores a smooth table without loss, as the errors of a prediction from its neighbours.

The errors are few and small, so a unary code holds them in two bits each. The predictions run
outwards from the present, so that an app decodes only the years that it asks about.
"""

import zlib
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

ORDER = 60
LEAST_BYTES = 4096
WEIGHT_BITS = 8
ZERO_CODE = ord("0")
CODE_BITS = 6
LEAST_SAVING = 0.3
PRESENT_SHARE = 0.565  # of a table from 1800 to 2200


class Prediction(NamedTuple):
    """Each value is `mean`, plus the rounded sum of `weights` times how far its neighbours are
    from that, plus its error. The nearest has the first weight.

    From `start` on, the neighbours are the values before it, back to `start`. Before `start` they
    are the values after it. `later` and `earlier` hold the errors in that order, as `_unary` does.
    """

    mean: int
    weights: list[int]
    start: int
    later: bytes
    earlier: bytes


@cache
def prediction_of(table: bytes) -> Prediction | None:
    """None for a table that is not smooth enough to gain."""
    if len(table) < LEAST_BYTES:
        return None
    mean, start = round(sum(table) / len(table)), round(PRESENT_SHARE * len(table))
    values = np.array(list(table)) - mean
    neighbours = np.vstack((_before(values[::-1])[::-1][:start], _before(values[start:])))
    fitted = np.linalg.lstsq(neighbours, values, rcond=None)[0]
    weights = np.round(fitted * 2**WEIGHT_BITS).astype(int)
    errors = values - ((neighbours @ weights + 2 ** (WEIGHT_BITS - 1)) >> WEIGHT_BITS)
    later, earlier = _unary(errors[start:].tolist()), _unary(errors[:start][::-1].tolist())
    gains = len(later) + len(earlier) < (1 - LEAST_SAVING) * len(zlib.compress(table))
    return Prediction(mean, weights.tolist(), start, later, earlier) if gains else None


def _unary(errors: list[int]) -> bytes:
    """0, 1, -1, 2 and so on as 0, 1, 2, 3 ones and then a zero, from the low bit of each letter."""
    bits = "".join("1" * (2 * abs(each) - (each > 0)) + "0" for each in errors)
    letters = (bits[at : at + CODE_BITS][::-1] for at in range(0, len(bits), CODE_BITS))
    return bytes(ZERO_CODE + int(each, 2) for each in letters)


def _before(values: NDArray[np.int_]) -> NDArray[np.int_]:
    """For each value, the ORDER that come before it, the nearest first."""
    return sliding_window_view(np.concatenate((np.zeros(ORDER, int), values)), ORDER)[:-1, ::-1]
