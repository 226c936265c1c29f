"""What the headings of a timetable mean. A column whose heading is not here goes by the Sun."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from ...data.user_table import DATE, LATITUDE, LONGITUDE, ZONE
from ...data.user_table.calendar_words import months_in_title
from ...data.user_table.table import by_alias
from ...data.user_table.text import folded, words
from ..printed import PRAYERS
from .hijri_days import RAMADAN


class Match(NamedTuple):
    """A column's meaning, or "". Of several with one meaning, the lowest rank is read."""

    name: str = ""
    rank: int = 0


CHOSEN, USUAL, SECOND_CHOICE, UNCHOSEN = -1, 0, 1, 2
# A congregation whose heading names no prayer, and a time that a method has no use for.
IQAMAH, IGNORE = "iqamah", "ignore"
# It takes this many different headings to tell a header from other text.
LEAST_COLUMNS = 3

JUMUAH = (
    "jumuah jumua jumah jummah jumma juma jumuaa jumaat jumat joumoua jumuha friday cuma dzuma "
    "xhuma khutbah khutba جمعة جمعه"
)
TARAWEEH = "taraweeh tarawih taravih teravih tarawi taraweh teravija tarawihs تراويح"
IMSAK = "imsak imsaak imsaku imsyak sehri sahri sehar suhoor suhur sahur امساك سحري"
CONGREGATION = (
    "jamaat jamat jamaah jamah jammat jamaats jemaah berjamaah iqama iqamah iqamat iqaamah iqamahs "
    "ikamah eqama eqamah ekama iqomah iqomat kamet cemaat congregation congregational "
    "اقامة جماعة جماعت"
)
_NAMES = {
    Match("fajr"): "fajr fajar fajer fadjr fadjer fecr fedzr subh subuh shubuh sobh soubh zora "
    "فجر صبح фаджр ফজর",
    Match("fajr", SECOND_CHOICE): "dawn",
    Match("sabah"): "sabah sabahu",
    Match("imsak"): IMSAK,
    Match("sunrise"): "sunrise srise shuruq shurooq shuruk shorouk shourouk chourouk chourouq "
    "chorouk syuruk syuruq terbit gunes tulu izlazak lever sonnenaufgang zonsopgang amanecer "
    "soluppgang soloppgang شروق طلوع افتاب восход সূর্যোদয়",
    Match("dhuhr"): "dhuhr dhuhur dhur duhr duhur dohr dhohr dhor dhouhr zuhr zuhur zuhar zohr "
    "zohor zohar zoher zuher dzuhur dzuhr thuhr ogle podne ظهر зухр যোহর জোহর",
    Match("dhuhr", SECOND_CHOICE): "noon midday",
    Match("asr"): "asr asar ashar assr aser asser ikindi ikindija عصر аср আসর",
    Match("maghrib"): "maghrib magrib maghreb magreb maghrip maghribain aksam مغرب магриб মাগরিব",
    Match("maghrib", SECOND_CHOICE): "sunset iftar iftaar berbuka غروب افطار",
    Match("isha"): "isha ishaa ishaah esha eshaa icha ichaa ischa isya isyak yatsi jacija عشاء عشا "
    "иша এশা ইশা",
}
_BY_WORD = {folded(word): match for match, names in _NAMES.items() for word in names.split()}
_OTHER_TIMES = (
    "zawal zawaal zaval istiwa zenith makruh ishraq ishraaq israk duha dhuha doha dahwa zahwa "
    "chasht midnight tahajjud tahajud qiyam third firstthird lastthird qibla kible length duration "
    "moonrise moonset chance elevation yellowing زوال اشراق ضحي تهجد منتصف ثلث"
)
_HANAFI = "hanafi hanafee hanefi sani thani 2 ii حنفي"
_OTHER_CALENDARS = f"hijri hijrah hicri islamic roza هجري {RAMADAN}"
BEGINNING = "begin begins beginning start starts adhan azan athan"
_MALAY = "zohor zuhur dzuhur ashar isya isyak terbit syuruk"
_FROM = ("from", "from date", "start date", "effective", "effective date", "effective from")
_CALENDAR_ALIASES = {
    "date": (*DATE, "d_date", "gregorian", "miladi tarih", "masehi", "تاريخ", "ميلادي", *_FROM),
    "day": ("day of month", "hari", "tgl", "gün", "jour", "tag", "اليوم"),
    "weekday": ("day of week",),
    "month": ("month name", "month number", "bulan", "ay", "mois", "monat", "الشهر"),
    "year": ("tahun", "yıl", "année", "jahr", "السنة"),
    "place": ("city", "town", "location", "kota", "şehir", "المدينة"),
    "lat": LATITUDE,
    "lon": LONGITUDE,
    "tz": ZONE[:2],
}
NOT_TIMES = {*_CALENDAR_ALIASES, "hijri"}
_calendar_alias = by_alias(_CALENDAR_ALIASES)


