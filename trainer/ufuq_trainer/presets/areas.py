"""Maps that give each point the label of the nearest town, for `core.sky.label_map` to read."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.spatial import KDTree

from ..arrays import Floats
from ..data.terrain import ground_heights_m
from ..data.towns import points_km
from ..label_map import fit_map

NO_AREA = 0
# Borders follow the land, so a point in the hills goes with a town in the hills.
KM_PER_M_OF_HEIGHT = 0.02
_KM_PER_DEG = 111.0
_COARSER = 5


def area_map(towns: pd.DataFrame, step_deg: float, reach_km: float, leaves: int) -> bytes:
    """For towns with `lat`, `lon`, `label` and `weight`. Beyond their reach there is no area.

    Nor is there west of the nearest town's `western_lon`, if it has one. The map is fitted to the
    towns and to lattices, ever coarser further out, whose points each weigh 1.
    """
    centres = towns.loc[towns.label != NO_AREA, ["lat", "lon"]].to_numpy()
    steps = reach_km / _KM_PER_DEG / step_deg / np.cos(np.radians(np.abs(centres[:, 0]).max()))
    lattices = [
        _lattice(centres, step_deg, round(steps) + 3),
        _lattice(centres, _COARSER * step_deg, round(steps / _COARSER) + 8),
        np.mgrid[-88:90:4, -178:180:4].reshape(2, -1).T,
    ]
    latitudes, longitudes = np.concatenate(lattices).T
    km, _ = KDTree(points_km(towns.lat, towns.lon)).query(points_km(latitudes, longitudes))
    tree = KDTree(_with_heights(towns.lat, towns.lon))
    nearest = tree.query(_with_heights(latitudes, longitudes))[1]
    is_within = km <= reach_km
    if "western_lon" in towns:
        is_within &= longitudes >= towns.western_lon.to_numpy()[nearest]
    labels = np.where(is_within, towns.label.to_numpy()[nearest], NO_AREA)
    return fit_map(
        np.concatenate([towns.lat, latitudes]),
        np.concatenate([towns.lon, longitudes]),
        np.concatenate([towns.label, labels]),
        np.concatenate([towns.weight, np.ones(len(labels))]),
        leaves,
    )


def _lattice(centres: Floats, step_deg: float, steps: int) -> Floats:
    """The points of a lattice that lie within so many steps of a centre."""
    cells = np.unique(np.round(centres / step_deg), axis=0)
    shifts = np.arange(-steps, steps + 1)
    for axis in np.eye(2):
        cells = np.unique((cells[:, None] + shifts[:, None] * axis).reshape(-1, 2), axis=0)
    points: Floats = cells * step_deg
    return points


def _with_heights(latitudes: ArrayLike, longitudes: ArrayLike) -> Floats:
    heights = KM_PER_M_OF_HEIGHT * ground_heights_m(latitudes, longitudes)
    return np.column_stack([points_km(latitudes, longitudes), heights])
