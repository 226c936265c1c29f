"""Chooses between the shipped forecast and a caller's own model."""

from math import nan

from ..core.crescent_chance import sighting_chance

TYPE_CHECKING = False

if TYPE_CHECKING:
    from .._place import Place
    from .custom import Chance


def height_of(place: "Place") -> float:
    """As the core takes it: NaN if the place gives none."""
    return place.elevation_m if place.has_elevation else nan


def chance_by(model: object) -> "Chance":
    """`sighting_chance`, or the like of it that asks `model`."""
    if model is None:
        return sighting_chance
    from .custom import custom_chance

    return custom_chance(model)
