"""A whole day: from a method, a place, a civil date and a clock.

With a `Clock`, `prayer_day` is the one call. With a host's zone database, make the day with
`start_day`, and while its `asked_day` is not `NO_DAY`, give `tell_offset` the zone's offset at
`noon_s` on that day. An ordinary day asks once.

A day's seconds count from 00:00 UTC on its `solar_day`.

In Python, a function imports a rare module whole, which is twice as quick as taking a name from it.
"""

from math import floor, isnan

from .base.checks import SKIPPED_DATE, check_day, check_message, check_place
from .base.clock_checks import check_clock
from .civil import DAYS_IN_4_YEARS, FRIDAY, day_of_year, weekday
from .clock import utc_offset_s
from .events import (
    COLUMNS,
    CONGREGATIONS,
    DAYTIME,
    DUHA,
    EVENTS,
    EXTRAS,
    FAJR_EARLY,
    FAJR_IQAMAH,
    FAJR_LATE,
    FIRST_THIRD,
    IMSAK,
    INTERVALS,
    ISHA_EARLY,
    ISHA_LATE,
    ISHRAQ,
    LAST_THIRD,
    MIDNIGHT,
    NIGHT_PARTS,
    SIX_TIMES,
    SUNSET,
    YELLOWING,
    ZENITH,
)
from .layout import ASR, DHUHR, FAJR, ISHA, MAGHRIB, NONE, RULES, SUNRISE, TIMES, rule_of
from .method.prepare import has_districts, needs_height
from .place_height import height_used_m
from .prayer import prayer_seconds, solar_seconds
from .sky.sun import ABSENT
from .solar_day import civil_day_of, has_own_noon, mean_noon_s

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from .calendars import HijriCalendar
    from .clock import Clock
    from .congregation import MosqueDay
    from .hijri import HijriDay
    from .method.parsed_mosque import Mosque
    from .method.record import Method
    from .night.shapes import SolarTimes, Where
    from .prayer import DayTimes

NO_DAY: "Final" = -1_000_000
UNTOLD: "Final" = -1
NO_TIMES: "DayTimes" = (ABSENT, ABSENT, ABSENT, ABSENT, ABSENT, ABSENT, NONE)
_NO_SOLAR_TIMES: "SolarTimes" = (ABSENT, ABSENT, ABSENT, ABSENT, ABSENT, ABSENT, ABSENT, NONE)

# A day's own faults follow those of a place and a date.
BAD_CLOCK_RULE: "Final" = 50
MOSQUE_ELSEWHERE: "Final" = 51
NO_MAGHRIB: "Final" = 52
MOSQUE_NOT_READ: "Final" = 53
IMPOSSIBLE_CLOCK: "Final" = 54
_FAULTS = (
    "the clock is not a POSIX TZ rule such as EET-2 or CET-1CEST,M3.5.0,M10.5.0/3",
    "the method was fitted for a place over 25 km away; set elsewhere to rule to use it here",
    "no Maghrib here: the method needs a polar rule",
    "the method has a mosque's settings: read them with finish_mosque, and put that in `mosque`",
    "the clock's offset has the wrong sign or unit for the place; POSIX counts hours west: WIB-7",
)

# What an offset is asked for. The last three are only for a mosque's rules.
_OWN_NOON: "Final" = 0
_NEIGHBOURS: "Final" = 1
_FITTED_CLOCK: "Final" = 2
_STEADINESS: "Final" = 3
_LAST_CHANGE: "Final" = 4

_CLOCK_FAULT: "Final" = 4  # where a `Clock` holds it
# Of the year: about when the clocks that have stopped changing were on winter time.
_NORTHERN_WINTER: "Final" = 308  # 4 November
_NORTHERN_SUMMER: "Final" = 70  # 11 March
_SOUTHERN_WINTER: "Final" = 84  # 25 March
_SOUTHERN_SUMMER: "Final" = 277  # 4 October


