"""A fitted method in words."""

from datetime import timedelta

import numpy as np

from ufuq import Method, get_language, timetable
from ufuq.toolkit import choices, for_time

from .fit import Fit
from .printed import EVENTS
from .seasons import harmonic_terms
from .wording import counted

_ROUNDINGS = {
    "nearest": "rounded to the nearest minute",
    "up": "rounded up",
    "down": "rounded down",
    "none": "to the second",
}


def explain(fit: Fit) -> dict[str, str]:
    """One sentence for each event, and one for Imsak if it was learned."""
    ruled = _events_under_a_rule(fit)
    sentences = {}
    for event in EVENTS:
        parts = [_basis(fit.rule, event), *_corrections(fit.rule, event)]
        if event in ruled:
            parts.append(_night_rule(fit.rule, event))
        if event == "isha" and fit.rule.ramadan_isha_minutes:
            parts.append(f"{fit.rule.ramadan_isha_minutes:g} minutes later in Ramadan")
        if event in fit.residuals:
            parts.append(_rounding(fit.rule, event))
        else:
            parts.append("assumed, not learned from the table")
        sentences[event] = "; ".join(parts)
    if fit.printed.imsak_minutes is not None and "fajr" in fit.residuals:
        minutes = fit.printed.imsak_minutes
        sentences["imsak"] = f"{counted(minutes, 'minute')} before Fajr" if minutes else "at Fajr"
    return sentences


def _rounding(method: Method, event: str) -> str:
    rounding = for_time(method.rounding, event, "safe")
    if rounding == "safe":
        rounding = "down" if event == "sunrise" else "up"
    return _ROUNDINGS[rounding]


def _events_under_a_rule(fit: Fit) -> set[str]:
    """Fajr or Isha, if a night rule supplies it on some day of the year at this place."""
    first = fit.printed.dates[-1].replace(month=1, day=1)
    year = timetable(fit.printed.place, first, first + timedelta(364), fit.rule)
    return {
        event
        for day in year
        for event, rule in day.estimated.items()
        if event in ("fajr", "isha") and rule in choices("high_latitude")
    }


def _basis(method: Method, event: str) -> str:
    if event == "dhuhr":
        return "the Sun's transit"
    if event == "asr":
        heights = ("one height", "two heights (Hanafi)")[method.asr_factor - 1]
        return f"the noon shadow plus {heights}"
    if event == "maghrib" and method.maghrib_angle:
        return f"the Sun {method.maghrib_angle:g}° below the horizon"
    if event in ("sunrise", "maghrib"):
        name = "sunrise" if event == "sunrise" else "sunset"
        is_usual = method.horizon_angle == Method.horizon_angle
        horizon = (
            "" if is_usual else f" with the Sun {method.horizon_angle:g}° down (usually 0.83°)"
        )
        at_midnight = ", from the Sun's place at 00:00 UTC" if method.hold_declination else ""
        polar = f", or in polar days and nights by the rule {method.polar}" if method.polar else ""
        return name + horizon + at_midnight + polar
    if minutes := getattr(method, f"{event}_minutes"):
        return f"{minutes:g} minutes {'before sunrise' if event == 'fajr' else 'after Maghrib'}"
    if method.twilight_model:
        return f"the learned angle of {method.twilight_model}"
    if method.shafaq:
        shafaq = f" ({method.shafaq} shafaq)" if event == "isha" else ""
        return f"the Moonsighting Committee's seasonal curve{shafaq}"
    return f"the Sun {getattr(method, f'{event}_angle'):g}° below the horizon"


def _corrections(method: Method, event: str) -> list[str]:
    parts = []
    if minutes := method.adjustments.get(event):
        amount = counted(abs(minutes), "minute")
        if abs(minutes) < 1:
            amount = counted(round(60 * abs(minutes)), "second")
        parts.append(f"{amount} {'later' if minutes > 0 else 'earlier'}")
    if amplitudes := method.seasonal_minutes.get(event):
        count = len(amplitudes) // 2
        wave = harmonic_terms(np.arange(366.0), count)[:, 1:] @ amplitudes
        parts.append(
            f"a seasonal correction from {wave.min():+.1f} to {wave.max():+.1f} minutes "
            f"({counted(count, 'harmonic')})"
        )
    return parts


def _night_rule(method: Method, event: str) -> str:
    rule = for_time(method.high_latitude, event, Method.high_latitude)
    amount = method.night_minutes.get(event) or method.night_share.get(event)
    words = get_language("en").phrases[rule] + (f" ({amount:g})" if amount else "")
    is_capped = for_time(method.cap_short_nights, event, False)
    return f"limited {words}" if is_capped else f"on nights too bright for that, {words}"
