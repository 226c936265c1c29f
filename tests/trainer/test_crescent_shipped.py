"""The public reports, and the shipped models against their recipes."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.parity import assert_parity, same_scikit_learn
from ufuq.core.models.crescent import eye_trees_log_odds
from ufuq.core.sighting.empirical import odeh_v
from ufuq.core.visibility import seasonal_eye_probability, seasonal_optics_probability
from ufuq.models.credibility import naked_eye_credibility
from ufuq_trainer.crescent.air import Evenings
from ufuq_trainer.crescent.credibility import CANDIDATE_FEATURES, fit_credibility
from ufuq_trainer.crescent.evaluation import forecast_by_eye
from ufuq_trainer.crescent.forecast import ARGUMENTS, fit_forecast, gates, tree_inputs
from ufuq_trainer.crescent.paper import paper_rows
from ufuq_trainer.crescent.scoring import compare, reliability, score
from ufuq_trainer.crescent.splits import country_folds, held_out, later_years, lunation_folds
from ufuq_trainer.data.cleaning import joined
from ufuq_trainer.data.crescent import load_sources

# Each of ARGUMENTS, past its gates and from pole to pole.
EVENINGS = st.tuples(
    *(st.floats(-1, 90), st.floats(-1, 200), st.floats(6, 45), st.floats(1, 25), st.floats(0, 3)),
    *(st.floats(0, 2), st.floats(0, 3), st.floats(-90, 90), st.floats(-180, 180)),
    *(st.floats(1, 366), st.floats(-400, 5000)),
)


@pytest.fixture(scope="module")
def sources(data_dir):
    return {source.name: source for source in load_sources(data_dir)}


@pytest.fixture(scope="module")
def reports(sources):
    return joined(list(sources.values()))


@pytest.fixture(scope="module")
def forecast(reports):
    return fit_forecast(reports)


def answers(function, table):
    return np.array([function(*row) for row in table.to_numpy(float).tolist()])


def test_every_row_of_every_file_is_accounted_for(sources, data_dir):
    for name, source in sources.items():
        assert source.rows_read == len(pd.read_csv(data_dir / f"crescent/{name}.csv"))
    dropped = dict(sources["icop_2020_2023"].dropped)
    assert dropped["a morning or daytime report"] == 274 + 163 + 56
    assert dropped["not sought by eye"] == 165


def test_weather_words_are_all_understood(reports):
    icop = reports[paper_rows(reports)]
    assert set(icop["sky"]) == {"clear", "partly_cloudy", "overcast"}
    assert set(icop["atmosphere"]) == {"superb", "clear", "hazy", "very_hazy"}
    assert reports.loc[reports["source"] == "icouk", "sky"].notna().all()


def test_american_records_in_utc_land_on_the_local_evening(sources, data_dir):
    published = pd.read_csv(data_dir / "crescent/schaefer_odeh.csv")
    rows = sources["schaefer_odeh"].rows
    assert len(rows) == len(published)
    assert (rows["arcv_deg"] - published["ARCV"]).abs().max() < 1.0


@same_scikit_learn
def test_the_shipped_trees_equal_their_estimator_at_every_threshold(reports, forecast):
    rows = reports[gates(reports) > 0]
    assert_parity(
        eye_trees_log_odds, forecast.trees, tree_inputs(rows, Evenings(rows)), margin=True
    )


@same_scikit_learn
@settings(max_examples=40)
@given(rows=st.lists(EVENINGS, min_size=10, max_size=10))
def test_the_shipped_forecast_equals_the_fitted_one(forecast, rows):
    arguments = pd.DataFrame(rows, columns=ARGUMENTS)
    evenings = arguments.assign(odeh_v=odeh_v(arguments["arcv_deg"], arguments["width_arcmin"]))
    for shipped, fitted in (
        (seasonal_eye_probability, forecast.naked_eye),
        (seasonal_optics_probability, forecast.optical_aid),
    ):
        assert answers(shipped, arguments) == pytest.approx(fitted(evenings), abs=1e-12)


@same_scikit_learn
def test_the_shipped_extra_trees_equal_their_estimator(reports):
    rows = reports.loc[paper_rows(reports), CANDIDATE_FEATURES]
    assert_parity(naked_eye_credibility, fit_credibility(reports), rows[::20], examples=10)


def test_the_comparison_notices_trees_fitted_to_other_rows(reports):
    stale = fit_forecast(reports[reports["date"].dt.year < 2023])
    rows = reports[gates(reports) > 0]
    with pytest.raises(AssertionError, match="instead of"):
        assert_parity(
            eye_trees_log_odds, stale.trees, tree_inputs(rows, Evenings(rows)), margin=True
        )


def test_the_trees_change_answers(reports, forecast):
    _, by_curve = gates(reports) * np.array(forecast.halves(reports))
    assert ((by_curve > 0.5) != (forecast.naked_eye(reports) > 0.5)).sum() > 50


def test_a_keen_site_does_not_pass_for_good_air(reports, forecast):
    marginal = reports[paper_rows(reports) & reports["odeh_v"].between(3, 6)]
    keen = marginal[:300].assign(
        latitude_deg=5.0, longitude_deg=20.0, country="Keen", seen_by_eye=1
    )
    refitted = fit_forecast(pd.concat([reports, keen], ignore_index=True))
    # They outnumber the marginal sightings of all the tropics, and always succeed.
    _, by_curve = np.subtract(refitted.halves(keen), forecast.halves(keen))
    assert abs(by_curve.mean()) < 0.08
    # The trees credit the site's latitude, but not the rest of the tropics.
    elsewhere = keen.assign(latitude_deg=20.0)
    assert abs(refitted.naked_eye(elsewhere).mean() - forecast.naked_eye(elsewhere).mean()) < 0.08


@pytest.fixture(scope="module")
def abroad(reports):
    icop = paper_rows(reports)
    return reports[icop], held_out(forecast_by_eye, reports, country_folds(reports))[icop]


@same_scikit_learn
def test_the_forecast_holds_in_countries_that_it_has_not_seen(abroad):
    evenings, chance = abroad
    scores = compare(evenings, {"forecast": chance}).set_index("model")
    assert scores.loc["Odeh", "error"] == pytest.approx(0.133, abs=0.002)
    assert scores.loc["forecast", "error"] <= 0.112
    assert scores.loc["forecast", "brier"] <= 0.081


@same_scikit_learn
@pytest.mark.parametrize(("splits", "most"), [(lunation_folds, 0.078), (later_years, 0.073)])
def test_the_forecast_holds_on_months_that_it_has_not_seen(reports, splits, most):
    chance = held_out(forecast_by_eye, reports, splits(reports))
    overcast = reports["cloud"] == 2
    judged = paper_rows(reports) & ~overcast
    assert score(reports[judged], chance[judged]).brier.value <= most
    tested = overcast & ~np.isnan(chance)
    expected, seen = chance[tested].sum(), reports["seen_by_eye"][tested].sum()
    assert abs(seen - expected) < 3 * np.sqrt(max(seen, expected))


def test_the_forecast_is_calibrated_in_those_countries(abroad):
    bands = reliability(*abroad)
    gaps = (bands["observed"] - bands["forecast"]).abs()
    assert np.average(gaps, weights=bands["rows"]) < 0.025
    spread = np.sqrt(bands["forecast"] * (1 - bands["forecast"]) / bands["rows"])
    assert (gaps < 3 * spread).all()
