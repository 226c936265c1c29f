"""What can be wrong with a method's settings, and the checks of one against another."""

from ..layout import (
    FAJR,
    FIXED_MINUTES,
    ISHA,
    MAGHRIB,
    NEAREST_DAY,
    NIGHT_SHARE,
    NONE,
    SUNRISE,
    WHITE_NIGHTS,
)
from ..twilight.codes import GREATEST_BASE_DEG, LEAST_BASE_DEG
from .lookup import setting_demand
from .record import NEVER_DEG, NO_ROUNDING, Method, Twilight

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

NO_FAULT: "Final" = 0
# A setter's faults. Their messages follow the setting's name.
UNKNOWN_SETTING: "Final" = 1
UNKNOWN_PART: "Final" = 2
NEEDS_PARTS: "Final" = 3
TAKES_ONE_VALUE: "Final" = 4
# The faults of a whole method.
UNKNOWN_VERSION: "Final" = 5
UNPAIRED_HARMONIC: "Final" = 6
HALF_A_FAJR_CHANGE: "Final" = 7
HALF_A_FAR_ISHA: "Final" = 8
FOREIGN_SHAFAQ: "Final" = 9
MAGHRIB_OUT_OF_PLACE: "Final" = 10
SHAFAQ_WITH_MODEL: "Final" = 11
CHANGE_WITHOUT_ANGLE: "Final" = 12
FAR_ISHA_WITHOUT_ANGLE: "Final" = 13
MARGIN_WITH_MINUTES: "Final" = 14
DUHA_BEFORE_ISHRAQ: "Final" = 15
# Each of these is Fajr's, and the next number is Isha's.
ANGLE_AND_MINUTES: "Final" = 16
NO_ANGLE: "Final" = 18
BASE_OUT_OF_RANGE: "Final" = 20
TOO_NEAR_HORIZON: "Final" = 22
CANNOT_CAP: "Final" = 24
NO_NIGHT_MINUTES: "Final" = 26
NO_NIGHT_SHARE: "Final" = 28
OFFSETS_CROSS: "Final" = 30
PARTLY_UNROUNDED: "Final" = 32
# The faults of a file.
NOT_A_METHOD_FILE: "Final" = 33
NOT_JSON: "Final" = 34
REPEATED_KEY: "Final" = 35
TOO_DEEP: "Final" = 36
TOO_MANY_KEYS: "Final" = 37
TOO_LARGE: "Final" = 38
BAD_VALUE: "Final" = 100  # a setter's too, plus the setting's row

_MESSAGES = (
    "",
    "is not a method setting",
    "has no value of that name",
    "must map times, such as 'isha', to values",
    "was given more values than it takes",
    "this ufuq cannot read a method file of that version",
    "seasonal_minutes must list a sine and a cosine for each harmonic",
    "fajr_angle_before must be a date and an angle",
    "isha_angle_beyond must be a latitude and an angle",
    "shafaq belongs to moonsighting_committee; on another method it would move Fajr too",
    "maghrib_angle must lie between the horizon and isha_angle",
    "shafaq picks a Moonsighting Committee curve and cannot join a twilight_model; "
    "for Isha at the end of the red twilight use twilight_model='observed_red'",
    "fajr_angle_before needs a fixed fajr_angle",
    "isha_angle_beyond needs a fixed isha_angle",
    "dawn_margin is in degrees, so it cannot join fajr_minutes",
    "duha_angle must not be less than ishraq_angle",
    "give fajr_angle or fajr_minutes, not both",
    "give isha_angle or isha_minutes, not both",
    "a method needs fajr_angle, fajr_minutes or a twilight_model",
    "a method needs isha_angle, isha_minutes or a twilight_model",
    "fajr_angle, as a base, must be from 8 to 28",
    "isha_angle, as a base, must be from 8 to 28",
    "fajr_angle must be 2 degrees or more below the horizon",
    "isha_angle must be 2 degrees or more below the horizon",
    "fajr's night rule cannot cap short nights: it is none or nearest_day",
    "isha's night rule cannot cap short nights: it is none or nearest_day",
    "the night rule needs night_minutes for fajr",
    "the night rule needs night_minutes for isha",
    "the night rule needs night_share for fajr",
    "the night rule needs night_share for isha",
    "the offsets put fajr on the wrong side of sunrise",
    "the offsets put isha on the wrong side of maghrib",
    "the method is not rounded, so give rounding for all of its times at once",
    'this is not a ufuq-method file: it lacks "format": "ufuq-method"',
    "this is not valid JSON in UTF-8",
    "a key appears twice",
    "the file is nested too deeply",
    "the file has too many keys",
    "the file is larger than the limit of 1,000,000 characters",
)

