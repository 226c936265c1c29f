"""Which calls can happen, once a day's method is known.

A branch is left out only if its test rests on known values alone, so the answer may hold calls that
never happen, but lacks none that can.
"""

import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from . import ir

Call = tuple[ir.Function, ir.Function]  # the caller and the callee
Known = dict[ir.Variable, Any]

_UNKNOWN = object()
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def possible_calls(
    program: ir.Program, roots: Iterable[str], method: object = _UNKNOWN
) -> set[Call]:
    """All that the functions named `roots` can call, given Python's record of their `method`."""
    tracer = _Tracer()
    for root in map(program.function, roots):
        tracer.enter(root, [method if p.name == "method" else _UNKNOWN for p in root.parameters])
    return tracer.calls


class _Tracer:
    def __init__(self) -> None:
        self.calls: set[Call] = set()
        self._results: dict[tuple[ir.Function, tuple[Any, ...]], Any] = {}
        self._callers: list[ir.Function] = []

    def enter(self, function: ir.Function, values: Sequence[Any]) -> Any:
        """Follows a call, and gives its result if that is one known expression."""
        key = function, tuple(values)
        if key not in self._results:
            self._results[key] = _UNKNOWN  # which a recursive call gets
            known = {
                parameter: value
                for parameter, value in zip(function.parameters, values, strict=True)
                if not parameter.is_changed
            }
            self._callers.append(function)
            match function.body:
                case [ir.Return(ir.Expression() as result)]:
                    self._results[key] = self._value(result, known)
                case body:
                    self._follow(body, known)
            self._callers.pop()
        return self._results[key]

    def _follow(self, body: Sequence[ir.Statement], known: Known) -> bool:
        """Whether the statements are sure to return."""
        for statement in body:
            match statement:
                case ir.If(test, then, otherwise):
                    holds = self._value(test, known)
                    branches = (
                        [then, otherwise] if holds is _UNKNOWN else [then if holds else otherwise]
                    )
                    if all([self._follow(branch, known) for branch in branches]):  # noqa: C419
                        return True
                case ir.Declare(variable, ir.Expression() as value, True):
                    found = self._value(value, known)
                    known[variable] = _UNKNOWN if variable.is_changed else found
                case _:
                    # Before the statement is followed, since a loop comes back to its start.
                    for each in ir.walk(statement):
                        if isinstance(each, ir.Assign) and isinstance(each.target, ir.Read):
                            known[each.target.variable] = _UNKNOWN
                    parts = list(ir.children(statement))
                    for part in parts:
                        if isinstance(part, ir.Expression):
                            self._value(part, known)
                    self._follow([part for part in parts if isinstance(part, ir.Statement)], known)
                    if isinstance(statement, ir.Return):
                        return True
        return False

    def _value(self, expression: ir.Expression, known: Known) -> Any:
        match expression:
            case ir.Literal(_, value):
                return value
            case ir.ConstantRead(_, ir.Constant(value=ir.Literal(_, value))):
                return value
            case ir.Read(_, variable):
                return known.get(variable, _UNKNOWN)
            case ir.Binary(_, "&&" | "||" as joint, left, right):
                settling = joint == "||"
                if (first := self._value(left, known)) is settling:
                    return settling
                second = self._value(right, known)
                return second if second is settling or first is not _UNKNOWN else _UNKNOWN
            case ir.Conditional(_, test, body, orelse):
                if (holds := self._value(test, known)) is not _UNKNOWN:
                    return self._value(body if holds else orelse, known)
        parts = [
            self._value(part, known)
            for part in ir.children(expression)
            if isinstance(part, ir.Expression)
        ]
        if isinstance(expression, ir.Call):
            self.calls.add((self._callers[-1], expression.function))
            return self.enter(expression.function, parts)
        return _UNKNOWN if any(part is _UNKNOWN for part in parts) else _folded(expression, parts)


def _folded(expression: ir.Expression, parts: Sequence[Any]) -> Any:
    match expression:
        case ir.Member(_, owner, field) if isinstance(owner.type, ir.Record):
            value = getattr(parts[0], field.name)
            return _UNKNOWN if isinstance(value, list) else value
        case ir.Member(_, owner, field) if isinstance(owner.type, ir.Shape):
            return parts[0][owner.type.fields.index(field)]
        case ir.Binary(_, sign) if sign in _COMPARISONS:
            return _COMPARISONS[sign](*parts)
        case ir.Intrinsic(_, "text_equal"):
            return parts[0] == parts[1]
        case ir.Intrinsic(_, "length"):
            return len(parts[0])
        case ir.Unary(_, "!"):
            return not parts[0]
    return _UNKNOWN
