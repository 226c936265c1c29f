"""The rest of the day: Imsak, Ishraq, Duha, the disliked intervals and the parts of the night.

Each part can be worked out alone, from the day's unrounded times, and is rounded once: a deadline
as sunrise is, and a start as Dhuhr is. Until then its times are seconds from the transit.
"""

from math import isnan

from .layout import DHUHR, DIYANET, FAJR, ISHA, NONE, SUNRISE, rule_of
from .method.prepare import rounding_bias_s
from .method.record import IMSAK_PART, MIDNIGHT_PART, SUNSET_TO_FAJR, Method
from .night.rules import offset_margin_s
from .night.shapes import DAY, NOON, SOLAR_RULES
from .prayer import prayer_seconds, solar_seconds, with_seasons_s
from .sky.sun import ABSENT, EVENING, HALF_DAY_S, MORNING, TRACK, crossing_s, sun_track

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from .method.record import Shifts
    from .night.shapes import SolarTimes, Where
    from .sky.sun import Track

    ExtraTimes = tuple[
        float, float, float, float, float, float, float, float, float, float, float, float, float
    ]
    """A day's other times, counted as its six are.

    imsak: when to stop eating
    ishraq: the Sun is a spear's length up, and prayer is allowed again
    duha: the start of the forenoon prayer
    zenith: the start of the disliked interval at noon
    yellowing: the start of the disliked interval before sunset
    sunset: without Maghrib's angle or offsets
    midnight: the middle of the coming night
    last_third: the start of that night's last third
    fajr_early: the earliest plausible dawn; absent unless the method has an interval
    fajr_late: the latest
    isha_early: the earliest plausible dusk; absent unless the method is a learned one
    isha_late: the latest
    first_third: the end of the coming night's first third
    """

    Daytime = tuple[float, float, float, float, float]
    """Those of `ExtraTimes` that fall by day.

    ishraq, duha, zenith, yellowing, sunset: as there
    """

    Intervals = tuple[float, float, float, float]
    """Those of `ExtraTimes` that bound the twilights.

    fajr_early, fajr_late, isha_early, isha_late: as there
    """

    NightParts = tuple[float, float, float]
    """Those of `ExtraTimes` that divide the coming night.

    first_third, midnight, last_third: as there
    """

IMSAK: "Final" = 0
ISHRAQ: "Final" = 1
DUHA: "Final" = 2
ZENITH: "Final" = 3
YELLOWING: "Final" = 4
SUNSET: "Final" = 5
MIDNIGHT: "Final" = 6
LAST_THIRD: "Final" = 7
FAJR_EARLY: "Final" = 8
FAJR_LATE: "Final" = 9
ISHA_EARLY: "Final" = 10
ISHA_LATE: "Final" = 11
FIRST_THIRD: "Final" = 12

ZENITH_LEAD_S: "Final" = 300.0  # the customary five minutes
CLIMB_S_PER_DEG: "Final" = 300.0  # stands in for the Sun's climb on a day whose sunrise is borrowed
LEAST_EATING_S: "Final" = 600.0  # kept between solar midnight and the Imsak that sunrise implies
_NO_SHIFTS: "Shifts" = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0)


def extra_seconds(
    method: Method,
    latitude_deg: float,
    longitude_deg: float,
    day: int,
    elevation_m: float = 0.0,
    utc_offset_s: float = 0.0,
) -> "ExtraTimes":
    """All the times beyond the six of `prayer_seconds`."""
    where: Where = (latitude_deg, longitude_deg, day)
    today = solar_seconds(method, latitude_deg, longitude_deg, day, elevation_m)
    ishraq, duha, zenith, yellowing, sunset = daytime_s(method, where, today, utc_offset_s)
    first_third, midnight, last_third = night_parts_s(
        method, where, elevation_m, today, utc_offset_s
    )
    fajr_early, fajr_late, isha_early, isha_late = intervals_s(
        method, where, elevation_m, today, utc_offset_s
    )
    return (
        imsak_s(method, where, elevation_m, today, utc_offset_s),
        ishraq,
        duha,
        zenith,
        yellowing,
        sunset,
        midnight,
        last_third,
        fajr_early,
        fajr_late,
        isha_early,
        isha_late,
        first_third,
    )


