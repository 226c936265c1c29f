"""How each named calendar and each country decides its months.

The sources are in docs/evidence/hijri-countries.md. The core holds only ASCII descriptions.
"""

from dataclasses import dataclass, replace

from ufuq.core import criteria, hijri
from ufuq.core.months import codes
from ufuq.core.qibla import KAABA_LATITUDE_DEG, KAABA_LONGITUDE_DEG

Site = tuple[float, float]  # latitude and longitude


@dataclass(frozen=True)
class Rule:
    """A test of the sky, passed at any of `sites`. `earlier` applied before the month `since`."""

    test: int
    sites: tuple[Site, ...] = ()
    limit: float = 0.0
    hajj_from_makkah: bool = False
    since: tuple[int, int] = (1, 1)
    earlier: "Rule | None" = None

    @property
    def has_fitted_limits(self) -> bool:
        return self.test in (codes.ODEH_VALUE, codes.CLAIMED_ODEH_VALUE)


@dataclass(frozen=True)
class Practice:
    """`kind` groups the authorities whose announcements are predicted; a bare rule has none."""

    description: str
    rule: Rule
    basis: int = codes.OWN_RULE
    way: int = codes.BY_RULE
    kind: str = ""
    pattern: int = 0
    epoch: int = 0


# The last sunsets of Indonesia, from north to south: Sabang, the Mentawai Islands and Enggano.
WESTERN_INDONESIA = ((5.89, 95.22), (-2.03, 99.59), (-5.38, 102.25))
# The crescent grows as sunset moves west, so the date's last and best chances are on the Pacific
# coast of the Americas: Vancouver, San Francisco, Guadalajara, Panama, Lima and Concepción.
PACIFIC_COAST = (
    (49.3, -123.1),
    (37.8, -122.4),
    (20.7, -103.3),
    (9.0, -79.5),
    (-12.0, -77.0),
    (-36.8, -73.1),
)
_YOGYAKARTA, _SYDNEY = (-7.80, 110.35), (-33.87, 151.21)
_SINGAPORE, _LANGKAWI, _BRUNEI = (1.29, 103.85), (6.35, 99.8), (4.89, 114.94)
_SOKOTO_AND_LAGOS = ((13.06, 5.24), (6.45, 3.39))
_ASWAN_AND_MATRUH = ((24.09, 32.90), (31.35, 27.24))

_UMM_AL_QURA = Rule(codes.AS_UMM_AL_QURA)
_MAKKAH = Rule(codes.MOON_UP, ((KAABA_LATITUDE_DEG, KAABA_LONGITUDE_DEG),))
_KHGT, _DIYANET = Rule(codes.ISTANBUL_2016), Rule(codes.DIYANET_2016)
_FCNA = Rule(
    codes.ANYWHERE_ON_EARTH,
    hajj_from_makkah=True,
    since=(1438, 1),
    earlier=Rule(codes.MOON_UP, _MAKKAH.sites, hajj_from_makkah=True),
)
_ISTANBUL = (
    "One date for the world: elongation 8 and altitude 5 degrees at any sunset before 24:00 UTC, "
    "or later on the American mainland if the conjunction came before dawn in New Zealand."
)
_PATTERNS = {
    "I": hijri.PATTERN_I,
    "II": hijri.PATTERN_II,
    "III": hijri.PATTERN_III,
    "IV": hijri.PATTERN_IV,
}
_EPOCHS = {"thursday": hijri.THURSDAY_EPOCH, "friday": hijri.FRIDAY_EPOCH}


def _tabular(pattern: str, epoch: str) -> Practice:
    return Practice(
        f"Arithmetic only: leap-year pattern {pattern}, {epoch.title()} epoch.",
        _UMM_AL_QURA,
        way=codes.BY_ARITHMETIC,
        pattern=_PATTERNS[pattern],
        epoch=_EPOCHS[epoch],
    )


def _mabims(month_of_1443: int, before: int, after: int, *sites: Site) -> Rule:
    return Rule(after, sites, since=(1443, month_of_1443), earlier=Rule(before, sites))


