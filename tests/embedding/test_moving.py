"""The recipes of docs/guides/moving.md, against the libraries that they stand in for."""

import doctest
import json
import os
import subprocess
from datetime import date, timedelta
from pathlib import Path

import pytest

import ufuq
from support.places import SIX
from support.tools import ROOT, TOOLS, missing, program

YEAR, DAYS_APART = 2027, 3
PLACES = {
    "London": ufuq.Place(51.5074, -0.1278, "Europe/London"),
    "Istanbul": ufuq.Place(41.01, 28.98, "Europe/Istanbul"),
    "Doha": ufuq.Place(25.29, 51.53, "Asia/Qatar"),
    "Jakarta": ufuq.Place(-6.21, 106.85, "Asia/Jakarta"),
    "Cape Town": ufuq.Place(-33.92, 18.42, "Africa/Johannesburg"),
    "New York": ufuq.Place(40.71, -74.01, "America/New_York"),
}
DAYS = [date(YEAR, 1, 1) + timedelta(nth) for nth in range(0, 365, DAYS_APART)]
_INSTALL = ".ci/install-npm"


@pytest.fixture(scope="module")
def recipes():
    names = {}
    page = (ROOT / "docs/guides/moving.md").read_text("utf-8")
    for example in doctest.DocTestParser().get_examples(page):
        exec(example.source, names)
    return names


def times_by_others(place, year, days_apart):
    modules = TOOLS / "npm" / "node_modules"
    if not (modules / "adhan").exists():
        missing("Adhan and PrayTimes", _INSTALL)
    script = Path(__file__).with_name("other_libraries.cjs")
    where = (place.latitude, place.longitude, year, days_apart)
    printed = subprocess.check_output(
        [program("node", _INSTALL), script, *map(str, where)],
        env={**os.environ, "NODE_PATH": str(modules)},
    )
    return json.loads(printed)


@pytest.fixture(scope="module", params=PLACES)
def theirs(request):
    place = PLACES[request.param]
    return place, times_by_others(place, YEAR, DAYS_APART)


def days_out(place, method, their_days, by_s=60, dates=DAYS):
    if place.latitude < 0:
        method = method.replace(seasonal_minutes={"asr": (-method.seasonal_minutes["asr"][0], 0)})
    days = (ufuq.prayer_times(place, on, method) for on in dates)
    return [
        day.date
        for day, row in zip(days, their_days, strict=True)
        if any(abs(getattr(day, n).timestamp() - t) > by_s for n, t in zip(SIX, row, strict=True))
    ]


def test_each_of_aladhans_methods_keeps_its_times(recipes, theirs):
    place, libraries = theirs
    assert set(libraries["aladhan"]) == set(map(str, recipes["ALADHAN"]))
    for number, days in libraries["aladhan"].items():
        # PrayTimes knows nothing of Ramadan.
        method = recipes["like_aladhan"](int(number)).replace(ramadan_isha_minutes=0)
        assert days_out(place, method, days) == [], number


@pytest.mark.parametrize("rule", ["middle_of_night", "seventh_of_night", "twilight_angle"])
def test_each_of_adhans_methods_keeps_its_times(recipes, theirs, rule):
    place, libraries = theirs
    assert set(libraries[rule]) == set(recipes["ADHAN"])
    # Adhan's own time is out on the nights when the Sun barely reaches the angle.
    is_bright = rule == "middle_of_night" and place is PLACES["London"]
    allowed, by_s = (2, 120) if is_bright else (0, 60)
    for name, days in libraries[rule].items():
        missed = days_out(place, recipes["like_adhan"](name, rule), days, by_s)
        assert len(missed) <= allowed, (name, missed)


@pytest.mark.parametrize("year", [2026, 2027, 2028])
def test_on_every_london_day_only_adhans_default_night_rule_differs(recipes, year):
    london, dates = PLACES["London"], [date(year, 1, 1) + timedelta(nth) for nth in range(365)]
    libraries, like_adhan = times_by_others(london, year, 1), recipes["like_adhan"]

    def missed(method, their_days):
        return days_out(london, method, their_days, dates=dates)

    assert missed(recipes["like_aladhan"](3), libraries["aladhan"]["3"]) == []
    for name in ("MuslimWorldLeague", "MoonsightingCommittee"):
        assert missed(like_adhan(name, "twilight_angle"), libraries["twilight_angle"][name]) == []
    by_default = libraries["middle_of_night"]["MuslimWorldLeague"]
    assert len(missed(like_adhan("MuslimWorldLeague"), by_default)) <= 7
