"""A Maghrib at its own angle, on nights so short that it nears midnight."""

from ..method.angles import LEAST_AFTER_MAGHRIB
from ..method.record import Method
from ..sky.sun import HALF_DAY_S, LATEST_MIDNIGHT_S, altitude_sine
from .easing import STEP_S, eased_s, gap_of

TYPE_CHECKING = False

if TYPE_CHECKING:
    from .easing import Today


def late_maghrib(
    method: Method, today: "Today", isha_deg: float, sunset: float, maghrib: float, isha: float
) -> tuple[float, float]:
    """A Maghrib at its own angle and an estimated Isha, which it can overtake or fail before."""
    _, _, _, _, _, date, _ = today
    gap = gap_of(method, today, altitude_sine(method.maghrib_angle), 1.0, HALF_DAY_S)
    after_s = LEAST_AFTER_MAGHRIB * (isha - sunset)
    if not maghrib < LATEST_MIDNIGHT_S:
        share = method.maghrib_angle / isha_deg
        maghrib = eased_s(method, today, gap, sunset + (isha - sunset) * share)
    _, _, _, last, first, turn = gap
    latest = maghrib
    if turn > 0.0:
        # The last real Maghribs race to midnight, so Isha sets out ahead of them.
        latest = max(maghrib, HALF_DAY_S - STEP_S * min(abs(date - last), abs(date - first)))
    return maghrib, max(isha, latest + after_s)
