"""A Hijri date in an app's calendar: its fast and its main day, a month's grid, and other dates."""

from ..calendar_dates import check_month, first_day, month_length
from ..calendars import OUTSIDE_CALENDAR, HijriCalendar
from ..civil import MONDAY, THURSDAY, weekday
from ..hijri import DHU_AL_HIJJAH, MUHARRAM, RAMADAN, SHAWWAL, month_index, year_and_month
from .main_days import FIRST_DAY_OF_MONTH, MONTH, OCCASIONS, OPTIONAL, occasion_length

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hijri import HijriDay

    Fasting = tuple[int, int]
    """Whether a day is fasted.

    ruling: an index of `FAST_RULING_NAMES`
    reason: an index of `FAST_REASON_NAMES`; the weightiest, if there are several
    """
    MonthGrid = tuple[int, int, int, int]
    """A Hijri month laid out in weeks.

    first_day: its first daytime
    days: 29 or 30
    blanks: the empty cells before its first day
    weeks: the rows that it takes
    """

NO_OCCASION = -1
MOST_MONTHS_ADDED = 120000  # more than any calendar covers

NO_FAST, OBLIGATORY_FAST, VOLUNTARY_FAST, FORBIDDEN_FAST = 0, 1, 2, 3
FAST_RULING_NAMES = ("none", "obligatory", "voluntary", "forbidden")

NO_REASON, IN_RAMADAN, ON_EID_AL_FITR, ON_EID_AL_ADHA, ON_TASHRIQ, ON_ARAFAH = 0, 1, 2, 3, 4, 5
ON_ASHURA, ON_TASUA, ON_WHITE_DAY, ON_MONDAY, ON_THURSDAY = 6, 7, 8, 9, 10
FAST_REASON_NAMES = (
    "none",
    "ramadan",
    "eid_al_fitr",
    "eid_al_adha",
    "tashriq",
    "arafah",
    "ashura",
    "tasua",
    "white_days",
    "monday",
    "thursday",
)


def fasting_on(month: int, day_of_month: int, day: int) -> "Fasting":
    """The fast of a Hijri date whose daytime is `day`."""
    if month == RAMADAN:
        return OBLIGATORY_FAST, IN_RAMADAN
    if month == SHAWWAL and day_of_month == 1:
        return FORBIDDEN_FAST, ON_EID_AL_FITR
    if month == DHU_AL_HIJJAH and 10 <= day_of_month <= 13:
        return FORBIDDEN_FAST, ON_EID_AL_ADHA if day_of_month == 10 else ON_TASHRIQ
    if month == DHU_AL_HIJJAH and day_of_month == 9:
        return VOLUNTARY_FAST, ON_ARAFAH
    if month == MUHARRAM and day_of_month in (9, 10):
        return VOLUNTARY_FAST, ON_ASHURA if day_of_month == 10 else ON_TASUA
    if 13 <= day_of_month <= 15:
        return VOLUNTARY_FAST, ON_WHITE_DAY
    if weekday(day) in (MONDAY, THURSDAY):
        return VOLUNTARY_FAST, ON_MONDAY if weekday(day) == MONDAY else ON_THURSDAY
    return NO_FAST, NO_REASON


def occasion_on(month: int, day_of_month: int, with_optional: bool) -> int:
    """The row of `OCCASIONS` that a date is in, or `NO_OCCASION`. Of two, the one begun later."""
    found = NO_OCCASION
    for row, occasion in enumerate(OCCASIONS):
        if occasion[MONTH] == month and (with_optional or not occasion[OPTIONAL]):
            first = occasion[FIRST_DAY_OF_MONTH]
            if first <= day_of_month < first + occasion_length(occasion, 30):
                found = row
    return found


def month_grid(calendar: HijriCalendar, year: int, month: int, first_weekday: int) -> "MonthGrid":
    """For a month that has passed `check_month`. Weeks begin on `first_weekday`, 0 for Monday."""
    start = first_day(calendar, year, month)
    days = month_length(calendar, year, month)
    blanks = (weekday(start) - first_weekday) % 7
    return start, days, blanks, (blanks + days + 6) // 7


def grid_day_of_month(grid: "MonthGrid", week: int, column: int) -> int:
    """The day of the month in a cell, each counted from 0, or 0 if the cell is empty."""
    _, days, blanks, _ = grid
    day_of_month = 7 * week + column - blanks + 1
    return day_of_month if 1 <= day_of_month <= days else 0


def check_months_later(calendar: HijriCalendar, year: int, month: int, months: int) -> int:
    """The fault, if the calendar does not cover the month that `months_later` would reach."""
    if abs(months) > MOST_MONTHS_ADDED:
        return OUTSIDE_CALENDAR
    later_year, later_month = year_and_month(month_index(year, month) + months)
    return check_month(calendar, later_year, later_month)


def months_later(
    calendar: HijriCalendar, year: int, month: int, day_of_month: int, months: int
) -> "HijriDay":
    """The same day of another month, or that month's last day if it is too short."""
    later_year, later_month = year_and_month(month_index(year, month) + months)
    last = month_length(calendar, later_year, later_month)
    return later_year, later_month, min(day_of_month, last)
