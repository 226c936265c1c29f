"""The aerosol by latitude, season, height and haze. `core.sighting.contrast` evaluates it."""

from collections.abc import Callable
from dataclasses import astuple, dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import expit

from ufuq.core.sighting import contrast
from ufuq.core.sighting.weather import TYPICAL_HAZE

from ..arrays import Floats


@dataclass(frozen=True)
class Air:
    """Named as the constants of `ufuq.core.models.crescent`, whose comments say what they mean."""

    clean_aerosol_mag: float
    belt_aerosol_mag: float
    belt_north_deg: float
    summer_swing: float
    thinning_per_km: float
    haze_growth: float


# The fit is drawn towards Schaefer's values: 0.1 of aerosol, a third more in summer, and a scale
# height of 1.5 km. The deserts end at about 30°N.
PRIOR = np.array(astuple(Air(0.08, 0.08, 30.0, 0.33, 0.67, 0.0)))
PRIOR_SPREAD = np.array(astuple(Air(0.04, 0.1, 3.0, 0.15, 0.4, 0.3)))
LEAST = np.array(astuple(Air(0.02, 0.0, 20.0, 0.0, 0.0, 0.0)))
MOST = np.array(astuple(Air(0.5, 0.5, 45.0, 0.9, 2.0, 1.0)))


class Evenings:
    """What the contrast of some reports needs, worked out once for any `Air`."""

    def __init__(self, reports: pd.DataFrame) -> None:
        self._latitude, self._elevation_m, self._haze = (
            reports[name].to_numpy(float) for name in ("latitude_deg", "elevation_m", "haze")
        )
        season = _each(contrast.season_of, reports["day_of_year"])
        self.summer = _each(contrast.summer_of, self._latitude, season)

        # The contrast is linear in the aerosol. The arcs of a gated Moon are kept in range.
        arcv, arcl = reports["arcv_deg"].clip(lower=0.0), reports["arcl_deg"].clip(lower=1.0)
        depression = _each(contrast.best_depression_deg, arcv)
        altitude = arcv - depression
        self._clean_mag = _each(
            contrast.clean_contrast_mag, altitude, depression, arcl, self._elevation_m
        )
        self._air_mass = _each(contrast.aerosol_air_mass, altitude)
        self.standard_contrast_mag = (
            self._clean_mag - contrast.STANDARD_AEROSOL_MAG * self._air_mass
        )
        v = reports["odeh_v"].clip(lower=contrast.LEAST_V + 0.1)
        self.usual_contrast_mag = _each(contrast.usual_contrast_mag, v)
        self.white_night_mag = _each(contrast.white_night_mag, self._latitude, season)

    def contrast_mag(self, air: Air) -> Floats:
        north = (air.belt_north_deg - self._latitude) / contrast.BELT_NORTH_WIDTH_DEG
        south = (self._latitude - contrast.BELT_SOUTH_DEG) / contrast.BELT_SOUTH_WIDTH_DEG
        in_belt = expit(north) * expit(south)
        growth = air.haze_growth * (self._haze - TYPICAL_HAZE)
        aerosol = (
            (air.clean_aerosol_mag + air.belt_aerosol_mag * in_belt)
            * (1 + air.summer_swing * self.summer)
            * np.exp(growth - air.thinning_per_km * self._elevation_m / 1000)
        )
        return np.asarray(self._clean_mag - aerosol * self._air_mass)


def _each(function: Callable[..., float], *columns: ArrayLike) -> Floats:
    return np.asarray(np.vectorize(function, otypes=[float])(*columns))