def _bare_words(text: str) -> set[str]:
    """The words of a heading, without the Arabic article."""
    return {word.removeprefix("ال") for word in words(text)}


def mentions(text: str, vocabulary: str) -> bool:
    return not _bare_words(text).isdisjoint(words(vocabulary))


def is_malay(heading: str) -> bool:
    """Whether a heading is spelt as in Indonesia or Malaysia, where Imsak is not Fajr."""
    return mentions(heading, _MALAY)


def chosen_as(chosen: Mapping[str, str], heading: str, context: str, position: int) -> str:
    """What `--column` calls a column, by its heading or number, which `chosen` maps to names."""
    own, whole = _bare_words(heading), _bare_words(f"{heading} {context}")
    for wanted, name in chosen.items():
        if wanted == str(position + 1) or (own and own <= _bare_words(wanted) <= whole):
            return name
    return ""


@lru_cache(maxsize=4096)
def recognise(heading: str, context: str = "") -> Match:
    """`context` has the words above and below the heading, in a header of several rows."""
    whole = f"{heading} {context}"
    return _time(heading, whole) or _calendar_column(heading, whole) or Match()


def _time(heading: str, whole: str) -> Match | None:
    known = (*_bare_words(heading), folded(heading))
    matches = {_BY_WORD[word] for word in known if word in _BY_WORD}
    names = {match.name for match in matches}
    is_held = mentions(whole, CONGREGATION) and not mentions(whole, BEGINNING)
    if names in ({"fajr", "imsak"}, {"fajr", "sabah"}, {"fajr", "sunrise"}):
        # "Fajr ends (sunrise)" is sunrise; "Fajr / Sehri ends" and "طلوع فجر" are Fajr.
        return Match("sunrise" if "sunrise" in names and mentions(heading, "end ends") else "fajr")
    if mentions(heading, "disliked estimated"):
        return Match(IGNORE)
    if len(names) != 1:
        return None if names else _other_time(heading, is_held)
    match = min(matches)
    if match.name in ("sunrise", "imsak"):
        return match
    if mentions(heading, "early late interval"):
        return Match(IGNORE)  # the ends of a learned method's interval
    if mentions(whole, "end ends"):
        return Match("sunrise", SECOND_CHOICE) if match.name == "fajr" else Match(IGNORE)
    if is_held:
        return Match(f"{match.name if match.name in PRAYERS else 'fajr'}_iqamah")
    is_hanafi = match.name == "asr" and mentions(whole, _HANAFI)
    return Match("asr", SECOND_CHOICE) if is_hanafi else match


def _other_time(heading: str, is_held: bool) -> Match | None:
    if mentions(heading, JUMUAH):
        # Where a table has the sermon and the prayer, the prayer is the congregation.
        return Match("jumuah", USUAL if is_held or mentions(heading, "salah salat") else 1)
    if mentions(heading, TARAWEEH):
        return Match("taraweeh")
    if mentions(heading, _OTHER_TIMES):
        return Match(IGNORE)
    return Match(IQAMAH) if mentions(heading, CONGREGATION) else None


def _calendar_column(heading: str, whole: str) -> Match | None:
    if mentions(heading, _OTHER_CALENDARS):
        # A title such as "Ramadan timetable for 1448" is no heading.
        return Match("hijri") if len(words(heading)) <= 3 else None
    if alias := _calendar_alias(heading):
        is_other = mentions(whole, _OTHER_CALENDARS)
        name = "hijri" if is_other and alias[0] in ("month", "year") else alias[0]
        return Match(name, SECOND_CHOICE if is_other else USUAL)
    return Match("day") if is_month(heading) else None


def is_month(heading: str) -> bool:
    """A month's name, or two, often heads the column of its days."""
    names = [word for word in words(heading) if not word.isdecimal()]
    return 0 < len(names) <= 2 and len(words(heading)) <= 3 and all(map(months_in_title, names))
