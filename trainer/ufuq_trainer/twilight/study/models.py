"""The terms and the models of the published analysis."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from gplearn.genetic import SymbolicRegressor
from sklearn.compose import TransformedTargetRegressor
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
from xgboost import XGBRegressor

from ufuq.core.twilight import learned as twilight
from ufuq.core.twilight.features import DAY_RAD

from ...artifacts import SEED

# "lat" is the absolute latitude, and "sin2" the sine of twice the year's phase.
SEASONS = ("sin", "cos", "sin2", "cos2")
INTERACTIONS = tuple(f"lat {wave}" for wave in SEASONS)
CURVATURE = ("lat²", "lat² sin", "lat² cos", "lat³")
THIRD_HARMONIC = ("sin3", "cos3", "lat sin3", "lat cos3")
SIGNED = ("latitude", "latitude sin", "latitude cos")
SIMPLE_5 = ("lat", *SEASONS)
MEDIUM_9 = (*SIMPLE_5, *INTERACTIONS)
FULL_14 = (*MEDIUM_9, *CURVATURE, "elevation_m")
BASE_6 = (*SIMPLE_5, "elevation_m")
TREE_TERMS = (*FULL_14, *SIGNED)
FORMULAS = {
    "fajr": {"Medium-9": twilight.medium9_fajr_deg, "Full-14": twilight.full14_fajr_deg},
    "isha": {"Medium-9": twilight.medium9_isha_deg, "Full-14": twilight.full14_isha_deg},
}
FIXED_ANGLES_DEG = (18.0, 15.0)
# Each tree of a forest draws at most this many rows, which keeps a large file to minutes.
MAX_ROWS_PER_TREE = 4_000


class Size(NamedTuple):
    trees: int
    population: int
    generations: int


FULL_SIZE = Size(trees=200, population=1000, generations=20)
QUICK_SIZE = Size(trees=4, population=32, generations=2)


class Model(NamedTuple):
    """Without an estimator, the one column is the answer."""

    name: str
    columns: tuple[str, ...]
    estimator: Pipeline | None = None


def with_terms(rows: pd.DataFrame, prayer: str) -> pd.DataFrame:
    """Add a column for every term, and for the answer of every fixed formula."""
    lat, phase = rows.latitude.abs(), rows.day_of_year * DAY_RAD
    waves = {
        f"{wave.__name__}{suffix}": wave(cycles * phase)
        for cycles, suffix in ((1, ""), (2, "2"), (3, "3"))
        for wave in (np.sin, np.cos)
    }
    terms = {"lat": lat, "lat²": lat**2, "lat³": lat**3, **waves}
    terms |= {f"lat {name}": lat * wave for name, wave in waves.items()}
    for name in ("sin", "cos"):
        terms[f"lat² {name}"] = lat**2 * waves[name]
        terms[f"latitude {name}"] = rows.latitude * waves[name]
    for name, formula in FORMULAS[prayer].items():
        heights_m = rows.elevation_m * (name == "Full-14")
        terms[name] = list(map(formula, rows.latitude, rows.day_of_year, heights_m))
    terms |= {f"Fixed {angle:g}°": angle for angle in FIXED_ANGLES_DEG}
    return rows.assign(**terms).reset_index(drop=True)


def linear(name: str, columns: tuple[str, ...], regressor: Any = None, degree: int = 1) -> Model:
    steps = [
        ("scale", StandardScaler()),
        ("expand", PolynomialFeatures(degree, include_bias=False)),
        ("model", regressor or LinearRegression()),
    ]
    return Model(name, columns, Pipeline(steps))


def boosting(name: str, columns: tuple[str, ...], size: Size) -> Model:
    regressor = XGBRegressor(
        n_estimators=size.trees,
        max_depth=5,
        learning_rate=0.1,
        importance_type="total_gain",
        random_state=SEED,
        n_jobs=1,
    )
    return Model(name, columns, Pipeline([("model", regressor)]))


def symbolic(name: str, columns: tuple[str, ...], population: int, generations: int) -> Model:
    regressor = SymbolicRegressor(
        population_size=population,
        generations=generations,
        parsimony_coefficient=0.005,
        feature_names=columns,
        random_state=SEED,
    )
    # The search draws its constants at random, and would spend itself on finding the mean.
    centred = TransformedTargetRegressor(regressor, transformer=StandardScaler(with_std=False))
    return Model(name, columns, Pipeline([("model", centred)]))


def all_models(size: Size, row_count: int) -> list[Model]:
    forest = RandomForestRegressor(
        n_estimators=size.trees // 2,
        max_depth=10,
        max_features=1 / 3,
        max_samples=MAX_ROWS_PER_TREE if row_count > 2 * MAX_ROWS_PER_TREE else None,
        random_state=SEED,
    )
    tree_terms = {"": TREE_TERMS, ", with longitude": (*TREE_TERMS, "longitude")}
    return [
        *(Model(f"Fixed {angle:g}°", (f"Fixed {angle:g}°",)) for angle in FIXED_ANGLES_DEG),
        *(Model(f"{name}, as published", (name,)) for name in FORMULAS["fajr"]),
        *(
            linear(f"{len(terms)} terms", terms)
            for terms in (SIMPLE_5, MEDIUM_9, FULL_14, (*FULL_14, *THIRD_HARMONIC))
        ),
        linear("Ridge 10, 9 terms", MEDIUM_9, Ridge(10.0)),
        *(linear(f"Ridge {alpha:g}", FULL_14, Ridge(alpha)) for alpha in (0.01, 0.1, 1.0, 10.0)),
        *(
            linear(f"Lasso {alpha:g}", FULL_14, Lasso(alpha, precompute=True, max_iter=100_000))
            for alpha in (0.001, 0.01, 0.1, 1.0)
        ),
        *(linear(f"Polynomial, degree {degree}", BASE_6, degree=degree) for degree in (2, 3)),
        *(
            Model(f"Random forest{suffix}", terms, Pipeline([("model", forest)]))
            for suffix, terms in tree_terms.items()
        ),
        *(boosting(f"Boosting{suffix}", terms, size) for suffix, terms in tree_terms.items()),
        # A smaller search than the ones of its own section, since it runs in every fold.
        symbolic("Symbolic", SIMPLE_5, size.population // 4, size.generations // 2),
    ]
