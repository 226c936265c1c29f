"""All seven languages, compiled with warnings as errors and run."""

import inspect
import json
import math
import os
import re
import shutil
import sys
from functools import cache

import numpy as np
import pytest
from sklearn.ensemble import ExtraTreesRegressor
from sklearn.linear_model import LogisticRegression

from support.families import ARGUMENTS, ROWS, VALUES, fitted, tolerance
from support.parity import assert_matches_vectors
from support.toolchains import call_all, run
from support.tools import ROOT, need_formatters
from support.tools import program as installed
from ufuq.core.models import crescent as crescent_trees
from ufuq_trainer.export.drop_in import source_files, write_files
from ufuq_trainer.export.user_model import plain_program
from ufuq_trainer.export.vectors import reference_vectors
from ufuq_trainer.transpile.model_files import MODELS, PRINTERS, Model, generate, model_files

GENERATED = ROOT / "generated"
# Between them, these use every construct that the assemblers write.
FAMILIES = (
    "boosting",
    "gaussian bayes",
    "isotonic",
    "lasso",
    "min-max scaling",
    "monotone boosting",
    "pca",
    "poisson boosting",
    "polynomial svm",
    "rbf svm",
    "regional set",
    "sigmoid svm",
    "soft voting",
    "temperature of a forest",
    "xgboost",
)
AWKWARD_NAMES = (
    "class",
    "Math",
    "var0",
    "x_1",
    "x1",
    "exp",
    "probability",
    "الارتفاع",
    "2nd café",
    "a */ oops /* b",
    "line\nbreak \N{LINE SEPARATOR} \N{RIGHT-TO-LEFT OVERRIDE}",
    "\\u000a \\u002a/ ??/",
    '""" <b> & </param> @deprecated {0} \\',
)

each_language = pytest.mark.parametrize("language", PRINTERS)


def stored_vectors(name):
    by_function = json.loads((GENERATED / "vectors" / f"{name}.json").read_bytes())
    del by_function["notice"]
    return by_function


def shipped_vectors():
    """The runtime's answers for every public function, then those of the fitted model itself."""
    merged = {}
    for name in MODELS:
        fitted_answers = stored_vectors(name)
        for function, vectors in stored_vectors(f"{name}_functions").items():
            more = fitted_answers.get(function, {})
            merged[name, function] = {key: vectors[key] + more.get(key, []) for key in vectors}
    return merged


def copy_model_files(language, folder):
    """Each must stand alone, without the package that it lies beside."""
    manifest = json.loads((GENERATED / "manifest.json").read_bytes())
    for path in map(ROOT.joinpath, manifest["steps"]["languages"]["bytes"]):
        if path.is_relative_to(GENERATED / language):
            copy = folder / path.relative_to(GENERATED / language)
            copy.parent.mkdir(exist_ok=True)
            shutil.copy(path, copy)


def assert_answers(language, folder, vectors_by_function):
    """Each function gives its vectors' outputs, and NaN for a non-finite argument."""
    calls = {}
    for key, vectors in vectors_by_function.items():
        first = vectors["inputs"][0]
        calls[key] = [[math.nan, *first[1:]], [*first[:-1], -math.inf], *vectors["inputs"]]
    for key, answers in call_all(language, folder, calls).items():
        vectors = vectors_by_function[key]
        limit = vectors.get("tolerance", 1e-12)
        expected = [math.nan, math.nan, *vectors["outputs"]]
        assert answers == pytest.approx(expected, rel=limit, abs=limit, nan_ok=True), key


@each_language
def test_the_committed_files_match_the_reference_vectors(language, tmp_path):
    copy_model_files(language, tmp_path)
    vectors = shipped_vectors()
    # A longitude in the latitude's place, and a day that is counted from 2000.
    vectors["twilight", "observed_fajr_deg"]["inputs"] += [[106.8, 40.0], [30.0, 9900.0]]
    vectors["twilight", "observed_fajr_deg"]["outputs"] += [math.nan, math.nan]
    assert_answers(language, tmp_path, vectors)


def test_the_committed_files_are_current():
    need_formatters()
    for path, text in generate(None).files.items():
        if not path.endswith(".json"):
            assert (ROOT / path).read_text(encoding="utf-8") == text, f"rebuild {path}"


def test_the_vectors_fall_on_both_sides_of_the_gates():
    outputs = shipped_vectors()["crescent", "naked_eye_probability"]["outputs"]
    assert outputs.count(0.0) > 10
    assert sum(0.05 < output < 0.95 for output in outputs) > 50


