"""The six times of a day."""

from math import cos, floor, isnan, sin

from .layout import (
    ASR,
    DHUHR,
    FAJR,
    ISHA,
    KEEP_ORDER,
    MAGHRIB,
    NONE,
    SUNRISE,
    with_rule,
)
from .method.angles import angles_deg
from .method.record import AMPLITUDES, Method
from .night.rules import apply_rules
from .sky.sun import (
    ABSENT,
    TURN,
    altitude_sine,
    both_passages_s,
    held_track,
    hour_angle_at,
    passage_s,
    shadow_sine,
    sun_track,
)

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from .method.record import Shifts
    from .night.shapes import SolarTimes, Where

    DayTimes = tuple[float, float, float, float, float, float, int]
    """A day's times as a timetable shows them, in seconds from 00:00 on its solar day.

    fajr: absent, like any but Dhuhr, only if it does not occur and no rule supplies it
    sunrise: the end of Fajr's time
    dhuhr: at or after the transit
    asr: by the method's school
    maghrib: sunset, or the method's angle
    isha: may pass a whole day
    rules: which rule estimated each time; see `layout.rule_of`
    """

TROPICAL_YEAR_DAYS: "Final" = 365.2422
# No rule puts a dawn more than six minutes before solar midnight.
EARLIEST_NEXT_DAWN_S: "Final" = 12 * 3600.0 - 360.0
FIRST_SUMMER_DAY: "Final" = 80  # of the year: 21 March
LAST_SUMMER_DAY: "Final" = 263  # 20 September


def prayer_seconds(
    method: Method,
    latitude_deg: float,
    longitude_deg: float,
    day: int,
    elevation_m: float = 0.0,
    ramadan_night: bool = False,
    utc_offset_s: float = 0.0,
    look_ahead: bool = True,
) -> "DayTimes":
    """The six times around the transit that is nearest to local mean noon on `day`.

    They are offset, rounded and in order, by a clock that is `utc_offset_s` ahead of UTC.
    `look_ahead` keeps Isha before the next day's Fajr.
    """
    noon, fajr, sunrise, asr, _, maghrib, isha, rules = solar_seconds(
        method, latitude_deg, longitude_deg, day, elevation_m
    )
    noon += utc_offset_s
    to_fajr, to_sunrise, to_dhuhr, to_asr, to_maghrib, to_isha = (
        with_seasons_s(method, day, method.shifts_s) if method.has_seasons else method.shifts_s
    )
    if ramadan_night:
        to_isha += method.ramadan_isha_s
    fajr += noon + to_fajr
    sunrise += noon + to_sunrise
    dhuhr = noon + to_dhuhr
    asr += noon + to_asr
    maghrib += noon + to_maghrib
    isha += noon + to_isha
    if method.rounds:
        # Floor division is three times as slow as `floor`, which refuses an absent time.
        fajr = 60.0 * floor(fajr / 60.0) if fajr == fajr else fajr
        sunrise = 60.0 * floor(sunrise / 60.0) if sunrise == sunrise else sunrise
        dhuhr = 60.0 * floor(dhuhr / 60.0)
        asr = 60.0 * floor(asr / 60.0) if asr == asr else asr
        maghrib = 60.0 * floor(maghrib / 60.0) if maghrib == maghrib else maghrib
        isha = 60.0 * floor(isha / 60.0) if isha == isha else isha
    may_meet_fajr = isha > noon + EARLIEST_NEXT_DAWN_S + (to_fajr if to_fajr < 0.0 else 0.0)
    if fajr < sunrise < dhuhr < asr < maghrib < isha and not may_meet_fajr:
        return fajr, sunrise, dhuhr, asr, maghrib, isha, rules
    next_fajr = ABSENT
    if may_meet_fajr and look_ahead and method.dusk.night_rule != NONE:
        tomorrow = prayer_seconds(
            method, latitude_deg, longitude_deg, day + 1, elevation_m, False, utc_offset_s, False
        )
        next_fajr = tomorrow[FAJR] + 86400.0
    times = (fajr, sunrise, dhuhr, asr, maghrib, isha, rules)
    return in_order(times, next_fajr, 60.0 if method.rounds else 1.0)


