"""The held-out scores of the shipped recipes, which the manifest and the model card quote."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

from ufuq.core.sighting.contrast import LEAST_V
from ufuq.core.sighting.weather import TYPICAL_HAZE
from ufuq.core.visibility import TYPICAL_ELEVATION_M
from ufuq.toolkit import OPTICAL_AID_FEATURES, PAPER_FEATURES

from ..arrays import Floats
from ..data.crescent import KEPT_FOR_TESTING
from .credibility import CANDIDATE_FEATURES, fit_credibility
from .forecast import PARTLY_CLOUDY, Forecast, fit_forecast, gates, optics_were_needed
from .paper import gradient_boosting, paper_rows
from .scoring import compare, reliability, score
from .splits import Split, country_folds, held_out, later_years, lunation_folds

# These let the paper's model memorise single lunations. Its later-years score is then worse and
# erratic, which would flatter the forecast.
_DATES = ("year", "month", "day_of_month", "conjunction_hour")
KNOWN_IN_ADVANCE = [name for name in PAPER_FEATURES if name not in (*_DATES, *OPTICAL_AID_FEATURES)]
_PARTS = ("forecast", "trees alone", "curve alone", "without height")


def forecast_by_eye(train: pd.DataFrame, test: pd.DataFrame) -> Floats:
    return fit_forecast(train).naked_eye(test)


def evaluate(reports: pd.DataFrame) -> dict[str, Any]:
    """Every table of scores. No report is ever predicted by a model that was fitted to it."""
    icop, source = paper_rows(reports), reports["source"]
    folds, countries, later = lunation_folds(reports), country_folds(reports), later_years(reports)
    abroad = _forecasts(reports, countries)
    by_lunation = _forecasts(reports, folds)
    in_later_years = _forecasts(reports, later)
    paper = {
        name: held_out(_paper, reports, splits)
        for name, splits in {"country": countries, "lunation": folds, "later_years": later}.items()
    }
    ours = {"country": abroad, "lunation": by_lunation, "later_years": in_later_years}
    is_overcast = reports["cloud"] > PARTLY_CLOUDY
    like_for_like = {
        **{name: abroad[name] for name in ("forecast", "without weather", "without height")},
        "Odeh's V with weather": held_out(_odeh_with_weather, reports, countries),
        "paper": paper["country"],
    }
    without_uk = reports[reports["country"] != "United Kingdom"]
    optics = optics_were_needed(reports)
    credibility = np.minimum(held_out(_credibility, reports, folds), by_lunation["at best"])
    return {
        "icop_by_country": _table(reports, icop, like_for_like),
        "icop_by_country_in_clear_skies": _table(
            reports, icop & (reports["sky"] == "clear"), like_for_like
        ),
        "icop_reliability_by_country": _records(
            reliability(reports[icop], abroad["forecast"][icop])
        ),
        "icop_by_lunation": _table(
            reports, icop, {"forecast": by_lunation["forecast"], "paper": paper["lunation"]}
        ),
        "icop_later_years": _table(
            reports, icop, {"forecast": in_later_years["forecast"], "paper": paper["later_years"]}
        ),
        **{
            f"icop_not_overcast_by_{name}": _table(
                reports,
                icop & ~is_overcast,
                {part: ours[name][part] for part in _PARTS} | {"paper": paper[name]},
            )
            for name in ours
        },
        "overcast_by_lunation": {
            "rows": int(is_overcast.sum()),
            "seen": int(reports["seen_by_eye"][is_overcast].sum()),
            "expected": round(float(by_lunation["forecast"][is_overcast].sum()), 1),
        },
        "icouk_without_any_uk_report": _table(
            reports, source == "icouk", {"forecast": forecast_by_eye(without_uk, reports)}
        ),
        KEPT_FOR_TESTING: evaluate_on(fit_forecast(reports), reports[source == KEPT_FOR_TESTING]),
        "optics_after_the_eye_failed_by_country": _optics(
            reports[optics], abroad["optics alone"][optics]
        ),
        "credibility_icop_by_lunation": _table(reports, icop, {"extra_trees": credibility}),
    }


def evaluate_on(forecast: Forecast, records: pd.DataFrame) -> list[dict[str, Any]]:
    """The scores on records that the forecast was not fitted to."""
    return _table(records, records["source"].notna(), {"forecast": forecast.naked_eye(records)})


def _forecasts(reports: pd.DataFrame, splits: list[Split]) -> dict[str, Floats]:
    """What the recipe gives each report when it is held out, asked in several ways."""
    answers: dict[str, Floats] = defaultdict(lambda: np.full(len(reports), np.nan))
    for train, test in splits:
        forecast, tested = fit_forecast(reports.iloc[train]), reports.iloc[test]
        by_trees, by_curve = gates(tested) * np.array(forecast.halves(tested))
        for name, chance in {
            "trees alone": by_trees,
            "curve alone": by_curve,
            "forecast": forecast.naked_eye(tested),
            "without weather": forecast.naked_eye(tested.assign(cloud=0.0, haze=TYPICAL_HAZE)),
            "without height": forecast.naked_eye(tested.assign(elevation_m=TYPICAL_ELEVATION_M)),
            "optics alone": gates(tested) * forecast.optics_alone(tested),
            "at best": forecast.optical_aid(tested.assign(cloud=0.0, haze=0.0)),
        }.items():
            answers[name][test] = chance
    return dict(answers)


def _odeh_with_weather(train: pd.DataFrame, test: pd.DataFrame) -> Floats:
    """Odeh's criterion with a limit for each sky and atmosphere, fitted to the same folds."""

    def terms(reports: pd.DataFrame) -> Floats:
        levels = [reports[name] == level for name in ("cloud", "haze") for level in (1, 2, 3)]
        # The logarithm moves no limit, and gives the criterion a better Brier score.
        return np.column_stack([np.log((reports["odeh_v"] - LEAST_V).clip(lower=0.1)), *levels])

    rows = train[paper_rows(train)]
    model = LogisticRegression(C=100).fit(terms(rows), rows["seen_by_eye"])
    return np.asarray(model.predict_proba(terms(test))[:, 1])


def _paper(train: pd.DataFrame, test: pd.DataFrame) -> Floats:
    rows = train[paper_rows(train)]
    model = gradient_boosting().fit(rows[KNOWN_IN_ADVANCE], rows["seen_by_eye"])
    return np.asarray(model.predict_proba(test[KNOWN_IN_ADVANCE])[:, 1])


def _credibility(train: pd.DataFrame, test: pd.DataFrame) -> Floats:
    return np.asarray(fit_credibility(train).predict_proba(test[CANDIDATE_FEATURES])[:, 1])


def _optics(reports: pd.DataFrame, chance: Floats) -> list[dict[str, Any]]:
    models = {"forecast": chance, "Odeh, V of 2 or more": (reports["odeh_v"] >= 2).to_numpy(float)}
    scores = {name: score(reports, each, "seen_with_aid") for name, each in models.items()}
    rows = [(name, each.rows, each.error.value, each.brier.value) for name, each in scores.items()]
    return _records(pd.DataFrame(rows, columns=["model", "rows", "error", "brier"]))


def _table(
    reports: pd.DataFrame, judged: pd.Series, probabilities: Mapping[str, Floats]
) -> list[dict[str, Any]]:
    table = compare(reports[judged], {name: each[judged] for name, each in probabilities.items()})
    return _records(table.drop(columns=["f1_low", "f1_high", "auc_low", "auc_high"]))


def _records(table: pd.DataFrame) -> list[dict[str, Any]]:
    return list(table.round(4).to_dict("records"))
