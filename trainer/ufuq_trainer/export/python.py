"""A fitted estimator as typed, dependency-free Python."""

import keyword
import math
import re
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ufuq import UfuqError

from ..artifacts import GENERATED_NOTICE
from .assemblers import assemble
from .program import Function, guarded
from .syntax import MATH_FUNCTIONS, SYNTAXES
from .writer import FunctionWriter

FROM_MATH = sorted({*MATH_FUNCTIONS, "isfinite"} - {"max", "min"})
RESERVED = frozenset((*keyword.kwlist, *MATH_FUNCTIONS, "ValueError", "float", "isfinite"))


def python_function(
    estimator: Any,
    name: str,
    arguments: Sequence[str],
    *,
    margin: bool = False,
    doc: str = "",
    check_finite: bool = True,
) -> str:
    """The source of `def name(arguments) -> float`, for `python_module` to complete.

    It returns a regressor's value or a classifier's probability of its second class; with
    `margin`, a classifier's decision function. `estimator` may also be a formula in m2cgen's
    expressions. A non-finite argument raises ValueError: turn `check_finite` off only where
    every caller has checked already.
    """
    for each in (name, *arguments):
        if not re.fullmatch(r"[A-Za-z_]\w*", each, re.ASCII) or each in RESERVED:
            raise UfuqError(f"{each!r:.80} cannot be a name in Python code")
    if len({name, *arguments}) <= len(arguments):
        raise UfuqError("the function and its arguments must all have different names")
    *helpers, model = assemble(estimator, name, arguments, as_margin=margin)
    return python_source([*helpers, replace(guarded(model) if check_finite else model, doc=doc)])


def python_source(functions: Sequence[Function]) -> str:
    names = {function.name: function.name for function in functions}
    pieces = []
    for function in functions:
        writer = FunctionWriter(function, "python", names)
        header = SYNTAXES["python"].public_function
        lines = [header.format(name=function.name, parameters=writer.parameters())]
        if function.doc:
            lines.append(textwrap.indent(_docstring(function.doc), "    "))
        pieces.append("\n".join([*lines, writer.body()]))
    return "\n\n".join(pieces)


def python_module(doc: str, *pieces: str, notice: str = GENERATED_NOTICE) -> str:
    """A module of `pieces`, functions or constants, with the imports that functions need."""
    body = "\n\n\n".join(piece.strip("\n") for piece in pieces)
    code = re.sub(r'(?s)""".*?(?<!\\)"""', "", body)
    used = [name for name in FROM_MATH if re.search(rf"(?<![\w.]){name}\(", code)]
    imports = f"\nfrom math import {', '.join(used)}\n" if used else ""
    gap = "\n\n" if body.startswith("def ") else "\n"
    return f"# {notice}\n{_docstring(doc)}\n{imports}{gap}{body}\n"


def loaded(source: str, name: str) -> Any:
    """The function `name` of what `python_function` or `python_module` returned."""
    namespace = {each: getattr(math, each) for each in FROM_MATH}
    exec(compile(source, f"<{name}>", "exec"), namespace)
    return namespace[name]


def _docstring(text: str) -> str:
    escaped = text.strip().replace("\\", "\\\\").replace('"', '\\"')
    is_one_line = "\n" not in escaped and not escaped.endswith("\\")
    return f'"""{escaped}"""' if is_one_line else f'"""{escaped}\n"""'