def _sights(kind: str, description: str, *sites: Site, hajj: bool = False) -> Practice:
    """A committee whose limit on Odeh's V is fitted."""
    test = codes.CLAIMED_ODEH_VALUE if kind == "local_testimony" else codes.ODEH_VALUE
    rule = Rule(test, sites, hajj_from_makkah=hajj)
    return Practice(description, rule, codes.LOCAL_SIGHTING, codes.BY_CHANCE, kind)


def _since(year: int, practice: Practice, earlier: Rule) -> Practice:
    return replace(practice, rule=replace(practice.rule, since=(year, 1), earlier=earlier))


def _with_makkah(site: Site) -> Practice:
    description = "Local or regional testimony; Dhu al-Hijjah follows Saudi Arabia."
    return _sights("regional_testimony", description, site, hajj=True)


def _by_eye(site: Site) -> Practice:
    return _sights("by_eye", "Customarily local sighting.", site)


def _on_testimony(site: Site) -> Practice:
    return _sights("local_testimony", "Customarily local sighting, on testimony.", site)


NAMED = {
    "umm_al_qura": Practice(
        "Saudi Arabia's civil calendar: the printed edition for 1343-1500 AH, "
        "and its present rule in other years.",
        _UMM_AL_QURA,
        way=codes.BY_UMM_AL_QURA,
    ),
    "mabims": Practice(
        "MABIMS 2021: altitude 3 and elongation 6.4 degrees at sunset anywhere in Indonesia.",
        Rule(criteria.MABIMS, WESTERN_INDONESIA),
    ),
    "diyanet": Practice(
        f"Turkey's Diyanet. {_ISTANBUL} The altitude is topocentric, and Alaska does not count.",
        _DIYANET,
    ),
    "istanbul": Practice(
        f"The Istanbul congress of 2016, as Muhammadiyah applies it. {_ISTANBUL}", _KHGT
    ),
    "muhammadiyah": Practice(
        f"Muhammadiyah's global calendar (KHGT), used from 1447. {_ISTANBUL}", _KHGT
    ),
    "fcna": Practice(
        "Fiqh Council of North America: elongation 8 and altitude 5 degrees at sunset anywhere on "
        "Earth; before 1438, the Makkah rule. Dhu al-Hijjah follows Saudi Arabia.",
        _FCNA,
    ),
    "ecfr": Practice(
        "European Council for Fatwa and Research: the same rule as Diyanet's.", _DIYANET
    ),
    "wujudul_hilal": Practice(
        "Muhammadiyah's rule until 1446: conjunction before sunset and moonset after it, "
        "at Yogyakarta.",
        Rule(codes.MOON_UP, (_YOGYAKARTA,)),
    ),
    "makkah": Practice(
        "Umm al-Qura's rule since 1423, applied to every year: conjunction before sunset and "
        "moonset after it, at Makkah.",
        _MAKKAH,
    ),
    "anic": Practice(
        "Australian National Imams Council, as its statements show: conjunction before sunset and "
        "moonset 8 minutes after it, at Sydney. Dhu al-Hijjah follows Saudi Arabia.",
        Rule(codes.MOON_UP_8_MINUTES, (_SYDNEY,), hajj_from_makkah=True),
    ),
    "worldwide_sighting": Practice(
        "A month begins when the learned chance of a sighting reaches 50% at any of 6 places on "
        "the Pacific coast of the Americas.",
        Rule(codes.CHANCE_BY_EYE, PACIFIC_COAST, 0.5),
        codes.LOCAL_SIGHTING,
    ),
    "uk_sighting": _sights(
        "by_eye",
        "Sighting by eye within the British Isles, as by the New Crescent Society.",
        (50.12, -5.54),  # Penzance
        (55.86, -4.25),  # Glasgow
    ),
    "north_america_sighting": _sights(
        "by_eye",
        "Sighting by eye in North America, as by the Central Hilal Committee and those of Chicago "
        "and Toronto.",
        (32.72, -117.16),  # San Diego
        (37.77, -122.42),  # San Francisco
        (25.76, -80.19),  # Miami
    ),
    "tabular": _tabular("II", "friday"),
    **{
        f"tabular_{pattern.lower()}_{epoch}": _tabular(pattern, epoch)
        for pattern in _PATTERNS
        for epoch in _EPOCHS
    },
}

