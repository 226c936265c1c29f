"""One decision tree, with thresholds that send every double the way the library sends it."""

import math
from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any

import numpy as np
from m2cgen import ast
from m2cgen.assemblers.tree import TREE_LEAF, TreeModelAssembler
from numpy.typing import NDArray

from ufuq import UfuqError

from ...arrays import Floats
from ..program import Expression
from .formula import applied
from .scope import Inputs

# Python's parser gives up at 200 nested brackets.
MAX_DEPTH = 100
MAX_NODES = 1_000_000


def last_double_left(thresholds: NDArray[np.floating]) -> Floats:
    """For each threshold, the largest double that is not above it once cast to float32."""
    below = thresholds.astype(np.float32)
    below = np.where(below > thresholds, np.nextafter(below, np.float32(-np.inf)), below)
    halfway = (below.astype(np.float64) + np.nextafter(below, np.float32(np.inf))) / 2
    # A tie is rounded to the even neighbour, which may be either.
    return np.where(halfway.astype(np.float32) == below, halfway, np.nextafter(halfway, -np.inf))


def check_size(node_count: int) -> None:
    if node_count > MAX_NODES:
        raise UfuqError(f"the trees have {node_count:,} nodes; the limit is {MAX_NODES:,}")


def branches(
    inputs: Inputs,
    *,
    left: Sequence[int],
    right: Sequence[int],
    feature: Sequence[int],
    threshold: Sequence[float],
    leaf: Callable[[int], Expression],
) -> Expression:
    """A tree from its arrays by node. Node 0 is the root; a leaf has no left child above 0."""
    tree = SimpleNamespace(
        children_left=np.where(np.greater(left, 0), np.asarray(left, dtype=int), TREE_LEAF),
        children_right=right,
        feature=feature,
        threshold=threshold,
    )
    return _Tree(SimpleNamespace(tree_=tree), inputs, leaf).assemble()


class _Tree(TreeModelAssembler):  # type: ignore[misc]
    """m2cgen's tree, on any inputs and leaves, without the splits that change nothing."""

    def __init__(self, model: Any, inputs: Inputs, leaf: Callable[[int], Expression]) -> None:
        super().__init__(model)
        self._inputs, self._assemble_leaf, self._depth = inputs, leaf, 0

    def _assemble_branch(self, node_id: int) -> Expression:
        if self._depth == MAX_DEPTH:
            raise UfuqError(f"a tree is deeper than the limit of {MAX_DEPTH}; set max_depth")
        self._depth += 1
        branch = super()._assemble_branch(node_id)
        self._depth -= 1
        # An infinite threshold only separates missing values, which never reach the model.
        if branch.test.right.value == math.inf or branch.body == branch.orelse:
            return branch.body
        return ast.IfExpr(applied(branch.test, self._inputs), branch.body, branch.orelse)


def casting_tree(estimator: Any, inputs: Inputs, leaf: Callable[[int], Expression]) -> Expression:
    """A scikit-learn tree, which casts its inputs to float32 before it compares them."""
    tree = estimator.tree_
    return branches(
        inputs,
        left=tree.children_left,
        right=tree.children_right,
        feature=tree.feature,
        threshold=last_double_left(tree.threshold).tolist(),
        leaf=leaf,
    )


def numeric_trees(
    estimators: Sequence[Any], inputs: Inputs, leaves: Sequence[Floats]
) -> list[Expression]:
    """scikit-learn trees, each with the number that its array in `leaves` holds for a node."""
    check_size(sum(len(values) for values in leaves))
    return [
        casting_tree(estimator, inputs, numbers(values))
        for estimator, values in zip(estimators, leaves, strict=True)
    ]


def numbers(values: NDArray[np.floating]) -> Callable[[int], Expression]:
    return lambda node: ast.NumVal(values[node])
