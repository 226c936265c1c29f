"""A caller's own model, and the credibility of a claim."""

import subprocess
import sys
from datetime import date, timezone
from pathlib import Path

import pytest

import ufuq
from support.vectors import shipped_vectors

CAIRO = ufuq.Place(30.04, 31.24, timezone.utc)
UNBORN, FIRST_EVENING, PLAIN = date(2027, 2, 6), date(2027, 2, 7), date(2027, 2, 14)


@pytest.mark.parametrize(
    ("name", "by_eye", "with_optics"),
    [("exported_model", 0.5465, 0.9255), ("retrained_model", 0.2860, 0.8845)],
)
def test_models_that_the_last_release_wrote_give_what_it_gave(name, by_eye, with_optics):
    model = ufuq.load_crescent_model(Path(__file__).parent / "released" / f"{name}.txt")
    moon = ufuq.crescent(CAIRO, FIRST_EVENING, model=model)
    assert moon.probability == pytest.approx(by_eye, abs=1e-4)
    # A model with no optics of its own takes that gain from today's.
    assert moon.probability_with_optics == pytest.approx(with_optics, abs=0.01)


def test_a_model_gets_the_features_that_it_names():
    given = {}

    def model(lag_minutes, cloud, *, clarity, latitude_deg, month, conjunction_hour):
        given.update(locals())
        return 0.25

    moon = ufuq.crescent(CAIRO, FIRST_EVENING, sky="overcast", atmosphere="hazy", model=model)
    assert moon.probability == 0.25
    assert moon.probability_with_optics > 0.25
    assert given["lag_minutes"] == moon.lag_minutes
    assert [given[name] for name in ("cloud", "clarity", "latitude_deg")] == [2, 0.6, 30.04]
    assert given["month"] == 2
    assert given["conjunction_hour"] == pytest.approx(15 + 56 / 60, abs=0.02)


def test_the_gates_hold_for_any_model_and_none_is_asked_beyond_its_data():
    assert ufuq.crescent(CAIRO, UNBORN, model=lambda odeh_v: 1.0).probability == 0.0
    assert ufuq.crescent(CAIRO, PLAIN, model=lambda odeh_v: 0.0).probability > 0.97


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (lambda lag_minute: 0.5, "did you mean lag_minutes"),
        (lambda telescope: 0.5, "not known in advance"),
        (lambda odeh_v: 1.5, "from 0 to 1"),
        (lambda odeh_v: float("nan"), "from 0 to 1"),
        (lambda odeh_v: None, "must be a number"),
        ("model.py", "load_crescent_model"),
        (sys, "just one public function"),
    ],
)
def test_a_model_that_cannot_forecast_is_refused(model, message):
    with pytest.raises(ufuq.UfuqError, match=message):
        ufuq.crescent(CAIRO, FIRST_EVENING, model=model).probability  # noqa: B018


def test_a_file_with_one_function_is_a_model(tmp_path):
    path = tmp_path / "model.py"
    path.write_text("from math import exp\ndef _two(): return 2\ndef f(cloud): return 1 / _two()\n")
    model = ufuq.load_crescent_model(path)
    assert ufuq.crescent(CAIRO, FIRST_EVENING, model=model).probability == 0.5


def test_a_file_that_is_no_model_is_named(tmp_path):
    with pytest.raises(ufuq.UfuqError, match="cannot read"):
        ufuq.load_crescent_model(tmp_path / "absent.py")
    (tmp_path / "model.c").write_text("double f(void) { return 1; }")
    with pytest.raises(ufuq.UfuqError, match=r"model\.c is not a model"):
        ufuq.load_crescent_model(tmp_path / "model.c")


def test_shipped_extra_trees_answer_as_scikit_learn_did():
    from ufuq.models.credibility import naked_eye_credibility

    vectors = shipped_vectors("credibility")["naked_eye_credibility"]
    answers = [naked_eye_credibility(*row) for row in vectors["inputs"]]
    assert answers == pytest.approx(vectors["outputs"], rel=0, abs=1e-12)


def test_a_claim_is_likelier_with_binoculars_behind_it_and_less_so_under_cloud():
    alone = ufuq.claim_credibility(CAIRO, FIRST_EVENING)
    assert ufuq.claim_credibility(CAIRO, FIRST_EVENING, binoculars=True) > alone
    assert ufuq.claim_credibility(CAIRO, FIRST_EVENING, sky="overcast") < alone


def test_no_instrument_makes_an_impossible_claim_credible():
    assert ufuq.claim_credibility(CAIRO, UNBORN, binoculars=True, telescope=True) == 0.0
    assert ufuq.claim_credibility(CAIRO, PLAIN) > 0.97


def test_a_claim_can_be_judged_by_another_model():
    def model(binoculars, camera):
        return 0.5 * binoculars + 0.25 * camera

    assert ufuq.claim_credibility(CAIRO, FIRST_EVENING, camera=True, model=model) == 0.25


@pytest.mark.parametrize("wrong", [{"telescope": "no"}, {"sky": "foggy"}, {"atmosphere": 1}])
def test_a_claim_with_an_unclear_word_is_refused(wrong):
    with pytest.raises(ufuq.UfuqError, match=next(iter(wrong))):
        ufuq.claim_credibility(CAIRO, FIRST_EVENING, **wrong)


def test_a_forecast_does_not_load_the_extra_trees():
    code = (
        "import sys, ufuq, datetime as d; place = ufuq.Place(30, 31, d.timezone.utc)\n"
        "ufuq.crescent(place, d.date(2027, 2, 7)).probability\n"
        "sys.exit('ufuq.models.credibility' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
