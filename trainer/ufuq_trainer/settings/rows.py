"""Every setting of a method, in the order of a method file.

To add one, add its row and run `ufuq-train build --only settings packages`.
"""

from ufuq.core.layout import RULE_NAMES
from ufuq.core.method.parsed_mosque import CAUTIOUS, REFUSE, REPEAT, RULE_ALONE, USE_RULE, USE_TABLE
from ufuq.core.twilight.codes import MODEL_NAMES

from .kinds import (
    COLUMNS,
    IQAMAHS,
    JUMUAHS,
    PRAYERS,
    SIX_TIMES,
    TWILIGHTS,
    Flag,
    FlagOrNumber,
    Number,
    Numbers,
    Pair,
    Setting,
    Text,
    WholeNumber,
    Word,
)

_NIGHT_RULES = (
    *("none", "gradual", "twilight_angle", "middle_of_night", "seventh_of_night", "fixed_minutes"),
    *("diyanet", "nearest_day", "local_relative", "night_share", "white_nights", "latitude_45"),
    *("norway", "netherlands"),
)
_POLAR_RULES = ("none", "gradual", "nearest_day", "nearest_latitude", "makkah")
_PUBLISHERS = (
    *("jakim", "kemenag", "bosnia", "algeria", "dagestan", "bangladesh", "pakistan", "yemen"),
    *("turkmenistan", "morocco"),
)

_DAWN = ("fajr", "imsak")
_NIGHT = (*_DAWN, "isha")
_HORIZON = ("sunrise", "maghrib")
_STARTS = (*SIX_TIMES, "imsak")
_IS_FITTED = 'method.fitted_at != ""'


def _numbered(*words: str, start: int = 0) -> dict[str, int]:
    return {word: code for code, word in enumerate(words, start)}


def _rules(words: tuple[str, ...]) -> dict[str, int]:
    return {word: RULE_NAMES.index(word) for word in words}


def _either_rule(test: str, *words: str) -> str:
    codes = tuple(_rules(words).values())
    right = f"{test} {codes}" if len(codes) > 1 else f"== {codes[0]}"
    return f"method.dawn.night_rule {right} or method.dusk.night_rule {right}"


