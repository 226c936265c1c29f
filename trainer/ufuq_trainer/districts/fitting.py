"""Finds the point and the whole minutes that turn a preset's times into a district's table."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from ufuq import Method, get_method
from ufuq.core.layout import DHUHR, FAJR, ISHA, MAGHRIB, TIME_NAMES, TIMES
from ufuq.core.method.prepare import rounding_bias_s
from ufuq.core.place_height import height_used_m
from ufuq.core.prayer import prayer_seconds

from ..arrays import Floats, Integers
from .rows import PUBLISHERS, Point, Publisher

MONTHS = 12
MINUTES_PER_DEG = 4.0
# Maghrib's minutes cover this share of a table's days, with a little to spare for the other days.
# Month by month less will do, since rounding up leaves most months with more than they need.
COVERED_SHARE, MONTHLY_COVERED_SHARE = 0.98, 0.85
MAGHRIB_SPARE_MIN = 0.1
_NORTH_DEG = np.arange(-20, 21) * 0.05  # the steps tried from a district's towns
_EAST_DEG = np.arange(-7, 8) * 0.02  # and from the longitude that its Dhuhr implies
_DAY_ZERO = pd.Timestamp("2000-01-01", tz="UTC")


@dataclass(frozen=True)
class District:
    name: str
    towns: pd.DataFrame
    """`lat` and `lon`."""
    latitude: float
    longitude: float
    height_m: float | None
    """None if the times are those of the user's own point."""
    minutes: Integers
    """A row of six for the year, or for each month."""


def fit_districts(name: str, data_dir: Path, days: pd.DataFrame | None = None) -> list[District]:
    """Those of one preset, from all of its `printed_days` or from some."""
    publisher = PUBLISHERS[name]
    method = get_method(name, districts=None)
    if publisher.units:
        units = pd.read_csv(data_dir / publisher.units)
        return [_of_unit(unit, method) for _, unit in units.iterrows()]
    days = printed_days(publisher, data_dir) if days is None else days
    towns = pd.read_csv(data_dir / publisher.zone_towns) if publisher.zone_towns else None
    districts = [
        District("", _town(lat, lon), lat, lon, None, np.array([minutes]))
        for lat, lon, minutes in publisher.reported
    ]
    for place, own in days.groupby("place"):
        own_towns = own.iloc[:1] if towns is None else towns[towns.zone == place]
        if publisher.point is Point.SHARED:
            shared = days[days.place == publisher.shared_town]
            point = shared.lat.iloc[0], shared.lon.iloc[0]
            minutes = _differences(own, shared)
        else:
            point = own.lat.iloc[0], own.lon.iloc[0]
            if publisher.point is Point.FITTED:
                point = _best_point(own, method, *point)
            residuals = _residuals(own, method, *point)
            minutes = _monthly(residuals, own) if publisher.is_monthly else _whole(residuals)[None]
        height_m = None if publisher.point is Point.OWN else 0.0
        districts.append(District(str(place), own_towns[["lat", "lon"]], *point, height_m, minutes))
    return districts


def printed_days(publisher: Publisher, data_dir: Path) -> pd.DataFrame:
    """`place`, `lat`, `lon`, `day`, `month`, and the six times in minutes from 00:00 UTC."""
    days = pd.concat([pd.read_csv(data_dir / name) for name in publisher.tables], ignore_index=True)
    if publisher.zone_towns:
        centres = pd.read_csv(data_dir / publisher.zone_towns).groupby("zone")[["lat", "lon"]]
        days = days.join(centres.median(), on="zone", how="inner")
        days = days.assign(place=days.zone, tz=publisher.zone_clock)
    if publisher.only:
        days = days[days.place.isin(publisher.only)]
    dates = pd.to_datetime(days.date, utc=True)
    times = {name: _minutes_utc(days, name) for name in TIME_NAMES}
    times |= {name: times[name] * np.nan for name in publisher.unfollowed}
    days = days.assign(day=(dates - _DAY_ZERO).dt.days, month=dates.dt.month - 1, **times)
    return days.sort_values(["place", "day"], ignore_index=True)


def misses(district: District, days: pd.DataFrame, name: str) -> Floats:
    """The district's times less the printed ones, in minutes."""
    point = district.latitude, district.longitude
    computed = _computed(days, get_method(name, districts=None), *point)
    added = district.minutes[days.month % len(district.minutes)]
    found: Floats = computed + added - days[list(TIME_NAMES)].to_numpy()
    return found


