"""A committee's own reports: reading them, and what they add to the public ones."""

from pathlib import Path

import numpy as np
import pandas as pd

from ufuq import UfuqError
from ufuq.core.base.checks import HIGHEST_M, LOWEST_M
from ufuq.core.sighting.weather import ATMOSPHERE_NAMES, SKY_NAMES
from ufuq.core.visibility import seasonal_eye_probability
from ufuq.toolkit import OPTICAL_AID_FEATURES

from ..data.cleaning import Cleaned
from ..data.crescent import with_geometry
from ..data.user_table import DATE, LATITUDE, LONGITUDE, Column, read_table
from .evaluation import forecast_by_eye
from .forecast import ARGUMENTS, gates
from .own_observers import OWN_SOURCE
from .paper import paper_rows
from .scoring import compare
from .splits import held_out, lunation_folds

MAX_REPORTS = 20_000

_COLUMNS = {
    "date": (*DATE, "evening"),
    "latitude": LATITUDE,
    "longitude": LONGITUDE,
    # A bare "altitude" or "elevation" often means the Moon's.
    "elevation_m": ("site_elevation", "site_height"),
    "seen": ("seen_by_eye", "naked_eye", "eye", "v_eye", "y_eye", "sighted", "visible", "result"),
    "sky": ("cloud", "clouds", "cloud_level", "cloud_cover", "x_sky", "weather"),
    "atmosphere": ("haze", "x_atmosphere", "transparency"),
    "optics": ("seen_with_aid", "seen_with_optics", "optical_aid"),
    "binoculars": ("binocular", "v_binocular"),
    "telescope": ("v_telescope",),
    "camera": ("ccd", "v_ccd"),
}
_UNKNOWN = "unknown"
_OUTCOMES = {
    "yes": ("seen", "y", "true", "1", "sighted", "visible", "positive"),
    "no": ("not_seen", "n", "false", "0", "not_sighted", "not_visible", "invisible", "negative"),
    _UNKNOWN: ("not_sought", "not_tried", "not_used"),
}
_SKIES: dict[str, tuple[str, ...]] = dict.fromkeys((*SKY_NAMES, _UNKNOWN), ()) | {
    "clear": ("cloudless", "sunny"),
    "partly_cloudy": ("partly", "partial", "partially_cloudy"),
    "overcast": ("totally_cloudy", "rain", "rainy"),
}
_ATMOSPHERES: dict[str, tuple[str, ...]] = dict.fromkeys((*ATMOSPHERE_NAMES, _UNKNOWN), ())


def read_reports(
    path: Path, *, date_order: str | None = None, sheet: str | None = None
) -> tuple[Cleaned, list[str]]:
    """The reports, indexed by where each is in the file, and the lines that hold no report."""
    required = ("date", "latitude", "longitude", "seen")
    table = read_table(path, _COLUMNS, required, sheet=sheet, max_rows=MAX_REPORTS)
    optics = [_outcomes(table[name], _UNKNOWN) for name in ("optics", "binoculars", "telescope")]
    rows = pd.DataFrame(
        {
            "date": pd.to_datetime(table["date"].dates(date_order)),
            "latitude_deg": table["latitude"].latitudes(),
            "longitude_deg": table["longitude"].longitudes(),
            "seen_by_eye": _outcomes(table["seen"], None),
            "seen_with_aid": np.fmax.reduce(optics),
            **{
                name: np.nan_to_num(_outcomes(table[name], _UNKNOWN))
                for name in OPTICAL_AID_FEATURES
            },
            "elevation_m": table["elevation_m"].numbers(LOWEST_M, HIGHEST_M, np.nan),
            "sky": table["sky"].keywords(_SKIES, _UNKNOWN),
            "atmosphere": table["atmosphere"].keywords(_ATMOSPHERES, _UNKNOWN),
        },
        index=table.locations,
    ).replace(_UNKNOWN, None)
    reports = Cleaned(OWN_SOURCE, rows).drop(rows["seen_by_eye"].isna(), "not sought by eye")
    # A miss that cloud may explain would teach the model that the Moon was too faint.
    unexplained = reports.rows["sky"].isna() & ("sky" in table)
    reports = with_geometry(reports.drop(unexplained, "the sky is not given"))
    if not (gates(reports.rows) > 0).any():
        raise UfuqError(
            f"{path} has no report of an evening on which a new crescent could be seen; "
            f"dates must be local and Gregorian\n{reports}"
        )
    return reports, table.skipped


def impossible_sightings(reports: pd.DataFrame) -> list[str]:
    """Where a crescent is claimed that had set, was not yet born or was inside Danjon's limit."""
    return list(reports.index[(gates(reports) == 0) & (reports["seen_by_eye"] == 1)])


def comparisons(reports: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Held-out scores on the committee's reports and on ICOP's, with and without the former."""
    folds = lunation_folds(reports)
    own, icop = reports["source"] == OWN_SOURCE, paper_rows(reports)
    models = {
        "with your reports": held_out(forecast_by_eye, reports, folds),
        "without them": held_out(
            lambda train, test: forecast_by_eye(train[train["source"] != OWN_SOURCE], test),
            reports,
            folds,
        ),
    }
    shipped = [
        seasonal_eye_probability(*row) for row in reports.loc[own, list(ARGUMENTS)].to_numpy()
    ]
    on_own = {name: chance[own] for name, chance in models.items()}
    return (
        compare(reports[own], {**on_own, "as shipped": shipped}),
        compare(reports[icop], {name: chance[icop] for name, chance in models.items()}),
    )


def _outcomes(column: Column, blank: str | None) -> list[float]:
    numbers = {"yes": 1.0, "no": 0.0, _UNKNOWN: np.nan}
    return [numbers[word] for word in column.keywords(_OUTCOMES, blank)]
