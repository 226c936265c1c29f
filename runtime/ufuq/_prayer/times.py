"""Works out one day and puts it on the place's clock."""

from datetime import date as Date
from datetime import datetime, time

from .._dates import DAY_ZERO_ORDINAL, ELAPSED, FIRST_MINUTE, LAST_MINUTE
from .._place import Place
from ..core.base.checks import FIRST_DAY, LAST_DAY
from ..core.prayer_minutes import usual_minutes
from .day import PrayerTimes
from .method import Method
from .presets import BUILT, get_method

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

_MIDNIGHT: "Final" = time()
_combine: "Final" = datetime.combine
_new: "Final" = PrayerTimes.__new__


def prayer_times(place: Place, date: Date, method: str | Method) -> PrayerTimes:
    """The prayer times for a civil date at a place."""
    if type(method) is not Method:
        method = BUILT[method] if type(method) is str and method in BUILT else get_method(method)
    if method._is_usual and type(place) is Place and type(date) is Date:
        day = date.toordinal() - DAY_ZERO_ORDINAL
        if FIRST_DAY <= day <= LAST_DAY:
            if method._is_plain:
                minutes = usual_minutes(
                    method.numbers, place.latitude, place.longitude, day, place.elevation_m
                )
            else:
                from . import local_day

                minutes = local_day.local_minutes(method.numbers, place, day)
            fajr, sunrise, dhuhr, asr, maghrib, isha, _ = minutes
            if FIRST_MINUTE <= fajr < sunrise < dhuhr < asr < maghrib < isha <= LAST_MINUTE:
                tz = place.tz
                midnight = _combine(date, _MIDNIGHT, tz)
                first = tz.fromutc(midnight + ELAPSED[fajr])
                last = tz.fromutc(midnight + ELAPSED[isha])
                noon = first + ELAPSED[dhuhr - fajr]
                # Nearly every clock is whole minutes from UTC, gives this noon this date, and does
                # not change by day. These three times show it, and the rest need not ask the zone.
                if (
                    last - first == ELAPSED[isha - fajr]
                    and last.tzinfo is first.tzinfo
                    and not (first.second or first.fold)
                    and noon.day == date.day
                    and 8 <= noon.hour < 17
                ):
                    times = _new(PrayerTimes)  # a call of `__init__` would add a twentieth
                    times._place = place
                    times._date = date
                    times._method = method
                    times._fajr = first
                    times._sunrise = first + ELAPSED[sunrise - fajr]
                    times._dhuhr = noon
                    times._asr = first + ELAPSED[asr - fajr]
                    times._maghrib = first + ELAPSED[maghrib - fajr]
                    times._isha = last
                    times._minutes = minutes
                    times._known_whole = None
                    return times
    from . import whole_day

    return PrayerTimes(whole_day.whole_day(place, date, method))
