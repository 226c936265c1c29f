"""How each language spells what m2cgen's code generators leave out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from m2cgen.interpreters.c.code_generator import CCodeGenerator
from m2cgen.interpreters.c_sharp.code_generator import CSharpCodeGenerator
from m2cgen.interpreters.dart.code_generator import DartCodeGenerator
from m2cgen.interpreters.go.code_generator import GoCodeGenerator
from m2cgen.interpreters.java.code_generator import JavaCodeGenerator
from m2cgen.interpreters.javascript.code_generator import JavascriptCodeGenerator
from m2cgen.interpreters.python.code_generator import PythonCodeGenerator
from m2cgen.interpreters.rust.code_generator import RustCodeGenerator

MATH_FUNCTIONS = ("cos", "exp", "log", "max", "min", "pow", "sin", "sqrt", "tanh")


@dataclass(frozen=True, kw_only=True)
class Syntax:
    """Templates for `str.format`. The defaults are C's."""

    generator: Any
    # The usual call of a mathematical function, then the exceptions, with `isfinite` and `nan`.
    math_call: str
    math_calls: Mapping[str, str]
    # Name styles of `names.spelled`: for public functions, other functions and variables.
    styles: tuple[str, str, str]
    public_function: str
    private_function: str
    parameter: str = "double {name}"
    definition: str = "double {name} = {value};"
    unused_parameter: str = ""
    end: str = ";"
    # Without a conditional expression, m2cgen writes `if` statements.
    conditional: str | None = "{test} ? {body} : {orelse}"
    inner_conditional: str = "({})"
    logic: tuple[str, str] = (" || ", "!{}")
    broken_line: str = "{left}\n{operator} {right}"
    documented_parameter: str = "@param {name} {meaning}"
    # The lines before a comment, what begins each of its lines, and the lines after it.
    comment: tuple[str, str, str] = ("/**\n", " * ", "\n */")


SYNTAXES = {
    "python": Syntax(
        generator=PythonCodeGenerator,
        math_call="{name}({arguments})",
        math_calls={},
        styles=("as is", "as is", "as is"),
        public_function="def {name}({parameters}) -> float:",
        private_function="def {name}({parameters}) -> float:",
        parameter="{name}: float",
        definition="{name} = {value}",
        end="",
        conditional="{body} if {test} else {orelse}",
        logic=(" or ", "not {}"),
        documented_parameter="{name}: {meaning}",
    ),
    "c": Syntax(
        generator=CCodeGenerator,
        math_call="{name}({arguments})",
        math_calls={"max": "fmax({}, {})", "min": "fmin({}, {})", "nan": "NAN"},
        styles=("snake", "snake", "snake"),
        public_function="double {name}({parameters}) {{",
        private_function="static double {name}({parameters}) {{",
        unused_parameter="(void){name};",
    ),
    "java": Syntax(
        generator=JavaCodeGenerator,
        math_call="Math.{name}({arguments})",
        math_calls={"isfinite": "Double.isFinite({})", "nan": "Double.NaN"},
        styles=("camel", "camel", "camel"),
        public_function="public static double {name}({parameters}) {{",
        private_function="private static double {name}({parameters}) {{",
    ),
    "javascript": Syntax(
        generator=JavascriptCodeGenerator,
        math_call="Math.{name}({arguments})",
        math_calls={"isfinite": "Number.isFinite({})", "nan": "NaN"},
        styles=("camel", "camel", "camel"),
        public_function="export function {name}({parameters}) {{",
        private_function="function {name}({parameters}) {{",
        parameter="{name}",
        definition="let {name} = {value};",
        documented_parameter="@param {{number}} {name} {meaning}",
    ),
    "dart": Syntax(
        generator=DartCodeGenerator,
        math_call="math.{name}({arguments})",
        math_calls={
            "isfinite": "({}).isFinite",
            "nan": "double.nan",
            "pow": "math.pow({}, {}).toDouble()",
            "tanh": "(1.0 - 2.0 / (math.exp(2.0 * ({})) + 1.0))",
        },
        styles=("camel", "hidden camel", "camel"),
        public_function="double {name}({parameters}) {{",
        private_function="double {name}({parameters}) {{",
        documented_parameter="- [{name}]: {meaning}",
        comment=("", "/// ", ""),
    ),
    "go": Syntax(
        generator=GoCodeGenerator,
        math_call="math.{Name}({arguments})",
        math_calls={"isfinite": "(math.Abs({}) <= math.MaxFloat64)", "nan": "math.NaN()"},
        styles=("pascal", "camel", "camel"),
        public_function="func {name}({parameters}) float64 {{",
        private_function="func {name}({parameters}) float64 {{",
        parameter="{name} float64",
        definition="{name} := {value}",
        end="",
        conditional=None,
        # Go ends a statement at a line break.
        broken_line="{left} {operator} {right}",
        documented_parameter="  - {name}: {meaning}",
        comment=("", "// ", ""),
    ),
    "rust": Syntax(
        generator=RustCodeGenerator,
        math_call="f64::{name}({arguments})",
        math_calls={
            "isfinite": "f64::is_finite({})",
            "log": "f64::ln({})",
            "nan": "f64::NAN",
            "pow": "f64::powf({}, {})",
        },
        styles=("snake", "snake", "snake"),
        public_function="pub fn {name}({parameters}) -> f64 {{",
        private_function="fn {name}({parameters}) -> f64 {{",
        parameter="{name}: f64",
        definition="let {name}: f64 = {value};",
        unused_parameter="let _ = {name};",
        conditional="if {test} {{ {body} }} else {{ {orelse} }}",
        inner_conditional="{}",
        documented_parameter="* `{name}`: {meaning}",
        comment=("", "/// ", ""),
    ),
    "csharp": Syntax(
        generator=CSharpCodeGenerator,
        math_call="Math.{Name}({arguments})",
        math_calls={"isfinite": "(Math.Abs({}) <= double.MaxValue)", "nan": "double.NaN"},
        styles=("pascal", "pascal", "camel"),
        public_function="public static double {name}({parameters}) {{",
        private_function="private static double {name}({parameters}) {{",
        documented_parameter='<param name="{name}">{meaning}</param>',
        comment=("", "/// ", ""),
    ),
}
