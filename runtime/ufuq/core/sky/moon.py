"""The Moon's place among the stars, and its conjunctions with the Sun."""

from math import floor, pi

from ..models.delta_t import delta_t_s
from ..models.moon_series import moon_series
from .sun import TURN, sun_position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from ..models.moon_series import MoonMotion

    MoonPosition = tuple[float, float, float]
    """The Moon's apparent place from the Earth's centre, on the ecliptic of date.

    longitude_rad: from 0 to a whole turn
    latitude_rad: north positive
    parallax_rad: the Earth's equatorial radius over the Moon's distance
    """

    Conjunction = tuple[int, float]
    """When the Moon and the Sun have the same longitude, seen from the Earth's centre.

    day: the UTC day, from 2000-01-01
    seconds: from 00:00 UTC on that day
    """

# Fields of a MoonMotion, and of a SunPosition.
_LONGITUDE_RAD: "Final" = 0
_LATITUDE_RAD: "Final" = 1
_PARALLAX_RAD: "Final" = 2
_LONGITUDE_RAD_PER_S: "Final" = 3
SUN_LONGITUDE_RAD: "Final" = 0
SUN_DISTANCE_AU: "Final" = 1

SYNODIC_MONTH_DAYS: "Final" = 29.530588861  # Meeus, Astronomical Algorithms, equation 49.1
# Apart from the whole days, so that 32-bit floats keep the time of day.
_MONTH_FRACTION_DAYS: "Final" = 0.530588861
_LUNATION_ZERO_DAY: "Final" = 5.597  # the mean new Moon of 2000-01-06
# Divided by the square of the distance in au, this is the Sun's speed (Kepler's second law).
SUN_RAD_PER_S: "Final" = 1.9907e-7


def moon_motion(day: int, seconds: float) -> "MoonMotion":
    """The Moon's place and speed, `seconds` after 00:00 UTC on `day`."""
    return moon_series(day, (seconds + delta_t_s(day)) / 86400.0)


def moon_position(day: int, seconds: float) -> "MoonPosition":
    """The Moon's place, `seconds` after 00:00 UTC on `day`."""
    moon = moon_motion(day, seconds)
    return moon[_LONGITUDE_RAD] % TURN, moon[_LATITUDE_RAD], moon[_PARALLAX_RAD]


def conjunction(lunation: int) -> "Conjunction":
    """The new Moon that begins a lunation. Lunation 0 began on 2000-01-06."""
    mean_days = _LUNATION_ZERO_DAY + _MONTH_FRACTION_DAYS * lunation
    day = 29 * lunation + floor(mean_days)
    seconds = mean_days % 1.0 * 86400.0
    # Newton's method: the mean new Moon is up to 15 hours out, and the first step 10 minutes.
    for _step in range(2):
        moon, sun = moon_motion(day, seconds), sun_position(day, seconds)
        east_of_sun = (moon[_LONGITUDE_RAD] - sun[SUN_LONGITUDE_RAD] + pi) % TURN - pi
        sun_speed = SUN_RAD_PER_S / (sun[SUN_DISTANCE_AU] * sun[SUN_DISTANCE_AU])
        seconds -= east_of_sun / (moon[_LONGITUDE_RAD_PER_S] - sun_speed)
    return day + floor(seconds / 86400.0), seconds % 86400.0


def lit_share(cos_elongation: float, moon_per_sun_distance: float) -> float:
    """The lit share of the disc. Seen from the Moon, the Sun is not quite where we see it."""
    sin_squared = 1.0 - cos_elongation * cos_elongation
    return 0.5 * (1.0 - cos_elongation + moon_per_sun_distance * sin_squared)


def mean_lunation(day: int, seconds: float) -> float:
    """The lunation number with its fraction, were the Moon to move evenly."""
    return (day - _LUNATION_ZERO_DAY + seconds / 86400.0) / SYNODIC_MONTH_DAYS


def nearest_lunation(day: int, seconds: float) -> int:
    """The lunation whose mean new Moon is nearest."""
    return floor(mean_lunation(day, seconds) + 0.5)


def age_hours(day: int, seconds: float) -> float:
    """Hours since the conjunction of `nearest_lunation`; negative before it."""
    conjunction_day, conjunction_s = conjunction(nearest_lunation(day, seconds))
    return (day - conjunction_day) * 24.0 + (seconds - conjunction_s) / 3600.0
