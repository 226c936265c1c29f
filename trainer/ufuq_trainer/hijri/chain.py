"""The core's chain of month starts, for many months at once and under any limits and slips.

The core gives each evening's margin, once. Only the arithmetic on those is repeated here, in
arrays, which the fit does thousands of times. A test holds the two to the same answers.
"""

from functools import cache

import numpy as np
import pandas as pd

from ufuq.core.hijri import DHU_AL_HIJJAH, month_index, umm_al_qura_start
from ufuq.core.months import codes
from ufuq.core.months.evening_tests import NEVER, PLAINLY
from ufuq.core.months.margins import (
    EVENINGS,
    PLAIN_SPREADS,
    conjunction_day,
    is_feast,
    rule_margin,
)

from ..arrays import Floats, Integers
from .practices import PRACTICES, Rule, practice_and_tie

MONTHS_BACK = 12
# A worldwide rule is not searched for a better margin than this many degrees.
_PLAIN_WORLDWIDE_DEG = 4.0
_conjunction_day = cache(conjunction_day)


class Chain:
    """For each of `months`, the evenings of the last year at its calendar's lookouts."""

    def __init__(self, months: pd.DataFrame) -> None:
        self.calendars = list(months.calendar)
        self.practices = [
            name if name in PRACTICES else practice_and_tie(name)[0] for name in self.calendars
        ]
        indexes = months["index"].to_numpy()[:, None] + np.arange(-MONTHS_BACK, 1)
        # Told its result's type, `vectorize` passes only plain ints, as a compiled core needs.
        conjunctions = np.vectorize(_conjunction_day, [int])(indexes)
        self.earliest = conjunctions[:, -1]
        self._slides = np.diff(conjunctions) == 30
        self._ordinary = ~np.vectorize(is_feast, [bool])(indexes[:, 1:])
        self.feasts = ~self._ordinary[:, -1]
        ruled = [
            [(_rule_of_month(name, index), index) for index in row]
            for name, row in zip(self.practices, indexes[:, 1:].tolist(), strict=True)
        ]
        self._margins = np.array([[_rule_margins(*month) for month in row] for row in ruled])
        self._has_limit = np.array([[_has_limit(*month) for month in row] for row in ruled])
        self._ways = np.array([PRACTICES[name].way for name in self.practices])
        self._umm_al_qura = np.vectorize(umm_al_qura_start, [int])(indexes[:, -1])

    def begun_by(self, settings: Floats) -> Floats:
        """The chance that each month has begun by each day from its `earliest`.

        `settings` has a row for each month: two limits, then the spread and the slips.
        """
        feast, ordinary, spread, early, late = settings.T[:, :, None, None]
        limits = np.where(self._ordinary[..., None], ordinary, feast) * self._has_limit[..., None]
        margins = self._margins - limits
        lean = np.tanh(np.clip(margins / spread, -PLAIN_SPREADS, PLAIN_SPREADS) / 2.0)
        chances = 0.5 + lean * (0.5 - np.where(margins > 0.0, late, early))
        return self._run(chances * (self._margins > NEVER))

    def chances(self, settings: Floats) -> Floats:
        """The chance that the practice starts on each day, from the day before `earliest`."""
        own = np.diff(self.begun_by(settings), prepend=0.0, append=1.0)
        return np.pad(own, ((0, 0), (1, 1)))

    def marks(self, days: Integers) -> Floats:
        """1 in the column of `chances` that holds each month's day."""
        columns = self.earliest[:, None] + np.arange(-1, EVENINGS + 2)
        return np.asarray(columns == days[:, None], dtype=float)

    def first_days(self, settings: Floats) -> Integers:
        """The calendar's own day for each month."""
        by_chance = (self.begun_by(settings) < 0.5).sum(axis=1)
        by_rule = (self._run((self._margins >= 0.0).astype(float)) < 0.5).sum(axis=1)
        computed = self.earliest + np.where(self._ways == codes.BY_CHANCE, by_chance, by_rule)
        printed = self._ways == codes.BY_UMM_AL_QURA
        return np.asarray(np.where(printed, self._umm_al_qura, computed))

    def _run(self, passes: Floats) -> Floats:
        # With a column before the first day and one after the last, from a start two days on.
        begun = np.tile((np.arange(-1, EVENINGS + 1) >= 2).astype(float), (len(passes), 1))
        for month in range(MONTHS_BACK):
            slid = np.where(self._slides[:, month, None], begun[:, 1:], begun[:, :-1])
            begun[:, 1:-1] = slid[:, :-1] + passes[:, month] * np.diff(slid)
        return begun[:, 1:-1]


def with_strays(leader: Floats, early: Floats, late: Floats) -> Floats:
    """A follower's chances from its leader's, whose first and last columns are empty."""
    early, late = np.asarray(early)[..., None], np.asarray(late)[..., None]
    moved = early * np.roll(leader, -1, axis=1) + late * np.roll(leader, 1, axis=1)
    return np.asarray(leader * (1.0 - early - late) + moved)


def _rule_of_month(name: str, index: int) -> Rule:
    rule = PRACTICES[name].rule
    while rule.earlier is not None and index < month_index(*rule.since):
        rule = rule.earlier
    return rule


def _has_limit(rule: Rule, index: int) -> bool:
    from_makkah = rule.hajj_from_makkah and index % 12 + 1 == DHU_AL_HIJJAH
    return rule.has_fitted_limits and not from_makkah


@cache
def _rule_margins(rule: Rule, index: int) -> tuple[float, ...]:
    lookouts = tuple((*site, 0) for site in rule.sites)
    row = (rule.test, 0, len(lookouts), 0.0, 0.0, rule.hajj_from_makkah, 0, 0)
    enough = PLAINLY if lookouts else _PLAIN_WORLDWIDE_DEG
    first = _conjunction_day(index) - 1
    return tuple(rule_margin(row, lookouts, index, first + day, enough) for day in range(EVENINGS))
