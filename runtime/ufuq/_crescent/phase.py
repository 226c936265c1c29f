"""The Moon's phase."""

from datetime import datetime, timezone
from typing import NamedTuple

from .._dates import date_of, day_and_seconds, day_number, instant
from ..core.sky.moon import conjunction
from ..core.sky.moon_phase import PHASE_NAMES, current_lunation, moon_phase_at


class MoonPhase(NamedTuple):
    """The result of `moon_phase`, as seen from the Earth's centre.

    `name` runs from `new_moon` through `waxing_crescent`, `first_quarter`, `waxing_gibbous`,
    `full_moon`, `waning_gibbous` and `last_quarter` to `waning_crescent`. `illumination` is from 0
    to 1. `angle_deg` is the Moon's longitude less the Sun's: 0 when new and 180 when full.
    """

    name: str
    illumination: float
    angle_deg: float
    age_days: float
    last_new_moon: datetime
    next_new_moon: datetime


def moon_phase(moment: datetime) -> MoonPhase:
    """The phase at an aware datetime. The new Moons are given in its zone."""
    day, seconds = day_and_seconds(moment)
    day_number(date_of(day))  # refuses a date outside the series' range
    phase, illumination, angle_deg, age_days = moon_phase_at(day, seconds)
    lunation, tz = current_lunation(day, seconds), moment.tzinfo or timezone.utc
    last, following = (instant(*conjunction(each), tz) for each in (lunation, lunation + 1))
    return MoonPhase(PHASE_NAMES[phase], illumination, angle_deg, age_days, last, following)
