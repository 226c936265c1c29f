"""The zones whose rules changed lately, for hosts whose own zone database is out of date.

A `minute` counts from 2000-01-01 00:00 UTC. A layer reads the host's offsets at a zone's check
minutes, and uses `zone_offset_s` in its place if `is_older_host`.
"""

from ..clock import packed_clock, packed_s, utc_offset_s
from ..models.zones import (
    CHANGE_MINUTES,
    CHANGE_OFFSET_MINUTES,
    CHECK_STEP_MINUTES,
    FIRST_CHANGES,
    FIRST_OLDER_RULES,
    KNOWN_UNTIL_MINUTE,
    LASTING_CLOCKS,
    OLDER_RULE_MINUTES,
    OLDER_RULE_OFFSETS,
    STEPPED_CHECKS,
    ZONE_NAMES,
    ZONE_OF_NAME,
)

NO_ZONE = -1
DAY_MINUTES = 1440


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
        clock = packed_clock(LASTING_CLOCKS, zone)
        return utc_offset_s(clock, minute // DAY_MINUTES, minute % DAY_MINUTES * 60)
    while change > FIRST_CHANGES[zone] and minute < CHANGE_MINUTES[change]:
        change -= 1
    return 60 * CHANGE_OFFSET_MINUTES[change]


def zone_check_count(zone: int) -> int:
    """How many check minutes the zone has."""
    return STEPPED_CHECKS + FIRST_OLDER_RULES[zone + 1] - FIRST_OLDER_RULES[zone]


def zone_check_minute(zone: int, check: int) -> int:
    """Every half year from the last known minute on, then one for each of its older rules."""
    if check < STEPPED_CHECKS:
        return KNOWN_UNTIL_MINUTE + check * CHECK_STEP_MINUTES
    return OLDER_RULE_MINUTES[FIRST_OLDER_RULES[zone] + check - STEPPED_CHECKS]


def is_older_host(zone: int, offsets_s: "tuple[int, ...]") -> bool:
    """Whether a host that has these offsets at the check minutes follows a rule since replaced.

    A host that differs in any other way may know better, and is left alone.
    """
    first = FIRST_OLDER_RULES[zone]
    for rule in range(first, FIRST_OLDER_RULES[zone + 1]):
        at = rule * (STEPPED_CHECKS + 1)
        own_s = packed_s(OLDER_RULE_OFFSETS[at + STEPPED_CHECKS])
        matches = offsets_s[STEPPED_CHECKS + rule - first] == own_s
        for check in range(STEPPED_CHECKS):
            matches = matches and offsets_s[check] == packed_s(OLDER_RULE_OFFSETS[at + check])
        if matches:
            return True
    return False
