"""Times across days: timetables, and the prayer before or after a moment."""

from datetime import date, datetime, timedelta, timezone

from .._anchor import SkippedDateError
from .._dates import checked_moment, date_of, day_and_seconds, day_number, moment_or_none
from .._errors import UfuqError, unknown_name
from .._place import Place, checked_place
from ..core.day import is_friday
from ..core.events import EVENT_NAMES, NO_EVENT, PRAYERS, kinds_named
from ..core.timeline import (
    Search,
    advance,
    found_day,
    search_after,
    search_before,
    search_hijri_day,
)
from .day import PRAYER_NAMES, PrayerTimes
from .method import Method
from .presets import get_method
from .times import prayer_times
from .whole_day import WholeDay, answer, fault_error, given_height_m

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

_KINDS = {name: kinds_named(name) for name in (*EVENT_NAMES, "iqamah")}
_HALF_A_MICROSECOND_S = 5e-7


class Prayer:
    """One prayer, or another event that was asked for: its `name` and its `time`."""

    __slots__ = ("_whole", "name", "time")

    def __init__(self, name: str, time: datetime, whole: WholeDay) -> None:
        self.name = name
        self.time = time
        self._whole = whole

    @property
    def day(self) -> PrayerTimes:
        """The day that it belongs to. Isha and the parts of the night can fall on the next date."""
        return PrayerTimes(self._whole)

    @property
    def is_friday(self) -> bool:
        """Whether that day is a Friday."""
        return is_friday(self._whole.record)

    @property
    def estimated(self) -> str | None:
        """The rule that supplied the time, if one did."""
        return self._whole.rule(self.name)

    @property
    def end(self) -> datetime | None:
        """When the prayer's time runs out; None for an event that is not a prayer."""
        end: datetime | None = self._whole.end(self.name)
        return end

    def is_due(self, now: datetime) -> bool:
        """Whether `now` is from the prayer's start until its end."""
        end = self.end
        moment = checked_moment(now).astimezone(timezone.utc)
        return end is not None and self.time <= moment < end

    def time_from(self, now: datetime) -> timedelta:
        """Elapsed time from `now` to the prayer, whatever the clocks do in between."""
        return self.time.astimezone(timezone.utc) - checked_moment(now)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Prayer) and (self.name, self.day) == (other.name, other.day)

    def __hash__(self) -> int:
        return hash((self.name, self.day))

    def __repr__(self) -> str:
        return f"<Prayer {self.name} at {self.time}>"


def timetable(
    place: Place, first: date, last: date, method: str | Method
) -> "Iterator[PrayerTimes]":
    """Each day from `first` to `last`, both included, passing over dates that the zone skipped."""
    if day_number(last) < day_number(first):
        raise UfuqError(f"the last date, {last}, is before the first, {first}")
    ordinals = range(first.toordinal(), last.toordinal() + 1)
    return _days(checked_place(place), ordinals, get_method(method))


def _days(place: Place, ordinals: range, method: Method) -> "Iterator[PrayerTimes]":
    for on in map(date.fromordinal, ordinals):
        try:
            yield prayer_times(place, on, method)
        except SkippedDateError:
            continue


def upcoming(
    place: Place, now: datetime, method: str | Method, events: "Iterable[str]" = PRAYER_NAMES
) -> "Iterator[Prayer]":
    """The events after `now`, an aware datetime, in order and for as long as they are read.

    `events` names any times of a day, such as "fajr", "last_third" and "isha_iqamah". "iqamah"
    stands for every congregation.
    """
    search = search_after(*_start(place, now), _kinds(events))
    return _found(search, place, get_method(method), now)


def next_prayer(
    place: Place, now: datetime, method: str | Method, include: "Iterable[str]" = ()
) -> Prayer:
    """The first of the five prayers that starts after `now`, an aware datetime.

    `include` names other events that count too, as `upcoming` does.
    """
    search = search_after(*_start(place, now), PRAYERS | _kinds(include) if include else PRAYERS)
    return next(_found(search, place, get_method(method), now))


def current_prayer(place: Place, now: datetime, method: str | Method) -> Prayer:
    """The last of the five prayers that started at or before `now`, an aware datetime.

    Its time may have run out, as Fajr's has at 10:00: `is_due` tells.
    """
    return next(_found(search_before(*_start(place, now)), place, get_method(method), now))


def date_until_maghrib(place: Place, now: datetime, method: Method) -> date:
    """The date of the next Maghrib's day. In the far north, yesterday's may yet be to come."""
    return next(_found(search_hijri_day(*_start(place, now)), place, method, now))._whole.date


def _kinds(events: "Iterable[str]") -> int:
    kinds = 0
    for name in (events,) if isinstance(events, str) else events:
        if not isinstance(name, str) or name not in _KINDS:
            raise unknown_name("event", name, _KINDS)
        kinds |= _KINDS[name]
    return kinds


def _start(place: Place, now: datetime) -> tuple[float, float, float, int, float]:
    day, seconds = day_and_seconds(now)
    day_number(now.date())  # refuses a moment outside the supported dates
    height_m = given_height_m(checked_place(place))
    return place.latitude, place.longitude, height_m, day, seconds + _HALF_A_MICROSECOND_S


def _found(search: Search, place: Place, method: Method, now: datetime) -> "Iterator[Prayer]":
    numbers, whole = method.numbers, None
    while True:
        while not advance(search, numbers):
            answer(search.next_day, place.tz, method)
        if search.fault:
            raise fault_error(search.fault, place, method, now.date())
        if search.event == NO_EVENT:
            return
        day = found_day(search)
        if whole is None or whole.record is not day:
            whole = WholeDay(place, method, day, date_of(day.civil_day))
        time = moment_or_none(whole.midnight, search.seconds)
        yield Prayer(EVENT_NAMES[search.event], time, whole)
