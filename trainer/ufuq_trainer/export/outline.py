"""Cuts large functions into parts.

Java refuses a method of 64 kB and does not compile one of 8 kB to machine code; the other
compilers merely slow down. The order of the arithmetic, and so the result, stays the same.
"""

from collections.abc import Sequence
from dataclasses import replace

from m2cgen import ast

from .program import (
    Call,
    Expression,
    Function,
    If,
    Logic,
    Return,
    Statement,
    Variable,
    nodes,
    operands,
    statements,
    unused_name,
    variables,
    with_operands,
)

# About 7 kB of Java bytecode.
MAX_NODES = 2000


def outlined(functions: Sequence[Function]) -> tuple[list[Function], list[Function]]:
    """The new parts, each after those that it calls, and the functions that now call them."""
    cutter = _Cutter({function.name for function in functions})
    smaller = [cutter.function(function) for function in functions]
    return cutter.parts, smaller


class _Cutter:
    def __init__(self, taken: set[str]) -> None:
        self.parts: list[Function] = []
        self._taken = taken

    def function(self, function: Function) -> Function:
        values = [statement.value for statement in statements(function.body)]
        if sum(1 for _ in nodes(*values)) <= MAX_NODES:
            return function
        return replace(function, body=self._body(function.body, MAX_NODES // len(values)))

    def _body(self, body: Sequence[Statement], share: int) -> tuple[Statement, ...]:
        smaller: list[Statement] = []
        for statement in body:
            value, size = self._fitted(statement.value)
            is_large = not isinstance(statement, If) and size > max(
                share, 1 + len(variables(value))
            )
            smaller.append(replace(statement, value=self._part(value) if is_large else value))
        return tuple(smaller)

    def _fitted(self, expression: Expression) -> tuple[Expression, int]:
        """`expression` within the limit, and its size."""
        fitted = [self._fitted(operand) for operand in operands(expression)]
        for index in sorted(range(len(fitted)), key=lambda each: -fitted[each][1]):
            operand = fitted[index][0]
            is_number = not isinstance(operand, ast.CompExpr | Logic)
            if is_number and sum(size for _, size in fitted) >= MAX_NODES:
                call = self._part(operand)
                fitted[index] = call, 1 + len(call.arguments)
        whole = with_operands(expression, [operand for operand, _ in fitted])
        return whole, 1 + sum(size for _, size in fitted)

    def _part(self, expression: Expression) -> Call:
        name = unused_name(f"_part{len(self.parts) + 1}", self._taken)
        arguments = variables(expression)
        self.parts.append(Function(name, arguments, (Return(expression),)))
        return Call(name, tuple(map(Variable, arguments)))
