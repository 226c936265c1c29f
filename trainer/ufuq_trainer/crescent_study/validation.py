"""Cross-validation of one row of a grid: the unit of work of every search."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
import sklearn
from imblearn.over_sampling import RandomOverSampler
from imblearn.under_sampling import RandomUnderSampler
from scipy.stats import rankdata
from sklearn.decomposition import PCA
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold
from sklearn.preprocessing import MinMaxScaler

from ..arrays import Floats, Integers
from ..artifacts import SEED
from .classifiers import GridRow

SAMPLERS = {"none": None, "up": RandomOverSampler, "down": RandomUnderSampler}


def shuffled_folds(rows: pd.DataFrame, folds: int) -> Integers:
    """Each row's fold, as published: reports of one evening land on both sides."""
    splitter = StratifiedKFold(folds, shuffle=True, random_state=SEED)
    return _fold_numbers(splitter.split(rows, outcomes(rows)), len(rows))


def grouped_folds(rows: pd.DataFrame, folds: int) -> Integers:
    """Each row's fold, with whole lunations together and both outcomes spread evenly."""
    splits = StratifiedGroupKFold(folds).split(rows, outcomes(rows), rows["lunation"])
    return _fold_numbers(splits, len(rows))


def _fold_numbers(splits: Iterable[tuple[Integers, Integers]], rows: int) -> Integers:
    numbers = np.zeros(rows, dtype=np.int64)
    for number, (_, test) in enumerate(splits):
        numbers[test] = number
    return numbers


def outcomes(rows: pd.DataFrame) -> Integers:
    """1 where the crescent was seen by eye, else 0."""
    return np.asarray(rows["seen_by_eye"], dtype=np.int64)


def scaling_steps(components: int | None) -> list[Any]:
    """Min-max scaling as published, then the principal components if any are wanted."""
    return [MinMaxScaler(), *([PCA(components, random_state=SEED)] if components else [])]


def cross_validate(
    inputs: pd.DataFrame,
    seen: Integers,
    folds: Integers,
    grid_row: GridRow,
    components: int | None = None,
    sampling: str = "none",
) -> list[list[float]]:
    """Mean F1 and mean AUC over the folds, for each point of the grid row.

    Scaling, components and resampling are all fitted on a fold's training rows alone.
    """
    values = inputs.to_numpy(dtype=np.float64)
    predictions = np.empty((len(grid_row.points()), len(seen)))
    with sklearn.config_context(assume_finite=True, skip_parameter_validation=True):
        for fold in np.unique(folds):
            held_out = folds == fold
            train, train_seen, test = values[~held_out], seen[~held_out], values[held_out]
            for step in scaling_steps(components):
                train, test = step.fit(train).transform(train), step.transform(test)
            if sampler := SAMPLERS[sampling]:
                train, train_seen = sampler(random_state=SEED).fit_resample(train, train_seen)
            predictions[:, held_out] = grid_row.predictions(train, train_seen, test)
    return [[float(f1), float(auc)] for f1, auc in mean_over_folds(seen, folds, predictions)]


def mean_over_folds(seen: Integers, folds: Integers, predictions: Floats) -> Floats:
    """Mean F1 and mean AUC of each line of out-of-fold predictions."""
    parts = [folds == fold for fold in np.unique(folds)]
    scores = [f1_and_auc(seen[part], predictions[:, part]) for part in parts]
    return np.asarray(np.mean(scores, axis=0))


def f1_and_auc(seen: Integers, predictions: Floats) -> Floats:
    """F1 and AUC of each line of predictions.

    scikit-learn's scorers take one line at a time, and longer than most of the fits.
    """
    positives = seen.sum()
    said_seen = predictions > 0.5
    f1 = 2 * (said_seen @ seen) / (said_seen.sum(axis=1) + positives)
    pairs_in_order = rankdata(predictions, axis=1) @ seen - positives * (positives + 1) / 2
    return np.column_stack([f1, pairs_in_order / (positives * (len(seen) - positives))])
