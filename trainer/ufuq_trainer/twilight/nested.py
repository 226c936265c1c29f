"""Fits the `observed` model and cuts its interval, and tests the whole procedure."""

from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np
import pandas as pd

from ..arrays import Floats, Mask
from .holdout import StudyFolds
from .observed import DawnRegressor, Design, design_of

# The share of angles that each end of the interval may miss. The deep end sets Imsak.
SHALLOW_TAIL = 0.025
DEEP_TAIL = 0.005


class Margins(NamedTuple):
    """From the predicted angle to each end of its interval."""

    shallow_deg: float
    deep_deg: float

    def around(self, rows: pd.DataFrame, predicted_deg: Floats) -> pd.DataFrame:
        """`rows` with predicted_deg, shallow_deg and deep_deg."""
        return rows.assign(
            predicted_deg=predicted_deg,
            shallow_deg=predicted_deg - self.shallow_deg,
            deep_deg=predicted_deg + self.deep_deg,
        )


@dataclass(frozen=True, eq=False)
class Selection:
    """The model of all the rows, and what the same procedure gave for rows it never saw.

    `held_out` adds predicted_deg, shallow_deg and deep_deg to the rows that were tested.
    `fold_models` has the model that was fitted without each study.
    """

    model: DawnRegressor
    margins: Margins
    held_out: pd.DataFrame
    fold_models: dict[str, DawnRegressor]


def select(rows: pd.DataFrame) -> Selection:
    """Nested leave-one-study-out: a study has no say in the fit or the margins that it tests."""
    design, folds = design_of(rows), StudyFolds(rows)
    errors = _errors_by_pair(design, folds)
    tested, fold_models = [], {}
    for fold in range(folds.count):
        others = folds.without(fold)
        model = design.fit(others)
        own = folds.tested & ~others
        margins = _margins(errors[fold], folds, others)
        tested.append(margins.around(rows[own], model.predict(design.features[own])))
        fold_models.update(dict.fromkeys(folds.studies[own], model))
    own_errors = errors[np.maximum(folds.fold, 0), np.arange(len(rows))]
    margins = _margins(own_errors, folds, folds.tested)
    return Selection(design.fit(), margins, pd.concat(tested), fold_models)


def by_study(held_out: pd.DataFrame) -> pd.DataFrame:
    """Each study's error, and the shares of its rows that the interval covers."""
    errors = held_out.angle_deg - held_out.predicted_deg
    scores = pd.DataFrame({"mean_absolute_error_deg": errors.abs(), "bias_deg": -errors})
    if "deep_deg" in held_out:
        scores["coverage"] = held_out.angle_deg.between(held_out.shallow_deg, held_out.deep_deg)
        scores["deep_end_coverage"] = held_out.angle_deg <= held_out.deep_deg
    return scores.groupby(held_out.study).mean()


def _errors_by_pair(design: Design, folds: StudyFolds) -> Floats:
    """At [fold, row]: the row's error under a fit without that fold and without its own."""
    errors = np.full((folds.count, len(design.angles_deg)), np.nan)
    for first, second in combinations_with_replacement(range(folds.count), 2):
        model = design.fit(folds.without(first, second))
        found = design.angles_deg - model.predict(design.features)
        for absent, tested in ((first, second), (second, first)):
            errors[absent, folds.fold == tested] = found[folds.fold == tested]
    return errors


def _margins(errors: Floats, folds: StudyFolds, among: Mask) -> Margins:
    shallow_deg = -folds.quantile(errors, SHALLOW_TAIL, among)
    return Margins(shallow_deg, folds.quantile(errors, 1 - DEEP_TAIL, among))
