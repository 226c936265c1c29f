"""The Sun's and the Moon's paths across the sky, as straight lines from one instant.

A path lets one evaluation of a series serve a whole evening.
"""

from math import asin, atan2, cos, sin, sqrt

from .moon import SUN_RAD_PER_S, moon_motion
from .sun import PARALLAX_RAD, sun_position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    SkyPath = tuple[float, float, float, float, float, float, float, float, float, float]
    """Where a body is at one instant, seen from the Earth's centre, and how fast it moves.

    path_s: the instant, in seconds from 00:00 UTC
    hour_angle_rad: at Greenwich
    hour_angle_rad_per_s: its speed
    declination_rad: north positive
    declination_rad_per_s: its speed
    parallax_rad: the Earth's equatorial radius over the body's distance
    longitude_rad: along the ecliptic
    longitude_rad_per_s: its speed
    obliquity_rad: the tilt of the Earth's axis
    sidereal_rad: Greenwich sidereal time
    """

PATH_S: "Final" = 0
HOUR_ANGLE_RAD: "Final" = 1
DECLINATION_RAD: "Final" = 3
PATH_PARALLAX_RAD: "Final" = 5
LONGITUDE_RAD: "Final" = 6
LONGITUDE_RAD_PER_S: "Final" = 7
_OBLIQUITY_RAD: "Final" = 8
_SIDEREAL_RAD: "Final" = 9

EARTH_RAD_PER_S: "Final" = 7.2921159e-5  # a turn in a sidereal day of 86,164.09 s
MOON_PATH_REACH_S: "Final" = 6600.0  # by then the Moon has left its path by up to 30″


def sun_path(day: int, seconds: float) -> "SkyPath":
    """Good to about 1″ for six hours either way."""
    longitude, distance_au, obliquity, sidereal = sun_position(day, seconds)
    speed = SUN_RAD_PER_S / (distance_au * distance_au)
    sin_tilt, cos_tilt = sin(obliquity), cos(obliquity)
    x, sin_longitude = cos(longitude), sin(longitude)
    z = sin_tilt * sin_longitude
    off_axis_squared = 1.0 - z * z
    return (
        seconds,
        sidereal - atan2(cos_tilt * sin_longitude, x),
        EARTH_RAD_PER_S - speed * cos_tilt / off_axis_squared,
        asin(z),
        speed * sin_tilt * x / sqrt(off_axis_squared),
        PARALLAX_RAD / distance_au,
        longitude,
        speed,
        obliquity,
        sidereal,
    )


def moon_path(day: int, seconds: float, sun: "SkyPath") -> "SkyPath":
    """`sun` is a path of the same `day`; it supplies the Earth's tilt and rotation."""
    longitude, latitude, parallax, speed, climb = moon_motion(day, seconds)
    obliquity = sun[_OBLIQUITY_RAD]
    sidereal = sun[_SIDEREAL_RAD] + EARTH_RAD_PER_S * (seconds - sun[PATH_S])
    sin_tilt, cos_tilt = sin(obliquity), cos(obliquity)
    # Direction and velocity on the ecliptic's axes (x, across, north), then on the equator's.
    in_plane, north = cos(latitude), sin(latitude)
    x, across = in_plane * cos(longitude), in_plane * sin(longitude)
    shrinking = north * climb
    dx, d_across = -across * speed - x * shrinking, x * speed - across * shrinking
    y, z = across * cos_tilt - north * sin_tilt, across * sin_tilt + north * cos_tilt
    dy, dz = d_across * cos_tilt - climb * sin_tilt, d_across * sin_tilt + climb * cos_tilt
    off_axis_squared = 1.0 - z * z
    return (
        seconds,
        sidereal - atan2(y, x),
        EARTH_RAD_PER_S - (x * dy - y * dx) / off_axis_squared,
        asin(z),
        dz / sqrt(off_axis_squared),
        parallax,
        longitude,
        speed,
        obliquity,
        sidereal,
    )
