"""How well an evening meets a calendar's rule, and the chance that the month begins on it."""

from math import exp

from ..calendars import NO_PRACTICE, HijriCalendar
from ..hijri import DHU_AL_HIJJAH, DHU_AL_QADAH, RAMADAN, SHAWWAL, umm_al_qura_start
from ..models.practice_rules import LOOKOUTS, SKY_RULES, SLIPS
from ..qibla import KAABA_LATITUDE_DEG, KAABA_LONGITUDE_DEG
from ..sky.moon import conjunction
from .codes import (
    ANYWHERE_ON_EARTH,
    AS_UMM_AL_QURA,
    DIYANET_2016,
    ISTANBUL_2016,
    MOON_UP,
    OBSERVER_DOUBT,
)
from .evening_tests import NEVER, PLAINLY, margin_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from .codes import Lookout, SkyRule, Slips

INDEX_OF_LUNATION_ZERO = 17037  # Shawwal 1420 began with the new Moon of 6 January 2000
# A month starts at most this long after the UTC day of its conjunction, even where the rule cannot
# be met, as in a polar summer. So this many evenings can matter, from the day before it.
EVENINGS = 5
# Beyond this many spreads from its limit, only an authority's slips are left.
PLAIN_SPREADS = 8.0
# Fields of a SkyRule, and of Slips.
_TEST: "Final" = 0
_FIRST_LOOKOUT: "Final" = 1
_LOOKOUT_COUNT: "Final" = 2
_FEAST_LIMIT: "Final" = 3
_ORDINARY_LIMIT: "Final" = 4
_HAJJ_FROM_MAKKAH: "Final" = 5
_SINCE_INDEX: "Final" = 6
_EARLIER_RULE: "Final" = 7
_SPREAD: "Final" = 0


def conjunction_day(index: int) -> int:
    """The UTC day of the conjunction that comes before a month."""
    day, _ = conjunction(index - INDEX_OF_LUNATION_ZERO)
    return day


def is_feast(index: int) -> bool:
    """Whether a month begins a fast or holds an Eid, so that many people look for its crescent."""
    return index % 12 + 1 in (RAMADAN, SHAWWAL, DHU_AL_HIJJAH)


def evening_chance(calendar: HijriCalendar, index: int, day: int) -> float:
    """The chance that a month begins on the evening of `day`, if that is the 29th."""
    if calendar.doubt != OBSERVER_DOUBT:
        slips = SLIPS[calendar.practice]
        plain = PLAIN_SPREADS * slips[_SPREAD]
        return chance_of_margin(evening_margin(calendar, index, day, plain), slips)
    threshold = calendar.threshold
    if calendar.practice != NO_PRACTICE:
        threshold = SKY_RULES[calendar.practice][_FEAST_LIMIT]
    seen = min(max(evening_margin(calendar, index, day, PLAINLY) + threshold, 0.0), 1.0)
    # The odds are scaled to be even at the threshold, where the calendar's own day changes.
    return seen * (1.0 - threshold) / (seen * (1.0 - threshold) + (1.0 - seen) * threshold)


def chance_of_margin(margin: float, slips: "Slips") -> float:
    """A logistic curve through one half at no margin, which stops short of certainty."""
    if margin <= NEVER:
        return 0.0
    spread, early, late = slips
    lean = 2.0 / (1.0 + exp(-min(abs(margin) / spread, PLAIN_SPREADS))) - 1.0
    return 0.5 + lean * (0.5 - late) if margin > 0.0 else 0.5 - lean * (0.5 - early)


def evening_margin(calendar: HijriCalendar, index: int, day: int, enough: float) -> float:
    """The best margin for a month to begin on the evening of `day`, or any of at least `enough`."""
    if len(calendar.given_margins) > 0:
        return _given_margin(calendar, index, day)
    if calendar.practice == NO_PRACTICE:
        limit = calendar.threshold
        count = len(calendar.lookouts)
        return best_margin(calendar.test, calendar.lookouts, 0, count, day, enough + limit) - limit
    return rule_margin(rule_of_month(calendar.practice, index), LOOKOUTS, index, day, enough)


def rule_margin(
    rule: "SkyRule", lookouts: "tuple[Lookout, ...]", index: int, day: int, enough: float
) -> float:
    """`evening_margin` under one rule, whose places are among `lookouts`."""
    test, hajj_from_makkah = rule[_TEST], rule[_HAJJ_FROM_MAKKAH]
    month = index % 12 + 1
    if hajj_from_makkah and month == DHU_AL_QADAH:
        # It must start 29 or 30 days before Makkah's Dhu al-Hijjah.
        days_left = umm_al_qura_start(index + 1) - (day + 1)
        if days_left != 30:
            return PLAINLY if days_left < 30 else NEVER
    if hajj_from_makkah and month == DHU_AL_HIJJAH:
        return _umm_al_qura_margin(index, day, enough)
    limit = rule[_FEAST_LIMIT] if is_feast(index) else rule[_ORDINARY_LIMIT]
    if test == AS_UMM_AL_QURA:
        margin = _umm_al_qura_margin(index, day, enough + limit)
    elif test in (ISTANBUL_2016, DIYANET_2016, ANYWHERE_ON_EARTH):
        from .worldwide import worldwide_margin

        margin = worldwide_margin(test, index - INDEX_OF_LUNATION_ZERO, day, enough + limit)
    else:
        first, count = rule[_FIRST_LOOKOUT], rule[_LOOKOUT_COUNT]
        margin = best_margin(test, lookouts, first, count, day, enough + limit)
    return margin - limit if margin > NEVER else NEVER


def rule_of_month(practice: int, index: int) -> "SkyRule":
    """The rule by which a practice decided a month."""
    rule = SKY_RULES[practice]
    while index < rule[_SINCE_INDEX]:
        rule = SKY_RULES[rule[_EARLIER_RULE]]
    return rule


def best_margin(
    test: int, lookouts: "tuple[Lookout, ...]", first: int, count: int, day: int, enough: float
) -> float:
    """The best margin of a test at `count` lookouts from `first`, or any of at least `enough`."""
    best = NEVER
    for row in range(first, first + count):
        latitude_deg, longitude_deg, days_ahead = lookouts[row]
        best = max(best, margin_at(test, latitude_deg, longitude_deg, day - days_ahead))
        if best >= enough:
            break
    return best


def _umm_al_qura_margin(index: int, day: int, enough: float) -> float:
    begun = day + 1 >= umm_al_qura_start(index)
    if enough == 0.0:
        return PLAINLY if begun else NEVER
    size = abs(margin_at(MOON_UP, KAABA_LATITUDE_DEG, KAABA_LONGITUDE_DEG, day))
    return size if begun else -size


def _given_margin(calendar: HijriCalendar, index: int, day: int) -> float:
    # Only announcements can make an evening outside the usual ones matter.
    evening = day + 1 - conjunction_day(index)
    if not 0 <= evening < EVENINGS:
        return NEVER if evening < 0 else PLAINLY
    at = (index - calendar.given_index) * EVENINGS + evening
    if not 0 <= at < len(calendar.given_margins):
        raise ValueError("the given margins do not reach that month")
    return calendar.given_margins[at]
