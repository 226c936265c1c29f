"""One of the core's days in Python's terms. It is loaded when more than six times are needed."""

from datetime import date, datetime, time, tzinfo

from .._anchor import skipped_date
from .._dates import date_of, day_number, moment_or_none, utc_offset_s
from .._errors import UfuqError
from .._place import Place, checked_place
from ..core.base.checks import SKIPPED_DATE
from ..core.day import (
    MOSQUE_ELSEWHERE,
    NO_DAY,
    Day,
    day_fault_message,
    event_rule,
    event_s,
    start_day,
    tell_offset,
    tell_ramadan,
    uses_ramadan,
)
from ..core.events import COLUMNS, EVENT_NAMES, FAJR_IQAMAH, JUMUAH, MARKED
from ..core.layout import RULE_NAMES, RULES
from ..core.sky.sun import ABSENT
from ..core.solar_day import civil_day_of
from ..core.timeline import prayer_end_s
from .method import Method

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Any, Final

    from ..core.prayer_minutes import DayMinutes

CODES: "Final" = {name: event for event, name in enumerate(EVENT_NAMES)}
_MARKED: "Final" = [event for event in CODES.values() if MARKED >> event & 1]
_IQAMAHS: "Final" = [
    (EVENT_NAMES[event].removesuffix("_iqamah"), event) for event in range(FAJR_IQAMAH, JUMUAH)
]
_MIDNIGHT: "Final" = time()


class WholeDay:
    """Reads a day's events as datetimes, and their rules as names."""

    __slots__ = ("date", "method", "midnight", "place", "record")

    def __init__(self, place: Place, method: Method, record: Day, on: date) -> None:
        self.place = place
        self.method = method
        self.record = record
        self.date = on
        solar_date = on if record.solar_day == record.civil_day else date_of(record.solar_day)
        self.midnight = datetime.combine(solar_date, _MIDNIGHT, place.tz)

    def seconds(self, name: str) -> float:
        return event_s(self.record, self.method.numbers, CODES[name])

    def time(self, name: str) -> "Any":
        return moment_or_none(self.midnight, event_s(self.record, self.method.numbers, CODES[name]))

    def end(self, name: str) -> "Any":
        seconds = prayer_end_s(self.record, self.method.numbers, CODES[name])
        return moment_or_none(self.midnight, seconds)

    def rule(self, name: str) -> str | None:
        rule = event_rule(self.record, self.method.numbers, CODES[name])
        return RULE_NAMES[rule] if rule else None

    def estimated(self) -> dict[str, str]:
        record, numbers = self.record, self.method.numbers
        if not (record.times[RULES] or numbers.mosque):
            return {}
        return {
            EVENT_NAMES[event]: RULE_NAMES[rule]
            for event in _MARKED
            if (rule := event_rule(record, numbers, event))
        }

    def iqamah(self) -> dict[str, datetime]:
        record, numbers, midnight = self.record, self.method.numbers, self.midnight
        found = {}
        for name, event in _IQAMAHS:
            if moment := moment_or_none(midnight, event_s(record, numbers, event)):
                found[name] = moment
        return found

    def congregations(self, first: str = "fajr_iqamah") -> dict[str, datetime]:
        """Each that the day has, from one on, by names such as `isha_iqamah` and `jumuah_2`."""
        times = ((name, self.time(name)) for name in EVENT_NAMES[CODES[first] : COLUMNS])
        return {name: moment for name, moment in times if moment}

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (self.place, self.method, self.record.solar_day)


def whole_day(place: Place, on: date, method: Method) -> WholeDay:
    """The day of a civil date."""
    civil_day = day_number(on)
    checked_place(place)
    day = start_day(place.latitude, place.longitude, given_height_m(place), civil_day)
    answer(day, place.tz, method)
    if day.fault:
        raise fault_error(day.fault, place, method, on)
    return WholeDay(place, method, day, on)


def usual_day(place: Place, on: date, method: Method, minutes: "DayMinutes") -> WholeDay:
    """The same, for a day whose six times are known, and whose zone has nothing to add."""
    if not method._is_plain:
        return whole_day(place, on, method)  # a district may have a height of its own
    fajr, sunrise, dhuhr, asr, maghrib, isha, rules = minutes
    day = Day(place.latitude, place.longitude, place.elevation_m, NO_DAY)
    day.solar_day = day.civil_day = day_number(on)
    day.times = (
        60.0 * fajr,
        60.0 * sunrise,
        60.0 * dhuhr,
        60.0 * asr,
        60.0 * maghrib,
        60.0 * isha,
        rules,
    )
    return WholeDay(place, method, day, on)


def _unpickled(place: Place, method: Method, solar_day: int) -> WholeDay:
    day = Day(place.latitude, place.longitude, given_height_m(place), solar_day)
    answer(day, place.tz, method)
    return WholeDay(place, method, day, date_of(day.civil_day))


def given_height_m(place: Place) -> float:
    return place.elevation_m if place.has_elevation else ABSENT


def answer(day: Day, tz: tzinfo, method: Method) -> None:
    """Tell a day what it asks, from the place's zone and the method's calendar."""
    numbers = method.numbers
    while day.asked_day != NO_DAY:
        offset_s = utc_offset_s(tz, day.asked_day, day.noon_s)
        if day.solar_day == NO_DAY and uses_ramadan(numbers):
            from .._hijri import dates

            # Python's calendars remember their months, and can run a user's own model.
            civil_day = civil_day_of(day.longitude_deg, day.asked_day, offset_s)
            before = dates.is_ramadan_night(civil_day - 1, method.calendar)
            tell_ramadan(day, before, dates.is_ramadan_night(civil_day, method.calendar))
        tell_offset(day, numbers, offset_s)


def fault_error(fault: int, place: Place, method: Method, on: date) -> UfuqError:
    if fault == SKIPPED_DATE:
        return skipped_date(place, on)
    if fault == MOSQUE_ELSEWHERE:
        return UfuqError(
            f"{method.name} was fitted for {method.fitted_at}, which is over 25 km "
            f"from {place.latitude:g}, {place.longitude:g}. To use its rule there all the same, "
            "set elsewhere='rule' (--elsewhere rule)"
        )
    return UfuqError(f"{on}: {day_fault_message(fault)}")