def daytime_s(
    method: Method, where: "Where", today: "SolarTimes", utc_offset_s: float
) -> "Daytime":
    """The times between sunrise and Maghrib."""
    latitude_deg, longitude_deg, day = where
    noon, _, sunrise, _, sunset, _, _, _ = today
    track = sun_track(latitude_deg, longitude_deg, day)[TRACK]
    ishraq = _sun_up_by(track, method.ishraq_angle, MORNING, sunrise, 0.25)
    duha = _sun_up_by(track, method.duha_angle, MORNING, sunrise, 0.5)
    duha = ishraq if duha < ishraq else duha
    yellowing = _sun_up_by(track, method.ishraq_angle, EVENING, sunset, 0.25)
    zenith = 0.25 * sunrise if 0.25 * sunrise > -ZENITH_LEAD_S else -ZENITH_LEAD_S
    noon += utc_offset_s
    step = 60.0 if method.rounds else 0.0
    deadline = rounding_bias_s(method, SUNRISE)
    start = rounding_bias_s(method, DHUHR)
    return (
        _rounded(noon + ishraq, start, step),
        _rounded(noon + duha, start, step),
        _rounded(noon + zenith, deadline, step),
        _rounded(noon + yellowing, deadline, step),
        _rounded(noon + sunset, start, step),
    )


def night_parts_s(
    method: Method, where: "Where", elevation_m: float, today: "SolarTimes", utc_offset_s: float
) -> "NightParts":
    """The parts of the night that follows `today`."""
    latitude_deg, longitude_deg, day = where
    transit, _, _, _, sunset, _, _, _ = today
    next_transit, next_fajr, next_sunrise, _, _, _, _, _ = solar_seconds(
        method, latitude_deg, longitude_deg, day + 1, elevation_m
    )
    night_end = next_fajr if method.midnight == SUNSET_TO_FAJR else next_sunrise
    night = next_transit + 86400.0 + night_end - transit - sunset
    sunset += transit + utc_offset_s
    step = 60.0 if method.rounds else 0.0
    deadline = rounding_bias_s(method, SUNRISE)
    return (
        _rounded(sunset + night / 3.0, deadline, step),
        _rounded(sunset + night / 2.0 + 60.0 * method.offsets[MIDNIGHT_PART], deadline, step),
        _rounded(sunset + night * 2.0 / 3.0, rounding_bias_s(method, DHUHR), step),
    )


def intervals_s(
    method: Method, where: "Where", elevation_m: float, today: "SolarTimes", utc_offset_s: float
) -> "Intervals":
    """When observers see dawn and dusk. An offset widens each to include the time shown."""
    if not _has_intervals(method):
        return ABSENT, ABSENT, ABSENT, ABSENT
    from .night.intervals import twilight_spans

    dawn, dusk = twilight_spans(method, where, elevation_m, today)
    fajr_late, fajr_early = dawn
    isha_early, isha_late = dusk
    noon = today[NOON] + utc_offset_s
    to_fajr = _offset_s(method, FAJR, where[DAY])
    to_isha = _offset_s(method, ISHA, where[DAY])
    step = 60.0 if method.rounds else 0.0
    return (
        _rounded(noon + fajr_early + min(to_fajr, 0.0), 0.0, step),
        _rounded(noon + fajr_late + max(to_fajr, 0.0), step, step),
        _rounded(noon + isha_early + min(to_isha, 0.0), 0.0, step),
        _rounded(noon + isha_late + max(to_isha, 0.0), step, step),
    )


def _has_intervals(method: Method) -> bool:
    return method.twilight_model != 0 or method.dawn_margin != 0.0


def _offset_s(method: Method, time: int, day: int) -> float:
    offset_s = method.offsets_s[time]
    if method.has_seasons:
        seasonal = with_seasons_s(method, day, _NO_SHIFTS)
        offset_s += seasonal[time]
    return offset_s


