"""The height of the ground, from pvlib's 5′ map (BSD-3-Clause; Mapzen's terrain tiles)."""

from functools import cache
from importlib import metadata

import h5py
import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..arrays import Floats

CELLS_PER_DEG = 12


@cache
def terrain_m() -> NDArray[np.int16]:
    """Rows from 90°N and columns from 180°W, with the sea at zero."""
    path = metadata.distribution("pvlib").locate_file("pvlib/data/Altitude.h5")
    with h5py.File(str(path)) as file:
        steps = file["Altitude"][:].astype(np.int16)
    # As `pvlib.location.lookup_altitude` decodes it, which opens the file again for each point.
    heights_m: NDArray[np.int16] = np.where(steps == 255, 0, steps * 28 - 450)
    return heights_m


def ground_heights_m(latitude_deg: ArrayLike, longitude_deg: ArrayLike) -> Floats:
    rows, columns = terrain_m().shape
    row = ((90 - np.asarray(latitude_deg)) * CELLS_PER_DEG).astype(int)
    column = ((np.asarray(longitude_deg) + 180) * CELLS_PER_DEG).astype(int)
    return np.asarray(terrain_m()[np.minimum(row, rows - 1), column % columns], dtype=float)
