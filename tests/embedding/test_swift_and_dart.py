"""What is particular to the Swift and Dart packages: their types, and how they are installed."""

import json
import re
import shutil
from datetime import date, datetime, timezone
from itertools import islice

import pytest

import ufuq
from support.app_answers import Question, Where, difference
from support.app_packages import DART, GENERATED, RELEASED_GUIDES, built, driver, repository
from support.toolchains import run
from support.tools import ROOT

CAIRO = ufuq.Place(30.04, 31.24, "Africa/Cairo", 23)
METHOD = ufuq.get_method("egypt", asr_factor=2, offsets={"isha": 5, "fajr": -2})
DAY = ufuq.prayer_times(CAIRO, date(2027, 2, 8), METHOD)
TYPED = {
    "swift": "with-swift env TZ=Asia/Kolkata .build/debug/Typed",
    "dart": f"env TZ=Asia/Kolkata {DART} typed.dart",
}


@pytest.fixture(scope="module")
def printed_by(tmp_path_factory):
    """What each of `drivers/typed.*` prints, by name."""
    found = {}

    def function(language):
        if language not in found:
            lines = run(TYPED[language], built(language, tmp_path_factory)).splitlines()
            found[language] = dict(line.split(" ", 1) for line in lines)
        return found[language]

    return function


@pytest.fixture(params=TYPED)
def printed(request, printed_by):
    return printed_by(request.param)


def test_typed_changes_are_pythons(printed):
    assert json.loads(printed["changed"]) == METHOD.to_dict()
    assert printed["read_back"] == "true 5.0 19.5 national"
    assert float(printed["isha"]) == DAY.isha.timestamp()
    every_kind = ufuq.get_method(
        "mwl",
        isha_minutes=90,
        fajr_angle_before=("2019-12-01", 20),
        high_latitude="seventh_of_night",
        polar="none",
        rounding={"maghrib": "down"},
        iqamah={"isha": "10 min after"},
        calendar="country_ma",
    )
    assert ufuq.Method.from_dict(json.loads(printed["every_kind"])) == every_kind


def test_presets_are_an_enum_with_titles(printed):
    assert printed["presets"] == "true"
    assert printed["title"] == ufuq.get_language("ar").method_titles[METHOD.title]


def test_days_and_places_compare_by_value_and_are_stored_alike(printed):
    assert (printed["survive"], printed["differ"]) == ("true", "true")
    place = {"latitude": 30.04, "longitude": 31.24, "tz": "Africa/Cairo", "elevationM": 23}
    stored = {"place": place, "date": "2027-02-08", "method": METHOD.to_dict()}
    assert json.loads(printed["stored_day"]) == stored


def test_the_devices_clock_is_the_hosts(printed):
    assert printed["device"] == "19800"


def test_64_notifications_are_one_line(printed):
    *_, last = islice(ufuq.upcoming(CAIRO, DAY.fajr, METHOD, ("fajr", "last_third")), 64)
    assert float(printed["last_event"]) == last.time.timestamp()


def test_a_bad_value_is_refused_with_its_cause(printed):
    assert "at most 2 days" in printed["huge"]
    assert printed["out_of_range"].startswith("fajr_angle must be")


def test_dart_shows_no_clock_from_before_its_table(printed_by):
    assert printed_by("dart")["before_table"].endswith("starts in 2021")


def test_a_swift_method_gives_no_times_while_a_setting_is_refused(printed_by):
    printed = printed_by("swift")
    assert printed["kept_refusal"].startswith("fajr_angle must be")
    assert (printed["no_events"], printed["mended"]) == ("0 true", "true true")


def test_a_dart_day_prints_its_place_and_times(printed_by):
    text = printed_by("dart")["text"]
    assert "Place(30.04, 31.24, Africa/Cairo" in text
    assert datetime.fromisoformat(re.search(r"isha: (.*?)Z", text)[1] + "+00:00") == DAY.isha


def test_each_preset_of_the_small_swift_library_gives_pythons_times(tmp_path_factory):
    """In Ramadan and at midsummer, from Makkah to beyond the polar circle, changed and not."""
    *lines, refusal = run("with-swift .build/debug/Small", built("swift", tmp_path_factory)).split(
        "\n"
    )[:-1]
    names = set()
    for line in lines:
        name, is_changed, latitude, on, *times = line.split()
        changes = {"asr_factor": 2, "offsets": {"isha": 5, "imsak": -3}}
        method = ufuq.get_method(name, **changes if is_changed == "true" else {})
        place = ufuq.Place(float(latitude), 39.8, "Europe/Moscow")
        day = ufuq.prayer_times(place, date.fromisoformat(on), method)
        following = next(ufuq.upcoming(place, day.isha, method))
        wanted = day.fajr, day.asr, day.isha, day.imsak, day.last_third, following.time
        assert list(map(float, times)) == pytest.approx([t.timestamp() for t in wanted], abs=1e-3)
        names.add(name)
    assert {"egypt", "umm_al_qura", "diyanet", "mwl"} <= names
    assert refusal == "offsets.isha must be from -180 to 180"


