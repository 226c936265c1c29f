"""Reads the IANA database in `tzdata`, and packs its rules for `core.clock`."""

import io
from bisect import bisect_left
from datetime import date, datetime, timedelta, timezone
from functools import cache
from importlib import resources
from zoneinfo import ZoneInfo

import tzdata

from ufuq import UfuqError
from ufuq.core.clock import PACKED_ZERO, packed_clock
from ufuq.core.posix_tz import parse_clock

CREDIT = f"the IANA time zone database, release {tzdata.IANA_VERSION} (public domain)"
ZERO = datetime(2000, 1, 1, tzinfo=timezone.utc)
MINUTE = timedelta(minutes=1)
DAY_MINUTES = 1440
STEP_MINUTES = 3 * DAY_MINUTES  # no two changes are closer

Changes = list[tuple[int, int]]


def zone_names() -> list[str]:
    return sorted((resources.files(tzdata) / "zones").read_text().split())


@cache
def zone_file(name: str) -> bytes:
    return resources.files(tzdata).joinpath(f"zoneinfo/{name}").read_bytes()


def rows_of(name: str) -> list[list[str]]:
    """The fields of each line of one of the database's tables."""
    lines = zone_file(name).decode().splitlines()
    return [line.split() for line in lines if not line.startswith("#")]


def zone_of(file: bytes) -> ZoneInfo:
    return ZoneInfo.from_file(io.BytesIO(file))


def lasting_rule(file: bytes) -> str:
    """The POSIX rule that holds after the file's last listed change."""
    return file.split(b"\n")[-2].decode()


def minute_of(day: date) -> int:
    return (day - ZERO.date()).days * DAY_MINUTES


def offset_minutes(zone: ZoneInfo, minute: int) -> int:
    return ((ZERO + minute * MINUTE).astimezone(zone).utcoffset() or timedelta()) // MINUTE


def listed_changes(file: bytes, since: date, until: date) -> Changes:
    """The offset at `since`, and then each new one with its first minute."""
    zone = zone_of(file)
    first = minute_of(since)
    changes = [(first, offset_minutes(zone, first))]
    for minute in range(first, minute_of(until), STEP_MINUTES):
        offset = offset_minutes(zone, minute + STEP_MINUTES)
        if offset != changes[-1][1]:
            step = range(minute, minute + STEP_MINUTES + 1)
            into = bisect_left(step, True, key=lambda each: offset_minutes(zone, each) == offset)
            changes.append((minute + into, offset))
    return changes


def packed_time(seconds: int) -> int:
    return PACKED_ZERO + seconds // 900


def packed_rule(rule: str) -> bytes:
    clock = standard_s, summer_s, *_ = parse_clock(rule)
    codes = [packed_time(standard_s), packed_time(summer_s)]
    for _, month, week, weekday, time_s in clock[2:4]:
        codes += [month, week, weekday, packed_time(time_s)]
    if packed_clock(bytes(codes), 0) != clock:
        raise UfuqError(f"{rule} needs more than weekdays and quarters of an hour to describe it")
    return bytes(codes)
