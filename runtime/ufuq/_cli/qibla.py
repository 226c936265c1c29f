"""`ufuq qibla`: the direction and distance of the Kaaba."""

from argparse import ArgumentParser, Namespace
from datetime import timezone

from .._compass import compass_qibla
from .._dates import day_number
from .._formats.directions import compass_point
from .._prayer.direction import qibla
from ..core.compass import FIRST_COMPASS_DAY, LAST_COMPASS_DAY
from .options import add_date_option, add_output_options, date_from, emit, format_from
from .place_options import add_place_options, location_from


def add_arguments(parser: ArgumentParser) -> None:
    add_place_options(parser)
    add_date_option(parser, "the date for magnetic north")
    add_output_options(parser)


def run(options: Namespace) -> None:
    place = location_from(options, default_tz=timezone.utc).place
    direction, on = qibla(place), date_from(options, place.tz)
    # The true bearing outlasts the magnetic model.
    wants_compass = options.date or FIRST_COMPASS_DAY <= day_number(on) <= LAST_COMPASS_DAY
    compass = compass_qibla(place, on) if wants_compass else None
    if format_from(options) == "json":
        from .._formats.json_text import attributes, json_text

        fields = attributes(direction, ("bearing", "distance_km", "note"))
        emit(options, json_text({**fields, "compass_bearing": compass}))
        return
    lines = []
    if direction.bearing is not None:
        point = compass_point(direction.bearing)
        bearing = round(direction.bearing, 1) % 360
        lines.append(f"Qibla     {bearing:.1f}° ({point}), clockwise from true north")
    if compass is not None:
        lines.append(f"Compass   {round(compass, 1) % 360:.1f}°, from magnetic north in {on.year}")
    decimals = 0 if direction.distance_km >= 100 else 2
    lines.append(f"Distance  {direction.distance_km:,.{decimals}f} km")
    if direction.note:
        lines.append(f"Note      {direction.note}")
    emit(options, "\n".join(lines) + "\n")
