"""Maps that give each point the label of the nearest town, for `core.sky.label_map` to read."""

import numpy as np
import pandas as pd
from scipy.spatial import KDTree

from ..data.towns import points_km
from ..label_map import fit_map

NO_AREA = 0
_MARGIN_STEPS = 4  # of land or sea with no label, all round, so that each area is closed


def area_map(towns: pd.DataFrame, step_deg: float, reach_km: float, leaves: int) -> bytes:
    """For towns with `lat`, `lon`, `label` and `weight`. Further than the reach there is no area.

    Between the towns lies a lattice of points, each of which weighs 1.
    """
    labelled = towns[towns.label != NO_AREA]
    steps = round(reach_km / 100 / step_deg / np.cos(np.radians(labelled.lat.abs().max())))
    cells = np.unique(np.round(labelled[["lat", "lon"]].to_numpy() / step_deg), axis=0)
    shifts = np.arange(-steps - _MARGIN_STEPS, steps + _MARGIN_STEPS + 1)
    for axis in np.eye(2):
        cells = np.unique((cells[:, None] + shifts[:, None] * axis).reshape(-1, 2), axis=0)
    world = np.mgrid[-88:90:4, -178:180:4].reshape(2, -1).T
    latitudes, longitudes = np.concatenate([cells * step_deg, world]).T
    km, nearest = KDTree(points_km(towns.lat, towns.lon)).query(points_km(latitudes, longitudes))
    labels = np.where(km <= reach_km, towns.label.to_numpy()[nearest], NO_AREA)
    return fit_map(
        np.concatenate([towns.lat, latitudes]),
        np.concatenate([towns.lon, longitudes]),
        np.concatenate([towns.label, labels]),
        np.concatenate([towns.weight, np.ones(len(labels))]),
        leaves,
    )
