"""JavaScript: an ES module for each module of the core. A shape is a plain object."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import ClassVar

from ... import ir
from ...by_module import ModulePrinter, Unpack, is_bytes, path_of
from ...layers import NOTICE
from ...layout import packed
from ...prediction import CODE_BITS, ORDER, WEIGHT_BITS, ZERO_CODE, prediction_of
from ...printer import BITS, COMPARISON, PREFIX, PRODUCT, SUM, Code
from ...reach import Call
from .commonjs import import_path

_RESERVED = """
arguments await break case catch class const continue debugger default delete do else enum eval
export extends false finally for function if implements import in instanceof interface let new null
package private protected public return static super switch this throw true try typeof undefined var
void while with yield Array Error Infinity JSON Map Math NaN Number Object RangeError String
floorMod greater lesser linked smoothTable
"""
_MOST_WRITTEN_OUT = 32  # an array literal is several times as quick to make as a filled array
# A larger table is built when it is first read. Even a string costs Hermes time for each byte.
_MOST_VALUES_AT_LOADING, _MOST_BYTES_AT_LOADING = 50, 500
_HELPERS = {"min": "lesser", "max": "greater", "mod": "floorMod", "int_mod": "floorMod"}
ARITHMETIC = f"""// {NOTICE}

// Arithmetic that JavaScript's own does otherwise.

/** The remainder of a division that rounds down: it has the divisor's sign. */
export function floorMod(dividend, divisor) {{
  const rest = dividend % divisor;
  if (rest === 0) return 0;
  return rest < 0 === divisor < 0 ? rest : rest + divisor;
}}

/** Unlike `Math.min`, it gives `a` if `b` is NaN. */
export function lesser(a, b) {{
  return b < a ? b : a;
}}

/** Unlike `Math.max`, it gives `a` if `b` is NaN. */
export function greater(a, b) {{
  return b > a ? b : a;
}}

/** Gives in turn the numbers of a unary code: 0, 1, -1, 2 and so on are 0, 1, 2, 3 set bits. */
function unaryReader(text) {{
  let bit = 0;
  return () => {{
    let ones = 0;
    while (((text.charCodeAt(bit / {CODE_BITS}) - {ZERO_CODE}) >> bit++ % {CODE_BITS}) & 1) ones++;
    return ones & 1 ? (ones + 1) / 2 : -ones / 2;
  }};
}}

/**
 * A smooth table, read as a string is. It is stored as the errors of a weighted sum of each value's
 * neighbours, which are small, and decoded outwards from `start` as it is read.
 */
