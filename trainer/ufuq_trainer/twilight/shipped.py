"""The build step that fits the `observed` model and writes it into the runtime."""

from itertools import product
from pathlib import Path

import pandas as pd

from ..artifacts import Artifacts
from ..data.cleaning import joined
from ..data.sources import checksum
from ..data.twilight import DAWN, FILES, RED_DUSK, WHITE_DUSK, load_observations
from ..data.twilight_campaigns import CAMPAIGN_FILES, read_campaigns
from ..export.python import python_function, python_module
from ..export.vectors import reference_vectors, vectors_json
from .dusk import offsets_deg
from .nested import DEEP_TAIL, SHALLOW_TAIL, select
from .observed import FEATURES, TERMS, design_of, features
from .regions import held_out_regions
from .verdict import held_out_scores

MODEL_FILE = "runtime/ufuq/core/models/twilight.py"
VECTORS_FILE = "generated/vectors/twilight.json"
FUNCTION = "fitted_dawn_deg"
# A thousandth of a degree is a quarter of a second at the equator.
DIGITS = 3
# Both sides of each bend in the latitude profile, in every season.
VECTOR_LATITUDES = (-90, -55, -33.9, -10, -6.2, 0, 9.9, 10.1, 20, 21.4, 30, 35.7, 40, 45, 50, 70)
VECTOR_DAYS = (1, 80, 172, 266, 366)


def observations(data_dir: Path | None) -> pd.DataFrame | None:
    """All that the shipped model is fitted to, or None without the campaigns' extracts."""
    campaigns = read_campaigns(data_dir)
    if not campaigns:
        return None
    return pd.concat([load_observations(data_dir), joined(campaigns)], ignore_index=True)


def generate(data_dir: Path | None) -> Artifacts:
    rows = observations(data_dir)
    if rows is None:
        return Artifacts({}, kept=f"{' and '.join(CAMPAIGN_FILES)} cannot be downloaded")
    dawns, dusks = rows[rows.event == DAWN], rows[rows.event != DAWN]
    selection = select(dawns)
    estimator = design_of(dawns).fit(decimals=DIGITS)
    offsets = offsets_deg(dusks, estimator)
    constants = {
        "EQUATOR_DEG": estimator.intercept_,
        "WHITE_OFFSET_DEG": offsets[WHITE_DUSK],
        "RED_OFFSET_DEG": offsets[RED_DUSK],
        "SHALLOW_MARGIN_DEG": selection.margins.shallow_deg,
        "DEEP_MARGIN_DEG": selection.margins.deep_deg,
    }
    source = python_module(
        "The Sun's depression at dawn, fitted to observations.",
        "\n".join(f"{name} = {value:.{DIGITS}f}" for name, value in constants.items()),
        python_function(estimator, FUNCTION, FEATURES, check_finite=False),
    )
    places = pd.DataFrame(
        product(VECTOR_LATITUDES, VECTOR_DAYS), columns=["latitude", "day_of_year"]
    )
    vectors = reference_vectors(estimator, features(places))
    scores = held_out_scores(selection, held_out_regions(dawns), dusks)
    return Artifacts(
        {
            MODEL_FILE: source,
            VECTORS_FILE: vectors_json({FUNCTION: {**vectors, "places": places.values.tolist()}}),
        },
        {
            "data": {name: checksum(name) for name in FILES},
            "extracts": list(CAMPAIGN_FILES),
            "rows": rows.event.value_counts().to_dict(),
            "seed": None,
            "features": list(FEATURES),
            "coefficients": dict(zip(TERMS, estimator.terms_.tolist(), strict=True)),
            "tails": {"shallow": SHALLOW_TAIL, "deep": DEEP_TAIL},
            "scores": {
                test: row.dropna().round(DIGITS).to_dict() for test, row in scores.iterrows()
            },
        },
    )
