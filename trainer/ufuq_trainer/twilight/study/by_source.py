"""The sections on sources: their variance, their own fits, and what is left within them."""

from math import nan

import pandas as pd
from scipy import sparse
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupShuffleSplit, cross_val_predict
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from ...artifacts import SEED
from ...report import Report
from . import published
from .comparison import UNSEEN, least_squares
from .formulas import KEY, as_mathematics
from .models import FULL_14, MEDIUM_9, SEASONS, SIMPLE_5, TREE_TERMS, boosting, linear, symbolic
from .scoring import ANGLE, RESIDUAL, SHUFFLED, Sample, fitted, scores

MAX_SOURCES_SHOWN = 20
# Harmonics fitted to less of the year than this are noise.
LEAST_MONTHS = 6
LEAST_SOURCE_ROWS = 20
MAX_SYMBOLIC_ROWS = 10_000


def variance(report: Report, sample: Sample) -> None:
    given = sample.given
    within = 100 * given[RESIDUAL].var() / given[ANGLE].var()
    trees = boosting("Boosting, with longitude", (*TREE_TERMS, "longitude"), sample.size)
    ours = {
        "Standard deviation (°)": given[ANGLE].std(),
        "Between sources (%)": 100 - within,
        "Within sources (%)": within,
        "Explained by the 14 terms (%)": 100
        * sample.shuffled_scores(linear("14 terms", FULL_14))["R²"],
        "By those and a level for each source (%)": 100 * _r2_with_source_levels(given),
        "By boosting with every term (%)": 100 * sample.shuffled_scores(trees)["R²"],
    }
    table = pd.DataFrame(ours.items(), columns=["component", "ours"])
    table["published"] = published.VARIANCE[sample.prayer]
    report.table(f"{sample.prayer}_variance", sample.title, table, digits=2)


def source_fits(report: Report, sample: Sample) -> None:
    means, fits = [], []
    for source in sample.given.source.value_counts().index[:MAX_SOURCES_SHOWN]:
        rows = sample.given[sample.given.source == source]
        ours = (len(rows), rows[ANGLE].mean(), rows[ANGLE].std())
        known = published.SOURCE_MEANS if sample.prayer == "fajr" else {}
        theirs = next((each for part, each in known.items() if part in source), (None, nan, nan))
        means.append((source, *ours, *theirs))
        if len(rows) >= LEAST_SOURCE_ROWS and rows.moment.dt.month.nunique() >= LEAST_MONTHS:
            fits.append({"source": source, **_seasonal_fit(rows)})
            if "OpenFajr" in source and sample.prayer == "fajr":
                fits.append({"source": "OpenFajr, published", **published.OPENFAJR})
                _plot_seasons(report, source, rows)
    columns = ["rows", "mean", "SD"]
    table = pd.DataFrame(means, columns=["source", *columns, *(f"published {c}" for c in columns)])
    table = table.astype({"published rows": "Int64"})
    report.table(f"{sample.prayer}_sources", f"{sample.title}: the largest sources", table, 2)
    if fits:
        caption = f"{sample.title}: seasonal fits, with R² on the rows fitted"
        report.table(f"{sample.prayer}_source_fits", caption, pd.DataFrame(fits))


def residuals(report: Report, sample: Sample) -> None:
    candidates = [
        *(linear(f"{len(terms)} terms", terms) for terms in (SIMPLE_5, MEDIUM_9, FULL_14)),
        boosting("Boosting", TREE_TERMS, sample.size),
    ]
    rows = [
        {
            "model": model.name,
            **sample.shuffled_scores(model, RESIDUAL),
            UNSEEN: sample.unseen_study_error(model, RESIDUAL),
        }
        for model in candidates
    ]
    nothing = {
        "model": "Zero",
        **scores(sample.given[RESIDUAL], 0.0),
        UNSEEN: sample.folds.mean(sample.real[RESIDUAL].abs()) if sample.has_studies else nan,
    }
    report.table(f"{sample.prayer}_residuals", sample.title, pd.DataFrame([nothing, *rows]))


def symbolic_search(report: Report, sample: Sample) -> None:
    given = sample.given
    largest = given.source.value_counts().index[0]
    is_fajr, unpublished = sample.prayer == "fajr", (None, nan, nan)
    searches = {
        largest: (given[given.source == largest], SEASONS, ANGLE),
        "All rows, less each source's mean": (given, SIMPLE_5, RESIDUAL),
    }
    theirs = (
        published.SYMBOLIC_OPENFAJR if is_fajr and "OpenFajr" in largest else unpublished,
        published.SYMBOLIC_RESIDUALS if is_fajr else unpublished,
    )
    found = [
        (name, *_search(sample, *search), *beside)
        for (name, search), beside in zip(searches.items(), theirs, strict=True)
    ]
    columns = ["formula", "R²", "MAE"]
    table = pd.DataFrame(found, columns=["rows", *columns, *(f"published {c}" for c in columns)])
    caption = f"{sample.title}: scored on a fifth of the days of the year, kept from the search"
    caption += f"; {KEY}"
    report.table(f"{sample.prayer}_symbolic", caption, table)


def _search(
    sample: Sample, rows: pd.DataFrame, terms: tuple[str, ...], target: str
) -> tuple[str | None, float, float]:
    rows = rows.sample(min(len(rows), MAX_SYMBOLIC_ROWS), random_state=SEED)
    if rows.day_of_year.nunique() < 5:
        return None, nan, nan
    splits = GroupShuffleSplit(1, test_size=0.2, random_state=SEED)
    train, test = (rows.iloc[each] for each in next(splits.split(rows, groups=rows.day_of_year)))
    model = symbolic("Symbolic", terms, sample.size.population, sample.size.generations)
    search = fitted(model, train, target)["model"]
    score = scores(test[target], search.predict(test[list(terms)].to_numpy()))
    formula = as_mathematics(search.transformer_.mean_[0], str(search.regressor_))
    return formula, score["R²"], score["MAE"]


def _r2_with_source_levels(rows: pd.DataFrame) -> float:
    levels = OneHotEncoder().fit_transform(rows[["source"]])
    matrix = sparse.hstack(
        [StandardScaler().fit_transform(rows[list(FULL_14)]), levels], format="csr"
    )
    return scores(rows[ANGLE], cross_val_predict(Ridge(), matrix, rows[ANGLE], cv=SHUFFLED))["R²"]


def _seasonal_fit(rows: pd.DataFrame) -> dict[str, float]:
    found = least_squares(rows, SEASONS, ANGLE)
    return {**found, "R²": scores(rows[ANGLE], _seasonal_curve(rows, found))["R²"]}


def _seasonal_curve(rows: pd.DataFrame, coefficients: pd.Series) -> pd.Series:
    return coefficients["intercept"] + rows[list(SEASONS)] @ coefficients[list(SEASONS)]


def _plot_seasons(report: Report, source: str, rows: pd.DataFrame) -> None:
    rows = rows.sort_values("day_of_year")
    ours, theirs = least_squares(rows, SEASONS, ANGLE), pd.Series(published.OPENFAJR)
    with report.plot(f"{source}: the angle through the year") as axes:
        axes.plot(rows.day_of_year, rows[ANGLE], ".", markersize=2, color="0.6", label="rows")
        axes.plot(rows.day_of_year, _seasonal_curve(rows, ours), label="our fit")
        axes.plot(rows.day_of_year, _seasonal_curve(rows, theirs), "--", label="published fit")
        axes.set(xlabel="day of the year", ylabel="depression (°)")
        axes.legend()
