"""The build step that writes the Umm al-Qura table."""

from pathlib import Path

from hijridate import Hijri, ummalqura

from ufuq import UfuqError
from ufuq.core.calendars import calendar_named
from ufuq.core.hijri import CYCLE_DAYS, CYCLE_MONTHS, month_index, nearest_index, within_reach
from ufuq.core.months.chain import computed_start
from ufuq.toolkit import FIRST_DATE, LAST_DATE, day_number

from ..artifacts import GENERATED_NOTICE, MODELS, Artifacts, bytes_source

TABLE_PATH = f"{MODELS}/umm_al_qura.py"
# Every month that holds a supported date or ends one that does, after a year in which the computed
# calendars can settle.
INDEXES = range(
    nearest_index(day_number(FIRST_DATE)) - 13, nearest_index(day_number(LAST_DATE)) + 2
)


def printed_starts() -> dict[int, int]:
    """The first day of each month in the printed calendars, and of the month after the last."""
    (first_year, _, _), last_date = ummalqura.HIJRI_RANGE
    starts = {
        month_index(year, month): day_number(Hijri(year, month, 1).to_gregorian())
        for year in range(first_year, last_date[0] + 1)
        for month in range(1, 13)
    }
    starts[max(starts) + 1] = day_number(Hijri(*last_date).to_gregorian()) + 1
    return starts


def table_source(starts: dict[int, int]) -> str:
    """A module with two bits a month: how long after a mean month's start it begins."""
    offsets = [start - index * CYCLE_DAYS // CYCLE_MONTHS for index, start in starts.items()]
    earliest = min(offsets)
    if max(offsets) - earliest > 3:
        raise UfuqError("the Umm al-Qura months stray too far from the mean to fit in two bits")
    packed = sum(offset - earliest << 2 * row for row, offset in enumerate(offsets))
    return (
        f"# {GENERATED_NOTICE}\n"
        '"""Umm al-Qura, two bits a month. 1343-1500 AH are the printed calendars, as the\n'
        'hijridate package (MIT) records them. Other years follow the present rule."""\n'
        "\n"
        f"FIRST_INDEX = {min(starts)}\n"
        f"MONTHS = {len(starts)}\n"
        f"ZERO_DAY = {earliest}\n"
    ) + bytes_source("OFFSETS", packed.to_bytes(-(-len(offsets) // 4), "little"))


def generate(data_dir: Path | None) -> Artifacts:
    printed = printed_starts()
    rule = calendar_named("makkah")
    by_rule = {index: computed_start(rule, index) for index in INDEXES}
    # Where rule and print disagree at a seam, the rule's months give way.
    first, last = min(printed.items()), max(printed.items())
    starts = {
        index: printed.get(index, within_reach(index, within_reach(index, start, first), last))
        for index, start in by_rule.items()
    }
    since_1423 = [index for index in printed if index >= month_index(1423, 1)]
    manifest = {
        "months": len(starts),
        "printed_months": len(printed) - 1,
        "printed_starts_since_1423": len(since_1423),
        "of_which_the_rule_gives": sum(by_rule[index] == printed[index] for index in since_1423),
        "moved_at_the_seams": sum(starts[i] != by_rule[i] for i in starts if i not in printed),
    }
    return Artifacts({TABLE_PATH: table_source(starts)}, manifest)
