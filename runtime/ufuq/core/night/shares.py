"""Night rules: Fajr and Isha as a share of the night. See `prayer_rules` for the arguments."""

from ..civil import day_of_year
from ..layout import (
    FIXED_MINUTES,
    MIDDLE_OF_NIGHT,
    NEAREST_DAY,
    NIGHT_SHARE,
    NONE,
    SEVENTH_OF_NIGHT,
    TWILIGHT_ANGLE,
)
from ..method.angles import angle_share
from ..method.record import Method, Twilight
from ..sky.sun import HALF_DAY_S, TURN, adjacent_track, crossing_s

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from ..method.record import Angles
    from ..sky.sun import Track
    from .polar import Where

    SeasonalCurve = tuple[float, float, float, float, float]
    """The length of a twilight through the year, in minutes.

    at_equator: all year
    midwinter: added at 55° of latitude
    day_91: likewise, that many days from midwinter
    day_137: likewise
    midsummer: likewise, 183 days from midwinter
    """

    Estimate = tuple[float, int]
    """A time and what supplied it.

    seconds: from the transit
    rule: the rule's code, or `NONE` for a real event
    """

_MID_JUNE: "Final" = 167  # its day of the year

# Khalid Shaukat's curves for the Moonsighting Committee: Fajr, then Isha by general, red and white
# shafaq. Minutes at the equator, then the minutes added at 55° on four days from midwinter.
_SEASONAL_MINUTES: "tuple[SeasonalCurve, ...]" = (
    (75.0, 28.65, 19.44, 32.74, 48.10),
    (75.0, 25.60, 2.05, -9.21, 6.14),
    (62.0, 17.40, -7.16, 5.12, 19.44),
    (75.0, 25.60, 7.16, 36.84, 81.84),
)


def night_rule_s(
    method: Method,
    twilight: Twilight,
    where: "Where",
    track: "Track",
    angles: "Angles",
    side: float,
    horizon_s: float,
) -> "Estimate":
    """The time that a rule gives, and the rule: `twilight_angle` if the chosen one has none."""
    rule = twilight.night_rule
    fajr_deg, isha_deg, horizon_deg = angles
    angle_deg = isha_deg if side > 0.0 else fajr_deg
    if rule == NEAREST_DAY:
        from .nearest_day import nearest_day

        found, _, borrowed = nearest_day(where, track, angle_deg, 600.0)
        time = crossing_s(borrowed, angle_deg, side)
        if found != NONE and side * time > side * horizon_s:
            return time, rule
    elif rule == NIGHT_SHARE:
        # The authorities that use it measure the night on the day's own sunrise and sunset.
        other_s = crossing_s(track, horizon_deg, -side)
        daylight_s = side * (horizon_s - other_s)
        if not abs(horizon_s + other_s) < 600.0:
            daylight_s = 2.0 * side * horizon_s
        return horizon_s + side * (86400.0 - daylight_s) * _share_on(twilight, where), rule
    elif rule == FIXED_MINUTES:
        gap = 60.0 * twilight.night_minutes
        if side * horizon_s + gap < HALF_DAY_S:
            return horizon_s + side * gap, rule
    elif rule == MIDDLE_OF_NIGHT:
        # Near a pole a night can be lopsided; its middle stays close to solar midnight.
        middle = side * horizon_s + _night_s(track, horizon_deg, side, horizon_s) / 2.0
        return side * min(middle, HALF_DAY_S + 180.0), rule
    elif rule == SEVENTH_OF_NIGHT:
        night = _night_s(track, horizon_deg, side, horizon_s)
        if method.shafaq != 0 and side < 0.0:
            # The committee measures both sevenths on the coming night.
            coming = _night_s(track, horizon_deg, 1.0, crossing_s(track, horizon_deg, 1.0))
            night = coming if abs(coming - night) < 0.5 * night else night
        return horizon_s + side * night / 7.0, rule
    night = _night_s(track, horizon_deg, side, horizon_s)
    return horizon_s + side * night * angle_share(angle_deg), TWILIGHT_ANGLE


def _share_on(twilight: Twilight, where: "Where") -> float:
    """A share that is whole through June, grows through May and shrinks through July."""
    if twilight.midsummer_night_share == 0.0:
        return twilight.night_share
    latitude_deg, _, day = where
    days = abs(day_of_year(day if latitude_deg >= 0.0 else day - 183) - _MID_JUNE)
    along = max(0.0, min((46 - days) / 31.0, 1.0))
    return twilight.night_share + along * (twilight.midsummer_night_share - twilight.night_share)


def seasonal_gap_s(curve: int, where: "Where") -> float:
    """The Moonsighting Committee's time from Fajr to sunrise (curve 0) or from sunset to Isha."""
    latitude_deg, _, day = where
    nth = day_of_year(day)
    year_days = _days_in_year(day)
    since_midwinter = (nth + 10 if latitude_deg >= 0.0 else nth + 193 - year_days) % year_days
    days = min(since_midwinter, 366 - since_midwinter)
    at_equator, midwinter, day_91, day_137, midsummer = _SEASONAL_MINUTES[curve]
    if days < 91:
        at_55 = midwinter + days / 91.0 * (day_91 - midwinter)
    elif days < 137:
        at_55 = day_91 + (days - 91) / 46.0 * (day_137 - day_91)
    else:
        at_55 = day_137 + (days - 137) / 46.0 * (midsummer - day_137)
    return 60.0 * (at_equator + at_55 * abs(latitude_deg) / 55.0)


def _days_in_year(day: int) -> int:
    return 366 if day_of_year(day - day_of_year(day) + 366) == 366 else 365


def _night_s(track: "Track", horizon_deg: float, side: float, horizon_s: float) -> float:
    """From sunset to sunrise, for the night on that side of the day."""
    mirrored = 2.0 * (HALF_DAY_S - side * horizon_s)
    far_horizon_s = crossing_s(adjacent_track(track, side), horizon_deg, -side)
    _, _, _, _, _, seconds_per_radian = track
    night = TURN * seconds_per_radian + side * (far_horizon_s - horizon_s)
    # Beside a polar day or night, the other event is missing or is not the one that the day uses.
    return night if abs(night - mirrored) < 0.1 * mirrored else mirrored
