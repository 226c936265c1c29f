"""A prayer method: its settings, and the numbers that each day takes from them.

`settings` fills one in by name and checks it. `models.presets` has the named ones.
"""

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
    NONE,
    NORWAY,
    SUNRISE,
    TIMES,
    WHITE_NIGHTS,
)
from ..sky.sun import LATEST_MIDNIGHT_S, altitude_sine

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from ..calendars import HijriCalendar
    from .parsed_mosque import Mosque

    Angles = tuple[float, float, float]
    """The Sun's depressions in degrees, or the sines of its altitudes at them.

    fajr: at Fajr
    isha: at Isha
    horizon: at sunrise and sunset
    """

    Shifts = tuple[float, float, float, float, float, float]
    """Seconds to add to each time.

    fajr: to Fajr
    sunrise: to sunrise
    dhuhr: to Dhuhr
    asr: to Asr
    maghrib: to Maghrib
    isha: to Isha
    """

# Where Imsak and midnight follow the six times in `offsets` and `rounding`.
IMSAK_PART: "Final" = 6
MIDNIGHT_PART: "Final" = 7
ROUNDED_TIMES: "Final" = 7
OFFSET_TIMES: "Final" = 8

AMPLITUDES: "Final" = 24  # of one time: a sine's and a cosine's for each of 12 harmonics
ALL_AMPLITUDES: "Final" = 144

# Whose method it is.
CUSTOM: "Final" = 0
NATIONAL: "Final" = 1
CUSTOMARY: "Final" = 2
ORGANISATION: "Final" = 3
LEARNED: "Final" = 4
FITTED: "Final" = 5

# How a time is rounded to the minute. `SAFE` rounds starts up and deadlines down.
SAFE: "Final" = 0
NEAREST: "Final" = 1
UP: "Final" = 2
DOWN: "Final" = 3
UNROUNDED: "Final" = 4

# The night that midnight halves.
SUNSET_TO_FAJR: "Final" = 0
SUNSET_TO_SUNRISE: "Final" = 1

UNSET: "Final" = -1
NEVER_DEG: "Final" = 91.0  # a latitude that no place reaches
# A night this close to nothing cannot hold Maghrib, Isha, Fajr and sunrise in whole minutes.
LEAST_HALF_NIGHT_S: "Final" = 240.0
NEVER_S: "Final" = 86400.0  # further from the transit than any event
HORIZON_DIP_DEG_PER_ROOT_M: "Final" = 0.0347  # seen from a height, with refraction: 2.08′ √m
# The night rules need an angle even where Fajr or Isha is an interval. These are the League's.
NOMINAL_FAJR_DEG: "Final" = 18.0
NOMINAL_ISHA_DEG: "Final" = 17.0


class Twilight:
    """The settings that Fajr and Isha each have. Zero means that one is not used.

    angle: degrees below the horizon; with a twilight model, its base
    minutes: in place of an angle, the interval from sunrise or Maghrib
    night_rule: the code of the rule for a short night
    cap_from_latitude: from where that rule also moves a twilight that occurs
    night_minutes: the interval of the rules that take one
    night_share: the share of the night of the rule that takes one
    midsummer_night_share: what that share grows to at midsummer
    summer_from_s: prepared: how far from the transit a rule that follows the summer takes over
    is_by_summer: prepared: whether such a rule is all that can move it
    """

    __slots__ = (
        "angle",
        "cap_from_latitude",
        "is_by_summer",
        "midsummer_night_share",
        "minutes",
        "night_minutes",
        "night_rule",
        "night_share",
        "summer_from_s",
    )

    def __init__(self) -> None:
        self.angle: float = 0.0
        self.minutes: float = 0.0
        self.night_rule: int = GRADUAL
        self.cap_from_latitude: float = NEVER_DEG
        self.night_minutes: float = 0.0
        self.night_share: float = 0.0
        self.midsummer_night_share: float = 0.0
        self.summer_from_s: float = 0.0
        self.is_by_summer: bool = False


