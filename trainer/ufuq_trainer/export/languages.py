"""The build step that writes the shipped models in seven languages, with vectors to test them.

It fits nothing: it translates the runtime's Python, as the steps before it left it.
"""

import random
from importlib import import_module
from pathlib import Path

from ..artifacts import SEED, Artifacts
from ..transpile.layers import CREDITS, NOTICE, SEE_NOTICE
from .domains import is_accepted
from .drop_in import LANGUAGES, source_files
from .from_core import read_program
from .program import Function, Program
from .thresholds import splits
from .vectors import Vectors, threshold_rows, vectors_json

MODELS = {"twilight": "ufuq.core.twilight.learned", "crescent": "ufuq.core.visibility"}
OTHER_LANGUAGES = tuple(language for language in LANGUAGES if language != "python")

# Where the vectors' inputs are drawn. Each range passes the limits and gates on its argument.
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
ROWS_PER_ARGUMENT = 25
THRESHOLDS = 60


def generate(data_dir: Path | None) -> Artifacts:
    files, manifest = {}, {}
    for name, module in MODELS.items():
        program = read_program(module)
        notice = "\n// ".join([NOTICE, CREDITS[name], SEE_NOTICE])
        for language in OTHER_LANGUAGES:
            for path, text in source_files(program, name, language, notice).items():
                files[f"generated/{language}/{path}"] = text
        public = [function for function in program.functions if function.name in program.public]
        vectors = {function.name: _vectors(program, function, module) for function in public}
        files[f"generated/vectors/{name}_functions.json"] = vectors_json(vectors)
        manifest[name] = {"translated_from": module, "functions": program.public}
    return Artifacts(files, manifest)


def _vectors(program: Program, function: Function, module: str) -> Vectors:
    """The answers of the runtime itself, which the translation has no part in."""
    chance = random.Random(SEED)
    rows = [
        [round(chance.uniform(*RANGES[argument]), 3) for argument in function.arguments]
        for _ in range(ROWS_PER_ARGUMENT * len(function.arguments))
    ]
    rows += threshold_rows(splits(program.functions, function.name), rows, THRESHOLDS)
    rows = [row for row in rows if is_accepted(function.arguments, row)]
    original = getattr(import_module(module), function.name)
    return {"inputs": rows, "outputs": [original(*row) for row in rows]}
