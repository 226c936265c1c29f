"""What the table is made of. Signatures, kinds and bodies are written as Python would write them.

A kind is `int`, `float`, `bool`, `str`, a row's name, a type of the core such as `core.Evening`,
`K | None`, `list[K]`, `set[K]` or `dict[K, V]`. A call's result may be the bare name of one of the
core's shapes, which makes a `Value` of it. A name that begins with `_` is hidden from users.

A body is one expression, or statements: assignment, `if`, `while`, `for`, `return`, `raise` and
`check(fault, messages, about)`, which refuses a fault that is not 0. It names the core's
definitions as `core.name`, or `core.module.name`. `Name(...)` makes a value from its sources, and
`Name.of(...)` from its fields. Values are converted to the kind that is wanted:

| From | To |
|---|---|
| `int` | `Date`, an enum, `float`; and the first two back |
| An enum | `str`, which is its key |
| `(place, day, seconds)` | `Instant` or `Time`; with two counts of seconds, `Span` |
| NaN, or an empty text | None, if the kind allows it |
| A value of the core | The `Value` that is made from it alone |
"""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field


@dataclass(frozen=True)
class Row:
    """`only`, `without` and `named` keep the names that each language has released."""

    _: KW_ONLY
    only: str = ""
    without: str = ""
    named: Mapping[str, str] = field(default_factory=dict)

    def is_in(self, language: str) -> bool:
        return language in (self.only or language).split() and language not in self.without.split()


@dataclass(frozen=True)
class Native(Row):
    """A kind that each language has a type of its own for."""

    name: str
    doc: str


@dataclass(frozen=True)
class Layer(Row):
    """A function that each language's layer has. `x.f` calls one that takes `x` alone."""

    signature: str
    doc: str
    refuses: bool = False


@dataclass(frozen=True)
class Call(Row):
    """A function, or a member of a `View`. Parameters after `*` are given by name.

    labels: what Swift calls each parameter, if not by its name
    is_static: a member that needs no instance
    """

    signature: str
    body: str
    doc: str = ""
    _: KW_ONLY
    labels: str = ""
    is_static: bool = False


@dataclass(frozen=True)
class Field(Row):
    """`name: kind`, worked out when its owner is made. With no body, it is the source so named.

    `name: kind = default` is for a value that users make.
    """

    signature: str
    body: str = ""
    doc: str = ""


@dataclass(frozen=True)
class Getter(Row):
    """`name: kind`, worked out when it is read. A view's `_json` is what stores it."""

    signature: str
    body: str
    doc: str = ""


Member = Field | Getter | Call


@dataclass(frozen=True)
class Enum(Row):
    """Each key's place is its code in the core. `keys` may map them to what they mean."""

    name: str
    doc: str
    keys: Sequence[str] | Mapping[str, str]
    members: Sequence[Call | Getter] = ()


@dataclass(frozen=True)
class Value(Row):
    """Plain data, made from `sources`. With no fields it has those of its first source.

    shown: its text, for a language that prints values
    """

    name: str
    doc: str
    sources: str
    members: Sequence[Field] = ()
    _: KW_ONLY
    shown: str = ""


@dataclass(frozen=True)
class View(Row):
    """An object that keeps its `sources`, and never changes.

    same: the fields and getters that decide whether two are equal
    remade_by: the call that takes those and gives the object again, so that it can be stored
    yields: makes it a lazy sequence of that kind; `_start()` gives a cursor, and `_step(cursor)`
        the next item, or None at the end
    """

    name: str
    doc: str
    sources: str
    members: Sequence[Member]
    _: KW_ONLY
    same: str = ""
    remade_by: str = ""
    yields: str = ""
    shown: str = ""
