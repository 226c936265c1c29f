"""The chance of each day on which a month may start, and of each day of Ramadan."""

from .calendar_dates import month_start
from .calendars import HijriCalendar, allowed_start
from .hijri import RAMADAN, SHAWWAL, month_index
from .months.codes import DECIDES, NO_DOUBT, OBSERVER_DOUBT

TYPE_CHECKING = False
if TYPE_CHECKING:
    RamadanSpan = tuple[int, int, int, int]
    """The days that a sheet for Ramadan should hold.

    first: the first day with a chance of LIKELY_FAST or more of being a fast
    last: the last such day
    first_sure: the first day that does not depend on the Moon
    last_sure: the last such day
    """

MOST_DAYS_OFF = 3
CANDIDATES = 7  # the calendar's own day, and MOST_DAYS_OFF on either side
SMALLEST_CHANCE = 0.001
LIKELY_FAST = 0.05
# A late or early start carries into the next month, but seldom much further.
_MONTHS_OF_MEMORY = 5


class MonthChances:
    """When a month will start.

    first_day: the calendar's own day, which is the likeliest
    probability: its chance
    chances: of each day from MOST_DAYS_OFF before it; they add up to 1, and the least are 0
    predicted: false where nothing is left to chance: a table, a bare rule or an announcement
    """

    __slots__ = ("chances", "first_day", "predicted", "probability")

    def __init__(self, first_day: int) -> None:
        self.first_day: int = first_day
        self.probability: float = 1.0
        self.chances: list[float] = [0.0] * CANDIDATES
        self.predicted: bool = False


def month_chances(calendar: HijriCalendar, year: int, month: int) -> MonthChances:
    """The forecast for a month that has passed `check_month`."""
    index = month_index(year, month)
    forecast = MonthChances(month_start(calendar, index))
    start = forecast.first_day + calendar.shift_days
    forecast.predicted = calendar.doubt != NO_DOUBT and (
        allowed_start(calendar, index, start - 1) != allowed_start(calendar, index, start + 1)
    )
    if not forecast.predicted:
        forecast.chances[MOST_DAYS_OFF] = 1.0
        return forecast
    if calendar.doubt == OBSERVER_DOUBT:
        _add_observers_chances(forecast, calendar, index)
    else:
        _add_fitted_chances(forecast, calendar, index)
    _tidy(forecast)
    return forecast


def evening_to_look(calendar: HijriCalendar, year: int, month: int) -> int:
    """The day after whose sunset a month's crescent is sought: the 29th of the month before."""
    return month_start(calendar, month_index(year, month) - 1) + 28


def fast_chance(ramadan: MonthChances, shawwal: MonthChances, day: int) -> float:
    """The chance that `day` is a day of Ramadan, from the forecasts of its start and of its end."""
    return _begun_by(ramadan, day) - _begun_by(shawwal, day)


def ramadan_span(calendar: HijriCalendar, year: int) -> "RamadanSpan":
    """Every likely day of a year's Ramadan. Shawwal of that year has passed `check_month`."""
    return span_of(month_chances(calendar, year, RAMADAN), month_chances(calendar, year, SHAWWAL))


def span_of(ramadan: MonthChances, shawwal: MonthChances) -> "RamadanSpan":
    """`ramadan_span`, from the forecasts of its start and of its end."""
    return (
        _first_day_with(ramadan, LIKELY_FAST),
        _first_day_with(shawwal, 1.0 - LIKELY_FAST) - 1,
        _first_day_with(ramadan, 1.0 - LIKELY_FAST),
        _first_day_with(shawwal, LIKELY_FAST) - 1,
    )


def _begun_by(forecast: MonthChances, day: int) -> float:
    days = day - forecast.first_day + MOST_DAYS_OFF + 1
    if days >= CANDIDATES:
        return 1.0
    total = 0.0
    for slot in range(days):
        total += forecast.chances[slot]
    return min(total, 1.0)


def _first_day_with(forecast: MonthChances, chance: float) -> int:
    """The first day by which the month has that chance of having begun."""
    day = forecast.first_day - MOST_DAYS_OFF
    while _begun_by(forecast, day) < chance:
        day += 1
    return day


def _add_observers_chances(forecast: MonthChances, calendar: HijriCalendar, index: int) -> None:
    """The calendar's rule is its own, so only the sighting on its own 29th is in doubt."""
    from .months.chain import chance_of_29_days

    start_before = month_start(calendar, index - 1)
    short = chance_of_29_days(calendar, index, start_before + calendar.shift_days, False)
    slot = start_before + 29 - forecast.first_day + MOST_DAYS_OFF
    forecast.chances[slot] = short
    forecast.chances[slot + 1] = 1.0 - short


def _add_fitted_chances(forecast: MonthChances, calendar: HijriCalendar, index: int) -> None:
    from .models.practice_rules import STRAY_STEP, STRAYS
    from .months.chain import chance_begun_by, start_chances
    from .months.margins import is_feast

    known = index - _MONTHS_OF_MEMORY
    known_start = month_start(calendar, known) + calendar.shift_days
    leader = start_chances(calendar, index, known, known_start)
    earliest = forecast.first_day + calendar.shift_days - MOST_DAYS_OFF
    early, late = 0.0, 0.0
    if calendar.tie != DECIDES:
        at = 4 * calendar.country + (2 if is_feast(index) else 0)
        early, late = STRAY_STEP * STRAYS[at], STRAY_STEP * STRAYS[at + 1]
    for day in range(earliest, earliest + CANDIDATES):
        chance = chance_begun_by(leader, day) - chance_begun_by(leader, day - 1)
        forecast.chances[day - earliest] += chance * (1.0 - early - late)
        if calendar.tie != DECIDES:
            sooner = allowed_start(calendar, index, max(day - 1, earliest))
            later = allowed_start(calendar, index, min(day + 1, earliest + CANDIDATES - 1))
            forecast.chances[sooner - earliest] += chance * early
            forecast.chances[later - earliest] += chance * late


def _tidy(forecast: MonthChances) -> None:
    """Drop the least chances, and keep the calendar's own day the likeliest.

    Where a third day splits a close call, the day with most chance can be one that would give a
    month 28 or 31 days. It is then levelled with the calendar's.
    """
    total = 0.0
    for slot in range(CANDIDATES):
        own = forecast.chances[MOST_DAYS_OFF]
        if slot != MOST_DAYS_OFF and forecast.chances[slot] >= own:
            mean = 0.5 * (forecast.chances[slot] + own)
            forecast.chances[slot] = mean * (1.0 - SMALLEST_CHANCE)
            forecast.chances[MOST_DAYS_OFF] = mean * (1.0 + SMALLEST_CHANCE)
    for slot in range(CANDIDATES):
        if forecast.chances[slot] < SMALLEST_CHANCE:
            forecast.chances[slot] = 0.0
        total += forecast.chances[slot]
    for slot in range(CANDIDATES):
        forecast.chances[slot] /= total
    forecast.probability = forecast.chances[MOST_DAYS_OFF]
