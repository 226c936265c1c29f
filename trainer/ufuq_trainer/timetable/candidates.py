"""One way to explain one column, and its price.

A candidate's cost is its misfit plus a price for each setting, both in units of log-likelihood.
Settings that authorities really use are cheap, so the simplest method that fits wins, and a
short table, which many pairs of angle and offset would fit, gets the usual pair.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..arrays import Floats, Mask
from . import likelihood
from .curves import Curves, Settings, merged
from .seasons import seasonal_correction

_FRACTIONAL_OFFSET_PRICE = 3.0
_PRICE_PER_OFFSET_MINUTE = 0.6
_HIGHEST_OFFSET_PRICE = 9.0
_WIDEST_MARGIN_MIN = 20.0
_SEASONAL_PRICE = 2.0
# Of two bases that harmonics make equally good, the one that needs less of them is the truer.
_PRICE_PER_DAY_OF_CORRECTION = 0.15
# No table is exactly our model, and neighbouring days err alike: each day counts for less the more
# there are. Otherwise a year of days would buy 19.04° for the sake of three times.
_DAYS_THAT_HALVE_EVIDENCE = 200
# Against a curve that is right, rounding leaves errors of half a minute at most.
_NEAR_MIN = 0.55
_TOLERATED_MISSES = 0.03
_FAR_MIN = 30.0
_SPIKE_MIN = 2.5
_SPIKE_WINDOW_ROWS = 7


@dataclass(frozen=True)
class Candidate:
    """`shared` settings must agree with those of the event fitted alongside, unless None."""

    own: Settings
    shared: Settings | None
    price: float
    offset: float = 0.0
    misfit: float = np.inf
    harmonics: tuple[float, ...] = ()

    @property
    def cost(self) -> float:
        return self.price + self.misfit

    @property
    def settings(self) -> Settings:
        return merged(self.shared or {}, self.own)


@dataclass(frozen=True)
class Target:
    """The printed times of one event on the rows to fit, and what is settled already."""

    event: str
    minutes: Floats
    rows: Mask
    curves: Curves
    settled: Settings = field(default_factory=dict)
    usual_offsets: Sequence[float] = ()

    @property
    def _weight(self) -> float:
        return 1 / (1 + int(self.rows.sum()) / _DAYS_THAT_HALVE_EVIDENCE)

    def sample(self, most_rows: int) -> "Target":
        """On fewer rows, unless it has no time on most of those."""
        few, curves = self.curves.sample(most_rows)
        fewer = replace(self, minutes=self.minutes[few], rows=self.rows[few], curves=curves)
        return fewer if fewer.rows.mean() > 0.5 else self

    def errors(self, candidate: Candidate) -> Floats:
        """Printed minus computed, before the candidate's offset."""
        curve = self.curves(merged(self.settled, candidate.settings))[self.event]
        return (self.minutes - curve)[self.rows]

    def tried(self, own: Settings, shared: Settings | None, price: float) -> Candidate:
        """Those settings with their best offset."""
        return self.with_offset(Candidate(own, shared, price), step=0.1)

    def with_offset(self, candidate: Candidate, step: float) -> Candidate:
        errors = self.errors(candidate)
        centre = candidate.offset if np.isfinite(candidate.misfit) else _mode(errors)
        reach = np.arange(-7, 8)
        nearby = step * (np.round(centre / step) + reach)
        offsets = np.append(nearby, round(2 * centre) / 2).round(2)
        misfits = self._weight * likelihood.cost(errors - offsets[:, None])
        misfits += self._offset_prices(offsets)
        best = misfits.argmin()
        return replace(candidate, offset=float(offsets[best]), misfit=float(misfits[best]))

    def _from_usual(self, offsets: Floats) -> Floats:
        away = np.abs(offsets)
        for usual in self.usual_offsets:
            away = np.minimum(away, np.abs(offsets - usual) + 0.25)
        return away

    def _offset_prices(self, offsets: Floats) -> Floats:
        away = self._from_usual(offsets)
        # Half a minute is no fraction: it is what rounding up or down amounts to.
        fractional = _FRACTIONAL_OFFSET_PRICE * (offsets % 0.5 != 0)
        prices: Floats = (
            np.minimum(_PRICE_PER_OFFSET_MINUTE * away, _HIGHEST_OFFSET_PRICE) + fractional
        )
        # A wide offset can cancel a wrong angle for a month, and is far out in every other.
        return prices + _PRICE_PER_OFFSET_MINUTE * np.maximum(away - _WIDEST_MARGIN_MIN, 0.0)

    def spikes(self, errors: Floats) -> Mask:
        # The further apart the rows, the more a real season can move between them.
        days_apart = np.median(np.diff(self.curves.days[self.rows], prepend=0.0))
        return spikes(errors, _SPIKE_MIN * np.sqrt(np.clip(days_apart, 1, 30)))

    def share_missed(self, candidate: Candidate, by_minutes: float = _NEAR_MIN) -> float:
        """The share of days that the candidate misses, lone misprints aside."""
        errors = self.errors(candidate) - candidate.offset
        return float(np.mean(~(np.abs(errors) <= by_minutes) & ~self.spikes(errors)))

    def distance(self, candidate: Candidate) -> float:
        """How far the candidate's curve runs from the table, in minutes, usual offsets aside."""
        return float(np.minimum(self._from_usual(self.errors(candidate)), _FAR_MIN).mean())

    def needs_seasons(self, candidate: Candidate) -> bool:
        return self.share_missed(candidate) > _TOLERATED_MISSES

    def with_seasons(self, candidate: Candidate) -> Candidate:
        """The candidate with harmonics, if cross-validation asks for them."""
        errors = self.errors(candidate)
        usable = np.isfinite(errors) & ~self.spikes(errors)
        found = seasonal_correction(self.curves.days[self.rows][usable], errors[usable])
        if found is None:
            return candidate
        left_out = float(likelihood.cost(np.full((~usable).sum(), np.inf)))
        offset = np.array([found.offset])
        size_min = np.hypot(np.linalg.norm(found.harmonics) / np.sqrt(2), *self._from_usual(offset))
        bulk = _PRICE_PER_DAY_OF_CORRECTION * len(errors) * np.log1p(size_min)
        misfit = self._weight * (found.validation_cost + left_out + bulk)
        misfit += self._offset_prices(offset)[0]
        price = candidate.price + _SEASONAL_PRICE + len(found.harmonics) / 2
        seasonal = Candidate(
            candidate.own, candidate.shared, price, found.offset, float(misfit), found.harmonics
        )
        return cheapest([candidate, seasonal])


def cheapest(candidates: Sequence[Candidate]) -> Candidate:
    return min(candidates, key=lambda candidate: candidate.cost)


def spikes(errors: Floats, least_minutes: float) -> Mask:
    """Errors that stand out from those of the days around them."""
    return np.abs(errors - local_median(errors)) >= least_minutes


def local_median(errors: Floats) -> Floats:
    padded = np.pad(np.nan_to_num(errors), _SPIKE_WINDOW_ROWS // 2, "reflect")
    around: Floats = np.median(sliding_window_view(padded, _SPIKE_WINDOW_ROWS), axis=1)
    return around


def _mode(errors: Floats) -> float:
    """The middle of the densest half: unlike a median, a season of other times leaves it be."""
    ordered = np.sort(errors[np.isfinite(errors)])
    if len(ordered) < 8:
        return float(np.median(ordered)) if len(ordered) else 0.0
    half = len(ordered) // 2
    start = (ordered[half:] - ordered[: len(ordered) - half]).argmin()
    densest = ordered[start : start + half + 1]
    return float(np.median(ordered[np.abs(ordered - densest.mean()) <= np.ptp(densest) + 0.5]))
