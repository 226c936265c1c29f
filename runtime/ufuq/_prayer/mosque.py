"""A mosque's part of a method: its congregations, its own table, and what its fit rests on."""

from datetime import date, datetime, time, timedelta, tzinfo

from .._dates import DAY_ZERO_ORDINAL, instant
from .._errors import UfuqError
from ..core.congregation import (
    Congregations,
    column_rule,
    find_congregations,
    needs_ramadan,
    needs_summer_time,
)
from ..core.events import IMSAK, TARAWEEH
from ..core.layout import RULE_NAMES
from ..core.mosque.columns import (
    COLUMN_NAMES,
    COLUMNS,
    FAJR_IQAMAH,
    JUMUAH,
    PRAYER_OF,
)
from ..core.mosque.record import (
    Mosque,
    check_mosque_place,
)
from ..core.mosque_times import mosque_imsak_s, mosque_seconds

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..core.method.record import Method as CoreMethod
    from ..core.prayer import DayTimes
    from .day import PrayerTimes

    Held = tuple[dict[str, datetime], tuple[datetime, ...], datetime | None, dict[str, str]]
    """Each prayer's iqamah, the Jumu'ahs, Taraweeh, and which of them are estimated."""

_IQAMAHS = tuple((COLUMN_NAMES[PRAYER_OF[each]], each) for each in range(FAJR_IQAMAH, JUMUAH))
_MARKED = tuple((COLUMN_NAMES[each], each) for each in range(IMSAK, COLUMNS))
# What each combination of the core's marks has meant. The day copies it before handing it out.
_ESTIMATED: dict[tuple[int, int], dict[str, str]] = {}
# A rule that changes on set days looks up other days' starts. Once a place is asked about
# twice, a year of them is remembered.
_KNOWN_DAYS = 401
_NO_OFFSET = timedelta()
_MIDNIGHT = time()
_combine = datetime.combine
_from_ordinal = date.fromordinal
# The whole minutes that have been needed. Looking one up is four times as fast as making it.
_ELAPSED: dict[float, timedelta] = {}


class MosquePart:
    """A mosque's record, and what its days need."""

    __slots__ = (
        "_is_ramadan_night",
        "_needs_ramadan",
        "_needs_summer_time",
        "_spare",
        "_winter",
        "record",
    )

    def __init__(self, record: Mosque) -> None:
        self.record = record
        self._needs_ramadan = needs_ramadan(self.record)
        if self._needs_ramadan:
            from .._hijri.dates import is_ramadan_night

            self._is_ramadan_night = is_ramadan_night
        self._needs_summer_time = needs_summer_time(self.record)
        # Taken while in use, so that two threads never fill the same one.
        self._spare: list[tuple[object, Congregations]] = []
        self._winter: tuple[tzinfo | None, int, float] = None, 0, 0.0

    def seconds(
        self,
        method: "CoreMethod",
        latitude: float,
        longitude: float,
        day: int,
        elevation_m: float,
        ramadan_night: bool,
        odd_seconds: float,
    ) -> "DayTimes":
        """What `prayer_seconds` gives for any other method."""
        record = self.record
        is_home = latitude == record.latitude_deg and longitude == record.longitude_deg
        if not is_home and check_mosque_place(record, latitude, longitude):
            raise UfuqError(
                f"{method.name} was fitted for {method.fitted_at}, which is over 25 km "
                f"from {latitude:g}, {longitude:g}. To use its rule there all the same, set "
                "elsewhere='rule' (--elsewhere rule)"
            )
        return mosque_seconds(
            record, method, latitude, longitude, day, elevation_m, ramadan_night, odd_seconds
        )

    def imsak_s(self, times: "PrayerTimes", rule_imsak_s: float) -> float:
        """Imsak, counted as the day's other times are."""
        day, (fajr, *_), odd_seconds, _, _ = times._reckoning
        place, numbers = times._place, times._method.numbers
        return mosque_imsak_s(
            self.record,
            numbers,
            place.latitude,
            place.longitude,
            day,
            rule_imsak_s,
            fajr,
            odd_seconds,
        )

    def congregation(self, times: "PrayerTimes") -> "Held":
        """A day's congregations."""
        day, seconds, odd_seconds, elevation_m, ramadan_night = times._reckoning
        place, method, noon = times._place, times._method, times._dhuhr
        if odd_seconds:
            seconds = _shifted(seconds, -odd_seconds)
        tz = place.tz
        offset_s = winter_offset_s = (tz.utcoffset(noon) or _NO_OFFSET).total_seconds()
        if self._needs_summer_time:
            zone, year, winter_offset_s = self._winter
            if zone is not tz or year != noon.year:
                winter_offset_s = _winter_offset_s(tz, noon.year)
                self._winter = tz, noon.year, winter_offset_s
        civil_day = times._date.toordinal() - DAY_ZERO_ORDINAL
        ramadan_day = False
        if self._needs_ramadan:
            ramadan_day = self._is_ramadan_night(civil_day - 1, method.calendar)
            ramadan_night = self._is_ramadan_night(civil_day, method.calendar)
        today = day, civil_day, offset_s, winter_offset_s, ramadan_day, ramadan_night
        site = place.latitude, place.longitude, elevation_m
        try:
            held_site, held = self._spare.pop()
        except IndexError:
            held_site = None
        if held_site != site:
            held = Congregations(*site)
        find_congregations(held, self.record, method.numbers, today, seconds)
        found = held.seconds
        midnight = _combine(_from_ordinal(day + DAY_ZERO_ORDINAL), _MIDNIGHT, tz)
        iqamah = {}
        for name, column in _IQAMAHS:
            if (each := found[column]) == each:
                iqamah[name] = tz.fromutc(midnight + (_ELAPSED.get(each) or _elapsed(each)))
        jumuah: tuple[datetime, ...] = ()
        taraweeh = None
        if True:
            for each in found[JUMUAH:TARAWEEH]:
                if each == each:
                    jumuah += (tz.fromutc(midnight + (_ELAPSED.get(each) or _elapsed(each))),)
            taraweeh = instant(day, each, tz) if (each := found[TARAWEEH]) == each else None
        marks = held.extrapolated, held.moved
        estimated = _ESTIMATED.get(marks)
        if estimated is None:
            estimated = _ESTIMATED[marks] = _estimated(held)
        self._spare.append((site, held))
        return iqamah, jumuah, taraweeh, estimated


def _estimated(held: Congregations) -> dict[str, str]:
    codes = ((name, column_rule(held, column)) for name, column in _MARKED)
    return {name: RULE_NAMES[code] for name, code in codes if code}


def _shifted(times: "DayTimes", by_s: float) -> "DayTimes":
    fajr, sunrise, dhuhr, asr, maghrib, isha, rules = times
    return fajr + by_s, sunrise + by_s, dhuhr + by_s, asr + by_s, maghrib + by_s, isha + by_s, rules


def _elapsed(seconds: float) -> timedelta:
    elapsed = timedelta(0, seconds)
    if seconds % 60.0 == 0.0:
        _ELAPSED[seconds] = elapsed
    return elapsed


def _winter_offset_s(tz: tzinfo, year: int) -> float:
    # Not `dst()`, which Ireland's and Morocco's zones count the other way round.
    january = tz.utcoffset(datetime(year, 1, 1)) or _NO_OFFSET
    july = tz.utcoffset(datetime(year, 7, 1)) or _NO_OFFSET
    return min(january, july).total_seconds()
