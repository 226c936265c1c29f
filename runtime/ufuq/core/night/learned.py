"""Easing for a learned twilight, whose angle changes with the day.

Today's angle only gives a guess at the last real day and the first. Each is then found by trying
days, by their `lack`: how much further, in the altitude's sine, the Sun would have had to sink.
"""

from math import floor, isnan, pi, sin, sqrt

from ..method.angles import angles_deg
from ..method.record import Method
from ..sky.sun import HALF_DAY_S, altitude_sine, passage_s, sin_altitude_at
from .easing import STEP_S, nearest_s, other_day

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from .easing import Gap, Today

# Through a summer the lack is nearly a parabola. The declination bends it by this much a day².
_CURVATURE: "Final" = 1.1e-4
# No model's angle changes by more than this share of the declination's greatest rate.
_FASTEST_ANGLE: "Final" = 0.12
_SURE_DAYS: "Final" = 0.6  # within a day of its zero, the parabola is out by under 0.4 days
_SPREAD_DAYS: "Final" = 12.0  # the real times at the two ends differ by at most this many steps


def learned_eased_s(
    method: Method, today: "Today", gap: "Gap", lack: float, estimate: float
) -> float:
    """`prayer_easing.eased_s`, given today's lack and the gap of today's angle."""
    _, _, _, _, _, date, _ = today
    _, side, _, last, first, turn = gap
    reach_days = max(abs(estimate - side * HALF_DAY_S) / STEP_S + 3.0, _SPREAD_DAYS)
    doubt = _FASTEST_ANGLE / (sin(turn) + 0.001)
    since = max(date - last, 0.0)
    until = max(first - date, 0.0)
    reach_days = min(reach_days, min(since, until) * (1.0 + 2.0 * doubt) + _SPREAD_DAYS)
    if since <= reach_days * (1.0 + doubt):
        estimate = _within_learned_reach_s(method, today, side, lack, -1, since, estimate)
    if until <= reach_days * (1.0 + doubt):
        estimate = _within_learned_reach_s(method, today, side, lack, 1, until, estimate)
    return estimate


def _within_learned_reach_s(
    method: Method,
    today: "Today",
    side: float,
    lack: float,
    outwards: int,
    guess_days: float,
    estimate: float,
) -> float:
    """`estimate`, held within reach of the nearest real time before today (-1) or after it."""
    latitude_deg, _, day, elevation_m, _, _, _ = today
    eased = estimate
    absent_days = 0
    real_days = 366
    while real_days - absent_days > 1:
        days = max(absent_days + 1, min(floor(guess_days) + 1, real_days - 1))
        later_s, track = other_day(method, today, outwards * days)
        fajr_deg, isha_deg, _ = angles_deg(method, latitude_deg, day + outwards * days, elevation_m)
        sine = altitude_sine(isha_deg if side > 0.0 else fajr_deg)
        other_lack = sin_altitude_at(track, side * pi) - sine
        if other_lack >= 0.0:
            absent_days = days
        else:
            real_days = days
            real = passage_s(track, sine, side)
            if not isnan(real):  # near a pole, the Sun may not rise to the angle either
                eased = nearest_s(estimate, real + later_s, STEP_S * days)
        # Where the parabola through today's lack and this day's reaches zero.
        slope = (other_lack - lack) / days + 0.5 * _CURVATURE * days
        guess_days = (slope + sqrt(slope * slope + 2.0 * _CURVATURE * max(lack, 0.0))) / _CURVATURE
        if days - _SURE_DAYS < guess_days < days:
            break  # the Sun only just makes it on this day, so not on the next one in
    return eased
