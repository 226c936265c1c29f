"""The options that `ufuq crescent` and `ufuq map` share."""

from argparse import ArgumentParser, Namespace

from ..core.sighting.weather import ATMOSPHERE_NAMES, SKY_NAMES


def add_evening_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--date", metavar="YYYY-MM-DD", help="the evening (default: that of the next new crescent)"
    )


def add_forecast_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("forecast")
    group.add_argument("--sky", choices=SKY_NAMES, default="clear", help="default: clear")
    group.add_argument("--atmosphere", choices=ATMOSPHERE_NAMES, help="default: a typical one")
    group.add_argument(
        "--model", metavar="FILE.py", help="your own exported model; the file is run as Python"
    )


def model_from(options: Namespace) -> object:
    if options.model is None:
        return None
    from .._crescent.custom import load_crescent_model

    return load_crescent_model(options.model)
