"""Models made of models: pipelines, searches, calibration, voting and the regional set."""

from collections.abc import Callable
from functools import partial
from typing import Any

from m2cgen import ast
from m2cgen.assemblers.utils import div, sub
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import VotingClassifier, VotingRegressor
from sklearn.frozen import FrozenEstimator
from sklearn.model_selection._search import BaseSearchCV
from sklearn.pipeline import Pipeline

from ..program import Expression, MathCall
from ..regional import RegionalSet
from .dispatch import margin, prediction, refusal
from .scope import (
    Inputs,
    Scope,
    broken_line,
    clipped,
    logistic,
    mean,
    scaled,
    shifted,
    weighted_sum,
)
from .transforms import transformed
from .tree import casting_tree

Output = Callable[[Any, Inputs, Scope], Expression]

# What scikit-learn adds to a probability before temperature scaling takes its logarithm.
LOGARITHM_FLOOR = 1e-12


def _pipeline(output: Output, estimator: Any, inputs: Inputs, scope: Scope) -> Expression:
    for _, step in estimator.steps[:-1]:
        inputs = transformed(step, inputs, scope)
    return output(estimator.steps[-1][1], inputs, scope)


def _frozen(output: Output, estimator: Any, inputs: Inputs, scope: Scope) -> Expression:
    return output(estimator.estimator, inputs, scope)


def _search(output: Output, estimator: Any, inputs: Inputs, scope: Scope) -> Expression:
    return output(estimator.best_estimator_, inputs, scope)


for _output in (prediction, margin):
    _output.register(Pipeline, partial(_pipeline, _output))
    _output.register(FrozenEstimator, partial(_frozen, _output))
    _output.register(BaseSearchCV, partial(_search, _output))


@prediction.register(VotingClassifier)
@prediction.register(VotingRegressor)
def _voting(estimator: Any, inputs: Inputs, scope: Scope) -> Expression:
    if isinstance(estimator, VotingClassifier) and estimator.voting != "soft":
        raise refusal(estimator, 'hard voting gives no probability; use voting="soft"')
    members = [prediction(member, inputs, scope) for member in estimator.estimators_]
    weights = estimator._weights_not_none
    if weights is None:
        return mean(members)
    return div(weighted_sum(weights, members, 0.0), ast.NumVal(sum(weights)))


@prediction.register(RegionalSet)
def _regional(estimator: Any, inputs: Inputs, scope: Scope) -> Expression:
    router = estimator.router_
    winners = router.tree_.value[:, 0].argmax(axis=1)
    calls = [
        scope.deferred("region", inputs, partial(prediction, estimator.estimators_[name], inputs))
        for name in router.classes_
    ]
    position = [inputs[index] for index in estimator.router_columns]
    return casting_tree(router, position, lambda node: calls[winners[node]])


@prediction.register(CalibratedClassifierCV)
def _calibration(estimator: Any, inputs: Inputs, scope: Scope) -> Expression:
    return mean([_calibrated(fold, inputs, scope) for fold in estimator.calibrated_classifiers_])


def _calibrated(fold: Any, inputs: Inputs, scope: Scope) -> Expression:
    has_margin = hasattr(fold.estimator, "decision_function")
    score = (margin if has_margin else prediction)(fold.estimator, inputs, scope)
    (calibrator,) = fold.calibrators
    if fold.method == "sigmoid":
        return logistic(weighted_sum([-calibrator.a_], [score], -calibrator.b_), scope)
    if fold.method == "isotonic":
        knots = calibrator.X_thresholds_.astype(float), calibrator.y_thresholds_.astype(float)
        score = scope.shared("score", clipped(score, knots[0][0], knots[0][-1]))
        return broken_line(score, *knots)
    if has_margin:
        return logistic(scaled(2.0 * float(calibrator.beta_), score), scope)
    score = scope.shared("score", score)
    chances = score, sub(ast.NumVal(1.0), score)
    log_odds = sub(*(MathCall("log", (shifted(each, LOGARITHM_FLOOR),)) for each in chances))
    return logistic(scaled(float(calibrator.beta_), log_odds), scope)
