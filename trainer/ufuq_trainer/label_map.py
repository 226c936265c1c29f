"""Fits the tree of straight cuts that `ufuq.core.sky.label_map` reads, to points with any labels.

scikit-learn's trees weigh every class at every point, which is too slow for a million points of 400
classes, and do not prune by the weight missed.
"""

import heapq
from dataclasses import dataclass, field
from itertools import count

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import xlogy

from ufuq import UfuqError
from ufuq.core.sky.label_map import CENTRE_STEP, EAST_STEPS, NORTH_STEPS

from .arrays import Floats, Integers

LABELS = 2**9
MOST_LEAVES = 2**13
# A cut that is useless alone may allow a good one, so the tree is grown larger and then pruned.
OVERGROWTH = 2
_MOST_POSITIONS = 256  # tried for a cut in each direction


@dataclass
class _Node:
    points: Integers
    label: int
    missed: float
    """The weight of the points with another label."""
    gain: float = 0.0
    direction: int = 0
    step: int = 0
    sides: list["_Node"] = field(default_factory=list)


def fit_map(
    latitudes: ArrayLike,
    longitudes: ArrayLike,
    labels: ArrayLike,
    weights: ArrayLike,
    most_leaves: int,
) -> bytes:
    """The map of at most that many leaves, of five bytes each, that misses the least weight.

    Whole weights make it the same on every processor. Away from the points it may say anything.
    """
    classes = np.asarray(labels, np.int64)
    if not (classes.min() >= 0 and classes.max() < LABELS and 0 < most_leaves <= MOST_LEAVES):
        raise UfuqError(f"a map has labels below {LABELS}, and at most {MOST_LEAVES} leaves")
    east, north = np.asarray(longitudes, float), np.asarray(latitudes, float)
    along = np.outer(east, EAST_STEPS) + np.outer(north, NORTH_STEPS)
    steps = np.floor(along + CENTRE_STEP).astype(np.int32)
    root = _grown(steps, classes, np.asarray(weights, float), OVERGROWTH * most_leaves)
    low, high = 0.0, root.missed
    for _ in range(40):
        price = (low + high) / 2
        low, high = (low, price) if _cost(root, price)[1] <= most_leaves else (price, high)
    _cost(root, high, prune=True)
    cuts: list[int] = []
    leaves: list[int] = []
    _list(root, cuts, leaves)
    rows = zip([*cuts, 0], leaves, strict=True)
    return b"".join((cut << 9 | label).to_bytes(5, "big") for cut, label in rows)


def _grown(steps: NDArray[np.int32], labels: Integers, weights: Floats, leaves: int) -> _Node:
    """Always makes the cut that gains most."""
    order = count()
    waiting: list[tuple[float, int, _Node]] = []

    def node_of(points: Integers) -> _Node:
        totals = np.bincount(labels[points], weights[points])
        node = _Node(points, int(totals.argmax()), float(totals.sum() - totals.max()))
        if node.missed:
            present = np.cumsum(totals > 0) - 1
            _choose_cut(node, steps[points], present[labels[points]], weights[points])
        if node.gain > 0:
            heapq.heappush(waiting, (-node.gain, next(order), node))
        return node

    root = node_of(np.flatnonzero(weights > 0))
    for _ in range(leaves - 1):
        if not waiting:
            break
        *_, node = heapq.heappop(waiting)
        is_near = steps[node.points, node.direction] < node.step
        node.sides = [node_of(node.points[is_near]), node_of(node.points[~is_near])]
        node.points = node.points[:0].copy()
    return root


def _choose_cut(node: _Node, steps: NDArray[np.int32], labels: Integers, weights: Floats) -> None:
    """The cut that most lowers the entropy, midway between the points on its two sides."""
    directions, classes = steps.shape[1], int(labels.max()) + 1
    positions = min(_MOST_POSITIONS, 16 + len(labels) // 4)
    least = steps.min(axis=0)
    bins = (steps - least) * positions // (steps.max(axis=0) - least + 1)
    cells = (np.arange(directions) * positions + bins) * classes + labels[:, None]
    sums = np.bincount(cells.ravel(), weights.repeat(directions), directions * positions * classes)
    near = sums.reshape(directions, positions, classes).cumsum(axis=1)
    entropy = _entropy(near) + _entropy(near[:, -1:] - near)
    gains = np.round(entropy[0, -1] - entropy, 3)  # logarithms differ in their last digit
    direction, position = divmod(int(gains.argmax()), positions)
    if gains[direction, position] > 0:
        is_near, along = bins[:, direction] <= position, steps[:, direction]
        node.gain, node.direction = gains[direction, position], direction
        node.step = int(along[is_near].max() + along[~is_near].min()) // 2 + 1


def _entropy(weights: Floats) -> Floats:
    total = weights.sum(axis=-1)
    entropy: Floats = xlogy(total, total) - xlogy(weights, weights).sum(axis=-1)
    return entropy


def _cost(node: _Node, price: float, prune: bool = False) -> tuple[float, int]:
    """The least of missed weight plus a price for each leaf, and that many leaves."""
    if node.sides and (node.missed > price or prune):
        (near_cost, near), (far_cost, far) = (_cost(side, price, prune) for side in node.sides)
        if near_cost + far_cost < node.missed + price:
            return near_cost + far_cost, near + far
        if prune:
            node.sides = []
    return node.missed + price, 1


def _list(node: _Node, cuts: list[int], leaves: list[int]) -> None:
    if not node.sides:
        leaves.append(node.label)
        return
    own = len(cuts)
    cuts.append(0)
    _list(node.sides[0], cuts, leaves)
    cuts[own] = node.direction << 28 | (len(cuts) - own - 1) << 15 | node.step
    _list(node.sides[1], cuts, leaves)