export function smoothTable(length, mean, weights, start, later, earlier) {{
  const values = new Int16Array(length);
  const laterError = unaryReader(later);
  const earlierError = unaryReader(earlier);
  let low = start;
  let high = start - 1;
  const decode = (at, step, error) => {{
    let sum = {2 ** (WEIGHT_BITS - 1)};
    for (let back = 0, near = at; back < {ORDER}; back++) {{
      sum += weights[back] * values[(near -= step)];
    }}
    values[at] = (sum >> {WEIGHT_BITS}) + error;
  }};
  const charCodeAt = (at) => {{
    while (high < (at < low ? start + {ORDER} : at)) decode(++high, 1, laterError());
    while (low > at) decode(--low, -1, earlierError());
    return mean + values[at];
  }};
  return {{ length, charCodeAt }};
}}
"""


class JavaScript(ModulePrinter):
    indent = "  "
    unpacks = True
    reserved = frozenset(_RESERVED.split())
    pi = "Math.PI"
    intrinsics: ClassVar = {
        **{name: f"{helper}({{0}}, {{1}})" for name, helper in _HELPERS.items()},
        "abs": "Math.abs({0})",
        "int_abs": "Math.abs({0})",
        "int_min": "Math.min({0}, {1})",
        "int_max": "Math.max({0}, {1})",
        "is_nan": "Number.isNaN({0})",
        "is_inf": "(Math.abs({0}) === Infinity)",
        "is_finite": "Number.isFinite({0})",
        "to_int": Code("{a} | 0", BITS),
        "length": "{a}.length",
        "text_length": "{a}.length",
        "text_code": "{a}.charCodeAt({1})",
    }

    def __init__(
        self,
        program: ir.Program,
        linked_calls: Collection[Call] = (),
        names: Mapping[ir.Definition, str] | None = None,
    ) -> None:
        super().__init__(program)
        self.linked_calls = linked_calls
        self.names |= names or {}
        self.shared |= {callee for _, callee in linked_calls}
        self._built_on_use = set(filter(_is_large_table, program.definitions))

    def module_files(self, module: ir.Module) -> dict[str, str]:
        body = self.definitions(module.definitions)
        sources = {
            path_of(name): [self.names[each] for each in taken]
            for name, taken in self.imports().items()
        }
        helpers = {_HELPERS[name] for name in self.used_intrinsics & _HELPERS.keys()}
        if helpers := helpers | (self.used_intrinsics & {"smoothTable"}):
            sources = {"arithmetic": sorted(helpers), **sources}
        if any(caller.module == module.name for caller, _ in self.linked_calls):
            sources["linked"] = ["linked"]
        here, imports = path_of(module.name), []
        for source, names in sources.items():
            ending = f'}} from "{import_path(source, here)}.js";'
            lines = self.listed("import {", names, ending)
            imports += lines if len(lines) > 1 else [f"import {{ {', '.join(names)} {ending}"]
        return {f"src/core/{here}.js": self.file(self.preface(module), imports, body)}

    def exported(self, definition: ir.Definition) -> str:
        return "export " if self.is_visible(definition) else ""

    def signature(self, function: ir.Function) -> str:
        return f"{self.exported(function)}function {self.names[function]}({self._of(function)})"

    def _of(self, callee: ir.Function | ir.Record) -> str:
        return ", ".join(map(self.variable_name, callee.parameters))

    def documentation(self, definition: ir.Definition) -> list[str]:
        if not isinstance(definition, ir.Shape):
            return super().documentation(definition)
        tags = [
            f"@property {{{self.type_name(each.type)}}} {self.field_name(each)} "
            + self.prose(each.meaning)
            for each in definition.fields
        ]
        typedef = f"@typedef {{object}} {self.names[definition]}"
        return self.doc_comment(definition.doc, [typedef, *tags])

    def shape(self, shape: ir.Shape) -> list[str]:
        return []

    def record(self, record: ir.Record) -> list[str]:
        assignments = [
            f"this.{self.field_name(each)} = {self.value(each.initial)};"
            for each in record.fields
            if each.initial
        ]
        body = self.remarked_fields(record.fields, assignments)
        constructor = self.braced(f"constructor({self._of(record)})", body)
        return self.braced(f"{self.exported(record)}class {self.names[record]}", constructor)

    def constant(self, constant: ir.Constant) -> list[str]:
        start, name = self.exported(constant), self.names[constant]
        if constant not in self._built_on_use:
            return self._assigned(f"{start}const {name} =", constant.value, ";")
        body = self._assigned(f"return ({name}_BUILT ??=", constant.value, ");")
        return [*self.braced(f"{start}function {name}()", body), f"let {name}_BUILT;"]

    def constant_read(self, read: ir.ConstantRead) -> str:
        return super().constant_read(read) + "()" * (read.constant in self._built_on_use)

    def _assigned(self, start: str, value: ir.Expression, end: str) -> list[str]:
        match value:
            case ir.Items(ir.View(ir.INT | ir.STR), items) if len(items) > _MOST_VALUES_AT_LOADING:
                # An engine skips a string much faster than it does code.
                *rows, last = packed(map(self.expression, items), self.width - 30)
                rows = [self.string(row)[1:-1] for row in ("[", *rows, f"{last[:-1]}]")]
                return [f"{start} JSON.parse(", *self._rows(rows, f"){end}")]
            case ir.Items(_, items):
                return self.listed(f"{start} [", map(self.expression, items), f"]{end}")
            case ir.Literal(_, bytes() as table) if prediction := prediction_of(table):
                self.used_intrinsics.add("smoothTable")
                start += f" /* @__PURE__ */ smoothTable({len(table)}, {prediction.mean}, ["
                return [
                    *self.listed(start, map(str, prediction.weights), f"], {prediction.start},"),
                    *self._rows(self.escaped_rows(prediction.later), ","),
                    *self._rows(self.escaped_rows(prediction.earlier), f"){end}"),
                ]
            case ir.Literal(_, bytes() as table):
                return [start, *self._rows(self.escaped_rows(table), end)]
        return [f"{start} {self.expression(value)}{end}"]

    def _rows(self, rows: Sequence[str], end: str) -> list[str]:
        return self.indented([*(f'"{row}" +' for row in rows[:-1]), f'"{rows[-1]}"{end}'])

    def type_name(self, of: ir.Type) -> str:
        if isinstance(of, ir.Shape | ir.Record):
            return self.names[of]
        if isinstance(of, ir.View | ir.Buffer):
            return "string" if is_bytes(of) else f"{self.type_name(of.element)}[]"
        return {ir.BOOL: "boolean", ir.STR: "string"}.get(of, "number")

    def declare_statement(self, statement: ir.Declare) -> list[str]:
        name = self.variable_name(statement.variable)
        if statement.value is None:
            return [f"let {name};"]
        keyword = "const" if statement.is_final else "let"
        return [f"{keyword} {name} = {self.value(statement.value)};"]

    def unpack_statement(self, statement: Unpack) -> list[str]:
        keyword = "const" if statement.is_final else "let"
        parts = (own if own == name else f"{own}: {name}" for own, name in self.pattern(statement))
        return [f"{keyword} {{ {', '.join(parts)} }} = {self.expression(statement.source)};"]

    def counter(self, name: str, start: str) -> str:
        return f"let {name} = {start}"

    def for_each_statement(self, statement: ir.ForEach) -> list[str]:
        sequence = self.expression(statement.sequence)
        if is_bytes(statement.sequence.type):
            sequence = f"Array.from({sequence}, (each) => each.charCodeAt(0))"
        header = f"for (const {self.variable_name(statement.variable)} of {sequence})"
        return self.braced(header, self.statements(statement.body))

    def raise_statement(self, statement: ir.Raise) -> list[str]:
        return [f"throw new RangeError({self.string(statement.message)});"]

    def real(self, value: float) -> str:
        return super().real(value).removesuffix(".0")

    def string(self, value: str) -> str:
        return json.dumps(value, ensure_ascii=False)

    def index(self, index: ir.Index) -> str:
        if is_bytes(index.sequence.type):
            return f"{self.operand(index.sequence)}.charCodeAt({self.expression(index.index)})"
        return super().index(index)

    def binary(self, binary: ir.Binary) -> str:
        if binary.operator not in ("==", "!="):
            return super().binary(binary)
        left, right = self.operand(binary.left, SUM), self.operand(binary.right, SUM)
        return Code(f"{left} {binary.operator}= {right}", COMPARISON)

    def intrinsic(self, call: ir.Intrinsic) -> str:
        first, second = call.arguments[0], call.arguments[-1]
        if call.name == "to_float":
            return self.expression(first)
        if call.name == "text_equal":
            return self.binary(ir.Binary(ir.BOOL, "==", first, second))
        if call.name == "int_div":
            return f"Math.floor({self.operand(first, PRODUCT)} / {self.operand(second, PREFIX)})"
        return super().intrinsic(call)

    def call(self, call: ir.Call) -> str:
        if (self.current, call.function) not in self.linked_calls:
            return super().call(call)
        arguments = self.arguments(call.function, call.arguments)
        return f"linked.{self.names[call.function]}({arguments})"

    def new_shape(self, new: ir.NewShape) -> str:
        pairs = zip(map(self.field_name, new.type.fields), map(self.value, new.items), strict=True)
        entries = [name if name == value else f"{name}: {value}" for name, value in pairs]
        return f"{{ {', '.join(entries)} }}"

    def new_record(self, new: ir.NewRecord) -> str:
        pure = "" if self.current else "/* @__PURE__ */ "  # so that a bundler may drop it
        return f"{pure}new {self.reference(new.type)}({self.arguments(new.type, new.arguments)})"

    def new_buffer(self, new: ir.NewBuffer) -> str:
        if new.type.capacity <= _MOST_WRITTEN_OUT:
            return f"[{', '.join([self.expression(new.fill)] * new.type.capacity)}]"
        return f"new Array({self.expression(new.size)}).fill({self.expression(new.fill)})"

    def items(self, items: ir.Items) -> str:
        if is_bytes(items.type):
            return f"String.fromCharCode({', '.join(map(self.value, items.items))})"
        return f"[{', '.join(map(self.value, items.items))}]"


def _is_large_table(definition: ir.Definition) -> bool:
    match definition:
        case ir.Constant(value=ir.Items() as table):
            values = sum(not isinstance(each, ir.NewShape) for each in ir.walk(*table.items))
            return values > _MOST_VALUES_AT_LOADING
        case ir.Constant(value=ir.Literal(_, bytes() as table)):
            # A smooth table is already decoded as it is read.
            return len(table) > _MOST_BYTES_AT_LOADING and not prediction_of(table)
    return False
