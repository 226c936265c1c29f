"""Which of Imsak, Fajr and Sabah is the dawn."""

import numpy as np

from ufuq import UfuqError

from ..clock import LARGEST_MARGIN_MIN
from ..printed import Printed, minutes_between
from .headings import is_malay

_MOST_IMSAK_MIN = 120  # that the setting takes


def settle_dawn(printed: Printed, is_fajr_chosen: bool) -> None:
    """Imsak is a margin before the start of Fajr. Where no column gives that, it is dawn itself."""
    times = printed.times
    imsak, sabah = times.pop("imsak", None), times.pop("sabah", None)
    if imsak and "fajr" in times:
        gaps = minutes_between(imsak, times["fajr"])
        if np.isnan(gaps).all():
            raise UfuqError(
                f"{printed.path} has no day with both {imsak.heading!r} and "
                f"{times['fajr'].heading!r}: if both are dawn, put them in one column"
            )
        is_start = is_fajr_chosen or "fajr_iqamah" in printed.congregations
        if is_start or np.nanmedian(gaps) <= LARGEST_MARGIN_MIN:
            # Where the margin varies, a wide one is safe; the very widest may be a misprint.
            widest = float(np.nanpercentile(gaps, 90, method="lower"))
            printed.imsak = imsak
            printed.imsak_minutes = min(max(0, round(widest)), _MOST_IMSAK_MIN)
            return
        late = times.pop("fajr")
        printed.congregations["fajr_iqamah"] = late
        printed.warnings.append(
            f"{late.heading!r} is {np.nanmedian(gaps):.0f} minutes after {imsak.heading!r}, so it "
            "was read as the congregation's time. If Fajr does begin then, pass "
            f'--column "fajr={late.heading}".'
        )
    if imsak and any(is_malay(each.heading) for each in times.values()):
        raise UfuqError(
            f"{printed.path} has Imsak but no Subuh, which is usually ten minutes later: add that "
            f'column, or pass --column "fajr={imsak.heading}" if this one is dawn'
        )
    if imsak:
        times["fajr"], printed.imsak_minutes = imsak, 0
        printed.notes.append(f"{imsak.heading!r} was read as dawn: the start of Fajr and the fast.")
    if sabah and "fajr" not in times:
        times["fajr"] = sabah
    elif sabah and "fajr_iqamah" not in printed.congregations:
        printed.congregations["fajr_iqamah"] = sabah
        printed.notes.append(f"{sabah.heading!r} was read as when Fajr is prayed.")
