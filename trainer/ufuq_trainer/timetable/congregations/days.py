"""The days around a table, with everything that a congregation's rule may ask about them."""

from datetime import date, timedelta

import numpy as np

from ufuq import Method, Place
from ufuq.toolkit import is_summer_time

from ...arrays import Floats, Mask
from ..clock import noon_offsets
from ..curves import published_minutes
from ..ramadan import ramadan_nights

# A rule may look to the ends of a month.
_MARGIN_DAYS = 32


class Days:
    """Consecutive days that take in `dates` and the next year. `rows` says where `dates` are.

    `starts` are in minutes on the zone's clock, and "night" is the next day's Fajr.
    """

    def __init__(self, place: Place, dates: list[date], method: Method) -> None:
        first = dates[0] - timedelta(_MARGIN_DAYS)
        count = (dates[-1] - first).days + 366 + _MARGIN_DAYS
        self.dates = [first + timedelta(n) for n in range(count)]
        self.rows = np.array([(day - first).days for day in dates])
        self.offsets = noon_offsets(place, self.dates)
        self.utc_starts = published_minutes(place, self.dates, method)
        self.starts = {event: each + self.offsets for event, each in self.utc_starts.items()}
        self.starts["night"] = np.append(self.starts["fajr"][1:], self.starts["fajr"][-1]) + 1440
        self.weekdays = np.array([day.weekday() for day in self.dates])
        self.month_days = np.array([day.day for day in self.dates])
        self.is_summer = np.array([is_summer_time(place, day) for day in self.dates])
        self.ramadan_nights = ramadan_nights(self.dates, method.calendar)

    def ramadan(self, prayer: str) -> Mask:
        """For Isha it starts and ends an evening earlier."""
        return self.ramadan_nights if prayer == "isha" else np.roll(self.ramadan_nights, 1)

    def window(self, prayer: str) -> tuple[Floats, Floats]:
        """When a prayer's time starts and ends."""
        order = list(self.starts)
        return self.starts[prayer], self.starts[order[order.index(prayer) + 1]]