class Method:
    """How an authority turns the Sun's path into clock times.

    Angles are degrees, and zero means that a setting is not used. After changing a field, call
    `prepare`, which sets those from `angles_deg` on.

    name: a preset's name, or the user's
    title: whose method it is
    source: where its settings come from
    checked: the printed table that it was checked against, or nothing
    basis: `NATIONAL`, `CUSTOMARY` and so on
    calendar: the name of its Hijri calendar
    follows_school: whether a country's Asr school may replace `asr_factor`
    follows_calendar: whether a country's calendar may replace `calendar`
    dawn: Fajr's settings
    dusk: Isha's settings
    fajr_change_day: the day on which Fajr took its present angle
    earlier_fajr_angle: its angle until then
    far_isha_latitude: from where Isha has another angle
    far_isha_angle: that angle
    maghrib_angle: the Sun's depression at Maghrib, in place of sunset
    twilight_model: the code of a learned model
    dawn_margin: from Fajr's angle to the earliest plausible dawn
    shafaq: the Moonsighting Committee's curve for Isha: 1 general, 2 red, 3 white
    asr_factor: the heights that Asr's shadow adds to noon's
    horizon_angle: the depression of the Sun's centre at sunrise and sunset
    height_above_horizon_m: of a tower or a peak
    elevation_dip: degrees by which the horizon sinks with the square root of the place's height
    elevation_dip_from_m: the height from which it does
    dip_on_twilight: whether Fajr's and Isha's angles sink with it
    hold_declination: whether the Sun keeps its declination of 00:00 UTC all day
    adjustments: the method's own minutes, by time
    summer_adjustments: more of them, from 21 March to 20 September
    offsets: the user's minutes, by time, and then Imsak's and midnight's
    seasonal_minutes: `AMPLITUDES` for each time in turn
    rounding: `SAFE`, `NEAREST` and so on, by time, and then Imsak's
    polar: the code of the polar rule, or `UNSET`
    midnight: `SUNSET_TO_FAJR` or `SUNSET_TO_SUNRISE`
    ramadan_isha_minutes: added to Isha on the nights of Ramadan
    imsak_minutes: from Imsak to Fajr
    ishraq_angle: the Sun's altitude at Ishraq
    duha_angle: the Sun's altitude at Duha
    angles_deg: the depressions, before a day or a place changes them
    sines: the sines of the altitudes at those depressions
    varies: whether the depressions or the Sun's track depend on the day or the place
    plain_within_s: no rule applies to a day whose events all occur this near to the transit
    polar_rule: the polar rule in force
    horizon_limit_s: it supplies a sunrise or sunset that is further than this from the transit
    rounds: whether times are whole minutes
    harmonics: how many of `seasonal_minutes` are in use
    has_summer: whether any of `summer_adjustments` is in use
    has_seasons: whether the offsets change through the year
    offsets_s: the adjustments and offsets of the six times, summed
    shifts_s: those, plus what makes rounding down round as the method wants
    ramadan_isha_s: `ramadan_isha_minutes` in seconds
    """

    __slots__ = (
        "adjustments",
        "angles_deg",
        "asr_factor",
        "basis",
        "calendar",
        "checked",
        "dawn",
        "dawn_margin",
        "dip_on_twilight",
        "duha_angle",
        "dusk",
        "earlier_fajr_angle",
        "elevation_dip",
        "elevation_dip_from_m",
        "fajr_change_day",
        "far_isha_angle",
        "far_isha_latitude",
        "follows_calendar",
        "follows_school",
        "harmonics",
        "has_seasons",
        "has_summer",
        "height_above_horizon_m",
        "hold_declination",
        "horizon_angle",
        "horizon_limit_s",
        "imsak_minutes",
        "ishraq_angle",
        "maghrib_angle",
        "midnight",
        "mosque",
        "name",
        "offsets",
        "offsets_s",
        "own_calendar",
        "plain_within_s",
        "polar",
        "polar_rule",
        "ramadan_isha_minutes",
        "ramadan_isha_s",
        "rounding",
        "rounds",
        "seasonal_minutes",
        "shafaq",
        "shifts_s",
        "sines",
        "source",
        "summer_adjustments",
        "title",
        "twilight_model",
        "varies",
    )

    def __init__(self) -> None:
        self.name: str = "custom"
        self.title: str = ""
        self.source: str = ""
        self.checked: str = ""
        self.basis: int = CUSTOM
        self.calendar: str = "umm_al_qura"
        self.mosque: tuple[Mosque, ...] = ()
        self.own_calendar: tuple[HijriCalendar, ...] = ()
        self.follows_school: bool = False
        self.follows_calendar: bool = True
        self.dawn: Twilight = Twilight()
        self.dusk: Twilight = Twilight()
        self.fajr_change_day: int = 0
        self.earlier_fajr_angle: float = 0.0
        self.far_isha_latitude: float = 0.0
        self.far_isha_angle: float = 0.0
        self.maghrib_angle: float = 0.0
        self.twilight_model: int = 0
        self.dawn_margin: float = 0.0
        self.shafaq: int = 0
        self.asr_factor: float = 1.0
        self.horizon_angle: float = 50.0 / 60.0  # 34′ of refraction and 16′ of the Sun's radius
        self.height_above_horizon_m: float = 0.0
        self.elevation_dip: float = 0.0
        self.elevation_dip_from_m: float = 0.0
        self.dip_on_twilight: bool = False
        self.hold_declination: bool = False
        self.adjustments: list[float] = [0.0] * TIMES
        self.summer_adjustments: list[float] = [0.0] * TIMES
        self.offsets: list[float] = [0.0] * OFFSET_TIMES
        self.seasonal_minutes: list[float] = [0.0] * ALL_AMPLITUDES
        self.rounding: list[int] = [0] * ROUNDED_TIMES
        self.polar: int = UNSET
        self.midnight: int = SUNSET_TO_FAJR
        self.ramadan_isha_minutes: float = 0.0
        self.imsak_minutes: float = 10.0
        self.ishraq_angle: float = 3.5
        self.duha_angle: float = 4.5
        self.angles_deg: Angles = (0.0, 0.0, 0.0)
        self.sines: Angles = (0.0, 0.0, 0.0)
        self.varies: bool = False
        self.plain_within_s: float = 0.0
        self.polar_rule: int = NONE
        self.horizon_limit_s: float = 0.0
        self.rounds: bool = True
        self.harmonics: int = 0
        self.has_summer: bool = False
        self.has_seasons: bool = False
        self.offsets_s: list[float] = [0.0] * TIMES
        self.shifts_s: Shifts = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
        self.ramadan_isha_s: float = 0.0

    def __getitem__(self, field: str) -> object:
        return getattr(self, field)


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
    elif rule in (WHITE_NIGHTS, LATITUDE_45, NORWAY):
        twilight.summer_from_s = 8 * 3600.0
    is_plain = twilight.minutes == 0.0 and twilight.cap_from_latitude == NEVER_DEG and not has_curve
    twilight.is_by_summer = is_plain and twilight.summer_from_s != NEVER_S
    return twilight.summer_from_s if is_plain and rule != DIYANET else 0.0


def _prepare_clock(method: Method) -> None:
    method.harmonics = 0
    for slot in range(ALL_AMPLITUDES):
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
    widest_offset_s = max(-method.offsets_s[SUNRISE], method.offsets_s[MAGHRIB], 0.0)
    if method.dawn.night_rule >= GRADUAL:
        # An eased Fajr can be at midnight, and its offset must not take it past Maghrib.
        widest_offset_s += max(-method.offsets_s[FAJR], 0.0)
    method.horizon_limit_s = 12 * 3600.0 - LEAST_HALF_NIGHT_S - widest_offset_s
    method.shifts_s = (
        _shift_s(method, FAJR),
        _shift_s(method, SUNRISE),
        _shift_s(method, DHUHR),
        _shift_s(method, ASR),
        _shift_s(method, MAGHRIB),
        _shift_s(method, ISHA),
    )
    method.rounds = method.rounding[DHUHR] != UNROUNDED
    method.ramadan_isha_s = 60.0 * method.ramadan_isha_minutes


def _shift_s(method: Method, time: int) -> float:
    return method.offsets_s[time] + rounding_bias_s(method, time)
