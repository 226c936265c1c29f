"""The labels of the zone map: a zone, a pair of zones, or the sea."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from ufuq.core.base.zone_names import find_zone
from ufuq.core.models.zone_table import ZONE_CLOCKS

from ..arrays import Integers
from ..label_map import LABELS

FIRST_SHARED = len(ZONE_CLOCKS)
SEA = LABELS - 1


class Shared(NamedTuple):
    """Land that two states claim, or on which two clocks are kept. The first zone is the usual."""

    zones: tuple[str, str]
    country: str
    regions: tuple[str, ...] = ()
    """GeoNames' codes."""
    box: tuple[float, float, float, float] = (-90, 90, -180, 180)
    """South, north, west and east."""


SHARED = {
    "Jammu, Kashmir and Ladakh": Shared(("Asia/Kolkata", "Asia/Karachi"), "IN", ("12", "41")),
    "Azad Kashmir and Gilgit": Shared(("Asia/Karachi", "Asia/Kolkata"), "PK", ("06", "07")),
    "Arunachal Pradesh": Shared(("Asia/Kolkata", "Asia/Shanghai"), "IN", ("30",)),
    "Xinjiang's two clocks": Shared(("Asia/Urumqi", "Asia/Shanghai"), "CN", ("13",)),
    "Aksai Chin": Shared(("Asia/Shanghai", "Asia/Kolkata"), "CN", box=(34.0, 36.0, 77.8, 80.4)),
    "Western Sahara": Shared(("Africa/El_Aaiun", "Africa/Casablanca"), "EH"),
    "Halaib": Shared(("Africa/Cairo", "Africa/Khartoum"), "EG", box=(21.9, 23.15, 34.6, 37.0)),
    "Abyei, as Sudan's": Shared(
        ("Africa/Khartoum", "Africa/Juba"), "SD", box=(9.3, 10.2, 27.8, 29)
    ),
    "Abyei, as South Sudan's": Shared(
        ("Africa/Juba", "Africa/Khartoum"), "SS", box=(9.3, 10.2, 27.8, 29)
    ),
    "West Bank": Shared(("Asia/Hebron", "Asia/Jerusalem"), "PS", ("WE",)),
    "Golan": Shared(("Asia/Jerusalem", "Asia/Damascus"), "IL", box=(32.7, 33.4, 35.65, 36.0)),
    "Crimea": Shared(("Europe/Simferopol", "Europe/Moscow"), "UA", ("11", "20")),
    "South-east Ukraine": Shared(("Europe/Kyiv", "Europe/Moscow"), "UA", ("05", "08", "14", "26")),
    "Abkhazia": Shared(("Asia/Tbilisi", "Europe/Moscow"), "GE", ("02",)),
    "South Ossetia": Shared(
        ("Asia/Tbilisi", "Europe/Moscow"), "GE", box=(42.15, 42.6, 43.6, 44.55)
    ),
}
SHARED_ZONES = tuple(find_zone(name) for shared in SHARED.values() for name in shared.zones)


def labels_of(points: pd.DataFrame) -> Integers:
    """For points with `lat` and `lon`, and the `country`, `region` and `zone` of a town nearby."""
    labels: Integers = points.zone.to_numpy(np.int64, copy=True)
    for label, shared in enumerate(SHARED.values(), FIRST_SHARED):
        south, north, west, east = shared.box
        within = points[points.country == shared.country]
        if shared.regions:
            within = within[within.region.isin(shared.regions)]
        within = within[within.lat.between(south, north) & within.lon.between(west, east)]
        labels[points.index.get_indexer(within.index)] = label
    return labels
