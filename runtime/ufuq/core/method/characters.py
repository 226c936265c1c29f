"""Reads a text by its Unicode characters, whether its language has UTF-8 or UTF-16."""

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    CodePoint = tuple[int, int]
    """One character of a text.

    code: its code point, or `MALFORMED`
    units: how much of the text's length it takes
    """

MALFORMED: "Final" = -1
_HIGH_SURROGATE: "Final" = 0xD800
_LOW_SURROGATE: "Final" = 0xDC00
_AFTER_SURROGATES: "Final" = 0xE000
_FIRST_ASTRAL: "Final" = 0x10000


def character_at(text: str, size: int, at: int) -> "CodePoint":
    """The character that starts at an index. `size` is the text's length."""
    code = ord(text[at])
    if code < 0x80:
        return code, 1
    if len("é") == 2:
        return _utf8_at(text, size, at)
    if _HIGH_SURROGATE <= code < _LOW_SURROGATE and at + 1 < size:
        low = ord(text[at + 1])
        if _LOW_SURROGATE <= low < _AFTER_SURROGATES:
            return _FIRST_ASTRAL + (code - _HIGH_SURROGATE << 10) + low - _LOW_SURROGATE, 2
    return code, 1


def is_one_line(text: str, longest: int, is_stored: bool) -> bool:
    """Whether a text has at most `longest` characters, and none that controls a screen.

    is_stored: whether it comes from a file, where earlier releases refused only ASCII's controls
    """
    size = len(text)
    at = 0
    for _ in range(longest):
        if at == size:
            break
        if 0x20 <= ord(text[at]) < 0x7F:
            at += 1
            continue
        code, units = character_at(text, size, at)
        if code <= 0x7F:
            return False
        is_break = 0x80 <= code <= 0x9F or code in (0x2028, 0x2029)
        if (is_break or _HIGH_SURROGATE <= code < _AFTER_SURROGATES) and not is_stored:
            return False
        at += units
    return at == size


def _utf8_at(text: str, size: int, at: int) -> "CodePoint":
    first = ord(text[at])
    units = 2 if first < 0xE0 else 3 if first < 0xF0 else 4
    if not 0xC2 <= first <= 0xF4 or at + units > size:
        return MALFORMED, 1
    code = first & 0x7F >> units
    for index in range(at + 1, at + units):
        if ord(text[index]) >> 6 != 2:
            return MALFORMED, 1
        code = code << 6 | ord(text[index]) & 0x3F
    return code, units
