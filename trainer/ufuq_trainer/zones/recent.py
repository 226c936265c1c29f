"""The zones whose rules changed lately, and how a host that has missed the change is known.

A zone counts as changed if its lasting rule does not give all of its offsets since `KNOWN_FROM`.
"""

from base64 import b64encode
from datetime import date, timedelta
from functools import cache
from itertools import accumulate, chain, groupby, islice

import tzdata

from ufuq.core.clock import utc_offset_s
from ufuq.core.models import zones as shipped
from ufuq.core.posix_tz import parse_clock

from ..artifacts import GENERATED_NOTICE, bytes_source
from .database import (
    CREDIT,
    DAY_MINUTES,
    MINUTE,
    STEP_MINUTES,
    ZERO,
    Changes,
    lasting_rule,
    listed_changes,
    minute_of,
    offset_minutes,
    packed_rule,
    packed_time,
    zone_file,
    zone_names,
    zone_of,
)
from .older_rules import OLDER_RULES

KNOWN_FROM = date(2021, 1, 1)  # the year of the oldest Python that ufuq runs on
LISTED_UNTIL = date(2090, 1, 1)  # the database lists Palestine's Ramadans to 2086
NEW_NAMES = ("Europe/Kyiv",)  # unknown to old hosts, though its rule is old
# Half years, to meet both seasons, for as far ahead as a newer host is likely to differ.
CHECK_STEP_MINUTES = 182 * DAY_MINUTES
STEPPED_CHECKS = 6
YEAR_MINUTES = 366 * DAY_MINUTES


@cache
def known_until() -> int:
    """The day on which a release is first built is the last on which it is known to be newest."""
    is_new = tzdata.IANA_VERSION > shipped.ZONE_RELEASE
    return minute_of(date.today()) if is_new else shipped.KNOWN_UNTIL_MINUTE


def changed_zones() -> dict[bytes, Changes]:
    """Each one's file, with its changes."""
    soon = (ZERO + known_until() * MINUTE).date() + timedelta(730)
    named = {zone_file(name) for name in (*NEW_NAMES, *OLDER_RULES)}
    files = dict.fromkeys(map(zone_file, zone_names()))
    return {file: _changes(file) for file in files if file in named or _departures(file, soon)}


def files(changed: dict[bytes, Changes]) -> dict[str, str]:
    lines = "".join(f"    {b64encode(file)!r},\n" for file in changed)
    return {
        "runtime/ufuq/core/models/zones.py": _table(changed),
        "runtime/ufuq/models/zone_files.py": (
            f'# {GENERATED_NOTICE}\n"""TZif files in base 64, from {CREDIT}."""\n\n'
            f"# In the order of `core.models.zones`.\n"
            f"ZONE_FILES: tuple[bytes, ...] = (\n{lines})\n"
        ),
    }


def _departures(file: bytes, until: date) -> list[int]:
    """Minutes at which the lasting rule is wrong: beside each change, and every few days."""
    zone, clock = zone_of(file), parse_clock(lasting_rule(file))
    changes = listed_changes(file, KNOWN_FROM, until)[1:]
    beside = [minute - side for minute, _ in changes for side in (1, 0)]
    return [
        minute
        for minute in (*beside, *range(minute_of(KNOWN_FROM), minute_of(until), STEP_MINUTES))
        if utc_offset_s(clock, 0, 60 * minute) != 60 * offset_minutes(zone, minute)
    ]


def _changes(file: bytes) -> Changes:
    """The changes that are past, and those to come until the lasting rule can take over."""
    changes, until = listed_changes(file, KNOWN_FROM, LISTED_UNTIL), known_until()
    last_departure = max(_departures(file, LISTED_UNTIL), default=0)
    if last_departure <= until - STEP_MINUTES:
        return [change for change in changes if change[0] <= until]
    count = sum(minute <= max(last_departure, until) for minute, _ in changes)
    # One more change, or a repeat of the last offset, marks where the list hands over.
    return [*changes, (last_departure + STEP_MINUTES, changes[-1][1])][: count + 1]


def _telling_minute(file: bytes, older_rule: str) -> int:
    """The middle of a spell in which an older rule is wrong: the last one, or else the next.

    Not its edge, which a later release may move by an hour or a day.
    """
    zone, clock, now = zone_of(file), parse_clock(older_rule), known_until()

    def is_wrong(minute: int) -> bool:
        return utc_offset_s(clock, 0, 60 * minute) != 60 * offset_minutes(zone, minute)

    hours = chain(range(now, minute_of(KNOWN_FROM), -60), range(now, now + 2 * YEAR_MINUTES, 60))
    spell = next(list(islice(run, 24 * 366)) for wrong, run in groupby(hours, is_wrong) if wrong)
    return spell[len(spell) // 2]


def _older_offsets(rule: str, telling_minute: int) -> bytes:
    stepped = (known_until() + check * CHECK_STEP_MINUTES for check in range(STEPPED_CHECKS))
    clock = parse_clock(rule)
    return bytes(
        packed_time(utc_offset_s(clock, 0, 60 * minute)) for minute in (*stepped, telling_minute)
    )


def _table(zones: dict[bytes, Changes]) -> str:
    until = known_until()
    names = {
        name: zone
        for zone, file in enumerate(zones)
        for name in zone_names()
        if zone_file(name) == file
    }
    rows = [change for changes in zones.values() for change in changes]
    rules_of = {zone_file(name): rules for name, rules in OLDER_RULES.items()}
    older = [
        (rule, _telling_minute(file, rule)) for file in zones for rule in rules_of.get(file, ())
    ]
    first_older = bytes(accumulate((len(rules_of.get(file, ())) for file in zones), initial=0))
    clocks = b"".join(packed_rule(lasting_rule(file)) for file in zones)
    return f'''\
# {GENERATED_NOTICE}
"""Zones whose rules changed lately, from {CREDIT}."""

ZONE_RELEASE = "{tzdata.IANA_VERSION}"
KNOWN_FROM_MINUTE = {minute_of(KNOWN_FROM)}  # {KNOWN_FROM}
KNOWN_UNTIL_MINUTE = {until}  # {(ZERO + until * MINUTE).date()}, when that release was the newest
CHECK_STEP_MINUTES = {CHECK_STEP_MINUTES}
STEPPED_CHECKS = {STEPPED_CHECKS}

ZONE_NAMES: "tuple[str, ...]" = {tuple(names)}
ZONE_OF_NAME: "tuple[int, ...]" = {tuple(names.values())}
# For each zone: its packed clock after its last listed change, and where its changes start.
{bytes_source("LASTING_CLOCKS", clocks)}\
FIRST_CHANGES: "tuple[int, ...]" = {tuple(accumulate(map(len, zones.values()), initial=0))}
# For each change: its first minute, and the offset from then on.
CHANGE_MINUTES: "tuple[int, ...]" = {tuple(minute for minute, _ in rows)}
CHANGE_OFFSET_MINUTES: "tuple[int, ...]" = {tuple(offset for _, offset in rows)}

# For each zone: where the rules that it had in earlier releases start.
{bytes_source("FIRST_OLDER_RULES", first_older)}\
# For each older rule: a minute at which it is wrong; its offsets at the stepped checks and at that.
OLDER_RULE_MINUTES: "tuple[int, ...]" = {tuple(minute for _, minute in older)}
{bytes_source("OLDER_RULE_OFFSETS", b"".join(_older_offsets(*each) for each in older))}\
'''
