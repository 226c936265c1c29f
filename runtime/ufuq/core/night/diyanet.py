"""Diyanet's rule for Europe since 2023.

From its published criteria, as prayer-times-research reports and completes them. It is stated in
printed times, so Diyanet's own margins are added here and taken off again.
"""

from math import floor, sqrt

from ..civil import day_of_date
from ..layout import DIYANET, FAJR, ISHA, MAGHRIB, SUNRISE, with_rule
from ..method.record import Method
from ..sky.sun import (
    ABSENT,
    EVENING,
    HALF_DAY_S,
    MORNING,
    PARALLAX_RAD,
    altitude_sine,
    passage_s,
    shadow_sine,
)
from .season import AUTUMN, SPRING, Summer, date_of, date_when, summer_of, time_on_s, turn_when
from .shapes import MIDDLE, SWING, Night, between

TYPE_CHECKING = False

if TYPE_CHECKING:
    MorningAndEvening = tuple[float, float]
    """Two printed times, in seconds from today's transit.

    morning_s: sunrise or Fajr
    evening_s: Maghrib or Isha
    """

    EstimatedDays = tuple[int, int, float]
    """The days of a summer that have no real dawn, or else midsummer's day alone.

    first: a date
    last: a date
    share: Isha's share of their nights
    """

_DHUHR_MARGIN_S = 300.0
_HORIZON_MARGIN_S = 420.0
# From Dhuhr, so that day and night each last five hours.
_LEAST_HALF_DAY_S = 9000.0
_MOST_HALF_DAY_S = 34200.0
_FAR_NORTH_DEG = 60.0
_LONG_DAY_S = 64800.0  # 18 hours
_FAJR_TO_ISHA = 18.0 / 16.0
_LINE_RISE_S = 1200.0
# The transit is latest in late July, 35 days after the solstice.
_LATEST_TRANSIT_DAYS = 35
_LATEST_TRANSIT_S = 393.0


