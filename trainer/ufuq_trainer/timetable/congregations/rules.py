"""The shortest rule that gives a column's times: its words and its misses are both paid for."""

from dataclasses import dataclass
from datetime import timedelta

import numpy as np

from ...arrays import Floats, Indices, Mask
from ..printed import HALF_YEAR_DAYS
from ..wording import clock_text, day_and_month, listed, weekday_list
from .days import Days
from .formulas import CLAUSE_PRICE, Formulas, fixed_formulas, formulas_for

_LIMIT_PRICE = 1.0
# The core holds 192 clauses, and each of Jumu'ah's takes four.
_MOST_CLAUSES, _MOST_WEEKLY_CLAUSES = 29, 10
_WEEKLY_MISS_PRICE = 4.0
_SPECIAL_WEEKDAYS = ((4,), (5,), (6,), (4, 5), (5, 6), (4, 5, 6), (0,), (1,), (2,), (3,), (3, 4))
_LEAST_ROWS_OF_A_PART = 3
_MOST_UNSEEN_DAYS = 5
# The clocks change up to a week apart from year to year.
_CLOCK_DRIFT_DAYS = 10
_LONGEST_GAP_DAYS = 8
_RAMADAN_STEP_MIN, _RAMADAN_EDGE_ROWS = 10, 3
_HOUR, _YEAR_DAYS = 60, 365


@dataclass(frozen=True)
class Wording:
    """Clauses, and their cost with that of the days that they miss."""

    clauses: tuple[str, ...]
    cost: float

    def then(self, other: "Wording", condition: str) -> "Wording":
        later = (f"{each}{',' * (',' in each)} {condition}" for each in other.clauses)
        return Wording((*self.clauses, *later), self.cost + other.cost)


def _cost(wording: Wording) -> float:
    return wording.cost


def iqamah_rule(days: Days, prayer: str, wanted: Floats) -> str:
    return _Search(days, prayer, wanted, formulas_for(days, prayer, wanted, None)).rule()


def taraweeh_rule(days: Days, wanted: Floats, iqamah: Floats | None) -> str:
    """Ramadan moves through the year, so the rule has no dates."""
    search = _Search(days, "isha", wanted, formulas_for(days, "isha", wanted, iqamah))
    return "; ".join(search.dateless(search.every_row).clauses)


def jumuah_rule(days: Days, columns: list[Floats]) -> str:
    if len(columns) == 1:
        formulas = formulas_for(days, "dhuhr", columns[0], None)
        return _Search(days, "dhuhr", columns[0], formulas, is_weekly=True).rule()
    # Each list of times is one value, whose whole part is the first time.
    known = np.isfinite(columns[0])
    lists, which = np.unique(np.nan_to_num(np.array(columns).T[known]), axis=0, return_inverse=True)
    values = lists[:, 0] + np.arange(len(lists)) / len(lists)
    texts = {
        value: listed([clock_text(t) for t in each if t])
        for value, each in zip(values, lists, strict=True)
    }
    wanted = np.full(len(known), np.nan)
    wanted[known] = values[which.ravel()]
    return _Search(days, "dhuhr", wanted, fixed_formulas(texts, known.sum()), is_weekly=True).rule()


