"""Tells a column of the times at which a prayer is held from one of those at which it begins."""

import numpy as np

from ...arrays import Floats

_STEP_MIN = 5
_ON_STEPS_SHARE = 0.95
_ROWS_TO_TRUST_ONE_STEP = 8
# A time that follows the Sun changes before the Sun's has moved this far.
_STANDSTILL_MIN = 2.5
# No margin after the transit is wider.
_LATE_NOON_MIN = 12
_DAYLIGHT_EDGES = {"fajr": "sunrise", "isha": "maghrib"}


def congregation_sign(event: str, minutes: Floats, sun: dict[str, Floats], noon: Floats) -> str:
    """What gives the column away, or nothing. `noon` is the transit by the zone's clock."""
    known = np.isfinite(minutes)
    clock = minutes[known]
    if np.mean(clock % _STEP_MIN == 0) >= _ON_STEPS_SHARE:
        # Near a solstice a real time can stand still on a multiple of five.
        if len(set(clock % 60)) >= (2 if len(clock) >= _ROWS_TO_TRUST_ONE_STEP else 3):
            return "moves in steps of five minutes"
        after_transit = (clock - noon[known] + 360) % 720 - 360
        if event == "dhuhr" and np.median(after_transit) > _LATE_NOON_MIN:
            return "stays at a round time well after noon"
    # Twilight may be an angle or an interval, and a night rule may hold it still with reason.
    followed = [sun[each][known] for each in (event, _DAYLIGHT_EDGES.get(event, event))]
    runs = np.split(np.arange(len(clock)), np.flatnonzero(np.diff(clock)) + 1)
    fixed = sum(
        len(run)
        for run in runs
        if clock[run[0]] % _STEP_MIN == 0 or 2 * len(run) > len(clock)
        if all(np.ptp(each[run]) > _STANDSTILL_MIN for each in followed)
    )
    # A Dhuhr that is kept late for part of the year only would be learned as a season.
    most = len(clock) / (5 if event == "dhuhr" else 2)
    return "stands still while the Sun's time moves" if fixed > most else ""
