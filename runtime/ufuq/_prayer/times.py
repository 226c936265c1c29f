"""Works out one day and puts it on the place's clock."""

from datetime import date as Date
from datetime import datetime, time, timedelta
from itertools import accumulate, repeat
from math import floor

from .._dates import DAY_ZERO_ORDINAL, FIRST_DATE, LAST_DATE, date_of
from .._place import Place
from ..core.base.checks import FIRST_DAY, LAST_DAY
from ..core.layout import TIMES
from ..core.prayer import EARLIEST_NEXT_DAWN_S, solar_seconds
from .day import PrayerTimes, moment_or_none
from .method import Method
from .presets import BUILT, get_method
from .reckoning import reckoned

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

# Looking a timedelta up is five times as fast as making one. These are indexed by the minute from
# 00:00 UTC on a solar day, so the negative ones come last.
_FIRST_MINUTE: "Final" = -12 * 60
_LAST_MINUTE: "Final" = 36 * 60
_FIRST_S: "Final" = 60.0 * _FIRST_MINUTE
_LAST_S: "Final" = 60.0 * _LAST_MINUTE
_MINUTE: "Final" = timedelta(minutes=1)
_ELAPSED: "Final" = [
    *accumulate(repeat(_MINUTE, _LAST_MINUTE), initial=timedelta()),
    *accumulate(repeat(_MINUTE, -1 - _FIRST_MINUTE), initial=_FIRST_MINUTE * _MINUTE),
]
_MIDNIGHT: "Final" = time()
_combine: "Final" = datetime.combine


def prayer_times(place: Place, date: Date, method: str | Method) -> PrayerTimes:
    """The times that hang from the transit on a civil date at a place."""
    if type(method) is not Method:
        method = BUILT[method] if type(method) is str and method in BUILT else get_method(method)
    if not (method._is_plain and type(place) is Place and type(date) is Date):
        return _any_day(place, date, method)
    day = date.toordinal() - DAY_ZERO_ORDINAL
    if day < FIRST_DAY or day > LAST_DAY:
        return _any_day(place, date, method)

    # A short cut for the usual day, on which `prayer_seconds` would only shift and round. Staying
    # in whole minutes saves a seventh of the time.
    numbers = method.numbers
    noon_s, fajr_s, sunrise_s, asr_s, _, maghrib_s, isha_s, rules = solar_seconds(
        numbers, place.latitude, place.longitude, day, place.elevation_m
    )
    to_fajr, to_sunrise, to_dhuhr, to_asr, to_maghrib, to_isha = numbers.shifts_s
    try:
        fajr = floor((fajr_s + (noon_s + to_fajr)) / 60.0)
        sunrise = floor((sunrise_s + (noon_s + to_sunrise)) / 60.0)
        dhuhr = floor((noon_s + to_dhuhr) / 60.0)
        asr = floor((asr_s + (noon_s + to_asr)) / 60.0)
        maghrib = floor((maghrib_s + (noon_s + to_maghrib)) / 60.0)
        isha = floor((isha_s + (noon_s + to_isha)) / 60.0)
    except ValueError:  # an absent time
        return _any_day(place, date, method)
    if (
        _FIRST_MINUTE <= fajr < sunrise < dhuhr < asr < maghrib < isha <= _LAST_MINUTE
        and isha_s + to_isha - to_fajr < EARLIEST_NEXT_DAWN_S
    ):
        tz = place.tz
        midnight = _combine(date, _MIDNIGHT, tz)
        first = tz.fromutc(midnight + _ELAPSED[fajr])
        last = tz.fromutc(midnight + _ELAPSED[isha])
        noon = first + _ELAPSED[dhuhr - fajr]
        # With no clock change between Fajr and Isha, the rest need not ask the zone.
        if (
            last - first == _ELAPSED[isha - fajr]
            and last.tzinfo is first.tzinfo
            and not (first.second or first.fold)
            and noon.day == date.day
            and 8 <= noon.hour < 17
        ):
            return PrayerTimes(
                place,
                date,
                method,
                first,
                first + _ELAPSED[sunrise - fajr],
                noon,
                first + _ELAPSED[asr - fajr],
                first + _ELAPSED[maghrib - fajr],
                last,
                (fajr, sunrise, dhuhr, asr, maghrib, isha, rules),
            )
    return _any_day(place, date, method)


def _any_day(place: Place, date: Date, method: Method) -> PrayerTimes:
    if type(place) is Place and type(date) is Date and FIRST_DATE <= date <= LAST_DATE:
        # Nearly every clock gives noon the date that it has at Greenwich, so try that first.
        times = times_of_day(place, date, date, method)
        noon = times._dhuhr
        if noon.day == date.day and 8 <= noon.hour < 17 and not noon.fold:
            return times
    from .._anchor import transit_day

    return times_of_day(place, date_of(transit_day(place, date)), date, method)


def times_of_day(
    place: Place, solar_date: Date, civil_date: Date, method: Method, odd_seconds: float = 0.0
) -> PrayerTimes:
    """The times around local mean noon on `solar_date`, which the clock calls `civil_date`."""
    day = solar_date.toordinal() - DAY_ZERO_ORDINAL
    civil_day = civil_date.toordinal() - DAY_ZERO_ORDINAL
    reckoning = reckoned(place, day, civil_day, method, odd_seconds)
    _, seconds, _, _, _ = reckoning
    fajr_s, sunrise_s, dhuhr_s, asr_s, maghrib_s, isha_s, _ = seconds
    in_minutes = method.numbers.rounds and odd_seconds == 0.0
    if in_minutes and _FIRST_S <= fajr_s < sunrise_s < asr_s < maghrib_s <= isha_s <= _LAST_S:
        tz = place.tz
        midnight = _combine(solar_date, _MIDNIGHT, tz)
        fajr = tz.fromutc(midnight + _ELAPSED[floor(fajr_s / 60.0)])
        sunrise = tz.fromutc(midnight + _ELAPSED[floor(sunrise_s / 60.0)])
        dhuhr = tz.fromutc(midnight + _ELAPSED[floor(dhuhr_s / 60.0)])
        asr = tz.fromutc(midnight + _ELAPSED[floor(asr_s / 60.0)])
        maghrib = tz.fromutc(midnight + _ELAPSED[floor(maghrib_s / 60.0)])
        isha = tz.fromutc(midnight + _ELAPSED[floor(isha_s / 60.0)])
    else:
        fajr, sunrise, dhuhr, asr, maghrib, isha = [
            moment_or_none(day, each - odd_seconds, place) for each in seconds[:TIMES]
        ]
    if in_minutes and dhuhr.second:
        # Local mean time is not a whole number of minutes from UTC: round on its clock.
        return times_of_day(place, solar_date, civil_date, method, float(dhuhr.second))
    return PrayerTimes(
        place, civil_date, method, fajr, sunrise, dhuhr, asr, maghrib, isha, None, reckoning
    )
