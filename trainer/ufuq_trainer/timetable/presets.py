"""The preset that comes nearest to a table, which may be the very one that it was printed from."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import product

import numpy as np

from ufuq import Calendar, Method, UfuqError, get_method, method_for_place, method_names

from ..arrays import Floats, Mask
from .clock import LARGEST_MARGIN_MIN
from .curves import Curves, Settings, published_minutes
from .printed import HALF_YEAR_DAYS

_ROWS_TRIED = 12
_NEAR_MIN = 5.0
_PRICE_OF_A_CHANGE_MIN = 0.5


def nearest_preset(
    curves: Curves, minutes: Mapping[str, Floats], rows: Mask, calendar: str | Calendar
) -> Settings:
    """Its settings, with either Asr, and the whole minutes that the table adds to each time."""
    if not {"fajr", "maghrib", "isha"} <= minutes.keys():
        return {}  # any preset might fit, and would decide the times that the table lacks
    few = np.flatnonzero(rows)[np.linspace(0, rows.sum() - 1, _ROWS_TRIED).astype(int)]
    dates = [curves.dates[row] for row in few]
    # In a few weeks, minutes added to Fajr or Isha can stand for another angle.
    kept = ("fajr", "isha") if np.ptp(curves.days[rows]) < HALF_YEAR_DAYS else ()
    local = method_for_place(curves.place)
    found: list[tuple[float, Settings]] = [(np.inf, {})]
    for name, factor in product(method_names(), (1, 2)):
        settings: Settings = get_method(name).settings | {
            "asr_factor": factor,
            "calendar": calendar,
        }
        settings.pop("districts", None)  # a fit is for the mosque's own point
        adjustments = dict(settings.get("adjustments", {}))
        settings |= {"title": "", "checked": "", "adjustments": adjustments}
        with suppress(UfuqError):  # it is not for this place
            given, cost = published_minutes(curves.place, dates, Method(**settings)), 0.0
            for event, printed in minutes.items():
                errors = (printed[few] - given[event])[np.isfinite(printed[few] + given[event])]
                added = round(np.median(errors)) if len(errors) and event not in kept else 0
                # Minutes taken off could put these before the Sun in another season.
                least = 0 if event in ("dhuhr", "maghrib") else -LARGEST_MARGIN_MIN
                added *= least <= added <= LARGEST_MARGIN_MIN
                adjustments[event] = adjustments.get(event, 0) + added
                cost += np.minimum(np.abs(errors - added), _NEAR_MIN).sum()
                cost += _PRICE_OF_A_CHANGE_MIN * bool(added)
            # Of presets that are alike on these days, the local one or else the plainest.
            found.append((cost + (name != local.name) * len(settings) / 1000, settings))
    return min(found, key=lambda each: each[0])[1]
