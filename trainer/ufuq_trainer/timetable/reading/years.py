"""What weekdays and clock changes say about the year of a timetable."""

from datetime import datetime, time, tzinfo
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
_MISPRINTED_SHARE = 0.1


class Clues:
    """For each row its weekday, from 0 for Monday, and the rows on which the clocks changed."""

    def __init__(self, page: Page, tz: tzinfo, this_year: int) -> None:
        self._page, self._tz, self.next_year = page, tz, this_year + 1
        # A table that is at hand has usually been used.
        self.years = [*range(this_year, this_year - _YEARS_BACK - 1, -1), self.next_year]
        self._weekdays = [int(cell) if cell else None for cell in page.cells("weekday")]
        self.has_weekdays = any(self._weekdays)

    def contradicted(self, dates: Dates) -> list[int]:
        """The rows whose weekday is not their date's, if they are too many to be misprints."""
        named = [(r, day) for r, day in enumerate(dates) if day and self._weekdays[r] is not None]
        rows = [row for row, day in named if day.weekday() != self._weekdays[row]]
        return rows if len(rows) > max(2, _MISPRINTED_SHARE * len(named)) else []

    def suit(self, dates: Dates) -> bool:
        """Whether the weekdays, or failing those the clock changes, show these to be the dates."""
        if self.has_weekdays:
            return not self.contradicted(dates)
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

    def contradiction(self, dates: Dates) -> UfuqError:
        """For dates that the weekdays contradict."""
        rows = self.contradicted(dates)
        row, day = next((r, d) for r in rows if (d := dates[r]) and (d.month, d.day) != (2, 29))
        named = self._weekdays[row] or 0
        years = sorted(self.years, key=lambda year: abs(year - day.year))
        year = next(each for each in years if day.replace(year=each).weekday() == named)
        return self._page.error(
            row,
            f"the weekdays make {day.day} {day:%B} a {WEEKDAYS[named]}, as in {year} but not in "
            f"{day.year}: correct the year, or pass --first-day with the first row's date",
        )
