"""The white nights of Tatarstan's muftiate: on a night with no dawn, both times are intervals."""

from math import isnan, pi

from ..method.record import Method, Twilight
from ..sky.sun import ABSENT, EVENING, depression_at_deg
from .gradual import night_length_s
from .shapes import MOST_SHARE, Edge, Night


def tatarstan_s(method: Method, twilight: Twilight, night: Night, edge: Edge) -> float:
    """Fajr or Isha; absent unless the night is white."""
    no_dawn_follows = edge.side == EVENING and depression_at_deg(night.track, pi) < night.fajr_deg
    if not (isnan(edge.twilight_s) or no_dawn_follows):
        return ABSENT
    longest_s = MOST_SHARE * night_length_s(method, night, 0.0)
    return edge.horizon_s + edge.side * min(60.0 * twilight.night_minutes, longest_s)
