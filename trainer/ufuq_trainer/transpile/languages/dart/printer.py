"""Dart: a library for each module of the core."""

import json
import posixpath
from typing import ClassVar

from ... import ir
from ...by_module import ModulePrinter, Unpack, is_bytes, is_positive, path_of
from ...layers import NOTICE
from ...printer import COMPARISON, PREFIX, PRODUCT, REMARK, Code

_RESERVED = """
abstract as assert await bool break case catch class const continue covariant default deferred do
double dynamic else enum export extends extension external factory false final finally for get if
implements import in int interface is late library math mixin new null num operator part required
rethrow return set static super switch this throw true try typedef var void when while with yield
hashCode runtimeType toString Function List Object Record String
floorDiv floorMod floorModInt greater lesser
"""
_SCALARS = {ir.INT: "int", ir.FLOAT: "double", ir.BOOL: "bool", ir.STR: "String", ir.NONE: "void"}
_HELPERS = {
    "min": "lesser",
    "max": "greater",
    "mod": "floorMod",
    "int_mod": "floorModInt",
    "int_div": "floorDiv",
}
_FROM_MATH = {*ir.MATH_FUNCTIONS, "int_min", "int_max"} - {"ceil", "floor"}
ARITHMETIC = f"""// {NOTICE}

// Arithmetic that Dart's own does otherwise.

/// A division that rounds down, where `~/` rounds towards zero.
int floorDiv(int dividend, int divisor) => (dividend - floorModInt(dividend, divisor)) ~/ divisor;

/// The remainder of [floorDiv]: it has the divisor's sign.
int floorModInt(int dividend, int divisor) {{
  final rest = dividend % divisor;
  return divisor < 0 && rest != 0 ? rest + divisor : rest;
}}

/// The remainder of a division that rounds down: it has the divisor's sign.
double floorMod(double dividend, double divisor) =>
    divisor < 0 ? -(-dividend % -divisor) : dividend % divisor;

/// Unlike `math.min`, it gives [a] if [b] is NaN.
double lesser(double a, double b) => b < a ? b : a;

/// Unlike `math.max`, it gives [a] if [b] is NaN.
double greater(double a, double b) => b > a ? b : a;
"""


