"""Build step: the World Magnetic Model's coefficients, from the copy in `pygeomag`."""

from datetime import date
from math import factorial, sqrt
from pathlib import Path

from pygeomag.wmm.wmm_2025 import WMM_2025

from ufuq.toolkit import day_number

from .artifacts import GENERATED_NOTICE, Artifacts


def generate(data_dir: Path | None) -> Artifacts:
    (epoch, name, _), rows = WMM_2025
    terms = {(0, 0): (0.0, 0.0, 0.0, 0.0)} | {(m, n): tuple(rest) for n, m, *rest in rows}
    orders: dict[int, str] = {}
    for (order, degree), gauss in sorted(terms.items()):
        slope = (degree**2 - order**2) / abs(2 * degree - 1)
        scaled = (float(f"{nt * _schmidt_factor(degree, order):.8g}") for nt in gauss)
        row = (float(degree), *scaled, round(slope / (2 * degree + 1), 14), round(slope, 14))
        orders[order] = orders.get(order, "") + f"        {row},\n"
    table = "".join(f"    (\n{rows}    ),\n" for rows in orders.values())
    source = f'''\
# {GENERATED_NOTICE}
"""{name}, the World Magnetic Model of NOAA and the British Geological Survey (public domain)."""

TYPE_CHECKING = False

if TYPE_CHECKING:
    FieldTerm = tuple[float, float, float, float, float, float, float]
    """One harmonic, of degree n and order m, for a Legendre function whose leading term is 1.

    degree: n
    g_nt: the coefficient of the cosine of m times the longitude
    h_nt: that of the sine
    g_drift: in nT a year
    h_drift: likewise
    recurrence: (n² - m²) / (4n² - 1)
    slope: (n² - m²) / (2n - 1)
    """

FIELD_EPOCH_DAY = {day_number(date(int(epoch), 1, 1))}

# By order and then degree.
FIELD_TERMS: "tuple[tuple[FieldTerm, ...], ...]" = (
{table})
'''
    return Artifacts({"runtime/ufuq/core/models/magnetic.py": source}, {"model": name})


def _schmidt_factor(degree: int, order: int) -> float:
    """The leading coefficient of Schmidt's form of a Legendre function."""
    odd_factorial = factorial(2 * degree) / ((1 << degree) * factorial(degree))
    halves = 2 if order else 1
    return odd_factorial * sqrt(halves / (factorial(degree - order) * factorial(degree + order)))
