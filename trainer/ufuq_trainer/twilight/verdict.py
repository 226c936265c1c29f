"""The held-out scores of the `observed` model, each beside a fixed 15°."""

import pandas as pd

from ..data.twilight import RED_DUSK, WHITE_DUSK
from .dusk import held_out_dusks
from .nested import Selection, by_study
from .observed import PRIOR_DEG

FIXED_ERROR = "fixed_15_error_deg"


def held_out_scores(
    selection: Selection, by_region: pd.DataFrame | None, dusks: pd.DataFrame
) -> pd.DataFrame:
    """One row for each test that the data allows, with every team weighted equally.

    A team of one evening then counts as much as any, so the rows are counted too.
    """
    dawns = selection.held_out
    campaigns = dawns[dawns.is_campaign]
    tests = {
        "Fajr, each team left out": dawns,
        "Fajr, the teams with nightly records": dawns[~dawns.is_campaign],
        "Fajr, the other teams' campaigns": campaigns,
        "Fajr, those campaigns under dark skies": campaigns[campaigns.sky == 0],
    }
    if by_region is not None:
        tests["Fajr, each region left out"] = by_region
        tests["Fajr, each region left out, nightly records"] = by_region[~by_region.is_campaign]
    if len(dusks):
        tested = held_out_dusks(dusks, selection)
        for event in (WHITE_DUSK, RED_DUSK):
            tests[f"{event.title()} Isha, each team left out"] = tested[tested.event == event]
    return pd.DataFrame({name: _scores(rows) for name, rows in tests.items() if len(rows)}).T


def _scores(rows: pd.DataFrame) -> dict[str, float]:
    fixed_deg = (rows.angle_deg - PRIOR_DEG).abs().groupby(rows.study).mean()
    scores = {"teams": len(fixed_deg), "rows": len(rows), FIXED_ERROR: fixed_deg.mean()}
    scores |= by_study(rows).mean().to_dict()
    if "deep_deg" in rows:
        scores["rows_inside"] = rows.angle_deg.between(rows.shallow_deg, rows.deep_deg).sum()
    return scores
