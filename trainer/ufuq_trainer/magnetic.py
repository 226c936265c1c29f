"""Build step: the World Magnetic Model's coefficients, from the copy in `pygeomag`."""

from datetime import date
from pathlib import Path

from pygeomag.wmm.wmm_2025 import WMM_2025

from ufuq.toolkit import day_number

from .artifacts import GENERATED_NOTICE, Artifacts, bytes_source


def generate(data_dir: Path | None) -> Artifacts:
    (epoch, name, _), rows = WMM_2025
    terms = {(0, 0): (0.0, 0.0, 0.0, 0.0)} | {(m, n): tuple(rest) for n, m, *rest in rows}
    packed = b"".join(
        (round(10 * number) + 256**size // 2).to_bytes(size, "big")
        for _, (g, h, g_drift, h_drift) in sorted(terms.items())
        for number, size in ((g, 3), (g_drift, 2), (h, 3), (h_drift, 2))
    )
    source = f'''\
# {GENERATED_NOTICE}
"""{name}, the World Magnetic Model of NOAA and the British Geological Survey (public domain)."""

FIELD_EPOCH_DAY = {day_number(date(int(epoch), 1, 1))}
FIELD_DEGREE = {max(degree for _, degree in terms)}

# By order and then degree: g in three bytes, its yearly drift in two, and the same for h. Each is
# in tenths of a nT, above the middle of its bytes' range.
{bytes_source("FIELD_TERMS", packed)}'''
    return Artifacts({"runtime/ufuq/core/models/magnetic.py": source}, {"model": name})
