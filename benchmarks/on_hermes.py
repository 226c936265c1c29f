"""The npm package beside adhan, bundled by Metro and run on Hermes: python benchmarks/on_hermes.py

Loading takes less time than Hermes needs to start, so valgrind counts instructions.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from support.react_native import bundle, prepare  # noqa: E402
from support.tools import TOOLS, program  # noqa: E402

DAYS = 300
OURS = """const day = (latitude, day) =>
  prayerTimes({ latitude, longitude: 31.24, tz: 120 }, { year: 2027, month: 2, day }, method);"""
APPS = {
    "nothing": "const day = () => 0;",
    "preset": f'import {{ egypt as method, prayerTimes }} from "ufuq/methods/egypt"; {OURS}',
    "everything": f"""import {{ getMethod, prayerTimes }} from "ufuq";
        const method = getMethod("egypt"); {OURS}""",
    "place": f"""import {{ methodForPlace, prayerTimes }} from "ufuq";
        const method = methodForPlace({{ latitude: 30, longitude: 31.24, tz: 120 }}); {OURS}""",
    "adhan": """import { CalculationMethod, Coordinates, PrayerTimes } from "adhan";
        const method = CalculationMethod.Egyptian();
        const day = (latitude, day) =>
          new PrayerTimes(new Coordinates(latitude, 31.24), new Date(2027, 1, day), method);""",
}
MANY = f"for (let at = 0; at < {DAYS}; at++) day(20 + (at % 200) / 10, 1 + (at % 28));"


def instructions(path: Path) -> int:
    hermes = program("hermes", "run .ci/install-react-native")
    command = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={path}.out", hermes, path]
    done = subprocess.run(
        command, check=True, capture_output=True, text=True, env=os.environ | {"TZ": "UTC"}
    )
    return int(re.findall(r"Collected : (\d+)", done.stderr)[0])


with tempfile.TemporaryDirectory() as name:
    installed, app = Path(name) / "installed", Path(name) / "app"
    shutil.copytree(ROOT / "generated/javascript", installed / "node_modules/ufuq")
    shutil.copytree(TOOLS / "npm/node_modules/adhan", installed / "node_modules/adhan")
    prepare(app, installed)
    sources = {key: f"{source} day(30, 8);" for key, source in APPS.items()}
    bundle(app, "metro-old", **sources, **{f"{key}_many": sources[key] + MANY for key in APPS})
    start = instructions(app / "nothing.hbc")
    for key in list(APPS)[1:]:
        first = instructions(app / f"{key}.hbc")
        day = (instructions(app / f"{key}_many.hbc") - first) // DAYS
        size_kb = (app / f"{key}.hbc").stat().st_size / 1000
        print(f"{key}: {size_kb:.0f} kB; {first - start:,} to a first day, then {day:,}")
