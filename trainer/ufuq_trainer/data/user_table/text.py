"""Text as people type it, reduced to forms that can be compared."""

import re
import unicodedata
from functools import lru_cache

_BLANKS = frozenset({"", "-", "--", "---", "-----", "--:--", "n/a", "#n/a", "na", "nan", "null"})
_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "‐": "-", "٫": ".", "،": ",", "٬": ","})
# Letters that Turkish, Arabic, Persian and Urdu keyboards write differently.
_LETTERS = str.maketrans("ıىیةہھک", "iييهههك", "ـ'’‘`ʿʾ")
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_VALUE = re.compile(r"^[-+(]?[.,]?\d[\d.,]*\)?$|\d[-/.:,h°]\d|\d\W+[^\W\d]+\W+\d|^\d+\W+[^\W\d]{3}")
_WORD = re.compile(r"[^\W\d_]+|\d+")


def cleaned(cell: str) -> str:
    """`cell` with ASCII digits and signs, single spaces and no invisible characters."""
    if not (cell.isascii() and cell.isprintable()):
        cell = "".join(map(_plain, unicodedata.normalize("NFKC", cell).translate(_SIGNS)))
    return " ".join(cell.split())


def _plain(character: str) -> str:
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    invisible = unicodedata.category(character) in ("Cc", "Cf") and not character.isspace()
    return "" if invisible else character


def is_blank(cell: str) -> bool:
    """Whether a cleaned cell is empty or one of the usual marks for no value."""
    return cell.lower() in _BLANKS


def is_value(cell: str) -> bool:
    """Whether a cell looks like a number, a date or a time rather than a label."""
    return bool(_VALUE.search(cell))


@lru_cache(maxsize=4096)
def words(text: str) -> tuple[str, ...]:
    """The words and numbers of `text`, without case, accents or punctuation."""
    if text.isascii():
        return tuple(_WORD.findall(_CAMEL_CASE.sub(" ", text).lower().translate(_LETTERS)))
    decomposed = unicodedata.normalize("NFKD", _CAMEL_CASE.sub(" ", text).casefold())
    letters = "".join(each for each in decomposed if unicodedata.category(each)[0] != "M")
    return tuple(_WORD.findall(letters.translate(_LETTERS)))


def folded(text: str) -> str:
    """One key for `Time Zone`, `time_zone` and `TIMEZONE`."""
    return "".join(words(text))
