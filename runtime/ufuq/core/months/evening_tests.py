"""The tests by which calendars judge one evening at one place."""

from math import isnan

from ..crescent import ARCL_DEG as BEST_ARCL_DEG
from ..crescent import (
    BEFORE_CONJUNCTION,
    FAR_FROM_NEW_MOON,
    LAG_MINUTES,
    NO_SUNSET,
    ODEH_V,
    REASON,
    SUNSET_S,
    evening,
    has_crescent,
)
from ..sky.geometry import ARCL_DEG, GEOCENTRIC_ARCL_DEG, MOON_ALTITUDE_DEG, view
from ..sky.moon import age_hours
from .codes import (
    CHANCE_BY_EYE,
    CHANCE_WITH_OPTICS,
    CLAIMED_ODEH_VALUE,
    MOON_UP,
    MOON_UP_6_HOURS_OLD,
    MOON_UP_8_MINUTES,
    ODEH_VALUE,
    OLD_INDONESIAN,
    OLD_MABIMS,
    TOPOCENTRIC_MABIMS,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..crescent import Evening

# Margins beyond any that a test gives, for an evening that leaves no doubt.
PLAINLY = 1000.0
NEVER = -1000.0
_MINUTES_PER_DEGREE = 4.0  # of the Earth's turn
# A committee that checks its witnesses accepts no younger Moon. The youngest ever seen, through a
# telescope, was nearly twice this old.
_YOUNGEST_HOURS = 6.0
# By that age the Moon has moved under 4 degrees along its orbit, which is at most 5.3 from the Sun.
_YOUNGEST_REACH_DEG = 8.0
_EARLIEST_CLAIM_HOURS = -12.0  # courts have accepted testimony to a Moon that was not yet new
_MABIMS_ELONGATION_DEG = 6.4
_OLD_ALTITUDE_DEG = 2.0
_OLD_ELONGATION_DEG = 3.0
_OLD_AGE_HOURS = 8.0
_HOURS_PER_DEGREE = 2.0  # that the Moon takes to draw away from the Sun


def margin_at(test: int, latitude_deg: float, longitude_deg: float, day: int) -> float:
    """A test's margin on the evening of a solar day. A Moon too old for it to judge passes."""
    sky = evening(latitude_deg, longitude_deg, day)
    if sky[REASON] == FAR_FROM_NEW_MOON:
        return far_margin(sky, day)
    if sky[REASON] == NO_SUNSET:
        return NEVER
    if test == CLAIMED_ODEH_VALUE:
        is_unborn = sky[REASON] == BEFORE_CONJUNCTION
        too_soon = is_unborn and age_hours(day, sky[SUNSET_S]) < _EARLIEST_CLAIM_HOURS
        return NEVER if too_soon else sky[ODEH_V]
    margin = _margin(test, sky, latitude_deg, longitude_deg, day)
    if isnan(margin):
        return NEVER
    # A calculated rule may pass such an evening, but nobody overrules one on its account.
    if (margin < 0.0 or test in (ODEH_VALUE, MOON_UP_6_HOURS_OLD)) and _is_hopeless(sky, day):
        return NEVER
    return min(max(margin, NEVER), PLAINLY)


def far_margin(sky: "Evening", day: int) -> float:
    """The margin of any test on an evening that is FAR_FROM_NEW_MOON."""
    return PLAINLY if age_hours(day, sky[SUNSET_S]) > 0.0 else NEVER


def _is_hopeless(sky: "Evening", day: int) -> bool:
    """Whether there is no Moon after sunset, or one too young for anybody to claim."""
    if not has_crescent(sky[REASON]):
        return True
    return (
        sky[BEST_ARCL_DEG] < _YOUNGEST_REACH_DEG and age_hours(day, sky[SUNSET_S]) < _YOUNGEST_HOURS
    )


def _margin(
    test: int, sky: "Evening", latitude_deg: float, longitude_deg: float, day: int
) -> float:
    if test == ODEH_VALUE:
        return sky[ODEH_V]
    if test in (MOON_UP, MOON_UP_6_HOURS_OLD, MOON_UP_8_MINUTES):
        return _moon_up_margin(sky, day, 8.0 if test == MOON_UP_8_MINUTES else 0.0)
    if test in (OLD_MABIMS, OLD_INDONESIAN):
        return _old_mabims_margin(test, sky, latitude_deg, longitude_deg, day)
    if test in (CHANCE_BY_EYE, CHANCE_WITH_OPTICS):
        from ..crescent_chance import sighting_chance

        optical_aid = test == CHANCE_WITH_OPTICS
        return sighting_chance(sky, latitude_deg, longitude_deg, day, optical_aid=optical_aid)
    from ..criteria import MABIMS, judge

    criterion = MABIMS if test == TOPOCENTRIC_MABIMS else test
    _, margin = judge(criterion, latitude_deg, longitude_deg, day, sky)
    if test != TOPOCENTRIC_MABIMS or isnan(margin):
        return margin
    at_sunset = view(latitude_deg, longitude_deg, day, sky[SUNSET_S])
    return min(margin, at_sunset[ARCL_DEG] - _MABIMS_ELONGATION_DEG)


def _moon_up_margin(sky: "Evening", day: int, least_lag_minutes: float) -> float:
    age_minutes = 60.0 * age_hours(day, sky[SUNSET_S])
    return min(age_minutes, sky[LAG_MINUTES] - least_lag_minutes) / _MINUTES_PER_DEGREE


def _old_mabims_margin(
    test: int, sky: "Evening", latitude_deg: float, longitude_deg: float, day: int
) -> float:
    at_sunset = view(latitude_deg, longitude_deg, day, sky[SUNSET_S])
    high = at_sunset[MOON_ALTITUDE_DEG] - _OLD_ALTITUDE_DEG
    apart = at_sunset[GEOCENTRIC_ARCL_DEG] - _OLD_ELONGATION_DEG
    hours_at_moonset = age_hours(day, sky[SUNSET_S]) + sky[LAG_MINUTES] / 60.0
    old = (hours_at_moonset - _OLD_AGE_HOURS) / _HOURS_PER_DEGREE
    met = max(min(high, apart), old) if test == OLD_MABIMS else min(high, max(apart, old))
    return min(met, _moon_up_margin(sky, day, 0.0))
