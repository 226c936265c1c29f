"""Build step: the map of zones that `core.locate` reads."""

from pathlib import Path

import pandas as pd

from ..artifacts import GENERATED_NOTICE, Artifacts, bytes_source
from ..data.sources import checksum, data_file
from ..label_map import fit_map
from .labels import FIRST_SHARED, SEA, SHARED_ZONES
from .points import weighted_points, zoned_towns

BORDERS = "geo/countries-10m.json"
LEAVES = 6000  # with the zones' names, countries and clocks, this stays within 40 kB


def generate(data_dir: Path | None) -> Artifacts:
    rows = fitted_map(zoned_towns(), data_file(BORDERS, data_dir))
    source = f'''\
# {GENERATED_NOTICE}
"""The zone at each point, for `sky.label_map` to read.

Derived from GeoNames (https://www.geonames.org; CC BY 4.0) and Natural Earth (public domain).
"""

# A label is a row of `zone_table`, or from this one on a pair in SHARED_ZONES, or the sea.
FIRST_SHARED_LABEL = {FIRST_SHARED}
SEA_LABEL = {SEA}
SHARED_ZONES: "tuple[int, ...]" = {SHARED_ZONES}

{bytes_source("ZONE_MAP", rows)}'''
    manifest = {"data": {BORDERS: checksum(BORDERS)}, "map_bytes": len(rows)}
    return Artifacts({"runtime/ufuq/core/models/zone_map.py": source}, manifest)


def fitted_map(places: pd.DataFrame, borders: Path) -> bytes:
    points = weighted_points(places, borders)
    return fit_map(points.lat, points.lon, points.label, points.weight, LEAVES)
