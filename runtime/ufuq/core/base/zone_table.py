"""Every zone's country and present clock, for devices with no zone database.

A `zone` is a row of the generated tables. Rows move between releases, so store a zone's name.
"""

from ..clock import packed_clock
from ..models.zone_table import CLOCKS, COUNTRY_TEXTS, ZONE_CLOCKS, ZONE_COUNTRIES
from .country_codes import country_row

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..clock import Clock

NO_ZONE = -1


def zone_clock(zone: int) -> "Clock":
    """The rule that the zone follows now."""
    return packed_clock(CLOCKS, ZONE_CLOCKS[zone])


def zone_country(zone: int) -> str:
    """The ISO 3166 code of the zone's country. Empty for one such as Etc/GMT-3, which has none."""
    return COUNTRY_TEXTS[ZONE_COUNTRIES[zone]]


def are_alike(zone: int, other: int) -> bool:
    """Whether two zones are of one country and now keep one clock."""
    return ZONE_COUNTRIES[zone] == ZONE_COUNTRIES[other] and ZONE_CLOCKS[zone] == ZONE_CLOCKS[other]


def next_zone_in(code: str, after: int) -> int:
    """A zone for each clock of a country, the most peopled first. Starts and ends at `NO_ZONE`."""
    country = country_row(code)
    for zone in range(after + 1, len(ZONE_COUNTRIES)):
        if ZONE_COUNTRIES[zone] == country and not _repeats_a_clock(zone):
            return zone
    return NO_ZONE


def country_zone(code: str) -> int:
    """The zone of a country that has one clock. `NO_ZONE` if it has several, or is unknown."""
    zone = next_zone_in(code, NO_ZONE)
    return zone if next_zone_in(code, zone) == NO_ZONE else NO_ZONE


def _repeats_a_clock(zone: int) -> bool:
    earlier = zone - 1
    while earlier >= 0 and ZONE_COUNTRIES[earlier] == ZONE_COUNTRIES[zone]:
        if are_alike(earlier, zone):
            return True
        earlier -= 1
    return False
