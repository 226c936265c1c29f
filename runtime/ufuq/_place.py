"""A point on the Earth and its clock."""

from datetime import datetime, timedelta, timezone, tzinfo

from ._errors import UfuqError, checked_number
from .core.base.checks import HIGHEST_M, LOWEST_M
from .core.base.clock_checks import CLOCK_REFUSALS, check_fixed_clock, read_zone


class Place:
    """Latitude and longitude in degrees (north and east positive), a zone and a height.

    `tz` is an IANA zone name, a fixed offset such as "UTC+05:45", or any `tzinfo`. A fixed offset
    whose sign or unit is plainly wrong for the longitude is refused.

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
        assign(self, "tz", _checked_zone(tz) if isinstance(tz, tzinfo) else zone_named(tz))
        if type(self.tz) is timezone:
            offset_s = self.tz.utcoffset(None).total_seconds()
            if fault := check_fixed_clock(self.latitude, self.longitude, offset_s):
                where = f"{self.tz} at longitude {self.longitude:g}"
                raise UfuqError(f"{where}: {CLOCK_REFUSALS[fault]}")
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


def zone_named(name: str) -> tzinfo:
    """The IANA zone of that name, or a fixed offset such as "UTC+05:30", "GMT-4" or "+03:00"."""
    if not isinstance(name, str):
        raise UfuqError(f"tz must be a zone name or a tzinfo, not {name!r:.80}")
    fault, is_fixed, offset_s = read_zone(name)
    if fault:
        raise UfuqError(f"{name!r:.80} is not a time zone: {CLOCK_REFUSALS[fault]}")
    if is_fixed and not name.isalpha():
        return timezone(timedelta(seconds=offset_s))
    from . import _zones  # slow to import, and not needed by callers who bring a tzinfo

    return _zones.zone_named(name.upper() if is_fixed else name)
