"""Times across days: timetables, and the prayer before or after a moment."""

from datetime import date, datetime, timedelta, timezone

from .._anchor import SkippedDateError, civil_date_of
from .._dates import (
    checked_moment,
    date_of,
    day_and_seconds,
    day_number,
    instant,
)
from .._errors import UfuqError, checked_choice
from .._place import Place, checked_place
from ..core.base.checks import FIRST_DAY, LAST_DAY
from ..core.layout import TIME_NAMES, TIMES
from ..core.timeline import (
    BACKWARD,
    FORWARD,
    NO_EVENT,
    event_after,
    first_day_to_search,
    prayer_before,
)
from .day import PrayerTimes
from .method import Method
from .presets import get_method
from .times import prayer_times, times_of_day

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Collection, Iterator

PRAYER_NAMES = ("fajr", "dhuhr", "asr", "maghrib", "isha")
_OTHER_EVENTS = ("sunrise", "imsak", "iqamah")


class Prayer:
    """One prayer on one day: its `name`, its `time`, and the `day` that it belongs to.

    From `next_prayer` it can also be another event that was asked for, such as "sunrise".
    """

    __slots__ = ("day", "name", "time")

    def __init__(self, name: str, day: PrayerTimes) -> None:
        self.name = name
        is_congregation = name not in TIME_NAMES and name != "imsak"
        self.time: datetime = (
            day._congregation_row()[name] if is_congregation else getattr(day, name)
        )
        self.day = day

    @property
    def estimated(self) -> str | None:
        """The rule that supplied the time, if one did."""
        return self.day.estimated.get("jumuah" if self.name.startswith("jumuah") else self.name)

    @property
    def end(self) -> datetime | None:
        """When the prayer's time runs out; None for an event that is not a prayer."""
        return self.day.ends[self.name] if self.name in PRAYER_NAMES else None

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


def next_prayer(
    place: Place, now: datetime, method: str | Method, include: "Collection[str]" = ()
) -> Prayer:
    """The first of the five prayers that starts after `now`, an aware datetime.

    `include` names other events that count too: any of "sunrise", "imsak" and "iqamah".
    """
    wanted = (include,) if isinstance(include, str) else tuple(include)
    for event in wanted:
        checked_choice("event to include", event, _OTHER_EVENTS)
    for times, now_s in days_from(place, now, get_method(method), FORWARD):
        others = _other_events(times, wanted) if wanted else {}
        found = event_after(times._seconds, now_s, "sunrise" in wanted, tuple(others.values()))
        if found != NO_EVENT:
            return Prayer(TIME_NAMES[found] if found < TIMES else [*others][found - TIMES], times)
    raise AssertionError("every day has a Dhuhr")


def _other_events(times: PrayerTimes, wanted: "Collection[str]") -> dict[str, float]:
    """Each wanted event beyond the six, counted as the day counts seconds."""
    moments = {"imsak": times.imsak} if "imsak" in wanted and times.imsak else {}
    if "iqamah" in wanted:
        moments |= times._congregation_row()
    midnight = instant(times._day, -times._odd_seconds, timezone.utc)
    return {name: (moment - midnight).total_seconds() for name, moment in moments.items()}


def current_prayer(place: Place, now: datetime, method: str | Method) -> Prayer:
    """The last of the five prayers that started at or before `now`, an aware datetime.

    Its time may have run out, as Fajr's has at 10:00: `is_due` tells.
    """
    for times, now_s in days_from(place, now, get_method(method), BACKWARD):
        found = prayer_before(times._seconds, now_s)
        if found != NO_EVENT:
            return Prayer(TIME_NAMES[found], times)
    raise AssertionError("every day has a Dhuhr")


def days_from(
    place: Place, now: datetime, method: Method, direction: int
) -> "Iterator[tuple[PrayerTimes, float]]":
    """The solar days to search from a moment, each with that moment as the day counts seconds."""
    day, seconds = day_and_seconds(now)
    day_number(now.date())  # refuses a moment outside the supported dates
    solar_day = first_day_to_search(checked_place(place).longitude, day, seconds, direction)
    while True:
        times = solar_day_times(place, solar_day, method)
        yield times, seconds + 86400.0 * (day - solar_day) + times._odd_seconds
        solar_day += direction


def solar_day_times(place: Place, day: int, method: Method) -> PrayerTimes:
    """The times of one of the core's days, whatever date the place's clock gives it."""
    solar_date = date_of(day)
    if FIRST_DAY <= day <= LAST_DAY:
        try:
            times = prayer_times(place, solar_date, method)  # nearly every clock agrees
            if times._day == day:
                return times
        except SkippedDateError:
            pass
    return times_of_day(place, solar_date, civil_date_of(place, day), method)
