"""When the Sun and the Moon set. Times are seconds from 00:00 UTC of `day`; absent ones are NaN."""

from math import acos, cos, isnan, radians, sin, sqrt, tan

from .paths import (
    DECLINATION_RAD,
    HOUR_ANGLE_RAD,
    MOON_PATH_REACH_S,
    PATH_PARALLAX_RAD,
    PATH_S,
    moon_path,
)
from .sun import ABSENT, EVENING, TURN, altitude_sine, crossing_s, passage_s, sun_track

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from .paths import SkyPath

    Site = tuple[float, float, float]
    """Where an observer stands.

    sin_latitude: north positive
    cos_latitude: never negative
    longitude_rad: east positive
    """

COS_LATITUDE: "Final" = 1

MOON_RADIUS: "Final" = 0.2724  # 1,737.4 km, in equatorial radii of the Earth
POLAR_FLATTENING: "Final" = 0.003353  # 1/298.257, of WGS 84
_SUNSET_SINE: "Final" = altitude_sine(50.0 / 60.0)  # 34′ of refraction and the Sun's radius of 16′
_REFRACTION_SINE: "Final" = sin(radians(34.0 / 60.0))
_LUNAR_DAY_S: "Final" = 90000.0  # a little over the mean of 24 h 50 min

# The closed form for moonset needs a Moon that crosses the horizon steeply: a latitude below 72.5°,
# a Moon that is up for 3.4 to 20.6 hours, and one that is not within 3.5 minutes of rising.
_LEAST_COS_LATITUDE: "Final" = 0.3
_MOST_COS_ARC: "Final" = 0.9
_JUST_RISING_RAD: "Final" = 0.015

# The most that the Earth's rotation, at the equator, and the Moon's own motion change its altitude.
_ROTATION_RAD_PER_S: "Final" = 7.3e-5
_OWN_MOTION_RAD_PER_S: "Final" = 1.6e-6
_LEAST_STEP_S: "Final" = 240.0


def site(latitude_deg: float, longitude_deg: float) -> "Site":
    """The form of a place that the paths need."""
    latitude = radians(latitude_deg)
    return sin(latitude), cos(latitude), radians(longitude_deg)


def sunset_s(latitude_deg: float, longitude_deg: float, day: int) -> float:
    """The sunset that follows the day's transit."""
    transit_s, _, track = sun_track(latitude_deg, longitude_deg, day)
    return transit_s + passage_s(track, _SUNSET_SINE, EVENING)


def dusk_s(latitude_deg: float, longitude_deg: float, day: int, depression_deg: float) -> float:
    """When the Sun sinks through a depression."""
    transit_s, _, track = sun_track(latitude_deg, longitude_deg, day)
    return transit_s + crossing_s(track, depression_deg, EVENING)


def refraction_deg(altitude_deg: float) -> float:
    """How far the air lifts a body at that airless altitude (Sæmundsson, in Meeus's 16.4)."""
    bent = max(altitude_deg, -1.0)  # the formula has no meaning far below the horizon
    return 1.02 / 60.0 / tan(radians(bent + 10.3 / (bent + 5.11)))


def moonset_s(here: "Site", day: int, sun: "SkyPath", moon: "SkyPath", start_s: float) -> float:
    """The upper limb's next setting if it is up at `start_s`, and otherwise its last."""
    seconds = _setting_s(here, moon, start_s)
    if not isnan(seconds):
        # Nearer the poles the Moon sinks more slowly, so the same error costs more seconds.
        if abs(seconds - moon[PATH_S]) < MOON_PATH_REACH_S * here[COS_LATITUDE]:
            return seconds
        closer = moon_path(day, seconds, sun)
        seconds = _setting_s(here, closer, seconds - 3600.0)
        if not isnan(seconds) and abs(seconds - closer[PATH_S]) < 1800.0:
            return seconds
    return _searched_setting_s(here, day, sun, start_s)


def moon_clearance(here: "Site", day: int, sun: "SkyPath", seconds: float) -> float:
    """How far the upper limb is above the horizon, in radians while that is small."""
    sin_latitude, cos_latitude, longitude = here
    moon = moon_path(day, seconds, sun)
    declination, setting = (
        moon[DECLINATION_RAD],
        _setting_sine(sin_latitude, moon[PATH_PARALLAX_RAD]),
    )
    from_rotation = cos_latitude * cos(declination) * cos(moon[HOUR_ANGLE_RAD] + longitude)
    return sin_latitude * sin(declination) + from_rotation - setting


def _setting_sine(sin_latitude: float, parallax: float) -> float:
    """The sine of the geocentric altitude at moonset."""
    earth_radius = 1.0 - POLAR_FLATTENING * sin_latitude * sin_latitude
    return parallax * (earth_radius - MOON_RADIUS) - _REFRACTION_SINE


def _setting_s(here: "Site", moon: "SkyPath", start_s: float) -> float:
    """`moonset_s` in closed form. Absent if the Moon's path is shallow or it is just rising."""
    sin_latitude, cos_latitude, longitude = here
    path_s, hour_angle, turning, declination, climb, parallax, _, _, _, _ = moon
    if cos_latitude < _LEAST_COS_LATITUDE:
        return ABSENT
    sin_declination, cos_declination = sin(declination), cos(declination)
    height = _setting_sine(sin_latitude, parallax) - sin_latitude * sin_declination
    cos_arc = height / (cos_latitude * cos_declination)
    if abs(cos_arc) >= _MOST_COS_ARC:
        return ABSENT
    # The arc from transit to setting widens as the declination changes.
    sin_arc = sqrt(1.0 - cos_arc * cos_arc)
    slope = sin_latitude / cos_latitude - cos_arc * sin_declination / cos_declination
    widening = slope * climb / sin_arc
    elapsed = start_s - path_s
    arc = acos(cos_arc) + widening * elapsed
    to_go = (arc - hour_angle - longitude - turning * elapsed) % TURN
    if to_go > 2.0 * arc - _JUST_RISING_RAD:
        if to_go < 2.0 * arc + _JUST_RISING_RAD:
            return ABSENT
        to_go -= TURN
    speed = turning - widening
    widened = widening * (elapsed + to_go / speed)
    return start_s + (to_go - 0.5 * widened * widened * cos_arc / sin_arc) / speed


def _searched_setting_s(here: "Site", day: int, sun: "SkyPath", start_s: float) -> float:
    """`moonset_s` by stepping to the horizon, for at most a lunar day."""
    # No clearance changes faster, so no step skips a setting.
    fastest = _ROTATION_RAD_PER_S * here[COS_LATITUDE] + _OWN_MOTION_RAD_PER_S
    near_s, near = start_s, moon_clearance(here, day, sun, start_s)
    direction = 1.0 if near > 0.0 else -1.0
    while abs(near_s - start_s) + abs(near) / fastest < _LUNAR_DAY_S:
        step_s = direction * max(abs(near) / fastest, _LEAST_STEP_S)
        far = moon_clearance(here, day, sun, near_s + step_s)
        if (far > 0.0) != (near > 0.0):
            guess_s = near_s + step_s * near / (near - far)
            return guess_s + step_s * moon_clearance(here, day, sun, guess_s) / (near - far)
        near_s, near = near_s + step_s, far
    return ABSENT
