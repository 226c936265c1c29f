"""Whole procedures, selection included, run on training rows and then asked about other rows."""

import warnings
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from ..arrays import Floats
from ..crescent import paper
from ..crescent.splits import Split
from .cache import Job
from .classifiers import GridRow
from .estimators import VOTERS, fit_regional, fit_single, fit_vote, probabilities
from .plans import Space
from .regions import REGIONS, rows_for_region
from .search import Candidate, leaders, search, search_grid
from .selectors import Subset
from .validation import grouped_folds, outcomes

PAPERS_BOOSTING = "The paper's gradient boosting"
PAPERS_EXTRA_TREES = "The paper's Extra Trees"
BEST_DEFAULT = "Best of ten classifiers"
SINGLE = "Best of the search"
VOTE = "Soft vote of four"
REGIONAL = "Regional set"

Answers = dict[str, list[float]]


def search_by_lunation(
    rows: pd.DataFrame, features: Sequence[str], space: Space, folds: int
) -> list[Candidate]:
    return search(rows, features, grouped_folds(rows, folds), space)


def by_published_models(train: pd.DataFrame, test: pd.DataFrame) -> Answers:
    models = {PAPERS_BOOSTING: paper.gradient_boosting(), PAPERS_EXTRA_TREES: paper.extra_trees()}
    inputs, seen = train[test.columns], outcomes(train)
    # ANOVA remarks on a constant column, as a user's reports from one site have, and ranks it last.
    with warnings.catch_warnings(), np.errstate(invalid="ignore"):
        warnings.filterwarnings("ignore", "Features .* are constant")
        fitted = {name: model.fit(inputs, seen) for name, model in models.items()}
    return _answers(fitted, test)


def by_best_default(
    train: pd.DataFrame, test: pd.DataFrame, grid: Sequence[GridRow], folds: int
) -> Answers:
    features = tuple(test.columns)
    best, *_ = search_grid(train, {Subset(features): ()}, grouped_folds(train, folds), grid)
    return _answers({BEST_DEFAULT: fit_single(train, features, best)}, test)


def by_search(train: pd.DataFrame, test: pd.DataFrame, space: Space, folds: int) -> Answers:
    features = tuple(test.columns)
    best = leaders(search_by_lunation(train, features, space, folds), VOTERS)
    return _answers(
        {SINGLE: fit_single(train, features, best[0]), VOTE: fit_vote(train, features, best)}, test
    )


def by_region(train: pd.DataFrame, test: pd.DataFrame, space: Space, folds: int) -> Answers:
    features = tuple(test.columns)
    best = {
        region: search_by_lunation(rows_for_region(train, region), features, space, folds)[0]
        for region in REGIONS
    }
    return _answers({REGIONAL: fit_regional(train, features, best)}, test)


def _answers(models: dict[str, Any], test: pd.DataFrame) -> Answers:
    return {name: probabilities(model, test).tolist() for name, model in models.items()}


def held_out_job(
    procedure: Callable[..., Answers],
    rows: pd.DataFrame,
    features: Sequence[str],
    split: Split,
    *settings: Any,
) -> Job:
    """The procedure on one split. Of the test rows it gets the features and nothing else."""
    train, test = split
    known = rows[[*features, "seen_by_eye", "lunation", "region"]]
    return partial(procedure, known.iloc[train], rows[list(features)].iloc[test], *settings)


def gather(
    row_count: int, splits: Sequence[Split], answered: Sequence[Answers]
) -> dict[str, Floats]:
    """For each model, every row's held-out probability; NaN for a row that is never tested."""
    lines: dict[str, Floats] = {}
    for (_, test), answers in zip(splits, answered, strict=True):
        for name, chances in answers.items():
            lines.setdefault(name, np.full(row_count, np.nan))[test] = chances
    return lines
