"""Between `datetime` objects and the core's whole days and seconds."""

from datetime import date, datetime, timedelta, timezone, tzinfo
from itertools import accumulate, repeat
from math import floor

from ._errors import UfuqError

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Any, Final

FIRST_DATE = date(1800, 1, 1)
LAST_DATE = date(2200, 12, 31)
DAY_ZERO_ORDINAL: "Final" = date(2000, 1, 1).toordinal()
_DAY_ZERO = datetime(2000, 1, 1, tzinfo=timezone.utc)
# By the minute from 00:00 on a day, from noon on the day before to noon on the day after, so the
# negative ones come last. Looking a timedelta up is five times as fast as making one.
FIRST_MINUTE: "Final" = -12 * 60
LAST_MINUTE: "Final" = 36 * 60
_MINUTE = timedelta(minutes=1)
ELAPSED: "Final" = [
    *accumulate(repeat(_MINUTE, LAST_MINUTE), initial=timedelta()),
    *accumulate(repeat(_MINUTE, -1 - FIRST_MINUTE), initial=FIRST_MINUTE * _MINUTE),
]


def checked_date(on: date) -> date:
    """`on`, if it is a date. A datetime is refused: its date depends on a zone."""
    if isinstance(on, datetime):
        raise UfuqError(f"expected a date, not the datetime {on}; pass the date at the place")
    if not isinstance(on, date):
        raise UfuqError(f"expected a datetime.date, not {on!r:.80}")
    return on


def day_number(on: date) -> int:
    """Days from 2000-01-01 to a date in the supported range."""
    if not FIRST_DATE <= (on if type(on) is date else checked_date(on)) <= LAST_DATE:
        raise UfuqError(f"{on} is outside the supported dates, {FIRST_DATE} to {LAST_DATE}")
    return on.toordinal() - DAY_ZERO_ORDINAL


def date_of(day: int) -> date:
    """The date of a day number."""
    return date.fromordinal(day + DAY_ZERO_ORDINAL)


def instant(day: int, seconds: float, tz: tzinfo) -> datetime:
    """The moment `seconds` after 00:00 UTC on `day`, on the clock of `tz`."""
    return (_DAY_ZERO + timedelta(day, seconds)).astimezone(tz)


def moment_or_none(midnight: datetime, seconds: float) -> "Any":
    """The moment `seconds` after a day's 00:00 UTC, or None for an absent one.

    `midnight` is that date's 00:00, with the zone whose clock is wanted. Times are typed as
    present, so that only callers who choose the rule "none" must test for None.
    """
    if seconds != seconds:
        return None
    tz: Any = midnight.tzinfo
    minute = floor(seconds) // 60
    if 60.0 * minute == seconds and FIRST_MINUTE <= minute <= LAST_MINUTE:
        return tz.fromutc(midnight + ELAPSED[minute])
    return tz.fromutc(midnight + timedelta(0, seconds))


def utc_offset_s(tz: tzinfo, day: int, seconds: float) -> float:
    """How far the clock is ahead of UTC, `seconds` after 00:00 UTC on `day`."""
    offset = (_DAY_ZERO + timedelta(day, int(seconds))).astimezone(tz).utcoffset()
    return offset.total_seconds() if offset else 0.0


def checked_moment(moment: datetime) -> datetime:
    """`moment`, if it is an aware datetime."""
    if not isinstance(moment, datetime) or moment.tzinfo is None or moment.utcoffset() is None:
        raise UfuqError(f"expected a datetime with a time zone, not {moment!r:.80}")
    return moment


def day_and_seconds(moment: datetime) -> tuple[int, float]:
    """The UTC day number of an aware datetime, and the seconds into that day."""
    elapsed = checked_moment(moment) - _DAY_ZERO
    return elapsed.days, elapsed.seconds + elapsed.microseconds / 1e6