class Day:
    """A method's day at a place. Read the six `times`, or any event with `event_s`.

    fault: 0, or a code for `day_fault_message`; then the rest is empty
    latitude_deg: of the place
    longitude_deg: of the place
    elevation_m: the height that was used
    civil_day: the date on the place's clock
    solar_day: the day from whose 00:00 UTC the times count
    utc_offset_s: how far the clock is ahead of UTC at noon
    winter_offset_s: the same, or its offset before it was put forward, if a mosque's rule asks
    fitted_shift_s: how much further ahead the clock was on this date of a mosque's table, if it has
        since stopped changing. A fitted rule that names dates is read on that clock
    ramadan_isha: whether Isha has the method's minutes for the nights of Ramadan
    times: the six times and their rules
    solar: the day before offsets and rounding, once an extra time is known
    asked_day: the day whose offset `tell_offset` needs, or `NO_DAY`
    noon_s: the time on that day, from 00:00 UTC
    asking: what the offset is needed for
    told_evenings: what `tell_ramadan` said, as bits, the day's own evening lowest; or `UNTOLD`
    known: the kinds of event that have been worked out
    seconds: their times, by code
    extrapolated: the kinds that a mosque's fit has no evidence for
    moved: the congregations that had to be moved into their prayer's time
    """

    __slots__ = (
        "asked_day",
        "asking",
        "civil_day",
        "elevation_m",
        "extrapolated",
        "fault",
        "fitted_shift_s",
        "known",
        "latitude_deg",
        "longitude_deg",
        "moved",
        "noon_s",
        "ramadan_isha",
        "seconds",
        "solar",
        "solar_day",
        "times",
        "told_evenings",
        "utc_offset_s",
        "winter_offset_s",
    )

    def __init__(
        self, latitude_deg: float, longitude_deg: float, elevation_m: float, asked_day: int
    ) -> None:
        self.fault: int = 0
        self.latitude_deg = latitude_deg
        self.longitude_deg = longitude_deg
        self.elevation_m = elevation_m
        self.civil_day: int = NO_DAY
        self.solar_day: int = NO_DAY
        self.utc_offset_s: float = 0.0
        self.winter_offset_s: float = 0.0
        self.fitted_shift_s: float = 0.0
        self.ramadan_isha: bool = False
        self.times: DayTimes = NO_TIMES
        self.solar: SolarTimes = _NO_SOLAR_TIMES
        self.asked_day = asked_day
        self.noon_s: float = mean_noon_s(longitude_deg)
        self.asking: int = _OWN_NOON
        self.told_evenings: int = UNTOLD
        self.known: int = 0
        self.seconds: list[float] = [0.0] * EVENTS
        self.extrapolated: int = 0
        self.moved: int = 0


def prayer_day(
    method: "Method",
    latitude_deg: float,
    longitude_deg: float,
    civil_day: int,
    clock: "Clock",
    elevation_m: float = ABSENT,
) -> Day:
    """A date's times at a place, with the method's heights, calendar and mosque. Check `fault`."""
    day = start_day(latitude_deg, longitude_deg, elevation_m, civil_day)
    vet_clock(day, clock)
    tell_clock(day, method, clock)
    return day


def start_day(latitude_deg: float, longitude_deg: float, elevation_m: float, civil_day: int) -> Day:
    """The day of a date, waiting for its clock. The height is absent if it was not given."""
    day = Day(latitude_deg, longitude_deg, elevation_m, civil_day)
    day.civil_day = civil_day
    fault = check_place(latitude_deg, longitude_deg, elevation_m)
    if fault == 0:
        fault = check_day(civil_day)
    if fault != 0:
        refuse(day, fault)
    return day


def vet_clock(day: Day, clock: "Clock") -> None:
    """Refuse a day whose clock could not be read, or is plainly a slip for the place."""
    if day.fault == 0 and clock[_CLOCK_FAULT] != 0:
        refuse(day, BAD_CLOCK_RULE)
    elif day.fault == 0 and check_clock(day.latitude_deg, day.longitude_deg, clock) != 0:
        refuse(day, IMPOSSIBLE_CLOCK)


def tell_clock(day: Day, method: "Method", clock: "Clock") -> None:
    """Answer all that a day asks."""
    while day.asked_day != NO_DAY:
        offset_s = utc_offset_s(clock, day.asked_day, floor(day.noon_s))
        tell_offset(day, method, float(offset_s))


