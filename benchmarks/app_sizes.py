"""Prints what each package for apps adds to one: python benchmarks/app_sizes.py"""

import sys
import tempfile
from pathlib import Path

from app_jobs import KOTLIN, prepared, run

ONE_DAY = """import { prayerTimes } from "ufuq"; import { egypt } from "ufuq/methods";
const cairo = { latitude: 30.04, longitude: 31.24, tz: "Africa/Cairo" };
console.log(prayerTimes(cairo, { year: 2027, month: 2, day: 8 }, egypt).fajr);"""
DART_DAY = """import 'dart/lib/ufuq.dart';
final cairo = Place(30.04, 31.24, ZoneRule.posix('EET-2'));
void main() => print(prayerTimes(cairo, DateTime.now(), getMethod('egypt')).fajr);"""
SWIFT_SOURCES = "swift/Sources/Ufuq/*.swift swift/Sources/Ufuq/Core/*.swift"
BUNDLE = "--bundle --minify --format=esm | gzip -9 | wc -c"
DEX = f"{sys.executable} {Path(__file__).resolve().with_name('dex.py')}"
# Each command prints the bytes.
SIZES = {
    "JavaScript, gzipped: one preset and one day": f"esbuild day.js {BUNDLE}",
    "JavaScript, gzipped: everything": f"esbuild ufuq {BUNDLE}",
    "Java: the jar": "javac -encoding UTF-8 -d jar java/ufuq/*.java java/ufuq/core/*.java"
    " && jar cf ufuq.jar -C jar . && wc -c <ufuq.jar",
    "Java, in dex after ProGuard: one preset and one day": "javac -encoding UTF-8 --release 8"
    f" -sourcepath java -d one_day OneDay.java && {DEX} OneDay one_day",
    "Java, in dex after ProGuard: the same by `Preset` and a zone's name": "javac -encoding UTF-8"
    f" --release 8 -sourcepath java -d any_day any/OneDay.java && {DEX} OneDay any_day",
    "Kotlin, in dex after ProGuard: the same, with what it uses of Kotlin's library": (
        f"{KOTLIN.format('OneDay')} && {DEX} OneDayKt OneDay.jar"
    ),
    "Dart on the web, gzipped: a program for one day": "dart --suppress-analytics compile js -O2"
    " day.dart >dart.log && gzip -9 <out.js | wc -c",
    "Swift: the library, stripped": "with-swift swiftc -O -wmo -emit-library -module-name Ufuq"
    f" -Xlinker -s {SWIFT_SOURCES} && wc -c <libUfuq.so",
}

with tempfile.TemporaryDirectory() as name:
    folder = prepared(Path(name))
    (folder / "day.js").write_text(ONE_DAY)
    (folder / "any").mkdir()
    (folder / "any" / "OneDay.java").write_text(
        (folder / "OneDay.java")
        .read_text()
        .replace("Methods.egypt()", "ufuq.Preset.EGYPT.getMethod()")
        .replace('ZoneId.of("Africa/Cairo")', '"Africa/Cairo"')
    )
    (folder / "day.dart").write_text(DART_DAY)
    for what, command in SIZES.items():
        print(f"{what}: {int(run(command, folder)) / 1000:.1f} kB", flush=True)