class _Search:
    """Rows are the days that have a time. Each method words the rule for some of them."""

    def __init__(
        self, days: Days, prayer: str, wanted: Floats, formulas: Formulas, is_weekly: bool = False
    ) -> None:
        self._days, self._prayer, self._formulas = days, prayer, formulas
        self._at = np.flatnonzero(np.isfinite(wanted))
        self._times = wanted[self._at]
        self._is_weekly = is_weekly
        self._miss_price = _WEEKLY_MISS_PRICE if is_weekly else 1.0
        self._misses = formulas.minutes != self._times
        self._date_price = 0.0
        self.every_row = np.ones(len(self._at), bool)

    def rule(self) -> str:
        most = _MOST_WEEKLY_CLAUSES if self._is_weekly else _MOST_CLAUSES
        while len(clauses := self._by_ramadan().clauses) > most:
            self._date_price = 2 * self._date_price + 1
        return "; ".join(clauses)

    def _by_ramadan(self) -> Wording:
        ramadan = self._days.ramadan(self._prayer)[self._at]
        whole = self._by_weekday(self.every_row)
        if not _parts(self.every_row, ramadan) or whole.cost < 2 * CLAUSE_PRICE:
            return whole
        apart = self._by_weekday(~ramadan).then(self.dateless(ramadan), "in Ramadan")
        # Dates would tie what is done in Ramadan to the season that it fell in.
        is_misdated = " from " in "".join(whole.clauses) and self._steps_with(ramadan)
        return apart if apart.cost < whole.cost or is_misdated else whole

    def _steps_with(self, ramadan: Mask) -> bool:
        """Whether the times leap one way as Ramadan starts, and back as it ends."""
        edges = np.flatnonzero(np.diff(ramadan))
        wait = self._times - self._days.starts[self._prayer][self._at]
        leaps = np.append(np.diff(self._times), 0)
        leaps[np.abs(np.diff(wait, append=wait[-1])) < _RAMADAN_STEP_MIN] = 0
        leaps[np.abs(leaps) < 2 * _RAMADAN_STEP_MIN] = 0
        near = [
            leaps[max(0, at - _RAMADAN_EDGE_ROWS + 1) : at + _RAMADAN_EDGE_ROWS] for at in edges
        ]
        return len(edges) == 2 and not self._is_weekly and near[0].sum() * near[1].sum() < 0

    def _by_weekday(self, rows: Mask) -> Wording:
        best = self._by_clock(rows)
        if self._is_weekly or best.cost < 2 * CLAUSE_PRICE:
            return best
        for weekdays in _SPECIAL_WEEKDAYS:
            special = np.isin(self._days.weekdays[self._at], weekdays)
            if _parts(rows, special) and self._stands_out(rows, special):
                usual, own = self._by_clock(rows & ~special), self._by_clock(rows & special)
                best = min(best, usual.then(own, f"on {weekday_list(weekdays)}"), key=_cost)
        return best

    def _stands_out(self, rows: Mask, special: Mask) -> bool:
        """Whether the time changes both on the way into those days and on the way out."""
        changes, crossings = np.diff(self._times[rows]) != 0, np.diff(special[rows].astype(int))
        return all(changes[crossings == way].sum() >= 2 for way in (1, -1))

    def _by_clock(self, rows: Mask) -> Wording:
        summer = self._days.is_summer[self._at]
        if not _parts(rows, summer, least=1):
            return self._with_other_clock(self._by_date(rows), rows)
        apart = self._by_date(rows & ~summer).then(self._by_date(rows & summer), "in summer time")
        # Dates that cross a clock change would be an hour out in a year when it falls elsewhere.
        together = self._single(rows)
        return together if together.cost <= apart.cost else apart

    def _with_other_clock(self, wording: Wording, rows: Mask) -> Wording:
        """A fixed Dhuhr that was seen on one clock only moves an hour, if it must, on the other."""
        is_summer = self._days.is_summer[self._at[rows][0]]
        other = self._days.is_summer != is_summer
        usual = wording.clauses[0]
        if self._prayer != "dhuhr" or not other.any() or "min" in usual:
            return wording
        times = [
            int(each[:2]) * _HOUR + int(each[3:5]) for each in usual.replace("and ", "").split()
        ]
        start, end = (each[other] for each in self._days.window("dhuhr"))
        if start.max() <= times[0] and times[-1] < end.min():
            return wording
        moved = listed([clock_text(each + (-_HOUR if is_summer else _HOUR)) for each in times])
        clause = f"{moved} in {'winter' if is_summer else 'summer'} time"
        return Wording((*wording.clauses, clause), wording.cost)

    def _costs(self, misses: Mask) -> Floats:
        costs: Floats = self._formulas.prices + self._miss_price * misses.sum(axis=1)
        return costs

    def _single(self, rows: Mask) -> Wording:
        """The best clause, with limits where they help."""
        formulas, times = self._formulas, self._times[rows]

        def saving(limit: float, is_beyond: np.ufunc) -> Floats:
            mended = is_beyond(formulas.minutes[:, rows & (self._times == limit)], limit)
            saved: Floats = self._miss_price * mended.sum(axis=1) - _LIMIT_PRICE
            return np.maximum(saved, 0) * ~formulas.is_fixed

        # A limit seen in one season may be far off in another; only a least Dhuhr or Isha is usual.
        is_long = np.ptp(self._at[rows]) >= HALF_YEAR_DAYS
        floor = saving(times.min(), np.less) * (is_long or self._prayer in ("dhuhr", "isha"))
        ceiling = saving(times.max(), np.greater) * is_long
        costs = self._costs(self._misses[:, rows]) - floor - ceiling
        costs += CLAUSE_PRICE * (formulas.is_fixed & ~self._holds_all_year(rows)) * 1e3
        best = int(costs.argmin())
        limits = [
            f"not before {clock_text(times.min())}" * bool(floor[best] > 0),
            f"not after {clock_text(times.max())}" * bool(ceiling[best] > 0),
        ]
        return Wording((", ".join([formulas.words[best], *filter(None, limits)]),), costs[best])

    def _holds_all_year(self, rows: Mask) -> Mask:
        """Which fixed times may stand for the seasons that the table does not show."""
        days = self._days
        clocks = days.is_summer[self._at]
        own = np.isin(days.is_summer, clocks[rows]) | ~np.isin(days.is_summer, clocks)
        apart = (np.flatnonzero(own)[:, None] - self._at[rows]) % _YEAR_DAYS
        unseen = np.minimum(apart, _YEAR_DAYS - apart).min(axis=1) > _LONGEST_GAP_DAYS
        if self._prayer == "dhuhr" or unseen.sum() < _MOST_UNSEEN_DAYS:
            return self._formulas.is_fixed
        start, end = (each[own] for each in days.window(self._prayer))
        values = self._formulas.minutes[:, 0]
        holds: Mask = (start.max() <= values) & (values < min(end.min(), start.min() + 3 * _HOUR))
        return holds

    def _nearest(self, rows: Mask) -> int:
        """The formula that follows the Sun and comes nearest."""
        formulas, times = self._formulas, self._times[rows]
        distances = np.abs(formulas.minutes[:, rows] - times).mean(axis=1) + formulas.prices
        is_rough = (formulas.minutes[:, rows] % 5 != 0).any(axis=1) & (times % 5 == 0).all()
        return int((distances + 1e3 * (formulas.is_fixed | is_rough)).argmin())

    def dateless(self, rows: Mask) -> Wording:
        """For days that move through the seasons: a clause, or one for each clock."""
        summer, together = self._days.is_summer[self._at], self._exact_or_nearest(rows)
        if not _parts(rows, summer, least=1):
            return together
        winter = self._exact_or_nearest(rows & ~summer)
        apart = winter.then(self._exact_or_nearest(rows & summer), "in summer time")
        return min(together, apart, key=_cost)

    def _exact_or_nearest(self, rows: Mask) -> Wording:
        costs = self._costs(self._misses[:, rows])
        best = int(costs.argmin())
        if self._misses[best, rows].mean() > 0.2:
            best = self._nearest(rows)
        return Wording((self._formulas.words[best],), costs[best])

    def _by_date(self, rows: Mask) -> Wording:
        single = self._single(rows)
        if single.cost < 2 * CLAUSE_PRICE:
            return single
        chosen, cost = self._cheapest_path(rows)
        usual = int(np.bincount(chosen).argmax())
        if self._formulas.is_fixed[usual] and not self._holds_all_year(rows)[usual]:
            usual, cost = self._nearest(rows), cost + CLAUSE_PRICE
        if single.cost <= cost + self._date_price:
            return single
        at, words = self._at[rows], self._formulas.words
        is_after_gap = np.diff(at, prepend=at[0]) > 2 * _LONGEST_GAP_DAYS
        firsts = np.flatnonzero((np.diff(chosen, prepend=-1) != 0) | is_after_gap)
        misses = self._misses[chosen, np.flatnonzero(rows)]
        clauses = [words[usual]]
        for first, end in zip(firsts, [*firsts[1:], len(chosen)], strict=True):
            if chosen[first] != usual and not misses[first:end].all():
                text = words[chosen[first]]
                clauses.append(f"{text}{',' * (',' in text)} {self._dates(at, int(first), end)}")
        return Wording(tuple(clauses), cost)

    def _cheapest_path(self, rows: Mask) -> tuple[Indices, float]:
        """A plain formula for each row, with every change of formula paid for."""
        plain = np.flatnonzero(self._formulas.is_daily & ~self._misses[:, rows].all(axis=1))
        prices = self._formulas.prices[plain] + self._date_price
        # Over a few weeks many sums give a fixed time by chance.
        prices += 2 * (prices - self._date_price - CLAUSE_PRICE)
        costs, came_from = np.full(len(plain), np.inf), []
        least, best = 0.0, 0
        for misses in self._misses[np.ix_(plain, np.flatnonzero(rows))].T:
            changes = least + prices < costs
            came_from.append((changes, best))
            costs = np.where(changes, least + prices, costs) + self._miss_price * misses
            best = int(costs.argmin())
            least = float(costs[best])
        path = []
        for changes, before in reversed(came_from):
            path.append(best)
            best = before if changes[best] else best
        return plain[path[::-1]], least

    def _dates(self, at: Indices, first: int, end: int) -> str:
        """The dates of some rows, stretched to the next rows and over a nearby clock change."""
        days, start, stop = self._days, int(at[first]), int(at[end - 1])
        summer = days.is_summer
        if end < len(at) and at[end] - stop <= _LONGEST_GAP_DAYS:
            stop = int(at[end]) - 1
        elif summer[stop] != summer[stop + _LONGEST_GAP_DAYS] and self._at[-1] > stop:
            stop += _CLOCK_DRIFT_DAYS + _LONGEST_GAP_DAYS * self._is_weekly
        is_after_gap = first == 0 or start - at[first - 1] > _LONGEST_GAP_DAYS
        if (
            is_after_gap
            and summer[start] != summer[start - _LONGEST_GAP_DAYS]
            and self._at[0] < start
        ):
            start -= _CLOCK_DRIFT_DAYS + _LONGEST_GAP_DAYS * self._is_weekly
        last = days.dates[stop + 1].replace(year=2000) - timedelta(1)  # takes in a 29 February
        return f"from {day_and_month(days.dates[start])} to {day_and_month(last)}"


def _parts(rows: Mask, chosen: Mask, least: int = _LEAST_ROWS_OF_A_PART) -> bool:
    """Whether `chosen` parts the rows into two of some size."""
    return bool(min((rows & chosen).sum(), (rows & ~chosen).sum()) >= least)
