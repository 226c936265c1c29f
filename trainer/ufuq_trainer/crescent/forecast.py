"""The recipe of the default forecast. `ufuq.core.visibility` evaluates what it produces."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.ensemble import HistGradientBoostingClassifier

from ufuq.core.sighting.gates import gate

from ..arrays import Floats
from ..data.crescent import KEPT_FOR_TESTING
from .air import LEAST, MOST, PRIOR, PRIOR_SPREAD, Air, Evenings
from .curve import Curve, fit_curve, sites_of
from .own_observers import OWN_SOURCE, OwnObservers, own_observers
from .trees import INPUTS, fit_trees

# The columns that the runtime's two seasonal probabilities take, in order.
GATE_ARGUMENTS = ("age_hours", "lag_minutes", "arcl_deg", "arcv_deg")
ARGUMENTS = (
    *(*GATE_ARGUMENTS, "width_arcmin", "cloud", "haze"),
    *("latitude_deg", "longitude_deg", "day_of_year", "elevation_m"),
)
PARTLY_CLOUDY = 1.0


@dataclass(frozen=True, eq=False)
class Forecast:
    """By eye, the mean of the trees and a curve; where the eye fails, another curve for optics.

    An overcast sky lets through a share of the chance under a partly cloudy one.
    """

    air: Air
    own: OwnObservers | None
    trees: HistGradientBoostingClassifier
    eye_curve: Curve
    optics_curve: Curve
    eye_overcast_share: float = 1.0
    optics_overcast_share: float = 1.0

    def naked_eye(self, reports: pd.DataFrame) -> Floats:
        return gates(reports) * self._by_eye(reports)

    def optical_aid(self, reports: pd.DataFrame) -> Floats:
        return gates(reports) * (1 - (1 - self._by_eye(reports)) * (1 - self.optics_alone(reports)))

    def optics_alone(self, reports: pd.DataFrame) -> Floats:
        evenings = Evenings(reports)
        contrast = evenings.usual_contrast_mag - evenings.white_night_mag
        chance = self.optics_curve.chance(contrast, reports)
        return np.asarray(chance * _through_cloud(reports, self.optics_overcast_share))

    def halves(self, reports: pd.DataFrame) -> tuple[Floats, Floats]:
        """The chance by eye that the trees give, and that the curve gives, before the gates."""
        evenings = Evenings(reports)
        skill = self.own.predict(reports) if self.own else 0.0
        contrast = evenings.contrast_mag(self.air) - evenings.white_night_mag
        through = _through_cloud(reports, self.eye_overcast_share)
        return (
            through * expit(self.trees.decision_function(tree_inputs(reports, evenings)) + skill),
            through * self.eye_curve.chance(contrast, reports, skill),
        )

    def _by_eye(self, reports: pd.DataFrame) -> Floats:
        by_trees, by_curve = self.halves(reports)
        weight = 0.5 * np.clip(1 - Evenings(reports).white_night_mag, 0, 1)
        return np.asarray(by_curve + weight * (by_trees - by_curve))


def fit_forecast(reports: pd.DataFrame) -> Forecast:
    """Fit to the reports that pass the physical gates; the others are zero by rule."""
    reports = reports[(gates(reports) > 0) & (reports["source"] != KEPT_FOR_TESTING)]
    is_overcast = reports["cloud"] > PARTLY_CLOUDY
    forecast, overcast = _fit_open_skies(reports[~is_overcast]), reports[is_overcast]
    tried = optics_were_needed(overcast).to_numpy()
    return replace(
        forecast,
        eye_overcast_share=_share(overcast["seen_by_eye"], forecast.naked_eye(overcast)),
        optics_overcast_share=_share(
            overcast["seen_with_aid"][tried], forecast.optics_alone(overcast)[tried]
        ),
    )


def gates(reports: pd.DataFrame) -> Floats:
    """The runtime's physical gate for each report: 0 where no sighting is possible."""
    columns = (reports[name] for name in GATE_ARGUMENTS)
    return np.asarray(np.vectorize(gate, otypes=[float])(*columns))


def optics_were_needed(reports: pd.DataFrame) -> pd.Series:
    """Which reports tell what binoculars or a telescope showed after the eye had failed."""
    return (reports["seen_by_eye"] == 0) & reports["seen_with_aid"].notna()


def tree_inputs(reports: pd.DataFrame, evenings: Evenings) -> pd.DataFrame:
    """The trees are given the contrast in standard air, and learn how places differ unaided."""
    inputs = reports.assign(contrast_mag=evenings.standard_contrast_mag, summer=evenings.summer)
    return inputs[list(INPUTS)]


def _fit_open_skies(reports: pd.DataFrame) -> Forecast:
    evenings = Evenings(reports)
    fit = fit_curve(
        reports,
        reports["seen_by_eye"].to_numpy(float),
        lambda each: evenings.contrast_mag(Air(*PRIOR + PRIOR_SPREAD * each)),
        ((np.array([LEAST, MOST]) - PRIOR) / PRIOR_SPREAD).T,
    )
    air = Air(*(float(f"{each:.3g}") for each in PRIOR + PRIOR_SPREAD * fit.parameters))
    # The trees would credit a committee's skill to its latitude, all round the world.
    public = reports["source"] != OWN_SOURCE
    trees = fit_trees(
        tree_inputs(reports, evenings)[public],
        reports["seen_by_eye"][public],
        sites_of(reports[public]),
    )
    tried = optics_were_needed(reports).to_numpy()
    optics = fit_curve(
        reports[tried],
        reports["seen_with_aid"][tried].to_numpy(float),
        lambda _: evenings.usual_contrast_mag[tried],
        np.empty((0, 2)),
    )
    own = own_observers(reports, fit.observers_log_odds)
    return Forecast(air, own, trees, fit.curve, optics.curve)


def _share(seen: pd.Series, expected: Floats) -> float:
    """Sightings made for each one expected. Half of one in one is added, for when they are few."""
    return round(min(float((seen.sum() + 0.5) / (expected.sum() + 1)), 1.0), 2)


def _through_cloud(reports: pd.DataFrame, overcast_share: float) -> Floats:
    return np.asarray(np.interp(reports["cloud"], (1, 2), (1, overcast_share)))
