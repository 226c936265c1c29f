"""The zone, and so the country, at a point: for choosing a clock and a method.

It takes no side on a border. Near one, and on disputed land, it gives each candidate.
"""

from .base.zone_table import NO_ZONE, are_alike, zone_country
from .models.zone_map import FIRST_SHARED_LABEL, SEA_LABEL, SHARED_ZONES, ZONE_MAP
from .models.zone_table import BELGRADE_ZONE, KOSOVO_ZONE
from .sky.label_map import labels_near

TYPE_CHECKING = False

if TYPE_CHECKING:
    Located = tuple[int, int, int, int]
    """The zones that a point may be in. Each differs from the others in country or in clock.

    zone: the likeliest, or `NO_ZONE` at sea
    second: another, or `NO_ZONE` if there is no doubt
    third: another, or `NO_ZONE`
    fourth: another, or `NO_ZONE`
    """

BORDER_REACH_DEG = 0.08  # 9 km north and south; the map's cuts seldom stray further from a border
NOWHERE: "Located" = (NO_ZONE, NO_ZONE, NO_ZONE, NO_ZONE)


def locate(latitude_deg: float, longitude_deg: float) -> "Located":
    """The zones at a place that has passed `check_place`. `base.zone_table` says what each is."""
    return locate_on(ZONE_MAP, latitude_deg, longitude_deg)


def locate_on(zone_map: bytes, latitude_deg: float, longitude_deg: float) -> "Located":
    """`locate` on another map with the same labels, such as one fitted to part of the towns."""
    near = labels_near(zone_map, latitude_deg, longitude_deg, BORDER_REACH_DEG)
    found = with_label(NOWHERE, near.own)
    for index in range(near.count):
        found = with_label(found, near.labels[index])
    return found


def settle(found: "Located", named_zone: int) -> "Located":
    """Only the candidates that keep the named zone's clock in its country, or else are in it.

    A zone from further away, such as a traveller's, settles nothing. Nor does `NO_ZONE`.
    """
    if named_zone == NO_ZONE:
        return found
    zone, second, third, fourth = found
    best = 0
    kept = NOWHERE
    for candidate in (zone, second, third, fourth):
        agreement = _agreement(candidate, named_zone)
        if agreement > best:
            best = agreement
            kept = NOWHERE
        if candidate != NO_ZONE and agreement == best:
            kept = _with_zone(kept, named_zone if are_alike(candidate, named_zone) else candidate)
    return kept


def _agreement(zone: int, named_zone: int) -> int:
    """2 for the named zone's country and clock, 1 for its country alone, and otherwise 0."""
    if zone == NO_ZONE:
        return 0
    if are_alike(zone, named_zone) or (zone == KOSOVO_ZONE and named_zone == BELGRADE_ZONE):
        return 2
    return 1 if zone_country(zone) == zone_country(named_zone) else 0


def with_label(found: "Located", label: int) -> "Located":
    """With the zones that one of the map's labels stands for."""
    if label < FIRST_SHARED_LABEL:
        return _with_zone(found, label)
    if label == SEA_LABEL:
        return found
    pair = 2 * (label - FIRST_SHARED_LABEL)
    return _with_zone(_with_zone(found, SHARED_ZONES[pair]), SHARED_ZONES[pair + 1])


def _with_zone(found: "Located", new: int) -> "Located":
    """With one more candidate, unless it is like one of them or there is no room."""
    zone, second, third, fourth = found
    if zone == NO_ZONE:
        return new, second, third, fourth
    if are_alike(zone, new):
        return found
    if second == NO_ZONE:
        return zone, new, third, fourth
    if are_alike(second, new):
        return found
    if third == NO_ZONE:
        return zone, second, new, fourth
    return found if fourth != NO_ZONE or are_alike(third, new) else (zone, second, third, new)
