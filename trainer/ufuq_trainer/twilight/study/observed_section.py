"""The section on the `observed` model."""

import numpy as np
import pandas as pd

from ...report import Report
from ..dusk import offsets_deg
from ..nested import DEEP_TAIL, SHALLOW_TAIL, Selection, by_study
from ..observed import TERMS, features
from ..regions import held_out_regions, region_of
from ..verdict import FIXED_ERROR, held_out_scores
from .models import with_terms
from .scoring import ANGLE, Sample

HEADINGS = {
    "mean_absolute_error_deg": "MAE",
    "bias_deg": "bias",
    "coverage": "inside the interval",
    "deep_end_coverage": "not past its deep end",
}


def observed_model(report: Report, sample: Sample, dusks: pd.DataFrame) -> None:
    """`dusks` are real observations of Isha, which share the model's shape."""
    selection = sample.selection
    tested = selection.held_out.assign(lat=selection.held_out.latitude.abs())
    report.section(
        "The observed model",
        "A median regression in which every team counts the same. Its yearly mean has three belts "
        "of latitude, each drawn towards 15°, and its seasons are mirrored in the south. Cloud, "
        "sky brightness, the team and its definition of dawn are fitted too. The prediction is for "
        "a clear, dark sky and an average team.",
        "Each team below was left out of the fit and of the width of its interval, which aims to "
        f"hold {1 - SHALLOW_TAIL - DEEP_TAIL:.1%} of observations. The model's form and penalties "
        "were chosen with the public data in view, so new data may score worse.",
    )
    _held_out_tests(report, sample, dusks)
    table = by_study(tested).rename(columns=HEADINGS)
    table.insert(0, "rows", tested.study.value_counts())
    table.insert(1, "latitude", tested.groupby("study").lat.median())
    table.insert(2, "median", tested.groupby("study")[ANGLE].median())
    overall = {"study": "All, weighted equally", "rows": len(tested)}
    overall |= table[list(HEADINGS.values())].mean().to_dict()
    table = pd.concat([table.sort_values("latitude").reset_index(), pd.DataFrame([overall])])
    report.table("observed_studies", "Fajr, in degrees and shares, each study left out", table, 2)
    _plot_profile(report, selection)
    _plot_errors(report, tested)
    caption = "The fit to all studies. band_10 is the change from 10° to 20°; waves are at 50°."
    terms = pd.DataFrame({"term": TERMS, "degrees": selection.model.terms_})
    report.table("observed_coefficients", caption, terms, 2)
    report.value("observed_margins", selection.margins._asdict())
    _published_intervals(report, tested[~tested.is_campaign])


def _published_intervals(report: Report, tested: pd.DataFrame) -> None:
    rows = []
    for name in ("Medium-9", "Full-14"):
        widened = tested.assign(
            predicted_deg=tested[name],
            shallow_deg=np.minimum(tested.shallow_deg, tested[name]),
            deep_deg=np.maximum(tested.deep_deg, tested[name]),
        )
        seen_earlier = (tested[ANGLE] > tested[name]).groupby(tested.study).mean().mean()
        scores = by_study(widened).mean().rename(HEADINGS)
        rows.append({"formula": name, **scores, "dawn seen before its angle": seen_earlier})
    caption = "The published formulas, with that interval widened to hold their angle"
    report.table("published_intervals", caption, pd.DataFrame(rows), 2)


def _held_out_tests(report: Report, sample: Sample, dusks: pd.DataFrame) -> None:
    dawns = sample.with_campaigns
    by_region = held_out_regions(dawns) if region_of(dawns).nunique() > 1 else None
    table = held_out_scores(sample.selection, by_region, dusks)
    table = table.astype({"teams": int, "rows": int, "rows_inside": "Int64"})
    table = table.rename(
        columns={**HEADINGS, FIXED_ERROR: "fixed 15°", "rows_inside": "rows inside"}
    ).reset_index(names="test")
    report.table("observed_tests", "Held-out errors in degrees, beside a fixed 15°", table, 2)
    if len(dusks):
        report.text("Isha takes Fajr's shape and an offset, and rests on few teams.")
        report.value("observed_dusk_offsets", offsets_deg(dusks, sample.selection.model))


def _plot_profile(report: Report, selection: Selection) -> None:
    year = pd.MultiIndex.from_product(
        [range(66), range(1, 366, 10), [0]], names=["latitude", "day_of_year", "elevation_m"]
    )
    grid = with_terms(year.to_frame(), "fajr")
    grid["observed"] = selection.model.predict(features(grid))
    means = grid.groupby("latitude")[["observed", "Medium-9", "Full-14"]].mean()
    shallow, deep = selection.margins
    tested = selection.held_out
    with report.plot("Fajr's yearly mean by latitude, over the rows tested", height_in=4.2) as axes:
        ends = (means.observed - shallow, means.observed + deep)
        axes.fill_between(means.index, *ends, alpha=0.12, label="interval")
        axes.plot(tested.latitude.abs(), tested[ANGLE], ".", markersize=3, color="0.45", alpha=0.5)
        means.plot(ax=axes, style=["-", "--", ":"])
        axes.set(xlabel="distance from the equator (°)", ylabel="depression (°)")


def _plot_errors(report: Report, tested: pd.DataFrame) -> None:
    largest = tested[tested.study.isin(tested.study.value_counts().index[:20])]
    errors = (largest[ANGLE] - largest.predicted_deg).groupby(largest.study)
    with report.plot("Each study's angles less the prediction that was made without it") as axes:
        names, values = zip(*errors, strict=True)
        labels = [name[:30] for name in names]
        axes.boxplot(values, tick_labels=labels, orientation="horizontal")
        axes.axvline(0, color="0.3", linewidth=0.8)
        axes.set(xlabel="degrees; positive where dawn was seen earlier than predicted")
