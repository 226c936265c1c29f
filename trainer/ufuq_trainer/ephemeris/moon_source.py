"""Writes the fitted lunar series and the ΔT table as modules of the core."""

import math
import re
from collections import Counter
from itertools import product

from ..arrays import Floats
from ..artifacts import GENERATED_NOTICE, wrapped
from .de421 import ARCSECOND_RAD, DAYS_PER_CENTURY, LEAP_CYCLE_DAYS
from .moon_terms import ANGLES, ECCENTRICITY_LOSS, Angle, Term

Series = dict[Term, float]
# Signed names of angles, to be summed.
Phase = tuple[tuple[int, str], ...]

LEAST_SHARED = 2  # a pair of angles that fewer terms add is not worth a name

_SERIES_MODULE = '''\
# {notice}
"""The Moon's apparent place, fitted to JPL DE421 over 1900-2050. Amplitudes are arcseconds."""

from math import cos, sin

TYPE_CHECKING = False
if TYPE_CHECKING:
    MoonMotion = tuple[float, float, float, float, float]
    """The Moon's apparent place from the Earth's centre, on the ecliptic of date, and its speed.

    longitude_rad: not reduced to one turn
    latitude_rad: north positive
    parallax_rad: the Earth's equatorial radius over the Moon's distance
    longitude_rad_per_s: the speed along the ecliptic
    latitude_rad_per_s: the speed across it
    """


def moon_series(day: int, tt_fraction: float) -> "MoonMotion":
    """The Moon at that fraction of `day`, in Terrestrial Time."""
    # Whole turns are already out of the four-year steps, so 32-bit floats keep their precision.
    n = float(day // {cycle})
    x = tt_fraction + day % {cycle}
    t = n * 0.04 + x * {per_century:.6e}
    tt = t * t
{angles}
    e = 1.0 - {loss} * t
{multiples}
{pairs}
    swing = {arcsecond:.10e} * {longitude}
    u = f + swing
{cosines}
    latitude = {latitude}
    parallax = {parallax}
    longitude_per_hour = {longitude_per_hour}
    latitude_per_hour = {latitude_per_hour}
    return (
        w + swing,
        {arcsecond:.10e} * latitude,
        {arcsecond:.10e} * parallax,
        {arcsecond_per_hour:.7e} * longitude_per_hour,
        {arcsecond_per_hour:.7e} * latitude_per_hour,
    )
'''

_DELTA_T_MODULE = '''\
# {notice}
"""How far the Earth's rotation lags uniform time, from Skyfield's record and its forecast."""

_SECONDS = (
{values}
)


def delta_t_s(day: int) -> float:
    """TT - UT1 in seconds. Beyond 1800-2200 it stays at the table's nearest end."""
    steps = (day + {days_before_zero}) / {step_days}.0
    if not 0.0 <= steps < {last}.0:
        return _SECONDS[0 if steps < 0.0 else {last}]
    index = int(steps)
    before = _SECONDS[index]
    return before + (_SECONDS[index + 1] - before) * (steps - index)
'''


def series_module(fitted: dict[str, Series]) -> str:
    used = {each for series in fitted.values() for term in series for each in term.multiples}
    names = {name for name, _ in used}
    multiples = sorted({(name, abs(count)) for name, count in used if name in ANGLES})
    pairs, phases = _shared_pairs([term for series in fitted.values() for term in series])
    sums = {name: _sum(series, phases) for name, series in fitted.items()}
    # The parallax and the speed have their largest cosines in common.
    cosine = re.compile(r"cos\((\w+)\)")
    shared = sorted(
        {*cosine.findall(sums["parallax"])} & {*cosine.findall(sums["longitude_per_hour"])}
    )
    for name, angle in product(("parallax", "longitude_per_hour"), shared):
        sums[name] = sums[name].replace(f"cos({angle})", f"cos_{angle}")
    return _SERIES_MODULE.format(
        notice=GENERATED_NOTICE,
        cycle=LEAP_CYCLE_DAYS,
        per_century=1 / DAYS_PER_CENTURY,
        angles="\n".join(_angle_line(name, ANGLES[name]) for name in ANGLES if name in names),
        loss=ECCENTRICITY_LOSS,
        multiples="\n".join(
            f"    {name}{count} = {count}.0 * {name}" for name, count in multiples if count > 1
        ),
        pairs="\n".join(f"    {name} = {_written(pair)}" for name, pair in pairs.items()),
        arcsecond=ARCSECOND_RAD,
        arcsecond_per_hour=ARCSECOND_RAD / 3600,
        cosines="\n".join(f"    cos_{angle} = cos({angle})" for angle in shared),
        **sums,
    )