@pytest.mark.parametrize(
    ("method", "has_tables"), [("Preset.egypt.method", False), ("getMethod('egypt')", True)]
)
def test_a_dart_program_holds_only_what_it_can_call(method, has_tables, tmp_path_factory, tmp_path):
    shutil.copytree(built("dart", tmp_path_factory), tmp_path, dirs_exist_ok=True)
    day = f"{method}.times(Place(30, 31, ZoneRule.device), DateTime.now())"
    program = f"import 'package:ufuq/ufuq.dart'; void main() => print({day}.fajr);"
    (tmp_path / "day.dart").write_text(program)
    run("dart --suppress-analytics compile js --packages=packages.json day.dart", tmp_path)
    script = (tmp_path / "out.js").read_text("utf-8")
    found = [name in script for name in ("groundHeightM(", "mosqueSeconds(", "locate(")]
    assert found == [has_tables, has_tables, False]


def test_each_dart_preset_links_all_that_it_needs(tmp_path_factory):
    """Each runs alone, in an isolate of its own, and then beside the same preset by name."""
    lines = run(f"{DART} lone_presets.dart", built("dart", tmp_path_factory)).splitlines()
    assert lines == [f"{name} true" for name in ufuq.method_names()]


@pytest.mark.parametrize("language", TYPED)
def test_a_zone_that_the_host_lacks_has_its_clock(language, tmp_path_factory):
    """Aysén has had a zone of its own, at UTC-3 all year, since 2025. Swift 6.0 is older."""
    midwinter = int(datetime(2027, 6, 21, tzinfo=timezone.utc).timestamp())
    named = Question("moment", Where(-45.57, -72.07, zone="America/Coyhaique"), midwinter, "mwl")
    with driver(language, built(language, tmp_path_factory)) as ask:
        fixed = named._replace(where=Where(-45.57, -72.07, offset_s=-3 * 3600))
        assert difference(fixed, ask(named)) is None


def promised(name):
    return re.findall(r"// → (.*)", (RELEASED_GUIDES / name).read_text("utf-8"))


def test_the_released_swift_guide_still_runs(tmp_path_factory):
    output = run("with-swift .build/debug/Released", built("swift", tmp_path_factory))
    assert output.splitlines() == promised("guide.swift")


def test_swifts_own_folder_is_the_package_that_the_root_describes(tmp_path_factory, tmp_path):
    """The app of the other tests takes it from a git URL. Building it twice would be slow."""
    shutil.copytree(GENERATED / "swift", tmp_path, dirs_exist_ok=True)
    described = json.loads(run("with-swift swift package describe --type json", tmp_path))
    (target,) = (each for each in described["targets"] if each["name"] == "Ufuq")
    checkout = built("swift", tmp_path_factory) / ".build/checkouts/ufuq/generated/swift"
    sources = checkout / target["path"]
    assert set(target["sources"]) == {str(p.relative_to(sources)) for p in sources.rglob("*.swift")}


@pytest.mark.parametrize("source", ["git", "path"])
def test_pub_installs_it_with_its_notices_and_the_released_guide_runs(source, tmp_path):
    url = repository(tmp_path / "ufuq", "generated/dart")
    ways = {"git": {"url": url, "path": "generated/dart"}, "path": "../ufuq/generated/dart"}
    app = tmp_path / "app"
    app.mkdir()
    manifest = {"name": "app", "environment": {"sdk": "^3.5.0"}}
    manifest["dependencies"] = {"ufuq": {source: ways[source]}}
    (app / "pubspec.yaml").write_text(json.dumps(manifest))
    shutil.copy(RELEASED_GUIDES / "guide.dart", app)
    run(f"env PUB_CACHE={tmp_path / 'cache'} dart --suppress-analytics pub get", app)
    assert run("dart --disable-dart-dev guide.dart", app).splitlines() == promised("guide.dart")

    (installed,) = (tmp_path / {"git": "cache", "path": "ufuq"}[source]).rglob("NOTICES")
    notices = installed.read_text("utf-8")
    assert all((ROOT / name).read_text("utf-8") in notices for name in ("LICENSE", "NOTICE"))
    assert "-" * 80 not in notices  # Flutter would take what follows for another package's


@pytest.mark.parametrize("language", ["swift", "dart"])
def test_the_hand_written_layer_is_short(language):
    layer = ROOT / "trainer/ufuq_trainer/transpile/layers" / language
    assert sum(len(p.read_bytes().splitlines()) for p in layer.rglob("*.*")) <= 1000
