"""Kotlin, for every platform: a file of internal definitions for each module of the core."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import ClassVar

from ... import ir
from ...by_module import ModulePrinter, is_bytes, sentence, spaced
from ...jvm import arcsine, links
from ...layers import NOTICE
from ...layout import spelled
from ...printer import BITS, COMPARISON, CONDITIONAL, OR, PREFIX, REMARK, SUM, Code, bound
from .wrapping import wrapped

SOURCES = "src/commonMain/kotlin/ufuq"
_RESERVED = """
as break class continue do else false field for fun if in interface is null object package return
super this throw true try typealias typeof val var when while
Any Array Boolean Double Int Linked List Map Pair Set String Unit PI
abs greater lesser quickAcos quickAtan
"""
_SCALARS: dict[ir.Type, str] = {
    ir.INT: "Int",
    ir.FLOAT: "Double",
    ir.BOOL: "Boolean",
    ir.STR: "String",
    ir.NONE: "Unit",
}
_UNBOXED = (ir.INT, ir.FLOAT, ir.BOOL)
_BIT_OPERATORS = {"&": "and", "|": "or", "^": "xor", "<<": "shl", ">>": "shr"}
# What each intrinsic imports from `kotlin.math`.
_MATH = {name: name for name in ir.MATH_FUNCTIONS if name not in ("acos", "atan")}
_MATH |= {"log": "ln", "abs": "abs", "int_abs": "abs"}
# The compiler recurses through a sum of strings, and the JVM limits a constant's length.
_ROWS_IN_A_CONSTANT = 100
ARITHMETIC = f"""// {NOTICE}

package ufuq.core

import kotlin.math.PI
import kotlin.math.abs
import kotlin.math.atan
import kotlin.math.sqrt

// {arcsine.ABOUT}
private val ASIN_TERMS = doubleArrayOf(
{arcsine.term_lines("    ")}
)

/** Before Java 21, `acos` is a native call on the JVM, and half of a day's cost. */
internal fun quickAcos(x: Double): Double {{
    if (abs(x) <= 0.5) return PI / 2.0 - smallAsin(x)
    val fromEnd = 2.0 * smallAsin(sqrt(0.5 - 0.5 * abs(x)))
    return if (x > 0.0) fromEnd else PI - fromEnd
}}

/** As `atan`, with no native call for a small tangent. */
internal fun quickAtan(x: Double): Double =
    if (abs(x) <= 0.5) smallAsin(x / sqrt(1.0 + x * x)) else atan(x)

private fun smallAsin(x: Double): Double {{
    val square = x * x
    var sum = 0.0
    for (pair in ASIN_TERMS.size / 2 - 1 downTo 0) {{
        sum = sum * (square * square) + (ASIN_TERMS[2 * pair] + ASIN_TERMS[2 * pair + 1] * square)
    }}
    return x + x * square * sum
}}

/** Unlike `minOf`, it gives [a] if [b] is NaN. */
internal fun lesser(a: Double, b: Double): Double = if (b < a) b else a

