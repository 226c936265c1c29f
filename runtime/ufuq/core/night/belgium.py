"""The summer of the Executive of the Muslims of Belgium, as read from its Brussels table, 2026."""

from math import sqrt

from ..method.record import Method
from ..sky.sun import EVENING, MORNING, altitude_sine
from .fixed_clock import HORIZON_SINE, fixed_time_s
from .gradual import night_length_s
from .season import summer_of, time_on_s
from .shapes import Edge, Night

_FAJR_MARGIN_S = 180.0
_ISHA_MARGIN_S = 90.0


def belgium_s(method: Method, night: Night, edge: Edge) -> float:
    """The further from noon of a time fixed on the clock and an estimate from latitude 45°.

    It is absent outside the summer.
    """
    summer = summer_of(method, night)
    if edge.side == MORNING:
        fixed_s = fixed_time_s(summer, edge, spring_deg=3.8, autumn_deg=3.0)
        length_s = _FAJR_MARGIN_S + _as_at_45_s(method, night, edge.angle_deg)
    else:
        fixed_s = fixed_time_s(summer, edge, spring_deg=6.0, autumn_deg=6.4)
        length_s = _ISHA_MARGIN_S + _as_at_45_s(method, night, edge.angle_deg - 1.0)
    estimate_s = edge.horizon_s + edge.side * length_s
    return estimate_s if edge.side * estimate_s > edge.side * fixed_s else fixed_s


def _as_at_45_s(method: Method, night: Night, angle_deg: float) -> float:
    """The length of a twilight that has the share of the night that it has at latitude 45°."""
    at_45 = summer_of(method, night)
    at_45.sin_latitude = sqrt(0.5)
    at_45.cos_latitude = sqrt(0.5)
    sunrise = time_on_s(at_45, at_45.date, HORIZON_SINE, MORNING)
    sunset = time_on_s(at_45, at_45.date, HORIZON_SINE, EVENING)
    dusk = time_on_s(at_45, at_45.date, altitude_sine(angle_deg), EVENING)
    return night_length_s(method, night, 0.0) * (dusk - sunset) / (86400.0 - sunset + sunrise)
