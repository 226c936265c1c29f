"""Fits each authority's limits and slips to the months that it announced.

Each has five numbers: its limit on Odeh's V in the months of the feasts, how much stricter it is
in the others, and its Slips. Each number is drawn towards the mean of the authority's kind, which
is fitted too, so one with few months or none is much like its kind. What is maximised is the
chance given to each first day by a forecast that knows of no announcement, as a user's does.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import expit

from ufuq.core.months import codes
from ufuq.toolkit import COUNTRY_CODES

from ..arrays import Floats
from .chain import Chain, with_strays
from .practices import PRACTICES, practice_and_tie

FITTED = [name for name, practice in PRACTICES.items() if practice.kind]
KINDS = sorted({PRACTICES[name].kind for name in FITTED})
SETTINGS = ("feast_limit", "ordinary_limit", "spread", "early", "late")
STRAYS = ("early", "late")
TIE_OF = {code: practice_and_tie(code)[1] for code in COUNTRY_CODES if code not in PRACTICES}

# However clean a few dozen months look, no authority slips less often than this.
LEAST_SLIP = 0.002
LEAST_SPREAD = 0.02
MOST_EARLY_SLIP = {"calculated": 0.004}
MOST_SLIP = {"early": 0.05, "late": 0.3}
# In the order of the free numbers: the limit, the ordinary months' excess, the spread's logarithm,
# and the log-odds of each slip within its range.
PRIOR_MEANS = np.array([1.0, 0.0, -0.5, -2.0, -2.0])
BETWEEN_KINDS = np.array([5.0, 3.0, 1.5, 1.5, 1.5])
WITHIN_A_KIND = np.array([1.5, 0.7, 0.7, 0.7, 0.7])
# Eyes are alike everywhere, as telescopes and rules of testimony are not.
WITHIN_BY_EYE = np.array([0.6, 0.7, 0.7, 0.7, 0.7])
# Committees change their people and their habits, so a month counts half as much this long before
# the last one.
HALF_LIFE_YEARS = 12.0
# The share of a source's records that say nothing of the announcement, such as holidays gazetted
# in advance. Such a record is any of about three days.
WRONG_RECORDS = {"holidays": 0.1, "second_hand": 0.1}
WRONG_DIRECT_RECORDS = 0.02
_DAYS_OF_A_WRONG_RECORD = 3
# A fitted spread is too narrow for other years. Cross-validation in the odd years gave this factor.
WIDENING = 1.25
LEAST_STRAY, MOST_STRAY = 0.005, 0.3
# A follower's chances of parting from its leader are drawn towards those of all with the same tie,
# which count as this many months of its own. Cross-validation in the odd years gave this number.
STRAY_PRIOR_MONTHS = 2.0
# Countries part more often in ordinary months, so each kind says only this much about the other.
OTHER_MONTHS_WEIGHT = 0.25
STRAY_STEP = 0.002  # so that one fits a byte
_STEP = 1e-5


@dataclass(frozen=True)
class Fit:
    """`settings` has SETTINGS for each practice. `strays` has STRAYS for each follower, in ordinary
    months and in those of the feasts."""

    settings: pd.DataFrame
    strays: pd.DataFrame

    def settings_for(self, chain: Chain) -> Floats:
        return np.asarray(self.settings.loc[chain.practices], dtype=float)

    def chances(self, chain: Chain) -> Floats:
        """The chance of each first day in each month's own calendar, be it a follower's."""
        strays = self.strays.reindex(
            [*zip(chain.calendars, chain.feasts, strict=True)], fill_value=0.0
        ).to_numpy()
        return with_strays(chain.chances(self.settings_for(chain)), *strays.T)


def fit_practices(months: pd.DataFrame) -> Fit:
    """The likeliest settings, rounded as they are shipped."""
    decides, last_index = months.calendar.isin(FITTED), months["index"].max()
    likelihood = _Likelihood(_Records(months[decides], last_index))
    free = _most_probable(likelihood)
    settings = _settings(free)
    # A limit that is known only roughly makes a wider curve. A logistic's variance is this many
    # times the square of its spread.
    variance = 1.0 / (np.maximum(likelihood.curvature(free), 0.0) + _WITHIN[:, 0] ** -2)
    widened = np.sqrt(settings[:, 2] ** 2 + variance / (np.pi**2 / 3.0))
    settings[:, 2] = WIDENING * np.where(_HAS_LIMITS, widened, settings[:, 2])
    table = pd.DataFrame(settings, index=FITTED, columns=SETTINGS)
    table = table.round({"feast_limit": 1, "ordinary_limit": 1, "spread": 2, "early": 3, "late": 3})
    leaders = Fit(table + 0.0, pd.DataFrame(columns=STRAYS, dtype=float))
    return Fit(leaders.settings, _fit_strays(_Records(months[~decides], last_index), leaders))


_KIND_OF = np.array([KINDS.index(PRACTICES[name].kind) for name in FITTED])
_WITHIN = np.where(_KIND_OF[:, None] == KINDS.index("by_eye"), WITHIN_BY_EYE, WITHIN_A_KIND)
_HAS_LIMITS = np.array([PRACTICES[name].way == codes.BY_CHANCE for name in FITTED])
_MOST_EARLY = np.array(
    [MOST_EARLY_SLIP.get(PRACTICES[name].kind, MOST_SLIP["early"]) for name in FITTED]
)


def _settings(free: Floats) -> Floats:
    limit, excess, log_spread, early, late = free.T
    return np.column_stack(
        [
            limit * _HAS_LIMITS,
            (limit + excess) * _HAS_LIMITS,
            LEAST_SPREAD + np.exp(log_spread),
            LEAST_SLIP + (_MOST_EARLY - LEAST_SLIP) * expit(early),
            LEAST_SLIP + (MOST_SLIP["late"] - LEAST_SLIP) * expit(late),
        ]
    )


class _Records:
    """Announced months, with how much each counts."""

    def __init__(self, months: pd.DataFrame, last_index: int) -> None:
        self.chain = Chain(months)
        self._announced = self.chain.marks(months.day.to_numpy())
        self._weights = 0.5 ** ((last_index - months["index"].to_numpy()) / 12 / HALF_LIFE_YEARS)
        self._wrong = np.array(
            [WRONG_RECORDS.get(source, WRONG_DIRECT_RECORDS) for source in months.source]
        )

    def losses(self, chances: Floats) -> Floats:
        truly = (chances * self._announced).sum(axis=1)
        recorded = truly + self._wrong * (1.0 / _DAYS_OF_A_WRONG_RECORD - truly)
        return np.asarray(-self._weights * np.log(recorded))


class _Likelihood:
    """The loss of each practice's records, which depends on its own numbers alone."""

    def __init__(self, records: _Records) -> None:
        self._records = records
        self._rows = np.array([FITTED.index(name) for name in records.chain.practices])

    def losses(self, free: Floats) -> Floats:
        chances = self._records.chain.chances(_settings(free)[self._rows])
        return np.bincount(self._rows, self._records.losses(chances), len(FITTED)).astype(float)

    def slopes(self, free: Floats, losses: Floats) -> Floats:
        steps = _STEP * np.eye(free.shape[1])
        return np.column_stack([(self.losses(free + step) - losses) / _STEP for step in steps])

    def curvature(self, free: Floats) -> Floats:
        """Of the loss in the limit, over half a unit of V either way."""
        step = 0.5 * np.eye(free.shape[1])[0]
        return (self.losses(free + step) + self.losses(free - step) - 2 * self.losses(free)) / 0.25


