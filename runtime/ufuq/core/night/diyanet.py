"""Diyanet's rule for Europe since 2023.

From its published criteria, as prayer-times-research reports and completes them. It is stated in
printed times, so Diyanet's own margins are added here and taken off again. Times are `summer`'s.
"""

from math import floor, sqrt

from ..civil import day_of_date
from ..layout import DIYANET, FAJR, ISHA, MAGHRIB, SUNRISE, with_rule
from ..method.record import Method
from ..sky.sun import ABSENT, PARALLAX_RAD, altitude_sine, passage_s, shadow_sine
from .season import AUTUMN, SPRING, date_of, date_when, midnight_turn, summer_of, sun_on, time_s

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from ..method.record import Angles
    from ..sky.sun import Track
    from .polar import Where
    from .rules import SolarTimes
    from .season import HeldSun, Summer

_DHUHR_MARGIN_S: "Final" = 300.0
_HORIZON_MARGIN_S: "Final" = 420.0
# From Dhuhr, so that day and night each last five hours.
_LEAST_HALF_DAY_S: "Final" = 2.5 * 3600.0
_MOST_HALF_DAY_S: "Final" = 9.5 * 3600.0
_FAR_NORTH_DEG: "Final" = 60.0
_LONG_DAY_S: "Final" = 18 * 3600.0  # on a shorter day, no time is near its limit
_FAJR_TO_ISHA: "Final" = 18.0 / 16.0
_LINE_RISE_S: "Final" = 20 * 60.0
# The lines begin after the Sun has stopped sinking 14° past Fajr's angle, at any latitude. This is
# more than that in the altitude's sine.
_DEEP_NIGHT: "Final" = 0.24
# The transit is latest in late July, 35 days after the solstice.
_LATEST_TRANSIT_DAYS: "Final" = 35
_LATEST_TRANSIT_S: "Final" = 393.0


def diyanet_day(
    method: Method, where: "Where", track: "Track", angles: "Angles", real: "SolarTimes"
) -> "SolarTimes":
    """The day with Diyanet's morning, evening or both, as the method's night rules say."""
    noon, fajr, sunrise, asr, sunset, _, isha, rules = real
    latitude_deg, longitude_deg, day = where
    fajr_deg, isha_deg, horizon_deg = angles
    mean, _, _, swing, _, _ = track
    transit_s = noon - 43200.0 + 240.0 * longitude_deg
    fajr_sine = altitude_sine(fajr_deg)
    sines: Angles = (fajr_sine, altitude_sine(isha_deg), altitude_sine(horizon_deg))
    _, _, horizon_sine = sines
    if method.hold_declination:
        # Its Asr takes the noon shadow from the held Sun too.
        highest = mean + swing - PARALLAX_RAD
        shadow = sqrt(1.0 - highest * highest) / highest if highest > 0.0 else ABSENT
        asr = passage_s(track, shadow_sine(shadow + method.asr_factor), 1.0)

    # A sunrise or sunset that does not occur is at noon or midnight, and so beyond the limits.
    missing_s = 43200.0 if mean > horizon_sine else 0.0
    true_sunrise = transit_s + (sunrise if sunrise < 0.0 else -missing_s) - _HORIZON_MARGIN_S
    true_maghrib = transit_s + (sunset if sunset > 0.0 else missing_s) + _HORIZON_MARGIN_S
    shown_sunrise, shown_maghrib = _limited_s(true_sunrise, true_maghrib, transit_s)
    dawn = ABSENT
    dusk = ABSENT
    if mean - swing > fajr_sine - _DEEP_NIGHT:
        summer = summer_of(latitude_deg, longitude_deg, day, method.hold_declination)
        first_day, _, _, _, _, _ = summer
        date = day - first_day
        year = 2000 + first_day // 365
        midsummer = day_of_date(year, 6 if latitude_deg > 0.0 else 12, 21) - first_day
        dawn, dusk, share = _twilights_s(
            summer, date, midsummer, sines, transit_s, shown_sunrise, shown_maghrib
        )
        if abs(latitude_deg) >= _FAR_NORTH_DEG and true_maghrib - true_sunrise > _LONG_DAY_S:
            # On the longest days, nothing passes its time of midsummer, or turns back after it.
            earliest, latest = _horizons_s(sun_on(summer, midsummer), horizon_sine)
            earliest_dawn, latest_dusk = _estimates_s(share, earliest, latest)
            if latitude_deg > 0.0 and date > midsummer + _LATEST_TRANSIT_DAYS:
                earliest = _LATEST_TRANSIT_S + _DHUHR_MARGIN_S - _MOST_HALF_DAY_S
            shown_sunrise = max(shown_sunrise, earliest)
            shown_maghrib = min(shown_maghrib, latest)
            dawn = earliest_dawn if dawn < earliest_dawn else dawn
            dusk = latest_dusk if dusk > latest_dusk else dusk

    if method.dawn.night_rule == DIYANET:
        if shown_sunrise != true_sunrise:
            sunrise = shown_sunrise + _HORIZON_MARGIN_S - transit_s
            rules = with_rule(rules, SUNRISE, DIYANET)
        if dawn < 0.0 and method.dawn.minutes == 0.0:
            fajr = dawn - transit_s
            rules = with_rule(rules, FAJR, DIYANET)
    if method.dusk.night_rule == DIYANET:
        if shown_maghrib != true_maghrib:
            sunset = shown_maghrib - _HORIZON_MARGIN_S - transit_s
            rules = with_rule(rules, MAGHRIB, DIYANET)
        if dusk > 0.0 and method.dusk.minutes == 0.0:
            isha = dusk - transit_s
            rules = with_rule(rules, ISHA, DIYANET)
    return noon, fajr, sunrise, asr, sunset, sunset, isha, rules


