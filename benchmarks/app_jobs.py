"""The packages for apps, beside npm's adhan and praytime. It needs the tools that .ci installs.

Each program in `apps/` reads scattered inputs and prints each job's least microseconds for one.
The others are set beside npm's adhan too, not beside Adhan's own ports.
"""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from inputs import any_date, evening_after_new_moon, rng
from timing import Row

HERE = Path(__file__).parent
GENERATED = HERE.parent / "generated"
TOOLS = HERE.parent / ".ci" / "tools"
INPUTS = 20_000
RUNS = 3
ZONES = {
    "America/Los_Angeles": -118,
    "America/Toronto": -79,
    "America/Sao_Paulo": -47,
    "Africa/Lagos": 3,
    "Europe/Madrid": -4,
    "Africa/Cairo": 31,
    "Europe/Istanbul": 29,
    "Asia/Riyadh": 47,
    "Asia/Karachi": 67,
    "Asia/Dhaka": 90,
    "Asia/Jakarta": 107,
    "Australia/Sydney": 151,
}
# Compiles the package for the JVM, with one program, into a jar of that name.
KOTLIN = (
    'common=$(find "$PWD/kotlin/src/commonMain" -type f) && kotlinc -J-Xmx2g -Xmulti-platform'
    ' -Xcommon-sources=$(echo "$common" | paste -sd,) $common kotlin/src/jvmMain {0}.kt'
    " -include-runtime -d {0}.jar"
)
# The commands that build each program, and last the one that runs it.
PLATFORMS = {
    "JavaScript": (
        "esbuild ufuq --bundle --minify --format=esm --outfile=bundled.mjs --log-level=error",
        "node bench.mjs && node first_day.mjs",
    ),
    "Java": (
        "javac -encoding UTF-8 -sourcepath java -d classes Bench.java",
        "java -cp classes Bench",
    ),
    "Kotlin": (KOTLIN.format("Bench"), "java -cp Bench.jar BenchKt"),
    "Dart": ("dart --suppress-analytics compile exe bench.dart -o in_dart", "./in_dart"),
    "Swift": (
        "with-swift sh -c 'swiftc -O -wmo -static -emit-library -emit-module -module-name Ufuq"
        " swift/Sources/Ufuq/*.swift swift/Sources/Ufuq/*/*.swift"
        " && swiftc -O -I. -L. -lUfuq bench.swift -o in_swift'",
        "with-swift ./in_swift",
    ),
}
DAYS = ("A day, fixed offset", "A day, named zone")


def rows() -> Iterator[Row]:
    best: dict[str, dict[str, float]] = {platform: {} for platform in PLATFORMS}
    with tempfile.TemporaryDirectory() as name:
        folder = prepared(Path(name))
        for platform in PLATFORMS:
            for command in PLATFORMS[platform][:-1]:
                run(command, folder)
        for _ in range(RUNS):
            for platform, jobs in best.items():
                for line in run(PLATFORMS[platform][-1], folder).splitlines():
                    job, time_us = line.split("\t")
                    jobs[job] = min(float(time_us), jobs.get(job, float("inf")))
    peers = {peer: best["JavaScript"].pop(peer) for peer in ("adhan", "praytime")}
    for platform, jobs in best.items():
        peer = min(peers, key=peers.__getitem__) if platform == "JavaScript" else "adhan"
        for job, time_us in jobs.items():
            beside = (f"npm's {peer}", peers[peer], "10×") if job in DAYS else ()
            yield Row(f"{platform}: {job}", time_us, *beside)


def prepared(folder: Path) -> Path:
    shutil.copytree(HERE / "apps", folder, dirs_exist_ok=True)
    for language in ("java", "kotlin", "dart", "swift"):
        shutil.copytree(GENERATED / language, folder / language)
    shutil.copytree(GENERATED / "javascript", folder / "node_modules" / "ufuq")
    for peer in ("adhan", "praytime"):
        shutil.copytree(TOOLS / "npm" / "node_modules" / peer, folder / "node_modules" / peer)
    (folder / "inputs.txt").write_text("".join(_input() for _ in range(INPUTS)))
    return folder


def _input() -> str:
    """Latitude, longitude, offset in minutes, zone, a date, and an evening after a new Moon."""
    zone = rng.choice(list(ZONES))
    longitude = ZONES[zone] + rng.uniform(-8, 8)
    where = rng.uniform(-47, 47), longitude, 60 * round(longitude / 15), zone
    return " ".join(map(str, (*where, any_date(), evening_after_new_moon()))) + "\n"


def run(command: str, folder: Path) -> str:
    path = f"{TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}"
    return subprocess.check_output(
        command, shell=True, cwd=folder, env=os.environ | {"PATH": path}, text=True
    )
