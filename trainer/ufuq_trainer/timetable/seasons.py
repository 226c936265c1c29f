"""A yearly correction as a sum of harmonics, as many as cross-validation asks for."""

from dataclasses import dataclass

import numpy as np

from ufuq.core.prayer import TROPICAL_YEAR_DAYS

from ..arrays import Floats
from .likelihood import costs_by_scale, regress

HARMONIC_COUNTS = (1, 2, 3, 4, 6, 8, 10, 12)
_FOLDS = 5
_MOSTLY_UNSEEN_DAYS = 200
_ROUNDING_VARIANCE = 1 / 12
_ROWS_PER_COEFFICIENT = 2.5
_MIN_DAYS = 20
_MIN_SPAN_DAYS = 25
# The least gains worth having, in cost a day: a few more exact times in every hundred.
_GAIN_FOR_ANY = 0.15
_GAIN_FOR_MORE = 0.05
# Days further than this from any printed day are kept near the typical correction.
UNSEEN_AFTER_DAYS = 16
_UNSEEN_WEIGHT = 0.1
# Harmonics of a curve with corners shrink as the square of their number.
_BENDING_WEIGHT = 0.04


@dataclass(frozen=True)
class Correction:
    """Minutes to add to a curve: a constant, then the sine and cosine of each harmonic."""

    offset: float
    harmonics: tuple[float, ...]
    validation_cost: float


def harmonic_terms(days: Floats, count: int) -> Floats:
    """Columns 1, sin, cos, sin 2x, cos 2x, ... in the phase that `seasonal_minutes` uses."""
    phases = 2 * np.pi * np.outer(days / TROPICAL_YEAR_DAYS, np.arange(1, count + 1))
    waves = np.stack([np.sin(phases), np.cos(phases)], axis=-1).reshape(len(days), 2 * count)
    return np.column_stack([np.ones(len(days)), waves])


def days_from_nearest(days: Floats) -> Floats:
    """For each day of the year, the distance to the nearest of `days` in any year."""
    in_year = np.unique(np.round(days % TROPICAL_YEAR_DAYS))
    apart = (np.arange(365)[:, None] - in_year) % TROPICAL_YEAR_DAYS
    nearest: Floats = np.minimum(apart, TROPICAL_YEAR_DAYS - apart).min(axis=1)
    return nearest


def fold_numbers(days: Floats, folds: int) -> Floats:
    """Whole weeks go together where there are enough: a day is too like its neighbours."""
    weeks = np.unique((days - days[0]) // 7, return_inverse=True)[1]
    blocks = weeks if weeks.max() >= 3 * folds else np.arange(len(days))
    return (blocks % folds).astype(float)


def seasonal_correction(days: Floats, errors: Floats) -> Correction | None:
    """The fewest harmonics that predict unseen weeks about as well as any number does.

    None if a constant does: that is, unless harmonics win by two standard errors.
    """
    counts = [n for n in HARMONIC_COUNTS if (2 * n + 1) * _ROWS_PER_COEFFICIENT <= len(days)]
    if len(days) < _MIN_DAYS or np.ptp(days) < _MIN_SPAN_DAYS:
        return None
    unseen = np.flatnonzero(days_from_nearest(days) > UNSEEN_AFTER_DAYS).astype(float)
    centre = float(np.median(errors))
    errors = errors - centre
    if len(unseen) > _MOSTLY_UNSEEN_DAYS and np.mean(np.abs(errors) > 2) < 0.1:
        return None  # too small a gain here to risk the rest of the year
    folds = fold_numbers(days, _FOLDS)
    costs = {0: _validation_costs(days, errors, 0, unseen, folds)}
    for count in counts:
        costs[count] = _validation_costs(days, errors, count, unseen, folds)
        best = min(costs, key=lambda each: costs[each].sum())
        if list(costs).index(best) < len(costs) - 3:
            break  # three larger models in a row brought nothing
    if not _is_worse(costs[0], costs[best], days, 2, _GAIN_FOR_ANY):
        return None
    count = next(
        n for n in costs if n and not _is_worse(costs[n], costs[best], days, 1, _GAIN_FOR_MORE)
    )
    offset, *harmonics = regress(
        harmonic_terms(days, count), errors, _penalty(count, unseen, errors)
    )
    rounded = tuple(round(float(each), 3) + 0.0 for each in harmonics)
    return Correction(round(centre + float(offset), 2), rounded, float(costs[best].sum()))


def _penalty(count: int, unseen: Floats, errors: Floats) -> Floats:
    """Keeps the correction, where no day shows it, within the size that it has elsewhere."""
    waves = harmonic_terms(unseen, count)
    bending = _BENDING_WEIGHT * ((np.arange(2 * count + 1) + 1) // 2) ** 4.0
    penalty: Floats = _UNSEEN_WEIGHT * waves.T @ waves + np.diag(bending)
    return penalty / max(float(np.var(errors)), _ROUNDING_VARIANCE)


def _validation_costs(
    days: Floats, errors: Floats, count: int, unseen: Floats, folds: Floats
) -> Floats:
    """Each day's cost under a fit that did not see it."""
    terms, penalty = harmonic_terms(days, count), _penalty(count, unseen, errors)
    misses = np.empty(len(days))
    for fold in range(_FOLDS):
        test = folds == fold
        misses[test] = errors[test] - terms[test] @ regress(terms[~test], errors[~test], penalty)
    by_scale = costs_by_scale(misses)
    return by_scale[:, by_scale.sum(axis=0).argmin()].astype(float)


def _is_worse(
    costs: Floats, rival: Floats, days: Floats, standard_errors: float, least_gain: float
) -> bool:
    weeks = np.unique(days // 7, return_inverse=True)[1]
    by_week = np.bincount(weeks, costs - rival)
    noise = standard_errors * by_week.std() * np.sqrt(len(by_week))
    return bool(by_week.sum() > max(noise, least_gain * len(days)))
