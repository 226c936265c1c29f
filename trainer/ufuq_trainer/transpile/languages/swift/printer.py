"""Swift: each module of the core extends the namespace `Core`. Shapes and records are structs."""

import json
import re
from typing import ClassVar

from ... import ir
from ...by_module import ModulePrinter, is_bytes, is_positive
from ...layers import NOTICE
from ...layout import spelled
from ...printer import COMPARISON, REMARK, SUM, Code

KEYWORDS = """
as associatedtype await borrowing break case catch class consuming continue default defer deinit do
else enum extension fallthrough false fileprivate for func guard if import in init inout internal is
let nil operator precedencegroup private protocol public repeat rethrows return self static struct
subscript super switch throw throws true try typealias var where while
"""
_RESERVED = """
Any Array Bool Core Double Int Protocol Self String Type
abs byteAt bytesOf codeAt fabs floorDiv floorMod greater lesser max min real stride whole
"""
_SCALARS = {ir.INT: "Int", ir.FLOAT: "Double", ir.BOOL: "Bool", ir.STR: "String", ir.BYTE: "UInt8"}
_MATH = "\n".join(
    f"    static func {name}(_ x: Double) -> Double {{ Foundation.{name}(x) }}"
    if count == 1
    else f"    static func {name}(_ a: Double, _ b: Double) -> Double {{ Foundation.{name}(a, b) }}"
    for name, count in ir.MATH_FUNCTIONS.items()
)
NAMESPACE = f"""// {NOTICE}

import Foundation

/// Every rule and all the mathematics. The other files of this folder extend it.
enum Core {{
    // One type each: choosing among the usual overloads can take the compiler minutes.
{_MATH}
    static func fabs(_ x: Double) -> Double {{ x.magnitude }}
    static func real(_ number: Int) -> Double {{ Double(number) }}
    static func whole(_ number: Double) -> Int {{ Int(number) }}
    static func byteAt(_ bytes: [UInt8], _ index: Int) -> Int {{ Int(bytes[index]) }}

    /// A division that rounds down, where `/` rounds towards zero.
    static func floorDiv(_ dividend: Int, _ divisor: Int) -> Int {{
        let (quotient, rest) = dividend.quotientAndRemainder(dividingBy: divisor)
        return rest != 0 && (rest < 0) != (divisor < 0) ? quotient - 1 : quotient
    }}

    /// The remainder of `floorDiv`: it has the divisor's sign.
    static func floorMod(_ dividend: Int, _ divisor: Int) -> Int {{
        let rest = dividend % divisor
        return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest
    }}

    /// The remainder of a division that rounds down: it has the divisor's sign.
    static func floorMod(real dividend: Double, _ divisor: Double) -> Double {{
        let rest = dividend.truncatingRemainder(dividingBy: divisor)
        if rest == 0 {{
            return Double(signOf: divisor, magnitudeOf: 0)
        }}
        return (rest < 0) == (divisor < 0) ? rest : rest + divisor
    }}

    /// It gives `a` if either is NaN.
    static func lesser(_ a: Double, _ b: Double) -> Double {{ b < a ? b : a }}

    /// It gives `a` if either is NaN.
    static func greater(_ a: Double, _ b: Double) -> Double {{ b > a ? b : a }}

    /// The byte at an index of a text's UTF-8.
    static func codeAt(_ text: String, _ index: Int) -> Int {{
        Int(text.utf8[text.utf8.index(text.utf8.startIndex, offsetBy: index)])
    }}

    /// A byte for each character. A text compiles far faster than as many numbers.
    static func bytesOf(_ text: String) -> [UInt8] {{
        text.unicodeScalars.map {{ UInt8($0.value) }}
    }}
}}
"""


