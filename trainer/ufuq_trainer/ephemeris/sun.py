"""Fits the Sun's series to DE421 and writes `core/models/sun_series.py`.

The series runs on UT, so ΔT is part of it: ten seconds of ΔT move the Sun by only 0.4″.
Frequencies come from theory and amplitudes from the fit, which lets it hold outside DE421's span.
The planets' pull is slow, so it ships as a table: one look-up costs a sixth of its twenty sines.
"""

from dataclasses import dataclass
from math import tau
from pathlib import Path

import numpy as np
from scipy.interpolate import make_lsq_spline
from skyfield.api import load
from skyfield.nutationlib import iau2000b_radians, mean_obliquity

from ..arrays import Floats
from ..artifacts import GENERATED_NOTICE, SEED, Artifacts
from . import de421
from .de421 import ARCSECOND_RAD, DAYS_PER_CENTURY, LEAP_CYCLE_DAYS, signed_rad

SAMPLE_STEP_DAYS = 4
SPEED_STEP_DAYS = 0.01
TABLE_STEP_DAYS = 24
TABLE_REACH_DAYS = 74_400  # either side of 2000: the supported dates and over two years more
TABLE_BYTES = range(40, 127)  # printable, so that each entry is one character of source

# Mean motions in degrees per century (Meeus, Astronomical Algorithms, chapters 25, 31 and 47).
VENUS, EARTH, MARS = 58517.815676, 35999.372857, 19140.299304
JUPITER, SATURN = 3034.905661, 1222.113849
MOON_ELONGATION, MOON_FROM_NODE = 445267.111403, 483202.017523
NODE, ANOMALY, MEAN_SUN = -1934.136261, 35999.050291, 36000.770054
ANOMALY_AT_DAY_ZERO_RAD = np.radians(357.0363)
# Fitted freely, this would bend to the flat ΔT of recent decades and be 20″ out by 2200. Its
# parts: precession (1.09″), the mean Sun's own (-1.39″), ΔT's tidal parabola of 32 s (1.31″) and
# the curve of the 1,783-year term of Mars and Jupiter (0.38″).
ACCELERATION_RAD_PER_DAY2 = 1.39 * ARCSECOND_RAD / DAYS_PER_CENTURY**2

# The slow terms of the longitude, down to about 0.4″.
TABLED = (
    *(EARTH - JUPITER, 2 * EARTH - 2 * JUPITER, EARTH - 2 * JUPITER, 2 * EARTH - 3 * JUPITER),
    *(VENUS - EARTH, 2 * VENUS - 2 * EARTH, 3 * VENUS - 3 * EARTH, 2 * VENUS - 3 * EARTH),
    *(3 * VENUS - 4 * EARTH, 3 * VENUS - 5 * EARTH, 8 * VENUS - 13 * EARTH),
    *(2 * EARTH - 2 * MARS, EARTH - 2 * MARS, 2 * EARTH - 3 * MARS, 2 * EARTH - 4 * MARS),
    *(JUPITER, EARTH - SATURN, 3 * ANOMALY),
)


@dataclass(frozen=True)
class Fit:
    """A fitted sum: the code of what is not tabled, and the parts' values at every sample."""

    code: str
    coefficients: Floats
    coded: Floats
    tabled: Floats


