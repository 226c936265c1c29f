"""The height that a day uses. Apart, so that a plain preset need not carry the table of heights."""

from math import isnan

from .method.prepare import needs_height
from .method.record import Method


def height_used_m(
    method: Method, latitude_deg: float, longitude_deg: float, elevation_m: float
) -> float:
    """A place's height. If that is absent: the ground's where the method needs it, or else 0."""
    if not isnan(elevation_m):
        return elevation_m
    if not needs_height(method):
        return 0.0
    from .sky.heights import ground_height_m

    return ground_height_m(latitude_deg, longitude_deg)
