"""Every preset against its printed tables, from coordinates and a zone alone."""

from collections import Counter
from datetime import date, time
from statistics import median

import pandas as pd
import pytest

import ufuq
from support.tools import ROOT
from ufuq.core.layout import TIME_NAMES
from ufuq_trainer import districts
from ufuq_trainer.commands import main
from ufuq_trainer.districts.rows import PUBLISHERS
from ufuq_trainer.districts.scoring import markdown as districts_markdown
from ufuq_trainer.presets.row import Read, Table
from ufuq_trainer.presets.rows import PRESETS
from ufuq_trainer.presets.scoring import Misses, markdown, printed_days, score, score_presets

# No general rule reproduces these towns' tables. docs/evidence/authorities.md says why.
UNMATCHED_TOWNS = {"Gifhorn", "Kiruna"}
# The least share within a minute, by preset, where it is not 98%. The same page says why.
LEAST_SHARES = {
    **dict.fromkeys(
        ("afghanistan", "bangladesh", "dagestan", "kosovo", "morocco", "senegal"), 0.95
    ),
    **{"algeria": 0.93, "kashmir": 0.85, "ethiopia": 0.75, "turkmenistan": 0.7, "tajikistan": 0.45},
}
# Where two of a country's tables disagree on Maghrib, the preset follows the later.
EARLIER_MAGHRIBS = {"Awqaf of Qatar, 2016", "Bengaluru, Ramadan 1447"}
ONE_LATE_DAY_OF_TWELVE = "Umm al-Qura, 2026-27"
HEADER = "place,lat,lon,tz,date,fajr,sunrise,dhuhr,asr,maghrib,isha\n"


@pytest.fixture(scope="module")
def scores(data_dir):
    return score_presets(data_dir)


def matched_misses(scores):
    """Each current table's, without the towns that no rule matches."""
    for each in scores:
        towns = [misses for town, misses in each.by_town.items() if town not in UNMATCHED_TOWNS]
        if towns and not each.table.is_superseded:
            by_time = {
                name: [miss for town in towns for miss in town.by_time.get(name, ())]
                for name in each.ours.by_time
            }
            yield each, Misses(by_time)


def test_nearly_all_of_each_table_is_within_a_minute(scores):
    short = {
        each.table.title: misses.share_within(1)
        for each, misses in matched_misses(scores)
        if misses.share_within(1) < LEAST_SHARES.get(each.preset, 0.98)
    }
    assert set(short) == EARLIER_MAGHRIBS


def test_maghrib_is_early_on_at_most_3_percent_of_days(scores):
    early = [
        each.table.title
        for each, misses in matched_misses(scores)
        if misses.early_maghrib_share > 0.03
    ]
    assert early == [ONE_LATE_DAY_OF_TWELVE]


def test_no_tables_median_fajr_is_two_minutes_late(scores):
    for each, misses in matched_misses(scores):
        assert median(misses.by_time.get("fajr", [0])) < 2, each.table.title


def test_each_tables_town_gets_its_preset_from_its_position(scores, data_dir):
    others = {"karachi", "london_unified"}  # not their countries' defaults
    for each in scores:
        places = {day.place for day in printed_days(each.table, data_dir)}
        names = {ufuq.method_for_place(place).name for place in places}
        assert each.preset in others or names == {each.preset}, each.table.title


def test_a_zones_towns_get_its_table(data_dir):
    folder = data_dir / "more_authorities"
    towns = pd.read_csv(folder / "malaysia_towns.csv")
    days = towns.merge(pd.read_csv(folder / "malaysia_zones.csv").iloc[::17], on="zone")
    misses = []
    for row in days.itertuples():
        place = ufuq.Place(row.lat, row.lon, "Asia/Kuala_Lumpur")
        day = ufuq.prayer_times(place, date.fromisoformat(row.date), "jakim")
        printed = (time.fromisoformat(getattr(row, name)) for name in TIME_NAMES)
        misses.append(
            [
                ours.hour * 60 + ours.minute - theirs.hour * 60 - theirs.minute
                for (_, ours), theirs in zip(day, printed, strict=True)
            ]
        )
    found = pd.DataFrame(misses, columns=TIME_NAMES)
    assert (found.abs() <= 1).to_numpy().mean() > 0.99
    assert (found.maghrib < 0).mean() < 0.03


def test_the_districts_stay_as_they_are_without_their_tables(tmp_path):
    for data_dir in (None, tmp_path):
        artifacts = districts.generate(data_dir)
        assert not artifacts.files
        assert "malaysia_zones.csv" in artifacts.kept


def test_the_docs_hold_the_commands_tables(scores, data_dir):
    page = (ROOT / "docs/evidence/authorities.md").read_text("utf-8")
    assert markdown(scores) in page
    assert districts_markdown(data_dir) in page


def test_every_table_in_the_folder_is_some_presets_evidence(data_dir):
    used = {table.file for row in PRESETS.values() for table in row.tables}
    used |= {name for publisher in PUBLISHERS.values() for name in publisher.files}
    files = {path.relative_to(data_dir).as_posix() for path in data_dir.glob("*authorities/*.csv")}
    assert files - used == {"authorities/sources.csv", "more_authorities/sources.csv"}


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