def generate(data_dir: Path | None) -> Artifacts:
    days = np.arange(-TABLE_REACH_DAYS, TABLE_REACH_DAYS, SAMPLE_STEP_DAYS, dtype=float)
    days += np.random.default_rng(SEED).uniform(0, SAMPLE_STEP_DAYS, len(days))
    truth = _reference(days)
    anomaly = ANOMALY_AT_DAY_ZERO_RAD + _per_day(ANOMALY) * days
    sine, cosine = np.sin(anomaly), np.cos(anomaly)
    line = {"": days**0, "t": days}
    centre = {"": sine, "t": sine * days, "cosine": sine * cosine}  # each times the sine
    slight = (days**0, days, cosine, cosine**2, sine * cosine * days)
    kepler = {"": days**0, "cosine": cosine, "cosine * cosine": cosine**2}

    mean_sun = _fit(truth["mean_sun_drift"], days, line | {"t * t": days**2})
    start, extra_rate, acceleration = mean_sun.coefficients
    nutation = _fit(truth["nutation"], days, {}, (NODE,))
    past_mean = truth["past_mean"] - nutation.coded - ACCELERATION_RAD_PER_DAY2 * days**2
    longitude = _fit(
        past_mean, days, centre, (MOON_ELONGATION,), (*slight, *_waves(days, TABLED)), "sine"
    )
    # Within DE421's span the table also takes up what the terms leave, ΔT's wobbles included.
    slow = np.where(np.isnan(past_mean), longitude.tabled, past_mean - longitude.coded)
    table, table_zero, table_unit, tabled = _table(days, slow)
    fits = {
        "nutation": nutation,
        "past_mean": longitude,
        "latitude": _fit(truth["latitude"], days, {}, (MOON_FROM_NODE, 3 * VENUS - 4 * EARTH)),
        "obliquity": _fit(truth["obliquity"], days, line, (NODE, 2 * MEAN_SUN)),
        "speed": _fit(truth["speed"], days, kepler, (MOON_ELONGATION,)),
    }
    sums = "".join(f"    {name} = {fit.code}\n" for name, fit in fits.items())
    from_table = f"{table_unit:.6g} * (slow - {table_zero:.4f})"
    rows = "".join(f"    {table[first : first + 200]!r}\n" for first in range(0, len(table), 200))
    source = f'''# {GENERATED_NOTICE}
"""The Sun's apparent place as a series in UT, fitted to JPL DE421 over 1900-2049."""

from math import cos, floor, sin

TYPE_CHECKING = False

if TYPE_CHECKING:
    SunSeries = tuple[float, float, float, float, float, float]
    """The Sun at an instant. Angles are radians.

    mean_sun: the mean Sun's right ascension
    past_mean: the true Sun's longitude less that
    nutation: in longitude, which is part of `past_mean`
    latitude: the true Sun's ecliptic latitude
    obliquity: the true tilt of the Earth's axis
    speed: of the true longitude, in turns a day
    """

# The slow part of the longitude, mostly the planets', every {TABLE_STEP_DAYS} days, 1797-2203.
_SLOW = (
{rows})


def sun_series(day: int, fraction: float) -> "SunSeries":
    """The Sun, `fraction` days into `day`."""
    rest = day % {LEAP_CYCLE_DAYS}
    whole = float(day - rest)
    since = fraction + rest
    t = whole + since
    squared = t * t
    mean_sun = {_angle(start, _per_day(MEAN_SUN) + extra_rate)} + {acceleration:.4g} * squared
    anomaly = {_angle(ANOMALY_AT_DAY_ZERO_RAD, _per_day(ANOMALY))}
    sine = sin(anomaly)
    cosine = cos(anomaly)
{sums}    position = t / {TABLE_STEP_DAYS}.0 + {TABLE_REACH_DAYS / TABLE_STEP_DAYS}
    index = floor(position)
    before = _SLOW[index]
    slow = (position - index) * (_SLOW[index + 1] - before) + before
    past_mean += nutation + {from_table} + {ACCELERATION_RAD_PER_DAY2:.4g} * squared
    return mean_sun, past_mean, nutation, latitude, obliquity, speed
'''
    misfits = {
        "longitude": past_mean - longitude.coded - tabled,
        **{name: truth[name] - fits[name].coded for name in ("latitude", "obliquity")},
    }
    rms = {name: round(float(np.nanstd(e)) / ARCSECOND_RAD, 2) for name, e in misfits.items()}
    manifest = {"reference": "DE421", "seed": SEED, "rms_arcseconds": rms}
    return Artifacts({"runtime/ufuq/core/models/sun_series.py": source}, manifest)


