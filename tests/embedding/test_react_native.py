"""The npm package in React Native's tools: an old and a new Metro, Hermes, and stock Jest."""

import shutil
from datetime import datetime, timezone
from itertools import islice

import pytest

import ufuq
from support.app_packages import GENERATED, built
from support.react_native import METROS, bundle, prepare, with_tools
from support.toolchains import run
from support.tools import ROOT

HERE = 'const here = { latitude: 30.04, longitude: 31.24, tz: "device" };'
ONE_DAY = f"""import {{ egypt, prayerTimes }} from "ufuq/methods/egypt";
{HERE}
print(prayerTimes(here, {{ year: 2027, month: 2, day: 8 }}, egypt).fajr.toISOString());"""
A_WEEK = f"""import {{ clockAt, methodForPlace, prayerName, upcoming }} from "ufuq";
import {{ egypt }} from "ufuq/methods";
{HERE}
const method = methodForPlace(here).with({{ asrFactor: 2 }});
for (const {{ name, time }} of upcoming(here, new Date("2027-04-26T00:00:00Z"), method).take(35)) {{
  const {{ hour, minute }} = clockAt(here, time);
  print(prayerName(name, "es"), hour, minute, egypt.name);
}}"""
IN_JEST = f"""import {{ getMethod, prayerTimes }} from "ufuq";
import {{ egypt }} from "ufuq/methods";
test.each([egypt, getMethod("egypt")])("Fajr", (method) => {{
  {HERE}
  const {{ fajr }} = prayerTimes(here, {{ year: 2027, month: 2, day: 8 }}, method);
  expect(fajr.toISOString()).toBe("2027-02-08T03:13:00.000Z");
}});"""


@pytest.fixture
def app(tmp_path_factory, tmp_path):
    prepare(tmp_path, built("javascript", tmp_path_factory))
    return tmp_path


@pytest.mark.parametrize("metro", METROS)
def test_one_preset_and_one_day_fit_75_kb_of_bytecode(app, metro):
    bundle(app, metro, day=ONE_DAY)
    assert (app / "day.hbc").stat().st_size <= 75_000
    assert run("env TZ=EET-2 hermes day.hbc", app) == "2027-02-08T03:13:00.000Z\n"


def test_a_week_is_scheduled_on_hermes_from_a_git_install_by_the_old_metro(app):
    """This Hermes has no `Intl`."""
    package = app / "node_modules" / "ufuq"
    shutil.rmtree(package)
    shutil.copytree(GENERATED / "javascript", package / "generated" / "javascript")
    shutil.copy(ROOT / "package.json", package)
    bundle(app, "metro-old", week=A_WEEK)
    cairo, now = ufuq.Place(30.04, 31.24, "UTC+2"), datetime(2027, 4, 26, tzinfo=timezone.utc)
    events = ufuq.upcoming(cairo, now, ufuq.method_for_country("EG").replace(asr_factor=2))
    assert run("env TZ=EET-2 hermes week.hbc", app).splitlines() == [
        f"{each.name.title()} {each.time.hour} {each.time.minute} egypt"
        for each in islice(events, 35)
    ]


def test_stock_jest_loads_it(app):
    (app / "day.test.js").write_text(IN_JEST)
    jest = 'require("jest").run(["--json", "--no-cache", "--no-watchman"])'
    assert '"numPassedTests":2' in with_tools(app, "metro-old", ["node", "-e", jest])
