"""The search for the nearest day on which the Sun passes a depression."""

from math import pi

from ..sky.sun import ABSENT, EVENING, HALF_DAY_S, MORNING, crossing_s, depression_at_deg, sun_track
from .shapes import Night

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..sky.sun import Track

    NearestDay = tuple[bool, float, Track]
    """A day to borrow from.

    is_found: whether there is one within half a year
    noon_shadow: its shadow at transit, in heights
    track: its Sun
    """

_FASTEST_DECLINATION_DEG_PER_DAY = 0.41


def nearest_day(night: Night, depression_deg: float, clear_s: float) -> "NearestDay":
    """The nearest day on which the Sun passes a depression, `clear_s` from noon and midnight."""
    early = pi * clear_s / HALF_DAY_S
    distance = 1
    while distance <= 183:
        least_lack_deg = 90.0
        for day in (night.day - distance, night.day + distance):
            _, shadow, track = sun_track(night.latitude_deg, night.longitude_deg, day)
            lack_deg = -90.0
            for side in (MORNING, EVENING):
                too_low = depression_at_deg(track, side * early) - depression_deg
                too_high = depression_deg - depression_at_deg(track, side * (pi - early))
                lack_deg = max(lack_deg, too_low, too_high)
            if lack_deg < 0.0 and _passes_twice(track, depression_deg):
                return True, shadow, track
            least_lack_deg = min(least_lack_deg, lack_deg)
        # The declination cannot make up what is lacking any sooner.
        distance += max(1, int(least_lack_deg / _FASTEST_DECLINATION_DEG_PER_DAY))
    return False, ABSENT, night.track


def _passes_twice(track: "Track", depression_deg: float) -> bool:
    return crossing_s(track, depression_deg, MORNING) < crossing_s(track, depression_deg, EVENING)
