"""`ufuq map`"""

from argparse import ArgumentParser, Namespace
from datetime import date

from .._crescent.map import crescent_map
from .._dates import date_of, day_number
from .._errors import UfuqError, checked_number
from .._formats.map_data import map_csv, map_json
from .._formats.map_layers import LAYERS
from .._formats.map_svg import map_svg
from ..core.sighting.observing import next_evening_to_look
from . import options as shared
from .forecast_options import add_evening_option, add_forecast_options, model_from

_EDGES = {"south": -60.0, "north": 60.0, "west": -180.0, "east": 180.0}


def add_arguments(parser: ArgumentParser) -> None:
    add_evening_option(parser)
    parser.add_argument(
        "--show",
        "--criterion",
        choices=LAYERS,
        default="probability",
        help="what the picture shows (default: probability)",
    )
    box = parser.add_argument_group("area", "With --west beyond --east it crosses the date line.")
    box.add_argument(
        "--step", type=float, default=2.0, metavar="DEG", help="cell size (default: 2)"
    )
    for edge, degrees in _EDGES.items():
        box.add_argument(
            f"--{edge}", type=float, default=degrees, metavar="DEG", help=f"default: {degrees:g}"
        )
    add_forecast_options(parser)
    shared.add_output_options(parser, ("svg", "json", "csv"))


def run(options: Namespace) -> None:
    form = shared.format_from(options)
    if form != "svg" and options.show != "probability":
        raise UfuqError(f"--show chooses what an SVG shows; {form} holds both chances, q and V")
    chart = crescent_map(
        _evening_from(options),
        options.step,
        **{edge: getattr(options, edge) for edge in _EDGES},
        sky=options.sky,
        atmosphere=options.atmosphere,
        model=model_from(options),
    )
    if form == "svg":
        shared.emit(options, map_svg(chart, options.show))
    else:
        shared.emit(options, map_json(chart) if form == "json" else map_csv(chart))


def _evening_from(options: Namespace) -> date:
    """`--date`, or else the next new crescent's evening at the middle of the box."""
    if options.date is not None:
        return shared.parse_date(options.date)
    across = (
        options.east - options.west
        if options.west <= options.east
        else options.east - options.west + 360
    )
    latitude = checked_number("the box's latitude", (options.south + options.north) / 2, -90, 90)
    longitude = checked_number(
        "the box's longitude", (options.west + across / 2 + 180) % 360 - 180, -180, 180
    )
    return date_of(next_evening_to_look(latitude, longitude, day_number(shared.date_from(options))))