/** Unlike `maxOf`, it gives [a] if [b] is NaN. */
internal fun greater(a: Double, b: Double): Double = if (b > a) b else a
"""


class Kotlin(ModulePrinter):
    end = ""
    reserved = frozenset(_RESERVED.split())
    pi = "PI"
    nan = "Double.NaN"
    infinity = "Double.POSITIVE_INFINITY"
    byte_escape = "\\u{:04x}"
    special = '"\\$'
    math_call = "{name}({arguments})"
    intrinsics: ClassVar = {
        "acos": "quickAcos({0})",
        "atan": "quickAtan({0})",
        "log": "ln({0})",
        "pow": "{a}.pow({1})",
        **dict.fromkeys(("abs", "int_abs"), "abs({0})"),
        "min": "lesser({0}, {1})",
        "max": "greater({0}, {1})",
        **dict.fromkeys(("mod", "int_mod"), "{a}.mod({1})"),
        "int_min": "minOf({0}, {1})",
        "int_max": "maxOf({0}, {1})",
        "int_div": "{a}.floorDiv({1})",
        "is_nan": "{a}.isNaN()",
        "is_inf": "{a}.isInfinite()",
        "is_finite": "{a}.isFinite()",
        "to_int": "{a}.toInt()",
        "to_float": "{a}.toDouble()",
        "length": "{a}.size",
        "text_length": "{a}.length",
        "text_code": "{a}[{1}].code",
        "text_equal": Code("{a} == {b}", COMPARISON),
    }

    def __init__(self, program: ir.Program, linked: links.Links | None = None) -> None:
        super().__init__(program)
        self.linked = linked
        self.shared |= set(linked.group_of) if linked else set()

    def module_files(self, module: ir.Module) -> dict[str, str]:
        body = self.definitions(module.definitions)
        names = {_MATH[each] for each in self.used_intrinsics & _MATH.keys()}
        code = "\n".join(line.partition(REMARK)[0] for line in body)
        imports = ["import kotlin.concurrent.Volatile"] * ("@Volatile" in code)
        names |= {"PI"} if re.search(r"\bPI\b", code) else set()
        imports += [f"import kotlin.math.{name}" for name in sorted(names)]
        text = self.file(self.preface(module), ["package ufuq.core"], imports, body)
        return {f"{SOURCES}/core/{spelled(module.type_stem, 'pascal')}.kt": text}

    def linked_class(self, linked: links.Links) -> str:
        """The text of the class through which `call` makes the optional calls."""
        stubs, linkers = [], []
        for group in linked.groups:
            overrides = []
            for each in group.functions:
                self.enter(each)
                call = f"ufuq.core.{self.names[each]}({', '.join(self._variables.values())})"
                body = [call if each.result is ir.NONE else f"return {call}"]
                overrides.append(self.braced(f"override {self._header(each)}", body))
                stubs.append(self.braced(f"open {self._header(each)}", ["throw AssertionError()"]))
            made = self.braced(f"{group.variable} = object : Linked()", spaced(overrides))
            linkers.append(self.braced(f"fun {group.linker}()", made))
        variables = [f"lateinit var {group.variable}: Linked" for group in linked.groups]
        every = self.braced("fun linkAll()", [f"{group.linker}()" for group in linked.groups])
        companion = self.braced("companion object", spaced([variables, every, *linkers]))
        lines = self.braced("internal open class Linked", spaced([*stubs, companion]))
        return self.file(["package ufuq.core"], [*self.doc_comment(links.ABOUT), *lines])

    def text(self, lines: Iterable[str]) -> str:
        result: list[str] = []
        for line in lines:
            code, _, comment = line.partition(REMARK)
            parts = wrapped(code, self.width)
            if len(parts) > 1 and comment:
                result.append(code[: len(code) - len(code.lstrip())] + REMARK + comment)
            result += parts if len(parts) > 1 else [line]
        return super().text(result)

    # Definitions

    def _access(self, definition: ir.Definition) -> str:
        return "internal" if self.is_visible(definition) else "private"

    def declared(self, each: ir.Variable) -> str:
        return f"{self.variable_name(each)}: {self.type_name(each.type)}"

    def result_of(self, function: ir.Function) -> str:
        return "" if function.result is ir.NONE else f": {self.type_name(function.result)}"

    def _header(self, function: ir.Function) -> str:
        parameters = ", ".join(map(self.declared, function.parameters))
        return f"fun {self.names[function]}({parameters}){self.result_of(function)}"

    def signature(self, function: ir.Function) -> str:
        return f"{self._access(function)} {self._header(function)}"

    def function(self, function: ir.Function) -> list[str]:
        changed = [self.variable_name(each) for each in function.parameters if each.is_reassigned]
        copies = [f"var {name} = {name}" for name in changed]
        return self.with_body(self.signature(function), copies + self.statements(function.body))

    def with_body(self, header: str, body: Sequence[str]) -> list[str]:
        """As an expression, if it is one and all fits a line."""
        if len(body) == 1 and body[0].startswith("return "):
            line = f"{header} = {body[0].removeprefix('return ')}"
            if len(line) <= self.width - 8:
                return [line]
        return self.braced(header, body)

    def shape(self, shape: ir.Shape) -> list[str]:
        fields = [f"val {self.field_name(f)}: {self.type_name(f.type)}," for f in shape.fields]
        lines = self.remarked_fields(shape.fields, fields)
        return [f"internal class {self.names[shape]}(", *self.indented(lines), ")"]

    def record(self, record: ir.Record) -> list[str]:
        lines = []
        for each in record.fields:
            assert each.initial
            mark = "@Volatile " * ((record.name, each.name) == links.PUBLISHING_FIELD)
            field = f"{mark}var {self.field_name(each)}: {self.type_name(each.type)}"
            lines += self.doc_comment(sentence(each.meaning))
            lines.append(f"{field} = {self.value(each.initial)}")
        parameters = f"({', '.join(map(self.declared, record.parameters))})".removesuffix("()")
        return self.braced(f"internal class {self.names[record]}{parameters}", lines)

    def constant(self, constant: ir.Constant) -> list[str]:
        value, name = constant.value, self.names[constant]
        keyword = "const val" if isinstance(value.type, ir.Scalar) else "val"
        start = f"{self._access(constant)} {keyword} {name} ="
        if isinstance(value, ir.Items) and value.items:
            opening = f"{start} {_array_of(value.type.element)}("
            return self.listed(opening, map(self.expression, value.items), ")")
        if isinstance(value, ir.Literal) and isinstance(value.value, bytes):
            rows, sums = iter(self.escaped_rows(value.value)), []
            while some := list(islice(rows, _ROWS_IN_A_CONSTANT)):
                sums.append([*(f'"{row}" +' for row in some[:-1]), f'"{some[-1]}",'])
            lines = [line for each in sums for line in each]
            if len(sums) > 1:
                return [f"{start} listOf(", *self.indented(lines), ').joinToString("")']
            return [start, *self.indented([*lines[:-1], lines[-1].removesuffix(",")])]
        return [f"{start} {self.expression(value)}"]

    def type_name(self, of: ir.Type) -> str:
        if isinstance(of, ir.Shape | ir.Record):
            return self.names[of]
        if isinstance(of, ir.Scalar):
            return _SCALARS[of]
        if is_bytes(of):
            return "String"
        element = self.type_name(of.element)
        return f"{element}Array" if of.element in _UNBOXED else f"Array<{element}>"

    # Statements

    def declare_statement(self, statement: ir.Declare) -> list[str]:
        keyword, variable = "val" if statement.is_final else "var", statement.variable
        if statement.value is None:
            return [f"{keyword} {self.declared(variable)}"]
        return [f"{keyword} {self.variable_name(variable)} = {self.value(statement.value)}"]

    def assign_statement(self, statement: ir.Assign) -> list[str]:
        if statement.operator in _BIT_OPERATORS:
            value = ir.Binary(ir.INT, statement.operator, statement.target, statement.value)
            statement = ir.Assign(statement.target, value)
        return super().assign_statement(statement)

    def for_range_statement(self, statement: ir.ForRange) -> list[str]:
        start, stop = self.operand(statement.start, SUM), self.operand(statement.stop, SUM)
        if statement.step > 0:
            numbers = f"{start} until {stop}"
        else:
            numbers = f"{start} downTo {'0' if stop == '-1' else f'{stop} + 1'}"
        numbers += f" step {abs(statement.step)}" * (abs(statement.step) > 1)
        header = f"for ({self.variable_name(statement.variable)} in {numbers})"
        return self.braced(header, self.statements(statement.body))

    def for_each_statement(self, statement: ir.ForEach) -> list[str]:
        sequence = self.operand(statement.sequence)
        sequence += ".map { it.code }" if is_bytes(statement.sequence.type) else ""
        header = f"for ({self.variable_name(statement.variable)} in {sequence})"
        return self.braced(header, self.statements(statement.body))

    def raise_statement(self, statement: ir.Raise) -> list[str]:
        return [f"throw IllegalArgumentException({self.string(statement.message)})"]

    # Expressions

    def string(self, value: str) -> str:
        def escaped(letter: str) -> str:
            if letter in self.special:
                return f"\\{letter}"
            units = letter.encode("utf-16-be", "surrogatepass").hex()
            return letter if letter.isprintable() else re.sub("....", r"\\u\g<0>", units)

        return f'"{"".join(map(escaped, value))}"'

    def index(self, index: ir.Index) -> str:
        return super().index(index) + ".code" * is_bytes(index.sequence.type)

    def unary(self, unary: ir.Unary) -> str:
        match unary:
            case ir.Unary(_, "!", ir.Intrinsic(_, "text_equal", (first, second))):
                return Code(f"{self.operand(first)} != {self.operand(second)}", COMPARISON)
        return super().unary(unary)

    def binary(self, binary: ir.Binary) -> str:
        if binary.operator not in _BIT_OPERATORS:
            return super().binary(binary)
        left, right = self.operand(binary.left, PREFIX), self.operand(binary.right, PREFIX)
        return Code(f"{left} {_BIT_OPERATORS[binary.operator]} {right}", BITS)

    def conditional(self, choice: ir.Conditional) -> str:
        test, body = self.expression(choice.test), bound(self.value(choice.body), OR)
        return Code(f"if ({test}) {body} else {self.value(choice.orelse)}", CONDITIONAL)

    def intrinsic(self, call: ir.Intrinsic) -> str:
        if call.name == "length" and is_bytes(call.arguments[0].type):
            return f"{self.operand(call.arguments[0])}.length"
        return super().intrinsic(call)

    def call(self, call: ir.Call) -> str:
        group = self.linked.group_for(self.current, call.function) if self.linked else None
        return (f"Linked.{group.variable}." if group else "") + super().call(call)

    def new_shape(self, new: ir.NewShape) -> str:
        return f"{self.type_name(new.type)}({', '.join(map(self.value, new.items))})"

    def new_record(self, new: ir.NewRecord) -> str:
        return f"{self.type_name(new.type)}({self.arguments(new.type, new.arguments)})"

    def new_buffer(self, new: ir.NewBuffer) -> str:
        array = f"{self.type_name(new.type).partition('<')[0]}({self.expression(new.size)})"
        return array if ir.is_zero(new.fill) else f"{array} {{ {self.expression(new.fill)} }}"

    def items(self, items: ir.Items) -> str:
        element = items.type.element
        if not items.items and element not in _UNBOXED:
            return f"emptyArray<{self.type_name(element)}>()"
        return f"{_array_of(element)}({', '.join(map(self.value, items.items))})"


def _array_of(element: ir.Type) -> str:
    return f"{_SCALARS[element].lower()}ArrayOf" if element in _UNBOXED else "arrayOf"
