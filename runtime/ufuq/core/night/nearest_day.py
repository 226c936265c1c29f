"""The search for the nearest day on which the Sun passes a depression."""

from math import pi

from ..layout import NEAREST_DAY, NONE
from ..sky.sun import ABSENT, HALF_DAY_S, crossing_s, depression_at_deg, sun_track

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..sky.sun import Track
    from .polar import BorrowedDay, Where

FASTEST_DECLINATION_DEG_PER_DAY = 0.41


def nearest_day(
    where: "Where", track: "Track", depression_deg: float, clear_s: float
) -> "BorrowedDay":
    """The nearest day on which the Sun passes a depression, `clear_s` from noon and midnight.

    There may be none within half a year.
    """
    latitude_deg, longitude_deg, day = where
    early = pi * clear_s / HALF_DAY_S
    distance = 1
    while distance <= 183:
        least_lack_deg = 90.0
        for other_day in (day - distance, day + distance):
            _, shadow, other = sun_track(latitude_deg, longitude_deg, other_day)
            lack_deg = -90.0
            for side in (-1.0, 1.0):
                too_low = depression_at_deg(other, side * early) - depression_deg
                too_high = depression_deg - depression_at_deg(other, side * (pi - early))
                lack_deg = max(lack_deg, max(too_low, too_high))
            if lack_deg < 0.0 and _passes_twice(other, depression_deg):
                return NEAREST_DAY, shadow, other
            least_lack_deg = min(least_lack_deg, lack_deg)
        # The declination cannot make up what is lacking any sooner.
        distance += max(1, int(least_lack_deg / FASTEST_DECLINATION_DEG_PER_DAY))
    return NONE, ABSENT, track


def _passes_twice(track: "Track", depression_deg: float) -> bool:
    return crossing_s(track, depression_deg, -1.0) < crossing_s(track, depression_deg, 1.0)
