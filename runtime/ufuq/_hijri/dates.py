"""Hijri dates, and conversion to and from civil ones."""

from datetime import date as Date
from datetime import datetime, timedelta

from .._compiling import mypyc_attr, overload
from .._dates import DAY_ZERO_ORDINAL, checked_date
from .._errors import UfuqError
from ..core.calendar_dates import borders_ramadan, check_day_of_month
from ..core.calendars import NO_SUCH_DAY
from ..core.hijri import (
    LEAST_MONTH_DAYS,
    likely_index,
    month_holding,
    nearest_index,
    night_in_ramadan,
    night_index,
    year_and_month,
)
from .calendar import Calendar, checked_whole
from .registry import UMM_AL_QURA, get_calendar

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final, SupportsIndex

    from .._language import Language

DEFAULT_CALENDAR: "Final" = "umm_al_qura"
# Compiled, a final name is a C variable, and an imported one is looked up on every use.
_DEFAULT: "Final" = UMM_AL_QURA
_UMM_AL_QURA_STARTS: "Final" = UMM_AL_QURA._starts
_DATE: "Final" = Date
_from_ordinal: "Final" = Date.fromordinal


@mypyc_attr(serializable=True)  # or, compiled, `__new__` would run `__init__`
class HijriDate:
    """A day of one calendar. Dates of different calendars are never equal and have no order."""

    __slots__ = ("_calendar", "_day", "_index")
    _calendar: Calendar
    _day: int
    _index: int

    def __init__(
        self,
        year: "SupportsIndex",
        month: "SupportsIndex",
        day: "SupportsIndex",
        calendar: str | Calendar = DEFAULT_CALENDAR,
    ) -> None:
        made = to_hijri(to_gregorian(year, month, day, calendar), calendar)
        self._index, self._day, self._calendar = made._index, made._day, made._calendar

    @property
    def year(self) -> int:
        return self._index // 12 + 1

    @property
    def month(self) -> int:
        return self._index % 12 + 1

    @property
    def day(self) -> int:
        return self._day

    @property
    def calendar(self) -> Calendar:
        return self._calendar

    def to_gregorian(self) -> Date:
        """The civil date that shares this date's daytime."""
        return _from_ordinal(self._calendar._start(self._index) + self._day - 1)

    def weekday(self) -> int:
        """The weekday of its daytime: Monday is 0 and Sunday 6."""
        return self.to_gregorian().weekday()

    def isoweekday(self) -> int:
        """The weekday of its daytime: Monday is 1 and Sunday 7."""
        return self.to_gregorian().isoweekday()

    def add_months(self, months: int) -> "HijriDate":
        """The same day of a later or earlier month, or that month's last day if it is too short."""
        from ..core.months.days import months_later

        year, month, day, months = self.year, self.month, self._day, checked_whole("month", months)
        index = self._calendar._index(*year_and_month(self._index + months))
        later = self._calendar._ask(index, lambda it: months_later(it, year, month, day, months))
        return HijriDate(*later, self._calendar)

    def month_name(self, language: "str | Language" = "en") -> str:
        """The month's name in a language, such as "en" or "ar"."""
        return _words(language).hijri_months[self.month - 1]

    def isoformat(self) -> str:
        """The date as 1448-09-01."""
        return f"{self.year:04}-{self.month:02}-{self._day:02}"

    def format(
        self,
        pattern: str = "{day} {month_name} {year} {era}",
        language: "str | Language" = "en",
        own_digits: bool = False,
    ) -> str:
        """The date in words; with `own_digits`, in the language's. `pattern` is for `str.format`.

        Its fields are `day`, `month`, `year`, `month_name`, `weekday`, `era` and `calendar`.
        """
        words = _words(language)
        fields = {
            "day": self._day,
            "month": self.month,
            "year": self.year,
            "month_name": self.month_name(words),
            "weekday": words.weekdays[self.weekday()],
            "era": words.era,
            "calendar": self._calendar.name,
        }
        try:
            text = pattern.format_map(fields)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            known = ", ".join(f"{{{field}}}" for field in fields)
            raise UfuqError(f"cannot use the pattern {pattern!r:.80}: it takes {known}") from error
        return words.numerals(text) if own_digits else text

    def _days_after(self, other: "HijriDate") -> int:
        if not isinstance(other, HijriDate):
            raise TypeError(f"cannot compare a HijriDate with {type(other).__name__}")
        if other._calendar != self._calendar:
            raise UfuqError(
                f"{self!r} and {other!r} are in different calendars; compare their to_gregorian()"
            )
        return (self.to_gregorian() - other.to_gregorian()).days

    def __add__(self, other: timedelta) -> "HijriDate":
        if not isinstance(other, timedelta):
            return NotImplemented
        return self._moved(other.days)

    def __radd__(self, other: timedelta) -> "HijriDate":
        return self.__add__(other)

    @overload
    def __sub__(self, other: timedelta) -> "HijriDate": ...
    @overload
    def __sub__(self, other: "HijriDate") -> timedelta: ...  # noqa: F811
    def __sub__(self, other: "timedelta | HijriDate") -> "HijriDate | timedelta":  # noqa: F811
        if isinstance(other, HijriDate):
            return timedelta(self._days_after(other))
        if not isinstance(other, timedelta):
            return NotImplemented
        return self._moved(-other.days)

    def _moved(self, days: int) -> "HijriDate":
        try:
            return to_hijri(self.to_gregorian() + timedelta(days), self._calendar)
        except OverflowError:
            raise self._calendar._outside(f"{days} days from {self}") from None

    def __lt__(self, other: "HijriDate") -> bool:
        return self._days_after(other) < 0

    def __le__(self, other: "HijriDate") -> bool:
        return self._days_after(other) <= 0

    def __reduce__(self) -> tuple[object, ...]:
        return HijriDate, (self.year, self.month, self._day, self._calendar)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HijriDate) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash((self._index, self._day))

    def __str__(self) -> str:
        return self.isoformat()

    def __repr__(self) -> str:
        return f"HijriDate({self.year}, {self.month}, {self._day}, {self._calendar.name!r})"


