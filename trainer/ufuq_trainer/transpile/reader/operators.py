"""Python's operators and built-in functions, as operations on values of one type each."""

import ast
import math
from collections.abc import Sequence

from .. import ir
from ..ir import BOOL, FLOAT, INT, STR, Binary, Expression, Intrinsic, Literal, known

_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*"}
_BITS = {ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^", ast.LShift: "<<", ast.RShift: ">>"}
_COMPARISONS = {
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
}
_FLOAT_TESTS = {"isnan": "is_nan", "isinf": "is_inf", "isfinite": "is_finite"}
_PI, _HALF_TURN_DEG = Literal(FLOAT, math.pi), Literal(FLOAT, 180.0)
_FACTORS = {
    "degrees": Binary(FLOAT, "/", _HALF_TURN_DEG, _PI),
    "radians": Binary(FLOAT, "/", _PI, _HALF_TURN_DEG),
}


class MisfitError(Exception):
    """Values of the wrong types. The caller adds the line."""


def described(kind: ir.Type) -> str:
    match kind:
        case ir.Scalar():
            return kind.value
        case ir.View(ir.Scalar.BYTE):
            return "bytes"
        case ir.View(element, False):
            return f"tuple[{described(element)}, ...]"
        case ir.View(element) | ir.Buffer(element):
            return f"list[{described(element)}]"
    return kind.name


def converted(value: Expression, kind: ir.Type) -> Expression:
    """`value` where a `kind` is needed. Only an int converts, to a float."""
    if value.type == kind:
        return value
    if (value.type, kind) != (INT, FLOAT):
        raise MisfitError(f"{described(kind)} is needed here, not {described(value.type)}")
    match value:
        case Literal(_, int() as number):
            return Literal(FLOAT, float(number))
        case Intrinsic(_, "to_int", (Intrinsic(_, "floor" | "ceil") as whole,)):
            return whole
    return Intrinsic(FLOAT, "to_float", (value,))


def balanced(left: Expression, right: Expression) -> tuple[Expression, Expression]:
    """Two values with one type."""
    kind = FLOAT if FLOAT in (left.type, right.type) else left.type
    return converted(left, kind), converted(right, kind)


def negated(value: Expression) -> Expression:
    _require_numbers(value)
    if isinstance(value, Literal) and isinstance(value.value, int | float):
        return Literal(value.type, -value.value)
    return ir.Unary(value.type, "-", value)


def arithmetic(sign: ast.operator, left: Expression, right: Expression) -> Expression:
    _require_numbers(left, right)
    if type(sign) in _BITS:
        return Binary(INT, _BITS[type(sign)], converted(left, INT), converted(right, INT))
    if isinstance(sign, ast.Div):
        return Binary(FLOAT, "/", converted(left, FLOAT), converted(right, FLOAT))
    if isinstance(sign, ast.Pow):
        return _power(left, right)
    left, right = balanced(left, right)
    if type(sign) in _ARITHMETIC:
        return Binary(left.type, _ARITHMETIC[type(sign)], left, right)
    if not isinstance(sign, ast.FloorDiv | ast.Mod):
        raise MisfitError("not an operator of the subset")
    if left.type == INT:
        return Intrinsic(INT, "int_mod" if isinstance(sign, ast.Mod) else "int_div", (left, right))
    return _float_division(isinstance(sign, ast.Mod), left, right)


def comparison(sign: ast.cmpop, left: Expression, right: Expression) -> Expression:
    if type(sign) not in _COMPARISONS:
        raise MisfitError("not a comparison of the subset")
    symbol = _COMPARISONS[type(sign)]
    left, right = balanced(left, right)
    if left.type == STR and symbol in ("==", "!="):
        equal = Intrinsic(BOOL, "text_equal", (left, right))
        return equal if symbol == "==" else ir.Unary(BOOL, "!", equal)
    if left.type == FLOAT and left == right and symbol in ("==", "!="):
        absent = Intrinsic(BOOL, "is_nan", (left,))
        return absent if symbol == "!=" else opposite(absent)
    if left.type != BOOL or symbol not in ("==", "!="):
        _require_numbers(left)
    return Binary(BOOL, symbol, left, right)


def opposite(test: Expression) -> Expression:
    """`not test`. An ordering is not turned round, since NaN fails it both ways."""
    match test:
        case ir.Unary(_, "!", operand):
            return operand
        case Binary(_, "==" | "!=" as symbol, left, right):
            return Binary(BOOL, "==" if symbol == "!=" else "!=", left, right)
    return ir.Unary(BOOL, "!", test)


def joined(symbol: str, tests: Sequence[Expression]) -> Expression:
    """Tests joined by `&&` or `||`, from the left."""
    whole, *others = tests
    for test in others:
        if isinstance(test, Binary) and test.operator == symbol:
            whole = joined(symbol, [whole, test.left, test.right])
        else:
            whole = Binary(BOOL, symbol, whole, test)
    return whole


def built_in(name: str, arguments: Sequence[Expression]) -> Expression:
    """A call of a built-in function, or of one from `math`."""
    match name, arguments:
        case "len", [value]:
            return _length(value)
        case "min" | "max", [first, second, *rest]:
            _require_numbers(first, second)
            pair = balanced(first, second)
            kind = pair[0].type
            result = Intrinsic(kind, f"int_{name}" if kind == INT else name, pair)
            return built_in(name, [result, *rest]) if rest else result
        case "abs", [value] if value.type == INT:
            return Intrinsic(INT, "int_abs", (value,))
        case "int" | "floor" | "ceil" | "trunc", [value] if value.type == INT:
            return value
        case "int", [value] if value.type == BOOL:
            return ir.Conditional(INT, value, Literal(INT, 1), Literal(INT, 0))
        case "float", [Literal(_, str() as text)]:
            return Literal(FLOAT, float(text))
    floats = tuple(converted(each, FLOAT) for each in arguments)
    match name, floats:
        case "float", [value]:
            return value
        case "int" | "trunc", [value]:
            return Intrinsic(INT, "to_int", floats)
        case "floor" | "ceil", [_]:
            return Intrinsic(INT, "to_int", (Intrinsic(FLOAT, name, floats),))
        case "abs" | "fabs", [_]:
            return Intrinsic(FLOAT, "abs", floats)
        case "degrees" | "radians", [value]:
            return Binary(FLOAT, "*", value, _FACTORS[name])
        case "isnan" | "isinf" | "isfinite", [_]:
            return Intrinsic(BOOL, _FLOAT_TESTS[name], floats)
    if ir.MATH_FUNCTIONS.get(name) != len(floats):
        raise MisfitError(f"{name} is not a function of the subset")
    return Intrinsic(FLOAT, name, floats)


def _length(value: Expression) -> Expression:
    if isinstance(value.type, ir.Shape):
        return Literal(INT, len(value.type.fields))
    if value.type != STR and not isinstance(value.type, ir.View | ir.Buffer):
        raise MisfitError(f"{described(value.type)} has no length")
    return Intrinsic(INT, "text_length" if value.type == STR else "length", (value,))


def _power(base: Expression, exponent: Expression) -> Expression:
    if known(exponent) == 2 and exponent.type == INT and ir.root(base):
        return Binary(base.type, "*", base, base)
    if base.type == exponent.type == INT:
        raise MisfitError("write a power of ints as a product, a shift or a named constant")
    return Intrinsic(FLOAT, "pow", (converted(base, FLOAT), converted(exponent, FLOAT)))


def _float_division(is_remainder: bool, left: Expression, right: Expression) -> Expression:
    divisor = known(right)
    is_whole = isinstance(divisor, float) and divisor.is_integer()
    remainder = Intrinsic(FLOAT, "mod", (left, right))
    # A quotient by a whole number never rounds up to a whole number. By 0.1 it may.
    quotient = Intrinsic(FLOAT, "floor", (Binary(FLOAT, "/", left, right),))
    if is_remainder and is_whole and ir.root(left):
        return Binary(FLOAT, "-", left, Binary(FLOAT, "*", right, quotient))  # faster than fmod
    if is_remainder or is_whole:
        return remainder if is_remainder else quotient
    nearly = Binary(FLOAT, "/", Binary(FLOAT, "-", left, remainder), right)
    return Intrinsic(FLOAT, "floor", (Binary(FLOAT, "+", nearly, Literal(FLOAT, 0.5)),))


def _require_numbers(*values: Expression) -> None:
    for value in values:
        if value.type not in (INT, FLOAT):
            raise MisfitError(f"a number is needed here, not {described(value.type)}")
