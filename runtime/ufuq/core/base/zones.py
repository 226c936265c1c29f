"""The zones whose rules changed lately, for hosts whose own zone database is out of date.

A `minute` counts from 2000-01-01 00:00 UTC. A host that gives another offset than `zone_offset_s`
at any of a zone's check minutes has missed a change, since they all lie in the past.
"""

from ..models.zones import (
    CHANGE_MINUTES,
    CHANGE_OFFSET_MINUTES,
    FIRST_CHANGES,
    KNOWN_FROM_MINUTE,
    KNOWN_UNTIL_MINUTE,
    LASTING_RULES,
    ZONE_NAMES,
    ZONE_OF_NAME,
)

NO_ZONE = -1
DAY_MINUTES = 1440
# Half a year, so that the checks meet any summer time that the zone has given up.
CHECK_STEP_MINUTES = 182 * DAY_MINUTES
STEPPED_CHECKS = (KNOWN_UNTIL_MINUTE - KNOWN_FROM_MINUTE) // CHECK_STEP_MINUTES + 1


def recent_zone(name: str) -> int:
    """The number of the zone with that IANA name, or `NO_ZONE` if it has not changed lately."""
    for index in range(len(ZONE_NAMES)):
        if ZONE_NAMES[index] == name:
            return ZONE_OF_NAME[index]
    return NO_ZONE


def zone_offset_s(zone: int, minute: int) -> int:
    """How far the zone is ahead of UTC, at `KNOWN_FROM_MINUTE` or later."""
    change = FIRST_CHANGES[zone + 1] - 1
    if minute > CHANGE_MINUTES[change] and minute > KNOWN_UNTIL_MINUTE:
        from ..clock import utc_offset_s
        from ..posix_tz import parse_clock

        clock = parse_clock(LASTING_RULES[zone])
        return utc_offset_s(clock, minute // DAY_MINUTES, minute % DAY_MINUTES * 60)
    while change > FIRST_CHANGES[zone] and minute < CHANGE_MINUTES[change]:
        change -= 1
    return 60 * CHANGE_OFFSET_MINUTES[change]


def zone_check_count(zone: int) -> int:
    """How many check minutes the zone has."""
    change = FIRST_CHANGES[zone] + 1
    while change < FIRST_CHANGES[zone + 1] and CHANGE_MINUTES[change] <= KNOWN_UNTIL_MINUTE:
        change += 1
    return STEPPED_CHECKS + 2 * (change - FIRST_CHANGES[zone] - 1)


def zone_check_minute(zone: int, check: int) -> int:
    """Every half year back from the last known minute, then both sides of each past change."""
    if check < STEPPED_CHECKS:
        return KNOWN_UNTIL_MINUTE - check * CHECK_STEP_MINUTES
    side = check - STEPPED_CHECKS
    return CHANGE_MINUTES[FIRST_CHANGES[zone] + 1 + side // 2] - side % 2
