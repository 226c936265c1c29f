"""The build step that fits the default forecast and the credibility model."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.pipeline import Pipeline

from ufuq.core.sighting.empirical import odeh_v

from ..arrays import Floats
from ..artifacts import SEED, Artifacts
from ..data.cleaning import joined
from ..data.crescent import load_older_compilations, load_sources
from ..data.sources import checksum
from ..export.python import python_function, python_module
from ..export.vectors import Vectors, reference_vectors, vectors_json
from .air import Evenings
from .credibility import CANDIDATE_FEATURES, fit_credibility
from .evaluation import evaluate, evaluate_on
from .forecast import ARGUMENTS, Forecast, fit_forecast, tree_inputs
from .source import fitted_constants, forecast_source
from .trees import INPUTS

# The range from which the reference vectors draw each of `ARGUMENTS`.
_LOWEST = (-3, -5, 5, 2, 0.1, 0, 0, -50, -30, 1, -100)
_HIGHEST = (60, 120, 30, 18, 1.2, 2, 3, 70, 125, 366, 3000)


def generate(data_dir: Path | None) -> Artifacts:
    sources = load_sources(data_dir)
    reports = joined(sources)
    forecast, credibility = fit_forecast(reports), fit_credibility(reports)
    return Artifacts(
        files={
            "runtime/ufuq/core/models/crescent.py": forecast_source(forecast),
            "runtime/ufuq/models/credibility.py": _credibility_source(credibility),
            "generated/vectors/crescent.json": vectors_json(_forecast_vectors(forecast)),
            "generated/vectors/credibility.json": vectors_json(_credibility_vectors(credibility)),
        },
        manifest={
            "data": {
                source.name: {"sha256": checksum(f"crescent/{source.name}.csv"), **source.summary()}
                for source in sources
            },
            "seed": SEED,
            "features": {
                "forecast": list(ARGUMENTS),
                "trees": list(INPUTS),
                "credibility": list(credibility[:-1].get_feature_names_out()),
            },
            "constants": fitted_constants(forecast),
            "scores": evaluate(reports) | _older_scores(forecast, data_dir),
        },
    )


def _older_scores(forecast: Forecast, data_dir: Path | None) -> dict[str, Any]:
    older = load_older_compilations(data_dir)
    return {older.name: evaluate_on(forecast, older.rows)} if older else {}


def _credibility_source(model: Pipeline) -> str:
    doc = "The chance that the eye alone sees the crescent, given what optics showed."
    return python_module(
        "The crescent paper's Extra Trees: 50 trees of depth 10 on 14 features chosen by ANOVA.",
        python_function(model, "naked_eye_credibility", CANDIDATE_FEATURES, doc=doc),
    )


def _forecast_vectors(forecast: Forecast) -> dict[str, Vectors]:
    inputs = pd.DataFrame(_drawn(_LOWEST, _HIGHEST, 200), columns=list(ARGUMENTS))
    evenings = inputs.assign(odeh_v=odeh_v(inputs["arcv_deg"], inputs["width_arcmin"]))
    starts = tree_inputs(evenings, Evenings(evenings))[:20].round(3)
    whole = {
        "seasonal_eye_probability": forecast.naked_eye(evenings),
        "seasonal_optics_probability": forecast.optical_aid(evenings),
    }
    return {
        "eye_trees_log_odds": reference_vectors(forecast.trees, starts, margin=True),
        **{
            name: {"inputs": inputs.to_numpy().tolist(), "outputs": outputs.tolist()}
            for name, outputs in whole.items()
        },
    }


def _credibility_vectors(model: Pipeline) -> dict[str, Vectors]:
    rows = _drawn(model[0].data_min_, model[0].data_max_, 20)
    return {"naked_eye_credibility": reference_vectors(model, rows, thresholds=60)}


def _drawn(low: Sequence[float], high: Sequence[float], count: int) -> Floats:
    """Made-up rows: the reports themselves are not the project's to publish."""
    return np.random.default_rng(SEED).uniform(low, high, (count, len(low))).round(3)