def tell_offset(day: Day, method: "Method", offset_s: float) -> None:
    """Take how far the clock is ahead of UTC at `noon_s` on `asked_day`.

    A date's solar day is the first whose transit the clock puts on that date.
    """
    asked_day = day.asked_day
    if len(method.mosque) > 0 and day.asking >= _FITTED_CLOCK:
        _learn_seasons(day, method, offset_s)
    elif day.civil_day == NO_DAY:
        day.civil_day = civil_day_of(day.longitude_deg, asked_day, offset_s)
        _find_times(day, method, offset_s)
    elif day.asking == _OWN_NOON:
        if has_own_noon(day.longitude_deg, asked_day, offset_s):
            _find_times(day, method, offset_s)
        else:
            day.asking = _NEIGHBOURS
            day.asked_day -= 1
    elif civil_day_of(day.longitude_deg, asked_day, offset_s) == day.civil_day:
        _find_times(day, method, offset_s)
    elif asked_day > day.civil_day:
        refuse(day, SKIPPED_DATE)
    else:
        day.asked_day += 1


def is_rough_offset_enough(day: Day, method: "Method", rough_s: float) -> bool:
    """Whether `tell_offset` may be given an offset that is out by whole minutes, up to 3 hours.

    The times will be the same, but `utc_offset_s` will be that offset.
    """
    return len(method.mosque) == 0 and has_own_noon(day.longitude_deg, day.asked_day, rough_s)


def uses_ramadan(method: "Method") -> bool:
    """Whether any of a method's times depends on its calendar."""
    has_rules = len(method.mosque) > 0 and method.mosque[0].rules.asks_ramadan
    return has_rules or method.ramadan_isha_minutes != 0.0


def tell_ramadan(day: Day, evening_before: bool, evening: bool) -> None:
    """Before `tell_offset`, a caller with its own calendar may say which evenings are Ramadan's."""
    day.told_evenings = (2 if evening_before else 0) + (1 if evening else 0)


def refuse(day: Day, fault: int) -> None:
    """End a day with a fault."""
    day.fault = fault
    day.asked_day = NO_DAY
    day.known = SIX_TIMES | EXTRAS | CONGREGATIONS
    for event in range(EVENTS):
        day.seconds[event] = ABSENT


def day_fault_message(fault: int) -> str:
    """What the fault of a day or of a search means."""
    return check_message(fault) if fault < BAD_CLOCK_RULE else _FAULTS[fault - BAD_CLOCK_RULE]


def event_s(day: Day, method: "Method", event: int) -> float:
    """The time of any event, or NaN. Each part of a day is worked out when it is first read."""
    if day.known >> event & 1 == 0:
        if event < TIMES:
            _list_six_times(day)
        elif EXTRAS >> event & 1 != 0:
            _find_extras(day, method, event)
        elif len(method.mosque) > 0:
            work_out_congregations(day, method, CONGREGATIONS)
        else:
            return ABSENT
    return day.seconds[event]


def event_rule(day: Day, method: "Method", event: int) -> int:
    """The code in `layout` of the rule that estimated an event's time, or `NONE`."""
    if event < TIMES:
        return rule_of(day.times[RULES], event)
    if len(method.mosque) > 0 and event < COLUMNS:
        return _mosque_rule(day, method, event)
    return NONE


def clock_s(day: Day, clock: "Clock", seconds: float) -> float:
    """What the clock shows at one of a day's times, in seconds from 00:00 on the day's date."""
    if isnan(seconds):
        return ABSENT
    offset_s = utc_offset_s(clock, day.solar_day, floor(seconds))
    return seconds + offset_s - 86400.0 * (day.civil_day - day.solar_day)


def is_friday(day: Day) -> bool:
    """Whether the day's date is a Friday, on which Dhuhr is the Friday prayer."""
    return weekday(day.civil_day) == FRIDAY


def hijri_of(day: Day, method: "Method") -> "HijriDay":
    """The date in the daytime, by the method's calendar."""
    if _is_by_umm_al_qura(method):
        from .hijri import umm_al_qura_date

        return umm_al_qura_date(day.civil_day)
    from .calendar_dates import hijri_date

    return hijri_date(calendar_of(method), day.civil_day)


