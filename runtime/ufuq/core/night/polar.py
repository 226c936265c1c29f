"""Polar rules: the day to borrow when the Sun does not rise or set, or casts no shadow."""

from math import asin, atan2, cos, radians, sin, sqrt

from ..layout import (
    ASR,
    DIYANET,
    GRADUAL,
    LOCAL_RELATIVE,
    MAGHRIB,
    MAKKAH,
    MIDWAY,
    NEAREST_DAY,
    NEAREST_LATITUDE,
    SUNRISE,
    with_rule,
)
from ..method.record import Method
from ..sky.sun import (
    ABSENT,
    EVENING,
    HALF_DAY_S,
    MORNING,
    SECONDS_PER_RADIAN,
    altitude_sine,
    crossing_s,
    passage_s,
    shadow_sine,
    sun_track,
)
from .easing import eased_s, gap_of
from .shapes import MIDDLE, SWING, Night, is_smooth

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..sky.sun import Track

    Substitute = tuple[int, float, Track]
    """A day to borrow from.

    rule: the rule that found it
    noon_shadow: its shadow at transit, in heights
    track: its Sun
    """

_LEAST_HALF_S = 3600.0  # a borrowed day and its night each last two hours or more
_CLEAR_S = 900.0  # the nearest day's sunrise is this much nearer to noon than the limit
_FASTEST_SINKING_S_PER_DEG = 240.0  # as at the equator
_NO_SHADOW = 0.001  # the sine of a noon altitude that is too low to give an Asr
_ASR_STEP_S = 270.0  # leaves room for the transit's own 30 s a day
_LEAST_ASR_DAYS = 0.5  # keeps it after Dhuhr


def apply_polar_rule(method: Method, night: Night, limit_s: float) -> None:
    """Supplies a sunrise and a sunset within `limit_s` of the transit, and an Asr."""
    if not (night.sunrise > -limit_s and night.sunset < limit_s):
        _borrow_day(method, night, limit_s)
    if not night.asr < night.sunset:
        # Halfway to sunset. The last real Asr of autumn is at noon, so an eased one starts there.
        night.asr = 0.5 * night.sunset
        if _eases(method) and night.track[MIDDLE] + night.track[SWING] < _NO_SHADOW:
            gap = gap_of(method, night, 0.0, EVENING, 0.0)
            days = max(min(gap.since_days, gap.until_days), _LEAST_ASR_DAYS)
            night.asr = min(night.asr, _ASR_STEP_S * days)
        rule = GRADUAL if night.asr < 0.5 * night.sunset else MIDWAY
        night.rules = with_rule(night.rules, ASR, rule)


def _borrow_day(method: Method, night: Night, limit_s: float) -> None:
    """A dawn or dusk that does occur stays, and a borrowed sunrise or sunset makes room for it."""
    rule, shadow, substitute = _substitute(method, night, HALF_DAY_S - limit_s)
    night.substitute = substitute
    if rule == MAKKAH:
        night.fajr = night.sunrise = night.asr = night.sunset = night.maghrib = night.isha = ABSENT
    if not night.sunrise > -limit_s:
        sunrise = _borrowed_s(method, night, MORNING, limit_s)
        night.sunrise = 0.5 * night.fajr if night.fajr > 2.0 * sunrise else sunrise
        night.sunrise_rule = rule
        night.rules = with_rule(night.rules, SUNRISE, rule)
    if night.sunset < limit_s:
        return
    sunset = _borrowed_s(method, night, EVENING, limit_s)
    night.sunset = 0.5 * night.isha if night.isha < 2.0 * sunset else sunset
    night.sunset_rule = rule
    if not night.asr < night.sunset:
        night.asr = passage_s(substitute, shadow_sine(shadow + method.asr_factor), EVENING)
        night.rules = with_rule(night.rules, ASR, rule)
    maghrib = night.sunset if method.maghrib_angle == 0.0 else _angle_maghrib_s(method, night)
    if maghrib != night.maghrib:
        night.maghrib = maghrib
        night.rules = with_rule(night.rules, MAGHRIB, rule)


