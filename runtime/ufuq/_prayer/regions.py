"""The method to start from at a place. docs/reference/countries.md lists the regions."""

from .._countries import country_code
from .._place import Place, checked_place
from ..core.base.zone_names import find_zone
from ..core.base.zone_table import NO_ZONE
from ..core.regions import place_country, place_method, region_method, region_preset
from .countries import method_for_country
from .method import Method, method_of_preset

_BY_REGION: dict[tuple[str, str], Method] = {}  # filled on first use, one entry a region
_ZONES: dict[str, int] = {}  # likewise, one entry a zone's name


def method_for_place(place: Place, country: str | None = None) -> Method:
    """The method of the place's region, or else of its country, with its Asr school and calendar.

    Near a border the place's named zone settles the country, unless `country` gives its ISO 3166
    code. At sea it is the method of the named zone's country, or else the League's.
    """
    latitude, longitude = checked_place(place).latitude, place.longitude
    if country is None:
        zone = _zone_named(str(place.tz))
        country = place_country(latitude, longitude, zone)
        if not country:
            return method_of_preset(place_method(latitude, longitude, zone))
    code = country_code(country)
    name = region_preset(code, latitude, longitude)
    if not name:
        return method_for_country(code)
    if (code, name) not in _BY_REGION:
        _BY_REGION[code, name] = method_of_preset(region_method(code, latitude, longitude))
    return _BY_REGION[code, name]


def _zone_named(name: str) -> int:
    """The core's search of the names takes as long as several days' times."""
    zone = _ZONES[name] if name in _ZONES else find_zone(name)
    if zone != NO_ZONE:
        _ZONES[name] = zone
    return zone
