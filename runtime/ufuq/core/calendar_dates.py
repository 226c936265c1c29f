"""Dates in any calendar. The Moon is loaded only for a month that no table holds."""

from .calendars import (
    ANNOUNCED_APART,
    ANNOUNCED_OUT_OF_ORDER,
    ANNOUNCED_TOO_FAR,
    NO_PRACTICE,
    NO_SUCH_DAY,
    NO_SUCH_MONTH,
    OUTSIDE_CALENDAR,
    HijriCalendar,
    allowed_start,
    day_range,
    with_announcements,
)
from .hijri import (
    LEAST_MONTH_DAYS,
    RAMADAN,
    SHAWWAL,
    date_in_month,
    likely_index,
    month_holding,
    month_index,
    nearest_index,
    night_in_ramadan,
    night_index,
    tabular_start,
    umm_al_qura_start,
    within_reach,
    year_and_month,
)
from .models.practices import PRACTICES
from .months.codes import BY_ARITHMETIC, BY_RULE, BY_UMM_AL_QURA, NO_DOUBT, NOT_ANNOUNCED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .hijri import HijriDay
    from .months.codes import Announcement

UNKNOWN_DAY = -1000000  # before the era
# Authorities have differed by up to three days. Further off, the month or year is mistyped.
MOST_DAYS_MOVED = 3
# The sky draws a prediction back by a day every two months, so an older announcement is forgotten.
_MONTHS_STEERED = 18
_LAST_YEAR = 9666  # holds the end of 9999, and keeps a month's index from overflowing


def hijri_date(calendar: HijriCalendar, day: int) -> "HijriDay":
    """The date in the daytime of `day`, which has passed `check_calendar_day`."""
    index = likely_index(day)
    start = month_start(calendar, index)
    if not 0 <= day - start < LEAST_MONTH_DAYS:
        nearest = nearest_index(day)
        index = month_holding(day, nearest, month_start(calendar, nearest))
        start = month_start(calendar, index)
    return date_in_month(day, index, start)


def civil_day(calendar: HijriCalendar, year: int, month: int, day_of_month: int) -> int:
    """The day that shares the daytime of a date that has passed `check_hijri_date`."""
    return first_day(calendar, year, month) + day_of_month - 1


def first_day(calendar: HijriCalendar, year: int, month: int) -> int:
    """The first daytime of a month that has passed `check_month`."""
    return month_start(calendar, month_index(year, month))


def month_length(calendar: HijriCalendar, year: int, month: int) -> int:
    """The number of days in a month that has passed `check_month`."""
    index = month_index(year, month)
    start = month_start(calendar, index)
    return month_start(calendar, index + 1, start) - start


def is_ramadan_evening(calendar: HijriCalendar, day: int) -> bool:
    """Whether the evening of `day` is in Ramadan: from the eve of the first fast."""
    nearest = night_index(day)
    return borders_ramadan(nearest) and night_in_ramadan(
        day, nearest, month_start(calendar, nearest)
    )


def borders_ramadan(index: int) -> bool:
    """Whether a month's start begins or ends Ramadan."""
    return index % 12 + 1 in (RAMADAN, SHAWWAL)


def month_start(calendar: HijriCalendar, index: int, start_before: int = UNKNOWN_DAY) -> int:
    """The first day of a month. The start of the month before, if known, can save work.

    Announcements move a table's or a rule's months only as far as they must. A prediction is made
    afresh from them.
    """
    if calendar.way == BY_UMM_AL_QURA:
        start = umm_al_qura_start(index)
    elif calendar.way == BY_ARITHMETIC:
        _, _, _, _, pattern, epoch = PRACTICES[calendar.practice]
        start = tabular_start(index, pattern, epoch)
    else:
        start = _start_by_sky(calendar, index, start_before)
    if len(calendar.announced) > 0:
        start = allowed_start(calendar, index, start)
    return start - calendar.shift_days


def check_calendar_day(calendar: HijriCalendar, day: int) -> int:
    """The fault, if the calendar does not cover the day."""
    first, last = day_range(calendar)
    return 0 if first <= day <= last else OUTSIDE_CALENDAR


def check_month(calendar: HijriCalendar, year: int, month: int) -> int:
    """The fault, if there is no such month, or it is not near a day that the calendar covers."""
    if not 1 <= month <= 12:
        return NO_SUCH_MONTH
    if not 1 <= year <= _LAST_YEAR:
        return OUTSIDE_CALENDAR
    first, last = day_range(calendar)
    covered = nearest_index(first) - 1 <= month_index(year, month) <= nearest_index(last)
    return 0 if covered else OUTSIDE_CALENDAR


