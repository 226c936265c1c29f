"""From the winners of a search to whole scikit-learn models, which the exporter accepts."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import ColumnTransformer
from sklearn.ensemble import VotingClassifier
from sklearn.pipeline import make_pipeline
from sklearn.svm import SVC

from ..arrays import Floats, Integers
from ..export.regional import RegionalSet
from .classifiers import CLASSIFIERS, NEAREST_NEIGHBOURS
from .regions import rows_for_region
from .search import Candidate
from .validation import outcomes, scaling_steps

VOTERS = 4


def exportable(ranked: Iterable[Candidate]) -> list[Candidate]:
    """Without nearest neighbours, whose code would be the reports themselves."""
    return [each for each in ranked if each.classifier != NEAREST_NEIGHBOURS]


def fit_single(rows: pd.DataFrame, features: Sequence[str], chosen: Candidate) -> Any:
    """A pipeline that takes all of `features` and picks out its own."""
    return _pipeline(features, chosen).fit(rows[list(features)], outcomes(rows))


def fit_vote(rows: pd.DataFrame, features: Sequence[str], chosen: Sequence[Candidate]) -> Any:
    """The mean of the members' probabilities, each member with its own features."""
    members = [(f"member{place}", _pipeline(features, each)) for place, each in enumerate(chosen)]
    return VotingClassifier(members, voting="soft").fit(rows[list(features)], outcomes(rows))


def fit_regional(
    rows: pd.DataFrame, features: Sequence[str], chosen: Mapping[str, Candidate]
) -> Any:
    """One model a region. The runtime knows no countries, so position picks the region."""
    members = {
        region: fit_single(rows_for_region(rows, region), features, candidate)
        for region, candidate in chosen.items()
    }
    position = (features.index("latitude_deg"), features.index("longitude_deg"))
    return RegionalSet.from_fitted(members, rows[list(features)], rows["region"], position)


def probabilities(model: Any, rows: pd.DataFrame) -> Floats:
    """The chance of a sighting for each row, by a model fitted here."""
    return np.asarray(model.predict_proba(rows[list(model.feature_names_in_)])[:, 1], dtype=float)


def out_of_fold(
    rows: pd.DataFrame, features: Sequence[str], folds: Integers, chosen: Sequence[Candidate]
) -> list[list[float]]:
    """Each row's probability from the other folds: by the vote, then by each of its members."""
    lines = np.empty((1 + len(chosen), len(rows)))
    for fold in np.unique(folds):
        held_out = folds == fold
        vote = fit_vote(rows[~held_out], features, chosen)
        for line, model in zip(lines, [vote, *vote.estimators_], strict=True):
            line[held_out] = probabilities(model, rows[held_out])
    return [line.tolist() for line in lines]


def _pipeline(features: Sequence[str], candidate: Candidate) -> Any:
    classifier = CLASSIFIERS[candidate.classifier](**candidate.settings)
    if isinstance(classifier, SVC):
        classifier = CalibratedClassifierCV(classifier, ensemble=False)
    columns = [features.index(name) for name in candidate.subset.features]
    return make_pipeline(
        ColumnTransformer([("kept", "passthrough", columns)]),
        *scaling_steps(candidate.subset.components),
        classifier,
    )
