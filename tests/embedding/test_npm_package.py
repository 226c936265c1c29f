"""What is particular to the npm package: installing it, its types, its clocks and small bundles."""

import gzip
import json
import re
import shutil
from datetime import date, datetime

import pytest

import ufuq
from support.app_packages import DRIVERS, GENERATED, built
from support.method_cases import assert_same_file, runs
from support.toolchains import run
from support.tools import ROOT
from ufuq_trainer.transpile.layout import spelled

CAIRO = '{ latitude: 30.04, longitude: 31.24, tz: "Africa/Cairo" }'
ONE_DAY = f"""
import {{ prayerTimes }} from "ufuq";
import {{ egypt }} from "ufuq/methods";
console.log(prayerTimes({CAIRO}, {{ year: 2027, month: 2, day: 8 }}, egypt).fajr.toISOString());
"""
# Every seventeenth day of a year, from the south pole to the north.
EVERYWHERE = """
import { nextPrayer, prayerTimes } from "ufuq";
import { PRESET as preset } from "ufuq/methods";
let sum = 0;
const meridian = Array.from({ length: 31 }, (_, at) => [5.9 * at - 89.5, -5]);
const inDistricts = [[6.18, 116.23], [-6.9, 107.6], [44.8, 17.2], [35.7, -0.6]];
for (const [latitude, longitude] of [...meridian, ...inDistricts]) {
  for (let day = 0; day < 365; day += 17) {
    const place = { latitude, longitude, tz: 0 };
    const now = new Date(Date.UTC(2027, 0, 1 + day, 3));
    const date = { year: 2027, month: now.getUTCMonth() + 1, day: now.getUTCDate() };
    const { fajr, sunrise, asr, maghrib, isha } = prayerTimes(place, date, preset);
    const next = nextPrayer(place, now, preset, { include: ["imsak"] });
    for (const time of [fajr, sunrise, asr, maghrib, isha, next.time]) {
      sum = (31 * sum + time / 1000) % 1000003;
    }
  }
}
console.log(sum);
"""


@pytest.fixture
def app(tmp_path_factory, tmp_path):
    shutil.copytree(built("javascript", tmp_path_factory), tmp_path, dirs_exist_ok=True)
    return tmp_path


def bundled(app, source, *options):
    (app / "entry.js").write_text(source)
    return run(
        ["esbuild", "entry.js", "--bundle", "--format=esm", "--log-level=error", *options], app
    )


def printed(app, source):
    return run("node --input-type=module", app, source)


def instant(text):
    return datetime.fromisoformat(text.strip().replace("Z", "+00:00"))


def test_one_preset_and_one_day_fit_12_kb(app):
    bundle = bundled(app, ONE_DAY, "--minify")
    assert len(gzip.compress(bundle.encode())) <= 12_000
    cairo = ufuq.Place(30.04, 31.24, "Africa/Cairo")
    assert instant(printed(app, bundle)) == ufuq.prayer_times(cairo, date(2027, 2, 8), "egypt").fajr


@pytest.mark.parametrize(
    ("name", "absent"),
    [
        ("qibla", "sun_series"),
        ("crescent", "presets"),
        ("toHijri", "mosque"),
        ("prayerName", "moon"),
    ],
)
def test_what_is_not_called_is_not_bundled(app, name, absent):
    files = re.findall(
        r"^// .*/(\w+)\.js$", bundled(app, f'export {{ {name} }} from "ufuq";'), re.M
    )
    assert files
    assert not [each for each in files if absent in each]


def test_each_lone_preset_holds_all_that_it_needs(app):
    """Each is bundled and run apart, since another method would link what it lacks."""
    names = [spelled(name, "camel") for name in ufuq.method_names()]
    for name in names:
        (app / f"{name}.js").write_text(EVERYWHERE.replace("PRESET", name))
    run(
        ["esbuild", *(f"{name}.js" for name in names), "--bundle", "--format=esm", "--outdir=out"],
        app,
    )
    alone = printed(app, "\n".join(f'await import("./out/{name}.js");' for name in names))
    loop = EVERYWHERE[EVERYWHERE.index("let sum") :]
    whole = f"""import {{ getMethod, methodNames, nextPrayer, prayerTimes }} from "ufuq";
        for (const preset of methodNames().map((name) => getMethod(name))) {{ {loop} }}"""
    assert len(alone.split()) == len(names)
    assert alone == printed(app, whole)
    each = f"const {{ [name]: preset }} = require(`ufuq/methods/${{name}}`); {loop}"
    required = f'const {{ nextPrayer, prayerTimes }} = require("ufuq"); for (const name of {names})'
    assert alone == run("node --input-type=commonjs", app, f"{required} {{ {each} }}")


