"""One code for everything that has a time in a day.

The six times come first, under their codes in `layout`. A set of kinds of event is the sum of
`1 << code` for each.
"""

from .layout import ASR, DHUHR, FAJR, ISHA, MAGHRIB

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

NO_EVENT: "Final" = -1
IMSAK: "Final" = 6
FAJR_IQAMAH: "Final" = 7
DHUHR_IQAMAH: "Final" = 8
ASR_IQAMAH: "Final" = 9
MAGHRIB_IQAMAH: "Final" = 10
ISHA_IQAMAH: "Final" = 11
JUMUAH: "Final" = 12  # the later ones follow
MOST_JUMUAHS: "Final" = 4
TARAWEEH: "Final" = 16
COLUMNS: "Final" = 17  # the events so far are those that a mosque's timetable can print
ISHRAQ: "Final" = 17
DUHA: "Final" = 18
ZENITH: "Final" = 19
YELLOWING: "Final" = 20
SUNSET: "Final" = 21
FIRST_THIRD: "Final" = 22
MIDNIGHT: "Final" = 23
LAST_THIRD: "Final" = 24
FAJR_EARLY: "Final" = 25
FAJR_LATE: "Final" = 26
ISHA_EARLY: "Final" = 27
ISHA_LATE: "Final" = 28
EVENTS: "Final" = 29  # how many there are; the bits of 30 fill a small device's integer
EVENT_NAMES = (
    "fajr",
    "sunrise",
    "dhuhr",
    "asr",
    "maghrib",
    "isha",
    "imsak",
    "fajr_iqamah",
    "dhuhr_iqamah",
    "asr_iqamah",
    "maghrib_iqamah",
    "isha_iqamah",
    "jumuah",
    "jumuah_2",
    "jumuah_3",
    "jumuah_4",
    "taraweeh",
    "ishraq",
    "duha",
    "zenith",
    "yellowing",
    "sunset",
    "first_third",
    "midnight",
    "last_third",
    "fajr_early",
    "fajr_late",
    "isha_early",
    "isha_late",
)

PRAYERS: "Final" = 1 << FAJR | 1 << DHUHR | 1 << ASR | 1 << MAGHRIB | 1 << ISHA
SIX_TIMES: "Final" = (1 << IMSAK) - 1
JUMUAHS: "Final" = (1 << TARAWEEH) - (1 << JUMUAH)
CONGREGATIONS: "Final" = (1 << COLUMNS) - (1 << FAJR_IQAMAH)
DAYTIME: "Final" = (1 << FIRST_THIRD) - (1 << ISHRAQ)
INTERVALS: "Final" = (1 << EVENTS) - (1 << FAJR_EARLY)
NIGHT_PARTS: "Final" = 1 << FIRST_THIRD | 1 << MIDNIGHT | 1 << LAST_THIRD
EXTRAS: "Final" = 1 << IMSAK | DAYTIME | NIGHT_PARTS | INTERVALS
# What a day lists if it is estimated. The first Jumu'ah answers for the others.
MARKED: "Final" = (1 << JUMUAH + 1) - 1 | 1 << TARAWEEH


def event_named(name: str) -> int:
    """The code of one of `EVENT_NAMES`, or `NO_EVENT`."""
    for event in range(EVENTS):
        if EVENT_NAMES[event] == name:
            return event
    return NO_EVENT


def kinds_named(name: str) -> int:
    """The kinds of event that a name stands for, or 0.

    "iqamah" is every congregation, and "jumuah" every Jumu'ah.
    """
    if name == "iqamah":
        return CONGREGATIONS
    event = event_named(name)
    if event == NO_EVENT:
        return 0
    return JUMUAHS if event == JUMUAH else 1 << event
