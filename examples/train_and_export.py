"""Train boosted trees, turn them into plain Python through m2cgen, and prove the two equal.

    pip install ".[train]" hypothesis
    python examples/train_and_export.py

The shipped crescent model takes the same path, from real reports. These are made up, so that
nothing is downloaded.
"""

from datetime import date, timedelta

import numpy as np
import pandas as pd
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.ensemble import HistGradientBoostingClassifier

import ufuq
from ufuq_trainer.export.python import loaded, python_function
from ufuq_trainer.export.vectors import estimator_splits, library_outputs

# 1. Reports: the runtime gives the geometry, and a made-up observer needs a V of about 5.
chance = np.random.default_rng(0)
cairo = ufuq.Place(30.04, 31.24, "Africa/Cairo")
evenings = (ufuq.crescent(cairo, date(2000, 1, 1) + timedelta(days)) for days in range(9000))
rows = [(moon.odeh_v, chance.integers(3)) for moon in evenings if moon.reason is None]
reports = pd.DataFrame(rows, columns=["odeh_v", "cloud"], dtype=float).round(1)
seen = reports.odeh_v - 3 * reports.cloud > chance.logistic(5, 1.5, len(reports))

# 2. scikit-learn fits trees in which a better Moon, or less cloud, never lowers the chance.
model = HistGradientBoostingClassifier(max_iter=5, max_depth=2, learning_rate=0.5)
model.set_params(monotonic_cst=[1, -1]).fit(reports, seen)
print(f"Fitted {model.n_iter_} trees to {len(reports)} made-up reports.\n")

# 3. m2cgen writes them as code that needs no library.
source = python_function(model, "chance_of_sighting", list(reports))
print(source)
generated = loaded(source, "chance_of_sighting")

# 4. Hypothesis looks for an input on which the two differ. Random numbers never land on a
# threshold, so each is also moved onto one, and onto the doubles either side of it.
splits, differences = estimator_splits(model), []


@settings(database=None, deadline=None, derandomize=True)
@given(st.tuples(st.floats(-10, 40), st.floats(0, 2)), st.sampled_from(splits))
def compare(row, split):
    inputs = [list(row), *split.rows(row)]
    for each, expected in zip(inputs, library_outputs(model, inputs), strict=True):
        differences.append(abs(generated(*each) - expected))
        assert differences[-1] < 1e-12


compare()
print(f"\nEqual to scikit-learn on {len(differences)} inputs, at most {max(differences):g} apart.")
