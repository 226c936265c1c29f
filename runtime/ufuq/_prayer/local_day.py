"""A usual day in whole minutes, for a method with districts, heights or seasons."""

from math import isnan

from .._place import Place
from ..core.district_times import district_seconds
from ..core.method.record import Method as CoreMethod
from ..core.prayer_minutes import UNUSUAL
from .whole_day import given_height_m

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..core.prayer_minutes import DayMinutes


def local_minutes(method: CoreMethod, place: Place, day: int) -> "DayMinutes":
    """As `usual_minutes`, which spares building the core's whole day."""
    fajr, sunrise, dhuhr, asr, maghrib, isha, rules = district_seconds(
        method, place.latitude, place.longitude, day, given_height_m(place), False, 0.0
    )
    if isnan(fajr + sunrise + asr + maghrib + isha):
        return UNUSUAL
    return (
        int(fajr) // 60,
        int(sunrise) // 60,
        int(dhuhr) // 60,
        int(asr) // 60,
        int(maghrib) // 60,
        int(isha) // 60,
        rules,
    )
