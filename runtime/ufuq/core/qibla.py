"""The great circle to the Kaaba."""

from math import atan2, cos, degrees, radians, sin, sqrt

from .sky.sun import ABSENT

TYPE_CHECKING = False

if TYPE_CHECKING:
    QiblaDirection = tuple[float, float]
    """The way to the Kaaba.

    bearing_deg: clockwise from true north; absent at the Kaaba and at its antipode
    distance_km: along the great circle
    """

KAABA_LATITUDE_DEG = 21.4225
KAABA_LONGITUDE_DEG = 39.8262
EARTH_RADIUS_KM = 6371.0088  # the IUGG mean radius
NO_BEARING_WITHIN_KM = 0.02  # the building's own size, and that of the error in its coordinates


def qibla_deg_and_km(latitude_deg: float, longitude_deg: float) -> "QiblaDirection":
    """The Kaaba's bearing and distance, on a spherical Earth."""
    here = radians(latitude_deg)
    there = radians(KAABA_LATITUDE_DEG)
    apart = radians(KAABA_LONGITUDE_DEG - longitude_deg)
    east = cos(there) * sin(apart)
    north = cos(here) * sin(there) - sin(here) * cos(there) * cos(apart)
    up = sin(here) * sin(there) + cos(here) * cos(there) * cos(apart)
    across = sqrt(east * east + north * north)
    distance_km = EARTH_RADIUS_KM * atan2(across, up)
    if across * EARTH_RADIUS_KM < NO_BEARING_WITHIN_KM:
        return ABSENT, distance_km
    return (degrees(atan2(east, north)) + 360.0) % 360.0, distance_km
