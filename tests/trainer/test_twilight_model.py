import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.model_selection import GridSearchCV, LeaveOneGroupOut

from support.parity import assert_matches_vectors, assert_parity
from ufuq.core.models import twilight as generated
from ufuq.core.twilight import learned as twilight
from ufuq_trainer.data.twilight import DAWN
from ufuq_trainer.twilight import observed, shipped
from ufuq_trainer.twilight.holdout import StudyFolds
from ufuq_trainer.twilight.nested import by_study, select

ROOT = Path(__file__).resolve().parents[2]


def made_up_rows(latitudes=(2, 8, 22, 28, 45, 53), per_study=40):
    """Dawn is at 18° in the tropics and 15° from 20° on, and a bright sky hides 3° of it."""
    chance = np.random.default_rng(1)
    latitude = np.repeat(latitudes, per_study).astype(float)
    bright = np.arange(len(latitude)) % 4 == 0
    angle = np.where(latitude < 10, 18, 15) - 3 * bright + chance.normal(0, 0.2, len(latitude))
    return pd.DataFrame(
        {
            "study": [f"at {each:g}" for each in latitude],
            "latitude": latitude,
            "day_of_year": chance.integers(1, 366, len(latitude)),
            "angle_deg": angle,
            "sky": 3 * bright,
            "cloudy": False,
            "definition": "seen by eye",
            "scored": ~bright,
        }
    )


def test_the_fit_predicts_for_a_dark_sky_and_resists_one_large_study():
    rows = made_up_rows()
    stray = rows[rows.latitude == 22].assign(
        study="stray", angle_deg=lambda each: each.angle_deg + 4
    )
    design = observed.design_of(pd.concat([rows, *[stray] * 50]))
    model = design.fit()
    predicted = model.predict(design.features)[: len(rows)]
    assert predicted[rows.latitude > 10] == pytest.approx(15, abs=0.7)
    # Two teams take the tropics only part of the way from 15°.
    assert (predicted[rows.latitude < 10] > 15.5).all()
    assert (predicted[rows.latitude < 10] < 18).all()
    assert model.terms_[observed.TERMS.index("bright sky")] == pytest.approx(-3, abs=0.3)


def test_many_teams_that_agree_outweigh_the_prior():
    rows = made_up_rows(latitudes=np.r_[1:10:0.25, 20:60:0.5], per_study=8)
    design = observed.design_of(rows)
    predicted = design.fit().predict(design.features)
    assert predicted[rows.latitude < 10] == pytest.approx(18, abs=0.7)


def test_scikit_learn_can_tune_the_model_on_teams_left_out():
    rows = made_up_rows().query("sky == 0")
    design = observed.design_of(rows)
    search = GridSearchCV(
        observed.DawnRegressor(),
        {"belt_penalty": [0.01, 100.0]},
        cv=LeaveOneGroupOut(),
        scoring="neg_median_absolute_error",
    ).fit(design.features, design.angles_deg, groups=rows.study, **design.params)
    # The made-up tropics are 3° from the prior, so the weaker pull must win.
    assert search.best_params_ == {"belt_penalty": 0.01}
    assert search.predict(design.features)[rows.latitude < 10] == pytest.approx(18, abs=0.3)


def test_angles_alone_are_enough_for_a_fit():
    rows = made_up_rows().query("sky == 0")
    model = observed.DawnRegressor(belt_penalty=0.001).fit(observed.features(rows), rows.angle_deg)
    assert model.score(observed.features(rows), rows.angle_deg) > 0.95


def test_a_study_has_no_say_in_its_own_prediction_or_interval():
    rows = made_up_rows()
    moved = rows.assign(angle_deg=rows.angle_deg + 5 * (rows.study == "at 22"))
    columns = ["predicted_deg", "shallow_deg", "deep_deg"]
    before, after = (select(each).held_out for each in (rows, moved))
    own = before.study == "at 22"
    assert after[own][columns].equals(before[own][columns])
    assert not np.allclose(after[~own][columns], before[~own][columns], atol=0.1)
    assert by_study(after).loc["at 22"].tolist() == pytest.approx([5, -5, 0, 0], abs=0.2)


def test_studies_weigh_the_same_and_small_ones_are_not_tested():
    rows = pd.DataFrame(
        {"study": ["large"] * 100 + ["small"] * 5 + ["tiny"] * 4, "scored": True, "day_of_year": 1}
    )
    errors = rows.study.map({"large": 1.0, "small": 3.0, "tiny": 100.0})
    assert StudyFolds(rows).mean(errors) == pytest.approx(2)


def test_many_studies_share_folds_but_are_never_split():
    rows = pd.DataFrame(
        {"study": np.repeat(np.arange(60), 6).astype(str), "scored": True, "day_of_year": 1}
    )
    folds = StudyFolds(rows)
    assert len(set(folds.fold)) == folds.count == 24
    assert (rows.assign(fold=folds.fold).groupby("study").fold.nunique() == 1).all()


def test_the_shipped_code_gives_scikit_learns_vectors():
    vectors = json.loads((ROOT / shipped.VECTORS_FILE).read_bytes())[shipped.FUNCTION]
    assert_matches_vectors(generated.fitted_dawn_deg, vectors)
    assert_matches_vectors(twilight.observed_fajr_deg, {**vectors, "inputs": vectors["places"]})


@pytest.fixture(scope="module")
def refitted(data_dir):
    return shipped.generate(data_dir)


@pytest.fixture(scope="module")
def estimator(data_dir):
    rows = shipped.observations(data_dir)
    if rows is None:
        pytest.skip("the campaigns' extracts are missing")
    return observed.design_of(rows[rows.event == DAWN]).fit(decimals=shipped.DIGITS)


def test_the_shipped_formula_equals_its_estimator(estimator):
    corners = [[0, 0, -1, -1, -1, -1], [1, 1, 1, 1, 1, 1]]
    assert_parity(generated.fitted_dawn_deg, estimator, corners)


@given(latitude=st.floats(-90, 90), day=st.floats(1, 366))
def test_the_runtimes_angle_equals_the_estimators_at_any_place_and_day(estimator, latitude, day):
    place = pd.DataFrame({"latitude": [latitude], "day_of_year": [day]})
    (expected,) = estimator.predict(observed.features(place))
    assert twilight.observed_fajr_deg(latitude, day) == pytest.approx(expected, abs=1e-12)


def test_the_recipe_refitted_gives_the_shipped_model(refitted):
    fresh = {}
    exec(refitted.files[shipped.MODEL_FILE], fresh)
    for name in (name for name in fresh if name.endswith("_DEG")):
        assert getattr(generated, name) == pytest.approx(fresh[name], abs=0.005)
    vectors = json.loads(refitted.files[shipped.VECTORS_FILE])[shipped.FUNCTION]
    assert_matches_vectors(generated.fitted_dawn_deg, vectors, tolerance=3e-4)


def test_the_manifests_scores_are_current_and_the_interval_holds_unseen_teams(refitted):
    recorded = json.loads((ROOT / "generated/manifest.json").read_bytes())["steps"]["twilight"]
    assert recorded["data"] == refitted.manifest["data"]
    scores = refitted.manifest["scores"]
    for test, figures in scores.items():
        assert recorded["scores"][test] == pytest.approx(figures, abs=0.015)
    for test in ("each team left out", "the other teams' campaigns"):
        assert scores[f"Fajr, {test}"]["coverage"] >= 0.9
    nightly = scores["Fajr, the teams with nightly records"]
    assert nightly["mean_absolute_error_deg"] < nightly["fixed_15_error_deg"]
