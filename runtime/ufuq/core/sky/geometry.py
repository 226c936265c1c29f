"""Where the Moon stands beside the Sun, for one observer at one instant. There is no refraction."""

from math import acos, atan2, cos, pi, sin, sqrt

from .horizon import MOON_RADIUS, POLAR_FLATTENING, site
from .moon import lit_share
from .paths import PATH_PARALLAX_RAD, moon_path, sun_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from .horizon import Site
    from .paths import SkyPath

    View = tuple[
        float, float, float, float, float, float, float, float, float, float, float, float, float
    ]
    """The centres of the Moon and the Sun, seen from the observer unless named geocentric.

    moon_altitude_deg: above the horizon
    moon_azimuth_deg: from north through east
    sun_altitude_deg: above the horizon
    sun_azimuth_deg: from north through east
    arcv_deg: the arc of vision, which is the Moon's altitude less the Sun's
    arcl_deg: the arc of light, or elongation, which is the angle between the two
    daz_deg: the Sun's azimuth less the Moon's
    width_arcmin: of the crescent, at its middle
    illumination: the lit share of the disc, from 0 to 1
    semidiameter_arcmin: the Moon's radius
    geocentric_altitude_deg: the Moon's
    geocentric_arcv_deg: the arc of vision
    geocentric_arcl_deg: the elongation
    """

    Direction = tuple[float, float, float]
    """A unit vector from the Earth's centre, on an observer's axes.

    south: towards the southern horizon
    west: towards the western horizon
    up: towards the zenith
    """

MOON_ALTITUDE_DEG: "Final" = 0
MOON_AZIMUTH_DEG: "Final" = 1
SUN_ALTITUDE_DEG: "Final" = 2
SUN_AZIMUTH_DEG: "Final" = 3
ARCV_DEG: "Final" = 4
ARCL_DEG: "Final" = 5
DAZ_DEG: "Final" = 6
WIDTH_ARCMIN: "Final" = 7
ILLUMINATION: "Final" = 8
SEMIDIAMETER_ARCMIN: "Final" = 9
GEOCENTRIC_ALTITUDE_DEG: "Final" = 10
GEOCENTRIC_ARCV_DEG: "Final" = 11
GEOCENTRIC_ARCL_DEG: "Final" = 12

_DEG: "Final" = 180.0 / pi
_SEMIDIAMETER_ARCMIN_PER_PARALLAX: "Final" = MOON_RADIUS * _DEG * 60.0


def view(latitude_deg: float, longitude_deg: float, day: int, seconds: float) -> "View":
    """The sky `seconds` after 00:00 UTC on `day`."""
    sun = sun_path(day, seconds)
    moon = moon_path(day, seconds, sun)
    return view_along(site(latitude_deg, longitude_deg), sun, moon, seconds)


def view_along(here: "Site", sun: "SkyPath", moon: "SkyPath", seconds: float) -> "View":
    """`view`, from paths that reach the instant."""
    sun_south, sun_west, sun_up = _direction(here, sun, seconds)
    south, west, up = _direction(here, moon, seconds)
    sun_level = sqrt(sun_south * sun_south + sun_west * sun_west)
    geocentric_altitude = atan2(up, sqrt(south * south + west * west)) * _DEG
    geocentric_sun_altitude = atan2(sun_up, sun_level) * _DEG
    geocentric_cos_arcl = south * sun_south + west * sun_west + up * sun_up

    # From the Earth's centre to the observer, whom the flattening moves towards the equator.
    sin_latitude, cos_latitude, _ = here
    parallax, sun_parallax = moon[PATH_PARALLAX_RAD], sun[PATH_PARALLAX_RAD]
    south -= parallax * 2.0 * POLAR_FLATTENING * sin_latitude * cos_latitude
    up -= parallax * (1.0 - POLAR_FLATTENING * sin_latitude * sin_latitude)
    level_squared = south * south + west * west
    distance = sqrt(level_squared + up * up)
    sun_up -= sun_parallax
    sun_distance = sqrt(sun_level * sun_level + sun_up * sun_up)
    cos_arcl = (south * sun_south + west * sun_west + up * sun_up) / (distance * sun_distance)

    altitude = atan2(up, sqrt(level_squared)) * _DEG
    sun_altitude = atan2(sun_up, sun_level) * _DEG
    azimuth = 180.0 + atan2(west, south) * _DEG
    sun_azimuth = 180.0 + atan2(sun_west, sun_south) * _DEG
    semidiameter = _SEMIDIAMETER_ARCMIN_PER_PARALLAX * parallax / distance
    return (
        altitude,
        azimuth,
        sun_altitude,
        sun_azimuth,
        altitude - sun_altitude,
        _angle_deg(cos_arcl),
        (sun_azimuth - azimuth + 180.0) % 360.0 - 180.0,
        semidiameter * (1.0 - cos_arcl),
        lit_share(cos_arcl, sun_parallax / parallax),
        semidiameter,
        geocentric_altitude,
        geocentric_altitude - geocentric_sun_altitude,
        _angle_deg(geocentric_cos_arcl),
    )


def _angle_deg(cosine: float) -> float:
    """The arc cosine of a number that rounding may have taken just past 1 or -1."""
    if cosine * cosine < 1.0:
        return acos(cosine) * _DEG
    return 0.0 if cosine > 0.0 else 180.0


def _direction(here: "Site", path: "SkyPath", seconds: float) -> "Direction":
    sin_latitude, cos_latitude, longitude = here
    path_s, hour_angle, turning, declination, climb, _, _, _, _, _ = path
    elapsed = seconds - path_s
    hour_angle += longitude + turning * elapsed
    declination += climb * elapsed
    along_axis, off_axis = sin(declination), cos(declination)
    on_meridian = off_axis * cos(hour_angle)
    return (
        sin_latitude * on_meridian - cos_latitude * along_axis,
        off_axis * sin(hour_angle),
        cos_latitude * on_meridian + sin_latitude * along_axis,
    )
