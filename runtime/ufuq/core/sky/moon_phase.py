"""The Moon's phase at an instant, as seen from the Earth's centre."""

from math import cos, degrees

from .moon import (
    SUN_DISTANCE_AU,
    SUN_LONGITUDE_RAD,
    age_hours,
    conjunction,
    lit_share,
    moon_position,
    nearest_lunation,
)
from .sun import PARALLAX_RAD, TURN, sun_position

TYPE_CHECKING = False
if TYPE_CHECKING:
    MoonPhase = tuple[int, float, float, float]
    """The Moon's phase.

    phase: an index of PHASE_NAMES
    illumination: the lit share of the disc, from 0 to 1
    angle_deg: the Moon's longitude less the Sun's: 0 when new, 90 at first quarter, 180 when full
    age_days: since the last new Moon
    """

PHASE_NAMES = (
    "new_moon",
    "waxing_crescent",
    "first_quarter",
    "waxing_gibbous",
    "full_moon",
    "waning_gibbous",
    "last_quarter",
    "waning_crescent",
)
# New Moon, the quarters and full Moon are instants. Each name covers half a day either side.
_HALF_DAYS_MOTION_DEG = 6.1


def moon_phase_at(day: int, seconds: float) -> "MoonPhase":
    """The phase `seconds` after 00:00 UTC on `day`."""
    longitude, latitude, parallax = moon_position(day, seconds)
    sun = sun_position(day, seconds)
    angle = (longitude - sun[SUN_LONGITUDE_RAD]) % TURN
    cos_elongation = cos(latitude) * cos(angle)
    illumination = lit_share(cos_elongation, PARALLAX_RAD / (sun[SUN_DISTANCE_AU] * parallax))

    shifted_deg = (degrees(angle) + _HALF_DAYS_MOTION_DEG) % 360.0
    phase = 2 * int(shifted_deg / 90.0)
    if shifted_deg % 90.0 > 2.0 * _HALF_DAYS_MOTION_DEG:
        phase += 1
    born_day, born_s = conjunction(current_lunation(day, seconds))
    return phase, illumination, degrees(angle), (day - born_day) + (seconds - born_s) / 86400.0


def current_lunation(day: int, seconds: float) -> int:
    """The lunation whose new Moon was the last. The next one's is yet to come."""
    lunation = nearest_lunation(day, seconds)
    return lunation if age_hours(day, seconds) >= 0.0 else lunation - 1
