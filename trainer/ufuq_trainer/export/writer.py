"""Writes a function in any of the languages, through m2cgen's interpreter and code generators."""

import json
import math
import re
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from m2cgen import ast
from m2cgen.interpreters.interpreter import ImperativeToCodeInterpreter

from ufuq import UfuqError

from .names import spelled
from .program import (
    Assign,
    Call,
    Expression,
    Function,
    If,
    Logic,
    MathCall,
    Refuse,
    Statement,
    Variable,
    statements,
    unused_name,
    variables,
)
from .syntax import SYNTAXES

LONGEST_LINE = 96
# In a sum that does not fit one line, a longer term than this starts a new one.
LONGEST_INLINE_TERM = 16


class FunctionWriter(ImperativeToCodeInterpreter):  # type: ignore[misc]
    """Writes one function. `callees` spells the name of each function of the program."""

    def __init__(self, function: Function, language: str, callees: Mapping[str, str]) -> None:
        self._syntax = SYNTAXES[language]
        super().__init__(self._syntax.generator())
        self._function = function
        self._is_python = language == "python"
        self._callees = callees
        taken = set(callees.values())
        assigned = (each.name for each in function.body if isinstance(each, Assign))
        names = dict.fromkeys((*function.arguments, *assigned))
        style = self._syntax.styles[2]
        self.names = {name: unused_name(spelled(name, style), taken) for name in names}

    def parameters(self) -> str:
        return ", ".join(self._named(self._syntax.parameter, a) for a in self._function.arguments)

    def body(self) -> str:
        """The statements, indented by one level."""
        read = variables(*(each.value for each in statements(self._function.body)))
        self._cg.increase_indent()
        for name in self._function.arguments:
            if name not in read:
                self._cg.add_code_line(self._named(self._syntax.unused_parameter, name))
        self._write(self._function.body)
        code: str = self._cg.finalize_and_get_generated_code()
        return code

    def _named(self, template: str, name: str, value: str = "") -> str:
        return template.format(name=self.names[name], value=value)

    def _write(self, body: Sequence[Statement]) -> None:
        for statement in body:
            if isinstance(statement, If):
                self._cg.add_if_statement(self._do_interpret(statement.value).replace("\n", " "))
                self._write([statement.then])
                self._cg.add_block_termination()
            elif isinstance(statement, Refuse) and self._is_python:
                self._cg.add_code_line(f"raise ValueError({json.dumps(statement.reason)})")
            elif not isinstance(statement, Assign):
                self._cg.add_code_lines(f"return {self._value(statement)}{self._syntax.end}")
            else:
                line = self._named(self._syntax.definition, statement.name, self._value(statement))
                self._cg.add_code_lines(line)

    def _value(self, statement: Statement) -> str:
        text = self._do_interpret(statement.value)
        if len(text) <= LONGEST_LINE - 20 or "\n" not in text:
            return text.replace("\n", " ")
        indented = textwrap.indent(text, "    ")
        return f"(\n{indented}\n)" if self._is_python else indented.lstrip()

    def _bracketed(self, expr: Expression) -> str:
        text = self._do_interpret(expr)
        is_atom = isinstance(expr, Variable | Call) or re.fullmatch(r"[\d.]+", text)
        is_call = isinstance(expr, MathCall) and expr.function != "pow"
        return text if is_atom or is_call else f"({text})"

    def _do_interpret(self, expr: Expression, **context: Any) -> str:
        # m2cgen would hash the whole expression at every level, to look for reused values.
        text: str = self._select_handler(expr)(expr, **context)
        return text

    def interpret_num_val(self, expr: Expression, **context: Any) -> str:
        if not math.isfinite(expr.value):
            raise UfuqError(f"the model holds the number {expr.value}, so its fit has failed")
        # The shortest text that reads back as the same double, in every one of the languages.
        return repr(float(expr.value))

    def interpret_variable(self, expr: Variable, **context: Any) -> str:
        return self.names[expr.name]

    def interpret_call(self, expr: Call, **context: Any) -> str:
        arguments = ", ".join(map(self._do_interpret, expr.arguments))
        return f"{self._callees[expr.function]}({arguments})"

    def interpret_math_call(self, expr: MathCall, **context: Any) -> str:
        name = expr.function
        texts = [self._do_interpret(argument) for argument in expr.arguments]
        # Only with a whole exponent is Python's faster `**` sure to give a float.
        if name == "pow" and self._is_python and re.fullmatch(r"\d+\.0", texts[1]):
            return f"{self._bracketed(expr.arguments[0])} ** {texts[1].removesuffix('.0')}"
        if name in self._syntax.math_calls:
            return self._syntax.math_calls[name].format(*texts)
        usual = self._syntax.math_call
        return usual.format(name=name, Name=name.capitalize(), arguments=", ".join(texts))

    def interpret_logic(self, expr: Logic, **context: Any) -> str:
        either, negation = self._syntax.logic
        if expr.operator == "not":
            return negation.format(self._bracketed(expr.arguments[0]))
        return either.join(map(self._do_interpret, expr.arguments))

    def interpret_comp_expr(self, expr: Expression, **context: Any) -> str:
        left = self._do_interpret(expr.left, left_precedence=expr.precedence)
        right = self._do_interpret(expr.right, right_precedence=expr.precedence)
        return f"{left} {self._cg._comp_op_overwrite(expr.op)} {right}"

    def interpret_if_expr(self, expr: Expression, **context: Any) -> str:
        """A tree as one conditional expression is a third of the size of its `if` statements."""
        if self._syntax.conditional is None:
            variable: str = super().interpret_if_expr(expr, context.get("if_var_name"))
            return variable
        test, body, orelse = map(self._do_interpret, (expr.test, expr.body, expr.orelse))
        if isinstance(expr.body, ast.IfExpr):
            body = self._syntax.inner_conditional.format(body)
        text = self._syntax.conditional.format(test=test, body=body, orelse=orelse)
        is_operand = "left_precedence" in context or "right_precedence" in context
        return f"({text})" if is_operand else text

    def interpret_bin_num_expr(self, expr: Expression, **context: Any) -> str:
        left = self._do_interpret(expr.left, left_precedence=expr.precedence)
        right = self._do_interpret(expr.right, right_precedence=expr.precedence)
        operator = expr.op.value
        is_long = len(right) > LONGEST_INLINE_TERM and not isinstance(expr.right, ast.NumVal)
        if left == "-1.0" and operator == "*" and not right.startswith("-"):
            text = f"-{right}"
        elif operator in "+-" and is_long:
            text = self._syntax.broken_line.format(left=left, operator=operator, right=right)
        else:
            text = f"{left} {operator} {right}"
        outer = context.get("left_precedence"), context.get("right_precedence")
        return f"({text})" if self._wrap_infix_expr(expr, *outer) else text
