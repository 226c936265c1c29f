"""Python's calendar objects: the core's record, a memory of its months, and errors that explain."""

from datetime import date

from .._dates import DAY_ZERO_ORDINAL, FIRST_DATE, LAST_DATE, checked_date, date_of
from .._errors import UfuqError
from ..core import calendar_dates, calendars
from ..core.hijri import month_index, year_and_month
from ..core.months.codes import BASIS_NAMES

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from os import PathLike
    from typing import TypeVar

    Answer = TypeVar("Answer")

FILE_KIND = "ufuq-announcements"
FILE_VERSION = 1
# Only these are remembered, so memory is bounded. Threads that race store the same value.
_REMEMBERED_ORDINALS = range(FIRST_DATE.toordinal() - 60, LAST_DATE.toordinal() + 60)


class Calendar:
    """A Hijri calendar. Get one from `get_calendar` or `calendar_for_country`.

    `basis` is how its months are decided: "own_rule", "local_sighting" or "follows" (the country
    whose code is in `follows`). `description` says so in words. `predicted` is whether its dates
    wait for a sighting or an announcement. Calendars with the same settings are equal.
    """

    last_announced: date | None = None

    def __init__(self, name: str, record: calendars.HijriCalendar | None = None) -> None:
        self.name = name
        self._record = record = calendars.calendar_named(name) if record is None else record
        self.basis = BASIS_NAMES[calendars.calendar_basis(record)]
        self.follows = calendars.leader_of(record) or None
        self.predicted = calendars.is_predicted(record)
        # Ordinals, as `date.toordinal` counts them.
        first, last = calendars.day_range(record)
        self._first_ordinal, self._last_ordinal = first + DAY_ZERO_ORDINAL, last + DAY_ZERO_ORDINAL
        self._starts: dict[int, int] = {}

    @property
    def description(self) -> str:
        from ..core.months.words import description_of, following_words

        own = description_of(self._record)
        return f"{following_words(self._record)} {self.follows}. {own}" if self.follows else own

    def first_day(self, year: int, month: int) -> date:
        """The civil date of the month's first daytime. The month begins at the sunset before."""
        ordinal = self._start(self._index(year, month))
        if calendar_dates.check_calendar_day(self._record, ordinal - DAY_ZERO_ORDINAL):
            raise self._outside(f"{year}-{month:02}-01 AH")
        return date.fromordinal(ordinal)

    def month_length(self, year: int, month: int) -> int:
        """The number of days in the month."""
        index = self._index(year, month)
        start = self._start(index)
        return self._start(index + 1) - start

    def with_announcements(
        self, first_days: "Mapping[tuple[int, int], date]"
    ) -> "AnnouncedCalendar":
        """This calendar with the first days of some months declared, as {(year, month): date}.

        Its other months keep 29 or 30 days, and any prediction of them starts from these.
        """
        return AnnouncedCalendar(self, first_days)

    def shifted(self, days: int) -> "Calendar":
        """This calendar with every date up to two days further on: by 1, the 1st is the 2nd."""
        return ShiftedCalendar(self, days) if self._checked_shift(days) else self

    def _ask(self, index: int, question: "Callable[[calendars.HijriCalendar], Answer]") -> "Answer":
        """Put a question about a month to the core."""
        return question(self._record)

    def _start(self, index: int) -> int:
        """The ordinal of a month's first day."""
        if index in self._starts:
            return self._starts[index]
        before = calendar_dates.UNKNOWN_DAY
        if index - 1 in self._starts:
            before = self._starts[index - 1] - DAY_ZERO_ORDINAL
        day = self._ask(index, lambda record: calendar_dates.month_start(record, index, before))
        if day + DAY_ZERO_ORDINAL in _REMEMBERED_ORDINALS:
            self._starts[index] = day + DAY_ZERO_ORDINAL
        return day + DAY_ZERO_ORDINAL

    def _index(self, year: int, month: int) -> int:
        """The index of a month, if it has a supported date."""
        year, month = checked_whole("year", year), checked_whole("month", month)
        fault = calendar_dates.check_month(self._record, year, month)
        if fault == calendars.NO_SUCH_MONTH:
            raise UfuqError(f"{calendars.CALENDAR_FAULTS[fault]}, not {month}")
        if fault:
            raise self._outside(f"{year:04}-{month:02} AH")
        return month_index(year, month)

    def _checked_shift(self, days: int) -> int:
        days = checked_whole("shift", days)
        if fault := calendars.check_shift(self._record, days):
            total = self._record.shift_days + days
            raise UfuqError(f"{calendars.CALENDAR_FAULTS[fault]}, not {total}")
        return days

    def _outside(self, what: object) -> UfuqError:
        first, last = date.fromordinal(self._first_ordinal), date.fromordinal(self._last_ordinal)
        return UfuqError(f"{what} is outside the dates of calendar {self.name}, {first} to {last}")

    def _settings(self) -> tuple[object, ...]:
        """The arguments of an equal calendar's constructor."""
        return (self.name,)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self._settings()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Calendar) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(self.name)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Calendar {self.name}>"


