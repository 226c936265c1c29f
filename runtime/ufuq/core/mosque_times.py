"""The six times and Imsak of a mosque: its table's own where it has them, and else its rule's."""

from math import floor, isnan

from .events import IMSAK
from .layout import (
    ASR,
    DHUHR,
    EXTRAPOLATED,
    FAJR,
    ISHA,
    MAGHRIB,
    NONE,
    RULE_BITS,
    SUNRISE,
    TIMES,
    with_rule,
)
from .method.parsed_mosque import CAUTIOUS, REPEAT, RULE_ALONE, USE_TABLE
from .method.record import IMSAK_PART
from .mosque.record import START_COLUMNS, is_elsewhere, unseen_columns
from .mosque.table import NO_TIME, printed_s, repeated_s, same_date, same_season_s
from .prayer import in_order, prayer_seconds

TYPE_CHECKING = False

if TYPE_CHECKING:
    from .method.parsed_mosque import Mosque
    from .method.record import Method
    from .prayer import DayTimes

DAY_S = 86400.0
ROUNDING_S = 120.0  # the most that rounding Fajr up and Imsak down can add between them
NEAR_NEXT_FAJR_S = 75600.0  # an Isha 21 hours after Fajr; dawn never leaps by the other three
SIX_COLUMNS = START_COLUMNS - (1 << IMSAK)
# The packed rules of a day on which each time has that one.
ALL_EXTRAPOLATED = ((1 << RULE_BITS * TIMES) - 1) // ((1 << RULE_BITS) - 1) * EXTRAPOLATED


def mosque_seconds(
    mosque: "Mosque",
    method: "Method",
    latitude_deg: float,
    longitude_deg: float,
    day: int,
    elevation_m: float = 0.0,
    ramadan_night: bool = False,
    utc_offset_s: float = 0.0,
) -> "DayTimes":
    """What `prayer_seconds` gives, for a mosque."""
    is_away = is_elsewhere(mosque, latitude_deg, longitude_deg)
    table = mosque.table
    uses_table = table.until_day > table.from_day and (not is_away or method.elsewhere == USE_TABLE)
    is_in_table = table.from_day <= day < table.until_day
    has_own = uses_table and (is_in_table or method.other_years == REPEAT)
    own_fajr = NO_TIME
    own_maghrib = NO_TIME
    if has_own and (is_in_table or method.ramadan_isha_minutes == 0.0):
        # The usual day of a table is one whole row, and needs no Sun.
        row = day if is_in_table else same_date(table, day)
        has_own = row >= table.from_day or row == day
        own_fajr = printed_s(table, FAJR, row)
        sunrise = printed_s(table, SUNRISE, row)
        dhuhr = printed_s(table, DHUHR, row)
        asr = printed_s(table, ASR, row)
        own_maghrib = printed_s(table, MAGHRIB, row)
        isha = printed_s(table, ISHA, row)
        is_whole = own_fajr < sunrise < dhuhr < asr < own_maghrib <= isha
        if is_whole and _is_unshifted(method, utc_offset_s):
            return own_fajr, sunrise, dhuhr, asr, own_maghrib, isha, NONE
    fajr, sunrise, dhuhr, asr, maghrib, isha, rules = prayer_seconds(
        method, latitude_deg, longitude_deg, day, elevation_m, ramadan_night, utc_offset_s
    )
    unseen = SIX_COLUMNS if is_away else unseen_columns(mosque, day, SIX_COLUMNS)
    if uses_table and method.other_years != RULE_ALONE:
        if isnan(own_fajr):
            fajr = _cautious_s(mosque, method, FAJR, day, fajr, utc_offset_s)
        if isnan(own_maghrib):
            maghrib = _cautious_s(mosque, method, MAGHRIB, day, maghrib, utc_offset_s)
    is_ordinary = fajr < sunrise < dhuhr < asr < maghrib < isha < fajr + NEAR_NEXT_FAJR_S
    if is_ordinary and not has_own and unseen in (0, SIX_COLUMNS):
        return fajr, sunrise, dhuhr, asr, maghrib, isha, rules if unseen == 0 else ALL_EXTRAPOLATED
    ruled: DayTimes = (fajr, sunrise, dhuhr, asr, maghrib, isha, rules)
    return _mixed(mosque, method, day, ruled, unseen, uses_table, utc_offset_s)


def _is_unshifted(method: "Method", utc_offset_s: float) -> bool:
    for minutes in method.offsets:
        if minutes != 0.0:
            return False
    return utc_offset_s == 0.0


