"""The height of the ground, in the countries whose authorities lower the horizon with it."""

from ..models.heights import (
    CELLS_PER_DEG,
    HEIGHT_CODES,
    ROOT_M_PER_STEP,
    RUN_FIRST_CELLS,
    RUN_STARTS,
    ZERO_CODE,
)


def ground_height_m(latitude_deg: float, longitude_deg: float) -> float:
    """The height of the town at a place, or else of the terrain, to ten metres.

    It is zero outside the countries that `models.heights` lists.
    """
    row = int((90.0 - latitude_deg) * CELLS_PER_DEG)
    cell = row * 360 * CELLS_PER_DEG + int((longitude_deg + 180.0) * CELLS_PER_DEG)
    run = 0
    beyond = len(RUN_FIRST_CELLS)
    while beyond - run > 1:
        middle = (run + beyond) // 2
        if RUN_FIRST_CELLS[middle] <= cell:
            run = middle
        else:
            beyond = middle
    index = RUN_STARTS[run] + cell - RUN_FIRST_CELLS[run]
    if not RUN_STARTS[run] <= index < RUN_STARTS[run + 1]:
        return 0.0
    root_m = (HEIGHT_CODES[index] - ZERO_CODE) * ROOT_M_PER_STEP
    return (root_m * root_m + 5.0) // 10.0 * 10.0
