"""The typed program that the reader builds and every printer writes.

What is particular to Python is gone by now: chained comparisons, unpacking, `in`, default and
keyword arguments, and mixed arithmetic. Both operands of an operator have one type, each variable
is declared before its use, and no call depends on the order in which its arguments are evaluated.
A printer must evaluate each call exactly once.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import TypeAlias


class Scalar(Enum):
    INT = "int"  # fits 31 bits
    FLOAT = "float"
    BOOL = "bool"
    STR = "str"  # ASCII, if it is ever measured or indexed
    BYTE = "byte"  # only as the element of `bytes`; indexing gives an INT
    NONE = "None"  # only as a function's result


INT, FLOAT, BOOL, STR, BYTE, NONE = Scalar


@dataclass(frozen=True)
class View:
    """A sequence that someone else owns: `tuple[T, ...]`, `bytes`, or a `list[T]` parameter."""

    element: "Type"
    is_list: bool = False


@dataclass(frozen=True)
class Buffer:
    """A list of constant capacity, owned by a variable or a record. It is never reassigned."""

    element: "Type"
    capacity: int


@dataclass(eq=False)
class Named:
    """Something at the top level of a module. `name` is Python's, with any leading underscore."""

    module: str
    name: str
    doc: str = field(default="", kw_only=True, repr=False)

    @property
    def is_public(self) -> bool:
        return not self.name.startswith("_")


@dataclass(eq=False)
class Variable:
    """A parameter or a local.

    is_reassigned: a parameter that the function assigns to
    is_changed: a record or list whose contents the function changes, itself or through a call
    """

    name: str
    type: "Type"
    meaning: str = ""
    default: "Expression | None" = None
    is_read: bool = False
    is_reassigned: bool = False
    is_changed: bool = False


@dataclass(eq=False)
class Field:
    """`initial` is what a record's constructor puts there, in terms of its parameters."""

    name: str
    type: "Type"
    meaning: str = ""
    initial: "Expression | None" = None


@dataclass(eq=False)
class Shape(Named):
    """A struct that never changes, passed by value."""

    fields: list[Field] = field(default_factory=list, repr=False)


@dataclass(eq=False)
class Record(Named):
    """A struct, passed by reference and returned by value.

    One that changes has one name only, so a language may share it or copy it as suits.
    """

    fields: list[Field] = field(default_factory=list, repr=False)
    parameters: list[Variable] = field(default_factory=list, repr=False)


@dataclass(eq=False)
class Constant(Named):
    """A scalar's `value` is a Literal, and `formula` is the Python that it was computed from.

    Other values are made of literals, constants, NewShape, NewRecord and Items.
    """

    value: "Expression" = field(repr=False)
    formula: str = ""

    @property
    def type(self) -> "Type":
        return self.value.type


@dataclass(eq=False)
class Function(Named):
    parameters: list[Variable] = field(repr=False)
    result: "Type"
    body: list["Statement"] = field(default_factory=list, repr=False)


Type: TypeAlias = Scalar | View | Buffer | Shape | Record
Definition: TypeAlias = Shape | Record | Constant | Function


@dataclass(frozen=True)
class Expression:
    type: Type


@dataclass(frozen=True)
class Literal(Expression):
    """May be negative, NaN or infinite. Bytes have the type `View(BYTE)`."""

    value: bool | int | float | str | bytes


@dataclass(frozen=True)
class Read(Expression):
    variable: Variable


@dataclass(frozen=True)
class ConstantRead(Expression):
    constant: Constant


@dataclass(frozen=True)
class Member(Expression):
    """A field of a shape or a record."""

    owner: Expression
    field: Field


@dataclass(frozen=True)
class Index(Expression):
    """An element of a view or a buffer. The index is never negative."""

    sequence: Expression
    index: Expression


@dataclass(frozen=True)
class Unary(Expression):
    """`-` or `!`."""

    operator: str
    operand: Expression


@dataclass(frozen=True)
class Binary(Expression):
    """`+ - *`, `/` on floats, `& | ^ << >>` on ints, `< <= > >= == !=`, `&&` or `||`."""

    operator: str
    left: Expression
    right: Expression


@dataclass(frozen=True)
class Conditional(Expression):
    test: Expression
    body: Expression
    orelse: Expression