def solar_seconds(
    method: Method,
    latitude_deg: float,
    longitude_deg: float,
    day: int,
    elevation_m: float,
    with_offsets: bool = True,
) -> "SolarTimes":
    """The day before offsets and rounding. `with_offsets` leaves room in the night for them."""
    noon, shadow, track = sun_track(latitude_deg, longitude_deg, day)
    angles = method.angles_deg
    if method.varies:
        angles = angles_deg(method, latitude_deg, day, elevation_m)
        fajr_deg, isha_deg, horizon_deg = angles
        fajr_sine = altitude_sine(fajr_deg)
        isha_sine = altitude_sine(isha_deg)
        horizon_sine = altitude_sine(horizon_deg)
        if method.hold_declination:
            track = held_track(track, hour_angle_at(track, -noon))
    else:
        fajr_sine, isha_sine, horizon_sine = method.sines
    fajr = passage_s(track, fajr_sine, -1.0)
    sunrise, sunset = both_passages_s(track, horizon_sine)
    asr = passage_s(track, shadow_sine(shadow + method.asr_factor), 1.0)
    isha = passage_s(track, isha_sine, 1.0)
    real = (noon, fajr, sunrise, asr, sunset, sunset, isha, NONE)
    if -method.plain_within_s < fajr < sunrise < asr < sunset < isha < method.plain_within_s:
        return real
    where: Where = (latitude_deg, longitude_deg, day)
    return apply_rules(method, where, elevation_m, track, angles, real, with_offsets)


def with_seasons_s(method: Method, day: int, shifts: "Shifts") -> "Shifts":
    """`shifts`, plus what the season adds to the method's adjustments."""
    if method.harmonics > 0:
        shifts = _with_waves_s(shifts, method.seasonal_minutes, method.harmonics, day)
    if not method.has_summer:
        return shifts
    from .civil import day_of_year

    if not FIRST_SUMMER_DAY <= day_of_year(day) <= LAST_SUMMER_DAY:
        return shifts
    fajr, sunrise, dhuhr, asr, maghrib, isha = shifts
    return (
        fajr + 60.0 * method.summer_adjustments[FAJR],
        sunrise + 60.0 * method.summer_adjustments[SUNRISE],
        dhuhr + 60.0 * method.summer_adjustments[DHUHR],
        asr + 60.0 * method.summer_adjustments[ASR],
        maghrib + 60.0 * method.summer_adjustments[MAGHRIB],
        isha + 60.0 * method.summer_adjustments[ISHA],
    )


def _with_waves_s(shifts: "Shifts", minutes: list[float], harmonics: int, day: int) -> "Shifts":
    fajr, sunrise, dhuhr, asr, maghrib, isha = shifts
    angle = TURN * (day % TROPICAL_YEAR_DAYS) / TROPICAL_YEAR_DAYS
    phase = 0.0
    for harmonic in range(harmonics):
        phase += angle
        sine_s = 60.0 * sin(phase)
        cosine_s = 60.0 * cos(phase)
        slot = 2 * harmonic
        fajr += minutes[slot] * sine_s + minutes[slot + 1] * cosine_s
        slot += AMPLITUDES
        sunrise += minutes[slot] * sine_s + minutes[slot + 1] * cosine_s
        slot += AMPLITUDES
        dhuhr += minutes[slot] * sine_s + minutes[slot + 1] * cosine_s
        slot += AMPLITUDES
        asr += minutes[slot] * sine_s + minutes[slot + 1] * cosine_s
        slot += AMPLITUDES
        maghrib += minutes[slot] * sine_s + minutes[slot + 1] * cosine_s
        slot += AMPLITUDES
        isha += minutes[slot] * sine_s + minutes[slot + 1] * cosine_s
    return fajr, sunrise, dhuhr, asr, maghrib, isha


def in_order(times: "DayTimes", next_fajr_s: float, gap_s: float) -> "DayTimes":
    """Parts times that offsets or rounding ran together: deadlines go earlier, starts later.

    Isha is also kept before `next_fajr_s`, unless that is absent.
    """
    fajr, sunrise, dhuhr, asr, maghrib, isha, rules = times
    if isha >= next_fajr_s:
        isha = next_fajr_s - gap_s
        rules = with_rule(rules, ISHA, KEEP_ORDER)
    if sunrise >= dhuhr:
        sunrise = dhuhr - gap_s
        rules = with_rule(rules, SUNRISE, KEEP_ORDER)
    following = dhuhr if isnan(sunrise) else sunrise
    if fajr >= following:
        fajr = following - gap_s
        rules = with_rule(rules, FAJR, KEEP_ORDER)
    if asr <= dhuhr:
        asr = dhuhr + gap_s
        rules = with_rule(rules, ASR, KEEP_ORDER)
    preceding = dhuhr if isnan(asr) else asr
    if maghrib <= preceding:
        maghrib = preceding + gap_s
        rules = with_rule(rules, MAGHRIB, KEEP_ORDER)
    preceding = preceding if isnan(maghrib) else maghrib
    if isha <= preceding:
        isha = preceding + gap_s
        rules = with_rule(rules, ISHA, KEEP_ORDER)
    return fajr, sunrise, dhuhr, asr, maghrib, isha, rules