def calendar_of(method: "Method") -> "HijriCalendar":
    """The calendar by which a method knows Ramadan."""
    if len(method.own_calendar) > 0:
        return method.own_calendar[0]
    from .calendars import calendar_named

    return calendar_named(method.calendar)


def times_of_next_day(day: Day, method: "Method") -> "DayTimes":
    """The next day's times, from that day's 00:00 UTC, without Ramadan's minutes on Isha."""
    return _six_times(day, method, day.solar_day + 1, False)


def _find_times(day: Day, method: "Method", offset_s: float) -> None:
    day.solar_day = day.asked_day
    day.asked_day = NO_DAY
    day.utc_offset_s = offset_s
    day.winter_offset_s = offset_s
    if len(method.mosque) > 0:
        _admit_mosque(day, method)
    elif method.has_mosque:
        refuse(day, MOSQUE_NOT_READ)
    if day.fault != 0:
        return
    _resolve_place(day, method)
    day.ramadan_isha = method.ramadan_isha_minutes != 0.0 and _is_ramadan_evening(day, method, 0)
    day.times = _six_times(day, method, day.solar_day, day.ramadan_isha)


def _resolve_place(day: Day, method: "Method") -> None:
    """Find the height for which the method's authority would work out the place's times."""
    latitude_deg = day.latitude_deg
    longitude_deg = day.longitude_deg
    if has_districts(method) and needs_height(method):
        from . import district_times

        day.elevation_m = district_times.district_height_m(
            method, latitude_deg, longitude_deg, day.elevation_m
        )
    day.elevation_m = height_used_m(method, latitude_deg, longitude_deg, day.elevation_m)


def _six_times(day: Day, method: "Method", solar_day: int, ramadan_isha: bool) -> "DayTimes":
    latitude_deg = day.latitude_deg
    longitude_deg = day.longitude_deg
    odd_s = _odd_s(day)
    if len(method.mosque) > 0 and method.mosque[0].is_fitted:
        from . import mosque_times

        times = mosque_times.mosque_seconds(
            method.mosque[0],
            method,
            latitude_deg,
            longitude_deg,
            solar_day,
            day.elevation_m,
            ramadan_isha,
            odd_s,
        )
    elif has_districts(method):
        from . import district_times

        times = district_times.district_seconds(
            method, latitude_deg, longitude_deg, solar_day, day.elevation_m, ramadan_isha, odd_s
        )
    else:
        times = prayer_seconds(
            method, latitude_deg, longitude_deg, solar_day, day.elevation_m, ramadan_isha, odd_s
        )
    if odd_s == 0.0:
        return times
    fajr, sunrise, dhuhr, asr, maghrib, isha, rules = times
    return (
        fajr - odd_s,
        sunrise - odd_s,
        dhuhr - odd_s,
        asr - odd_s,
        maghrib - odd_s,
        isha - odd_s,
        rules,
    )


def _odd_s(day: Day) -> float:
    """Local mean time is not a whole number of minutes from UTC, and times round on its clock."""
    return day.utc_offset_s % 60.0


def _is_ramadan_evening(day: Day, method: "Method", days_back: int) -> bool:
    if day.told_evenings != UNTOLD:
        return day.told_evenings >> days_back & 1 != 0
    civil_day = day.civil_day - days_back
    if _is_by_umm_al_qura(method):
        from .hijri import is_ramadan_night

        return is_ramadan_night(civil_day)
    from .calendar_dates import is_ramadan_evening

    return is_ramadan_evening(calendar_of(method), civil_day)


def _is_by_umm_al_qura(method: "Method") -> bool:
    """Its table needs neither the other calendars nor the Moon."""
    return len(method.own_calendar) == 0 and method.calendar == "umm_al_qura"


def _list_six_times(day: Day) -> None:
    fajr, sunrise, dhuhr, asr, maghrib, isha, _ = day.times
    day.seconds[FAJR] = fajr
    day.seconds[SUNRISE] = sunrise
    day.seconds[DHUHR] = dhuhr
    day.seconds[ASR] = asr
    day.seconds[MAGHRIB] = maghrib
    day.seconds[ISHA] = isha
    day.known |= SIX_TIMES


