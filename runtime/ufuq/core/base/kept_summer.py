"""Whether a clock with no past, such as "MST7" in Vancouver, is a summer time that was kept."""

from ..clock import packed_s
from ..models.kept_summers import KEPT_SUMMERS

KEPT_SUMMER_BYTES = 7


def stayed_on_summer_time(
    latitude_deg: float, longitude_deg: float, day: int, utc_offset_s: float
) -> bool:
    """Whether the clocks near a place had by that day gone forward to this offset for good."""
    for row in range(len(KEPT_SUMMERS) // KEPT_SUMMER_BYTES):
        at = KEPT_SUMMER_BYTES * row
        if (
            packed_s(KEPT_SUMMERS[at]) == utc_offset_s
            and KEPT_SUMMERS[at + 1] <= latitude_deg + 90.0 <= KEPT_SUMMERS[at + 2]
            and KEPT_SUMMERS[at + 3] <= longitude_deg / 2.0 + 90.0 <= KEPT_SUMMERS[at + 4]
            and day >= 256 * KEPT_SUMMERS[at + 5] + KEPT_SUMMERS[at + 6]
        ):
            return True
    return False