def test_a_first_day_by_name_requires_few_files_and_builds_no_other_table(app):
    source = f"""const {{ parse }} = JSON;
        JSON.parse = (text) => (console.log(parse(text)[0]), parse(text));
        const {{ getMethod, prayerTimes }} = require("ufuq");
        prayerTimes({CAIRO}, {{ year: 2027, month: 2, day: 8 }}, getMethod("egypt"));
        console.log(Object.keys(require.cache).length);"""
    *tables, files = run("node --input-type=commonjs", app, source).split()
    assert tables == ["mwl"]
    assert int(files) <= 4


def test_the_types_catch_mistakes_and_name_every_export(app):
    shutil.copy(DRIVERS / "typed.ts", app)
    run("tsc --strict --noEmit --module nodenext --lib es2022 typed.ts", app)
    declarations = (app / "node_modules" / "ufuq" / "src" / "index.d.ts").read_text("utf-8")
    exported = printed(app, 'console.log(Object.keys(await import("ufuq")).join(" "))').split()
    assert set(re.findall(r"^export function (\w+)", declarations, re.M)) == set(exported)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("prayerTimes(cairo, new Date(), mwl)", "TypeError: a date is { year, month, day }"),
        ("prayerTimes(cairo, { ...date, day: 30 }, mwl)", "RangeError: there is no such date"),
        ("prayerTimes(cairo, { ...date, day: '8' }, mwl)", "TypeError: day must be a whole number"),
        ("prayerTimes(cairo, date, 'mwl')", "TypeError: a method comes from getMethod"),
        ("prayerTimes({ ...cairo, latitude: '30' }, date, mwl)", "TypeError: latitude, "),
        ("prayerTimes({ ...cairo, tz: undefined }, date, mwl)", "TypeError: tz must be"),
        ("prayerTimes({ ...cairo, tz: 2 }, date, mwl)", "RangeError: tz is in minutes, not hours"),
        (
            "prayerTimes({ ...cairo, tz: 'Egypt/Cairo' }, date, mwl)",
            "RangeError: Invalid time zone",
        ),
        ("prayerTimes({ ...cairo, tz: -120 }, date, mwl)", "RangeError: tz is in minutes"),
        ("upcoming(cairo, new Date(), mwl, ['tea'])", "RangeError: unknown event tea"),
        ("locate(cairo)", "TypeError: latitude must be a number"),
        ("nextPrayer(cairo, new Date(NaN), mwl)", "TypeError: now must be a valid Date"),
        ("crescent(cairo, date, { sky: 'blue' })", "RangeError: the sky must be"),
        ("toHijri({ ...date, year: 2e9 })", "RangeError: the date is outside"),
        ("getMethod('mwl', { offsets: new Map([['isha', 5]]) })", "RangeError: offsets"),
        ("getMethod('mwl', JSON.parse('{\"__proto__\": 1}'))", "RangeError: __proto__"),
    ],
)
def test_a_mistake_that_only_javascript_allows_names_its_cause(app, call, cause):
    source = f"""import * as ufuq from "ufuq";
        const cairo = {CAIRO}, date = {{ year: 2027, month: 2, day: 8 }};
        const mwl = ufuq.getMethod("mwl");
        try {{ ufuq.{call}; }} catch (error) {{ console.log(String(error)); }}"""
    assert printed(app, source).startswith(cause)


