"""The dawn that ends eating, on a day whose Fajr is a rule's and may come after it."""

from math import isnan, pi

from ..layout import LATITUDE_45, LOCAL_RELATIVE, NETHERLANDS, NORWAY
from ..method.angles import angles_deg
from ..method.record import NEVER_DEG, Method
from ..sky.sun import ABSENT, HALF_DAY_S, MORNING, TRACK, crossing_s, depression_at_deg, sun_track

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from .shapes import Where

_RETURN_S_PER_DEG: "Final" = 3600.0  # at most 24 minutes a day, which the last dawns outrun


def dawn_s(method: Method, where: "Where", elevation_m: float, sunrise: float) -> float:
    """The method's own dawn, with no night rule, in seconds from the transit; absent if none.

    The last dawns of spring are near midnight. Where a rule has put Fajr hours after them, this
    goes on from midnight, an hour later for each degree by which the Sun misses the angle, so
    that Imsak returns to Fajr without a jump.
    """
    if method.dawn.minutes != 0.0:
        dawn = sunrise - 60.0 * method.dawn.minutes
        return dawn if dawn > -HALF_DAY_S else ABSENT
    latitude_deg, longitude_deg, day = where
    track = sun_track(latitude_deg, longitude_deg, day)[TRACK]
    fajr_deg, _, _ = angles_deg(method, latitude_deg, day, elevation_m)
    dawn = crossing_s(track, fajr_deg, MORNING)
    missed_deg = max(fajr_deg - depression_at_deg(track, -pi), 0.0)
    if isnan(dawn) and missed_deg > 0.0 and _can_delay_a_dawn(method):
        dawn = -HALF_DAY_S
    if method.shafaq != 0:
        from .committee import FAJR_CURVE, twilight_length_s

        seasonal = sunrise - twilight_length_s(FAJR_CURVE, latitude_deg, day)
        dawn = seasonal if seasonal > dawn else dawn
    return dawn + _RETURN_S_PER_DEG * missed_deg


def _can_delay_a_dawn(method: Method) -> bool:
    return (
        method.dawn.night_rule in (LOCAL_RELATIVE, LATITUDE_45, NORWAY, NETHERLANDS)
        or method.dawn.cap_from_latitude != NEVER_DEG
    )
