"""The learned twilight angles, for one place and date."""

from datetime import date

from ._dates import day_number
from ._errors import checked_choice, checked_number
from ._place import Place, checked_place
from .core.twilight.codes import GREATEST_BASE_DEG, LEAST_BASE_DEG, MODEL_NAMES
from .core.twilight.learned import interval_deg, learned_angles

_PRAYERS = ("fajr", "isha")


def twilight_angle(
    prayer: str, place: Place, date: date, model: str = "observed", base: float | None = None
) -> float:
    """How many degrees below the horizon the Sun is at `prayer`, "fajr" or "isha".

    `model` is "observed", "observed_red", "medium9", "medium9_elevation" or "full14". `base`
    replaces its intercept, the yearly mean at the equator, and so moves every angle alike.
    """
    return _angles(prayer, place, date, model, base)[_PRAYERS.index(prayer)]


def twilight_interval(
    prayer: str, place: Place, date: date, model: str = "observed", base: float | None = None
) -> tuple[float, float]:
    """The shallowest and deepest angles at which observers plausibly see that dawn or dusk.

    The range comes from observations whichever the model, and is widened to hold its angle.
    """
    fajr, isha = _angles(prayer, place, date, model, base)
    number = MODEL_NAMES.index(model) + 1
    fajr_shallow, fajr_deep, isha_shallow, isha_deep = interval_deg(
        number, place.latitude, day_number(date), fajr, isha
    )
    if prayer == "fajr":
        return fajr - fajr_shallow, fajr + fajr_deep
    return isha - isha_shallow, isha + isha_deep


def _angles(
    prayer: str, place: Place, date: date, model: str, base: float | None
) -> tuple[float, float]:
    checked_choice("twilight prayer", prayer, _PRAYERS)
    number = MODEL_NAMES.index(checked_choice("twilight model", model, MODEL_NAMES)) + 1
    checked_place(place)
    base = 0.0 if base is None else checked_number("base", base, LEAST_BASE_DEG, GREATEST_BASE_DEG)
    return learned_angles(
        number, place.latitude, day_number(date), place.elevation_m or 0.0, base, base
    )