def check_hijri_date(
    calendar: HijriCalendar, year: int, month: int, day_of_month: int, lenient: bool = False
) -> int:
    """The fault, if there is no such date. `lenient` lets a 30th run on into the next month."""
    fault = check_month(calendar, year, month)
    if fault != 0:
        return fault
    index = month_index(year, month)
    start = month_start(calendar, index)
    length = month_start(calendar, index + 1, start) - start
    return check_day_of_month(calendar, start, length, day_of_month, lenient)


def check_day_of_month(
    calendar: HijriCalendar, start: int, length: int, day_of_month: int, lenient: bool
) -> int:
    """`check_hijri_date`, for a month whose start and length are known."""
    if not 1 <= day_of_month <= (max(length, 30) if lenient else length):
        return NO_SUCH_DAY
    return check_calendar_day(calendar, start + day_of_month - 1)


def check_announcements(calendar: HijriCalendar, announced: "tuple[Announcement, ...]") -> int:
    """The fault, if `with_announcements` cannot take these."""
    plain = with_announcements(calendar, ())
    for row in range(len(announced)):
        index, day = announced[row]
        year, month = year_and_month(index)
        fault = check_month(plain, year, month)
        if fault == 0:
            fault = check_announced_day(day - plain.shift_days, month_start(plain, index))
        if fault == 0 and row > 0:
            fault = check_joined(announced[row - 1], announced[row])
        if fault != 0:
            return fault
    return 0


def check_announced_day(day: int, own_start: int) -> int:
    """The fault, if an announced first day is too far from the calendar's own."""
    return ANNOUNCED_TOO_FAR if abs(day - own_start) > MOST_DAYS_MOVED else 0


def check_joined(earlier: "Announcement", later: "Announcement") -> int:
    """The fault, if months of 29 and 30 days cannot lead from one announcement to the other."""
    earlier_index, _ = earlier
    index, day = later
    if index <= earlier_index:
        return ANNOUNCED_OUT_OF_ORDER
    return 0 if within_reach(index, day, earlier) == day else ANNOUNCED_APART


def _start_by_sky(calendar: HijriCalendar, index: int, start_before: int) -> int:
    predicted = calendar.doubt != NO_DOUBT
    since_index, since_day = NOT_ANNOUNCED, UNKNOWN_DAY
    for announced_index, day in calendar.announced:
        if announced_index == index:
            return day
        if predicted and index - _MONTHS_STEERED <= announced_index < index:
            since_index, since_day = announced_index, day
    if since_index == NOT_ANNOUNCED:
        start = _tabulated_start(calendar.practice, index)
        if start != UNKNOWN_DAY:
            return start
    if calendar.way == BY_RULE and (predicted or len(calendar.announced) == 0):
        if start_before != UNKNOWN_DAY:
            return _start_by_rule(calendar, index, index - 1, start_before + calendar.shift_days)
        if since_index != NOT_ANNOUNCED:
            return _start_by_rule(calendar, index, since_index, since_day)
    from .months.chain import computed_start, start_after

    if since_index == index - 1:
        return start_after(calendar, index, since_day)
    return computed_start(calendar, index, since_index)


def _start_by_rule(calendar: HijriCalendar, index: int, known_index: int, known_start: int) -> int:
    """A rule looks back only one month, so once it meets its table again it stays with it."""
    from .months.chain import start_after

    start, tabulated = known_start, _tabulated_start(calendar.practice, index)
    for earlier in range(known_index, index):
        if tabulated != UNKNOWN_DAY and start == _tabulated_start(calendar.practice, earlier):
            return tabulated
        start = start_after(calendar, earlier + 1, start)
    return start


def _tabulated_start(practice: int, index: int) -> int:
    """What `computed_start` gives, for the years that people have lived or plan; or UNKNOWN_DAY."""
    if practice == NO_PRACTICE:
        return UNKNOWN_DAY
    from .models.practice_months import FIRST_PAST_YEAR, FIRST_YEAR, MOST_DAYS_EARLY, year_bits

    year, month = year_and_month(index)
    if FIRST_PAST_YEAR <= year < FIRST_YEAR:
        from .models.past_months import past_year_bits

        bits = past_year_bits(practice, year)
    else:
        bits = year_bits(practice, year)
    if bits < 0:
        return UNKNOWN_DAY
    start = tabular_start(month_index(year, 1)) - MOST_DAYS_EARLY + (bits >> 12)
    for earlier in range(month - 1):
        start += 29 + (bits >> earlier & 1)
    return start
