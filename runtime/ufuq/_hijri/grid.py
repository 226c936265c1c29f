"""A Hijri month as a calendar screen shows it."""

from datetime import date
from typing import NamedTuple

from .._dates import DAY_ZERO_ORDINAL, date_of
from .._errors import UfuqError
from ..core.months import days as core
from ..core.months.main_days import OCCASIONS
from .calendar import Calendar, checked_whole
from .dates import DEFAULT_CALENDAR, HijriDate, to_hijri
from .registry import get_calendar


class Fasting(NamedTuple):
    """`ruling` is "obligatory", "voluntary" or "forbidden", and `reason` is such as "arafah"."""

    ruling: str
    reason: str


class CalendarDay(NamedTuple):
    """A cell of `month_grid`. `main_day` is a name that `main_days` gives."""

    date: date
    hijri: HijriDate
    main_day: str | None
    fasting: Fasting | None


def fasting(date: date, calendar: str | Calendar = DEFAULT_CALENDAR) -> Fasting | None:
    """Whether a civil date must, may or may not be fasted. None for an ordinary day."""
    return _fasting(to_hijri(date, calendar))


def month_grid(
    year: int,
    month: int,
    calendar: str | Calendar = DEFAULT_CALENDAR,
    first_weekday: int = 0,
    optional_days: bool = False,
) -> list[list[CalendarDay | None]]:
    """A Hijri month in weeks of seven cells, with None outside it.

    Weeks begin on `first_weekday`: Monday is 0 and Sunday 6. `optional_days` also marks the main
    days about which communities differ.
    """
    chosen = get_calendar(calendar)
    if not 0 <= checked_whole("weekday", first_weekday) <= 6:
        raise UfuqError(f"first_weekday is from 0, Monday, to 6, Sunday, not {first_weekday}")
    grid = chosen._ask(
        chosen._index(year, month),
        lambda record: core.month_grid(record, year, month, first_weekday),
    )
    first_day, _, _, weeks = grid

    def cell(day_of_month: int) -> CalendarDay | None:
        if day_of_month == 0:
            return None
        on = date_of(first_day + day_of_month - 1)
        hijri = to_hijri(on, chosen)
        row = core.occasion_on(month, day_of_month, optional_days)
        main_day = None if row == core.NO_OCCASION else OCCASIONS[row][0]
        return CalendarDay(on, hijri, main_day, _fasting(hijri))

    return [
        [cell(core.grid_day_of_month(grid, week, column)) for column in range(7)]
        for week in range(weeks)
    ]


def _fasting(hijri: HijriDate) -> Fasting | None:
    day = hijri.to_gregorian().toordinal() - DAY_ZERO_ORDINAL
    ruling, reason = core.fasting_on(hijri.month, hijri.day, day)
    if ruling == core.NO_FAST:
        return None
    return Fasting(core.FAST_RULING_NAMES[ruling], core.FAST_REASON_NAMES[reason])
