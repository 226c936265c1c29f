"""Prayer times as JSON."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from math import isnan

from ..._hijri.dates import to_hijri
from ..._prayer.day import PrayerTimes
from ...core.layout import TIME_NAMES
from ..json_text import attributes, json_array, json_line, json_text
from .events import TIMES, congregations_of, has_intervals
from .layout import Layout
from .ramadan import fast_chance
from .wording import TWO_DIGITS

_AFTER_THE_HEADING = (*TIMES, "disliked", "estimated", "ramadan_isha")
_INTERVALS = ("fajr_interval", "isha_interval")
_CONGREGATIONS = ("iqamah", "jumuah", "taraweeh")
_SPELLED = (
    *(*TIME_NAMES, "imsak", "ishraq", "duha", "zenith", "yellowing", "sunset"),
    *("first_third", "midnight", "last_third"),
)
_MINUTES_IN_A_DAY = 1440
_CLOCKS = [f"T{hour}:{minute}:00" for hour in TWO_DIGITS[:24] for minute in TWO_DIGITS]
_DAY = timedelta(days=1)


def day_json(day: PrayerTimes, layout: Layout) -> str:
    return json_text(_fields(day, layout))


def timetable_json(days: Iterable[PrayerTimes], layout: Layout) -> Iterator[str]:
    """An array with a day to a line. Its days may be of several places and methods."""
    return json_array(_lines(days, layout))


def _lines(days: Iterable[PrayerTimes], layout: Layout) -> Iterator[str]:
    quick = _QuickLines(layout.first, layout)
    for day in days:
        if day.place is not quick.place or day.method is not quick.method:
            quick = _QuickLines(day, layout)
        yield quick.line(day) or json_line(_fields(day, layout))


def _fields(day: PrayerTimes, layout: Layout) -> dict[str, object]:
    hijri = to_hijri(day.date, layout.calendar_of(day))
    return {
        "date": day.date,
        "hijri": {**attributes(hijri, ("year", "month", "day")), "calendar": hijri.calendar.name},
        "fast_chance": fast_chance(day.date, hijri),
        **_heading(day),
        **attributes(day, (*_AFTER_THE_HEADING, *_INTERVALS, *_CONGREGATIONS)),
    }


def _heading(day: PrayerTimes) -> dict[str, object]:
    return {"place": day.place, "method": day.method.name, "elevation_m": day.elevation_m}


class _QuickLines:
    """Writes what `_fields` gives, but from the core's seconds.

    Making a datetime of each time and asking it for its text is most of the cost of a day.
    """

    def __init__(self, day: PrayerTimes, layout: Layout) -> None:
        self.place, self.method = day.place, day.method
        self._calendar = layout.calendar_of(day)
        self._calendar_name = json_line(self._calendar.name)
        self._heading = json_line(_heading(day))[1:-1]
        self._has_intervals = has_intervals(self.method)
        self._has_congregations = bool(congregations_of(self.method))
        self._offset = timedelta.min
        self._offset_text = ""

    def line(self, day: PrayerTimes) -> str:
        """Empty unless each time occurs, on a whole minute, and all on one clock."""
        texts = self._spelled(day)
        if not texts:
            return ""
        fajr, sunrise, dhuhr, asr, maghrib, isha, imsak, ishraq, duha, *rest = texts
        zenith, yellowing, sunset, first_third, midnight, last_third = rest
        on, estimated = day.date, day.estimated
        hijri = to_hijri(on, self._calendar)
        intervals = '"fajr_interval": null, "isha_interval": null'
        if self._has_intervals:
            intervals = json_line(attributes(day, _INTERVALS))[1:-1]
        congregations = '"iqamah": {}, "jumuah": [], "taraweeh": null'
        if self._has_congregations:
            congregations = json_line(attributes(day, _CONGREGATIONS))[1:-1]
        return (
            f'{{"date": "{on.isoformat()}", "hijri": {{"year": {hijri.year}, '
            f'"month": {hijri.month}, "day": {hijri.day}, "calendar": {self._calendar_name}}}, '
            f'"fast_chance": {fast_chance(on, hijri)}, {self._heading}, '
            f'"imsak": {imsak}, "fajr": {fajr}, "sunrise": {sunrise}, "ishraq": {ishraq}, '
            f'"duha": {duha}, "dhuhr": {dhuhr}, "asr": {asr}, "sunset": {sunset}, '
            f'"maghrib": {maghrib}, "isha": {isha}, "first_third": {first_third}, '
            f'"midnight": {midnight}, "last_third": {last_third}, '
            f'"disliked": {{"sunrise": [{sunrise}, {ishraq}], "noon": [{zenith}, {dhuhr}], '
            f'"sunset": [{yellowing}, {sunset}]}}, '
            f'"estimated": {json_line(estimated) if estimated else "{}"}, '
            f'"ramadan_isha": {"true" if day.ramadan_isha else "false"}, '
            f"{intervals}, {congregations}}}"
        )

    def _spelled(self, day: PrayerTimes) -> list[str]:
        """Each in ISO 8601 and in quotes; or none of them."""
        whole = day._whole
        seconds = list(map(whole.seconds, _SPELLED))
        if not self.method.numbers.rounds or day.dhuhr.second or isnan(sum(seconds)):
            return []
        tz, midnight, on = self.place.tz, whole.midnight, whole.midnight.date()
        first = tz.fromutc(midnight + timedelta(0, min(seconds)))
        offset = first.utcoffset()
        if (
            offset is None
            or offset != tz.fromutc(midnight + timedelta(0, max(seconds))).utcoffset()
        ):
            return []
        if offset != self._offset:
            self._offset = offset
            self._offset_text = first.isoformat()[len("2000-01-01T00:00:00") :]
        # Counted from the start of the first time's date, two dates hold them all.
        start = first.date()
        dates = start.isoformat(), (start + _DAY).isoformat()
        shift_s, ending = (offset + (on - start)).total_seconds(), self._offset_text
        if max(seconds) + shift_s >= 2 * 60 * _MINUTES_IN_A_DAY:
            return []
        return [
            f'"{dates[minute // _MINUTES_IN_A_DAY]}{_CLOCKS[minute % _MINUTES_IN_A_DAY]}{ending}"'
            for each in seconds
            for minute in [int(each + shift_s) // 60]
        ]
