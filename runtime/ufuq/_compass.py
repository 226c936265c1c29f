"""Magnetic north."""

from datetime import date
from math import isnan

from ._dates import day_number
from ._errors import UfuqError, checked_number
from ._place import Place, checked_place
from .core import compass


def magnetic_declination(latitude: float, longitude: float, date: date) -> float:
    """How many degrees east of true north a compass points, on a date from 2015 to 2039."""
    return compass.magnetic_declination_deg(
        checked_number("latitude", latitude, -90.0, 90.0),
        checked_number("longitude", longitude, -180.0, 180.0),
        _model_day(date),
    )


def compass_qibla(place: Place, date: date) -> float | None:
    """The qibla in degrees clockwise from magnetic north. None where `qibla` has no bearing."""
    latitude, longitude = checked_place(place).latitude, place.longitude
    bearing = compass.compass_qibla_deg(latitude, longitude, _model_day(date))
    return None if isnan(bearing) else bearing


def _model_day(on: date) -> int:
    day = day_number(on)
    if not compass.FIRST_COMPASS_DAY <= day <= compass.LAST_COMPASS_DAY:
        raise UfuqError(f"{compass.COMPASS_DATES_FAULT}, not {on}")
    return day
