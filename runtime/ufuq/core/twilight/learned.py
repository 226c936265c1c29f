"""Learned twilight angles: our fit to observations, and two formulas of pray-calc-ml (2026).

latitude_deg: north positive
day_of_year: of the local date, 1 on 1 January
elevation_m: height above sea level
"""

from math import cos, sin

from ..civil import day_of_year
from ..models.twilight import (
    DEEP_MARGIN_DEG,
    EQUATOR_DEG,
    RED_OFFSET_DEG,
    SHALLOW_MARGIN_DEG,
    WHITE_OFFSET_DEG,
    fitted_dawn_deg,
)
from .codes import (
    FULL14,
    MEDIUM9_ELEVATION,
    OBSERVED,
    OBSERVED_RED,
    OBSERVED_RED_V1,
    OBSERVED_V1,
)
from .features import DAY_RAD, QUARTER_TURN_RAD, band_share, season_wave
from .observed_v1 import (
    V1_DEEP_MARGIN_DEG,
    V1_EQUATOR_DEG,
    V1_RED_OFFSET_DEG,
    V1_SHALLOW_MARGIN_DEG,
    V1_WHITE_OFFSET_DEG,
    v1_fajr_deg,
)

TYPE_CHECKING = False

if TYPE_CHECKING:
    LearnedAngles = tuple[float, float]
    """The Sun's depression at the two twilights.

    fajr_deg: at dawn
    isha_deg: at dusk
    """

    AngleSpread = tuple[float, float, float, float]
    """From a method's angles to the ends of what observers see. Each is at least 0.

    fajr_shallow_deg: to the latest plausible dawn
    fajr_deep_deg: to the earliest
    isha_shallow_deg: to the earliest plausible dusk
    isha_deep_deg: to the latest
    """

# The published formulas' intercepts.
MEDIUM9_FAJR_DEG = 14.1804
MEDIUM9_ISHA_DEG = 15.3266
FULL14_FAJR_DEG = 15.5408
FULL14_ISHA_DEG = 15.8649


def learned_angles(
    model: int,
    latitude_deg: float,
    day: int,
    elevation_m: float,
    fajr_base_deg: float,
    isha_base_deg: float,
) -> "LearnedAngles":
    """Fajr's and Isha's angles. A base other than 0 replaces the model's intercept."""
    nth = float(day_of_year(day))
    if model in (OBSERVED, OBSERVED_RED, OBSERVED_V1, OBSERVED_RED_V1):
        is_v1 = model in (OBSERVED_V1, OBSERVED_RED_V1)
        fajr = v1_fajr_deg(latitude_deg, nth) if is_v1 else observed_fajr_deg(latitude_deg, nth)
        isha = fajr + _dusk_offset_deg(model)
        own_fajr = V1_EQUATOR_DEG if is_v1 else EQUATOR_DEG
        own_isha = own_fajr + _dusk_offset_deg(model)
    elif model == FULL14:
        fajr = full14_fajr_deg(latitude_deg, nth, elevation_m)
        isha = full14_isha_deg(latitude_deg, nth, elevation_m)
        own_fajr, own_isha = FULL14_FAJR_DEG, FULL14_ISHA_DEG
    else:
        height_m = elevation_m if model == MEDIUM9_ELEVATION else 0.0
        fajr = medium9_fajr_deg(latitude_deg, nth, height_m)
        isha = medium9_isha_deg(latitude_deg, nth, height_m)
        own_fajr, own_isha = MEDIUM9_FAJR_DEG, MEDIUM9_ISHA_DEG
    if fajr_base_deg != 0.0:
        fajr += fajr_base_deg - own_fajr
    if isha_base_deg != 0.0:
        isha += isha_base_deg - own_isha
    return fajr, isha


def interval_deg(
    model: int, latitude_deg: float, day: int, fajr_deg: float, isha_deg: float
) -> "AngleSpread":
    """How far the given angles are from the ends of their intervals."""
    nth = float(day_of_year(day))
    if model in (OBSERVED_V1, OBSERVED_RED_V1):
        dawn = v1_fajr_deg(latitude_deg, nth)
        shallow, deep = V1_SHALLOW_MARGIN_DEG, V1_DEEP_MARGIN_DEG
    else:
        dawn = observed_fajr_deg(latitude_deg, nth)
        shallow, deep = SHALLOW_MARGIN_DEG, DEEP_MARGIN_DEG
    fajr_gap = dawn - fajr_deg
    isha_gap = dawn + _dusk_offset_deg(model) - isha_deg
    return (
        max(shallow - fajr_gap, 0.0),
        max(deep + fajr_gap, 0.0),
        max(shallow - isha_gap, 0.0),
        max(deep + isha_gap, 0.0),
    )


def _dusk_offset_deg(model: int) -> float:
    if model == OBSERVED_V1:
        return V1_WHITE_OFFSET_DEG
    if model == OBSERVED_RED_V1:
        return V1_RED_OFFSET_DEG
    return RED_OFFSET_DEG if model == OBSERVED_RED else WHITE_OFFSET_DEG