class ShiftedCalendar(Calendar):
    """A `base` calendar with `days` added to every date."""

    def __init__(self, base: Calendar, days: int) -> None:
        self.base, self.days = base, base._checked_shift(days)
        super().__init__(f"{base.name}{self.days:+}", calendars.shifted(base._record, self.days))

    @property
    def description(self) -> str:
        days = "a day" if abs(self.days) == 1 else f"{abs(self.days)} days"
        moved = f"Its months are moved {days} {'earlier' if self.days > 0 else 'later'}."
        return f"{self.base.description} {moved}"

    def shifted(self, days: int) -> Calendar:
        return self.base.shifted(self.days + self._checked_shift(days))

    def _ask(self, index: int, question: "Callable[[calendars.HijriCalendar], Answer]") -> "Answer":
        return self.base._ask(index, lambda record: question(calendars.shifted(record, self.days)))

    def _settings(self) -> tuple[object, ...]:
        return self.base, self.days


class AnnouncedCalendar(Calendar):
    """A `base` calendar with the `first_days` of some months declared."""

    base: Calendar
    _first_days: dict[tuple[int, int], date]

    def __init__(self, base: Calendar, first_days: "Mapping[tuple[int, int], date]") -> None:
        if not hasattr(first_days, "items"):
            raise UfuqError(f"expected {{(year, month): date}}, not {first_days!r:.80}")
        declared = {}
        if isinstance(base, AnnouncedCalendar):
            declared = base.first_days
            base = base.base
        declared.update(_checked_announcement(base, *each) for each in first_days.items())
        self.base, self._first_days = base, dict(sorted(declared.items()))
        self.last_announced = max(declared.values(), default=None)
        announced = tuple(
            calendars.announcement(base._record, *month, on.toordinal() - DAY_ZERO_ORDINAL)
            for month, on in self._first_days.items()
        )
        for earlier, later in zip(announced, announced[1:], strict=False):  # noqa: RUF007
            _check_joined(earlier, later, base._record.shift_days)
        record = calendars.with_announcements(base._record, announced)
        super().__init__(f"{base.name}+announced", record)

    @property
    def first_days(self) -> dict[tuple[int, int], date]:
        """The announcements, by (year, month)."""
        return dict(self._first_days)

    @property
    def description(self) -> str:
        return self.base.description

    def shifted(self, days: int) -> "AnnouncedCalendar":
        base = self.base.shifted(days)
        moved = {
            month: date.fromordinal(on.toordinal() - days) for month, on in self._first_days.items()
        }
        return AnnouncedCalendar(base, moved)

    def save(self, path: "str | PathLike[str]") -> None:
        """Write the announcements as JSON for `load_calendar`."""
        from .._files import write_stored

        name = self.base.name if is_named(self.base) else None
        fields = {"calendar": name, "first_days": self._first_days_as_text()}
        write_stored(path, FILE_KIND, FILE_VERSION, dict(fields))

    def _first_days_as_text(self) -> dict[str, str]:
        return {
            f"{year:04}-{month:02}": on.isoformat()
            for (year, month), on in self._first_days.items()
        }

    def _ask(self, index: int, question: "Callable[[calendars.HijriCalendar], Answer]") -> "Answer":
        announced = self._record.announced
        return self.base._ask(
            index, lambda record: question(calendars.with_announcements(record, announced))
        )

    def _settings(self) -> tuple[object, ...]:
        return self.base, self._first_days


def unadjusted(calendar: Calendar) -> Calendar:
    """The calendar without its announcements and its shift."""
    while isinstance(calendar, AnnouncedCalendar | ShiftedCalendar):
        calendar = calendar.base
    return calendar


def is_named(calendar: Calendar) -> bool:
    """Whether `get_calendar` gives this calendar back for its name."""
    return not isinstance(calendar, AnnouncedCalendar) and not calendar._record.lookouts


def checked_whole(name: str, value: object) -> int:
    """`value` as an int, if it is an integer of a size that a date could have."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise UfuqError(f"a Hijri {name} must be a whole number, not {value!r:.80}")
    number: int = value.__index__()
    if abs(number) > 1_000_000:
        raise UfuqError(f"that Hijri {name} is far outside any calendar")
    return number


def month_label(index: int) -> str:
    """A month as 1448-09."""
    year, month = year_and_month(index)
    return f"{year:04}-{month:02}"


def _checked_announcement(
    base: Calendar, month: tuple[int, int], on: date
) -> tuple[tuple[int, int], date]:
    if not isinstance(month, tuple) or len(month) != 2:
        raise UfuqError(f"an announced month is (year, month), not {month!r:.80}")
    index, expected = base._index(*month), base.first_day(*month)
    if calendar_dates.check_announced_day(checked_date(on).toordinal(), expected.toordinal()):
        raise UfuqError(
            f"{month_label(index)} AH cannot start on {on}: that is more than "
            f"{calendar_dates.MOST_DAYS_MOVED} days from {expected}, its start in calendar "
            f"{base.name}"
        )
    return year_and_month(index), on


def _check_joined(earlier: tuple[int, int], later: tuple[int, int], shift_days: int) -> None:
    if calendar_dates.check_joined(earlier, later):
        first, second = (
            f"{month_label(index)} AH on {date_of(day - shift_days)}"
            for index, day in (earlier, later)
        )
        raise UfuqError(
            f"{first} and {second} are {later[1] - earlier[1]} days apart, which months of 29 or "
            "30 days cannot make"
        )
