"""Joins an estimate to the real times on either side of it, at five minutes a day.

An event that the Sun misses for a season has a last real day and a first real day. `summer` places
both in closed form, so a day needs no memory of the one before.
"""

from math import cos, floor, pi, sin, sqrt

from ..method.record import Method
from ..sky.sun import (
    HALF_DAY_S,
    LATEST_MIDNIGHT_S,
    SECONDS_PER_RADIAN,
    held_track,
    hour_angle_at,
    passage_s,
    sun_track,
)
from .season import date_of, midnight_turn, summer_of, sun_on, time_s, turn_when

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from ..sky.sun import Track
    from .polar import Where
    from .season import Summer

    Today = tuple[float, float, int, float, float, int, Summer]
    """The day that is being estimated.

    latitude_deg: north positive
    longitude_deg: east positive
    day: from 2000-01-01
    elevation_m: the place's height
    noon: its transit, in seconds from 00:00 UTC
    date: the same day, as `summer` counts
    summer: the summer that it belongs to
    """

    Gap = tuple[float, float, float, float, float, float]
    """The season without an event. If in doubt, it is too short.

    sine: of the Sun's altitude at the event, today
    side: -1.0 for the morning and 1.0 for the evening
    limit_s: how far from the transit the event is when it stops occurring; 0.0 in a polar night
    last: the event occurs on no later date before the gap
    first: nor on an earlier one after it
    turn: half of the gap, in the Sun's longitude
    """

STEP_S: "Final" = 299.0  # a second short, so that no rounding shows six minutes
# Each day, the declination moves the sine of the Sun's altitude by less than this.
FASTEST_SINE_PER_DAY: "Final" = 0.0069
_CLOSED_FORM_ERROR_S: "Final" = 40.0  # the most that it is out by, on a day that is not grazing
_LEAST_REACH_DAYS: "Final" = 12.0  # the last real time can itself be an hour from its limit
_MOST_DAYS_TRIED: "Final" = 32


def today_at(method: Method, where: "Where", elevation_m: float, noon: float) -> "Today":
    """A day, placed in its summer."""
    latitude_deg, longitude_deg, day = where
    summer = summer_of(latitude_deg, longitude_deg, day, method.hold_declination)
    first_day, _, _, _, _, _ = summer
    return latitude_deg, longitude_deg, day, elevation_m, noon, day - first_day, summer


def gap_of(method: Method, today: "Today", sine: float, side: float, limit_s: float) -> "Gap":
    """The season in which an event does not occur, or would not if the Sun went further."""
    _, _, _, _, _, date, summer = today
    if limit_s == HALF_DAY_S:
        turn = midnight_turn(summer, sine)
    else:
        turn = turn_when(summer, sine, cos(limit_s / SECONDS_PER_RADIAN))
    middle = 0.0
    if limit_s == 0.0:
        _, mean_solstice, _, _, _, _ = summer
        middle = pi if date > mean_solstice else -pi
        turn = pi - turn
    after_noon = 0.0 if method.hold_declination else side * limit_s / 86400.0
    # The closed form can be out by 0.01° of longitude and 0.003° of declination.
    doubt_days = 0.03 + 0.012 / (sin(turn) + 0.005)
    last = date_of(summer, middle - turn) - after_noon + doubt_days
    first = date_of(summer, middle + turn) - after_noon - doubt_days
    return sine, side, limit_s, last, first, turn


def evening_gap(method: Method, morning: "Gap") -> "Gap":
    """The gap of the same altitude in the evening."""
    sine, _, limit_s, last, first, turn = morning
    later = 0.0 if method.hold_declination else 2.0 * limit_s / 86400.0
    return sine, 1.0, limit_s, last - later, first - later, turn


def eased_s(
    method: Method, today: "Today", gap: "Gap", estimate: float, is_grazing: bool = True
) -> float:
    """The time nearest to `estimate` that can be reached from both ends of the gap.

    If the Sun barely makes the event at those ends, only its full series can time them.
    """
    _, _, _, _, _, date, _ = today
    _, side, limit_s, last, first, turn = gap
    since = date - last
    until = first - date
    reach_days = abs(estimate - side * limit_s) / STEP_S + 3.0
    if reach_days < _LEAST_REACH_DAYS:
        reach_days = _LEAST_REACH_DAYS
    if since > reach_days < until:
        return estimate
    # The real times at the two ends differ by at most this many steps, so a further end cannot
    # matter: up to 40 minutes from midnight each, and the drift of the transit between them.
    spread_days = 2.0 + 10.0 * sqrt(turn)
    if since < until + spread_days and since <= reach_days:
        days_later = -1 if since < 1.0 else floor(-since)
        estimate = _within_reach_s(method, today, gap, days_later, estimate, is_grazing)
    if until < since + spread_days and until <= reach_days:
        days_later = 1 if until < 1.0 else -floor(-until)
        estimate = _within_reach_s(method, today, gap, days_later, estimate, is_grazing)
    return estimate


def _within_reach_s(
    method: Method, today: "Today", gap: "Gap", days_later: int, estimate: float, is_grazing: bool
) -> float:
    """`estimate`, held within reach of the first real time met from `days_later` outwards."""
    sine, side, limit_s, _, _, _ = gap
    if not is_grazing:
        real = _closed_form_s(method, today, sine, side, days_later)
        return nearest_s(estimate, real, STEP_S * abs(days_later) - _CLOSED_FORM_ERROR_S)
    if limit_s in (0.0, HALF_DAY_S):
        limit_s = LATEST_MIDNIGHT_S
    outwards = 1 if days_later > 0 else -1
    for _ in range(_MOST_DAYS_TRIED):
        later_s, track = other_day(method, today, days_later)
        real = passage_s(track, sine, side)
        if side * real < limit_s:
            return nearest_s(estimate, real + later_s, STEP_S * outwards * days_later)
        days_later += outwards
    return estimate


def _closed_form_s(
    method: Method, today: "Today", sine: float, side: float, days_later: int
) -> float:
    """Another day's twilight, as a time of today."""
    _, longitude_deg, _, _, noon, date, summer = today
    after_noon = 0.0 if method.hold_declination else 0.45 * side
    real = time_s(sun_on(summer, date + days_later + after_noon), sine, side)
    return real + (HALF_DAY_S - 240.0 * longitude_deg - noon)


def other_day(method: Method, today: "Today", days_later: int) -> tuple[float, "Track"]:
    """How much later than today's another day's transit is on the clock, and that day's track."""
    latitude_deg, longitude_deg, day, _, noon, _, _ = today
    other_noon, _, track = sun_track(latitude_deg, longitude_deg, day + days_later)
    if method.hold_declination:
        track = held_track(track, hour_angle_at(track, -other_noon))
    return other_noon - noon, track


def nearest_s(wanted: float, real: float, reach_s: float) -> float:
    """The time nearest to `wanted` that is within `reach_s` of `real`."""
    if wanted > real + reach_s:
        return real + reach_s
    return wanted if wanted > real - reach_s else real - reach_s
