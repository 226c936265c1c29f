"""A place's clock and its yearly changes, for devices with no zone database."""

from .civil import civil_date, day_of_date, days_in_month, is_leap_year, weekday

TYPE_CHECKING = False

if TYPE_CHECKING:
    ClockChange = tuple[int, int, int, int, int]
    """When in the year the clocks change.

    kind: `ON_WEEKDAY`, `ON_DATE`, `AFTER_DAYS` or `NO_CHANGE`
    month: 1 to 12, with `ON_WEEKDAY`
    week: 1 to 4, or 5 for the month's last, with `ON_WEEKDAY`
    number: the weekday from Sunday, which is 0, or else the day of the year
    time_s: from that day's 00:00, on the clock before the change
    """

    Clock = tuple[int, int, ClockChange, ClockChange, int]
    """A zone's present rule.

    standard_offset_s: ahead of UTC
    summer_offset_s: ahead of UTC, from `start` to `end`
    start: the change to summer time
    end: the change back
    fault: 0, or the index in `posix_tz.CLOCK_FAULTS` of what is wrong with the rule
    """

    UtcMoment = tuple[int, int, int]
    """The instant at which a clock shows a time.

    day: in UTC
    seconds: from that day's 00:00 UTC
    kind: `SHOWN_ONCE`, `SHOWN_TWICE` or `NEVER_SHOWN`
    """

NO_CHANGE = 0
ON_WEEKDAY = 1  # POSIX's Mm.w.d
ON_DATE = 2  # POSIX's Jn: from 1, never counting 29 February
AFTER_DAYS = 3  # POSIX's n: from 0, counting 29 February

SHOWN_ONCE = 0
SHOWN_TWICE = 1  # in the hour that is repeated when the clocks go back
NEVER_SHOWN = 2  # in the hour that is skipped when they go forward

NEVER_CHANGES: "ClockChange" = (NO_CHANGE, 0, 0, 0, 0)
DAY_S = 86400
FIRST_OF_MARCH = 60  # as ON_DATE counts

# A packed clock is its two offsets, and then each change's month, week, weekday and time.
PACKED_CLOCK_BYTES = 10
PACKED_ZERO = 48  # offsets and times are in quarters of an hour above this


def fixed_clock(offset_s: int) -> "Clock":
    """A clock that is always so far ahead of UTC."""
    return offset_s, offset_s, NEVER_CHANGES, NEVER_CHANGES, 0


def packed_clock(clocks: bytes, row: int) -> "Clock":
    """One clock of a generated table."""
    at = PACKED_CLOCK_BYTES * row
    if clocks[at] == clocks[at + 1]:
        return fixed_clock(packed_s(clocks[at]))
    start = _packed_change(clocks, at + 2)
    end = _packed_change(clocks, at + 6)
    return packed_s(clocks[at]), packed_s(clocks[at + 1]), start, end, 0


def packed_s(code: int) -> int:
    """The offset or the time that a byte of a generated table stands for."""
    return 900 * (code - PACKED_ZERO)


def _packed_change(clocks: bytes, at: int) -> "ClockChange":
    return ON_WEEKDAY, clocks[at], clocks[at + 1], clocks[at + 2], packed_s(clocks[at + 3])


def utc_offset_s(clock: "Clock", day: int, seconds: int) -> int:
    """How far the clock is ahead of UTC, `seconds` after 00:00 UTC on `day`."""
    standard_offset_s, summer_offset_s, start, end, _ = clock
    if standard_offset_s == summer_offset_s:
        return standard_offset_s
    day += (seconds + standard_offset_s) // DAY_S
    standard_s = (seconds + standard_offset_s) % DAY_S
    year, _, _ = civil_date(day)
    since_start_s = _since_change_s(start, year, day, standard_s)
    since_end_s = _since_change_s(end, year, day, standard_s + summer_offset_s - standard_offset_s)
    if since_start_s > since_end_s:
        in_summer = since_start_s >= 0 and since_end_s < 0
    else:
        in_summer = since_start_s >= 0 or since_end_s < 0  # summer spans the new year
    return summer_offset_s if in_summer else standard_offset_s


def utc_of_reading(clock: "Clock", day: int, clock_s: int, is_second: bool) -> "UtcMoment":
    """The instant of a local time, such as an RTC holds: `clock_s` after 00:00 on the local `day`.

    In the repeated hour, `is_second` picks the later instant. A time in the skipped hour is read as
    that of a clock which has not been put forward yet.
    """
    before_s = utc_offset_s(clock, day, clock_s - DAY_S)
    after_s = utc_offset_s(clock, day, clock_s + DAY_S)
    fits_before = utc_offset_s(clock, day, clock_s - before_s) == before_s
    fits_after = utc_offset_s(clock, day, clock_s - after_s) == after_s
    return utc_between(day, clock_s, before_s, after_s, fits_before, fits_after, is_second)


def utc_between(
    day: int,
    clock_s: int,
    before_s: int,
    after_s: int,
    fits_before: bool,
    fits_after: bool,
    is_second: bool,
) -> "UtcMoment":
    """Chooses between the offsets of the day before and the day after.

    One fits if it is in force at the instant that it gives.
    """
    kind = SHOWN_ONCE
    if before_s != after_s and fits_before == fits_after:
        kind = SHOWN_TWICE if fits_after else NEVER_SHOWN
    seconds = clock_s - (after_s if fits_after and (is_second or not fits_before) else before_s)
    return day + seconds // DAY_S, seconds % DAY_S, kind


def _since_change_s(change: "ClockChange", year: int, day: int, clock_s: int) -> int:
    kind, month, week, number, time_s = change
    if kind == ON_WEEKDAY:
        first = day_of_date(year, month, 1)
        into_month = (number - weekday(first) - 1) % 7 + 7 * (week - 1)
        if into_month >= days_in_month(year, month):
            into_month -= 7
        change_day = first + into_month
    else:
        change_day = day_of_date(year, 1, 1) + number
        if kind == ON_DATE and not (is_leap_year(year) and number >= FIRST_OF_MARCH):
            change_day -= 1
    return (day - change_day) * DAY_S + clock_s - time_s
