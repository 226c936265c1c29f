"""Build step: the map of the regions that have a method of their own."""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy.spatial import KDTree

from ..artifacts import GENERATED_NOTICE, Artifacts, bytes_source
from ..data.towns import points_km, towns
from .areas import NO_AREA, area_map
from .row import Region
from .rows import PRESETS

LEAVES = 400
STEP_DEG = 0.1
REACH_KM = 70.0
AROUND_TOWN_KM = 15.0
TOWN_WEIGHT, CITY_WEIGHT, CITY_PEOPLE = 10, 100, 20_000


def generate(data_dir: Path | None) -> Artifacts:
    rows = "".join(
        f'    ({label}, "{region.country}", "{name}"),  # {region.name}\n'
        for label, name, region in _regions()
    )
    fitted = area_map(labelled_towns(), STEP_DEG, REACH_KM, LEAVES)
    source = f'''\
# {GENERATED_NOTICE}
"""The regions that have a method of their own, and their map for `sky.label_map` to read.

Derived from GeoNames (https://www.geonames.org; CC BY 4.0).
"""

TYPE_CHECKING = False

if TYPE_CHECKING:
    RegionMethod = tuple[int, str, str]
    """One region's default.

    label: on the map
    country: its code of ISO 3166-1
    preset: its name
    """

REGIONS: "tuple[RegionMethod, ...]" = (
{rows})

{bytes_source("REGION_MAP", fitted)}'''
    return Artifacts({"runtime/ufuq/core/models/regions.py": source}, {"map_bytes": len(fitted)})


def labelled_towns() -> pd.DataFrame:
    """The towns of each country that has regions, with their `label`, `preset` and `weight`."""
    countries = {region.country for *_, region in _regions()}
    places = towns()[towns().country.isin(countries)].assign(label=NO_AREA, preset="")
    for label, name, region in _regions():
        places.loc[_towns_of(region, places), ["label", "preset"]] = label, name
    return places.assign(weight=np.where(places.population < CITY_PEOPLE, TOWN_WEIGHT, CITY_WEIGHT))


def _regions() -> list[tuple[int, str, Region]]:
    """The regions of one preset share a label."""
    regional = [name for name, row in PRESETS.items() if row.regions]
    labelled = enumerate(regional, NO_AREA + 1)
    return [(label, name, region) for label, name in labelled for region in PRESETS[name].regions]


def _towns_of(region: Region, places: pd.DataFrame) -> pd.Index:
    own = places[places.country == region.country]
    named = own[own.name.isin(region.towns)]
    if lacking := {*region.towns, *region.codes} - {*named.name, *own.region}:
        raise ValueError(f"GeoNames has no {', '.join(sorted(lacking))} in {region.country}")
    km, _ = KDTree(points_km(named.lat, named.lon)).query(points_km(own.lat, own.lon))
    return own.index[own.region.isin(region.codes) | (km <= AROUND_TOWN_KM)]
