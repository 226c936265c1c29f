"""The API in Dart: a part of the library for each part of the table.

A result that is plain data is a record, which compares and prints by value.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from ufuq.core.models.presets import PRESET_NAMES

from ... import ir
from ...api import model
from ...api.scoped_writer import ScopedWriter
from ...by_module import spaced
from ...layout import filled, spelled
from ...printer import CONDITIONAL, Code
from .linked import linker
from .printer import Dart

# Optional parameters are all named or all positional. This call was released with the second kind.
_ALL_POSITIONAL = ("to_gregorian",)
# Dart has no way to add a constructor from outside a class.
_FACTORIES = {
    "Method": [
        "/// A method from one's own [settings].",
        "factory Method.custom(Map<String, Object?> settings) => customMethod(settings);",
    ]
}


class DartApi(ScopedWriter, Dart):
    language = "dart"
    layer_prefix = "_"
    package_prefix = "ufuq."
    any_json = "Object"
    refusal = "throw ArgumentError({0});"
    kinds: ClassVar = {
        **ScopedWriter.kinds,
        **dict.fromkeys(("Date", "Moment", "Instant", "Time"), "DateTime"),
        "Span": "TimeSpan",
        "Json": "Map<String, Object?>",
    }
    operations: ClassVar = {
        **ScopedWriter.operations,
        "present": "{a}!",
        "empty": "const {{}}",
        "case_of": "{type}.values[{0}]",
        "code_of": "{a}.index",
        "padded": '{a}.toString().padLeft({1}, "0")',
        "instant": "_instant({1}, {2})",
        "instant_or_null": "_instantOrNull({1}, {2})",
        "time_of_day": "_timeOfDay({1}, {2})",
        "span_or_null": "_spanOrNull({1}, {2}, {3})",
        "elevation_m": Code("{a}.elevationM ?? double.nan", CONDITIONAL),
        "utc_offset_s": "{a}.tz._offsetS({1}, {2}).toDouble()",
        "rough_offset_s": "{a}._roughOffsetS({1})",
        "zone_name": "{a}.tz.name",
        "json_text": "jsonEncode({0})",
    }

    def api_files(self) -> dict[str, str]:
        return {f"lib/src/api/{part}.dart": self._part(part) for part in self.parts()}

    def _part(self, part: str) -> str:
        blocks = [self._enum(each) for each in self.api.enums if each.module == part]
        blocks += [self._struct(each) for each in self.api.structs if each.module == part]
        blocks += [self._preset(name) for name in PRESET_NAMES] if part == "methods" else []
        blocks += [self._function(each) for each in self.api.calls if each.module == part]
        return self.file(["part of '../../ufuq.dart';"], *blocks)

    # Types

    def _enum(self, enum: model.Enum) -> list[str]:
        """A preset has a maker of its own, so that a program holds only those that it names."""
        is_presets = enum.name == "Preset"
        cases = []
        for key, meaning in enum.cases.items():
            arguments = self.string(key) + f", {_maker(key)}" * is_presets
            cases += [*self.doc_comment(meaning), f"{self.case_name(key)}({arguments}),"]
        cases[-1] = f"{cases[-1].removesuffix(',')};"
        blocks = [cases, [f"const {enum.name}(this.key{', this._make' * is_presets});"]]
        blocks.append(["/// Its name in files and in the docs.", "final String key;"])
        blocks += [["final Method Function() _make;"]] * is_presets
        for each in enum.members:
            made = [*self.doc_comment(each.doc), "Method get method => _make();"]
            blocks.append(made if is_presets and each.name == "method" else self._function(each))
        return [*self.doc_comment(enum.doc), *self.braced(f"enum {enum.name}", spaced(blocks))]

    def _preset(self, name: str) -> list[str]:
        record = self.core_name(self.program.find(f"models.presets.{name}"))
        return [f"Method {_maker(name)}() => _linkedPreset(core.{linker(name)}, {record}());"]

    def _struct(self, struct: model.Struct) -> list[str]:
        self.current = None
        if _is_record(struct):
            return self._record_type(struct)
        blocks = [self._constructor(struct), _FACTORIES.get(struct.name, []), self._reader(struct)]
        blocks += [
            [*self.doc_comment(f.meaning), f"final {self.type_name(f.type)} {self.name_of(f)};"]
            for f in struct.fields
        ]
        blocks += [*map(self._function, struct.members), self._writer(struct)]
        blocks += [self._copier(struct)] if struct.is_value else []
        header = f"final class {struct.name}"
        if struct.yields:
            item = self.type_name(struct.yields)
            header += f" extends Iterable<{item}>"
            iterator = f"Iterator<{item}> get iterator => _stepped(_start(), _step).iterator;"
            blocks.append(["@override", iterator])
        blocks += [*self._equality(struct), self._shown(struct)] if struct.same else []
        return [*self.doc_comment(struct.doc), *self.braced(header, spaced(blocks))]

    def _record_type(self, struct: model.Struct) -> list[str]:
        tags = [
            f"{'  ' if row else '* '}{line}"
            for each in struct.fields
            if each.meaning
            for row, line in enumerate(filled(self.prose(f"`{each.name}`: {each.meaning}"), 74))
        ]
        fields = ", ".join(f"{self.type_name(f.type)} {self.name_of(f)}" for f in struct.fields)
        lines = [*self.doc_comment(struct.doc, tags), f"typedef {struct.name} = ({{{fields}}});"]
        if not struct.shown:
            return lines
        text = self._function(replace(struct.shown, name="text", doc="In digits, the year first."))
        extension = self.braced(f"extension {struct.name}Text on {struct.name}", text)
        return [*lines, "", f"/// The text of a [{struct.name}].", *extension]

    def _constructor(self, struct: model.Struct) -> list[str]:
        fields = ", ".join(
            f"this.{self.name_of(f)}{self._default(f.initial)}" for f in struct.fields
        )
        if not struct.is_value:
            return [f"{struct.name}._({fields});"]
        return ["/// What is left out has its default.", f"const {struct.name}({{{fields}}});"]

    def _copier(self, struct: model.Struct) -> list[str]:
        kinds = {self.name_of(f): self.type_name(f.type).removesuffix("?") for f in struct.fields}
        parameters = ", ".join(f"{kind}? {name}" for name, kind in kinds.items())
        values = ", ".join(f"{name}: {name} ?? this.{name}" for name in kinds)
        copier = f"{struct.name} copyWith({{{parameters}}}) => {struct.name}({values});"
        return ["/// The same, with the given parts changed.", copier]

    def _reader(self, struct: model.Struct) -> list[str]:
        if not (struct.remade_by or struct.is_stored):
            return []
        about = "/// Reads what [toJson] gave, or a saved file, as text or decoded."
        header = f"factory {struct.name}.fromJson(Object? json)"
        if not struct.remade_by:
            return [about, f"{header} => _read{struct.name}(json);"]
        values = ", ".join(
            f"{_json_call(each, '_readDate', f'{self.type_name(each.type)}.fromJson')}"
            f"(values[{self.string(each.name)}])"
            for each in struct.remade_by.parameters
        )
        made = f"return {self.name_of(struct.remade_by)}({values});"
        return [about, *self.braced(header, ["final values = _readObject(json);", made])]

    def _writer(self, struct: model.Struct) -> list[str]:
        about = "/// What stores it. `jsonEncode` calls this."
        if struct.remade_by:
            values = ", ".join(
                f"{self.string(each.name)}: "
                + _json_call(each, f"_isoDate(_dayOf({each.name}))", f"{each.name}.toJson()")
                for each in struct.remade_by.parameters
            )
            return [about, f"{self.kinds['Json']} toJson() => {{{values}}};"]
        for each in struct.members:
            if each.name == "_json":
                self.begin(each)
                return [about, f"{self.type_name(each.result)} toJson() => _json;"]
        return []

    def _equality(self, struct: model.Struct) -> list[list[str]]:
        names = [self.name_of(each) for each in struct.same]
        same = " && ".join((f"other is {struct.name}", *(f"{n} == other.{n}" for n in names)))
        hashed = f"Object.hash({', '.join(names)})"
        if struct.is_stored:
            same, hashed = f"identical(this, other) || {same}", "name.hashCode"
        return [
            ["@override", f"bool operator ==(Object other) => {same};"],
            ["@override", f"int get hashCode => {hashed};"],
        ]

    def _shown(self, struct: model.Struct) -> list[str]:
        if struct.shown and struct.is_stored:
            text = self._function(replace(struct.shown, name="to_string", role="method"))
            return ["@override", *text]
        getters = (each for each in struct.members if each.role == "getter")
        times = [each.name for each in getters if getattr(each.result, "name", "") == "Time"][:6]
        parts = [f"{self.name_of(f)}: ${self.name_of(f)}" for f in struct.fields if _is_shown(f)]
        parts += [f"{name}: ${{time(Event.{name})}}" for name in times]
        rows = [f'"{part}, "' for part in parts[:-1]]
        return ["@override", f'String toString() => "{struct.name}("', *rows, f'"{parts[-1]})";']

    # Functions

    def _function(self, function: model.Function) -> list[str]:
        self.begin(function)
        result, name = self.type_name(function.result), self.name_of(function)
        is_getter = function.role == "getter"
        header = f"{result} get {name}" if is_getter else f"{result} {name}({self._list(function)})"
        body = [f"{each} = _clamped({each});" for each in self.whole_numbers_given(function)]
        body += [f"core.{linker('all')}();"] * (function.name == "_new_method")
        body += self.body(function)
        is_short = len(body) == 1 and body[0].startswith("return ")
        short = [f"{header} => {body[0].removeprefix('return ')}"]
        return [
            *self.doc_comment(function.doc),
            *(short if is_short else self.braced(header, body)),
        ]

    def _list(self, function: model.Function) -> str:
        texts = {
            each: f"{self.type_name(each.type)} {self.variable_name(each)}"
            + self._default(each.default)
            for each in function.parameters
        }
        required = [text for each, text in texts.items() if not each.default]
        if optional := ", ".join(text for each, text in texts.items() if each.default):
            required.append(f"{{{optional}}}" if _takes_names(function) else f"[{optional}]")
        return ", ".join(required)

    def _default(self, value: ir.Expression | None) -> str:
        return f" = {self.expression(value)}".removesuffix(" = null") if value else ""

    # Bodies

    def core_name(self, definition: ir.Definition) -> str:
        return f"core.{self.names[definition]}"

    def operation(self, operation: model.Operation) -> str:
        match operation:
            case model.Operation(_, "present", (ir.Read() as read,)):
                return self.read(read)  # the test before it has promoted the variable
            case model.Operation(model.Generic(of=of), "new_list" | "new_dict" as name):
                return f"<{', '.join(map(self.type_name, of))}>{'[]' if 'list' in name else '{}'}"
        return super().operation(operation)

    def make(self, make: model.Make) -> str:
        struct, values = make.type, [self.expression(each) for each in make.items]
        if not struct.is_value:
            # A date that a user gave may have a time of day, and a zone.
            kept = (
                f"_plainDate({text})" if _is_date(field.type) else text
                for field, text in zip(struct.fields, values, strict=True)
            )
            return f"{struct.name}._({', '.join(kept)})"
        pairs = zip(map(self.name_of, struct.fields), values, strict=True)
        named = ", ".join(f"{name}: {value}" for name, value in pairs)
        return f"({named})" if _is_record(struct) else f"{struct.name}({named})"

    def arguments(self, callee: ir.Function | ir.Record, values: Sequence[ir.Expression]) -> str:
        return ", ".join(
            f"{spelled(each.name, 'camel')}: " * bool(each.default and _takes_names(callee)) + text
            for each, text in zip(callee.parameters, map(self.expression, values), strict=True)
        )

    def joined(self, joined: model.Joined) -> str:
        text = ""
        for each in reversed(joined.parts):
            if isinstance(each, ir.Literal):
                text = self.string(str(each.value))[1:-1] + text
                continue
            value = self.expression(each)
            is_bare = value.isidentifier() and not f"_{text[:1] or ' '}".isidentifier()
            text = (f"${value}" if is_bare else f"${{{value}}}") + text
        return f'"{text}"'


def _maker(preset: str) -> str:
    return f"_{spelled(preset, 'camel')}Method"


def _is_record(struct: model.Struct) -> bool:
    return struct.is_value and not struct.is_made_by_users


def _is_date(kind: ir.Type) -> bool:
    return isinstance(kind, model.Native) and kind.name == "Date"


def _is_shown(field: ir.Field) -> bool:
    """A prayer's whole day would drown it."""
    return not model.is_hidden(field) and not getattr(field.type, "remade_by", None)


def _json_call(parameter: ir.Variable, for_a_date: str, otherwise: str) -> str:
    return for_a_date if _is_date(parameter.type) else otherwise


def _takes_names(callee: ir.Function | ir.Record) -> bool:
    named = (isinstance(each, model.Parameter) and each.is_named for each in callee.parameters)
    return any(named) and callee.name not in _ALL_POSITIONAL
