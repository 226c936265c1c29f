"""Reads rules for congregations, such as "13:00; 13:45 in summer time".

A rule is a list of clauses. Of those that cover a day, the last one holds.
"""

from ..civil import FRIDAY
from .columns import (
    BAD_CLOCK,
    BAD_DATE,
    BAD_DAYS,
    BAD_JUMUAHS,
    BAD_MINUTES,
    BAD_STEP,
    COLUMNS,
    FAJR_IQAMAH,
    JUMUAH,
    LIMITS_CROSS,
    MOST_JUMUAHS,
    NO_TIME_GIVEN,
    PRAYER_OF,
    SAID_TWICE,
    TARAWEEH,
    TOO_MANY_CLAUSES,
    UNKNOWN_WORDS,
    WRONG_ANCHOR,
    WRONG_HOUR,
)
from .words import (
    DATES_IN_YEAR,
    DAY_MINUTES,
    HALF_DAY_MINUTES,
    NOTHING,
    Cursor,
    after_gaps,
    code_at,
    is_finished,
    take_date,
    take_digits,
    take_number,
    take_weekdays,
    take_words,
)

MOST_CLAUSES = 192
MOST_MINUTES = 300
LAST_CHANGE_DAY = 28  # which every month has

# What a clause's minutes count from.
NOT_HELD = 0
MIDNIGHT = 1
START = 2
SUNRISE_BACK = 3
IQAMAH = 4

# A day has one bit of each of three groups: its weekday, its month, and its clock.
EVERY_WEEKDAY = 127
IN_RAMADAN = 128
OUTSIDE_RAMADAN = 256
SUMMER_TIME = 512
WINTER_TIME = 1024
EVERY_DAY = 2047

# When a time changes. The rest of the number is the bits of its weekdays or days of the month.
DAILY = 0
ON_MONTH_DAYS = 1
FROM_FIRST_DAY = 2
CHANGE_DAYS_SHIFT = 2

# For each of the six times, where the twelve hours begin in which its congregation can be held.
EARLIEST_MINUTES = (0, 0, 600, 660, 780, 900)

# The kinds of phrase, as bits: a clause has each once at most.
TIME_PHRASE = 1
ROUNDING_PHRASE = 2
FLOOR_PHRASE = 4
CEILING_PHRASE = 8
CHANGE_PHRASE = 16
RAMADAN_PHRASE = 32
CLOCK_PHRASE = 64
WEEKDAY_PHRASE = 128
DATES_PHRASE = 256


class Rules:
    """The clauses of all of a mosque's rules. A clause has one place in each array.

    first_clause: for each column, where its clauses begin
    end_clause: for each column, where they end
    clauses: how many places are taken
    conditions: the bits of a day that some clause asks about
    has_dates: whether any clause covers only some dates
    days: the bits of the days that the clause covers
    first_date: the first date that it covers, from 0 to 365
    more_dates: how many follow that, perhaps past the New Year
    anchor: what its minutes count from
    minutes: how many
    step_minutes: what the time is rounded to; up if positive, down if negative
    least_minutes: the earliest that it may be, from midnight
    most_minutes: the latest
    changes: when the time changes
    """

    __slots__ = (
        "anchor",
        "changes",
        "clauses",
        "conditions",
        "days",
        "end_clause",
        "first_clause",
        "first_date",
        "has_dates",
        "least_minutes",
        "minutes",
        "more_dates",
        "most_minutes",
        "step_minutes",
    )

    def __init__(self) -> None:
        self.first_clause = [0] * COLUMNS
        self.end_clause = [0] * COLUMNS
        self.clauses = 0
        self.conditions = 0
        self.has_dates = False
        self.days = [0] * MOST_CLAUSES
        self.first_date = [0] * MOST_CLAUSES
        self.more_dates = [0] * MOST_CLAUSES
        self.anchor = [0] * MOST_CLAUSES
        self.minutes = [0] * MOST_CLAUSES
        self.step_minutes = [0] * MOST_CLAUSES
        self.least_minutes = [0] * MOST_CLAUSES
        self.most_minutes = [0] * MOST_CLAUSES
        self.changes = [0] * MOST_CLAUSES


