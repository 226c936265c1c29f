"""The C package, beside npm's adhan, since Adhan's own C is in no package registry."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from timing import Row

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "generated" / "c"
# The same scatter and the same rounds as in c_jobs.c. `.ci/install-npm` installs the peer.
ADHAN = """
const { CalculationMethod, Coordinates, PrayerTimes } = require("adhan");
const between = (low, high) => low + (high - low) * Math.random();
const method = CalculationMethod.MuslimWorldLeague();
let least = Infinity, sum = 0;
for (let round = 0; round < 15; round++) {
  const inputs = Array.from({ length: 2000 }, () => [
    new Coordinates(between(-47, 47), between(-180, 180)),
    new Date(between(1980, 2060), between(0, 12), between(1, 29)),
  ]);
  const start = performance.now();
  for (const [place, date] of inputs) sum += new PrayerTimes(place, date, method).fajr.getTime();
  least = Math.min(least, (1000 * (performance.now() - start)) / inputs.length);
}
console.log(sum ? least : NaN);
"""


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        sources = Path(__file__).with_suffix(".c"), PACKAGE / "ufuq.c"
        subprocess.run(["cc", "-O2", "-I", PACKAGE, *sources, "-lm"], cwd=folder, check=True)
        printed = subprocess.check_output([Path(folder) / "a.out"], text=True)
    peer = subprocess.check_output(["node", "-e", ADHAN], cwd=ROOT / ".ci" / "tools" / "npm")
    for job, microseconds in (line.split("\t") for line in printed.splitlines()):
        beside = (
            ("npm adhan", float(peer), "20×") if job.startswith("a day,") or job == "a day" else ()
        )
        yield Row(f"C: {job}", float(microseconds), *beside)