def observed_fajr_deg(latitude_deg: float, day_of_year: float) -> float:
    """The Sun's depression at first light in a clear, dark sky, in degrees."""
    angle = fitted_dawn_deg(
        band_share(latitude_deg, 10.0),
        band_share(latitude_deg, 30.0),
        season_wave(latitude_deg, day_of_year, 1.0, 0.0),
        season_wave(latitude_deg, day_of_year, 1.0, QUARTER_TURN_RAD),
        season_wave(latitude_deg, day_of_year, 2.0, 0.0),
        season_wave(latitude_deg, day_of_year, 2.0, QUARTER_TURN_RAD),
    )
    return min(max(angle, 10.0), 20.0)


def observed_isha_deg(latitude_deg: float, day_of_year: float) -> float:
    """The Sun's depression as the white twilight ends, in degrees."""
    return observed_fajr_deg(latitude_deg, day_of_year) + WHITE_OFFSET_DEG


def observed_red_isha_deg(latitude_deg: float, day_of_year: float) -> float:
    """The Sun's depression as the red twilight ends, in degrees."""
    return observed_fajr_deg(latitude_deg, day_of_year) + RED_OFFSET_DEG


def earliest_fajr_deg(latitude_deg: float, day_of_year: float) -> float:
    """The Sun's depression at the earliest plausible dawn, for Imsak, in degrees."""
    return observed_fajr_deg(latitude_deg, day_of_year) + DEEP_MARGIN_DEG


def latest_fajr_deg(latitude_deg: float, day_of_year: float) -> float:
    """The Sun's depression at the latest plausible dawn, in degrees."""
    return observed_fajr_deg(latitude_deg, day_of_year) - SHALLOW_MARGIN_DEG


def medium9_fajr_deg(latitude_deg: float, day_of_year: float, elevation_m: float) -> float:
    """Fajr's depression by Medium-9, in degrees. Its height term is optional: pass 0."""
    x = min(abs(latitude_deg), 70.0)
    t = day_of_year * DAY_RAD
    mean = MEDIUM9_FAJR_DEG - 0.00403 * x + 0.00066 * _clamped_height_m(elevation_m)
    yearly = (-0.62036 + 0.01468 * x) * sin(t) + (-0.10740 - 0.00486 * x) * cos(t)
    twice = (-0.66856 + 0.01267 * x) * sin(2.0 * t) + (0.56805 - 0.01964 * x) * cos(2.0 * t)
    return mean + _hemisphere(latitude_deg) * yearly + twice


def medium9_isha_deg(latitude_deg: float, day_of_year: float, elevation_m: float) -> float:
    """Isha's depression by Medium-9, in degrees. Its height term is optional: pass 0."""
    x = min(abs(latitude_deg), 70.0)
    t = day_of_year * DAY_RAD
    mean = MEDIUM9_ISHA_DEG - 0.00501 * x + 0.00034 * _clamped_height_m(elevation_m)
    yearly = (-0.22773 + 0.00998 * x) * sin(t) + (-0.11138 - 0.00279 * x) * cos(t)
    twice = (-0.21576 + 0.00230 * x) * sin(2.0 * t) + (-0.03724 - 0.00485 * x) * cos(2.0 * t)
    return mean + _hemisphere(latitude_deg) * yearly + twice


def full14_fajr_deg(latitude_deg: float, day_of_year: float, elevation_m: float) -> float:
    """Fajr's depression by Full-14, in degrees."""
    x = min(abs(latitude_deg), 70.0)
    t = day_of_year * DAY_RAD
    mean = FULL14_FAJR_DEG + x * (-0.17590 + x * (0.00494 - 0.0000410 * x))
    yearly = (-0.38529 + x * (0.00411 + 0.00012 * x)) * sin(t)
    yearly += (1.21262 + x * (-0.08685 + 0.00113 * x)) * cos(t)
    twice = (-0.59688 + 0.01127 * x) * sin(2.0 * t) + (0.79110 - 0.02488 * x) * cos(2.0 * t)
    return (
        mean
        + _hemisphere(latitude_deg) * yearly
        + twice
        + 0.000661 * _clamped_height_m(elevation_m)
    )


def full14_isha_deg(latitude_deg: float, day_of_year: float, elevation_m: float) -> float:
    """Isha's depression by Full-14, in degrees."""
    x = min(abs(latitude_deg), 70.0)
    t = day_of_year * DAY_RAD
    mean = FULL14_ISHA_DEG + x * (-0.03448 + x * (0.00011 + 0.0000050 * x))
    yearly = (-1.06286 + x * (0.05507 - 0.00057 * x)) * sin(t)
    yearly += (0.76994 + x * (-0.04888 + 0.00058 * x)) * cos(t)
    twice = (-0.23363 + 0.00278 * x) * sin(2.0 * t) + (-0.04257 - 0.00458 * x) * cos(2.0 * t)
    return (
        mean
        + _hemisphere(latitude_deg) * yearly
        + twice
        + 0.000340 * _clamped_height_m(elevation_m)
    )


def _hemisphere(latitude_deg: float) -> float:
    """1 in the north and -1 from 10 degrees south: half a year negates the yearly wave alone."""
    return 1.0 if latitude_deg >= 0.0 else max(1.0 + latitude_deg / 5.0, -1.0)


def _clamped_height_m(elevation_m: float) -> float:
    return min(max(elevation_m, 0.0), 3000.0)
