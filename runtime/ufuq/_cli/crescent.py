"""`ufuq crescent`"""

from argparse import ArgumentParser, Namespace
from datetime import timedelta
from functools import partial

from .._crescent.result import crescent, next_crescent
from .._dates import LAST_DATE
from .._errors import UfuqError
from .._formats.cells import one_line
from .._formats.crescent import crescent_json, crescent_text
from .._formats.crescent_table import table_csv, table_json, table_text
from .._formats.directions import position_words
from .._place import Place
from ..core.sighting.observing import LIKELY_SEEN
from . import options as shared
from .forecast_options import add_evening_option, add_forecast_options, model_from
from .place_options import add_place_options, location_from

_TABLES = {"text": table_text, "json": table_json, "csv": table_csv}
_PLACE_LAYOUT = "NAME,LAT,LON,ZONE[,M]"


def add_arguments(parser: ArgumentParser) -> None:
    add_place_options(parser, several_cities=True)
    parser.add_argument(
        "--place",
        action="append",
        default=[],
        metavar=_PLACE_LAYOUT,
        help="a named place, with its height if known; repeat it for a table",
    )
    add_evening_option(parser)
    add_forecast_options(parser)
    shared.add_output_options(parser, tuple(_TABLES))


def run(options: Namespace) -> None:
    form, places = shared.format_from(options), _named_places(options)
    at = partial(
        crescent, sky=options.sky, atmosphere=options.atmosphere, model=model_from(options)
    )
    if options.date is None:
        on = min(next_crescent(each, shared.date_from(options, each.tz)).date for _, each in places)
    else:
        on = shared.parse_date(options.date)
    moons = [(name, at(place, on)) for name, place in places]
    # Where the evening may well fail, say what the next one holds.
    in_doubt = on < LAST_DATE and min(moon.probability for _, moon in moons) < LIKELY_SEEN

    if len(places) > 1 or form == "csv":
        if in_doubt and options.date is None:
            moons += [(name, at(place, on + timedelta(1))) for name, place in places]
        shared.emit(options, _TABLES[form](moons))
        return
    ((_, moon),) = moons
    if form == "json":
        shared.emit(options, crescent_json(moon))
        return
    later = None
    # The next crescent may be a month away, and must lie within the supported dates.
    if (in_doubt or moon.reason == "far_from_new_moon") and (LAST_DATE - on).days > 400:
        later = at(moon.place, next_crescent(moon.place, on + timedelta(1)).date)
    shared.emit(options, crescent_text(moon, later))


def _named_places(options: Namespace) -> list[tuple[str, Place]]:
    """Each `--city`, or else the coordinates, and then each `--place`."""
    by_coordinates = options.lat is not None or options.lon is not None or not options.place
    cities = options.city or ([None] if by_coordinates else [])
    if len(cities) + len(options.place) > 1 and options.elevation is not None:
        raise UfuqError("--elevation is for one place; give each its own height with --place")
    if not cities and options.tz is not None:
        raise UfuqError("--tz is for --city or --lat and --lon; each --place has its own zone")
    located = [location_from(Namespace(**vars(options) | {"city": each})) for each in cities]
    return [
        *((each.city or position_words(each.place), each.place) for each in located),
        *(_parse_place(text, options) for text in options.place),
    ]


def _parse_place(text: str, options: Namespace) -> tuple[str, Place]:
    try:
        name, latitude, longitude, zone, *height = (
            " ".join(part.split()) for part in text.split(",")
        )
        (elevation,) = [float(each) for each in height] or [options.elevation]
        given = {"lat": float(latitude), "lon": float(longitude), "elevation": elevation}
    except ValueError:
        raise UfuqError(
            f"--place takes {_PLACE_LAYOUT}, such as Tumair,25.7,45.87,Asia/Riyadh,690, "
            f"not {text!r:.80}"
        ) from None
    as_options = Namespace(**vars(options) | given | {"city": None, "tz": zone})
    return one_line(name), location_from(as_options).place
