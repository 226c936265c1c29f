"""Gives each expression its type."""

import ast
import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from .. import ir
from ..ir import BOOL, BYTE, FLOAT, INT, STR, Expression, Literal, known
from ..layout import spelled
from . import operators
from .operators import MisfitError, converted, described
from .source import Source, SubsetError

if TYPE_CHECKING:
    from .definitions import Reader

_LITERALS: dict[type, ir.Type] = {
    bool: BOOL,
    int: INT,
    float: FLOAT,
    str: STR,
    bytes: ir.View(BYTE),
}
_MATH_CONSTANTS = {"pi": math.pi, "e": math.e, "inf": math.inf, "nan": math.nan}
# `x in TABLE` is written out as comparisons.
_MOST_ALTERNATIVES = 12


class Expressions:
    """`owner` names the function or constant being read, for the tables lifted out of it."""

    def __init__(
        self, reader: "Reader", source: Source, owner: str, variables: Iterable[ir.Variable] = ()
    ) -> None:
        self.reader, self.source, self.owner = reader, source, owner
        self.variables = {each.name: each for each in variables}
        # Names that the function assigns somewhere, and those whose first assignment had a fault.
        self.local_names: set[str] = set()
        self.spoiled: set[str] = set()
        self._is_constant = False

    @contextmanager
    def at(self, node: ast.expr | ast.stmt) -> Iterator[None]:
        try:
            yield
        except MisfitError as misfit:
            raise self.source.fault(node, str(misfit)) from None

    def constant(self, node: ast.expr, kind: ir.Type | None, is_named: bool = False) -> Expression:
        """A value that is known before the program runs."""
        self._is_constant = True
        value = self._any(node, kind) if is_named else self.read(node, kind)
        with self.at(node):
            return self._fitted(value, kind)

    def stored(self, node: ast.expr, kind: ir.Type | None) -> Expression:
        """The first value of a variable or a field, which alone may be a new list."""
        match node:
            case ast.BinOp(ast.List([first]), ast.Mult(), count):
                fill = self.read(first, _element_of(kind))
                size = self.read(count, INT)
                if known(size) is None:
                    size = Expressions(self.reader, self.source, self.owner).constant(count, INT)
                capacity = known(size)
                assert isinstance(capacity, int)
                if isinstance(fill.type, ir.Record | ir.Buffer):
                    raise self.source.fault(node, "every element would be the same record")
                return ir.NewBuffer(ir.Buffer(fill.type, capacity), fill, size)
            case ast.List([_, *_] as nodes):
                items = self._uniform(nodes, _element_of(kind))
                return ir.Items(ir.Buffer(items[0].type, len(items)), items)
        value = self.read(node, kind)
        if value.type == ir.NONE or isinstance(value.type, ir.Buffer):
            raise self.source.fault(node, "only a value can be stored, and a list has one name")
        if any(_is_short_lived(each) for each in ir.outcomes(value)):
            raise self.source.fault(node, "only constants can be kept in a `tuple[T, ...]`")
        return value

    def read(self, node: ast.expr, kind: ir.Type | None = None) -> Expression:
        """`node`, as a value of type `kind` if that is given."""
        value = self._any(node, kind)
        is_table = isinstance(value, ir.Items) and value.items and _is_static(value)
        is_bytes = isinstance(value, Literal) and value.type == ir.View(BYTE) and value.value
        if (is_table or is_bytes) and not (self._is_constant and self.owner.isupper()):
            name = f"_{spelled(self.owner, 'upper')}_TABLE"
            table = ir.Constant(self.source.name, name, value)
            self.reader.add(table)
            value = ir.ConstantRead(value.type, table)
        with self.at(node):
            return self._fitted(value, kind)

    def _fitted(self, value: Expression, kind: ir.Type | None) -> Expression:
        if self._is_constant and (value.type, kind) == (INT, FLOAT):
            value = value.constant.value if isinstance(value, ir.ConstantRead) else value
        return value if kind is None else converted(value, kind)

    def _any(self, node: ast.expr, kind: ir.Type | None) -> Expression:
        if self._is_constant and not self._is_written_out(node):
            node = _written_out(self.reader.evaluated(self.source, node), node)
        with self.at(node):
            return self._expression(node, kind)

    def _is_written_out(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Call):
            is_named = isinstance(node.func, ast.Name)
            return is_named and isinstance(self.reader.lookup(self.source, node.func), ir.Record)
        if isinstance(node, ast.Name):
            return node.id != self.owner
        return isinstance(node, ast.Constant | ast.Tuple)

    def _expression(self, node: ast.expr, kind: ir.Type | None) -> Expression:
        match node:
            case ast.Constant(bool() | int() | float() | str() | bytes() as value):
                if type(value) is int and abs(value) >= 2**31 and kind != FLOAT:
                    raise MisfitError("an int has at most 31 bits")
                return Literal(_LITERALS[type(value)], value)
            case ast.Name(name) if name in self.variables:
                self.variables[name].is_read = True
                return ir.Read(self.variables[name].type, self.variables[name])
            case ast.Name(name) if name in self.spoiled:
                raise SubsetError
            case ast.Name(name) if name in self.local_names:
                raise MisfitError("it has no value here")
            case ast.Name():
                return self._global(node)
            case ast.Attribute(ast.Name(name)) if self._is_module(name):
                return self._global(node)
            case ast.Attribute(owner, name):
                return _member(self.read(owner), name)
            case ast.Subscript(sequence, index) if not isinstance(index, ast.Slice):
                return self.element(self.read(sequence), self.read(index, INT))
            case ast.UnaryOp(ast.USub(), operand):
                return operators.negated(self.read(operand))
            case ast.UnaryOp(ast.Not(), operand):
                return ir.Unary(BOOL, "!", self.read(operand, BOOL))
            case ast.BinOp(left, sign, right):
                return operators.arithmetic(sign, self.read(left), self.read(right))
            case ast.BoolOp(sign, parts):
                tests = [self.read(part, BOOL) for part in parts]
                return operators.joined("&&" if isinstance(sign, ast.And) else "||", tests)
            case ast.Compare(first, signs, rest):
                pairs = zip([first, *rest], signs, rest, strict=False)
                return operators.joined("&&", [self._comparison(*each) for each in pairs])
            case ast.IfExp(test, first, second):
                chosen = self.read(first, kind)
                other = self.read(second, kind or (None if chosen.type == INT else chosen.type))
                chosen, other = operators.balanced(chosen, other)
                if isinstance(chosen.type, ir.Buffer):
                    raise MisfitError("choose between lists with `if`")
                return ir.Conditional(chosen.type, self.read(test, BOOL), chosen, other)
            case ast.Tuple(items):
                return self._tuple(items, kind)
            case ast.Call():
                return self._call(node)
        raise MisfitError("not in the subset")

    def element(self, sequence: Expression, index: Expression) -> Expression:
        kind, position = sequence.type, known(index)
        if isinstance(position, int) and position < 0:
            raise MisfitError("an index is never negative")
        if isinstance(kind, ir.View | ir.Buffer):
            return ir.Index(INT if kind.element == BYTE else kind.element, sequence, index)
        if not isinstance(kind, ir.Shape):
            hint = "; write ord(text[index])" if kind == STR else ""
            raise MisfitError(f"{described(kind)} cannot be indexed{hint}")
        if isinstance(position, int):
            if position >= len(kind.fields):
                raise MisfitError(f"{kind.name} has only {len(kind.fields)} fields")
            return ir.Member(kind.fields[position].type, sequence, kind.fields[position])
        if len({each.type for each in kind.fields}) > 1:
            raise MisfitError(f"the fields of {kind.name} differ in type: index it by a constant")
        function = self.reader.field_by_position(kind)
        return ir.Call(function.result, function, (sequence, index))

    def _is_module(self, name: str) -> bool:
        is_local = name in self.variables or name in self.local_names
        return name in self.source.imports and name.islower() and not is_local

    def _global(self, node: ast.expr) -> Expression:
        found = self.reader.lookup(self.source, node)
        if isinstance(found, ir.Constant):
            return ir.ConstantRead(found.type, found)
        if isinstance(found, str) and found in _MATH_CONSTANTS:
            return Literal(FLOAT, _MATH_CONSTANTS[found])
        raise MisfitError("not a variable or a constant")

    def _comparison(self, left: ast.expr, sign: ast.cmpop, right: ast.expr) -> Expression:
        if not isinstance(sign, ast.In | ast.NotIn):
            return operators.comparison(sign, self.read(left), self.read(right))
        options = self._any(right, None) if not isinstance(right, ast.Tuple) else None
        if isinstance(right, ast.Tuple):
            items = tuple(map(self.read, right.elts))
        elif isinstance(options, ir.ConstantRead) and isinstance(options.constant.value, ir.Items):
            items = options.constant.value.items
        else:
            items = ()
        if not 0 < len(items) <= _MOST_ALTERNATIVES:
            raise MisfitError(f"`in` takes up to {_MOST_ALTERNATIVES} known items; write a loop")
        if any(isinstance(each, ir.Call) for each in ir.walk(*items[1:])):
            raise MisfitError("`in` would skip a call that Python makes: keep its result first")
        equal, join = (ast.Eq(), "||") if isinstance(sign, ast.In) else (ast.NotEq(), "&&")
        value = self.read(left)
        return operators.joined(join, [operators.comparison(equal, value, i) for i in items])

    def _tuple(self, nodes: Sequence[ast.expr], kind: ir.Type | None) -> Expression:
        if isinstance(kind, ir.Shape):
            if len(nodes) != len(kind.fields):
                raise MisfitError(f"{kind.name} has {len(kind.fields)} fields")
            pairs = zip(nodes, kind.fields, strict=True)
            return ir.NewShape(kind, tuple(self.stored(node, each.type) for node, each in pairs))
        if isinstance(kind, ir.View) and kind.element != BYTE:
            return ir.Items(kind, self._uniform(nodes, kind.element))
        if kind is not None:
            raise MisfitError(f"{described(kind)} is needed here, not a tuple")
        if not nodes or (self._is_constant and isinstance(nodes[0], ast.Tuple)):
            raise MisfitError("annotate its type")
        if self._is_constant:
            items = self._uniform(nodes, None)
            return ir.Items(ir.View(items[0].type), items)
        types = [self.read(each).type for each in nodes]
        shapes = self.reader.visible_shapes(self.source)
        fitting = [each for each in shapes if [field.type for field in each.fields] == types]
        if len(fitting) != 1:
            raise MisfitError("annotate its shape")
        return self._tuple(nodes, fitting[0])

    def sequence(self, node: ast.expr) -> Expression:
        """What a loop runs over, where a tuple is not a shape."""
        if isinstance(node, ast.Tuple) and node.elts:
            return self.read(node, ir.View(self._uniform(node.elts, None)[0].type))
        return self.read(node)

    def _uniform(self, nodes: Sequence[ast.expr], kind: ir.Type | None) -> tuple[Expression, ...]:
        items = [self.read(each, kind) for each in nodes]
        if kind is None:
            kind = FLOAT if any(each.type == FLOAT for each in items) else items[0].type
        return tuple(self._fitted(each, kind) for each in items)

    def _call(self, node: ast.Call) -> Expression:
        match node.func:
            case ast.Attribute(ast.Name(name)) if self._is_module(name):
                callee = self.reader.lookup(self.source, node.func)
            case ast.Name(name) if name not in self.variables:
                callee = self.reader.lookup(self.source, node.func)
            case _:
                raise MisfitError("only a function of a module can be called")
        if isinstance(callee, ir.Function):
            site = self.source.name, node.end_lineno or 0, node.end_col_offset or 0
            self.reader.calls[site] = callee
            return ir.Call(callee.result, callee, self._arguments(callee, node), site=site)
        if isinstance(callee, ir.Record):
            return ir.NewRecord(callee, self._arguments(callee, node))
        if not isinstance(callee, str) or node.keywords:
            raise MisfitError("not a call of the subset")
        match callee, node.args:
            case "ord", [ast.Constant(str() as letter)]:
                return Literal(INT, ord(letter))
            case "ord", [ast.Subscript(text, index)]:
                return ir.Intrinsic(INT, "text_code", (self.read(text, STR), self.read(index, INT)))
        return operators.built_in(callee, [self.read(each) for each in node.args])

    def _arguments(self, callee: ir.Function | ir.Record, call: ast.Call) -> tuple[Expression, ...]:
        names = [each.name for each in callee.parameters]
        given = dict(zip(names, call.args, strict=False))
        given |= {str(each.arg): each.value for each in call.keywords}
        if len(given) != len(call.args) + len(call.keywords) or not set(given) <= set(names):
            raise MisfitError(f"{callee.name} takes {', '.join(names) or 'no arguments'}")
        arguments = []
        for parameter in callee.parameters:
            if parameter.name in given:
                arguments.append(self._argument(given[parameter.name], parameter.type))
            elif parameter.default:
                arguments.append(parameter.default)
            else:
                raise MisfitError(f"{parameter.name} is missing")
        return tuple(arguments)

    def _argument(self, node: ast.expr, kind: ir.Type) -> Expression:
        if isinstance(kind, ir.View) and isinstance(node, ast.Name | ast.Attribute):
            value = self.read(node)
            if isinstance(value.type, ir.Buffer) and value.type.element == kind.element:
                return ir.Borrow(kind, value)
        return self.read(node, kind)


def _member(owner: Expression, name: str) -> Expression:
    for field in owner.type.fields if isinstance(owner.type, ir.Record) else ():
        if field.name == name:
            return ir.Member(field.type, owner, field)
    raise MisfitError(f"{described(owner.type)} has no attribute {name}")


def _element_of(kind: ir.Type | None) -> ir.Type | None:
    return kind.element if isinstance(kind, ir.View) else None


def _is_static(value: Expression) -> bool:
    static = Literal | ir.ConstantRead | ir.NewShape | ir.Items
    return all(isinstance(each, static) for each in ir.walk(value))


def _is_short_lived(value: Expression) -> bool:
    return isinstance(value, ir.Items) and not all(
        isinstance(each, Literal | ir.ConstantRead | ir.NewShape | ir.NewRecord | ir.Items)
        for each in ir.walk(value)
    )


def _written_out(value: object, at: ast.expr) -> ast.expr:
    """The literal that gives `value`."""
    if isinstance(value, tuple):
        return ast.copy_location(ast.Tuple([_written_out(each, at) for each in value]), at)
    is_literal = isinstance(value, bool | int | float | str | bytes)
    return ast.copy_location(ast.Constant(value if is_literal else None), at)  # type: ignore[arg-type]
