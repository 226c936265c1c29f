"""The Dutch imams' limits for summer, as Amsterdam's table of 2026 keeps them."""

from ..sky.sun import HALF_DAY_S, MORNING
from .shapes import Edge, Night

# In UTC: 03:30 and 23:30 on the Dutch clock.
_EARLIEST_FAJR_S = 1.5 * 3600.0
_LATEST_ISHA_S = 21.5 * 3600.0
_WESTERN_BORDER_DEG = 3.3
_EASTERN_BORDER_DEG = 7.3
_LEAST_TWILIGHT_S = 3600.0


def netherlands_s(night: Night, edge: Edge) -> float:
    """The limit on the clock. Abroad it is at the same mean solar time as at the nearer border.

    Further north it stays an hour, or a third of the night, from sunrise and sunset.
    """
    at_home_deg = min(max(night.longitude_deg, _WESTERN_BORDER_DEG), _EASTERN_BORDER_DEG)
    utc_s = _EARLIEST_FAJR_S if edge.side == MORNING else _LATEST_ISHA_S
    limit_s = edge.side * (utc_s + 240.0 * (at_home_deg - night.longitude_deg) - night.noon)
    horizon_s = edge.side * edge.horizon_s
    gap_s = min(_LEAST_TWILIGHT_S, 2.0 * (HALF_DAY_S - horizon_s) / 3.0)
    return edge.side * max(limit_s, horizon_s + gap_s)