def test_a_day_keeps_its_place_and_date_when_the_callers_change(app):
    source = f"""import {{ getMethod, prayerTimes }} from "ufuq";
        const place = {CAIRO}, date = {{ year: 2027, month: 2, day: 8 }};
        const [read, unread] = [0, 1].map(() => prayerTimes(place, date, getMethod("mwl")));
        console.log(+read.imsak, read.hijri.day);
        place.latitude = date.day = 1;
        console.log(+unread.imsak, unread.hijri.day);"""
    before, after = printed(app, source).splitlines()
    assert before == after


def test_a_day_serialises_whole(app):
    source = f"""import {{ getMethod, prayerTimes }} from "ufuq";
        const method = getMethod("egypt", {{ iqamah: {{ isha: "20:00" }} }});
        const day = prayerTimes({CAIRO}, {{ year: 2027, month: 2, day: 8 }}, method);
        console.log(JSON.stringify(day));"""
    stored = json.loads(printed(app, source))
    day = ufuq.prayer_times(ufuq.Place(30.04, 31.24, "Africa/Cairo"), date(2027, 2, 8), "egypt")
    for name in ("fajr", "isha", "imsak", "duha", "midnight", "last_third"):
        assert instant(stored[spelled(name, "camel")]) == getattr(day, name)
    assert stored["hijri"] == {"year": 1448, "month": 9, "day": 1}
    assert stored["iqamah"] == {"isha": "2027-02-08T18:00:00.000Z"}


def test_settings_are_read_back_and_changed_a_part_at_a_time(app):
    source = """import { getMethod } from "ufuq";
        const first = getMethod("egypt").with({ asrFactor: 2, offsets: { isha: 5 } });
        const { settings, basis } = first.with({ offsets: { fajr: -2 } });
        const replaced = getMethod(first, { offsets: { fajr: -2 } }).settings.offsets;
        console.log(settings.fajrAngle, settings.asrFactor, basis, settings.ishaMinutes);
        console.log(settings.offsets.fajr, settings.offsets.isha, replaced.isha);"""
    assert printed(app, source).split() == ["19.5", "2", "national", "undefined", "-2", "5", "0"]


def test_a_change_that_names_a_part_is_pythons(app):
    cases = [(text, [changes for changes, _ in steps]) for text, steps in runs(by_part=True)]
    (app / "runs.json").write_text(json.dumps(cases))
    source = """import { readFileSync } from "node:fs";
        import { methodFromJSON } from "ufuq";
        for (const [text, steps] of JSON.parse(readFileSync("runs.json", "utf8"))) {
          let method = methodFromJSON(text);
          for (const changes of steps) {
            try { console.log(JSON.stringify((method = method.with(changes)))); }
            catch (error) { if (!(error instanceof RangeError)) throw error; console.log(""); }
          }
        }"""
    answers = [answer for _, steps in runs(by_part=True) for _, answer in steps]
    for line, answer in zip(printed(app, source).split("\n")[:-1], answers, strict=True):
        assert_same_file(line or None, answer)


def test_upcoming_is_lazy_and_names_a_time_as_a_day_does(app):
    source = f"""import {{ getMethod, prayerName, upcoming }} from "ufuq";
        const events = upcoming({CAIRO}, new Date("2027-02-11T12:00Z"), getMethod("egypt"),
          ["dhuhr", "lastThird"]);
        for (const {{ name, time, day, isFriday }} of events) {{
          console.log(name, +time === +day[name], isFriday, prayerName(name, "tr"));
          if (isFriday) break;
        }}
        console.log(events.take(64).length);"""
    expected = ["lastThird true false Son üçte bir", "dhuhr true true Öğle", "64"]
    assert printed(app, source).splitlines() == expected


def test_a_calendar_opens_from_its_text(app):
    source = """import { calendarFromJSON, getCalendar } from "ufuq";
        const plain = getCalendar("country_pk+1");
        const announced = plain.withAnnouncement(1448, 9, { year: 2027, month: 2, day: 9 });
        for (const each of [plain, announced]) {
          const opened = calendarFromJSON(JSON.stringify(each));
          console.log(opened.name, opened.firstDay(1448, 9).day === each.firstDay(1448, 9).day);
        }"""
    assert printed(app, source).splitlines() == ["country_pk+1 true"] * 2


