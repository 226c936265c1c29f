"""The recipe of the default forecast. `ufuq.core.visibility` evaluates what it produces."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.metrics import brier_score_loss

from ufuq.core.sighting.gates import gate
from ufuq.core.sighting.weather import TYPICAL_HAZE
from ufuq.core.visibility import LEAST_V

from ..arrays import Floats
from ..data.crescent import KEPT_FOR_TESTING
from .air import LEAST, MOST, PRIOR, PRIOR_SPREAD, Air, Evenings
from .curve import Curve, fit_curve
from .own_observers import OwnObservers, own_observers
from .trees import LEVELS, fit_trees, widest_span_mag

# The columns that the runtime's two seasonal probabilities take, in order.
GATE_ARGUMENTS = ("age_hours", "lag_minutes", "arcl_deg", "arcv_deg")
ARGUMENTS = (
    *(*GATE_ARGUMENTS, "width_arcmin", "cloud", "haze"),
    *("latitude_deg", "longitude_deg", "day_of_year", "elevation_m"),
)
# The most by which the chance may differ between two places with the same V and weather.
MOST_SPREAD = 0.44
_MARGINAL_V = (1.0, 12.0)
_SHIFTS_MAG = np.arange(-0.4, 0.41, 0.05)


@dataclass(frozen=True)
class Usual:
    """The contrast that goes with a V and a haze, named as in `ufuq.core.models.crescent`."""

    usual_mag: float
    usual_mag_per_log_v: float
    usual_mag_per_haze: float

    def contrast_mag(self, reports: pd.DataFrame) -> Floats:
        factors = self.usual_mag, self.usual_mag_per_log_v, self.usual_mag_per_haze
        return np.asarray(_usual_terms(reports) @ factors)


@dataclass(frozen=True, eq=False)
class Sight:
    """One means of looking: the sky must be open, and the trees say if the crescent stands out."""

    curve: Curve
    trees: HistGradientBoostingClassifier

    def predict(self, inputs: pd.DataFrame) -> Floats:
        return np.asarray(self.curve.sky_is_open(inputs) * self.trees.predict_proba(inputs)[:, 1])


@dataclass(frozen=True, eq=False)
class Forecast:
    """`eye` gives the chance by eye; `optics` the chance that optics succeed where it fails."""

    air: Air
    usual: Usual
    place_reach_mag: float
    own: OwnObservers | None
    eye: Sight
    optics: Sight

    def naked_eye(self, reports: pd.DataFrame) -> Floats:
        return gates(reports) * self._by_eye(reports)

    def optical_aid(self, reports: pd.DataFrame) -> Floats:
        return gates(reports) * (1 - (1 - self._by_eye(reports)) * (1 - self.optics_alone(reports)))

    def optics_alone(self, reports: pd.DataFrame) -> Floats:
        return self.optics.predict(optics_inputs(reports, self.usual))

    def eye_inputs(self, reports: pd.DataFrame) -> pd.DataFrame:
        evenings, usual = Evenings(reports), self.usual.contrast_mag(reports)
        reach = self.place_reach_mag
        contrast = np.clip(evenings.contrast_mag(self.air), usual - reach, usual + reach)
        own = self.own.predict(reports) if self.own else 0.0
        return _tree_inputs(reports, contrast - evenings.white_night_mag + own)

    def _by_eye(self, reports: pd.DataFrame) -> Floats:
        return self.eye.predict(self.eye_inputs(reports))


def fit_forecast(reports: pd.DataFrame) -> Forecast:
    """Fit to the reports that pass the physical gates; the others are zero by rule."""
    reports = reports[(gates(reports) > 0) & (reports["source"] != KEPT_FOR_TESTING)]
    evenings = Evenings(reports)
    fit = fit_curve(
        reports,
        reports["seen_by_eye"].to_numpy(float),
        lambda each: evenings.contrast_mag(Air(*PRIOR + PRIOR_SPREAD * each)),
        ((np.array([LEAST, MOST]) - PRIOR) / PRIOR_SPREAD).T,
    )
    air = Air(*(float(f"{each:.3g}") for each in PRIOR + PRIOR_SPREAD * fit.parameters))
    contrast = evenings.contrast_mag(air)
    eye = Sight(fit.curve, fit_trees(_tree_inputs(reports, contrast), fit.surprise, fit.curve))
    # A hair under, so that the two ends cannot lie on two splits at once.
    reach = round(widest_span_mag(eye.trees, MOST_SPREAD) / 2 - 0.001, 3)
    usual = _fit_usual(reports, contrast, eye, reach)
    own = own_observers(reports, fit.observers_mag)
    return Forecast(air, usual, reach, own, eye, _fit_optics(reports, usual))


def gates(reports: pd.DataFrame) -> Floats:
    """The runtime's physical gate for each report: 0 where no sighting is possible."""
    columns = (reports[name] for name in GATE_ARGUMENTS)
    return np.asarray(np.vectorize(gate, otypes=[float])(*columns))


def optics_were_needed(reports: pd.DataFrame) -> pd.Series:
    """Which reports tell what binoculars or a telescope showed after the eye had failed."""
    return (reports["seen_by_eye"] == 0) & reports["seen_with_aid"].notna()


def optics_inputs(reports: pd.DataFrame, usual: Usual) -> pd.DataFrame:
    contrast = usual.contrast_mag(reports.assign(haze=TYPICAL_HAZE))
    return _tree_inputs(reports, contrast - Evenings(reports).white_night_mag)


def _fit_optics(reports: pd.DataFrame, usual: Usual) -> Sight:
    tried = reports[optics_were_needed(reports)]
    inputs, found = optics_inputs(tried, usual), tried["seen_with_aid"].to_numpy(float)
    fit = fit_curve(tried, found, lambda _: inputs["contrast_mag"].to_numpy(), np.empty((0, 2)))
    return Sight(fit.curve, fit_trees(inputs, fit.surprise, fit.curve))


def _fit_usual(reports: pd.DataFrame, contrast: Floats, eye: Sight, reach_mag: float) -> Usual:
    """A line through the marginal evenings, moved to where keeping near it does least harm."""
    marginal = reports["odeh_v"].between(*_MARGINAL_V).to_numpy()
    reports, contrast = reports[marginal], contrast[marginal]
    terms = _usual_terms(reports)
    factors = np.linalg.lstsq(terms, contrast)[0]

    def harm(shift_mag: float) -> float:
        line = terms @ factors + shift_mag
        near = _tree_inputs(reports, np.clip(contrast, line - reach_mag, line + reach_mag))
        return float(brier_score_loss(reports["seen_by_eye"], eye.predict(near)))

    factors[0] += min(_SHIFTS_MAG, key=harm)
    return Usual(*factors.round(2).tolist())


def _usual_terms(reports: pd.DataFrame) -> Floats:
    log_v = np.log((reports["odeh_v"] - LEAST_V).clip(lower=0.1))
    return np.column_stack([np.ones(len(reports)), log_v, -reports["haze"]])


def _tree_inputs(reports: pd.DataFrame, contrast: Floats) -> pd.DataFrame:
    return reports.assign(contrast_mag=contrast)[list(LEVELS)]
