"""The sections that compare models: scores, coefficients, importances, ablation and bands."""

from itertools import product
from math import nan

import numpy as np
import pandas as pd
from tqdm import tqdm

from ...report import Report
from ..nested import by_study
from ..observed import design_of
from . import models, published
from .models import FULL_14, MEDIUM_9, TREE_TERMS, all_models, boosting, linear, with_terms
from .scoring import ANGLE, SHUFFLED, Sample, fitted, scores

UNSEEN = "MAE, study left out"
TERM_GROUPS = {
    "latitude": ("lat",),
    "seasons": models.SEASONS,
    "latitude × seasons": models.INTERACTIONS,
    "curvature in latitude": models.CURVATURE,
    "elevation": ("elevation_m",),
    "third harmonic": models.THIRD_HARMONIC,
    "signed latitude": models.SIGNED,
    "longitude": ("longitude",),
}


def model_scores(report: Report, sample: Sample) -> None:
    rows = []
    candidates = all_models(sample.size, min(len(sample.given), sample.real.scored.sum()))
    for model in tqdm(candidates, leave=False, disable=None):
        theirs = published.SCORES[sample.prayer].get(model.name, (nan,) * 3)
        rows.append(
            {
                "model": model.name,
                UNSEEN: sample.unseen_study_error(model),
                **sample.shuffled_scores(model),
                **{f"published {k}": v for k, v in zip(("R²", "MAE", "RMSE"), theirs, strict=True)},
            }
        )
    if sample.has_studies:
        rows += _observed_and_floor(sample)
    else:
        report.text(f"{sample.title} has too few studies to leave one out.")
    table = pd.DataFrame(rows)
    caption = f"{sample.title}: error in degrees. R², MAE and RMSE are by shuffled rows. "
    caption += "An R² below −10 is left out."
    report.table(f"{sample.prayer}_models", caption, table)
    if sample.has_studies:
        with report.plot(f"{sample.title}: the same models, scored both ways", height_in=6) as axes:
            bars = table.set_index("model")[["MAE", UNSEEN]].iloc[::-1]
            bars.rename(columns={"MAE": "MAE, shuffled rows"}).plot.barh(ax=axes, width=0.8)
            axes.set(xlabel="mean absolute error (°), cut off at 5", ylabel="", xlim=(0, 5))


def coefficients(report: Report, sample: Sample) -> None:
    grid = pd.DataFrame(
        product(range(0, 70, 10), range(1, 366, 30), (0, 1000)),
        columns=["latitude", "day_of_year", "elevation_m"],
    )
    grid = with_terms(grid, sample.prayer)
    table = pd.DataFrame(index=["intercept", *FULL_14])
    for name, terms in (("Medium-9", MEDIUM_9), ("Full-14", FULL_14)):
        table[f"{name}, refitted"] = least_squares(sample.given, terms, ANGLE)
        # Fitting the runtime's own answers gives back the published coefficients.
        table[f"{name}, published"] = least_squares(grid, terms, name)
    table = table.reset_index(names="term")
    report.table(f"{sample.prayer}_coefficients", sample.title, table, digits=6)


def importances(report: Report, sample: Sample) -> None:
    model = boosting("Boosting", (*TREE_TERMS, "longitude"), sample.size)
    trees = fitted(model, sample.given)["model"]
    table = pd.DataFrame({"term": model.columns, "importance": trees.feature_importances_})
    table["published"] = table.term.map(published.IMPORTANCES[sample.prayer])
    table = table.sort_values("importance", ascending=False)
    report.table(f"{sample.prayer}_importances", f"{sample.title}: share of boosting's gain", table)


def ablation(report: Report, sample: Sample) -> None:
    rows = []
    for name, group in TERM_GROUPS.items():
        alone = linear(name, group)
        without = linear(name, tuple(term for term in FULL_14 if term not in group))
        including = linear(name, (*without.columns, *group))
        r2_without, r2_with = (sample.shuffled_scores(each)["R²"] for each in (without, including))
        rows.append(
            {
                "terms": name,
                "R² alone": sample.shuffled_scores(alone)["R²"],
                "R² gained": r2_with - r2_without,
                "published R² gained": published.ABLATION_GAINS.get(name, nan),
                f"{UNSEEN}: alone": sample.unseen_study_error(alone),
                f"{UNSEEN}: without": sample.unseen_study_error(without),
                f"{UNSEEN}: with": sample.unseen_study_error(including),
            }
        )
    caption = f"{sample.title}: each group alone, and the 14 terms without and with it"
    report.table(f"{sample.prayer}_ablation", caption, pd.DataFrame(rows))


def latitude_bands(report: Report, sample: Sample) -> None:
    given = sample.given
    by_terms = sample.shuffled(linear("14 terms", FULL_14))
    by_trees = sample.shuffled(boosting("Boosting", TREE_TERMS, sample.size))
    rows = []
    for (low, high), theirs in published.BANDS[sample.prayer].items():
        inside = given.lat.clip(upper=89).between(low, high, inclusive="left")
        ours = [nan] * 5
        if inside.any():
            terms, trees = (scores(given[ANGLE][inside], p[inside]) for p in (by_terms, by_trees))
            ours = [terms["MAE"], terms["RMSE"], terms["R²"], trees["MAE"], trees["R²"]]
        band = f"{low}–{high}°"
        rows += [(band, "ours", int(inside.sum()), *ours), (band, "published", *theirs)]
    columns = ["band", "whose", "rows", "14 terms: MAE", "14 terms: RMSE", "14 terms: R²"]
    table = pd.DataFrame(rows, columns=[*columns, "boosting: MAE", "boosting: R²"])
    report.table(f"{sample.prayer}_bands", f"{sample.title}, by shuffled rows", table)


def least_squares(rows: pd.DataFrame, terms: tuple[str, ...], target: str) -> pd.Series:
    matrix = np.column_stack([np.ones(len(rows)), rows[list(terms)]])
    return pd.Series(np.linalg.lstsq(matrix, rows[target])[0], ["intercept", *terms])


def _observed_and_floor(sample: Sample) -> list[dict[str, object]]:
    design = design_of(sample.given)
    predicted = design.held_out(SHUFFLED)
    tested = sample.selection.held_out
    tested = tested[~tested.is_campaign]  # as the other models are scored
    own_median = tested.groupby("study")[ANGLE].transform("median")
    return [
        {
            "model": name,
            UNSEEN: by_study(rows).mean_absolute_error_deg.mean(),
            **shuffled,
        }
        for name, rows, shuffled in (
            ("observed", tested, scores(design.angles_deg, predicted)),
            ("Each study's own median (a floor)", tested.assign(predicted_deg=own_median), {}),
        )
    ]
