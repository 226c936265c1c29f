"""The default rule: a missing twilight moves by steps from the last real one to a share."""

from math import isnan

from ..layout import GRADUAL, LOCAL_RELATIVE, NONE, TWILIGHT_ANGLE
from ..method.record import Method, Twilight
from ..sky.sun import HALF_DAY_S, LATEST_MIDNIGHT_S, altitude_sine
from .easing import Gap, eased_s, gap_of
from .shapes import Edge, Night, angle_share, borrowing_rule

TYPE_CHECKING = False

if TYPE_CHECKING:
    from .shapes import Estimate


def gradual_twilight(
    method: Method, twilight: Twilight, night: Night, edge: Edge, league_share: float
) -> "Estimate":
    """Fajr or Isha. Its share of the night is the League's or, if that is absent, its angle's."""
    side = edge.side
    if side * edge.twilight_s < LATEST_MIDNIGHT_S:
        return edge.twilight_s, NONE
    if twilight.minutes != 0.0 or method.shafaq != 0:
        # An interval that passes midnight turns back by as much.
        turned = 2.0 * HALF_DAY_S - side * edge.twilight_s
        estimate, rule = _by_share(method, night, edge, league_share)
        return (side * turned, GRADUAL) if turned > side * estimate else (estimate, rule)
    gap = gap_of(method, night, altitude_sine(edge.angle_deg), side, HALF_DAY_S)
    gap.is_learned = method.twilight_model != 0
    return eased_twilight(method, night, edge, gap, league_share)


def eased_twilight(
    method: Method, night: Night, edge: Edge, gap: Gap, league_share: float
) -> "Estimate":
    """Fajr or Isha within its gap, on the way to its share or there."""
    estimate, rule = _by_share(method, night, edge, league_share)
    time = eased_s(method, night, gap, estimate)
    return time, rule if time == estimate or rule == LOCAL_RELATIVE else GRADUAL


def _by_share(method: Method, night: Night, edge: Edge, league_share: float) -> "Estimate":
    length_s = edge.side * night_length_s(method, night, edge.side)
    if isnan(league_share):
        return edge.horizon_s + angle_share(edge.angle_deg) * length_s, TWILIGHT_ANGLE
    return edge.horizon_s + league_share * length_s, LOCAL_RELATIVE


def night_length_s(method: Method, night: Night, side: float) -> float:
    """From sunset to sunrise on one side of the day, or with 0, as today's own two imply."""
    lean_s = night.sunset + night.sunrise
    if borrowing_rule(method, night) == NONE and abs(lean_s) < 600.0 < night.sunset:
        # As the days lengthen, sunset is further from the transit than sunrise was.
        daylight_s = night.sunset - night.sunrise
        return 86400.0 - daylight_s - side * lean_s * 86400.0 / daylight_s
    # Beside a polar day or night, the two halves of the day can be far from equal.
    is_last_night = side < 0.0 or (side == 0.0 and lean_s < 0.0)
    return 86400.0 - 2.0 * (-night.sunrise if is_last_night else night.sunset)
