"""A crate with no dependencies and no `unsafe`."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from .. import ir
from ..layers import NOTICE, layer_text
from ..layout import filled
from ..printer import COMPARISON, CONDITIONAL, PREFIX, REMARK, SUM, Code
from ..structs import StructPrinter

_RESERVED = """
abstract as async await become box break const continue crate do dyn else enum extern false final fn
for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct
super trait true try type typeof unsafe unsized use virtual where while yield Self Option Result
floor_div floor_mod real_mod real_min real_max PI
"""
_SCALARS = {ir.INT: "i32", ir.FLOAT: "f64", ir.BOOL: "bool", ir.BYTE: "u8", ir.NONE: "()"}
_METHODS = {"log": "ln", "pow": "powf", "is_inf": "is_infinite"}


class RustPrinter(StructPrinter):
    reserved = frozenset(_RESERVED.split())
    styles: ClassVar = {
        **dict.fromkeys(("function", "field", "variable"), "snake"),
        "type": "pascal",
        "constant": "upper",
    }
    condition = "{}"
    endless_loop = "loop"
    nan, infinity, pi = "f64::NAN", "f64::INFINITY", "PI"
    doc_marks = ("", "/// ", "")
    documented_parameter = "* `{name}`: {meaning}"
    temporary_address = "&{}"
    intrinsics: ClassVar = {
        **{name: f"real_{name}({{0}}, {{1}})" for name in ("min", "max", "mod")},
        "int_abs": "i32::abs({0})",
        "int_min": "i32::min({0}, {1})",
        "int_max": "i32::max({0}, {1})",
        "int_div": "floor_div({0}, {1})",
        "int_mod": "floor_mod({0}, {1})",
        "to_int": Code("{a} as i32", CONDITIONAL),
        "to_float": "f64::from({0})",
        "length": Code("{a}.len() as i32", CONDITIONAL),
        "text_length": Code("{a}.len() as i32", CONDITIONAL),
        "text_code": "i32::from({a}.as_bytes()[{b} as usize])",
        "text_equal": Code("{a} == {b}", COMPARISON),
    }
    # Of whatever a value borrows: tied together where a function keeps or returns some of it.
    _lifetime = "'_"

    @cached_property
    def _within_constants(self) -> list[ir.Definition]:
        return ir.reached(
            each for each in self.program.definitions if isinstance(each, ir.Constant)
        )

    def module(self, module: ir.Module) -> str:
        about = [f"{REMARK}//! {line}" for line in filled(self.prose(module.doc), 92)]
        body = self.definitions(module.definitions)
        return self.text([f"{REMARK}// {NOTICE}", *about, "", "use crate::prelude::*;", "", *body])

    def prose(self, text: str) -> str:
        """An indented line would be compiled as an example."""
        return "\n".join(line.strip() for line in super().prose(text).split("\n"))

    def type_name(self, of: ir.Type) -> str:
        lifetime = "" if self._lifetime == "'_" else f"{self._lifetime} "
        match of:
            case ir.Scalar():
                return _SCALARS.get(of, f"&{lifetime}str")
            case ir.View(element, is_list):
                return f"&{'' if is_list else lifetime}[{self.type_name(element)}]"
            case ir.Buffer(element, capacity):
                return f"[{self.type_name(element)}; {capacity}]"
        return self.reference(of) + (f"<{self._lifetime}>" if _borrows(of) else "")

    def _visibility(self, definition: ir.Definition) -> str:
        return "pub" if definition.is_public or ir.is_type(definition) else "pub(crate)"

    def _parameters(self, parameters: Sequence[ir.Variable]) -> str:
        declarations = []
        for each in parameters:
            kind = self.type_name(each.type)
            if each in self.pointers:
                kind = f"&{kind}"
            if each.is_changed:
                kind = f"&mut {kind[1:]}"
            name = (
                self.variable_name(each)
                if each.is_read or each.is_reassigned
                else f"_{self.variable_name(each)}"
            )
            declarations.append(f"{'mut ' * each.is_reassigned}{name}: {kind}")
        return ", ".join(declarations)

    def signature(self, function: ir.Function) -> str:
        kept = [
            function.result,
            *(p.type for p in function.parameters if p.is_changed or p.is_reassigned),
        ]
        is_tied = any(map(_borrows, kept))
        self._lifetime = "'a" if is_tied else "'_"
        result = "" if function.result == ir.NONE else f" -> {self.type_name(function.result)}"
        name = self.reference(function) + ("<'a>" if is_tied else "")
        signature = f"fn {name}({self._parameters(function.parameters)}){result}"
        self._lifetime = "'_"
        return f"{self._visibility(function)} {signature}"

    def function(self, function: ir.Function) -> list[str]:
        body = self.statements(function.body)
        if body and body[-1].startswith("return ") and isinstance(function.body[-1], ir.Return):
            body[-1] = body[-1].removeprefix("return ").removesuffix(";")
        return self.braced(self.signature(function), body)

    def shape(self, shape: ir.Shape | ir.Record) -> list[str]:
        self._lifetime = "'a"
        fields = []
        for each in shape.fields:
            fields += self.doc_comment(each.meaning)
            fields.append(f"pub {self.field_name(each)}: {self.type_name(each.type)},")
        struct = self.braced(f"pub struct {self.type_name(shape)}", fields)
        return ["#[derive(Clone, Copy, Debug, PartialEq)]", *struct]

    def record(self, record: ir.Record) -> list[str]:
        struct = self.shape(record)
        values = [f"{self._field(each, each.initial)}," for each in record.fields if each.initial]
        modifiers = "pub const" if record in self._within_constants else "pub"
        header = f"{modifiers} fn new({self._parameters(record.parameters)}) -> Self"
        constructor = self.braced(header, self.braced("Self", values))
        generic = "<'a>" if _borrows(record) else ""
        return [*struct, "", *self.braced(f"impl{generic} {self.type_name(record)}", constructor)]

    def constant(self, constant: ir.Constant) -> list[str]:
        self._lifetime = "'_"
        kind = self.type_name(constant.type).replace("<'_>", "<'static>")
        start = f"{self._visibility(constant)} const {self.reference(constant)}: {kind} = "
        match constant.value:
            case ir.Items(_, items):
                return self.listed(f"{start}&[", map(self.expression, items), "];")
            case ir.Literal(_, bytes() as numbers):
                return self.listed(f"{start}&[", map(str, numbers), "];")
        return [f"{start}{self.expression(constant.value)};"]

    def declare_statement(self, statement: ir.Declare) -> list[str]:
        variable, value = statement.variable, statement.value
        self._lifetime = "'_"
        is_mutable = variable.is_changed or not statement.is_final
        start = f"let {'mut ' * is_mutable}{self.variable_name(variable)}"
        if value is None or _is_vague(value):
            start += f": {self.type_name(variable.type)}"
        return [f"{start} = {self.expression(value)};" if value else f"{start};"]

    def for_range_statement(self, statement: ir.ForRange) -> list[str]:
        start, stop, step = statement.start, statement.stop, statement.step
        span = f"{self.operand(start, PREFIX)}..{self.operand(stop, SUM)}"
        if step < 0:
            span = f"({self.operand(stop, SUM)} + 1..={self.operand(start, SUM)}).rev()"
        if abs(step) > 1:
            span = f"{span if step < 0 else f'({span})'}.step_by({abs(step)})"
        return self.braced(
            f"for {self._pattern(statement)} in {span}", self.statements(statement.body)
        )

    def for_each_statement(self, statement: ir.ForEach) -> list[str]:
        sequence, pattern = statement.sequence, self._pattern(statement)
        if isinstance(sequence, ir.Items):
            items = f"[{', '.join(map(self.expression, sequence.items))}]"
        elif isinstance(sequence.type, ir.Buffer):
            items = self.expression(sequence)
        elif sequence.type == ir.View(ir.BYTE):
            items = f"{self.operand(sequence)}.iter().copied().map(i32::from)"
        else:
            items, pattern = f"{self.operand(sequence)}.iter()", f"&{pattern}"
        return self.braced(f"for {pattern} in {items}", self.statements(statement.body))

    def _pattern(self, loop: ir.ForRange | ir.ForEach) -> str:
        return self.variable_name(loop.variable) if ir.is_read_in(loop.variable, loop.body) else "_"

    def raise_statement(self, statement: ir.Raise) -> list[str]:
        return [f"panic!({self.string(statement.message.replace('{', '{{').replace('}', '}}'))});"]

    def string(self, value: str) -> str:
        escapes = {'"': '\\"', "\\": "\\\\"}
        return (
            '"'
            + "".join(escapes.get(c, c if c.isprintable() else f"\\u{{{ord(c):x}}}") for c in value)
            + '"'
        )

    def bytes_literal(self, value: bytes) -> str:
        return f"&[{', '.join(map(str, value))}]"

    def index(self, index: ir.Index) -> str:
        is_plain = isinstance(index.index, ir.Literal)
        at = self.expression(index.index) if is_plain else f"{self.operand(index.index)} as usize"
        element = f"{self.operand(index.sequence)}[{at}]"
        return f"i32::from({element})" if index.sequence.type == ir.View(ir.BYTE) else element

    def conditional(self, choice: ir.Conditional) -> str:
        orelse = self.expression(choice.orelse)
        rest = orelse if isinstance(choice.orelse, ir.Conditional) else f"{{ {orelse} }}"
        first = f"if {self.expression(choice.test)} {{ {self.expression(choice.body)} }}"
        return Code(f"{first} else {rest}", CONDITIONAL)

    def intrinsic(self, call: ir.Intrinsic) -> str:
        if call.name in self.intrinsics:
            return super().intrinsic(call)
        method, (first, *rest) = _METHODS.get(call.name, call.name), call.arguments
        if _is_vague(first) or isinstance(first, ir.Conditional):
            return f"f64::{method}({', '.join(map(self.expression, call.arguments))})"
        return f"{self.operand(first)}.{method}({', '.join(map(self.expression, rest))})"

    def call(self, call: ir.Call) -> str:
        """An argument that reads what the call changes is worked out before that is borrowed."""
        pairs = list(zip(call.function.parameters, call.arguments, strict=True))
        borrowed = [ir.root(value) for parameter, value in pairs if parameter.is_changed]
        earlier, arguments = [], []
        for parameter, value in pairs:
            text = self.argument(parameter, value)
            is_plain = isinstance(value.type, ir.Scalar | ir.Shape)
            if is_plain and any(
                isinstance(each, ir.Read) and each in borrowed for each in ir.walk(value)
            ):
                name = self.fresh_name(parameter.name)
                earlier.append(f"let {name} = {text}; ")
                text = name
            arguments.append(text)
        text = f"{self.reference(call.function)}({', '.join(arguments)})"
        return Code(f"{{ {''.join(earlier)}{text} }}", CONDITIONAL) if earlier else text

    def argument(self, parameter: ir.Variable, value: ir.Expression) -> str:
        text = super().argument(parameter, value)
        return f"&mut {text[1:]}" if parameter.is_changed and text.startswith("&") else text

    def borrow(self, borrow: ir.Borrow) -> str:
        return f"&{self.expression(borrow.buffer)}"

    def _field(self, field: ir.Field, value: ir.Expression) -> str:
        name, text = self.field_name(field), self.expression(value)
        return name if name == text else f"{name}: {text}"

    def new_shape(self, new: ir.NewShape) -> str:
        fields = ", ".join(map(self._field, new.type.fields, new.items))
        return f"{self.reference(new.type)} {{ {fields} }}"

    def new_record(self, new: ir.NewRecord) -> str:
        return f"{self.reference(new.type)}::new({self.arguments(new.type, new.arguments)})"

    def new_buffer(self, new: ir.NewBuffer) -> str:
        return f"[{self.expression(new.fill)}; {new.type.capacity}]"

    def items(self, items: ir.Items) -> str:
        borrowed = "&" if isinstance(items.type, ir.View) else ""
        return f"{borrowed}[{', '.join(map(self.expression, items.items))}]"


def core_files(program: ir.Program) -> dict[str, str]:
    printer = RustPrinter(program)
    stems = sorted(module.stem for module in program.modules)
    root = layer_text("rust/lib.rs").replace(
        "// MODULES\n", "".join(f"pub mod {s};\n" for s in stems)
    )
    root = root.replace("    // EXPORTS\n", "".join(f"    pub use crate::{s}::*;\n" for s in stems))
    modules = {f"src/{module.stem}.rs": printer.module(module) for module in program.modules}
    return {"src/lib.rs": f"// {NOTICE}\n{root}", **modules}


def package_files(program: ir.Program) -> dict[str, str]:
    manifest = layer_text("rust/Cargo.toml")
    return {"Cargo.toml": f"# {NOTICE}\n{manifest}", **core_files(program)}


def _borrows(kind: ir.Type) -> bool:
    if isinstance(kind, ir.Shape | ir.Record):
        return any(_borrows(each.type) for each in kind.fields)
    if isinstance(kind, ir.Buffer) or (isinstance(kind, ir.View) and kind.is_list):
        return _borrows(kind.element)
    return isinstance(kind, ir.View) or kind == ir.STR


def _is_vague(value: ir.Expression) -> bool:
    """Whether Rust cannot tell the type of a number from the expression alone."""
    match value:
        case ir.Literal(ir.Scalar.INT | ir.Scalar.FLOAT) | ir.NewBuffer() | ir.Items():
            return True
        case ir.Unary(_, "-", operand):
            return _is_vague(operand)
        case ir.Binary(_, _, left, right) | ir.Conditional(_, _, left, right):
            return value.type != ir.BOOL and _is_vague(left) and _is_vague(right)
    return False