def _find_extras(day: Day, method: "Method", event: int) -> None:
    """Work out the part of the extra times that holds an event."""
    from . import prayer_extras

    height_m = day.elevation_m
    if day.known & EXTRAS == 0:
        day.solar = solar_seconds(
            method, day.latitude_deg, day.longitude_deg, day.solar_day, height_m
        )
    where: Where = (day.latitude_deg, day.longitude_deg, day.solar_day)
    odd_s = _odd_s(day)
    if event == IMSAK:
        imsak = prayer_extras.imsak_s(method, where, height_m, day.solar, odd_s)
        day.seconds[IMSAK] = _printed_imsak_s(day, method, imsak, odd_s) - odd_s
        day.known |= 1 << IMSAK
    elif NIGHT_PARTS >> event & 1 != 0:
        first_third, midnight, last_third = prayer_extras.night_parts_s(
            method, where, height_m, day.solar, odd_s
        )
        day.seconds[FIRST_THIRD] = first_third - odd_s
        day.seconds[MIDNIGHT] = midnight - odd_s
        day.seconds[LAST_THIRD] = last_third - odd_s
        day.known |= NIGHT_PARTS
    elif DAYTIME >> event & 1 != 0:
        ishraq, duha, zenith, yellowing, sunset = prayer_extras.daytime_s(
            method, where, day.solar, odd_s
        )
        day.seconds[ISHRAQ] = ishraq - odd_s
        day.seconds[DUHA] = duha - odd_s
        day.seconds[ZENITH] = zenith - odd_s
        day.seconds[YELLOWING] = yellowing - odd_s
        day.seconds[SUNSET] = sunset - odd_s
        day.known |= DAYTIME
    else:
        fajr_early, fajr_late, isha_early, isha_late = prayer_extras.intervals_s(
            method, where, height_m, day.solar, odd_s
        )
        day.seconds[FAJR_EARLY] = fajr_early - odd_s
        day.seconds[FAJR_LATE] = fajr_late - odd_s
        day.seconds[ISHA_EARLY] = isha_early - odd_s
        day.seconds[ISHA_LATE] = isha_late - odd_s
        day.known |= INTERVALS


def _printed_imsak_s(day: Day, method: "Method", imsak: float, odd_s: float) -> float:
    """The Imsak that goes with the Fajr of a mosque's table or of a district."""
    latitude_deg = day.latitude_deg
    longitude_deg = day.longitude_deg
    fajr = day.times[FAJR] + odd_s
    if len(method.mosque) > 0 and method.mosque[0].is_fitted:
        from . import mosque_times

        return mosque_times.mosque_imsak_s(
            method.mosque[0], method, latitude_deg, longitude_deg, day.solar_day, imsak, fajr, odd_s
        )
    if has_districts(method):
        from . import district_times

        return district_times.district_imsak_s(
            method, latitude_deg, longitude_deg, day.solar_day, day.elevation_m, imsak, fajr, odd_s
        )
    return imsak


def _admit_mosque(day: Day, method: "Method") -> None:
    """Refuse another city, and go on to ask what the rules need to know of the clock."""
    mosque = method.mosque[0]
    is_home = day.latitude_deg == mosque.latitude_deg and day.longitude_deg == mosque.longitude_deg
    if mosque.is_fitted and not is_home:
        from .method.parsed_mosque import REFUSE
        from .mosque.record import is_elsewhere

        if method.elsewhere == REFUSE and is_elsewhere(mosque, day.latitude_deg, day.longitude_deg):
            refuse(day, MOSQUE_ELSEWHERE)
            return
    day.asking = _FITTED_CLOCK
    day.asked_day = _fitted_day(mosque, day.solar_day)
    if day.asked_day == NO_DAY:
        _ask_last_change(day, mosque)


def _fitted_day(mosque: "Mosque", day: int) -> int:
    """The same date in the table's last year, if a fitted rule names dates; or `NO_DAY`."""
    last = mosque.table.until_day - 1
    if mosque.rules.dated & mosque.judged == 0 or not mosque.table.from_day <= last < day:
        return NO_DAY
    return last - (last - day) * 4 % DAYS_IN_4_YEARS // 4


