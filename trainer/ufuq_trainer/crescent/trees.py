"""Monotone boosted trees, fitted to the reports themselves."""

import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier

from ..artifacts import SEED

# For each input: whether the chance may only rise with it (1) or only fall (-1), and the step to
# which reports are rounded, so that thresholds are short and do not depend on a last digit.
# There is no longitude, which would let the trees draw a box round one group of observers.
INPUTS = {
    "contrast_mag": (1, 0.05),
    "odeh_v": (1, 0.1),
    "arcv_deg": (1, 0.1),
    "arcl_deg": (1, 0.1),
    "cloud": (-1, 1.0),
    "haze": (-1, 0.5),
    "latitude_deg": (0, 2.0),
    "elevation_m": (1, 100.0),
    "summer": (0, 0.2),
}
DECIMALS = 3
# However many reports one site sends, together they count for fewer than this many.
MOST_REPORTS_A_SITE = 100


def fit_trees(
    inputs: pd.DataFrame, seen: pd.Series, sites: pd.Series
) -> HistGradientBoostingClassifier:
    """The chance by eye under a sky that is not overcast. `inputs` has a column for each input."""
    steps = pd.Series({name: step for name, (_, step) in INPUTS.items()})
    weights = 1 / (1 + sites.groupby(sites).transform("size") / MOST_REPORTS_A_SITE)
    model = HistGradientBoostingClassifier(
        learning_rate=0.18,
        max_iter=30,
        max_depth=5,
        max_leaf_nodes=12,
        l2_regularization=2.0,
        monotonic_cst={name: direction for name, (direction, _) in INPUTS.items()},
        early_stopping=False,
        random_state=SEED,
    ).fit((inputs[steps.index] / steps).round() * steps, seen, weights / weights.mean())
    # Short numbers keep the source small. Rounding keeps the order of the leaves.
    model._baseline_prediction = model._baseline_prediction.round(DECIMALS)
    for (tree,) in model._predictors:
        for field in ("value", "num_threshold"):
            tree.nodes[field] = tree.nodes[field].round(DECIMALS)
    return model
