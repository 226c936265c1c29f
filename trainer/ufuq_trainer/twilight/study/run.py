"""Runs the sections of the twilight study in order."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd
from tqdm import tqdm

from ufuq import UfuqError

from ...data.cleaning import Cleaned, joined
from ...data.twilight import DAWN
from ...report import Report
from . import by_source, comparison, published
from .conclusions import conclude
from .models import FULL_SIZE, QUICK_SIZE
from .observed_section import observed_model
from .scoring import Sample

LEAST_ROWS = 20
SECTIONS = (
    (
        comparison.model_scores,
        "Every model, scored both ways",
        "Shuffled rows is the published way: five folds of the rows as given, so a site's other "
        "nights, or copies of the same row, are in the training set. Study left out uses real "
        "observations only, keeps each study of five rows or more out in turn, and weights the "
        "studies equally. It is the error to expect at a new site. Ridge and Lasso have the 14 "
        "terms, standardised. Boosting is XGBoost's. Predictions are kept within 0–40°. "
        "The observed model answers for a clear, dark sky, which many shuffled rows did not have. "
        "With a few dozen rows, as the public Isha file has, the larger models only overfit.",
    ),
    (
        comparison.coefficients,
        "The two formulas, refitted",
        "Least squares on the rows as given. Here lat is the absolute latitude, and sin2 is the "
        "sine of twice the phase of the year.",
    ),
    (
        comparison.importances,
        "Feature importances",
        "Longitude and elevation tell a tree which site it is looking at.",
    ),
    (comparison.ablation, "Ablation", "What each group of terms adds to a linear model."),
    (
        by_source.variance,
        "Variance between and within sources",
        "A source is one value of the source column. Explained shares are by shuffled rows.",
    ),
    (
        by_source.source_fits,
        "Each source by itself",
        "Four seasonal terms are fitted to each large source that covers six months or more.",
    ),
    (
        by_source.residuals,
        "With each source's mean taken out",
        "A model has found something within the sources only where it beats zero.",
    ),
    (
        comparison.latitude_bands,
        "Accuracy by latitude",
        "The published rows reach 70°. R² means little in a band of a few rows.",
    ),
    (
        by_source.symbolic_search,
        "Symbolic regression",
        "gplearn searches sums, differences, products and quotients of the terms.",
    ),
)


def run_study(
    tables: Sequence[Cleaned], others: Sequence[Cleaned], out: Path, quick: bool
) -> Report:
    """Study one table of angles for each prayer. `others` serve only the observed model."""
    summary = "The twilight analysis of pray-calc-ml (2026), rerun beside its published figures."
    if quick:
        summary += (
            " This is a quick run: its forests, boosting and searches are too small to judge."
        )
    report = Report("The twilight angle", summary, out)
    samples = _samples(tables, others, quick)
    _describe_data(report, samples)
    with tqdm(total=len(SECTIONS) * len(samples) + 1, unit="section") as progress:
        progress.set_description("The observed model")
        if samples[0].prayer == "fajr" and samples[0].has_studies:
            real = joined([*(sample.cleaned for sample in samples), *others])
            observed_model(report, samples[0], real[real.event != DAWN])
        progress.update()
        for section, title, introduction in SECTIONS:
            report.section(title, introduction)
            for sample in samples:
                progress.set_description(f"{title}: {sample.title}")
                section(report, sample)
                progress.update()
    conclude(report, samples)
    report.write()
    return report


def _samples(tables: Sequence[Cleaned], others: Sequence[Cleaned], quick: bool) -> list[Sample]:
    samples: dict[str, Sample] = {}
    for table in tables:
        if len(table.rows) < LEAST_ROWS or table.rows.angle_deg.nunique() < 2:
            raise UfuqError(f"{table.name} needs {LEAST_ROWS} rows or more, with differing angles")
        prayer = "fajr" if table.rows.event.iloc[0] == DAWN else "isha"
        if prayer in samples:
            raise UfuqError(f"{table.name} is a second file of {prayer} angles: join the two")
        extra = joined(others) if others else table.rows.iloc[:0]
        campaigns = extra[(extra.event == DAWN) & (prayer == "fajr")]
        samples[prayer] = Sample(prayer, table, QUICK_SIZE if quick else FULL_SIZE, campaigns)
    return [samples[prayer] for prayer in sorted(samples)]


def _describe_data(report: Report, samples: list[Sample]) -> None:
    report.section(
        "The data",
        "Most of the published rows were readings of the zenith's brightness, which the public "
        "files lack. On those files only the figures of a single source can be expected to match.",
    )
    for sample in samples:
        table = sample.cleaned
        counts = [
            ("Rows in the published analysis", published.ROWS[sample.prayer]),
            ("Rows read", table.rows_read),
            *((f"Dropped: {reason}", count) for reason, count in table.dropped if count),
            ("Real observations", len(table.rows)),
            ("Rows scored by shuffling: all but clock errors", len(sample.given)),
            ("Rows scored by study", int(sample.folds.tested.sum()) * sample.has_studies),
        ]
        rows = pd.DataFrame(counts, columns=["rows", "count"])
        report.table(f"{sample.prayer}_data", f"{sample.title}: {table.name}", rows)
