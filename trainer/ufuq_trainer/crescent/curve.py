"""A smooth curve through the reports: the sky is open, and the crescent stands out against it.

Observers differ, so each site, country and campaign has an effect of its own. They are fitted so
that a keen or casual group does not pass for good or bad air, and the curve then leaves them out.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.preprocessing import OneHotEncoder

from ..arrays import Floats
from ..data.crescent import ICOP_SOURCES

# How far the groups of each kind are expected to differ, in log-odds.
SITE_SPREAD, COUNTRY_SPREAD, CAMPAIGN_SPREAD = 0.7, 0.3, 1.0
# Averaged over a normal effect, a logistic curve is flatter by this (Zeger, Liang and Albert 1988).
_FLATTENING = (1 + 0.346 * (SITE_SPREAD**2 + COUNTRY_SPREAD**2)) ** -0.5
_PENALTIES = (0.01, 0.01, 0.1, 0.1, 0.1, 0.1)
_BLOCKING_PENALTIES = (0.01, 0.01)
# A crescent with more contrast than this is mostly missed for other reasons, so more counts less.
PLAIN_MAG, WORTH_WHEN_PLAIN = 4.0, 0.6
_NUDGE = 1e-6


@dataclass(frozen=True, eq=False)
class Curve:
    """For an observer who is not known, under a sky that is not overcast.

    `standing_out` has the log-odds: a constant, the gain for a magnitude of contrast, and the loss
    to partial cloud and to each level of haze. `blocking` has the logarithm of the loss to partial
    cloud and to the thickest haze, which can hide even a bright Moon.
    """

    standing_out: Floats
    blocking: Floats

    def chance(
        self, contrast_mag: Floats, weather: pd.DataFrame, skill: Floats | float = 0.0
    ) -> Floats:
        stands_out = expit(_terms(contrast_mag, weather) @ self.standing_out + skill)
        return np.asarray(stands_out * np.exp(-_blocking_terms(weather) @ self.blocking))


@dataclass(frozen=True, eq=False)
class Fit:
    """The curve, the contrast's own parameters, and the effect of each report's observers."""

    curve: Curve
    parameters: Floats
    observers_log_odds: Floats


def fit_curve(
    reports: pd.DataFrame,
    seen: Floats,
    contrast_of: Callable[[Floats], Floats],
    limits: Floats,
) -> Fit:
    """Penalised maximum likelihood, with signs fixed so that a better evening is never worse.

    `contrast_of` gives each report's contrast from parameters with a standard normal prior, and
    `limits` has a row of the least and the most for each of those.
    """
    weather, blocking = _terms(np.zeros(len(reports)), reports), _blocking_terms(reports)
    effects = sparse.hstack([_places(reports), CAMPAIGN_SPREAD * _campaigns(reports)]).tocsr()
    ends = np.cumsum([len(_PENALTIES), len(_BLOCKING_PENALTIES), len(limits)])
    unit_normal = np.ones(len(limits) + effects.shape[1])
    penalties = np.concatenate([_PENALTIES, _BLOCKING_PENALTIES, unit_normal])

    def loss(values: Floats) -> tuple[float, Floats]:
        fixed, blocked, parameters, own = np.split(values, ends)
        contrast = _counted(contrast_of(parameters))
        stands_out = expit(weather @ fixed + fixed[1] * contrast + effects @ own)
        chance = np.clip(stands_out * np.exp(-blocking @ blocked), 1e-12, 1 - 1e-12)
        on_blocking = (chance - seen) / (1 - chance)
        pull = on_blocking * (1 - stands_out)
        on_fixed = pull @ weather
        on_fixed[1] = pull @ contrast
        nudged = (contrast_of(parameters + each) for each in _NUDGE * np.eye(len(parameters)))
        on_parameters = [fixed[1] * pull @ (_counted(each) - contrast) / _NUDGE for each in nudged]
        gradient = np.concatenate(
            [on_fixed, -on_blocking @ blocking, on_parameters, pull @ effects]
        )
        unlikeliness = -np.log(np.where(seen, chance, 1 - chance)).sum()
        return unlikeliness + penalties @ values**2 / 2, gradient + penalties * values

    bounds = [(None, None), *[(0.0, None)] * (ends[1] - 1), *map(tuple, limits)]
    bounds += [(None, None)] * effects.shape[1]
    start = np.zeros(len(penalties))
    start[: ends[1]] = -2.0, 1.0, *[0.1] * (ends[1] - 2)
    found = minimize(loss, start, jac=True, bounds=bounds, method="L-BFGS-B", tol=1e-11).x
    fixed, blocked, parameters, own = np.split(found, ends)
    # Rounded, so that another processor's last digits give the same curve.
    curve = Curve((_FLATTENING * fixed).round(2), blocked.round(2))
    return Fit(curve, parameters, _FLATTENING * (effects @ own))


def sites_of(reports: pd.DataFrame) -> pd.Series:
    """Reports do not name observers, so a site, to 0.1°, stands for those who report from it."""
    latitude, longitude = (reports[name].round(1) for name in ("latitude_deg", "longitude_deg"))
    return latitude.astype(str) + "," + longitude.astype(str)


def _places(reports: pd.DataFrame) -> sparse.csr_matrix:
    countries = reports["country"].fillna(reports["source"])
    groups = (sites_of(reports), SITE_SPREAD), (countries, COUNTRY_SPREAD)
    return sparse.hstack(
        [spread * OneHotEncoder().fit_transform(each.to_frame()) for each, spread in groups]
    )


def _campaigns(reports: pd.DataFrame) -> Floats:
    """A column for each source but ICOP, whose observers all over the world set the standard."""
    others = reports["source"].where(~reports["source"].isin(ICOP_SOURCES))
    return np.asarray(pd.get_dummies(others, dtype=float))


def _terms(contrast_mag: Floats, weather: pd.DataFrame) -> Floats:
    hindrances = np.hstack([_steps(weather["cloud"], 1), _steps(weather["haze"], 3)])
    return np.column_stack([np.ones(len(weather)), _counted(contrast_mag), -hindrances])


def _blocking_terms(weather: pd.DataFrame) -> Floats:
    return np.hstack([_steps(weather["cloud"], 1), _steps(weather["haze"], 3)[:, -1:]])


def _counted(contrast_mag: Floats) -> Floats:
    return np.minimum(contrast_mag, PLAIN_MAG + WORTH_WHEN_PLAIN * (contrast_mag - PLAIN_MAG))


def _steps(level: pd.Series, count: int) -> Floats:
    """How far each level has climbed each of the scale's steps, from 0 to 1."""
    return np.asarray(np.clip(level.to_numpy(float)[:, None] - np.arange(count), 0, 1))
