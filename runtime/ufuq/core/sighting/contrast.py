"""How far the crescent stands out from the twilight, in magnitudes.

This follows Schaefer, "Astronomy and the limits of vision" (Vistas in Astronomy 36, 1993): the
Moon's light, less what the air takes, against the faintest light that an eye can pick out from the
sky round it. His model needs the day's humidity; here the aerosol is fitted to sightings instead.
"""

from math import exp, log, pi, sin, sqrt

from ..models.crescent import (
    BELT_AEROSOL_MAG,
    BELT_NORTH_DEG,
    CLEAN_AEROSOL_MAG,
    HAZE_GROWTH,
    SUMMER_SWING,
    THINNING_PER_KM,
)
from .weather import TYPICAL_HAZE

TROPIC_DEG = 23.44
LEAST_V = -6.0  # of a Moon that passes the gates, to the degree below
STANDARD_AEROSOL_MAG = 0.1  # Schaefer's, for a good site at sea level
# The belt of desert dust and humid air. Its northern edge is fitted. The few reports from the
# southern tropics cannot place the other, which is put where the rain forests end.
BELT_NORTH_WIDTH_DEG = 2.0
BELT_SOUTH_DEG = -15.0
BELT_SOUTH_WIDTH_DEG = 3.0

_RAD = pi / 180.0
_MAG_PER_NEPER = 2.5 / 2.302585092994046  # 2.5 / ln 10
_MARCH_EQUINOX_DAY = 80.0
YEAR_DAYS = 365.2422
_YEAR_RAD_PER_DAY = 2.0 * pi / YEAR_DAYS
_SUN_SHARE_OF_ARC = 4.0 / 9.0  # at Yallop's best time
_NEEDED_DEPRESSION_DEG = 5.0  # the Sun's at the best time, for a crescent at the limit of the eye
_DARK_ENOUGH_DEG = 9.0  # a Moon that is still up by then is plain, however dark it gets
_REFRACTION_DEG = 0.2  # at 4° of altitude, where marginal crescents stand

# Schaefer's extinction at the zenith in visible light: 0.107 by air and about 0.03 by water vapour,
# which both thin with height, and 0.031 by ozone, which lies 20 km up.
_GAS_MAG = 0.137
_GAS_SCALE_HEIGHT_M = 8200.0
_OZONE_MAG = 0.031
_OZONE_SHELL = 1.0063  # (1 + 20 / 6378)²

# His twilight in nanolamberts, as a natural logarithm: at the horizon, 1° from the Sun, at sunset,
# for an extinction of 0.3. It fades by a magnitude for each degree that the Sun sinks.
_LOG_TWILIGHT = 24.32
_TWILIGHT_MAG_PER_DEG_UP = 1.0 / 108.0
# Hecht's threshold, as Schaefer gives it for day vision: a star is just seen at a magnitude of
# 4.305 - 5 log10(1 + √(sky / 10^5.9 nanolamberts)).
_LIMIT_IN_DIM_SKY_MAG = 4.305
_LOG_GLARE = 13.585


def season_of(day_of_year: float) -> float:
    """1 at the June solstice and -1 at the December one."""
    return sin((day_of_year - _MARCH_EQUINOX_DAY) * _YEAR_RAD_PER_DAY)


def summer_of(latitude_deg: float, season: float) -> float:
    """1 at the place's midsummer and -1 at its midwinter, fading out between the tropics."""
    if latitude_deg > TROPIC_DEG:
        return season
    return season * latitude_deg / TROPIC_DEG if latitude_deg > -TROPIC_DEG else -season


def aerosol_mag(latitude_deg: float, summer: float, elevation_m: float, haze: float) -> float:
    """What dust and droplets take from a star at the zenith."""
    north_edge = 1.0 + exp((latitude_deg - BELT_NORTH_DEG) / BELT_NORTH_WIDTH_DEG)
    south_edge = 1.0 + exp((BELT_SOUTH_DEG - latitude_deg) / BELT_SOUTH_WIDTH_DEG)
    year_round = CLEAN_AEROSOL_MAG + BELT_AEROSOL_MAG / (north_edge * south_edge)
    growth = HAZE_GROWTH * (haze - TYPICAL_HAZE) - THINNING_PER_KM * elevation_m / 1000.0
    return year_round * (1.0 + SUMMER_SWING * summer) * exp(growth)


def best_depression_deg(arcv_deg: float) -> float:
    """How far the Sun has sunk at the best time. The rest of the arc is the Moon's altitude."""
    depression_deg = arcv_deg * _SUN_SHARE_OF_ARC
    return depression_deg if depression_deg < _DARK_ENOUGH_DEG else _DARK_ENOUGH_DEG


def aerosol_air_mass(altitude_deg: float) -> float:
    """The contrast that each magnitude of aerosol takes, by Schaefer's air mass."""
    up = sin((altitude_deg + _REFRACTION_DEG) * _RAD)
    return 1.0 / (up + 0.0123 * exp(-24.5 * up))


def clean_contrast_mag(
    altitude_deg: float, depression_deg: float, arcl_deg: float, elevation_m: float
) -> float:
    """By how much the Moon outshines the faintest star to be seen in its place, without aerosol.

    altitude_deg: the Moon's, without refraction; not below 0
    depression_deg: how far the Sun is below the horizon
    """
    # Each layer's path is longer towards the horizon, by Schaefer's air masses.
    up = sin((altitude_deg + _REFRACTION_DEG) * _RAD)
    gas = _GAS_MAG * exp(-elevation_m / _GAS_SCALE_HEIGHT_M)
    extinction = gas / (up + 0.0286 * exp(-10.5 * up))
    extinction += _OZONE_MAG / sqrt(1.0 - (1.0 - up * up) / _OZONE_SHELL)

    # The Moon's magnitude by its phase angle, from Allen's Astrophysical Quantities.
    phase_deg = 180.0 - arcl_deg
    squared = phase_deg * phase_deg
    moon = -12.73 + 0.026 * phase_deg + 4e-9 * squared * squared

    fading = depression_deg + _TWILIGHT_MAG_PER_DEG_UP * altitude_deg
    glare = exp(_LOG_TWILIGHT - _LOG_GLARE - fading / _MAG_PER_NEPER) / arcl_deg
    limit = _LIMIT_IN_DIM_SKY_MAG - 2.0 * _MAG_PER_NEPER * log(1.0 + sqrt(glare))
    return limit - moon - extinction


def usual_contrast_mag(v: float) -> float:
    """The contrast that goes with Odeh's V in middling air: a line through the marginal reports."""
    return 5.8 * log(v - LEAST_V) - 11.3


def white_night_mag(latitude_deg: float, season: float) -> float:
    """The contrast lost where the summer Sun never sinks as far as a thin crescent needs."""
    lacking_deg = _NEEDED_DEPRESSION_DEG - 90.0 + abs(latitude_deg + TROPIC_DEG * season)
    return min(lacking_deg, _NEEDED_DEPRESSION_DEG) if lacking_deg > 0.0 else 0.0
