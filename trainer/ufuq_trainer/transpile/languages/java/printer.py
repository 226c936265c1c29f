"""Java 8: a class of static methods for each module of the core, and one for each type."""

import html
import re
from collections.abc import Iterable, Sequence
from typing import ClassVar

from ... import ir
from ...by_module import ModulePrinter, is_bytes, spaced
from ...jvm import arcsine, links
from ...layers import NOTICE
from ...layout import spelled
from ...printer import PREFIX, Code

_RESERVED = """
abstract assert boolean break byte case catch char class const continue default do double else enum
extends false final finally float for goto if implements import instanceof int interface long native
new null package private protected public return short static strictfp super switch
synchronized this throw throws transient true try var void volatile while yield
clone equals finalize getClass hashCode notify notifyAll toString wait
Arithmetic Double Math Object String
"""
_SCALARS = {
    ir.INT: "int",
    ir.FLOAT: "double",
    ir.BOOL: "boolean",
    ir.STR: "String",
    ir.NONE: "void",
}
_INITIAL_VALUES = ("0", "0.0", "false")
# A string constant holds 65,535 bytes, and a character takes up to two.
_ROWS_IN_A_CONSTANT = 400
ARITHMETIC = f"""// {NOTICE}

package ufuq.core;

import java.util.Arrays;

/** Arithmetic that Java's own does otherwise, or slowly. */
final class Arithmetic {{
    // {arcsine.ABOUT}
    private static final double[] ASIN_TERMS = {{
{arcsine.term_lines("        ")}
    }};

    private Arithmetic() {{}}

    /** Before Java 21, {{@code Math.acos}} is a native call, and half of a day's cost. */
    static double acos(double x) {{
        if (Math.abs(x) <= 0.5) {{
            return Math.PI / 2.0 - smallAsin(x);
        }}
        double fromEnd = 2.0 * smallAsin(Math.sqrt(0.5 - 0.5 * Math.abs(x)));
        return x > 0.0 ? fromEnd : Math.PI - fromEnd;
    }}

    /** As {{@code Math.atan}}, with no native call for a small tangent. */
    static double atan(double x) {{
        return Math.abs(x) <= 0.5 ? smallAsin(x / Math.sqrt(1.0 + x * x)) : Math.atan(x);
    }}

    private static double smallAsin(double x) {{
        double square = x * x;
        double sum = 0.0;
        for (int term = ASIN_TERMS.length - 2; term >= 0; term -= 2) {{
            sum = sum * (square * square) + (ASIN_TERMS[term] + ASIN_TERMS[term + 1] * square);
        }}
        return x + x * square * sum;
    }}

    /** The remainder of a division that rounds down: it has the divisor's sign. */
    static double floorMod(double dividend, double divisor) {{
        double rest = dividend % divisor;
        if (rest == 0.0) {{
            return Math.copySign(0.0, divisor);
        }}
        return rest < 0.0 == divisor < 0.0 ? rest : rest + divisor;
    }}

    /** Unlike {{@code Math.min}}, it gives {{@code a}} if {{@code b}} is NaN. */
    static double lesser(double a, double b) {{
        return b < a ? b : a;
    }}

    /** Unlike {{@code Math.max}}, it gives {{@code a}} if {{@code b}} is NaN. */
    static double greater(double a, double b) {{
        return b > a ? b : a;
    }}

    static int[] filled(int size, int value) {{
        int[] array = new int[size];
        Arrays.fill(array, value);
        return array;
    }}

    static double[] filled(int size, double value) {{
        double[] array = new double[size];
        Arrays.fill(array, value);
        return array;
    }}

    static <T> T[] filled(T[] array, T value) {{
        Arrays.fill(array, value);
        return array;
    }}
}}
"""


