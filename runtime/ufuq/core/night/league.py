"""The Muslim World League's ruling of 2009, as ICOP reports it.

A twilight that is missing, or that moves more than ten minutes a day, becomes a share of the night:
Isha's mean share on the year's other days.
"""

from math import cos, pi, sin

from ..layout import NONE
from ..method.record import Method, Twilight
from ..sky.sun import ABSENT, HALF_DAY_S, LATEST_MIDNIGHT_S, TURN, altitude_sine
from .easing import gap_of
from .gradual import eased_twilight, gradual_twilight
from .season import RADIANS_PER_DAY, Summer, hour_angle_on, turn_when
from .shapes import Edge, Night, angle_share, between

TYPE_CHECKING = False

if TYPE_CHECKING:
    from .shapes import Estimate

    Node = tuple[float, float]
    """A point of a quadrature rule.

    along: from 0 to 1
    weight: its part of the whole
    """

_LIMIT_DEG = 66.6
_FADE_DEG = 0.5  # beyond the limit, the share becomes the angle's over this much latitude
_FASTEST_RAD_PER_DAY = 10.0 / 1440.0 * TURN
# Three-point Gauss-Legendre rule on 0 to 1, after putting u² for the variable, which smooths the
# square root with which twilight lengthens: each u², and each weight times 2u.
_QUADRATURE: "tuple[Node, ...]" = ((0.012702, 0.062612), (0.25, 0.444444), (0.787298, 0.492944))
# The Sun is slower by twice the eccentricity at aphelion, two weeks from June's solstice.
_JUNE_SLOWNESS = 0.0326


def league_twilight(method: Method, twilight: Twilight, night: Night, edge: Edge) -> "Estimate":
    """Fajr or Isha by the ruling, which gives way to the angle's share beyond its limit."""
    gap = gap_of(method, night, altitude_sine(edge.angle_deg), edge.side, HALF_DAY_S)
    gap.is_fractional = True
    past_limit = (abs(night.latitude_deg) - _LIMIT_DEG) / _FADE_DEG
    # Towards the limit the fast days dwindle to none, so that no real time is replaced beyond it.
    inside = between(0.0, -past_limit, 1.0)
    fast_days = _fast_days(gap.summer, gap.turn) * inside * inside
    gap.since_days += fast_days
    gap.until_days += fast_days
    occurs = edge.side * edge.twilight_s < LATEST_MIDNIGHT_S
    if occurs and (inside == 0.0 or min(gap.since_days, gap.until_days) <= 0.0):
        return edge.twilight_s, NONE
    if night.league_share == 0.0:
        night.league_share = _mean_share(gap.summer, night) if past_limit < 1.0 else ABSENT
    share = night.league_share
    if past_limit > 0.0:
        share += past_limit * (angle_share(edge.angle_deg) - share)
    if twilight.minutes != 0.0 or method.shafaq != 0 or method.twilight_model != 0:
        return gradual_twilight(method, twilight, night, edge, share)
    return eased_twilight(method, night, edge, gap, share)


def _fast_days(summer: Summer, turn: float) -> float:
    """For how long before it fails at `turn` a twilight moves faster than the League allows.

    At t days before, its hour angle from midnight is √(2 c t), where c is the declination's rate
    over cos latitude cos declination. That changes by r a day when t = c / 2r².
    """
    sin_dec = summer.sin_obliquity * cos(turn)
    rate = summer.sin_obliquity * sin(turn) * RADIANS_PER_DAY
    rate /= (1.0 - sin_dec * sin_dec) * summer.cos_latitude
    return rate / (2.0 * _FASTEST_RAD_PER_DAY * _FASTEST_RAD_PER_DAY)


def _mean_share(summer: Summer, night: Night) -> float:
    """The year's mean share of the night from sunset to Isha, on the days when Isha is settled."""
    isha_sine = altitude_sine(night.isha_deg)
    horizon_sine = altitude_sine(night.horizon_deg)
    start = turn_when(summer, isha_sine, HALF_DAY_S)
    start += _fast_days(summer, start) * RADIANS_PER_DAY
    slowness = _JUNE_SLOWNESS if night.latitude_deg > 0.0 else -_JUNE_SLOWNESS
    total = 0.0
    days = 0.0
    for along, weight in _QUADRATURE:
        turn = start + (pi - start) * along
        sunset = hour_angle_on(summer, turn, horizon_sine)
        isha = hour_angle_on(summer, turn, isha_sine)
        if sunset > 0.0 and isha < pi:
            share_of_days = weight * (1.0 + slowness * cos(turn))
            total += share_of_days * 0.5 * (isha - sunset) / (pi - sunset)
            days += share_of_days
    return total / days if days > 0.0 else ABSENT
