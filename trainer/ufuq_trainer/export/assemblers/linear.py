"""Linear regressors and classifiers."""

from typing import Any

import numpy as np
from m2cgen.assemblers import SklearnLinearModelAssembler
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression, SGDClassifier, SGDRegressor
from sklearn.linear_model._base import LinearClassifierMixin, LinearModel

from ..program import Expression
from .dispatch import SEVERAL_TARGETS, margin, prediction, refusal
from .formula import applied
from .scope import Inputs, Scope, clipped, logistic, scaled, shifted

NO_PROBABILITY = "it gives no probability; wrap it in CalibratedClassifierCV(..., ensemble=False)"


@prediction.register(LinearModel)
@prediction.register(SGDRegressor)
@margin.register(LinearClassifierMixin)
def linear(estimator: Any, inputs: Inputs, scope: Scope) -> Expression:
    if np.size(estimator.coef_) != len(inputs):
        raise refusal(estimator, SEVERAL_TARGETS)
    return applied(SklearnLinearModelAssembler(estimator).assemble(), inputs)


@prediction.register(LinearClassifierMixin)
def _classifier(estimator: Any, inputs: Inputs, scope: Scope) -> Expression:
    score = linear(estimator, inputs, scope)
    loss = estimator.loss if isinstance(estimator, SGDClassifier) else None
    if isinstance(estimator, LogisticRegression | LinearDiscriminantAnalysis) or loss == "log_loss":
        return logistic(score, scope)
    if loss == "modified_huber":
        return scaled(0.5, shifted(clipped(score, -1.0, 1.0), 1.0))
    raise refusal(estimator, NO_PROBABILITY)
