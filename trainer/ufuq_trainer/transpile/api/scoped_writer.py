"""A writer for Swift and Dart, in which a type's members are in scope without `self`."""

from typing import ClassVar

from .. import ir
from . import model
from .writer import Writer


class ScopedWriter(Writer):
    hidden_prefix = "_"
    # Names a function of the package where a member of that name would hide it.
    package_prefix: ClassVar[str]
    # A calendar's JSON can be a name alone. All other JSON is an object.
    any_json: ClassVar[str]

    def begin(self, function: model.Function) -> None:
        super().begin(function)
        for each in ir.walk(*function.body):
            if isinstance(each, ir.Declare | ir.ForRange | ir.ForEach):
                self.variable_name(each.variable)

    def whole_numbers_given(self, function: model.Function) -> list[str]:
        """The names of those that a user gives, which may be wider than the core's."""
        given = function.parameters if function.is_public else []
        return [self.variable_name(each) for each in given if each.type is ir.INT]

    def type_name(self, of: ir.Type) -> str:
        owner = getattr(self.current, "owner", None)
        is_json = isinstance(of, model.Native) and of.name == "Json"
        is_calendars = is_json and owner is not None and owner.name == "HijriCalendar"
        return self.any_json if is_calendars else super().type_name(of)

    def callee(self, function: model.Function) -> str:
        name, owner = super().callee(function), getattr(self.current, "owner", None)
        members = [*owner.fields, *owner.members] if owner else []
        return self.package_prefix * (name in map(self.name_of, members)) + name

    def call(self, call: ir.Call) -> str:
        """The layer keeps the default calendar, which takes longer to make than a date does."""
        is_default = call.arguments == (ir.Literal(ir.STR, "umm_al_qura"),)
        if call.function.name == "calendar_named" and is_default:
            return f"{self.layer_prefix}defaultCalendar"
        return super().call(call)

    def part(self, part: model.Part) -> str:
        return self._unqualified(super().part(part), part.owner, part.field)

    def invoke(self, invoke: model.Invoke) -> str:
        return self._unqualified(super().invoke(invoke), invoke.owner, invoke.function)

    def _unqualified(
        self, text: str, owner: ir.Expression | None, member: ir.Field | model.Function
    ) -> str:
        is_plain = self.name_of(member) not in self._variables.values()
        is_own = isinstance(owner, model.This) and is_plain
        return text.removeprefix(f"{self.self_name}.") if is_own else text
