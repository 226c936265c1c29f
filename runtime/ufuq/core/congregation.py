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
from .layout import EXTRAPOLATED, FAJR, ISHA, KEEP_ORDER, NONE, SUNRISE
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

    from .method.parsed_mosque import Mosque, Rules, Timing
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
NO_STARTS: "Starts" = (NO_TIME, NO_TIME, NO_TIME, NO_TIME, NO_TIME, NO_TIME)


class Congregations:
    """A day's congregations at a place, which `find_congregations` fills in.

    latitude_deg: of the place
    longitude_deg: of the place
    elevation_m: of the place
    fitted_shift_s: set by the caller: see `Day`
    seconds: by event, from 00:00 UTC of the solar day; NaN where there is no congregation
    extrapolated: the kinds of event, from Imsak on, that the fit has no evidence for today
    moved: those that had to be moved into their prayer's time
    day: the solar day
    civil_day: the day that the clock calls it
    to_clock_s: from the day's seconds to those since midnight on the present rule's clock
    ramadan_night: whether the evening is in Ramadan
    starts: the day's six times
    period_changes: the `changes` for which `period_starts` was worked out
    period_starts: each prayer's latest start, and the earliest sunrise, between two changes
    """

    __slots__ = (
        "civil_day",
        "day",
        "elevation_m",
        "extrapolated",
        "fitted_shift_s",
        "latitude_deg",
        "longitude_deg",
        "moved",
        "period_changes",
        "period_starts",
        "ramadan_night",
        "seconds",
        "starts",
        "to_clock_s",
    )

    def __init__(self, latitude_deg: float, longitude_deg: float, elevation_m: float) -> None:
        self.latitude_deg = latitude_deg
        self.longitude_deg = longitude_deg
        self.elevation_m = elevation_m
        self.fitted_shift_s: float = 0.0
        self.seconds: list[float] = [0.0] * COLUMNS
        self.extrapolated: int = 0
        self.moved: int = 0
        self.day: int = 0
        self.civil_day: int = 0
        self.to_clock_s: float = 0.0
        self.ramadan_night: bool = False
        self.starts: Starts = NO_STARTS
        self.period_changes: int = DAILY
        self.period_starts: Starts = NO_STARTS


def find_congregations(
    found: Congregations, mosque: "Mosque", method: "Method", today: "MosqueDay", times: "DayTimes"
) -> None:
    """Fill in `found` for a day whose `times`, from `mosque_seconds`, count from 00:00 UTC.

    Each is the table's, if it prints one, and otherwise its rule's.
    """
    day, civil_day, utc_offset_s, winter_offset_s, ramadan_day, ramadan_night = today
    found.day = day
    found.civil_day = civil_day
    found.ramadan_night = ramadan_night
    found.starts = _starts(times)
    found.period_changes = DAILY
    found.moved = 0
    is_away = is_elsewhere(mosque, found.latitude_deg, found.longitude_deg)
    uses_table = mosque.table.from_day <= day < mosque.table.until_day
    uses_table = uses_table and (not is_away or method.elsewhere == USE_TABLE)
    day_of_week = weekday(civil_day)
    by_day = 1 << day_of_week | (IN_RAMADAN if ramadan_day else OUTSIDE_RAMADAN)
    by_night = 1 << day_of_week | (IN_RAMADAN if ramadan_night else OUTSIDE_RAMADAN)
    clock = SUMMER_TIME if utc_offset_s > winter_offset_s else WINTER_TIME
    to_clock_s = utc_offset_s - DAY_S * (civil_day - day)
    on_fitted_clock = 0 if found.fitted_shift_s == 0.0 else mosque.rules.dated & mosque.judged
    date = date_in_year(civil_day) if mosque.rules.dated != 0 else 0
    by_table = CONGREGATIONS if day_of_week == FRIDAY else CONGREGATIONS - JUMUAHS
    by_rule = by_table if ramadan_night else by_table - (1 << TARAWEEH)
    from_rules = 1 << IMSAK
    for column in range(FAJR_IQAMAH, COLUMNS):
        seconds = NO_TIME
        if uses_table and by_table >> column & 1 != 0:
            seconds = printed_s(mosque.table, column, day)
        found.seconds[column] = seconds
        if seconds == seconds:
            if column == JUMUAH:
                by_rule -= JUMUAHS  # a printed Friday has only the printed ones
            # Some schools pray Jumu'ah before noon, so the mosque's own time is not delayed.
            _keep_within(found, mosque, method, column, JUMUAH <= column < TARAWEEH)
        elif by_rule >> column & 1 != 0:
            conditions = by_night if column in (ISHA_IQAMAH, TARAWEEH) else by_day
            if on_fitted_clock >> column & 1 == 0:
                found.to_clock_s = to_clock_s
                conditions |= clock
            else:
                found.to_clock_s = to_clock_s + found.fitted_shift_s
                conditions |= SUMMER_TIME if found.fitted_shift_s > 0.0 else WINTER_TIME
            seconds = _ruled_s(found, mosque, method, column, conditions, date)
            found.seconds[column] = seconds
            if seconds == seconds and _keep_within(found, mosque, method, column, False):
                from_rules |= 1 << column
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