class Java(ModulePrinter):
    reserved = frozenset(_RESERVED.split())
    pi = "Math.PI"
    nan = "Double.NaN"
    infinity = "Double.POSITIVE_INFINITY"
    byte_escape = "\\{:03o}"
    intrinsics: ClassVar = {
        "acos": "Arithmetic.acos({0})",
        "atan": "Arithmetic.atan({0})",
        "abs": "Math.abs({0})",
        "min": "Arithmetic.lesser({0}, {1})",
        "max": "Arithmetic.greater({0}, {1})",
        "mod": "Arithmetic.floorMod({0}, {1})",
        "int_abs": "Math.abs({0})",
        "int_min": "Math.min({0}, {1})",
        "int_max": "Math.max({0}, {1})",
        "int_div": "Math.floorDiv({0}, {1})",
        "int_mod": "Math.floorMod({0}, {1})",
        "is_nan": "Double.isNaN({0})",
        "is_inf": "Double.isInfinite({0})",
        "is_finite": "Double.isFinite({0})",
        "to_int": Code("(int) {a}", PREFIX),
        "to_float": Code("(double) {a}", PREFIX),
        "length": "{a}.length",
        "text_length": "{a}.length()",
        "text_code": "{a}.charAt({1})",
        "text_equal": "{a}.equals({1})",
    }

    def __init__(self, program: ir.Program, linked: links.Links | None = None) -> None:
        super().__init__(program)
        self.linked = linked
        # In lower case, because some file systems ignore case.
        taken = {name.lower() for each, name in self.names.items() if ir.is_type(each)}
        self.classes: dict[str, str] = {}
        for module in program.modules:
            name = spelled(module.type_stem, "pascal")
            self.classes[module.name] = name + ("Functions" if name.lower() in taken else "")
        self.names |= {each: name for each, name in self.own_names.items() if not ir.is_type(each)}
        self.in_type = False

    def module_files(self, module: ir.Module) -> dict[str, str]:
        self.in_type = True
        classes = {
            self.names[each]: self.definition(each)
            for each in filter(ir.is_type, module.definitions)
        }
        self.in_type = False
        if members := self.definitions(each for each in module.definitions if not ir.is_type(each)):
            name = self.classes[module.name]
            self.current, self._variables = None, {}
            classes[name] = [
                *self.doc_comment(module.doc),
                *self.braced(
                    f"public final class {name}", [f"private {name}() {{}}", "", *members]
                ),
            ]
        return {
            f"ufuq/core/{name}.java": self.file(["package ufuq.core;"], lines)
            for name, lines in classes.items()
        }

    def linked_class(self, linked: links.Links) -> str:
        """The text of the class through which `call` makes the optional calls."""
        self.module = ""
        every = [f"{group.linker}();" for group in linked.groups]
        members = [[f"static Linked {group.variable};" for group in linked.groups]]
        members += [["Linked() {}"], self.braced("public static void linkAll()", every)]
        for group in linked.groups:
            overrides = []
            for each in group.functions:
                self.enter(each)
                call = f"{self.reference(each)}({', '.join(self._variables.values())});"
                body = [call if each.result is ir.NONE else f"return {call}"]
                overrides.append(["@Override", *self.braced(self._header(each), body)])
            made = self.braced(f"{group.variable} = new Linked()", spaced(overrides), "};")
            members.append(self.braced(f"public static void {group.linker}()", made))
        for each in linked.group_of:
            self.enter(each)
            members.append(self.braced(self._header(each), ["throw new AssertionError();"]))
        lines = self.braced("public class Linked", spaced(members))
        return self.file(["package ufuq.core;"], [*self.doc_comment(links.ABOUT), *lines])

    def call(self, call: ir.Call) -> str:
        if self.linked and (group := self.linked.group_for(self.current, call.function)):
            arguments = self.arguments(call.function, call.arguments)
            return f"Linked.{group.variable}.{self.names[call.function]}({arguments})"
        return super().call(call)

    def reference(self, definition: ir.Definition) -> str:
        name = self.names[definition]
        is_near = definition.module == self.module and not self.in_type
        return (
            name
            if is_near or ir.is_type(definition)
            else f"{self.classes[definition.module]}.{name}"
        )

    def doc_comment(self, text: str, tags: Sequence[str] = ()) -> list[str]:
        def marked_up(line: str) -> str:
            return re.sub(r"`([^`]+)`", r"<code>\1</code>", html.escape(line, quote=False))

        lines = [marked_up(line) for line in super().doc_comment(text, tags)]
        for at in range(1, len(lines)):
            if lines[at - 1].endswith(" *") and " * @" not in lines[at]:
                lines[at] = re.sub(r" \* +", r"\g<0><p>", lines[at], count=1)
        return lines

    def _static(self, definition: ir.Definition) -> str:
        return "public static" if definition.is_public else "static"

    def _declared(self, each: ir.Variable) -> str:
        return f"{self.type_name(each.type)} {self.variable_name(each)}"

    def _header(self, function: ir.Function) -> str:
        parameters = ", ".join(map(self._declared, function.parameters))
        return f"{self.type_name(function.result)} {self.names[function]}({parameters})"

    def signature(self, function: ir.Function) -> str:
        return f"{self._static(function)} {self._header(function)}"

    def shape(self, shape: ir.Shape) -> list[str]:
        names = [self.field_name(each) for each in shape.fields]
        parameters = [
            f"{self.type_name(each.type)} {self.field_name(each)}" for each in shape.fields
        ]
        return self._class(shape, "public final", parameters, names)

    def record(self, record: ir.Record) -> list[str]:
        values = [self.value(each.initial) for each in record.fields if each.initial]
        return self._class(record, "public", map(self._declared, record.parameters), values)

    def _class(
        self, of: ir.Shape | ir.Record, access: str, parameters: Iterable[str], values: list[str]
    ) -> list[str]:
        names = [self.field_name(each) for each in of.fields]
        declarations = [
            f"{access}{' volatile' * ((of.name, each.name) == links.PUBLISHING_FIELD)}"
            f" {self.type_name(each.type)} {self.field_name(each)};"
            for each in of.fields
        ]
        constructor = self.braced(
            f"public {self.names[of]}({', '.join(parameters)})",
            [
                f"this.{name} = {value};"
                for name, value in zip(names, values, strict=True)
                if value not in _INITIAL_VALUES
            ],
        )
        body = [*self.remarked_fields(of.fields, declarations), "", *constructor]
        return self.braced(f"public final class {self.names[of]}", body)

    def constant(self, constant: ir.Constant) -> list[str]:
        value = constant.value
        start = (
            f"{self._static(constant)} final {self.type_name(value.type)} {self.names[constant]} ="
        )
        if isinstance(value, ir.Items):
            return self.listed(f"{start} {{", map(self.expression, value.items), "};")
        if isinstance(value, ir.Literal) and isinstance(value.value, bytes):
            rows = [f'"{row}"' for row in self.escaped_rows(value.value)]
            if len(rows) > _ROWS_IN_A_CONSTANT:
                joined = [*(f"{row}," for row in rows[:-1]), f"{rows[-1]});"]
                return [f'{start} String.join("",', *self.indented(joined)]
            return [start, *self.indented([*(f"{row} +" for row in rows[:-1]), f"{rows[-1]};"])]
        return [f"{start} {self.expression(value)};"]

    def type_name(self, of: ir.Type) -> str:
        if isinstance(of, ir.Shape | ir.Record):
            return self.names[of]
        if isinstance(of, ir.View | ir.Buffer):
            return "String" if is_bytes(of) else f"{self.type_name(of.element)}[]"
        return _SCALARS[of]

    def declare_statement(self, statement: ir.Declare) -> list[str]:
        value = f" = {self.value(statement.value)}" if statement.value else ""
        return [f"{self._declared(statement.variable)}{value};"]

    def for_each_statement(self, statement: ir.ForEach) -> list[str]:
        sequence = self.operand(statement.sequence)
        sequence += ".toCharArray()" if is_bytes(statement.sequence.type) else ""
        header = f"for ({self._declared(statement.variable)} : {sequence})"
        return self.braced(header, self.statements(statement.body))

    def raise_statement(self, statement: ir.Raise) -> list[str]:
        return [f"throw new IllegalArgumentException({self.string(statement.message)});"]

    def index(self, index: ir.Index) -> str:
        if is_bytes(index.sequence.type):
            return f"{self.operand(index.sequence)}.charAt({self.expression(index.index)})"
        return super().index(index)

    def intrinsic(self, call: ir.Intrinsic) -> str:
        if call.name == "length" and is_bytes(call.arguments[0].type):
            return f"{self.operand(call.arguments[0])}.length()"
        return super().intrinsic(call)

    def new_shape(self, new: ir.NewShape) -> str:
        return f"new {self.type_name(new.type)}({', '.join(map(self.value, new.items))})"

    def new_record(self, new: ir.NewRecord) -> str:
        return f"new {self.type_name(new.type)}({self.arguments(new.type, new.arguments)})"

    def new_buffer(self, new: ir.NewBuffer) -> str:
        size = self.expression(new.size)
        if new.type.element not in (ir.INT, ir.FLOAT, ir.BOOL):
            array = f"new {self.type_name(new.type.element)}[{size}]"
            return f"Arithmetic.filled({array}, {self.expression(new.fill)})"
        if ir.is_zero(new.fill):
            return f"new {self.type_name(new.type.element)}[{size}]"
        return f"Arithmetic.filled({size}, {self.expression(new.fill)})"

    def items(self, items: ir.Items) -> str:
        return f"new {self.type_name(items.type)} {{{', '.join(map(self.value, items.items))}}}"
