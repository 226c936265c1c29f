"""The API in Swift: a file for each part of the table. Every type is a value."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

import ufuq
from ufuq.core.models.presets import PRESET_NAMES

from ... import ir
from ...api import model
from ...api.scoped_writer import ScopedWriter
from ...by_module import is_bytes, spaced
from ...layout import spelled
from ...printer import COMPARISON, CONDITIONAL, Code
from .printer import KEYWORDS, Swift

_METHOD = "PrayerMethod"
# What the layer keeps in a type, since a setter and a sequence cannot throw.
_KEPT_REFUSALS = {
    _METHOD: ["var _refusals: [String: UfuqError] = [:]"],
    "Upcoming": [
        "/// Why there are no events, if `PrayerMethod.upcoming` was given bad input.",
        "public internal(set) var refusal: UfuqError?",
    ],
}


class SwiftApi(ScopedWriter, Swift):
    language = "swift"
    self_name = "self"
    package_prefix = "Ufuq."
    enum_protocols: ClassVar[str] = "String, CaseIterable, Codable, Sendable"
    any_json = "JSONValue"
    refusal = "throw UfuqError({0})"
    kinds: ClassVar = {
        **ScopedWriter.kinds,
        **dict.fromkeys(("Moment", "Instant"), "Date"),
        "Date": "CivilDate",
        "Time": "Date?",
        "Span": "(start: Date, end: Date)",
        "Json": "[String: JSONValue]",
        "list": "[{0}]",
        "dict": "[{0}: {1}]",
    }
    intrinsics: ClassVar = {
        **Swift.intrinsics,
        "to_int": "Int({0})",
        "to_float": "Double({0})",
        "text_code": "Core.codeAt({0}, {1})",
    }
    operations: ClassVar = {
        **ScopedWriter.operations,
        "null": "nil",
        "is_null": Code("{a} == nil", COMPARISON),
        "is_not_null": Code("{a} != nil", COMPARISON),
        "present": "{a}!",
        "empty": "[]",
        **dict.fromkeys(("new_list", "new_dict"), "{type}()"),
        "add": "{a}.append({1})",
        "case_of": "{type}.allCases[{0}]",
        "code_of": "{a}.code",
        "key_of": "{a}.rawValue",
        "padded": "{a}.padded(to: {1})",
        "day_of": "{a}.number()",
        "date_of": "CivilDate({0})",
        "utc_day": "{a}.utcDay()",
        "utc_seconds": "{a}.utcSeconds",
        "instant": "Date(day: {1}, seconds: {2})",
        **dict.fromkeys(("instant_or_null", "time_of_day"), "Date.at({1}, {2})"),
        "span_or_null": "Date.span({1}, {2}, {3})",
        "number_or_null": "{a}.finiteOrNil",
        "text_or_null": "{a}.nonEmpty",
        "text_from": "{a}.quoted(from: {1})",
        "elevation_m": Code("{a}.elevationM ?? .nan", CONDITIONAL),
        "utc_offset_s": "{a}.offsetS({1}, {2})",
        "rough_offset_s": "{a}.roughOffsetS({1})",
        "zone_name": "{a}.zoneName",
    }

    def __init__(self, program: ir.Program) -> None:
        super().__init__(program)
        self._is_nested = False
        self._unwrapped: set[ir.Variable] = set()

    def api_files(self) -> dict[str, str]:
        return {f"API/{spelled(part, 'pascal')}.swift": self._part(part) for part in self.parts()}

    def _part(self, part: str) -> str:
        blocks = [self._enum(each) for each in self.api.enums if each.module == part]
        blocks += [self._struct(each) for each in self.api.structs if each.module == part]
        blocks += [self.presets()] if part == "methods" else []
        blocks += [self._function(each) for each in self.api.calls if each.module == part]
        return self.file(["import Foundation"], *blocks)

    # Types

    def _enum(self, enum: model.Enum) -> list[str]:
        cases = []
        for key, meaning in enum.cases.items():
            name = self.case_name(key)
            declared = f"`{name}`" if name in KEYWORDS.split() else name
            raw = f" = {self.string(key)}" * (name != key)
            cases += [*self.doc_comment(meaning), f"case {declared}{raw}"]
        header = f"public enum {enum.name}: {self.enum_protocols}"
        body = spaced([cases, *map(self._function, enum.members)])
        return [*self.doc_comment(enum.doc), *self.braced(header, body)]

    def presets(self) -> list[str]:
        """Each as a constant of the method's type."""
        lines = []
        for key in PRESET_NAMES:
            name = self.case_name(key)
            lines += self.doc_comment(f"{ufuq.get_method(key).title}.")
            lines.append(f"public static let {name} = Preset.{name}.method")
        return self.braced(f"extension {_METHOD}", lines)

    def _struct(self, struct: model.Struct) -> list[str]:
        self.current = None
        fields = [line for each in struct.fields for line in self._field(struct, each)]
        blocks = [fields + _KEPT_REFUSALS.get(struct.name, [])]
        blocks += [self._initializer(struct)] if struct.is_value else []
        # The layer compares the JSON itself.
        blocks += [self._function(each) for each in struct.members if each.name != "_text"]
        protocols = ["Hashable"] * (bool(struct.same) and not struct.is_stored)
        if struct.is_value and struct.shown:
            protocols.append("Codable")
        elif protocols and not struct.is_value:
            blocks += self._equality(struct)
        if struct.shown:
            protocols.append("CustomStringConvertible")
            blocks.append(self._function(replace(struct.shown, name="description")))
        if struct.yields:
            protocols.append("Sequence")
            header = f"public func makeIterator() -> AnyIterator<{self.type_name(struct.yields)}>"
            steps = ["var search = _start()", "return AnyIterator { _step(search: &search) }"]
            blocks.append(self.braced(header, steps))
        header = f"public struct {struct.name}: {', '.join((*protocols, 'Sendable'))}"
        declared = [*self.doc_comment(struct.doc), *self.braced(header, spaced(blocks))]
        return spaced(
            [declared, self._coding(struct, struct.remade_by) if struct.remade_by else []]
        )

    def _field(self, struct: model.Struct, field: ir.Field) -> list[str]:
        kind = self.type_name(field.type)
        declared = f"{self.name_of(field)}: {f'Shared<{kind}>' if _is_shared(field) else kind}"
        if model.is_hidden(field):
            return [f"let {declared}"]
        keyword = "var" if struct.is_made_by_users else "let"
        return [*self.doc_comment(field.meaning), f"public {keyword} {declared}"]

    def _initializer(self, struct: model.Struct) -> list[str]:
        parameters = (
            f"{self.name_of(each)}: {self.type_name(each.type)}{self._default(each.initial)}"
            for each in struct.fields
        )
        stores = [f"self.{name} = {name}" for name in map(self.name_of, struct.fields)]
        return self.braced(f"public init({', '.join(parameters)})", stores)

    def _equality(self, struct: model.Struct) -> list[list[str]]:
        names = [self.name_of(each) for each in struct.same]
        header = f"public static func == (a: {struct.name}, b: {struct.name}) -> Bool"
        return [
            self.braced(header, [" && ".join(f"a.{name} == b.{name}" for name in names)]),
            self.braced(
                "public func hash(into hasher: inout Hasher)",
                [f"hasher.combine({name})" for name in names],
            ),
        ]

    def _coding(self, struct: model.Struct, maker: model.Function) -> list[str]:
        """It is stored as what it was made from."""
        names = [self.name_of(each) for each in struct.same]
        values = (
            _labelled(each, f"values.decode({self.type_name(each.type)}.self, forKey: .{name})")
            for each, name in zip(maker.parameters, names, strict=True)
        )
        decoding = [
            "let values = try decoder.container(keyedBy: CodingKeys.self)",
            f"self = try {self.name_of(maker)}({', '.join(values)})",
        ]
        encoding = ["var values = encoder.container(keyedBy: CodingKeys.self)"]
        encoding += [f"try values.encode({name}, forKey: .{name})" for name in names]
        members = [
            self.braced("private enum CodingKeys: CodingKey", [f"case {', '.join(names)}"]),
            self.braced("public init(from decoder: Decoder) throws", decoding),
            self.braced("public func encode(to encoder: Encoder) throws", encoding),
        ]
        return self.braced(f"extension {struct.name}: Codable", spaced(members))

    # Functions

    def _function(self, function: model.Function) -> list[str]:
        self.begin(function)
        access, name = "public " * function.is_public, self.name_of(function)
        body = self._accepted(function) + self.body(function)
        if len(body) == 1:
            body = [body[0].removeprefix("return ")]
        if function.role == "getter":
            header = f"{access}var {name}: {self.type_name(function.result)}"
            body = self._with_setter(function, body)
        else:
            parameters = ", ".join(map(self._parameter, function.parameters))
            header = f"{access}func {name}({parameters}){' throws' * function.refuses}"
            header += "" if function.result is ir.NONE else f" -> {self.type_name(function.result)}"
        return [*self.doc_comment(function.doc), *self.braced(header, body)]

    def _with_setter(self, getter: model.Function, body: list[str]) -> list[str]:
        members = getter.owner.members if getter.owner else []
        for each in members:
            if each.name == f"with_{getter.name}":
                changed = f"{'try ' * each.refuses}$0.{self.name_of(each)}(newValue)"
                change = f'change("{getter.name}") {{ {changed} }}'
                getting = [f"get {{ {body[0]} }}"] if len(body) == 1 else self.braced("get", body)
                return [*getting, f"set {{ {change} }}"]
        return body

    def _accepted(self, function: model.Function) -> list[str]:
        """What a public function does first with its arguments."""
        lines = [f"let {name} = {name}.clamped" for name in self.whole_numbers_given(function)]
        if function.is_public and function.refuses:
            methods = (each for each in function.parameters if _is_method(each.type))
            lines += [f"try {self.variable_name(each)}.check()" for each in methods]
            lines += ["try check()"] * (_is_method(function.owner) and _is_method(function.result))
        return lines

    def _parameter(self, parameter: ir.Variable) -> str:
        name, label = self.variable_name(parameter), _label(parameter)
        kind = "inout " * parameter.is_changed + self.type_name(parameter.type)
        return f"{f'{label} ' * (label != name)}{name}: {kind}{self._default(parameter.default)}"

    def _default(self, value: ir.Expression | None) -> str:
        return f" = {self.expression(value)}" if value else ""

    # Bodies

    def core_name(self, definition: ir.Definition) -> str:
        return f"Core.{self.names[definition]}"

    def case_name(self, key: str) -> str:
        """`.none` would be taken for nil wherever a case is optional."""
        return "off" if key == "none" else spelled(key, "camel")

    def case(self, case: model.Case) -> str:
        return f".{self.case_name(case.key)}"

    def if_statement(self, statement: ir.If) -> list[str]:
        match statement.test:
            case model.Operation(_, "is_null" | "is_not_null" as test, (ir.Read(_, variable),)):
                present, absent = statement.body, statement.orelse
                if test == "is_null":
                    present, absent = absent, present
                if ir.is_read_in(variable, present):
                    self._unwrapped.add(variable)
                    name = self.variable_name(variable)
                    lines = self.braced(f"if let {name}", self.statements(present))
                    self._unwrapped.remove(variable)
                    rest = self.statements(absent)
                    return [*lines[:-1], *self.braced("} else", rest)] if rest else lines
        return super().if_statement(statement)

    def expression(self, expression: ir.Expression) -> str:
        """One `try` before the outermost covers every call within it."""
        if self._is_nested:
            return super().expression(expression)
        self._is_nested = True
        text = super().expression(expression)
        self._is_nested = False
        calls = (each for each in ir.walk(expression) if isinstance(each, model.Invoke))
        refuses = any(each.function.refuses for each in calls)
        return Code(f"try {text}", CONDITIONAL) if refuses else text

    def operation(self, operation: model.Operation) -> str:
        match operation:
            case model.Operation(_, "present", (ir.Read() as read,)):
                if read.variable in self._unwrapped:
                    return self.read(read)
        return super().operation(operation)

    def part(self, part: model.Part) -> str:
        return super().part(part) + ".value" * _is_shared(part.field)

    def make(self, make: model.Make) -> str:
        values = (
            f"{self.name_of(field)}: {f'Shared({text})' if _is_shared(field) else text}"
            for field, text in zip(make.type.fields, map(self.expression, make.items), strict=True)
        )
        return f"{make.type.name}({', '.join(values)})"

    def arguments(self, callee: ir.Function | ir.Record, values: Sequence[ir.Expression]) -> str:
        texts = map(self.argument, callee.parameters, values)
        has_labels = isinstance(callee, model.Function) and callee.role != "layer"
        return ", ".join(map(_labelled, callee.parameters, texts) if has_labels else texts)

    def index(self, index: ir.Index) -> str:
        return "Core." * is_bytes(index.sequence.type) + super().index(index)

    def joined(self, joined: model.Joined) -> str:
        parts = (
            self.string(str(each.value))[1:-1]
            if isinstance(each, ir.Literal)
            else f"\\({self.expression(each)})"
            for each in joined.parts
        )
        return f'"{"".join(parts)}"'


def _label(parameter: ir.Variable) -> str:
    assert isinstance(parameter, model.Parameter)
    return "_" if parameter.label == "_" else spelled(parameter.label, "camel")


def _labelled(parameter: ir.Variable, value: str) -> str:
    return f"{_label(parameter)}: {value}".removeprefix("_: ")


def _is_method(kind: ir.Type | None) -> bool:
    return isinstance(kind, model.Struct) and kind.name == _METHOD


def _is_shared(field: ir.Field) -> bool:
    """Each day keeps its method, and copying the core's record would take as long as the day."""
    return isinstance(field.type, ir.Record) and field.type.name == "Method"
