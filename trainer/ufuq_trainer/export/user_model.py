"""A user's own fitted model: loaded, checked against its generated code, and made a program."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import joblib
import numpy as np
from m2cgen.assemblers.utils import lt, lte
from m2cgen.ast import NumVal
from sklearn.base import is_classifier
from sklearn.exceptions import InconsistentVersionWarning

from ufuq import UfuqError
from ufuq.core.sighting.empirical import DANJON_LIMIT_DEG
from ufuq.core.sighting.gates import LEAST_ARCV_DEG
from ufuq.toolkit import FEATURES, OPTICAL_AID_FEATURES

from ..artifacts import SEED
from .assemblers import assemble
from .assemblers.dispatch import feature_count, refusal
from .domains import within_domains
from .names import identifiers
from .program import Call, Function, If, Logic, Program, Return, Variable, guarded
from .python import loaded, python_source
from .thresholds import splits
from .vectors import library_outputs, library_table, threshold_rows

MAX_FILE_BYTES = 200_000_000
CHECKED_ROWS = 100
CHECKED_SPLITS = 500
# Of the largest answer. Wide enough for XGBoost's 32-bit sums, even when they are calibrated.
TOLERANCE = 1e-4

GATED_DOC = """The chance, from 0 to 1, that the eye alone sees the new crescent.

It is 0 before the conjunction, when the Moon sets first and below the Danjon limit."""
# Where the core's gate is 0: how each argument is compared, and with what.
GATES = {
    "age_hours": (lte, 0.0),
    "lag_minutes": (lte, 0.0),
    "arcl_deg": (lt, DANJON_LIMIT_DEG),
    "arcv_deg": (lte, LEAST_ARCV_DEG),
}


def load_estimator(path: Path) -> Any:
    """What `joblib.dump` or `pickle.dump` saved. Loading runs code, so the file must be trusted."""
    if not path.is_file():
        raise UfuqError(f"cannot read {path}: there is no such file")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise UfuqError(f"{path} is larger than the limit of {MAX_FILE_BYTES:,} bytes")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error", InconsistentVersionWarning)
            return joblib.load(path)
    except InconsistentVersionWarning as other:
        raise UfuqError(
            f"{path} was saved by scikit-learn {other.original_sklearn_version}, and "
            f"{other.current_sklearn_version} may misread it; export it where it was fitted"
        ) from None
    except Exception as error:
        raise UfuqError(f"{path} is not a model saved by joblib.dump: {error!r:.200}") from error


def feature_names(estimator: Any, given: Sequence[str] | None) -> list[str]:
    """The names of the estimator's columns, in its order."""
    count = feature_count(estimator)
    own = [str(name) for name in getattr(estimator, "feature_names_in_", ())]
    names = list(given or own)
    if not names:
        raise UfuqError(f"the model does not know its columns' names: give {count} with --features")
    if len(names) != count:
        raise UfuqError(f"the model takes {count} features, but --features names {len(names)}")
    for position, name in enumerate(names):
        if name in names[:position]:
            raise UfuqError(f"the feature {name!r:.80} is named twice")
        if name in own and own[position] != name:
            raise UfuqError(f"{name!r:.80} is the model's feature {own.index(name) + 1}, in order")
    return names


def plain_program(estimator: Any, features: Sequence[str]) -> Program:
    """The estimator alone, as the function `probability` or `predict`."""
    if is_classifier(estimator):
        name, doc = "probability", f"The probability of the class {estimator.classes_[1]!s:.200}."
    else:
        name, doc = "predict", "The model's prediction."
    arguments = identifiers(features, taken=[name])
    meanings = {a: f'the feature "{f:.200}"' for a, f in zip(arguments, features, strict=True)}
    *helpers, model = assemble(estimator, name, arguments)
    model = replace(guarded(model), doc=" ".join(doc.split()), meanings=meanings)
    about = f"A fitted {type(estimator).__name__}, exported by ufuq."
    return Program(about, (*helpers, model), (name,))


def crescent_program(estimator: Any, features: Sequence[str]) -> Program:
    """A classifier of the crescent's features, behind the gates that the runtime puts before it."""
    if list(estimator.classes_) != [0, 1]:
        classes = " and ".join(f"{each!s:.40}" for each in estimator.classes_)
        raise refusal(estimator, f"fit it on 1 for seen and 0 for not seen, not on {classes}")
    arguments = tuple(dict.fromkeys([*features, *GATES]))
    judges_claims = any(name in OPTICAL_AID_FEATURES for name in features)
    name = "naked_eye_credibility" if judges_claims else "naked_eye_probability"
    fitted = assemble(estimator, "_model", features)
    is_shut = tuple(test(Variable(each), NumVal(limit)) for each, (test, limit) in GATES.items())
    chance = Call(fitted[-1].name, tuple(map(Variable, features)))
    body = If(Logic("or", is_shut), Return(NumVal(0.0))), Return(chance)
    gated = Function(name, arguments, body, GATED_DOC, {a: FEATURES[a] for a in arguments})
    functions = (*fitted, guarded(within_domains(gated)))
    return Program("A model of the new crescent, exported by ufuq.", functions, (name,))


def check_parity(estimator: Any, program: Program) -> tuple[int, float]:
    """The number of inputs on which `plain_program` was compared, and the largest difference.

    This catches a subclass or a setting that predicts otherwise than the assemblers assume.
    """
    name, count = program.public[0], feature_count(estimator)
    found = splits(program.functions, name)
    chance = np.random.default_rng(SEED)
    # Without the training rows, the thresholds are the only sign of a column's range.
    rows = chance.normal(size=(CHECKED_ROWS, count)) * np.geomspace(0.1, 100, CHECKED_ROWS)[:, None]
    for column in range(count):
        if thresholds := [split.last_below for split in found if split.column == column]:
            rows[:, column] = chance.uniform(min(thresholds), max(thresholds), CHECKED_ROWS)
    inputs = rows.tolist() + threshold_rows(found, rows.tolist(), CHECKED_SPLITS)
    function = loaded(python_source(program.functions), name)
    expected = np.array(library_outputs(estimator, inputs))
    difference = float(np.max(np.abs(expected - [function(*row) for row in inputs])))
    allowed = TOLERANCE * np.max(np.abs(expected))
    if is_classifier(estimator):
        # Away from a column that was constant, scikit-learn's own naive Bayes loses digits.
        # It shows in probabilities that do not add up to 1.
        totals = estimator.predict_proba(library_table(estimator, inputs)).sum(axis=1)
        allowed += 10 * np.max(np.abs(totals - 1))
    if not difference <= allowed:
        raise refusal(estimator, f"the code would differ from the model by {difference:.2g}")
    return len(inputs), difference
