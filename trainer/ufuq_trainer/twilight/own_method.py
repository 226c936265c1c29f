"""A method from a user's own sightings, alone or together with the public observations."""

from datetime import timedelta, timezone
from math import ceil, cos, nan, radians
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ufuq import Method, Place, UfuqError, prayer_times
from ufuq.core.models.twilight import DEEP_MARGIN_DEG
from ufuq.core.twilight import learned as twilight
from ufuq.toolkit import day_number

from ..arrays import Floats
from ..data.twilight import DAWN, RED_DUSK, WHITE_DUSK, solar_dates
from ..timetable.seasons import Correction, harmonic_terms, seasonal_correction
from .nested import DEEP_TAIL, select

LEAST_SIGHTINGS = 3
# Sightings further apart than this are not of one site, and cannot share a seasonal correction.
SITE_SPAN_DEG = 1.0
# The variance of a median, in units of that of a mean.
MEDIAN_VARIANCE = np.pi / 2
SKY_DEG_PER_MINUTE = 0.25
MAX_DAWN_MARGIN_DEG = 10.0
YEAR = range(1, 367)
PUBLIC_ANGLE = {
    DAWN: twilight.observed_fajr_deg,
    WHITE_DUSK: twilight.observed_isha_deg,
    RED_DUSK: twilight.observed_red_isha_deg,
}


class Level(NamedTuple):
    """One prayer's fixed angle or, with the public data, its base for the `observed` model.

    `rows` has the sightings used, with public_deg, fitted_deg and unseen_deg, which is fitted
    without that row's month.
    """

    event: str
    rows: pd.DataFrame
    setting_deg: float
    own_share: float


class Learned(NamedTuple):
    method: Method
    levels: dict[str, Level]
    corrections: dict[str, Correction]


def public_weight(observations: pd.DataFrame) -> float:
    """How many of one site's sightings the public model is worth.

    That is the scatter between nights over the scatter between studies, on studies left out.
    """
    tested = select(observations[observations.event == DAWN]).held_out
    errors = (tested.angle_deg - tested.predicted_deg).groupby(tested.study)
    return float(MEDIAN_VARIANCE * errors.var().mean() / (errors.median() ** 2).mean())


def learn_method(sightings: pd.DataFrame, name: str, dusk: str, weight: float = 0.0) -> Learned:
    """With a `weight` from `public_weight`, move the public model. Without, fit fixed angles."""
    levels = {"fajr": _level(sightings, DAWN, weight), "isha": _level(sightings, dusk, weight)}
    count = sum(len(level.rows) for level in levels.values())
    if not count:
        raise UfuqError(f"the log needs at least {LEAST_SIGHTINGS} dawns, or as many {dusk} dusks")
    model = "observed_red" if dusk == RED_DUSK else "observed"
    settings: dict[str, Any] = {
        "name": name,
        "source": f"{count} sightings, {sightings.date.min()} to {sightings.date.max()}",
        "basis": "fitted",
        "twilight_model": model if weight else None,
        "fajr_angle": levels["fajr"].setting_deg,
        "isha_angle": levels["isha"].setting_deg,
    }
    bare = Method(**settings, rounding="none", high_latitude="none")
    corrections = {
        prayer: correction
        for prayer, level in levels.items()
        if (correction := _correction(bare, prayer, level.rows))
    }
    method = Method(
        **settings,
        dawn_margin=_dawn_margin_deg(sightings, bare, levels["fajr"], corrections.get("fajr")),
        adjustments={prayer: each.offset for prayer, each in corrections.items()},
        seasonal_minutes={prayer: each.harmonics for prayer, each in corrections.items()},
    )
    return Learned(method, levels, corrections)


def _level(sightings: pd.DataFrame, event: str, weight: float) -> Level:
    public = PUBLIC_ANGLE[event]
    equator_deg = public(0.0, 1.0)
    rows = sightings[sightings.event == event].sort_values("moment")
    if len(rows) < (1 if weight else LEAST_SIGHTINGS):
        at_site_deg = float(np.mean([public(sightings.latitude.median(), day) for day in YEAR]))
        return Level(event, rows.iloc[:0], round(equator_deg if weight else at_site_deg, 2), 0.0)
    days = [on.timetuple().tm_yday for on in rows.date]
    public_deg = np.array(list(map(public, rows.latitude, days)))
    start_deg = public_deg if weight else 0.0
    excess_deg = rows.angle_deg.to_numpy() - start_deg
    shift_deg = _shrunk_median(excess_deg, weight)
    months = rows.moment.dt.month
    without = {each: _shrunk_median(excess_deg[months != each], weight) for each in set(months)}
    rows = rows.assign(
        public_deg=public_deg,
        fitted_deg=start_deg + shift_deg,
        unseen_deg=start_deg + months.map(without),
    )
    setting_deg = shift_deg + equator_deg if weight else shift_deg
    return Level(event, rows, round(setting_deg, 2), len(rows) / (len(rows) + weight))


def _shrunk_median(values: Floats, weight: float) -> float:
    return float(np.median(values)) * len(values) / (len(values) + weight) if len(values) else nan


def _correction(method: Method, prayer: str, rows: pd.DataFrame) -> Correction | None:
    if rows.empty or max(np.ptp(rows.latitude), np.ptp(rows.longitude)) > SITE_SPAN_DEG:
        return None
    days, late_minutes = [], []
    for row, on in zip(rows.itertuples(), solar_dates(rows).dt.date, strict=True):
        place = Place(row.latitude, row.longitude, timezone(timedelta(hours=row.longitude / 15)))
        if computed := getattr(prayer_times(place, on, method), prayer):
            days.append(day_number(on))
            late_minutes.append((row.moment - computed) / timedelta(minutes=1))
    return seasonal_correction(np.array(days, float), np.array(late_minutes)) if days else None


def _dawn_margin_deg(
    sightings: pd.DataFrame, method: Method, dawn: Level, correction: Correction | None
) -> float:
    """Reach the log's early dawns and the public ones: a town's glare hides dawn, no more."""
    nearest_equator = sightings.latitude.abs().min()
    # A base moves the model alike at every latitude, so its margin can be read at the equator.
    latitude = 0.0 if method.twilight_model else nearest_equator
    margin_deg = max(twilight.earliest_fajr_deg(latitude, day) for day in YEAR) - dawn.setting_deg
    # A few sightings cannot show how much the nights differ.
    margin_deg = max(margin_deg, DEEP_MARGIN_DEG)
    if not dawn.rows.empty:
        own_deg = dawn.rows.angle_deg - dawn.rows.fitted_deg
        margin_deg = max(margin_deg, own_deg.quantile(1 - DEEP_TAIL, "higher"))
    if correction:
        # The correction moves Imsak with Fajr, so its greatest delay has to be made up.
        terms = harmonic_terms(np.array(YEAR, float), len(correction.harmonics) // 2)
        delay_minutes = max(0.0, *(terms @ (correction.offset, *correction.harmonics)))
        margin_deg += delay_minutes * SKY_DEG_PER_MINUTE * cos(radians(nearest_equator))
    if margin_deg > MAX_DAWN_MARGIN_DEG:
        raise UfuqError(
            f"the log's usual dawn is {margin_deg:.0f}° short of the earliest plausible one. "
            "Check it for a wrong time, and for a sky too bright to show the first light"
        )
    return ceil(100 * margin_deg) / 100