def _minutes_utc(days: pd.DataFrame, time: str) -> "pd.Series[float]":
    minutes = []
    for zone, own in days.groupby("tz"):
        moments = pd.to_datetime(own.date + " " + own[time].astype("string"))
        since = moments.dt.tz_localize(str(zone)) - pd.to_datetime(own.date, utc=True)
        minutes.append(since.dt.total_seconds() / 60)
    return pd.concat(minutes)


def _town(latitude: float, longitude: float) -> pd.DataFrame:
    return pd.DataFrame({"lat": [latitude], "lon": [longitude]})


def _of_unit(unit: "pd.Series[float]", method: Method) -> District:
    """A lower horizon becomes the height that gives it, and deeper twilights become minutes."""
    dip_deg = unit["horizon_deg"] - method.horizon_angle
    height_m = method.elevation_dip_from_m + (dip_deg / method.elevation_dip) ** 2 if dip_deg else 0
    minutes = np.zeros((1, TIMES), np.int64)
    minutes[0, FAJR] = -MINUTES_PER_DEG * (unit["fajr_deg"] - method.numbers.dawn.angle)
    minutes[0, ISHA] = MINUTES_PER_DEG * (unit["isha_deg"] - method.numbers.dusk.angle)
    point = unit["implied_lat"], unit["implied_lon"]
    return District(str(unit["unit"]), _town(*point), *point, height_m, minutes)


def _computed(days: pd.DataFrame, method: Method, latitude: float, longitude: float) -> Floats:
    where = method.numbers, latitude, longitude
    height_m = height_used_m(*where, np.nan)
    times = [prayer_seconds(*where, day, height_m)[:TIMES] for day in days.day]
    minutes: Floats = np.array(times).reshape(-1, TIMES) / 60
    return minutes


def _residuals(days: pd.DataFrame, method: Method, latitude: float, longitude: float) -> Floats:
    """The printed times less the unrounded ones. Within half a minute, they round to the print."""
    unrounded = _computed(days, method.replace(rounding="none"), latitude, longitude)
    biases = np.array([rounding_bias_s(method.numbers, time) / 60 - 0.5 for time in range(TIMES)])
    residuals: Floats = days[list(TIME_NAMES)].to_numpy() - unrounded - biases
    return residuals


def _whole(residuals: Floats, covered: float = COVERED_SHARE) -> Integers:
    """The nearest whole minutes, but for Maghrib the fewest that are hardly ever early."""
    minutes: Floats = np.round(np.ma.masked_invalid(residuals).mean(axis=0).filled(0))
    latest = np.nanquantile(residuals[:, MAGHRIB], covered)
    minutes[MAGHRIB] = np.ceil(latest - 0.5 + MAGHRIB_SPARE_MIN)
    return minutes.astype(np.int64)


def _monthly(residuals: Floats, days: pd.DataFrame) -> Integers:
    """By one wave through the year, since the steps of one year's table are not the next's."""

    def waves(months: Floats) -> Floats:
        angles = 2 * np.pi * (months + 0.5) / MONTHS
        return np.column_stack([np.ones(len(angles)), np.sin(angles), np.cos(angles)])

    own = waves(days.month.to_numpy())
    coefficients = np.linalg.lstsq(own, residuals)[0]
    rest = residuals - own @ coefficients
    months = waves(np.arange(float(MONTHS))) @ coefficients
    return np.array([_whole(rest + month, MONTHLY_COVERED_SHARE) for month in months])


def _differences(days: pd.DataFrame, shared: pd.DataFrame) -> Integers:
    times = list(TIME_NAMES)
    differences = days[times] - shared.set_index("day").loc[days.day, times].to_numpy()
    minutes: Integers = differences.groupby(days.month).median().round().to_numpy(np.int64)
    return minutes


def _best_point(
    days: pd.DataFrame, method: Method, latitude: float, longitude: float
) -> tuple[float, float]:
    """The point at which whole minutes leave the least squares."""
    latitude, longitude = round(latitude, 2), round(longitude, 2)
    residuals = _residuals(days, method, latitude, longitude)
    per_deg_north = _residuals(days, method, latitude + 1, longitude) - residuals
    implied_deg = round(-np.median(residuals[:, DHUHR]) / MINUTES_PER_DEG, 2)

    def squares(step: tuple[float, float]) -> float:
        moved = residuals + step[0] * per_deg_north + step[1] * MINUTES_PER_DEG
        return round(float(((moved - _whole(moved)) ** 2).sum()), 6)

    steps = ((north, implied_deg + east) for north in _NORTH_DEG for east in _EAST_DEG)
    north, east = min(steps, key=squares)
    return round(latitude + north, 2), round(longitude + east, 2)
