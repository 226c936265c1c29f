"""The paper's ten classifiers, and how one fit answers for a whole row of a grid."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
from scipy.special import expit
from sklearn.ensemble import (
    AdaBoostClassifier,
    ExtraTreesClassifier,
    GradientBoostingClassifier,
    RandomForestClassifier,
)
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier
from xgboost import XGBClassifier

from ..arrays import Floats, Integers
from ..artifacts import SEED

NEAREST_NEIGHBOURS = "Nearest neighbours"
CLASSIFIERS: dict[str, Callable[..., Any]] = {
    "Naive Bayes": GaussianNB,
    "Logistic regression": partial(LogisticRegression, max_iter=1000),
    NEAREST_NEIGHBOURS: partial(KNeighborsClassifier, algorithm="brute"),
    "SVM": SVC,
    "Decision tree": partial(DecisionTreeClassifier, random_state=SEED),
    "Random forest": partial(RandomForestClassifier, random_state=SEED),
    "Extra Trees": partial(ExtraTreesClassifier, random_state=SEED),
    "Gradient boosting": partial(GradientBoostingClassifier, random_state=SEED),
    "AdaBoost": partial(AdaBoostClassifier, random_state=SEED),
    "XGBoost": partial(XGBClassifier, random_state=SEED, n_jobs=1),
}


@dataclass(frozen=True)
class GridRow:
    """Settings of one classifier that differ only in size: trees, rounds or neighbours.

    A smaller ensemble is the start of a larger one with the same seed, so one fit scores them all.
    """

    classifier: str
    settings: Mapping[str, Any] = field(default_factory=dict)
    sizes: Sequence[int] = ()

    def points(self) -> list[dict[str, Any]]:
        """The full settings of each grid point, from the smallest to the largest."""
        size = "n_neighbors" if self.classifier == NEAREST_NEIGHBOURS else "n_estimators"
        return [{**self.settings, size: each} for each in self.sizes] or [dict(self.settings)]

    def predictions(self, train: Floats, seen: Integers, test: Floats) -> Floats:
        """One line per grid point, one column per test row. Above one half means seen."""
        model = CLASSIFIERS[self.classifier](**self.points()[-1]).fit(train, seen)
        if isinstance(model, SVC):
            # Only the order and the side of one half count here; calibrating costs five more fits.
            return np.array([expit(model.decision_function(test))])
        if not self.sizes:
            return np.array([model.predict_proba(test)[:, 1]])
        if isinstance(model, XGBClassifier):
            return np.array(
                [model.predict_proba(test, iteration_range=(0, size))[:, 1] for size in self.sizes]
            )
        stages = _every_stage(model, seen, test)
        # AdaBoost stops early once it is perfect.
        return stages[[min(size, len(stages)) - 1 for size in self.sizes]]


def _every_stage(model: Any, seen: Integers, test: Floats) -> Floats:
    """The probabilities after one member, after two, and so on."""
    if hasattr(model, "staged_predict_proba"):
        return np.array([stage[:, 1] for stage in model.staged_predict_proba(test)])
    if isinstance(model, KNeighborsClassifier):
        votes = seen[model.kneighbors(test, return_distance=False)].T
    else:
        test32 = np.ascontiguousarray(test, dtype=np.float32)
        votes = np.array([tree.predict_proba(test32, check_input=False)[:, 1] for tree in model])
    return np.asarray(np.cumsum(votes, axis=0) / np.arange(1, len(votes) + 1)[:, np.newaxis])
