"""Assembles ufuq.h and ufuq.c from the translated core, the layer, the presets and the names."""

import re
import textwrap
from collections.abc import Iterable, Mapping

import ufuq
from ufuq.core.method.prepare import needs_height
from ufuq.core.models import presets

from ....words import CREDIT as WORDS_CREDIT
from ... import ir
from ...layers import CREDITS, NOTICE, SEE_NOTICE, layer_text
from ...layout import spelled
from .analysis import is_type, lent_shapes
from .manifests import manifest_files
from .parts import Parts
from .printer import CPrinter

LAYER_FILES = (
    *("statuses", "places", "calendars", "prayer_times", "mosques", "methods", "timeline"),
    *("json", "files", "crescent", "names"),
)
LAYER = "\n".join(layer_text(f"c/{name}.c") for name in LAYER_FILES)
CALLED_BY_LAYER = frozenset(re.findall(r"(\w+)\(", LAYER))
RARE_AND_LARGE = ("apply_rules", "apply_daily_rules", "polar_day")
# What the header's own types are made of.
SHARED_TYPES = (
    *("record.Method", "calendars.HijriCalendar", "parsed_mosque.Mosque", "geometry.View"),
    *("months.codes.Announcement", "months.codes.Lookout"),
)


class HeaderPrinter(CPrinter):
    """Writes the core's types under names that cannot clash with a user's."""

    def type_name(self, of: ir.Type) -> str:
        if of == ir.FLOAT:
            return "ufuq_real"
        name = super().type_name(of)
        return _shared_name(name.replace("UfuqCore", "")) if isinstance(of, ir.View) else name

    def reference(self, definition: ir.Definition) -> str:
        return _shared_name(self.names[definition])

    def record(self, record: ir.Record) -> list[str]:
        *lines, closing = self.shape(record)
        parts = "const struct ufuq_core_parts *parts; /* the rarer rules that it can use */"
        return [*lines, *[self.indent + parts] * (record.name == "Method"), closing]

    def documentation(self, definition: ir.Definition) -> list[str]:
        first_sentence = re.match(r"(?s).*?\.(?=\s|$)|", definition.doc)
        return self.doc_comment(first_sentence[0] if first_sentence else "")


class SourcePrinter(CPrinter):
    """Takes the shared types from the header, and leaves the layer its own functions' names."""

    reserved = CPrinter.reserved | set(re.findall(r"(?m)^(?:\w+ )?static [^=(]*?(\w+)\(", LAYER))

    def __init__(self, program: ir.Program, header: HeaderPrinter) -> None:
        super().__init__(program)
        self._header_printer = header
        self.parts = Parts(program)
        self._lent_shapes = lent_shapes(
            each
            for each in program.definitions
            if isinstance(each, ir.Function) and self.reference(each) not in CALLED_BY_LAYER
        )

    def enter(self, definition: ir.Function | ir.Record) -> None:
        super().enter(definition)
        self.pointers |= self._lent_shapes.intersection(definition.parameters)

    def argument(self, parameter: ir.Variable, value: ir.Expression) -> str:
        if parameter in self._lent_shapes:
            return self.address(value)
        return super().argument(parameter, value)

    def modules(self) -> str:
        """The struct of the parts comes first, after the types that it needs."""
        functions = self.parts.functions
        needed = ir.reached(each for part in functions for each in ir.uses(part) if is_type(each))
        types = self.definitions(needed)
        self.written.update(needed)
        pointers = []
        for function in functions:
            self.enter(function)
            name = self.reference(function)
            pointer = (
                self.signature(function)
                .removeprefix("static ")
                .replace(f"{name}(", f"(*{name})(", 1)
            )
            pointers.append(f"{pointer};")
        about = self.doc_comment("Rules that some presets never use, and so need not link.")
        struct = self.braced("struct ufuq_core_parts", pointers, "};")
        return self.text(["", *types, "", *about, *struct]) + super().modules()

    def function(self, function: ir.Function) -> list[str]:
        first, *rest = super().function(function)
        return [
            f"OWN_FRAME {first}" if self.reference(function) in RARE_AND_LARGE else first,
            *rest,
        ]

    def call(self, call: ir.Call) -> str:
        text = super().call(call)
        if not self.parts.is_indirect(self.current, call.function):
            return text
        assert isinstance(self.current, ir.Function)
        method = self.parts.method_of(self.current)
        assert method
        return f"{self.variable_name(method)}->parts->{text}"

    def struct(self, kind: ir.Shape | ir.Record | ir.View) -> list[str]:
        if kind not in self._header_printer.written:
            return super().struct(kind)
        return [f"typedef {self._header_printer.type_name(kind)} {self.type_name(kind)};"]