NO_INTL = "delete globalThis.Intl;"
JULY_MAGHRIB = """
const { clockAt, getMethod, prayerTimes } = await import("ufuq");
const here = { latitude: 30.04, longitude: 31.24, tz: "ZONE" };
const { maghrib } = prayerTimes(here, { year: 2027, month: 7, day: 1 }, getMethod("egypt"));
const { hour, minute } = clockAt(here, maghrib);
console.log(`${hour}:${minute}`);
"""
# A host on which Cairo has summer time from FROM to UNTIL, and never again.
HOST = """
const { formatToParts } = Intl.DateTimeFormat.prototype;
const fields = { day: "numeric", hour: "numeric", minute: "numeric", second: "numeric" };
const [winter, summer] = ["Etc/GMT-2", "Etc/GMT-3"].map(
  (timeZone) => new Intl.DateTimeFormat("en-US", { timeZone, hour12: false, ...fields }));
Intl.DateTimeFormat.prototype.formatToParts = function (time) {
  if (time < new Date("FROM")) return formatToParts.call(this, time);
  return formatToParts.call(time < new Date("UNTIL") ? summer : winter, time);
};
"""


@pytest.mark.parametrize(
    ("host", "zone", "shown"),
    [
        (f'process.env.TZ = "Africa/Cairo"; {NO_INTL}', "device", "20:1"),
        (f'process.env.TZ = "Asia/Tokyo"; {NO_INTL}', "device", "2:1"),
        (NO_INTL, "Africa/Cairo", "20:1"),
        # An older host, which has not heard that summer time came back in 2023.
        (HOST.replace("FROM", "2020").replace("UNTIL", "2020"), "Africa/Cairo", "20:1"),
        # A newer one, on which it ended an hour late in October 2026, and for good.
        (
            HOST.replace("FROM", "2026-07-01").replace("UNTIL", "2026-10-29T22:00Z"),
            "Africa/Cairo",
            "19:1",
        ),
    ],
)
def test_the_clock_is_the_hosts_unless_that_lacks_the_zone_or_is_older(app, host, zone, shown):
    assert printed(app, host + JULY_MAGHRIB.replace("ZONE", zone)).strip() == shown


def test_without_intl_no_clock_is_shown_from_before_the_table(app):
    source = """const { clockAt } = await import("ufuq");
        try { clockAt({ tz: "Africa/Cairo" }, new Date("2020-07-01T12:00Z")); }
        catch (error) { console.log(error.message); }"""
    assert printed(app, source) == ""
    assert "starts in 2021" in printed(app, NO_INTL + source)


def test_a_minified_bundle_keeps_the_credits_of_what_it_holds(app):
    small = bundled(app, ONE_DAY, "--minify")
    whole = bundled(app, 'export * from "ufuq";', "--minify")
    assert "MIT licence" in small
    for source in ("GeoNames", "ICOP", "Unicode", "hijridate", "pray-calc-ml"):
        assert (source in small, source in whole) == (False, True)


def test_it_installs_from_a_git_url(tmp_path):
    clone, app = tmp_path / "clone", tmp_path / "app"
    shutil.copytree(GENERATED / "javascript", clone / "generated" / "javascript")
    for name in ("package.json", "LICENSE"):
        shutil.copy(ROOT / name, clone)
    for command in ("init -q", "add -A", "-c user.name=a -c user.email=a@b commit -qm a"):
        run(f"git {command}", clone)
    app.mkdir()
    (app / "package.json").write_text('{"private": true}')
    run(f"npm install --offline --no-audit --no-fund --silent git+{clone.as_uri()}", app)
    required = (
        'console.log(require("ufuq/methods/egypt").egypt.name, require("ufuq").methodNames()[0])'
    )
    assert run("node", app, required) == "egypt mwl\n"
    assert printed(app, ONE_DAY) == "2027-02-08T03:13:00.000Z\n"
    shutil.copy(DRIVERS / "typed.ts", app)
    run("tsc --strict --noEmit --module preserve --target es2022 --lib es2022 typed.ts", app)
    assert (app / "node_modules/ufuq/generated/javascript/NOTICE").exists()