def _most_probable(likelihood: _Likelihood) -> Floats:
    """Each practice's free numbers. Unknowns are scaled so that every prior is a unit normal."""
    shape = (len(KINDS) + len(FITTED), len(PRIOR_MEANS))

    def free_of(unknowns: Floats) -> Floats:
        kinds, own = np.split(unknowns.reshape(shape), [len(KINDS)])
        return np.asarray(PRIOR_MEANS + BETWEEN_KINDS * kinds[_KIND_OF] + _WITHIN * own)

    def loss(unknowns: Floats) -> tuple[float, Floats]:
        free = free_of(unknowns)
        losses = likelihood.losses(free)
        slopes = likelihood.slopes(free, losses)
        by_kind = np.eye(len(KINDS))[_KIND_OF].T @ slopes
        gradient = np.vstack([BETWEEN_KINDS * by_kind, _WITHIN * slopes]).ravel()
        return losses.sum() + 0.5 * unknowns @ unknowns, gradient + unknowns

    start = np.zeros(shape)
    start[: len(KINDS), 2] = 0.7  # wide curves, which have a slope at every record
    options = {"maxcor": 40, "ftol": 1e-8}
    return free_of(minimize(loss, start.ravel(), jac=True, method="L-BFGS-B", options=options).x)


def _fit_strays(records: _Records, leaders: Fit) -> pd.DataFrame:
    """First for all the countries with one tie together, and then for each, from that prior."""
    chances, countries = leaders.chances(records.chain), np.array(records.chain.calendars)
    ties = np.array([TIE_OF[code] for code in countries])

    def most_probable(weights: Floats, usual: Floats, prior_months: float) -> Floats:
        def loss(strays: Floats) -> float:
            prior = np.log([*strays, 1.0 - strays.sum()]) @ [*usual, 1.0 - usual.sum()]
            own = records.losses(with_strays(chances, *strays)) @ weights
            return float(own - prior_months * prior)

        bounds = [(LEAST_STRAY, MOST_STRAY)] * 2
        return np.asarray(minimize(loss, usual, bounds=bounds).x if weights.any() else usual)

    strays = {}
    for feast in (False, True):
        weights = np.where(records.chain.feasts == feast, 1.0, OTHER_MONTHS_WEIGHT)
        by_tie = {
            tie: most_probable(weights * (ties == tie), np.full(2, 0.05), 0.0)
            for tie in set(TIE_OF.values())
        }
        for code, tie in TIE_OF.items():
            own = weights * (countries == code)
            strays[code, feast] = most_probable(own, by_tie[tie], STRAY_PRIOR_MONTHS)
    return (pd.DataFrame(strays, index=STRAYS).T / STRAY_STEP).round() * STRAY_STEP
