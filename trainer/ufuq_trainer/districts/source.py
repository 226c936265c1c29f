"""Writes each authority's districts as the tables that `core.method.districts` reads."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pooch
from scipy.spatial import KDTree

from ufuq.core.method.districts import HEIGHT_STEP_M, NO_MINUTES, OWN_POINT, STEPS_PER_DEGREE
from ufuq.core.method.lookup import code_of_word

from ..artifacts import GENERATED_NOTICE, MODELS, Artifacts, bytes_source
from ..label_map import LABELS
from ..presets.areas import area_map
from .fitting import District, fit_districts
from .rows import PUBLISHERS, Point

TOWN_WEIGHT = 200  # against 1 for each point of the land around
# A zone's point is at its western edge. Much further west, its Maghrib would come before sunset.
BEYOND_WEST_DEG = 0.1
KM_PER_STEP = 400.0  # a lattice of a quarter of the reach, in degrees


def generate(data_dir: Path | None) -> Artifacts:
    names = [name for publisher in PUBLISHERS.values() for name in publisher.files]
    missing = [name for name in names if data_dir is None or not (data_dir / name).is_file()]
    if data_dir is None or missing:
        return Artifacts({}, kept=f"it needs {', '.join(missing)}, which cannot be downloaded")
    fitted = {name: _few_enough(fit_districts(name, data_dir)) for name in PUBLISHERS}
    files = {f"{MODELS}/districts_{name}.py": _tables(name, each) for name, each in fitted.items()}
    manifest = {
        "data": {name: pooch.file_hash(data_dir / name) for name in names},
        "districts": {name: len(districts) for name, districts in fitted.items()},
    }
    return Artifacts({f"{MODELS}/districts.py": _chooser(), **files}, manifest)


def _few_enough(districts: list[District]) -> list[District]:
    """Joins the nearest neighbours that have one rule, until a map has a label for each."""
    while len(districts) >= LABELS:
        rules = {rule: index for index, rule in enumerate(map(_rule, districts))}
        points = [(each.latitude, each.longitude, rules[_rule(each)]) for each in districts]
        distances, nearest = KDTree(points).query(points, k=2)
        pair = nearest[distances[:, 1].argmin()]
        # The western one's Maghrib is the later.
        west, east = sorted((districts[each] for each in pair), key=lambda each: each.longitude)
        joined = replace(west, towns=pd.concat([west.towns, east.towns]))
        districts = [joined if each is west else each for each in districts if each is not east]
    return districts


def _rule(district: District) -> bytes:
    height = OWN_POINT if district.height_m is None else round(district.height_m / HEIGHT_STEP_M)
    return bytes([height, *(district.minutes.ravel() + NO_MINUTES)])


def _point(district: District) -> bytes:
    degrees = (district.latitude + 90, district.longitude + 180)
    return b"".join(round(each * STEPS_PER_DEGREE).to_bytes(2, "big") for each in degrees)


def _tables(name: str, districts: list[District]) -> str:
    publisher = PUBLISHERS[name]
    labelled = (each.towns.assign(label=label) for label, each in enumerate(districts, 1))
    towns = pd.concat(labelled).assign(weight=TOWN_WEIGHT)
    if publisher.point is Point.FITTED:
        longitudes = np.array([each.longitude for each in districts])
        towns["western_lon"] = np.minimum(towns.lon, longitudes[towns.label - 1]) - BEYOND_WEST_DEG
    step_deg = float(np.round(publisher.reach_km / KM_PER_STEP, 2))
    district_map = area_map(towns, step_deg, publisher.reach_km, publisher.leaves)
    rules = list(dict.fromkeys(map(_rule, districts)))
    points = b"".join(_point(each) + bytes([rules.index(_rule(each))]) for each in districts)
    prefix = name.upper()
    month_import = "from ..civil import civil_date\n" if publisher.is_monthly else ""
    parts = "12, civil_date(day)[1] - 1" if publisher.is_monthly else "1, 0"
    day = ", day: int" if publisher.is_monthly else ""
    return f'''\
# {GENERATED_NOTICE}
"""The districts of the preset `{name}`. `method.districts` says what the tables hold."""

{month_import}from ..method.districts import read_district

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..method.districts import District

{bytes_source(f"{prefix}_MAP", district_map)}
{bytes_source(f"{prefix}_POINTS", points)}
{bytes_source(f"{prefix}_RULES", b"".join(rules))}

def {name}_district(latitude_deg: float, longitude_deg: float{day}) -> "District":
    """The district at a place."""
    return read_district(
        {prefix}_MAP, {prefix}_POINTS, {prefix}_RULES, {parts}, latitude_deg, longitude_deg
    )
'''


def _chooser() -> str:
    branches = "".join(
        f"    if method.districts == {code_of_word('districts', name)}:\n"
        f"        from .districts_{name} import {name}_district\n\n"
        f"        return {name}_district(latitude_deg, longitude_deg"
        f"{', day' if publisher.is_monthly else ''})\n"
        for name, publisher in PUBLISHERS.items()
    )
    return f'''\
# {GENERATED_NOTICE}
"""Chooses among the authorities' districts, so that an app carries only those that it uses."""

from ..method.districts import no_district
from ..method.record import Method

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..method.districts import District


def district_at(method: Method, latitude_deg: float, longitude_deg: float, day: int) -> "District":
    """How the method's authority works out the timetable for a place on a day."""
{branches}    return no_district(latitude_deg, longitude_deg)
'''
