"""The published crescent criteria. A margin is positive when its criterion is met."""

from math import isinf, isnan

from .crescent import (
    ARCL_DEG,
    FAR_FROM_NEW_MOON,
    LAG_MINUTES,
    NO_DUSK,
    NO_SUNSET,
    ODEH_V,
    ORDINARY,
    REASON,
    SUNSET_S,
    YALLOP_Q,
    has_crescent,
)
from .sighting.empirical import DANJON_LIMIT_DEG
from .sky.geometry import (
    DAZ_DEG,
    GEOCENTRIC_ALTITUDE_DEG,
    GEOCENTRIC_ARCL_DEG,
    MOON_ALTITUDE_DEG,
    SEMIDIAMETER_ARCMIN,
    view,
)
from .sky.horizon import dusk_s, refraction_deg
from .sky.moon import age_hours
from .sky.sun import ABSENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from .crescent import Evening
    from .sky.geometry import View

    Judgement = tuple[bool, float]
    """A criterion's test of one evening.

    met: whether the evening passes
    margin: how far it is above the limit, in the criterion's unit; NaN if the reason decides
    """

    Verdict = tuple[bool, bool, float, int, int]
    """What one criterion says of one evening.

    judged: false if there is nothing to judge, with no sunset or far from new Moon
    visible: whether the criterion is met
    margin: how far it is above the limit, in the criterion's unit; NaN if the reason decides
    zone: an index of ZONE_NAMES, or NO_ZONE
    reason: the evening's, or NO_DUSK
    """

YALLOP: "Final" = 0
ODEH: "Final" = 1
SAAO: "Final" = 2
SHAUKAT: "Final" = 3
DANJON: "Final" = 4
MABIMS: "Final" = 5
ISTANBUL: "Final" = 6
WUJUDUL_HILAL: "Final" = 7
NAMES = ("yallop", "odeh", "saao", "shaukat", "danjon", "mabims", "istanbul", "wujudul_hilal")
UNITS = ("q", "V", "degrees", "degrees", "degrees", "degrees", "degrees", "minutes")

NO_ZONE: "Final" = -1
ZONE_A: "Final" = 0
ZONE_B: "Final" = 1
ZONE_NAMES = ("A", "B", "C", "D", "E", "F")
# The least q of Yallop's zones A to E (NAO Technical Note 69), and the least V of Odeh's A to C
# (Experimental Astronomy 18, 2004). Both criteria are met in A and B.
YALLOP_ZONE_FLOORS = (0.216, -0.014, -0.160, -0.232, -0.293)
ODEH_ZONE_FLOORS = (5.65, 2.0, -0.96)
# The least margin of Caldwell and Laney's zones: optics reach 1.9° below their naked-eye line.
_SAAO_ZONE_FLOORS = (0.0, -1.9)

# That line, for each half degree of difference in azimuth from 0° to 21°.
# fmt: off
_SAAO_ALTITUDES_DEG = (
    8.19, 8.18, 8.16, 8.14, 8.10, 8.06, 8.02, 7.96, 7.91, 7.84, 7.77, 7.70, 7.62, 7.53, 7.44,
    7.35, 7.26, 7.16, 7.05, 6.95, 6.84, 6.73, 6.61, 6.50, 6.38, 6.26, 6.15, 6.03, 5.91, 5.79,
    5.67, 5.55, 5.43, 5.31, 5.19, 5.08, 4.96, 4.85, 4.74, 4.64, 4.53, 4.43, 4.33,
)
# fmt: on


def criterion_named(name: str) -> int:
    """The criterion of that name in NAMES, or -1."""
    for criterion in range(len(NAMES)):
        if NAMES[criterion] == name:
            return criterion
    return -1


def verdict(
    criterion: int, latitude_deg: float, longitude_deg: float, day: int, evening: "Evening"
) -> "Verdict":
    """What a criterion says of the evening at that place on that day."""
    _, margin = judge(criterion, latitude_deg, longitude_deg, day, evening)
    return verdict_from_margin(criterion, evening[REASON], margin)


