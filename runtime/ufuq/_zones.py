"""A zone by its IANA name, with the newest rules among the host's, `tzdata`'s and ufuq's own."""

import io
import os
import zoneinfo
from datetime import datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from ._errors import UfuqError, unknown_name
from .core.base.zones import (
    DAY_MINUTES,
    NO_ZONE,
    is_older_host,
    recent_zone,
    zone_check_count,
    zone_check_minute,
)
from .core.models.zones import KNOWN_UNTIL_MINUTE, ZONE_RELEASE

_ZERO_TIMESTAMP = 946_684_800  # 2000-01-01 00:00 UTC
_found: dict[str, tzinfo] = {}  # at most one for each known name


class UpdatedZone(ZoneInfo):
    """A zone with newer rules than the host has under its key."""

    # Not `__reduce__`, whose refusal tells pandas not to look the key up on the host.
    def __reduce_ex__(self, protocol: object) -> tuple[object, ...]:
        return zone_named, (self.key,)

    def __repr__(self) -> str:
        return f"<UpdatedZone {self.key}>"


def _updated_zone(name: str, file: bytes) -> UpdatedZone:
    return UpdatedZone.from_file(io.BytesIO(file), name)


def zone_named(name: str) -> tzinfo:
    """The host's own `ZoneInfo` unless that is out of date."""
    if name == "localtime":
        raise UfuqError("'localtime' is the host's zone; name the zone of the place")
    return _found.get(name) or _found.setdefault(name, _newest(name))


def _newest(name: str) -> tzinfo:
    try:
        zone: ZoneInfo | None = ZoneInfo(name)
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        zone = None
    recent = recent_zone(name)
    if recent != NO_ZONE and (zone is None or _is_older(zone, recent)):
        from binascii import a2b_base64

        from .models.zone_files import ZONE_FILES

        zone = _updated_zone(name, a2b_base64(ZONE_FILES[recent]))
    if zone is not None:
        return _from_newer_package(zone, name) or zone
    known = zoneinfo.available_timezones()
    if not known:
        raise UfuqError(
            f"this system has no zone database to look up {name!r:.80}: "
            "install tzdata or pass a tzinfo"
        )
    raise unknown_name("time zone", name, sorted(known))


def _is_older(zone: ZoneInfo, recent: int) -> bool:
    minutes = (zone_check_minute(recent, check) for check in range(zone_check_count(recent)))
    offsets_s = tuple(_offset_s(zone, minute) for minute in minutes)
    # A later release may bring an older rule back before the newer one ever took effect.
    return is_older_host(recent, offsets_s) and _host_release() <= ZONE_RELEASE


def _from_newer_package(zone: ZoneInfo, name: str) -> ZoneInfo | None:
    """The zone from a `tzdata` that knows more; `zoneinfo` reads that only as a last resort."""
    try:
        import tzdata
    except ImportError:
        return None
    release = tzdata.IANA_VERSION
    if release <= ZONE_RELEASE or release <= _host_release():
        return None
    from importlib import resources

    file = resources.files(tzdata).joinpath(f"zoneinfo/{name}")
    if not file.is_file():
        return None
    newer = _updated_zone(name, file.read_bytes())
    # Changes are announced up to a year or two ahead.
    last_minute = (int(release[:4]) + 3 - 2000) * 365 * DAY_MINUTES
    minutes = range(KNOWN_UNTIL_MINUTE - 365 * DAY_MINUTES, last_minute, DAY_MINUTES)
    differs = any(_offset_s(zone, each) != _offset_s(newer, each) for each in minutes)
    return newer if differs else None


def _offset_s(zone: ZoneInfo, minute: int) -> int:
    offset = datetime.fromtimestamp(_ZERO_TIMESTAMP + 60 * minute, zone).utcoffset()
    return int((offset or timedelta()).total_seconds())


def _host_release() -> str:
    """The release of the database that `zoneinfo` reads, such as "2025b"; "" if unnamed."""
    for folder in filter(os.path.isdir, zoneinfo.TZPATH):
        for name in ("tzdata.zi", "+VERSION"):
            if os.path.isfile(path := os.path.join(folder, name)):
                with open(path, "rb") as file:
                    release = file.readline(40).removeprefix(b"# version").strip().decode("latin-1")
                return release if release[:4].isdecimal() else ""
        return ""
    return ""