def read_rule(rules: Rules, column: int, cursor: Cursor) -> int:
    """Give a column the rule at the cursor, which stops at any fault. Returns the fault."""
    first = rules.clauses
    while not is_finished(cursor):
        if rules.clauses == MOST_CLAUSES:
            return TOO_MANY_CLAUSES
        fault = _read_clause(rules, rules.clauses, column, cursor)
        if fault != 0:
            return fault
        rules.conditions |= EVERY_DAY - rules.days[rules.clauses]
        rules.clauses += 1
    rules.first_clause[column] = first
    rules.end_clause[column] = rules.clauses
    return 0


def _read_clause(rules: Rules, clause: int, column: int, cursor: Cursor) -> int:
    rules.days[clause] = EVERY_DAY
    rules.first_date[clause] = 0
    rules.more_dates[clause] = DATES_IN_YEAR - 1
    rules.step_minutes[clause] = 1
    rules.least_minutes[clause] = -DAY_MINUTES
    rules.most_minutes[clause] = 2 * DAY_MINUTES
    rules.changes[clause] = DAILY
    phrases = 0
    while not is_finished(cursor) and not take_words(cursor, ";"):
        start = after_gaps(cursor, cursor.at)
        phrase = _read_days(rules, clause, cursor)
        if phrase == 0:
            phrase = _read_adjustment(rules, clause, column, cursor)
        if phrase == 0:
            phrase = _read_time(rules, clause, column, cursor)
        if phrase < 0 or phrase & phrases != 0:
            cursor.at = start
            return -phrase if phrase < 0 else SAID_TWICE
        phrases |= phrase
    if rules.least_minutes[clause] > rules.most_minutes[clause]:
        return LIMITS_CROSS
    if JUMUAH <= column < TARAWEEH and rules.days[clause] >> FRIDAY & 1 == 0:
        return BAD_DAYS
    return NO_TIME_GIVEN if phrases & TIME_PHRASE == 0 else 0


# Each reader of a phrase returns its kind, 0 if it is not there, or a fault with a minus sign.


def _read_days(rules: Rules, clause: int, cursor: Cursor) -> int:
    if take_words(cursor, "in ramadan"):
        rules.days[clause] &= EVERY_DAY - OUTSIDE_RAMADAN
        return RAMADAN_PHRASE
    if take_words(cursor, "outside ramadan"):
        rules.days[clause] &= EVERY_DAY - IN_RAMADAN
        return RAMADAN_PHRASE
    if take_words(cursor, "in summer time"):
        rules.days[clause] &= EVERY_DAY - WINTER_TIME
        return CLOCK_PHRASE
    if take_words(cursor, "in winter time"):
        rules.days[clause] &= EVERY_DAY - SUMMER_TIME
        return CLOCK_PHRASE
    if take_words(cursor, "on"):
        weekdays = take_weekdays(cursor)
        rules.days[clause] &= EVERY_DAY - EVERY_WEEKDAY + weekdays
        return WEEKDAY_PHRASE if weekdays != 0 else -BAD_DAYS
    if not take_words(cursor, "from"):
        return 0
    rules.has_dates = True
    first = take_date(cursor)
    last = take_date(cursor) if take_words(cursor, "to") else DATES_IN_YEAR - 1
    rules.first_date[clause] = first
    rules.more_dates[clause] = (last - first) % DATES_IN_YEAR
    return -BAD_DATE if NOTHING in (first, last) else DATES_PHRASE


def _read_adjustment(rules: Rules, clause: int, column: int, cursor: Cursor) -> int:
    is_up = take_words(cursor, "rounded up to")
    if is_up or take_words(cursor, "rounded down to"):
        step = take_number(cursor)
        _take_unit(cursor)
        rules.step_minutes[clause] = step if is_up else -step
        return ROUNDING_PHRASE if step in (5, 10, 15, 20, 30, 60) else -BAD_STEP
    if take_words(cursor, "not before"):
        least = _take_clock(cursor, column)
        rules.least_minutes[clause] = least
        return FLOOR_PHRASE if least >= 0 else least
    if take_words(cursor, "not after"):
        most = _take_clock(cursor, column)
        rules.most_minutes[clause] = most
        return CEILING_PHRASE if most >= 0 else most
    is_set = take_words(cursor, "set on")
    if not is_set and not take_words(cursor, "changing on"):
        return 0
    changes = FROM_FIRST_DAY if is_set else 0
    days = take_weekdays(cursor)
    if days == 0 and (take_words(cursor, "days") or take_words(cursor, "day")):
        changes += ON_MONTH_DAYS
        days = _take_month_days(cursor)
    rules.changes[clause] = changes + (days << CHANGE_DAYS_SHIFT)
    return CHANGE_PHRASE if days != 0 else -BAD_DAYS


