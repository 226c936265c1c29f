"""The country and the zone at a position."""

from datetime import tzinfo

from ._errors import checked_number
from .core import locate as core
from .core.base.zone_names import find_zone, zone_name
from .core.base.zone_table import NO_ZONE, zone_country
from .core.models.zone_map import ZONE_MAP
from .core.sky.label_map import labels_near


class Location:
    """`country` is an ISO 3166 code and `zone` an IANA name. Both are None at sea.

    `others` holds the other candidates near a border or on disputed land, and is otherwise empty.
    """

    __slots__ = ("_zones",)

    def __init__(self, zones: tuple[int, ...]) -> None:
        self._zones = zones

    @property
    def country(self) -> str | None:
        zone, *_ = self._zones
        return None if zone == NO_ZONE else zone_country(zone)

    @property
    def zone(self) -> str | None:
        zone, *_ = self._zones
        return None if zone == NO_ZONE else zone_name(zone)

    @property
    def others(self) -> tuple["Location", ...]:
        _, *others = self._zones
        alone = (NO_ZONE,) * len(others)
        return tuple([Location((zone, *alone)) for zone in others if zone != NO_ZONE])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Location) and self._zones == other._zones

    def __hash__(self) -> int:
        return hash(self._zones)

    def __repr__(self) -> str:
        others = f", others={self.others}" if self.others else ""
        return f"Location(country={self.country!r}, zone={self.zone!r}{others})"


def locate(latitude: float, longitude: float, tz: str | tzinfo | None = None) -> Location:
    """The country and zone at a position. A named `tz`, such as a phone's, settles a border."""
    found = core.locate(
        checked_number("latitude", latitude, -90.0, 90.0),
        checked_number("longitude", longitude, -180.0, 180.0),
    )
    return Location(found if tz is None else core.settle(found, find_zone(str(tz))))


def country_of_zone(tz: str | tzinfo) -> str | None:
    """The ISO 3166 code of a named zone's country; None for UTC, an offset or an unknown name."""
    zone = find_zone(str(tz))
    return None if zone == NO_ZONE else zone_country(zone) or None


def zones_within(latitude: float, longitude: float, reach_deg: float) -> list[str]:
    """The names of the zones at a position and within about so many degrees of it."""
    near = labels_near(ZONE_MAP, latitude, longitude, reach_deg)
    found = (core.with_label(core.NOWHERE, each) for each in (near.own, *near.labels[: near.count]))
    return [zone_name(zone) for zones in found for zone in zones if zone != NO_ZONE]
