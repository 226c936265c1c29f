"""m2cgen's expressions, from its own assemblers or written by hand, as part of a program."""

from m2cgen import ast

from ..program import Expression, MathCall, operands, with_operands
from .dispatch import prediction, refusal
from .scope import Inputs, Scope, scaled, total

_FUNCTIONS = {ast.ExpExpr: "exp", ast.TanhExpr: "tanh"}


@prediction.register(ast.Expr)
def _formula(formula: Expression, inputs: Inputs, scope: Scope) -> Expression:
    return applied(formula, inputs)


def applied(formula: Expression, inputs: Inputs) -> Expression:
    """`formula` with `inputs` for its features, long sums in groups, and no terms of zero."""
    match formula:
        case ast.FeatureRef():
            return inputs[formula.index]
        case ast.PowExpr():
            parts = formula.base_expr, formula.exp_expr
            return MathCall("pow", tuple(applied(part, inputs) for part in parts))
        case ast.ExpExpr() | ast.TanhExpr():
            return MathCall(_FUNCTIONS[type(formula)], (applied(formula.expr, inputs),))
        case ast.BinNumExpr(op=ast.BinNumOpType.ADD):
            return total(applied(term, inputs) for term in _terms(formula))
        case ast.BinNumExpr(op=ast.BinNumOpType.MUL, right=ast.NumVal(value=factor)):
            return scaled(factor, applied(formula.left, inputs))
        case ast.NumVal() | ast.BinNumExpr() | ast.CompExpr() | ast.IfExpr():
            return with_operands(formula, [applied(each, inputs) for each in operands(formula)])
    raise refusal(formula, "the exporter does not know this expression")


def _terms(chain: Expression) -> list[Expression]:
    """m2cgen nests a sum to the left, one level for each term."""
    terms = []
    while isinstance(chain, ast.BinNumExpr) and chain.op is ast.BinNumOpType.ADD:
        terms.append(chain.right)
        chain = chain.left
    return [chain, *reversed(terms)]