def _reference(days: Floats) -> dict[str, Floats]:
    """Each quantity to fit, at every sample: NaN outside DE421's span."""
    inside = (days > de421.FIRST_DAY) & (days < de421.LAST_DAY)
    ut_days = days[inside]
    times = load.timescale().ut1_jd(de421.DAY_ZERO_JULIAN_DATE + ut_days)
    tt_days = ut_days + times.delta_t / 86400
    longitude, latitude, _ = de421.apparent_position("sun", tt_days)
    later_longitude, _, _ = de421.apparent_position("sun", tt_days + SPEED_STEP_DAYS)
    nutation, obliquity_nutation = iau2000b_radians(times)
    mean_sun = (times.gmst / 24 - ut_days % 1 + 0.5) * tau
    known = {
        "mean_sun_drift": signed_rad(mean_sun - _per_day(MEAN_SUN) * ut_days),
        "past_mean": signed_rad(longitude - mean_sun),
        "nutation": nutation,
        "latitude": latitude,
        "obliquity": mean_obliquity(times.tdb) * ARCSECOND_RAD + obliquity_nutation,
        "speed": signed_rad(later_longitude - longitude) / SPEED_STEP_DAYS / tau,
    }
    return {name: np.interp(days, ut_days, each, np.nan, np.nan) for name, each in known.items()}


def _per_day(degrees_per_century: float) -> float:
    return degrees_per_century * tau / 360 / DAYS_PER_CENTURY


def _angle(start: float, per_day: float) -> str:
    drift = signed_rad(np.asarray(per_day * LEAP_CYCLE_DAYS)) / LEAP_CYCLE_DAYS
    return f"{start:.10g} + {drift:.10g} * whole + {per_day:.12g} * since".replace("+ -", "- ")


def _waves(days: Floats, frequencies: tuple[float, ...]) -> list[Floats]:
    return [wave(abs(_per_day(each)) * days) for each in frequencies for wave in (np.sin, np.cos)]


def _fit(
    target: Floats,
    days: Floats,
    terms: dict[str, Floats],
    frequencies: tuple[float, ...] = (),
    tabled: tuple[Floats, ...] = (),
    factor: str = "",
) -> Fit:
    """Least squares over `terms`, keyed by their code, a wave of each frequency, and `tabled`.

    `factor` is the code of what all the terms share, which their keys leave out.
    """
    rates = [abs(_per_day(frequency)) for frequency in frequencies]
    design = np.column_stack([*terms.values(), *_waves(days, frequencies), *tabled])
    scale, known = np.abs(design).max(axis=0), ~np.isnan(target)
    fitted = np.linalg.lstsq(design[known] / scale, target[known])[0] / scale
    split = len(terms) + 2 * len(frequencies)
    addends = [
        f"{coefficient:.9g} * {code}".removesuffix(" * ")
        for coefficient, code in zip(fitted, terms, strict=False)
    ]
    if factor:
        addends = [f"{factor} * ({' + '.join(addends)})"]
    for rate, pair in zip(rates, fitted[len(terms) : split].reshape(-1, 2), strict=True):
        amplitude, phase = np.hypot(*pair), np.arctan2(pair[1], pair[0]) % tau
        addends.append(f"{amplitude:.4g} * sin({rate:.9g} * t + {phase:.4f})")
    code = " + ".join(addends).replace("+ -", "- ")
    return Fit(code, fitted, design[:, :split] @ fitted[:split], design[:, split:] @ fitted[split:])


def _table(days: Floats, values: Floats) -> tuple[bytes, float, float, Floats]:
    """Entries for linear interpolation, the byte that means 0, a byte's radians, and the result."""
    nodes = np.arange(-TABLE_REACH_DAYS, TABLE_REACH_DAYS + 1, TABLE_STEP_DAYS, dtype=float)
    best = make_lsq_spline(days, values, np.r_[nodes[0], nodes, nodes[-1]], k=1, method="norm-eq").c
    unit = float(np.ptp(best)) / (len(TABLE_BYTES) - 1)
    zero = TABLE_BYTES.start - best.min() / unit
    entries = np.rint(best / unit + zero)
    interpolated = np.interp(days, nodes, (entries - zero) * unit)
    return bytes(entries.astype(np.uint8)), zero, unit, interpolated
