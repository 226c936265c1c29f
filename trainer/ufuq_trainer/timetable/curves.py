"""The runtime's times on a timetable's days, as arrays of minutes after 00:00 UTC of each date."""

from collections.abc import Sequence
from copy import copy
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any

import numpy as np

from ufuq import Method, Place, PrayerTimes, prayer_times
from ufuq.core.prayer import prayer_seconds
from ufuq.toolkit import day_number, transit_day

from ..arrays import Floats, Indices
from .printed import EVENTS, JUMUAHS, evenly_spaced

# Keywords of `Method`.
Settings = dict[str, Any]

# For a Fajr or Isha that is not settled yet, or that the table does not print.
DEFAULT_ANGLES = {"fajr": 18.0, "isha": 17.0}
_UNIX_EPOCH = date(1970, 1, 1)


def merged(*several: Settings) -> Settings:
    """Later settings win, and those that map events to values are joined."""
    result: Settings = {}
    for key, value in (item for settings in several for item in settings.items()):
        result[key] = result.get(key, {}) | value if isinstance(value, dict) else value
    return result


def method_of(settings: Settings) -> Method:
    defaults: Settings = {
        f"{event}_angle": angle
        for event, angle in DEFAULT_ANGLES.items()
        # Beside a learned twilight an angle would move the whole model.
        if f"{event}_minutes" not in settings and "twilight_model" not in settings
    }
    return Method(**(defaults | settings))


def published_minutes(
    place: Place, dates: Sequence[date], method: Method, names: Sequence[str] = EVENTS
) -> dict[str, Floats]:
    """The times exactly as an application gets them. A congregation that was moved is NaN."""
    minutes = {name: np.full(len(dates), np.nan) for name in names}
    for row, on in enumerate(dates):
        day = prayer_times(place, on, method)
        for name in names:
            moment = getattr(day, name) if name in EVENTS else _other_time(day, name)
            if moment:
                minutes[name][row] = moment.timestamp() / 60 - 1440 * (on - _UNIX_EPOCH).days
    return minutes


def _other_time(day: PrayerTimes, name: str) -> datetime | None:
    moments = {f"{prayer}_iqamah": each for prayer, each in day.iqamah.items()}
    moments |= dict(zip(JUMUAHS, day.jumuah, strict=False))
    moment = getattr(day, name) if name in ("imsak", "taraweeh") else moments.get(name)
    return None if name != "imsak" and day.estimated.get(name) == "keep_order" else moment


class Curves:
    """Unrounded times for trial settings, each computed once in the life of one fit."""

    def __init__(self, place: Place, dates: Sequence[date]) -> None:
        self.place = place
        self.dates = dates
        self._transit_days = [transit_day(place, day) for day in dates]
        self.days = np.array(self._transit_days, dtype=float)
        self.from_date = 1440 * (self.days - [day_number(day) for day in dates])
        self._known: dict[str, dict[str, Floats]] = {}
        self._samples: dict[int, tuple[Indices, Curves]] = {}

    def sample(self, most_rows: int) -> tuple[Indices, "Curves"]:
        """Rows from all through the table, and their curves."""
        if most_rows not in self._samples:
            rows = evenly_spaced(len(self.dates), most_rows)
            is_all = len(rows) == len(self.dates)
            few = self if is_all else Curves(self.place, [self.dates[row] for row in rows])
            self._samples[most_rows] = rows, few
        return self._samples[most_rows]

    def days_later(self, days: int) -> "Curves":
        """The same rows under the Sun of other days."""
        later = copy(self)
        later._transit_days, later._known = [day + days for day in self._transit_days], {}
        return later

    @cached_property
    def whole_year(self) -> "Curves":
        """Every fifth day of the first row's year."""
        first = self.dates[0].replace(month=1, day=2)
        return Curves(self.place, [first + timedelta(days) for days in range(0, 365, 5)])

    def __call__(self, settings: Settings) -> dict[str, Floats]:
        key = repr(sorted(settings.items()))
        if key not in self._known:
            numbers = method_of(settings | {"rounding": "none"}).numbers
            where = self.place.latitude, self.place.longitude
            seconds = np.array([prayer_seconds(numbers, *where, day) for day in self._transit_days])
            minutes = seconds.T[: len(EVENTS)] / 60 + self.from_date
            self._known[key] = dict(zip(EVENTS, minutes, strict=True))
        return self._known[key]
