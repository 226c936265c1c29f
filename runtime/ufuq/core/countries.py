"""The method to start from in each country, and what a country's custom changes in a method.

A `code` is ISO 3166's two or three letters in either case, or "UK".
"""

from .base.country_codes import NO_COUNTRY, country_row
from .method.record import Method
from .models.countries import COUNTRIES
from .models.presets import preset

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

# The fields of a row of COUNTRIES.
_ASR_FACTOR: "Final" = 3
_CALENDAR: "Final" = 4


def is_country(code: str) -> bool:
    """Whether the code is known. The other functions need it to be."""
    return country_row(code) != NO_COUNTRY


def country_method(code: str) -> Method:
    """The country's own authority's method, or the customary one, with its school and calendar."""
    _, name, basis, asr_factor, calendar, is_checked = COUNTRIES[_known_row(code)]
    method = preset(name)
    method.basis = basis
    method.asr_factor = asr_factor
    method.calendar = calendar
    method.is_checked_here = is_checked
    return method


def country_asr_factor(method: Method, code: str) -> float:
    """The school follows the country, unless a user, a file or an authority's preset set one."""
    asr_factor = COUNTRIES[_known_row(code)][_ASR_FACTOR]
    return asr_factor if method.follows_school else method.asr_factor


def country_calendar(method: Method, code: str) -> str:
    """The calendar follows the country, unless a user or a file named one."""
    calendar = COUNTRIES[_known_row(code)][_CALENDAR]
    return calendar if method.follows_calendar else method.calendar


def adopt_country(method: Method, code: str) -> None:
    """Change a method for use in a country: see the two functions above."""
    method.asr_factor = country_asr_factor(method, code)
    method.calendar = country_calendar(method, code)


def _known_row(code: str) -> int:
    row = country_row(code)
    if row == NO_COUNTRY:
        raise ValueError("unknown country")
    return row
