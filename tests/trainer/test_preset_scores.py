"""Every preset against its printed tables, from coordinates and a zone alone."""

from collections import Counter

import pytest

import ufuq
from support.tools import ROOT
from ufuq_trainer.commands import main
from ufuq_trainer.presets.row import Read, Table
from ufuq_trainer.presets.rows import PRESETS
from ufuq_trainer.presets.scoring import Misses, markdown, printed_days, score, score_presets

# No general rule reproduces these towns' tables. docs/evidence/authorities.md says why.
UNMATCHED_TOWNS = {"Gifhorn", "Kiruna", "Mostar", "Tuzla"}
HEADER = "place,lat,lon,tz,date,fajr,sunrise,dhuhr,asr,maghrib,isha\n"


@pytest.fixture(scope="module")
def scores(data_dir):
    return score_presets(data_dir)


def test_98_percent_of_each_table_is_within_a_minute(scores):
    short = {}
    for each in scores:
        towns = [town for town in each.by_town if town not in UNMATCHED_TOWNS]
        misses = Misses([miss for town in towns for miss in each.by_town[town].minutes])
        if towns and misses.share_within(1) < 0.98:
            short[each.table.title] = misses.share_within(1)
    assert short == {}


def test_sarajevo_matches_though_the_held_out_towns_do_not(data_dir):
    table = Table("authorities/bosnia.csv", "", Read.EVERYTHING, town="Sarajevo")
    assert score("bosnia", table, data_dir).ours.share_within(1) >= 0.98


def test_the_docs_hold_the_commands_table(scores):
    assert markdown(scores) in (ROOT / "docs/evidence/authorities.md").read_text("utf-8")


def test_every_table_in_the_folder_is_some_presets_evidence(data_dir):
    used = {table.file for row in PRESETS.values() for table in row.tables}
    files = {f"authorities/{path.name}" for path in (data_dir / "authorities").glob("*.csv")}
    assert files - used == {"authorities/sources.csv"}


def test_a_country_starts_from_one_preset_only():
    countries = Counter(c for row in PRESETS.values() for c in row.national_in + row.customary_in)
    assert countries.most_common(1)[0][1] == 1


def test_a_method_says_whether_it_was_checked():
    assert "Oman" in ufuq.method_for_country("OM").checked
    assert ufuq.method_for_country("US").checked == ""
    assert ufuq.get_method("oman", fajr_angle=15).checked == ""


def test_alternate_months_are_held_out_whatever_months_a_table_has(tmp_path):
    rows = [f"A,0,0,UTC,2026-{month:02}-01,,,12:00,,,\n" for month in (1, 3, 5, 7)]
    (tmp_path / "a.csv").write_text(HEADER + "".join(rows), "utf-8-sig")
    days = printed_days(Table("a.csv", "", Read.ALTERNATE_MONTHS), tmp_path)
    assert [day.held_out for day in days] == [False, True, False, True]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("place,date\nA,2026-01-01\n", "no column 'lat'"),
        (HEADER + "A,0,0,UTC,2026-01-01,5 am,,,,,\n", "cannot be read"),
        (HEADER, "no rows"),
    ],
)
def test_a_bad_table_is_named(tmp_path, text, message):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(ufuq.UfuqError, match=rf"a\.csv.*{message}"):
        score("mwl", Table("a.csv", "", Read.NOTHING), tmp_path)


def test_the_command_names_a_missing_table(tmp_path, capsys):
    assert main(["study", "presets", "--data", str(tmp_path)]) != 0
    assert "egypt.csv is missing" in capsys.readouterr().err
