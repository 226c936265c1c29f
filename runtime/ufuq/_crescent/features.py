"""The named numbers that describe an evening. The trainer and the runtime both get them here."""

from math import isnan, nan

from .._dates import date_of
from ..core import crescent
from ..core.crescent_chance import seasonal_day
from ..core.sky import geometry
from ..core.sky.moon import age_hours
from ..core.visibility import TYPICAL_ELEVATION_M

OPTICAL_AID_FEATURES = ("binoculars", "telescope", "camera")

# The paper also lists the Sun's altitude at sunset, which never varies.
_PAPER = {
    "conjunction_hour": "time of the nearest conjunction, in hours of the UTC day",
    "year": "year of the evening's date",
    "month": "month of the evening's date, 1 to 12",
    "day_of_month": "day of the evening's date, 1 to 31",
    "clarity": "atmosphere: 1 superb, 0.85 clear, 0.725 typical, 0.6 hazy, 0.5 very hazy",
    "binoculars": "1 if binoculars showed the crescent, else 0",
    "telescope": "1 if a telescope showed the crescent, else 0",
    "camera": "1 if a camera showed the crescent, else 0",
    "longitude_deg": "east positive, in degrees",
    "latitude_deg": "north positive, in degrees",
    "sunset_hour": "time of sunset, in hours of the UTC day",
    "moonset_hour": "time of moonset, in hours of the UTC day",
    "lag_minutes": "moonset less sunset, in minutes",
    "age_hours": "time from the nearest conjunction to sunset, negative before it, in hours",
    "moon_altitude_deg": "the Moon's altitude at sunset, in degrees",
    "altitude_difference_deg": "the Moon's altitude less the Sun's at sunset, in degrees",
    "moon_azimuth_deg": "the Moon's azimuth at sunset, in degrees east of north",
    "sun_azimuth_deg": "the Sun's azimuth at sunset, in degrees east of north",
    "azimuth_difference_deg": "the Sun's azimuth less the Moon's at sunset, in degrees",
    "elongation_deg": "angle between the Sun and the Moon at sunset, in degrees",
    "illumination": "lit share of the Moon's disc at sunset, 0 to 1",
}
PAPER_FEATURES = tuple(_PAPER)

# Positions are topocentric and airless.
FEATURES = _PAPER | {
    "cloud": "0 clear, 1 partly cloudy, 2 overcast",
    "haze": "0 superb, 1 clear, 1.5 typical or not known, 2 hazy, 3 very hazy",
    "arcl_deg": "angle between the Sun and the Moon at the best time, in degrees",
    "arcv_deg": "the Moon's altitude less the Sun's at the best time, in degrees",
    "width_arcmin": "width of the crescent at the best time, in arcminutes",
    "yallop_q": "Yallop's q",
    "odeh_v": "Odeh's V",
    "day_of_year": "about 1 on 1 January, with a fraction",
    "elevation_m": "the observer's height above sea level, in metres; 150 if it is not known",
}

_CLARITY_OF_HAZE = {0.0: 1.0, 1.0: 0.85, 1.5: 0.725, 2.0: 0.6, 3.0: 0.5}
_WITHOUT_GEOMETRY = (crescent.NO_SUNSET, crescent.FAR_FROM_NEW_MOON, crescent.NO_MOONSET)


def describe_evening(
    evening: "crescent.Evening",
    latitude_deg: float,
    longitude_deg: float,
    day: int,
    cloud: float,
    haze: float,
    elevation_m: float = nan,
) -> dict[str, float]:
    """Every feature but what optics showed; none far from new Moon or without both settings."""
    sunset_s, moonset_s = evening[crescent.SUNSET_S], evening[crescent.MOONSET_S]
    if evening[crescent.REASON] in _WITHOUT_GEOMETRY or isnan(moonset_s):
        return {}
    at_sunset = geometry.view(latitude_deg, longitude_deg, day, sunset_s)
    age = age_hours(day, sunset_s)
    on = date_of(day)
    return {
        "conjunction_hour": (sunset_s / 3600 - age) % 24,
        "year": on.year,
        "month": on.month,
        "day_of_month": on.day,
        "clarity": _CLARITY_OF_HAZE[haze],
        "longitude_deg": longitude_deg,
        "latitude_deg": latitude_deg,
        "sunset_hour": sunset_s / 3600 % 24,
        "moonset_hour": moonset_s / 3600 % 24,
        "lag_minutes": evening[crescent.LAG_MINUTES],
        "age_hours": age,
        "moon_altitude_deg": at_sunset[geometry.MOON_ALTITUDE_DEG],
        "altitude_difference_deg": at_sunset[geometry.ARCV_DEG],
        "moon_azimuth_deg": at_sunset[geometry.MOON_AZIMUTH_DEG],
        "sun_azimuth_deg": at_sunset[geometry.SUN_AZIMUTH_DEG],
        "azimuth_difference_deg": at_sunset[geometry.DAZ_DEG],
        "elongation_deg": at_sunset[geometry.ARCL_DEG],
        "illumination": at_sunset[geometry.ILLUMINATION],
        "cloud": cloud,
        "haze": haze,
        "arcl_deg": evening[crescent.ARCL_DEG],
        "arcv_deg": evening[crescent.ARCV_DEG],
        "width_arcmin": evening[crescent.WIDTH_ARCMIN],
        "yallop_q": evening[crescent.YALLOP_Q],
        "odeh_v": evening[crescent.ODEH_V],
        "day_of_year": seasonal_day(day),
        "elevation_m": TYPICAL_ELEVATION_M if isnan(elevation_m) else elevation_m,
    }
