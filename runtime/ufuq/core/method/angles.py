"""A method's angles, as the day and the place change them."""

from math import sqrt

from .record import Method

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from .record import Angles

GREATEST_DIP_DEG: "Final" = 1.5  # six minutes, the most that any authority's table of heights gives


def angles_deg(method: Method, latitude_deg: float, day: int, elevation_m: float) -> "Angles":
    """The Sun's depressions on one day at one place."""
    fajr_deg, isha_deg, horizon_deg = method.angles_deg
    if method.twilight_model != 0:
        from ..twilight.learned import learned_angles

        fajr_deg, isha_deg = learned_angles(
            method.twilight_model, latitude_deg, day, elevation_m, fajr_deg, isha_deg
        )
    if method.earlier_fajr_angle != 0.0 and day < method.fajr_change_day:
        fajr_deg = method.earlier_fajr_angle
    if method.far_isha_angle != 0.0 and abs(latitude_deg) >= method.far_isha_latitude:
        isha_deg = method.far_isha_angle
    if method.elevation_dip != 0.0 and elevation_m > method.elevation_dip_from_m:
        dip_deg = method.elevation_dip * sqrt(elevation_m - method.elevation_dip_from_m)
        dip_deg = min(dip_deg, GREATEST_DIP_DEG)
        horizon_deg += dip_deg
        if method.dip_on_twilight:
            fajr_deg += dip_deg
            isha_deg += dip_deg
    return fajr_deg, isha_deg, horizon_deg
