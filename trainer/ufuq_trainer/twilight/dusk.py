"""Dusk was observed by few teams, so it takes dawn's shape and only an offset is fitted."""

import numpy as np
import pandas as pd

from ..arrays import Floats
from ..data.twilight import RED_DUSK, WHITE_DUSK
from .nested import Selection
from .observed import DawnRegressor, features


def offsets_deg(dusks: pd.DataFrame, dawn: DawnRegressor) -> dict[str, float]:
    """From dawn's angle to each dusk's: the mean of the teams' medians under dark skies.

    A prior counts as one more team. It has the white dusk at dawn's angle and the red at the
    white's, so that scant data errs towards a later Isha.
    """
    dark = dusks[dusks.sky == 0]
    excess_deg = dark.angle_deg - _dawn_deg(dark, dawn)
    offsets, prior_deg = {}, 0.0
    for event in (WHITE_DUSK, RED_DUSK):
        medians = excess_deg[dark.event == event].groupby(dark.study).median()
        offsets[event] = prior_deg = float(np.mean([prior_deg, *medians]))
    return offsets


def held_out_dusks(dusks: pd.DataFrame, selection: Selection) -> pd.DataFrame:
    """Each team's dusks, predicted from the other teams' dawns and dusks."""
    tested = []
    for study, rows in dusks.groupby("study"):
        dawn = selection.fold_models.get(study, selection.model)
        offsets = offsets_deg(dusks[dusks.study != study], dawn)
        predicted = _dawn_deg(rows, dawn) + rows.event.map(offsets)
        tested.append(selection.margins.around(rows, predicted.to_numpy()))
    return pd.concat(tested)


def _dawn_deg(rows: pd.DataFrame, dawn: DawnRegressor) -> Floats:
    return np.asarray(dawn.predict(features(rows))) if len(rows) else np.empty(0)
