"""The times that a timetable can show, and the rule that estimated each."""

from ...core.layout import TIME_NAMES

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Mapping
    from datetime import datetime

    from ..._prayer.day import PrayerTimes
    from ..._prayer.method import Method

SIX = TIME_NAMES
PRAYERS = tuple(name for name in SIX if name != "sunrise")
TIMES = (
    *("imsak", "fajr", "sunrise", "ishraq", "duha", "dhuhr", "asr"),
    *("sunset", "maghrib", "isha", "first_third", "midnight", "last_third"),
)
PRAYER_OF_IQAMAH = {f"{prayer}_iqamah": prayer for prayer in PRAYERS}
CONGREGATIONS = (*PRAYER_OF_IQAMAH, "jumuah", "taraweeh")

_DERIVED_FROM = {"imsak": "fajr", "ishraq": "sunrise", "duha": "sunrise", "sunset": "maghrib"}
_PARTS_OF_THE_NIGHT = ("first_third", "midnight", "last_third")


def congregations_of(method: "Method") -> list[str]:
    """Those of `CONGREGATIONS` for which the method has a rule or a printed column."""
    given = {f"{prayer}_iqamah" for prayer in method.iqamah} | set(method.table)
    given |= {name for name in ("jumuah", "taraweeh") if getattr(method, name)}
    return [name for name in CONGREGATIONS if name in given]


def has_intervals(method: "Method") -> bool:
    """Whether its days say how far Fajr could plausibly move."""
    return bool(method.twilight_model or method.dawn_margin)


def with_congregations(times: "tuple[str, ...]", congregations: list[str]) -> tuple[str, ...]:
    """Each iqamah after its prayer, Taraweeh after Isha, and Jumu'ah last."""
    columns = []
    for time in times:
        follow = (f"{time}_iqamah", "taraweeh" if time == "isha" else "")
        columns += [time, *(name for name in follow if name in congregations)]
    return (*columns, *(["jumuah"] if "jumuah" in congregations else []))


def moment_of(day: "PrayerTimes", event: str) -> "datetime | None":
    """Any time but Jumu'ah, of which a day can have several."""
    if event == "dhuhr_iqamah" and day.jumuah:
        return None  # it is shown as the Jumu'ah
    if event in PRAYER_OF_IQAMAH:
        return day.iqamah.get(PRAYER_OF_IQAMAH[event])
    moment: datetime | None = getattr(day, event)
    return moment


def rule_behind(estimated: "Mapping[str, str]", event: str, method: "Method") -> str | None:
    """The rule that supplied a time, or the one of the six from which it is derived."""
    if event in _PARTS_OF_THE_NIGHT:
        # This morning's rule stands in for that of the morning which ends the night.
        end = "fajr" if method.midnight == "sunset_to_fajr" else "sunrise"
        return estimated.get("maghrib") or estimated.get(end)
    return estimated.get(event) or estimated.get(_DERIVED_FROM.get(event, event))
