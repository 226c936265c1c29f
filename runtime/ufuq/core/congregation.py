"""When a mosque prays: each iqamah, the Jumu'ahs and Taraweeh."""

from math import ceil, isnan

from .civil import FRIDAY, civil_date, days_in_month, weekday
from .layout import ASR, DHUHR, EXTRAPOLATED, FAJR, ISHA, KEEP_ORDER, MAGHRIB, NONE, SUNRISE, TIMES
from .mosque.columns import (
    COLUMNS,
    FAJR_IQAMAH,
    IMSAK,
    ISHA_IQAMAH,
    JUMUAH,
    MOST_JUMUAHS,
    PRAYER_OF,
    TARAWEEH,
)
from .mosque.record import USE_TABLE, is_elsewhere, unseen_columns
from .mosque.rules import (
    CHANGE_DAYS_SHIFT,
    DAILY,
    FROM_FIRST_DAY,
    IN_RAMADAN,
    IQAMAH,
    MIDNIGHT,
    NOT_HELD,
    ON_MONTH_DAYS,
    OUTSIDE_RAMADAN,
    SUMMER_TIME,
    SUNRISE_BACK,
    WINTER_TIME,
)
from .mosque.table import NO_TIME, printed_s
from .mosque.words import DATES_IN_YEAR, date_in_year
from .mosque_times import DAY_S, NEAR_NEXT_FAJR_S, mosque_seconds

TYPE_CHECKING = False

if TYPE_CHECKING:
    from .method.record import Method
    from .mosque.record import Mosque
    from .mosque.rules import Rules
    from .prayer import DayTimes

    Bounds = tuple[float, float, float, float, float, float, float]
    """The six times, each of which ends the one before, and a time that is surely within Isha's.

    fajr: its start
    sunrise: Fajr's end
    dhuhr: its start
    asr: its start
    maghrib: its start
    isha: its start
    late_night: after which the next Fajr must be looked up
    """

    MosqueDay = tuple[int, int, float, float, bool, bool]
    """What a congregation's rule may ask about a day.

    day: the solar day
    civil_day: the day that the clock calls it
    utc_offset_s: how far the clock is ahead of UTC at noon
    winter_offset_s: the lesser of that on 1 January and on 1 July; see `needs_summer_time`
    ramadan_day: whether the daytime is in Ramadan; see `needs_ramadan`
    ramadan_night: whether the evening is
    """

TIME_TO_PRAY_S = 600.0  # left before a prayer's end, where a rule would put its iqamah past it
KNOWN_DAYS = 17  # a prime, so that the ends of a week or a month seldom share a slot
KNOWN_TIMES = KNOWN_DAYS * TIMES
NO_KEY = 1 << 29
WEEK_DAYS = 7


class Congregations:
    """A day's congregations at a place. Fill the same one day after day to save work.

    It remembers other days' times, so make a new one for another mosque or method.

    latitude_deg: of the place
    longitude_deg: of the place
    elevation_m: of the place
    seconds: by column, from 00:00 UTC of the solar day; NaN for what is not held
    end_column: the column from which `seconds` has nothing
    extrapolated: the bits of the columns, from Imsak on, that the fit has no evidence for today
    moved: the bits of those that had to be moved into their prayer's time
    known_keys: which days are remembered; a layer with memory to spare may lengthen both
    known_s: the six times of each
    """

    __slots__ = (
        "elevation_m",
        "end_column",
        "extrapolated",
        "known_keys",
        "known_s",
        "latitude_deg",
        "longitude_deg",
        "moved",
        "seconds",
    )

    def __init__(self, latitude_deg: float, longitude_deg: float, elevation_m: float) -> None:
        self.latitude_deg = latitude_deg
        self.longitude_deg = longitude_deg
        self.elevation_m = elevation_m
        self.seconds = [0.0] * COLUMNS
        self.end_column = COLUMNS
        self.extrapolated = 0
        self.moved = 0
        self.known_keys = [NO_KEY] * KNOWN_DAYS
        self.known_s = [0.0] * KNOWN_TIMES


def needs_ramadan(mosque: "Mosque") -> bool:
    """Whether `ramadan_day` and `ramadan_night` make a difference."""
    rules = mosque.rules
    has_taraweeh = rules.end_clause[TARAWEEH] > rules.first_clause[TARAWEEH]
    return has_taraweeh or rules.conditions & (IN_RAMADAN | OUTSIDE_RAMADAN) != 0


