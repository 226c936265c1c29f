"""The chance of sighting the new crescent, from its geometry: gates, boosted trees and a curve.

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

from math import exp

from .models.crescent import (
    EYE_OVERCAST_SHARE,
    OPTICS_OVERCAST_SHARE,
    eye_curve_blocking,
    eye_curve_log_odds,
    eye_trees_log_odds,
    optics_curve_blocking,
    optics_curve_log_odds,
    own_observers_log_odds,
)
from .sighting.contrast import (
    STANDARD_AEROSOL_MAG,
    aerosol_air_mass,
    aerosol_mag,
    best_depression_deg,
    clean_contrast_mag,
    season_of,
    summer_of,
    usual_contrast_mag,
    white_night_mag,
)
from .sighting.empirical import odeh_v
from .sighting.gates import gate

TYPICAL_ELEVATION_M = 150.0  # about the median of the observers' heights
EQUINOX_DAY_OF_YEAR = 80.0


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
    """The chance by eye for a Moon that passes the gates: the mean of the trees and the curve."""
    depression_deg = best_depression_deg(arcv_deg)
    altitude_deg = arcv_deg - depression_deg
    clean_mag = clean_contrast_mag(altitude_deg, depression_deg, arcl_deg, elevation_m)
    air_mass = aerosol_air_mass(altitude_deg)
    summer = summer_of(latitude_deg, season)
    lost_mag = white_night_mag(latitude_deg, season)
    skill = own_observers_log_odds(latitude_deg, longitude_deg)

    local_mag = clean_mag - air_mass * aerosol_mag(latitude_deg, summer, elevation_m, haze)
    log_odds = eye_curve_log_odds(local_mag - lost_mag, cloud, haze)
    chance = exp(-eye_curve_blocking(cloud, haze)) / (1.0 + exp(-skill - log_odds))
    # No report comes from a white night, so there the trees give way to the curve.
    if lost_mag < 1.0:
        standard_mag = clean_mag - air_mass * STANDARD_AEROSOL_MAG
        log_odds = eye_trees_log_odds(
            standard_mag, v, arcv_deg, arcl_deg, cloud, haze, latitude_deg, elevation_m, summer
        )
        chance += 0.5 * (1.0 - lost_mag) * (1.0 / (1.0 + exp(-skill - log_odds)) - chance)
    return chance if cloud <= 1.0 else chance * _through_cloud(cloud, EYE_OVERCAST_SHARE)


def with_optics(
    by_eye: float, v: float, cloud: float, haze: float, latitude_deg: float, season: float
) -> float:
    """The chance by eye, plus the chance that optics succeed where the eye fails."""
    # Too few reports with optics exist to tell one place's air from another's.
    contrast_mag = usual_contrast_mag(v) - white_night_mag(latitude_deg, season)
    log_odds = optics_curve_log_odds(contrast_mag, cloud, haze)
    chance = exp(-optics_curve_blocking(cloud, haze)) / (1.0 + exp(-log_odds))
    if cloud > 1.0:
        chance *= _through_cloud(cloud, OPTICS_OVERCAST_SHARE)
    return by_eye + (1.0 - by_eye) * chance


def _through_cloud(cloud: float, overcast_share: float) -> float:
    """The share of the chance that is left as a partly cloudy sky turns overcast."""
    return 1.0 - (cloud - 1.0) * (1.0 - overcast_share)
