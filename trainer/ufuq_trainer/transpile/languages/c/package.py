"""Assembles ufuq.h and ufuq.c from the translated core, the layer, the presets and the names."""

import re
import textwrap
from collections.abc import Iterable, Mapping

import ufuq
from ufuq.core.models import presets

from ....words import CREDIT as WORDS_CREDIT
from ... import ir, names
from ...layers import CREDITS, NOTICE, SEE_NOTICE, layer_text
from ...reader import read_program
from .declarations import event_kinds, parted, table_types
from .manifests import manifest_files
from .package_printers import SWITCHES, HeaderPrinter, SourcePrinter
from .printer import CPrinter

LAYER_FILES = (
    *("statuses", "places", "calendars", "prayer_times", "methods", "crescent", "json", "files"),
    "names",
)
# What the header's own types are made of.
SHARED_TYPES = ("record.Method", "geometry.View")


def core_files(program: ir.Program) -> dict[str, str]:
    """One file, for another to include: all of its functions are static."""
    return {"core.h": _prelude() + CPrinter(program).modules()}


def package_files(program: ir.Program) -> dict[str, str]:
    tags = read_program([f"{names.__name__}.language_of_tag"])
    program = ir.Program([*program.modules, *tags.modules])
    public, own = zip(*(parted(layer_text(f"c/{name}.c")) for name in LAYER_FILES), strict=True)
    declarations, layer = "\n".join(public), "\n".join(own)
    header = HeaderPrinter(program)
    types = header.text(header.definitions(_with_fields(map(program.find, SHARED_TYPES))))
    printer = SourcePrinter(program, header, layer)
    core = printer.modules()
    # The layer writes `CORE(module.name)` for a name that several modules have.
    layer = re.sub(
        r"CORE\(([\w.]+)\)", lambda name: printer.reference(program.find(name[1])), layer
    )
    makers = {name: program.find(f"presets.{name}") for name in presets.PRESET_NAMES}
    languages = [ufuq.get_language(tag) for tag in ufuq.language_names()]
    parts = {
        "CORE TYPES": types,
        "PRESET PROTOTYPES": header.text(
            line
            for name, maker in makers.items()
            for line in (*header.doc_comment(maker.doc), f"{_preset_header(name)};")
        ),
        "PRESET CHOICES": "".join(
            f'    if (!__builtin_strcmp(name, "{name}")) return ufuq_method_{name}(method);\n'
            for name in makers
        ),
        "EVENTS": event_kinds(header),
        "PRESETS": printer.text(_presets(printer, makers)),
        "LANGUAGE DECLARATIONS": "".join(
            f"extern const ufuq_language ufuq_language_{each.tag}; /**< {each.name} */\n"
            for each in languages
        ),
        "LANGUAGES": printer.text(_languages(printer, languages)),
    }
    for listed in re.findall(r"TYPE ([\w ]+) \*/", declarations):
        parts[f"TYPE {listed}"] = table_types(header, listed.split())
    parts["DECLARATIONS"] = _filled_in(declarations, parts)
    notice = textwrap.indent(
        textwrap.fill(" ".join([NOTICE, *CREDITS.values(), WORDS_CREDIT, SEE_NOTICE]), 97), "// "
    )
    source = f'#include "ufuq.h"\n\n{_prelude()}{printer.switches()}{core}\n{layer}'
    texts = {"ufuq.h": layer_text("c/ufuq.h"), "ufuq.c": source}
    files = {path: f"{notice}\n\n{_filled_in(text, parts)}" for path, text in texts.items()}
    return files | manifest_files(["UFUQ_FLOAT32", *SWITCHES])


def _prelude() -> str:
    return _filled_in(layer_text("c/prelude.c"), {"FLOAT32": layer_text("c/float32.c")})


def _filled_in(text: str, parts: Mapping[str, str]) -> str:
    """`text`, with each line that is only a comment such as `/* PRESETS */` replaced."""
    return "".join(parts.get(line.strip(" /*\n"), line) for line in text.splitlines(keepends=True))


def _with_fields(types: Iterable[object]) -> list[ir.Definition]:
    """Shapes and records, each after those that it is made of."""
    ordered: list[ir.Definition] = []
    for kind in types:
        while isinstance(kind, ir.View | ir.Buffer):
            kind = kind.element
        if isinstance(kind, ir.Shape | ir.Record):
            ordered += [*_with_fields(field.type for field in kind.fields), kind]
    return list(dict.fromkeys(ordered))


def _preset_header(name: str) -> str:
    return f"ufuq_status ufuq_method_{name}(ufuq_method *method)"


def _presets(printer: SourcePrinter, makers: Mapping[str, ir.Definition]) -> list[str]:
    """A function for each preset, whose tables name only the parts that the preset needs."""
    lines: list[str] = []
    tables: dict[tuple[str, tuple[ir.Function, ...]], str] = {}

    def table_of(kind: str, functions: tuple[ir.Function, ...], name: str) -> str:
        if (kind, functions) not in tables:
            tables[kind, functions] = name
            fields = [f".{each} = {each}" for each in map(printer.reference, functions)]
            opening = f"static const struct ufuq_linked_{kind} {name} = {{"
            lines.extend([*printer.listed(opening, fields or ["0"], "};"), ""])
        return tables[kind, functions]

    for kind, functions in printer.parts.every.items():
        table_of(kind, functions, f"ALL_{kind.upper()}_LINKED")
    for name, maker in makers.items():
        body = ["NEED(method);", f"{printer.reference(maker)}(&method->settings);"]
        for kind, functions in printer.parts.needs[name].items():
            table = table_of(kind, functions, f"{kind}_like_{name}".upper())
            body.append(f"method->settings.{kind} = &{table};")
        lines += [*printer.braced(_preset_header(name), [*body, "return UFUQ_OK;"]), ""]
    table = "static ufuq_status (*const PRESET_MAKERS[])(ufuq_method *) = {"
    return [*lines, *printer.listed(table, (f"ufuq_method_{name}" for name in makers), "};")]


def _languages(printer: CPrinter, languages: list[ufuq.Language]) -> list[str]:
    def texts(words: Iterable[str]) -> list[str]:
        return [printer.static_text(word, is_handed_out=True) for word in words]

    keys = [*names.PRAYER_KEYS, *names.MAIN_DAY_KEYS]
    lines = printer.listed("static const char *const WORD_KEYS[] = {", texts(keys), "};")
    for each in languages:
        words = {key: ufuq.prayer_name(key, each.tag) for key in names.PRAYER_KEYS}
        words |= each.main_days
        table = f"WORDS_IN_{each.tag.upper()}"
        opening = f"static const char *const {table}[] = {{"
        lines += ["", *printer.listed(opening, texts(words[key] for key in keys), "};")]
        fields = [f".{key} = {texts([getattr(each, key)])[0]}," for key in ("tag", "name", "era")]
        fields += [f".is_right_to_left = {str(each.direction == 'rtl').lower()},"]
        for key in ("digits", "weekdays", "months", "hijri_months"):
            fields += printer.listed(f".{key} = {{", texts(getattr(each, key)), "},")
        header = f"const ufuq_language ufuq_language_{each.tag} ="
        lines += ["", *printer.braced(header, [*fields, f".words = {table},"], "};")]
    every = (f"&ufuq_language_{each.tag}" for each in languages)
    return [
        *printer.take_arrays(),
        *lines,
        "",
        *printer.listed("static const ufuq_language *const EVERY_LANGUAGE[] = {", every, "};"),
    ]
