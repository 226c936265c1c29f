"""The words of a language, found by its tag and loaded on first use."""

from .._errors import UfuqError, checked_choice, unknown_name
from ..models.languages import DIGITS, TAGS

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Mapping
    from datetime import date
    from os import PathLike
    from typing import Any

FILE_KIND = "ufuq-language"
FILE_VERSION = 1
MOST_TAG_CHARACTERS = 64
_ASCII_DIGITS = DIGITS["latn"]
_PRAYERS = ("fajr", "dhuhr", "asr", "maghrib", "isha")
_OLD_TAGS = {"in": "id"}  # which Android still gives for Indonesian
_ReadOnly = type(type.__dict__)  # types.MappingProxyType, without the import


class Language:
    """Names and sentences in one language. Get one from `get_language` or `load_language`."""

    tag: str
    name: str
    """What the language calls itself."""
    direction: str
    """Either "ltr" or "rtl"."""
    digits: str
    weekdays: tuple[str, ...]
    """From Monday."""
    short_weekdays: tuple[str, ...]
    months: tuple[str, ...]
    months_in_dates: tuple[str, ...]
    """The form that follows a day's number, which differs in Russian."""
    hijri_months: tuple[str, ...]
    era: str
    prayers: "Mapping[str, str]"
    main_days: "Mapping[str, str]"
    phrases: "Mapping[str, str]"
    method_titles: "Mapping[str, str]"
    """By the English title, so that a method that is given another title keeps it."""
    _numerals: dict[int, int]

    def __init__(self, fields: "Mapping[str, Any]") -> None:
        for key, value in {"method_titles": {}, **fields}.items():
            vars(self)[key] = _ReadOnly(value) if isinstance(value, dict) else value
        vars(self)["_numerals"] = str.maketrans(_ASCII_DIGITS, self.digits)

    def numerals(self, text: str) -> str:
        """The text with this language's digits in place of 0 to 9."""
        return text if self.digits == _ASCII_DIGITS else text.translate(self._numerals)

    def long_date(self, on: "date") -> str:
        """Such as "Monday 8 February 2027"."""
        return self.phrases["long_date"].format(
            weekday=self.weekdays[on.weekday()],
            day=self.numerals(str(on.day)),
            month=self.months_in_dates[on.month - 1],
            year=self.numerals(str(on.year)),
        )

    def to_dict(self) -> "dict[str, Any]":
        """The content of its file, in plain JSON values."""
        fields: dict[str, Any] = {"format": FILE_KIND, "version": FILE_VERSION}
        for key, value in self._fields().items():
            fields[key] = list(value) if isinstance(value, tuple) else value
        return fields

    def _fields(self) -> "dict[str, Any]":
        public = {key: value for key, value in vars(self).items() if not key.startswith("_")}
        titles = public.pop("method_titles")
        return {
            key: dict(value) if isinstance(value, _ReadOnly) else value
            for key, value in {**public, "method_titles": titles}.items()
        }

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a Language cannot be changed")

    def __reduce__(self) -> tuple[object, ...]:
        return Language, (self._fields(),)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Language) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.tag)

    def __repr__(self) -> str:
        return f"<Language {self.tag}>"


# Bounded, because its keys are made only of parts that the tables hold.
_LOADED: dict[str, Language] = {}


def language_names() -> list[str]:
    """The tags of the languages that come with ufuq."""
    return list(TAGS)


def get_language(language: "str | Language") -> Language:
    """The language of a tag such as "tr", "en-US", "ar_DZ.UTF-8" or "bn-u-nu-latn"."""
    if isinstance(language, Language):
        return language
    if not isinstance(language, str) or len(language) > MOST_TAG_CHARACTERS:
        raise UfuqError(f"a language is a tag such as en-US, not {language!r:.80}")
    return _LOADED.get(language) or _shipped(language)


def _shipped(tag: str) -> Language:
    usual, _, extension = tag.partition(".")[0].strip().lower().replace("_", "-").partition("-u-")
    primary, *subtags = usual.split("-")
    primary = _OLD_TAGS.get(primary, primary)
    if primary not in TAGS:
        raise unknown_name("language", tag, TAGS)
    module = __import__(f"models.languages.{primary}", globals(), fromlist=("FIELDS",), level=2)
    changes, name = {}, primary
    for region in map(str.upper, subtags):
        if region in module.REGIONS:
            changes, name = dict(module.REGIONS[region]), f"{primary}-{region}"
    if system := f"-{extension}".partition("-nu-")[2].partition("-")[0]:
        changes["digits"] = DIGITS[checked_choice("numbering system", system, DIGITS)]
        name += f"-u-nu-{system}"
    if name not in _LOADED:
        _LOADED[name] = Language({**module.FIELDS, **changes, "tag": name})
    return _LOADED[name]


def load_language(path: "str | PathLike[str]") -> Language:
    """The language in a file. What it leaves out comes from its tag's language, or else English."""
    from .._files import read_stored
    from .checking import checked_tag, completed_fields

    fields = read_stored(path, FILE_KIND, FILE_VERSION)
    try:
        tag = checked_tag(fields.pop("tag", None))
        if tag.partition("-")[0] in TAGS:
            defaults = get_language(tag)._fields()
        else:
            defaults = get_language("en")._fields() | {"name": tag}
        return Language(completed_fields(fields, defaults) | {"tag": tag})
    except UfuqError as error:
        raise UfuqError(f"{path}: {error}") from None


def prayer_name(name: str, language: "str | Language" = "en") -> str:
    """What a time is called: `prayer_name("isha", "tr")` is "Yatsı".

    It takes every name that `upcoming` can give, such as "isha_iqamah" and "jumuah_2".
    """
    words = get_language(language)
    prayers, phrases = words.prayers, words.phrases
    prayer, _, ending = str(name).rpartition("_")
    if name in ("zenith", "yellowing"):
        when = phrases["disliked_noon" if name == "zenith" else "disliked_sunset"]
        return f"{phrases['disliked']} ({when})"
    if ending in ("early", "late") and prayer in ("fajr", "isha"):
        return f"{prayers[prayer]} ({'−' if ending == 'early' else '+'})"
    if ending == "iqamah" and prayer in _PRAYERS:
        return f"{prayers[prayer]} ({prayers['iqamah']})"
    if prayer == "jumuah" and ending.isdecimal():
        return f"{prayers[prayer]} {words.numerals(ending)}"
    return prayers[checked_choice("prayer", name, prayers)]
