"""The summer rules of single authorities: Tatarstan's minutes, and Norway's and Belgium's holds.

The last two keep a time fixed on the clock, and neither body publishes a formula. The constants
were read from Islamsk Råd Norge's table for Oslo and the Executive of the Muslims of Belgium's for
Brussels, both of 2026. Inside the holds, times are `summer`'s.
"""

from math import floor, isnan, pi, radians, sin

from ..layout import LATITUDE_45, NONE, NORWAY, WHITE_NIGHTS
from ..method.record import Method
from ..sky.sun import ABSENT, altitude_sine, depression_at_deg
from .season import AUTUMN, SPRING, date_of, date_when, midnight_turn, sun_on, time_s

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from ..method.record import Angles
    from ..sky.sun import Track
    from .easing import Today
    from .rules import SolarTimes
    from .season import Summer

    Depths = tuple[float, float]
    """A time is held while the Sun sinks less than this far past its angle.

    spring_deg: before midsummer
    autumn_deg: after it
    """

_NORWAY_FAJR_DEG: "Depths" = (5.3, 3.8)
_BELGIUM_FAJR_DEG: "Depths" = (3.8, 3.0)
_BELGIUM_ISHA_DEG: "Depths" = (6.0, 6.4)
_NORWAY_BEFORE_SUNRISE_S: "Final" = 61 * 60.0
_NORWAY_AFTER_SUNSET_S: "Final" = 45 * 60.0  # Maghrib's margin, and 40 minutes
_NORWAY_LINE_FROM_S: "Final" = 8 * 3600.0  # after 12:00 UTC: 22:00 by its summer clock
_NORWAY_SOUTH_DEG: "Final" = 57.0
_NORWAY_WEST_DEG: "Final" = 4.0
_NORWAY_EAST_DEG: "Final" = 32.0
_BELGIUM_FAJR_MARGIN_S: "Final" = -180.0
_BELGIUM_ISHA_MARGIN_S: "Final" = 90.0
_SIN_45: "Final" = sin(radians(45.0))
_HORIZON_SINE: "Final" = altitude_sine(50.0 / 60.0)
_TWILIGHT_FROM_NOON_DAYS: "Final" = 0.4


def own_times_s(
    method: Method,
    today: "Today",
    track: "Track",
    angles: "Angles",
    times: "SolarTimes",
    night: float,
) -> tuple[float, float]:
    """Fajr and Isha by one authority's own rule, each absent if that has nothing to say."""
    _, fajr, sunrise, _, sunset, _, isha, _ = times
    fajr_deg, isha_deg, _ = angles
    dawn_rule = method.dawn.night_rule if method.dawn.minutes == 0.0 else NONE
    dusk_rule = method.dusk.night_rule if method.dusk.minutes == 0.0 else NONE
    own_fajr = ABSENT
    own_isha = ABSENT
    # A white night is one that has no dawn. Near a polar day it is too short for the minutes.
    if dawn_rule == WHITE_NIGHTS and isnan(fajr):
        own_fajr = sunrise - min(60.0 * method.dawn.night_minutes, 0.45 * night)
    if dusk_rule == WHITE_NIGHTS and (isnan(isha) or depression_at_deg(track, pi) < fajr_deg):
        own_isha = sunset + min(60.0 * method.dusk.night_minutes, 0.45 * night)
    if dawn_rule in (LATITUDE_45, NORWAY):
        own_fajr = _held_twilight_s(dawn_rule, today, fajr_deg, -1.0, sunrise, night)
    if dusk_rule in (LATITUDE_45, NORWAY):
        own_isha = _held_twilight_s(dusk_rule, today, isha_deg, 1.0, sunset, night)
    return own_fajr, own_isha


