"""Tables of held-out scores beside Yallop and Odeh."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from scipy.stats import bootstrap

from ..arrays import Floats
from ..artifacts import SEED
from ..crescent.scoring import RESAMPLES, compare, criteria
from ..report import Report
from .validation import outcomes

# By the column of `score_table`: its heading, its scale and its decimals.
_MEASURES = {
    "error": ("Wrong, %", 100, 1),
    "error_less_odeh": ("Less Odeh's, points", 100, 1),
    "brier": ("Brier", 1, 3),
    "f1": ("F1", 1, 3),
    "auc": ("AUC", 1, 3),
}


def score_table(rows: pd.DataFrame, lines: Mapping[str, Floats]) -> pd.DataFrame:
    """Each model's and each criterion's scores, on the rows that the models were tested on."""
    tested = ~np.isnan(list(lines.values())).any(axis=0)
    everyone = {**lines, **criteria(rows)}
    wrong = {name: ((line > 0.5) != outcomes(rows))[tested] for name, line in everyone.items()}
    gaps = pd.DataFrame(
        [_paired_gap(each, wrong["Odeh"], rows["lunation"][tested]) for each in wrong.values()],
        index=list(wrong),
        columns=_with_bounds("error_less_odeh"),
    )
    return compare(rows, lines).join(gaps, on="model")


def _paired_gap(wrong: Floats, rival_wrong: Floats, lunations: pd.Series) -> list[float]:
    """The difference in the share of errors, and its 95% interval.

    A hard lunation is hard for both, so this tells apart two models whose own intervals overlap.
    """
    extra = pd.Series(1.0 * wrong - rival_wrong).groupby(lunations.to_numpy())
    interval = bootstrap(
        (extra.sum(), extra.size()),
        lambda errors, reports, axis: errors.sum(axis) / reports.sum(axis),
        paired=True,
        n_resamples=RESAMPLES,
        method="percentile",
        random_state=SEED,
    ).confidence_interval
    return [wrong.mean() - rival_wrong.mean(), interval.low, interval.high]


def _with_bounds(measure: str) -> list[str]:
    return [measure, f"{measure}_low", f"{measure}_high"]


def show_scores(report: Report, name: str, caption: str, scores: pd.DataFrame) -> None:
    """As numbers for the JSON, and with the intervals in brackets to read."""
    key = name.replace(" ", "_")
    report.value(key, scores.to_dict("records"))
    table = scores.filter(["region", "model", "rows"]).rename(columns=str.capitalize)
    for measure, (heading, scale, digits) in _MEASURES.items():
        table[heading] = [
            # No-break spaces let a narrow column wrap only before the bracket.
            f"{value:.{digits}f} ({low:.{digits}f}\u00a0to\u00a0{high:.{digits}f})"
            for value, low, high in scale * scores[_with_bounds(measure)].to_numpy()
        ]
    report.table(f"{key}_as_text", caption, table)
