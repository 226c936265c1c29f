"""C99 with no heap and no mutable globals, in doubles or in 32-bit floats."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import ClassVar

from ... import ir
from ...layout import filled, spelled
from ...printer import ATOM, COMPARISON, CONDITIONAL, OR, PREFIX, REMARK, Code, bound
from ...structs import StructPrinter
from .analysis import (
    addressed_tables,
    is_blank,
    is_whole,
    is_word,
    makes_record,
    may_be_in_flash,
    number_in,
    owns_records,
    returned_local,
    value_types,
)

_KEYWORDS = """
auto bool break case char const continue default do double else enum extern false float for goto if
inline int long register restrict return short signed sizeof static struct switch true typedef union
unsigned void volatile while asm linux unix main errno assert
"""
_PRELUDE = """
real turned_sine fabs fmod strlen memset isnan isinf isfinite
code_at text_length same_text floor_div floor_mod real_mod
real_min real_max int_min int_max int_abs NAN INFINITY NULL EOF HUGE DOMAIN OVERFLOW PI R COUNT
AT ITEM CHECKED READ PHRASE IN_FLASH FLASH_SECTION QUOTED byte_at copy_by_words
"""
# Functions of C's library, which a variable may hide and a function may not.
_LIBRARY = """
abs round trunc remainder gamma y0 y1 yn j0 j1 jn index rindex nan finite drem hypot erf exit free
div rand random time clock signal
"""
_NARROW_INTS = {"int8_t": 2**7, "int16_t": 2**15}


class CPrinter(StructPrinter):
    reserved = frozenset((*_KEYWORDS.split(), *_PRELUDE.split(), *ir.MATH_FUNCTIONS))
    styles: ClassVar = {
        **dict.fromkeys(("function", "field", "variable"), "snake"),
        "type": "pascal",
        "constant": "upper",
    }
    endless_loop = "for (;;)"
    nan, infinity, pi = "NAN", "INFINITY", "PI"
    math_call = "{name}({arguments})"
    temporary_address = "(const {type}[]){{{}}}"
    intrinsics: ClassVar = {
        **{name: f"{name}({{0}}, {{1}})" for name in ("int_min", "int_max")},
        **{name: f"real_{name}({{0}}, {{1}})" for name in ("min", "max", "mod")},
        "abs": "fabs({0})",
        "int_abs": "int_abs({0})",
        "int_div": "floor_div({0}, {1})",
        "int_mod": "floor_mod({0}, {1})",
        "is_nan": "isnan({0})",
        "is_inf": "isinf({0})",
        "is_finite": "isfinite({0})",
        "to_int": Code("(int){a}", PREFIX),
        "to_float": Code("(real){a}", PREFIX),
        "length": "{a}.count",
        "text_length": "text_length({0})",
        "text_code": "code_at({0}, {1})",
        "text_equal": "same_text({0}, {1})",
    }

    def __init__(self, program: ir.Program) -> None:
        super().__init__(program)
        self._addressed_tables = addressed_tables(program)
        self._narrow_types: dict[ir.Constant, str | None] = {}
        self._defined: set[ir.Definition] = set()
        # What has been declared, at least.
        self.written: set[ir.Definition | ir.View] = set()
        # While a constant record is written: the arguments of its constructor.
        self._bound: dict[ir.Variable, str] = {}
        # The arrays that constants point to, by their contents, and the lines still to be written.
        self._arrays: dict[str, str] = {}
        self._array_lines: list[str] = []
        # The parameter through which the current function gives a record.
        self._result: ir.Variable | None = None

    def styled(self, definition: ir.Definition, name: str) -> str:
        name = super().styled(definition, name)
        return f"{name}_of" if name in _LIBRARY.split() else name

    def field_name(self, field: ir.Field) -> str:
        return f"{field.name}_" if field.name in _KEYWORDS.split() else field.name

    def modules(self) -> str:
        return self.text(line for module in self.program.modules for line in self._module(module))

    def _module(self, module: ir.Module) -> list[str]:
        """Whatever a module needs is declared before its first function."""
        title = [
            module.stem.replace("_", " ").capitalize(),
            "",
            *filled(self.prose(module.doc), 94),
        ]
        banner = ["/* " + "=" * 93, *(f" * {line}" for line in title), " */"]
        functions = [each for each in module.definitions if isinstance(each, ir.Function)]
        data: list[ir.Definition] = []
        prototypes = []
        for definition in module.definitions:
            for used in (*ir.uses(definition), definition):
                if not isinstance(used, ir.Function):
                    data += ir.reached([used])
                elif used not in self.written:
                    self.written.add(used)
                    prototypes += [used] * (used is not definition)
        for function in prototypes:
            data += ir.reached(each for each in ir.uses(function) if ir.is_type(each))
        # A record's constructor brings with it the functions that it calls.
        fresh = [each for each in dict.fromkeys(data) if each not in self._defined]
        functions = [each for each in functions if each not in {*self._defined, *fresh}]
        types = [each.type for f in (*functions, *prototypes) for each in f.parameters]
        types += [function.result for function in (*functions, *prototypes)]
        types += value_types(statement for function in functions for statement in function.body)
        sections = [
            [REMARK + line for line in banner],
            self.definitions(fresh),
            self.views(types),
            [self._prototype(each) for each in prototypes],
            self.definitions(functions),
        ]
        return [line for section in sections if section for line in ("", *section)]

    def _prototype(self, function: ir.Function) -> str:
        self.enter(function)
        return f"{self.signature(function)};"

    def views(self, types: Iterable[ir.Type]) -> list[str]:
        """The structs of those that are views, unless they are declared already."""
        lines = []
        for kind in types:
            if isinstance(kind, ir.View | ir.Buffer):
                lines += self.views([kind.element])
            if isinstance(kind, ir.View) and kind not in self.written:
                self.written.add(kind)
                lines += self.struct(kind)
        return lines

    def definition(self, definition: ir.Definition) -> list[str]:
        self._defined.add(definition)
        self.written.add(definition)
        types: list[ir.Type] = []
        if isinstance(definition, ir.Shape | ir.Record):
            types = [each.type for each in definition.fields]
        if isinstance(definition, ir.Record | ir.Function):
            types += [each.type for each in definition.parameters]
        if isinstance(definition, ir.Constant) and isinstance(definition.type, ir.View):
            types = [definition.type.element]
        views, lines = self.views(types), super().definition(definition)
        return [*views, *self.take_arrays(), *lines]

    def take_arrays(self) -> list[str]:
        """The arrays that were named since the last call, to go before what points to them."""
        lines, self._array_lines = self._array_lines, []
        return lines

    def _named_array(self, stem: str, declaration: str, items: list[str] | str) -> str:
        """Its own array is dropped with the tables that name it, and can be placed in flash."""
        key = f"{declaration}{items}"
        if key not in self._arrays:
            is_taken = stem in self._arrays.values()
            name = f"{stem}__{len(self._arrays)}" if is_taken else stem
            self._arrays[key] = name
            opening = f"static {declaration.format(name)} = "
            self._array_lines += (
                [f"{opening}{items};"]
                if isinstance(items, str)
                else self.listed(f"{opening}{{", items, "};")
            )
        return self._arrays[key]

    def static_text(self, text: str, is_handed_out: bool = False) -> str:
        """The name of an array that holds a text. What users read directly is never in flash."""
        # No other name has a capital and then small letters with an underscore.
        stem = "Text_" + "_".join(re.findall(r"[A-Za-z0-9]+", text)[:4])[:32]
        place = "" if is_handed_out or is_word(text) else " IN_FLASH"
        return self._named_array(stem, f"const char {{}}[]{place}", self.string(text))

    def type_name(self, of: ir.Type) -> str:
        match of:
            case ir.Scalar():
                names = {
                    ir.FLOAT: "real",
                    ir.STR: "const char *",
                    ir.BYTE: "uint8_t",
                    ir.NONE: "void",
                }
                return names.get(of, of.value)
            case ir.View(element, is_list):
                words = {ir.FLOAT: "real", ir.STR: "text"}
                stem = (
                    words.get(element, element.value)
                    if isinstance(element, ir.Scalar)
                    else self.type_name(element)
                )
                return spelled(stem, "pascal") + ("List" if is_list else "View")
            case ir.Buffer():
                return self.type_name(of.element)
        return self.reference(of)

    def _declaration(self, kind: ir.Type, name: str, is_const: bool = False) -> str:
        if isinstance(kind, ir.Buffer):
            return self._declaration(kind.element, f"{name}[{kind.capacity}]")
        if kind == ir.STR:
            return f"const char *{'const ' * is_const}{name}"
        return f"{'const ' * is_const}{self.type_name(kind)} {name}"

    def _parameters(self, parameters: Sequence[ir.Variable]) -> str:
        declarations = [
            self._declaration(
                each.type,
                f"*{self.variable_name(each)}",
                not each.is_changed and each is not self._result,
            )
            if each in self.pointers
            else self._declaration(each.type, self.variable_name(each))
            for each in parameters
        ]
        return ", ".join(declarations) or "void"

    def enter(self, definition: ir.Function | ir.Record) -> None:
        """A record is made in its caller's memory: returned by value, it would be there twice."""
        super().enter(definition)
        kind = definition if isinstance(definition, ir.Record) else definition.result
        self._result = None
        if isinstance(kind, ir.Record):
            local = returned_local(definition) if isinstance(definition, ir.Function) else None
            self._result = local or ir.Variable("made", kind)
            self.pointers.add(self._result)

    def _header(self, name: str, parameters: Sequence[ir.Variable], result: ir.Type) -> str:
        if self._result:
            parameters, name = [*parameters, self._result], f"*{name}"
        return f"static {self._declaration(result, f'{name}({self._parameters(parameters)})')}"

    def signature(self, function: ir.Function) -> str:
        return self._header(self.reference(function), function.parameters, function.result)

    def function(self, function: ir.Function) -> list[str]:
        unused = [f"(void){self.variable_name(p)};" for p in function.parameters if not p.is_read]
        return self.braced(self.signature(function), [*unused, *self.statements(function.body)])

    def shape(self, shape: ir.Shape | ir.Record) -> list[str]:
        return self.struct(shape)

    def struct(self, kind: ir.Shape | ir.Record | ir.View) -> list[str]:
        if isinstance(kind, ir.View):
            items = self._declaration(kind.element, "*items", not kind.is_list)
            return [f"typedef struct {{ {items}; int count; }} {self.type_name(kind)};"]
        fields = [
            f"{self._declaration(each.type, self.field_name(each))};{self.remark(each.meaning)}"
            for each in kind.fields
        ]
        return self.braced("typedef struct", fields, f"}} {self.reference(kind)};")

    def record(self, record: ir.Record) -> list[str]:
        assert self._result
        made, body = ir.Read(record, self._result), []
        blank = [each for each in record.fields if each.initial and is_blank(each.initial)]
        if len(blank) > 1:
            name = self.variable_name(self._result)
            body.append(f"memset({name}, 0, sizeof *{name});")
        for each in record.fields:
            assert each.initial
            if len(blank) > 1 and each in blank:
                continue
            body += self._initialised(ir.Member(each.type, made, each), each.initial)
        header = self._header(self._constructor(record), record.parameters, record)
        return [
            *self.shape(record),
            "",
            *self.braced(header, [*body, *self.statement(ir.Return(made))]),
        ]

    def _constructor(self, record: ir.Record) -> str:
        return f"{spelled(self.reference(record), 'snake')}_new"

    def _initialised(self, target: ir.Expression, value: ir.Expression) -> list[str]:
        """Gives a value to a place that the value does not read."""
        place = self.expression(target)
        if isinstance(value, ir.NewBuffer):
            header = f"for (int slot_ = 0; slot_ < {self.expression(value.size)}; slot_++)"
            return self.braced(header, [f"{place}[slot_] = {self.expression(value.fill)};"])
        if isinstance(value, ir.Items) and isinstance(value.type, ir.Buffer):
            return [
                f"{place}[{n}] = {self.expression(item)};" for n, item in enumerate(value.items)
            ]
        if makes_record(value):
            return [f"{self._made_at(value, self.address(target))};"]
        return [f"{place} = {self.expression(value)};"]

    def _made_at(self, value: ir.Expression, address: str) -> str:
        assert isinstance(value, ir.Call | ir.NewRecord)
        callee = value.function if isinstance(value, ir.Call) else value.type
        name = self._constructor(callee) if isinstance(callee, ir.Record) else self.callee(callee)
        return (
            f"{name}({', '.join(filter(None, [self.arguments(callee, value.arguments), address]))})"
        )

    def constant(self, constant: ir.Constant) -> list[str]:
        name, value, kind = self.reference(constant), constant.value, constant.type
        if isinstance(kind, ir.Scalar):
            assert isinstance(value, ir.Literal)
            text = self.literal(value) if kind == ir.STR else super().literal(value)
            return [f"{REMARK}#define {name} {bound(text, ATOM)}"]
        if not isinstance(kind, ir.View):
            return [f"static const {self.type_name(kind)} {name} = {self._static(value)};"]
        declaration = self._array_declaration(kind.element, name)
        if narrow := self._narrow_type(constant):
            declaration = f"const {narrow} {name}[] IN_FLASH"
        # C has no empty array.
        items = self._static_items(value) or ["0" if isinstance(kind.element, ir.Scalar) else "{0}"]
        return self.listed(f"static {declaration} = {{", items, "};")

    def _array_declaration(self, element: ir.Type, name: str) -> str:
        place = "" if owns_records(element) else " IN_FLASH"
        return self._declaration(element, f"{name}[]{place}", True)

    def _narrow_type(self, table: ir.Constant) -> str | None:
        """A type smaller than `int` that holds all of a table, if its address is never taken."""
        if table not in self._narrow_types:
            largest = math.inf
            if table.type == ir.View(ir.INT) and table not in self._addressed_tables:
                assert isinstance(table.value, ir.Items)
                largest = max((abs(number_in(item)) for item in table.value.items), default=0)
            fitting = (each for each, limit in _NARROW_INTS.items() if largest < limit)
            self._narrow_types[table] = next(fitting, None)
        return self._narrow_types[table]

    def _static_items(self, value: ir.Expression) -> list[str]:
        if isinstance(value, ir.Literal) and isinstance(value.value, bytes):
            return [str(byte) for byte in value.value]
        assert isinstance(value, ir.Items)
        return [self._static(item) for item in value.items]

    def _static(self, value: ir.Expression) -> str:
        """An initializer that the compiler can put in flash."""
        match value:
            case ir.Read(_, parameter):
                return self._bound[parameter]
            case ir.ConstantRead(ir.View(), table):
                return f"{{{self.reference(table)}, {self._count(table)}}}"
            case ir.ConstantRead(ir.Shape() | ir.Record() | ir.Scalar.STR, constant):
                return self._static(constant.value)
            case ir.Literal(ir.Scalar.STR, str() as text):
                return self.static_text(text)
            case ir.Literal(ir.View(element)) | ir.Items(ir.View(element)):
                items = self._static_items(value)
                declaration = self._array_declaration(element, "{}")
                array = self._named_array("Inner_table", declaration, items) if items else "NULL"
                return f"{{{array}, {len(items)}}}"
            case ir.NewShape(_, parts) | ir.Items(_, parts):
                return f"{{{', '.join(map(self._static, parts))}}}"
            case ir.NewBuffer(buffer, fill):
                return f"{{{', '.join([self._static(fill)] * buffer.capacity)}}}"
            case ir.NewRecord(record, arguments):
                self._bound |= dict(
                    zip(record.parameters, map(self._static, arguments), strict=True)
                )
                return (
                    f"{{{', '.join(self._static(f.initial) for f in record.fields if f.initial)}}}"
                )
        return self.expression(value)

    def _count(self, table: ir.Constant) -> str:
        is_empty = not getattr(table.value, "items", getattr(table.value, "value", None))
        return "0" if is_empty else f"COUNT({self.reference(table)})"

    def declare_statement(self, statement: ir.Declare) -> list[str]:
        variable, value = statement.variable, statement.value
        name, kind = self.variable_name(variable), variable.type
        place = ir.Read(kind, variable)
        if variable is self._result:
            return self._initialised(place, value) if value else []
        self.pointers.discard(variable)
        if value is None:
            return [f"{self._declaration(kind, name)};"]
        if isinstance(value, ir.NewBuffer) and ir.is_zero(value.fill):
            return [f"{self._declaration(kind, name)} = {{0}};"]
        if isinstance(value, ir.NewBuffer) or makes_record(value):
            return [f"{self._declaration(kind, name)};", *self._initialised(place, value)]
        if (
            isinstance(kind, ir.Record)
            and statement.is_final
            and all(map(ir.root, ir.outcomes(value)))
        ):
            address = self.address(value)
            self.pointers.add(variable)
            return [f"{self._declaration(kind, f'*{name}', True)} = {address};"]
        is_const = statement.is_final and not variable.is_changed and kind != ir.STR
        return [f"{self._declaration(kind, name, is_const)} = {self._initializer(value)};"]

    def _initializer(self, value: ir.Expression) -> str:
        if isinstance(value, ir.NewShape) or (
            isinstance(value, ir.Items) and isinstance(value.type, ir.Buffer)
        ):
            return f"{{{', '.join(map(self.expression, value.items))}}}"
        return self.expression(value)

    def assign_statement(self, statement: ir.Assign) -> list[str]:
        target, value = statement.target, statement.value
        if makes_record(value) and not any(each == ir.root(target) for each in ir.walk(value)):
            return self._initialised(target, value)
        return super().assign_statement(statement)

    def evaluate_statement(self, statement: ir.Evaluate) -> list[str]:
        value = statement.value
        return [f"{self.address(value) if makes_record(value) else self.expression(value)};"]

    def return_statement(self, statement: ir.Return) -> list[str]:
        if not (self._result and (value := statement.value)):
            return super().return_statement(statement)
        made, name = ir.Read(value.type, self._result), self.variable_name(self._result)
        if makes_record(value):
            return [f"return {self._made_at(value, name)};"]
        return [*([] if value == made else self._initialised(made, value)), f"return {name};"]

    def for_each_statement(self, statement: ir.ForEach) -> list[str]:
        variable, sequence, before = statement.variable, statement.sequence, []
        name, at = self.variable_name(variable), self.fresh_name(f"{variable.name}_at")
        if isinstance(sequence, ir.Items):
            array = self.fresh_name(f"each_{variable.name}")
            items = ", ".join(map(self.expression, sequence.items))
            before = [f"{self._declaration(variable.type, f'{array}[]', True)} = {{{items}}};"]
            count = f"COUNT({array})"
        else:
            array, count = self._array(sequence), self._length(sequence)
        item = f"{array}[{at}]"
        if may_be_in_flash(sequence):
            item = f"READ({self._element_type(sequence)}, {item})"
        first = f"{self._declaration(variable.type, name, True)} = {item};"
        if isinstance(variable.type, ir.Record):
            self.pointers.add(variable)
            first = f"{self._declaration(variable.type, f'*{name}', True)} = &{array}[{at}];"
        is_used = ir.is_read_in(variable, statement.body)
        body = [*[first] * is_used, *self.statements(statement.body)]
        return [*before, *self.braced(f"for (int {at} = 0; {at} < {count}; {at}++)", body)]

    def raise_statement(self, statement: ir.Raise) -> list[str]:
        assert isinstance(self.current, ir.Function)
        kind = self.current.result
        plain: dict[ir.Type, str] = {
            ir.NONE: "",
            ir.FLOAT: " NAN",
            ir.STR: ' ""',
            ir.INT: " 0",
            ir.BOOL: " false",
        }
        nothing = plain.get(kind, f" ({self.type_name(kind)}){{0}}")
        if self._result:
            name = self.variable_name(self._result)
            nothing = f" memset({name}, 0, sizeof *{name})"
        return [f"UFUQ_UNREACHABLE({self.string(statement.message)});", f"return{nothing};"]

    def literal(self, literal: ir.Literal) -> str:
        """A whole number stays an int, which is as exact and does not widen a 32-bit float."""
        if literal.type == ir.FLOAT and is_whole(literal):
            return super().literal(ir.Literal(ir.INT, int(number_in(literal))))
        if isinstance(literal.value, str) and not is_word(literal.value):
            return f"PHRASE({self.string(literal.value)})"
        return super().literal(literal)

    def real(self, value: float) -> str:
        return f"R({super().real(value)})"

    def string(self, value: str) -> str:
        escapes = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}
        text = "".join(escapes.get(c, c if c.isprintable() else _octal(c)) for c in value)
        return '"' + text.replace("??", "?\\?") + '"'

    def bytes_literal(self, value: bytes) -> str:
        assert not value, "the reader makes constants of all others"
        return "(ByteView){NULL, 0}"

    def binary(self, binary: ir.Binary) -> str:
        if binary.type == ir.FLOAT and is_whole(binary.left) and is_whole(binary.right):
            cast = ir.Intrinsic(ir.FLOAT, "to_float", (binary.left,))
            return super().binary(ir.Binary(ir.FLOAT, binary.operator, cast, binary.right))
        if binary.left.type == ir.BOOL and binary.operator in ("==", "!="):
            # isnan and its like give any int for true.
            left, right = (self.operand(each) for each in (binary.left, binary.right))
            return Code(f"(bool){left} {binary.operator} (bool){right}", COMPARISON)
        return super().binary(binary)

    def constant_read(self, read: ir.ConstantRead) -> str:
        if isinstance(read.type, ir.View):
            return f"({self.type_name(read.type)}){self._static(read)}"
        return self.reference(read.constant)

    def member(self, member: ir.Member) -> str:
        if place := self._flash_place(member):
            return f"READ({self.type_name(member.type)}, {place})"
        if self.is_pointer(member.owner) or makes_record(member.owner):
            return f"{self.address(member.owner)}->{self.field_name(member.field)}"
        return super().member(member)

    def address(self, value: ir.Expression) -> str:
        if makes_record(value):
            return self._made_at(value, f"&({self.type_name(value.type)}){{0}}")
        if isinstance(value, ir.Conditional):
            body, orelse = bound(self.address(value.body), OR), self.address(value.orelse)
            return Code(f"{self.operand(value.test, OR)} ? {body} : {orelse}", CONDITIONAL)
        return super().address(value)

    def _array(self, sequence: ir.Expression) -> str:
        if isinstance(sequence, ir.ConstantRead):
            return self.reference(sequence.constant)
        return self.operand(sequence) + (".items" if isinstance(sequence.type, ir.View) else "")

    def _length(self, sequence: ir.Expression) -> str:
        if isinstance(sequence, ir.ConstantRead):
            return self._count(sequence.constant)
        if isinstance(sequence.type, ir.Buffer):
            return f"COUNT({self.expression(sequence)})"
        return f"{self.operand(sequence)}.count"

    def index(self, index: ir.Index) -> str:
        item, sequence = self._item(index), index.sequence
        return (
            f"READ({self._element_type(sequence)}, {item})" if may_be_in_flash(sequence) else item
        )

    def _item(self, index: ir.Index) -> str:
        """An element, whose index a debug build checks unless the compiler can."""
        sequence, at = index.sequence, self.expression(index.index)
        is_array = isinstance(sequence, ir.ConstantRead) or isinstance(sequence.type, ir.Buffer)
        # The macros name the sequence twice.
        has_call = any(isinstance(each, ir.Call | ir.Items) for each in ir.walk(sequence))
        if has_call or (is_array and isinstance(index.index, ir.Literal | ir.ConstantRead)):
            return f"{self._array(sequence)}[{at}]"
        if is_array:
            return f"AT({self._array(sequence)}, {at})"
        return f"ITEM({self.expression(sequence)}, {at})"

    def _element_type(self, sequence: ir.Expression) -> str:
        assert isinstance(sequence.type, ir.View)
        narrow = isinstance(sequence, ir.ConstantRead) and self._narrow_type(sequence.constant)
        return narrow or self.type_name(sequence.type.element)

    def _flash_place(self, value: ir.Expression) -> str | None:
        """An element of a table, or a field of one, before it is read."""
        if isinstance(value, ir.Member):
            owner = self._flash_place(value.owner)
            return owner and f"{owner}.{self.field_name(value.field)}"
        is_in_table = isinstance(value, ir.Index) and may_be_in_flash(value.sequence)
        return self._item(value) if isinstance(value, ir.Index) and is_in_table else None

    def intrinsic(self, call: ir.Intrinsic) -> str:
        if call.name == "length":
            return self._length(call.arguments[0])
        return super().intrinsic(call)

    def borrow(self, borrow: ir.Borrow) -> str:
        buffer, owner = borrow.buffer, ir.root(borrow.buffer)
        array = self._array(buffer)
        if borrow.type.is_list and not (isinstance(owner, ir.Read) and owner.variable.is_changed):
            array = f"({self._declaration(borrow.type.element, '*')}){array}"  # it is only read
        return f"({self.type_name(borrow.type)}){{{array}, {self._length(buffer)}}}"

    def new_shape(self, new: ir.NewShape) -> str:
        return f"({self.reference(new.type)}){self._initializer(new)}"

    def new_record(self, new: ir.NewRecord) -> str:
        return Code(f"*{self.address(new)}", PREFIX)

    def call(self, call: ir.Call) -> str:
        if makes_record(call):
            return Code(f"*{self.address(call)}", PREFIX)
        return f"{self.callee(call.function)}({self.arguments(call.function, call.arguments)})"

    def callee(self, function: ir.Function) -> str:
        return self.reference(function)

    def new_buffer(self, new: ir.NewBuffer) -> str:
        raise AssertionError("a list is made only where it is declared")

    def items(self, items: ir.Items) -> str:
        if isinstance(items.type, ir.Buffer):
            return self._initializer(items)
        parts = ", ".join(map(self.expression, items.items))
        array = f"({self._declaration(items.type.element, '[]', True)}){{{parts}}}"
        return f"({self.type_name(items.type)}){{{array if parts else 'NULL'}, {len(items.items)}}}"


def _octal(character: str) -> str:
    return "".join(f"\\{byte:03o}" for byte in character.encode())
