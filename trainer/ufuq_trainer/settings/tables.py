"""The core's tables of the settings, and the functions that reach each one's field."""

import textwrap
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .kinds import COLUMNS, Setting, Text, Word
from .record import initial_of, literal

PART_NAMES = (*COLUMNS, "midnight", "date", "latitude", "angle")
_LONGEST_CHAIN = 13

_TABLE = '''\
"""Every setting of a method: its name, and the values that it takes."""

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    Setting = tuple[str, int, int, int, float, float]
    """One setting.

    key: its name
    parts: a bit for each of `PART_NAMES` that has a value of its own; none for a single value
    traits: `OPTIONAL`, `DEFINING` and so on, summed
    kind: `NUMBER`, `TEXT` and so on
    least: the smallest number that it takes
    greatest: the largest number, or the longest text
    """

    Choice = tuple[str, str, int]
    """One of the words that a setting takes.

    key: the setting's name
    word: the word
    code: what the method stores for it
    """

    Displacement = tuple[int, int]
    """A setting that a new value of another drops, unless it is given too.

    changed: the row of the setting with the new value
    dropped: the row of the one that goes back to its default
    """

    Influence = tuple[int, int, int, int]
    """A value that some columns of a mosque's table depend on.

    row: of its setting
    part: of that setting; 0 for a single value
    columns: their bits
    weight: in their checksums
    """

# Kinds of value.
NUMBER: "Final" = 1
TEXT: "Final" = 2
FLAG: "Final" = 3
WORD: "Final" = 4  # one of `CHOICES`
WHOLE_NUMBER: "Final" = 5
FLAG_OR_NUMBER: "Final" = 6
NUMBERS: "Final" = 7  # a list
DATE: "Final" = 8

# Traits.
OPTIONAL: "Final" = 1  # may be null
DEFINING: "Final" = 2  # with another value, a method is no longer its authority's
SHARED: "Final" = 4  # one value may stand for all of its parts
PAIR: "Final" = 8  # a date or a latitude, and then an angle
UNSET_BY_DEFAULT: "Final" = 16  # its default stands for no value
OF_MOSQUE: "Final" = 32
IN_FILES_ONLY: "Final" = 64

# The keys of the settings that have several values. A setting counts its own from 0, in this order.
PART_NAMES = (
{part_names})

SETTING_COUNT: "Final" = {count}
SETTINGS: "tuple[Setting, ...]" = (
{settings})
# For each row: how many values it has, and what a new method stores for each unless that is a text.
PART_COUNTS = (
{part_counts})
DEFAULT_NUMBERS = (
{defaults})
# For each row, the words that follow its name when it is given a value that it does not take.
DEMANDS = (
{demands})
# For each row, the first version of the method file whose readers know it.
SINCE_VERSIONS = {since_versions}
NEWEST_FILE_VERSION: "Final" = {newest_version}

CHOICES: "tuple[Choice, ...]" = (
{choices})

DISPLACEMENTS: "tuple[Displacement, ...]" = (
{displacements})

INFLUENCES: "tuple[Influence, ...]" = (
{influences})
'''

_FIELDS = '''\
"""Which field of a method holds each setting. Nothing here checks a value.

All but texts pass as numbers: a flag as 0 or 1, a word as its code, a date as its day. A `slot` is
0 for a single value, and otherwise its part, or its place in `seasonal_minutes`.
"""

from .record import Method


def stored_text(method: Method, row: int, slot: int) -> str:
    """The value of a setting that is a text."""
{read_texts}    return ""


def store_text(method: Method, row: int, slot: int, value: str) -> None:
    """The inverse of `stored_text`."""
{write_texts}

def default_text(row: int) -> str:
    """The `stored_text` of a new method."""
{default_texts}    return ""


def stored_number(method: Method, row: int, slot: int) -> float:
    """The value of a setting that is no text."""
{read_numbers}    return 0.0


def store_number(method: Method, row: int, slot: int, value: float) -> None:
    """The inverse of `stored_number`."""
{write_numbers}

def setting_applies(method: Method, row: int) -> bool:
    """Whether a setting has any effect on a method as it is, so that a screen should offer it."""
{applies}    return True
'''


