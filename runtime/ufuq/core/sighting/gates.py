"""What the crescent forecast takes as given and does not learn."""

from .empirical import DANJON_LIMIT_DEG

# Reports say little about a wide Moon that is barely above the Sun, where V is still large. No
# record that we hold has one seen below the first arc of vision; the chance fades in to the second.
LEAST_ARCV_DEG = 2.0
FADING_ARCV_DEG = 6.0


def gate(age_hours: float, lag_minutes: float, arcl_deg: float, arcv_deg: float) -> float:
    """0 where no sighting is possible, and 1 where the model decides."""
    if age_hours <= 0.0 or lag_minutes <= 0.0:
        return 0.0
    return geometric_gate(arcl_deg, arcv_deg)


def geometric_gate(arcl_deg: float, arcv_deg: float) -> float:
    """`gate`, for a Moon that is known to be past conjunction and to set after the Sun."""
    if arcl_deg < DANJON_LIMIT_DEG or arcv_deg <= LEAST_ARCV_DEG:
        return 0.0
    if arcv_deg >= FADING_ARCV_DEG:
        return 1.0
    return (arcv_deg - LEAST_ARCV_DEG) / (FADING_ARCV_DEG - LEAST_ARCV_DEG)
