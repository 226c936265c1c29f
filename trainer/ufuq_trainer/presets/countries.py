"""The method to start from in each country. docs/reference/countries.md gives the grounds."""

from typing import NamedTuple

from .rows import PRESETS

_ELSEWHERE = "mwl"
# For countries whose preset leaves the school open. Turkey and the Balkans are Hanafi too, but
# their tables print the Asr of a single shadow.
_HANAFI_ASR = "BT CN IN MM NP"


class CountryRow(NamedTuple):
    code: str
    preset: str
    basis: str
    asr_factor: int
    calendar: str
    is_checked: bool


def country_row(code: str) -> CountryRow:
    """The row of an ISO 3166 alpha-2 code."""
    name = next(
        (name for name, row in PRESETS.items() if code in row.national_in + row.customary_in),
        _ELSEWHERE,
    )
    row = PRESETS[name]
    basis = "national" if code in row.national_in else "customary"
    asr_factor = row.keywords.get("asr_factor", 2 if code in _HANAFI_ASR.split() else 1)
    return CountryRow(
        code, name, basis, asr_factor, f"country_{code.lower()}", code in row.checked_in
    )


def own_calendar(preset: str) -> str | None:
    """The calendar of the one country that a preset belongs to."""
    home = PRESETS[preset].home
    return country_row(home).calendar if home else None
