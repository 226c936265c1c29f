"""Finds what was edited in a fitted file of version 2, which has no `table_checks`.

A fit puts its rule through the middle of each column, so a column that lies clearly to one side of
the rule was fitted with other settings. A congregation's stored times are its rule's exceptions, so
they show only that the rule was deleted.
"""

from math import isnan

from ..base.checks import FIRST_DAY, LAST_DAY
from ..events import COLUMNS, FAJR_IQAMAH, IMSAK
from ..layout import ASR, DHUHR, FAJR, ISHA, NONE, rule_of
from ..method.parsed_mosque import BEYOND_ALL_DAYS
from ..method.prepare import needs_height
from ..method.table_checks import drop_column
from ..prayer import prayer_seconds
from .table import NO_TIME, printed_s

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..method.parsed_mosque import Mosque
    from ..method.record import Method
    from ..prayer import DayTimes

_CLEAR_MISS_S = 150.0  # rounding both the rule and the table explains up to two minutes
_SAMPLES = 24
_KEPT_SAMPLES = 10  # which usually show that a column was not edited
_NO_TIMES: "DayTimes" = (NO_TIME, NO_TIME, NO_TIME, NO_TIME, NO_TIME, NO_TIME, NONE)


class RuleSamples:
    """The rule's times on the first days that a column is judged by, as the next one will be.

    days: which days
    times: the rule's on each
    """

    __slots__ = ("days", "times")

    def __init__(self) -> None:
        self.days: list[int] = [BEYOND_ALL_DAYS] * _KEPT_SAMPLES
        self.times: list[DayTimes] = [_NO_TIMES] * _KEPT_SAMPLES


def drop_contradicted_columns(method: "Method", mosque: "Mosque") -> None:
    """Drop each column that the method's settings cannot have been fitted to."""
    samples = RuleSamples()
    has_new_fajr = _is_missed(method, mosque, FAJR, samples)
    for column in range(COLUMNS):
        if column >= FAJR_IQAMAH:
            is_edited = mosque.rules.first_clause[column] == mosque.rules.end_clause[column]
        elif column in (FAJR, IMSAK) and has_new_fajr:
            is_edited = True
        else:
            is_edited = column != FAJR and _is_missed(method, mosque, column, samples)
        if is_edited and mosque.table.days[column] > 0:
            drop_column(method, column)
            mosque.table.days[column] = 0


def _is_missed(method: "Method", mosque: "Mosque", column: int, samples: RuleSamples) -> bool:
    """Whether three quarters of a column's times are clearly to one side of the rule's."""
    # The file does not have the height that the fit used.
    may_use_height = needs_height(method) or method.twilight_model != 0
    if isnan(mosque.latitude_deg) or (may_use_height and column not in (DHUHR, ASR)):
        return False
    first = max(mosque.table.first_day[column], FIRST_DAY - 1)
    end = min(mosque.table.first_day[column] + mosque.table.days[column], LAST_DAY + 2)
    # The fit took one of Imsak's widest margins, so there a single day can vouch for it.
    step = 1 if column == IMSAK else max((end - first) // _SAMPLES, 1)
    spare_quarters = 0 if column == IMSAK else 1
    compared = 0
    later = 0
    earlier = 0
    day = first
    while day < end:
        if isnan(printed_s(mosque.table, column, day)):
            day += 1
            continue
        slot = min((day - first) // step, _KEPT_SAMPLES - 1)
        if column != IMSAK and samples.days[slot] != day:
            samples.days[slot] = day
            samples.times[slot] = prayer_seconds(
                method, mosque.latitude_deg, mosque.longitude_deg, day
            )
        miss_s = _miss_s(method, mosque, column, day, samples.times[slot])
        day += step
        compared += 0 if isnan(miss_s) else 1
        later += 1 if miss_s > _CLEAR_MISS_S else 0
        earlier += 1 if miss_s < -_CLEAR_MISS_S else 0
        if 4 * (compared - max(later, earlier)) > spare_quarters * ((end - first) // step + 1):
            return False
    return compared > 0 and 4 * (compared - max(later, earlier)) <= spare_quarters * compared


def _miss_s(method: "Method", mosque: "Mosque", column: int, day: int, ruled: "DayTimes") -> float:
    """The table's time less the rule's; NaN if either has none, or the rule's is an estimate."""
    printed = printed_s(mosque.table, column, day)
    if column == IMSAK:
        return printed - printed_s(mosque.table, FAJR, day) + 60.0 * method.imsak_minutes
    fajr, sunrise, dhuhr, asr, maghrib, isha, rules = ruled
    miss_s = NO_TIME
    for time, seconds in enumerate((fajr, sunrise, dhuhr, asr, maghrib, isha)):
        if time == column and rule_of(rules, time) == NONE:
            miss_s = printed - seconds + 60.0 * method.offsets[time]
    if column == ISHA and miss_s > 0.5 * method.ramadan_isha_s:
        return miss_s - method.ramadan_isha_s
    return miss_s
