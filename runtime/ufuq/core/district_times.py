"""The times of an authority that prints one timetable for each zone or town."""

from math import isnan

from .layout import FAJR
from .method.prepare import needs_height
from .method.record import Method
from .models.districts import district_at
from .place_height import height_used_m
from .prayer import prayer_seconds

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from .prayer import DayTimes

_ELEVATION: "Final" = 2  # where a `District` holds it


def district_seconds(
    method: Method,
    latitude_deg: float,
    longitude_deg: float,
    day: int,
    elevation_m: float,
    ramadan_night: bool,
    utc_offset_s: float,
) -> "DayTimes":
    """The times of the place's district, or its own if it is in none. Its height may be absent."""
    north_deg, east_deg, height_m, added_s = district_at(method, latitude_deg, longitude_deg, day)
    if isnan(height_m) or not needs_height(method):
        height_m = height_used_m(method, latitude_deg, longitude_deg, elevation_m)
    fajr, sunrise, dhuhr, asr, maghrib, isha, rules = prayer_seconds(
        method, north_deg, east_deg, day, height_m, ramadan_night, utc_offset_s
    )
    to_fajr, to_sunrise, to_dhuhr, to_asr, to_maghrib, to_isha = added_s
    return (
        fajr + to_fajr,
        sunrise + to_sunrise,
        dhuhr + to_dhuhr,
        asr + to_asr,
        maghrib + to_maghrib,
        isha + to_isha,
        rules,
    )


def district_height_m(
    method: Method, latitude_deg: float, longitude_deg: float, elevation_m: float
) -> float:
    """The height for which the place's timetable is worked out, or else `elevation_m`."""
    height_m = district_at(method, latitude_deg, longitude_deg, 0)[_ELEVATION]
    return elevation_m if isnan(height_m) else height_m


def district_imsak_s(
    method: Method,
    latitude_deg: float,
    longitude_deg: float,
    day: int,
    elevation_m: float,
    own_imsak_s: float,
    fajr_s: float,
    utc_offset_s: float,
) -> float:
    """The place's own Imsak, moved as far as the district's Fajr is from the place's own."""
    own = prayer_seconds(method, latitude_deg, longitude_deg, day, elevation_m, False, utc_offset_s)
    moved_s = fajr_s - own[FAJR]
    return own_imsak_s if isnan(moved_s) else own_imsak_s + moved_s