@pytest.mark.parametrize("name", MODELS)
def test_every_public_function_and_argument_is_documented(name):
    namespace = {}
    exec(model_files(MODELS[name], name, "python", "A test.")[f"{name}.py"], namespace)
    for function in map(namespace.get, MODELS[name].public):
        summary, _, arguments = inspect.getdoc(function).split("\n\n")
        assert summary
        assert re.findall(r"(?m)^(\w+): \w", arguments) == list(
            inspect.signature(function).parameters
        )
        with pytest.raises(ValueError, match="finite"):
            function(*[math.nan] * function.__code__.co_argcount)


@pytest.mark.parametrize("name", MODELS)
def test_the_c_exports_only_its_public_functions_and_needs_only_libm(name, tmp_path):
    copy_model_files("c", tmp_path)
    run(f"gcc -std=c99 -c ufuq_{name}.c -o model.o", tmp_path)
    symbols = [line.split()[-2:] for line in run("nm -g model.o", tmp_path).splitlines()]
    public = MODELS[name].public
    defined = {symbol for kind, symbol in symbols if kind != "U"}
    assert defined == {f"ufuq_{name}_{function}" for function in public}
    needed = {symbol for kind, symbol in symbols if kind == "U"}
    assert needed <= {"cos", "exp", "floor", "fmax", "fmin", "log", "pow", "sin", "sqrt"}


@cache
def fresh_programs():
    """A program and its vectors by name. The answers are the library's, or Python's own."""
    chance = np.random.default_rng(0)
    awkward_rows = chance.normal(size=(30, len(AWKWARD_NAMES)))
    awkward = LogisticRegression().fit(awkward_rows, ["*/ no", "\\ yes */\n"] * 15)
    # Too large for one Java method.
    large = ExtraTreesRegressor(18, random_state=0).fit(ROWS, VALUES)
    models = {
        "awkward": (awkward, AWKWARD_NAMES, awkward_rows, 1e-12),
        "large": (large, ARGUMENTS, ROWS, 1e-12),
    }
    for family in FAMILIES:
        models[re.sub(r"\W", "_", family)] = fitted(family), ARGUMENTS, ROWS, tolerance(family)
    programs = {}
    for name, (estimator, features, rows, limit) in models.items():
        # XGBoost puts its thresholds on training rows.
        unseen = rows[:30] * 1.0001
        vectors = reference_vectors(estimator, unseen, thresholds=40) | {"tolerance": limit}
        programs[name] = plain_program(estimator, features), vectors
    return programs


def write_fresh(folder, language):
    """Writes each fresh model, and gives its vectors by the names of its file and function."""
    vectors_by_function = {}
    for name, (program, vectors) in fresh_programs().items():
        write_files(source_files(program, name, [language], "A test."), folder, "A test.")
        vectors_by_function[name, program.public[0]] = vectors
    # Private in the committed files, where no caller can sit exactly on their thresholds.
    function = "eye_trees_log_odds"
    trees = Model(crescent_trees.__name__, (function,))
    write_files(model_files(trees, "shipped_trees", language, "A test."), folder, "A test.")
    vectors = stored_vectors("crescent")[function]
    return vectors_by_function | {("shipped_trees", function): vectors}


@each_language
def test_fresh_models_answer_as_the_library(language, tmp_path):
    assert_answers(language, tmp_path, write_fresh(tmp_path, language))


def test_fresh_models_as_python_are_typed_and_clean(tmp_path):
    for (name, function), vectors in write_fresh(tmp_path, "python").items():
        namespace = {}
        exec((tmp_path / f"{name}.py").read_text(encoding="utf-8"), namespace)
        assert_matches_vectors(namespace[function], vectors, vectors.get("tolerance", 1e-12))
    rules = "--config", ROOT / "pyproject.toml", "--ignore", "E501,SIM108,SIM114"
    run([sys.executable, "-m", "ruff", "check", "--no-cache", *rules, "."], tmp_path)
    run([sys.executable, "-m", "mypy", "--strict", "--cache-dir", os.devnull, "."], tmp_path)


@pytest.mark.parametrize(("floats", "limit"), [("float64", 1e-6), ("float32", 1e-2)])
def test_fresh_models_as_python_run_on_micropython(floats, limit, tmp_path):
    micropython = installed(f"micropython-{floats}", "run .ci/install-micropython")
    script, expected = [], []
    for (name, function), vectors in write_fresh(tmp_path, "python").items():
        if name == "large":  # 240 kB, which MicroPython takes a quarter of a minute to compile
            continue
        # These rows are away from the thresholds, which a 32-bit float cannot hold.
        script += [f"from {name} import {function} as model"]
        script += [f"print(model(*{list(row)}))" for row in vectors["inputs"][:10]]
        expected += vectors["outputs"][:10]
    (tmp_path / "driver.py").write_text("\n".join(script))
    answers = run([micropython, "driver.py"], tmp_path).split()
    assert list(map(float, answers)) == pytest.approx(expected, rel=limit, abs=limit)
