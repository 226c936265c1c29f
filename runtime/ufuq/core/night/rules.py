"""Supplies the times that the Sun does not: by interval, by season, or by a high-latitude rule.

Times are seconds from the transit. `side` is -1.0 for the morning and 1.0 for the evening, and
`horizon_s` is the sunrise or sunset on that side.
"""

from math import isnan

from ..layout import (
    ASR,
    DIYANET,
    FAJR,
    GRADUAL,
    ISHA,
    MAGHRIB,
    MIDWAY,
    NONE,
    SEASONAL,
    SUNRISE,
    rule_of,
    with_rule,
)
from ..method.angles import LEAST_AFTER_MAGHRIB
from ..method.record import NEVER_DEG, NEVER_S, Method, Twilight
from ..sky.sun import HALF_DAY_S, crossing_s

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from ..method.record import Angles
    from ..sky.sun import Track
    from .polar import Where
    from .shares import Estimate

    SolarTimes = tuple[float, float, float, float, float, float, float, int]
    """A day before offsets and rounding. Times are seconds from the transit, or absent.

    noon: the transit itself, in seconds from 00:00 UTC
    fajr: negative
    sunrise: negative
    asr: by the method's school
    sunset: at the method's horizon
    maghrib: sunset, or the method's angle
    isha: by angle or by interval
    rules: which rule estimated each time; see `layout.rule_of`
    """

_MIDNIGHT_SUN_DAY_S: "Final" = 20 * 3600.0
# A night this close to nothing cannot hold Maghrib, Isha, Fajr and sunrise in whole minutes.
_LEAST_HALF_NIGHT_S: "Final" = 240.0
DIYANET_FROM_DEG: "Final" = 44.5
DIYANET_TO_DEG: "Final" = 80.0  # beyond it, a winter dawn can come after its latest sunrise


def apply_rules(
    method: Method,
    where: "Where",
    elevation_m: float,
    track: "Track",
    angles: "Angles",
    real: "SolarTimes",
    with_offsets: bool,
) -> "SolarTimes":
    """The day that the method's rules make of the real events.

    The rarer rules are imported when a day needs them, which keeps them out of a small heap.
    """
    latitude_deg, _, _ = where
    dawn = method.dawn
    dusk = method.dusk
    times = real
    if (dawn.night_rule == DIYANET or dusk.night_rule == DIYANET) and (
        DIYANET_FROM_DEG <= abs(latitude_deg) <= DIYANET_TO_DEG
    ):
        from .diyanet import diyanet_day

        times = diyanet_day(method, where, track, angles, real)
    if method.maghrib_angle != 0.0:
        times = _with_angle_maghrib(method, track, times)
    _, fajr, sunrise, asr, sunset, _, isha, _ = times
    limit_s = HALF_DAY_S - _LEAST_HALF_NIGHT_S - offset_margin_s(method, with_offsets)
    has_daylight = -limit_s < sunrise and asr < sunset < limit_s
    if not (has_daylight and dawn.is_by_summer and dusk.is_by_summer):
        times = _apply_daily_rules(method, where, track, angles, times, limit_s)
        _, fajr, sunrise, _, sunset, _, isha, _ = times
    fajr_moves = not -fajr < dawn.summer_from_s and sunrise < 0.0 and _follows(dawn, latitude_deg)
    isha_moves = not isha < dusk.summer_from_s and sunset > 0.0 and _follows(dusk, latitude_deg)
    if fajr_moves or isha_moves:
        from .summer import summer_night

        times = summer_night(
            method, where, elevation_m, track, angles, times, fajr_moves, isha_moves
        )
    if method.maghrib_angle != 0.0 and dusk.night_rule != NONE:
        return _with_maghrib_before_isha(method, angles, times)
    return times


def offset_margin_s(method: Method, with_offsets: bool) -> float:
    """How far the adjustments, with the user's offsets or without, reach into the night."""
    left_out_s = 0.0 if with_offsets else 60.0
    fajr = method.offsets_s[FAJR] - left_out_s * method.offsets[FAJR]
    sunrise = method.offsets_s[SUNRISE] - left_out_s * method.offsets[SUNRISE]
    maghrib = method.offsets_s[MAGHRIB] - left_out_s * method.offsets[MAGHRIB]
    margin_s = max(-sunrise, maghrib, 0.0)
    # An eased Fajr can be at midnight, and its offset must not take it past Maghrib.
    return margin_s + max(-fajr, 0.0) if method.dawn.night_rule >= GRADUAL else margin_s


def _with_angle_maghrib(method: Method, track: "Track", times: "SolarTimes") -> "SolarTimes":
    noon, fajr, sunrise, asr, sunset, _, isha, rules = times
    maghrib = crossing_s(track, method.maghrib_angle, 1.0)
    return noon, fajr, sunrise, asr, sunset, maghrib, isha, rules


