"""Reads the generated tables of an authority that prints one timetable for each zone or town.

Such an area is a district. Its label on the authority's map is one more than its row of `points`:

    2 bytes   latitude, in hundredths of a degree from 90°S
    2 bytes   longitude, in hundredths of a degree from 180°W
    1 byte    its row of `rules`

A row of `rules` is a height in tens of metres, or `OWN_POINT`, and then for each part of the year
the minutes to add to the six times, counted from `NO_MINUTES`.
"""

from ..layout import ASR, DHUHR, FAJR, ISHA, MAGHRIB, SUNRISE, TIMES
from ..sky.label_map import label_at
from ..sky.sun import ABSENT

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from .record import Shifts

    District = tuple[float, float, float, Shifts]
    """How an authority works out the timetable that serves a place.

    latitude_deg: of the point for which it is worked out
    longitude_deg: of that point
    elevation_m: of that point; absent if the place keeps its own
    added_s: whole minutes that are added to the rounded times, in seconds
    """

POINT_BYTES: "Final" = 5
STEPS_PER_DEGREE: "Final" = 100.0
HEIGHT_STEP_M: "Final" = 10.0
OWN_POINT: "Final" = 255  # the minutes are added to the times of the place itself
NO_MINUTES: "Final" = 128
FURTHEST_DEG: "Final" = 5.0  # from a district's point; far from its points a map may say anything
_NOTHING_ADDED: "Shifts" = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0)


def no_district(latitude_deg: float, longitude_deg: float) -> "District":
    """A place that has times of its own."""
    return latitude_deg, longitude_deg, ABSENT, _NOTHING_ADDED


def read_district(
    district_map: bytes,
    points: bytes,
    rules: bytes,
    parts: int,
    part: int,
    latitude_deg: float,
    longitude_deg: float,
) -> "District":
    """The district at a place, in one of the year's `parts`, counted from 0."""
    at = POINT_BYTES * (label_at(district_map, latitude_deg, longitude_deg) - 1)
    if at < 0:
        return no_district(latitude_deg, longitude_deg)
    north_deg = (256 * points[at] + points[at + 1]) / STEPS_PER_DEGREE - 90.0
    east_deg = (256 * points[at + 2] + points[at + 3]) / STEPS_PER_DEGREE - 180.0
    if abs(north_deg - latitude_deg) + abs(east_deg - longitude_deg) > FURTHEST_DEG:
        return no_district(latitude_deg, longitude_deg)
    at = points[at + 4] * (1 + TIMES * parts)
    height = rules[at]
    at += 1 + TIMES * part
    added_s: Shifts = (
        60.0 * (rules[at + FAJR] - NO_MINUTES),
        60.0 * (rules[at + SUNRISE] - NO_MINUTES),
        60.0 * (rules[at + DHUHR] - NO_MINUTES),
        60.0 * (rules[at + ASR] - NO_MINUTES),
        60.0 * (rules[at + MAGHRIB] - NO_MINUTES),
        60.0 * (rules[at + ISHA] - NO_MINUTES),
    )
    if height == OWN_POINT:
        return latitude_deg, longitude_deg, ABSENT, added_s
    return north_deg, east_deg, HEIGHT_STEP_M * height, added_s