_HORIZON: "Final" = 2  # in `Angles`
LEAST_TWILIGHT_DEG: "Final" = 2.0  # eight minutes or more, so that rounding cannot close the gap


def fault_message(fault: int) -> str:
    """What a fault means. A setter's message is to follow the name of its setting."""
    return _MESSAGES[fault] if fault < BAD_VALUE else setting_demand(fault - BAD_VALUE)


def check_method(method: Method) -> int:
    """The first fault of a prepared method whose settings contradict each other, or 0."""
    fajr_moved = method.adjustments[FAJR] + method.offsets[FAJR] - method.offsets[SUNRISE]
    fault = _check_twilight(method, method.dawn, -fajr_moved)
    if fault != NO_FAULT:
        return fault
    isha_moved = method.adjustments[ISHA] + method.offsets[ISHA] - method.offsets[MAGHRIB]
    fault = _check_twilight(method, method.dusk, isha_moved)
    if fault != NO_FAULT:
        return fault + 1
    horizon_deg = method.angles_deg[_HORIZON]
    isha_deg = method.dusk.angle if method.dusk.angle != 0.0 else 90.0
    if method.far_isha_angle != 0.0:
        isha_deg = min(isha_deg, method.far_isha_angle)
    has_model = method.twilight_model != 0
    if method.maghrib_angle != 0.0 and not horizon_deg < method.maghrib_angle < isha_deg:
        return MAGHRIB_OUT_OF_PLACE
    if has_model and method.shafaq != 0:
        return SHAFAQ_WITH_MODEL
    if method.earlier_fajr_angle != 0.0 and (has_model or method.dawn.angle == 0.0):
        return CHANGE_WITHOUT_ANGLE
    if method.far_isha_angle != 0.0 and (has_model or method.dusk.angle == 0.0):
        return FAR_ISHA_WITHOUT_ANGLE
    if isha_deg < horizon_deg + LEAST_TWILIGHT_DEG:
        return TOO_NEAR_HORIZON + 1
    if method.dawn_margin != 0.0 and method.dawn.minutes != 0.0:
        return MARGIN_WITH_MINUTES
    for rounding in method.rounding:
        if (rounding == NO_ROUNDING) == method.rounds:
            return PARTLY_UNROUNDED
    return DUHA_BEFORE_ISHRAQ if method.duha_angle < method.ishraq_angle else NO_FAULT


def _check_twilight(method: Method, twilight: Twilight, added_minutes: float) -> int:
    """`added_minutes` is how much the offsets lengthen the twilight."""
    horizon_deg = method.angles_deg[_HORIZON]
    has_angle = twilight.angle != 0.0
    has_minutes = twilight.minutes != 0.0
    has_model = method.twilight_model != 0
    rule = twilight.night_rule
    if has_angle and has_minutes:
        return ANGLE_AND_MINUTES
    if not (has_angle or has_minutes or has_model):
        return NO_ANGLE
    if has_angle and has_model and not LEAST_BASE_DEG <= twilight.angle <= GREATEST_BASE_DEG:
        return BASE_OUT_OF_RANGE
    if has_angle and twilight.angle < horizon_deg + LEAST_TWILIGHT_DEG:
        return TOO_NEAR_HORIZON
    if twilight.cap_from_latitude < NEVER_DEG and rule in (NONE, NEAREST_DAY):
        return CANNOT_CAP
    if rule in (FIXED_MINUTES, WHITE_NIGHTS) and twilight.night_minutes == 0.0:
        return NO_NIGHT_MINUTES
    if rule == NIGHT_SHARE and twilight.night_share == 0.0:
        return NO_NIGHT_SHARE
    return OFFSETS_CROSS if has_minutes and twilight.minutes + added_minutes <= 0.0 else NO_FAULT
