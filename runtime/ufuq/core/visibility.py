"""The chance of sighting the new crescent, from its geometry: gates, contrast and learned trees.

The trainer also writes this file alone in other languages, so it keeps to functions of floats.

age_hours: time from the nearest conjunction to sunset, negative before it, in hours
lag_minutes: moonset less sunset, in minutes
arcl_deg: topocentric elongation at the best time (sunset + 4/9 of the lag), in degrees
arcv_deg: topocentric, airless height of the Moon above the Sun at the best time, in degrees
width_arcmin: topocentric width of the crescent at the best time, in arcminutes
cloud: 0 clear, 1 partly cloudy, 2 overcast
haze: 0 superb, 1 clear, 1.5 typical or not known, 2 hazy, 3 very hazy
latitude_deg: north positive, in degrees
longitude_deg: east positive, in degrees
day_of_year: 1 on 1 January
elevation_m: the observer's height above sea level, in metres
"""

from math import exp, log

from .models.crescent import (
    PLACE_REACH_MAG,
    USUAL_MAG,
    USUAL_MAG_PER_HAZE,
    USUAL_MAG_PER_LOG_V,
    eye_blocking,
    eye_log_odds,
    optics_blocking,
    optics_log_odds,
    own_observers_mag,
)
from .sighting.contrast import aerosol_mag, contrast_mag, season_of, white_night_mag
from .sighting.empirical import odeh_v
from .sighting.gates import gate
from .sighting.weather import TYPICAL_HAZE

PORTABLE = (
    "naked_eye_probability",
    "optical_aid_probability",
    "seasonal_eye_probability",
    "seasonal_optics_probability",
)

TYPICAL_ELEVATION_M = 150.0  # about the median of the observers' heights
EQUINOX_DAY_OF_YEAR = 80.0
LEAST_V = -6.0  # of a Moon that passes the gates, to the degree below


def naked_eye_probability(
    age_hours: float,
    lag_minutes: float,
    arcl_deg: float,
    arcv_deg: float,
    width_arcmin: float,
    cloud: float,
    haze: float,
    latitude_deg: float,
    longitude_deg: float,
) -> float:
    """One observer's chance by eye alone, from 0 to 1, for a typical season and height."""
    return seasonal_eye_probability(
        age_hours, lag_minutes, arcl_deg, arcv_deg, width_arcmin, cloud, haze,
        latitude_deg, longitude_deg, EQUINOX_DAY_OF_YEAR, TYPICAL_ELEVATION_M,
    )  # fmt: skip


def optical_aid_probability(
    age_hours: float,
    lag_minutes: float,
    arcl_deg: float,
    arcv_deg: float,
    width_arcmin: float,
    cloud: float,
    haze: float,
    latitude_deg: float,
    longitude_deg: float,
) -> float:
    """The same chance, never lower, with binoculars or a telescope at hand."""
    return seasonal_optics_probability(
        age_hours, lag_minutes, arcl_deg, arcv_deg, width_arcmin, cloud, haze,
        latitude_deg, longitude_deg, EQUINOX_DAY_OF_YEAR, TYPICAL_ELEVATION_M,
    )  # fmt: skip


def seasonal_eye_probability(
    age_hours: float,
    lag_minutes: float,
    arcl_deg: float,
    arcv_deg: float,
    width_arcmin: float,
    cloud: float,
    haze: float,
    latitude_deg: float,
    longitude_deg: float,
    day_of_year: float,
    elevation_m: float,
) -> float:
    """One observer's chance by eye alone, from 0 to 1, in the air of that season and height."""
    opening = gate(age_hours, lag_minutes, arcl_deg, arcv_deg)
    if opening == 0.0:
        return 0.0
    return opening * eye_chance(
        odeh_v(arcv_deg, width_arcmin), arcl_deg, arcv_deg, cloud, haze,
        latitude_deg, longitude_deg, season_of(day_of_year), elevation_m,
    )  # fmt: skip


def seasonal_optics_probability(
    age_hours: float,
    lag_minutes: float,
    arcl_deg: float,
    arcv_deg: float,
    width_arcmin: float,
    cloud: float,
    haze: float,
    latitude_deg: float,
    longitude_deg: float,
    day_of_year: float,
    elevation_m: float,
) -> float:
    """The same chance, never lower, with binoculars or a telescope at hand."""
    opening = gate(age_hours, lag_minutes, arcl_deg, arcv_deg)
    if opening == 0.0:
        return 0.0
    v = odeh_v(arcv_deg, width_arcmin)
    season = season_of(day_of_year)
    by_eye = eye_chance(
        v, arcl_deg, arcv_deg, cloud, haze, latitude_deg, longitude_deg, season, elevation_m
    )
    return opening * with_optics(by_eye, v, cloud, haze, latitude_deg, season)


def eye_chance(
    v: float,
    arcl_deg: float,
    arcv_deg: float,
    cloud: float,
    haze: float,
    latitude_deg: float,
    longitude_deg: float,
    season: float,
    elevation_m: float,
) -> float:
    """The learned chance by eye, for a Moon that passes the gates."""
    aerosol = aerosol_mag(latitude_deg, season, elevation_m, haze)
    contrast = contrast_mag(arcv_deg, arcl_deg, aerosol, elevation_m)
    lost = white_night_mag(latitude_deg, season) - own_observers_mag(latitude_deg, longitude_deg)
    return eye_chance_by_contrast(contrast, usual_contrast_mag(v, haze), lost, cloud, haze)


def eye_chance_by_contrast(
    contrast: float, usual_mag: float, lost_mag: float, cloud: float, haze: float
) -> float:
    """The last step of `eye_chance`, which a map takes in every cell."""
    # The air is known only roughly, so it may move a forecast only so far from what V says.
    if contrast > usual_mag + PLACE_REACH_MAG:
        contrast = usual_mag + PLACE_REACH_MAG
    elif contrast < usual_mag - PLACE_REACH_MAG:
        contrast = usual_mag - PLACE_REACH_MAG
    odds_against = exp(-eye_log_odds(contrast - lost_mag, cloud, haze))
    return exp(-eye_blocking(cloud, haze)) / (1.0 + odds_against)


def with_optics(
    by_eye: float, v: float, cloud: float, haze: float, latitude_deg: float, season: float
) -> float:
    """The chance by eye, plus the chance that optics succeed where the eye fails."""
    # Too few reports with optics exist to tell one place's air from another's.
    contrast = usual_contrast_mag(v, TYPICAL_HAZE) - white_night_mag(latitude_deg, season)
    stands_out = 1.0 / (1.0 + exp(-optics_log_odds(contrast, cloud, haze)))
    return by_eye + (1.0 - by_eye) * exp(-optics_blocking(cloud, haze)) * stands_out


def usual_contrast_mag(v: float, haze: float) -> float:
    """The contrast of a crescent with Odeh's V, in middling air."""
    return USUAL_MAG + USUAL_MAG_PER_LOG_V * log(v - LEAST_V) - USUAL_MAG_PER_HAZE * haze
