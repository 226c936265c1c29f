"""The paper's ten feature selectors."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from sklearn.feature_selection import RFE, f_classif, mutual_info_classif, r_regression
from sklearn.linear_model import lasso_path
from sklearn.preprocessing import minmax_scale
from sklearn.svm import LinearSVC

from ..arrays import Floats, Integers
from ..artifacts import SEED
from .classifiers import CLASSIFIERS

ANOVA = "ANOVA F-test"
PRINCIPAL_COMPONENTS = "PCA"


@dataclass(frozen=True)
class Subset:
    """What a classifier is given: these features, or their first principal components."""

    features: tuple[str, ...]
    components: int | None = None

    @property
    def size(self) -> int:
        return self.components or len(self.features)


def _elimination(inputs: Floats, seen: Integers) -> Any:
    # Eliminating one at a time down to one feature passes through the subset of every size.
    eliminator = RFE(CLASSIFIERS["Logistic regression"](), n_features_to_select=1)
    return -eliminator.fit(inputs, seen).ranking_


def _lasso(inputs: Floats, seen: Integers) -> Any:
    # Any one penalty leaves many weights tied at zero, so average over the path of penalties.
    centred = inputs - inputs.mean(axis=0)
    _, weights, _ = lasso_path(centred, seen - seen.mean(), max_iter=100_000)
    return np.abs(weights).mean(axis=1)


def _linear_svc(inputs: Floats, seen: Integers) -> Any:
    return np.abs(LinearSVC(dual=False).fit(inputs, seen).coef_[0])


def _tree_importance(classifier: str, inputs: Floats, seen: Integers) -> Any:
    return CLASSIFIERS[classifier]().fit(inputs, seen).feature_importances_


_IMPORTANCE: dict[str, Callable[[Floats, Integers], Any]] = {
    ANOVA: lambda inputs, seen: f_classif(inputs, seen)[0],
    "Mutual information": partial(mutual_info_classif, random_state=SEED),
    "Recursive elimination": _elimination,
    "LASSO": _lasso,
    "Correlation": lambda inputs, seen: np.abs(r_regression(inputs, seen)),
    "Gradient boosting importance": partial(_tree_importance, "Gradient boosting"),
    "Linear SVC importance": _linear_svc,
    "Random forest importance": partial(_tree_importance, "Random forest"),
    "Extra Trees importance": partial(_tree_importance, "Extra Trees"),
}
SELECTORS = (*_IMPORTANCE, PRINCIPAL_COMPONENTS)


def rank_features(
    inputs: pd.DataFrame, seen: Integers, selectors: Sequence[str]
) -> dict[str, list[str]]:
    """For each selector, the features from the most useful to the least."""
    varies = (inputs.nunique() > 1).to_numpy()
    scaled = minmax_scale(inputs.loc[:, varies])
    rankings = {}
    for selector in selectors:
        importance = np.full(len(varies), -np.inf)
        if selector != PRINCIPAL_COMPONENTS:
            importance[varies] = _IMPORTANCE[selector](scaled, seen)
        rankings[selector] = list(inputs.columns[np.argsort(-importance, kind="stable")])
    return rankings


def distinct_subsets(
    features: Sequence[str], rankings: Mapping[str, Sequence[str]], sizes: Sequence[int]
) -> dict[Subset, list[str]]:
    """Each subset once, with all the selectors that arrive at it."""
    subsets: dict[Subset, list[str]] = {}
    for size in (size for size in sizes if size <= len(features)):
        for selector, ranking in rankings.items():
            if selector == PRINCIPAL_COMPONENTS:
                subset = Subset(tuple(features), components=size)
            else:
                subset = Subset(tuple(name for name in features if name in ranking[:size]))
            subsets.setdefault(subset, []).append(selector)
    return subsets
