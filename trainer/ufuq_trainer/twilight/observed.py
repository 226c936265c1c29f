"""The `observed` model of dawn: a median regression in which every team counts the same.

A team's own habits and its definition of dawn are fitted beside the place and the season, and
are left out of the prediction.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.optimize import minimize
from sklearn.base import RegressorMixin
from sklearn.linear_model._base import LinearModel
from sklearn.model_selection import cross_val_predict
from sklearn.utils.validation import validate_data

from ufuq.core.twilight.features import QUARTER_TURN_RAD, band_share, season_wave

from ..arrays import Floats, Mask
from ..data.twilight import SKIES
from ..data.twilight_provenance import DEFINITIONS

# The teams work in three belts: within 10° of the equator, from 20° to 30°, and beyond 40°.
BANDS = {"band_10": 10.0, "band_30": 30.0}
WAVES = {
    "sine_1": (1.0, 0.0),
    "cosine_1": (1.0, QUARTER_TURN_RAD),
    "sine_2": (2.0, 0.0),
    "cosine_2": (2.0, QUARTER_TURN_RAD),
}
FEATURES = (*BANDS, *WAVES)
HINDRANCES = ("cloud noted", "classed as cloudy", *(f"{sky} sky" for sky in SKIES[1:]))
CONDITIONS = (*HINDRANCES, *DEFINITIONS)
TERMS = ("intercept", *FEATURES, *CONDITIONS)
BELTS = 1 + len(BANDS)

# Each belt is drawn towards this angle, and keeps it where no team has worked.
PRIOR_DEG = 15.0
# A team with fewer nights counts for less, and is too small to test on.
LEAST_STUDY_ROWS = 5
SECOND_HAND_WEIGHT = 0.5
# The absolute error is rounded off within this of zero, so that the optimum is unique.
SMOOTHING_DEG = 0.25


class DawnRegressor(RegressorMixin, LinearModel):  # type: ignore[misc]
    """The Sun's depression at dawn from FEATURES, for a clear, dark sky and an average team.

    The yearly mean may only fall towards the poles, and a hindrance can only hide the dawn. The
    ridge penalties are on a scale where each team weighs 1. `decimals` rounds the coefficients.
    """

    def __init__(
        self,
        belt_penalty: float = 1.6,
        season_penalty: float = 1.0,
        hindrance_penalty: float = 0.01,
        definition_penalty: float = 2.0,
        team_penalty: float = 1.0,
        decimals: int | None = None,
    ) -> None:
        self.belt_penalty = belt_penalty
        self.season_penalty = season_penalty
        self.hindrance_penalty = hindrance_penalty
        self.definition_penalty = definition_penalty
        self.team_penalty = team_penalty
        self.decimals = decimals

    def fit(
        self,
        X: ArrayLike,
        y: ArrayLike,
        sample_weight: Floats | None = None,
        teams: ArrayLike | None = None,
        conditions: Floats | None = None,
    ) -> "DawnRegressor":
        """`teams` names each row's team, and `conditions` has a column for each of CONDITIONS.

        Without them, the rows are one team's under a clear sky. Without weights, each team has 1.
        """
        inputs, angles = validate_data(self, X, y, y_numeric=True)
        if self.n_features_in_ != len(FEATURES):
            raise ValueError(f"X must have the columns {', '.join(FEATURES)}")
        rows = len(angles)
        team_of, _ = pd.factorize(np.zeros(rows) if teams is None else np.asarray(teams))
        weights = 1 / np.bincount(team_of)[team_of] if sample_weight is None else sample_weight
        noted = np.zeros((rows, len(CONDITIONS))) if conditions is None else conditions
        terms = self._solve(
            np.column_stack([np.ones(rows), inputs, noted]), angles, weights, team_of
        )
        self.terms_ = terms if self.decimals is None else terms.round(self.decimals) + 0.0
        self.intercept_, self.coef_ = self.terms_[0], self.terms_[1 : 1 + len(FEATURES)]
        return self

    def _solve(self, matrix: Floats, angles: Floats, weights: Floats, team_of: Any) -> Floats:
        """One coefficient for each of TERMS."""
        # Teams and definitions are centred, so leaving them out predicts for the average team.
        matrix = matrix - np.isin(TERMS, DEFINITIONS) * np.average(matrix, axis=0, weights=weights)
        team_count = team_of.max() + 1
        penalties = np.concatenate(
            [
                np.zeros(BELTS),
                np.full(len(WAVES), self.season_penalty),
                np.full(len(HINDRANCES), self.hindrance_penalty),
                np.full(len(DEFINITIONS), self.definition_penalty),
                np.full(team_count, self.team_penalty),
            ]
        )

        def loss_and_gradient(unknowns: Floats) -> tuple[float, Floats]:
            errors = matrix @ unknowns[: len(TERMS)] + unknowns[len(TERMS) :][team_of] - angles
            sizes = np.sqrt(errors**2 + SMOOTHING_DEG**2)
            pulls = weights * errors / sizes
            departures = np.cumsum(unknowns[:BELTS]) - PRIOR_DEG
            gradient = np.concatenate([pulls @ matrix, np.bincount(team_of, pulls)], dtype=float)
            gradient[:BELTS] += self.belt_penalty * np.cumsum(departures[::-1])[::-1]
            ridge = penalties @ unknowns**2 + self.belt_penalty * departures @ departures
            return float(weights @ sizes + ridge / 2), gradient + penalties * unknowns

        start = np.zeros(len(penalties))
        start[0] = PRIOR_DEG
        bounds = [(None, 0.0 if term in BANDS or term in HINDRANCES else None) for term in TERMS]
        bounds += [(None, None)] * team_count
        best = minimize(loss_and_gradient, start, jac=True, bounds=bounds, options={"ftol": 1e-11})
        return np.asarray(best.x[: len(TERMS)])


@dataclass(frozen=True, eq=False)
class Design:
    """Dawn observations as scikit-learn takes them: `X`, `y`, and `params` for the fit."""

    features: Floats
    angles_deg: Floats
    params: dict[str, Any]

    def fit(self, train: Mask | slice = slice(None), decimals: int | None = None) -> DawnRegressor:
        params = {name: each[train] for name, each in self.params.items()}
        model = DawnRegressor(decimals=decimals)
        return model.fit(self.features[train], self.angles_deg[train], **params)

    def held_out(self, cv: Any, groups: ArrayLike | None = None) -> Floats:
        """Each row's angle, by a fit without its fold."""
        rows = self.features, self.angles_deg
        found = cross_val_predict(DawnRegressor(), *rows, groups=groups, cv=cv, params=self.params)
        return np.asarray(found)


