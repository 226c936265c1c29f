"""Feature selection, then a grid search on each distinct subset."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import pandas as pd

from ..arrays import Integers
from .classifiers import GridRow
from .plans import Space
from .runner import Run, run_in_turn
from .selectors import Subset, distinct_subsets, rank_features
from .validation import cross_validate, outcomes


@dataclass(frozen=True)
class Candidate:
    """One combination of a subset, a classifier and its settings, with its mean scores."""

    subset: Subset
    selectors: tuple[str, ...]
    classifier: str
    settings: Mapping[str, Any]
    f1: float
    auc: float

    def summary(self) -> dict[str, Any]:
        """As a row of a table."""
        return {
            "Classifier": self.classifier,
            "Settings": settings_text(self.settings),
            "Selected by": ", ".join(self.selectors),
            "Features": self.subset.size,
            "F1": self.f1,
            "AUC": self.auc,
        }


def settings_text(settings: Mapping[str, Any]) -> str:
    shown = dict(settings)
    if tree := shown.pop("estimator", None):
        shown = {"max_depth": tree.max_depth, "max_features": tree.max_features, **shown}
    return ", ".join(f"{name}={value}" for name, value in shown.items()) or "defaults"


def search(
    rows: pd.DataFrame,
    features: Sequence[str],
    folds: Integers,
    space: Space,
    run: Run = run_in_turn,
) -> list[Candidate]:
    """Every combination, best first. As published, the selectors see all of `rows`."""
    (rankings,) = run(
        [partial(rank_features, rows[list(features)], outcomes(rows), space.selectors)]
    )
    subsets = distinct_subsets(features, rankings, space.subset_sizes)
    return search_grid(rows, subsets, folds, space.grid, run)


def search_grid(
    rows: pd.DataFrame,
    subsets: Mapping[Subset, Sequence[str]],
    folds: Integers,
    grid: Sequence[GridRow],
    run: Run = run_in_turn,
    sampling: str = "none",
) -> list[Candidate]:
    """Every grid point on every subset, by falling F1 and then falling AUC."""
    seen = outcomes(rows)
    inputs = {subset: rows[list(subset.features)] for subset in subsets}
    cells = [(subset, grid_row) for subset in subsets for grid_row in grid]
    results = run(
        [
            partial(cross_validate, inputs[subset], seen, folds, row, subset.components, sampling)
            for subset, row in cells
        ]
    )
    candidates = [
        Candidate(subset, tuple(subsets[subset]), row.classifier, settings, f1, auc)
        for (subset, row), scores in zip(cells, results, strict=True)
        for settings, (f1, auc) in zip(row.points(), scores, strict=True)
    ]
    return sorted(candidates, key=lambda each: (-each.f1, -each.auc))


def leaders(ranked: Iterable[Candidate], count: int) -> list[Candidate]:
    """The best few, counting only the best settings of each classifier on each subset."""
    winners: dict[tuple[Subset, str], Candidate] = {}
    for candidate in ranked:
        winners.setdefault((candidate.subset, candidate.classifier), candidate)
    return list(winners.values())[:count]
