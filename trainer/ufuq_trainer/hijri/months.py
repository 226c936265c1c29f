"""The build step that tabulates the calendars from 1930 to 2057, so that a date needs no Moon."""

from pathlib import Path

from ufuq import UfuqError
from ufuq.core.calendars import HijriCalendar, calendar_named, calendar_of_country
from ufuq.core.hijri import month_index, tabular_start
from ufuq.core.months import codes
from ufuq.core.months.chain import advance, median_start, run_chain

from ..artifacts import MODELS, Artifacts, bytes_source
from .practices import NAMED, PRACTICES
from .shipped import module_source

YEARS = range(1440, 1480)
# In a module of their own, which a program that asks only for today's date never loads.
PAST_YEARS = range(1348, YEARS.start)
MOST_DAYS_EARLY = 8
_MONTHS_TO_SETTLE = 60
_READER = '''
def {name}(practice: int, year: int) -> int:
    """A year's two bytes, or -1 if the table lacks it.

    The top four bits, less MOST_DAYS_EARLY, are the days from the tabular New Year to the
    practice's own. From the lowest up, each month of 30 days sets a bit.
    """
    table = _TABLES[practice]
    if table == 0 or not {first} <= year < {end}:
        return -1
    at = 2 * ((table - 1) * {count} + year - {first})
    return _BITS[at] << 8 | _BITS[at + 1]
'''


def core_calendar(name: str) -> HijriCalendar:
    """The core's calendar for a key of PRACTICES."""
    return calendar_named(name) if name in NAMED else calendar_of_country(name)


def generate(data_dir: Path | None) -> Artifacts:
    starts = [_starts(core_calendar(name)) for name in PRACTICES]
    constants = (
        f"FIRST_PAST_YEAR = {PAST_YEARS.start}\nFIRST_YEAR = {YEARS.start}\n"
        f"MOST_DAYS_EARLY = {MOST_DAYS_EARLY}\n"
    )
    files = {
        f"{MODELS}/practice_months.py": _source("year_bits", YEARS, starts, constants),
        f"{MODELS}/past_months.py": _source("past_year_bits", PAST_YEARS, starts),
    }
    return Artifacts(files, {"years": [PAST_YEARS[0], YEARS[-1]]})


def _source(name: str, years: range, starts: list[list[int]], *constants: str) -> str:
    tables = {b"": 0}
    rows = []
    for own in starts:
        table = b"".join(
            _year_bits(year, own[12 * (year - PAST_YEARS.start) :]) for year in years if own
        )
        rows.append(tables.setdefault(table, len(tables)))
    return module_source(
        f"The months that the core computes for each practice from {years[0]} to {years[-1]} AH.",
        "",
        *constants,
        "# For each row of PRACTICES, which table is its own, from 1; 0 if it has none.\n"
        + bytes_source("_TABLES", bytes(rows)),
        bytes_source("_BITS", b"".join(tables)),
        _READER.format(name=name, first=years.start, end=years.stop, count=len(years)),
    )


def _starts(calendar: HijriCalendar) -> list[int]:
    """One run through all the years, which is `computed_start` of each month without repeats."""
    is_computed = calendar.way in (codes.BY_RULE, codes.BY_CHANCE)
    # A table of the learned chance would go stale whenever the crescent's model was refitted.
    if not is_computed or calendar.doubt == codes.OBSERVER_DOUBT:
        return []
    by_rule, first = calendar.way == codes.BY_RULE, month_index(PAST_YEARS.start, 1)
    chances = run_chain(calendar, first - 1, _MONTHS_TO_SETTLE, by_rule, 0.0)
    starts = []
    for index in range(first, month_index(YEARS.stop, 1)):
        advance(chances, calendar, index, by_rule, 0.0)
        starts.append(median_start(chances))
    return starts


def _year_bits(year: int, starts: list[int]) -> bytes:
    first = month_index(year, 1)
    bits = starts[0] - tabular_start(first) + MOST_DAYS_EARLY << 12
    for month in range(11):
        length = starts[month + 1] - starts[month]
        if length not in (29, 30):
            raise UfuqError(f"month {month + 1} of {year} has {length} days")
        bits |= length - 29 << month
    return bits.to_bytes(2, "big")