def _twilights_s(
    summer: "Summer",
    date: int,
    midsummer: int,
    sines: "Angles",
    transit_s: float,
    sunrise_s: float,
    maghrib_s: float,
) -> tuple[float, float, float]:
    """Fajr and Isha, each absent where the real one stands, and Isha's share of the night."""
    fajr_sine, isha_sine, horizon_sine = sines
    turn = midnight_turn(summer, fajr_sine)
    last_dawn = floor(date_of(summer, -turn))
    first = last_dawn + 1
    last = floor(date_of(summer, turn))
    if last < first:
        last_dawn = midsummer
        first = midsummer
        last = midsummer
    sun = sun_on(summer, last_dawn)
    sunrise, maghrib = _horizons_s(sun, horizon_sine)
    until_dawn_s = time_s(sun, fajr_sine, -1.0) + 86400.0 - maghrib
    share = until_dawn_s / (3.0 * (86400.0 - maghrib + sunrise))
    if first <= date <= last:
        dawn, dusk = _estimates_s(share, sunrise_s, maghrib_s)
        return dawn, dusk, share

    half = SPRING if date < first else AUTUMN
    end = first if date < first else last
    sunrise, maghrib = _horizons_s(sun_on(summer, end), horizon_sine)
    dawn, dusk = _estimates_s(share, sunrise, maghrib)
    dawn_start = date_when(summer, fajr_sine, dawn + _LINE_RISE_S, half, transit_s)
    dusk_start = date_when(summer, isha_sine, dusk - _LINE_RISE_S, half, transit_s)
    return (
        dawn + _LINE_RISE_S * _along(date, end, dawn_start, half),
        dusk - _LINE_RISE_S * _along(date, end, dusk_start, half),
        share,
    )


def _along(date: int, end: int, start: float, half: float) -> float:
    """How far a date lies along the line from `end` to `start`; absent if it lies beyond."""
    return (date - end) / (start - end) if half * (start - date) > 0.0 else ABSENT


def _estimates_s(share: float, sunrise_s: float, maghrib_s: float) -> tuple[float, float]:
    gap_s = share * (86400.0 - maghrib_s + sunrise_s)
    return sunrise_s - _FAJR_TO_ISHA * gap_s, maghrib_s + gap_s


def _horizons_s(sun: "HeldSun", horizon_sine: float) -> tuple[float, float]:
    """The sunrise and Maghrib that Diyanet prints under a Sun."""
    _, _, transit_s = sun
    half_day_s = time_s(sun, horizon_sine, 1.0) - transit_s + _HORIZON_MARGIN_S
    return _limited_s(transit_s - half_day_s, transit_s + half_day_s, transit_s)


def _limited_s(sunrise_s: float, maghrib_s: float, transit_s: float) -> tuple[float, float]:
    dhuhr_s = transit_s + _DHUHR_MARGIN_S
    return (
        _between(dhuhr_s - _MOST_HALF_DAY_S, sunrise_s, dhuhr_s - _LEAST_HALF_DAY_S),
        _between(dhuhr_s + _LEAST_HALF_DAY_S, maghrib_s, dhuhr_s + _MOST_HALF_DAY_S),
    )


def _between(least: float, value: float, most: float) -> float:
    return least if value < least else most if value > most else value
