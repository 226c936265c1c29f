"""Magnetic north, from the World Magnetic Model, and the qibla as a compass shows it."""

from math import atan2, cos, degrees, radians, sin, sqrt

from .models.magnetic import FIELD_DEGREE, FIELD_EPOCH_DAY, FIELD_TERMS
from .qibla import qibla_deg_and_km
from .sky.sun import ABSENT

# The model is issued for 2025-2029. Its drift is carried ten years further each way.
FIRST_COMPASS_DAY = 5479  # 2015-01-01
LAST_COMPASS_DAY = 14609  # 2039-12-31
COMPASS_DATES_FAULT = "the magnetic model covers 2015 to 2039"

FIELD_RADIUS_KM = 6371.2
EQUATOR_RADIUS_KM = 6378.137  # WGS 84
ECCENTRICITY_SQUARED = 0.00669438
FURTHEST_LATITUDE_DEG = 89.99  # at a pole itself the east component is 0 / 0
FIELD_TERM_BYTES = 10


def compass_qibla_deg(latitude_deg: float, longitude_deg: float, day: int) -> float:
    """The qibla clockwise from magnetic north. Absent where the bearing or the declination is."""
    bearing_deg, _ = qibla_deg_and_km(latitude_deg, longitude_deg)
    return (bearing_deg - magnetic_declination_deg(latitude_deg, longitude_deg, day)) % 360.0


def magnetic_declination_deg(latitude_deg: float, longitude_deg: float, day: int) -> float:
    """How far east of true north a compass points, at sea level. Absent outside 2015-2039."""
    if not FIRST_COMPASS_DAY <= day <= LAST_COMPASS_DAY:
        return ABSENT
    years = (day - FIELD_EPOCH_DAY) / 365.25
    latitude = radians(max(-FURTHEST_LATITUDE_DEG, min(latitude_deg, FURTHEST_LATITUDE_DEG)))
    normal_km = EQUATOR_RADIUS_KM / sqrt(1.0 - ECCENTRICITY_SQUARED * sin(latitude) ** 2)
    across_km = normal_km * cos(latitude)
    up_km = normal_km * (1.0 - ECCENTRICITY_SQUARED) * sin(latitude)
    radius_km = sqrt(across_km * across_km + up_km * up_km)
    sine = up_km / radius_km  # of the geocentric latitude
    cosine = across_km / radius_km
    ratio = FIELD_RADIUS_KM / radius_km

    # The gradient of a sum of spherical harmonics. Each of Schmidt's Legendre functions, and its
    # slope towards the south, follows from those of the two degrees below it.
    north = 0.0
    east = 0.0
    down = 0.0
    diagonal = 1.0
    at = 0
    for order in range(FIELD_DEGREE + 1):
        if order > 0:
            diagonal *= cosine if order == 1 else cosine * sqrt(1.0 - 0.5 / order)
        along = cos(order * radians(longitude_deg))
        across = sin(order * radians(longitude_deg))
        legendre = diagonal
        slope = order * diagonal * sine / cosine
        lower = 0.0
        lower_slope = 0.0
        root = 0.0
        scale = ratio ** float(order + 2)
        for degree in range(order, FIELD_DEGREE + 1):
            g_nt = _coefficient_nt(at, years)
            h_nt = _coefficient_nt(at + 5, years)
            term = scale * (g_nt * along + h_nt * across)
            north += term * slope
            east += scale * (g_nt * across - h_nt * along) * order * legendre / cosine
            down -= term * (degree + 1) * legendre

            next_root = sqrt(float((degree + 1) * (degree + 1) - order * order))
            odd = 2.0 * degree + 1.0
            higher = (odd * sine * legendre - root * lower) / next_root
            higher_slope = (
                odd * (sine * slope - cosine * legendre) - root * lower_slope
            ) / next_root
            lower, lower_slope = legendre, slope
            legendre, slope = higher, higher_slope
            root = next_root
            scale *= ratio
            at += FIELD_TERM_BYTES
    tilt = atan2(up_km, across_km) - latitude
    return degrees(atan2(east, north * cos(tilt) - down * sin(tilt)))


def _coefficient_nt(at: int, years: float) -> float:
    at_epoch = 65536 * (FIELD_TERMS[at] - 128) + 256 * FIELD_TERMS[at + 1] + FIELD_TERMS[at + 2]
    drift = 256 * (FIELD_TERMS[at + 3] - 128) + FIELD_TERMS[at + 4]
    return 0.1 * (at_epoch + drift * years)
