"""What the user should know about a fit: misprints, and the limits of what it shows."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

import numpy as np

from ufuq import prayer_times

from ..arrays import Mask
from .clock import LARGEST_MARGIN_MIN
from .fit import Fit
from .own_table import lengthens_fast, seen_dates, spans_text
from .printed import EVENTS
from .ramadan import is_all_ramadan, near_an_edge, ramadan_rows
from .residuals import MISSED_MIN, is_poor
from .wording import counted, date_ranges

_POOR_RULE = " Do not rely on it in other years: --other-years repeat keeps to the table."


@dataclass(frozen=True)
class Misprint:
    where: str
    date: date
    event: str
    printed: str
    expected: str
    is_kept: bool


def find_misprints(fit: Fit) -> list[Misprint]:
    printed, flags = fit.printed, fit.misprints
    found = []
    for row in np.flatnonzero(np.any(list(flags.values()), axis=0)):
        day = prayer_times(printed.place, printed.dates[row], fit.rule)
        for event in (each for each in EVENTS if each in flags and flags[each][row]):
            written = datetime.min + timedelta(minutes=printed.times[event].minutes[row])
            clocks = f"{written:%H:%M}", f"{getattr(day, event):%H:%M}"
            is_kept = bool(lengthens_fast(event, fit.residuals[event])[row])
            found.append(Misprint(printed.locations[row], day.date, event, *clocks, is_kept))
    return found


def find_warnings(fit: Fit) -> list[str]:
    return [
        *fit.warnings,
        *_missing_columns(fit),
        *_large_offsets(fit),
        *_misfits(fit),
        *_ramadan(fit),
        *_coverage(fit),
    ]


def _explained(fit: Fit, event: str) -> Mask:
    """Rows that differ because of Ramadan, which another warning covers."""
    extra_minutes, steps = fit.rule.ramadan_isha_minutes, event in fit.ramadan_steps
    return ramadan_rows(event, fit.days, fit.ramadan, fit.residuals[event], extra_minutes, steps)


def _missing_columns(fit: Fit) -> list[str]:
    missing = [event for event in EVENTS if event not in fit.residuals]
    text = (
        f"Nothing was learned about {', '.join(missing)}: the method has ufuq's defaults there, "
        "and marks them as estimated."
    )
    return [text] if missing else []


def _large_offsets(fit: Fit) -> list[str]:
    return [
        f"The table's {event} is {abs(minutes):.0f} minutes from the Sun's, which is more than a "
        "margin. Check that the column is not a congregation time, and check --lon and --tz."
        for event, minutes in fit.rule.adjustments.items()
        if abs(minutes) > LARGEST_MARGIN_MIN
    ]


def _misfits(fit: Fit) -> list[str]:
    warnings = []
    for event, errors in fit.residuals.items():
        errors = np.where(_explained(fit, event), np.nan, errors)
        if (apart := (np.abs(errors) > MISSED_MIN) & ~fit.misprints[event]).any():
            ranges = date_ranges(fit.printed.dates, apart)
            worst = counted(round(np.abs(errors[apart]).max()), "minute")
            verdict = _POOR_RULE if is_poor(errors) and fit.method.other_years != "repeat" else ""
            warnings.append(f"The rule misses {event} by up to {worst} on {ranges}.{verdict}")
    return warnings


def _ramadan(fit: Fit) -> list[str]:
    warnings = [
        f"In Ramadan the table's {event} is about {counted(abs(step), 'minute')} "
        f"{'later' if step > 0 else 'earlier'}. The rule cannot follow that, and is marked as "
        f"estimated. In Ramadan of other years, use offsets={{{event!r}: {step}}}."
        for event, step in fit.ramadan_steps.items()
    ]
    if (nights := _disputed_nights(fit)).any():
        warnings.append(
            f"The table and the {fit.rule.calendar} calendar disagree on whether "
            f"{date_ranges(fit.printed.dates, nights)} is a night of Ramadan; see --calendar."
        )
    is_one_sided = is_all_ramadan(fit.printed.dates) or not fit.ramadan.any()
    if "isha" in fit.residuals and fit.rule.isha_minutes and is_one_sided:
        side = "outside" if fit.ramadan.any() else "in"
        warnings.append(f"The table has no day {side} Ramadan, when Isha's interval may differ.")
    return warnings


def _disputed_nights(fit: Fit) -> Mask:
    """Where a later Isha, or Taraweeh, begins or ends on another night than the calendar's."""
    nights = np.zeros(len(fit.days), bool)
    if "isha" in fit.residuals and fit.rule.ramadan_isha_minutes:
        nights |= _explained(fit, "isha")
    if taraweeh := fit.printed.congregations.get("taraweeh"):
        is_given = np.isfinite(taraweeh.minutes) | np.isfinite(taraweeh.after)
        if is_given[fit.ramadan].sum() > fit.ramadan.sum() / 2:  # or an empty cell is a ditto
            nights |= near_an_edge(fit.days, fit.ramadan) & (is_given != fit.ramadan)
    return nights


def _coverage(fit: Fit) -> list[str]:
    unseen = ~seen_dates(fit.printed.dates, np.ones(len(fit.days), bool))
    if not unseen.any():
        return []
    return [
        f"The table covers too little of the year: nothing in it checks {spans_text(unseen)}, so "
        "times on those dates are marked as estimated. Fit a whole year before relying on them."
    ]
