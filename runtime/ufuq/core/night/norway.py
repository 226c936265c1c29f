"""Islamsk Råd Norge's summer. It publishes no formula: this was read from its Oslo table, 2026."""

from math import floor, isnan

from ..method.record import Method
from ..sky.sun import ABSENT, EVENING, MORNING, altitude_sine
from .fixed_clock import HORIZON_SINE, TWILIGHT_FROM_NOON_DAYS, fixed_time_s, solstice_of
from .gradual import night_length_s
from .season import AUTUMN, SPRING, Summer, date_when, summer_of, time_on_s
from .shapes import Edge, Night, between

_SOUTH_DEG = 57.0
_WEST_DEG = 4.0
_EAST_DEG = 32.0
_BEFORE_SUNRISE_S = 3660.0
_AFTER_SUNSET_S = 2700.0  # Maghrib's margin, and 40 minutes
_LINE_FROM_S = 28800.0  # after 12:00 UTC: 22:00 by its summer clock


def norway_s(method: Method, night: Night, edge: Edge) -> float:
    """Fajr fixed on the clock, or Isha on a line; absent outside the summer.

    Each keeps a least gap from sunrise or sunset, which shrinks to a third of a very short night.
    """
    if abs(night.latitude_deg) < _SOUTH_DEG:
        return ABSENT
    summer = summer_of(method, night)
    third_s = night_length_s(method, night, 0.0) / 3.0
    if edge.side == MORNING:
        fajr = fixed_time_s(summer, edge, spring_deg=5.3, autumn_deg=3.8)
        return fajr if isnan(fajr) else min(fajr, night.sunrise - min(_BEFORE_SUNRISE_S, third_s))
    gap_s = _isha_line_s(summer, night) - night.sunset
    return gap_s if isnan(gap_s) else night.sunset + min(max(gap_s, _AFTER_SUNSET_S), third_s)


def _isha_line_s(summer: Summer, night: Night) -> float:
    """From the day on which Isha reaches 22:00 to just after midsummer's Maghrib, and back."""
    solstice = solstice_of(summer)
    half = SPRING if summer.date < solstice else AUTUMN
    sine = altitude_sine(night.isha_deg)
    longitude_deg = between(_WEST_DEG, night.longitude_deg, _EAST_DEG)
    from_s = summer.mean_noon_s + _LINE_FROM_S + 240.0 * longitude_deg
    reached = date_when(summer, sine, from_s, half, summer.mean_noon_s) - TWILIGHT_FROM_NOON_DAYS
    start = half * floor(half * reached)
    if half * (start - summer.date) <= 0.0 or half * (start - solstice) < 1.0:
        return ABSENT
    from_s = time_on_s(summer, start + TWILIGHT_FROM_NOON_DAYS, sine, EVENING)
    to_s = time_on_s(summer, solstice, HORIZON_SINE, EVENING) + _AFTER_SUNSET_S
    return from_s + (to_s - from_s) * (summer.date - start) / (solstice - start)
