"""Magnetic north, from the World Magnetic Model, and the qibla as a compass shows it."""

from math import atan2, cos, degrees, radians, sin, sqrt

from .models.magnetic import FIELD_EPOCH_DAY, FIELD_TERMS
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

    # The gradient of a sum of spherical harmonics. Each Legendre function, here times
    # ratio ** degree, follows from the two of its order below it, and so does its slope.
    ratio_sine = ratio * sine
    ratio_squared = ratio * ratio
    weighted = 0.0
    plain = 0.0
    from_lower = 0.0
    east = 0.0
    for order in range(len(FIELD_TERMS)):
        along = cos(order * radians(longitude_deg))
        across = sin(order * radians(longitude_deg))
        legendre = (ratio * cosine) ** float(order)
        lower = 0.0
        order_east = 0.0
        for degree, g_nt, h_nt, g_drift, h_drift, recurrence, slope in FIELD_TERMS[order]:
            g_now = g_nt + g_drift * years
            h_now = h_nt + h_drift * years
            term = g_now * along + h_now * across
            order_east += (g_now * across - h_now * along) * legendre
            from_lower += term * lower * slope
            term *= legendre
            plain += term
            weighted += term * degree
            lower, legendre = legendre, ratio_sine * legendre - ratio_squared * recurrence * lower
        east += order * order_east
    # Like `east`, these lack a factor of ratio ** 2 / cosine, which does not change the angle.
    north = sine * weighted - ratio * from_lower
    up = cosine * (weighted + plain)
    tilt = atan2(up_km, across_km) - latitude
    return degrees(atan2(east, north * cos(tilt) + up * sin(tilt)))
