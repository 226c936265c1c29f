"""The two ways of scoring: shuffled rows, as published, and studies left out."""

from functools import cached_property
from math import nan

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from sklearn.base import clone
from sklearn.model_selection import KFold
from sklearn.pipeline import Pipeline

from ...arrays import Floats
from ...artifacts import SEED
from ...data.cleaning import Cleaned
from ...data.twilight import MAX_ANGLE_DEG, real_observations
from ..holdout import LEAST_FOLDS, StudyFolds
from ..nested import Selection, select
from ..observed import study_weights
from .models import Model, Size, with_terms

ANGLE = "angle_deg"
RESIDUAL = "residual_deg"
# Below this, R² says only that a model is far worse than the mean, which its error shows better.
LEAST_R2 = -10.0
SHUFFLED = KFold(5, shuffle=True, random_state=SEED)


class Sample:
    """One prayer's rows: `given` as the file has them, and `real` with each observation once."""

    def __init__(self, prayer: str, table: Cleaned, size: Size, campaigns: pd.DataFrame) -> None:
        self.prayer = prayer
        self.title = prayer.capitalize()
        self.size = size
        self.cleaned = real_observations(table)
        self.given = _with_residuals(with_terms(table.rows, prayer))
        self.real = _with_residuals(with_terms(self.cleaned.rows, prayer))
        self.with_campaigns = pd.concat([self.real, campaigns], ignore_index=True).infer_objects()
        self.folds = StudyFolds(self.real)
        self.has_studies = self.folds.count >= LEAST_FOLDS
        self._shuffled: dict[tuple[str, tuple[str, ...], str], Floats] = {}

    @cached_property
    def selection(self) -> Selection:
        """The observed model, which also learns from the campaigns' means."""
        return select(self.with_campaigns)

    def shuffled(self, model: Model, target: str = ANGLE) -> Floats:
        """Predictions for the given rows, by the published cross-validation."""
        key = (model.name, model.columns, target)
        if key not in self._shuffled:
            predicted = np.empty(len(self.given))
            rows = self.given.iloc
            for train, test in SHUFFLED.split(self.given):
                predicted[test] = _predicted(model, rows[train], rows[test], target)
            self._shuffled[key] = predicted
        return self._shuffled[key]

    def shuffled_scores(self, model: Model, target: str = ANGLE) -> dict[str, float]:
        return scores(self.given[target], self.shuffled(model, target))

    def unseen_study_error(self, model: Model, target: str = ANGLE) -> float:
        """The mean absolute error on real observations, leaving out one study at a time."""
        if not self.has_studies:
            return nan
        predicted = np.empty(len(self.real))
        for fold in range(self.folds.count):
            others = self.folds.without(fold)
            train = self.real[others & self.real.scored]
            weights = study_weights(train)
            test = self.real[~others]
            predicted[~others] = _predicted(model, train, test, target, weights / weights.mean())
        return self.folds.mean(abs(self.real[target] - predicted))


def fitted(
    model: Model, rows: pd.DataFrame, target: str = ANGLE, weights: Floats | None = None
) -> Pipeline:
    inputs = rows[list(model.columns)].to_numpy(float)
    return clone(model.estimator).fit(inputs, rows[target].to_numpy(), model__sample_weight=weights)


def scores(observed: ArrayLike, predicted: ArrayLike) -> dict[str, float]:
    errors = np.asarray(observed) - np.asarray(predicted)
    variance, square = float(np.var(np.asarray(observed))), float(np.mean(errors**2))
    explained = 1 - square / variance if variance > 1e-12 else nan
    return {
        "R²": explained if explained >= LEAST_R2 else nan,
        "MAE": float(np.mean(abs(errors))),
        "RMSE": square**0.5,
    }


def _predicted(
    model: Model,
    train: pd.DataFrame,
    test: pd.DataFrame,
    target: str,
    weights: Floats | None = None,
) -> Floats:
    inputs: Floats = test[list(model.columns)].to_numpy(float)
    if model.estimator is None:
        return inputs[:, 0]
    predicted: Floats = fitted(model, train, target, weights).predict(inputs)
    # Far from its data a polynomial can be out by thousands of degrees.
    return predicted.clip(0 if target == ANGLE else -MAX_ANGLE_DEG, MAX_ANGLE_DEG)


def _with_residuals(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.assign(**{RESIDUAL: rows[ANGLE] - rows.groupby("source")[ANGLE].transform("mean")})
