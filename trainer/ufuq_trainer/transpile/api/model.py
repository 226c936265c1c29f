"""The table for one language, typed. It extends `ir`, so a language's printer writes its bodies."""

from dataclasses import dataclass, field
from typing import Literal

from .. import ir


@dataclass(eq=False)
class Kind(ir.Shape):
    """A type of the public API. `module` is the part of the table that declares it."""


@dataclass(eq=False)
class Native(Kind):
    """One that a language has its own type for, such as `Date`."""


@dataclass(eq=False)
class Generic(Kind):
    """`name` is "optional", "list", "set" or "dict". There is one object for each."""

    of: tuple[ir.Type, ...] = ()


@dataclass(eq=False)
class Parameter(ir.Variable):
    """`label` is what Swift calls it, and one that `is_named` is given by name."""

    label: str = ""
    is_named: bool = False


@dataclass(eq=False)
class Function(ir.Function):
    """A "call" or a "layer" function stands alone. The other roles belong to `owner`.

    A "method" or a "getter" reads `This`, and a "static" does not. A hidden one's name begins
    with `_`. `refuses` is whether it can throw, itself or through another.
    """

    role: Literal["call", "layer", "method", "getter", "static"] = "call"
    owner: "Struct | Enum | None" = field(default=None, repr=False)
    refuses: bool = False


@dataclass(eq=False)
class Enum(Kind):
    """`cases` maps each key to its meaning, which may be empty, in the order of their codes."""

    cases: dict[str, str] = field(default_factory=dict, repr=False)
    members: list[Function] = field(default_factory=list, repr=False)


@dataclass(eq=False)
class Struct(Kind):
    """`Make` takes its `fields` in order. A hidden one's name begins with `_`, and the
    `initial` of a value's field is its default.

    is_value: it is plain data, with no hidden field and no member
    same: what equality compares
    shown: the getter of its text, which is not among `members`
    remade_by: the call that takes `same`, and gives it again
    yields: it is a lazy sequence of these, through the members `_start` and `_step`
    """

    is_value: bool = True
    members: list[Function] = field(default_factory=list, repr=False)
    same: list[ir.Field | Function] = field(default_factory=list, repr=False)
    shown: Function | None = field(default=None, repr=False)
    remade_by: Function | None = field(default=None, repr=False)
    yields: ir.Type | None = field(default=None, repr=False)

    @property
    def is_stored(self) -> bool:
        """Whether the layer reads and writes it as JSON."""
        return any(each.name == "_json" for each in self.members)

    @property
    def is_made_by_users(self) -> bool:
        return any(each.initial for each in self.fields)


@dataclass(frozen=True)
class This(ir.Expression):
    pass


@dataclass(frozen=True)
class Part(ir.Expression):
    """A field of a `Struct`."""

    owner: ir.Expression
    field: ir.Field


@dataclass(frozen=True)
class Make(ir.Expression):
    type: Struct
    items: tuple[ir.Expression, ...]


@dataclass(frozen=True)
class Case(ir.Expression):
    type: Enum
    key: str


@dataclass(frozen=True)
class Invoke(ir.Expression):
    """There is an argument for every parameter, and an `owner` for a method or a getter."""

    function: Function
    arguments: tuple[ir.Expression, ...]
    owner: ir.Expression | None = None


@dataclass(frozen=True)
class Operation(ir.Expression):
    """What every language spells in its own way. `{0}` and `{1}` are the arguments.

    null, is_null, is_not_null: no value, and whether {0} has one
    present: {0}, which is known to have a value
    or_else: {0}, or {1} if it has no value
    empty: a list or a set of nothing, as a default
    new_list, add: a list to add to, and the statement that adds {1} to {0}
    new_dict, put: a dict that keeps its order if it can, and what puts {2} under the key {1} of {0}
    finished: the list or dict {0}, for users, who must not change it
    items_of: the list {0}, as one of the core's sequences
    case_of, code_of, key_of: the enum's case with the code {0}; the code and the key of a case
    padded: the text of the whole number {0}, with zeros before it to make {1} digits
    """

    name: str
    arguments: tuple[ir.Expression, ...] = ()


@dataclass(frozen=True)
class Joined(ir.Expression):
    """A text made of literals, texts and numbers."""

    parts: tuple[ir.Expression, ...]


@dataclass
class Refuse(ir.Statement):
    """Throws the language's error for bad input."""

    message: ir.Expression


@dataclass
class Api:
    """Everything that a language writes, in the table's order."""

    enums: list[Enum]
    structs: list[Struct]
    calls: list[Function]

    @property
    def functions(self) -> list[Function]:
        """The calls and every member."""
        owners: list[Enum | Struct] = [*self.enums, *self.structs]
        shown = [each.shown for each in self.structs if each.shown]
        return [*self.calls, *(each for owner in owners for each in owner.members), *shown]


def optional_of(kind: ir.Type | None) -> ir.Type | None:
    """K, if the kind is `K | None`."""
    return kind.of[0] if isinstance(kind, Generic) and kind.name == "optional" else None


def is_hidden(named: ir.Named | ir.Field) -> bool:
    return named.name.startswith("_")
