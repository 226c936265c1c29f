"""Polar rules: the day to borrow when the Sun does not rise or set."""

from math import asin, atan2, cos, radians, sin, sqrt

from ..layout import (
    ASR,
    DIYANET,
    GRADUAL,
    MAGHRIB,
    MAKKAH,
    NEAREST_DAY,
    NEAREST_LATITUDE,
    NONE,
    SUNRISE,
    with_rule,
)
from ..method.record import Method
from ..sky.sun import (
    ABSENT,
    HALF_DAY_S,
    SECONDS_PER_RADIAN,
    altitude_sine,
    both_passages_s,
    crossing_s,
    passage_s,
    shadow_sine,
    sun_track,
)
from .easing import FASTEST_SINE_PER_DAY, eased_s, evening_gap, gap_of, today_at

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..method.record import Angles
    from ..sky.sun import Track
    from .rules import SolarTimes

    Where = tuple[float, float, int]
    """A place and a solar day.

    latitude_deg: north positive
    longitude_deg: east positive
    day: from 2000-01-01
    """

    BorrowedDay = tuple[int, float, Track]
    """A day that stands in for one which lacks an event.

    rule: the rule that found it, or `NONE` if there is no such day
    noon_shadow: its shadow at transit, in heights
    track: its Sun
    """

    PolarDay = tuple[SolarTimes, Track, int, int]
    """A day that has been given a sunrise and a sunset.

    times: a twilight that does not occur is still absent
    stand_in: the Sun that they were borrowed from
    at_sunrise: the rule that supplied sunrise, or `NONE`
    at_sunset: likewise
    """

_CLEAR_S = 900.0  # a borrowed day's sunrise is this much further than the margin from midnight
_FASTEST_SINKING_S_PER_DEG = 240.0  # as at the equator
_NO_SHADOW = 0.001  # the sine of a noon altitude that is too low to give an Asr
_ASR_STEP_S = 270.0  # leaves room for the transit's own 30 s a day
_LEAST_ASR_DAYS = 0.5  # keeps it after Dhuhr
LEAST_BORROWED_HALF_S = 3600.0  # a borrowed day and its night each last two hours or more


def polar_day(
    method: Method,
    where: "Where",
    track: "Track",
    angles: "Angles",
    real: "SolarTimes",
    limit_s: float,
) -> "PolarDay":
    """Borrows a sunrise or sunset that is absent, or too near to midnight."""
    noon, fajr, sunrise, asr, sunset, maghrib, isha, rules = real
    _, _, horizon_deg = angles
    eases = _eases(method)
    rule, shadow, stand_in = _stand_in_day(
        method, where, track, horizon_deg, HALF_DAY_S - limit_s, eases
    )
    at_sunrise = NONE if sunrise > -limit_s and rule != MAKKAH else rule
    at_sunset = NONE if sunset < limit_s and rule != MAKKAH else rule
    if rule == MAKKAH:
        fajr = ABSENT
        asr = ABSENT
        maghrib = ABSENT
        isha = ABSENT
    sine = altitude_sine(horizon_deg)
    borrowed_sunrise, borrowed_sunset = both_passages_s(stand_in, sine)
    mid_swing, _, _, _, _, _ = track
    # Makkah's day is never eased: at five minutes a day, a polar season would end too soon.
    if eases and rule != MAKKAH:
        today = today_at(method, where, 0.0, noon)
        gap = gap_of(method, today, sine, -1.0, limit_s if mid_swing > sine else 0.0)
        if at_sunrise != NONE:
            borrowed_sunrise = eased_s(method, today, gap, borrowed_sunrise)
        if at_sunset != NONE:
            borrowed_sunset = eased_s(method, today, evening_gap(method, gap), borrowed_sunset)
    # A dawn or dusk that does occur stays, and a borrowed sunrise or sunset makes room for it.
    if at_sunrise != NONE:
        sunrise = 0.5 * fajr if fajr > 2.0 * borrowed_sunrise else borrowed_sunrise
        rules = with_rule(rules, SUNRISE, rule)
    if at_sunset != NONE:
        sunset = 0.5 * isha if isha < 2.0 * borrowed_sunset else borrowed_sunset
        if not asr < sunset:
            asr = passage_s(stand_in, shadow_sine(shadow + method.asr_factor), 1.0)
            rules = with_rule(rules, ASR, rule)
        borrowed_maghrib = sunset
        if method.maghrib_angle != 0.0:
            is_dark = eases and rule != MAKKAH and mid_swing < sine
            borrowed_maghrib = _angle_maghrib_s(
                method, stand_in, horizon_deg, sunset, maghrib, is_dark
            )
        if borrowed_maghrib != maghrib or method.maghrib_angle == 0.0:
            maghrib = borrowed_maghrib
            rules = with_rule(rules, MAGHRIB, rule)
    times = (noon, fajr, sunrise, asr, sunset, maghrib, isha, rules)
    return times, stand_in, at_sunrise, at_sunset