class Swift(ModulePrinter):
    end = ""
    reserved = frozenset((*KEYWORDS.split(), *_RESERVED.split(), *ir.MATH_FUNCTIONS))
    pi = "Double.pi"
    styles: ClassVar = {**ModulePrinter.styles, "constant": "camel"}
    condition = "{}"
    endless_loop = "while true"
    nan = "Double.nan"
    infinity = "Double.infinity"
    doc_marks = ("", "/// ", "")
    documented_parameter = "- Parameter {name}: {meaning}"
    math_call = "{name}({arguments})"
    byte_escape = "\\u{{{:x}}}"
    intrinsics: ClassVar = {
        "abs": "fabs({0})",
        "min": "lesser({0}, {1})",
        "max": "greater({0}, {1})",
        "mod": "floorMod(real: {0}, {1})",
        "int_abs": "abs({0})",
        "int_min": "min({0}, {1})",
        "int_max": "max({0}, {1})",
        "int_div": "floorDiv({0}, {1})",
        "int_mod": "floorMod({0}, {1})",
        "is_nan": "{a}.isNaN",
        "is_inf": "{a}.isInfinite",
        "is_finite": "{a}.isFinite",
        "to_int": "whole({0})",
        "to_float": "real({0})",
        "length": "{a}.count",
        "text_length": "{a}.utf8.count",
        "text_code": "codeAt({0}, {1})",
        "text_equal": Code("{a} == {b}", COMPARISON),
    }

    def module_files(self, module: ir.Module) -> dict[str, str]:
        # Two files of one target may not share a name, whatever their folders.
        name = f"Core+{spelled(module.type_stem, 'pascal')}"
        extension = self.braced("extension Core", self.definitions(module.definitions))
        return {f"Sources/Ufuq/Core/{name}.swift": self.file(self.preface(module), extension)}

    def reference(self, definition: ir.Definition) -> str:
        # A struct's own fields would hide the namespace's names.
        return ("Core." if isinstance(self.current, ir.Record) else "") + self.names[definition]

    def _static(self, definition: ir.Definition) -> str:
        return "static" if self.is_visible(definition) else "fileprivate static"

    def _parameters(self, callee: ir.Function | ir.Record) -> str:
        return ", ".join(
            f"_ {self.variable_name(each)}: {'inout ' * each.is_changed}{self.type_name(each.type)}"
            for each in callee.parameters
        )

    def signature(self, function: ir.Function) -> str:
        result = "" if function.result is ir.NONE else f" -> {self.type_name(function.result)}"
        name = self.names[function]
        return f"{self._static(function)} func {name}({self._parameters(function)}){result}"

    def function(self, function: ir.Function) -> list[str]:
        copied = [self.variable_name(each) for each in function.parameters if each.is_reassigned]
        body = [*(f"var {name} = {name}" for name in copied), *self.statements(function.body)]
        return self.braced(self.signature(function), body)

    def shape(self, shape: ir.Shape) -> list[str]:
        return self.braced(f"struct {self.names[shape]}", self._fields(shape, "let"))

    def record(self, record: ir.Record) -> list[str]:
        assignments = [
            f"self.{self.field_name(each)} = {self.value(each.initial)}"
            for each in record.fields
            if each.initial
        ]
        constructor = self.braced(f"init({self._parameters(record)})", assignments)
        body = [*self._fields(record, "var"), "", *constructor]
        return self.braced(f"struct {self.names[record]}", body)

    def _fields(self, of: ir.Shape | ir.Record, keyword: str) -> list[str]:
        fields = [f"{keyword} {self.field_name(f)}: {self.type_name(f.type)}" for f in of.fields]
        return self.remarked_fields(of.fields, fields)

    def constant(self, constant: ir.Constant) -> list[str]:
        start, value = f"{self._static(constant)} let {self.names[constant]}", constant.value
        if isinstance(value, ir.Items):
            opening = f"{start}: {self.type_name(value.type)} = ["
            return self.listed(opening, map(self.expression, value.items), "]")
        if isinstance(value, ir.Literal) and isinstance(value.value, bytes):
            # The lines are joined, and a space at the end of the last would be trimmed.
            *rows, last = (row.replace(" ", "\\u{20}") for row in self.escaped_rows(value.value))
            lines = [*(f"{row}\\" for row in rows), last, '""")']
            return [f'{start} = bytesOf("""', *self.indented(REMARK + line for line in lines)]
        return [f"{start} = {self.expression(value)}"]

    def type_name(self, of: ir.Type) -> str:
        if isinstance(of, ir.Shape | ir.Record):
            return self.names[of]
        if isinstance(of, ir.View | ir.Buffer):
            return f"[{self.type_name(of.element)}]"
        return _SCALARS[of]

    def declare_statement(self, statement: ir.Declare) -> list[str]:
        variable, value = statement.variable, statement.value
        keyword = "let" if statement.is_final and not variable.is_changed else "var"
        start = f"{keyword} {self.variable_name(variable)}"
        if value is None or isinstance(value, ir.Binary | ir.Conditional | ir.Items):
            start += f": {self.type_name(variable.type)}"
        return [f"{start} = {self.value(value)}" if value else start]

    def evaluate_statement(self, statement: ir.Evaluate) -> list[str]:
        return [
            ("" if statement.value.type is ir.NONE else "_ = ") + self.expression(statement.value)
        ]

    def _loop(self, loop: ir.ForRange | ir.ForEach, sequence: str) -> list[str]:
        is_read = ir.is_read_in(loop.variable, loop.body)
        name = self.variable_name(loop.variable) if is_read else "_"
        return self.braced(f"for {name} in {sequence}", self.statements(loop.body))

    def for_range_statement(self, statement: ir.ForRange) -> list[str]:
        start, stop = self.operand(statement.start, SUM), self.operand(statement.stop, SUM)
        is_count = isinstance(statement.stop, ir.Intrinsic) and "length" in statement.stop.name
        # A range whose end is before its start stops the program.
        if statement.step == 1 and start == "0" and (is_count or is_positive(statement.stop)):
            return self._loop(statement, f"0..<{stop}")
        return self._loop(statement, f"stride(from: {start}, to: {stop}, by: {statement.step})")

    def for_each_statement(self, statement: ir.ForEach) -> list[str]:
        as_numbers = ".lazy.map(Int.init)" if is_bytes(statement.sequence.type) else ""
        return self._loop(statement, self.operand(statement.sequence) + as_numbers)

    def raise_statement(self, statement: ir.Raise) -> list[str]:
        return [f"preconditionFailure({self.string(statement.message)})"]

    def string(self, value: str) -> str:
        text = json.dumps(value, ensure_ascii=False)
        return re.sub(r"\\u(\w{4})|\\.", lambda m: f"\\u{{{m[1]}}}" if m[1] else m[0], text)

    def bytes_literal(self, value: bytes) -> str:
        return f"bytesOf({super().bytes_literal(value)})"

    def index(self, index: ir.Index) -> str:
        if is_bytes(index.sequence.type):
            return f"byteAt({self.expression(index.sequence)}, {self.expression(index.index)})"
        return super().index(index)

    def argument(self, parameter: ir.Variable, value: ir.Expression) -> str:
        return "&" * parameter.is_changed + self.expression(value)

    def new_shape(self, new: ir.NewShape) -> str:
        pairs = zip(map(self.field_name, new.type.fields), map(self.value, new.items), strict=True)
        return f"{self.names[new.type]}({', '.join(f'{name}: {value}' for name, value in pairs)})"

    def new_record(self, new: ir.NewRecord) -> str:
        return f"{self.type_name(new.type)}({self.arguments(new.type, new.arguments)})"

    def new_buffer(self, new: ir.NewBuffer) -> str:
        fill, size = self.expression(new.fill), self.expression(new.size)
        return f"{self.type_name(new.type)}(repeating: {fill}, count: {size})"

    def items(self, items: ir.Items) -> str:
        return f"[{', '.join(map(self.value, items.items))}]"
