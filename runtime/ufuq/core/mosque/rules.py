"""Reads rules for congregations, such as "13:00; 13:45 in summer time".

A rule is a list of clauses. Of those that cover a day, the last one applies.
"""

from ..civil import FRIDAY
from ..events import FAJR_IQAMAH, JUMUAH, MOST_JUMUAHS, TARAWEEH
from ..layout import DHUHR
from ..method.parsed_mosque import MOST_CLAUSES
from .columns import (
    BAD_CLOCK,
    BAD_DATE,
    BAD_DAYS,
    BAD_JUMUAHS,
    BAD_MINUTES,
    BAD_STEP,
    LIMITS_CROSS,
    NO_TIME_GIVEN,
    PRAYER_OF,
    SAID_TWICE,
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
    code_at,
    is_finished,
    next_code,
    take_date,
    take_digits,
    take_number,
    take_weekdays,
    take_words,
)

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..method.parsed_mosque import Coverage, Rules, Timing

MOST_MINUTES = 300
LAST_CHANGE_DAY = 28  # which every month has

# What a clause's minutes count from.
NO_CONGREGATION = 0
ON_THE_CLOCK = 1
AFTER_START = 2
BEFORE_SUNRISE = 3
AFTER_IQAMAH = 4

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

# For each of the six times, where the twelve hours begin in which it can be prayed.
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


class Phrases:
    """A clause while it is being read. Its fields are those of `Coverage` and `Timing`.

    column: the congregation whose rule it is in
    times: how many it lists
    """

    __slots__ = (
        "anchor",
        "changes",
        "column",
        "conditions",
        "first_date",
        "least_minutes",
        "minutes",
        "more_dates",
        "most_minutes",
        "step_minutes",
        "times",
    )

    def __init__(self, column: int) -> None:
        self.column = column
        self.times = 1
        self.conditions = EVERY_DAY
        self.first_date = 0
        self.more_dates = DATES_IN_YEAR - 1
        self.anchor = NO_CONGREGATION
        self.minutes = 0
        self.step_minutes = 1
        self.least_minutes = -DAY_MINUTES
        self.most_minutes = 2 * DAY_MINUTES
        self.changes = DAILY


def read_rule(rules: "Rules", column: int, cursor: Cursor) -> int:
    """Give a column the rule at the cursor, which stops at any fault. Returns the fault."""
    first = rules.clauses
    while not is_finished(cursor):
        if rules.clauses == MOST_CLAUSES:
            return TOO_MANY_CLAUSES
        clause = Phrases(column)
        fault = _read_clause(clause, cursor)
        if fault != 0:
            return fault
        _add_clause(rules, clause)
    rules.first_clause[column] = first
    rules.end_clause[column] = rules.clauses
    return 0


def _add_clause(rules: "Rules", clause: Phrases) -> None:
    coverage: Coverage = (clause.conditions, clause.first_date, clause.more_dates)
    timing: Timing = (
        clause.anchor,
        clause.minutes,
        clause.step_minutes,
        clause.least_minutes,
        clause.most_minutes,
        clause.changes,
    )
    rules.items[rules.clauses] = (coverage, timing)
    rules.clauses += 1
    rules.jumuahs = max(rules.jumuahs, clause.times)
    asked = EVERY_DAY - clause.conditions
    if clause.column == TARAWEEH or asked & (IN_RAMADAN | OUTSIDE_RAMADAN) != 0:
        rules.asks_ramadan = True
    if asked & (SUMMER_TIME | WINTER_TIME) != 0:
        rules.asks_summer_time = True
        # Dhuhr moves with the clock alone. For the others, summer time stands for the season too.
        if PRAYER_OF[clause.column] != DHUHR:
            rules.dated |= 1 << clause.column
    if clause.more_dates != DATES_IN_YEAR - 1:
        rules.dated |= 1 << clause.column


def _read_clause(clause: Phrases, cursor: Cursor) -> int:
    phrases = 0
    while not is_finished(cursor) and not take_words(cursor, ";"):
        start = cursor.word_at
        phrase = _read_phrase(clause, cursor)
        if phrase < 0 or phrase & phrases != 0:
            cursor.at = start
            return -phrase if phrase < 0 else SAID_TWICE
        phrases |= phrase
    if clause.least_minutes > clause.most_minutes:
        return LIMITS_CROSS
    if JUMUAH <= clause.column < TARAWEEH and clause.conditions >> FRIDAY & 1 == 0:
        return BAD_DAYS
    return NO_TIME_GIVEN if phrases & TIME_PHRASE == 0 else 0


# Each reader of a phrase returns its kind, 0 if it is not there, or a fault with a minus sign.


def _read_phrase(clause: Phrases, cursor: Cursor) -> int:
    code = next_code(cursor)
    if ord("0") <= code <= ord("9"):
        return _read_time(clause, cursor)
    phrase = _read_days(clause, cursor)
    if phrase == 0:
        phrase = _read_adjustment(clause, cursor)
    if phrase == 0:
        return TIME_PHRASE if take_words(cursor, "none") else -UNKNOWN_WORDS
    return phrase


