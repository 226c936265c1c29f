import runpy
from datetime import date

import joblib
import numpy as np
import pandas as pd
import pytest
from scipy.sparse import csr_matrix
from sklearn.base import clone
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import GridSearchCV
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler

import ufuq
from support.families import ARGUMENTS, ROWS, SEEN, VALUES, fitted
from support.tools import ROOT
from ufuq.core.sighting.gates import gate
from ufuq_trainer.commands import main

CAIRO = ufuq.Place(30.04, 31.24, "Africa/Cairo")
EVENINGS = pd.DataFrame({"odeh_v": np.linspace(-5, 15, 40), "cloud": np.arange(40) % 3})
SIGHTED = EVENINGS.odeh_v - 3 * EVENINGS.cloud > 4


class Doubled(Ridge):
    def predict(self, rows):
        return 2 * super().predict(rows)


@pytest.fixture
def export(tmp_path, capsys):
    def run(estimator, *options):
        joblib.dump(estimator, tmp_path / "Our model.joblib")
        arguments = [tmp_path / "Our model.joblib", "--out", tmp_path / "out", *options]
        status = main(["export", *map(str, arguments)])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


def test_every_language_is_written_with_its_size(export, tmp_path):
    status, report = export(fitted("soft voting"), "--features", *ARGUMENTS)
    assert status == 0
    files = [path for path in (tmp_path / "out").rglob("*") if path.is_file()]
    suffixes = {".py", ".c", ".h", ".java", ".mjs", ".dart", ".go", ".rs", ".cs"}
    assert {path.suffix for path in files} == suffixes
    for path in files:
        assert f"{path.stat().st_size:,} bytes  {path}" in report
    assert "'north' is not one of the crescent's features" in report


def test_a_crescent_model_forecasts_through_the_runtime(export, tmp_path):
    estimator = LogisticRegression(C=0.01).fit(EVENINGS, SIGHTED)
    assert export(estimator, "--language", "python")[0] == 0
    model = ufuq.load_crescent_model(tmp_path / "out" / "our_model.py")
    moon = ufuq.crescent(CAIRO, date(2027, 2, 7), sky="partly_cloudy", model=model)
    expected = estimator.predict_proba(pd.DataFrame({"odeh_v": [moon.odeh_v], "cloud": [1]}))
    assert 0.1 < expected[0, 1] < 0.9
    assert moon.probability == pytest.approx(expected[0, 1], abs=1e-12)


def test_a_crescent_model_carries_the_physical_gates(export, tmp_path):
    export(LogisticRegression().fit(EVENINGS, SIGHTED), "--language", "python")
    chance = ufuq.load_crescent_model(tmp_path / "out" / "our_model.py").naked_eye_probability
    easy = {
        "odeh_v": 14,
        "cloud": 0,
        "age_hours": 30,
        "lag_minutes": 60,
        "arcl_deg": 15,
        "arcv_deg": 14,
    }
    assert chance(**easy) > 0.99
    edges = {"age_hours": 0.0, "lag_minutes": 0.0, "arcl_deg": 7.0, "arcv_deg": 2.0}
    for name, edge in edges.items():
        for value in (edge - 0.01, edge, edge + 0.01):
            evening = easy | {name: value}
            assert (chance(**evening) == 0) == (gate(*map(evening.get, edges)) == 0)


def test_the_example_trains_exports_and_compares(capsys):
    runpy.run_path(str(ROOT / "examples" / "train_and_export.py"))
    printed = capsys.readouterr().out
    assert "def chance_of_sighting(odeh_v: float, cloud: float)" in printed
    assert "Equal to scikit-learn on 400 inputs" in printed


def test_labels_that_do_not_say_which_class_is_seen_are_refused(export):
    estimator = LogisticRegression().fit(EVENINGS, np.where(SIGHTED, "seen", "unseen"))
    status, message = export(estimator)
    assert status == 2
    assert "1 for seen" in message
    assert export(estimator, "--plain")[0] == 0


def test_naive_bayes_with_a_constant_column_is_not_refused_for_the_library_s_noise(export):
    rows = np.where([False, False, False, True], -0.83, ROWS / [15, 40, 0.01, 1] - [1, 0, 700, 0])
    estimator = make_pipeline(MinMaxScaler(), GaussianNB()).fit(rows, SEEN)
    assert export(estimator, "--features", *ARGUMENTS, "--language", "python")[0] == 0


def test_a_subclass_that_predicts_otherwise_is_refused(export, tmp_path, monkeypatch):
    monkeypatch.setattr(joblib, "dump", lambda _, path: path.touch())
    monkeypatch.setattr(joblib, "load", lambda _: Doubled().fit(ROWS, VALUES))
    status, message = export(None, "--features", *ARGUMENTS)
    assert status == 2
    assert "would differ from the model" in message
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("rows", "features", "message"),
    [
        (ROWS, [], "give 4 with --features"),
        (ROWS, ["--features", "a", "b"], "takes 4 features"),
        (ROWS, ["--features", "a", "b", "c", "a"], "named twice"),
        (pd.DataFrame(ROWS, columns=ARGUMENTS), ["--features", *ARGUMENTS[::-1]], "feature 4"),
    ],
)
def test_feature_names_that_cannot_be_right(export, rows, features, message):
    status, printed = export(clone(fitted("tree")).fit(rows, SEEN), *features)
    assert status == 2
    assert message in printed


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("estimator", "rows", "message"),
    [
        (GridSearchCV(GaussianNB(), {}, refit=False), ROWS, "refit=False"),
        (KernelRidge(), csr_matrix(ROWS), "sparse matrix"),
        (KernelRidge(kernel="poly", degree=2.5), np.abs(ROWS), "not a whole number"),
    ],
)
def test_models_that_cannot_answer_every_input_are_refused(export, estimator, rows, message):
    status, printed = export(clone(estimator).fit(rows, SEEN), "--features", *ARGUMENTS)
    assert status == 2
    assert message in printed


def test_only_its_own_files_are_overwritten(export, tmp_path):
    options = fitted("ridge"), "--features", *ARGUMENTS
    assert export(*options)[0] == export(*options)[0] == 0
    precious = tmp_path / "out" / "our_model.rs"
    precious.write_text("fn mine() {}")
    status, message = export(*options)
    assert (status, precious.read_text()) == (2, "fn mine() {}")
    assert "was not written by this command" in message


@pytest.mark.parametrize("content", [None, b"", b"date,seen\n"])
def test_a_file_that_is_no_model(content, tmp_path, capsys):
    path = tmp_path / "model.joblib"
    if content is not None:
        path.write_bytes(content)
    assert main(["export", str(path), "--out", str(tmp_path)]) == 2
    assert str(path) in capsys.readouterr().err


def test_a_model_of_another_scikit_learn_is_refused(export, monkeypatch):
    dump = joblib.dump

    def dump_as_older(*arguments):
        with monkeypatch.context() as patch:
            patch.setattr("sklearn.base.__version__", "1.0.2")
            dump(*arguments)

    monkeypatch.setattr(joblib, "dump", dump_as_older)
    status, message = export(fitted("ridge"), "--features", *ARGUMENTS)
    assert status == 2
    assert "saved by scikit-learn 1.0.2" in message