_NORTH_AMERICA = Practice(
    "The Fiqh Council of North America calculates; for local sighting use the calendar "
    "north_america_sighting.",
    _FCNA,
    kind="calculated",
)
COUNTRIES = {
    "CA": _NORTH_AMERICA,
    "EG": Practice(
        "Dar al-Ifta takes a Moon that sets after the Sun; Dhu al-Hijjah follows Saudi Arabia.",
        Rule(codes.MOON_UP_6_HOURS_OLD, _ASWAN_AND_MATRUH, hajj_from_makkah=True),
        codes.LOCAL_SIGHTING,
        kind="calculated",
    ),
    "ID": Practice(
        "The Ministry of Religious Affairs confirms the MABIMS criterion by sighting. "
        "For Muhammadiyah use the calendar muhammadiyah.",
        _mabims(9, codes.OLD_INDONESIAN, criteria.MABIMS, *WESTERN_INDONESIA),
        kind="calculated",
    ),
    "MY": Practice(
        "The MABIMS criterion, with sighting.",
        _mabims(1, codes.OLD_MABIMS, criteria.MABIMS, _LANGKAWI),
        kind="calculated",
    ),
    "SA": Practice(
        "Umm al-Qura, which the Supreme Court may move by a day on testimony.",
        _UMM_AL_QURA,
        way=codes.BY_UMM_AL_QURA,
        kind="with_makkah",
    ),
    "SG": Practice(
        "MUIS calculates by the MABIMS criterion, at Singapore.",
        _mabims(1, codes.OLD_MABIMS, codes.TOPOCENTRIC_MABIMS, _SINGAPORE),
        kind="calculated",
    ),
    "TR": Practice("Diyanet calculates by the Istanbul rule.", _DIYANET, kind="calculated"),
    "US": _NORTH_AMERICA,
    "AF": _sights(
        "local_testimony",
        "The Supreme Court, on testimony from home or from Saudi Arabia.",
        (31.61, 65.71),  # Kandahar
        *_MAKKAH.sites,
    ),
    "AU": _sights(
        "by_eye",
        "Moonsighting Australia, by eye. For the Imams Council's dates use the calendar anic.",
        (-31.95, 115.86),  # Perth
        (-12.46, 130.84),  # Darwin
    ),
    "BD": _sights("by_eye", "The Islamic Foundation's committee, by eye.", (23.81, 90.41)),
    "BN": _since(
        1443,
        _sights("with_optics", "Sighting alone, with telescopes.", _BRUNEI),
        earlier=Rule(codes.OLD_MABIMS, (_BRUNEI,)),
    ),
    "GH": _sights("local_testimony", "The National Hilal Committee, on testimony.", (9.40, -0.85)),
    "IN": _sights(
        "by_eye",
        "Regional committees, by eye. Kerala and Kashmir often start a day earlier.",
        (28.61, 77.21),  # Delhi
        (19.08, 72.88),  # Mumbai
    ),
    "IR": _sights(
        "with_optics",
        "The Leader's sighting teams, with optical aid.",
        (35.69, 51.39),  # Tehran
        (28.92, 50.84),  # Bushehr
    ),
    "LK": _sights("by_eye", "The Colombo Grand Mosque's committee, by eye.", (6.93, 79.85)),
    "MA": _sights(
        "by_eye",
        "The Ministry of Habous, by eye at some 270 posts.",
        (34.02, -6.84),  # Rabat
        (23.70, -15.93),  # Dakhla
    ),
    "MR": _sights(
        "local_testimony", "The Ministry of Islamic Affairs, on testimony.", (18.08, -15.98)
    ),
    "NG": _since(
        1440,
        _sights(
            "local_testimony",
            "The Sultan of Sokoto, on testimony; Dhu al-Hijjah follows Saudi Arabia.",
            *_SOKOTO_AND_LAGOS,
            hajj=True,
        ),
        earlier=Rule(codes.CLAIMED_ODEH_VALUE, _SOKOTO_AND_LAGOS),
    ),
    "NZ": _sights(
        "by_eye",
        "The FIANZ committee, by eye in New Zealand or Fiji.",
        (-36.85, 174.76),  # Auckland
        (-17.80, 177.42),  # Nadi
    ),
    "OM": _sights(
        "with_optics",
        "The ministry's teams, with telescopes.",
        (23.59, 58.41),  # Muscat
        (17.02, 54.09),  # Salalah
    ),
    "PK": _sights(
        "with_optics",
        "The Central Ruet-e-Hilal Committee, on testimony from across the country.",
        (24.86, 67.0),  # Karachi
        (30.18, 66.99),  # Quetta
    ),
    "ZA": _sights(
        "by_eye",
        "The United Ulama Council, by eye.",
        (-33.92, 18.42),  # Cape Town
        (-26.20, 28.05),  # Johannesburg
    ),
    # These are known less well, and look from one city.
    "BB": _by_eye((13.10, -59.61)),
    "CL": _by_eye((-20.21, -70.15)),
    "CM": _on_testimony((9.30, 13.40)),
    "DZ": _with_makkah((36.75, 3.06)),
    "FJ": _by_eye((-17.80, 177.42)),
    "GD": _by_eye((12.06, -61.75)),
    "GM": _on_testimony((13.45, -16.58)),
    "GY": _by_eye((6.80, -58.16)),
    "JO": _with_makkah((31.95, 35.91)),
    "KE": _by_eye((-1.29, 36.82)),
    "LY": _with_makkah((32.89, 13.19)),
    "MG": _by_eye((-18.88, 47.51)),
    "ML": _on_testimony((12.64, -8.00)),
    "MM": _by_eye((16.84, 96.17)),
    "MU": _by_eye((-20.16, 57.50)),
    "MW": _by_eye((-13.96, 33.77)),
    "MZ": _by_eye((-25.97, 32.57)),
    "NE": _on_testimony((13.51, 2.11)),
    "PH": _on_testimony((6.91, 122.07)),
    "RE": _by_eye((-20.88, 55.45)),
    "SN": _on_testimony((14.72, -17.47)),
    "SY": _with_makkah((33.51, 36.29)),
    "TH": _on_testimony((7.88, 98.39)),
    "TN": _with_makkah((36.81, 10.18)),
    "TT": _by_eye((10.65, -61.50)),
    "TZ": _by_eye((-6.79, 39.21)),
    "ZM": _by_eye((-15.39, 28.32)),
    "ZW": _by_eye((-17.83, 31.05)),
}
# In Europe, following Turkey means the rule that Diyanet and the ECFR share.
_FOLLOWERS = {
    "IN": "BT NP",
    "MA": "EH",
    "MY": "JP KH KR",
    "SA": "DJ IQ KM LB SD SO SS TJ UZ",
    "TR": "AL AT AZ BA BE BG CH DE DK ES FR GE HR IE KG KZ LU ME MK NL NO RO RS RU SE SI XK",
    "ZA": "BW LS NA SZ",
}
# These announce with Saudi Arabia almost without fail.
_WITH_MAKKAH = "AE BH KW PS QA YE"
TIES = {
    **{code: (code, codes.DECIDES) for code in COUNTRIES},
    **dict.fromkeys(_WITH_MAKKAH.split(), ("SA", codes.FOLLOWS_CLOSELY)),
    **{
        code: (leader, codes.FOLLOWS_BY_CUSTOM)
        for leader, followers in _FOLLOWERS.items()
        for code in followers.split()
    },
}
PRACTICES = {**NAMED, **COUNTRIES}
# The calendar of a country's communities that sight locally, where the country's own is another.
LOCAL_ALTERNATIVES = {
    **dict.fromkeys(("GB", "GG", "IE", "IM", "JE"), "uk_sighting"),
    **dict.fromkeys(("CA", "US"), "north_america_sighting"),
}


def practice_and_tie(country: str) -> tuple[str, int]:
    """The country whose practice decides this one's months, and how closely."""
    return TIES.get(country, ("SA", codes.ASSUMED_TO_FOLLOW))
