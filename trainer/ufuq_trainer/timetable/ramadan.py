"""Times that step at the start of Ramadan and step back at its end.

Ramadan moves through the seasons, so such a step must not be learned as a seasonal one.
"""

from collections.abc import Sequence
from datetime import date, timedelta

import numpy as np

from ufuq import Calendar, to_hijri
from ufuq.core.hijri import RAMADAN

from ..arrays import Floats, Mask

# A mosque may begin and end the month this many days from the calendar.
EDGE_DAYS = 2
_LEAST_STEP_MIN = 2.5
_NEIGHBOURS = 4


def ramadan_nights(dates: Sequence[date], calendar: str | Calendar) -> Mask:
    """The evenings of Ramadan: a night belongs to the day after it."""
    return np.array([to_hijri(day + timedelta(1), calendar).month == RAMADAN for day in dates])


def is_all_ramadan(dates: Sequence[date]) -> bool:
    """Whether these are the days of a sheet for Ramadan, which may take in its eve and Eid."""
    if not 2 * EDGE_DAYS < len(dates) <= 30 + 2 * EDGE_DAYS:
        return False
    return all(to_hijri(day).month == RAMADAN for day in dates[EDGE_DAYS:-EDGE_DAYS])


def with_edges(days: Floats, ramadan: Mask) -> Mask:
    return np.isin(days, days[ramadan][:, None] + np.arange(-EDGE_DAYS, EDGE_DAYS + 2))


def near_an_edge(days: Floats, ramadan: Mask) -> Mask:
    return with_edges(days, ramadan) & with_edges(days, ~ramadan)


def steps_in_ramadan(days: Floats, minutes: Floats, ramadan: Mask) -> bool:
    """Whether the times jump one way at every start of Ramadan and back at every end."""
    known = np.isfinite(minutes) & (np.diff(days, prepend=-np.inf) > 0)
    days, minutes, ramadan = days[known], minutes[known], ramadan[known]
    gaps, changes = np.diff(days), np.diff(minutes)
    directions = set()
    for edge in np.flatnonzero(np.diff(ramadan)):
        near = (days[1:] >= days[edge] - EDGE_DAYS + 1) & (days[:-1] <= days[edge + 1] + EDGE_DAYS)
        around = slice(max(0, edge - _NEIGHBOURS), edge + _NEIGHBOURS + 1)
        low, slope, high = np.percentile((changes / gaps)[around], (25, 50, 75))
        jumps = (changes - slope * gaps)[near]
        clear = np.abs(jumps) > _LEAST_STEP_MIN + (high - low) * gaps[near]
        # A misprint jumps and jumps back.
        step = jumps[clear].sum() * (1 if ramadan[edge + 1] else -1)
        directions.add(np.sign(step) if abs(step) > _LEAST_STEP_MIN else 0)
    return directions in ({1}, {-1})


def ramadan_rows(
    event: str, days: Floats, ramadan: Mask, errors: Floats, isha_minutes: float, steps: bool
) -> Mask:
    """The rows on which Ramadan explains a rule's errors: all of it, or a night at either end."""
    if steps:
        return with_edges(days, ramadan)
    edges: Mask = near_an_edge(days, ramadan) & (np.abs(np.abs(errors) - isha_minutes) <= 1)
    return edges & (event == "isha" and isha_minutes > 0)
