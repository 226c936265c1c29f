"""Finds a country by its letters. Tables of countries are in the order of COUNTRY_CODES."""

from ..models.country_codes import COUNTRY_CODES, COUNTRY_COUNT
from .letters import capital_at

NO_COUNTRY = -1


def country_row(code: str) -> int:
    """The row of an alpha-2 or alpha-3 code in either case, or of "UK"; otherwise NO_COUNTRY."""
    if len(code) == 3:
        return _alpha_3_row(code)
    return country_row_at(code, 0) if len(code) == 2 else NO_COUNTRY


def country_row_at(text: str, at: int) -> int:
    """`country_row` of the two characters from `at`."""
    first = capital_at(text, at)
    second = capital_at(text, at + 1)
    if first == ord("U") and second == ord("K"):  # in common use for GB
        first = ord("G")
        second = ord("B")
    for row in range(COUNTRY_COUNT):
        if ord(COUNTRY_CODES[2 * row]) == first and ord(COUNTRY_CODES[2 * row + 1]) == second:
            return row
    return NO_COUNTRY


def _alpha_3_row(code: str) -> int:
    from ..models.alpha_3_codes import ALPHA_3_CODES

    for row in range(COUNTRY_COUNT):
        matched = 0
        while matched < 3 and ord(ALPHA_3_CODES[3 * row + matched]) == capital_at(code, matched):
            matched += 1
        if matched == 3:
            return row
    return NO_COUNTRY
