"""When a mosque prays: each iqamah, the Jumu'ahs and Taraweeh."""

from math import ceil, isnan

from .civil import FRIDAY, civil_date, days_in_month, weekday
from .events import (
    COLUMNS,
    CONGREGATIONS,
    DHUHR_IQAMAH,
    FAJR_IQAMAH,
    IMSAK,
    ISHA_IQAMAH,
    JUMUAH,
    JUMUAHS,
    TARAWEEH,
)
from .layout import EXTRAPOLATED, FAJR, ISHA, KEEP_ORDER, NONE, RULES, SUNRISE, rule_of
from .method.parsed_mosque import USE_TABLE
from .method.prepare import has_districts
from .mosque.columns import PRAYER_OF
from .mosque.record import is_elsewhere, unseen_columns
from .mosque.rules import (
    AFTER_IQAMAH,
    BEFORE_SUNRISE,
    CHANGE_DAYS_SHIFT,
    DAILY,
    FROM_FIRST_DAY,
    IN_RAMADAN,
    NO_CONGREGATION,
    ON_MONTH_DAYS,
    ON_THE_CLOCK,
    OUTSIDE_RAMADAN,
    SUMMER_TIME,
    WINTER_TIME,
)
from .mosque.table import NO_TIME, printed_s
from .mosque.words import DATES_IN_YEAR, date_in_year
from .mosque_times import DAY_S, NEAR_NEXT_FAJR_S, mosque_seconds

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from .method.parsed_mosque import Mosque, Rules
    from .method.record import Method
    from .prayer import DayTimes

    Starts = tuple[float, float, float, float, float, float]
    """The six times, to be read by code.

    fajr: its start
    sunrise: Fajr's end
    dhuhr: its start
    asr: its start
    maghrib: its start
    isha: its start
    """

    MosqueDay = tuple[int, int, float, float, bool, bool]
    """What a congregation's rule may ask about a day.

    day: the solar day
    civil_day: the day that the clock calls it
    utc_offset_s: how far the clock is ahead of UTC at noon
    winter_offset_s: less than that in summer time, if a rule asks
    ramadan_day: whether the daytime is in Ramadan, if a rule asks
    ramadan_night: whether the evening is
    """

    Period = tuple[int, int]
    """The days from one change of a time to the next.

    days_back: since the last change, which may be today
    days_ahead: until the next
    """

TIME_TO_PRAY_S: "Final" = 600.0  # left before a prayer's end, if a rule puts its iqamah past it
WEEK_DAYS: "Final" = 7
# The places in a period of the days that a rule counts from.
_FIRST: "Final" = 0
_LAST: "Final" = 1
_MIDDLE: "Final" = 2
_PLACES: "Final" = 3
# In a `MosqueDay`.
_SOLAR_DAY: "Final" = 0
_CIVIL_DAY: "Final" = 1
_RAMADAN_NIGHT: "Final" = 5
NO_STARTS: "Starts" = (NO_TIME, NO_TIME, NO_TIME, NO_TIME, NO_TIME, NO_TIME)


class Congregations:
    """A day's congregations at a place, which `find_congregations` fills in.

    latitude_deg: of the place
    longitude_deg: of the place
    elevation_m: of the place
    fitted_shift_s: set by the caller: see `Day`
    wanted: set by the caller: the kinds to work out, which are all or none of each prayer's
    seconds: by event, from 00:00 UTC of the solar day; NaN where there is no congregation
    extrapolated: the kinds of event, from Imsak on, that the fit has no evidence for today
    moved: those that had to be moved into their prayer's time
    today: the day that is being worked out
    starts: its six times
    other_days: by their place in a period, the days after today that a rule has counted from
    other_starts: their times, which the next prayer's rule is likely to need too
    """

    __slots__ = (
        "elevation_m",
        "extrapolated",
        "fitted_shift_s",
        "latitude_deg",
        "longitude_deg",
        "moved",
        "other_days",
        "other_starts",
        "seconds",
        "starts",
        "today",
        "wanted",
    )

    def __init__(self, latitude_deg: float, longitude_deg: float, elevation_m: float) -> None:
        self.latitude_deg = latitude_deg
        self.longitude_deg = longitude_deg
        self.elevation_m = elevation_m
        self.fitted_shift_s: float = 0.0
        self.wanted: int = CONGREGATIONS
        self.seconds: list[float] = [0.0] * COLUMNS
        self.extrapolated: int = 0
        self.moved: int = 0
        self.today: MosqueDay = (0, 0, 0.0, 0.0, False, False)
        self.starts: Starts = NO_STARTS
        self.other_days: list[int] = [0] * _PLACES
        self.other_starts: list[Starts] = [NO_STARTS] * _PLACES


