"""What ufuq.h declares: the layer's documented parts, and types from the table of the API."""

import re

from ufuq.core import events

from ...api import rows
from ...api.table import TABLE
from ...layout import spelled
from .printer import CPrinter

# A table's type is `ufuq_` and its name in snake case, unless it is here.
_TYPES = {
    **{"int": "int", "bool": "bool", "float": "ufuq_real", "str": "const char *"},
    **{"Instant": "ufuq_time", "HijriDate": "ufuq_hijri", "Qibla": "ufuq_direction"},
    **{"Viewing": "ufuq_guide", "MoonPhase": "ufuq_phase"},
}
# A documentation comment, and what follows it up to a blank line.
_PUBLIC = re.compile(r"(?ms)^(/\*\*.*?\*/\n)(.*?)(?:^\n|\Z)")


def parted(text: str) -> tuple[str, str]:
    """One of the layer's files, as its part of ufuq.h and its part of ufuq.c.

    What has a `/**` comment is public. A function leaves its prototype, and all else moves whole.
    """
    title = text.split("\n")[1].removeprefix(" * ")
    declarations = [f"/* ---- {title} ".ljust(97, "-") + " */\n"]

    def moved(public: re.Match[str]) -> str:
        signature = re.match(r"[\w *]+\([^{;]*\)(?= \{)", public[2])
        declarations.append(public[1] + (f"{signature[0]};\n" if signature else public[2]))
        return public[0] if signature else ""

    source = _PUBLIC.sub(moved, text)
    return "\n".join(declarations), source


def table_types(printer: CPrinter, names: list[str]) -> str:
    """The table's enums and values of those names."""
    table = {row.name: row for part in TABLE.values() for row in part if hasattr(row, "name")}
    return "\n".join(printer.text(_type(printer, table[name])) for name in names)


def event_kinds(printer: CPrinter) -> str:
    kinds = {name: f"1 << {code}" for code, name in enumerate(events.EVENT_NAMES)}
    kinds |= {"prayers": hex(events.PRAYERS), "congregations": hex(events.CONGREGATIONS)}
    members = [f"UFUQ_EVENT_{name.upper()} = {bits}" for name, bits in kinds.items()]
    about = printer.doc_comment("The kinds of event, and two sets of them.")
    return printer.text([*about, *printer.listed("enum {", members, "};")])


def _type(printer: CPrinter, row: rows.Row) -> list[str]:
    assert isinstance(row, rows.Enum | rows.Value)
    name, members = _type_name(row.name), []
    if isinstance(row, rows.Enum):
        members = [f"{name}_{key},".upper() for key in row.keys]
    for field in row.members if isinstance(row, rows.Value) else ():
        field_name, kind = field.signature.removesuffix(" | None").split(": ")
        declaration = f"{_type_name(kind)} {field_name};".replace("* ", "*")
        members += [*printer.doc_comment(field.doc), declaration]
    keyword = "enum" if isinstance(row, rows.Enum) else "struct"
    definition = printer.braced(f"typedef {keyword}", members, f"}} {name};")
    return [*printer.doc_comment(row.doc), *definition]


def _type_name(kind: str) -> str:
    return _TYPES.get(kind, f"ufuq_{spelled(kind, 'snake')}")
