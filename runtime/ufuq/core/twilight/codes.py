"""The names and codes of the learned twilight models. 0 stands for none."""

MODEL_NAMES = (
    "observed",
    "medium9",
    "full14",
    "observed_red",
    "medium9_elevation",
    "observed_v1",
    "observed_red_v1",
)
OBSERVED = 1
MEDIUM9 = 2
FULL14 = 3
OBSERVED_RED = 4
MEDIUM9_ELEVATION = 5
OBSERVED_V1 = 6
OBSERVED_RED_V1 = 7

# Any base in this range keeps every model's Sun below the horizon.
LEAST_BASE_DEG = 8.0
GREATEST_BASE_DEG = 28.0
