"""Hijri dates by the Umm al-Qura table and by arithmetic, neither of which needs the Moon.

A `day` counts from 2000-01-01. A month's `index` counts from Muharram of 1 AH, which is 0.
`announced` holds months that began otherwise; the table gives way to them as far as it must.
"""

from .models.umm_al_qura import FIRST_INDEX, MONTHS, OFFSETS, ZERO_DAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from .months.codes import Announcement

    HijriMonth = tuple[int, int]
    """A month of the Hijri era.

    year: from 1 AH
    month: from 1, Muharram, to 12
    """
    HijriDay = tuple[int, int, int]
    """A Hijri date.

    year: from 1 AH
    month: from 1, Muharram, to 12
    day: of the month, from 1
    """

MUHARRAM = 1
RAMADAN = 9
SHAWWAL = 10
DHU_AL_QADAH = 11
DHU_AL_HIJJAH = 12
LEAST_MONTH_DAYS: "Final" = 28  # as Umm al-Qura printed a few months before 1365 AH
# Thirty tabular years follow the mean Moon to 17 minutes.
CYCLE_DAYS = 10631
CYCLE_MONTHS = 360
FRIDAY_EPOCH = -503105  # 16 July 622 in the Julian calendar
THURSDAY_EPOCH = FRIDAY_EPOCH - 1
# Each sets where the 11 leap years fall in the cycle. Pattern II is the commonest.
PATTERN_I = 4
PATTERN_II = 3
PATTERN_III = 0
PATTERN_IV = -2


def month_index(year: int, month: int) -> int:
    """Months from the start of the era to this one."""
    return 12 * year + month - 13


def year_and_month(index: int) -> "HijriMonth":
    """The inverse of `month_index`."""
    return index // 12 + 1, index % 12 + 1


def nearest_index(day: int) -> int:
    """The month that starts nearest to `day`, which lies in that month or the one before."""
    return (day - FRIDAY_EPOCH + 15) * CYCLE_MONTHS // CYCLE_DAYS


def likely_index(day: int) -> int:
    """The month that holds `day`, unless that is within days of a month's end."""
    return (day - FRIDAY_EPOCH + 1) * CYCLE_MONTHS // CYCLE_DAYS


def month_holding(day: int, nearest: int, nearest_start: int) -> int:
    """The index of the month that `day` is in, given its `nearest_index` and that month's start."""
    return nearest if day >= nearest_start else nearest - 1


def date_in_month(day: int, index: int, start: int) -> "HijriDay":
    """The date in the daytime of `day`, given the month that holds it and that month's start."""
    return index // 12 + 1, index % 12 + 1, day - start + 1


def night_index(day: int) -> int:
    """The month that starts nearest to the evening of `day`."""
    return nearest_index(day + 1)


def night_in_ramadan(day: int, nearest: int, nearest_start: int) -> bool:
    """Whether the evening of `day` is in Ramadan, given its `night_index` and that month's start.

    A night belongs to the day after it: the eve of the first fast counts, the eve of Eid does not.
    """
    return month_holding(day + 1, nearest, nearest_start) % 12 + 1 == RAMADAN


def tabular_start(index: int, pattern: int = PATTERN_II, epoch: int = FRIDAY_EPOCH) -> int:
    """The first day of a month of the tabular calendar."""
    years = index // 12
    leap_days = (11 * (years + 1) + pattern) // 30
    return epoch + 354 * years + leap_days + (59 * (index % 12) + 1) // 2


def within_reach(index: int, day: int, announced: "Announcement") -> int:
    """The start nearest to `day` that months of 29 and 30 days can join to an announced one."""
    announced_index, announced_day = announced
    months = index - announced_index
    earliest = announced_day + min(29 * months, 30 * months)
    latest = announced_day + max(29 * months, 30 * months)
    return min(max(day, earliest), latest)


def umm_al_qura_start(index: int, announced: "tuple[Announcement, ...]" = ()) -> int:
    """The first day of a month of the Umm al-Qura calendar."""
    row = index - FIRST_INDEX
    if not 0 <= row < MONTHS:
        raise ValueError("outside the Umm al-Qura table, 1800 to 2200")
    offset = OFFSETS[row // 4] >> row % 4 * 2 & 3
    start = ZERO_DAY + index * CYCLE_DAYS // CYCLE_MONTHS + offset
    for each in announced:
        start = within_reach(index, start, each)
    return start


def umm_al_qura_date(day: int, announced: "tuple[Announcement, ...]" = ()) -> "HijriDay":
    """The Umm al-Qura date in the daytime of `day`."""
    nearest = nearest_index(day)
    index = month_holding(day, nearest, umm_al_qura_start(nearest, announced))
    return date_in_month(day, index, umm_al_qura_start(index, announced))


def tabular_date(day: int, pattern: int = PATTERN_II, epoch: int = FRIDAY_EPOCH) -> "HijriDay":
    """The tabular date in the daytime of `day`."""
    nearest = nearest_index(day)
    index = month_holding(day, nearest, tabular_start(nearest, pattern, epoch))
    return date_in_month(day, index, tabular_start(index, pattern, epoch))


def is_ramadan_night(day: int, announced: "tuple[Announcement, ...]" = ()) -> bool:
    """Whether the evening of `day` is in Ramadan, by Umm al-Qura."""
    nearest = night_index(day)
    return night_in_ramadan(day, nearest, umm_al_qura_start(nearest, announced))
