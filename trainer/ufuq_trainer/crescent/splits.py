"""Ways to hold reports out. Reports of one lunation share a Moon, so they stay together."""

from collections.abc import Callable, Iterable

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from sklearn.model_selection import GroupKFold

from ..arrays import Floats, Indices
from ..artifacts import SEED

Split = tuple[Indices, Indices]  # positions to train on, and to test on

FIRST_LATER_YEAR = 2021


def lunation_folds(reports: pd.DataFrame, folds: int = 10) -> list[Split]:
    splitter = GroupKFold(folds, shuffle=True, random_state=SEED)
    return list(splitter.split(reports, groups=reports["lunation"]))


def country_folds(reports: pd.DataFrame, folds: int = 5) -> list[Split]:
    """Whole countries held out, in folds of about the same number of reports.

    The reports that name no country stay together.
    """
    countries = reports["country"].fillna("")
    return list(GroupKFold(folds).split(reports, groups=countries))


def later_years(reports: pd.DataFrame) -> list[Split]:
    """One split, which tests on the lunations first reported in `FIRST_LATER_YEAR` or after."""
    later = reports.groupby("lunation")["date"].transform("min").dt.year >= FIRST_LATER_YEAR
    return [(np.flatnonzero(~later), np.flatnonzero(later))]


def held_out(
    predict: Callable[[pd.DataFrame, pd.DataFrame], ArrayLike],
    reports: pd.DataFrame,
    splits: Iterable[Split],
) -> Floats:
    """What `predict(train, test)` gives each report when it is tested; NaN if it never is."""
    probability = np.full(len(reports), np.nan)
    for train, test in splits:
        probability[test] = predict(reports.iloc[train], reports.iloc[test])
    return probability
