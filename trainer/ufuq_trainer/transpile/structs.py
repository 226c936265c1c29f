"""What C, Go and Rust share: a record is a struct, and a function is given its address."""

from typing import ClassVar

from . import ir
from .printer import PREFIX, Code, Printer


class StructPrinter(Printer):
    # The address of a value that no variable holds.
    temporary_address: ClassVar[str]

    def __init__(self, program: ir.Program) -> None:
        super().__init__(program)
        self.pointers: set[ir.Variable] = set()

    def enter(self, definition: ir.Function | ir.Record) -> None:
        super().enter(definition)
        self.pointers = {each for each in definition.parameters if isinstance(each.type, ir.Record)}

    def is_pointer(self, value: ir.Expression) -> bool:
        return isinstance(value, ir.Read) and value.variable in self.pointers

    def read(self, read: ir.Read) -> str:
        name = self.variable_name(read.variable)
        return Code(f"*{name}", PREFIX) if self.is_pointer(read) else name

    def member(self, member: ir.Member) -> str:
        if isinstance(member.owner, ir.Read):
            return f"{self.variable_name(member.owner.variable)}.{self.field_name(member.field)}"
        return super().member(member)

    def address(self, value: ir.Expression) -> str:
        if isinstance(value, ir.Read) and self.is_pointer(value):
            return self.variable_name(value.variable)
        if ir.root(value):
            return f"&{self.expression(value)}"
        return self.temporary_address.format(
            self.expression(value), type=self.type_name(value.type)
        )

    def argument(self, parameter: ir.Variable, value: ir.Expression) -> str:
        return self.address(value) if isinstance(value.type, ir.Record) else self.expression(value)
