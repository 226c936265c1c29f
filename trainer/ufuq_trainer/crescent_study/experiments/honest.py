"""The paper's procedures, scored on reports that took no part in fitting or in choosing."""

import numpy as np

from ...arrays import Floats
from ...crescent.scoring import reliability
from ...crescent.splits import FIRST_LATER_YEAR, Split, country_folds, later_years, lunation_folds
from .. import nested
from ..regions import can_stand_alone
from ..score_tables import score_table, show_scores
from ..study import FEATURE_SETS, Study

Lines = dict[str, Floats]


def score_honestly(study: Study) -> None:
    rows, plan, report = study.rows, study.plan, study.report
    report.section(
        "Honest scores",
        "Shuffled folds put reports of one evening on both sides, and the best of many scores is "
        "too high. Here each procedure runs from the start on the training rows of each split: "
        f"scaling, selectors and the choice of a winner, which is made in {plan.inner_folds} inner "
        "folds by lunation. The search is the smaller one of experiment 6. The test rows are "
        "then predicted once.",
        "Yallop (zones A and B) and Odeh (zone A) are scored on the same rows. They answer yes or "
        "no, so their Brier score is their share of errors. Intervals are 95%, from resampling "
        "whole lunations. A model beats Odeh if the interval of its errors less Odeh's is below "
        "zero. Only the models without optical aid are forecasts: what a telescope showed is not "
        "known beforehand.",
    )
    splits = {"lunations": lunation_folds(rows, plan.outer_folds)}
    # A user's reports alone may not span the years, or name any country.
    ((earlier, later),) = later_years(rows)
    if can_stand_alone(rows.iloc[earlier]) and rows["lunation"].iloc[later].nunique() > 1:
        splits["later years"] = [(earlier, later)]
    if rows["country"].nunique() >= plan.outer_folds:
        splits["countries"] = country_folds(rows, plan.outer_folds)
    captions = {
        "lunations": f"Lunations held out, in {plan.outer_folds} folds",
        "later years": f"Trained before {FIRST_LATER_YEAR}, tested from then on",
        "countries": f"Countries held out, in {plan.outer_folds} folds",
    }
    for which, features in FEATURE_SETS.items():
        held_out = {
            name: _held_out(study, f"Held-out {name}, {which}", features, each)
            for name, each in splits.items()
        }
        for name, lines in held_out.items():
            key, caption = f"honest {name} {which}", f"{captions[name]}, {which}"
            show_scores(report, key, caption, score_table(rows, lines))
        own = study.is_own.to_numpy()
        if not own.all() and rows["lunation"][own].nunique() > 1:
            yours = {name: line[own] for name, line in held_out["lunations"].items()}
            caption = f"Your reports alone, with lunations held out, {which}"
            show_scores(report, f"honest yours {which}", caption, score_table(rows[own], yours))
        _plot_reliability(study, which, held_out)


def _held_out(study: Study, title: str, features: tuple[str, ...], splits: list[Split]) -> Lines:
    plan = study.plan
    procedures = (
        (nested.by_published_models, ()),
        (nested.by_best_default, (plan.defaults, plan.inner_folds)),
        (nested.by_search, (plan.small_search, plan.inner_folds)),
    )
    jobs = [
        nested.held_out_job(procedure, study.rows, features, split, *settings)
        for split in splits
        for procedure, settings in procedures
    ]
    tested = [split for split in splits for _ in procedures]
    return nested.gather(len(study.rows), tested, study.run(title)(jobs))


def _plot_reliability(study: Study, which: str, held_out: dict[str, Lines]) -> None:
    curves: dict[str, dict[str, object]] = {split: {} for split in held_out}
    caption = f"Reliability {which}: a calibrated model lies on the diagonal"
    with study.report.plot(caption, columns=len(held_out), height_in=3.7, sharey=True) as drawn:
        panels = np.atleast_1d(drawn)
        for axes, (split, lines) in zip(panels, held_out.items(), strict=True):
            axes.plot([0, 1], [0, 1], "k:")
            for (name, line), marker in zip(lines.items(), "osD^v", strict=True):
                bands = reliability(study.rows, line)
                curves[split][name] = bands.to_dict("records")
                axes.plot(bands["forecast"], bands["observed"], marker=marker, ms=3, label=name)
            axes.set(title=f"Held-out {split}", xlabel="Probability given")
        panels[0].set_ylabel("Share seen")
        handles, labels = panels[0].get_legend_handles_labels()
        panels[0].figure.legend(handles, labels, loc="outside lower center", ncols=3)
    study.report.value(f"reliability_{which.replace(' ', '_')}", curves)
