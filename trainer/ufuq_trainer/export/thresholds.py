"""Finds the inputs at which a program changes branch. Random inputs never land on them."""

import math
import operator
import struct
import sys
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from m2cgen import ast

from .program import (
    Assign,
    Call,
    Expression,
    Function,
    If,
    MathCall,
    Statement,
    Variable,
    operands,
)

# Rounded alike in every language, and never falling as their first operand rises.
RISING: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "min": min,
    "max": max,
}
# The column that a value follows, and the steps from the one to the other.
Trace = tuple[int, tuple[tuple[str, float], ...]]
Traces = Mapping[str, Trace | None]
# For each test on the way to a split: a column, `min` or `max`, and the bound it keeps.
Route = tuple[tuple[int, Callable[[float, float], float], float], ...]


@dataclass(frozen=True)
class Split:
    column: int
    last_below: float
    route: Route

    def rows(self, start: Sequence[float]) -> list[list[float]]:
        """`start`, moved to reach this split: on its threshold and on the doubles either side."""
        row = [float(value) for value in start]
        for column, keep, bound in self.route:
            row[column] = keep(row[column], bound)
        on = self.last_below
        values = math.nextafter(on, -math.inf), on, math.nextafter(on, math.inf)
        return [[*row[: self.column], value, *row[self.column + 1 :]] for value in values]


def splits(functions: Sequence[Function], name: str) -> list[Split]:
    """Every comparison under `name` of a number with one argument, be it shifted or scaled."""
    by_name = {function.name: function for function in functions}
    traces = {argument: (column, ()) for column, argument in enumerate(by_name[name].arguments)}
    return list(_Search(by_name).in_body(by_name[name].body, traces, ()))


class _Search:
    def __init__(self, functions: Mapping[str, Function]) -> None:
        self._functions = functions
        self._searched: set[tuple[str, tuple[Trace | None, ...]]] = set()

    def in_body(self, body: Sequence[Statement], traces: Traces, route: Route) -> Iterator[Split]:
        traces = dict(traces)
        for statement in body:
            yield from self.in_expression(statement.value, traces, route)
            if isinstance(statement, Assign):
                traces[statement.name] = _trace(statement.value, traces)
            elif isinstance(statement, If):
                _, route = _routes(statement.value, traces, route)

    def in_expression(self, value: Expression, traces: Traces, route: Route) -> Iterator[Split]:
        routes: Sequence[Route] = [route] * len(operands(value))
        if isinstance(value, ast.IfExpr):
            routes = route, *_routes(value.test, traces, route)
        elif boundary := _boundary(value, traces):
            yield Split(*boundary, route)
        elif isinstance(value, Call):
            passed = tuple(_trace(argument, traces) for argument in value.arguments)
            if (value.function, passed) not in self._searched:
                self._searched.add((value.function, passed))
                callee = self._functions[value.function]
                inner = dict(zip(callee.arguments, passed, strict=True))
                yield from self.in_body(callee.body, inner, route)
        for operand, onward in zip(operands(value), routes, strict=True):
            yield from self.in_expression(operand, traces, onward)


def _routes(test: Expression, traces: Traces, route: Route) -> tuple[Route, Route]:
    """The routes to where `test` holds and to where it does not."""
    boundary = _boundary(test, traces)
    if boundary is None:
        return route, route
    column, last_below = boundary
    below: Route = (*route, (column, min, last_below))
    above: Route = (*route, (column, max, math.nextafter(last_below, math.inf)))
    return (below, above) if test.op.value in ("<", "<=") else (above, below)


def _boundary(test: Expression, traces: Traces) -> tuple[int, float] | None:
    """The column that `test` depends on, and its last value before the answer changes."""
    if not isinstance(test, ast.CompExpr) or not isinstance(test.right, ast.NumVal):
        return None
    trace = _trace(test.left, traces)
    if trace is None or test.op.value in ("==", "!="):
        return None
    column, steps = trace
    limit = float(test.right.value)
    if test.op.value in ("<", ">="):
        limit = math.nextafter(limit, -math.inf)
    if not steps:
        return column, limit

    def is_above(rank: int) -> bool:
        value = _double(rank)
        for step, number in steps:
            value = RISING[step](value, number)
        return value > limit

    # One sign at a time: bisect cannot count all the doubles at once.
    ranks = range(-_LAST_RANK, 1) if is_above(0) else range(_LAST_RANK)
    first_above = bisect_left(ranks, True, key=is_above)
    return (column, _double(ranks[first_above - 1])) if 0 < first_above < len(ranks) else None


_LAST_RANK: int = struct.unpack("q", struct.pack("d", sys.float_info.max))[0]


def _double(rank: int) -> float:
    """The double that is `rank` steps from zero."""
    return math.copysign(struct.unpack("d", struct.pack("q", abs(rank)))[0], rank)


def _trace(value: Any, traces: Traces) -> Trace | None:
    if isinstance(value, Variable):
        return traces[value.name]
    if not isinstance(value, ast.BinNumExpr | MathCall):
        return None
    step = value.function if isinstance(value, MathCall) else value.op.value
    if step not in RISING:
        return None
    inner, number = operands(value)
    if isinstance(inner, ast.NumVal) and step not in "-/":
        inner, number = number, inner
    if not isinstance(number, ast.NumVal) or (step in "*/" and number.value <= 0):
        return None
    trace = _trace(inner, traces)
    return trace and (trace[0], (*trace[1], (step, float(number.value))))
