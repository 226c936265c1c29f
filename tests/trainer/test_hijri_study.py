import json
from datetime import date

import holidays
import numpy as np
import pandas as pd
import pytest

import ufuq
from support.tools import ROOT
from ufuq.core.hijri import month_index
from ufuq.core.models.practice_rules import SKY_RULES, SLIPS, STRAY_STEP, STRAYS
from ufuq.toolkit import COUNTRY_CODES, date_of, day_number
from ufuq_trainer.commands import main
from ufuq_trainer.hijri import practices, tables
from ufuq_trainer.hijri.announced import EXTRACTS, load_announced
from ufuq_trainer.hijri.chain import Chain
from ufuq_trainer.hijri.fit import Fit, fit_practices
from ufuq_trainer.hijri.scoring import brier, calibration, right_with_hindsight
from ufuq_trainer.hijri.shipped import generate

# Older releases, the last for Python 3.10 among them, lack Morocco's confirmed dates.
needs_morocco = pytest.mark.skipif(
    tuple(map(int, holidays.__version__.split(".")[:2])) < (0, 111), reason="needs holidays 0.111"
)


@pytest.fixture(scope="module")
def results(tmp_path_factory, data_dir):
    out = tmp_path_factory.mktemp("calendars") / "out.html"
    assert main(["study", "calendars", "--data", str(data_dir), "--out", str(out)]) == 0
    return json.loads(out.with_suffix(".json").read_bytes())["results"]


def months_of(calendars, years):
    rows = [(name, year, month) for name in calendars for year in years for month in range(1, 13)]
    months = pd.DataFrame(rows, columns=["calendar", "year", "month"])
    return months.assign(index=month_index(months.year, months.month))


def test_the_committed_table_is_current_and_needs_no_data():
    artifacts = tables.generate(None)
    assert artifacts.files[tables.TABLE_PATH] == (ROOT / tables.TABLE_PATH).read_text("utf-8")
    assert artifacts.manifest["printed_months"] == 158 * 12


@needs_morocco
def test_holidays_become_the_first_days_of_their_months():
    first_days = load_announced(None).groupby(["country", "year", "month"]).first_day.agg(set)
    # Morocco kept Eid al-Fitr on 22 April 2023, Sri Lanka Eid al-Adha on 21 July 2021, and India
    # Ashura on 29 July 2023.
    assert first_days["MA", 1444, 10] == {date(2023, 4, 22)}
    assert first_days["LK", 1442, 12] == {date(2021, 7, 12)}
    assert first_days["IN", 1445, 1] == {date(2023, 7, 20)}


def test_records_are_left_out_by_the_calendars_arithmetic_and_by_each_other(tmp_path):
    (tmp_path / "hijri").mkdir()
    (tmp_path / EXTRACTS["committees"]).write_text(
        "country,authority,hijri_year,hijri_month,first_day\n"
        "TT,A,1445,1,2023-07-19\nTT,A,1445,2,2023-08-19\n"
        "TT,A,1445,9,2024-03-21\nNZ,B,1445,10,2024-04-10\nLK,C,1442,12,2021-07-11\n",
        encoding="utf-8",
    )
    months = load_announced(tmp_path)
    faults = months[months.authority == "A"].fault.str.split().str[0]
    assert list(faults) == ["months", "months", "too"]
    in_sri_lanka = months[(months.country == "LK") & (months["index"] == month_index(1442, 12))]
    assert [fault[:14] for fault in in_sri_lanka.fault] == ["", "another source"]


@needs_morocco
def test_a_long_run_of_tabular_dates_is_a_copy_and_no_announcement():
    months = load_announced(None)
    copied = months[months.fault.str.contains("tabular")]
    assert {"NE", "GY"} <= set(copied.country)
    # Singapore's published calendar happens to agree 12 times running.
    assert not {"SG", "MA", "TR"} & set(copied.country)
    tabular = map(ufuq.get_calendar("tabular").first_day, copied.year, copied.month)
    assert list(copied.first_day) == list(tabular)


def test_hindsight_finds_the_limits_that_made_the_months_but_cannot_mend_a_slip():
    months = months_of(["IN", "MR"], [1440, 1441])
    made = [[5.0, 7.0, 0.02, 0.0, 0.0]] * 24 + [[-2.0, 3.0, 0.02, 0.0, 0.0]] * 24
    days = Chain(months).first_days(np.array(made))
    days[5] += 3
    assert right_with_hindsight(months.assign(day=days)) == 47


def test_a_faulty_extract_is_named(tmp_path):
    (tmp_path / "hijri").mkdir()
    (tmp_path / EXTRACTS["diyanet"]).write_text("a,b\n1,2\n", encoding="utf-8")
    with pytest.raises(ufuq.UfuqError, match="is not a table of month starts"):
        load_announced(tmp_path)


def test_without_the_extracts_the_tables_are_kept(tmp_path):
    artifacts = generate(tmp_path)
    assert artifacts.files == {}
    assert "committees_to_1446.csv" in artifacts.kept


@needs_morocco
def test_without_the_extracts_the_study_scores_fewer_months(tmp_path):
    out = tmp_path / "out.html"
    assert main(["study", "calendars", "--data", str(tmp_path), "--out", str(out)]) == 0
    researched, *_ = json.loads(out.with_suffix(".json").read_bytes())["results"]["overall"]
    assert researched["months"] > 300
    assert researched["share"] > 0.83 > 0.55 > researched["umm_al_qura_share"]


