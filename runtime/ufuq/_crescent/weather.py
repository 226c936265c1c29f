"""The weather as users name it."""

from .._errors import checked_choice, unknown_name
from ..core.sighting.weather import ATMOSPHERE_NAMES, SKY_NAMES, cloud_named, haze_named

_LEVELS = {
    (sky, atmosphere or None): (cloud_named(sky), haze_named(atmosphere))
    for sky in SKY_NAMES
    for atmosphere in ("", *ATMOSPHERE_NAMES)
}


def weather_levels(sky: str, atmosphere: str | None) -> tuple[float, float]:
    """Cloud and haze. An atmosphere of None is a typical one."""
    try:
        return _LEVELS[sky, atmosphere]
    except (KeyError, TypeError):
        checked_choice("sky", sky, SKY_NAMES)
        raise unknown_name("atmosphere", atmosphere, ATMOSPHERE_NAMES) from None
