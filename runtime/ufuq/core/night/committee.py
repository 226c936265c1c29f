"""The Moonsighting Committee's twilights: Khalid Shaukat's curves of latitude and season."""

from math import isnan

from ..civil import day_of_year
from ..layout import NONE, SEASONAL
from ..method.record import Method
from ..sky.sun import EVENING
from .shapes import Edge, Night

TYPE_CHECKING = False

if TYPE_CHECKING:
    SeasonalCurve = tuple[float, float, float, float, float]
    """The length of a twilight through the year, in minutes.

    at_equator: all year
    midwinter: added at 55° of latitude
    day_91: likewise, that many days from midwinter
    day_137: likewise
    midsummer: likewise, 183 days from midwinter
    """

FAJR_CURVE = 0
# Fajr's, then Isha's by general, red and white shafaq.
_CURVES: "tuple[SeasonalCurve, ...]" = (
    (75.0, 28.65, 19.44, 32.74, 48.10),
    (75.0, 25.60, 2.05, -9.21, 6.14),
    (62.0, 17.40, -7.16, 5.12, 19.44),
    (75.0, 25.60, 7.16, 36.84, 81.84),
)


def apply_curve(method: Method, night: Night, edge: Edge) -> None:
    """The curve's time replaces the angle's, unless that is nearer to noon."""
    curve = method.shafaq if edge.side == EVENING else FAJR_CURVE
    seasonal = edge.horizon_s + edge.side * twilight_length_s(curve, night.latitude_deg, night.day)
    if not edge.side * edge.twilight_s < edge.side * seasonal:
        is_estimate = edge.polar_rule == NONE and isnan(edge.twilight_s)
        edge.rule = SEASONAL if is_estimate else edge.polar_rule
        edge.twilight_s = seasonal


def twilight_length_s(curve: int, latitude_deg: float, day: int) -> float:
    """The time from Fajr to sunrise, or from sunset to Isha."""
    nth = day_of_year(day)
    year_days = 366 if day_of_year(day - nth + 366) == 366 else 365
    since_midwinter = (nth + 10 if latitude_deg >= 0.0 else nth + 193 - year_days) % year_days
    days = min(since_midwinter, 366 - since_midwinter)
    at_equator, midwinter, day_91, day_137, midsummer = _CURVES[curve]
    if days < 91:
        at_55 = midwinter + days / 91.0 * (day_91 - midwinter)
    elif days < 137:
        at_55 = day_91 + (days - 91) / 46.0 * (day_137 - day_91)
    else:
        at_55 = day_137 + (days - 137) / 46.0 * (midsummer - day_137)
    return 60.0 * (at_equator + at_55 * abs(latitude_deg) / 55.0)
