"""Chooses between the shipped forecast and a caller's own model."""

from math import nan

from ..core.crescent_chance import sighting_chance
from .weather import weather_levels

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Callable

    from .._place import Place
    from ..core.crescent import Evening
    from .custom import Chance

    # The chance at a latitude, longitude and day.
    Forecaster = Callable[[Evening, float, float, int], float]


def height_of(place: "Place") -> float:
    """As the core takes it: NaN if the place gives none."""
    return place.elevation_m if place.has_elevation else nan


def chance_by(model: object) -> "Chance":
    """`sighting_chance`, or the like of it that asks `model`."""
    if model is None:
        return sighting_chance
    from .custom import custom_chance

    return custom_chance(model)


def forecaster(
    sky: str, atmosphere: str | None, model: object = None, optical_aid: bool = False
) -> "Forecaster":
    """The function that gives each evening's chance under this weather, at an unknown height."""
    cloud, haze = weather_levels(sky, atmosphere)
    chance = chance_by(model)
    return lambda evening, latitude, longitude, day: chance(
        evening, latitude, longitude, day, cloud, haze, nan, optical_aid
    )
