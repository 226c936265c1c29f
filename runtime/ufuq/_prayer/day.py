"""The times of one day, as a value."""

from datetime import date as Date
from datetime import datetime

from .._compiling import mypyc_attr
from .._dates import moment_or_none
from .._place import Place
from ..core.layout import RULES, SUNRISE, TIME_NAMES
from ..core.prayer_minutes import UNUSUAL
from .method import Method

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, Final

    from .._hijri.dates import HijriDate
    from ..core.prayer_minutes import DayMinutes
    from .whole_day import WholeDay

PRAYER_NAMES: "Final" = tuple(name for name in TIME_NAMES if name != TIME_NAMES[SUNRISE])
_ROW_NAMES: "Final" = (
    *("imsak", "fajr", "sunrise", "ishraq", "duha", "dhuhr", "asr", "sunset", "maghrib", "isha"),
    *("first_third", "midnight", "last_third"),
)


@mypyc_attr(serializable=True)  # or, compiled, `__new__` would run `__init__`
class PrayerTimes:
    """A day's times, as aware datetimes in the place's zone. Made by `prayer_times`; read-only.

    A time can fall on the day before or after `date`. It is None only if the event does not occur
    and the method's rule for that is "none". All but the six are worked out when first read.
    Iterating gives the name and time of each of the six, in order.
    """

    __slots__ = (
        *("_place", "_date", "_method", "_minutes", "_known_whole"),
        *("_fajr", "_sunrise", "_dhuhr", "_asr", "_maghrib", "_isha"),
    )

    def __init__(self, whole: "WholeDay") -> None:
        self._place = whole.place
        self._date = whole.date
        self._method = whole.method
        fajr, sunrise, dhuhr, asr, maghrib, isha, _ = whole.record.times
        midnight = whole.midnight
        self._fajr: datetime = moment_or_none(midnight, fajr)
        self._sunrise: datetime = moment_or_none(midnight, sunrise)
        self._dhuhr: datetime = moment_or_none(midnight, dhuhr)
        self._asr: datetime = moment_or_none(midnight, asr)
        self._maghrib: datetime = moment_or_none(midnight, maghrib)
        self._isha: datetime = moment_or_none(midnight, isha)
        self._minutes: DayMinutes = UNUSUAL
        self._known_whole: WholeDay | None = whole

    @property
    def place(self) -> Place:
        return self._place

    @property
    def date(self) -> Date:
        return self._date

    @property
    def method(self) -> Method:
        return self._method

    @property
    def fajr(self) -> datetime:
        return self._fajr

    @property
    def sunrise(self) -> datetime:
        return self._sunrise

    @property
    def dhuhr(self) -> datetime:
        return self._dhuhr

    @property
    def asr(self) -> datetime:
        return self._asr

    @property
    def maghrib(self) -> datetime:
        return self._maghrib

    @property
    def isha(self) -> datetime:
        return self._isha

    @property
    def elevation_m(self) -> float:
        """The height that was used: the place's, or else the ground's if the method needs one."""
        return self._place.elevation_m if self._method._is_plain else self._whole.record.elevation_m

    @property
    def ramadan_isha(self) -> bool:
        """Whether Isha includes the method's extra minutes for the nights of Ramadan."""
        return self._known_whole is not None and self._known_whole.record.ramadan_isha

    @property
    def hijri(self) -> "HijriDate":
        """The date in the daytime, by the method's calendar."""
        from .._hijri import dates

        return dates.to_hijri(self._date, self._method.calendar)

    @property
    def estimated(self) -> dict[str, str]:
        """Each of the six times, or of a mosque's, that a rule supplied, with the rule's name."""
        is_real = self._known_whole is None and not self._minutes[RULES]
        return {} if is_real else self._whole.estimated()

    @property
    def ends(self) -> dict[str, datetime]:
        """When each prayer's time runs out: Fajr's at sunrise, the others' at the next prayer."""
        return {name: self._whole.end(name) for name in PRAYER_NAMES}

    @property
    def iqamah(self) -> dict[str, datetime]:
        """The congregation's time for each prayer that has one. A Jumu'ah replaces Dhuhr's."""
        return self._whole.iqamah() if self._has_mosque else {}

    @property
    def jumuah(self) -> tuple[datetime, ...]:
        """The method's Friday congregations; empty on other days."""
        found = self._whole.congregations("jumuah") if self._has_mosque else {}
        return tuple(time for name, time in found.items() if name != "taraweeh")

    @property
    def taraweeh(self) -> datetime | None:
        """The method's Taraweeh, on a night of Ramadan."""
        return self._extra("taraweeh") if self._has_mosque else None

    @property
    def imsak(self) -> datetime:
        """When to stop eating: before Fajr, and before any plausible dawn of a learned method."""
        return self._extra("imsak")

    @property
    def ishraq(self) -> datetime:
        """The Sun is a spear's length up, and prayer is allowed again."""
        return self._extra("ishraq")

    @property
    def duha(self) -> datetime:
        """The start of the forenoon prayer."""
        return self._extra("duha")

    @property
    def sunset(self) -> datetime:
        """The Sun's setting, without Maghrib's angle or offsets."""
        return self._extra("sunset")

    @property
    def first_third(self) -> datetime:
        """The end of the coming night's first third."""
        return self._extra("first_third")

    @property
    def midnight(self) -> datetime:
        """The middle of the coming night."""
        return self._extra("midnight")

    @property
    def last_third(self) -> datetime:
        """The start of the coming night's last third."""
        return self._extra("last_third")

    @property
    def disliked(self) -> dict[str, tuple[datetime, datetime]]:
        """The start and end of the three intervals in which voluntary prayer is disliked."""
        return {
            "sunrise": (self.sunrise, self.ishraq),
            "noon": (self._extra("zenith"), self.dhuhr),
            "sunset": (self._extra("yellowing"), self.sunset),
        }

    @property
    def fajr_interval(self) -> tuple[datetime, datetime] | None:
        """The earliest and latest plausible dawn, for a learned method."""
        return self._interval("fajr")

    @property
    def isha_interval(self) -> tuple[datetime, datetime] | None:
        """The earliest and latest plausible dusk, for a learned method."""
        return self._interval("isha")

    def to_dict(self) -> "dict[str, Any]":
        """One flat row: `date`, `hijri` as text, each time in order, and `estimated` as text."""
        hijri = self.hijri
        return {
            "date": self._date,
            "hijri": f"{hijri.year:04}-{hijri.month:02}-{hijri.day:02}",
            **{name: getattr(self, name) for name in _ROW_NAMES},
            **(self._whole.congregations() if self._has_mosque else {}),
            "estimated": " ".join(self.estimated),
        }

    @property
    def _has_mosque(self) -> bool:
        return bool(self._method.numbers.mosque)

    @property
    def _whole(self) -> "WholeDay":
        if self._known_whole is None:
            from . import whole_day

            self._known_whole = whole_day.usual_day(
                self._place, self._date, self._method, self._minutes
            )
        return self._known_whole

    def _extra(self, name: str) -> datetime:
        moment: datetime = self._whole.time(name)
        return moment

    def _interval(self, time: str) -> tuple[datetime, datetime] | None:
        early, late = self._extra(f"{time}_early"), self._extra(f"{time}_late")
        return (early, late) if early and late else None

    def _identity(self) -> tuple[Place, Date, Method]:
        return self._place, self._date, self._method

    def __reduce__(self) -> tuple[object, ...]:
        return PrayerTimes, (self._whole,)

    def __iter__(self) -> "Iterator[tuple[str, datetime]]":
        return iter([(name, getattr(self, name)) for name in TIME_NAMES])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PrayerTimes) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        shown = ", ".join(f"{name} {time and f'{time:%H:%M}'}" for name, time in self)
        return f"<PrayerTimes {self._date} {self._method.name}: {shown}>"