def core_files(program: ir.Program) -> dict[str, str]:
    """One file, for another to include: all of its functions are static."""
    return {"core.h": _prelude() + CPrinter(program).modules()}


def package_files(program: ir.Program) -> dict[str, str]:
    header = HeaderPrinter(program)
    types = header.text(header.definitions(_with_fields(map(program.find, SHARED_TYPES))))
    printer = SourcePrinter(program, header)
    core = printer.modules()
    makers = {name: program.find(f"presets.{name}") for name in presets.PRESET_NAMES}
    languages = [ufuq.get_language(tag) for tag in ufuq.language_names()]
    parts = {
        "VERSION": f'#define UFUQ_VERSION "{ufuq.__version__}"\n',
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
        "EVERY PART": printer.text(_parts_table(printer, "EVERY_PART", printer.parts.functions)),
        "PRESETS": printer.text(_presets(printer, makers)),
        "LANGUAGE DECLARATIONS": "".join(
            f"extern const ufuq_language ufuq_language_{each.tag}; /**< {each.name} */\n"
            for each in languages
        ),
        "LANGUAGES": printer.text(_languages(printer, languages)),
    }
    notice = textwrap.indent(
        textwrap.fill(" ".join([NOTICE, *CREDITS.values(), WORDS_CREDIT, SEE_NOTICE]), 97), "// "
    )
    source = f'#include "ufuq.h"\n\n{_prelude()}{core}\n{LAYER}'
    texts = {"ufuq.h": layer_text("c/ufuq.h"), "ufuq.c": source}
    files = {path: f"{notice}\n\n{_filled_in(text, parts)}" for path, text in texts.items()}
    return files | manifest_files(["UFUQ_FLOAT32"])


def _prelude() -> str:
    return _filled_in(layer_text("c/prelude.c"), {"FLOAT32": layer_text("c/float32.c")})


def _filled_in(text: str, parts: Mapping[str, str]) -> str:
    """`text`, with each line that is only a comment such as `/* PRESETS */` replaced."""
    return "".join(parts.get(line.strip(" /*\n"), line) for line in text.splitlines(keepends=True))


def _shared_name(name: str) -> str:
    return f"ufuq_core_{spelled(name, 'snake')}"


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


def _parts_table(printer: CPrinter, name: str, functions: Iterable[ir.Function]) -> list[str]:
    fields = [f".{printer.reference(each)} = {printer.reference(each)}" for each in functions]
    opening = f"static const struct ufuq_core_parts {name} = {{"
    return [*printer.listed(opening, fields or ["0"], "};"), ""]


def _presets(printer: SourcePrinter, makers: Mapping[str, ir.Definition]) -> list[str]:
    """A function for each preset, which names only the steps that the preset needs."""
    lines, tables = [], {}
    for name, needed in printer.parts.needs.items():
        if needed not in tables:
            tables[needed] = f"PARTS_LIKE_{name.upper()}"
            lines += _parts_table(printer, tables[needed], needed)
    for name, maker in makers.items():
        settings = presets.preset(name)
        body = ["NEED(method);", f"{printer.reference(maker)}(&method->settings);"]
        body.append("detach_steps(method);")
        body.append(f"method->settings.parts = &{tables[printer.parts.needs[name]]};")
        if needs_height(settings):
            body.append("method->ground_height_m = ground_height_m;")
        if settings.ramadan_isha_minutes and settings.calendar == "umm_al_qura":
            body.append("method->is_ramadan_evening = is_ramadan_by_table;")
        elif settings.ramadan_isha_minutes:
            body.append("attach_calendar(method);")
        lines += [*printer.braced(_preset_header(name), [*body, "return UFUQ_OK;"]), ""]
    table = "static ufuq_status (*const PRESET_MAKERS[])(ufuq_method *) = {"
    return [*lines, *printer.listed(table, (f"ufuq_method_{name}" for name in makers), "};")]


def _languages(printer: CPrinter, languages: list[ufuq.Language]) -> list[str]:
    def texts(words: Iterable[str]) -> list[str]:
        return [printer.static_text(word, is_handed_out=True) for word in words]

    keys = [*languages[0].prayers, *languages[0].main_days]
    lines = printer.listed("static const char *const WORD_KEYS[] = {", texts(keys), "};")
    for each in languages:
        words = {**each.prayers, **each.main_days}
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
