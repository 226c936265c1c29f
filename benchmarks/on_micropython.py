"""Times the core on MicroPython, and prints microseconds per call as one JSON object.

    ufuq vendor LIB/ufuq --target micropython
    MICROPYPATH=LIB micropython benchmarks/on_micropython.py [CALLS]

It also runs on a board, and on CPython for comparison. Each call has its own place and date.
"""

import json
import random
import sys
import time

from ufuq.core import crescent, hijri
from ufuq.core.crescent_chance import sighting_chance
from ufuq.core.models.presets import preset
from ufuq.core.prayer import prayer_seconds
from ufuq.core.qibla import qibla_deg_and_km
from ufuq.core.sky import moon

TYPE_CHECKING = False  # MicroPython has no `typing`

if TYPE_CHECKING:
    from collections.abc import Callable

    Job = Callable[[float, float, int], object]

ROUNDS = 5
MWL, OBSERVED = preset("mwl"), preset("observed")


def crescent_probability(latitude: float, longitude: float, day: int) -> float:
    evening = crescent.evening(latitude, longitude, day)
    return sighting_chance(evening, latitude, longitude, day)


def any_day() -> int:
    return random.randint(0, 18000)


def day_after_new_moon() -> int:
    return moon.conjunction(random.randint(0, 600))[0] + 1


# Name: the job, its latitudes and its days.
JOBS = {
    "day": (lambda *where: prayer_seconds(MWL, *where), (-45, 45), any_day),
    "learned_day": (lambda *where: prayer_seconds(OBSERVED, *where), (-45, 45), any_day),
    "polar_day": (lambda *where: prayer_seconds(MWL, *where), (70, 85), any_day),
    "qibla": (lambda north, east, _: qibla_deg_and_km(north, east), (-60, 60), any_day),
    "hijri_date": (lambda _north, _east, day: hijri.umm_al_qura_date(day), (0, 0), any_day),
    "crescent": (crescent_probability, (-50, 50), day_after_new_moon),
}


def elapsed_us(job: "Job", inputs: list[tuple[float, float, int]]) -> float:
    on_micropython = sys.implementation.name == "micropython"
    start = time.ticks_us() if on_micropython else time.perf_counter()
    for latitude, longitude, day in inputs:
        job(latitude, longitude, day)
    if on_micropython:
        return time.ticks_diff(time.ticks_us(), start)
    return 1e6 * (time.perf_counter() - start)


def best_us_per_call(
    job: "Job", latitudes: tuple[float, float], choose_day: "Callable[[], int]", calls: int
) -> float:
    rounds = []
    for _ in range(ROUNDS):
        inputs = [
            (random.uniform(*latitudes), random.uniform(-180, 180), choose_day())
            for _ in range(calls)
        ]
        rounds.append(elapsed_us(job, inputs) / calls)
    return round(min(rounds), 1)


random.seed(1)
CALLS = int(sys.argv[1]) if len(sys.argv) > 1 else 200
print(json.dumps({name: best_us_per_call(*job, CALLS) for name, job in JOBS.items()}))