def _borrowed_s(method: Method, night: Night, side: float, limit_s: float) -> float:
    """The substitute's sunrise or sunset."""
    sine = altitude_sine(night.horizon_deg)
    borrowed = passage_s(night.substitute, sine, side)
    # Makkah's day is never eased: at five minutes a day, a polar season would end too soon.
    if not _eases(method) or method.polar_rule == MAKKAH:
        return borrowed
    gap = gap_of(method, night, sine, side, limit_s if night.track[MIDDLE] > sine else 0.0)
    gap.is_fractional = method.dawn.night_rule == LOCAL_RELATIVE
    return eased_s(method, night, gap, borrowed)


def _angle_maghrib_s(method: Method, night: Night) -> float:
    """A Maghrib at its own angle, after a borrowed sunset."""
    is_polar_night = night.track[MIDDLE] < altitude_sine(night.horizon_deg)
    if is_polar_night and _eases(method) and method.polar_rule != MAKKAH:
        # The real one draws in to noon, and is stopped just short of the sunset.
        sinking_s = _FASTEST_SINKING_S_PER_DEG * (method.maghrib_angle - night.horizon_deg)
        return (
            night.maghrib if night.maghrib > night.sunset + sinking_s else night.sunset + sinking_s
        )
    if night.maghrib > night.sunset:
        return night.maghrib
    return crossing_s(night.substitute, method.maghrib_angle, EVENING)


def _eases(method: Method) -> bool:
    rule = method.dawn.night_rule
    return is_smooth(rule) or rule == DIYANET or method.polar == GRADUAL


def _substitute(method: Method, night: Night, margin_s: float) -> "Substitute":
    """A day whose sunrise and sunset are more than `margin_s` from midnight."""
    if method.polar_rule == MAKKAH:
        from ..qibla import KAABA_LATITUDE_DEG

        _, shadow, track = sun_track(KAABA_LATITUDE_DEG, night.longitude_deg, night.day)
        return MAKKAH, shadow, track
    if method.polar_rule == NEAREST_DAY:
        if _eases(method):
            # The nearest whole day would change at midsummer. This is the moment between two days.
            return _at_nearest_latitude(night, NEAREST_DAY, margin_s + _CLEAR_S)
        from .nearest_day import nearest_day

        is_found, shadow, track = nearest_day(night, night.horizon_deg, margin_s + _CLEAR_S)
        if is_found:
            return NEAREST_DAY, shadow, track
    return _at_nearest_latitude(night, NEAREST_LATITUDE, max(_LEAST_HALF_S, margin_s + 1800.0))


def _at_nearest_latitude(night: Night, rule: int, half_s: float) -> "Substitute":
    """Today at the nearest latitude where the day and the night each last twice `half_s`."""
    # Worked in the northern hemisphere; the sign of the declination carries the season.
    sin_dec = night.track[MIDDLE] / abs(sin(radians(night.latitude_deg)))
    cos_dec = sqrt(1.0 - sin_dec * sin_dec)
    horizon = altitude_sine(night.horizon_deg)
    cos_half = cos(half_s / SECONDS_PER_RADIAN)
    across = cos_dec * cos_half
    tilt = asin(horizon / sqrt(across * across + sin_dec * sin_dec))
    always_up = night.track[MIDDLE] > horizon
    latitude = atan2(across, sin_dec) + tilt if always_up else atan2(across, -sin_dec) - tilt
    # At the pole's own sunrise no latitude has a day and a night; stay a degree away from it.
    swing = max(cos(latitude), 0.0175) * cos_dec
    middle = horizon + (swing if always_up else -swing) * cos_half
    height = middle + swing
    shadow = sqrt(1.0 - height * height) / height if height > 0.0 else ABSENT
    return rule, shadow, (middle, 0.0, 0.0, swing, 0.0, SECONDS_PER_RADIAN)
