"""Experiment 6: a search for each region, against one global model on the same rows."""

from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from ...arrays import Floats, Integers
from ...crescent.splits import lunation_folds
from .. import nested
from ..estimators import exportable, fit_regional, out_of_fold
from ..maps import map_regions
from ..regions import REGIONS, can_stand_alone, rows_for_region
from ..score_tables import score_table, show_scores
from ..search import Candidate, search
from ..study import FEATURE_SETS, WITH_AID, WITHOUT_AID, Study
from ..validation import mean_over_folds, outcomes, shuffled_folds
from .selection import grid_table


def split_by_region(study: Study) -> None:
    report, rows = study.report, study.rows
    report.section(
        "Experiment 6: regions",
        "Experiment 3's search, on a smaller grid, for each region and for the whole world. Both "
        "winners are scored on the region's rows, in the same folds. A regional winner is the best "
        "of many on those very rows, so scoring as published favours it; holding lunations out "
        "does not. A region with too few reports of either outcome gets the global model.",
    )
    own_rows = {region: own for region in REGIONS if len(own := rows[rows["region"] == region])}
    report.table("regions", "The regions", pd.DataFrame(map(_describe, own_rows.items())), 1)
    map_regions(report, rows)
    separate = {region: own for region, own in own_rows.items() if can_stand_alone(own)}

    folds = study.folds.copy()
    for own in separate.values():
        folds[own.index] = shuffled_folds(own, study.plan.folds)
    world = _search(study, "the world", rows, folds)
    ranked = {name: _search(study, name, own, folds[own.index]) for name, own in separate.items()}
    job = partial(out_of_fold, rows[[*WITH_AID, "seen_by_eye"]], WITH_AID, folds, world[:1])
    ((by_world, _),) = study.run("Experiment 6, the global model")([job])
    table = pd.DataFrame(
        _against_world(
            region, own, ranked[region][0], np.array(by_world)[own.index], folds[own.index]
        )
        for region, own in separate.items()
    )
    report.table("experiment_6", "Scored as published, with optical aid", table)
    report.table("experiment_6_global", "The global model", pd.DataFrame([world[0].summary()]))
    _plot_classifiers(study, ranked | {"The world": world})
    _score_honestly(study)
    report.table("small_grid", "The smaller grid", grid_table(study.plan.small_search.grid))

    chosen = {region: exportable(ranked.get(region, world))[0] for region in REGIONS}
    study.models["credibility_regional"] = partial(fit_regional, rows, WITH_AID, chosen)
    study.models["forecast_regional"] = partial(_fit_forecast, study)


def _search(study: Study, where: str, rows: pd.DataFrame, folds: Integers) -> list[Candidate]:
    run = study.run(f"Experiment 6, {where}")
    return search(rows, WITH_AID, folds, study.plan.small_search, run)


def _describe(region_and_rows: tuple[str, pd.DataFrame]) -> dict[str, Any]:
    region, rows = region_and_rows
    return {
        "Region": region,
        "Rows": len(rows),
        "Seen, %": 100 * rows["seen_by_eye"].mean(),
        "Own model": can_stand_alone(rows),
        "Countries": ", ".join(sorted(rows["country"].unique())),
    }


def _against_world(
    region: str, rows: pd.DataFrame, best: Candidate, by_world: Floats, folds: Integers
) -> dict[str, Any]:
    lines = np.array([by_world, np.ones(len(rows))])
    (f1, auc), (always_seen_f1, _) = mean_over_folds(outcomes(rows), folds, lines)
    rivals = {"Global F1": f1, "Global AUC": auc, "Always seen F1": always_seen_f1}
    return {"Region": region, **best.summary(), **rivals}


def _plot_classifiers(study: Study, ranked: dict[str, list[Candidate]]) -> None:
    caption = "Each classifier's best combination in each region, scored as published"
    with study.report.plot(caption, columns=2, height_in=4.0, sharey=True) as panels:
        for (region, candidates), marker in zip(ranked.items(), "osD^vP", strict=False):
            best = pd.DataFrame(each.summary() for each in candidates).drop_duplicates("Classifier")
            best = best.sort_values("Classifier", ascending=False)
            for axes, measure in zip(panels, ("F1", "AUC"), strict=True):
                axes.plot(best[measure], best["Classifier"], marker, label=region, alpha=0.8)
                axes.set_xlabel(measure)
        panels[-1].legend(loc="center left", bbox_to_anchor=(1, 0.5))


def _score_honestly(study: Study) -> None:
    rows, plan = study.rows, study.plan
    splits = lunation_folds(rows, plan.outer_folds)
    tasks = [(each, split) for split in splits for each in (nested.by_search, nested.by_region)]
    for which, features in FEATURE_SETS.items():
        jobs = [
            nested.held_out_job(each, rows, features, split, plan.small_search, plan.inner_folds)
            for each, split in tasks
        ]
        answers = study.run(f"Experiment 6, held out, {which}")(jobs)
        lines = nested.gather(len(rows), [split for _, split in tasks], answers)
        rivals = {"Regional": lines[nested.REGIONAL], "Global": lines[nested.SINGLE]}
        parts = {"All": np.full(len(rows), True)}
        parts |= {region: (rows["region"] == region).to_numpy() for region in REGIONS}
        tables = {
            region: score_table(rows[part], {name: line[part] for name, line in rivals.items()})
            for region, part in parts.items()
            if rows["lunation"][part].nunique() > 1
        }
        show_scores(
            study.report,
            f"experiment 6 held out {which}",
            f"Lunations held out, with both searches inside the folds, {which}",
            pd.concat(tables, names=["region"]).reset_index(level="region"),
        )


def _fit_forecast(study: Study) -> Any:
    chosen = {}
    for region in REGIONS:
        rows = rows_for_region(study.rows, region)
        chosen[region] = exportable(study.search_for_forecast(rows, f"Forecast, {region}"))[0]
    return fit_regional(study.rows, WITHOUT_AID, chosen)
