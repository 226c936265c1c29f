"""What the printers share: names, precedence, statements and comments, in C's family of syntax.

A language sets the class attributes, writes the abstract methods, and overrides any other method
where it differs. Methods for expressions return text; those for statements and definitions return
lines, which `text` finally breaks to the width.
"""

import json
import math
import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from . import ir
from .layout import broken, filled, packed, spelled

CONDITIONAL, OR, AND, COMPARISON, BITS, SUM, PRODUCT, PREFIX, ATOM = range(9)
PRECEDENCE = {
    "||": OR,
    "&&": AND,
    **dict.fromkeys(("<", "<=", ">", ">=", "==", "!="), COMPARISON),
    **dict.fromkeys(("&", "|", "^", "<<", ">>"), BITS),
    **dict.fromkeys("+-", SUM),
    **dict.fromkeys("*/", PRODUCT),
}
# Parts a line of code from its trailing comment, until the line has been broken.
REMARK = "\0"


class Code(str):
    """The text of an expression that binds less tightly than a call does."""

    precedence: int

    def __new__(cls, text: str, precedence: int) -> "Code":
        code = super().__new__(cls, text)
        code.precedence = precedence
        return code


def bound(text: str, precedence: int) -> str:
    """`text`, in parentheses unless it binds at least that tightly."""
    return text if getattr(text, "precedence", ATOM) >= precedence else f"({text})"


