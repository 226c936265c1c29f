"""Checks a table's dates against the Sun, and chooses between those that the file leaves open.

Offsets and odd angles can make a month of shifted days fit exactly, and the method is then wrong
in every other month. On the right days a far plainer method fits.
"""

from dataclasses import replace
from datetime import timedelta
from functools import cache

import numpy as np

from ufuq import UfuqError
from ufuq.toolkit import FIRST_DATE, LAST_DATE

from ..arrays import Floats
from .clock import instants, utc_minutes
from .curves import Curves
from .printed import HALF_YEAR_DAYS, Printed
from .search import plain_cost

_SAMPLED_ROWS = 40
_SHIFTS = np.arange(-183, 184)
# Costs are log-likelihoods. A stated date stands unless another is far likelier.
_DECISIVE_COST = 12.0
_CLEAR_COST = 2.0
# Two datings whose sunrises and sunsets are this close give the same method.
_ALIKE_MIN = 0.75
# Perpetual tables run up to a day from the Sun, as does Singapore's for 2020.
_USUAL_SHIFTS = (0, 1, -1)
# A date that the user gives stands against a shift that wrong coordinates could imitate.
_DAYS_ON_TRUST = 3


def dated_by_the_sun(printed: Printed) -> Printed:
    """The table on the days that its times are for, or an error if those are not its own."""
    first, closest = printed.dates[0], _closest_shift(printed)
    # Through the seasons, no margin can stand in for a shift.
    if closest == 0 and len(printed.dates) >= HALF_YEAR_DAYS and "maghrib" in printed.times:
        return printed

    @cache
    def cost(shift: int) -> float:
        return _cost(replace(printed, dates=[day + timedelta(shift) for day in printed.dates]))

    usual = min(_USUAL_SHIFTS, key=cost)
    best = min(usual, closest, key=cost)
    while (better := min(best, best - 1, best + 1, key=cost)) != best:
        best = better
    finding = (
        f"first row of {printed.path} is read as {first}, but its times suit "
        f"{first + timedelta(best)}"
    )
    on_trust = printed.is_first_day_given and abs(best) <= _DAYS_ON_TRUST
    if cost(best) + _DECISIVE_COST < cost(usual) and not on_trust:
        raise UfuqError(
            f"the {finding}. If its days count another month or calendar, pass --first-day with "
            "that row's civil date; if the dates are right, check --lat and --lon, and --tz"
        )
    if cost(best) + _DECISIVE_COST < cost(0) and not printed.do_weekdays_agree:
        warning = (
            f"The {finding} better. A perpetual table can be a day from the Sun; if the dates "
            "are wrong, pass --first-day."
        )
        return replace(printed, warnings=[*printed.warnings, warning])
    return printed


def likeliest(readings: list[tuple[Printed, str, float]]) -> Printed:
    """Of a file's readings, each with its option and price, the one that suits the Sun."""
    # In the wrong season a start can pass for a congregation, and then costs nothing.
    most = max(len(printed.times) for printed, _, _ in readings)
    costed = [
        (price + _cost(e), e, option) for e, option, price in readings if len(e.times) == most
    ]
    (least, best, option), *others = sorted(costed, key=lambda each: each[0])
    for cost, other, its_option in others:
        if cost < least + _CLEAR_COST and not _are_alike(best, other):
            raise UfuqError(
                f"the rows of {best.path} may run from {best.dates[0]} to {best.dates[-1]} or from "
                f"{other.dates[0]} to {other.dates[-1]}, and the times do not settle it: pass "
                f"{option} or {its_option}"
            )
    best.notes.append(f"The dates can be read in several ways; the Sun suits {option}.")
    return best


def _cost(printed: Printed) -> float:
    rows = printed.sample(_SAMPLED_ROWS)
    try:
        curves = Curves(rows.place, rows.dates)
        return plain_cost(curves, instants(rows, curves).minutes)
    except UfuqError:  # the times are nowhere near the Sun's on those days
        return np.inf


def _are_alike(printed: Printed, other: Printed) -> bool:
    one, two = (Curves(each.place, each.dates)({}) for each in (printed, other))
    return len(printed.dates) == len(other.dates) and all(
        np.abs(one[event] - two[event]).max() < _ALIKE_MIN for event in ("sunrise", "maghrib")
    )


def _closest_shift(printed: Printed) -> int:
    """A quick guess: the shift in days that brings the daylight times closest to the Sun's."""
    rows = printed.sample(_SAMPLED_ROWS)
    year = Curves(rows.place, rows.dates)
    minutes = utc_minutes(rows, year({})["dhuhr"])
    events = [event for event in ("sunrise", "dhuhr", "maghrib") if event in minutes]
    first, last = (FIRST_DATE - rows.dates[0]).days, (LAST_DATE - rows.dates[-1]).days
    shifts = _SHIFTS[(first <= _SHIFTS) & (last >= _SHIFTS)]
    if not events:
        return 0
    suns = [year.days_later(int(shift))({}) for shift in shifts]
    misfits = sum(_misfit(minutes[each] - np.array([sun[each] for sun in suns])) for each in events)
    return int(shifts[np.argmin(misfits)])


def _misfit(errors: Floats) -> Floats:
    """For each row of errors, their scatter and a little for the margin that they share."""
    # On the wrong dates the clocks change on the wrong rows.
    errors = (errors + 30) % 60 - 30
    errors = errors[:, np.isfinite(errors).all(axis=0)]
    if not errors.size:
        return np.zeros(len(errors))
    margin = np.median(errors, axis=1, keepdims=True)
    scatter = np.mean(np.minimum(np.abs(errors - margin), 3.0) ** 2, axis=1)
    misfit: Floats = np.log(scatter + 0.02) + 0.05 * np.abs(margin[:, 0])
    return misfit
