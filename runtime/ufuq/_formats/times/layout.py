"""What a timetable shows, in every format."""

from ..._errors import UfuqError, checked_choice
from ..._hijri.dates import HijriDate, to_hijri
from ..._hijri.registry import get_calendar
from ..._prayer.day import PrayerTimes
from ..cells import one_line
from .events import (
    CONGREGATIONS,
    SIX,
    TIMES,
    congregations_of,
    has_intervals,
    with_congregations,
)
from .ramadan import fast_chance
from .wording import Wording

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from datetime import date

    from ..._hijri.calendar import Calendar
    from ..._language import Language
    from ..._prayer.method import Method

DAYS_ON_A_PAGE = 31
DAYS_ON_A_RAMADAN_PAGE = 33  # with those at its ends that depend on the Moon
MOST_TITLE_CHARACTERS = 200


class Layout:
    """A caller's choices, checked, and completed from the opening days of the timetable."""

    def __init__(
        self,
        opening: "Sequence[PrayerTimes]",
        format: str,
        title: str | None,
        columns: "Sequence[str] | None",
        language: "str | Language",
        clock: int,
        calendar: "str | Calendar | None",
        also: "Sequence[str]",
    ) -> None:
        if not opening:
            raise UfuqError("there are no days to show")
        first = opening[0]
        if not isinstance(first, PrayerTimes):
            raise UfuqError(f"expected results of prayer_times, not {first!r:.80}")
        if title is not None and (not isinstance(title, str) or len(title) > MOST_TITLE_CHARACTERS):
            raise UfuqError(f"a title is text of at most {MOST_TITLE_CHARACTERS} characters")
        self.first = first
        self.place = first.place
        self.method = first.method
        self.title = one_line(title or "")
        self.wording = Wording(language, clock)
        self.calendar = get_calendar(self.method.calendar if calendar is None else calendar)
        self._has_own_calendar = calendar is not None
        self.is_ramadan = len(opening) <= DAYS_ON_A_RAMADAN_PAGE and all(
            map(self.may_be_fasted, opening)
        )
        self.is_one_page = self.is_ramadan or len(opening) <= DAYS_ON_A_PAGE
        self.has_intervals = has_intervals(self.method)
        if columns is None:
            added = _checked_columns(also, self.method) if also else ()
            chosen = usual_columns(self.method, format, added)
            in_ramadan = usual_columns(self.method, format, (*added, "imsak"))
        else:
            chosen = in_ramadan = _checked_columns(columns, self.method)
        self.columns = tuple(name for name in chosen if name != "jumuah")
        self.columns_in_ramadan = tuple(name for name in in_ramadan if name != "jumuah")
        self.shows_jumuah = "jumuah" in chosen

    def may_be_fasted(self, day: PrayerTimes) -> bool:
        return fast_chance(day.date, self.hijri(day.date)) > 0

    def checked(self, days: "Iterable[PrayerTimes]") -> "Iterator[PrayerTimes]":
        """The days, as long as the heading is true of them."""
        place, method = self.place, self.method
        for day in days:
            if (day.place is not place and day.place != place) or (
                day.method is not method and day.method != method
            ):
                raise UfuqError(f"a timetable has one place and method, but {day.date} has another")
            yield day

    def calendar_of(self, day: PrayerTimes) -> "Calendar":
        """For JSON, whose days need not share a method, and so a calendar."""
        return self.calendar if self._has_own_calendar else get_calendar(day.method.calendar)

    def hijri(self, on: "date") -> HijriDate:
        return to_hijri(on, self.calendar)

    def interval_minutes(self, day: PrayerTimes, event: str) -> tuple[int, int] | None:
        """How many minutes before and after a learned Fajr or Isha the twilight may be seen."""
        if not self.has_intervals or event not in ("fajr", "isha"):
            return None
        moment, interval = getattr(day, event), getattr(day, f"{event}_interval")
        if moment is None or interval is None:
            return None
        # Timestamps, since subtraction within one zone ignores a change of the clock.
        early, late = (round((end.timestamp() - moment.timestamp()) / 60) for end in interval)
        return early, late


def usual_columns(method: "Method", format: str, also: "Iterable[str]" = ()) -> tuple[str, ...]:
    """The prayers, their congregations, and any other time that the method sets apart."""
    wanted = {*SIX, *method.offsets, *also}
    # What programs read does not change with the season.
    if has_intervals(method) or format == "csv":
        wanted.add("imsak")
    if format == "ics":
        wanted.discard("sunrise")
    times, congregations = tuple(each for each in TIMES if each in wanted), congregations_of(method)
    if format == "csv":
        return (*SIX, *(each for each in times if each not in SIX), *congregations)
    return with_congregations(times, congregations)


def _checked_columns(columns: "Sequence[str]", method: "Method") -> tuple[str, ...]:
    known = (*TIMES, *CONGREGATIONS)
    if isinstance(columns, str) or not hasattr(columns, "__iter__") or not columns:
        raise UfuqError(f"columns is a list of names from {', '.join(known)}")
    chosen = tuple(dict.fromkeys(checked_choice("column", name, known) for name in columns))
    for name in chosen:
        if name in CONGREGATIONS and name not in congregations_of(method):
            raise UfuqError(f"the column {name} would be empty: the method has no rule for it")
    return chosen
