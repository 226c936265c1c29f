"""Compares generated code with the estimator that it came from, on and beside its thresholds."""

import json

import numpy as np
import pytest
import sklearn
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from support.tools import ROOT
from ufuq_trainer.export.vectors import estimator_splits, library_outputs, threshold_rows

_BUILT_WITH = json.loads((ROOT / "generated/manifest.json").read_bytes())["libraries"][
    "scikit-learn"
]
same_scikit_learn = pytest.mark.skipif(
    sklearn.__version__.split(".")[:2] != _BUILT_WITH.split(".")[:2],
    reason=f"the shipped trees are from scikit-learn {_BUILT_WITH}; another release grows others",
)


def rows_within(rows):
    """Rows anywhere in the box that `rows` span."""
    bounds = zip(np.min(rows, axis=0).tolist(), np.max(rows, axis=0).tolist(), strict=True)
    return st.tuples(*(st.floats(low, high) for low, high in bounds)).map(list)


def rows_on_thresholds(splits, starts):
    """Three rows that reach one split: on its threshold, and on the double either side."""
    indices = st.integers(0, len(splits) - 1)
    return st.builds(lambda index, start: splits[index].rows(start), indices, starts)


def assert_parity(function, estimator, rows, *, margin=False, tolerance=1e-12, examples=25):
    """`function` answers as `estimator` on `rows`, at up to 5,000 splits, and on drawn rows."""
    rows = np.asarray(rows, dtype=float).tolist()
    splits = estimator_splits(estimator, margin=margin)

    def compare(inputs):
        outputs = library_outputs(estimator, inputs, margin=margin)
        assert_matches_vectors(function, {"inputs": inputs, "outputs": outputs}, tolerance)

    compare(rows + threshold_rows(splits, rows, 5000))

    starts = rows_within(rows)
    batches = st.lists(starts, min_size=3, max_size=3)
    if splits:
        batches = st.builds(list.__add__, rows_on_thresholds(splits, starts), batches)

    @settings(max_examples=examples, phases=[Phase.generate])
    @given(batches)
    def drawn(inputs):
        compare(inputs)

    drawn()


def assert_matches_vectors(function, vectors, tolerance=1e-12):
    assert vectors["inputs"]
    for row, expected in zip(vectors["inputs"], vectors["outputs"], strict=True):
        actual = function(*row)
        assert actual == pytest.approx(expected, rel=tolerance, abs=tolerance), (
            f"{actual!r} instead of {expected!r} at {row}"
        )
