"""What an observer should do: which evening to look, when, and where."""

from math import atan2, cos, degrees, isnan, radians, sin

from ..crescent import BEST_S, MOONSET_S, REASON, SUNSET_S, evening, has_crescent
from ..crescent_chance import evening_gate, seasonal_day, sighting_chance
from ..sky.geometry import (
    ARCL_DEG,
    DAZ_DEG,
    MOON_ALTITUDE_DEG,
    MOON_AZIMUTH_DEG,
    SUN_ALTITUDE_DEG,
    SUN_AZIMUTH_DEG,
    view,
)
from ..sky.horizon import refraction_deg
from ..sky.moon import conjunction, nearest_lunation
from ..sky.sun import ABSENT
from ..visibility import TYPICAL_ELEVATION_M
from .contrast import aerosol_air_mass, aerosol_mag, clean_contrast_mag, season_of, summer_of
from .weather import TYPICAL_HAZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..crescent import Evening

    ViewingGuide = tuple[float, float, float, float, float, float]
    """When to look, and where the Moon is at the best time. All NaN without a crescent.

    start_s: when to start, in seconds from 00:00 UTC of the evening's day
    end_s: when to stop
    altitude_deg: above a level horizon, with refraction
    azimuth_deg: from true north through east
    from_sunset_deg: along the horizon from where the Sun set, positive to the right
    horns_deg: where the horns point: 0 straight up, 90 to the right, -90 to the left
    """

# An evening is worth a look from this chance with optics, until one has been likely by eye.
_WORTH_A_LOOK = 0.05
LIKELY_SEEN = 0.5
_EVENINGS_AFTER_NEW_MOON = 6
_MOST_LUNATIONS = 13  # within a year even a pole has a sunset, if it is ever to have a crescent

# The window is the time for which the contrast stays within half a magnitude of the best time's,
# or above that at which the eye succeeds about half the time.
_WINDOW_DEPTH_MAG = 0.5
_EVEN_CHANCE_MAG = 2.8
_BEHIND_THE_SKYLINE_S = 300.0  # few horizons are open for the Moon's last degree
_STEP_S = 60.0
_LONGEST_WINDOW_S = 3.0 * 3600.0


def next_evening_to_look(latitude_deg: float, longitude_deg: float, day: int) -> int:
    """The first day from `day` on whose evening a new crescent may first be seen, in a clear sky.

    Such an evening gives optics a chance, and follows none on which the eye was likely to succeed.
    Near the poles, where a whole year may have none, it is the day after the next new Moon.
    """
    first = nearest_lunation(day, 0.0)
    for lunation in range(first, first + _MOST_LUNATIONS):
        born_day, _ = conjunction(lunation)
        for candidate in range(born_day - 1, born_day + _EVENINGS_AFTER_NEW_MOON):
            tonight = evening(latitude_deg, longitude_deg, candidate)
            if candidate >= day:
                aided = sighting_chance(
                    tonight, latitude_deg, longitude_deg, candidate, optical_aid=True
                )
                if aided >= _WORTH_A_LOOK:
                    return candidate
            elif sighting_chance(tonight, latitude_deg, longitude_deg, candidate) >= LIKELY_SEEN:
                break
    born_day, _ = conjunction(first)
    if born_day + 1 < day:
        born_day, _ = conjunction(first + 1)
    return born_day + 1


def viewing_guide(
    latitude_deg: float, longitude_deg: float, day: int, tonight: "Evening"
) -> "ViewingGuide":
    """How to look for the crescent of that evening at that place."""
    if not has_crescent(tonight[REASON]):
        return ABSENT, ABSENT, ABSENT, ABSENT, ABSENT, ABSENT
    sunset, best_s = tonight[SUNSET_S], tonight[BEST_S]
    last_s = best_s + 0.5 * _LONGEST_WINDOW_S
    start_s, end_s = max(sunset, last_s - _LONGEST_WINDOW_S), last_s
    if not isnan(tonight[MOONSET_S]):
        end_s = min(tonight[MOONSET_S], last_s)
    # A Moon that cannot be seen has no good minutes, but a committee may have to watch it set.
    if evening_gate(tonight, day) > 0.0:
        start_s = _window_edge_s(latitude_deg, longitude_deg, day, best_s, start_s)
        end_s = max(end_s - _BEHIND_THE_SKYLINE_S, best_s)
        end_s = _window_edge_s(latitude_deg, longitude_deg, day, best_s, end_s)

    sky = view(latitude_deg, longitude_deg, day, best_s)
    altitude, azimuth = sky[MOON_ALTITUDE_DEG], sky[MOON_AZIMUTH_DEG]
    sunset_azimuth = view(latitude_deg, longitude_deg, day, sunset)[SUN_AZIMUTH_DEG]
    return (
        start_s,
        end_s,
        altitude + refraction_deg(altitude),
        azimuth,
        (azimuth - sunset_azimuth + 180.0) % 360.0 - 180.0,
        _horns_deg(radians(altitude), radians(sky[SUN_ALTITUDE_DEG]), radians(sky[DAZ_DEG])),
    )


def _horns_deg(altitude: float, sun_altitude: float, sun_to_the_right: float) -> float:
    """The horns point away from the Sun, along the great circle through both. Takes radians."""
    right = cos(sun_altitude) * sin(sun_to_the_right)
    up = sin(sun_altitude) * cos(altitude) - cos(sun_altitude) * sin(altitude) * cos(
        sun_to_the_right
    )
    return degrees(atan2(-right, -up))


def _window_edge_s(
    latitude_deg: float, longitude_deg: float, day: int, best_s: float, limit_s: float
) -> float:
    """The last minute from `best_s` towards `limit_s` at which the crescent stands out enough."""
    least = min(
        _contrast_mag(latitude_deg, longitude_deg, day, best_s) - _WINDOW_DEPTH_MAG,
        _EVEN_CHANCE_MAG,
    )
    step_s = _STEP_S if limit_s > best_s else -_STEP_S
    seconds = best_s
    while abs(limit_s - seconds) > _STEP_S:
        if _contrast_mag(latitude_deg, longitude_deg, day, seconds + step_s) < least:
            return seconds
        seconds += step_s
    return limit_s


def _contrast_mag(latitude_deg: float, longitude_deg: float, day: int, seconds: float) -> float:
    """In the place's typical air for the season."""
    sky = view(latitude_deg, longitude_deg, day, seconds)
    altitude_deg, depression_deg = max(sky[MOON_ALTITUDE_DEG], 0.0), -sky[SUN_ALTITUDE_DEG]
    summer = summer_of(latitude_deg, season_of(seasonal_day(day)))
    aerosol = aerosol_mag(latitude_deg, summer, TYPICAL_ELEVATION_M, TYPICAL_HAZE)
    clean_mag = clean_contrast_mag(altitude_deg, depression_deg, sky[ARCL_DEG], TYPICAL_ELEVATION_M)
    return clean_mag - aerosol * aerosol_air_mass(altitude_deg)