def test_no_country_has_two_practices_or_a_mistyped_code():
    followers = " ".join([practices._WITH_MAKKAH, *practices._FOLLOWERS.values()]).split()
    assert len(practices.TIES) == len(practices.COUNTRIES) + len(followers)
    assert {*practices.TIES, *practices.LOCAL_ALTERNATIVES} <= set(COUNTRY_CODES)
    assert all(practices.TIES[code][0] == code for code in practices.COUNTRIES)


def test_the_trainers_arrays_give_the_runtimes_days_and_chances():
    months = months_of(
        ["PK", "NG", "BN", "EG", "ID", "SA", "TR", "NP", "GB", "uk_sighting"], [1438, 1448]
    )
    chain = Chain(months)
    rows = [list(practices.PRACTICES).index(name) for name in chain.practices]
    settings = np.array([[*SKY_RULES[row][3:5], *SLIPS[row]] for row in rows])
    strays = STRAY_STEP * np.frombuffer(STRAYS, np.uint8).reshape(-1, 2)
    fit = Fit(
        pd.DataFrame(settings, chain.practices).groupby(level=0).first(),
        pd.DataFrame(strays, pd.MultiIndex.from_product([COUNTRY_CODES, (False, True)])),
    )
    days, chances = chain.first_days(settings), fit.chances(chain)
    for row, (name, year, month, _) in enumerate(months.itertuples(index=False)):
        calendar = name if name in practices.NAMED else ufuq.calendar_for_country(name)
        forecast = ufuq.month_forecast(year, month, calendar)
        assert day_number(forecast.first_day) == days[row]
        for column, chance in enumerate(chances[row]):
            day = date_of(int(chain.earliest[row]) - 1 + column)
            # The runtime follows fewer months back.
            assert forecast.candidates.get(day, 0.0) == pytest.approx(chance, abs=0.03)


def test_the_fit_finds_the_limits_that_made_the_months_and_shares_them_with_their_kind():
    months = months_of(["IN", "AE"], range(1425, 1446))
    made = np.tile([4.0, 7.0, 0.05, 0.0, 0.0], (len(months), 1))
    months = months.assign(day=Chain(months).first_days(made), source="committees")
    settings = fit_practices(months).settings
    assert settings.feast_limit["IN"] == pytest.approx(4.0, abs=0.6)
    assert settings.ordinary_limit["IN"] == pytest.approx(7.0, abs=0.4)
    assert settings.ordinary_limit["ZM"] == pytest.approx(7.0, abs=1.0)
    assert settings.spread["ZM"] > settings.spread["IN"]


def test_a_follower_that_always_agrees_is_trusted_more_than_one_that_does_not():
    months = months_of(["ET", "TG"], range(1440, 1446))
    days = Chain(months).first_days(np.tile([0.0, 0.0, 0.05, 0.0, 0.0], (len(months), 1)))
    late = (months.calendar == "TG") & (months.year % 2 == 0)
    leader = months_of(["SA"], range(1440, 1446)).assign(day=days[:72])
    records = pd.concat([months.assign(day=days + late), leader]).assign(source="committees")
    chance = fit_practices(records).strays.late
    for feast in (False, True):
        assert chance["ET", feast] < 0.05 < chance["GB", feast] < chance["TG", feast]


def test_brier_and_calibration_on_forecasts_worked_by_hand():
    months = pd.DataFrame(
        {
            "chances": [np.array([0.75, 0.25])] * 4,
            "happened": [np.array([1.0, 0.0])] * 3 + [np.array([0.0, 1.0])],
        }
    )
    assert brier(months) == pytest.approx((3 * 0.125 + 1.125) / 4)
    assert calibration(months).values.tolist() == [
        ["20-50%", 4, 0.25, 0.25],
        ["50-80%", 4, 0.75, 0.75],
    ]


@needs_morocco
def test_the_countries_calendars_beat_umm_al_qura_on_the_months_held_out(results):
    scores = {row["months of"]: row for row in results["overall"]}
    floors = {"researched countries, even years": (300, 0.87), "committees in 1446": (250, 0.81)}
    for name, (months, share) in floors.items():
        assert scores[name]["months"] > months
        assert scores[name]["share"] > share > 0.55 > scores[name]["umm_al_qura_share"]
    assert len(results["by_country"]) == 16


def test_days_that_witnesses_gave_are_not_ruled_out(results):
    rows = {row["kind"]: row for row in results["surprises"]}
    assert rows["local_testimony"]["months"] > 200
    assert rows["local_testimony"]["under_1_per_cent"] <= 2


def test_stated_chances_come_true(results):
    for row in results["calibration_directly_recorded"]:
        error = (row["stated"] * (1.0 - row["stated"]) / row["days"]) ** 0.5
        assert row["happened"] == pytest.approx(row["stated"], abs=3 * error)
    for row in results["calibration_researched"]:
        assert row["happened"] == pytest.approx(row["stated"], abs=0.08)
    assert all(row["brier"] < row["brier_if_always_sure"] for row in results["brier"])