def delta_t_module(first_day: int, step_days: int, seconds: Floats) -> str:
    values = " ".join(f"{value:.1f}," for value in seconds)
    return _DELTA_T_MODULE.format(
        notice=GENERATED_NOTICE,
        values=wrapped(values, 120),
        days_before_zero=-first_day,
        step_days=step_days,
        last=len(seconds) - 1,
    )


def _angle_line(name: str, angle: Angle) -> str:
    per_day = math.radians(angle.rate) / DAYS_PER_CENTURY
    at_day_zero = math.radians(angle.at_epoch) - per_day / 2
    per_cycle = math.remainder(per_day * LEAP_CYCLE_DAYS, math.tau)
    polynomial = f"{at_day_zero:.8f} + {per_cycle:.10f} * n + {per_day:.12f} * x"
    if angle.acceleration:
        polynomial += f" + {math.radians(angle.acceleration):.4e} * tt"
    return f"    {name} = {polynomial.replace('+ -', '- ')}  # {angle.meaning}"


def _shared_pairs(terms: list[Term]) -> tuple[dict[str, Phase], dict[Term, Phase]]:
    """Names for the pairs of angles that several terms begin with, and each term's phase."""
    phases = {
        term: tuple((1 if n > 0 else -1, _multiple(name, abs(n))) for name, n in term.multiples)
        for term in terms
    }
    # `u` is not known until the longitude is.
    counts = Counter(
        pair
        for pair in (phases[term][:2] for term in terms)
        if len(pair) == 2 and all(name[0] in ANGLES for _, name in pair)
    )
    names: dict[Phase, str] = {
        pair: _written(pair).replace(" + ", "_plus_").replace(" - ", "_less_")
        for pair, count in counts.most_common()
        if count >= LEAST_SHARED
    }
    for term, phase in phases.items():
        if phase[:2] in names:
            phases[term] = ((1, names[phase[:2]]), *phase[2:])
    return {name: pair for pair, name in names.items()}, phases


def _written(phase: Phase) -> str:
    text = " ".join(f"{'-' if sign < 0 else '+'} {name}" for sign, name in phase)
    return text.removeprefix("+ ")


def _sum(series: Series, phases: dict[Term, Phase]) -> str:
    by_size = sorted(series, key=lambda term: -abs(series[term]))
    steady = [_product(series[term], term, phases[term]) for term in by_size if not term.weakens]
    weakening = [_product(series[term], term, phases[term]) for term in by_size if term.weakens]
    if weakening:
        steady += ["+ e * (" + weakening[0].removeprefix("+ "), *weakening[1:]]
        steady[-1] += ")"
    # Lines break between terms only.
    text = " ".join(each.replace(" ", "~") for each in steady).removeprefix("+~")
    return "(\n" + wrapped(text, 120, " " * 8).replace("~", " ") + "\n    )"


def _product(amplitude: float, term: Term, phase: Phase) -> str:
    signed = f"{'-' if amplitude < 0 else '+'} {abs(amplitude):.2f}"
    if not term.multiples:
        return signed
    return f"{signed} * {term.function}({_written(phase)})"


def _multiple(name: str, count: int) -> str:
    if count == 1:
        return name
    return f"{name}{count}" if name in ANGLES else f"{count}.0 * {name}"
