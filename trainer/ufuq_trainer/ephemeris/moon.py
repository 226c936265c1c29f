"""Build step: chooses and fits the terms of the lunar series, and tabulates ΔT."""

from pathlib import Path

import numpy as np
from sklearn.linear_model import OrthogonalMatchingPursuit

from ..arrays import Floats
from ..artifacts import SEED, Artifacts
from . import de421
from .de421 import ARCSECOND_RAD, DAYS_PER_CENTURY, signed_rad
from .moon_source import Series, delta_t_module, series_module
from .moon_terms import ANGLES, Term, even_terms, latitude_terms, longitude_terms

EARTH_RADIUS_KM = 6378.137
FITTED_INSTANTS = 6000
HELD_OUT_INSTANTS = 2000
# Every term is paid for in each call. Longitude gets most: 1″ there is 2 s of conjunction.
TERM_COUNTS = {
    "longitude": 80,
    "latitude": 20,
    "parallax": 10,
    "longitude_per_hour": 8,
    "latitude_per_hour": 5,
}
DELTA_T_FIRST_DAY = -73048  # 1800-01-01
DELTA_T_STEP_DAYS = 1826
DELTA_T_STEPS = 82


def generate(data_dir: Path | None) -> Artifacts:
    instants = FITTED_INSTANTS + HELD_OUT_INSTANTS
    tt_days = np.random.default_rng(SEED).uniform(de421.FIRST_DAY, de421.LAST_DAY, instants)
    centuries = (tt_days - 0.5) / DAYS_PER_CENTURY
    angles = {name: angle.radians(centuries) for name, angle in ANGLES.items()}
    targets = _targets_arcsec(tt_days, angles["w"])
    angles["u"] = angles["f"] + targets["longitude"] * ARCSECOND_RAD
    candidates = {
        "longitude": longitude_terms(),
        "latitude": latitude_terms("sin"),
        "parallax": even_terms(),
        "longitude_per_hour": even_terms(),
        "latitude_per_hour": latitude_terms("cos"),
    }
    fitted, scores = {}, {}
    for name, terms in candidates.items():
        waves = np.column_stack([term.values(angles, centuries) for term in terms])
        fitted[name], errors = _fit(terms, waves, targets[name], TERM_COUNTS[name])
        scores[name] = {
            "terms": len(fitted[name]),
            "candidates": len(terms),
            "held_out_rms_arcsec": round(float(np.sqrt(np.mean(errors**2))), 1),
            "held_out_worst_arcsec": round(float(np.abs(errors).max()), 1),
        }
    table_days = DELTA_T_FIRST_DAY + DELTA_T_STEP_DAYS * np.arange(DELTA_T_STEPS, dtype=float)
    delta_t = delta_t_module(DELTA_T_FIRST_DAY, DELTA_T_STEP_DAYS, de421.delta_t_s(table_days))
    return Artifacts(
        {
            "runtime/ufuq/core/models/moon_series.py": series_module(fitted),
            "runtime/ufuq/core/models/delta_t.py": delta_t,
        },
        {"reference": "JPL DE421, 1900-2050", "seed": SEED, "series": scores},
    )


def _targets_arcsec(tt_days: Floats, mean_longitude: Floats) -> dict[str, Floats]:
    longitude, latitude, distance_km = de421.apparent_position("moon", tt_days)
    next_longitude, next_latitude, _ = de421.apparent_position("moon", tt_days + 1 / 1440)
    radians = {
        "longitude": signed_rad(longitude - mean_longitude),
        "latitude": latitude,
        "parallax": EARTH_RADIUS_KM / distance_km,
        "longitude_per_hour": signed_rad(next_longitude - longitude) * 60,
        "latitude_per_hour": (next_latitude - latitude) * 60,
    }
    return {name: values / ARCSECOND_RAD for name, values in radians.items()}


def _fit(terms: list[Term], waves: Floats, target: Floats, count: int) -> tuple[Series, Floats]:
    """The `count` terms that explain most, and their errors at the held-out instants."""
    fitted, held_out = slice(FITTED_INSTANTS), slice(FITTED_INSTANTS, None)
    norms = np.linalg.norm(waves[fitted], axis=0)
    pursuit = OrthogonalMatchingPursuit(n_nonzero_coefs=count, fit_intercept=False)
    amplitudes = pursuit.fit(waves[fitted] / norms, target[fitted]).coef_ / norms
    series = {terms[index]: float(amplitudes[index]) for index in np.flatnonzero(amplitudes)}
    return series, waves[held_out] @ amplitudes - target[held_out]