def verdict_from_margin(criterion: int, reason: int, margin: float) -> "Verdict":
    """`verdict`, from an evening's reason and the margin that `judge` gave."""
    if reason in (NO_SUNSET, FAR_FROM_NEW_MOON):
        return False, False, ABSENT, NO_ZONE, reason
    possible = has_crescent(reason)
    zone = NO_ZONE
    if criterion == YALLOP:
        zone = _zone(YALLOP_ZONE_FLOORS, YALLOP_ZONE_FLOORS[ZONE_B], possible, margin)
    elif criterion == ODEH:
        zone = _zone(ODEH_ZONE_FLOORS, ODEH_ZONE_FLOORS[ZONE_B], possible, margin)
    elif criterion == SAAO:
        zone = _zone(_SAAO_ZONE_FLOORS, 0.0, possible, margin)
    if isnan(margin):
        return True, False, ABSENT, zone, NO_DUSK if reason == ORDINARY else reason
    return True, margin >= 0.0, ABSENT if isinf(margin) else margin, zone, reason


def judge(
    criterion: int, latitude_deg: float, longitude_deg: float, day: int, evening: "Evening"
) -> "Judgement":
    """Whether a criterion is met on the evening at that place on that day, and its margin.

    None is met before conjunction or after moonset; a margin that says otherwise becomes NaN.
    """
    reason = evening[REASON]
    if reason in (NO_SUNSET, FAR_FROM_NEW_MOON):
        return False, ABSENT
    margin = _margin(criterion, latitude_deg, longitude_deg, day, evening)
    if isnan(margin) or (margin >= 0.0 and not has_crescent(reason)):
        return False, ABSENT
    return margin >= 0.0, margin


def mabims_margin(at_sunset: "View") -> float:
    """Degrees to spare on topocentric altitude 3° and geocentric elongation 6.4°."""
    return min(at_sunset[MOON_ALTITUDE_DEG] - 3.0, at_sunset[GEOCENTRIC_ARCL_DEG] - 6.4)


def istanbul_margin(at_sunset: "View") -> float:
    """Degrees to spare on altitude 5° and elongation 8°, both geocentric."""
    return _geocentric_margin(at_sunset, 5.0, 8.0)


def saao_margin(at_sunset: "View") -> float:
    """Degrees from the naked-eye line up to the lower limb's apparent altitude."""
    limb = at_sunset[MOON_ALTITUDE_DEG] - at_sunset[SEMIDIAMETER_ARCMIN] / 60.0
    limb += refraction_deg(limb)
    last = len(_SAAO_ALTITUDES_DEG) - 1
    steps = min(2.0 * abs(at_sunset[DAZ_DEG]), float(last))
    index = min(int(steps), last - 1)
    before, after = _SAAO_ALTITUDES_DEG[index], _SAAO_ALTITUDES_DEG[index + 1]
    return limb - before - (after - before) * (steps - index)


def _zone(floors: tuple[float, ...], limit: float, possible: bool, margin: float) -> int:
    """The first zone whose floor is reached, with `margin` counted from `limit`; else the last."""
    if possible:
        for zone in range(len(floors)):
            if margin >= floors[zone] - limit:
                return zone
    return len(floors)


def _margin(
    criterion: int, latitude_deg: float, longitude_deg: float, day: int, evening: "Evening"
) -> float:
    if criterion == YALLOP:
        return evening[YALLOP_Q] - YALLOP_ZONE_FLOORS[ZONE_B]
    if criterion == ODEH:
        return evening[ODEH_V] - ODEH_ZONE_FLOORS[ZONE_B]
    if criterion == DANJON:
        return evening[ARCL_DEG] - DANJON_LIMIT_DEG
    if criterion == SHAUKAT:
        return _shaukat_margin(latitude_deg, longitude_deg, day)
    sunset = evening[SUNSET_S]
    if criterion == WUJUDUL_HILAL:
        return min(60.0 * age_hours(day, sunset), evening[LAG_MINUTES])
    at_sunset = view(latitude_deg, longitude_deg, day, sunset)
    if criterion == SAAO:
        return saao_margin(at_sunset)
    return mabims_margin(at_sunset) if criterion == MABIMS else istanbul_margin(at_sunset)


def _shaukat_margin(latitude_deg: float, longitude_deg: float, day: int) -> float:
    """The Calendrical Calculations form: altitude 4.1° and elongation 10.6°, the Sun at -4.5°."""
    dusk = dusk_s(latitude_deg, longitude_deg, day, 4.5)
    if isnan(dusk):
        return ABSENT
    return _geocentric_margin(view(latitude_deg, longitude_deg, day, dusk), 4.1, 10.6)


def _geocentric_margin(sky: "View", altitude_deg: float, arcl_deg: float) -> float:
    return min(sky[GEOCENTRIC_ALTITUDE_DEG] - altitude_deg, sky[GEOCENTRIC_ARCL_DEG] - arcl_deg)
