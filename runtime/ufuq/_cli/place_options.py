"""The options that say where."""

from argparse import ArgumentParser, Namespace
from collections import namedtuple
from datetime import tzinfo

from .._errors import UfuqError
from .._place import Place, zone_named
from .options import note

TYPE_CHECKING = False

if TYPE_CHECKING:
    from .._prayer.method import Method


class Location(namedtuple("Location", "place country city")):
    """A place, with its country and its city's name where the options tell them."""

    place: Place
    country: str | None
    city: str | None


def add_place_options(parser: ArgumentParser, several_cities: bool = False) -> None:
    group = parser.add_argument_group("place")
    group.add_argument("--lat", type=float, metavar="DEG", help="latitude; south is negative")
    group.add_argument("--lon", type=float, metavar="DEG", help="longitude; west is negative")
    group.add_argument(
        "--tz", metavar="ZONE", help="such as Africa/Cairo, or UTC+05:30 (default: the position's)"
    )
    group.add_argument(
        "--elevation", type=float, metavar="M", help="metres above sea level (default: looked up)"
    )
    group.add_argument(
        "--city",
        action="append" if several_cities else "store",
        metavar="NAME",
        help='such as "London, GB"; needs the `cities` extra'
        + ("; repeat it for a table" if several_cities else ""),
    )
    group.add_argument("--country", metavar="CODE", help="ISO code, such as MA")
    group.add_argument(
        "--anywhere",
        action="store_true",
        help="accept coordinates that lie outside --country or --tz",
    )


def names_a_place(options: Namespace) -> bool:
    return any(value is not None for value in (options.city, options.lat, options.lon))


def location_from(options: Namespace, default_tz: tzinfo | None = None) -> Location:
    """The place that the options name. Its zone is `--tz`, `default_tz` or the position's."""
    tz = default_tz if options.tz is None else zone_named(options.tz)
    if options.city is not None:
        if options.lat is not None or options.lon is not None:
            raise UfuqError("give either --city or --lat and --lon, not both")
        return _city_from(options, None if options.tz is None else tz)
    if options.lat is None or options.lon is None:
        raise UfuqError("say where: give both --lat and --lon, or --city")
    if tz is None:
        from .place_checks import only_zone

        tz = zone_named(only_zone(options.lat, options.lon, options.country))
        note(f"Using {tz}, the time zone at this position; --tz gives another.")
    place = Place(options.lat, options.lon, tz, options.elevation)
    if not options.anywhere:
        from .place_checks import check_abbreviation, check_country, check_zone

        if options.country is not None:
            check_country(place, options.country)
        check_abbreviation(place)
        check_zone(place)
    return Location(place, options.country, None)


def at_fitted_place(options: Namespace, method: "Method") -> Namespace:
    """The options, with the place and zone for which a method was fitted unless they name one."""
    if names_a_place(options) or not method.fitted_at:
        return options
    latitude, longitude = map(float, method.fitted_at.split(","))
    zone = options.tz or method.fitted_zone or None
    # The fit checked this place already.
    own = {"lat": latitude, "lon": longitude, "tz": zone, "anywhere": options.tz is None}
    return Namespace(**vars(options) | own)


def _city_from(options: Namespace, tz: tzinfo | None) -> Location:
    from .cities import find_city
    from .place_checks import check_abbreviation

    city, namesake = find_city(options.city, options.country)
    note(f"Using {city} (GeoNames)")
    if namesake is not None:
        note(f"It is far larger than {namesake.as_option()}; add a country or region for another.")
    place = Place(city.latitude, city.longitude, tz or city.zone, options.elevation)
    if not options.anywhere:
        check_abbreviation(place)
    return Location(place, city.country, city.name)
