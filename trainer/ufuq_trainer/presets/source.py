"""Writes each preset as a function of the core, so that an app carries only those it calls."""

import json
from pathlib import Path

from ufuq import Method
from ufuq.core.layout import TIME_NAMES
from ufuq.core.method.lookup import code_of_word, word_of_code
from ufuq.core.method.record import NATIONAL
from ufuq.core.method.record import Method as CoreMethod
from ufuq.toolkit import COUNTRY_CODES, TEXT_FIELDS, assignments

from ..artifacts import GENERATED_NOTICE, MODELS, Artifacts
from .countries import country_row, own_calendar
from .rows import PRESETS

# The fields that hold a code, and the setting whose word explains it.
_CODED = {
    "basis": "basis",
    "twilight_model": "twilight_model",
    "shafaq": "shafaq",
    "rounding": "rounding",
    "night_rule": "high_latitude",
    "polar": "polar",
    "midnight": "midnight",
}
_PARTS = (*TIME_NAMES, "imsak", "midnight")


def generate(data_dir: Path | None) -> Artifacts:
    records = {name: _record(name) for name in PRESETS}
    files = {
        f"{MODELS}/presets.py": _presets(records),
        f"{MODELS}/preset_texts.py": _texts(records),
        f"{MODELS}/countries.py": _countries(),
    }
    return Artifacts(files, {"presets": len(records)})


def _record(name: str) -> CoreMethod:
    row = PRESETS[name].keywords
    calendar = own_calendar(name) or Method.calendar
    record = Method(**{"name": name, "calendar": calendar, **row}).numbers
    record.follows_school = record.basis != NATIONAL and "asr_factor" not in row
    # A country's calendar gives way to that of the place's country, but a body's own does not.
    record.follows_calendar = record.basis == NATIONAL or "calendar" not in row
    return record


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def _assignment(path: str, value: object) -> str:
    field, _, slot = path.rpartition(".")[2].removesuffix("]").partition("[")
    notes = [_PARTS[int(slot)]] if slot and field != "seasonal_minutes" else []
    if field in _CODED and isinstance(value, int):
        notes.append(word_of_code(_CODED[field], value))
    return f"    method.{path} = {_literal(value)}{'  # ' if notes else ''}{': '.join(notes)}\n"


def _presets(records: dict[str, CoreMethod]) -> str:
    functions = "".join(
        f'\n\ndef {name}() -> Method:\n    """{record.title}."""\n    method = Method()\n'
        + "".join(_assignment(*each) for each in assignments(record) if each[0] not in TEXT_FIELDS)
        + "    prepare(method)\n    return method\n"
        for name, record in records.items()
    )
    names = "".join(f'    "{name}",\n' for name in records)
    branches = "".join(f'    if name == "{name}":\n        return {name}()\n' for name in records)
    return f'''# {GENERATED_NOTICE}
"""The named methods. `preset_texts` has their titles and sources."""

from ..method.prepare import prepare
from ..method.record import Method

PRESET_NAMES = (
{names})


def preset(name: str) -> Method:
    """The method for one of `PRESET_NAMES`."""
{branches}    raise ValueError("unknown method")
{functions}'''


def _texts(records: dict[str, CoreMethod]) -> str:
    branches = "".join(
        f'    {"elif" if index else "if"} method.name == "{name}":\n'
        + "".join(
            f"    {_assignment(*each)}" for each in assignments(record) if each[0] in TEXT_FIELDS
        )
        for index, (name, record) in enumerate(records.items())
    )
    return f'''# {GENERATED_NOTICE}
"""What each preset says about itself, kept apart so that a small device need not hold it."""

from ..method.record import Method


def describe_preset(method: Method) -> None:
    """Give a preset its title, its source and the table that it was checked against."""
{branches}    if not method.is_checked_here:
        method.checked = ""
'''


def _countries() -> str:
    rows = "".join(
        f'    ("{row.code}", "{row.preset}", {code_of_word("basis", row.basis)}, '
        f'{row.asr_factor:.1f}, "{row.calendar}", {row.is_checked}),\n'
        for row in map(country_row, COUNTRY_CODES)
    )
    return f'''# {GENERATED_NOTICE}
"""The method to start from in each country."""

TYPE_CHECKING = False

if TYPE_CHECKING:
    CountryMethod = tuple[str, str, int, float, str, bool]
    """One country's default.

    code: of ISO 3166-1
    preset: its name
    basis: `method.NATIONAL` for the country's own authority's, or else `method.CUSTOMARY`
    asr_factor: 2 where the Hanafi school's Asr is usual
    calendar: its name
    is_checked: whether the preset's printed table, if it has one, is this country's
    """

COUNTRIES: "tuple[CountryMethod, ...]" = (
{rows})
'''
