"""What cannot be exported faithfully is refused, with its name and the reason."""

import numpy as np
import pytest
from sklearn import ensemble, linear_model, neighbors, preprocessing, svm, tree
from sklearn.base import clone
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from xgboost import XGBClassifier

from support.families import ARGUMENTS, REGIONS, ROWS, SEEN, TREE, VALUES, fitted, scaled
from ufuq import UfuqError
from ufuq_trainer.export.python import python_function
from ufuq_trainer.export.regional import RegionalSet

NEIGHBOURS = neighbors.KNeighborsClassifier()
TWO_TARGETS = np.c_[VALUES, -VALUES]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("estimator", "target", "message"),
    [
        (NEIGHBOURS, SEEN, "KNeighborsClassifier: .* would ship its training data"),
        (neighbors.RadiusNeighborsRegressor(), VALUES, "would ship its training data"),
        (
            ensemble.VotingClassifier([("a", TREE), ("b", scaled(NEIGHBOURS))], voting="soft"),
            SEEN,
            "KNeighborsClassifier",
        ),
        (ensemble.VotingClassifier([("a", TREE)]), SEEN, "hard voting"),
        (MLPClassifier(max_iter=1), SEEN, "MLPClassifier: the exporter does not know"),
        (svm.SVC(), SEEN, "CalibratedClassifierCV"),
        (linear_model.RidgeClassifier(), SEEN, "CalibratedClassifierCV"),
        (scaled(TREE), REGIONS, "two classes, not 3"),
        (linear_model.Ridge(), TWO_TARGETS, "several targets"),
        (scaled(tree.DecisionTreeRegressor()), TWO_TARGETS, "several targets"),
        (make_pipeline(preprocessing.Normalizer(), TREE), SEEN, "Normalizer"),
        (make_pipeline(preprocessing.FunctionTransformer(np.abs), TREE), SEEN, "Python function"),
        (
            ensemble.HistGradientBoostingClassifier(max_iter=2, categorical_features=[3]),
            SEEN,
            "categorical",
        ),
        (ensemble.GradientBoostingClassifier(n_estimators=2, init=TREE), SEEN, "init="),
        (ensemble.AdaBoostClassifier(svm.SVC(), n_estimators=1), SEEN, "boosts SVC"),
        (XGBClassifier(n_estimators=4, booster="dart", rate_drop=0.5), SEEN, "dart"),
        (XGBClassifier(n_estimators=2, missing=0.0), SEEN, "0.0 as a missing value"),
        (XGBClassifier(n_estimators=2, objective="binary:hinge"), SEEN, "binary:hinge"),
    ],
)
def test_unsupported_models(estimator, target, message):
    estimator = clone(estimator).fit(ROWS, target)
    with pytest.raises(UfuqError, match=message):
        python_function(estimator, "model", ARGUMENTS)


@pytest.mark.parametrize(
    ("estimator", "message"), [(TREE, "not been fitted"), ({}, "not a scikit-learn estimator")]
)
def test_what_is_no_fitted_model(estimator, message):
    with pytest.raises(UfuqError, match=message):
        python_function(estimator, "model", ARGUMENTS)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a", "b", "c"], "takes 4 features, but 3"),
        (["a", "b", "c", "a"], "different names"),
        (["a", "b", "c", "exp"], "cannot be a name"),
        (["a", "b", "c", "d=print(1)"], "cannot be a name"),
    ],
)
def test_bad_argument_names(arguments, message):
    with pytest.raises(UfuqError, match=message):
        python_function(fitted("logistic"), "model", arguments)


def staircase(steps):
    """A tree with one level for each step."""
    rows = np.arange(steps + 1.0).reshape(-1, 1)
    return tree.DecisionTreeClassifier().fit(rows, np.arange(steps + 1) % 2)


def test_trees_are_exported_up_to_the_limit_of_depth():
    assert staircase(100).get_depth() == 100
    compile(python_function(staircase(100), "model", ["x"]), "deep", "exec")
    with pytest.raises(UfuqError, match="deeper than the limit of 100"):
        python_function(staircase(101), "model", ["x"])


def test_a_region_needs_a_classifier_and_both_classes():
    with pytest.raises(UfuqError, match="south has rows but no classifier"):
        RegionalSet({"north": TREE, "west": TREE}).fit(ROWS, SEEN, REGIONS)
    regional = RegionalSet(dict.fromkeys(REGIONS, TREE))
    with pytest.raises(UfuqError, match="west do not hold every class"):
        regional.fit(ROWS, SEEN & (REGIONS != "west"), REGIONS)
