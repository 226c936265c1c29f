"""Positions and bearings, as readers write them."""

from .._place import Place

_POINTS = "N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW"


def position_words(place: Place) -> str:
    return f"{degrees_words(place.latitude, 'N', 'S')} {degrees_words(place.longitude, 'E', 'W')}"


def degrees_words(degrees: float, positive: str, negative: str) -> str:
    """Such as `30.04°N`."""
    side = "" if degrees in (0, 180, -180) else positive if degrees > 0 else negative
    return f"{abs(degrees):g}°{side}"


def compass_point(bearing_deg: float) -> str:
    """The nearest of the sixteen."""
    return _POINTS.split()[round(bearing_deg / 22.5) % 16]
