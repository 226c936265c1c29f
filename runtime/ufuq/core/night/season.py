"""The Sun over one summer, in closed form, so that a rule can find another day without a search.

This is the Astronomical Almanac's low-precision Sun, good to 0.01°: a hundredth of a day.
A southern place is mirrored into the north. Three measures recur:

- A `date` is days from the summer's `first_day`. A whole date is that day's local mean noon, or
  its 00:00 UTC where the method holds the declination.
- A `turn` is the Sun's longitude past the summer solstice, in radians.
- A `half` is SPRING before that solstice and AUTUMN after it.

A time of day is in seconds from local mean noon, so equal times show alike on a clock.
"""

from math import acos, asin, atan2, cos, pi, sin, sqrt

from ..sky.sun import RADIANS_PER_DEGREE, SECONDS_PER_RADIAN, TURN

TYPE_CHECKING = False

if TYPE_CHECKING:
    Summer = tuple[int, float, float, float, float, float]
    """One place's summer.

    first_day: the day that dates count from
    mean_solstice: the date on which the mean Sun reaches the solstice
    anomaly_rad: the solstice's longitude past perihelion
    sin_latitude: never negative
    cos_latitude: of the same latitude
    sin_obliquity: the sine of the greatest declination
    """

    HeldSun = tuple[float, float, float]
    """The Sun of one date. The sine of its altitude at hour angle H is `mean + swing` cos H.

    mean: sin latitude × sin declination
    swing: cos latitude × cos declination
    transit_s: the time of its transit
    """

SPRING = -1.0
AUTUMN = 1.0
YEAR_DAYS = 365.24219
RADIANS_PER_DAY = TURN / YEAR_DAYS
_ECCENTRICITY = 0.0167
_TAN_HALF_OBLIQUITY_SQUARED = 0.04303


def summer_of(latitude_deg: float, longitude_deg: float, day: int, holds_sun: bool) -> "Summer":
    """The summer whose solstice is nearest to a day."""
    southern = 0.5 if latitude_deg < 0.0 else 0.0
    years = int((day + 10.0) / YEAR_DAYS - southern + 1000.0) - 1000
    # The apparent mean longitude reached 90° at 2000-01-01 00:00 UTC plus 172.508 days.
    mean_solstice = 172.508 + southern * YEAR_DAYS + years * 0.24219
    if not holds_sun:
        mean_solstice += longitude_deg / 360.0 - 0.5
    perihelion_deg = 282.94 + 0.0172 * years
    latitude = abs(latitude_deg) * RADIANS_PER_DEGREE
    return (
        365 * years,
        mean_solstice,
        (90.0 + 360.0 * southern - perihelion_deg) * RADIANS_PER_DEGREE,
        sin(latitude),
        cos(latitude),
        0.397777 - 2.08e-6 * years,
    )


def turn_when(summer: "Summer", sine: float, cos_hour_angle: float) -> float:
    """The autumn turn at which the Sun has an altitude, given by its sine, at an hour angle.

    It is 0 if the Sun is lower all year, and π if it is higher.
    """
    _, _, _, sin_latitude, cos_latitude, sin_obliquity = summer
    across = cos_latitude * cos_hour_angle
    reach = sine / sqrt(sin_latitude * sin_latitude + across * across)
    if abs(reach) >= 1.0:
        return 0.0 if reach > 0.0 else pi
    ratio = sin(asin(reach) - atan2(across, sin_latitude)) / sin_obliquity
    return 0.0 if ratio >= 1.0 else pi if ratio <= -1.0 else acos(ratio)


def midnight_turn(summer: "Summer", sine: float) -> float:
    """`turn_when` at midnight, when the declination is the altitude plus the colatitude."""
    _, _, _, sin_latitude, cos_latitude, sin_obliquity = summer
    ratio = (sine * sin_latitude + sqrt(1.0 - sine * sine) * cos_latitude) / sin_obliquity
    return 0.0 if ratio >= 1.0 else pi if ratio <= -1.0 else acos(ratio)


def date_of(summer: "Summer", turn: float) -> float:
    """The date of a turn."""
    _, mean_solstice, anomaly_rad, _, _, _ = summer
    anomaly = turn + anomaly_rad
    centre = _ECCENTRICITY * sin(anomaly) * (2.0 - 1.5 * _ECCENTRICITY * cos(anomaly))
    return mean_solstice + (turn - centre) / RADIANS_PER_DAY


def sun_on(summer: "Summer", date: float) -> "HeldSun":
    """The Sun of a date."""
    _, mean_solstice, anomaly_rad, sin_latitude, cos_latitude, sin_obliquity = summer
    mean_turn = (date - mean_solstice) * RADIANS_PER_DAY
    anomaly = mean_turn + anomaly_rad
    centre = _ECCENTRICITY * sin(anomaly) * (2.0 + 2.5 * _ECCENTRICITY * cos(anomaly))
    turn = mean_turn + centre
    sin_dec = sin_obliquity * cos(turn)
    y = _TAN_HALF_OBLIQUITY_SQUARED
    reduction = y * sin(2.0 * turn) * (1.0 + y * cos(2.0 * turn))
    return (
        sin_latitude * sin_dec,
        cos_latitude * sqrt(1.0 - sin_dec * sin_dec),
        (centre + reduction) * SECONDS_PER_RADIAN,
    )


def time_s(sun: "HeldSun", sine: float, side: float) -> float:
    """When the Sun passes an altitude, or comes nearest to it."""
    mean, swing, transit_s = sun
    cosine = (sine - mean) / swing
    hour_angle = pi if cosine <= -1.0 else 0.0 if cosine >= 1.0 else acos(cosine)
    return transit_s + side * hour_angle * SECONDS_PER_RADIAN


def date_when(summer: "Summer", sine: float, at_s: float, half: float, transit_s: float) -> float:
    """The date on which the Sun passes an altitude at a given time of day.

    `transit_s` is that of a date within a few weeks of the answer.
    """
    date = date_of(
        summer, half * turn_when(summer, sine, cos((at_s - transit_s) / SECONDS_PER_RADIAN))
    )
    _, _, nearer_s = sun_on(summer, date)
    return date_of(
        summer, half * turn_when(summer, sine, cos((at_s - nearer_s) / SECONDS_PER_RADIAN))
    )
