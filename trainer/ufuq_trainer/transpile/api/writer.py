"""What the languages share in writing the API.

A language subclasses this and its printer of the core, in that order, so that one object prints
both the core's expressions and the table's. It fills in the class attributes, and writes `api`'s
enums, structs and calls with `body`, `name_of` and `type_name`.
"""

import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from .. import ir
from ..by_module import ModulePrinter
from ..layout import spelled
from ..printer import ATOM, COMPARISON, CONDITIONAL, SUM, Code, bound
from . import model
from .compiler import compiled
from .table import TABLE


class Writer(ModulePrinter):
    language: ClassVar[str]
    # The type of each `Native`, and of "optional", "list", "set" and "dict", whose arguments are
    # `{0}` and `{1}`. A language adds to these, and replaces those that it spells otherwise.
    kinds: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("Place", "Point"), "Place"),
        "optional": "{0}?",
        "list": "List<{0}>",
        "set": "Set<{0}>",
        "dict": "Map<{0}, {1}>",
    }
    # Likewise each of `model.Operation`'s names, and any function of the layer that is not a plain
    # call. `{0}` is an argument as it is, `{a}` and `{b}` are the first two as operands, and
    # `{type}` is the result's type. Give a Code where the result is not a call.
    operations: ClassVar[Mapping[str, str]] = {
        "null": "null",
        "is_null": Code("{a} == null", COMPARISON),
        "is_not_null": Code("{a} != null", COMPARISON),
        "or_else": Code("{a} ?? {b}", CONDITIONAL),
        **dict.fromkeys(("present", "finished", "items_of"), "{a}"),
        "add": "{a}.add({1})",
        "put": "{a}[{1}] = {2}",
        "key_of": "{a}.key",
        "latitude": "{a}.latitude",
        "longitude": "{a}.longitude",
    }
    self_name: ClassVar[str] = "this"
    # What is written before the name of a function of the layer, and of a call of the table.
    layer_prefix: ClassVar[str] = ""
    call_prefix: ClassVar[str] = ""
    hidden_prefix: ClassVar[str] = ""
    case_style: ClassVar[str] = "camel"
    # The statement that throws the message `{0}`.
    refusal: ClassVar[str]

    def __init__(self, program: ir.Program) -> None:
        super().__init__(program)
        self.api = compiled(TABLE, program, self.language)

    @abstractmethod
    def core_name(self, definition: ir.Definition) -> str:
        """How code outside the core names one of its definitions."""

    @abstractmethod
    def make(self, make: model.Make) -> str: ...

    def reference(self, definition: ir.Definition) -> str:
        return self.core_name(definition)

    def parts(self) -> list[str]:
        """Those of the table that have anything for this language."""
        api = self.api
        return list(dict.fromkeys(each.module for each in (*api.calls, *api.enums, *api.structs)))

    def name_of(self, named: ir.Named | ir.Field) -> str:
        """The name of one of the table's kinds, functions or fields."""
        name = spelled(named.name, "pascal" if isinstance(named, model.Kind) else "camel")
        return self.hidden_prefix + name if model.is_hidden(named) else name

    def case_name(self, key: str) -> str:
        name = spelled(key, self.case_style)
        return f"{name}_" if name in self.reserved else name

    def type_name(self, of: ir.Type) -> str:
        if isinstance(of, model.Generic):
            return self.kinds[of.name].format(*map(self.type_argument, of.of))
        if isinstance(of, model.Kind):
            return self.kinds[of.name] if isinstance(of, model.Native) else self.name_of(of)
        if isinstance(of, ir.Shape | ir.Record):
            return self.core_name(of)
        return super().type_name(of)  # type: ignore[safe-super]

    def type_argument(self, of: ir.Type) -> str:
        """A type within another. Override it where that needs a box."""
        return self.type_name(of)

    def begin(self, function: model.Function) -> None:
        """Starts a function's scope, in which no variable hides what the body calls."""
        self.current, self._variables = function, {}
        called = [each for each in ir.walk(*function.body) if isinstance(each, model.Invoke)]
        self._taken = {self.callee(each.function) for each in called if each.owner is None}
        for parameter in function.parameters:
            self.variable_name(parameter)

    def body(self, function: model.Function) -> list[str]:
        """Call `begin` first."""
        return self.statements(function.body)

    def prose(self, text: str) -> str:
        """The table's docs name things in snake case, between backticks."""
        return re.sub(r"`([a-z]\w*)`", lambda name: f"`{spelled(name[1], 'camel')}`", text)

    def callee(self, function: model.Function) -> str:
        """How a body names a function that has no instance."""
        prefix = self.layer_prefix if function.role == "layer" else self.call_prefix
        return prefix + self.name_of(function)

    def this(self, this: model.This) -> str:
        return self.self_name

    def part(self, part: model.Part) -> str:
        return f"{self.operand(part.owner)}.{self.name_of(part.field)}"

    def case(self, case: model.Case) -> str:
        return f"{self.name_of(case.type)}.{self.case_name(case.key)}"

    def invoke(self, invoke: model.Invoke) -> str:
        function = invoke.function
        if function.role == "layer" and function.name in self.operations:
            return self.operation(model.Operation(invoke.type, function.name, invoke.arguments))
        if invoke.owner is None:
            return f"{self.callee(function)}({self.arguments(function, invoke.arguments)})"
        member = f"{self.operand(invoke.owner)}.{self.name_of(function)}"
        is_getter = function.role == "getter"
        return member if is_getter else f"{member}({self.arguments(function, invoke.arguments)})"

    def operation(self, operation: model.Operation) -> str:
        template = self.operations[operation.name]
        values = [self.expression(each) for each in operation.arguments]
        names = dict(zip("ab", (bound(each, ATOM) for each in values), strict=False))
        names |= {"type": self.type_name(operation.type)} if "{type}" in template else {}
        return Code(template.format(*values, **names), getattr(template, "precedence", ATOM))

    def joined(self, joined: model.Joined) -> str:
        """With `+`. Override it where a language has something better."""
        parts: Sequence[ir.Expression] = joined.parts
        if parts[0].type is not ir.STR:
            parts = [ir.Literal(ir.STR, ""), *parts]
        return Code(" + ".join(self.operand(each, SUM + 1) for each in parts), SUM)

    def refuse_statement(self, statement: model.Refuse) -> list[str]:
        return [self.refusal.format(self.expression(statement.message))]
