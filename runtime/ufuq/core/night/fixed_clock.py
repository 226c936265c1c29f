"""A summer twilight that stays at one time on the clock, as Norway's and Belgium's tables have."""

from math import floor

from ..sky.sun import ABSENT, HALF_DAY_S, altitude_sine
from .season import AUTUMN, SPRING, Summer, date_of, time_on_s, turn_when
from .shapes import Edge

TWILIGHT_FROM_NOON_DAYS = 0.4
HORIZON_SINE = altitude_sine(50.0 / 60.0)


def solstice_of(summer: Summer) -> int:
    return floor(summer.mean_solstice + 0.5)


def fixed_time_s(summer: Summer, edge: Edge, spring_deg: float, autumn_deg: float) -> float:
    """The twilight of the nearest night on which the Sun sinks so many degrees past its angle.

    It is absent if tonight is such a night.
    """
    half = SPRING if summer.date < solstice_of(summer) else AUTUMN
    depth_deg = edge.angle_deg + (spring_deg if half == SPRING else autumn_deg)
    turn = turn_when(summer, altitude_sine(depth_deg), HALF_DAY_S)
    end = date_of(summer, half * turn) - 0.5 * edge.side
    if turn == 0.0 or half * (end - summer.date) <= 0.0:
        return ABSENT
    nearest = -half * floor(-half * end) + edge.side * TWILIGHT_FROM_NOON_DAYS
    return time_on_s(summer, nearest, altitude_sine(edge.angle_deg), edge.side)
