"""A program: m2cgen's expressions, with the variables, calls and statements that it lacks.

m2cgen shares a value through `to_reuse`, which it mis-scopes inside a branch. Here a shared
value is an assignment instead.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, TypeAlias

from m2cgen import ast
from m2cgen.assemblers.utils import add

Expression: TypeAlias = Any  # m2cgen has no annotations


@dataclass(frozen=True)
class Variable(ast.Expr):  # type: ignore[misc]
    name: str


@dataclass(frozen=True)
class MathCall(ast.Expr):  # type: ignore[misc]
    """A call to `min`, `max` or a function of Python's `math`."""

    function: str
    arguments: tuple[Expression, ...]


@dataclass(frozen=True)
class Call(ast.Expr):  # type: ignore[misc]
    """A call to another function of the program."""

    function: str
    arguments: tuple[Expression, ...]


@dataclass(frozen=True)
class Logic(ast.Expr):  # type: ignore[misc]
    """`or` or `not`."""

    operator: str
    arguments: tuple[Expression, ...]


@dataclass(frozen=True)
class Assign:
    name: str
    value: Expression


@dataclass(frozen=True)
class Return:
    value: Expression


@dataclass(frozen=True)
class Refuse:
    """Python raises ValueError with the reason; the other languages return NaN."""

    reason: str
    value: Expression = MathCall("nan", ())


@dataclass(frozen=True)
class If:
    """Leaves the function early if `value` is true."""

    value: Expression
    then: Return | Refuse


Statement: TypeAlias = Assign | Return | Refuse | If


@dataclass(frozen=True)
class Function:
    """Floats in, one float out. `meanings` says what each argument is."""

    name: str
    arguments: tuple[str, ...]
    body: tuple[Statement, ...]
    doc: str = ""
    meanings: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Program:
    """Functions, each after those that it calls. Only the `public` ones are seen from outside."""

    doc: str
    functions: tuple[Function, ...]
    public: tuple[str, ...]


def guarded(function: Function) -> Function:
    """`function`, refusing non-finite arguments: NaN would pick a branch and give an answer."""
    total = reduce(add, map(Variable, function.arguments))
    refusal = Refuse(f"the arguments of {function.name} must be finite numbers")
    check = If(Logic("not", (MathCall("isfinite", (total,)),)), refusal)
    return replace(function, body=(check, *function.body))


def operands(expression: Expression) -> Sequence[Expression]:
    match expression:
        case ast.IfExpr():
            return expression.test, expression.body, expression.orelse
        case ast.BinNumExpr() | ast.CompExpr():
            return expression.left, expression.right
        case MathCall() | Call() | Logic():
            return expression.arguments
    return ()


def with_operands(expression: Expression, new: Sequence[Expression]) -> Expression:
    match expression:
        case ast.IfExpr():
            return ast.IfExpr(*new)
        case ast.BinNumExpr() | ast.CompExpr():
            return type(expression)(*new, expression.op)
        case MathCall() | Call():
            return type(expression)(expression.function, tuple(new))
        case Logic():
            return Logic(expression.operator, tuple(new))
    return expression


def nodes(*expressions: Expression) -> Iterator[Expression]:
    """The expressions and everything within them."""
    pending = list(reversed(expressions))
    while pending:
        node = pending.pop()
        yield node
        pending.extend(reversed(operands(node)))


def statements(body: Sequence[Statement]) -> Iterator[Statement]:
    """The statements of `body`, those within branches included."""
    for statement in body:
        yield statement
        if isinstance(statement, If):
            yield statement.then


def variables(*expressions: Expression) -> tuple[str, ...]:
    """The names that the expressions read, in order of first use."""
    return tuple(
        dict.fromkeys(node.name for node in nodes(*expressions) if isinstance(node, Variable))
    )


def unused_name(stem: str, taken: set[str]) -> str:
    """`stem`, numbered if it is taken already. It is taken from then on."""
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem}{number}"
    taken.add(name)
    return name
