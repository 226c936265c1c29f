"""Every way in which one clause can give a congregation's time, with the times that it gives."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ufuq.core.mosque.rules import LAST_CHANGE_DAY

from ...arrays import Floats, Mask
from ..wording import clock_text, listed, weekday_list
from .days import Days

# Prices are in days missed: a clause must put that many right to be worth its words.
CLAUSE_PRICE = 2.5
_COUNTING_PRICE, _ROUNDING_PRICE, _PERIOD_PRICE = 0.2, 0.8, 2.0
# Among thousands of rounded sums, an odd one will match a few changes by chance.
_ODD_PRICE, _LONGEST_USUAL_MIN = 2.5, 30
_MINUTES = np.arange(121)
_RARE_STEPS = {20: 1, 60: 3}  # with how odd each is
_STEPS = (1, 5, 10, 15, 30, *_RARE_STEPS)
_USUAL_CHANGE_DAYS = ((1,), (1, 15), (1, 16), (1, 11, 21), (1, 10, 20), (1, 8, 15, 22))
_MOST_CHANGE_DAYS = 4
_CHANGES_EXPLAINED = 0.25
_LEAST_MATCHES = 3
_WEEK_DAYS = 7


@dataclass(frozen=True)
class Formulas:
    """`minutes` has a row for each formula and a column for each day that has a time."""

    words: list[str]
    prices: Floats
    minutes: Floats
    is_fixed: Mask
    is_daily: Mask


def fixed_formulas(texts: dict[float, str], days: int) -> Formulas:
    """One for each value, with its words."""
    yes = np.ones(len(texts), bool)
    minutes = np.repeat(np.array(list(texts))[:, None], days, axis=1)
    return Formulas(list(texts.values()), CLAUSE_PRICE * yes, minutes, yes, yes)


def formulas_for(days: Days, prayer: str, wanted: Floats, iqamah: Floats | None) -> Formulas:
    """Those that give some of the wanted times. Taraweeh may count from Isha's `iqamah`."""
    known = np.isfinite(wanted)
    times = wanted[known]
    fixed = fixed_formulas({each: clock_text(each) for each in np.unique(times)}, len(times))
    words, prices, minutes = fixed.words, list(fixed.prices), list(fixed.minutes)
    is_daily = [True] * len(words)
    # A mosque that never prints its iqamah at the adhan does not get it there in another year.
    least = int((times > days.starts[prayer][known]).all() and iqamah is None)
    for anchor, period, base in _bases(days, prayer, wanted, iqamah):
        sign = -1 if "before" in anchor else 1
        plain = base[known] + sign * _MINUTES[:, None]
        for step in (*_STEPS, *(-each for each in _STEPS[1:])):
            values = np.ceil(plain / step) * step
            if period:
                # The start may overtake a time that was set days before.
                values = np.maximum(values, days.starts[prayer][known])
            matches = (values == times).sum(axis=1)
            # A few stay whatever they give, to stand in for the seasons that the table lacks.
            is_spare = (_MINUTES % 5 == 0) & (not period)
            is_rare = abs(step) in _RARE_STEPS or (step < 0 < sign)
            enough = len(times) / 3 if is_rare else min(_LEAST_MATCHES, len(times))
            is_useful = (matches >= enough) | is_spare & (not is_rare)
            for count in _MINUTES[is_useful & (least <= _MINUTES)]:
                rounding = f"rounded {'up' if step > 0 else 'down'} to {abs(step)}" * (step != 1)
                words.append(", ".join(filter(None, (f"{count} min {anchor}", rounding, period))))
                prices.append(_price(int(count), step, sign) + _PERIOD_PRICE * bool(period))
                minutes.append(values[count])
                is_daily.append(not period)
    is_fixed = np.arange(len(words)) < len(fixed.prices)
    return Formulas(words, np.array(prices), np.array(minutes), is_fixed, np.array(is_daily))


def _price(count: int, step: int, sign: int) -> float:
    if step == 1:
        return CLAUSE_PRICE + _COUNTING_PRICE * (1 + (count % 5 != 0))
    oddities: float = (count % 5 != 0) + (count > _LONGEST_USUAL_MIN)
    oddities += _RARE_STEPS.get(abs(step), 0)
    oddities += (0.5 if sign < 0 else 1) * (sign * step < 0) + 0.5 * (count == 0)
    return CLAUSE_PRICE + _COUNTING_PRICE + _ROUNDING_PRICE + _ODD_PRICE * oddities


def _bases(
    days: Days, prayer: str, wanted: Floats, iqamah: Floats | None
) -> Iterator[tuple[str, str, Floats]]:
    """What minutes can count from, and on which days that changes, as the core works it out."""
    if iqamah is not None:
        yield "after iqamah", "", np.fmax(iqamah, days.starts[prayer])
    anchors: dict[str, tuple[str, np.ufunc]] = {"after": (prayer, np.maximum)}
    if prayer == "fajr":
        anchors["before sunrise"] = ("sunrise", np.minimum)
    periods = dict(_periods(days, wanted))
    for anchor, (event, extreme) in anchors.items():
        yield anchor, "", days.starts[event]
        utc, index = days.utc_starts[event], np.arange(len(days.dates))
        for when, is_change in periods.items():
            first = np.maximum.accumulate(np.where(is_change, index, 0))
            ahead = np.where(np.append(is_change[1:], True), index, len(index))
            last = np.minimum.accumulate(ahead[::-1])[::-1]
            middle = np.where(last - first >= _WEEK_DAYS, (first + last + 1) // 2, first)
            latest = extreme(extreme(utc[first], utc[last]), utc[middle])
            yield anchor, f"changing on {when}", latest + days.offsets
            yield anchor, f"set on {when}", utc[first] + days.offsets


def _periods(days: Days, wanted: Floats) -> Iterator[tuple[str, Mask]]:
    """The weekdays or days of the month on which most of the table's changes fall."""
    # A change of the clocks moves a time either on the clock or against the Sun, but not both.
    moves = np.nan_to_num(np.diff(wanted - days.offsets) * np.diff(wanted))
    changes = np.flatnonzero(moves) + 1
    if len(changes) < 2:
        return
    # A weekday with a time of its own would drown the others.
    lasting = changes[np.diff(changes, append=np.inf) > 1]
    by_month = np.bincount(days.month_days[changes], minlength=32)[: LAST_CHANGE_DAY + 1]
    commonest = tuple(
        sorted(int(day) for day in np.argsort(-by_month)[:_MOST_CHANGE_DAYS] if by_month[day] > 1)
    )
    by_week = np.argsort(-np.bincount(days.weekdays[changes], minlength=_WEEK_DAYS))
    weekdays = (*by_week[:3, None], by_week[:2])
    options = [(weekday_list(each), np.isin(days.weekdays, each)) for each in weekdays]
    options += [
        (
            f"day{'s' * (len(each) > 1)} {listed(list(map(str, each)))}",
            np.isin(days.month_days, each),
        )
        for each in (*_USUAL_CHANGE_DAYS, commonest)
        if each
    ]
    for when, mask in options:
        if any(mask[e].sum() >= max(1, _CHANGES_EXPLAINED * len(e)) for e in (changes, lasting)):
            yield when, mask
