"""How well a curve explains times that were rounded to the minute.

A printed time is the curve plus logistic noise, rounded, or else a misprint. Costs are negative
log-likelihoods, so they add to the costs of a method's settings. Unlike least squares, this
finds the offset that makes the most times exact, and misprints do not pull on it.
"""

import numpy as np

from ..arrays import Floats

# From a table computed as we compute to one drawn up by hand.
NOISE_SCALES_MIN = np.array([0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.6, 1.2, 2.4, 4.8, 9.6])
_MISPRINT_DENSITY = 2e-4
_STEPS_PER_MINUTE = 100
_REACH_MIN = 60


def _logistic(values: Floats) -> Floats:
    """Not SciPy's `expit`: importing that takes a fifth as long as a month's fit."""
    return 0.5 + 0.5 * np.tanh(values / 2)


def rounding_probability(errors: Floats, scale: float | Floats) -> Floats:
    return _logistic((errors + 0.5) / scale) - _logistic((errors - 0.5) / scale)


_DISTANCES = np.arange(_REACH_MIN * _STEPS_PER_MINUTE + 1) / _STEPS_PER_MINUTE
_COSTS = -np.log(rounding_probability(_DISTANCES, NOISE_SCALES_MIN[:, None]) + _MISPRINT_DENSITY)
_COSTS_BY_DISTANCE = np.ascontiguousarray(_COSTS.T, dtype=np.float32)


def costs_by_scale(errors: Floats) -> Floats:
    """The cost of each error at each noise scale, along a new last axis."""
    distance = np.fmin(np.abs(errors), _REACH_MIN)  # a time that the curve lacks is far off
    costs: Floats = _COSTS_BY_DISTANCE[np.rint(distance * _STEPS_PER_MINUTE).astype(int)]
    return costs


def cost(errors: Floats) -> Floats:
    """The total over the last axis, at the noise scale that suits those errors best."""
    total: Floats = costs_by_scale(errors).sum(axis=-2).min(axis=-1)
    return total


def regress(design: Floats, targets: Floats, penalty: Floats) -> Floats:
    """The likeliest coefficients under a quadratic penalty, narrowing the noise step by step."""
    weights = np.ones(len(targets))
    for _ in range(6):  # least absolute errors, as a start that misprints do not move
        weighted = design.T * weights
        coefficients = np.asarray(np.linalg.solve(weighted @ design + penalty, weighted @ targets))
        weights = 1 / np.maximum(np.abs(targets - design @ coefficients), 0.5)
    best = (np.inf, coefficients)
    suited = costs_by_scale(targets - design @ coefficients).sum(axis=0).argmin()
    for scale in NOISE_SCALES_MIN[max(suited - 2, 1) : max(suited, 3) + 1][::-1]:
        coefficients = _newton(design, targets, penalty, coefficients, scale)
        found = (float(cost(targets - design @ coefficients)), coefficients)
        best = min(best, found, key=lambda each: each[0])
    return best[1]


def _newton(
    design: Floats, targets: Floats, penalty: Floats, start: Floats, scale: float
) -> Floats:
    def objective(coefficients: Floats) -> float:
        probability = rounding_probability(targets - design @ coefficients, scale)
        misfit = -np.log(probability + _MISPRINT_DENSITY).sum()
        return float(misfit + coefficients @ penalty @ coefficients / 2)

    coefficients, value = start, objective(start)
    for _ in range(5):
        errors = targets - design @ coefficients
        upper, lower = _logistic((errors + 0.5) / scale), _logistic((errors - 0.5) / scale)
        genuine = (upper - lower) / (upper - lower + _MISPRINT_DENSITY)
        slope = genuine * (upper + lower - 1) / scale
        curvature = genuine * (upper * (1 - upper) + lower * (1 - lower)) / scale**2 + 1e-3
        hessian = (design.T * curvature) @ design + penalty
        step = np.linalg.solve(hessian, design.T @ slope - penalty @ coefficients)
        trials = (coefficients + step * size for size in (1, 0.3, 0.1))
        better = next((each for each in trials if objective(each) < value - 0.01), None)
        if better is None:
            break
        coefficients, value = better, objective(better)
    return coefficients
