"""Reads the expressions of one row's body, and converts each to the kind that is wanted."""

import ast
import math
from collections.abc import Iterable, Sequence

from .. import ir
from . import model
from .model import Operation, optional_of
from .scope import Scope, TableError

_SIGNS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.BitOr: "|", ast.BitAnd: "&"},
    **{ast.LShift: "<<", ast.RShift: ">>"},
    **{ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
    **{ast.And: "&&", ast.Or: "||"},
}
_LITERALS = {bool: ir.BOOL, int: ir.INT, float: ir.FLOAT, str: ir.STR}
# The layer's functions that make a native kind, and that kind or None, from a tuple.
_FROM_TUPLES = {
    "Instant": ("instant", "instant_or_null"),
    "Time": ("time_of_day", "instant_or_null"),
    "Span": ("span_of_day", "span_or_null"),
}
_OR_NULL: dict[ir.Type, str] = {ir.FLOAT: "number_or_null", ir.STR: "text_or_null"}


class Values:
    def __init__(self, scope: Scope, function: model.Function) -> None:
        self.scope, self.function = scope, function
        self.variables = {each.name: each for each in function.parameters}

    def value(self, node: ast.expr, wanted: ir.Type | None = None) -> ir.Expression:
        plain = optional_of(wanted) or wanted
        match node:
            case ast.Constant(None) if wanted:
                return Operation(wanted, "null")
            case ast.Constant(str() as key) if isinstance(plain, model.Enum) and key in plain.cases:
                return model.Case(plain, key)
            case ast.List(items) if isinstance(wanted, ir.View):
                return ir.Items(wanted, tuple(self.value(each, wanted.element) for each in items))
            case ast.List([]) if wanted:
                return Operation(wanted, "empty")
            case ast.Tuple(items) if isinstance(plain, model.Native):
                name = _FROM_TUPLES[plain.name][plain is not wanted]
                return self._invoked(self.scope.calls[name], items)
            case ast.IfExp(test, then, otherwise):
                first = self.value(then, wanted)
                kind = wanted or first.type
                second = self.value(otherwise, kind)
                return ir.Conditional(kind, self.value(test, ir.BOOL), first, second)
        found = self._natural(node)
        return self._converted(found, wanted) if wanted else found

    def _converted(self, value: ir.Expression, wanted: ir.Type) -> ir.Expression:
        kind, date = value.type, self.scope.kinds["Date"]
        if (kind, wanted) == (self.scope.kinds["Place"], self.scope.kinds["Point"]):
            return value
        if kind == wanted:
            is_growing = isinstance(value, ir.Read) and value.variable.is_changed
            is_collection = is_growing and isinstance(kind, model.Generic)
            return Operation(kind, "finished", (value,)) if is_collection else value
        if inner := optional_of(wanted):
            if kind == inner and kind in _OR_NULL:
                return model.Invoke(wanted, self.scope.calls[_OR_NULL[kind]], (value,))
            return self._converted(value, inner)
        if inner := optional_of(kind):
            return self._converted(Operation(inner, "present", (value,)), wanted)
        if (kind, wanted) in ((ir.INT, date), (date, ir.INT)):
            name = "date_of" if wanted is date else "day_of"
            return model.Invoke(wanted, self.scope.calls[name], (value,))
        if (kind, wanted) == (ir.INT, ir.FLOAT):
            if isinstance(value, ir.Literal):
                return ir.Literal(ir.FLOAT, float(value.value))
            return ir.Intrinsic(ir.FLOAT, "to_float", (value,))
        if kind is ir.INT and isinstance(wanted, model.Enum):
            return Operation(wanted, "case_of", (value,))
        if isinstance(kind, model.Enum) and wanted in (ir.INT, ir.STR):
            return Operation(wanted, "code_of" if wanted is ir.INT else "key_of", (value,))
        if isinstance(kind, ir.Buffer) and isinstance(wanted, ir.View):
            return ir.Borrow(wanted, value)
        if isinstance(kind, model.Generic) and isinstance(wanted, ir.View):
            return Operation(wanted, "items_of", (value,))
        if isinstance(wanted, model.Struct):
            maker = self.scope.makers[wanted]
            if [each.type for each in maker.parameters] == [kind]:
                return self._made(wanted, (value,))
        raise TableError(f"{_told(kind)} cannot be made into {_told(wanted)}")

    def _natural(self, node: ast.expr) -> ir.Expression:
        if isinstance(constant := self.scope.of_core(node), ir.Constant):
            return ir.ConstantRead(constant.type, constant)
        match node:
            case ast.Constant(bool() | int() | float() | str() as literal):
                return ir.Literal(_LITERALS[type(literal)], literal)
            case ast.Name("nan"):
                return ir.Literal(ir.FLOAT, math.nan)
            case ast.Name(name) if name in self.variables:
                return ir.Read(self.variables[name].type, self.variables[name])
            case ast.Name(name) if self.function.owner:
                this = model.This(self.function.owner)
                return this if name == "self" else self._attribute(this, name)
            case ast.Attribute(owner, name):
                return self._attribute(self.value(owner), name)
            case ast.Subscript(whole, at):
                items = self.value(whole)
                if isinstance(items.type, ir.View | ir.Buffer):
                    item = ir.INT if items.type.element is ir.BYTE else items.type.element
                    return ir.Index(item, items, self.value(at, ir.INT))
            case ast.Call(callee, arguments):
                return self._call(callee, arguments)
            case ast.JoinedStr(parts):
                return joined(map(self._formatted, parts))
            case ast.UnaryOp(ast.Not(), operand):
                return ir.Unary(ir.BOOL, "!", self.value(operand, ir.BOOL))
            case ast.UnaryOp(ast.USub(), operand):
                number = self.value(operand)
                return ir.Unary(number.type, "-", number)
            case ast.Compare(left, [ast.Is() | ast.IsNot() as sign], [ast.Constant(None)]):
                test = "is_null" if isinstance(sign, ast.Is) else "is_not_null"
                return Operation(ir.BOOL, test, (self.value(left),))
            case ast.Compare(left, [sign], [right]):
                return self._binary(left, _SIGNS[type(sign)], right, ir.BOOL)
            case ast.BinOp(left, operator, right):
                return self._binary(left, _SIGNS[type(operator)], right)
            case ast.BoolOp(joint, [*others, last]):
                first = others[0] if len(others) == 1 else ast.BoolOp(joint, others)
                return self._binary(first, _SIGNS[type(joint)], last)
        raise TableError(f"`{ast.unparse(node)}` is not an expression of the table")

    def _binary(
        self, left: ast.expr, sign: str, right: ast.expr, result: ir.Type | None = None
    ) -> ir.Expression:
        first = self.value(left)
        if sign == "||" and (inner := optional_of(first.type)):
            return Operation(inner, "or_else", (first, self.value(right, inner)))
        second = self.value(right)
        if first.type is ir.STR and sign in ("==", "!="):
            equal = ir.Intrinsic(ir.BOOL, "text_equal", (first, second))
            return equal if sign == "==" else ir.Unary(ir.BOOL, "!", equal)
        kind = next((k for k in (ir.FLOAT, ir.BOOL) if k in (first.type, second.type)), ir.INT)
        first, second = self._converted(first, kind), self._converted(second, kind)
        return ir.Binary(result or kind, sign, first, second)

    def _formatted(self, part: ast.expr) -> ir.Expression:
        if not isinstance(part, ast.FormattedValue):
            return self.value(part)
        if part.format_spec is None:
            return self.value(part.value)
        digits = ir.Literal(ir.INT, int(ast.unparse(part.format_spec)[2:-1]))
        return Operation(ir.STR, "padded", (self.value(part.value, ir.INT), digits))

    def _attribute(self, owner: ir.Expression, name: str) -> ir.Expression:
        if inner := optional_of(owner.type):
            owner = self._converted(owner, inner)
        member = self.scope.members.get((owner.type, name))
        if isinstance(member, ir.Field):
            return model.Part(member.type, owner, member)
        if member and member.role == "getter":
            return model.Invoke(member.result, member, (), owner)
        if isinstance(owner.type, model.Native) and name in self.scope.calls:
            return model.Invoke(self.scope.calls[name].result, self.scope.calls[name], (owner,))
        for field in owner.type.fields if isinstance(owner.type, ir.Shape | ir.Record) else ():
            if field.name == name:
                return ir.Member(field.type, owner, field)
        raise TableError(f"{_told(owner.type)} has no {name}")

    def _call(self, callee: ast.expr, nodes: Sequence[ast.expr]) -> ir.Expression:
        if isinstance(found := self.scope.of_core(callee), ir.Function):
            return ir.Call(found.result, found, self._arguments(found, nodes))
        if isinstance(found, ir.Record):
            return ir.NewRecord(found, self._arguments(found, nodes))
        match callee:
            case ast.Name("isnan"):
                return ir.Intrinsic(ir.BOOL, "is_nan", (self.value(nodes[0], ir.FLOAT),))
            case ast.Name("ord") if isinstance(letter := nodes[0], ast.Subscript):
                text, at = self.value(letter.value, ir.STR), self.value(letter.slice, ir.INT)
                return ir.Intrinsic(ir.INT, "text_code", (text, at))
            case ast.Name("int"):
                return ir.Intrinsic(ir.INT, "to_int", (self.value(nodes[0], ir.FLOAT),))
            case ast.Name("len"):
                return ir.Intrinsic(ir.INT, "length", (self.value(nodes[0]),))
            case ast.Name("min" | "max" as name):
                numbers = tuple(self.value(each, ir.INT) for each in nodes)
                return ir.Intrinsic(ir.INT, f"int_{name}", numbers)
            case ast.Attribute(ast.Name(name), "of") if name in self.scope.kinds:
                struct = self.scope.kinds[name]
                assert isinstance(struct, model.Struct)
                kinds = [each.type for each in struct.fields]
                return model.Make(struct, tuple(map(self.value, nodes, kinds)))
            case ast.Name(name) if name in self.scope.calls:
                return self._invoked(self.scope.calls[name], nodes)
            case ast.Name():
                kind = self.scope.kind(callee)
                if isinstance(kind, model.Struct):
                    return self._made(kind, self._arguments(self.scope.makers[kind], nodes))
                return self.value(nodes[0], kind)
            case ast.Attribute(whole, name):
                owner = self.value(whole)
                method = self.scope.members.get((owner.type, name))
                if isinstance(method, model.Function):
                    return self._invoked(method, nodes, owner)
        raise TableError(f"there is no {ast.unparse(callee)} to call")

    def _made(self, struct: model.Struct, sources: tuple[ir.Expression, ...]) -> ir.Expression:
        if struct in self.scope.made_plainly:
            return model.Make(struct, sources)
        return model.Invoke(struct, self.scope.makers[struct], sources)

    def _invoked(
        self, callee: model.Function, nodes: Sequence[ast.expr], owner: ir.Expression | None = None
    ) -> ir.Expression:
        return model.Invoke(callee.result, callee, self._arguments(callee, nodes), owner)

    def _arguments(
        self, callee: ir.Function | ir.Record, nodes: Sequence[ast.expr]
    ) -> tuple[ir.Expression, ...]:
        values = [self.value(n, p.type) for n, p in zip(nodes, callee.parameters, strict=False)]
        values += [each.default for each in callee.parameters[len(nodes) :] if each.default]
        if not len(nodes) <= len(values) == len(callee.parameters):
            raise TableError(f"{callee.name} takes {len(callee.parameters)} arguments")
        for parameter, value in zip(callee.parameters, values, strict=True):
            if parameter.is_changed:
                if not isinstance(root := ir.root(value), ir.Read):
                    raise TableError(f"{callee.name} changes {parameter.name}: pass a variable")
                root.variable.is_changed = True
        return tuple(values)


def joined(parts: Iterable[ir.Expression]) -> ir.Expression:
    flat = [p for each in parts for p in (each.parts if isinstance(each, model.Joined) else [each])]
    is_text = len(flat) == 1 and flat[0].type is ir.STR
    return flat[0] if is_text else model.Joined(ir.STR, tuple(flat))


def _told(kind: ir.Type) -> str:
    return kind.value if isinstance(kind, ir.Scalar) else getattr(kind, "name", "a sequence")
