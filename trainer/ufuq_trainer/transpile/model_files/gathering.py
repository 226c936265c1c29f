"""Some functions of the core, and all that they need, as one module that checks its arguments."""

import ast
import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from inspect import getsource

from ...export.comments import documentation, paragraphs
from ...export.domains import DOMAINS
from ...export.python import python_module
from .. import ir
from ..reader import read_program
from ..reader.source import meanings


@dataclass(frozen=True)
class Model:
    """Functions of floats in one module. `replaced` has the source of any refitted module."""

    module: str
    public: tuple[str, ...]
    replaced: Mapping[str, str] = field(default_factory=dict)


def gathered(model: Model, language: str, notice: str) -> str:
    """The module, in the core's subset of Python, documented for the readers of `language`."""
    names = [f"{model.module}.{name}" for name in model.public]
    program = read_program(names, model.replaced)
    public = [program.find(name) for name in names]
    needed = ir.reached(public)
    doc = next(each.doc for each in program.modules if each.name == model.module)
    hidden = [each.name for each in needed if each not in public and each.is_public]
    if len({each.name.lstrip("_") for each in needed}) < len(needed):
        raise ValueError(f"two definitions that {model.module} needs have the same name")

    constants, functions = [], []
    for each in needed:
        if isinstance(each, ir.Constant) and isinstance(each.value, ir.Literal):
            constants.append(f"{each.name} = {each.value.value!r}")
        elif isinstance(each, ir.Function):
            source = model.replaced.get(each.module) or getsource(import_module(each.module))
            header, body = _header_and_body(source, each.name)
            if each in public:
                body = _checks(each, meanings(doc), language) + body
            functions.append(header + body)
        else:
            raise ValueError(f"a model's file holds only numbers and functions, not {each.name}")
    # A function's name may be another's parameter, so it is renamed only where it is called.
    patterns = (rf"\b{name}\b" if name.isupper() else rf"\b{name}(?=\()" for name in hidden)
    private = re.compile("|".join(patterns) or "(?!)")
    pieces = (private.sub(r"_\g<0>", each) for each in ("\n".join(constants), *functions) if each)
    return python_module(paragraphs(doc.partition("\n\n")[0], "python"), *pieces, notice=notice)


def _header_and_body(source: str, name: str) -> tuple[str, str]:
    """A function's text, parted after its signature, without its docstring."""
    node = next(each for each in ast.parse(source).body if getattr(each, "name", "") == name)
    assert isinstance(node, ast.FunctionDef)
    lines, first = source.splitlines(keepends=True), node.body[0]
    header = "".join(lines[node.lineno - 1 : first.lineno - 1])
    start = first.end_lineno if ast.get_docstring(node) else first.lineno - 1
    return header, "".join(lines[start : node.end_lineno])


def _checks(function: ir.Function, meant: Mapping[str, str], language: str) -> str:
    """A docstring, and the refusals that the runtime's own callers make."""
    about = {each.name: each.meaning or meant.get(each.name, "") for each in function.parameters}
    refusals = {f"not isfinite({' + '.join(about)})": "the arguments must be finite numbers"}
    for name in (each for each in about if each in DOMAINS):
        low, high = DOMAINS[name]
        span = f"from {low:g} to {high:g}"
        about[name] += f"; {span}"
        refusals[f"{name} < {low} or {name} > {high}"] = f"{name} must be {span}"
    doc = documentation(function.doc, about, "python")
    if language != "python":
        doc = doc.replace("Raises ValueError", "Returns NaN")
    tests = (f'if {test}:\n    raise ValueError("{why}")\n' for test, why in refusals.items())
    return textwrap.indent(f'"""{doc}\n"""\n{"".join(tests)}', "    ")
