"""One evening's crescent: sunset, moonset, and the geometry at the best time to look."""

from math import cos, isnan, pi, radians

from .sighting.empirical import odeh_v, yallop_q
from .sky.geometry import view_along
from .sky.horizon import moon_clearance, moonset_s, site, sunset_s
from .sky.moon import age_hours, conjunction, mean_lunation, nearest_lunation
from .sky.paths import (
    LONGITUDE_RAD,
    LONGITUDE_RAD_PER_S,
    MOON_PATH_REACH_S,
    PATH_S,
    moon_path,
    sun_path,
)
from .sky.sun import ABSENT, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from .sky.horizon import Site
    from .sky.moon import Conjunction
    from .sky.paths import SkyPath

    Evening = tuple[
        int, float, float, float, float, float, float, float, float, float, float, float
    ]
    """The Moon on one evening. Times are seconds from 00:00 UTC of its day; absent values are NaN.

    reason: ORDINARY, or why the evening is not
    sunset_s: the Sun's upper limb at the horizon
    moonset_s: the next if the Moon is up at sunset, and otherwise the last
    best_s: the best time to look
    lag_minutes: moonset less sunset; infinite if the Moon stays up, or down, all day
    yallop_q: Yallop's test value
    odeh_v: Odeh's test value
    arcv_deg: the Moon's altitude less the Sun's; like the rest, topocentric at the best time
    arcl_deg: the elongation
    daz_deg: the difference in azimuth, without its sign
    width_arcmin: of the crescent, at its middle
    altitude_deg: the Moon's, without refraction
    """

REASON: "Final" = 0
SUNSET_S: "Final" = 1
MOONSET_S: "Final" = 2
BEST_S: "Final" = 3
LAG_MINUTES: "Final" = 4
YALLOP_Q: "Final" = 5
ODEH_V: "Final" = 6
ARCV_DEG: "Final" = 7
ARCL_DEG: "Final" = 8
DAZ_DEG: "Final" = 9
WIDTH_ARCMIN: "Final" = 10
ALTITUDE_DEG: "Final" = 11

# Reasons. The first that applies is given.
ORDINARY: "Final" = 0
NO_SUNSET: "Final" = 1
FAR_FROM_NEW_MOON: "Final" = 2  # no best time, q or V; the arcs are within an hour of sunset
BEFORE_CONJUNCTION: "Final" = 3
MOONSET_BEFORE_SUNSET: "Final" = 4  # or it stays down all day; the best time is then sunset
NO_MOONSET: "Final" = 5  # it stays up all day; the best time is an hour after sunset
NO_DUSK: "Final" = 6  # only in the verdict of a criterion that waits for the Sun to sink
REASON_NAMES: "Final" = (
    "",
    "no_sunset",
    "far_from_new_moon",
    "sunset_before_conjunction",
    "moonset_before_sunset",
    "no_moonset",
    "no_dusk",
)

_NEW_MOON_REACH_RAD: "Final" = radians(45.0)  # of longitude from the Sun: 3.3 to 4.2 days
_NEW_MOON_REACH_LUNATIONS: "Final" = 0.125  # the same, as a share of the month
_TOO_CLOSE_TO_CALL_RAD: "Final" = 1e-4  # 20″, or 40 s from the conjunction
_BEST_SHARE_OF_LAG: "Final" = 4.0 / 9.0  # Yallop, NAO Technical Note 69
_FOREVER: "Final" = float("inf")
# The lag grows by a lunar day in a month. Near new Moon, two thirds of it is between the best time
# and moonset.
_LAG_S_PER_LUNATION: "Final" = 89000.0
_PAST_BEST_S_PER_LUNATION: "Final" = 60000.0