def _ask_last_change(day: Day, mosque: "Mosque") -> None:
    day.asking = _LAST_CHANGE
    day.asked_day = _half_year_before(day.solar_day) if mosque.rules.asks_summer_time else NO_DAY


def _learn_seasons(day: Day, method: "Method", offset_s: float) -> None:
    """Keeps a rule's meaning in a zone that has stopped changing its clocks.

    A clock is on summer time if its last change put it forward, however long ago: the search goes
    back to the year 2000, and at least a year.
    """
    is_same = offset_s == day.utc_offset_s
    if day.asking == _LAST_CHANGE:
        is_at_end = day.asked_day <= min(0, day.solar_day - 366)
        day.asked_day = _half_year_before(day.asked_day) if is_same and not is_at_end else NO_DAY
        day.winter_offset_s = min(offset_s, day.utc_offset_s)
        if is_same and is_at_end:
            _guess_from_place(day, method.mosque[0])
    elif day.asking == _FITTED_CLOCK and not is_same:
        day.fitted_shift_s = offset_s - day.utc_offset_s
        day.asking = _STEADINESS
        day.asked_day = _half_year_before(day.solar_day)
    elif day.asking == _STEADINESS and is_same and day.asked_day < day.solar_day:
        day.asked_day = _half_year_before(day.asked_day + 190)
    else:
        if not is_same:
            day.fitted_shift_s = 0.0  # it still changes, on other dates than in the table's year
        _ask_last_change(day, method.mosque[0])


def _guess_from_place(day: Day, mosque: "Mosque") -> None:
    """A fixed offset or a POSIX rule has no past, but its place has."""
    from .base.kept_summer import stayed_on_summer_time

    latitude_deg = day.latitude_deg
    longitude_deg = day.longitude_deg
    if not stayed_on_summer_time(latitude_deg, longitude_deg, day.solar_day, day.utc_offset_s):
        return
    day.winter_offset_s = day.utc_offset_s - 3600.0
    fitted = _fitted_day(mosque, day.solar_day)
    if fitted == NO_DAY or stayed_on_summer_time(
        latitude_deg, longitude_deg, fitted, day.utc_offset_s
    ):
        return
    date = day_of_year(fitted)
    if latitude_deg > 0.0:
        was_winter = not _NORTHERN_SUMMER <= date < _NORTHERN_WINTER
    else:
        was_winter = _SOUTHERN_WINTER <= date < _SOUTHERN_SUMMER
    day.fitted_shift_s = -3600.0 if was_winter else 0.0


def _half_year_before(day: int) -> int:
    """The last 1 January or 1 July, give or take a day or two, when no clock is changing."""
    return (day - 1) * 8 // DAYS_IN_4_YEARS * DAYS_IN_4_YEARS // 8


def work_out_congregations(day: Day, method: "Method", kinds: int) -> None:
    """Work out all of a mosque's congregations, or only those of some prayers."""
    from . import congregation

    ramadan_day = False
    ramadan_night = day.ramadan_isha
    if method.mosque[0].rules.asks_ramadan:
        ramadan_day = _is_ramadan_evening(day, method, 1)
        ramadan_night = _is_ramadan_evening(day, method, 0)
    today: MosqueDay = (
        day.solar_day,
        day.civil_day,
        day.utc_offset_s,
        day.winter_offset_s,
        ramadan_day,
        ramadan_night,
    )
    found = congregation.Congregations(day.latitude_deg, day.longitude_deg, day.elevation_m)
    found.fitted_shift_s = day.fitted_shift_s
    found.wanted = kinds
    congregation.find_congregations(found, method.mosque[0], method, today, day.times)
    for event in range(FAJR_IQAMAH, COLUMNS):
        day.seconds[event] = found.seconds[event]
    day.extrapolated = found.extrapolated
    day.moved = found.moved
    day.known |= kinds


def _mosque_rule(day: Day, method: "Method", event: int) -> int:
    from . import congregation

    if day.known & CONGREGATIONS != CONGREGATIONS:
        work_out_congregations(day, method, CONGREGATIONS)
    if event != IMSAK and isnan(day.seconds[event]):
        return NONE
    return congregation.rule_of_marks(day.extrapolated, day.moved, event)