def table_module(settings: Sequence[Setting]) -> str:
    rows = {setting.key: row for row, setting in enumerate(settings)}
    return _TABLE.format(
        part_names=_lines((literal(name), "") for name in PART_NAMES),
        count=len(settings),
        settings=_lines((_row(each), "") for each in settings),
        part_counts=_lines((len(each.parts) or 1, each.key) for each in settings),
        defaults=_lines(
            (0.0 if isinstance(each, Text) else float(each.initial), each.key) for each in settings
        ),
        demands=_lines((literal(each.demand), each.key) for each in settings),
        since_versions=tuple(each.since_version for each in settings),
        newest_version=max(each.since_version for each in settings),
        choices=_lines(
            (f'("{each.key}", "{word}", {code})', "")
            for each in settings
            if isinstance(each, Word)
            for word, code in each.choices.items()
        ),
        displacements=_lines(
            ((rows[each.key], rows[dropped]), f"{each.key} drops {dropped}")
            for each in settings
            for dropped in each.drops
        ),
        influences=_lines(
            line for row, each in enumerate(settings) for line in _influences(row, each)
        ),
    )


def _lines(items: Iterable[tuple[object, str]]) -> str:
    return "".join(f"    {item},{note and '  # '}{note}\n" for item, note in items)


def _bits(names: Iterable[str], among: Sequence[str]) -> int:
    return sum(1 << among.index(name) for name in names)


def _row(setting: Setting) -> str:
    if list(setting.parts) != sorted(setting.parts, key=PART_NAMES.index):
        raise ValueError(f"the parts of {setting.key} must follow the order of PART_NAMES")
    traits = {
        "OPTIONAL": setting.optional or setting.of_mosque,
        "DEFINING": setting.defining,
        "SHARED": setting.shared,
        "PAIR": "angle" in setting.parts,
        "UNSET_BY_DEFAULT": setting.default is None,
        "OF_MOSQUE": setting.of_mosque,
        "IN_FILES_ONLY": setting.in_files_only,
    }
    summed = " + ".join(name for name, has in traits.items() if has) or "0"
    least, most = map(float, setting.limits)
    values = f"{setting.KIND}, {least}, {most}"
    return f'("{setting.key}", {_bits(setting.parts, PART_NAMES)}, {summed}, {values})'


def _influences(row: int, setting: Setting) -> Iterator[tuple[object, str]]:
    for part, name in enumerate(setting.parts or ("",)):
        # A part that is named after a time moves only that time's columns.
        own = (name, f"{name}_iqamah", "imsak" if name == "fajr" else name)
        columns = [each for each in setting.moves if name not in COLUMNS or each in own]
        label = f"{setting.key} {name}".strip()
        # From the name, so that a saved checksum still holds when a release adds a setting.
        weight = 4097 + 2 * (zlib.crc32(label.encode()) % 6144)
        if columns:
            yield (row, part, _bits(columns, COLUMNS), weight), label


class Branch(NamedTuple):
    row: int
    body: str
    also: str = ""
    """What follows the test of the row."""
    note: str = ""


def fields_module(settings: Sequence[Setting]) -> str:
    rows = list(enumerate(settings))
    texts = [(row, each) for row, each in rows if isinstance(each, Text)]
    read_texts, write_texts = _accessors(texts)
    read_numbers, write_numbers = _accessors(each for each in rows if each not in texts)
    defaults = [
        Branch(row, f"return {literal(each.default)}", note=each.key)
        for row, each in texts
        if each.default
    ]
    applies = [
        Branch(row, f"return {each.applies}", note=each.key) for row, each in rows if each.applies
    ]
    return _FIELDS.format(
        read_texts=_search(read_texts),
        write_texts=_search(write_texts),
        read_numbers=_search(read_numbers),
        write_numbers=_search(write_numbers),
        default_texts=_search(defaults),
        applies=_search(applies),
    )


def _accessors(rows: Iterable[tuple[int, Setting]]) -> tuple[list[Branch], list[Branch]]:
    """The branches that read each field, and those that write it."""
    reads, writes = [], []
    for row, setting in rows:
        for part, field in enumerate(setting.fields):
            also = f" and slot == {part}" * (len(setting.fields) > 1)
            place = f"method.{field}" + "[slot]" * (setting.slots > len(setting.fields))
            read, value = {
                bool: (f"1.0 if {place} else 0.0", "value != 0.0"),
                int: (f"float({place})", "int(value)"),
            }.get(type(initial_of(setting, part)), (place, "value"))
            reads.append(Branch(row, f"return {read}", also))
            writes.append(Branch(row, f"{place} = {value}", also))
    return reads, writes


def _search(branches: Sequence[Branch]) -> str:
    """An interpreter tries each test in turn, so a long list is halved."""
    if len(branches) > _LONGEST_CHAIN:
        middle = branches[len(branches) // 2].row
        lower = _search([each for each in branches if each.row < middle])
        upper = _search([each for each in branches if each.row >= middle])
        text = f"if row < {middle}:\n{lower}else:\n{upper}"
    else:
        text = ("" if branches[0].body.startswith("return") else "el").join(
            f"if row == {row}{also}:{note and '  # '}{note}\n    {body}\n"
            for row, body, also, note in branches
        )
    return textwrap.indent(text, "    ")
