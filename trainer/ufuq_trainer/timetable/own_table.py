"""A table's own times and seasons as the short texts of a method. The core reads them back."""

from collections.abc import Sequence
from datetime import date, timedelta

import numpy as np

from ufuq import Method
from ufuq.core.mosque.table import (
    BACKSLASH,
    BASE_RADIX,
    EARLIEST_MINUTES,
    GAP,
    LAST_DIGIT,
    ZERO,
)
from ufuq.core.mosque.words import DATES_IN_YEAR, LEAP_YEAR
from ufuq.toolkit import date_of

from ..arrays import Floats, Mask
from .clock import LARGEST_MARGIN_MIN
from .curves import Curves
from .printed import EVENTS, Printed, minutes_between
from .residuals import MISSED_MIN
from .wording import day_and_month, runs

# Thirty years, which keeps a method file within its limit of size.
MOST_KEPT_DAYS = 11_000
_BLOCK_DAYS = (64, 48, 32, 24, 16, 12, 8, 6, 4, 3, 2, 1)
_DIGITS = "".join(chr(code) for code in range(ZERO, LAST_DIGIT + 1) if code != BACKSLASH)
# A season reaches this far past a row, since the dates shift against the Sun from year to year.
_SEASON_MARGIN_DAYS = 1
_BRIDGED_GAP_DAYS, _WIDEST_BRIDGED_GAP_DAYS = 16, 33


def lengthens_fast(event: str, errors: Floats) -> Mask:
    """Where the printed time is safer for someone who is fasting than the rule's."""
    safer: Mask = errors * {"fajr": -1, "maghrib": 1}.get(event, 0) > 0
    return safer


def with_own_times(
    rule: Method,
    printed: Printed,
    curves: Curves,
    minutes: dict[str, Floats],
    errors: dict[str, Floats],
    misprints: dict[str, Mask],
    followed: dict[str, Mask],
) -> Method:
    """The rule with the table's instants. It replaces a misprint, but never shortens the fast."""
    columns, position = {}, (printed.place.latitude, printed.place.longitude)
    events = [event for event in EVENTS if event in minutes]
    for event in events:
        is_kept = misprints[event] & lengthens_fast(event, errors[event])
        if (is_gross := is_kept & (np.abs(errors[event]) > LARGEST_MARGIN_MIN)).any():
            problem = f"{event} is too far from the days around it, but to repair it would shorten"
            raise printed.refusal(is_gross, f"{problem} the fast")
        columns[event] = np.where(misprints[event] & ~is_kept, np.nan, minutes[event])
    if printed.imsak and "fajr" in columns:
        gaps = minutes_between(printed.imsak, printed.times["fajr"])
        gaps[gaps < 0] = np.nan
        if np.nan_to_num(gaps - rule.imsak_minutes).any():
            columns["imsak"] = minutes["fajr"] - gaps
    return rule.replace(
        table={name: column_text(curves, e) for name, e in columns.items() if np.isfinite(e).any()},
        seasons={e: spans_text(followed[e]) for e in events if followed[e].any()},
        fitted_zone=str(printed.place.tz),
        fitted_at=", ".join(np.format_float_positional(each, 6, trim="-") for each in position),
    )


def column_text(curves: Curves, minutes: Floats) -> str:
    """`minutes` count from 00:00 UTC of each of the dates of `curves`, and are NaN in a gap."""
    days = curves.days.astype(int)
    known = np.isfinite(minutes)
    known &= days > days[known].max() - MOST_KEPT_DAYS
    first = int(days[known].min())
    daily = np.full(days[known].max() - first + 1, np.nan)
    daily[days[known] - first] = (minutes - curves.from_date)[known] - EARLIEST_MINUTES
    texts = (_blocks(daily, size) for size in _BLOCK_DAYS)
    return f"{date_of(first)} {min(filter(None, texts), key=len)}"


def _blocks(daily: Floats, size: int) -> str:
    """Nothing if a block's times are too far apart for one digit each."""
    text = [f"{size:02} "]
    for block in np.append(daily, [np.nan] * (-len(daily) % size)).reshape(-1, size):
        base = int(np.nanmin(block)) if np.isfinite(block).any() else 0
        if np.any(block - base >= len(_DIGITS)):
            return ""
        text += [_DIGITS[base // BASE_RADIX], _DIGITS[base % BASE_RADIX]]
        text += [chr(GAP) if np.isnan(each) else _DIGITS[int(each) - base] for each in block]
    return "".join(text)


def places_in_year(dates: Sequence[date]) -> list[int]:
    """From 0, in a leap year."""
    return [day.replace(year=LEAP_YEAR).timetuple().tm_yday - 1 for day in dates]


def seen_dates(dates: Sequence[date], known: Mask, margin_days: int = _SEASON_MARGIN_DAYS) -> Mask:
    """For each date of a leap year, whether the known rows are evidence for it."""
    rows = np.unique(np.array(places_in_year(dates))[known])
    gaps = np.diff(rows, append=rows[0] + DATES_IN_YEAR)
    # A table with one row a week or a month covers the days between them.
    bridged = np.clip(1.5 * np.median(gaps), _BRIDGED_GAP_DAYS, _WIDEST_BRIDGED_GAP_DAYS)
    seen = np.zeros(DATES_IN_YEAR, bool)
    for row, gap in zip(rows, gaps, strict=True):
        reach = gap if gap <= bridged else margin_days
        seen[np.arange(row - margin_days, row + reach + 1) % DATES_IN_YEAR] = True
    return seen


def followed_dates(dates: Sequence[date], errors: Floats, excused: Mask) -> Mask:
    """For each date of a leap year, whether the rows bear the rule out. Some are `excused`."""
    missed = (np.abs(errors) > MISSED_MIN) & ~excused
    seen = seen_dates(dates, np.isfinite(errors))
    return seen & ~seen_dates(dates, missed) if missed.any() else seen


def spans_text(chosen: Mask) -> str:
    """Dates of a leap year as "16 Jan to 16 Mar, 1 Jun to 30 Jun"."""
    shift = int(chosen.argmin())  # start outside, so that no span is cut at the New Year
    return ", ".join(
        " to ".join(
            day_and_month(date(LEAP_YEAR, 1, 1) + timedelta((shift + each) % DATES_IN_YEAR))
            for each in span
        )
        for span in runs(np.roll(chosen, -shift))
    )