class Printer(ABC):
    indent: ClassVar[str] = "    "
    width: ClassVar[int] = 100
    end: ClassVar[str] = ";"
    reserved: ClassVar[frozenset[str]] = frozenset()
    # Styles of `layout.spelled`.
    styles: ClassVar[Mapping[str, str]] = {
        "type": "pascal",
        "function": "camel",
        "constant": "upper",
        "field": "camel",
        "variable": "camel",
    }
    condition: ClassVar[str] = "({})"
    endless_loop: ClassVar[str] = "while (true)"
    nan: ClassVar[str] = "NaN"
    infinity: ClassVar[str] = "Infinity"
    pi: ClassVar[str] = repr(math.pi)
    # The line before a documentation comment, what begins each of its lines, and the line after.
    doc_marks: ClassVar[tuple[str, str, str]] = ("/**", " * ", " */")
    documented_parameter: ClassVar[str] = "@param {name} {meaning}"
    # For ir.MATH_FUNCTIONS. `{Name}` is the name with a capital.
    math_call: ClassVar[str] = "Math.{name}({arguments})"
    # For ir.OTHER_INTRINSICS and exceptions to `math_call`. `{0}` is an argument as it is, and
    # `{a}` and `{b}` are the first two in any parentheses that a postfix or a cast needs. Give a
    # Code where the result is not a call.
    intrinsics: ClassVar[Mapping[str, str]] = {}

    def __init__(self, program: ir.Program) -> None:
        self.program = program
        self.names = self.unique_names()
        self.used_intrinsics: set[str] = set()
        self.current: ir.Function | ir.Record | None = None
        self._variables: dict[str, str] = {}
        self._taken: set[str] = set()

    # Names

    def styled(self, definition: ir.Definition, name: str) -> str:
        """`name` as the language writes such a definition. Override it to add a prefix."""
        kinds: dict[type, str] = {ir.Function: "function", ir.Constant: "constant"}
        return spelled(name, self.styles[kinds.get(type(definition), "type")])

    def reference(self, definition: ir.Definition) -> str:
        """How code names a definition. Override it to add the module or class."""
        return self.names[definition]

    def field_name(self, field: ir.Field) -> str:
        name = spelled(field.name, self.styles["field"])
        return f"{name}_" if name in self.reserved else name

    def variable_name(self, variable: ir.Variable) -> str:
        if variable.name not in self._variables:
            self._variables[variable.name] = self.fresh_name(variable.name)
        return self._variables[variable.name]

    def fresh_name(self, stem: str) -> str:
        """A name that nothing else in the current function has."""
        name = spelled(stem, self.styles["variable"])
        while name in self._taken or name in self.reserved:
            stem += "_value"
            name = spelled(stem, self.styles["variable"])
        self._taken.add(name)
        return name

    def enter(self, definition: ir.Function | ir.Record) -> None:
        """Starts a scope, in which no variable hides a definition that is used there."""
        self.current = definition
        self._variables = {}
        self._taken = {self.names[each] for each in (definition, *ir.uses(definition))}
        for parameter in definition.parameters:
            self.variable_name(parameter)

    def unique_names(self, in_use: Collection[str] = ()) -> dict[ir.Definition, str]:
        """Names for one namespace. Types keep theirs, then public functions, then constants.

        `in_use` are the names of whatever else shares it.
        """
        definitions = self.program.definitions
        owners = Counter((type(each), each.name.lstrip("_")) for each in definitions)
        public = Counter((type(each), each.name) for each in definitions if each.is_public)
        ranks: dict[type, int] = {ir.Function: 1, ir.Constant: 2}
        names: dict[ir.Definition, str] = {}
        taken = {*self.reserved, *in_use}
        for each in sorted(definitions, key=lambda d: (not d.is_public, ranks.get(type(d), 0))):
            stem = each.name.lstrip("_")
            if (public if each.is_public else owners)[type(each), stem] > 1:
                stem = f"{each.module.rpartition('.')[2]}_{spelled(stem, 'snake')}"
            if self.styled(each, stem) in in_use:
                stem = f"core_{spelled(stem, 'snake')}"
            while (name := self.styled(each, stem)) in taken:
                stem += "_of" if isinstance(each, ir.Function) else "_value"
            taken.add(name)
            names[each] = name
        return names

    # Definitions

    def definitions(self, definitions: Iterable[ir.Definition]) -> list[str]:
        """Their lines, with a blank one between them, except between bare constants."""
        lines: list[str] = []
        was_short = False
        for definition in definitions:
            more = self.definition(definition)
            is_short = isinstance(definition, ir.Constant) and len(more) == 1
            lines += more if not lines or (was_short and is_short) else ["", *more]
            was_short = is_short
        return lines

    def definition(self, definition: ir.Definition) -> list[str]:
        self.current, self._variables = None, {}
        if isinstance(definition, ir.Function | ir.Record):
            self.enter(definition)
        match definition:
            case ir.Function():
                lines = self.function(definition)
            case ir.Record():
                lines = self.record(definition)
            case ir.Shape():
                lines = self.shape(definition)
            case ir.Constant():
                lines = self.constant(definition)
        return [*self.documentation(definition), *lines]

    def function(self, function: ir.Function) -> list[str]:
        return self.braced(self.signature(function), self.statements(function.body))

    @abstractmethod
    def signature(self, function: ir.Function) -> str: ...

    @abstractmethod
    def shape(self, shape: ir.Shape) -> list[str]: ...

    @abstractmethod
    def record(self, record: ir.Record) -> list[str]: ...

    @abstractmethod
    def constant(self, constant: ir.Constant) -> list[str]: ...

    @abstractmethod
    def type_name(self, of: ir.Type) -> str: ...

    # Comments and layout

    def documentation(self, definition: ir.Definition) -> list[str]:
        text = definition.doc
        if isinstance(definition, ir.Constant) and definition.formula:
            text = f"{text}\n\n{definition.formula}" if text else definition.formula
        parameters = definition.parameters if isinstance(definition, ir.Function) else []
        tags = [
            self.documented_parameter.format(
                name=self.variable_name(p), meaning=self.prose(p.meaning)
            )
            for p in parameters
            if p.meaning
        ]
        return self.doc_comment(text, tags)

    def doc_comment(self, text: str, tags: Sequence[str] = ()) -> list[str]:
        """`tags` are lines that are already in the language's own markup."""
        sentence = re.sub(r"^[a-z](?=[a-z]*[ ,;])", lambda first: first[0].upper(), text)
        lines = filled(self.prose(sentence), self.width - 12) if text else []
        lines += ["", *tags] if lines and tags else tags
        before, each, after = self.doc_marks
        if before and len(lines) == 1:
            return [f"{REMARK}{before} {lines[0]} {after.strip()}"]
        marked = [before, *((each + line).rstrip() for line in lines), after] if lines else []
        return [REMARK + line for line in marked if line]

    @cached_property
    def _documented(self) -> dict[str, str]:
        return {each.name: name for each, name in self.names.items()}

    def prose(self, text: str) -> str:
        """A comment's text, with this language's names and nothing that could end the comment."""

        def renamed(found: re.Match[str]) -> str:
            name = found[1].rpartition(".")[2]
            return f"`{self._variables.get(name) or self._documented.get(name, found[1])}`"

        text = re.sub(r"`([\w.]+)`", renamed, text).replace("\\", "⧵")
        return re.sub(r"(?<=\*)(?=/)|(?<=/)(?=\*)|(?<=\?)(?=\?)", " ", text)

    def remark(self, text: str) -> str:
        """To be added to a line of code, or to stand alone."""
        return f"{REMARK}// {self.prose(text)}" if text else ""

    def indented(self, lines: Iterable[str]) -> list[str]:
        return [self.indent + line if line else "" for line in lines]

    def braced(self, header: str, lines: Iterable[str], close: str = "}") -> list[str]:
        return [f"{header} {{", *self.indented(lines), close]

    def listed(self, opening: str, items: Iterable[str], closing: str) -> list[str]:
        """A long list, as of a table's rows: on one line if it fits."""
        items = list(items)
        if len(line := opening + ", ".join(items) + closing) <= self.width - 8:
            return [line]
        return [opening, *self.indented(packed(items, self.width - 12)), closing]

    def text(self, lines: Iterable[str]) -> str:
        """The lines of a file, broken to the width."""
        result: list[str] = []
        for line in lines:
            code, _, comment = line.partition(REMARK)
            if not code.strip():
                result.append((code + comment).rstrip())
                continue
            parts = broken(code, self.width, self.indent * (1 if self.indent == "\t" else 2))
            if comment and (len(parts) > 1 or len(line) >= self.width):
                result.append(code[: len(code) - len(code.lstrip())] + comment)
            elif comment:
                parts[0] += f" {comment}"
            result += parts
        return "\n".join(result) + "\n"

    # Statements

    def statements(self, body: Iterable[ir.Statement]) -> list[str]:
        lines: list[str] = []
        for statement in body:
            if not isinstance(statement, ir.Comment):
                lines += self.statement(statement)
            elif statement.is_trailing and lines and REMARK not in lines[-1]:
                lines[-1] += self.remark(statement.text)
            else:
                lines.append(self.remark(statement.text))
        return lines

    def statement(self, statement: ir.Statement) -> list[str]:
        """Calls the method named after the statement's class, such as `for_range_statement`."""
        method = getattr(self, f"{spelled(type(statement).__name__, 'snake')}_statement")
        return list(method(statement))

    @abstractmethod
    def declare_statement(self, statement: ir.Declare) -> list[str]: ...

    @abstractmethod
    def for_each_statement(self, statement: ir.ForEach) -> list[str]: ...

    @abstractmethod
    def raise_statement(self, statement: ir.Raise) -> list[str]: ...

    def assign_statement(self, statement: ir.Assign) -> list[str]:
        target, value = self.expression(statement.target), self.value(statement.value)
        return [f"{target} {statement.operator}= {value}{self.end}"]

    def evaluate_statement(self, statement: ir.Evaluate) -> list[str]:
        return [self.expression(statement.value) + self.end]

    def if_statement(self, statement: ir.If) -> list[str]:
        header = f"if {self.condition.format(self.expression(statement.test))}"
        lines = self.braced(header, self.statements(statement.body))
        rest = self.statements(statement.orelse)
        if len(statement.orelse) == 1 and isinstance(statement.orelse[0], ir.If):
            return [*lines[:-1], f"}} else {rest[0]}", *rest[1:]]
        return [*lines[:-1], *self.braced("} else", rest)] if rest else lines

    def while_statement(self, statement: ir.While) -> list[str]:
        header = f"while {self.condition.format(self.expression(statement.test))}"
        is_endless = statement.test == ir.Literal(ir.BOOL, True)
        return self.braced(
            self.endless_loop if is_endless else header, self.statements(statement.body)
        )

    def for_range_statement(self, statement: ir.ForRange) -> list[str]:
        name, step = self.variable_name(statement.variable), statement.step
        start = self.counter(name, self.expression(statement.start))
        test = f"{name} {'<' if step > 0 else '>'} {self.operand(statement.stop, SUM)}"
        sign = "+" if step > 0 else "-"
        advance = f"{name}{sign}{sign}" if abs(step) == 1 else f"{name} {sign}= {abs(step)}"
        header = self.condition.format(f"{start}; {test}; {advance}")
        return self.braced(f"for {header}", self.statements(statement.body))

    def counter(self, name: str, start: str) -> str:
        """The declaration of a loop's counter."""
        return f"{self.type_name(ir.INT)} {name} = {start}"

    def break_statement(self, statement: ir.Break) -> list[str]:
        return [f"break{self.end}"]

    def continue_statement(self, statement: ir.Continue) -> list[str]:
        return [f"continue{self.end}"]

    def return_statement(self, statement: ir.Return) -> list[str]:
        value = f" {self.value(statement.value)}" if statement.value else ""
        return [f"return{value}{self.end}"]

    # Expressions

    def expression(self, expression: ir.Expression) -> str:
        """Calls the method named after the expression's class, such as `new_shape`."""
        text: str = getattr(self, spelled(type(expression).__name__, "snake"))(expression)
        return text

    def value(self, expression: ir.Expression) -> str:
        """An expression that is stored or returned. Override it where a reference is not one."""
        return self.expression(expression)

    def operand(self, expression: ir.Expression, precedence: int = ATOM) -> str:
        return bound(self.expression(expression), precedence)

    def literal(self, literal: ir.Literal) -> str:
        match value := literal.value:
            case bool():
                return str(value).lower()
            case str():
                return self.string(value)
            case bytes():
                return self.bytes_literal(value)
            case float() if math.isnan(value):
                return self.nan
            case math.pi:
                return self.pi
            case float():
                text = self.infinity if math.isinf(value) else self.real(abs(value))
                is_negative = math.copysign(1.0, value) < 0
            case int():
                text, is_negative = str(abs(value)), value < 0
        return Code(f"-{text}", PREFIX) if is_negative else text

    def real(self, value: float) -> str:
        """A finite number that is not negative."""
        return re.sub(r"e\+?(-?)0*(?=\d)", r"e\1", repr(value))

    def string(self, value: str) -> str:
        """As JSON writes it, which is not how every language writes what is not ASCII."""
        return json.dumps(value)

    @abstractmethod
    def bytes_literal(self, value: bytes) -> str: ...

    def read(self, read: ir.Read) -> str:
        return self.variable_name(read.variable)

    def constant_read(self, read: ir.ConstantRead) -> str:
        return self.reference(read.constant)

    def member(self, member: ir.Member) -> str:
        return f"{self.operand(member.owner)}.{self.field_name(member.field)}"

    def index(self, index: ir.Index) -> str:
        return f"{self.operand(index.sequence)}[{self.expression(index.index)}]"

    def unary(self, unary: ir.Unary) -> str:
        return Code(unary.operator + self.operand(unary.operand), PREFIX)

    def binary(self, binary: ir.Binary) -> str:
        precedence = PRECEDENCE[binary.operator]
        # The languages rank bit operators differently, and compilers warn of && within ||.
        least = {OR: COMPARISON, COMPARISON: SUM, BITS: PREFIX}.get(precedence, precedence)
        repeats = isinstance(binary.left, ir.Binary) and binary.left.operator == binary.operator
        left = self.operand(binary.left, precedence if repeats and precedence == OR else least)
        right = self.operand(binary.right, max(least, precedence + 1))
        return Code(f"{left} {binary.operator} {right}", precedence)

    def conditional(self, choice: ir.Conditional) -> str:
        test, body = self.operand(choice.test, OR), bound(self.value(choice.body), OR)
        return Code(f"{test} ? {body} : {self.value(choice.orelse)}", CONDITIONAL)

    def intrinsic(self, call: ir.Intrinsic) -> str:
        self.used_intrinsics.add(call.name)
        arguments = [self.expression(each) for each in call.arguments]
        if call.name in ir.MATH_FUNCTIONS and call.name not in self.intrinsics:
            return self.math_call.format(
                name=call.name, Name=call.name.capitalize(), arguments=", ".join(arguments)
            )
        template = self.intrinsics[call.name]
        atoms = dict(zip("ab", (bound(each, ATOM) for each in arguments), strict=False))
        return Code(template.format(*arguments, **atoms), getattr(template, "precedence", ATOM))

    def call(self, call: ir.Call) -> str:
        return f"{self.reference(call.function)}({self.arguments(call.function, call.arguments)})"

    def arguments(self, callee: ir.Function | ir.Record, values: Sequence[ir.Expression]) -> str:
        return ", ".join(map(self.argument, callee.parameters, values))

    def argument(self, parameter: ir.Variable, value: ir.Expression) -> str:
        return self.expression(value)

    def borrow(self, borrow: ir.Borrow) -> str:
        return self.expression(borrow.buffer)

    @abstractmethod
    def new_shape(self, new: ir.NewShape) -> str: ...

    @abstractmethod
    def new_record(self, new: ir.NewRecord) -> str: ...

    @abstractmethod
    def new_buffer(self, new: ir.NewBuffer) -> str: ...

    @abstractmethod
    def items(self, items: ir.Items) -> str: ...