def _angle_maghrib_s(
    method: Method, stand_in: "Track", horizon_deg: float, sunset: float, real: float, is_dark: bool
) -> float:
    """A Maghrib at its own angle, after a borrowed sunset. `is_dark` is an eased polar night."""
    if is_dark:
        # The real one draws in to noon, and is stopped just short of the sunset.
        soonest = sunset + _FASTEST_SINKING_S_PER_DEG * (method.maghrib_angle - horizon_deg)
        return real if real > soonest else soonest
    return real if real > sunset else crossing_s(stand_in, method.maghrib_angle, 1.0)


def midway_asr_s(method: Method, where: "Where", track: "Track", sunset: float) -> float:
    """Halfway from noon to sunset, where the Sun casts no shadow.

    The last real Asr of autumn is at noon, so an eased one sets out from there.
    """
    midway = 0.5 * sunset
    mid_swing, _, _, swing, _, _ = track
    highest = mid_swing + swing
    if not (_eases(method) and -midway / _ASR_STEP_S * FASTEST_SINE_PER_DAY < highest < _NO_SHADOW):
        return midway
    today = today_at(method, where, 0.0, 0.0)
    _, _, _, _, _, date, _ = today
    _, _, _, last, first, _ = gap_of(method, today, 0.0, 1.0, 0.0)
    days = min(date - last, first - date)
    return min(midway, _ASR_STEP_S * max(days, _LEAST_ASR_DAYS))


def _eases(method: Method) -> bool:
    night_rule = method.dawn.night_rule
    return night_rule >= GRADUAL or night_rule == DIYANET or method.polar == GRADUAL


def _stand_in_day(
    method: Method,
    where: "Where",
    track: "Track",
    horizon_deg: float,
    margin_s: float,
    eases: bool,
) -> "BorrowedDay":
    """A day whose sunrise and sunset are more than `margin_s` from midnight."""
    latitude_deg, longitude_deg, day = where
    rule = method.polar_rule
    if rule == MAKKAH:
        from ..qibla import KAABA_LATITUDE_DEG

        _, shadow, borrowed = sun_track(KAABA_LATITUDE_DEG, longitude_deg, day)
        return rule, shadow, borrowed
    half_s = max(LEAST_BORROWED_HALF_S, margin_s + 1800.0)
    if method.polar_rule == NEAREST_DAY and eases:
        # The nearest whole day would change at midsummer. This is the moment between two days.
        half_s = margin_s + _CLEAR_S
    elif method.polar_rule == NEAREST_DAY:
        from .nearest_day import nearest_day

        found, shadow, borrowed = nearest_day(where, track, horizon_deg, margin_s + _CLEAR_S)
        if found != NONE:
            return rule, shadow, borrowed
        rule = NEAREST_LATITUDE

    # Worked in the northern hemisphere; the sign of the declination carries the season.
    mid_swing, _, _, _, _, _ = track
    sin_dec = mid_swing / abs(sin(radians(latitude_deg)))
    cos_dec = sqrt(1.0 - sin_dec * sin_dec)
    horizon = altitude_sine(horizon_deg)
    half = half_s / SECONDS_PER_RADIAN
    swing = cos_dec * cos(half)
    tilt = asin(horizon / sqrt(swing * swing + sin_dec * sin_dec))
    always_up = mid_swing > horizon
    latitude = atan2(swing, sin_dec) + tilt if always_up else atan2(swing, -sin_dec) - tilt
    # At the pole's own sunrise no latitude has a day and a night; stay a degree away from it.
    b0 = max(cos(latitude), 0.0175) * cos_dec
    a0 = horizon + (b0 if always_up else -b0) * cos(half)
    height = a0 + b0
    shadow = sqrt(1.0 - height * height) / height if height > 0.0 else ABSENT
    return rule, shadow, (a0, 0.0, 0.0, b0, 0.0, SECONDS_PER_RADIAN)
