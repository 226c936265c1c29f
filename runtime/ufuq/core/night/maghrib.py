"""Keeps an angle-based Maghrib before Isha, on nights so short that it is late or missing."""

from ..layout import ISHA, MAGHRIB, NONE, rule_of, with_rule
from ..method.record import Method
from ..sky.sun import EVENING, HALF_DAY_S, LATEST_MIDNIGHT_S, altitude_sine
from .easing import STEP_S, eased_s, gap_of
from .shapes import LEAST_AFTER_MAGHRIB, Night


def keep_maghrib_before_isha(method: Method, night: Night, is_isha_eased: bool) -> None:
    """A Maghrib that is missing or too late takes its angle's part of the time until Isha."""
    if is_isha_eased and method.dusk.minutes == 0.0:
        gap = gap_of(method, night, altitude_sine(method.maghrib_angle), EVENING, HALF_DAY_S)
        after_s = LEAST_AFTER_MAGHRIB * (night.isha - night.sunset)
        if not night.maghrib < LATEST_MIDNIGHT_S:
            _estimate_maghrib(method, night)
            night.maghrib = eased_s(method, night, gap, night.maghrib)
        night.isha = max(night.isha, night.maghrib + after_s)
        if gap.turn > 0.0:
            # The last real Maghribs move fast towards midnight, so Isha is eased there first.
            days = min(abs(gap.since_days), abs(gap.until_days))
            night.isha = max(night.isha, HALF_DAY_S - STEP_S * days + after_s)
    if method.dusk.night_rule != NONE and not night.maghrib < night.isha:
        _estimate_maghrib(method, night)


def _estimate_maghrib(method: Method, night: Night) -> None:
    share = method.maghrib_angle / night.isha_deg
    night.maghrib = night.sunset + share * (night.isha - night.sunset)
    if rule_of(night.rules, ISHA) != NONE:
        night.rules = with_rule(night.rules, MAGHRIB, rule_of(night.rules, ISHA))