def find_congregations(
    found: Congregations, mosque: "Mosque", method: "Method", today: "MosqueDay", times: "DayTimes"
) -> None:
    """Fill in `found` for a day whose `times`, from `mosque_seconds`, count from 00:00 UTC.

    Each is the table's, if it prints one, and otherwise its rule's.
    """
    day, civil_day, utc_offset_s, winter_offset_s, ramadan_day, ramadan_night = today
    starts = _starts(times)
    found.today = today
    found.starts = starts
    found.other_days[_FIRST] = 0
    found.other_days[_LAST] = 0
    found.other_days[_MIDDLE] = 0
    found.moved = 0
    day_of_week = weekday(civil_day)
    wanted = found.wanted & mosque.congregations
    wanted = wanted if day_of_week == FRIDAY else wanted - (wanted & JUMUAHS)
    by_rule = wanted if ramadan_night else wanted - (wanted & 1 << TARAWEEH)
    is_away = is_elsewhere(mosque, found.latitude_deg, found.longitude_deg)
    uses_table = mosque.table.from_day <= day < mosque.table.until_day
    uses_table = uses_table and (not is_away or method.elsewhere == USE_TABLE)
    by_day = 1 << day_of_week | (IN_RAMADAN if ramadan_day else OUTSIDE_RAMADAN)
    by_night = 1 << day_of_week | (IN_RAMADAN if ramadan_night else OUTSIDE_RAMADAN)
    clock = SUMMER_TIME if utc_offset_s > winter_offset_s else WINTER_TIME
    to_clock_s = utc_offset_s - DAY_S * (civil_day - day)
    on_fitted_clock = 0 if found.fitted_shift_s == 0.0 else mosque.rules.dated & mosque.judged
    date = date_in_year(civil_day) if mosque.rules.dated & wanted != 0 else 0
    from_rules = 0 if rule_of(times[RULES], FAJR) == NONE else 1 << IMSAK  # it goes with Fajr
    for column in range(FAJR_IQAMAH, COLUMNS):
        found.seconds[column] = NO_TIME
        kind = 1 << column
        if wanted & kind == 0:
            continue
        prayer = PRAYER_OF[column]
        seconds = printed_s(mosque.table, column, day) if uses_table else NO_TIME
        is_printed = seconds == seconds
        if is_printed and column == JUMUAH:
            by_rule -= by_rule & JUMUAHS  # a printed Friday has only the printed ones
        elif not is_printed and by_rule & kind != 0:
            conditions = by_night if prayer == ISHA else by_day
            ahead_s = to_clock_s
            if on_fitted_clock & kind == 0:
                conditions |= clock
            else:
                conditions |= SUMMER_TIME if found.fitted_shift_s > 0.0 else WINTER_TIME
                ahead_s += found.fitted_shift_s
            seconds = _ruled_s(found, mosque, method, column, conditions, date, ahead_s)
        if prayer == ISHA or column > JUMUAH or not starts[prayer] <= seconds < starts[prayer + 1]:
            seconds = _kept_within_s(found, mosque, method, column, seconds, is_printed)
        found.seconds[column] = seconds
        if seconds == seconds and not is_printed:
            from_rules |= kind
    if not isnan(found.seconds[JUMUAH] + found.seconds[DHUHR_IQAMAH]):
        # Jumu'ah is prayed in place of Dhuhr.
        found.seconds[DHUHR_IQAMAH] = found.seconds[JUMUAH]
        from_rules -= from_rules & 1 << DHUHR_IQAMAH
        found.moved -= found.moved & 1 << DHUHR_IQAMAH
    found.extrapolated = from_rules if is_away else unseen_columns(mosque, day, from_rules)


def rule_of_marks(extrapolated: int, moved: int, event: int) -> int:
    """The code of the rule by which an event is estimated. The Jumu'ahs share theirs."""
    kinds = JUMUAHS if JUMUAH <= event < TARAWEEH else 1 << event
    if extrapolated & kinds != 0:
        return EXTRAPOLATED
    return KEEP_ORDER if moved & kinds != 0 else NONE


def _starts(times: "DayTimes") -> "Starts":
    fajr, sunrise, dhuhr, asr, maghrib, isha, _ = times
    return fajr, sunrise, dhuhr, asr, maghrib, isha


def _kept_within_s(
    found: Congregations,
    mosque: "Mosque",
    method: "Method",
    column: int,
    seconds: float,
    is_printed: bool,
) -> float:
    """A congregation's time, moved into its prayer's; NaN if that prayer has none."""
    prayer = PRAYER_OF[column]
    earliest = found.starts[prayer]
    if isnan(earliest + seconds):
        return NO_TIME
    if is_printed and JUMUAH <= column < TARAWEEH:
        return seconds  # some schools pray Jumu'ah before noon
    if column > JUMUAH:
        # Taraweeh follows Isha's iqamah, and each Jumu'ah the one before.
        before = found.seconds[ISHA_IQAMAH if column == TARAWEEH else column - 1]
        earliest = before if before > earliest else earliest
    later = prayer + 1
    while later < ISHA and isnan(found.starts[later]):
        later += 1
    end = found.starts[FAJR] + NEAR_NEXT_FAJR_S if prayer == ISHA else found.starts[later]
    if prayer == ISHA and seconds >= end:
        end = _starts_on(found, mosque, method, 1, _MIDDLE)[FAJR] + DAY_S
    if seconds < earliest or (seconds >= end and seconds > earliest):
        found.moved |= 1 << column
        return max(earliest, end - TIME_TO_PRAY_S) if seconds > earliest else earliest
    return seconds


