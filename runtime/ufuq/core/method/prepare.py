"""Works out from a method's settings the numbers that each day takes."""

from math import sqrt

from ..layout import (
    ASR,
    DHUHR,
    DIYANET,
    FAJR,
    GRADUAL,
    ISHA,
    LATITUDE_45,
    LOCAL_RELATIVE,
    MAGHRIB,
    NEAREST_LATITUDE,
    NETHERLANDS,
    NONE,
    NORWAY,
    SUNRISE,
    TIMES,
    WHITE_NIGHTS,
)
from ..sky.sun import LATEST_MIDNIGHT_S, altitude_sine
from .record import (
    AMPLITUDES,
    IMSAK_PART,
    NEAREST,
    NEVER_DEG,
    NO_ROUNDING,
    SAFE,
    UNSET,
    UP,
    Method,
    Twilight,
)

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

NEVER_S: "Final" = 86400.0  # further from the transit than any event
HORIZON_DIP_DEG_PER_ROOT_M: "Final" = 0.0347  # seen from a height, with refraction: 2.08′ √m
# The night rules need an angle even where Fajr or Isha is an interval. These are the League's.
NOMINAL_FAJR_DEG: "Final" = 18.0
NOMINAL_ISHA_DEG: "Final" = 17.0


def prepare(method: Method) -> None:
    """Work out what each day needs from the settings."""
    fajr_deg = method.dawn.angle
    isha_deg = method.dusk.angle
    if method.twilight_model == 0:
        fajr_deg = fajr_deg if fajr_deg != 0.0 else NOMINAL_FAJR_DEG
        isha_deg = isha_deg if isha_deg != 0.0 else NOMINAL_ISHA_DEG
    dip_deg = HORIZON_DIP_DEG_PER_ROOT_M * sqrt(method.height_above_horizon_m)
    horizon_deg = method.horizon_angle + dip_deg
    method.angles_deg = (fajr_deg, isha_deg, horizon_deg)
    method.sines = (altitude_sine(fajr_deg), altitude_sine(isha_deg), altitude_sine(horizon_deg))
    method.varies = (
        method.twilight_model != 0
        or method.earlier_fajr_angle != 0.0
        or method.far_isha_angle != 0.0
        or method.elevation_dip != 0.0
        or method.hold_declination
    )
    method.plain_within_s = min(
        _prepare_twilight(method.dawn, method.shafaq != 0),
        _prepare_twilight(method.dusk, method.shafaq != 0),
    )
    if method.maghrib_angle != 0.0:
        method.plain_within_s = 0.0
    method.polar_rule = method.polar
    if method.polar == GRADUAL:
        method.polar_rule = NEAREST_LATITUDE
    elif method.polar == UNSET:
        method.polar_rule = NEAREST_LATITUDE if has_night_rule(method) else NONE
    _prepare_clock(method)


def has_night_rule(method: Method) -> bool:
    """Whether Fajr or Isha is estimated when it does not occur."""
    return method.dawn.night_rule != NONE or method.dusk.night_rule != NONE


def needs_height(method: Method) -> bool:
    """Whether the method's authority corrects its times for a town's height."""
    return method.elevation_dip != 0.0


def has_districts(method: Method) -> bool:
    """Whether a place gets the timetable of its zone or town. A fit is for its own point."""
    return method.districts != 0 and method.fitted_at == ""


def needs_the_date(method: Method) -> bool:
    """Whether its times depend on the civil date, by a mosque's settings or by Ramadan."""
    return method.has_mosque or method.ramadan_isha_minutes != 0.0


def rounding_bias_s(method: Method, time: int) -> float:
    """What to add to one of the six times, or to Imsak, before rounding it down to the minute."""
    rounding = method.rounding[time]
    if rounding == UP or (rounding == SAFE and time != SUNRISE and time != IMSAK_PART):
        return 60.0 - 1e-6  # just under a minute, so that a time on the minute stays there
    return 30.0 if rounding == NEAREST else 0.0


def _prepare_twilight(twilight: Twilight, has_curve: bool) -> float:
    """Gives how near to the transit its real time is left alone."""
    rule = twilight.night_rule
    twilight.summer_from_s = NEVER_S
    if rule in (GRADUAL, DIYANET):
        twilight.summer_from_s = LATEST_MIDNIGHT_S
    elif rule == LOCAL_RELATIVE:
        twilight.summer_from_s = 10 * 3600.0  # nearer, no twilight moves ten minutes a day
    elif rule in (WHITE_NIGHTS, LATITUDE_45, NORWAY, NETHERLANDS):
        twilight.summer_from_s = 8 * 3600.0
    is_plain = twilight.minutes == 0.0 and twilight.cap_from_latitude == NEVER_DEG and not has_curve
    return twilight.summer_from_s if is_plain and rule != DIYANET else 0.0


def _prepare_clock(method: Method) -> None:
    method.harmonics = 0
    for slot in range(TIMES * AMPLITUDES):
        if method.seasonal_minutes[slot] != 0.0:
            method.harmonics = max(method.harmonics, slot % AMPLITUDES // 2 + 1)
    method.has_summer = False
    for time in range(TIMES):
        method.offsets_s[time] = 60.0 * (method.adjustments[time] + method.offsets[time])
        if method.summer_adjustments[time] != 0.0:
            method.has_summer = True
    method.has_seasons = method.has_summer or method.harmonics > 0
    # An interval counts from the sunrise or Maghrib that the authority prints.
    if method.dawn.minutes != 0.0:
        method.offsets_s[FAJR] += 60.0 * method.adjustments[SUNRISE]
    if method.dusk.minutes != 0.0:
        method.offsets_s[ISHA] += 60.0 * method.adjustments[MAGHRIB]
    method.shifts_s = (
        _shift_s(method, FAJR),
        _shift_s(method, SUNRISE),
        _shift_s(method, DHUHR),
        _shift_s(method, ASR),
        _shift_s(method, MAGHRIB),
        _shift_s(method, ISHA),
    )
    method.rounds = method.rounding[DHUHR] != NO_ROUNDING
    method.ramadan_isha_s = 60.0 * method.ramadan_isha_minutes


def _shift_s(method: Method, time: int) -> float:
    return method.offsets_s[time] + rounding_bias_s(method, time)