def apply_diyanet(method: Method, night: Night) -> None:
    """Gives the day Diyanet's morning, evening or both, as the method's night rules say."""
    if method.hold_declination:
        # Its Asr takes the noon shadow from the Sun of 00:00 UTC too.
        highest = night.track[MIDDLE] + night.track[SWING] - PARALLAX_RAD
        shadow = sqrt(1.0 - highest * highest) / highest if highest > 0.0 else ABSENT
        night.asr = passage_s(night.track, shadow_sine(shadow + method.asr_factor), EVENING)

    # A sunrise or sunset that does not occur is at noon or midnight, and so beyond the limits.
    missing_s = HALF_DAY_S if night.track[MIDDLE] > altitude_sine(night.horizon_deg) else 0.0
    true_sunrise = (night.sunrise if night.sunrise < 0.0 else -missing_s) - _HORIZON_MARGIN_S
    true_maghrib = (night.sunset if night.sunset > 0.0 else missing_s) + _HORIZON_MARGIN_S
    sunrise, maghrib = _with_five_hours_each((true_sunrise, true_maghrib), 0.0)

    summer = summer_of(method, night)
    month = 6 if night.latitude_deg > 0.0 else 12
    midsummer = day_of_date(2000 + summer.first_day // 365, month, 21) - summer.first_day
    first, last, share = _estimated_days(summer, night, midsummer)
    if first <= summer.date <= last:
        fajr, isha = _by_share(share, (sunrise, maghrib))
    else:
        fajr, isha = _on_the_lines(summer, night, first if summer.date < first else last, share)

    if abs(night.latitude_deg) >= _FAR_NORTH_DEG and true_maghrib - true_sunrise > _LONG_DAY_S:
        # On the longest days, nothing passes its time of midsummer, or turns back after it.
        earliest, latest = _horizons_on(summer, night, midsummer)
        earliest_fajr, latest_isha = _by_share(share, (earliest, latest))
        if month == 6 and summer.date > midsummer + _LATEST_TRANSIT_DAYS:
            earliest = summer.mean_noon_s + _LATEST_TRANSIT_S + _DHUHR_MARGIN_S - _MOST_HALF_DAY_S
        sunrise = max(sunrise, earliest)
        maghrib = min(maghrib, latest)
        fajr = earliest_fajr if fajr < earliest_fajr else fajr
        isha = latest_isha if isha > latest_isha else isha

    if method.dawn.night_rule == DIYANET:
        if sunrise != true_sunrise:
            night.sunrise = sunrise + _HORIZON_MARGIN_S
            night.rules = with_rule(night.rules, SUNRISE, DIYANET)
        if fajr < 0.0 and method.dawn.minutes == 0.0:
            night.fajr = fajr
            night.rules = with_rule(night.rules, FAJR, DIYANET)
    if method.dusk.night_rule == DIYANET:
        if maghrib != true_maghrib:
            night.sunset = night.maghrib = maghrib - _HORIZON_MARGIN_S
            night.rules = with_rule(night.rules, MAGHRIB, DIYANET)
        if isha > 0.0 and method.dusk.minutes == 0.0:
            night.isha = isha
            night.rules = with_rule(night.rules, ISHA, DIYANET)


def _estimated_days(summer: Summer, night: Night, midsummer: int) -> "EstimatedDays":
    """The share is a third of the time from Maghrib to Fajr, on the last day with a real dawn."""
    sine = altitude_sine(night.fajr_deg)
    turn = turn_when(summer, sine, HALF_DAY_S)
    last_dawn = floor(date_of(summer, -turn))
    first = last_dawn + 1
    last = floor(date_of(summer, turn))
    if last < first:
        last_dawn = first = last = midsummer
    sunrise, maghrib = _horizons_on(summer, night, last_dawn)
    until_dawn_s = time_on_s(summer, last_dawn, sine, MORNING) + 86400.0 - maghrib
    return first, last, until_dawn_s / (3.0 * (86400.0 - maghrib + sunrise))


def _on_the_lines(summer: Summer, night: Night, end: int, share: float) -> "MorningAndEvening":
    """Fajr and Isha on straight lines, from the estimates of `end` to real times 20 minutes away.

    Beyond its line, each is absent.
    """
    fajr, isha = _by_share(share, _horizons_on(summer, night, end))
    return (
        _on_a_line_s(summer, night.fajr_deg, end, fajr, _LINE_RISE_S),
        _on_a_line_s(summer, night.isha_deg, end, isha, -_LINE_RISE_S),
    )


def _on_a_line_s(summer: Summer, angle_deg: float, end: int, end_s: float, rise_s: float) -> float:
    half = SPRING if summer.date < end else AUTUMN
    start = date_when(summer, altitude_sine(angle_deg), end_s + rise_s, half, 0.0)
    if half * (start - summer.date) <= 0.0:
        return ABSENT
    return end_s + rise_s * (summer.date - end) / (start - end)


def _by_share(share: float, horizons: "MorningAndEvening") -> "MorningAndEvening":
    sunrise, maghrib = horizons
    gap_s = share * (86400.0 - maghrib + sunrise)
    return sunrise - _FAJR_TO_ISHA * gap_s, maghrib + gap_s


def _horizons_on(summer: Summer, night: Night, date: int) -> "MorningAndEvening":
    """The sunrise and Maghrib that Diyanet prints on another date."""
    sine = altitude_sine(night.horizon_deg)
    sunrise = time_on_s(summer, date, sine, MORNING) - _HORIZON_MARGIN_S
    maghrib = time_on_s(summer, date, sine, EVENING) + _HORIZON_MARGIN_S
    return _with_five_hours_each((sunrise, maghrib), 0.5 * (sunrise + maghrib))


def _with_five_hours_each(horizons: "MorningAndEvening", transit_s: float) -> "MorningAndEvening":
    sunrise, maghrib = horizons
    dhuhr_s = transit_s + _DHUHR_MARGIN_S
    return (
        between(dhuhr_s - _MOST_HALF_DAY_S, sunrise, dhuhr_s - _LEAST_HALF_DAY_S),
        between(dhuhr_s + _LEAST_HALF_DAY_S, maghrib, dhuhr_s + _MOST_HALF_DAY_S),
    )
