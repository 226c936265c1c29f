"""The names of prayers, Hijri months, main days and methods in each language.

They are from Unicode CLDR, © Unicode, Inc., under the Unicode License v3, where it has them. The
rest are model-written, and no native reader has checked them.
"""

from ufuq import get_language, get_method, language_names, method_names, prayer_name
from ufuq.core.events import EVENT_NAMES

NO_LANGUAGE = -1
LANGUAGE_TAGS = tuple(language_names())
_ENGLISH = LANGUAGE_TAGS.index("en")
_INDONESIAN = LANGUAGE_TAGS.index("id")
PRAYER_KEYS = tuple(dict.fromkeys(EVENT_NAMES + tuple(get_language("en").prayers)))
MAIN_DAY_KEYS = tuple(get_language("en").main_days)
# Each of these holds all of one language, and then all of the next.
_PRAYERS = tuple(prayer_name(key, tag) for tag in LANGUAGE_TAGS for key in PRAYER_KEYS)
_MAIN_DAYS = tuple(
    get_language(tag).main_days[key] for tag in LANGUAGE_TAGS for key in MAIN_DAY_KEYS
)
_HIJRI_MONTHS = tuple(month for tag in LANGUAGE_TAGS for month in get_language(tag).hijri_months)
_ENGLISH_TITLES = tuple(get_method(name).title for name in method_names())
# Empty where there is no translation.
_TITLES = tuple(
    get_language(tag).method_titles.get(key, "") for tag in LANGUAGE_TAGS for key in _ENGLISH_TITLES
)
_SMALL_LETTERS = tuple("abcdefghijklmnopqrstuvwxyz")
_LOWER_CASE_BIT = 32


def language_of_tag(tag: str) -> int:
    """The number of the language of a tag such as "tr", "en-US" or "ar_EG".

    It is English for a language that there are no words in, and `NO_LANGUAGE` for what is no tag.
    """
    letters = 0
    while letters < len(tag) and ord("a") <= ord(tag[letters]) | _LOWER_CASE_BIT <= ord("z"):
        letters += 1
    is_ended = letters == len(tag) or ord(tag[letters]) in (ord("-"), ord("_"), ord("."))
    if not (2 <= letters <= 3 and is_ended):
        return NO_LANGUAGE
    if letters == 3:
        return _ENGLISH
    for language, known in enumerate(LANGUAGE_TAGS):
        if _begins_with_pair(tag, known):
            return language
    return _INDONESIAN if _begins_with_pair(tag, "in") else _ENGLISH  # Android's older tag


def title_word(language: int, title: str) -> str:
    """A method's English title in a language, or as it is if it has no translation."""
    word = _word(_TITLES, _ENGLISH_TITLES, language, title)
    return title if word == "" else word


def small_letter(capital: int) -> str:
    """The text of a capital letter's code, in lower case."""
    return _SMALL_LETTERS[capital - ord("A")]


def prayer_word(language: int, key: str) -> str:
    """The name of one of `PRAYER_KEYS`; empty for any other key."""
    return _word(_PRAYERS, PRAYER_KEYS, language, key)


def main_day_word(language: int, key: str) -> str:
    """The name of one of `MAIN_DAY_KEYS`; empty for any other key."""
    return _word(_MAIN_DAYS, MAIN_DAY_KEYS, language, key)


def hijri_month_word(language: int, month: int) -> str:
    """The name of a month from 1 to 12; empty for any other number."""
    return _HIJRI_MONTHS[12 * language + month - 1] if 1 <= month <= 12 else ""


def _begins_with_pair(tag: str, pair: str) -> bool:
    first = ord(tag[0]) | _LOWER_CASE_BIT
    second = ord(tag[1]) | _LOWER_CASE_BIT
    return first == ord(pair[0]) and second == ord(pair[1])


def _word(words: tuple[str, ...], keys: tuple[str, ...], language: int, key: str) -> str:
    for place, known in enumerate(keys):
        if known == key:
            return words[language * len(keys) + place]
    return ""
