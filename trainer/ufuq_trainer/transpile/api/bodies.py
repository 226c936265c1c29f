"""Reads the statements of one row's body."""

import ast
from collections.abc import Sequence

from .. import ir
from . import model
from .scope import TableError
from .values import Values, joined


class Body(Values):
    def read(self, nodes: list[ast.stmt]) -> None:
        if self.function.result is not ir.NONE and isinstance(nodes[-1], ast.Expr):
            nodes[-1] = ast.Return(nodes[-1].value)
        self.function.body = self._block(nodes)
        for each in ir.walk(*self.function.body):
            if isinstance(each, ir.Declare):
                each.is_final = not each.variable.is_reassigned

    def _block(self, nodes: Sequence[ast.stmt]) -> list[ir.Statement]:
        outer = dict(self.variables)
        block = [each for node in nodes for each in self._statement(node)]
        self.variables = outer
        return block

    def _statement(self, node: ast.stmt) -> list[ir.Statement]:
        match node:
            case ast.Return(ast.ListComp() | ast.DictComp() as each):
                return self._collected(each)
            case ast.Return(ast.expr() as value):
                return [ir.Return(self.value(value, self.function.result))]
            case ast.Assign([ast.Name(name)], value) if name in self.variables:
                variable = self.variables[name]
                variable.is_reassigned = True
                target = ir.Read(variable.type, variable)
                return [ir.Assign(target, self.value(value, variable.type))]
            case ast.Assign([ast.Name(name)], value):
                return [self._declared(name, self.value(value))]
            case ast.AnnAssign(ast.Name(name), kind, ast.List([]) | ast.Dict([]) as empty):
                made = "new_list" if isinstance(empty, ast.List) else "new_dict"
                return [self._declared(name, model.Operation(self.scope.kind(kind), made))]
            case ast.AnnAssign(ast.Name(name), kind, ast.expr() as value):
                return [self._declared(name, self.value(value, self.scope.kind(kind)))]
            case ast.Assign([ast.Attribute() as field], value):
                place = self.value(field)
                if isinstance(root := ir.root(place), ir.Read):
                    root.variable.is_changed = True
                return [ir.Assign(place, self.value(value, place.type))]
            case ast.Assign([ast.Subscript(whole, key)], value):
                return [self._inserted("put", whole, key, value)]
            case ast.Expr(ast.Call(ast.Attribute(whole, "append"), [value])):
                return [self._inserted("add", whole, value)]
            case ast.Expr(ast.Call(ast.Name("check"), [fault, messages, *about])):
                return self._check(fault, messages, about)
            case ast.Expr(value):
                return [ir.Evaluate(self.value(value))]
            case ast.If(test, then, otherwise):
                return [ir.If(self.value(test, ir.BOOL), self._block(then), self._block(otherwise))]
            case ast.While(test, body):
                return [ir.While(self.value(test, ir.BOOL), self._block(body))]
            case ast.For(ast.Name(name), over, body):
                return [self._loop(name, over, body)]
            case ast.Raise(ast.Call(_, [message])):
                return [model.Refuse(self.value(message, ir.STR))]
        raise TableError(f"`{ast.unparse(node)}` is not a statement of the table")

    def _declared(self, name: str, value: ir.Expression) -> ir.Declare:
        self.variables[name] = ir.Variable(name, value.type)
        return ir.Declare(self.variables[name], value, True)

    def _loop(self, name: str, over: ast.expr, body: Sequence[ast.stmt]) -> ir.Statement:
        loop: ir.ForRange | ir.ForEach
        match over:
            case ast.Call(ast.Name("range"), [*start, stop]):
                first = self.value(start[0] if start else ast.Constant(0), ir.INT)
                loop = ir.ForRange(ir.Variable(name, ir.INT), first, self.value(stop), 1, [])
            case _:
                items = self.value(over)
                kind = items.type
                if not isinstance(kind, ir.View | model.Generic):
                    raise TableError(f"`{ast.unparse(over)}` has no items")
                item = kind.element if isinstance(kind, ir.View) else kind.of[0]
                loop = ir.ForEach(ir.Variable(name, item), items, [])
        self.variables[name] = loop.variable
        loop.body = self._block(body)
        del self.variables[name]
        return loop

    def _inserted(self, operation: str, whole: ast.expr, *items: ast.expr) -> ir.Statement:
        owner = self.value(whole)
        if not (isinstance(owner, ir.Read) and isinstance(owner.type, model.Generic)):
            raise TableError(f"{ast.unparse(whole)} is not a list or a dict of this body")
        owner.variable.is_changed = True
        values = map(self.value, items, owner.type.of)
        return ir.Evaluate(model.Operation(ir.NONE, operation, (owner, *values)))

    def _collected(self, node: ast.ListComp | ast.DictComp) -> list[ir.Statement]:
        """A comprehension, as the loop that every language has."""
        (loop,) = node.generators
        if isinstance(node, ast.ListComp):
            made, step = "new_list", f"found.append({ast.unparse(node.elt)})"
        else:
            made, step = "new_dict", f"found[{ast.unparse(node.key)}] = {ast.unparse(node.value)}"
        body = ast.parse(step).body
        for test in loop.ifs:
            body = [ast.If(test, body, [])]
        return [
            self._declared("found", model.Operation(self.function.result, made)),
            self._loop(ast.unparse(loop.target), loop.iter, body),
            *self._statement(ast.Return(ast.Name("found"))),
        ]

    def _check(
        self, fault: ast.expr, messages: ast.expr, about: Sequence[ast.expr]
    ) -> list[ir.Statement]:
        """`messages` is the core's tuple of them, or its function that gives one."""
        name = ast.Name("fault")
        is_call = isinstance(self.scope.of_core(messages), ir.Function)
        lookup = ast.Call(messages, [name], []) if is_call else ast.Subscript(messages, name)
        found = self._statement(ast.Assign([name], fault, lineno=0))
        parts = [self.value(lookup, ir.STR)]
        for each in about:
            parts += [ir.Literal(ir.STR, ": "), self.value(each)]
        test = self.value(ast.Compare(name, [ast.NotEq()], [ast.Constant(0)]))
        return [*found, ir.If(test, [model.Refuse(joined(parts))], [])]
