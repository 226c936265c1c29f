"""What the experiments share: the rows, the plan, the runner, and what they produce."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

import numpy as np
import pandas as pd

from ufuq import UfuqError
from ufuq.toolkit import OPTICAL_AID_FEATURES, PAPER_FEATURES

from ..arrays import Integers
from ..artifacts import SEED
from ..crescent.own_observers import OWN_SOURCE
from ..data.cleaning import Cleaned
from ..report import Report
from .plans import Plan
from .regions import FEWEST_LUNATIONS, FEWEST_ROWS, REGION_OF_COUNTRY, can_stand_alone, with_regions
from .runner import Run, Runner
from .search import Candidate, search
from .validation import grouped_folds, shuffled_folds

WITH_AID = PAPER_FEATURES
WITHOUT_AID = tuple(name for name in WITH_AID if name not in OPTICAL_AID_FEATURES)
FEATURE_SETS = {"without optical aid": WITHOUT_AID, "with optical aid": WITH_AID}


def prepare(
    evenings: pd.DataFrame,
    most_rows: int | None,
    own: pd.DataFrame | None = None,
    alone: bool = False,
) -> Cleaned:
    """The paper's preparation of ICOP's evenings, with a user's `own` or of those `alone`."""
    rows = evenings.assign(region=[REGION_OF_COUNTRY[country] for country in evenings["country"]])
    if own is not None:
        own = with_regions(own.assign(country=OWN_SOURCE), evenings)
        rows = pd.concat([own] if alone else [rows, own], ignore_index=True)
    table = Cleaned("evenings", rows)
    table = table.drop(table.rows[list(WITH_AID)].isna().any(axis=1), "a value is missing")
    table = table.drop(table.rows["lag_minutes"] < 0, "the Moon sets before the Sun")
    table = table.drop(table.rows["age_hours"] < 0, "the Sun sets before the conjunction")
    if most_rows is not None:
        order = np.random.default_rng(SEED).permutation(len(table.rows))
        table = table.drop(order >= most_rows, "left out at random, for a quick check")
    if not can_stand_alone(table.rows):
        raise UfuqError(
            f"a study needs {FEWEST_ROWS} reports of a new crescent, with sightings in "
            f"{FEWEST_LUNATIONS} lunations and failures in {FEWEST_LUNATIONS}; "
            "leave out --alone to add yours to the public ones"
        )
    return table.with_rows(table.rows.reset_index(drop=True))


@dataclass
class Study:
    prepared: Cleaned
    plan: Plan
    runner: Runner
    report: Report
    # By file name. Each is fitted only if it is to be saved.
    models: dict[str, Callable[[], Any]] = field(default_factory=dict)

    @property
    def rows(self) -> pd.DataFrame:
        return self.prepared.rows

    @property
    def is_own(self) -> pd.Series:
        """Which rows are the user's."""
        return self.rows["source"] == OWN_SOURCE

    def run(self, title: str) -> Run:
        """Runs jobs under a progress bar with this title."""
        return partial(self.runner.run, title)

    @cached_property
    def folds(self) -> Integers:
        return shuffled_folds(self.rows, self.plan.folds)

    @cached_property
    def published_search(self) -> list[Candidate]:
        """Experiment 3, which experiment 4 builds on."""
        return search(self.rows, WITH_AID, self.folds, self.plan.search, self.run("Experiment 3"))

    @cached_property
    def forecast_search(self) -> list[Candidate]:
        return self.search_for_forecast(self.rows, "Forecast")

    def search_for_forecast(self, rows: pd.DataFrame, title: str) -> list[Candidate]:
        """The search that the honest scores judge, with only what is known before the evening."""
        folds = grouped_folds(rows, self.plan.inner_folds)
        return search(rows, WITHOUT_AID, folds, self.plan.small_search, self.run(title))
