"""What weekdays and clock changes say about the year of a timetable."""

from collections import Counter
from datetime import date, datetime, time, tzinfo
from functools import cached_property
from itertools import pairwise

import numpy as np

from ufuq import UfuqError

from ...data.user_table.dates import Dates
from ..wording import WEEKDAYS
from .cells import is_time, start_times
from .headings import IQAMAH
from .page import Page

_YEARS_BACK = 12
_AGREEING_SHARE = 0.8


class Clues:
    """For each row its weekday, from 0 for Monday, and the rows on which the clocks changed."""

    def __init__(self, page: Page, tz: tzinfo | None, this_year: int) -> None:
        self._page, self._tz, self.next_year = page, tz, this_year + 1
        # A table that is at hand has usually been used.
        self.years = [*range(this_year, this_year - _YEARS_BACK - 1, -1), self.next_year]
        self._weekdays = [int(cell) if cell else None for cell in page.cells("weekday")]
        self.has_weekdays = any(self._weekdays)

    def weekday_shift(self, dates: Dates) -> int | None:
        """By how many days the weekdays are ahead of those dates; None if they do not say."""
        pairs = zip(dates, self._weekdays, strict=True)
        shifts = Counter((n - day.weekday()) % 7 for day, n in pairs if day and n is not None)
        for shift, count in shifts.most_common(1):
            if count >= max(3, _AGREEING_SHARE * shifts.total()):
                return shift
        return None

    def suit(self, dates: Dates) -> bool:
        """Whether the weekdays, or failing those the clock changes, show these to be the dates."""
        if (shift := self.weekday_shift(dates)) is not None or self._tz is None:
            return shift == 0
        noons = [
            datetime.combine(day, time(12), self._tz) for day in sorted({*filter(None, dates)})
        ]
        changes = {b.date() for a, b in pairwise(noons) if a.utcoffset() != b.utcoffset()}
        return bool(changes) and changes == {dates[row] for row in self._clock_changes}

    @cached_property
    def _clock_changes(self) -> list[int]:
        starts = [each.column for each in self._page.others if IQAMAH not in each.match.name]
        times = [start_times(each).minutes for each in starts if any(map(is_time, each.cells))]
        steps = np.diff(np.reshape(times, (-1, len(self._page)))) % 720
        jumps = np.abs(np.minimum(steps, 720 - steps) - 60) < 10
        return [int(row) + 1 for row in np.flatnonzero(jumps.sum(axis=0) >= 3)]

    def check_weekdays(self, dates: Dates) -> None:
        """Refuse dates that the table's own weekdays contradict."""
        if not (shift := self.weekday_shift(dates)):
            return
        first = next(day for day in dates if day and (day.month, day.day) != (2, 29))
        named = (first.weekday() + shift) % 7
        years = sorted(self.years, key=lambda year: abs(year - first.year))
        year = next(y for y in years if date(y, first.month, first.day).weekday() == named)
        raise UfuqError(
            f"the weekdays in {self._page.path} make {first.day} {first:%B} a {WEEKDAYS[named]}, "
            f"as in {year} but not in {first.year}: correct the year, or pass --first-day {first} "
            "if the weekdays are wrong"
        )
