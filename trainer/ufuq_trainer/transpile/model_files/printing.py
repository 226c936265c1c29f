"""A gathered model in each language, by the printer of that language's package.

A model's file has no helpers and no exceptions: it returns NaN for what it refuses. Every number
is then finite, so a language's own `min` and `max` will do.
"""

import math
from collections.abc import Callable
from typing import ClassVar

from ...export.drop_in import framed
from .. import ir
from ..languages.c.printer import CPrinter
from ..languages.csharp import CSharpPrinter
from ..languages.dart import Dart
from ..languages.go import GoPrinter
from ..languages.java import Java
from ..languages.javascript.printer import JavaScript
from ..languages.rust import RustPrinter
from ..printer import COMPARISON, Code, Printer
from ..reader import read_program
from .gathering import Model, gathered

_GO_CHOICE = """

func choose(test bool, ifTrue, ifFalse float64) float64 {
\tif test {
\t\treturn ifTrue
\t}
\treturn ifFalse
}"""


class _Alone(Printer):
    own_intrinsics: ClassVar[dict[str, str]] = {}

    def __init_subclass__(cls) -> None:
        cls.intrinsics = {**cls.intrinsics, **cls.own_intrinsics}

    def reference(self, definition: ir.Definition) -> str:
        return self.names[definition]

    def raise_statement(self, statement: ir.Raise) -> list[str]:
        return self.statement(ir.Return(ir.Literal(ir.FLOAT, math.nan)))


class _C(_Alone, CPrinter):
    own_intrinsics: ClassVar = {"min": "fmin({0}, {1})", "max": "fmax({0}, {1})"}
    literal, real, binary = Printer.literal, Printer.real, Printer.binary
    pi = Printer.pi

    def type_name(self, of: ir.Type) -> str:
        return "double" if of == ir.FLOAT else super().type_name(of)

    def reference(self, definition: ir.Definition) -> str:
        """C has no modules, so the names of two models must differ."""
        return f"ufuq_{definition.module}_" * definition.is_public + self.names[definition]

    def signature(self, function: ir.Function) -> str:
        signature = super().signature(function)
        return signature[signature.index("double") :] if function.is_public else signature


class _CSharp(_Alone, CSharpPrinter):
    own_intrinsics: ClassVar = {
        "min": "Math.Min({0}, {1})",
        "max": "Math.Max({0}, {1})",
        "is_finite": Code("Math.Abs({0}) <= double.MaxValue", COMPARISON),
    }


class _Dart(_Alone, Dart):
    own_intrinsics: ClassVar = {"min": "math.min({0}, {1})", "max": "math.max({0}, {1})"}


class _Go(_Alone, GoPrinter):
    own_intrinsics: ClassVar = {
        "min": "math.Min({0}, {1})",
        "max": "math.Max({0}, {1})",
        "is_finite": Code("math.Abs({0}) <= math.MaxFloat64", COMPARISON),
    }


class _Java(_Alone, Java):
    own_intrinsics: ClassVar = {"min": "Math.min({0}, {1})", "max": "Math.max({0}, {1})"}


class _JavaScript(_Alone, JavaScript):
    own_intrinsics: ClassVar = _Java.own_intrinsics


class _Rust(_Alone, RustPrinter):
    own_intrinsics: ClassVar = {"min": "f64::min({0}, {1})", "max": "f64::max({0}, {1})"}
    pi = Printer.pi


PRINTERS: dict[str, Callable[[ir.Program], Printer]] = {
    "c": _C,
    "java": _Java,
    "javascript": _JavaScript,
    "dart": _Dart,
    "go": _Go,
    "rust": _Rust,
    "csharp": _CSharp,
}


def model_files(model: Model, name: str, language: str, notice: str) -> dict[str, str]:
    """The text of each file by its relative path. `name` names the file, class or package."""
    source = gathered(model, language, notice.partition("\n")[0])
    if language == "python":
        return {f"{name}.py": source}
    program = read_program([name], {name: source})
    printer, (module,) = PRINTERS[language](program), program.modules
    code = printer.text(printer.definitions(module.definitions)).rstrip()
    code += _GO_CHOICE * (language == "go" and "choose(" in code)
    prototypes = []
    for each in module.definitions:
        if isinstance(each, ir.Function) and each.is_public:
            printer.enter(each)
            prototypes += ["", *printer.documentation(each), f"{printer.signature(each)};"]
    return framed(code, printer.text(prototypes).strip(), module.doc, name, language, notice)
