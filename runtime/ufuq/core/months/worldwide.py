"""One date for the whole world: elongation 8 and altitude 5 degrees at some sunset."""

from math import isnan

from ..criteria import istanbul_margin
from ..models.west_coast import WEST_COAST
from ..sky.geometry import GEOCENTRIC_ARCL_DEG, MOON_ALTITUDE_DEG, SUN_ALTITUDE_DEG, view
from ..sky.horizon import sunset_s
from ..sky.moon import age_hours, conjunction
from .codes import ANYWHERE_ON_EARTH, DIYANET_2016
from .evening_tests import NEVER

# The limits of the Istanbul congress of 2016.
_ELONGATION_DEG = 8.0
_ALTITUDE_DEG = 5.0
_WELLINGTON_LATITUDE_DEG = -41.29
_WELLINGTON_LONGITUDE_DEG = 174.78
_DAWN_ALTITUDE_DEG = -18.0
# Diyanet has discounted crescents that only Alaska could see, as for Ramadan 1447.
_ALASKA_BORDER_DEG = -141.0
_NEW_ZEALAND_MIDNIGHT_S = 43200.0
_MIDNIGHT_S = 86400.0
_LAST_AMERICAN_SUNSET_S = 129600.0  # noon UTC on the next day
_BEND_DEG = 0.01  # more than the Moon's changing speed can add in those hours
_DATE_LINE_STEP_DEG = 5.0
_DATE_LINE_STEPS = 12  # to 60 degrees north and south


def worldwide_margin(test: int, lunation: int, day: int, enough: float) -> float:
    """The best margin of a worldwide test on the date `day`, exact within `enough` of zero."""
    if test == ANYWHERE_ON_EARTH:
        return _date_line_margin(day, enough)
    # Where the Moon stands straight above the setting Sun, it is as high as it is far from it,
    # less under 2 degrees. So over the whole Earth only the elongation can fail.
    best = _elongation_margin(day, _MIDNIGHT_S)
    if best >= enough:
        return best
    last = _elongation_margin(day, _LAST_AMERICAN_SUNSET_S)
    if last < 0.0 or not _born_before_new_zealand_dawn(lunation, day):
        return best
    # The elongation bends upwards, so it stays under the line between these two moments.
    at_midnight = abs(best + _ELONGATION_DEG) - _ELONGATION_DEG
    rise_per_s = (last - at_midnight) / (_LAST_AMERICAN_SUNSET_S - _MIDNIGHT_S)
    for latitude_deg, longitude_deg, _ in WEST_COAST:
        if best < enough and (test != DIYANET_2016 or longitude_deg >= _ALASKA_BORDER_DEG):
            sunset = sunset_s(latitude_deg, longitude_deg, day)
            at_most = at_midnight + rise_per_s * (sunset - _MIDNIGHT_S) + _BEND_DEG
            if sunset > _MIDNIGHT_S and at_most > max(best, -enough):
                best = max(best, _sunset_margin(test, latitude_deg, longitude_deg, day))
    return best


def _date_line_margin(day: int, enough: float) -> float:
    """The last sunsets of a date are on the date line. The likeliest latitudes are tried first."""
    best = _sunset_margin(ANYWHERE_ON_EARTH, 0.0, -180.0, day)
    for step in range(1, _DATE_LINE_STEPS + 1):
        if best >= enough:
            break
        latitude_deg = _DATE_LINE_STEP_DEG * step
        best = max(best, _sunset_margin(ANYWHERE_ON_EARTH, latitude_deg, -180.0, day))
        best = max(best, _sunset_margin(ANYWHERE_ON_EARTH, -latitude_deg, -180.0, day))
    return best


def _sunset_margin(test: int, latitude_deg: float, longitude_deg: float, day: int) -> float:
    sunset = sunset_s(latitude_deg, longitude_deg, day)
    if isnan(sunset):
        return NEVER
    at_sunset = view(latitude_deg, longitude_deg, day, sunset)
    margin = istanbul_margin(at_sunset)
    if test == DIYANET_2016:
        margin = min(margin, at_sunset[MOON_ALTITUDE_DEG] - _ALTITUDE_DEG)
    # Near the poles the old Moon, too, can stand above the setting Sun.
    return margin if margin < 0.0 or age_hours(day, sunset) > 0.0 else NEVER


def _elongation_margin(day: int, seconds: float) -> float:
    elongation_deg = view(0.0, 0.0, day, seconds)[GEOCENTRIC_ARCL_DEG]
    return (elongation_deg if age_hours(day, seconds) > 0.0 else -elongation_deg) - _ELONGATION_DEG


def _born_before_new_zealand_dawn(lunation: int, day: int) -> bool:
    """Whether the conjunction precedes the dawn that follows New Zealand's evening of `day`."""
    born_day, born_s = conjunction(lunation)
    if born_day != day:
        return born_day < day
    at_birth = view(_WELLINGTON_LATITUDE_DEG, _WELLINGTON_LONGITUDE_DEG, born_day, born_s)
    return born_s < _NEW_ZEALAND_MIDNIGHT_S or at_birth[SUN_ALTITUDE_DEG] < _DAWN_ALTITUDE_DEG