def _read_days(clause: Phrases, cursor: Cursor) -> int:
    if take_words(cursor, "in ramadan"):
        clause.conditions &= EVERY_DAY - OUTSIDE_RAMADAN
        return RAMADAN_PHRASE
    if take_words(cursor, "outside ramadan"):
        clause.conditions &= EVERY_DAY - IN_RAMADAN
        return RAMADAN_PHRASE
    if take_words(cursor, "in summer time"):
        clause.conditions &= EVERY_DAY - WINTER_TIME
        return CLOCK_PHRASE
    if take_words(cursor, "in winter time"):
        clause.conditions &= EVERY_DAY - SUMMER_TIME
        return CLOCK_PHRASE
    if take_words(cursor, "on"):
        weekdays = take_weekdays(cursor)
        clause.conditions &= EVERY_DAY - EVERY_WEEKDAY + weekdays
        return WEEKDAY_PHRASE if weekdays != 0 else -BAD_DAYS
    if not take_words(cursor, "from"):
        return 0
    first = take_date(cursor)
    last = take_date(cursor) if take_words(cursor, "to") else DATES_IN_YEAR - 1
    clause.first_date = first
    clause.more_dates = (last - first) % DATES_IN_YEAR
    return -BAD_DATE if NOTHING in (first, last) else DATES_PHRASE


def _read_adjustment(clause: Phrases, cursor: Cursor) -> int:
    is_up = take_words(cursor, "rounded up to")
    if is_up or take_words(cursor, "rounded down to"):
        step = take_number(cursor)
        _take_unit(cursor)
        clause.step_minutes = step if is_up else -step
        return ROUNDING_PHRASE if step in (5, 10, 15, 20, 30, 60) else -BAD_STEP
    if take_words(cursor, "not before"):
        least = _take_clock(cursor, clause.column)
        clause.least_minutes = least
        return FLOOR_PHRASE if least >= 0 else least
    if take_words(cursor, "not after"):
        most = _take_clock(cursor, clause.column)
        clause.most_minutes = most
        return CEILING_PHRASE if most >= 0 else most
    is_set = take_words(cursor, "set on")
    if not is_set and not take_words(cursor, "changing on"):
        return 0
    changes = FROM_FIRST_DAY if is_set else 0
    days = take_weekdays(cursor)
    if days == 0 and (take_words(cursor, "days") or take_words(cursor, "day")):
        changes += ON_MONTH_DAYS
        days = _take_month_days(cursor)
    clause.changes = changes + (days << CHANGE_DAYS_SHIFT)
    return CHANGE_PHRASE if days != 0 else -BAD_DAYS


def _read_time(clause: Phrases, cursor: Cursor) -> int:
    if _is_at_clock(cursor):
        clause.anchor = ON_THE_CLOCK
        clause.minutes = _take_clock(cursor, clause.column)
        return clause.minutes if clause.minutes < 0 else _read_later_times(clause, cursor)
    minutes = take_number(cursor)
    fault = _read_interval(clause, cursor) if _take_unit(cursor) else BAD_CLOCK
    if fault != 0 or minutes > MOST_MINUTES:
        return -fault if fault != 0 else -BAD_MINUTES
    clause.minutes = -minutes if clause.anchor == BEFORE_SUNRISE else minutes
    return _read_later_times(clause, cursor)


def _read_interval(clause: Phrases, cursor: Cursor) -> int:
    if take_words(cursor, "before sunrise"):
        clause.anchor = BEFORE_SUNRISE
        return 0 if clause.column == FAJR_IQAMAH else WRONG_ANCHOR
    if take_words(cursor, "after iqamah"):
        clause.anchor = AFTER_IQAMAH
        return 0 if clause.column == TARAWEEH else WRONG_ANCHOR
    clause.anchor = AFTER_START
    return 0 if take_words(cursor, "after") else BAD_MINUTES


def _read_later_times(clause: Phrases, cursor: Cursor) -> int:
    """Each Jumu'ah reads the same rule, and keeps its own time from each list."""
    before = clause.minutes if clause.anchor == ON_THE_CLOCK else 0
    if JUMUAH < clause.column < TARAWEEH:
        clause.anchor = NO_CONGREGATION
    while take_words(cursor, "and") or _is_at_clock(cursor):
        minutes = _take_clock(cursor, clause.column)
        if minutes < 0:
            return minutes
        if (
            not JUMUAH <= clause.column < TARAWEEH
            or clause.times == MOST_JUMUAHS
            or minutes <= before
        ):
            return -BAD_JUMUAHS
        if clause.column == JUMUAH + clause.times:
            clause.anchor = ON_THE_CLOCK
            clause.minutes = minutes
        before = minutes
        clause.times += 1
    return TIME_PHRASE


def _take_unit(cursor: Cursor) -> bool:
    is_short = take_words(cursor, "min") or take_words(cursor, "mins")
    return is_short or take_words(cursor, "minute") or take_words(cursor, "minutes")


def _is_at_clock(cursor: Cursor) -> bool:
    code = next_code(cursor)
    at = cursor.word_at
    while ord("0") <= code <= ord("9"):
        at += 1
        code = code_at(cursor, at)
    return at > cursor.word_at and code in (ord(":"), ord("."))


def _take_clock(cursor: Cursor, column: int) -> int:
    """Minutes from midnight, over a day's for a late Isha; or a fault with a minus sign."""
    hour = take_number(cursor)
    if hour == NOTHING or code_at(cursor, cursor.at) not in (ord(":"), ord(".")):
        return -BAD_CLOCK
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
