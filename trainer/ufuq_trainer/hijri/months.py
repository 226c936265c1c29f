"""The build step that tabulates the calendars' present years, so that a date needs no Moon."""

from pathlib import Path

from ufuq import UfuqError
from ufuq.core.calendars import HijriCalendar, calendar_named, calendar_of_country
from ufuq.core.hijri import month_index, tabular_start
from ufuq.core.months import codes
from ufuq.core.months.chain import advance, median_start, run_chain

from ..artifacts import Artifacts, bytes_source
from .practices import NAMED, PRACTICES
from .shipped import MODELS, module_source

YEARS = range(1440, 1480)
MOST_DAYS_EARLY = 8
_MONTHS_TO_SETTLE = 60


def core_calendar(name: str) -> HijriCalendar:
    """The core's calendar for a key of PRACTICES."""
    return calendar_named(name) if name in NAMED else calendar_of_country(name)


def generate(data_dir: Path | None) -> Artifacts:
    tables: dict[bytes, int] = {}
    rows = []
    for name in PRACTICES:
        calendar = core_calendar(name)
        # A table of the learned chance would go stale whenever the crescent's model was refitted.
        if calendar.way in (codes.BY_RULE, codes.BY_CHANCE) and (
            calendar.doubt != codes.OBSERVER_DOUBT
        ):
            table = _table(calendar)
            rows.append(tables.setdefault(table, len(tables) + 1))
        else:
            rows.append(0)
    source = module_source(
        "The months that the core computes for each practice in the years around the present.",
        "",
        f"FIRST_YEAR = {YEARS.start}\nYEARS = {len(YEARS)}\nMOST_DAYS_EARLY = {MOST_DAYS_EARLY}\n",
        "# For each row of PRACTICES, which table is its own, from 1; 0 if it has none.\n"
        + bytes_source("TABLE_ROWS", bytes(rows)),
        "# Two bytes a year. The top four bits, less MOST_DAYS_EARLY, are the days from the\n"
        "# tabular New Year to its own. From the lowest up, each month of 30 days sets a bit.\n"
        + bytes_source("YEAR_BITS", b"".join(tables)),
    )
    manifest = {"years": [YEARS[0], YEARS[-1]], "tables": len(tables)}
    return Artifacts({f"{MODELS}/practice_months.py": source}, manifest)


def _table(calendar: HijriCalendar) -> bytes:
    """One run through all the years, which is `computed_start` of each month without repeats."""
    by_rule, first = calendar.way == codes.BY_RULE, month_index(YEARS.start, 1)
    chances = run_chain(calendar, first - 1, _MONTHS_TO_SETTLE, by_rule, 0.0)
    starts = []
    for index in range(first, first + 12 * len(YEARS)):
        advance(chances, calendar, index, by_rule, 0.0)
        starts.append(median_start(chances))
    return b"".join(_year_bits(year, starts[12 * row :]) for row, year in enumerate(YEARS))


def _year_bits(year: int, starts: list[int]) -> bytes:
    first = month_index(year, 1)
    bits = starts[0] - tabular_start(first) + MOST_DAYS_EARLY << 12
    for month in range(11):
        length = starts[month + 1] - starts[month]
        if length not in (29, 30):
            raise UfuqError(f"month {month + 1} of {year} has {length} days")
        bits |= length - 29 << month
    return bits.to_bytes(2, "big")
