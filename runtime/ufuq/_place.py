"""A point on the Earth and its clock."""

from datetime import datetime, timedelta, timezone, tzinfo

from ._errors import UfuqError, checked_number
from .core.base.checks import HIGHEST_M, LOWEST_M

# The zone database has these as fixed offsets, whereas its CET and EET do change their clocks.
_WINTER_CLOCKS = {
    "EST": "America/New_York or America/Panama",
    "MST": "America/Denver or America/Phoenix",
}


class Place:
    """Latitude and longitude in degrees (north and east positive), a zone and a height.

    `tz` is an IANA zone name, a fixed offset such as "UTC+05:45", or any `tzinfo`.

    `elevation_m` is height above sea level, and feeds only the models and presets that use it.
    Left out, it reads as 0, `has_elevation` is false, and a method that corrects for height
    looks the ground's up.
    """

    __slots__ = ("elevation_m", "has_elevation", "latitude", "longitude", "tz")
    latitude: float
    longitude: float
    tz: tzinfo
    elevation_m: float
    has_elevation: bool

    def __init__(
        self, latitude: float, longitude: float, tz: str | tzinfo, elevation_m: float | None = None
    ) -> None:
        assign = object.__setattr__
        assign(self, "latitude", checked_number("latitude", latitude, -90.0, 90.0))
        assign(self, "longitude", checked_number("longitude", longitude, -180.0, 180.0))
        assign(self, "tz", _checked_zone(tz) if isinstance(tz, tzinfo) else _zone_of_place(tz))
        assign(self, "has_elevation", elevation_m is not None)
        if elevation_m is not None:
            elevation_m = checked_number("elevation_m", elevation_m, LOWEST_M, HIGHEST_M)
        assign(self, "elevation_m", elevation_m or 0.0)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a Place cannot be changed; make a new one")

    def __delattr__(self, name: str) -> None:
        raise AttributeError("a Place cannot be changed; make a new one")

    def _fields(self) -> tuple[float, float, tzinfo, float | None]:
        elevation_m = self.elevation_m if self.has_elevation else None
        return self.latitude, self.longitude, self.tz, elevation_m

    def __reduce__(self) -> tuple[object, ...]:
        return Place, self._fields()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Place) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash((self.latitude, self.longitude, self.elevation_m))

    def __repr__(self) -> str:
        zone = str(self.tz) if hasattr(self.tz, "key") else self.tz
        height = f", elevation_m={self.elevation_m}" if self.has_elevation else ""
        return f"Place({self.latitude}, {self.longitude}, {zone!r}{height})"


def checked_place(place: Place) -> Place:
    if not isinstance(place, Place):
        raise UfuqError(f"expected a ufuq.Place, not {place!r:.80}")
    return place


def _checked_zone(tz: tzinfo) -> tzinfo:
    if type(tz).fromutc is tzinfo.fromutc:
        # The inherited conversion from UTC depends on the subclass's other methods.
        try:
            tz.fromutc(datetime(2000, 1, 1, tzinfo=tz))
        except (NotImplementedError, ValueError):
            raise UfuqError(
                f"{type(tz).__name__} cannot convert from UTC: its utcoffset() and dst() must "
                "both return a timedelta. For a fixed offset use datetime.timezone"
            ) from None
    return tz


def _zone_of_place(name: str) -> tzinfo:
    if isinstance(name, str) and name in _WINTER_CLOCKS:
        raise UfuqError(
            f"{name} has no summer time, so it is an hour out for most of those who use it. "
            f"Name the zone, such as {_WINTER_CLOCKS[name]}"
        )
    return zone_named(name)


def zone_named(name: str) -> tzinfo:
    """The IANA zone of that name, or a fixed offset such as "UTC+05:30", "GMT-4" or "+03:00"."""
    if isinstance(name, str):
        offset = name.upper().removeprefix("UTC").removeprefix("GMT")
        if offset.startswith(("+", "-", "\N{MINUS SIGN}")):
            return _fixed_zone(offset)
    from . import _zones  # slow to import, and not needed by callers who bring a tzinfo

    return _zones.zone_named(name)


def _fixed_zone(offset: str) -> tzinfo:
    """The zone that is always so far east of UTC: "+3", "-03:30" or "+0545"."""
    sign, size = offset[:1].replace("\N{MINUS SIGN}", "-"), offset[1:]
    hours, colon, minutes = size.partition(":")
    if not colon:
        hours, minutes = (size[:-2], size[-2:]) if len(size) > 2 else (size, "00")
    digits = hours + minutes
    is_written_well = digits.isascii() and digits.isdigit() and len(hours) in (1, 2)
    if not (sign in ("+", "-") and is_written_well and len(minutes) == 2):
        raise UfuqError(f"{offset!r:.80} is not an offset from UTC; write it like UTC+05:30")
    if int(hours) > 14 or int(minutes) > 59:
        raise UfuqError(f"no clock is {offset} from UTC; the furthest are 14 hours")
    east = timedelta(hours=int(hours), minutes=int(minutes))
    return timezone(east if sign == "+" else -east)