def _held_twilight_s(
    rule: int, today: "Today", angle_deg: float, side: float, horizon_s: float, night_s: float
) -> float:
    """Fajr or Isha in seconds from the transit, as `horizon_s` is; absent outside the season."""
    latitude_deg, longitude_deg, _, _, noon, date, summer = today
    _, mean_solstice, _, _, _, _ = summer
    transit_s = noon - 43200.0 + 240.0 * longitude_deg
    horizon_s += transit_s
    solstice = floor(mean_solstice + 0.5)
    half = SPRING if date < solstice else AUTUMN
    if rule != NORWAY:
        depths_deg = _BELGIUM_ISHA_DEG if side > 0.0 else _BELGIUM_FAJR_DEG
        held = _held_s(summer, date, half, angle_deg, side, depths_deg)
        if isnan(held):
            return ABSENT
        margin_s = _BELGIUM_ISHA_MARGIN_S if side > 0.0 else _BELGIUM_FAJR_MARGIN_S
        share = _share_at_45(summer, date, angle_deg - 1.0 if side > 0.0 else angle_deg)
        estimate = horizon_s + side * share * night_s + margin_s
        return side * max(side * held, side * estimate) - transit_s

    if abs(latitude_deg) < _NORWAY_SOUTH_DEG:
        return ABSENT
    # Where the night is shorter than the rule foresaw, its least gaps shrink with it.
    if side < 0.0:
        held = _held_s(summer, date, half, angle_deg, side, _NORWAY_FAJR_DEG)
        if isnan(held):
            return ABSENT
        return min(held, horizon_s - min(_NORWAY_BEFORE_SUNRISE_S, night_s / 3.0)) - transit_s
    from_s = _NORWAY_LINE_FROM_S + 240.0 * max(
        _NORWAY_WEST_DEG, min(longitude_deg, _NORWAY_EAST_DEG)
    )
    sine = altitude_sine(angle_deg)
    reached = date_when(summer, sine, from_s, half, 0.0) - _TWILIGHT_FROM_NOON_DAYS
    start = half * floor(half * reached)
    if half * (start - date) <= 0.0 or half * (start - solstice) < 1.0:
        return ABSENT
    from_s = time_s(sun_on(summer, start + _TWILIGHT_FROM_NOON_DAYS), sine, side)
    to_s = time_s(sun_on(summer, solstice), _HORIZON_SINE, 1.0) + _NORWAY_AFTER_SUNSET_S
    line = from_s + (to_s - from_s) * (date - start) / (solstice - start)
    gap_s = min(max(line - horizon_s, _NORWAY_AFTER_SUNSET_S), night_s / 3.0)
    return horizon_s + gap_s - transit_s


def _held_s(
    summer: "Summer",
    date: int,
    half: float,
    angle_deg: float,
    side: float,
    depths_deg: "Depths",
) -> float:
    """The twilight of the nearest night that is deep enough; absent if tonight is."""
    spring_deg, autumn_deg = depths_deg
    depth_deg = angle_deg + (spring_deg if half == SPRING else autumn_deg)
    turn = midnight_turn(summer, altitude_sine(depth_deg))
    end = date_of(summer, half * turn) - 0.5 * side
    if turn == 0.0 or half * (end - date) <= 0.0:
        return ABSENT
    nearest = -half * floor(-half * end) + side * _TWILIGHT_FROM_NOON_DAYS
    return time_s(sun_on(summer, nearest), altitude_sine(angle_deg), side)


def _share_at_45(summer: "Summer", date: int, angle_deg: float) -> float:
    """Twilight's share of the night at latitude 45°."""
    first_day, mean_solstice, anomaly_rad, _, _, sin_obliquity = summer
    sun = sun_on((first_day, mean_solstice, anomaly_rad, _SIN_45, _SIN_45, sin_obliquity), date)
    _, _, transit_s = sun
    sunset = time_s(sun, _HORIZON_SINE, 1.0)
    night_s = 86400.0 - 2.0 * (sunset - transit_s)
    return (time_s(sun, altitude_sine(angle_deg), 1.0) - sunset) / night_s