_new: "Final" = HijriDate.__new__


def to_hijri(date: Date, calendar: str | Calendar = DEFAULT_CALENDAR) -> HijriDate:
    """The Hijri date in the daytime of a civil date, which may be a pandas or NumPy one."""
    chosen = _DEFAULT if calendar is DEFAULT_CALENDAR else get_calendar(calendar)
    ordinal = date.toordinal() if type(date) is _DATE else _plain_date(date).toordinal()
    if not chosen._first_ordinal <= ordinal <= chosen._last_ordinal:
        raise chosen._outside(date)
    day = ordinal - DAY_ZERO_ORDINAL
    index = likely_index(day)
    try:
        start = chosen._starts[index]
    except KeyError:
        start = chosen._start(index)
    if not 0 <= ordinal - start < LEAST_MONTH_DAYS:
        nearest = nearest_index(day)
        index = month_holding(day, nearest, chosen._start(nearest) - DAY_ZERO_ORDINAL)
        start = chosen._start(index)
    result = _new(HijriDate)
    result._index = index
    result._day = ordinal - start + 1
    result._calendar = chosen
    return result


def to_gregorian(
    year: "SupportsIndex",
    month: "SupportsIndex",
    day: "SupportsIndex",
    calendar: str | Calendar = DEFAULT_CALENDAR,
    lenient: bool = False,
) -> Date:
    """The civil date that shares a Hijri date's daytime.

    With `lenient`, the 30th of a shorter month, as another calendar may have it, runs on into
    the next month. Otherwise a date that does not exist is an error.
    """
    # The common case: every month of these years is in the table.
    if (
        calendar is DEFAULT_CALENDAR
        and type(year) is int
        and type(month) is int
        and type(day) is int
        and 1214 < year < 1627
        and 0 < month < 13
        and 0 < day <= LEAST_MONTH_DAYS
    ):
        try:
            return _from_ordinal(_UMM_AL_QURA_STARTS[12 * year + month - 13] + day - 1)
        except KeyError:
            pass
    chosen = get_calendar(calendar)
    year, month = checked_whole("year", year), checked_whole("month", month)
    index, day = chosen._index(year, month), checked_whole("day", day)
    start = chosen._start(index)
    length = chosen._start(index + 1) - start
    fault = check_day_of_month(chosen._record, start - DAY_ZERO_ORDINAL, length, day, bool(lenient))
    if fault == NO_SUCH_DAY:
        raise UfuqError(
            f"there is no day {day} in {_words('en').hijri_months[month - 1]} {year}: "
            f"it has {length} days in calendar {chosen.name}"
        )
    if fault:
        raise chosen._outside(f"{year}-{month:02}-{day:02} AH")
    return _from_ordinal(start + day - 1)


def is_ramadan_night(day: int, calendar: str | Calendar) -> bool:
    """Whether the evening of the core's `day` is in Ramadan: from the eve of the first fast."""
    nearest = night_index(day)
    return borders_ramadan(nearest) and night_in_ramadan(
        day, nearest, get_calendar(calendar)._start(nearest) - DAY_ZERO_ORDINAL
    )


def _plain_date(on: object) -> Date:
    """pandas and NumPy keep a date as a midnight. Any other time needs `hijri_at` and a place."""
    if type(on).__name__ == "datetime64" and hasattr(on, "astype"):
        on = on.astype("datetime64[us]").item()
    elif not hasattr(on, "to_pydatetime"):
        return checked_date(on)  # type: ignore[arg-type]
    if not isinstance(on, datetime) or on != on:
        raise UfuqError("the date is missing (NaT), or far outside any calendar")
    if (on.hour, on.minute, on.second, on.microsecond) != (0, 0, 0, 0):
        raise UfuqError(f"{on} has a time of day; pass its date at the place, or use hijri_at")
    return on.date()


def _words(language: "str | Language") -> "Language":
    from .._language import get_language

    return get_language(language)