def needs_summer_time(mosque: "Mosque") -> bool:
    """Whether `winter_offset_s` makes a difference."""
    return mosque.rules.conditions & (SUMMER_TIME | WINTER_TIME) != 0


def find_congregations(
    held: Congregations, mosque: "Mosque", method: "Method", today: "MosqueDay", times: "DayTimes"
) -> None:
    """Fill in `held` for a day whose `times`, from `mosque_seconds`, count from 00:00 UTC."""
    day, civil_day, utc_offset_s, winter_offset_s, ramadan_day, ramadan_night = today
    fajr, sunrise, dhuhr, asr, maghrib, isha, _ = times
    starts: Bounds = (fajr, sunrise, dhuhr, asr, maghrib, isha, fajr + NEAR_NEXT_FAJR_S)
    rules = mosque.rules
    table = mosque.table
    is_away = held.latitude_deg != mosque.latitude_deg or held.longitude_deg != mosque.longitude_deg
    is_away = is_away and is_elsewhere(mosque, held.latitude_deg, held.longitude_deg)
    uses_table = table.from_day <= day < table.until_day
    uses_table = uses_table and (not is_away or mosque.elsewhere == USE_TABLE)
    day_of_week = weekday(civil_day)
    clock_bits = 1 << day_of_week | (SUMMER_TIME if utc_offset_s > winter_offset_s else WINTER_TIME)
    bits = clock_bits | (IN_RAMADAN if ramadan_day else OUTSIDE_RAMADAN)
    date = date_in_year(civil_day) if rules.has_dates else 0
    to_clock_s = utc_offset_s - DAY_S * (civil_day - day)
    from_rules = 1 << IMSAK
    has_own_jumuahs = False
    held.moved = 0
    for column in range(FAJR_IQAMAH, held.end_column):
        held.seconds[column] = NO_TIME
    held.end_column = JUMUAH
    if day_of_week == FRIDAY or ramadan_night or table.days[TARAWEEH] != 0:
        held.end_column = COLUMNS
    for column in range(FAJR_IQAMAH, held.end_column):
        if column >= ISHA_IQAMAH:
            is_jumuah = JUMUAH <= column < TARAWEEH
            if is_jumuah and day_of_week != FRIDAY:
                continue
            is_ramadan = ramadan_day if is_jumuah else ramadan_night
            bits = clock_bits | (IN_RAMADAN if is_ramadan else OUTSIDE_RAMADAN)
        prayer = PRAYER_OF[column]
        start = starts[prayer]
        seconds = NO_TIME
        is_printed = False
        if uses_table and table.days[column] != 0:
            seconds = printed_s(table, column, day)
            is_printed = not isnan(seconds)
            has_own_jumuahs = is_printed if column == JUMUAH else has_own_jumuahs
        if not is_printed:
            # The last clause that covers the day holds.
            first = rules.first_clause[column]
            clause = rules.end_clause[column] - 1
            while clause >= first and (
                (date - rules.first_date[clause]) % DATES_IN_YEAR > rules.more_dates[clause]
                or rules.days[clause] & bits != bits
            ):
                clause -= 1
            if clause < first:
                continue
            if column > JUMUAH and (not ramadan_night if column == TARAWEEH else has_own_jumuahs):
                continue
            anchor = rules.anchor[clause]
            if anchor == MIDNIGHT:
                seconds = 60.0 * rules.minutes[clause] - to_clock_s
            elif anchor != NOT_HELD:
                base = sunrise if anchor == SUNRISE_BACK else start
                if rules.changes[clause] != DAILY:
                    base = _base_of_period_s(held, mosque, method, today, clause, prayer, base)
                if anchor == IQAMAH and held.seconds[ISHA_IQAMAH] > base:
                    base = held.seconds[ISHA_IQAMAH]
                seconds = _counted_s(rules, clause, base + to_clock_s) - to_clock_s
        if column > JUMUAH or not start <= seconds < starts[prayer + 1]:
            if isnan(seconds + start):
                continue
            # Some schools hold Jumu'ah before noon, so one that the mosque printed stands.
            stands = is_printed and JUMUAH <= column < TARAWEEH
            earliest = seconds if stands else _earliest_s(held, column, start)
            end = starts[prayer + 1]
            if prayer == ISHA and seconds >= end:
                end = _start_s(held, mosque, method, day + 1, FAJR, False) + DAY_S
            if seconds < earliest or (seconds >= end and seconds > earliest):
                seconds = max(earliest, end - TIME_TO_PRAY_S) if seconds > earliest else earliest
                held.moved |= 1 << column
        held.seconds[column] = seconds
        if not is_printed:
            from_rules |= 1 << column
    held.extrapolated = from_rules if is_away else unseen_columns(mosque, day, from_rules)


