"""Scores first days and their chances against months that the fit did not see."""

from itertools import product

import numpy as np
import pandas as pd
from scipy.stats import binomtest

from ufuq.core.calendar_forecast import SMALLEST_CHANCE

from .announced import for_fitting
from .chain import Chain
from .fit import LEAST_SPREAD, fit_practices

CHANCE_BINS = {
    "under 5%": 0.05,
    "5-20%": 0.2,
    "20-50%": 0.5,
    "50-80%": 0.8,
    "80-95%": 0.95,
    "over 95%": 1.0,
}
# The countries whose own practice was researched: they sight, or have a criterion of their own.
RESEARCHED = "AU BD BN ID IN IR LK MA MY NG NZ OM PK SG TR ZA".split()  # noqa: SIM905
LAST_COMMITTEE_YEAR = 1446
_LIMITS_TRIED = np.arange(-7.0, 10.0, 0.5)


def by_even_years(months: pd.DataFrame) -> pd.DataFrame:
    """The even years, predicted by a fit to the odd ones.

    Whole years are split, the same for every country, because countries see the same Moon and one
    month's start bears on the next.
    """
    return predicted(months[months.year % 2 == 1], months[months.year % 2 == 0])


def by_last_year(months: pd.DataFrame) -> pd.DataFrame:
    """The committees' last year, predicted by a fit to every record before it."""
    last = (months.year == LAST_COMMITTEE_YEAR) & (months.source == "committees")
    return predicted(months[months.year < LAST_COMMITTEE_YEAR], months[last])


def predicted(fitted_to: pd.DataFrame, scored: pd.DataFrame) -> pd.DataFrame:
    """`scored` with each month's `predicted` day, and its days' `chances` and what `happened`."""
    fit, chain = fit_practices(for_fitting(fitted_to)), Chain(scored)
    settings = fit.settings_for(chain)
    return scored.assign(
        predicted=chain.first_days(settings),
        chances=list(fit.chances(chain)),
        happened=list(chain.marks(scored.day.to_numpy())),
    )


def feasts(months: pd.DataFrame) -> pd.DataFrame:
    """Feasts from `holidays`, with Diyanet's months and the transcribed ones: one row a month."""
    is_feast = (months.source == "holidays") & (months.month >= 9)
    chosen = months[is_feast | months.source.isin(["diyanet", "transcribed"])]
    near = ~chosen.fault.str.startswith("too far")
    return chosen[near].drop_duplicates(["country", "index"])


def score(months: pd.DataFrame) -> dict[str, float]:
    """Shares of right first days, with Wilson's 95% interval for ours."""
    right = int((months.predicted == months.day).sum())
    interval = binomtest(right, len(months)).proportion_ci(method="wilson")
    return {
        "months": len(months),
        "right": right,
        "share": right / len(months),
        "low": interval.low,
        "high": interval.high,
        "umm_al_qura_share": float((months.umm_al_qura == months.day).mean()),
    }


def right_with_hindsight(months: pd.DataFrame) -> int:
    """How many would be right if each calendar had the two limits that suit these months best."""
    chain = Chain(months)
    right = [
        chain.first_days(np.tile([*limits, LEAST_SPREAD, 0.0, 0.0], (len(months), 1)))
        == months.day.to_numpy()
        for limits in product(_LIMITS_TRIED, repeat=2)
    ]
    by_practice = pd.DataFrame(np.transpose(right)).groupby(np.array(chain.practices)).sum()
    return int(by_practice.max(axis=1).sum())


def scores_by(months: pd.DataFrame, column: str) -> pd.DataFrame:
    return pd.DataFrame([{column: key, **score(rows)} for key, rows in months.groupby(column)])


def calibration(months: pd.DataFrame) -> pd.DataFrame:
    """For candidate days in bins of stated chance, how often they were the day announced."""
    days = pd.DataFrame(
        {
            "stated": np.concatenate([*months.chances]),
            "happened": np.concatenate([*months.happened]),
        }
    )
    edges = [SMALLEST_CHANCE, *CHANCE_BINS.values()]
    bins = pd.cut(days.stated, edges, labels=list(CHANCE_BINS)).rename("chance")
    table = days.groupby(bins, observed=True).agg(
        days=("stated", "size"), stated=("stated", "mean"), happened=("happened", "mean")
    )
    return table.reset_index().astype({"chance": str})


def brier(months: pd.DataFrame) -> float:
    """The squared error of the chances, summed over days. A sure and wrong answer scores 2."""
    chances, happened = np.vstack([*months.chances]), np.vstack([*months.happened])
    return float(np.mean(1.0 + (chances * (chances - 2.0 * happened)).sum(axis=1)))