def _ruled_s(
    found: Congregations,
    mosque: "Mosque",
    method: "Method",
    column: int,
    conditions: int,
    date: int,
    to_clock_s: float,
) -> float:
    """The time of the rule's last clause that covers the day, or NaN.

    to_clock_s: from the day's seconds to those since midnight on the rule's clock
    """
    rules: Rules = mosque.rules
    clause = rules.end_clause[column]
    while True:
        if clause == rules.first_clause[column]:
            return NO_TIME
        clause -= 1
        coverage, timing = rules.items[clause]
        allowed, first_date, more_dates = coverage
        if allowed & conditions == conditions and (date - first_date) % DATES_IN_YEAR <= more_dates:
            break
    anchor, minutes, step_minutes, least_minutes, most_minutes, changes = timing
    if anchor == ON_THE_CLOCK:
        return 60.0 * minutes - to_clock_s
    if anchor == NO_CONGREGATION:
        return NO_TIME
    time = SUNRISE if anchor == BEFORE_SUNRISE else PRAYER_OF[column]
    base = found.starts[time]
    if changes != DAILY:
        period_s = _period_start_s(found, mosque, method, changes, time)
        base = base if isnan(period_s) else period_s
    if anchor == AFTER_IQAMAH and found.seconds[ISHA_IQAMAH] > base:
        base = found.seconds[ISHA_IQAMAH]
    if isnan(base):
        return NO_TIME
    # Up, or down if the step is negative.
    rounded = ceil(((base + to_clock_s) / 60.0 + minutes) / step_minutes) * step_minutes
    if rounded < least_minutes:
        rounded = least_minutes
    elif rounded > most_minutes:
        rounded = most_minutes
    return 60.0 * rounded - to_clock_s


def _period_start_s(
    found: Congregations, mosque: "Mosque", method: "Method", changes: int, time: int
) -> float:
    """The latest start, or the earliest sunrise, from one change of a time until the next.

    It is in UTC, so the iqamah moves with the clocks on the day that they change.
    """
    days_back, days_ahead = _period(changes, found.today[_CIVIL_DAY])
    seconds = _starts_on(found, mosque, method, -days_back, _FIRST)[time]
    if changes & FROM_FIRST_DAY != 0:
        return seconds
    seconds = _safer_s(time, seconds, _starts_on(found, mosque, method, days_ahead - 1, _LAST))
    if days_back + days_ahead <= WEEK_DAYS:
        return seconds
    # Near a solstice a month's latest start can be in its middle.
    middle = _starts_on(found, mosque, method, (days_ahead - days_back) // 2, _MIDDLE)
    return _safer_s(time, seconds, middle)


def _safer_s(time: int, seconds: float, other: "Starts") -> float:
    if time == SUNRISE:
        return other[time] if other[time] < seconds else seconds
    return seconds if other[time] < seconds else other[time]


def _period(changes: int, civil_day: int) -> "Period":
    days = changes >> CHANGE_DAYS_SHIFT
    place = weekday(civil_day)
    size = WEEK_DAYS
    size_before = WEEK_DAYS
    if changes & ON_MONTH_DAYS != 0:
        year, month, day_of_month = civil_date(civil_day)
        place = day_of_month - 1
        size = days_in_month(year, month)
        size_before = days_in_month(year, month - 1 if month > 1 else 12)
    back = 0
    while days >> (place - back if back <= place else place - back + size_before) & 1 == 0:
        back += 1
    ahead = 1
    while days >> (place + ahead) % size & 1 == 0:
        ahead += 1
    return back, ahead


def _starts_on(
    found: Congregations, mosque: "Mosque", method: "Method", days_on: int, place: int
) -> "Starts":
    """Another day's times, which are kept in that place. Ramadan delays its Isha like today's."""
    if days_on == 0:
        return found.starts
    if days_on == found.other_days[place]:
        return found.other_starts[place]
    day = found.today[_SOLAR_DAY] + days_on
    ramadan_night = found.today[_RAMADAN_NIGHT]
    latitude_deg = found.latitude_deg
    longitude_deg = found.longitude_deg
    elevation_m = found.elevation_m
    if has_districts(method):
        from .district_times import district_seconds

        times = district_seconds(
            method, latitude_deg, longitude_deg, day, elevation_m, ramadan_night, 0.0
        )
    else:
        times = mosque_seconds(
            mosque, method, latitude_deg, longitude_deg, day, elevation_m, ramadan_night
        )
    found.other_days[place] = days_on
    found.other_starts[place] = _starts(times)
    return found.other_starts[place]