class Dart(ModulePrinter):
    indent = "  "
    unpacks = True
    field_gap = ("",)
    reserved = frozenset(_RESERVED.split())
    styles: ClassVar = {**ModulePrinter.styles, "constant": "camel"}
    nan = "double.nan"
    infinity = "double.infinity"
    doc_marks = ("", "/// ", "")
    documented_parameter = "* [{name}]: {meaning}"
    math_call = "math.{name}({arguments})"
    special = "'\\$"
    intrinsics: ClassVar = {
        **{name: f"{helper}({{0}}, {{1}})" for name, helper in _HELPERS.items()},
        "ceil": "{a}.ceilToDouble()",
        "floor": "{a}.floorToDouble()",
        "pow": "math.pow({0}, {1}).toDouble()",
        "abs": "{a}.abs()",
        "int_abs": "{a}.abs()",
        "int_min": "math.min<int>({0}, {1})",
        "int_max": "math.max<int>({0}, {1})",
        "is_nan": "{a}.isNaN",
        "is_inf": "{a}.isInfinite",
        "is_finite": "{a}.isFinite",
        "to_int": "{a}.toInt()",
        "to_float": "{a}.toDouble()",
        "length": "{a}.length",
        "text_length": "{a}.length",
        "text_code": "{a}.codeUnitAt({1})",
        "text_equal": Code("{a} == {b}", COMPARISON),
    }

    def __init__(self, program: ir.Program) -> None:
        super().__init__(program)
        self.other_imports: set[str] = set()
        for definition in program.definitions:
            if not self.is_visible(definition):
                self.names[definition] = f"_{self.names[definition]}"

    def module_files(self, module: ir.Module) -> dict[str, str]:
        body = self.definitions(module.definitions)
        return self.library(self.preface(module), body)

    def library(self, preface: list[str], body: list[str]) -> dict[str, str]:
        """The current module's file, with the imports that its body needs."""
        here, sources = path_of(self.module), [*map(path_of, self.imports()), *self.other_imports]
        self.other_imports = set()
        if self.used_intrinsics & _HELPERS.keys():
            sources.append("arithmetic")
        folder = posixpath.dirname(here) or "."
        imports = sorted(f"import '{posixpath.relpath(each, folder)}.dart';" for each in sources)
        math = ["import 'dart:math' as math;"] if self.used_intrinsics & _FROM_MATH else []
        return {f"lib/src/core/{here}.dart": self.file(preface, math, imports, body)}

    def parameters(self, callee: ir.Function | ir.Record) -> str:
        return ", ".join(
            f"{self.type_name(each.type)} {self.variable_name(each)}" for each in callee.parameters
        )

    def signature(self, function: ir.Function) -> str:
        result = self.type_name(function.result)
        return f"{result} {self.names[function]}({self.parameters(function)})"

    def shape(self, shape: ir.Shape) -> list[str]:
        parameters = ", ".join(f"this.{self.field_name(each)}" for each in shape.fields)
        return self._class(shape, "final ", [f"const {self.names[shape]}({parameters});"])

    def record(self, record: ir.Record) -> list[str]:
        *first, last = (
            f"{self.field_name(each)} = {self.value(each.initial)}"
            for each in record.fields
            if each.initial
        )
        lines = [*(f"{each}," for each in first), f"{last};"]
        initializers = [f"{' ' if index else ':'} {line}" for index, line in enumerate(lines)]
        header = f"{self.names[record]}({self.parameters(record)})"
        return self._class(record, "", [header, *self.indented(initializers)])

    def _class(self, of: ir.Shape | ir.Record, access: str, constructor: list[str]) -> list[str]:
        fields = [f"{access}{self.type_name(f.type)} {self.field_name(f)};" for f in of.fields]
        body = [*constructor, "", *self.remarked_fields(of.fields, fields)]
        return self.braced(f"final class {self.names[of]}", body)

    def constant(self, constant: ir.Constant) -> list[str]:
        value = constant.value
        has_record = any(isinstance(each, ir.Record) for each in ir.reached([constant]))
        start = f"{'final' if has_record else 'const'} {self.names[constant]} ="
        if isinstance(value, ir.Items):
            opening = f"{start} <{self.type_name(value.type.element)}>["
            return self.listed(opening, map(self.expression, value.items), "];")
        if isinstance(value, ir.Literal) and isinstance(value.value, bytes):
            *rows, last = self.escaped_rows(value.value)
            quoted = [*(f"'{row}'" for row in rows), f"'{last}';"]
            return [start, *self.indented(REMARK + row for row in quoted)]
        return [f"{start} {self.expression(value)};"]

    def type_name(self, of: ir.Type) -> str:
        if isinstance(of, ir.Shape | ir.Record):
            return self.reference(of)
        if isinstance(of, ir.View | ir.Buffer):
            return "String" if is_bytes(of) else f"List<{self.type_name(of.element)}>"
        return _SCALARS[of]

    def declare_statement(self, statement: ir.Declare) -> list[str]:
        name = self.variable_name(statement.variable)
        if statement.value is None:
            return [f"{self.type_name(statement.variable.type)} {name};"]
        keyword = "final" if statement.is_final else "var"
        return [f"{keyword} {name} = {self.value(statement.value)};"]

    def unpack_statement(self, statement: Unpack) -> list[str]:
        start = (
            f"{'final' if statement.is_final else 'var'} {self.type_name(statement.source.type)}"
        )
        parts = (
            f":{own}" if own == name else f"{own}: {name}" for own, name in self.pattern(statement)
        )
        return [f"{start}({', '.join(parts)}) = {self.expression(statement.source)};"]

    def counter(self, name: str, start: str) -> str:
        return f"var {name} = {start}"

    def for_each_statement(self, statement: ir.ForEach) -> list[str]:
        sequence = self.operand(statement.sequence)
        sequence += ".codeUnits" if is_bytes(statement.sequence.type) else ""
        header = f"for (final {self.variable_name(statement.variable)} in {sequence})"
        return self.braced(header, self.statements(statement.body))

    def raise_statement(self, statement: ir.Raise) -> list[str]:
        return [f"throw ArgumentError({self.string(statement.message)});"]

    def string(self, value: str) -> str:
        return json.dumps(value, ensure_ascii=False).replace("$", "\\$")

    def bytes_literal(self, value: bytes) -> str:
        return self.string(value.decode("latin-1"))

    def index(self, index: ir.Index) -> str:
        if is_bytes(index.sequence.type):
            return f"{self.operand(index.sequence)}.codeUnitAt({self.expression(index.index)})"
        return super().index(index)

    def intrinsic(self, call: ir.Intrinsic) -> str:
        if call.name in ("mod", "int_mod") and is_positive(call.arguments[1]):
            dividend, divisor = call.arguments
            remainder = f"{self.operand(dividend, PRODUCT)} % {self.operand(divisor, PREFIX)}"
            return Code(remainder, PRODUCT)
        return super().intrinsic(call)

    def new_shape(self, new: ir.NewShape) -> str:
        return f"{self.reference(new.type)}({', '.join(map(self.value, new.items))})"

    def new_record(self, new: ir.NewRecord) -> str:
        return f"{self.reference(new.type)}({self.arguments(new.type, new.arguments)})"

    def new_buffer(self, new: ir.NewBuffer) -> str:
        size, fill = self.expression(new.size), self.expression(new.fill)
        return f"{self.type_name(new.type)}.filled({size}, {fill})"

    def items(self, items: ir.Items) -> str:
        element = self.type_name(items.type.element)
        return f"<{element}>[{', '.join(map(self.value, items.items))}]"
