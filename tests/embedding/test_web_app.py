"""The example app, used in Chromium from its first launch."""

import json
import re
import shutil
from datetime import date, timedelta

import ufuq
from support.app_packages import DRIVERS, EXAMPLES, built
from support.toolchains import run
from support.tools import TOOLS, program


def test_from_a_position_to_offline_in_arabic(tmp_path_factory, tmp_path):
    shutil.copytree(built("javascript", tmp_path_factory), tmp_path, dirs_exist_ok=True)
    shutil.copytree(EXAMPLES / "web", tmp_path, dirs_exist_ok=True)
    run("esbuild page.js --bundle --minify --outfile=bundle.js --log-level=error", tmp_path)
    kazan = ufuq.Place(55.79, 49.12, "Europe/Moscow")
    day = ufuq.prayer_times(kazan, date(2027, 3, 5), ufuq.method_for_place(kazan))
    now = day.dhuhr - timedelta(hours=1, minutes=2, seconds=3)
    tools = TOOLS / "npm" / "node_modules" / "playwright-core", program("chromium", "run .ci/run")
    command = ["node", DRIVERS / "in_chromium.mjs", *tools, tmp_path, now.isoformat()]
    shown = json.loads(run(command, tmp_path))

    def times(screen):
        return re.findall(r"\t(\d\d:\d\d)", shown[screen])[:7]

    assert (shown["errors"], set(shown["widths"]), shown["countdown"]) == ([], {360}, "01:01:58")
    assert times("today") == [f"{time:%H:%M}" for time in (day.imsak, *dict(day).values())]
    for part in ("Tatarstan", f"{day.hijri.day} Ramadan 1448", ufuq.prayer_name("jumuah")):
        assert part in shown["today"]
    crescent = ufuq.next_crescent(kazan, day.date)
    assert f"{crescent.date.day} March 2027" in shown["month"]
    assert f"{crescent.probability:.0%} chance" in shown["month"]
    for degrees in ufuq.qibla(kazan).bearing, ufuq.compass_qibla(kazan, day.date):
        assert f"{degrees:.0f}°" in shown["qibla"]
    assert times("offline")[-1] == f"{day.isha + timedelta(minutes=5):%H:%M}"
    assert "رمضان" in shown["offline"]
