"""The `observed` model of dawn: a median regression in which every team counts the same.

A team's own habits and its definition of dawn are fitted beside the place and the season, and
are left out of the prediction.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.optimize import minimize
from sklearn.linear_model import LinearRegression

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
TERMS = ("intercept", *FEATURES, *HINDRANCES, *DEFINITIONS)
BELTS = 1 + len(BANDS)

# Each belt is drawn towards this angle, and keeps it where no team has worked.
PRIOR_DEG = 15.0
# A team with fewer nights counts for less, and is too small to test on.
LEAST_STUDY_ROWS = 5
SECOND_HAND_WEIGHT = 0.5
# Ridge penalties, on a scale where each team weighs 1.
BELT_PENALTY = 1.6
SEASON_PENALTY = 1.0
HINDRANCE_PENALTY = 0.01
DEFINITION_PENALTY = 2.0
TEAM_PENALTY = 1.0
# The absolute error is rounded off within this of zero, so that the optimum is unique.
SMOOTHING_DEG = 0.25


@dataclass(frozen=True, eq=False)
class Design:
    """Dawn observations as a matrix with one column for each of TERMS, and each row's team."""

    matrix: Floats
    teams: NDArray[np.intp]
    angles_deg: Floats
    weights: Floats

    def predicted_deg(self, coefficients: Floats) -> Floats:
        """What the runtime would answer: it knows neither the team nor the sky."""
        known = 1 + len(FEATURES)
        return self.matrix[:, :known] @ coefficients[:known]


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
    matrix = np.column_stack([np.ones(len(rows)), features(rows), *conditions])
    teams = pd.factorize(rows.study)[0]
    return Design(matrix, teams, rows.angle_deg.to_numpy(float), study_weights(rows))


def fit(design: Design, train: Mask | slice = slice(None)) -> Floats:
    """One coefficient for each of TERMS.

    The yearly mean may only fall towards the poles, and a hindrance can only hide the dawn.
    Teams and definitions are centred, so leaving them out predicts for the average team.
    """
    matrix, angles, weights = design.matrix[train], design.angles_deg[train], design.weights[train]
    is_definition = np.isin(TERMS, DEFINITIONS)
    matrix = matrix - is_definition * np.average(matrix, axis=0, weights=weights)
    teams, team_names = pd.factorize(design.teams[train])
    penalties = np.concatenate(
        [
            np.zeros(BELTS),
            np.full(len(WAVES), SEASON_PENALTY),
            np.full(len(HINDRANCES), HINDRANCE_PENALTY),
            np.full(len(DEFINITIONS), DEFINITION_PENALTY),
            np.full(len(team_names), TEAM_PENALTY),
        ]
    )

    def loss_and_gradient(unknowns: Floats) -> tuple[float, Floats]:
        errors = matrix @ unknowns[: len(TERMS)] + unknowns[len(TERMS) :][teams] - angles
        sizes = np.sqrt(errors**2 + SMOOTHING_DEG**2)
        pulls = weights * errors / sizes
        departures = np.cumsum(unknowns[:BELTS]) - PRIOR_DEG
        gradient = np.concatenate([pulls @ matrix, np.bincount(teams, pulls)], dtype=float)
        gradient[:BELTS] += BELT_PENALTY * np.cumsum(departures[::-1])[::-1]
        ridge = penalties @ unknowns**2 + BELT_PENALTY * departures @ departures
        return float(weights @ sizes + ridge / 2), gradient + penalties * unknowns

    start = np.zeros(len(penalties))
    start[0] = PRIOR_DEG
    bounds = [
        (None, 0.0 if term in BANDS or term in HINDRANCES else None)
        for term in (*TERMS, *team_names)
    ]
    best = minimize(loss_and_gradient, start, jac=True, bounds=bounds, options={"ftol": 1e-11})
    coefficients: Floats = best.x[: len(TERMS)]
    return coefficients


def as_estimator(coefficients: Floats) -> LinearRegression:
    """The model for a clear, dark sky, as a function of FEATURES."""
    estimator = LinearRegression()
    estimator.intercept_ = coefficients[0]
    estimator.coef_ = coefficients[1 : 1 + len(FEATURES)]
    estimator.n_features_in_ = len(FEATURES)
    return estimator