def column_rule(held: Congregations, column: int) -> int:
    """The code of the rule by which a column from IMSAK on is estimated, or NONE.

    JUMUAH answers for all the Jumu'ahs. None is estimated if `extrapolated | moved` is 0.
    """
    if JUMUAH < column < TARAWEEH:
        return NONE
    bits = ((1 << MOST_JUMUAHS) - 1 if column == JUMUAH else 1) << column
    if held.extrapolated & bits != 0:
        return EXTRAPOLATED
    return KEEP_ORDER if held.moved & bits != 0 else NONE


def _earliest_s(held: Congregations, column: int, start_s: float) -> float:
    """Taraweeh follows Isha's iqamah, and each Jumu'ah the one before."""
    if column <= JUMUAH:
        return start_s
    before = held.seconds[ISHA_IQAMAH if column == TARAWEEH else column - 1]
    return before if before > start_s else start_s


def _counted_s(rules: "Rules", clause: int, clock_s: float) -> float:
    """A clause's minutes after a time on the clock, rounded and limited."""
    if isnan(clock_s):
        return NO_TIME
    step = rules.step_minutes[clause]
    # Up, or down if the step is negative.
    minutes = ceil((clock_s / 60.0 + rules.minutes[clause]) / step) * step
    if minutes < rules.least_minutes[clause]:
        return 60.0 * rules.least_minutes[clause]
    if minutes > rules.most_minutes[clause]:
        return 60.0 * rules.most_minutes[clause]
    return 60.0 * minutes


def _base_of_period_s(
    held: Congregations,
    mosque: "Mosque",
    method: "Method",
    today: "MosqueDay",
    clause: int,
    prayer: int,
    todays_s: float,
) -> float:
    """The latest start, or the earliest sunrise, from one change to the next.

    It is counted in UTC, so the iqamah moves with the clocks on the day that they change.
    """
    day, civil_day, _, _, _, ramadan_night = today
    changes = mosque.rules.changes[clause]
    is_sunrise = mosque.rules.anchor[clause] == SUNRISE_BACK
    time = SUNRISE if is_sunrise else prayer
    back, ahead = _days_to_changes(changes, civil_day)
    base = _start_s(held, mosque, method, day - back, time, ramadan_night)
    if changes & FROM_FIRST_DAY == 0:
        last = _start_s(held, mosque, method, day + ahead - 1, time, ramadan_night)
        base = last if (last < base) == is_sunrise else base
        if back + ahead > WEEK_DAYS:
            # Near a solstice a month's latest start can be in its middle.
            middle_day = day + (ahead - back) // 2
            middle = _start_s(held, mosque, method, middle_day, time, ramadan_night)
            base = middle if (middle < base) == is_sunrise else base
    return todays_s if isnan(base) else base


def _days_to_changes(changes: int, civil_day: int) -> tuple[int, int]:
    """The days since the last change, which may be today, and until the next."""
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


def _start_s(
    held: Congregations,
    mosque: "Mosque",
    method: "Method",
    day: int,
    time: int,
    ramadan_night: bool,
) -> float:
    """One of the six times of another day."""
    slot = day % len(held.known_keys)
    row = TIMES * slot
    key = 2 * day + (1 if ramadan_night else 0)
    if held.known_keys[slot] != key:
        fajr, sunrise, dhuhr, asr, maghrib, isha, _ = mosque_seconds(
            mosque,
            method,
            held.latitude_deg,
            held.longitude_deg,
            day,
            held.elevation_m,
            ramadan_night,
        )
        held.known_s[row + FAJR] = fajr
        held.known_s[row + SUNRISE] = sunrise
        held.known_s[row + DHUHR] = dhuhr
        held.known_s[row + ASR] = asr
        held.known_s[row + MAGHRIB] = maghrib
        held.known_s[row + ISHA] = isha
        held.known_keys[slot] = key
    return held.known_s[row + time]
