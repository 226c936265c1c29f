"""The build step that writes each shipped model as one file to copy, with vectors to test it.

It fits nothing: it translates the runtime's Python, as the steps before it left it.
"""

import random
from importlib import import_module
from inspect import signature
from pathlib import Path

from ...artifacts import SEED, Artifacts
from ...export.vectors import Vectors, vectors_json
from ..layers import CREDITS, NOTICE, SEE_NOTICE
from ..packages import formatted
from .gathering import Model
from .printing import PRINTERS, model_files

__all__ = ["MODELS", "PRINTERS", "Model", "generate", "model_files"]

MODELS = {
    "twilight": Model(
        "ufuq.core.twilight.learned",
        (
            *("observed_fajr_deg", "observed_isha_deg", "observed_red_isha_deg"),
            *("earliest_fajr_deg", "latest_fajr_deg"),
            *("medium9_fajr_deg", "medium9_isha_deg", "full14_fajr_deg", "full14_isha_deg"),
        ),
    ),
    "crescent": Model(
        "ufuq.core.visibility",
        (
            *("naked_eye_probability", "optical_aid_probability"),
            *("seasonal_eye_probability", "seasonal_optics_probability"),
        ),
    ),
}
# Where the vectors' inputs are drawn. Each range passes the gates on its argument.
RANGES = {
    "age_hours": (-3.0, 50.0),
    "arcl_deg": (3.0, 25.0),
    "arcv_deg": (-1.0, 18.0),
    "cloud": (0.0, 2.0),
    "day_of_year": (1.0, 366.0),
    "elevation_m": (-400.0, 4000.0),
    "haze": (0.0, 3.0),
    "lag_minutes": (-5.0, 100.0),
    "latitude_deg": (-80.0, 80.0),
    "longitude_deg": (-180.0, 180.0),
    "width_arcmin": (0.0, 1.2),
}
ROWS_PER_ARGUMENT = 30


def generate(data_dir: Path | None) -> Artifacts:
    files: dict[str, str] = {}
    manifest = {}
    for name, model in MODELS.items():
        notice = "\n// ".join([NOTICE, CREDITS[name], SEE_NOTICE])
        for language in PRINTERS:
            written = model_files(model, name, language, notice)
            written = formatted(written, language, written)
            files |= {f"generated/{language}/{path}": text for path, text in written.items()}
        vectors = {function: _vectors(model.module, function) for function in model.public}
        files[f"generated/vectors/{name}_functions.json"] = vectors_json(vectors)
        manifest[name] = {"translated_from": model.module, "functions": model.public}
    return Artifacts(files, manifest)


def _vectors(module: str, name: str) -> Vectors:
    """The answers of the runtime itself, which the translation has no part in."""
    function, chance = getattr(import_module(module), name), random.Random(SEED)
    arguments = signature(function).parameters
    rows = [
        [round(chance.uniform(*RANGES[argument]), 3) for argument in arguments]
        for _ in range(ROWS_PER_ARGUMENT * len(arguments))
    ]
    return {"inputs": rows, "outputs": [function(*row) for row in rows]}