# Floats in, a float out, as in C.
MATH_FUNCTIONS = {
    **dict.fromkeys(("acos", "asin", "atan", "ceil", "cos", "exp", "floor", "log"), 1),
    **dict.fromkeys(("sin", "sqrt", "tan"), 1),
    **dict.fromkeys(("atan2", "pow"), 2),
}
OTHER_INTRINSICS = {
    "abs": "of a float",
    "min": "of floats, as in Python: `b if b < a else a`",
    "max": "of floats, as in Python: `b if b > a else a`",
    "mod": "Python's % of floats: the result has the divisor's sign",
    "int_abs": "of an int",
    "int_min": "of ints",
    "int_max": "of ints",
    "int_div": "Python's // of ints, which rounds down",
    "int_mod": "Python's % of ints: the result has the divisor's sign",
    "is_nan": "of a float",
    "is_inf": "of a float, of either sign",
    "is_finite": "of a float",
    "to_int": "a float without its fraction",
    "to_float": "of an int",
    "length": "of a view or a buffer",
    "text_length": "of a str",
    "text_code": "`ord(text[index])`",
    "text_equal": "whether two str are equal",
}


@dataclass(frozen=True)
class Intrinsic(Expression):
    """One of MATH_FUNCTIONS or OTHER_INTRINSICS."""

    name: str
    arguments: tuple[Expression, ...]


@dataclass(frozen=True)
class Call(Expression):
    """There is an argument for every parameter. `site` is its module, line and column."""

    function: Function
    arguments: tuple[Expression, ...]
    site: tuple[str, int, int] = field(default=("", 0, 0), kw_only=True)


@dataclass(frozen=True)
class NewShape(Expression):
    type: Shape
    items: tuple[Expression, ...]


@dataclass(frozen=True)
class NewRecord(Expression):
    """There is an argument for every parameter of the constructor."""

    type: Record
    arguments: tuple[Expression, ...]


@dataclass(frozen=True)
class NewBuffer(Expression):
    """`[fill] * size`, where `size` is a literal or a constant."""

    type: Buffer
    fill: Expression
    size: Expression


@dataclass(frozen=True)
class Items(Expression):
    """A view or a buffer, written out. In a function, such a view is empty or short-lived."""

    type: View | Buffer
    items: tuple[Expression, ...]


@dataclass(frozen=True)
class Borrow(Expression):
    """A buffer, as a view."""

    type: View
    buffer: Expression


@dataclass
class Statement:
    line: int = field(default=0, kw_only=True)


@dataclass
class Comment(Statement):
    """A line of comment. A trailing one belongs to the statement before; "" is a blank line."""

    text: str
    is_trailing: bool = False


@dataclass
class Declare(Statement):
    """Without a value, every path assigns one before it is read.

    is_final: no path assigns it a second time
    """

    variable: Variable
    value: Expression | None
    is_final: bool


@dataclass
class Assign(Statement):
    """`target` is a Read, a Member of a record or an Index. `operator` is "" or a Binary's."""

    target: Expression
    value: Expression
    operator: str = ""


@dataclass
class Evaluate(Statement):
    """A call, for what it changes. It may have a result, which is dropped."""

    value: Expression


@dataclass
class If(Statement):
    test: Expression
    body: list[Statement]
    orelse: list[Statement]


@dataclass
class While(Statement):
    test: Expression
    body: list[Statement]


@dataclass
class ForRange(Statement):
    """Declares `variable`. The body changes neither it nor `stop`, which is cheap to evaluate."""

    variable: Variable
    start: Expression
    stop: Expression
    step: int
    body: list[Statement]


@dataclass
class ForEach(Statement):
    """Declares `variable`. The body changes neither it nor `sequence`."""

    variable: Variable
    sequence: Expression
    body: list[Statement]


@dataclass
class Break(Statement):
    pass


@dataclass
class Continue(Statement):
    pass


@dataclass
class Return(Statement):
    value: Expression | None


@dataclass
class Raise(Statement):
    """A broken precondition."""

    message: str


Node: TypeAlias = Expression | Statement


@dataclass
class Module:
    """`name` is dotted, as `ufuq.core.sun`. The definitions are in the order of the source."""

    name: str
    doc: str
    definitions: list[Definition]

    @property
    def stem(self) -> str:
        """A name for its file, as `civil` or `sky_sun`."""
        inner = self.name.removeprefix("ufuq.core.")
        return inner.replace(".", "_") if inner != self.name else inner.rpartition(".")[2]

    @property
    def type_stem(self) -> str:
        """The same for a class, as `sky_sun` or `presets_model`."""
        model = self.stem.removeprefix("models_")
        return model if model == self.stem else f"{model}_model"


