"""The API in Java: a class for each enum and struct, and the calls in `Ufuq`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import ClassVar

from ufuq.core.models.presets import PRESET_NAMES

from ... import ir
from ...api import model
from ...by_module import spaced
from ...jvm import links
from ...jvm.writer import JvmWriter
from ...layout import spelled
from ...printer import CONDITIONAL, Code
from .printer import Java

_ABOUT = """Offline prayer times, crescent visibility and Hijri dates.

Bad input throws an `IllegalArgumentException` that names the cause. Dates run from 1800 to 2200. \
Nothing here reads the clock, and threads may share every value."""
_LIBRARY = {
    "java.io": "Serializable",
    "java.time": "Instant LocalDate ZonedDateTime",
    "java.util": "ArrayList Collections LinkedHashMap List Locale Map Objects Set SortedMap"
    " TreeMap",
    "ufuq.core": "Linked",
}
_BOXES: dict[ir.Type, str] = {ir.INT: "Integer", ir.FLOAT: "Double", ir.BOOL: "Boolean"}
_NULLABLE = "@Nullable "
# Released programs read these fields of an object directly.
_WITH_PUBLIC_FIELDS = ("Prayer",)
# Released Kotlin programs use it as a number. It is null only at the Kaaba and its antipode.
_UNMARKED_FIELDS = ("bearing",)
_LAYER = {
    "Days": "day_of date_of utc_day utc_seconds number_or_null text_or_null text_from",
    "SettingsJson": "changed_record custom_record record_of_file method_json settings_json",
    "CalendarJson": "calendar_of_file calendar_json",
    "PlaceJson": "times_text times_of_text",
}


class JavaApi(JvmWriter, Java):
    language = "java"
    refusal = "throw new IllegalArgumentException({0});"
    kinds: ClassVar = {
        **JvmWriter.kinds,
        "Date": "LocalDate",
        "Moment": "Instant",
        **dict.fromkeys(("Instant", "Time"), "ZonedDateTime"),
        "Span": "List<ZonedDateTime>",
        "Json": "Map<String, ?>",
        "optional": _NULLABLE + "{0}",
    }
    operations: ClassVar = {
        **JvmWriter.operations,
        "or_else": Code("{a} == null ? {b} : {a}", CONDITIONAL),
        "empty": "Collections.emptySet()",
        "new_list": "new ArrayList<>()",
        "new_dict": "new LinkedHashMap<>()",
        "put": "{a}.put({1}, {2})",
        "case_of": "{type}.CASES[{0}]",
        "code_of": "{a}.ordinal()",
        "key_of": "{a}.getKey()",
        "padded": 'String.format(Locale.ROOT, "%0{1}d", {0})',
        **dict.fromkeys(("instant", "instant_or_null", "time_of_day"), "{a}.zone.time({1}, {2})"),
        **dict.fromkeys(("span_of_day", "span_or_null"), "{a}.zone.span({1}, {2}, {3})"),
        "elevation_m": "{a}.elevationM",
        "utc_offset_s": "{a}.zone.offsetS({1}, {2})",
        "rough_offset_s": "Double.NaN",
        "zone_name": "{a}.zone.name",
        "json_text": "Json.write({0})",
    }

    def __init__(self, program: ir.Program, layer: Mapping[str, str]) -> None:
        """`layer` has the hand-written classes of the same package."""
        super().__init__(program)
        kinds = (*self.api.enums, *self.api.structs)
        self._own = {*map(self.name_of, kinds), *(PurePosixPath(path).stem for path in layer)}
        self._homes = {name: at for at, names in _LIBRARY.items() for name in names.split()}
        self._class_name = ""

    def class_files(self, linked: links.Links) -> dict[str, str]:
        return {
            f"ufuq/{name}.java": self._file(doc, lines)
            for name, doc, lines in self._classes(linked)
        }

    def _classes(self, linked: links.Links) -> Iterator[tuple[str, str, list[str]]]:
        for enum in self.api.enums:
            self._class_name = self.name_of(enum)
            yield self._class_name, enum.doc, self._enum(enum)
        for struct in self.api.structs:
            self._class_name = self.name_of(struct)
            yield self._class_name, struct.doc, self._struct(struct)
        for name in dict.fromkeys(map(_class_of, self.api.calls)):
            self._class_name = name
            calls = [self._function(each) for each in self.api.calls if _class_of(each) == name]
            doc = _ABOUT if name == "Ufuq" else "Steps that the public calls share."
            yield name, doc, self._of_statics("public " * (name == "Ufuq"), name, calls)
        yield "Methods", links.ABOUT_PRESETS, self._presets(linked)

    def _file(self, doc: str, lines: list[str]) -> str:
        code = re.sub(r'\0.*|"(?:\\.|[^"\\])*"|\.\w+', " ", "\n".join(lines))
        used = set(re.findall(r"\w+", code)) & self._homes.keys()
        imports = sorted(f"import {self._homes[name]}.{name};" for name in used)
        return self.file(["package ufuq;"], imports, [*self.doc_comment(doc), *lines])

    def _of_statics(self, access: str, name: str, members: Iterable[list[str]]) -> list[str]:
        body = spaced([[f"private {name}() {{}}"], *members])
        return self.braced(f"{access}final class {name}", body)

    def _presets(self, linked: links.Links) -> list[str]:
        members = []
        for name in PRESET_NAMES:
            doc, body = self.lone_preset(name, linked)
            header = f"public static Method {spelled(name, 'camel')}()"
            members.append([*doc, *self.braced(header, body)])
        return self._of_statics("public ", "Methods", members)

    def _enum(self, enum: model.Enum) -> list[str]:
        name = self.name_of(enum)
        *cases, last = (
            line
            for key, doc in enum.cases.items()
            for line in (*self.doc_comment(doc), f"{self.case_name(key)}({self.string(key)}),")
        )
        about_key = self.doc_comment("Its name in files and in the calls that take a text.")
        members = [
            [*cases, f"{last[:-1]};"],
            [f"static final {name}[] CASES = values();", "private final String key;"],
            self.braced(f"{name}(String key)", ["this.key = key;"]),
            [*about_key, *self.braced("public String getKey()", ["return key;"])],
            *map(self._function, enum.members),
        ]
        return self.braced(f"public enum {name}", spaced(members))

    def _struct(self, struct: model.Struct) -> list[str]:
        name, is_open = self.name_of(struct), struct.is_value or struct.name in _WITH_PUBLIC_FIELDS
        fields, getters = [], []
        for each in struct.fields:
            kind, own = self.type_name(each.type), self.name_of(each)
            kind = kind.removeprefix(_NULLABLE) if each.name in _UNMARKED_FIELDS else kind
            doc = self.doc_comment(each.meaning)
            if is_open and not model.is_hidden(each):
                fields += [*doc, f"public final {kind} {own};"]
                continue
            fields.append(f"final {kind} {own};")
            if not model.is_hidden(each):
                header = f"public {kind} {_getter_name(each.name, each.type)}()"
                getters.append([*doc, *self.braced(header, [f"return {own};"])])
        names = list(map(self.name_of, struct.fields))
        declared = (f"{self.type_name(f.type)} {self.name_of(f)}" for f in struct.fields)
        header = f"{'public ' * struct.is_value}{name}({', '.join(declared)})"
        members = [
            ["private static final long serialVersionUID = 1;"] * struct.is_value,
            fields,
            self.braced(header, [f"this.{each} = {each};" for each in names]),
            *self._from_defaults(struct),
            *getters,
            *map(self._function, struct.members),
            *(self._comparing(struct) if struct.same else ()),
        ]
        base = " implements Serializable" if struct.is_value else ""
        base = " extends EventSequence" if struct.yields else base
        return self.braced(f"public final class {name}{base}", spaced(members))

    def _from_defaults(self, struct: model.Struct) -> Iterator[list[str]]:
        """Java has no named arguments, so such a value is built a part at a time."""
        name, names = self.name_of(struct), list(map(self.name_of, struct.fields))
        defaults = [self.expression(each.initial) for each in struct.fields if each.initial]
        if not defaults:
            return
        yield self.braced(f"public {name}()", [f"this({', '.join(defaults)});"])
        for each, own in zip(struct.fields, names, strict=True):
            change = f"with{spelled(own, 'pascal')}({self.type_name(each.type)} {own})"
            yield self.braced(
                f"public {name} {change}", [f"return new {name}({', '.join(names)});"]
            )

    def _comparing(self, struct: model.Struct) -> Iterator[list[str]]:
        name, that = self.name_of(struct), ir.Variable("that", struct)
        self.begin(model.Function(struct.module, "equals", [that], ir.BOOL))
        own = self.compared(struct, model.This(struct))
        tests = [
            _equality(mine.type).format(self.expression(mine), self.expression(theirs))
            for mine, theirs in zip(own, self.compared(struct, ir.Read(struct, that)), strict=True)
        ]
        tests += ["Linking.haveSameSettings(this, that)"] * (struct.name == "Method")
        equals = [
            *self.braced(f"if (!(other instanceof {name}))", ["return false;"]),
            f"{name} that = ({name}) other;",
            f"return {' && '.join(tests)};",
        ]
        hashed = f"return Objects.hash({', '.join(map(self.expression, own))});"
        yield ["@Override", *self.braced("public boolean equals(Object other)", equals)]
        yield ["@Override", *self.braced("public int hashCode()", [hashed])]
        yield ["@Override", *self.braced("public String toString()", self.shown(struct))]

    def _function(self, function: model.Function) -> list[str]:
        """It, after an overload for each parameter that may be left out."""
        self.begin(function)
        is_static = function.role in ("call", "static")
        name, result = self._method_name(function), self.type_name(function.result)
        if result == self.kinds["Json"]:
            result = "Map<String, Object>" if function.is_public else "Object"
        start = f"{'public ' * function.is_public}{'static ' * is_static}{result} {name}"
        doc, parameters = self.doc_comment(function.doc), function.parameters
        declared = list(map(self._declared, parameters))
        forms = []
        if declared and declared[-1].startswith("List<String> "):
            declared[-1] = declared[-1].replace("List<String>", "String...")
            parameters = []
        for at, each in enumerate(parameters):
            if each.default:
                values = [*map(self.variable_name, parameters[:at])]
                values += [self.expression(p.default) for p in parameters[at:] if p.default]
                body = [f"return {name}({', '.join(values)});"]
                forms.append([*doc, *self.braced(f"{start}({', '.join(declared[:at])})", body)])
        whole = self.braced(f"{start}({', '.join(declared)})", self.body(function))
        return spaced([*forms, [*doc, *whole]])

    def _method_name(self, function: model.Function) -> str:
        is_property = function.role == "getter" and function.is_public
        name = self.name_of(function)
        return _getter_name(function.name, function.result) if is_property else name

    def core_name(self, definition: ir.Definition) -> str:
        is_type = ir.is_type(definition)
        name = self.names[definition] if is_type else self.classes[definition.module]
        if name in self._own:
            name = f"ufuq.core.{name}"
        else:
            self._homes[name] = "ufuq.core"
        return name if is_type else f"{name}.{self.names[definition]}"

    def type_name(self, of: ir.Type) -> str:
        name = super().type_name(of)
        return re.sub(r"^(?=Map<LocalDate,)", "Sorted", name)

    def type_argument(self, of: ir.Type) -> str:
        return _BOXES.get(of) or self.type_name(of)

    def callee(self, function: model.Function) -> str:
        homes = (at for at, names in _LAYER.items() if function.name in names.split())
        home = next(homes, "") if function.role == "layer" else _class_of(function)
        return f"{home}.{self.name_of(function)}".removeprefix(f"{self._class_name}.")

    def invoke(self, invoke: model.Invoke) -> str:
        if invoke.owner is None:
            return super().invoke(invoke)
        owner = "" if isinstance(invoke.owner, model.This) else f"{self.operand(invoke.owner)}."
        arguments = self.arguments(invoke.function, invoke.arguments)
        return f"{owner}{self._method_name(invoke.function)}({arguments})"

    def operation(self, operation: model.Operation) -> str:
        match operation:
            case model.Operation(kind, "new_dict") if self.type_name(kind).startswith("Sorted"):
                return "new TreeMap<>()"
            case model.Operation(kind, "finished", (whole,)):
                interface = self.type_name(kind).partition("<")[0]
                return f"Collections.unmodifiable{interface}({self.expression(whole)})"
            case model.Operation(ir.View(element), "items_of", (whole,)):
                return f"{self.operand(whole)}.toArray(new {self.type_name(element)}[0])"
        return super().operation(operation)

    def declare_statement(self, statement: ir.Declare) -> list[str]:
        return [line.removeprefix(_NULLABLE) for line in super().declare_statement(statement)]

    def make(self, make: model.Make) -> str:
        return f"new {self.name_of(make.type)}({', '.join(map(self.expression, make.items))})"


def _class_of(call: model.Function) -> str:
    return "Ufuq" if call.is_public else f"{spelled(call.module, 'pascal')}Steps"


def _getter_name(name: str, kind: ir.Type) -> str:
    return spelled(f"is_{name.removeprefix('is_')}" if kind is ir.BOOL else f"get_{name}", "camel")


def _equality(kind: ir.Type) -> str:
    if kind is ir.FLOAT:
        return "Double.compare({}, {}) == 0"
    return "{} == {}" if kind in (ir.INT, ir.BOOL) else "Objects.equals({}, {})"
