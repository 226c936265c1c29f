"""The paper's Extra Trees, which judges a naked-eye claim by what optics showed."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from sklearn.feature_selection import f_classif
from sklearn.pipeline import Pipeline

from ufuq.toolkit import OPTICAL_AID_FEATURES, PAPER_FEATURES

from .paper import extra_trees, paper_rows

# The paper had no cloud, and would believe a claim under an overcast sky like any other.
CANDIDATE_FEATURES = [*PAPER_FEATURES, "cloud"]


def fit_credibility(reports: pd.DataFrame) -> Pipeline:
    rows = reports[paper_rows(reports)]
    model = extra_trees().set_params(selectkbest__score_func=_anova_keeping_optics)
    # Rounded, so that another processor's last digits do not grow into different trees.
    return model.fit(rows[CANDIDATE_FEATURES].round(3), rows["seen_by_eye"])


def _anova_keeping_optics(features: ArrayLike, seen: ArrayLike) -> ArrayLike:
    """The instruments are what the caller asks about, so they are always among the 14."""
    scores, _ = f_classif(features, seen)
    return np.where(np.isin(CANDIDATE_FEATURES, OPTICAL_AID_FEATURES), np.inf, scores)
