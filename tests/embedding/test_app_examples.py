"""The examples in Swift and Dart, against what Python gives, and each guide's program."""

import shutil
from datetime import datetime, timezone

import pytest

import ufuq
from support.app_packages import DART, EXAMPLES, built, guides_program
from support.toolchains import run


@pytest.mark.parametrize(
    ("guide", "platform", "suffix", "output_of"),
    [
        ("javascript", "javascript", "js", lambda path, app: run(["node", path], app)),
        ("flutter", "dart", "dart", lambda path, app: run(f"{DART} {path.name}", app)),
        ("swift", "swift", "swift", lambda _, app: run("with-swift .build/debug/Guide", app)),
    ],
    ids=["javascript", "flutter", "swift"],
)
def test_a_guide_prints_what_it_says(guide, platform, suffix, output_of, tmp_path_factory):
    source, lines = guides_program(guide)
    app = built(platform, tmp_path_factory)
    (app / f"Guide.{suffix}").write_text(source, "utf-8")
    assert lines
    assert output_of(app / f"Guide.{suffix}", app).splitlines() == lines


def test_swift_prints_a_day_in_turkish(tmp_path_factory):
    now = datetime(2027, 2, 8, 9, tzinfo=timezone.utc)
    command = f"with-swift .build/debug/Example {now.timestamp()}"
    lines = run(command, built("swift", tmp_path_factory)).splitlines()
    istanbul = ufuq.Place(41.01, 28.98, "Europe/Istanbul")
    day = ufuq.prayer_times(istanbul, now.date(), ufuq.method_for_country("TR"))
    crescent = ufuq.next_crescent(istanbul, day.date)
    assert lines == [
        "1 Ramazan 1448",
        *(f"{ufuq.prayer_name(name, 'tr')} {time:%H:%M}" for name, time in day),
        f"Next: dhuhr in {(day.dhuhr - now).seconds // 60} minutes",
        f"Crescent: {crescent.date}, {crescent.probability:.0%} by eye",
    ]


def test_dart_prints_the_start_of_ramadan(tmp_path_factory, tmp_path):
    shutil.copytree(built("dart", tmp_path_factory), tmp_path, dirs_exist_ok=True)
    shutil.copy(EXAMPLES / "ramadan.dart", tmp_path)
    lines = run(f"{DART} ramadan.dart", tmp_path).splitlines()
    forecast = ufuq.month_forecast(1448, 9, "country_id")
    first = forecast.first_day
    day = ufuq.prayer_times(
        ufuq.Place(-6.21, 106.85, "Asia/Jakarta"), first, ufuq.method_for_country("ID")
    )
    assert any(line.endswith(f"on {first.day}/2: {forecast.probability:.0%}") for line in lines)
    assert lines[-3].startswith(f"{first.day}/2: Imsak {day.imsak:%H:%M}, ")
    assert lines[-3].endswith(f" {day.maghrib:%H:%M}")