def _with_maghrib_before_isha(
    method: Method, angles: "Angles", times: "SolarTimes"
) -> "SolarTimes":
    """A Maghrib that is absent or too late takes its angle's part of the time until Isha."""
    noon, fajr, sunrise, asr, sunset, maghrib, isha, rules = times
    if maghrib < isha:
        return times
    _, isha_deg, _ = angles
    maghrib = sunset + (isha - sunset) * method.maghrib_angle / isha_deg
    if rule_of(rules, ISHA) != NONE:
        rules = with_rule(rules, MAGHRIB, rule_of(rules, ISHA))
    return noon, fajr, sunrise, asr, sunset, maghrib, isha, rules


def _apply_daily_rules(
    method: Method,
    where: "Where",
    track: "Track",
    angles: "Angles",
    times: "SolarTimes",
    limit_s: float,
) -> "SolarTimes":
    """The polar rule, and then the intervals and the night rules that do not follow the summer."""
    noon, fajr, sunrise, asr, sunset, maghrib, isha, rules = times
    dawn = method.dawn
    dusk = method.dusk
    at_sunrise: int = NONE
    at_sunset: int = NONE
    stand_in = track
    lends_twilights = False
    if method.polar_rule != NONE:
        if not (sunrise > -limit_s and sunset < limit_s):
            from .polar import polar_day

            lit, stand_in, at_sunrise, at_sunset = polar_day(
                method, where, track, angles, times, limit_s
            )
            _, fajr, sunrise, asr, sunset, maghrib, isha, rules = lit
            # Under a midnight sun, the stand-in's short night has no twilights to lend.
            lends_twilights = sunset - sunrise < _MIDNIGHT_SUN_DAY_S
        if not asr < sunset:
            from .polar import midway_asr_s

            asr = midway_asr_s(method, where, track, sunset)
            rules = with_rule(rules, ASR, GRADUAL if asr < 0.5 * sunset else MIDWAY)

    if not dawn.is_by_summer or lends_twilights:
        morning = track if at_sunrise == NONE else stand_in
        fajr, rule = _daily_twilight(
            method, dawn, where, morning, angles, -1.0, fajr, sunrise, sunrise, at_sunrise
        )
        if rule != NONE:
            rules = with_rule(rules, FAJR, rule)
    if not dusk.is_by_summer or lends_twilights:
        evening = track if at_sunset == NONE else stand_in
        isha, rule = _daily_twilight(
            method, dusk, where, evening, angles, 1.0, isha, sunset, maghrib, at_sunset
        )
        if rule != NONE:
            rules = with_rule(rules, ISHA, rule)
    return noon, fajr, sunrise, asr, sunset, maghrib, isha, rules


def _follows(twilight: Twilight, latitude_deg: float) -> bool:
    """Whether the twilight's rule follows the summer. Where it caps, it is `twilight_angle`."""
    return twilight.summer_from_s != NEVER_S and (
        twilight.cap_from_latitude == NEVER_DEG
        or abs(latitude_deg) < twilight.cap_from_latitude
        or twilight.night_rule == DIYANET
    )


def _daily_twilight(
    method: Method,
    twilight: Twilight,
    where: "Where",
    track: "Track",
    angles: "Angles",
    side: float,
    real: float,
    horizon_s: float,
    inner_s: float,
    polar_rule: int,
) -> "Estimate":
    """Fajr or Isha. `inner_s` is sunrise or Maghrib, from which an interval counts.

    A rule that follows the summer is left to `prayer_summer`.
    """
    time = real
    rule: int = NONE
    if twilight.minutes != 0.0:
        time = inner_s + side * 60.0 * twilight.minutes
        rule = polar_rule
    elif polar_rule != NONE and isnan(time):
        fajr_deg, isha_deg, _ = angles
        time = crossing_s(track, isha_deg if side > 0.0 else fajr_deg, side)
        rule = polar_rule
    if method.shafaq != 0 and twilight.minutes == 0.0:
        from .shares import seasonal_gap_s

        seasonal = horizon_s + side * seasonal_gap_s(method.shafaq if side > 0.0 else 0, where)
        if not side * time < side * seasonal:
            rule = SEASONAL if polar_rule == NONE and isnan(time) else polar_rule
            time = seasonal

    latitude_deg, _, _ = where
    if twilight.night_rule == NONE or _follows(twilight, latitude_deg):
        return time, NONE if isnan(time) else rule
    occurs = side * time < HALF_DAY_S
    if occurs and abs(latitude_deg) < twilight.cap_from_latitude:
        return time, rule
    from .shares import night_rule_s

    ruled, night_rule = night_rule_s(method, twilight, where, track, angles, side, horizon_s)
    if occurs and side * time <= side * ruled:
        return time, rule
    least_s = inner_s + LEAST_AFTER_MAGHRIB * (ruled - horizon_s)
    if side * ruled < side * least_s:
        ruled = least_s
    return ruled, polar_rule if polar_rule != NONE else night_rule