def evening(latitude_deg: float, longitude_deg: float, day: int) -> "Evening":
    """The evening of the sunset that follows local mean noon of `day`."""
    sunset = sunset_s(latitude_deg, longitude_deg, day)
    if isnan(sunset):
        return evening_without_sunset()
    path_s = path_instant_s(day, sunset)
    sun = sun_path(day, path_s)
    moon = moon_path(day, path_s, sun)
    return evening_along(site(latitude_deg, longitude_deg), day, sunset, sun, moon)


def evening_without_sunset() -> "Evening":
    """An evening of polar day or night."""
    nan = ABSENT
    return NO_SUNSET, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan


def path_instant_s(day: int, sunset: float) -> float:
    """A path from here is likely to reach the moonset and, near new Moon, the best time too."""
    phase = (mean_lunation(day, sunset) + 0.5) % 1.0 - 0.5
    if abs(phase) < _NEW_MOON_REACH_LUNATIONS:
        return sunset + phase * _PAST_BEST_S_PER_LUNATION
    return sunset + phase * _LAG_S_PER_LUNATION


def evening_along(
    here: "Site", day: int, sunset: float, sun: "SkyPath", moon: "SkyPath"
) -> "Evening":
    """`evening`, from two paths of one instant. A map shares them between places."""
    moonset = moonset_s(here, day, sun, moon, sunset)
    lag_s = moonset - sunset
    if isnan(lag_s):
        lag_s = _FOREVER if moon_clearance(here, day, sun, sunset) > 0.0 else -_FOREVER

    if lag_s <= 0.0:
        reason, best_s = MOONSET_BEFORE_SUNSET, sunset
    elif lag_s < _FOREVER:
        reason, best_s = ORDINARY, sunset + lag_s * _BEST_SHARE_OF_LAG
    else:
        reason, best_s = NO_MOONSET, sunset + 3600.0

    gaining = moon[LONGITUDE_RAD_PER_S] - sun[LONGITUDE_RAD_PER_S]
    east_of_sun = moon[LONGITUDE_RAD] - sun[LONGITUDE_RAD] + gaining * (sunset - moon[PATH_S])
    east_of_sun = (east_of_sun + pi) % TURN - pi
    if abs(east_of_sun) >= _NEW_MOON_REACH_RAD:
        # So old a Moon needs no darkness, and by 4/9 of its lag a northern Sun may be up again.
        reason, best_s = FAR_FROM_NEW_MOON, min(best_s, sunset + 3600.0)
    elif east_of_sun <= -_TOO_CLOSE_TO_CALL_RAD or (
        east_of_sun < _TOO_CLOSE_TO_CALL_RAD and age_hours(day, sunset) <= 0.0
    ):
        reason = BEFORE_CONJUNCTION

    at_best = moon
    if abs(best_s - moon[PATH_S]) > MOON_PATH_REACH_S:
        at_best = moon_path(day, best_s, sun)
    altitude, _, _, _, arcv, arcl, daz, width, _, radius, _, geocentric_arcv, geocentric_arcl = (
        view_along(here, sun, at_best, best_s)
    )
    if reason == FAR_FROM_NEW_MOON:
        best_s, q, v = ABSENT, ABSENT, ABSENT
    else:
        q = yallop_q(geocentric_arcv, radius * (1.0 - cos(radians(geocentric_arcl))))
        v = odeh_v(arcv, width)
    lag_minutes = lag_s / 60.0
    return reason, sunset, moonset, best_s, lag_minutes, q, v, arcv, arcl, abs(daz), width, altitude


def has_crescent(reason: int) -> bool:
    """Whether an evening with that reason has a young Moon above the horizon at sunset."""
    return reason in (ORDINARY, NO_MOONSET)


def nearest_conjunction(longitude_deg: float, day: int, tonight: "Evening") -> "Conjunction":
    """The new Moon nearest to the evening's sunset, or without one to 18:00 local mean time."""
    seconds = tonight[SUNSET_S]
    if isnan(seconds):
        seconds = 18.0 * 3600.0 - 240.0 * longitude_deg
    return conjunction(nearest_lunation(day, seconds))