def _read_time(rules: Rules, clause: int, column: int, cursor: Cursor) -> int:
    rules.anchor[clause] = NOT_HELD
    rules.minutes[clause] = 0
    if take_words(cursor, "none"):
        return TIME_PHRASE
    start = cursor.at
    minutes = take_number(cursor)
    if minutes == NOTHING:
        return -UNKNOWN_WORDS
    if _take_unit(cursor):
        fault = _read_interval(rules, clause, column, cursor)
        if fault != 0 or minutes > MOST_MINUTES:
            return -fault if fault != 0 else -BAD_MINUTES
        rules.minutes[clause] = -minutes if rules.anchor[clause] == SUNRISE_BACK else minutes
    else:
        cursor.at = start
        rules.anchor[clause] = MIDNIGHT
        rules.minutes[clause] = _take_clock(cursor, column)
        if rules.minutes[clause] < 0:
            return rules.minutes[clause]
    return _read_later_times(rules, clause, column, cursor)


def _read_interval(rules: Rules, clause: int, column: int, cursor: Cursor) -> int:
    if take_words(cursor, "before sunrise"):
        rules.anchor[clause] = SUNRISE_BACK
        return 0 if column == FAJR_IQAMAH else WRONG_ANCHOR
    if take_words(cursor, "after iqamah"):
        rules.anchor[clause] = IQAMAH
        return 0 if column == TARAWEEH else WRONG_ANCHOR
    rules.anchor[clause] = START
    return 0 if take_words(cursor, "after") else BAD_MINUTES


def _read_later_times(rules: Rules, clause: int, column: int, cursor: Cursor) -> int:
    """Each Jumu'ah reads the same rule, and keeps its own time from each list."""
    before = rules.minutes[clause] if rules.anchor[clause] == MIDNIGHT else 0
    if JUMUAH < column < TARAWEEH:
        rules.anchor[clause] = NOT_HELD
    count = 1
    while take_words(cursor, "and") or _is_at_clock(cursor):
        minutes = _take_clock(cursor, column)
        if minutes < 0:
            return minutes
        if not JUMUAH <= column < TARAWEEH or count == MOST_JUMUAHS or minutes <= before:
            return -BAD_JUMUAHS
        if column == JUMUAH + count:
            rules.anchor[clause] = MIDNIGHT
            rules.minutes[clause] = minutes
        before = minutes
        count += 1
    return TIME_PHRASE


def _take_unit(cursor: Cursor) -> bool:
    is_short = take_words(cursor, "min") or take_words(cursor, "mins")
    return is_short or take_words(cursor, "minute") or take_words(cursor, "minutes")


def _is_at_clock(cursor: Cursor) -> bool:
    start = cursor.at
    is_clock = take_number(cursor) != NOTHING and code_at(cursor, cursor.at) in (ord(":"), ord("."))
    cursor.at = start
    return is_clock


def _take_clock(cursor: Cursor, column: int) -> int:
    """Minutes from midnight, over a day's for a late Isha; or a fault with a minus sign."""
    if not _is_at_clock(cursor):
        return -BAD_CLOCK
    hour = take_number(cursor)
    cursor.at += 1
    end = cursor.at + 2
    minute = take_digits(cursor)
    if hour > 23 or minute > 59 or cursor.at != end:
        return -BAD_CLOCK
    minutes = 60 * hour + minute
    repeat = DAY_MINUTES
    if 1 <= hour <= 12:
        if take_words(cursor, "am"):
            minutes %= HALF_DAY_MINUTES
        elif take_words(cursor, "pm"):
            minutes = minutes % HALF_DAY_MINUTES + HALF_DAY_MINUTES
        else:
            repeat = HALF_DAY_MINUTES  # the prayer settles which half of the day is meant
    earliest = EARLIEST_MINUTES[PRAYER_OF[column]]
    later = (minutes - earliest) % repeat
    return earliest + later if later < HALF_DAY_MINUTES else -WRONG_HOUR


def _take_month_days(cursor: Cursor) -> int:
    """A list of days of the month as bits, the first lowest; 0 if one is out of range."""
    days = 0
    while True:
        start = cursor.at
        take_words(cursor, "and")
        day = NOTHING if _is_at_clock(cursor) else take_number(cursor)
        if day == NOTHING or _take_unit(cursor):
            cursor.at = start
            return days
        if not 1 <= day <= LAST_CHANGE_DAY:
            return 0
        days |= 1 << day - 1
