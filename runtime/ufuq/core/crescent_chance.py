"""The chance of a sighting on one evening, with every gate."""

from math import isnan

from .crescent import (
    ARCL_DEG,
    ARCV_DEG,
    FAR_FROM_NEW_MOON,
    LAG_MINUTES,
    ODEH_V,
    ORDINARY,
    REASON,
    SUNSET_S,
    WIDTH_ARCMIN,
    has_crescent,
)
from .sighting.contrast import YEAR_DAYS, season_of
from .sighting.empirical import odeh_v
from .sighting.gates import geometric_gate
from .sighting.weather import TYPICAL_HAZE
from .sky.moon import mean_lunation
from .sky.sun import ABSENT
from .visibility import TYPICAL_ELEVATION_M, eye_chance, with_optics

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .crescent import Evening


def sighting_chance(
    evening: "Evening",
    latitude_deg: float,
    longitude_deg: float,
    day: int,
    cloud: float = 0.0,
    haze: float = TYPICAL_HAZE,
    elevation_m: float = ABSENT,
    optical_aid: bool = False,
) -> float:
    """The chance, from 0 to 1, that one observer sees the new Moon on the evening at that place.

    cloud: 0 clear, 1 partly cloudy, 2 overcast
    haze: 0 superb, 1 clear, 1.5 typical or not known, 2 hazy, 3 very hazy
    elevation_m: the observer's height above sea level; NaN stands for a typical one
    optical_aid: whether binoculars or a telescope are at hand
    """
    v, arcv, arcl = evening[ODEH_V], evening[ARCV_DEG], evening[ARCL_DEG]
    if evening[REASON] != ORDINARY:
        if not has_waxing_moon(evening, day):
            return 0.0
        v = odeh_v(arcv, evening[WIDTH_ARCMIN])  # an evening far from new Moon leaves it out
    opening = geometric_gate(arcl, arcv)
    if opening == 0.0:
        return 0.0
    season = season_of(seasonal_day(day))
    height = TYPICAL_ELEVATION_M if isnan(elevation_m) else elevation_m
    chance = eye_chance(v, arcl, arcv, cloud, haze, latitude_deg, longitude_deg, season, height)
    if optical_aid:
        chance = with_optics(chance, v, cloud, haze, latitude_deg, season)
    return opening * chance


def evening_gate(evening: "Evening", day: int) -> float:
    """The most that any model may give: 0 unless a waxing Moon stands clear of the sunset."""
    if has_waxing_moon(evening, day):
        return geometric_gate(evening[ARCL_DEG], evening[ARCV_DEG])
    return 0.0


def has_waxing_moon(evening: "Evening", day: int) -> bool:
    """Whether the Moon is up at sunset, and between new and full."""
    if evening[REASON] == FAR_FROM_NEW_MOON:
        return evening[LAG_MINUTES] > 0.0 and mean_lunation(day, evening[SUNSET_S]) % 1.0 < 0.5
    return has_crescent(evening[REASON])


def seasonal_day(day: int) -> float:
    """The day of the year, to within two, in years of even length."""
    return day % YEAR_DAYS + 1.0
