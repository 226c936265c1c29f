"""Reads a generated map that gives each point on the Earth a label, such as its zone.

A map is a tree of straight cuts through longitude and latitude. It has one leaf more than cuts, and
row n of its bytes holds the nth cut, parents first, and the nth leaf:

    3 bits    the cut's direction
    13 bits   how many cuts lie on its near side
    15 bits   where it is, in steps along its direction
    9 bits    the leaf's label
"""

from math import cos, pi, sin

MAP_ROW_BYTES = 5
STEPS_PER_DEG = 80.0  # the furthest corner, 201° from the centre, stays within 15 bits
CENTRE_STEP = 16384.0
EAST_STEPS = tuple(round(STEPS_PER_DEG * cos(pi * each / 8), 2) for each in range(8))
NORTH_STEPS = tuple(round(STEPS_PER_DEG * sin(pi * each / 8), 2) for each in range(8))
MOST_NEAR_LABELS = 16


class NearLabels:
    """The labels at and around a point.

    own: the point's
    labels: each of those within reach once, which may or may not include its own
    count: how many of `labels` are set
    """

    __slots__ = ("count", "labels", "own")

    def __init__(self) -> None:
        self.own = 0
        self.labels = [0] * MOST_NEAR_LABELS
        self.count = 0


def label_at(rows: bytes, latitude_deg: float, longitude_deg: float) -> int:
    """The label at a point."""
    return labels_near(rows, latitude_deg, longitude_deg, 0.0).own


def labels_near(
    rows: bytes, latitude_deg: float, longitude_deg: float, reach_deg: float
) -> NearLabels:
    """The label at a point, and those across every cut that passes within reach of it."""
    near = NearLabels()
    cuts = len(rows) // MAP_ROW_BYTES - 1
    reach = reach_deg * STEPS_PER_DEG
    near.own = _descend(rows, 0, 0, cuts, latitude_deg, longitude_deg, reach, near)
    return near


def _descend(
    rows: bytes,
    cut: int,
    leaf: int,
    cuts: int,
    latitude_deg: float,
    longitude_deg: float,
    reach: float,
    near: NearLabels,
) -> int:
    """The label in the branch that starts at `cut` and `leaf`. Adds those beside it to `near`."""
    while cuts > 0:
        at = MAP_ROW_BYTES * cut
        direction = rows[at] >> 5
        below = 256 * (rows[at] & 31) + rows[at + 1]
        step = EAST_STEPS[direction] * longitude_deg + NORTH_STEPS[direction] * latitude_deg
        beyond = step + CENTRE_STEP - (128 * rows[at + 2] + (rows[at + 3] >> 1))
        cut += 1
        cuts -= below + 1
        if beyond < 0.0:
            if beyond > -reach:
                far_leaf = leaf + below + 1
                label = _descend(
                    rows, cut + below, far_leaf, cuts, latitude_deg, longitude_deg, reach, near
                )
                _add(near, label)
            cuts = below
        else:
            if beyond < reach:
                label = _descend(rows, cut, leaf, below, latitude_deg, longitude_deg, reach, near)
                _add(near, label)
            cut += below
            leaf += below + 1
    at = MAP_ROW_BYTES * leaf
    return 256 * (rows[at + 3] & 1) + rows[at + 4]


def _add(near: NearLabels, label: int) -> None:
    for index in range(near.count):
        if near.labels[index] == label:
            return
    if near.count < MOST_NEAR_LABELS:
        near.labels[near.count] = label
        near.count += 1