def _mixed(
    mosque: "Mosque",
    method: "Method",
    day: int,
    ruled: "DayTimes",
    unseen: int,
    uses_table: bool,
    utc_offset_s: float,
) -> "DayTimes":
    """Each time from the table if it has one, and else from the rule."""
    fajr, sunrise, dhuhr, asr, maghrib, isha, rules = ruled
    times = [NO_TIME] * TIMES
    is_isha_own = False
    for time, seconds in enumerate((fajr, sunrise, dhuhr, asr, maghrib, isha)):
        has_column = uses_table and mosque.table.days[time] > 0
        own = _own_s(mosque, method, time, day) if has_column else NO_TIME
        is_isha_own = not isnan(own)
        times[time] = seconds
        if not isnan(own):
            times[time] = own + _offset_s(method, time) + utc_offset_s
            rules = with_rule(rules, time, NONE)
        elif unseen >> time & 1 != 0 and not isnan(seconds):
            rules = with_rule(rules, time, EXTRAPOLATED)
    fajr = times[FAJR]
    sunrise = times[SUNRISE]
    dhuhr = times[DHUHR]
    asr = times[ASR]
    maghrib = times[MAGHRIB]
    isha = times[ISHA]
    next_fajr = NO_TIME
    if uses_table and not is_isha_own and isha > fajr + NEAR_NEXT_FAJR_S:
        next_fajr = _own_fajr_s(mosque, method, day + 1) + utc_offset_s + DAY_S
    # A table may print Isha with Maghrib. Anything else out of order has been put there by a rule.
    if fajr < sunrise < dhuhr < asr < maghrib <= isha and not isha >= next_fajr:
        return fajr, sunrise, dhuhr, asr, maghrib, isha, rules
    return in_order((fajr, sunrise, dhuhr, asr, maghrib, isha, rules), next_fajr, 60.0)


def mosque_imsak_s(
    mosque: "Mosque",
    method: "Method",
    latitude_deg: float,
    longitude_deg: float,
    day: int,
    rule_imsak_s: float,
    fajr_s: float,
    utc_offset_s: float = 0.0,
) -> float:
    """Imsak, from that of `extra_seconds` and the Fajr of `mosque_seconds`."""
    if method.elsewhere != USE_TABLE and is_elsewhere(mosque, latitude_deg, longitude_deg):
        return rule_imsak_s
    # A user who delays Fajr delays the prayer, not the dawn.
    fajr_offset_s = _offset_s(method, FAJR)
    dawn = fajr_s - max(fajr_offset_s, 0.0)
    shift_s = min(fajr_offset_s, 0.0) + utc_offset_s
    offset_s = _offset_s(method, IMSAK_PART)
    own = _own_s(mosque, method, IMSAK, day) + shift_s + offset_s
    if not isnan(own):
        return dawn if dawn < own else own
    if mosque.table.days[FAJR] == 0 or isnan(dawn):
        return fajr_s if fajr_s < rule_imsak_s else rule_imsak_s  # a printed sunrise can move Fajr
    imsak = min(dawn, dawn + offset_s + 60.0 * floor(-method.imsak_minutes))
    if rule_imsak_s < imsak:
        # A printed Fajr sets Imsak, unless the rule's Imsak keeps clear of an earlier dawn.
        ruled = prayer_seconds(method, latitude_deg, longitude_deg, day, 0.0, False, utc_offset_s)
        lead_s = 60.0 * method.imsak_minutes + max(fajr_offset_s, 0.0) - offset_s
        follows_dawn = rule_imsak_s < ruled[FAJR] - lead_s - ROUNDING_S
        keeps_margin = method.dawn_margin != 0.0 or method.twilight_model != 0
        if follows_dawn or keeps_margin or isnan(_own_s(mosque, method, FAJR, day)):
            imsak = rule_imsak_s
    if method.other_years == RULE_ALONE:
        return imsak
    return _cautious_s(mosque, method, IMSAK, day, imsak, shift_s)


def _own_s(mosque: "Mosque", method: "Method", column: int, day: int) -> float:
    """The table's time for the day itself, or for its date if the table repeats; or NaN."""
    own = printed_s(mosque.table, column, day)
    if not isnan(own) or method.other_years != REPEAT or mosque.table.days[column] == 0:
        return own
    if column == ISHA and method.ramadan_isha_minutes != 0.0:
        return NO_TIME  # a later Isha in Ramadan must move through the seasons with Ramadan
    return repeated_s(mosque.table, column, day, column in (FAJR, SUNRISE, IMSAK))


def _own_fajr_s(mosque: "Mosque", method: "Method", day: int) -> float:
    """The latest that the table lets Fajr be; NaN if it has no say."""
    own = _own_s(mosque, method, FAJR, day)
    if isnan(own) and method.other_years == CAUTIOUS:
        own = same_season_s(mosque.table, FAJR, day, True)
    return own + _offset_s(method, FAJR)


def _cautious_s(
    mosque: "Mosque", method: "Method", column: int, day: int, seconds: float, shift_s: float
) -> float:
    """A rule's time, unless the table's in that season is safer for someone who is fasting."""
    is_deadline = column != MAGHRIB
    limit = same_season_s(mosque.table, column, day, is_deadline) + shift_s
    if method.offsets[column] != 0.0:
        limit += _offset_s(method, column)
    is_safer = limit < seconds if is_deadline else limit > seconds
    return limit if is_safer else seconds


def _offset_s(method: "Method", time: int) -> float:
    """The user's own minutes go on top of a table's, and the method's are in it already."""
    minutes = method.offsets[time]
    return 60.0 * (floor(minutes + 0.5) if method.rounds else minutes)
