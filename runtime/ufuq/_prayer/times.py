"""Works out one day and puts it on the place's clock."""

from datetime import date as Date
from datetime import datetime, time

from .._dates import DAY_ZERO_ORDINAL, ELAPSED, moment_or_none
from .._place import Place
from ..core.base.checks import FIRST_DAY, LAST_DAY
from ..core.prayer import prayer_seconds
from .day import PrayerTimes
from .method import Method
from .presets import BUILT, get_method

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from ..core.prayer import DayTimes
    from .whole_day import WholeDay

_MIDNIGHT: "Final" = time()
_combine: "Final" = datetime.combine


def prayer_times(place: Place, date: Date, method: str | Method) -> PrayerTimes:
    """The prayer times for a civil date at a place."""
    if type(method) is not Method:
        method = BUILT[method] if type(method) is str and method in BUILT else get_method(method)
    if method._is_plain and type(place) is Place and type(date) is Date:
        day = date.toordinal() - DAY_ZERO_ORDINAL
        if FIRST_DAY <= day <= LAST_DAY:
            # Nearly every clock is whole minutes from UTC and gives this noon this date. The times
            # themselves show whether it does, which spares a question to the zone.
            times = prayer_seconds(
                method.numbers, place.latitude, place.longitude, day, place.elevation_m
            )
            found = _on_clock(place, date, method, _combine(date, _MIDNIGHT, place.tz), times, None)
            noon = found._dhuhr
            if noon.day == date.day and 8 <= noon.hour < 17 and not (noon.second or noon.fold):
                return found
    from .whole_day import whole_day

    return times_of(whole_day(place, date, method))


def times_of(day: "WholeDay") -> PrayerTimes:
    return _on_clock(day.place, day.date, day.method, day.midnight, day.record.times, day)


def _on_clock(
    place: Place,
    date: Date,
    method: Method,
    midnight: datetime,
    times: "DayTimes",
    whole: "WholeDay | None",
) -> PrayerTimes:
    fajr, sunrise, dhuhr, asr, maghrib, isha, rules = times
    tz = place.tz
    try:
        first = tz.fromutc(midnight + ELAPSED[fajr])
        last = tz.fromutc(midnight + ELAPSED[isha])
        # With no clock change between Fajr and Isha, the rest need not ask the zone.
        if last - first == ELAPSED[isha - fajr] and last.tzinfo is first.tzinfo and not first.fold:
            return PrayerTimes(
                place,
                date,
                method,
                first,
                first + ELAPSED[sunrise - fajr],
                first + ELAPSED[dhuhr - fajr],
                first + ELAPSED[asr - fajr],
                first + ELAPSED[maghrib - fajr],
                last,
                rules,
                whole,
            )
    except KeyError:  # a time that is absent, or not on a whole minute of UTC
        pass
    return PrayerTimes(
        place,
        date,
        method,
        moment_or_none(midnight, fajr),
        moment_or_none(midnight, sunrise),
        moment_or_none(midnight, dhuhr),
        moment_or_none(midnight, asr),
        moment_or_none(midnight, maghrib),
        moment_or_none(midnight, isha),
        rules,
        whole,
    )
