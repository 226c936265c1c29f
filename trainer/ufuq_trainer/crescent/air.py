"""The aerosol by latitude, season, height and haze. `core.sighting.contrast` evaluates it."""

from dataclasses import astuple, dataclass

import numpy as np
import pandas as pd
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
        season = np.vectorize(contrast.season_of, otypes=[float])(reports["day_of_year"])
        self._summer = season * np.clip(self._latitude / contrast.TROPIC_DEG, -1, 1)

        # The contrast is linear in the aerosol. The arcs of a gated Moon are kept in range.
        arcs = reports["arcv_deg"].clip(lower=0.0), reports["arcl_deg"].clip(lower=1.0)
        contrast_mag = np.vectorize(contrast.contrast_mag, otypes=[float])
        self._without_aerosol = contrast_mag(*arcs, 0.0, self._elevation_m)
        self._air_mass = self._without_aerosol - contrast_mag(*arcs, 1.0, self._elevation_m)
        white_night = np.vectorize(contrast.white_night_mag, otypes=[float])
        self.white_night_mag: Floats = white_night(self._latitude, season)

    def contrast_mag(self, air: Air) -> Floats:
        north = (air.belt_north_deg - self._latitude) / contrast.BELT_NORTH_WIDTH_DEG
        south = (self._latitude - contrast.BELT_SOUTH_DEG) / contrast.BELT_SOUTH_WIDTH_DEG
        in_belt = expit(north) * expit(south)
        growth = air.haze_growth * (self._haze - TYPICAL_HAZE)
        aerosol = (
            (air.clean_aerosol_mag + air.belt_aerosol_mag * in_belt)
            * (1 + air.summer_swing * self._summer)
            * np.exp(growth - air.thinning_per_km * self._elevation_m / 1000)
        )
        return np.asarray(self._without_aerosol - aerosol * self._air_mass)
