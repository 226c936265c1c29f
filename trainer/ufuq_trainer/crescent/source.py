"""A fitted forecast as the source of `ufuq.core.models.crescent`."""

from collections.abc import Sequence
from dataclasses import asdict

import numpy as np
from m2cgen import ast
from numpy.typing import ArrayLike

from ..export.assemblers.scope import broken_line, total
from ..export.python import python_function, python_module
from .curve import PLAIN_MAG, WORTH_WHEN_PLAIN, Curve
from .forecast import Forecast
from .own_observers import NO_OWN_OBSERVERS_SOURCE
from .trees import INPUTS

_TREES_DOC = """Log-odds of a sighting by eye: {count} boosted trees, one to a line.

contrast_mag: in standard air, at the best time
odeh_v, arcv_deg, arcl_deg: at the best time
cloud, haze, latitude_deg, elevation_m: as in `ufuq.core.visibility`
summer: 1 at the place's midsummer, and -1 at its midwinter
"""
_MEANINGS = {
    "clean_aerosol_mag": "extinction by aerosol at the zenith, at sea level, outside the belt",
    "belt_aerosol_mag": "what the belt of desert dust and humid air adds",
    "belt_north_deg": "the latitude at which that belt is down to half",
    "summer_swing": "the share by which summer adds to the aerosol, and winter takes from it",
    "thinning_per_km": "the logarithm of its fall with each kilometre of height",
    "haze_growth": "the logarithm of its rise with each level of reported haze",
    "eye_overcast_share": "of the chance under a partly cloudy sky, what an overcast one leaves",
    "optics_overcast_share": "the same for optics, where the eye has failed",
}


def fitted_constants(forecast: Forecast) -> dict[str, float]:
    return asdict(forecast.air) | {
        "eye_overcast_share": forecast.eye_overcast_share,
        "optics_overcast_share": forecast.optics_overcast_share,
    }


def forecast_source(forecast: Forecast) -> str:
    constants = "\n".join(
        f"{name.upper()} = {value!r}  # {_MEANINGS[name]}"
        for name, value in fitted_constants(forecast).items()
    )
    trees = python_function(
        forecast.trees,
        "eye_trees_log_odds",
        list(INPUTS),
        margin=True,
        doc=_TREES_DOC.format(count=forecast.trees.n_iter_),
        check_finite=False,
    )
    return python_module(
        "The learned parts of the crescent forecast. `ufuq.core.visibility` puts them together.",
        constants,
        trees,
        *_curve_sources("eye", forecast.eye_curve, "to the eye"),
        *_curve_sources("optics", forecast.optics_curve, "in optics, if not to the eye"),
        forecast.own.source() if forecast.own else NO_OWN_OBSERVERS_SOURCE,
    )


def _curve_sources(name: str, curve: Curve, how: str) -> tuple[str, str]:
    constant, slope, by_cloud, *by_haze = curve.standing_out
    cloud_blocks, haze_blocks = curve.blocking
    counted = np.array([0, PLAIN_MAG, PLAIN_MAG + WORTH_WHEN_PLAIN])
    return (
        _sum_of_lines(
            f"{name}_curve_log_odds",
            f"Log-odds that the crescent stands out {how}: a smooth curve.",
            contrast_mag=((0, PLAIN_MAG, PLAIN_MAG + 1), constant + slope * counted),
            cloud=((0, 1, 2), (0, -by_cloud, -by_cloud)),
            haze=((0, 1, 2, 3), -np.cumsum([0, *by_haze])),
        ),
        _sum_of_lines(
            f"{name}_curve_blocking",
            "Cloud and haze let even a bright Moon through with a chance of only exp(-blocking).",
            cloud=((0, 1, 2), (0, cloud_blocks, cloud_blocks)),
            haze=((0, 2, 3), (0, 0, haze_blocks)),
        ),
    )


def _sum_of_lines(name: str, doc: str, **knots: tuple[Sequence[float], ArrayLike]) -> str:
    """A function that adds up a broken line in each of its arguments."""
    formula = total(
        broken_line(ast.FeatureRef(column), x, np.asarray(y).round(6))
        for column, (x, y) in enumerate(knots.values())
    )
    return python_function(formula, name, list(knots), doc=doc, check_finite=False)