# fmt: off
SETTINGS: tuple[Setting, ...] = (
    Text("name", default="custom", doc="A preset's name, or your own"),
    Text("title", default="", doc="Whose method it is"),
    Text("source", default="", doc="Where its settings come from"),
    Text("checked", default="", doc="The printed table that it was checked against"),
    Word(
        "basis", default="custom", enum="basis", names_codes=True,
        choices=_numbered("custom", "national", "customary", "organisation", "learned", "fitted"),
        doc="What the method rests on",
    ),
    Number(
        "fajr_angle", least=5, most=30, stored_in="dawn.angle", defining=True, moves=_DAWN,
        drops=("fajr_minutes", "fajr_angle_before"), applies="method.dawn.minutes == 0.0",
        doc="The Sun's degrees below the horizon at Fajr; with a twilight model, the model's base",
    ),
    Number(
        "fajr_minutes", least=10, most=300, stored_in="dawn.minutes", defining=True, moves=_DAWN,
        drops=("fajr_angle", "fajr_angle_before"), applies="method.dawn.minutes != 0.0",
        doc="In place of an angle, the minutes from Fajr to the method's sunrise",
    ),
    Pair(
        "fajr_angle_before", parts=("date", "angle"), least=5, most=30, defining=True, moves=_DAWN,
        stored_in="fajr_change_day, earlier_fajr_angle",
        applies="method.dawn.angle != 0.0 and method.twilight_model == 0",
        doc="A date, and Fajr's angle until that date",
    ),
    Number(
        "isha_angle", least=5, most=30, stored_in="dusk.angle", defining=True, moves=("isha",),
        drops=("isha_minutes", "isha_angle_beyond", "ramadan_isha_minutes"),
        applies="method.dusk.minutes == 0.0",
        doc="The Sun's degrees below the horizon at Isha; with a twilight model, the model's base",
    ),
    Number(
        "isha_minutes", least=10, most=300, stored_in="dusk.minutes", defining=True,
        moves=("isha",), drops=("isha_angle", "isha_angle_beyond"),
        applies="method.dusk.minutes != 0.0",
        doc="In place of an angle, the minutes from the method's Maghrib to Isha",
    ),
    Pair(
        "isha_angle_beyond", parts=("latitude", "angle"), least=5, most=30, defining=True,
        moves=("isha",), stored_in="far_isha_latitude, far_isha_angle",
        applies="method.dusk.angle != 0.0 and method.twilight_model == 0",
        doc="A latitude, north or south, and Isha's angle from there on",
    ),
    Number(
        "maghrib_angle", least=1, most=10, defining=True, moves=("maghrib",),
        doc="In place of sunset, the Sun's degrees below the horizon at Maghrib",
    ),
    Word(
        "twilight_model", choices=_numbered(*MODEL_NAMES, start=1), enum="twilight_model",
        defining=True, moves=_NIGHT, applies="method.shafaq == 0",
        drops=("fajr_angle", "fajr_angle_before", "isha_angle", "isha_angle_beyond"),
        doc="A learned model of Fajr's and Isha's angles", see="twilight.md",
    ),
    Number(
        "dawn_margin", least=0, most=10, moves=("imsak",), applies="method.dawn.minutes == 0.0",
        doc="Degrees from Fajr's angle to the earliest plausible dawn; a model has its own",
    ),
    Word(
        "shafaq", choices=_numbered("general", "ahmer", "abyad", start=1), enum="shafaq",
        moves=("isha",), applies="method.shafaq != 0",
        doc="The Moonsighting Committee's general, red or white dusk. It turns on that committee's "
        "seasonal Fajr too, so other presets refuse it",
    ),
    WholeNumber(
        "asr_factor", default=1, least=1, most=2, words={"standard": 1, "hanafi": 2},
        wording="1, or 2 for the Hanafi school", moves=("asr",),
        doc="The heights that Asr's shadow adds to noon's",
    ),
    Number(
        # 34′ of refraction and 16′ of the Sun's radius.
        "horizon_angle", default=50 / 60, least=-1, most=4, defining=True, moves=_HORIZON,
        doc="The degrees of the Sun's centre below the horizon at sunrise and sunset",
    ),
    Number(
        "height_above_horizon_m", default=0, least=0, most=9000, moves=_HORIZON,
        doc="The height of a tower or a peak, which lowers the horizon by 0.0347° × √m",
    ),
    Number(
        "elevation_dip", default=0, least=0, most=0.1, defining=True, moves=_HORIZON,
        doc="An authority's correction for the place's height: the horizon is lowered by this many "
        "degrees × √m, 1.5° at most", see="prayer-times.md#height",
    ),
    Number(
        "elevation_dip_from_m", default=0, least=-500, most=9000, defining=True,
        applies="method.elevation_dip != 0.0",
        doc="The height from which that correction counts its metres",
    ),
    Flag(
        "dip_on_twilight", defining=True, applies="method.elevation_dip != 0.0",
        doc="Whether the correction for height is added to Fajr's and Isha's angles too",
    ),
    Flag(
        "hold_declination", defining=True,
        doc="Whether the Sun keeps its declination of 00:00 UTC all day",
    ),
    Word(
        "districts", choices=_numbered(*_PUBLISHERS, start=1), enum="districts", defining=True,
        moves=_STARTS, applies='method.fitted_at == ""', since_version=3,
        doc="The authority whose timetable for the place's zone or town is followed",
        see="presets.md#districts",
    ),
    Number(
        "adjustments", parts=SIX_TIMES, default=0, least=-180, most=180, defining=True,
        moves=_STARTS, doc="The minutes that the authority adds",
    ),
    Number(
        "summer_adjustments", parts=SIX_TIMES, default=0, least=-180, most=180, defining=True,
        moves=_STARTS, doc="Further minutes that it adds from 21 March to 20 September",
    ),
    Number(
        "offsets", parts=(*_STARTS, "midnight"), default=0, least=-180, most=180,
        doc="Your own minutes, which add to all of the method's",
    ),
    Numbers(
        "seasonal_minutes", parts=SIX_TIMES, least=-180, most=180, defining=True,
        doc="Minutes that vary with the season: the coefficients (sin 1, cos 1, sin 2, …) of up to "
        "12 harmonics of the solar year, counted from 2000-01-01",
    ),
    Word(
        "rounding", parts=_STARTS, shared=True, default="safe", enum="rounding", names_codes=True,
        choices=_numbered("safe", "nearest", "up", "down", "none"),
        doc="How times are rounded to the minute; none is only for all of them",
        see="prayer-times.md#rounding",
    ),
    Word(
        "high_latitude", parts=TWILIGHTS, shared=True, default="gradual", enum="night_rule",
        choices=_rules(_NIGHT_RULES), stored_in="night_rule", moves=_NIGHT,
        drops=("cap_short_nights",),
        doc="The rule for a night that is too short for Fajr or Isha", see="short-nights.md",
    ),
    # 0 and 1 would be read as latitudes, where false and true were meant.
    FlagOrNumber(
        "cap_short_nights", parts=TWILIGHTS, shared=True, default=False, least=2, most=90,
        stored_in="cap_from_latitude", moves=_NIGHT,
        applies=_either_rule("not in", "none", "nearest_day"),
        doc="Whether the night rule also replaces a time that occurs, or from which latitude",
    ),
    Number(
        "cap_phase_in", default=0, least=0, most=10, moves=_NIGHT, since_version=3,
        applies="min(method.dawn.cap_from_latitude, method.dusk.cap_from_latitude) <= 90.0",
        doc="The degrees of latitude beyond cap_short_nights over which the cap is phased in",
    ),
    Number(
        "night_minutes", parts=TWILIGHTS, least=10, most=300, moves=_NIGHT,
        applies=_either_rule("in", "fixed_minutes", "white_nights"),
        doc="The minutes from sunrise or sunset, for a night rule that takes them",
    ),
    Number(
        "night_share", parts=TWILIGHTS, least=0.05, most=0.5, moves=_NIGHT,
        applies=_either_rule("in", "night_share"),
        doc="The share of the night, for the night rule of that name",
    ),
    Number(
        "midsummer_night_share", parts=TWILIGHTS, least=0.05, most=0.5, moves=_NIGHT,
        applies=_either_rule("in", "night_share"),
        doc="What that share grows to at midsummer",
    ),
    Word(
        "polar", choices=_rules(_POLAR_RULES), unset_code=-1, enum="polar_rule",
        doc="The rule for a day with no sunrise or no sunset", see="short-nights.md#polar-days",
    ),
    Word(
        "midnight", default="sunset_to_fajr", enum="night_span", names_codes=True,
        choices=_numbered("sunset_to_fajr", "sunset_to_sunrise"),
        doc="The night that midnight halves",
    ),
    Number(
        "ramadan_isha_minutes", default=0, least=0, most=120, moves=("isha",),
        doc="The minutes added to Isha from the eve of the first fast until, but not on, the eve "
        "of Eid",
    ),
    Text(
        "calendar", default="umm_al_qura",
        doc="The calendar of its Hijri dates and of Ramadan. A preset of one country has that "
        "country's, and muhammadiyah its own", see="hijri.md",
    ),
    Number(
        "imsak_minutes", default=10, least=0, most=120, moves=("imsak",),
        doc="The minutes from Imsak to Fajr", see="prayer-times.md#definitions",
    ),
    Number("ishraq_angle", default=3.5, least=1, most=20, doc="The Sun's altitude at Ishraq"),
    Number("duha_angle", default=4.5, least=1, most=45, doc="The Sun's altitude at Duha"),
    Text(
        "iqamah", parts=PRAYERS, of_mosque=True, moves=IQAMAHS,
        doc="A mosque's rule for each prayer's congregation", see="congregations.md#rules",
    ),
    Text("jumuah", of_mosque=True, moves=JUMUAHS, doc="Its rule for the Friday prayer"),
    Text("taraweeh", of_mosque=True, moves=("taraweeh",), doc="Its rule for Taraweeh"),
    Word(
        "other_years", default="cautious", enum="other_years", of_mosque=True, applies=_IS_FITTED,
        choices={"cautious": CAUTIOUS, "repeat": REPEAT, "rule": RULE_ALONE},
        doc="What a day outside its table gets", see="congregations.md#the-table-and-other-years",
    ),
    Text(
        "fitted_at", of_mosque=True, applies=_IS_FITTED,
        doc="The latitude and longitude of the place that was fitted",
    ),
    Text(
        "fitted_zone", default="", applies=_IS_FITTED, since_version=3,
        doc="That place's time zone, which has no effect on the times",
    ),
    Word(
        "elsewhere", default="refuse", enum="elsewhere", of_mosque=True, applies=_IS_FITTED,
        choices={"refuse": REFUSE, "rule": USE_RULE, "table": USE_TABLE},
        doc="What a place over 25 km from there gets",
        see="congregations.md#what-a-fit-does-not-know",
    ),
    Text(
        "seasons", parts=COLUMNS, of_mosque=True, applies=_IS_FITTED,
        doc="The dates of the year that each column of its timetable covered",
    ),
    Text(
        "table", parts=COLUMNS, longest=200_000, of_mosque=True, applies=_IS_FITTED,
        doc="The printed times of each column, as the fit wrote them",
    ),
    WholeNumber(
        "table_checks", parts=COLUMNS, least=1, most=65536, of_mosque=True, in_files_only=True,
        since_version=3, applies="False",
        doc="A checksum of the settings that each column was saved with",
    ),
)
# fmt: on
