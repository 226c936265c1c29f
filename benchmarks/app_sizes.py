"""Prints what each package for apps adds to one: python benchmarks/app_sizes.py"""

import sys
import tempfile
from pathlib import Path

from app_jobs import KOTLIN, prepared, run

ONE_DAY = """import { prayerTimes } from "ufuq"; import { egypt } from "ufuq/methods";
const cairo = { latitude: 30.04, longitude: 31.24, tz: "Africa/Cairo" };
console.log(prayerTimes(cairo, { year: 2027, month: 2, day: 8 }, egypt).fajr);"""
DART_DAY = """import 'dart/lib/ufuq.dart';
final cairo = Place(30.04, 31.24, ZoneRule.device);
void main() => print(METHOD.times(cairo, DateTime.now()).fajr);"""
DART_METHODS = {"preset": "Preset.egypt.method", "by_name": "getMethod('egypt')"}
SWIFT_DAY = """
let cairo = try Place(latitude: 30.04, longitude: 31.24, tz: "Africa/Cairo")
print(try PrayerTimes(at: cairo, on: cairo.date(at: Date()), method: .egypt).fajr!)"""
SWIFT_APPS = {
    "Bare": "import Foundation\nprint(Date())",
    "WithUfuq": f"import Foundation\nimport Ufuq{SWIFT_DAY}",
    "WithUfuqSmall": f"import Foundation\nimport UfuqSmall{SWIFT_DAY}",
}
SWIFT_PACKAGE = """// swift-tools-version:5.9
import PackageDescription

let package = Package(
    name: "App",
    dependencies: [.package(path: "swift")],
    targets: [.executableTarget(name: "Bare")] + ["Ufuq", "UfuqSmall"].map {
        .executableTarget(name: "With" + $0, dependencies: [.product(name: $0, package: "swift")])
    }
)"""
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
    **{
        f"Dart on the web, gzipped: a program for one day, with {method}": "dart"
        f" --suppress-analytics compile js -O2 {name}.dart >dart.log && gzip -9 <out.js | wc -c"
        for name, method in DART_METHODS.items()
    },
    **{
        f"Swift: what {library} adds to a stripped program for one day": "with-swift swift build"
        " -c release -Xlinker -s >swift.log 2>&1 && cd .build/release"
        f" && echo $(($(wc -c <With{library}) - $(wc -c <Bare)))"
        for library in ("UfuqSmall", "Ufuq")
    },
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
    for stem, method in DART_METHODS.items():
        (folder / f"{stem}.dart").write_text(DART_DAY.replace("METHOD", method))
    (folder / "Package.swift").write_text(SWIFT_PACKAGE)
    for target, source in SWIFT_APPS.items():
        (folder / "Sources" / target).mkdir(parents=True)
        (folder / "Sources" / target / "main.swift").write_text(source)
    for what, command in SIZES.items():
        print(f"{what}: {int(run(command, folder)) / 1000:.1f} kB", flush=True)
