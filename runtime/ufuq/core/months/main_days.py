"""The main days of a Hijri year."""

from ..calendar_dates import check_hijri_date, first_day, month_length
from ..calendars import HijriCalendar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    Occasion = tuple[str, int, int, int, bool]
    """A day or days that recur each Hijri year.

    name: the same in every language
    month: from 1, Muharram, to 12
    day_of_month: of its first daytime
    days: how many it lasts, or TO_MONTH_END
    optional: whether it is listed only by choice, as communities differ about it
    """
    OccasionDays = tuple[int, int]
    """When an occasion falls in one year.

    day: its first daytime
    days: how many it lasts
    """

MONTH: "Final" = 1
FIRST_DAY_OF_MONTH: "Final" = 2
_DAYS: "Final" = 3
OPTIONAL: "Final" = 4

TO_MONTH_END = 0
# In date order.
OCCASIONS: "tuple[Occasion, ...]" = (
    ("new_year", 1, 1, 1, False),
    ("ashura", 1, 10, 1, False),
    ("white_days", 1, 13, 3, False),
    ("white_days", 2, 13, 3, False),
    ("mawlid", 3, 12, 1, True),
    ("white_days", 3, 13, 3, False),
    ("white_days", 4, 13, 3, False),
    ("white_days", 5, 13, 3, False),
    ("white_days", 6, 13, 3, False),
    ("white_days", 7, 13, 3, False),
    ("isra_and_miraj", 7, 27, 1, True),
    ("white_days", 8, 13, 3, False),
    ("mid_shaban", 8, 15, 1, True),
    ("ramadan", 9, 1, TO_MONTH_END, False),
    ("white_days", 9, 13, 3, False),
    ("last_ten_nights", 9, 21, TO_MONTH_END, True),
    ("eid_al_fitr", 10, 1, 1, False),
    ("white_days", 10, 13, 3, False),
    ("white_days", 11, 13, 3, False),
    ("arafah", 12, 9, 1, False),
    ("eid_al_adha", 12, 10, 1, False),
    ("white_days", 12, 14, 2, False),  # the 13th is a day of Tashriq, which is not fasted
)


def check_main_days(calendar: HijriCalendar, year: int) -> int:
    """The fault, if the calendar does not cover the year's main days."""
    fault = check_hijri_date(calendar, year, 1, 1)
    return fault if fault != 0 else check_hijri_date(calendar, year, 12, 14)


def occasion_days(calendar: HijriCalendar, year: int, occasion: "Occasion") -> "OccasionDays":
    """When a row of OCCASIONS falls in a year that has passed `check_main_days`."""
    month = occasion[MONTH]
    days = occasion_length(occasion, month_length(calendar, year, month))
    return first_day(calendar, year, month) + occasion[FIRST_DAY_OF_MONTH] - 1, days


def occasion_length(occasion: "Occasion", month_days: int) -> int:
    """How many days an occasion lasts when its month has `month_days`."""
    days = occasion[_DAYS]
    return month_days - occasion[FIRST_DAY_OF_MONTH] + 1 if days == TO_MONTH_END else days
