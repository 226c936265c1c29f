"""A committee's own observers: the one effect that its retrained forecast keeps, near its sites."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..arrays import Floats

OWN_SOURCE = "your reports"
FADE_DEG = 10.0  # beyond the furthest site, the effect fades to nothing over this arc

_SIGNATURE = '''\
def own_observers_log_odds(latitude_deg: float, longitude_deg: float) -> float:
    """What a committee's own observers add to the log-odds, in a model retrained for it."""
'''
_BODY = """\
    latitude = latitude_deg * {rad}
    longitude = longitude_deg * {rad}
    cosine = cos(latitude) * ({x} * cos(longitude) + {y} * sin(longitude)) + {z} * sin(latitude)
    return {log_odds} * min(max((cosine - {outer}) / {fade}, 0.0), 1.0)
"""
NO_OWN_OBSERVERS_SOURCE = _SIGNATURE + "    return 0.0\n"


@dataclass(frozen=True, eq=False)
class OwnObservers:
    """What they add to the log-odds, in full within `radius_deg` of the unit vector `centre`."""

    log_odds: float
    centre: Floats
    radius_deg: float

    def predict(self, reports: pd.DataFrame) -> Floats:
        outer, fade = self._edge()
        cosine = _directions(reports) @ self.centre
        return np.asarray(self.log_odds * np.clip((cosine - outer) / fade, 0, 1))

    def source(self) -> str:
        outer, fade = self._edge()
        x, y, z = self.centre.tolist()
        numbers = {"x": x, "y": y, "z": z, "outer": outer, "fade": fade, "log_odds": self.log_odds}
        return _SIGNATURE + _BODY.format(rad=np.pi / 180, **numbers)

    def _edge(self) -> tuple[float, float]:
        """The cosine at which the effect ends, and over how much of it the effect fades."""
        inner_deg = min(self.radius_deg, 180.0 - FADE_DEG)
        inner, outer = np.cos(np.radians([inner_deg, inner_deg + FADE_DEG])).tolist()
        return outer, inner - outer


def own_observers(reports: pd.DataFrame, effects: Floats) -> OwnObservers | None:
    own = (reports["source"] == OWN_SOURCE).to_numpy()
    if not own.any():
        return None
    sites = _directions(reports[own])
    centre = sites.sum(axis=0) / np.linalg.norm(sites.sum(axis=0))
    radius_deg = np.degrees(np.arccos(np.clip(sites @ centre, -1, 1))).max()
    return OwnObservers(round(float(effects[own].mean()), 2), centre, float(radius_deg))


def _directions(reports: pd.DataFrame) -> Floats:
    """The unit vector from the Earth's centre to each report's place."""
    latitude, longitude = np.radians(reports[["latitude_deg", "longitude_deg"]].to_numpy(float)).T
    across = np.cos(latitude)
    return np.column_stack(
        [across * np.cos(longitude), across * np.sin(longitude), np.sin(latitude)]
    )