@dataclass
class Program:
    """Modules, each after those that it imports at its top."""

    modules: list[Module]

    @property
    def definitions(self) -> list[Definition]:
        return [each for module in self.modules for each in module.definitions]

    def find(self, name: str) -> Definition:
        """The definition `name`, or `module.name` with as much of the module as is needed."""
        found = [
            each for each in self.definitions if f".{each.module}.{each.name}".endswith(f".{name}")
        ]
        if len(found) != 1:
            raise KeyError(f"the program has {len(found)} definitions of {name}")
        return found[0]

    def function(self, name: str) -> Function:
        found = self.find(name)
        assert isinstance(found, Function), name
        return found

    def pruned(self, roots: Iterable[Definition]) -> "Program":
        """Only what `roots` reach."""
        kept = set(reached(roots))
        modules = [
            replace(module, definitions=[each for each in module.definitions if each in kept])
            for module in self.modules
        ]
        return Program([module for module in modules if module.definitions])


def children(node: Node) -> Iterator[Node]:
    """The expressions and statements directly within `node`."""
    for value in vars(node).values():
        for part in value if type(value) in (list, tuple) else (value,):
            if isinstance(part, Node):
                yield part


def walk(*nodes: Node) -> Iterator[Node]:
    """The nodes and everything within them, in the order of the source."""
    pending = list(reversed(nodes))
    while pending:
        node = pending.pop()
        yield node
        pending.extend(reversed(list(children(node))))


def is_read_in(variable: Variable, nodes: Iterable[Node]) -> bool:
    return any(isinstance(each, Read) and each.variable is variable for each in walk(*nodes))


def is_type(definition: Definition) -> bool:
    return isinstance(definition, Shape | Record)


def known(value: Expression) -> object:
    """The value of a literal or of a scalar constant, and otherwise None."""
    if isinstance(value, ConstantRead):
        value = value.constant.value
    return value.value if isinstance(value, Literal) else None


def is_zero(value: Expression) -> bool:
    return isinstance(value, Literal) and value.value == 0


def outcomes(value: Expression) -> list[Expression]:
    """The values between which an expression chooses, or itself."""
    if isinstance(value, Conditional):
        return [*outcomes(value.body), *outcomes(value.orelse)]
    return [value]


def root(place: Expression) -> Read | ConstantRead | None:
    """The variable or constant that `place` is, or is a part of; None for a computed value."""
    match place:
        case Read() | ConstantRead():
            return place
        case Member(_, inner) | Index(_, inner) | Borrow(_, inner):
            return root(inner)
    return None


def uses(definition: Definition) -> list[Definition]:
    """The definitions that this one names, or whose type any of its values has."""
    nodes: list[Node] = []
    types: list[Type] = []
    found: list[Definition] = []
    if isinstance(definition, Shape | Record):
        types += [each.type for each in definition.fields]
        nodes += [each.initial for each in definition.fields if each.initial]
    if isinstance(definition, Function | Record):
        types += [each.type for each in definition.parameters]
        nodes += [each.default for each in definition.parameters if each.default]
    if isinstance(definition, Function):
        types.append(definition.result)
        nodes += definition.body
    if isinstance(definition, Constant):
        nodes.append(definition.value)
    for node in walk(*nodes):
        if isinstance(node, Expression):
            types.append(node.type)
        if isinstance(node, Call | ConstantRead):
            found.append(node.function if isinstance(node, Call) else node.constant)
    for each in dict.fromkeys(types):
        while isinstance(each, View | Buffer):
            each = each.element
        if isinstance(each, Shape | Record):
            found.append(each)
    return [each for each in dict.fromkeys(found) if each is not definition]


def reached(roots: Iterable[Definition]) -> list[Definition]:
    """`roots` and all that they use, each after what it uses, recursion aside."""
    seen: set[Definition] = set()
    ordered: list[Definition] = []

    def visit(definition: Definition) -> None:
        if definition not in seen:
            seen.add(definition)
            for used in uses(definition):
                visit(used)
            ordered.append(definition)

    for definition in roots:
        visit(definition)
    return ordered
