"""The hardest test of the `observed` model: a whole region that it has not seen."""

import numpy as np
import pandas as pd
from sklearn.model_selection import LeaveOneGroupOut

from .holdout import StudyFolds
from .observed import design_of


def region_of(rows: pd.DataFrame) -> pd.Series:
    is_western = (rows.latitude >= 40) | (rows.longitude < -30)
    names = ["South-East Asia", "Europe and the Americas"]
    regions = np.select([rows.longitude > 90, is_western], names, "Africa to Pakistan")
    return pd.Series(regions, rows.index)


def held_out_regions(rows: pd.DataFrame) -> pd.DataFrame:
    """The rows that are tested, with predicted_deg from a fit without their region."""
    regions = region_of(rows)
    predicted = design_of(rows).held_out(LeaveOneGroupOut(), regions)
    return rows.assign(region=regions, predicted_deg=predicted)[StudyFolds(rows).tested]