def imsak_s(
    method: Method, where: "Where", elevation_m: float, today: "SolarTimes", utc_offset_s: float
) -> float:
    """Imsak. It is never after a dawn that occurs, and only its own offset delays it."""
    latitude_deg, longitude_deg, day = where
    if today[SOLAR_RULES] != 0 and offset_margin_s(method, True) != offset_margin_s(method, False):
        # Offsets can make a day borrow its sunrise, and so delay an estimated Fajr.
        today = solar_seconds(method, latitude_deg, longitude_deg, day, elevation_m, False)
    noon, fajr, sunrise, _, _, _, _, rules = today
    noon += utc_offset_s
    dawn = fajr
    # Diyanet's tables print its rule's time under the heading İmsak.
    if rule_of(rules, FAJR) not in (NONE, DIYANET):
        from .night.dawn import dawn_s

        dawn = _earlier(fajr, dawn_s(method, where, elevation_m, sunrise))
    # A user who delays Fajr delays the prayer, not the dawn.
    to_fajr = _offset_s(method, FAJR, day) - 60.0 * max(method.offsets[FAJR], 0.0)
    dawn += to_fajr
    lead_s = 60.0 * method.imsak_minutes
    imsak = dawn - lead_s
    if _has_intervals(method):
        from .night.intervals import twilight_spans

        dawn_span, _ = twilight_spans(method, where, elevation_m, today)
        _, earliest = dawn_span
        earliest += min(to_fajr, 0.0)
        if earliest < imsak or (isnan(imsak) and method.dawn.night_rule != NONE):
            imsak = earliest
    imsak += 60.0 * method.offsets[IMSAK_PART]
    lead_s -= 60.0 * min(method.offsets[IMSAK_PART], 0.0)
    if imsak < -HALF_DAY_S and sunrise < lead_s + LEAST_EATING_S - HALF_DAY_S:
        imsak = -HALF_DAY_S  # or it would come before the Maghrib that breaks the last fast
    step = 60.0 if method.rounds else 0.0
    imsak = _rounded(noon + _earlier(imsak, dawn), rounding_bias_s(method, IMSAK_PART), step)
    if rules == 0 and method.imsak_minutes - method.offsets[IMSAK_PART] >= 1.0:
        return imsak
    # Rounding, and keeping Fajr before sunrise, can draw Fajr back, with offsets or without.
    imsak = _earlier(imsak, _rounded(noon + fajr + to_fajr, rounding_bias_s(method, FAJR), step))
    sunrise += _offset_s(method, SUNRISE, day) - 60.0 * max(method.offsets[SUNRISE], 0.0)
    sunrise = _rounded(noon + sunrise, rounding_bias_s(method, SUNRISE), step)
    shown = prayer_seconds(
        method, latitude_deg, longitude_deg, day, elevation_m, False, utc_offset_s
    )
    return _earlier(_earlier(imsak, sunrise - max(step, 1.0)), shown[FAJR])


def _earlier(time: float, limit: float) -> float:
    """`time`, but not after `limit`. Either may be absent."""
    return limit if limit < time else time


def _sun_up_by(
    track: "Track", altitude_deg: float, side: float, horizon_s: float, most_share: float
) -> float:
    """When the Sun stands at an altitude, but at most a share of the way from horizon to noon."""
    if isnan(horizon_s):
        return ABSENT
    gap = side * (horizon_s - crossing_s(track, -altitude_deg, side))
    if not gap > 0.0:
        # On a short day the Sun never climbs so high; on a long one it never sinks so low.
        is_short = side * horizon_s < 0.5 * HALF_DAY_S
        gap = HALF_DAY_S if is_short else altitude_deg * CLIMB_S_PER_DEG
    most_s = most_share * side * horizon_s
    return horizon_s - side * (most_s if most_s < gap else gap)


def _rounded(seconds: float, bias_s: float, step_s: float) -> float:
    return (seconds + bias_s) // step_s * step_s if step_s != 0.0 else seconds