def features(rows: pd.DataFrame) -> Floats:
    """A campaign's mean has no day, and so no season."""
    matrix: Floats = np.nan_to_num(
        [
            [band_share(latitude, start) for start in BANDS.values()]
            + [season_wave(latitude, day, *wave) for wave in WAVES.values()]
            for latitude, day in zip(rows.latitude, rows.day_of_year, strict=True)
        ]
    )
    return matrix


def study_weights(rows: pd.DataFrame) -> Floats:
    """Weights that sum to 1 in each study. Rows that only train are a study of their own."""
    sizes = rows.groupby(["study", "scored"]).study.transform("size").to_numpy(float)
    of_nights = 1 / np.maximum(sizes, LEAST_STUDY_ROWS)
    weights: Floats = np.where(rows.day_of_year.isna(), SECOND_HAND_WEIGHT / sizes, of_nights)
    return weights


def design_of(rows: pd.DataFrame) -> Design:
    # A survey's own weather class and a passing mention of cloud are different measures.
    conditions = [
        rows.cloudy & rows.scored,
        rows.cloudy & ~rows.scored,
        *(rows.sky == level for level in range(1, len(SKIES))),
        *(rows.definition == definition for definition in DEFINITIONS),
    ]
    params = {
        "sample_weight": study_weights(rows),
        "teams": pd.factorize(rows.study)[0],
        "conditions": np.column_stack(conditions).astype(float),
    }
    return Design(features(rows), rows.angle_deg.to_numpy(float), params)
