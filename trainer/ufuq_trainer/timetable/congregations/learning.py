"""Gives a method its congregations: a rule for each, and the table's times where that misses."""

import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import date

import numpy as np

from ufuq import Method
from ufuq.core.mosque.table import LEAP_DATE

from ...arrays import Floats, Mask
from ..curves import Curves, Settings, published_minutes
from ..own_table import column_text, places_in_year, seen_dates, spans_text
from ..printed import JUMUAHS, Printed
from ..wording import day_and_month
from .days import Days
from .rules import iqamah_rule, jumuah_rule, taraweeh_rule
from .written import prayer_of, written_times

# A rule's dates come round every year, so it is learned from the table's last one.
_YEAR_DAYS = 366
_NEIGHBOURS, _LEAST_ROWS, _SURE_SHARE = 15, 3, 0.75
_LEAST_WEEKLY_CHANGES = 6
# Such a time was counted from that year's Sun, by a rule that was not found.
_DATED_ODD_TIME = re.compile(r":\d[1-46-9] from")


@dataclass(frozen=True)
class Learned:
    """A rule, and how many of its column's times it gives."""

    rule: str
    times: int
    exact: int


@dataclass
class Congregations:
    """`learned` is by column. `slips` are the times that no prayer could be held at."""

    method: Method
    learned: dict[str, Learned] = field(default_factory=dict)
    slips: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def with_congregations(printed: Printed, method: Method, clock_shifts: Floats) -> Congregations:
    """`method` has the table's starts already. See `written_times` for `clock_shifts`."""
    if not printed.congregations:
        return Congregations(method)
    days = Days(printed.place, printed.dates, method)
    written = written_times(printed, days, clock_shifts)
    evidence = {
        name: _last_year(np.where(written.evidence.get(name, True), each, np.nan))
        for name, each in written.minutes.items()
    }
    rules = _rules(days, evidence)
    for name in rules.keys() & written.not_held:
        rules[name] += f"; none {written.not_held[name]}"
    settings: Settings = {name: rules[name] for name in ("jumuah", "taraweeh") if name in rules}
    settings["iqamah"] = {prayer_of(name): rule for name, rule in rules.items() if "_" in name}
    method = method.replace(**settings)
    given = published_minutes(printed.place, printed.dates, method, list(written.minutes))
    solar_days = Curves(printed.place, printed.dates)
    table, seasons, learned = dict(method.table), dict(method.seasons), {}
    for name, rule in rules.items():
        columns = [e for e in (JUMUAHS if name == "jumuah" else [name]) if e in written.minutes]
        utc = np.array([(written.minutes[each] - days.offsets)[days.rows] for each in columns])
        known = np.isfinite(utc[0])
        ruled = np.array([given[each] for each in columns])
        exact = (np.nan_to_num(utc) == np.nan_to_num(ruled)).all(axis=0) & known
        learned[name] = Learned(rule, int(known.sum()), int(exact.sum()))
        seen = _seen_dates(days, name, rule, np.isfinite(evidence[name])[days.rows], exact)
        # What the rule gives on a date that it can answer for is not stored.
        is_stored = ~(exact & seen[places_in_year(printed.dates)])
        for column, minutes in zip(columns, utc, strict=True):
            if np.isfinite(minutes[is_stored]).any():
                table[column] = column_text(solar_days, np.where(is_stored, minutes, np.nan))
            seasons[column] = spans_text(seen)
    method = method.replace(table=table, seasons=seasons)
    return Congregations(method, learned, written.slips, written.notes)


def _seen_dates(days: Days, column: str, rule: str, is_printed: Mask, is_exact: Mask) -> Mask:
    """The dates of the year on which a rule can be relied on to give next year's sheet."""
    rows, is_exact = days.rows[is_printed], is_exact[is_printed]
    ramadan = days.ramadan(prayer_of(column))
    padded = np.pad(is_exact, _NEIGHBOURS // 2, "symmetric")
    is_sure = np.convolve(padded, np.ones(_NEIGHBOURS), "valid") >= _SURE_SHARE * _NEIGHBOURS
    if "in Ramadan" in rule and " from " in rule:
        is_sure &= ~ramadan[rows]  # what is done on those dates in other years was hidden
    dates = [days.dates[row] for row in rows]
    if _follows_the_week(rule, dates) or _DATED_ODD_TIME.search(rule):
        is_sure[:] = False
    # Next year a date may be in Ramadan, or on a clock, that no row shows the rule to suit.
    kinds = 2 * (ramadan | (column == "taraweeh")) + days.is_summer
    least = 1 if column in ("jumuah", "taraweeh") else _LEAST_ROWS
    own = {kind: is_exact[kinds[rows] == kind] for kind in set(kinds[rows])}
    shown = [kind for kind, e in own.items() if e.mean() >= _SURE_SHARE and len(e) >= least]
    seen = seen_dates(dates, is_sure | (rows == rows[is_sure.argmax()]), margin_days=0)
    coming = days.rows[-1] + 1 + np.flatnonzero(~np.isin(kinds, shown)[days.rows[-1] + 1 :][:368])
    seen[places_in_year([days.dates[at] for at in coming])] = False
    seen[LEAP_DATE] |= ~seen.any()  # a column with no season at all would never be marked
    return seen


def _follows_the_week(rule: str, dates: list[date]) -> bool:
    """Whether a rule's dates mostly fall on one weekday, as they will not in another year."""
    weekdays = [
        day.weekday() for day in dates[-_YEAR_DAYS:] if f"from {day_and_month(day)}" in rule
    ]
    most = max(Counter(weekdays).values(), default=0)
    return most >= _LEAST_WEEKLY_CHANGES and 2 * most > len(weekdays)


def _last_year(minutes: Floats) -> Floats:
    last = np.flatnonzero(np.isfinite(minutes))[-1]
    return np.where(np.arange(len(minutes)) > last - _YEAR_DAYS + 1, minutes, np.nan)


def _rules(days: Days, minutes: dict[str, Floats]) -> dict[str, str]:
    rules = {
        name: iqamah_rule(days, prayer_of(name), each)
        for name, each in minutes.items()
        if name.endswith("iqamah")
    }
    if "jumuah" in minutes:
        rules["jumuah"] = jumuah_rule(days, [minutes[each] for each in JUMUAHS if each in minutes])
    if "taraweeh" in minutes:
        rules["taraweeh"] = taraweeh_rule(days, minutes["taraweeh"], minutes.get("isha_iqamah"))
    return rules