def _keep_within(
    found: Congregations, mosque: "Mosque", method: "Method", column: int, may_be_early: bool
) -> bool:
    """Move a congregation into its prayer's time. False, with no time, if that does not occur."""
    prayer = PRAYER_OF[column]
    seconds = found.seconds[column]
    earliest = found.starts[prayer]
    end = found.starts[FAJR] + NEAR_NEXT_FAJR_S if prayer == ISHA else found.starts[prayer + 1]
    if earliest <= seconds < end and column <= JUMUAH:
        return True
    if isnan(earliest):
        found.seconds[column] = NO_TIME
        return False
    if may_be_early:
        earliest = seconds
    elif column > JUMUAH:
        # Taraweeh follows Isha's iqamah, and each Jumu'ah the one before.
        before = found.seconds[ISHA_IQAMAH if column == TARAWEEH else column - 1]
        earliest = before if before > earliest else earliest
    if prayer == ISHA and seconds >= end:
        end = _starts_on(found, mosque, method, found.day + 1, False)[FAJR] + DAY_S
    if seconds < earliest or (seconds >= end and seconds > earliest):
        found.seconds[column] = (
            max(earliest, end - TIME_TO_PRAY_S) if seconds > earliest else earliest
        )
        found.moved |= 1 << column
    return True


def _ruled_s(
    found: Congregations,
    mosque: "Mosque",
    method: "Method",
    column: int,
    conditions: int,
    date: int,
) -> float:
    """The time of the rule's last clause that covers the day, or NaN."""
    rules: Rules = mosque.rules
    clause = rules.end_clause[column]
    while clause > rules.first_clause[column]:
        clause -= 1
        coverage, timing = rules.items[clause]
        allowed, first_date, more_dates = coverage
        if allowed & conditions == conditions and (date - first_date) % DATES_IN_YEAR <= more_dates:
            return _timed_s(found, mosque, method, PRAYER_OF[column], timing)
    return NO_TIME


def _timed_s(
    found: Congregations, mosque: "Mosque", method: "Method", prayer: int, timing: "Timing"
) -> float:
    anchor, minutes, step_minutes, least_minutes, most_minutes, changes = timing
    if anchor == ON_THE_CLOCK:
        return 60.0 * minutes - found.to_clock_s
    if anchor == NO_CONGREGATION:
        return NO_TIME
    time = SUNRISE if anchor == BEFORE_SUNRISE else prayer
    base = found.starts[time]
    if changes != DAILY:
        if changes != found.period_changes:
            period_starts = _period_starts(found, mosque, method, changes)
            found.period_starts = period_starts
            found.period_changes = changes
        base = base if isnan(found.period_starts[time]) else found.period_starts[time]
    if anchor == AFTER_IQAMAH and found.seconds[ISHA_IQAMAH] > base:
        base = found.seconds[ISHA_IQAMAH]
    if isnan(base):
        return NO_TIME
    # Up, or down if the step is negative.
    rounded = ceil(((base + found.to_clock_s) / 60.0 + minutes) / step_minutes) * step_minutes
    if rounded < least_minutes:
        rounded = least_minutes
    elif rounded > most_minutes:
        rounded = most_minutes
    return 60.0 * rounded - found.to_clock_s


def _period_starts(
    found: Congregations, mosque: "Mosque", method: "Method", changes: int
) -> "Starts":
    """The times that a rule counts from between one change and the next.

    They are in UTC, so the iqamah moves with the clocks on the day that they change.
    """
    days_back, days_ahead = _period(changes, found.civil_day)
    night = found.ramadan_night
    starts = _starts_on(found, mosque, method, found.day - days_back, night)
    if changes & FROM_FIRST_DAY != 0:
        return starts
    starts = _safer(starts, _starts_on(found, mosque, method, found.day + days_ahead - 1, night))
    if days_back + days_ahead <= WEEK_DAYS:
        return starts
    # Near a solstice a month's latest start can be in its middle.
    middle_day = found.day + (days_ahead - days_back) // 2
    return _safer(starts, _starts_on(found, mosque, method, middle_day, night))


def _safer(first: "Starts", second: "Starts") -> "Starts":
    """The later of each start, and the earlier sunrise."""
    fajr, sunrise, dhuhr, asr, maghrib, isha = first
    fajr_2, sunrise_2, dhuhr_2, asr_2, maghrib_2, isha_2 = second
    return (
        fajr if fajr_2 < fajr else fajr_2,
        sunrise_2 if sunrise_2 < sunrise else sunrise,
        dhuhr if dhuhr_2 < dhuhr else dhuhr_2,
        asr if asr_2 < asr else asr_2,
        maghrib if maghrib_2 < maghrib else maghrib_2,
        isha if isha_2 < isha else isha_2,
    )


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
    found: Congregations, mosque: "Mosque", method: "Method", day: int, ramadan_night: bool
) -> "Starts":
    latitude_deg = found.latitude_deg
    longitude_deg = found.longitude_deg
    elevation_m = found.elevation_m
    if has_districts(method):
        from .district_times import district_seconds

        times = district_seconds(
            method, latitude_deg, longitude_deg, day, elevation_m, ramadan_night, 0.0
        )
        return _starts(times)
    return _starts(
        mosque_seconds(mosque, method, latitude_deg, longitude_deg, day, elevation_m, ramadan_night)
    )
