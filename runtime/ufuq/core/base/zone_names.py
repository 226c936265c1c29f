"""The zones of `zone_table` by their IANA names."""

from ..clock import DAY_S, utc_between, utc_offset_s
from ..models.zone_names import NAME_ORDER, OLD_NAME_ZONES, OLD_NAMES, RECENT_ZONES, ZONE_TEXTS
from .clock_checks import BEFORE_ZONE_TABLE
from .letters import capital_at
from .zone_table import NO_ZONE, zone_clock

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..clock import UtcMoment


def zone_name(zone: int) -> str:
    """The zone's present name."""
    return ZONE_TEXTS[zone]


def find_zone(name: str) -> int:
    """The zone that has or had this name, in any letter case; or `NO_ZONE`."""
    low = 0
    high = len(NAME_ORDER) // 2
    while low < high:
        middle = (low + high) // 2
        row = _number_at(NAME_ORDER, middle)
        old = row - len(ZONE_TEXTS)
        order = _order(name, ZONE_TEXTS[row] if old < 0 else OLD_NAMES[old])
        if order == 0:
            return row if old < 0 else _number_at(OLD_NAME_ZONES, old)
        if order < 0:
            high = middle
        else:
            low = middle + 1
    return NO_ZONE


def named_offset_s(zone: int, day: int, seconds: int) -> int:
    """How far the zone is ahead of UTC, `seconds` after 00:00 UTC on `day`. Right from 2021 on."""
    if RECENT_ZONES[zone] == 0:
        return utc_offset_s(zone_clock(zone), day, seconds)
    from .zones import DAY_MINUTES, zone_offset_s

    return zone_offset_s(RECENT_ZONES[zone] - 1, DAY_MINUTES * day + seconds // 60)


def check_named_day(day: int) -> int:
    """A fault in `CLOCK_REFUSALS` if `named_offset_s` must not be shown as that day's clock."""
    from ..models.zones import KNOWN_FROM_MINUTE

    return BEFORE_ZONE_TABLE if day < KNOWN_FROM_MINUTE // 1440 else 0


def utc_of_named_reading(zone: int, day: int, clock_s: int, is_second: bool) -> "UtcMoment":
    """`clock.utc_of_reading`, by `named_offset_s`."""
    before_s = named_offset_s(zone, day, clock_s - DAY_S)
    after_s = named_offset_s(zone, day, clock_s + DAY_S)
    fits_before = named_offset_s(zone, day, clock_s - before_s) == before_s
    fits_after = named_offset_s(zone, day, clock_s - after_s) == after_s
    return utc_between(day, clock_s, before_s, after_s, fits_before, fits_after, is_second)


def _number_at(numbers: bytes, index: int) -> int:
    return 256 * numbers[2 * index] + numbers[2 * index + 1]


def _order(first: str, second: str) -> int:
    """Negative if the first name sorts before the second, in capitals."""
    for at in range(min(len(first), len(second))):
        if capital_at(first, at) != capital_at(second, at):
            return capital_at(first, at) - capital_at(second, at)
    return len(first) - len(second)
