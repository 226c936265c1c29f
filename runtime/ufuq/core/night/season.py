"""The Sun over one summer, in closed form, so that a rule can find another day without a search.

This is the Astronomical Almanac's low-precision Sun, good to 0.01°: a hundredth of a day.
A southern place is mirrored into the north. Three measures recur:

- A `date` is days from the summer's `first_day`. A whole date is that day's local mean noon, or
  its 00:00 UTC where the method keeps the declination fixed all day.
- A `turn` is the Sun's longitude past the summer solstice, in radians.
- A `half` is SPRING before that solstice and AUTUMN after it.

A time of day is in seconds from today's transit by the clock, so equal times show alike.
"""

from math import acos, asin, atan2, cos, floor, pi, sin, sqrt

from ..method.record import Method
from ..sky.sun import HALF_DAY_S, RADIANS_PER_DEGREE, SECONDS_PER_RADIAN, TURN
from .shapes import Night

SPRING = -1.0
AUTUMN = 1.0
YEAR_DAYS = 365.24219
RADIANS_PER_DAY = TURN / YEAR_DAYS
_ECCENTRICITY = 0.0167
_TAN_HALF_OBLIQUITY_SQUARED = 0.04303


class Summer:
    """One place's summer, as seen from today.

    first_day: the day that dates count from
    date: today's
    mean_solstice: the date on which the mean Sun reaches the solstice
    anomaly_rad: the solstice's longitude past perihelion
    sin_latitude: never negative
    sin_obliquity: the sine of the greatest declination
    mean_noon_s: the time of local mean noon
    """

    __slots__ = (
        *("first_day", "date", "mean_solstice", "anomaly_rad"),
        *("sin_latitude", "cos_latitude", "sin_obliquity", "mean_noon_s"),
    )

    def __init__(self, night: Night, years: int, southern: float, noon_days: float) -> None:
        self.first_day: int = 365 * years
        self.date: int = night.day - 365 * years
        # The apparent mean longitude reached 90° at 2000-01-01 00:00 UTC plus 172.508 days.
        self.mean_solstice: float = 172.508 + southern * YEAR_DAYS + years * 0.24219 - noon_days
        # Perihelion was at 282.94° in 2000.
        self.anomaly_rad: float = (
            90.0 + 360.0 * southern - 282.94 - 0.0172 * years
        ) * RADIANS_PER_DEGREE
        self.sin_latitude: float = sin(abs(night.latitude_deg) * RADIANS_PER_DEGREE)
        self.cos_latitude: float = cos(night.latitude_deg * RADIANS_PER_DEGREE)
        self.sin_obliquity: float = 0.397777 - 2.08e-6 * years
        self.mean_noon_s: float = HALF_DAY_S - 240.0 * night.longitude_deg - night.noon


def summer_of(method: Method, night: Night) -> Summer:
    """The summer whose solstice is nearest to a day."""
    southern = 0.5 if night.latitude_deg < 0.0 else 0.0
    years = floor((night.day + 10.0) / YEAR_DAYS - southern)
    noon_days = 0.0 if method.hold_declination else 0.5 - night.longitude_deg / 360.0
    return Summer(night, years, southern, noon_days)


def turn_when(summer: Summer, sine: float, from_transit_s: float) -> float:
    """The autumn turn at which the Sun has an altitude, given by its sine, so long from transit.

    It is 0 if the Sun is lower all year, and π if it is higher.
    """
    across = summer.cos_latitude * cos(from_transit_s / SECONDS_PER_RADIAN)
    reach = sine / sqrt(summer.sin_latitude * summer.sin_latitude + across * across)
    if abs(reach) >= 1.0:
        return 0.0 if reach > 0.0 else pi
    return _safe_acos(sin(asin(reach) - atan2(across, summer.sin_latitude)) / summer.sin_obliquity)


def date_of(summer: Summer, turn: float) -> float:
    """The date of a turn."""
    anomaly = turn + summer.anomaly_rad
    centre = _ECCENTRICITY * sin(anomaly) * (2.0 - 1.5 * _ECCENTRICITY * cos(anomaly))
    return summer.mean_solstice + (turn - centre) / RADIANS_PER_DAY


def time_on_s(summer: Summer, date: float, sine: float, side: float) -> float:
    """When the Sun passes an altitude, or comes nearest to it. A `side` of 0 gives the transit."""
    mean_turn = (date - summer.mean_solstice) * RADIANS_PER_DAY
    anomaly = mean_turn + summer.anomaly_rad
    centre = _ECCENTRICITY * sin(anomaly) * (2.0 + 2.5 * _ECCENTRICITY * cos(anomaly))
    turn = mean_turn + centre
    y = _TAN_HALF_OBLIQUITY_SQUARED
    reduction = y * sin(2.0 * turn) * (1.0 + y * cos(2.0 * turn))
    hour_angle = side * hour_angle_on(summer, turn, sine)
    return summer.mean_noon_s + (centre + reduction + hour_angle) * SECONDS_PER_RADIAN


def hour_angle_on(summer: Summer, turn: float, sine: float) -> float:
    """The evening's hour angle at an altitude: 0 if the Sun stays below it, and π if above."""
    sin_dec = summer.sin_obliquity * cos(turn)
    swing = summer.cos_latitude * sqrt(1.0 - sin_dec * sin_dec)
    return _safe_acos((sine - summer.sin_latitude * sin_dec) / swing)


def date_when(summer: Summer, sine: float, at_s: float, half: float, transit_s: float) -> float:
    """The date on which the Sun passes an altitude at a given time of day.

    `transit_s` is that of a date within a few weeks of the answer.
    """
    date = date_of(summer, half * turn_when(summer, sine, at_s - transit_s))
    return date_of(summer, half * turn_when(summer, sine, at_s - time_on_s(summer, date, 0.0, 0.0)))


def _safe_acos(cosine: float) -> float:
    return 0.0 if cosine >= 1.0 else pi if cosine <= -1.0 else acos(cosine)
