"""Joins an estimate to the real times on either side of it, at five minutes a day.

An event that the Sun misses for a season has a last real day and a first real day. `season` places
both in closed form, so a day needs no memory of the one before.

The last real times move by up to 40 minutes a day. Easing from the last whole day is smooth from
day to day, but steps between neighbours whose last days differ. Easing from the moment at which
the gap begins is smooth from place to place, and its first step can be as large as a real one.
"""

from math import floor, isnan, pi, sin

from ..method.angles import angles_deg
from ..method.record import Method
from ..sky.sun import (
    ABSENT,
    HALF_DAY_S,
    LATEST_MIDNIGHT_S,
    altitude_sine,
    held_track,
    hour_angle_at,
    passage_s,
    sun_track,
)
from .season import Summer, date_of, summer_of, time_on_s, turn_when
from .shapes import Night, between

STEP_S = 299.0  # a second short, so that no rounding shows six minutes
_LEAST_DAYS = 0.2  # keeps a polar night's sunrise and sunset off noon
_LEAST_REACH_DAYS = 12.0  # the last real time can itself be an hour from its limit
_LEARNED_DOUBT = 1.5  # today's angle can put the ends of a learned twilight's gap so much too far
_MOST_DAYS_TRIED = 32


class Gap:
    """The season without an event. If in doubt, it is too short.

    summer: the one that today belongs to
    sine: of the Sun's altitude at the event, today
    side: `MORNING` or `EVENING`
    limit_s: how far from the transit the event is when it stops occurring; 0.0 in a polar night
    turn: half of the gap, in the Sun's longitude
    since_days: from its start to today
    until_days: from today to its end
    is_learned: whether the event is a twilight whose angle changes with the day
    is_fractional: whether its ends are moments between two days, and not whole days
    """

    __slots__ = (
        *("summer", "sine", "side", "limit_s", "turn"),
        *("since_days", "until_days", "is_learned", "is_fractional"),
    )

    def __init__(self, summer: Summer, sine: float, side: float, limit_s: float) -> None:
        self.summer: Summer = summer
        self.sine: float = sine
        self.side: float = side
        self.limit_s: float = limit_s
        self.turn: float = 0.0
        self.since_days: float = 0.0
        self.until_days: float = 0.0
        self.is_learned: bool = False
        self.is_fractional: bool = False


def gap_of(method: Method, night: Night, sine: float, side: float, limit_s: float) -> Gap:
    """The season in which an event does not occur, or would not if the Sun went further."""
    gap = Gap(summer_of(method, night), sine, side, limit_s)
    gap.turn = turn_when(gap.summer, sine, limit_s)
    middle = 0.0
    if limit_s == 0.0:
        middle = pi if gap.summer.date > gap.summer.mean_solstice else -pi
        gap.turn = pi - gap.turn
    date = gap.summer.date + _days_from_noon(method, gap)
    # The closed form can be out by 0.01° of longitude and 0.003° of declination.
    doubt_days = 0.03 + 0.012 / (sin(gap.turn) + 0.005)
    gap.since_days = date - date_of(gap.summer, middle - gap.turn) - doubt_days
    gap.until_days = date_of(gap.summer, middle + gap.turn) - date - doubt_days
    return gap


def eased_s(method: Method, night: Night, gap: Gap, estimate: float) -> float:
    """The time nearest to `estimate` that can be reached from both ends of the gap."""
    # A further end is not looked at: it could not move the estimate.
    reach_days = max(abs(estimate - gap.side * gap.limit_s) / STEP_S + 3.0, _LEAST_REACH_DAYS)
    if gap.is_learned:
        reach_days *= _LEARNED_DOUBT
    if gap.since_days < reach_days:
        estimate = _eased_from_s(method, night, gap, -1, gap.since_days, estimate)
    if gap.until_days < reach_days:
        estimate = _eased_from_s(method, night, gap, 1, gap.until_days, estimate)
    return estimate


def _eased_from_s(
    method: Method, night: Night, gap: Gap, outwards: int, end_days: float, estimate: float
) -> float:
    """`estimate`, within reach of the last real time (-1) or the next, about `end_days` away."""
    if gap.is_fractional:
        date = gap.summer.date + outwards * end_days + _days_from_noon(method, gap)
        real = time_on_s(gap.summer, date, gap.sine, gap.side)
        if gap.side * real > gap.limit_s > 0.0:
            real = gap.side * gap.limit_s
        reach_s = STEP_S * max(end_days, _LEAST_DAYS)
        return between(real - reach_s, estimate, real + reach_s)
    days = max(-floor(-end_days), 1)
    while (
        gap.is_learned
        and days > 1
        and not isnan(_real_s(method, night, gap, outwards * (days - 1)))
    ):
        days -= 1
    for tried in range(days, days + _MOST_DAYS_TRIED):
        real = _real_s(method, night, gap, outwards * tried)
        if not isnan(real):
            return between(real - STEP_S * tried, estimate, real + STEP_S * tried)
    return estimate


def _days_from_noon(method: Method, gap: Gap) -> float:
    return 0.0 if method.hold_declination else gap.side * gap.limit_s / 86400.0


def _real_s(method: Method, night: Night, gap: Gap, days_later: int) -> float:
    """The event of another day, at its time on the clock; absent if it does not occur."""
    day = night.day + days_later
    noon, _, track = sun_track(night.latitude_deg, night.longitude_deg, day)
    if method.hold_declination:
        track = held_track(track, hour_angle_at(track, -noon))
    sine = gap.sine
    if method.twilight_model != 0 and gap.is_learned:
        fajr_deg, isha_deg, _ = angles_deg(method, night.latitude_deg, day, night.elevation_m)
        sine = altitude_sine(isha_deg if gap.side > 0.0 else fajr_deg)
    real = passage_s(track, sine, gap.side)
    limit_s = gap.limit_s if 0.0 < gap.limit_s < HALF_DAY_S else LATEST_MIDNIGHT_S
    return real + noon - night.noon if gap.side * real < limit_s else ABSENT
