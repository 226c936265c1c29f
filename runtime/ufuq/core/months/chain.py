"""Month starts from the sky. Each rests on the one before, back to 1800, yet a few settle it.

A month has begun by some day if the one before had begun 30 days earlier, or had begun 29 days
earlier and the evening passes. An earlier start never leads to a later one. So we run forward from
the earliest and from the latest start that a past month could have had, and the run from 1800 lies
between the two. Where they agree, that is its answer as well.
"""

from ..calendars import HijriCalendar, allowed_start
from ..models.umm_al_qura import FIRST_INDEX
from .codes import BY_RULE, NO_DOUBT, NOT_ANNOUNCED
from .margins import EVENINGS, conjunction_day, evening_chance, evening_margin

# The runs close in by a day every two months, so this nearly always settles a start.
_FIRST_LOOK_BACK_MONTHS = 7
# In the first try, an evening that could move less chance than this only widens the bounds.
_NEGLIGIBLE_CHANCE = 0.1
_NEGLIGIBLE_IN_FORECASTS = 0.0005
_DAYS_TO_FIRST_START = 2  # from the conjunction before FIRST_INDEX: the run has to begin somewhere


class StartChances:
    """Bounds on the chance that a month has begun, by each day on which it may.

    earliest: the first of those days; EVENINGS days later the month has surely begun
    least: the chances in the run from the latest start
    most: the chances in the run from the earliest start
    """

    __slots__ = ("earliest", "least", "most")

    def __init__(self, earliest: int) -> None:
        self.earliest: int = earliest
        self.least: list[float] = [0.0] * EVENINGS
        self.most: list[float] = [0.0] * EVENINGS


def computed_start(calendar: HijriCalendar, index: int, since_index: int = NOT_ANNOUNCED) -> int:
    """The first day of a month, before any shift. No month before an announced one matters."""
    months = min(_FIRST_LOOK_BACK_MONTHS, index - since_index)
    negligible = _NEGLIGIBLE_CHANCE
    while True:
        chances = run_chain(calendar, index, months, calendar.way == BY_RULE, negligible)
        soonest = median_start(chances)
        if _least_at(chances, soonest - chances.earliest) >= 0.5:
            return soonest
        months *= 2
        negligible = 0.0


def median_start(chances: StartChances) -> int:
    """The first day by which the month is as likely as not to have begun, in the earlier run."""
    offset = 0
    while _most_at(chances, offset) < 0.5:
        offset += 1
    return chances.earliest + offset


def start_after(calendar: HijriCalendar, index: int, start_before: int) -> int:
    """`computed_start`, where the start of the month before is beyond doubt."""
    return start_before + (29 if chance_of_29_days(calendar, index, start_before) > 0.5 else 30)


def chance_of_29_days(
    calendar: HijriCalendar, index: int, start_before: int, by_rule: bool = True
) -> float:
    """The chance that a month starts 29 days after the one before; with `by_rule`, 1 or 0."""
    conjunction = conjunction_day(index)
    day = start_before + 29
    if day < _allowed(calendar, index, conjunction):
        return 0.0
    if day >= _allowed(calendar, index, conjunction + EVENINGS):
        return 1.0
    return _chance(calendar, index, day - 1, by_rule)


def start_chances(
    calendar: HijriCalendar, index: int, known_index: int, known_start: int
) -> StartChances:
    """The chances of a month's start, if an earlier month began on `known_start`."""
    chances = _between(calendar, known_index, known_start, known_start)
    for following in range(known_index + 1, index + 1):
        advance(chances, calendar, following, False, _NEGLIGIBLE_IN_FORECASTS)
    return chances


def chance_begun_by(chances: StartChances, day: int) -> float:
    """The chance that the month starts on `day` or sooner."""
    offset = day - chances.earliest
    return 0.5 * (_least_at(chances, offset) + _most_at(chances, offset))


def run_chain(
    calendar: HijriCalendar, index: int, months: int, by_rule: bool, negligible: float
) -> StartChances:
    """The chances of a month's start, run from `months` before it.

    With `by_rule` an evening passes or fails outright. One that could move no more than a
    `negligible` chance is not computed, and widens the bounds instead.
    """
    first = max(index - months, FIRST_INDEX)
    conjunction = conjunction_day(first)
    soonest = conjunction + (_DAYS_TO_FIRST_START if first == FIRST_INDEX else 0)
    latest = conjunction + (_DAYS_TO_FIRST_START if first == FIRST_INDEX else EVENINGS)
    chances = _between(
        calendar, first, _allowed(calendar, first, soonest), _allowed(calendar, first, latest)
    )
    for following in range(first + 1, index + 1):
        advance(chances, calendar, following, by_rule, negligible)
    return chances


def _between(calendar: HijriCalendar, index: int, soonest: int, latest: int) -> StartChances:
    """The bounds for a month that starts on one of the days from `soonest` to `latest`."""
    chances = StartChances(_allowed(calendar, index, conjunction_day(index)))
    for offset in range(EVENINGS):
        chances.least[offset] = 1.0 if chances.earliest + offset >= latest else 0.0
        chances.most[offset] = 1.0 if chances.earliest + offset >= soonest else 0.0
    return chances


def advance(
    chances: StartChances, calendar: HijriCalendar, index: int, by_rule: bool, negligible: float
) -> None:
    """Turn the chances of the month before into those of this one."""
    conjunction = conjunction_day(index)
    earliest = _allowed(calendar, index, conjunction)
    latest = _allowed(calendar, index, conjunction + EVENINGS)
    # Conjunctions are 29 or 30 days apart, so this is 0 or 1: no entry is read after it is written.
    slide = earliest - 29 - chances.earliest
    least_by_30 = _least_at(chances, slide - 1)
    most_by_30 = _most_at(chances, slide - 1)
    for offset in range(EVENINGS):
        least_by_29 = _least_at(chances, offset + slide)
        most_by_29 = _most_at(chances, offset + slide)
        least = least_by_30
        most = most_by_29
        if earliest + offset >= latest:
            least = 1.0
            most = 1.0
        elif max(least_by_29 - least_by_30, most_by_29 - most_by_30) > negligible:
            passes = _chance(calendar, index, earliest + offset - 1, by_rule)
            least += passes * (least_by_29 - least_by_30)
            most = most_by_30 + passes * (most_by_29 - most_by_30)
        chances.least[offset] = least
        chances.most[offset] = most
        least_by_30 = least_by_29
        most_by_30 = most_by_29
    chances.earliest = earliest


def _chance(calendar: HijriCalendar, index: int, day: int, by_rule: bool) -> float:
    if by_rule:
        return 1.0 if evening_margin(calendar, index, day, 0.0) >= 0.0 else 0.0
    return evening_chance(calendar, index, day)


def _allowed(calendar: HijriCalendar, index: int, day: int) -> int:
    """Announcements steer a prediction. A bare rule runs on regardless."""
    if len(calendar.announced) == 0 or calendar.doubt == NO_DOUBT:
        return day
    return allowed_start(calendar, index, day)


def _least_at(chances: StartChances, offset: int) -> float:
    if offset < 0:
        return 0.0
    return chances.least[offset] if offset < EVENINGS else 1.0


def _most_at(chances: StartChances, offset: int) -> float:
    if offset < 0:
        return 0.0
    return chances.most[offset] if offset < EVENINGS else 1.0
