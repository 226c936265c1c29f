"""The function being assembled, and the arithmetic that assemblers share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from m2cgen import ast
from m2cgen.assemblers.utils import add, div, gt, lte, mul, sub

from ..program import (
    Assign,
    Call,
    Expression,
    Function,
    MathCall,
    Return,
    Variable,
    unused_name,
    variables,
)

Inputs = Sequence[Expression]

# Compilers and m2cgen recurse once for each term of a flat sum.
LONGEST_FLAT_SUM = 40
# exp(80) still fits a 32-bit float, and the logistic is below 1e-34 there.
LOWEST_LOG_ODDS = -80.0


class Scope:
    """Collects the assignments of one function, and the functions that it calls."""

    def __init__(self, name: str, arguments: Sequence[str]) -> None:
        self._name = name
        self._arguments = tuple(arguments)
        self._taken = {name, *arguments}
        self._assignments: list[Assign] = []
        self._helpers: list[Function] = []

    def shared(self, stem: str, value: Expression) -> Expression:
        """`value`, computed once however often it is used."""
        if isinstance(value, Variable | ast.NumVal):
            return value
        self._assignments.append(Assign(unused_name(stem, self._taken), value))
        return Variable(self._assignments[-1].name)

    def deferred(self, stem: str, inputs: Inputs, build: Callable[["Scope"], Expression]) -> Call:
        """A call to what `build` makes of `inputs`: only the branch that needs it pays for it."""
        arguments = variables(*inputs)
        inner = Scope(unused_name(f"_{self._name.lstrip('_')}_{stem}", self._taken), arguments)
        self._helpers += inner.functions(build(inner))
        return Call(inner._name, tuple(map(Variable, arguments)))

    def functions(self, result: Expression) -> list[Function]:
        """The helpers, then the function itself, without the values that nothing reads."""
        needed = set(variables(result))
        kept: list[Assign] = []
        for assignment in reversed(self._assignments):
            if assignment.name in needed:
                kept.insert(0, assignment)
                needed.update(variables(assignment.value))
        return [*self._helpers, Function(self._name, self._arguments, (*kept, Return(result)))]


def total(terms: Iterable[Expression]) -> Expression:
    """The sum, in nested groups when it is long."""
    rest = [term for term in terms if not (isinstance(term, ast.NumVal) and term.value == 0)]
    if len(rest) > LONGEST_FLAT_SUM:
        starts = range(0, len(rest), LONGEST_FLAT_SUM)
        return total(total(rest[start : start + LONGEST_FLAT_SUM]) for start in starts)
    result = rest[0] if rest else ast.NumVal(0.0)
    for term in rest[1:]:
        result = _plus(result, term)
    return result


def _plus(left: Expression, term: Expression) -> Expression:
    # `a - 2.0 * x` is exactly `a + -2.0 * x`, and easier to read.
    if isinstance(term, ast.NumVal) and term.value < 0:
        return sub(left, ast.NumVal(-term.value))
    is_product = isinstance(term, ast.BinNumExpr) and term.op is ast.BinNumOpType.MUL
    if is_product and isinstance(term.left, ast.NumVal) and term.left.value < 0:
        return sub(left, scaled(-term.left.value, term.right))
    return add(left, term)


def scaled(factor: float, value: Expression) -> Expression:
    if factor == 0:
        return ast.NumVal(0.0)
    return value if factor == 1 else mul(ast.NumVal(factor), value)


def shifted(value: Expression, offset: float) -> Expression:
    return _plus(value, ast.NumVal(offset)) if offset else value


def weighted_sum(weights: Iterable[float], values: Iterable[Expression], bias: float) -> Expression:
    terms = (scaled(weight, value) for weight, value in zip(weights, values, strict=True))
    return total([ast.NumVal(bias), *terms])


def mean(values: Sequence[Expression]) -> Expression:
    return values[0] if len(values) == 1 else div(total(values), ast.NumVal(len(values)))


def squared(value: Expression) -> Expression:
    return MathCall("pow", (value, ast.NumVal(2.0)))


def clipped(value: Expression, low: float, high: float) -> Expression:
    return MathCall("min", (MathCall("max", (value, ast.NumVal(low))), ast.NumVal(high)))


def broken_line(value: Expression, x: Any, y: Any) -> Expression:
    """Straight lines through the knots, found by halving. `y` only rises, or only falls."""
    if y[0] == y[-1]:
        return ast.NumVal(y[0])
    if len(x) == 2:
        # Fourteen digits, so that the difference of two short numbers is short too.
        slope = float(f"{(y[1] - y[0]) / (x[1] - x[0]):.14g}")
        return shifted(scaled(slope, shifted(value, -x[0])), y[0])
    middle = len(x) // 2
    below = broken_line(value, x[: middle + 1], y[: middle + 1])
    above = broken_line(value, x[middle:], y[middle:])
    return ast.IfExpr(lte(value, ast.NumVal(x[middle])), below, above)


def logistic(log_odds: Expression, scope: Scope) -> Expression:
    log_odds = scope.shared("log_odds", log_odds)
    one = ast.NumVal(1.0)
    chance = div(one, add(one, MathCall("exp", (scaled(-1.0, log_odds),))))
    return ast.IfExpr(gt(log_odds, ast.NumVal(LOWEST_LOG_ODDS)), chance, ast.NumVal(0.0))
